"""Tools that read the ledger, and add to the lessons."""

from typing import Annotated

from pydantic import Field

from uxhooks import catalog
from uxhooks.decisions import Ledger, Scope, query
from uxhooks.lessons.capture import Observation
from uxhooks.lessons.model import SCOPES
from uxhooks.mcp.arguments import Limit, Offset, Result, Texts, as_list
from uxhooks.project import find_project
from uxhooks.workflows.lessons import add_lesson
from uxhooks.workflows.stats import decision_stats


def ux_decisions_query(
    industry: str | None = None,
    ui_type: str | None = None,
    command: Annotated[str | None, Field(description="Such as recommend or lint.")] = None,
    min_score: Annotated[float | None, Field(ge=0, le=100)] = None,
    accepted_only: bool = False,
    scope: Scope = Scope.BOTH,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Result:
    """Past decisions in their current state, newest first."""
    end = offset + limit
    # One more than the page shows whether another follows, without counting a large ledger.
    found = query(industry, ui_type, command, min_score, accepted_only, end + 1, scope)[::-1]
    return {"rows": found[offset:end], "next_offset": end if len(found) > end else None}


def ux_decisions_stats(scope: Scope = Scope.BOTH) -> Result:
    """Counts, the median lint score, the acceptance rate and the rules that block most."""
    return decision_stats(Ledger(find_project(), scope))


def ux_stats() -> Result:
    """How many entries each part of the design catalogue has."""
    return catalog.counts()


def ux_lesson_add(
    title: Annotated[str, Field(description="A few words. The same title counts a repeat.")],
    lesson: Annotated[str | None, Field(description="What to do next time.")] = None,
    evidence: Annotated[Texts, Field(description="What happened.")] = None,
    observed_in: str | None = None,
    scope: Annotated[str | None, Field(description=f"One of: {', '.join(SCOPES)}.")] = None,
    destination: Annotated[str | None, Field(description="Where it might be promoted.")] = None,
    confidence: Annotated[str | None, Field(description="low, medium or high.")] = None,
    verified: Annotated[bool, Field(description="Checked, or the user's correction.")] = False,
    rule: Annotated[str | None, Field(description="The lint rule that measures it.")] = None,
) -> Result:
    """Capture a lesson for the user to review. Only they can promote it."""
    details = (observed_in, scope, destination, confidence, verified, rule)
    seen = Observation(title, lesson, as_list(evidence), *details)
    return add_lesson(Ledger(find_project()), seen)


READERS = (ux_decisions_query, ux_decisions_stats, ux_stats)
WRITERS = (ux_lesson_add,)
