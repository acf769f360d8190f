"""Tools that write and read the decision trail."""

from typing import Annotated

from pydantic import Field

from uxhooks.base.errors import UsageError
from uxhooks.base.files import resolve_inside
from uxhooks.decisions import Ledger
from uxhooks.mcp.arguments import Limit, Offset, Result, Texts, as_list, paged
from uxhooks.project import find_project
from uxhooks.trail.context import not_recorded_notice
from uxhooks.trail.messages import split_location
from uxhooks.trail.query.search import search
from uxhooks.trail.query.why import explain_location
from uxhooks.trail.record.enrichment import Notes
from uxhooks.trail.report import build_report
from uxhooks.workflows import explaining

Why = Annotated[
    str | None,
    Field(description="The constraint that controlled the choice. Never invent the user's."),
]
Confidence = Annotated[
    str | None,
    Field(description="high: direct evidence. medium: an untested assumption. low: tentative."),
]
Evidence = Annotated[str | None, Field(description="A SHA, file:line or pull request.")]
Outcome = Annotated[str | None, Field(description="What came of it. Leave out until checked.")]
RuledOut = Annotated[Texts, Field(description='Alternatives not taken, each as "X because Y".')]
Constraints = Annotated[Texts, Field(description="What later edits of these files must keep to.")]


def ux_track_logic(
    decision: Annotated[str, Field(description='"chose X over Y", or "X because Y".')],
    why: Why = None,
    confidence: Confidence = None,
    evidence: Evidence = None,
    phase: str | None = None,
    result: Outcome = None,
    actor: Annotated[str | None, Field(description="Who decided: your name, if you did.")] = None,
    supersedes: Annotated[str | None, Field(description="The id of a row to correct.")] = None,
    ruled_out: RuledOut = None,
    constraints: Constraints = None,
) -> Result:
    """Record a fork, pivot or checkpoint. Without a why, the row stays pending."""
    project = find_project()
    notes = Notes(
        None, why, phase, confidence, evidence, result, as_list(ruled_out), as_list(constraints)
    )
    ledger = Ledger(project)
    row = explaining.track_logic(project, ledger, decision, notes, actor, supersedes)
    return _written(dict(row), ledger)


def ux_enrich(
    target: Annotated[str, Field(description="A commit, a range or a row's id.")] = "HEAD",
    why: Why = None,
    confidence: Confidence = None,
    evidence: Evidence = None,
    phase: str | None = None,
    result: Outcome = None,
    skip: Annotated[bool, Field(description="Nothing was decided, so no why is needed.")] = False,
    ruled_out: RuledOut = None,
    constraints: Constraints = None,
    from_body: Annotated[bool, Field(description="Take the commit's body as its why.")] = False,
) -> Result:
    """Give a commit or a pending row its reason, or add its result once that is known."""
    project = find_project()
    notes = Notes(
        None, why, phase, confidence, evidence, result, as_list(ruled_out), as_list(constraints)
    )
    ledger = Ledger(project)
    if not skip:
        rows = explaining.enrich(project, ledger, target, notes, from_body=from_body)
        return _written({"rows": rows}, ledger)
    if any(notes) or from_body:
        raise UsageError("skip leaves no room for a reason or notes", "Give one or the other.")
    return _written({"rows": explaining.skip(project, ledger, target)}, ledger)


def ux_show_logic(
    branch: str | None = None, base: str | None = None, limit: Limit = 50, offset: Offset = 0
) -> Result:
    """A branch's decisions, those needing attention first, and an audit of what is unexplained."""
    project = find_project()
    return paged(build_report(project, Ledger(project), branch, base), "rows", limit, offset)


def ux_why(
    path: Annotated[str, Field(description="A file, or file:line.")],
    line: Annotated[int | None, Field(ge=1)] = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Result:
    """The decisions in force for a file or line, and its history. Ask before reworking it."""
    project = find_project()
    resolve_inside(project.root, split_location(path)[0])
    location = f"{path}:{line}" if line else path
    return paged(explain_location(project, Ledger(project), location), "rows", limit, offset)


def ux_search(
    text: Annotated[str, Field(description="Words, or a question. Empty lists the newest.")] = "",
    path: Annotated[str | None, Field(description="A file or folder that it touches.")] = None,
    confidence: Annotated[str | None, Field(description="high, medium, low or unknown.")] = None,
    actor: Annotated[str | None, Field(description="Who decided: part of a name.")] = None,
    since: Annotated[str | None, Field(description="A date, such as 2026-01-31.")] = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Result:
    """Find decisions on any branch, reverted and ruled-out ones too. Ask before trying an idea."""
    project, end = find_project(), offset + limit
    found = search(
        *(project, Ledger(project), text),
        path=path,
        confidence=confidence,
        actor=actor,
        since=since,
        limit=end,
    )
    return {
        **found,
        "rows": found["rows"][offset:],
        "next_offset": end if found["has_more"] else None,
    }


READERS = (ux_show_logic, ux_why, ux_search)
WRITERS = (ux_track_logic, ux_enrich)


def _written(result: Result, ledger: Ledger) -> Result:
    """An assistant sees no stderr, and would take an echoed row for a stored one."""
    notice = not_recorded_notice(ledger)
    return result | {"warning": notice} if notice else result
