"""The rows that hooks write. They are built from Git and the environment, without the ledger."""

from __future__ import annotations

import os

from uxhooks.decisions.rows import REVERTED, as_row
from uxhooks.trail.branches import BACKDATED, CHERRY_PICK, FRESH_ACTIONS, NEW
from uxhooks.trail.commits import (
    MAX_STORED_FILES,
    existing_commits,
    list_commits,
    read_commits,
    stub_id,
)
from uxhooks.trail.messages import is_merge_undone, message_row, reverted_shas, stated_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.decisions import Row
    from uxhooks.git import Repo
    from uxhooks.trail.commits import Commit

MAIN_WORKTREE = "(main)"
_MAX_MERGED = 300
# CURSOR_TRACE_ID is left out on purpose: a person's terminal in Cursor has it too.
_AGENT_VARIABLES = {
    "CLAUDECODE": "claude-code",
    "GEMINI_CLI": "gemini-cli",
    "CURSOR_AGENT": "cursor",
    "CODEX_THREAD_ID": "codex",
    "CODEX_SANDBOX": "codex",
    "CODEX_CI": "codex",
    "COPILOT_CLI": "copilot",
    "COPILOT_AGENT": "copilot",
}


def detect_agent() -> str | None:
    """The coding agent that is running this process, if any."""
    for variable, agent in _AGENT_VARIABLES.items():
        if _env_value(variable):
            return agent
    # Some agents append a version: "name_2-1-0_agent", "name@2" or "name/2".
    name = _env_value("AI_AGENT").replace("@", "_").replace("/", "_").partition("_")[0]
    return "agent" if name.lower() in ("1", "true") else name or None


def _env_value(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    return "" if value.lower() in ("0", "false") else value


def worktree_name(repo: Repo) -> str:
    """Git's own name for the worktree, never its path."""
    return MAIN_WORKTREE if repo.git_dir == repo.common_dir else os.path.basename(repo.git_dir)


def stub_row(commit: Commit) -> Row:
    """A commit's first row: what its message says, and the keys that identify it."""
    return {"kind": "commit", **message_row(commit), **_identity(commit)}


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
    rows: list[Row] = []
    for old in olds:
        row_id = stub_id(new.sha + old.sha if rows or has_stub else new.sha)
        row = _identity(new) | {"id": row_id, "kind": "rewrite", "supersedes": stub_id(old.sha)}
        row |= {"old_sha": old.sha, "old_patch_id": old.patch_id, "old_author_key": old.author_key}
        rows.append(
            row if old.files == new.files else row | {"old_files": old.files[:MAX_STORED_FILES]}
        )
    if len(olds) == 1:
        # Only what the author changed: the rest may have been improved by `enrich` since.
        before = stated_in(olds[0])
        rows[0] |= as_row(
            {k: value for k, value in stated_in(new).items() if value != before.get(k)}
        )
    return rows


def revert_rows(repo: Repo, commit: Commit) -> list[Row]:
    """Reverting a merge undoes each commit that it brought in."""
    undone = sorted(existing_commits(repo, reverted_shas(commit)))
    for target in read_commits(repo, undone, patches=False):
        if is_merge_undone(target, commit):
            newest = f"--max-count={_MAX_MERGED}"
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
        "author": commit.author,
        "author_key": commit.author_key,
        "files": commit.files[:MAX_STORED_FILES],
        "mechanical": commit.mechanical,
    }
