"""A branch's trail and its audit, as `show-logic` reports them."""

from typing import TypedDict

from uxhooks.base.times import iso_time
from uxhooks.decisions import Ledger
from uxhooks.project import Project
from uxhooks.trail.audit import Audit, audit
from uxhooks.trail.commits import Commit
from uxhooks.trail.context import Trail
from uxhooks.trail.entries import History
from uxhooks.trail.messages import prose, stated_in
from uxhooks.trail.rows import TrailRow, attention_first, commit_rows, decision_row
from uxhooks.trail.spans import MOST_MAINLINE_COMMITS, branch_span, shallow_commits, whole_span
from uxhooks.trail.standalone import MOST_DECISIONS, standalone_decisions
from uxhooks.trail.tracking import tracking_state

_MOST_RECONSTRUCTED = 20


class Reconstructed(TypedDict):
    """A commit from an untracked span, as its message describes it. It is never stored."""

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
    span = branch_span(trail, branch, base)
    history = History(trail, span)
    if not span.shas and base is None and span.base and span.branch and span.tip:
        # A merged branch has nothing of its own left in Git's eyes, but the ledger knows better.
        history = History(trail, whole_span(trail, span.branch, span.tip))
        history.keep_those_recorded_on(span.branch)

    loose = standalone_decisions(trail, history)
    rows = [row for entry in history.entries if entry.is_tracked for row in commit_rows(entry)]
    rows = sorted([*rows, *map(decision_row, loose)], key=lambda row: row["ts"])
    untracked = [entry.commit for entry in history.entries if not entry.is_tracked]

    state = tracking_state(project, span.branch)
    notes = {
        f"{state}.": not state.enabled,
        "This clone is shallow, so earlier commits may be missing.": bool(
            shallow_commits(trail).intersection(span.shas)
        ),
        f"Only the last {MOST_MAINLINE_COMMITS} commits were read; use --base for others.": (
            span.base is None and len(span.shas) == MOST_MAINLINE_COMMITS
        ),
        f"Only the last {MOST_DECISIONS} logged decisions are shown.": len(loose) >= MOST_DECISIONS,
        f"Only the last {_MOST_RECONSTRUCTED} untracked commits are shown.": (
            len(untracked) > _MOST_RECONSTRUCTED
        ),
    }
    return {
        "branch": span.branch,
        "base": span.base,
        "rows": attention_first(rows),
        "reconstructed": [_reconstruct(commit) for commit in untracked[-_MOST_RECONSTRUCTED:]],
        "audit": audit(trail, history, loose, rows),
        "notes": [note for note, applies in notes.items() if applies],
    }


def _reconstruct(commit: Commit) -> Reconstructed:
    stated = stated_in(commit)
    return {
        "sha": commit.sha,
        "ts": iso_time(commit.authored),
        "actor": commit.author,
        "decision": stated.get("decision", ""),
        "message": stated.get("why") or prose(commit.body) or None,
    }
