"""What post-commit and post-rewrite record. Neither reads the ledger, so its size costs nothing."""

from __future__ import annotations

import os
from contextlib import suppress
from itertools import dropwhile

from uxhooks.base.errors import UsageError, describe_fault, warn
from uxhooks.base.files import write_atomic
from uxhooks.decisions import Ledger
from uxhooks.decisions.rows import as_row, new_id
from uxhooks.lint.selection import is_shipped_ui, may_affect
from uxhooks.project import Config, find_project
from uxhooks.project.layout import is_setting
from uxhooks.trail.branches import FRESH_ACTIONS, head_moves
from uxhooks.trail.commits import existing_commits, read_commits
from uxhooks.trail.record.rebase import branch_being_rebased, in_rebase, trace_rebase
from uxhooks.trail.record.recommit import sources_of
from uxhooks.trail.record.stubs import (
    detect_agent,
    origin_of,
    revert_rows,
    rewrite_rows,
    stub_row,
    worktree_name,
)
from uxhooks.trail.returns import describe, returned_by_commit
from uxhooks.trail.tracking import tracking_state
from uxhooks.workflows.commit_lint import commit_lint_columns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from uxhooks.decisions import Row
    from uxhooks.project import Project
    from uxhooks.trail.branches import Move
    from uxhooks.trail.commits import Commit

# Enough of the reflog to see the reset behind a commit that is split into several.
_RECENT_MOVES = 12
# Enough to see a commit that an earlier rebase made.
_REBASE_MOVES = 300


def record_safely(step: Callable[[Recorder], None]) -> int:
    """The commit exists already, so whatever goes wrong is a warning and never a failure."""
    try:
        step(Recorder(find_project()))
    except Exception as error:
        warn(f"the commit was not recorded: {_describe(error)}")
    return 0


def lint_columns(project: Project, commit: Commit) -> Row:
    """A commit's waivers and, if it has UI files, its score and design picks. Never raises."""
    columns: Row = {}
    try:
        columns |= commit_lint_columns(project, commit.sha)
        if "lint_score" in columns:
            from uxhooks.project.system import active_picks

            picks, ignored = active_picks(project), columns.get("ignored_picks") or ()
            columns |= as_row({name: picks[name] for name in picks if name not in ignored})
    except Exception as error:
        warn(f"the commit's row lacks its lint score or design picks: {_describe(error)}")
    return columns


def _has_ui(*commits: Commit) -> bool:
    """A rewrite that leaves no UI is stored with `files_scanned: 0`, which clears the score."""
    changes = (change for commit in commits for change in commit.changes)
    return any(change.new_blob and is_shipped_ui(change.path) for change in changes)


def _describe(error: Exception) -> str:
    return str(error) if isinstance(error, UsageError | OSError) else describe_fault(error)


