"""Whether a branch is tracked, and the config edit that switches it."""

from __future__ import annotations

import time

from uxhooks.base.errors import UsageError
from uxhooks.base.times import iso_time
from uxhooks.trail.branches import Branches, current_branch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.git import Repo
    from uxhooks.project import Project


class TrackingState:
    """`rule` is the entry of `[tracking.branches]` that decided, if one did."""

    def __init__(self, branch: str | None, enabled: bool, reason: str, rule: str | None) -> None:
        self.branch = branch
        self.enabled = enabled
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        state = "on" if self.enabled else "off"
        return f"Tracking is {state} for {self.branch or 'a detached HEAD'} ({self.reason})"


def tracking_state(project: Project, branch: str | None = None) -> TrackingState:
    """By exact name, then glob, then a tracked branch it was forked from, then the default."""
    repo = project.require_repo()
    branch = branch or current_branch(repo)
    rules, default = project.config.tracking_branches, project.config.tracking_default
    if branch and (rule := _rule_for(branch, rules)):
        reason = "set by name" if rule == branch else f"matches {rule}"
        return TrackingState(branch, rules[rule], reason, rule)
    may_inherit = not default and any(rules.values())
    if branch and may_inherit and (source := _tracked_source(repo, branch, rules)):
        return TrackingState(branch, True, f"forked from {source}", _rule_for(source, rules))
    return TrackingState(branch, default, "the default", None)


def set_tracking(project: Project, enabled: bool | None, branch: str | None) -> TrackingState:
    """Set a branch or a glob. `enabled=None` flips it, and `branch=None` is the current one."""
    import tomlkit

    from uxhooks.project.config_edit import edit_config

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


def start_mark(repo: Repo, tip: str = "HEAD") -> str:
    """The time as the config stores it. The SHA separates commits made within this second."""
    return f"{iso_time(time.time())} {repo.try_resolve(tip) or ''}".strip()


def _rule_for(branch: str, rules: dict[str, bool]) -> str | None:
    if branch in rules or not rules:
        return branch if rules else None
    from fnmatch import fnmatchcase

    matching = [pattern for pattern in rules if fnmatchcase(branch, pattern)]
    return max(matching, key=lambda pattern: len(pattern.replace("*", "")), default=None)


def _tracked_source(repo: Repo, branch: str, rules: dict[str, bool]) -> str | None:
    branches = Branches(repo)
    chain = [branch]
    while (source := branches.created_from(chain[-1])) and source not in chain:
        if rule := _rule_for(source, rules):
            return source if rules[rule] else None
        chain.append(source)
    if len(chain) > 1 or branch == branches.default or branch not in branches:
        return None
    # A fresh clone has no reflog: look for a tracked branch that holds this one's first commit.
    mainline = [f"^{sha}" for sha in branches.tips(branches.default)]
    own = repo.run("rev-list", "--topo-order", branches.tips(branch)[0], *mainline, "--").split()
    refs = repo.run("for-each-ref", "--format=%(refname)", "--contains", own[-1]) if own else ""
    for name in [*map(branches.named_by, refs.split()), branches.default]:
        if name and rules.get(_rule_for(name, rules) or ""):
            return name
    return None
