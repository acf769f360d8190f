"""What the ledger has learnt about one bucket: which picks shipped clean and were accepted."""

from collections import Counter
from dataclasses import dataclass, field

from uxhooks.decisions import Ledger
from uxhooks.design.reading import industry_key, ui_type_key

POINTS_PER_WIN = 5
COLD_START_WINS = 3


@dataclass
class Priors:
    """`wins` counts the bucket's wins; `by_column` counts them for each picked value."""

    wins: int = 0
    by_column: dict[str, Counter[str]] = field(default_factory=dict)

    @property
    def apply(self) -> bool:
        return self.wins >= COLD_START_WINS

    def wins_of(self, column: str | None) -> Counter[str]:
        """The wins that count towards a lane: none during the cold start."""
        return self.by_column.get(column or "", Counter()) if self.apply else Counter()


def priors_for(ledger: Ledger, bucket: tuple[str | None, str]) -> Priors:
    priors = Priors()
    if not ledger.enabled or bucket[0] is None:
        return priors
    for (industry, ui_type), wins in ledger.win_buckets().items():
        # Another writer may have stored the bucket in everyday words instead of our ids.
        if ui_type_key(ui_type) == bucket[1] and industry_key(industry) == bucket[0]:
            priors.wins += wins
            for column, tally in ledger.wins(industry, ui_type).items():
                priors.by_column.setdefault(column, Counter()).update(tally)
    return priors
