"""Which files differ between the work tree, the index and commits."""

from __future__ import annotations

import os

from uxhooks.base.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from uxhooks.git import Repo

WORK_TREE = ""  # in place of a blob id, for content that Git has not stored
_RAW = ("--raw", "-z", "--no-abbrev", "-M", "--no-ext-diff", "--ignore-submodules")


class Change:
    """One file between two versions. A blob is None where there is no regular file."""

    __slots__ = ("blob", "old_blob", "old_path", "path")

    def __init__(self, path: str, blob: str | None, old_path: str, old_blob: str | None) -> None:
        self.path = path
        self.blob = blob
        self.old_path = old_path
        self.old_blob = old_blob


def _parse_raw(raw: bytes) -> list[Change]:
    """Read the output of `git diff --raw -z`."""
    fields = iter(raw.split(b"\0"))
    changes = []
    for header in fields:
        if not header.startswith(b":"):
            continue
        old_mode, mode, old_blob, blob, status = header[1:].decode().split()
        old_path = path = os.fsdecode(next(fields))
        if status[0] in "RC":
            path = os.fsdecode(next(fields))
        changes.append(Change(path, _blob(mode, blob), old_path, _blob(old_mode, old_blob)))
    return changes


def _blob(mode: str, blob: str) -> str | None:
    if not mode.startswith("100"):  # absent, a link or a submodule
        return None
    return blob if blob.strip("0") else WORK_TREE


def staged(repo: Repo) -> list[list[Change]]:
    """The index against each parent of the commit being made."""
    bases = [(), *((head,) for head in repo.read_state("MERGE_HEAD").split())]
    return [_parse_raw(repo.run_bytes("diff", "--cached", *_RAW, *base, "--")) for base in bases]


def ignored(repo: Repo, paths: Iterable[str]) -> set[str]:
    """The paths that a .gitignore matches, tracked or not."""
    query = "".join(f"./{path}\0" for path in paths)
    found = repo.try_run("check-ignore", "--no-index", "-z", "--stdin", input=query) or ""
    return {path.removeprefix("./") for path in found.split("\0")}


def in_commit(repo: Repo, sha: str) -> list[Change]:
    return _parse_raw(repo.run_bytes("diff-tree", "-r", "--root", "--no-commit-id", *_RAW, sha))


def between(repo: Repo, base: str, tip: str) -> list[Change]:
    return _parse_raw(repo.run_bytes("diff-tree", "-r", *_RAW, base, tip))


def in_work_tree(repo: Repo, base: str) -> list[Change]:
    """The files as they are now, untracked ones included, against a commit."""
    changes = _parse_raw(repo.run_bytes("diff", *_RAW, base, "--"))
    untracked = repo.run_paths("ls-files", "-z", "--others", "--exclude-standard")
    return changes + [Change(path, WORK_TREE, path, None) for path in untracked]


def merge_base(repo: Repo, base: str, tip: str) -> str:
    found = repo.try_run("merge-base", repo.resolve(base), repo.resolve(tip))
    if not found:
        raise UsageError(
            f"{base} and {tip} have no common commit here",
            "In a shallow clone, fetch more history: git fetch --unshallow (CI: fetch-depth: 0).",
        )
    return found.strip()
