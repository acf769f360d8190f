"""The repository and ledger that a trail command works on, and ranges of their commits."""

import os
from functools import cache, cached_property
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Ledger, Row, Scope
from uxhooks.project import Project
from uxhooks.trail.branches import Branches
from uxhooks.trail.commits import list_commits

# The default branch has no base to stop at.
MAX_MAINLINE_COMMITS = 1000
HISTORY_DEPTH = 5000


class Trail:
    """Writes go to the scope that the user chose. Reads never use the mirror: it has no text."""

    def __init__(self, project: Project, writer: Ledger) -> None:
        self.project = project
        self.repo = project.require_repo()
        self.ledger = Ledger(project, Scope.PROJECT, writer.enabled)
        self.try_resolve = cache(self.repo.try_resolve)  # HEAD means one commit throughout
        self._writer = writer

    @cached_property
    def branches(self) -> Branches:
        return Branches(self.repo)

    @cached_property
    def user(self) -> tuple[str, str]:
        """The name and email under which Git would commit now; empty where it has none."""
        identity = self.repo.try_run("var", "GIT_AUTHOR_IDENT") or ""
        name, _, rest = identity.partition(" <")
        return name, rest.partition(">")[0].lower()

    def append(self, command: str, rows: list[Row], quietly: bool = False) -> list[Row]:
        stored = self._writer.append_many([{"command": command, **row} for row in rows], quietly)
        self.ledger = Ledger(self.project, Scope.PROJECT, self._writer.enabled)
        return stored


def read_words(*path: str) -> list[str]:
    """The ids in a small state file, which may not exist yet."""
    try:
        with open(os.path.join(*path), encoding="utf-8", errors="replace") as file:
            return file.read().split()
    except OSError:
        return []


def not_recorded_notice(ledger: Ledger) -> str | None:
    """What to tell someone whose row will not reach the trail."""
    if not ledger.enabled:
        return "Logging is off (--no-log or UXSKILL_NO_LOG), so nothing was recorded."
    if ledger.scope is Scope.USER:
        return "The user ledger keeps no text, so nothing was added to the trail. Use --scope both."
    return None


class CommitRange(NamedTuple):
    """`shas` are oldest first. Without a `base`, they are the last commits of the whole history."""

    branch: str | None
    tip: str | None
    base: str | None
    shas: list[str]


def branch_range(trail: Trail, revision: str | None = None, base: str | None = None) -> CommitRange:
    """A branch's commits since `base`, else since it left the default branch."""
    repo, branches = trail.repo, trail.branches
    branch = branches.named_by(revision or "HEAD")
    if revision is None:
        tip = trail.try_resolve("HEAD")
    else:
        tip = branches.tips(revision)[0] if revision in branches else repo.resolve(revision)
    if base is not None:
        stops = [branches.tips(base)[0] if base in branches else _resolve_base(trail, base)]
    else:
        stops = [] if branch == branches.default else branches.tips(branches.default)
        if branch is None and stops[:1] == [tip]:
            branch, stops = branches.default, []
        base = branches.default if stops else None
    if tip is None:
        return CommitRange(branch, None, base, [])
    if not stops:
        return whole_range(trail, branch, tip)
    return CommitRange(branch, tip, base, list_commits(repo, "--reverse", tip, "--not", *stops))


def whole_range(trail: Trail, branch: str | None, tip: str) -> CommitRange:
    limit = f"--max-count={MAX_MAINLINE_COMMITS}"
    return CommitRange(branch, tip, None, list_commits(trail.repo, "--reverse", limit, tip))


def _resolve_base(trail: Trail, base: str) -> str:
    if shallow_commits(trail) and not trail.repo.try_resolve(base):
        raise too_shallow(f"it does not have '{base}'")
    return trail.repo.resolve(base)


def shallow_commits(trail: Trail) -> set[str]:
    """The commits at which a shallow clone's history is cut off."""
    return set(read_words(trail.repo.common_dir, "shallow"))


def too_shallow(detail: str) -> UsageError:
    return UsageError(
        f"this clone is too shallow: {detail}",
        "Run `git fetch --unshallow` and fetch the base branch; in GitHub Actions, set "
        "`fetch-depth: 0`.",
    )
