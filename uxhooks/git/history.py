"""Reachability and transport, through GitPython. No hook may import this.

Only `repo.git` is used: GitPython's object readers fail on index v4, SHA-256 and reftable.
"""

import sys
from collections.abc import Iterable

import git

from uxhooks.git.repo import GitError, Repo

_CHECK_REMOTE = "Check the remote and your access to it."


class GitHistory:
    def __init__(self, repo: Repo) -> None:
        self._git = git.Repo(repo.root).git
        if not (sys.stdin and sys.stdin.isatty()):
            self._git.update_environment(GIT_TERMINAL_PROMPT="0")

    def reachable(self) -> set[str]:
        """Every commit that a ref, or the HEAD of any worktree, leads to."""
        return set(self._run("rev-list", "--all").split())

    def remotes(self) -> list[str]:
        return self._run("remote").split()

    def remote_refs(self, remote: str, prefix: str) -> dict[str, str]:
        """The remote's refs under a prefix, by the rest of their names."""
        listing = self._run("ls-remote", "--refs", "--", remote, f"{prefix}*", remedy=_CHECK_REMOTE)
        pairs = (line.split("\t") for line in listing.split("\n") if line)
        return {ref.removeprefix(prefix): sha for sha, ref in pairs if ref.startswith(prefix)}

    def fetch(self, remote: str, refs: list[str], have: Iterable[str]) -> None:
        """Fetch the objects of these refs that the commits in `have` lack, and write no ref."""
        options = ["--refmap=", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"]
        options += ["--no-auto-gc", "--no-filter", *(f"--negotiation-tip={sha}" for sha in have)]
        self._run("fetch", "-q", *options, "--", remote, *refs, remedy=_CHECK_REMOTE)

    def push(self, remote: str, refspecs: list[str]) -> None:
        """The user's pre-push hooks are for their code, and may be what called us."""
        options = ("--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no")
        remedy = "Check that you may push to it; in a read-only job, use --fetch-only."
        self._git(c="pack.window=1")  # Only a file's last version is worth a delta.
        self._run("push", "-q", *options, "--", remote, *refspecs, remedy=remedy)

    def _run(self, command: str, *args: str, remedy: str = "") -> str:
        status, output, errors = getattr(self._git, command.replace("-", "_"))(
            *args, with_extended_output=True, with_exceptions=False
        )
        if status:
            reason = next(iter(errors.strip().splitlines()), f"exit status {status}")
            raise GitError(f"git {command} failed: {reason.removeprefix('fatal: ')}", remedy)
        return str(output)
