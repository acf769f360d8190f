"""Past wins: the picks that shipped with a clean score and were accepted.

Wins are counted by bucket, which is an industry and a project type.
"""

from collections import Counter, defaultdict

from uxhooks.decisions import Ledger
from uxhooks.design.brief_parser import industry_key, ui_type_key

POINTS_PER_WIN = 5
COLD_START_WINS = 3


class PastWins:
    def __init__(self, ledger: Ledger, bucket: tuple[str | None, str]) -> None:
        self._bucket, self._enabled = bucket, ledger.enabled
        self._by_column: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.total = 0
        if not ledger.enabled or bucket[0] is None:
            return
        for (industry, ui_type), count in ledger.win_buckets().items():
            # Another writer may have stored the bucket in everyday words instead of our ids.
            if ui_type_key(ui_type) == bucket[1] and industry_key(industry) == bucket[0]:
                self.total += count
                for column, tally in ledger.wins(industry, ui_type).items():
                    self._by_column[column].update(tally)

    @property
    def applied(self) -> bool:
        return self.total >= COLD_START_WINS

    def by_id(self, column: str | None) -> Counter[str]:
        """Each entry's wins in a ledger column. Empty until the bucket has enough wins."""
        return self._by_column[column] if column and self.applied else Counter()

    def explain(self) -> str:
        industry, ui_type = self._bucket
        if not self._enabled:
            return "Learning: off, because logging is off."
        if industry is None:
            return "Learning: off, because the brief names no industry."
        if self.applied:
            return f"Learning: {self.total} prior wins in {industry} / {ui_type} were counted."
        return (
            f"Learning: {industry} / {ui_type} has {self.total} of the {COLD_START_WINS} "
            "clean, accepted commits that it needs, so the ledger changed nothing."
        )
