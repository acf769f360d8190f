"""Which commits make up a branch."""

from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.trail.commits import list_commits
from uxhooks.trail.context import Trail

# The default branch has no base to stop at.
MOST_MAINLINE_COMMITS = 1000
HISTORY_DEPTH = 5000


class Span(NamedTuple):
    """`shas` are oldest first. `base` is None where the span reaches back as far as it can."""

    branch: str | None
    tip: str | None
    base: str | None
    shas: list[str]


def branch_span(trail: Trail, revision: str | None = None, base: str | None = None) -> Span:
    """A branch's commits since `base`, else since it left the default branch."""
    repo, branches = trail.repo, trail.branches
    branch = branches.named_by(revision or "HEAD")
    if revision is None:
        tip = repo.try_resolve("HEAD")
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
        return Span(branch, None, base, [])
    if not stops:
        return whole_span(trail, branch, tip)
    return Span(branch, tip, base, list_commits(repo, "--reverse", tip, "--not", *stops))


def whole_span(trail: Trail, branch: str | None, tip: str) -> Span:
    limit = f"--max-count={MOST_MAINLINE_COMMITS}"
    return Span(branch, tip, None, list_commits(trail.repo, "--reverse", limit, tip))


def _resolve_base(trail: Trail, base: str) -> str:
    if shallow_commits(trail) and not trail.repo.try_resolve(base):
        raise too_shallow(f"it does not have '{base}'")
    return trail.repo.resolve(base)


def shallow_commits(trail: Trail) -> set[str]:
    """The commits at which a shallow clone's history is cut off."""
    try:
        with open(f"{trail.repo.common_dir}/shallow", encoding="ascii") as file:
            return set(file.read().split())
    except OSError:
        return set()


def too_shallow(detail: str) -> UsageError:
    return UsageError(
        f"this clone is too shallow: {detail}",
        "Run `git fetch --unshallow` and fetch the base branch; in GitHub Actions, set "
        "`fetch-depth: 0`.",
    )
