"""Finds a repository and runs Git in it."""

from __future__ import annotations

import os

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within
from uxhooks.git.process import Process, start_process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE")


class GitError(UsageError):
    """Git refused a command."""


class Repo:
    """One work tree. `common_dir` is shared with its linked worktrees; `git_dir` is its own."""

    def __init__(self, root: str, git_dir: str, common_dir: str, env: dict[str, str]) -> None:
        self.root = root
        self.git_dir = git_dir
        self.common_dir = common_dir
        self.env = env
        self._started: dict[tuple[tuple[str, ...], bytes | str | None], Process] = {}

    def ask_ahead(self, *args: str, input: bytes | str | None = None) -> None:
        """Start a question now. The next run of the very same command takes its answer."""
        self._started[args, input] = _git(args, self.root, self.env, input)

    def run_bytes(self, *args: str, input: bytes | str | None = None) -> bytes:
        process = self._started.pop((args, input), None) or _git(args, self.root, self.env, input)
        status, output, errors = process.finish()
        if status:
            raise GitError(f"git {args[0]} failed: {_complaint(status, errors)}")
        return output

    def run(self, *args: str, input: bytes | str | None = None) -> str:
        """Git's output, less its last newline."""
        output = self.run_bytes(*args, input=input)
        return output.decode("utf-8", "surrogateescape").removesuffix("\n")

    def try_run(self, *args: str, input: bytes | str | None = None) -> str | None:
        """As `run`, for questions that Git answers by failing."""
        try:
            return self.run(*args, input=input)
        except GitError:
            return None

    def resolve(self, rev: str) -> str:
        """The full id of the commit that a user named."""
        sha = self.try_resolve(rev)
        if sha is None:
            raise UsageError(
                f"unknown revision '{rev}'",
                "Name a commit, branch or tag that this clone has; it may need `git fetch`.",
            )
        return sha

    def try_resolve(self, rev: str) -> str | None:
        if "\0" in rev or rev.startswith("^"):
            return None
        return self.try_run(*commit_query(rev))

    def branch(self) -> str | None:
        """The checked-out branch, the one being rebased, or None when HEAD is detached."""
        ref = self.read_state("HEAD").removeprefix("ref: ")
        # With reftable, the HEAD file holds only this placeholder.
        if ref == "refs/heads/.invalid":
            ref = self.try_run("symbolic-ref", "-q", "HEAD") or ""
        if not ref.startswith("refs/heads/"):
            ref = self.read_state("rebase-merge/head-name") or self.read_state(
                "rebase-apply/head-name"
            )
        return ref.removeprefix("refs/heads/") if ref.startswith("refs/heads/") else None

    def read_state(self, name: str) -> str:
        """One of Git's small state files, such as MERGE_HEAD; empty when there is none."""
        try:
            with open(os.path.join(self.git_dir, name), "rb") as file:
                return file.read().decode("utf-8", "surrogateescape").strip()
        except OSError:
            return ""

    def is_tracked(self, path: str) -> bool:
        return bool(self.run(*tracking_query(path)))

    def read_blobs(self, specs: Sequence[str]) -> list[bytes | None]:
        """The content of each object id or `rev:path`, in one process; None where it is absent."""
        if not specs:
            return []
        output = self.run_bytes("cat-file", "--batch", input=batch_requests(specs))
        blobs: list[bytes | None] = []
        at = 0
        for _ in specs:
            header_end = output.index(b"\n", at)
            header = output[at:header_end].split(b" ")
            at = header_end + 1
            if not header[-1].isdigit():
                blobs.append(None)
                continue
            end = at + int(header[-1])
            blobs.append(output[at:end] if header[1] == b"blob" else None)
            at = end + 1
        return blobs


def batch_requests(specs: Sequence[str]) -> str:
    """The input for `cat-file`. A name with a newline would be read as two requests."""
    return "".join(f"{'' if chr(10) in spec else spec}\n" for spec in specs)


def commit_query(rev: str) -> tuple[str, ...]:
    return "rev-parse", "-q", "--verify", "--end-of-options", f"{rev}^{{commit}}"


def tracking_query(path: str) -> tuple[str, ...]:
    return "--literal-pathspecs", "ls-files", "-z", "--", path


def find_repo(cwd: str | None = None) -> Repo | None:
    """The repository around `cwd`, or around this process, as a hook or a shell left it."""
    inherited = {
        name: os.path.abspath(os.environ[name])
        for name in _LOCATION_VARIABLES
        if os.environ.get(name)
    }
    env = {name: value for name, value in os.environ.items() if name not in _LOCATION_VARIABLES}
    # A lone GIT_DIR, which hooks in linked worktrees inherit, would misplace the work tree.
    if cwd is None and "GIT_WORK_TREE" in inherited:
        env |= inherited
    query = ("rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-common-dir")
    status, output, errors = _git(query, cwd, env).finish()
    if b"dubious ownership" in errors:
        remedy = "Trust it with `git config --global safe.directory`."
        raise GitError(_complaint(status, errors), remedy)
    if status:
        os.stat(cwd or os.curdir)  # a missing folder is an error, not a place outside Git
        return None
    start = os.path.realpath(cwd or os.curdir)
    root, git_dir, common_dir = (
        os.path.normpath(os.path.join(start, os.fsdecode(line))) for line in output.splitlines()
    )
    # `commit -a` and `commit <path>` stage into a temporary index.
    index = inherited.get("GIT_INDEX_FILE")
    if index and (is_within(git_dir, os.path.realpath(index)) or _is_in_hook(cwd, root, start)):
        env["GIT_INDEX_FILE"] = index
    return Repo(root, git_dir, common_dir, env)


def _is_in_hook(cwd: str | None, root: str, start: str) -> bool:
    """Git starts hooks at the top of the work tree."""
    return cwd is None and root == start


def _git(
    args: Sequence[str], cwd: str | None, env: dict[str, str], input: bytes | str | None = None
) -> Process:
    data = input.encode("utf-8", "surrogateescape") if isinstance(input, str) else input
    try:
        return start_process(["git", "-C", cwd or os.curdir, *args], env, data or b"")
    except FileNotFoundError as error:
        raise UsageError("git is not on PATH", "Install Git, then try again.") from error


def _complaint(status: int, errors: bytes) -> str:
    lines = errors.decode("utf-8", "replace").strip().splitlines()
    fatal = [line for line in lines if line.startswith(("fatal: ", "error: "))]
    if fatal:
        return fatal[0].partition(": ")[2]
    return lines[0] if lines else f"exit status {status}"
