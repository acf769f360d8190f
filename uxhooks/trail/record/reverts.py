"""Withdraws the wins of reverts that post-commit did not see, or could not trace."""

import os
from contextlib import suppress

from uxhooks.base.files import write_atomic
from uxhooks.decisions import Row
from uxhooks.decisions.rows import REVERTED
from uxhooks.trail.context import CommitRange, Trail, branch_range, read_words
from uxhooks.trail.identity.history import BranchHistory
from uxhooks.trail.record.stubs import reverted_row
from uxhooks.trail.returns import reverts_among


def record_missed_reverts(trail: Trail, *, again: bool = False) -> None:
    """Check this branch and the default one. Skip reverts traced before, unless `again`."""
    ranges = [branch_range(trail)]
    default = trail.branches.default
    if default != ranges[0].branch and default in trail.branches:
        ranges.append(branch_range(trail, default))
    reverts = [set(reverts_among(trail.repo, revs.shas)) for revs in ranges]
    cache_path = os.path.join(trail.project.cache_dir, "traced-reverts")
    traced = set(() if again else read_words(cache_path))
    if waiting := [revs for revs, shas in zip(ranges, reverts, strict=True) if shas - traced]:
        rows = {row["id"]: row for revs in waiting for row in _withdrawals(trail, revs)}
        trail.append("revert", list(rows.values()), quietly=True)
        with suppress(OSError):
            write_atomic(cache_path, "\n".join(sorted(traced.union(*reverts))))


def _withdrawals(trail: Trail, revs: CommitRange) -> list[Row]:
    return [
        reverted_row(decision.events[0]["id"], entry.reverted_by)
        for entry in BranchHistory(trail, revs).entries
        if entry.reverted_by
        # Reverting a backport says nothing about the original.
        for decision in (entry.decisions if revs.branch == trail.branches.default else entry.own)
        if all(event.get("result") != REVERTED for event in decision.events)
    ]
