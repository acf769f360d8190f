"""Tools that go from a brief to a saved design system."""

from typing import Annotated

from pydantic import Field

from uxhooks.decisions import Ledger, Scope
from uxhooks.design.brief import FIELDS, Brief
from uxhooks.design.discovery import resolve_brief
from uxhooks.design.synthesis.palette import anchor_for
from uxhooks.mcp.arguments import NoLog, Result, Texts
from uxhooks.project import Project, find_project
from uxhooks.workflows import persisting
from uxhooks.workflows.recommending import recommend_for, synthesize_for

Sentence = Annotated[
    str | None,
    Field(description="The brief in the user's words. Other fields add to it or overrule it."),
]
Primary = Annotated[str | None, Field(description="A brand colour. It becomes the primary.")]
ProjectType = Annotated[str | None, Field(description="landing, dashboard, shop, docs and so on.")]
Industry = Annotated[str | None, Field(description="In everyday words, such as bakery.")]
Tone = Annotated[Texts, Field(description="Such as calm or playful.")]
MustHave = Annotated[Texts, Field(description="Such as dark mode or RTL.")]
Forbidden = Annotated[Texts, Field(description="Such as Inter or gradients.")]
Region = Annotated[str | None, Field(description="Where the users are. It sets the script.")]
Page = Annotated[str | None, Field(description="A page's name, in place of the whole system.")]


def ux_recommend(
    sentence: Sentence = None,
    project_type: ProjectType = None,
    industry: Industry = None,
    audience: Texts = None,
    primary_goal: str | None = None,
    success_metric: str | None = None,
    tone: Tone = None,
    must_have: MustHave = None,
    forbidden: Forbidden = None,
    reference_brands: Texts = None,
    stack: str | None = None,
    region: Region = None,
    primary: Primary = None,
    scope: Scope = Scope.BOTH,
    no_log: NoLog = False,
    direction: Annotated[int, Field(description="2 or 3 takes that one of `directions`.")] = 1,
) -> Result:
    """Pick a style, palette, type, motion and components for a brief, with the reasons.

    Check `understood` and `warnings` for how the words were read. Without a brief,
    it uses the one that `uxhooks discover` saved.
    """
    arguments, project = locals(), find_project()
    ledger = Ledger(project, scope, enabled=not no_log)
    return dict(recommend_for(project, _brief_in(arguments, project), ledger, direction))


def ux_synthesize(
    sentence: Sentence = None,
    project_type: ProjectType = None,
    industry: Industry = None,
    audience: Texts = None,
    primary_goal: str | None = None,
    success_metric: str | None = None,
    tone: Tone = None,
    must_have: MustHave = None,
    forbidden: Forbidden = None,
    reference_brands: Texts = None,
    stack: str | None = None,
    region: Region = None,
    brand: Annotated[str | None, Field(description="A brand from ux_brands to lean on.")] = None,
    strict: Annotated[bool, Field(description="Follow that brand exactly.")] = False,
    primary: Primary = None,
    scope: Scope = Scope.BOTH,
    no_log: NoLog = False,
) -> Result:
    """Build a fresh palette and scales for a brief, a brand or a colour, in place of picks."""
    arguments, project = locals(), find_project()
    brief = _brief_in(arguments, project, may_be_empty=bool(brand or strict))
    ledger = Ledger(project, scope, enabled=not no_log)
    return dict(synthesize_for(project, brief, ledger, anchor_for(brand, strict)))


def ux_persist_save(
    page: Page = None,
    from_code: Annotated[bool, Field(description="Adopt the project's own theme files.")] = False,
    path: Annotated[str | None, Field(description="With from_code, one package's folder.")] = None,
) -> Result:
    """Save the last recommendation or synthesis as the design system that commits must follow.

    Get the user's agreement first. A file that was edited by hand is never overwritten.
    """
    first, *packages = persisting.save(find_project(), page, from_code, path)
    return {**first, "packages": packages}


def ux_persist_load(page: Page = None) -> Result:
    """The project's design system, or one page's brief. Read it before UI work."""
    project = find_project()
    return dict(persisting.load_page(project, page) if page else persisting.load_master(project))


def _brief_in(arguments: dict[str, object], project: Project, may_be_empty: bool = False) -> Brief:
    answers = {name: arguments[name] for name in FIELDS if arguments.get(name) is not None}
    return resolve_brief(project, answers, may_be_empty=may_be_empty)


READERS = (ux_persist_load,)
WRITERS = (ux_recommend, ux_synthesize, ux_persist_save)
