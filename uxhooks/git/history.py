"""Blame, reachability and transport, through GitPython. No hook may import this.

Only `repo.git` is used: GitPython's object readers fail on index v4, SHA-256 and reftable.
"""

import sys
from typing import NamedTuple

import git

from uxhooks.git.repo import GitError, Repo


class Blame(NamedTuple):
    """The commit that wrote a line, and the line's number in that commit."""

    sha: str
    line: int


class GitHistory:
    def __init__(self, repo: Repo) -> None:
        self._git = git.Repo(repo.root).git
        if not (sys.stdin and sys.stdin.isatty()):
            self._git.update_environment(GIT_TERMINAL_PROMPT="0")

    def blame(self, path: str, line: int, ignoring: list[str]) -> Blame:
        """Look through whitespace changes, moves, copies and renames."""
        ignored = [f"--ignore-rev={sha}" for sha in ignoring]
        options = ("--porcelain", "--no-textconv", "-w", "-M", "-C", f"-L{line},{line}")
        remedy = "Name a line of a committed file."
        output = self._run("blame", *options, *ignored, "--", path, remedy=remedy)
        sha, original = output.split()[:2]
        return Blame(sha, int(original))

    def reachable(self) -> set[str]:
        """Every commit that a ref, or the HEAD of any worktree, leads to."""
        return set(self._run("rev-list", "--all").split())

    def remotes(self) -> list[str]:
        return self._run("remote").split()

    def refs(self, prefix: str) -> dict[str, str]:
        """The object id of each ref under a prefix, by the rest of its name."""
        listing = self._run("for-each-ref", "--format=%(refname) %(objectname)", prefix)
        pairs = (line.split(" ") for line in listing.split("\n") if line)
        return {ref.removeprefix(prefix): sha for ref, sha in pairs}

    def fetch(self, remote: str, refspec: str) -> None:
        """Fetch one refspec, and nothing that the remote's configuration would add."""
        options = ("--refmap=", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")
        remedy = "Check the remote and your access to it."
        self._run("fetch", "-q", "--no-auto-gc", *options, "--", remote, refspec, remedy=remedy)

    def push(self, remote: str, refspec: str) -> None:
        """The user's pre-push hooks are for their code, and may be what called us."""
        options = ("--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no")
        remedy = "Check that you may push to it; in a read-only job, use --fetch-only."
        self._run("push", "-q", *options, "--", remote, refspec, remedy=remedy)

    def _run(self, command: str, *args: str, remedy: str = "") -> str:
        status, output, errors = getattr(self._git, command.replace("-", "_"))(
            *args, with_extended_output=True, with_exceptions=False
        )
        if status:
            reason = next(iter(errors.strip().splitlines()), f"exit status {status}")
            raise GitError(f"git {command} failed: {reason.removeprefix('fatal: ')}", remedy)
        return str(output)
