"""Counts a project's decisions in one pass, and keeps only the newest rows in memory."""

from collections import Counter, defaultdict, deque
from typing import NamedTuple, TypedDict

from uxhooks.decisions import Row
from uxhooks.decisions.fold import attempt_of, commit_of, confidence_of, rules_in, state_of
from uxhooks.decisions.rows import CONFIDENCE_LEVELS, REVERTED

STATES = EXPLAINED, SKIPPED, PENDING = ("explained", "skipped", "pending")
_MAX_LISTED = 500
_MAX_RULES = 8


class Score(NamedTuple):
    ts: float
    value: float


class Bucket(TypedDict):
    industry: str
    ui_type: str
    wins: int
    wins_needed: int


class Tally:
    """Call `add` with each folded row, oldest first."""

    def __init__(self) -> None:
        self.newest: deque[Row] = deque(maxlen=_MAX_LISTED)
        self.listed = 0
        self.decisions: Counter[str] = Counter()
        self.reverted: Counter[str] = Counter()
        self.commit_scores: list[Score] = []
        self.run_scores: list[Score] = []
        self._commit_states: dict[str, str] = {}
        self._blocked_attempts: dict[str, set[str]] = defaultdict(set)

    def add(self, row: Row) -> None:
        is_commit = False
        if row.get("kind") in ("commit", "decision"):
            is_commit = self._add_decision(row)
        elif attempt := attempt_of(row):
            for rule in rules_in(row, "lint_blocked"):
                self._blocked_attempts[rule].add(attempt)
        ts, score = row["ts"] or 0, row["lint_score"]
        if score is not None and ts > 0:
            scores = self.commit_scores if is_commit else self.run_scores
            scores.append(Score(ts, min(max(score, 0), 100)))

    def _add_decision(self, row: Row) -> bool:
        state = state_of(row)
        self.newest.append(row)
        self.listed += 1
        if state != SKIPPED:
            level = confidence_of(row)
            self.decisions[level] += 1
            self.reverted[level] += row.get("result") == REVERTED
        if not (commit := commit_of(row)):
            return False
        # A squash or cherry-pick gives one commit several rows; the most explained one counts.
        earlier = self._commit_states.get(commit, PENDING)
        self._commit_states[commit] = min(state, earlier, key=STATES.index)
        return True

    def commits(self) -> dict[str, int]:
        counts = Counter(self._commit_states.values())
        return {state: counts[state] for state in STATES}

    def blocked_commits(self) -> int:
        return len(set().union(*self._blocked_attempts.values()))

    def blocking_rules(self) -> dict[str, int]:
        ranked = sorted(self._blocked_attempts.items(), key=lambda item: (-len(item[1]), item[0]))
        return {rule: len(attempts) for rule, attempts in ranked[:_MAX_RULES]}

    def confidence(self) -> dict[str, dict[str, int]]:
        return {
            level: {"decisions": self.decisions[level], "reverted": self.reverted[level]}
            for level in CONFIDENCE_LEVELS
        }
