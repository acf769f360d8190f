"""Records a decision that is not a commit, or corrects an earlier one."""

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Decision, Ledger, Row
from uxhooks.project import Project
from uxhooks.trail.actors import detect_agent
from uxhooks.trail.context import Trail
from uxhooks.trail.entries import Entry
from uxhooks.trail.messages import one_line, split_because
from uxhooks.trail.notes import Notes
from uxhooks.trail.rows import TrailRow, decision_row
from uxhooks.trail.stubs import TRAIL_KINDS, stub_row, worktree_name
from uxhooks.trail.targets import find_target, main_decision
from uxhooks.trail.tracking import tracking_state


def track_logic(
    project: Project,
    ledger: Ledger,
    statement: str | None = None,
    notes: Notes | None = None,
    actor: str | None = None,
    supersedes: str | None = None,
) -> TrailRow:
    """Log "X because Y". What `notes` gives wins over the statement's halves."""
    trail = Trail(project, ledger)
    state = tracking_state(project)
    if not state.enabled:
        raise UsageError(str(state), "Turn it on with `uxhooks toggle-track-logic on`.")
    notes = notes or Notes()
    decision, why = split_because(statement or "")
    stated = Notes(decision=decision, why=why).columns(project.root)
    if notes.why and statement:
        stated["decision"] = one_line(statement)
    row = {
        "kind": "decision",
        "actor": one_line(actor or "") or detect_agent() or trail.user[0] or None,
        "phase": None,
        "why": None,
        "confidence": "unknown",
        "evidence": None,
        "result": None,
        **stated,
        **notes.columns(project.root),
        "branch": state.branch,
        "worktree": worktree_name(trail.repo),
    }
    if not row.get("decision"):
        raise UsageError("no decision was given", 'Say it as: uxhooks track-logic "X because Y"')

    if supersedes is None:
        rows = [row | {"parent_sha": trail.repo.try_resolve("HEAD")}]
    else:
        rows = _correction(trail, supersedes, row)
    stored = trail.append("track-logic", rows)[-1]
    found = trail.ledger.find("id", [stored["id"]])
    return decision_row(found[0] if found else Decision([stored]))


def _correction(trail: Trail, name: str, row: Row) -> list[Row]:
    target = find_target(trail, name)
    earlier = main_decision(target) if isinstance(target, Entry) else target
    if earlier:
        if earlier.row.get("kind") not in TRAIL_KINDS:
            raise UsageError(f"'{name}' is not a trail row", "Use an id from `uxhooks show-logic`.")
        return [row | {"supersedes": earlier.row["id"]}]
    assert isinstance(target, Entry)
    stub = stub_row(target.commit) | {"branch": row["branch"]}
    return [stub, row | {"supersedes": stub["id"]}]
