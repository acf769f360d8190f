"""Adds to a decision: its why, the user's verdict, or that it needs no why."""

from collections.abc import Callable

from uxhooks.decisions import Decision, Row
from uxhooks.decisions.rows import PICK_COLUMNS, REVERTED
from uxhooks.trail.commits import Commit, read_commits
from uxhooks.trail.context import Trail
from uxhooks.trail.entries import Entry
from uxhooks.trail.stubs import stub_row
from uxhooks.trail.targets import Target, main_decision

# Gives the lint score and design picks of a commit that has UI files.
Stamp = Callable[[Commit], Row]

_LEARNING_COLUMNS = ("industry", "ui_type", "lint_score", *PICK_COLUMNS)


class Enricher:
    """Builds rows. A commit that no hook saw gets its stub first."""

    def __init__(self, trail: Trail, stamp: Stamp) -> None:
        self._trail = trail
        self._stamp = stamp

    def explain(self, target: Target, columns: Row) -> list[Row]:
        row = {"kind": "enrichment", **columns}
        if isinstance(target, Decision):
            return [_on(target, row)]
        if "why" in columns and self._is_copy_or_squash(target):
            # The originals keep their reasons; this commit gets one of its own.
            return self._on_commit(target, target.own[:1], row)
        if "why" in columns:
            return self._on_commit(target, (target.explaining or target.decisions)[:1], row)
        return self._on_commit(target, target.explaining or target.decisions[:1], row)

    def skip(self, target: Target) -> list[Row]:
        row = {"kind": "enrichment", "skipped": True}
        if isinstance(target, Decision):
            return [] if target.row.get("why") else [_on(target, row)]
        return self._on_commit(target, target.own, row) if target.state == "pending" else []

    def judge(self, target: Target, accepted: bool) -> list[Row]:
        row = {"kind": "verdict", "user_accepted": accepted}
        if isinstance(target, Decision):
            return [_on(target, row)]
        main = main_decision(target)
        # One verdict is one win at most, but a rejection withdraws every part of a squash.
        parts = [found for found in target.decisions if found.row.get("user_accepted")]
        judged = parts if parts and not accepted else [main] if main else []
        if main and (main.row.get("synced") or main.row.get("lint_score") is None):
            row |= self._learning_columns(target, main)
        if target.reverted_by:
            row["result"] = REVERTED
        return self._on_commit(target, judged, row)

    def stamp_of(self, entry: Entry) -> Row:
        """The commit's score and picks: as recorded, else as they are now."""
        scored = [found.row for found in entry.decisions if found.row.get("lint_score") is not None]
        return scored[-1] if scored else self._stamp(entry.commit)

    def _learning_columns(self, entry: Entry, decision: Decision) -> Row:
        """What the user's mirror lacks when the stub is another clone's, or has no score."""
        stamp = self.stamp_of(entry) | {k: v for k, v in decision.row.items() if v is not None}
        return {column: stamp[column] for column in _LEARNING_COLUMNS if column in stamp}

    def _is_copy_or_squash(self, entry: Entry) -> bool:
        branches = self._trail.branches
        homes = {found.row.get("branch") for found in entry.inherited} - {branches.current}
        return len(entry.inherited) > 1 or any(home in branches for home in homes)

    def _on_commit(self, entry: Entry, decisions: list[Decision], row: Row) -> list[Row]:
        if decisions:
            return [_on(found, row) | self._place(entry, found) for found in decisions]
        [commit] = read_commits(self._trail.repo, [entry.commit.sha])
        stub = stub_row(commit) | self._stamp(commit) | {"branch": self._trail.branches.current}
        return [stub, row | {"supersedes": stub["id"], "sha": commit.sha}]

    @staticmethod
    def _place(entry: Entry, decision: Decision) -> Row:
        return {"sha": entry.commit.sha} if decision in entry.own else {}


def _on(decision: Decision, row: Row) -> Row:
    # Building on the last row keeps the order of rows, whatever each clone's clock said.
    return row | {"supersedes": decision.events[-1]["id"]}
