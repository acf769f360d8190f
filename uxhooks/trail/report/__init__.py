"""A branch's trail and its audit, as `show-logic` reports them."""

from typing import TypedDict

from uxhooks.base.times import iso_time
from uxhooks.decisions import Ledger
from uxhooks.project import Project
from uxhooks.trail.commits import Commit
from uxhooks.trail.context import (
    MAX_MAINLINE_COMMITS,
    Trail,
    branch_range,
    shallow_commits,
    whole_range,
)
from uxhooks.trail.identity.history import MAX_DECISIONS, BranchHistory
from uxhooks.trail.messages import prose, stated_in
from uxhooks.trail.query.views import TrailRow, attention_first, commit_rows, decision_row
from uxhooks.trail.report.audit import Audit, audit
from uxhooks.trail.tracking import tracking_state

_MAX_RECONSTRUCTED = 20


class Reconstructed(TypedDict):
    """A commit from a time when tracking was off, as its message describes it. Never stored."""

    sha: str
    ts: str
    actor: str
    decision: str
    message: str | None


class Report(TypedDict):
    branch: str | None
    base: str | None
    rows: list[TrailRow]
    reconstructed: list[Reconstructed]
    audit: Audit
    notes: list[str]


def build_report(
    project: Project, ledger: Ledger, branch: str | None = None, base: str | None = None
) -> Report:
    trail = Trail(project, ledger)
    revs = branch_range(trail, branch, base)
    history = BranchHistory(trail, revs)
    if not revs.shas and base is None and revs.base and revs.branch and revs.tip:
        # Git lists no commits for a merged branch, but the ledger recorded which were made on it.
        history = BranchHistory(trail, whole_range(trail, revs.branch, revs.tip))
        history.keep_recorded_on(revs.branch)

    standalone = history.standalone_decisions()
    rows = [row for entry in history.entries if entry.is_tracked for row in commit_rows(entry)]
    rows = sorted([*rows, *map(decision_row, standalone)], key=lambda row: row["ts"])
    untracked = [entry.commit for entry in history.entries if not entry.is_tracked]

    state = tracking_state(project, revs.branch)
    notes = {
        f"{state}.": not state.enabled,
        "This clone is shallow, so earlier commits may be missing.": bool(
            shallow_commits(trail).intersection(revs.shas)
        ),
        f"Only the last {MAX_MAINLINE_COMMITS} commits were read; use --base for others.": (
            revs.base is None and len(revs.shas) == MAX_MAINLINE_COMMITS
        ),
        f"Only the last {MAX_DECISIONS} logged decisions are shown.": len(standalone)
        >= MAX_DECISIONS,
        f"Only the last {_MAX_RECONSTRUCTED} untracked commits are shown.": (
            len(untracked) > _MAX_RECONSTRUCTED
        ),
    }
    return {
        "branch": revs.branch,
        "base": revs.base,
        "rows": attention_first(rows),
        "reconstructed": [_reconstruct(commit) for commit in untracked[-_MAX_RECONSTRUCTED:]],
        "audit": audit(trail, history, standalone, rows),
        "notes": [note for note, applies in notes.items() if applies],
    }


def _reconstruct(commit: Commit) -> Reconstructed:
    stated = stated_in(commit)
    return {
        "sha": commit.sha,
        "ts": iso_time(commit.authored),
        "actor": commit.author,
        "decision": stated.get("decision") or "",
        "message": stated.get("why") or prose(commit.body) or None,
    }
