"""Which commits make up a branch, and which of them came before tracking began."""

from datetime import UTC, datetime
from typing import NamedTuple

from uxhooks.errors import UsageError
from uxhooks.trail.commits import Commit, existing_commits, is_sha, list_commits, read_commits
from uxhooks.trail.context import Trail
from uxhooks.trail.tracking import tracking_state

# The default branch has no base to stop at.
MOST_MAINLINE_COMMITS = 1000
HISTORY_DEPTH = 5000
_FIRST_STUBS = 100
_LAST_OLD_COMMITS = 20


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


class TrackingStart:
    """Tells the commits that were made before tracking began, or resumed, on a branch."""

    def __init__(self, trail: Trail, span: Span) -> None:
        config = trail.project.config
        state = tracking_state(trail.project, span.branch) if span.branch else None
        self._is_off = not (state.enabled if state else config.tracking_default)
        resumed = config.tracking_resumed.get(state.rule or "") if state else None
        marks = [_parse_mark(text) for text in (config.tracking_since, resumed) if text]
        marks = marks or _implied_marks(trail, span)

        known = existing_commits(trail.repo, [sha for _, sha in marks if sha])
        depth = f"--max-count={HISTORY_DEPTH}"
        earlier = list_commits(trail.repo, depth, *known) if known else []
        last = read_commits(trail.repo, earlier[:_LAST_OLD_COMMITS], patches=False)
        self._earlier = set(earlier)
        self._last_keys = {commit.author_key for commit in last}
        written = max((time for time, _ in marks), default=0)
        self._time = written or max((commit.committed for commit in last), default=0)

    def leaves_out(self, commit: Commit, lineage: list[str]) -> bool:
        """A rebase of old work keeps its author date, and so keeps it out."""
        return (
            self._is_off
            or commit.authored < self._time
            or commit.author_key in self._last_keys
            or not self._earlier.isdisjoint(lineage)
        )


def _parse_mark(text: str) -> tuple[int, str | None]:
    time, sha = 0, None
    for word in text.split():
        if is_sha(word):
            sha = word
    if written := " ".join(word for word in text.split() if word != sha):
        try:
            moment = datetime.fromisoformat(written)
        except ValueError:
            raise UsageError(
                f".ux/config.toml: '{text}' does not say when tracking began",
                "Under [tracking], give a date such as 2026-01-31, a commit's SHA, or both.",
            ) from None
        time = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    return time, sha


def _implied_marks(trail: Trail, span: Span) -> list[tuple[int, str | None]]:
    """Without a setting, tracking began with the first commit that a hook recorded."""
    first_rows = [found.events[0] for found in trail.ledger.earliest("commit", _FIRST_STUBS)]
    if stubs := [row for row in first_rows if row["command"] == "post-commit" and row["ts"]]:
        first = min(stubs, key=lambda row: row["ts"])
        known = existing_commits(trail.repo, [first.get("sha") or ""])
        times = [commit.committed for commit in read_commits(trail.repo, known, patches=False)]
        return [(int(min([first["ts"], *times])), first.get("parent_sha"))]
    # With no stub either, what the default branch has already published is old history.
    if span.base or shallow_commits(trail):
        return []
    return [(0, sha) for sha in trail.branches.remote.get(span.branch or "", {}).values()]
