"""Folds a row and the rows that supersede it into one current decision."""

from __future__ import annotations

from uxhooks.decisions.rows import REVERTED, TRAIL_TEXT_COLUMNS, Row

CLEAN_SCORE = 80
# An amendment adds to a decision. It does not change whose decision it is, or when it was made.
_IDENTITY_COLUMNS = frozenset(("id", "kind", "supersedes", "command", "ts", "actor", "duration_ms"))


def in_order(rows: list[Row]) -> list[Row]:
    """Oldest first, but never a row before the one it supersedes, whatever the clocks said."""
    by_id = {row["id"]: row for row in rows}
    ordered: dict[str, Row] = {}
    for row in sorted(rows, key=lambda row: row.get("ts") or 0):
        ancestors: dict[str, Row] = {}
        link: Row | None = row
        while link and link["id"] not in ordered and link["id"] not in ancestors:
            ancestors[link["id"]] = link
            link = by_id.get(link.get("supersedes"))
        ordered.update(reversed(ancestors.items()))
    return list(ordered.values())


def fold(events: list[Row]) -> Row:
    """The current state of one decision, from its rows as `in_order` gives them."""
    current = dict(events[0])
    for event in events[1:]:
        given = {name: value for name, value in event.items() if value is not None}
        if event.get("kind") == "decision":
            # A correction is a new call: the old call's reasons must not pass for its own.
            current |= dict.fromkeys(TRAIL_TEXT_COLUMNS) | given
        else:
            current |= {name: given[name] for name in given if name not in _IDENTITY_COLUMNS}
    return current


def is_win(decision: Row) -> bool:
    """Whether a decision shipped clean, was accepted, and still stands."""
    return (
        decision.get("user_accepted") is True
        and (decision.get("lint_score") or 0) >= CLEAN_SCORE
        and decision.get("result") != REVERTED
    )
