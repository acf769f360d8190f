"""Logs, explains, skips, accepts or rejects a decision. A commit is scored if no hook did so."""

from functools import partial

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Decision, Ledger, Row
from uxhooks.decisions.rows import REJECTED
from uxhooks.project import Project
from uxhooks.trail.context import Trail
from uxhooks.trail.identity.history import TrailEntry
from uxhooks.trail.identity.targets import find_target, find_targets, source_sha
from uxhooks.trail.query.views import TrailRow, decision_row, rows_of
from uxhooks.trail.record.enrichment import Enricher, Notes, body_as_why, log_decision
from uxhooks.trail.record.undone import refresh_undone
from uxhooks.workflows.recording import lint_columns


def enricher_for(trail: Trail) -> Enricher:
    return Enricher(trail, partial(lint_columns, trail.project))


def track_logic(
    project: Project,
    ledger: Ledger,
    statement: str | None,
    notes: Notes,
    actor: str | None = None,
    supersedes: str | None = None,
) -> TrailRow:
    """Record a decision that is not a commit, or correct an earlier one."""
    trail = Trail(project, ledger)
    rows = log_decision(trail, statement, notes, actor, supersedes)
    stored = trail.append("track-logic", rows)[-1]
    found = trail.ledger.find("id", [stored["id"]])
    return decision_row(found[0] if found else Decision([stored]))


def enrich(
    project: Project, ledger: Ledger, target: str, notes: Notes, *, from_body: bool = False
) -> list[TrailRow]:
    """Add to one commit or decision. In a range, only the pending commits take the notes."""
    trail = Trail(project, ledger)
    columns = notes.columns(project.root)
    if from_body and "why" in columns:
        raise UsageError("both a why and the commit's body were given", "Use one or the other.")
    if not (columns or from_body):
        raise UsageError("there is nothing to add", 'Give the reason with --why "...", or --skip.')
    targets = find_targets(trail, target)
    if ".." in target:
        targets = [t for t in targets if isinstance(t, TrailEntry) and t.state == "pending"]
    enricher = enricher_for(trail)
    rows: list[Row] = []
    for found in targets:
        if not from_body:
            rows += enricher.explain(found, columns)
        elif isinstance(found, TrailEntry) and (body := body_as_why(found.commit)):
            rows += enricher.explain(found, columns | {"why": body})
        elif ".." not in target:
            raise UsageError(f"'{target}' has no message body", 'Give the reason with --why "...".')
    return _write(trail, "enrich", rows, target)


def adopt(project: Project, ledger: Ledger, target: str, sources: list[str]) -> list[TrailRow]:
    """Give a pending commit the decisions of the commits that it was made from."""
    trail = Trail(project, ledger)
    entry = find_target(trail, target)
    if not isinstance(entry, TrailEntry) or entry.state == "explained":
        raise UsageError(f"'{target}' is not a commit without a why", "Change a why with --why.")
    rows = enricher_for(trail).adopt(entry, [source_sha(trail, name) for name in sources])
    return _write(trail, "enrich", rows, entry.commit.sha)


def skip(project: Project, ledger: Ledger, target: str) -> list[TrailRow]:
    """Mark pending commits as needing no why. Those that have one keep it."""
    trail = Trail(project, ledger)
    enricher = enricher_for(trail)
    rows = [row for found in find_targets(trail, target) for row in enricher.skip(found)]
    return _write(trail, "enrich", rows, target)


def judge(
    project: Project, ledger: Ledger, target: str, accepted: bool, why: str | None = None
) -> list[TrailRow]:
    """`why` is the reason for a rejection. It is kept as the decision's result."""
    trail = Trail(project, ledger)
    notes = Notes(result=f"{REJECTED}: {why}" if why and why.strip() else None)
    rows = enricher_for(trail).judge(
        find_target(trail, target), accepted, notes.columns(project.root)
    )
    return _write(trail, "accept" if accepted else "reject", rows, target)


def _write(trail: Trail, command: str, rows: list[Row], target: str) -> list[TrailRow]:
    """Append, and return the target as it now reads."""
    trail.append(command, rows)
    refresh_undone(trail)
    return [row for found in find_targets(trail, target) for row in rows_of(found)]
