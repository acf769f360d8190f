"""Tools that go from a brief to a saved design system."""

from typing import Annotated

from pydantic import Field

from uxhooks.decisions import Ledger, Scope
from uxhooks.design.brief import FIELDS, Brief, brief_from
from uxhooks.design.discovery import discovered_brief
from uxhooks.mcp.arguments import NoLog, Result
from uxhooks.project import Project, find_project
from uxhooks.workflows.recommending import recommend_for

Terms = list[str] | str | None
ProjectType = Annotated[str | None, Field(description="landing, dashboard, shop, docs and so on.")]
Industry = Annotated[str | None, Field(description="In everyday words, such as bakery.")]
Tone = Annotated[Terms, Field(description="Such as calm or playful.")]
MustHave = Annotated[Terms, Field(description="Such as dark mode or RTL.")]
Forbidden = Annotated[Terms, Field(description="Such as Inter or gradients.")]
Region = Annotated[str | None, Field(description="Where the users are. It sets the script.")]


def ux_recommend(
    project_type: ProjectType = None,
    industry: Industry = None,
    audience: Terms = None,
    primary_goal: str | None = None,
    tone: Tone = None,
    must_have: MustHave = None,
    forbidden: Forbidden = None,
    reference_brands: Terms = None,
    stack: str | None = None,
    region: Region = None,
    scope: Scope = Scope.BOTH,
    no_log: NoLog = False,
) -> Result:
    """Pick a style, palette, type, motion and components for a brief, with the reasons.

    Without a brief, it uses the one that `uxhooks discover` saved.
    """
    arguments, project = locals(), find_project()
    ledger = Ledger(project, scope, enabled=not no_log)
    return dict(recommend_for(project, _brief_in(arguments, project), ledger))


def _brief_in(arguments: dict[str, object], project: Project) -> Brief:
    answers = {name: arguments[name] for name in FIELDS if arguments.get(name) is not None}
    return brief_from(answers) if answers else discovered_brief(project)


READERS = ()
WRITERS = (ux_recommend,)
