"""Past wins: the picks that shipped with a clean score and were accepted.

Wins are counted by bucket, which is an industry and a project type.
"""

from collections import Counter, defaultdict

from uxhooks.base.escape import quoted
from uxhooks.base.times import iso_day
from uxhooks.decisions import Ledger, Row
from uxhooks.decisions.fold import is_win
from uxhooks.design.brief_parser import industry_key, ui_type_key

POINTS_PER_WIN = 5
COLD_START_WINS = 3
_MAX_WINS_NAMED = 3
_MAX_ROWS_READ = 500


class PastWins:
    def __init__(self, ledger: Ledger, bucket: tuple[str | None, str]) -> None:
        self._bucket, self._enabled = bucket, ledger.enabled
        self._by_column: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._ledger = ledger
        self._stored_as: list[tuple[str, str]] = []
        self.total = 0
        if not ledger.enabled or bucket[0] is None:
            return
        for (industry, ui_type), count in ledger.win_buckets().items():
            # Another writer may have stored the bucket in everyday words instead of our ids.
            if ui_type_key(ui_type) == bucket[1] and industry_key(industry) == bucket[0]:
                self.total += count
                self._stored_as.append((industry, ui_type))
                for column, tally in ledger.wins(industry, ui_type).items():
                    self._by_column[column].update(tally)

    @property
    def applied(self) -> bool:
        return self.total >= COLD_START_WINS

    def by_id(self, column: str | None) -> Counter[str]:
        """Each entry's wins in a ledger column. Empty until the bucket has enough wins."""
        return self._by_column[column] if column and self.applied else Counter()

    def explain_move(self, label: str, column: str | None, pick: str, displaced: str) -> str:
        """Which wins put `pick` first, newest first."""
        count = self.by_id(column)[pick]
        rows = [
            row
            for bucket in self._stored_as
            for row in self._ledger.decisions(*bucket, accepted_only=True, limit=_MAX_ROWS_READ)
            if is_win(row) and row.get(column or "") == pick
        ]
        newest = sorted(rows, key=lambda row: row["ts"] or 0)[::-1][:_MAX_WINS_NAMED]
        named = [_described(row) for row in newest]
        named += [f"{count - len(named)} more"] * (count > len(named))
        return (
            f"{label}: {pick} came ahead of {displaced} because your team shipped it clean and "
            f"accepted it {'once' if count == 1 else f'{count} times'}: {', '.join(named)}."
        )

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


def _described(win: Row) -> str:
    """The mirror holds no text, so a win from another project has only its date."""
    subject = quoted(text) if (text := win.get("decision")) else "a commit"
    return f"{subject} ({iso_day(win['ts'])}, score {win['lint_score']:g})"
