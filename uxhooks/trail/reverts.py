"""Withdraws the wins of reverts that post-commit did not see, or could not trace."""

import os
from contextlib import suppress

from uxhooks.base.files import write_atomic
from uxhooks.decisions import Row
from uxhooks.decisions.rows import REVERTED
from uxhooks.trail.context import Trail
from uxhooks.trail.entries import History
from uxhooks.trail.spans import Span, branch_span
from uxhooks.trail.stubs import reverted_row


def record_missed_reverts(trail: Trail, *, again: bool = False) -> None:
    """Look at this branch and the default one. Reverts traced before are left, unless `again`."""
    spans = [branch_span(trail)]
    default = trail.branches.default
    if default != spans[0].branch and default in trail.branches:
        spans.append(branch_span(trail, default))
    reverts = [_reverts_in(trail, span) for span in spans]
    memo = os.path.join(trail.project.cache_dir, "traced-reverts")
    traced: set[str] = set()
    with suppress(OSError), open(memo, encoding="ascii", errors="replace") as file:
        traced = set() if again else set(file.read().split())
    if waiting := [span for span, shas in zip(spans, reverts, strict=True) if shas - traced]:
        rows = {row["id"]: row for span in waiting for row in _withdrawals(trail, span)}
        trail.append("revert", list(rows.values()), quietly=True)
        with suppress(OSError):
            write_atomic(memo, "\n".join(sorted(traced.union(*reverts))))


def _reverts_in(trail: Trail, span: Span) -> set[str]:
    request = "".join(f"{sha}\n" for sha in span.shas)
    search = ("rev-list", "--no-walk", "--stdin", "--grep=^This reverts commit")
    return set(trail.repo.run(*search, input=request).split()) if request else set()


def _withdrawals(trail: Trail, span: Span) -> list[Row]:
    return [
        reverted_row(decision.events[0]["id"], entry.reverted_by)
        for entry in History(trail, span).entries
        if entry.reverted_by
        # To revert a backport says nothing about the original.
        for decision in (entry.decisions if span.branch == trail.branches.default else entry.own)
        if all(event.get("result") != REVERTED for event in decision.events)
    ]