class Recorder:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._repo = project.require_repo()
        self._ledger = Ledger(project)
        self._branch = self._repo.branch()
        self._worktree = worktree_name(self._repo)
        self._visited: list[str] = []  # HEAD's commits, newest first, once they are needed
        # A hook may be wired twice, natively and through a framework. This file stops the repeat.
        self._marker_path = os.path.join(project.state_dir, "recorded", self._worktree)

    def commit(self) -> None:
        """A rebase is recorded once, when it ends, so an aborted one leaves nothing."""
        if in_rebase(self._repo) or not self._is_on():
            return
        head = self._repo.resolve("HEAD")
        if self._last_recorded()[0] == head:
            return
        action, earlier = self._last_moves(head)
        if action == "commit (amend)" and earlier:
            self._amend(earlier[0][0], head)
            return
        [commit] = read_commits(self._repo, [head], keep_lines=True)
        stub = self._stub(commit) | {"origin": origin_of(commit, action)}
        if action in FRESH_ACTIONS:
            last = (self._last_recorded()[0], self._marker_path)
            stub["sources"] = sources_of(self._repo, commit, earlier, last)
        rows = [stub, *revert_rows(self._repo, commit)]
        self._append("post-commit", rows, head, "commit")
        self._warn_of_returns(commit)

    def amend(self, pairs: list[tuple[str, str]]) -> None:
        """post-commit has linked an amend already, unless there is no reflog or it is not wired."""
        if in_rebase(self._repo) or not self._is_on():
            return
        head = self._repo.resolve("HEAD")
        pairs = pairs or [(sha, head) for sha, _ in self._last_moves(head)[1]]
        if pairs and self._last_recorded() != (pairs[0][1], "amend"):
            self._amend(*pairs[0])

    def rebase(self, pairs: list[tuple[str, str]]) -> None:
        head = self._repo.resolve("HEAD")
        self._branch = self._branch or branch_being_rebased(self._repo)
        if not self._is_on() or self._last_recorded() == (head, "rebase"):
            return
        rows: list[Row] = []
        for new, olds in trace_rebase(self._repo, pairs):
            links = self._links(new, olds) if olds else [self._stub(new)]
            if _has_ui(*olds) and not _has_ui(new):
                links = [row | {"files_scanned": 0} for row in links]
            rows += links
        self._append("post-rewrite", rows, head, "rebase")

    def _amend(self, old_sha: str, new_sha: str) -> None:
        if len(existing_commits(self._repo, [old_sha, new_sha])) < 2:
            return
        old, new = read_commits(self._repo, [old_sha, new_sha], keep_lines=True)
        [row] = self._links(new, [old], has_stub=self._last_recorded()[0] == new_sha)
        # Null would keep a waiver that the amend removed.
        row |= {"waivers": [], **lint_columns(self._project, new)}
        if _has_ui(old) and "lint_score" not in row:
            row["files_scanned"] = 0
        self._append("post-rewrite", [row], new_sha, "amend")
        self._warn_of_returns(new, old)

    def _links(self, new: Commit, olds: list[Commit], *, has_stub: bool = False) -> list[Row]:
        rows = rewrite_rows(new, olds, has_stub=has_stub)
        # Within one second, or with pinned dates, undoing a rewrite makes the very same commit
        # again. The id that is derived from its SHA is then taken, and readers would skip the row.
        if new.committed <= olds[-1].committed:
            self._visited = self._visited or [s for s, _ in head_moves(self._repo, _REBASE_MOVES)]
            if new.sha in dropwhile(lambda sha: sha != olds[-1].sha, self._visited):
                return [row | {"id": new_id()} for row in rows]
        return rows

    def _warn_of_returns(self, commit: Commit, amended: Commit | None = None) -> None:
        try:
            for found in returned_by_commit(self._project, commit, amended):
                warn(f"this commit {describe(found)}")
        except Exception as error:
            warn(f"the commit was not compared with reverted work: {_describe(error)}")

    def _stub(self, commit: Commit) -> Row:
        row = stub_row(commit) | {"actor": detect_agent() or commit.author}
        is_linted = any(may_affect(path) or is_setting(path) for path in commit.files)
        return row | lint_columns(self._project, commit) if is_linted else row

    def _is_on(self) -> bool:
        if not self._ledger.enabled:
            return False
        try:
            return tracking_state(self._project, self._branch).enabled
        except (UsageError, OSError) as error:
            # An unwanted row can be ignored later, but a missing one cannot be recovered.
            warn(f"the commit is recorded under the default settings: {error}")
            self._project.config = Config()
            return True

    def _last_moves(self, head: str) -> tuple[str, list[Move]]:
        """What the reflog says moved HEAD here, and the moves before that."""
        moves = head_moves(self._repo, _RECENT_MOVES)
        return (moves[0][1], moves[1:]) if moves and moves[0][0] == head else ("", [])

    def _last_recorded(self) -> tuple[str, str]:
        try:
            with open(self._marker_path, encoding="ascii", errors="replace") as marker:
                return marker.read().partition(" ")[::2]
        except OSError:
            return "", ""

    def _append(self, command: str, rows: list[Row], head: str, event: str) -> None:
        place: Row = {"branch": self._branch, "worktree": self._worktree}
        # A revert's result is about another commit, which keeps its own branch and worktree.
        placed = (row if row["kind"] == "result" else row | place for row in rows)
        self._ledger.append_many(({"command": command, **row} for row in placed), quietly=True)
        with suppress(OSError):
            write_atomic(self._marker_path, f"{head} {event}")
