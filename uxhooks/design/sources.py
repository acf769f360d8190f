"""Loads a project's design system, from its last recommendation or from MASTER.md."""

import os
from contextlib import suppress
from typing import NamedTuple, cast

from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_json
from uxhooks.base.validation import validate
from uxhooks.design import checksum
from uxhooks.design.master.render import render_master
from uxhooks.design.recommender import Recommendation
from uxhooks.design.system.recommended import recommended_system
from uxhooks.project import Project
from uxhooks.project.system import MASTER_NAME, front_matter, load_system, master_text
from uxhooks.project.tokens import DesignSystem

RECOMMENDATION_NAME = ".ux/last-recommendation.json"


class Source(NamedTuple):
    path: str
    system: DesignSystem
    changed_at: float


def last_recommendation(project: Project) -> Source:
    system = recommended_system(read_recommendation(project), project_name(project))
    return Source(RECOMMENDATION_NAME, system, _changed_at(project, RECOMMENDATION_NAME))


def read_recommendation(project: Project) -> Recommendation:
    """What `recommend` or `synthesize` last wrote."""
    recommendation = project.read_last("recommendation")
    if recommendation is None:
        has_brief = os.path.exists(project.last_path("discovery"))
        first = "" if has_brief else "`uxhooks discover`, then "
        raise UsageError(
            "there is no recommendation yet",
            f"Run {first}`uxhooks recommend` or `uxhooks synthesize`. For a project that already "
            "has a look, run `uxhooks persist save --from-code`.",
        )
    try:
        validate(recommendation, "recommendation", RECOMMENDATION_NAME)
    except UsageError as error:
        raise UsageError(error.cause, "Run `uxhooks recommend` again.") from error
    return cast(Recommendation, recommendation)


def saved_system(project: Project) -> Source:
    if (system := load_system(project)) is None:
        raise no_master()
    return Source(MASTER_NAME, system, _changed_at(project, MASTER_NAME))


def no_master() -> UsageError:
    return UsageError(f"there is no {MASTER_NAME} yet", "Run `uxhooks persist save`.")


def newest_source(project: Project) -> Source:
    """MASTER.md, unless the last recommendation is newer and is not the one that it saved."""
    text = master_text(project)
    if text is None:
        return last_recommendation(project)
    if _changed_at(project, RECOMMENDATION_NAME) > _changed_at(project, MASTER_NAME):
        recommendation = last_recommendation(project)
        if checksum.compute(render_master(recommendation.system)) != checksum.stored_in(text):
            return recommendation
    return saved_system(project)


def _changed_at(project: Project, name: str) -> float:
    path = os.path.join(project.root, name)
    return os.path.getmtime(path) if os.path.exists(path) else 0


def project_name(project: Project) -> str:
    """The name in MASTER.md, which every clone shares; else the package's, else the folder's."""
    with suppress(UsageError):
        if saved := front_matter(master_text(project) or "").get("project"):
            return saved
    with suppress(UsageError, KeyError, TypeError, AttributeError):
        if package := read_json(os.path.join(project.root, "package.json"))["name"].strip("@/ "):
            return str(package).rpartition("/")[2]
    return os.path.basename(project.root) or "project"
