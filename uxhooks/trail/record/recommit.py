"""Works out, as a commit is made, whether it carries the work of commits that were reset.

The reflog shows a soft reset and a hard one alike. The work tree tells them apart: a hard reset
rewrites the files, so a file that has not changed since before the reset still holds the old work.
"""

from __future__ import annotations

import os
import time

from uxhooks.trail.branches import FRESH_ACTIONS
from uxhooks.trail.commits import list_commits, read_commits
from uxhooks.trail.patches import add_patch_ids

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.git import Repo
    from uxhooks.trail.branches import Move
    from uxhooks.trail.commits import Commit

_MAX_PARTS = 100


def sources_of(
    repo: Repo, commit: Commit, earlier_moves: list[Move], last_recorded: tuple[str, str]
) -> list[str] | None:
    """The reset commits that this one holds. Empty if it has no source; None if it may be a squash.

    `last_recorded` is the last commit that a hook saw, and a file that was written just after it.
    """
    orig_head = repo.read_state("ORIG_HEAD")
    orig_head_path = os.path.join(repo.git_dir, "ORIG_HEAD")
    if commit.parent and (tip := _tip_before_reset(earlier_moves)):
        stamps = {last_recorded[0]: last_recorded[1], orig_head: orig_head_path}
        shas = list_commits(repo, f"--max-count={_MAX_PARTS}", tip, f"^{commit.parent}")
        olds = read_commits(repo, reversed(shas))
        # Git does not rewrite ORIG_HEAD with the value that it has, as after a stash.
        reset_time = max(_changed_at(stamps[tip]) if tip in stamps else 0, _left_at(repo, tip))
        untouched = {
            path
            for path in {path for old in olds for path in old.files}.intersection(commit.files)
            if _changed_at(os.path.join(repo.root, path)) < reset_time
        }
        if carried := _carried(commit, olds, untouched):
            return [old.sha for old in carried]
    # `merge --squash` leaves no reflog entry, but sets ORIG_HEAD, which reftable keeps elsewhere.
    is_reftable = os.path.isdir(os.path.join(repo.common_dir, "reftable"))
    is_recent = not last_recorded[0] or _changed_at(orig_head_path) >= _changed_at(last_recorded[1])
    return None if is_reftable or (orig_head == commit.parent and is_recent) else []


def _tip_before_reset(moves: list[Move]) -> str | None:
    """Where HEAD was before the last resets, if it has only been committed to since."""
    was_reset = False
    for sha, action in moves:
        if action == "reset":
            was_reset = True
        elif was_reset:
            return sha
        elif action not in FRESH_ACTIONS:
            break
    return None


def _left_at(repo: Repo, tip: str) -> int:
    """When HEAD last moved off a commit, in nanoseconds rounded down to the reflog's seconds."""
    log = repo.run("log", "-g", "-20", "--no-show-signature", "--date=unix", "--format=%H %gd")
    left = 0
    for sha, _, selector in (line.partition(" ") for line in log.splitlines()):
        if sha == tip:
            return left * 10**9 if left <= time.time() else 0  # GIT_COMMITTER_DATE may set it
        left = int(selector.partition("{")[2].rstrip("}"))
    return 0


def _carried(new: Commit, olds: list[Commit], untouched: set[str]) -> list[Commit]:
    if untouched and new.patch_id and add_patch_ids(old.patch_id for old in olds) == new.patch_id:
        return olds
    net: dict[int, int] = {}
    for edit in (edit for old in olds for change in old.changes for edit in change.edits):
        net[edit] = net.get(edit, 0) + 1
    carried, overwritten = [], []
    for old in olds:
        surviving = {edit for edit in old.edits if net[edit] > net.get(-edit, 0)}
        required = {edit for edit in surviving if edit > 0} or surviving
        kept = len(required & new.edits)
        is_whole = 0 < kept == len(required)
        is_namesake = (old.subject, old.email) == (new.subject, new.email)
        # An edited file may have been restored and written again, so few lines prove nothing.
        if (is_whole and untouched.intersection(old.files)) or (
            old.is_distinctive
            and ((is_whole and untouched) or (is_namesake and kept * 2 > len(required)))
        ):
            carried.append(old)
        elif not required:
            overwritten.append(old)
    return olds if carried and len(carried) + len(overwritten) == len(olds) else carried


def _changed_at(path: str) -> int:
    """When a file last changed. For a deleted one, that is when its folder did."""
    while not os.path.lexists(path):
        path = os.path.dirname(path)
    status = os.lstat(path)
    return max(status.st_mtime_ns, status.st_ctime_ns)
