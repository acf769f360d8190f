"""Finds a repository and runs Git in it."""

from __future__ import annotations

import os

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within
from uxhooks.git.process import Coprocess, run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from uxhooks.git.process import Outcome

_LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE")
_CHUNK = 1 << 20


class GitError(UsageError):
    """Git refused a command."""


class GitObject:
    """`content` is None when the object is larger than the reader was asked to load."""

    __slots__ = ("content", "id", "kind")

    def __init__(self, id: str, kind: str, content: bytes | None) -> None:
        self.id = id
        self.kind = kind
        self.content = content


class ObjectReader:
    """Reads any number of objects through one `git cat-file`, started on first use."""

    def __init__(self, root: str, env: dict[str, str]) -> None:
        self._root = root
        self._env = env
        self._git: Coprocess | None = None

    def read(self, spec: str, max_bytes: int | None = None) -> GitObject | None:
        """The object that an id, a ref or `rev:path` names, or None."""
        if "\n" in spec:  # Git would take it for two requests
            return None
        if self._git is None:
            self._git = Coprocess(["git", "-C", self._root, "cat-file", "--batch"], self._env)
        try:
            return self._request(self._git, spec, max_bytes)
        except BaseException as error:
            self.close()  # the rest of this answer must not be taken for the next
            if isinstance(error, BrokenPipeError | EOFError):
                raise GitError(f"git cat-file failed on {spec}", "Run `git fsck`.") from error
            raise

    @staticmethod
    def _request(git: Coprocess, spec: str, max_bytes: int | None) -> GitObject | None:
        git.requests.write(f"{spec}\n".encode("utf-8", "surrogateescape"))
        header = git.answers.readline().split()
        if not header:
            raise EOFError
        if not header[-1].isdigit():
            return None
        size = unread = int(header[-1])
        is_wanted = max_bytes is None or size <= max_bytes
        content = git.answers.read(size) if is_wanted else None
        while content is None and (skipped := len(git.answers.read(min(unread, _CHUNK)))):
            unread -= skipped
        if not git.answers.read(1):  # the newline after the content
            raise EOFError
        return GitObject(header[0].decode(), header[1].decode(), content)

    def close(self) -> None:
        if self._git:
            self._git.close()
            self._git = None

    def __del__(self) -> None:
        self.close()

    def __reduce__(self) -> tuple[type[ObjectReader], tuple[str, dict[str, str]]]:
        """A worker process starts its own Git."""
        return ObjectReader, (self._root, self._env)


class Repo:
    """One work tree. `common_dir` is shared with its linked worktrees; `git_dir` is its own."""

    def __init__(
        self,
        root: str,
        git_dir: str,
        common_dir: str,
        env: dict[str, str],
        object_format: str = "sha1",
    ) -> None:
        self.root = root
        self.git_dir = git_dir
        self.common_dir = common_dir
        self.env = env
        self.object_format = object_format
        self.objects = ObjectReader(root, env)

    def run_bytes(self, *args: str, input: bytes | str | None = None) -> bytes:
        status, output, errors = _git(args, self.root, self.env, input)
        if status:
            raise GitError(f"git {args[0]} failed: {_error_message(status, errors)}")
        return output

    def run(self, *args: str, input: bytes | str | None = None) -> str:
        """Git's output, less its last newline."""
        output = self.run_bytes(*args, input=input)
        return output.decode("utf-8", "surrogateescape").removesuffix("\n")

    def run_paths(self, *args: str) -> list[str]:
        """The NUL-terminated entries that a command prints under `-z`."""
        return os.fsdecode(self.run_bytes(*args)).split("\0")[:-1]

    def try_run(self, *args: str, input: bytes | str | None = None) -> str | None:
        """As `run`, but None when Git fails."""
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
        return self.try_run("rev-parse", "-q", "--verify", "--end-of-options", f"{rev}^{{commit}}")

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
        return bool(self.run("--literal-pathspecs", "ls-files", "-z", "--", path))

    def read_blobs(self, specs: Sequence[str]) -> list[bytes | None]:
        """The content of each object id or `rev:path`, in one process; None where it is absent."""
        reader = ObjectReader(self.root, self.env)  # a new one, which sees the current index
        objects = map(reader.read, specs)
        return [each.content if each and each.kind == "blob" else None for each in objects]


def find_repo(cwd: str | None = None) -> Repo | None:
    """The repository around `cwd`. Without one, the process's folder and GIT_* variables decide."""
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
    try:
        status, output, errors = _git((*query, "--show-object-format"), cwd, env)
    except UsageError:  # Git is missing, which matters only inside a repository
        if _has_git_folder_above(os.path.realpath(cwd or os.curdir)):
            raise
        status, output, errors = 1, b"", b""
    if b"dubious ownership" in errors:
        remedy = "Trust it with `git config --global safe.directory`."
        raise GitError(_error_message(status, errors), remedy)
    if status:
        os.stat(cwd or os.curdir)  # a missing folder is an error, not a place outside Git
        return None
    start = os.path.realpath(cwd or os.curdir)
    *folders, object_format = map(os.fsdecode, output.splitlines())
    root, git_dir, common_dir = (os.path.normpath(os.path.join(start, each)) for each in folders)
    # `commit -a` and `commit <path>` stage into a temporary index.
    index = inherited.get("GIT_INDEX_FILE")
    if index and (is_within(git_dir, os.path.realpath(index)) or _is_in_hook(cwd, root, start)):
        env["GIT_INDEX_FILE"] = index
    return Repo(root, git_dir, common_dir, env, "sha256" if object_format == "sha256" else "sha1")


def _has_git_folder_above(folder: str) -> bool:
    parent, name = os.path.split(folder)
    found = os.path.lexists(os.path.join(folder, ".git"))
    return found or bool(name and _has_git_folder_above(parent))


def _is_in_hook(cwd: str | None, root: str, start: str) -> bool:
    """Git starts hooks at the top of the work tree."""
    return cwd is None and root == start


def _git(
    args: Sequence[str], cwd: str | None, env: dict[str, str], input: bytes | str | None = None
) -> Outcome:
    data = input.encode("utf-8", "surrogateescape") if isinstance(input, str) else input
    try:
        return run(["git", "-C", cwd or os.curdir, *args], env, data or b"")
    except FileNotFoundError as error:
        raise UsageError("git is not on PATH", "Install Git, then try again.") from error


def _error_message(status: int, errors: bytes) -> str:
    lines = errors.decode("utf-8", "replace").strip().splitlines()
    fatal = [line for line in lines if line.startswith(("fatal: ", "error: "))]
    if fatal:
        return fatal[0].partition(": ")[2]
    return lines[0] if lines else f"exit status {status}"
