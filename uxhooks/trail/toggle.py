"""Switches tracking on or off for a branch, in the committed config."""

import tomlkit

from uxhooks.base.errors import UsageError
from uxhooks.project import Project
from uxhooks.project.config_edit import edit_config
from uxhooks.trail.branches import Branches
from uxhooks.trail.tracking import TrackingState, start_mark, tracking_state


def set_tracking(project: Project, enabled: bool | None, branch: str | None) -> TrackingState:
    """Set a branch or a glob. `enabled=None` flips it, and `branch=None` is the current one."""
    repo = project.require_repo()
    before = tracking_state(project, branch)
    if before.branch is None:
        raise UsageError(
            "HEAD is detached", "Name the branch: uxhooks toggle-track-logic on BRANCH"
        )
    example = before.branch.translate(str.maketrans("*?[", "xxx"))
    if repo.try_run("check-ref-format", f"refs/heads/{example}") is None:
        raise UsageError(f"'{branch}' is not a branch name or glob", "Use one such as 'spike/*'.")
    if enabled is None:
        enabled = not before.enabled

    with edit_config(project) as config:
        tracking = config.setdefault("tracking", tomlkit.table())
        tracking.setdefault("branches", {})[before.branch] = enabled
        if enabled and not before.enabled:
            # Commits made while it was off must not start to need a why.
            mark = start_mark(repo, *Branches(repo).tips(before.branch)[:1])
            config["tracking"].setdefault("resumed", {})[before.branch] = mark
    return tracking_state(project, before.branch)
