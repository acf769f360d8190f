"""The design systems that a project has at hand: its last proposal, and its MASTER.md."""

import os
from contextlib import suppress
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_json
from uxhooks.base.validation import validate
from uxhooks.design import stamp
from uxhooks.design.master.render import render_master
from uxhooks.design.system.proposal import proposed_system
from uxhooks.project import Project
from uxhooks.project.system import MASTER_NAME, front_matter, load_system, master_text
from uxhooks.project.tokens import DesignSystem

PROPOSAL_NAME = ".ux/last-recommendation.json"


class Source(NamedTuple):
    path: str
    system: DesignSystem
    changed_at: float


def last_proposal(project: Project) -> Source:
    """What `recommend` or `synthesize` last wrote."""
    proposal = project.read_last("recommendation")
    if proposal is None:
        has_brief = os.path.exists(project.last_path("discovery"))
        first = "" if has_brief else "`uxhooks discover`, then "
        raise UsageError(
            "there is no recommendation yet",
            f"Run {first}`uxhooks recommend` or `uxhooks synthesize`. For a project that already "
            "has a look, run `uxhooks persist save --from-code`.",
        )
    try:
        validate(proposal, "recommendation", PROPOSAL_NAME)
    except UsageError as error:
        raise UsageError(error.cause, "Run `uxhooks recommend` again.") from error
    system = proposed_system(proposal, project_name(project))
    return Source(PROPOSAL_NAME, system, _changed_at(project, PROPOSAL_NAME))


def saved_system(project: Project) -> Source:
    if (system := load_system(project)) is None:
        raise no_master()
    return Source(MASTER_NAME, system, _changed_at(project, MASTER_NAME))


def no_master() -> UsageError:
    return UsageError(f"there is no {MASTER_NAME} yet", "Run `uxhooks persist save`.")


def newest_source(project: Project) -> Source:
    """MASTER.md, unless a proposal that differs from the saved one was made after it changed."""
    text = master_text(project)
    if text is None:
        return last_proposal(project)
    if _changed_at(project, PROPOSAL_NAME) > _changed_at(project, MASTER_NAME):
        proposal = last_proposal(project)
        if stamp.checksum(render_master(proposal.system)) != stamp.stamp_in(text):
            return proposal
    return saved_system(project)


def _changed_at(project: Project, name: str) -> float:
    path = os.path.join(project.root, name)
    return os.path.getmtime(path) if os.path.exists(path) else 0


def project_name(project: Project) -> str:
    """The name already saved, so that it is the same in every clone; else the package's."""
    with suppress(UsageError):
        if saved := front_matter(master_text(project) or "").get("project"):
            return saved
    with suppress(UsageError, KeyError, TypeError, AttributeError):
        if package := read_json(os.path.join(project.root, "package.json"))["name"].strip("@/ "):
            return str(package).rpartition("/")[2]
    return os.path.basename(project.root) or "project"
