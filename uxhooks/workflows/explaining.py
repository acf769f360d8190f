"""Explains, skips, accepts or rejects a commit, scoring it first if no hook did."""

from functools import partial

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Ledger, Row
from uxhooks.project import Project
from uxhooks.trail.context import Trail
from uxhooks.trail.enrichment import Enricher
from uxhooks.trail.entries import Entry
from uxhooks.trail.notes import Notes
from uxhooks.trail.rows import TrailRow, rows_of
from uxhooks.trail.targets import find_target, find_targets
from uxhooks.workflows.recording import stamp


def enricher_for(trail: Trail) -> Enricher:
    return Enricher(trail, partial(stamp, trail.project))


def enrich(project: Project, ledger: Ledger, target: str, notes: Notes) -> list[TrailRow]:
    """Add to one commit or decision. In a range, only the pending commits take the notes."""
    trail = Trail(project, ledger)
    columns = notes.columns(project.root)
    if not columns:
        raise UsageError("there is nothing to add", 'Give the reason with --why "...", or --skip.')
    targets = find_targets(trail, target)
    if ".." in target:
        targets = [t for t in targets if isinstance(t, Entry) and t.state == "pending"]
    enricher = enricher_for(trail)
    rows = [row for found in targets for row in enricher.explain(found, columns)]
    return _write(trail, "enrich", rows, target)


def skip(project: Project, ledger: Ledger, target: str) -> list[TrailRow]:
    """Mark pending commits as needing no why. Those that have one keep it."""
    trail = Trail(project, ledger)
    enricher = enricher_for(trail)
    rows = [row for found in find_targets(trail, target) for row in enricher.skip(found)]
    return _write(trail, "enrich", rows, target)


def judge(project: Project, ledger: Ledger, target: str, accepted: bool) -> list[TrailRow]:
    trail = Trail(project, ledger)
    rows = enricher_for(trail).judge(find_target(trail, target), accepted)
    return _write(trail, "accept" if accepted else "reject", rows, target)


def _write(trail: Trail, command: str, rows: list[Row], target: str) -> list[TrailRow]:
    """Append, and return the target as it now reads."""
    trail.append(command, rows)
    return [row for found in find_targets(trail, target) for row in rows_of(found)]
