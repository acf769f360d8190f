"""Tells someone who lacks their teammates' reasons about `sync`."""

import os
from collections.abc import Iterable

from uxhooks.base.files import write_atomic
from uxhooks.project import Project
from uxhooks.trail.commits import Commit
from uxhooks.trail.context import Trail

_MARKER = "synced"


def mark_synced(project: Project) -> None:
    if not os.path.exists(path := os.path.join(project.state_dir, _MARKER)):
        write_atomic(path, b"")


def first_sync_hint(project: Project) -> str | None:
    """For a clone that has a remote and has never synced. It does not use the network."""
    # Earlier releases left only `clone-id`, when they first sent a row.
    marks = (os.path.join(project.state_dir, name) for name in (_MARKER, "clone-id"))
    if any(map(os.path.exists, marks)) or not (project.repo and project.repo.try_run("remote")):
        return None
    return (
        "This clone has not synced. `uxhooks sync --fetch-only` gets the reasons that teammates "
        "have shared, and `uxhooks sync` also shares yours."
    )


def sync_hint(trail: Trail, unexplained: Iterable[Commit]) -> str | None:
    """For commits without a why, whose reasons may be in another clone."""
    commits = list(unexplained)
    if not commits:
        return None
    if hint := first_sync_hint(trail.project):
        return hint
    if all(commit.email == trail.user[1] for commit in commits) or not trail.repo.try_run("remote"):
        return None
    return "Other people's reasons may have been shared since your last `uxhooks sync`."
