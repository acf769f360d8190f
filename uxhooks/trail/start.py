"""Which of a branch's commits came before tracking began, or resumed, on it."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.project.config import CONFIG_NAME
from uxhooks.trail.commits import Commit, existing_commits, is_sha, list_commits, read_commits
from uxhooks.trail.context import Trail
from uxhooks.trail.spans import HISTORY_DEPTH, Span, shallow_commits
from uxhooks.trail.tracking import tracking_state

_FIRST_STUBS = 100
_LAST_OLD_COMMITS = 20


class Mark(NamedTuple):
    """A start of tracking. `stamp` is its time as the config has it, if uxhooks wrote it."""

    time: int
    sha: str | None
    stamp: str | None = None


def before_tracking(
    trail: Trail, span: Span, commits: list[Commit], lineage: Callable[[str], list[str]]
) -> list[Commit]:
    """A rebase of old work keeps its author date, and so keeps it out."""
    repo, config = trail.repo, trail.project.config
    state = tracking_state(trail.project, span.branch) if span.branch else None
    marks = _marks(trail, span, state.rule if state else None)
    if not commits or not (state.enabled if state else config.tracking_default):
        return commits

    known = existing_commits(repo, [mark.sha for mark in marks if mark.sha])
    earlier = list_commits(repo, f"--max-count={HISTORY_DEPTH}", *known) if known else []
    last = read_commits(repo, earlier[:_LAST_OLD_COMMITS], patches=False)
    start = max(marks, key=lambda mark: mark.time, default=Mark(0, None))
    if not start.time:
        start = Mark(max((commit.committed for commit in last), default=0), None)

    is_earlier = set(earlier).__contains__
    later = [commit for commit in commits if not any(map(is_earlier, lineage(commit.sha)))]
    dated = {commit.sha: commit for commit in later if commit.authored < start.time}
    old = dated.keys() - _backdated(trail, list(dated.values()), start)
    old |= _rebased_copies(trail, span, later, last)
    new = {commit.sha for commit in later} - old
    return [commit for commit in commits if commit.sha not in new]


def _rebased_copies(
    trail: Trail, span: Span, commits: list[Commit], last: list[Commit]
) -> set[str]:
    """Dates cannot tell copies of the last old commits. One still in the branch was not copied."""
    keys = {commit.author_key for commit in commits}
    namesakes = {old.sha: old.author_key for old in last if old.author_key in keys}
    gone = list_commits(trail.repo, *namesakes, f"^{span.tip}") if namesakes else []
    copied = {namesakes[sha] for sha in gone if sha in namesakes}
    return {commit.sha for commit in commits if commit.author_key in copied}


def _backdated(trail: Trail, commits: list[Commit], start: Mark) -> set[str]:
    """Of commits authored before the start, those that were provably written after it."""
    found = {
        commit.sha
        for commit in commits
        if commit.committed > start.time and commit.sha in trail.branches.fresh_commits
    }
    if start.stamp:
        # No commit can hold a stamp that was written after it.
        shas = [commit.sha for commit in commits if commit.committed < start.time]
        configs = trail.repo.read_blobs([f"{sha}:{CONFIG_NAME}" for sha in shas])
        stamp = start.stamp.encode()
        found |= {sha for sha, text in zip(shas, configs, strict=True) if stamp in (text or b"")}
    return found


def _marks(trail: Trail, span: Span, rule: str | None) -> list[Mark]:
    config = trail.project.config
    resumed = config.tracking_resumed
    marks = [_parse_mark(text) for text in (config.tracking_since, resumed.get(rule or "")) if text]
    marks = marks or _implied_marks(trail, span)
    # What was committed on the parent branch while it was off needs no why in a fork either.
    source = trail.branches.created_from(span.branch) if resumed and span.branch else None
    if source and source in resumed:
        marks.append(Mark(0, _parse_mark(resumed[source]).sha))
    return marks


def _parse_mark(text: str) -> Mark:
    sha = next(filter(is_sha, reversed(text.split())), None)
    written = " ".join(word for word in text.split() if word != sha)
    if not written:
        return Mark(0, sha)
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        raise UsageError(
            f"{CONFIG_NAME}: '{text}' does not say when tracking began",
            "Under [tracking], give a date such as 2026-01-31, a commit's SHA, or both.",
        ) from None
    time = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    return Mark(time, sha, written if written.endswith("Z") else None)


def _implied_marks(trail: Trail, span: Span) -> list[Mark]:
    """Without a setting, tracking began with the first commit that a hook recorded."""
    first_rows = [found.events[0] for found in trail.ledger.earliest("commit", _FIRST_STUBS)]
    if stubs := [row for row in first_rows if row["command"] == "post-commit" and row["ts"]]:
        first = min(stubs, key=lambda row: row["ts"])
        known = existing_commits(trail.repo, [first.get("sha") or ""])
        times = [commit.committed for commit in read_commits(trail.repo, known, patches=False)]
        return [Mark(int(min([first["ts"], *times])), first.get("parent_sha"))]
    # With no stub either, what the default branch has already published is old history.
    if span.base or shallow_commits(trail):
        return []
    return [Mark(0, sha) for sha in trail.branches.remote.get(span.branch or "", {}).values()]
