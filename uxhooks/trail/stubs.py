"""The rows that hooks write. All are built without reading the ledger."""

from __future__ import annotations

import os

from uxhooks.decisions.rows import REVERTED
from uxhooks.trail.branches import FRESH_ACTIONS
from uxhooks.trail.commits import existing_commits, list_commits, read_commits, stub_id
from uxhooks.trail.messages import is_merge_undone, reverted_shas, stated_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.decisions import Row
    from uxhooks.git import Repo
    from uxhooks.trail.commits import Commit

TRAIL_KINDS = ("commit", "decision", "enrichment", "verdict", "rewrite", "result")
MAIN_WORKTREE = "(main)"
NEW, BACKDATED, CHERRY_PICK = "new", "backdated", "cherry-pick"
_MOST_FILES = 100
_MOST_MERGED = 300


def worktree_name(repo: Repo) -> str:
    """Git's own name for the worktree, never its path."""
    return MAIN_WORKTREE if repo.git_dir == repo.common_dir else os.path.basename(repo.git_dir)


def stub_row(commit: Commit) -> Row:
    """The first row of a commit: what its message says, and no more."""
    return {
        "id": stub_id(commit.sha),
        "kind": "commit",
        "actor": commit.author,
        "decision": commit.subject,
        "why": None,
        "confidence": "unknown",
        "phase": None,
        **stated_in(commit),
        "evidence": commit.sha,
        "result": None,
        **_identity(commit),
    }


def origin_of(commit: Commit, reflog_action: str) -> str | None:
    if CHERRY_PICK in reflog_action:
        return CHERRY_PICK
    if reflog_action not in FRESH_ACTIONS:
        return None
    # An older author date was set by hand, or copied as `commit -c` does.
    return NEW if commit.authored >= commit.committed - 1 else BACKDATED


def rewrite_rows(new: Commit, olds: list[Commit], *, has_stub: bool = False) -> list[Row]:
    """Rows that carry each old commit's decision over to the new commit.

    The first takes the new commit's id, so the next rewrite can name it in turn.
    """
    rows = [
        {
            "id": stub_id(new.sha + old.sha if position or has_stub else new.sha),
            "kind": "rewrite",
            "supersedes": stub_id(old.sha),
            **_identity(new),
            "old_sha": old.sha,
            "old_patch_id": old.patch_id,
            "old_author_key": old.author_key,
            **({"old_files": old.files[:_MOST_FILES]} if old.files != new.files else {}),
        }
        for position, old in enumerate(olds)
    ]
    if len(olds) == 1:
        # Only what the author changed: the rest may have been improved by `enrich` since.
        rows[0] |= stated_in(new).items() - stated_in(olds[0]).items()
    return rows


def revert_rows(repo: Repo, commit: Commit) -> list[Row]:
    """Reverting a merge undoes each commit that it brought in."""
    undone = sorted(existing_commits(repo, reverted_shas(commit)))
    for target in read_commits(repo, undone, patches=False):
        if is_merge_undone(target, commit):
            newest = f"--max-count={_MOST_MERGED}"
            undone += list_commits(repo, newest, *target.parents[1:], f"^{target.parent}")
    return [reverted_row(stub_id(sha), commit) | {"sha": sha} for sha in undone]


def reverted_row(decision_id: str, revert: Commit) -> Row:
    return {
        "id": stub_id(revert.sha + decision_id),
        "kind": "result",
        "supersedes": decision_id,
        "result": REVERTED,
        "revert_sha": revert.sha,
    }


def _identity(commit: Commit) -> Row:
    return {
        "sha": commit.sha,
        "parent_sha": commit.parent,
        "patch_id": commit.patch_id,
        "author_key": commit.author_key,
        "files": commit.files[:_MOST_FILES],
        "mechanical": commit.mechanical,
    }
