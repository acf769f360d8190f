"""Folds a row and the rows that supersede it into one decision, and classifies the result."""

from __future__ import annotations

from uxhooks.decisions.rows import (
    CONFIDENCE_LEVELS,
    PICK_COLUMNS,
    REJECTED,
    REVERTED,
    TRAIL_LIST_COLUMNS,
    TRAIL_TEXT_COLUMNS,
    Row,
    as_row,
    non_null,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Literal

CLEAN_SCORE = 80
# An amendment adds to a decision. It does not change whose decision it is, or when it was made.
_IDENTITY_COLUMNS = frozenset(("id", "kind", "supersedes", "command", "ts", "actor", "duration_ms"))


class Decision:
    """`events` are the stored rows, the original first. `row` is the state that they add up to."""

    __slots__ = ("events", "row")

    def __init__(self, rows: list[Row]) -> None:
        self.events = _in_order(rows) if len(rows) > 1 else rows
        self.row = _added_up(self.events)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self.events[0]["id"] == other.events[0]["id"]

    def __hash__(self) -> int:
        return hash(self.events[0]["id"])

    def as_of(self, shas: Iterable[str] | None = None) -> Decision:
        """The decision as these versions of its commit have it; by default, the last one made.

        An amend can be undone, or made on one branch only. What was said of the other version
        must not explain this one, unless both make the same change.
        """
        rewrites = [event for event in self.events if event.get("kind") == "rewrite"]
        if not rewrites:
            return self
        lineage: set[str | None] = {rewrites[-1].get("sha")} if shas is None else set(shas)
        for rewrite in reversed(rewrites):
            if rewrite.get("sha") in lineage:
                lineage.add(rewrite.get("old_sha"))
        view = Decision(self.events[:1])
        applying = _applying(self.events, lineage)
        view.events = [self.events[position] for position in sorted(applying)]
        view.row = _added_up([self.events[position] for position in applying])
        return view

    @property
    def created(self) -> float:
        return self.events[0]["ts"] or 0

    @property
    def shas(self) -> list[str]:
        """Each SHA under which its commit was recorded. Empty if it is not about a commit."""
        return list(dict.fromkeys(sha for event in self.events if (sha := event.get("sha"))))

    @property
    def is_corrected(self) -> bool:
        """For a commit's decision, whether `track-logic --supersedes` replaced it."""
        return any(event.get("kind") == "decision" for event in self.events)


def _added_up(events: list[Row]) -> Row:
    row = events[0].copy()
    for event in events[1:]:
        if event.get("kind") == "decision":
            # A correction replaces the decision, so it must not inherit the old reasons.
            lists = (name for name in TRAIL_LIST_COLUMNS if name in row)
            row |= as_row(dict.fromkeys((*TRAIL_TEXT_COLUMNS, *lists))) | non_null(event)
        else:
            row |= non_null(event, without=_IDENTITY_COLUMNS)
        if event.get("files_scanned") == 0:
            # The commit lost its UI files in a rewrite, and a null cannot clear a column.
            row |= {"lint_score": None, "files_scanned": None}
        ignored = set(PICK_COLUMNS).intersection(event.get("ignored_picks") or ())
        row |= as_row(dict.fromkeys(ignored))
    return row


def _applying(events: list[Row], lineage: set[str | None]) -> list[int]:
    """The positions of the rows that hold for a line of versions, in the order to apply them."""
    patches = {e.get("old_sha"): e.get("old_patch_id") for e in events if e.get("old_sha")}
    patches |= {e.get("sha"): e.get("patch_id") for e in events if e.get("author_key")}
    own = [e["sha"] for e in events if e.get("author_key") and e.get("sha") in lineage]
    patch = patches[own[-1]] if own else patches.get(events[0].get("old_sha"))
    ranks = {0: 0.0}
    rewritten_at: dict[str | None, int] = {}
    for position, event in enumerate(events):
        sha, kind = event.get("sha"), event.get("kind")
        if kind == "rewrite":
            if sha in lineage:
                ranks[position] = rewritten_at[event.get("old_sha")] = position
                rewritten_at.pop(sha, None)
        elif kind not in ("enrichment", "decision") or patches.get(sha, patch) == patch:
            ranks[position] = position
        elif sha in lineage:
            # Said of an earlier version, even if afterwards, so a later version's word wins.
            ranks[position] = rewritten_at.get(sha, position) - 0.5
    return sorted(ranks, key=lambda position: (position > 0, ranks[position]))


def fold(rows: list[Row]) -> list[Decision]:
    """Group rows, whose ids are distinct, into decisions by their `supersedes` links."""
    if len(rows) == 1:
        return [Decision(rows)]
    roots = find_roots({row["id"]: row.get("supersedes") for row in rows})
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(roots[row["id"]], []).append(row)
    return list(map(Decision, groups.values()))


def find_roots(parents: dict[str, str | None]) -> dict[str, str]:
    """For each id, where its chain of parents ends: at a row with none, a missing row or a loop."""
    roots: dict[str, str] = {}
    for name in parents:
        chain = set()
        while name not in roots and name not in chain:
            chain.add(name)
            name = parents.get(name) or name
        roots |= dict.fromkeys(chain, roots.get(name, name))
    return roots


def _in_order(rows: list[Row]) -> list[Row]:
    """Oldest first, but never a row before the one it supersedes, whatever the clocks said."""
    by_id = {row["id"]: row for row in rows}
    ordered: dict[str, Row] = {}
    for row in sorted(rows, key=lambda row: row.get("ts") or 0):
        ancestors: dict[str, Row] = {}
        link: Row | None = row
        while link and link["id"] not in ordered and link["id"] not in ancestors:
            ancestors[link["id"]] = link
            link = by_id.get(link.get("supersedes") or "")
        ordered.update(reversed(ancestors.items()))
    return list(ordered.values())


def is_win(row: Row) -> bool:
    """Whether a decision linted clean, was accepted, and was not reverted."""
    return (
        row.get("user_accepted") is True
        and (row.get("lint_score") or 0) >= CLEAN_SCORE
        and row.get("files_scanned") != 0
        and row.get("result") != REVERTED
    )


def commit_of(row: Row) -> str | None:
    """A key that a commit shares with its cherry-picks and squashed parts. None if no commit."""
    if row.get("sha") and row.get("author_key"):
        return f"{row['author_key']} {row.get('patch_id')}"
    return row.get("sha")


def attempt_of(row: Row) -> str | None:
    """A key that the retries of one commit share, as all start from one HEAD. None otherwise."""
    if row.get("kind") == "lint" and row.get("lint_mode") == "staged":
        return f"{row.get('branch')} {row.get('base_sha')}"
    return None


def rules_in(row: Row, column: Literal["lint_rules", "lint_blocked"]) -> list[str]:
    return [rule for rule, count in (row.get(column) or {}).items() if count]


def confidence_of(row: Row) -> str:
    level = (row.get("confidence") or "").lower()
    return level if level in CONFIDENCE_LEVELS else "unknown"


def state_of(row: Row) -> Literal["explained", "pending", "skipped"]:
    if row.get("why"):
        return "explained"
    return "skipped" if row.get("skipped") or row.get("mechanical") else "pending"


def outcomes_of(result: str | None, accepted: bool | None) -> list[str]:
    """The result and the verdict, unless the result says it, as "rejected: too busy" does."""
    verdict = "" if accepted is None else "accepted" if accepted else REJECTED
    is_said = (result or "").partition(":")[0] == verdict
    return [text for text in (result, "" if is_said else verdict) if text]
