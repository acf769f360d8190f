"""A repository's branches: which exist, which is the default, and where each came from."""

from __future__ import annotations

import os
from functools import cache, cached_property

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.git import Repo

    Move = tuple[str, str]  # Where HEAD went, and the reflog's action, such as "reset"

# Reflog actions that create a new commit, as opposed to a copy or rewrite of another.
FRESH_ACTIONS = ("commit", "commit (initial)", "revert")
# The values of a row's `origin` column.
NEW, BACKDATED, CHERRY_PICK = "new", "backdated", "cherry-pick"

_MAX_MOVES = 3000
_LOCAL, _REMOTE = "refs/heads/", "refs/remotes/"
_USUAL_DEFAULTS = ("main", "master", "trunk", "develop")
# CI checks a pull request out with a detached HEAD, and names the branch here.
_CI_BRANCH_VARIABLES = ("GITHUB_HEAD_REF", "CI_COMMIT_REF_NAME")


def current_branch(repo: Repo) -> str | None:
    return repo.branch() or next(filter(None, map(os.environ.get, _CI_BRANCH_VARIABLES)), None)


def head_moves(repo: Repo, limit: int, ref: str = "HEAD") -> list[Move]:
    """This worktree's reflog, or a branch's, newest first."""
    query = ("log", "-g", f"-{limit}", "--no-show-signature", "--format=%H %gs", ref, "--")
    lines = (line.partition(" ") for line in (repo.try_run(*query) or "").split("\n") if line)
    return [(sha, message.partition(":")[0]) for sha, _, message in lines]


class Branches:
    """As they were when it was made."""

    def __init__(self, repo: Repo) -> None:
        self._repo = repo
        self._ask = cache(repo.try_run)
        self.current = current_branch(repo)
        self.local: dict[str, str] = {}
        self.remote: dict[str, dict[str, str]] = {}  # branch name: {remote: SHA}
        self._remote_heads: dict[str, str] = {}
        listing = repo.run(
            "for-each-ref", "--format=%(objectname) %(refname) %(symref)", _LOCAL, _REMOTE
        )
        for line in filter(None, listing.split("\n")):
            sha, ref, target = line.split(" ")
            remote, _, name = ref.removeprefix(_REMOTE).partition("/")
            if ref.startswith(_LOCAL):
                self.local[ref.removeprefix(_LOCAL)] = sha
            elif target:
                self._remote_heads[remote] = target.removeprefix(f"{_REMOTE}{remote}/")
            else:
                self.remote.setdefault(name, {})[remote] = sha

    def __contains__(self, name: str | None) -> bool:
        return name in self.local or name in self.remote

    @cached_property
    def default(self) -> str | None:
        """The branch that work is merged into."""
        named = [self._remote_heads.get("origin"), *self._remote_heads.values(), *_USUAL_DEFAULTS]
        if found := next((name for name in named if name in self), None):
            return found
        first = self._checkouts[0][0] if self._checkouts else None
        return first if first in self else self.current

    @property
    def last_checked_out(self) -> str | None:
        return self._checkouts[-1][1] if self._checkouts else None

    def former_tips(self, name: str | None, limit: int) -> list[str]:
        """A local branch's recent tips, from its reflog."""
        if name not in self.local:
            return []
        query = ("rev-list", "-g", f"--max-count={limit}", f"{_LOCAL}{name}", "--")
        return (self._ask(*query) or "").split()

    def was_written_on(self, name: str | None, sha: str) -> bool:
        """Whether a local branch's reflog has the commit as new work."""
        moves = head_moves(self._repo, _MAX_MOVES, f"{_LOCAL}{name}") if name in self.local else []
        return any(at == sha and action in FRESH_ACTIONS for at, action in moves)

    def recent_commits(self, limit: int) -> list[str]:
        """What was last written in this worktree, on any branch, oldest first."""
        return [sha for sha, action in self._moves if action in FRESH_ACTIONS][:limit][::-1]

    def rebased_tips(self, limit: int) -> list[str]:
        """Where this worktree's last rebases ended, even if their branches are gone."""
        return [sha for sha, action in self._moves if action.endswith("(finish)")][:limit]

    @cached_property
    def fresh_commits(self) -> set[str]:
        """The last commits that were written in this worktree, and not copied or rewritten."""
        return {sha for sha, action in self._moves if action in FRESH_ACTIONS}

    @cached_property
    def copied_commits(self) -> set[str]:
        """The last commits that were amended, rebased or cherry-picked in this worktree."""
        endings = ("pick", "pick)", "(amend)", "(reword)")
        return {sha for sha, action in self._moves if action.endswith(endings)}

    def was_reset_before(self, old: str, new: str) -> bool:
        """Whether HEAD last left one commit, or a rewrite of it, by a reset before another."""
        was_reset, previous = False, None
        for sha, action in reversed(self._moves):
            if sha == new:
                return was_reset
            if previous == old:
                was_reset = action == "reset" and sha != old
                if action == "commit (amend)" or action.startswith("rebase"):
                    old = sha
            previous = sha
        return False

    @cached_property
    def _moves(self) -> list[Move]:
        return head_moves(self._repo, _MAX_MOVES)

    def tips(self, name: str | None) -> list[str]:
        """A branch's local tip, then its tip on each remote."""
        if name is None:
            return []
        local = [self.local[name]] if name in self.local else []
        return [*local, *self.remote.get(name, {}).values()]

    def holding(self, sha: str) -> str | None:
        """The branch whose settings apply to a tagged commit: the default, if that has it."""
        query = ("for-each-ref", "--format=%(refname:lstrip=2)", "--contains", sha, _LOCAL)
        names = self._repo.run(*query).split("\n")
        return next((n for n in (self.default, self.current, *names) if n and n in names), None)

    def named_by(self, revision: str) -> str | None:
        """The branch that `topic`, `origin/topic` or `HEAD` means."""
        if revision in ("HEAD", "@"):
            return self.current
        name = revision.removeprefix(_LOCAL).removeprefix(_REMOTE)
        if name in self:
            return name
        remote, _, name = name.partition("/")
        return name if remote in self.remote.get(name, {}) else None

    def names_of(self, name: str | None) -> list[str]:
        """A branch's name, and its former names that no other branch has taken since."""
        prefix = f"branch: renamed {_LOCAL}"
        entries = self._reflog(f"{_LOCAL}{name}") if name in self.local else []
        renames = [entry for entry in entries if entry.lower().startswith(prefix)]
        former = (entry[len(prefix) :].partition(" ")[0] for entry in renames)
        return [name, *(old for old in former if old not in self)] if name else []

    def created_from(self, name: str) -> str | None:
        """The branch that this one was forked from, if the reflog has it."""
        entries = self._reflog(_LOCAL + name) if name in self.local else []
        start = entries[0].removeprefix("branch: Created from ") if entries else ""
        if start == "HEAD":
            arrivals = (source for source, target in self._checkouts if target == name)
            start = next(arrivals, "")
        source = self.named_by(start) if start else None
        return None if source == name else source

    @cached_property
    def _checkouts(self) -> list[tuple[str, str]]:
        prefix = "checkout: moving from "
        moves = [entry[len(prefix) :] for entry in self._reflog("HEAD") if entry.startswith(prefix)]
        return [move.partition(" to ")[::2] for move in moves]

    def _reflog(self, ref: str) -> list[str]:
        """Oldest first."""
        entries = self._ask("log", "-g", "--no-show-signature", "--format=%gs", ref, "--")
        return entries.split("\n")[::-1] if entries else []
