"""Finds a branch's commits that were made before tracking began or resumed on it."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.project.config import CONFIG_NAME
from uxhooks.trail.commits import Commit, existing_commits, is_sha, list_commits, read_commits
from uxhooks.trail.context import HISTORY_DEPTH, CommitRange, Trail, shallow_commits
from uxhooks.trail.tracking import tracking_state

_FIRST_STUBS = 100
_LAST_OLD_COMMITS = 20


class StartMark(NamedTuple):
    """When tracking began. `stamp` is that time as text in the config, if uxhooks wrote it."""

    time: int
    sha: str | None
    stamp: str | None = None


def before_tracking(
    trail: Trail, revs: CommitRange, commits: list[Commit], lineage: Callable[[str], list[str]]
) -> list[Commit]:
    """Commits are judged by author date, so old work stays untracked when it is rebased."""
    repo, config = trail.repo, trail.project.config
    state = tracking_state(trail.project, revs.branch) if revs.branch else None
    marks = _marks(trail, revs, state.rule if state else None)
    if not commits or not (state.enabled if state else config.tracking_default):
        return commits

    known = existing_commits(repo, [mark.sha for mark in marks if mark.sha])
    earlier = list_commits(repo, f"--max-count={HISTORY_DEPTH}", *known) if known else []
    last = read_commits(repo, earlier[:_LAST_OLD_COMMITS], patches=False)
    start = max(marks, key=lambda mark: mark.time, default=StartMark(0, None))
    if not start.time:
        start = StartMark(max((commit.committed for commit in last), default=0), None)

    is_earlier = set(earlier).__contains__
    later = [commit for commit in commits if not any(map(is_earlier, lineage(commit.sha)))]
    dated = {commit.sha: commit for commit in later if commit.authored < start.time}
    old = dated.keys() - _backdated(trail, list(dated.values()), start)
    old |= _rebased_copies(trail, revs, later, last)
    new = {commit.sha for commit in later} - old
    return [commit for commit in commits if commit.sha not in new]


def _rebased_copies(
    trail: Trail, revs: CommitRange, commits: list[Commit], last: list[Commit]
) -> set[str]:
    """Copies of the last commits before the start, whose dates are too close to it to tell."""
    keys = {commit.author_key for commit in commits}
    same_key = {old.sha: old.author_key for old in last if old.author_key in keys}
    gone = list_commits(trail.repo, *same_key, f"^{revs.tip}") if same_key else []
    copied = {same_key[sha] for sha in gone if sha in same_key}
    return {commit.sha for commit in commits if commit.author_key in copied}


def _backdated(trail: Trail, commits: list[Commit], start: StartMark) -> set[str]:
    """Of commits authored before the start, those that were provably written after it."""
    found = {
        commit.sha
        for commit in commits
        if commit.committed > start.time and commit.sha in trail.branches.fresh_commits
    }
    if start.stamp:
        # A commit whose config has the stamp was made after it, whatever its date says.
        shas = [commit.sha for commit in commits if commit.committed < start.time]
        configs = trail.repo.read_blobs([f"{sha}:{CONFIG_NAME}" for sha in shas])
        stamp = start.stamp.encode()
        found |= {sha for sha, text in zip(shas, configs, strict=True) if stamp in (text or b"")}
    return found


def _marks(trail: Trail, revs: CommitRange, rule: str | None) -> list[StartMark]:
    config = trail.project.config
    resumed = config.tracking_resumed
    marks = [_parse_mark(text) for text in (config.tracking_since, resumed.get(rule or "")) if text]
    marks = marks or _implied_marks(trail, revs)
    # Commits made on the parent branch while its tracking was off need no why here either.
    source = trail.branches.created_from(revs.branch) if resumed and revs.branch else None
    if source and source in resumed:
        marks.append(StartMark(0, _parse_mark(resumed[source]).sha))
    return marks


def _parse_mark(text: str) -> StartMark:
    sha = next(filter(is_sha, reversed(text.split())), None)
    written = " ".join(word for word in text.split() if word != sha)
    if not written:
        return StartMark(0, sha)
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        raise UsageError(
            f"{CONFIG_NAME}: '{text}' does not say when tracking began",
            "Under [tracking], give a date such as 2026-01-31, a commit's SHA, or both.",
        ) from None
    time = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    return StartMark(time, sha, written if written.endswith("Z") else None)


def _implied_marks(trail: Trail, revs: CommitRange) -> list[StartMark]:
    """Without a setting, tracking began with the first commit that a hook recorded."""
    first_rows = [found.events[0] for found in trail.ledger.earliest("commit", _FIRST_STUBS)]
    if stubs := [row for row in first_rows if row["command"] == "post-commit" and row["ts"]]:
        first = min(stubs, key=lambda row: row["ts"] or 0)
        known = existing_commits(trail.repo, [first.get("sha") or ""])
        times = [commit.committed for commit in read_commits(trail.repo, known, patches=False)]
        return [StartMark(int(min([first["ts"] or 0, *times])), first.get("parent_sha"))]
    # With no stub either, what the default branch has already published is old history.
    if revs.base or shallow_commits(trail):
        return []
    return [StartMark(0, sha) for sha in trail.branches.remote.get(revs.branch or "", {}).values()]
