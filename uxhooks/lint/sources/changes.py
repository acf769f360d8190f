"""Ask Git what changed. Light enough for a commit that touches no UI file."""

from __future__ import annotations

import os

from uxhooks.base import globs
from uxhooks.base.errors import UsageError
from uxhooks.git.repo import batch_requests, commit_query, tracking_query
from uxhooks.lint.sources.exclusions import is_shipped_ui, is_vendored_kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from uxhooks.git import Repo
    from uxhooks.project import Project

WORK_TREE = ""  # in place of a blob id: read the file itself
LAST_REPORT = ".ux/last-lint.json"

_RAW = ("--raw", "-z", "--no-abbrev", "-M", "--no-ext-diff", "--ignore-submodules")
INDEX_LISTING = ("ls-files", "--stage", "-z")
_CHECK_IGNORE = ("check-ignore", "--no-index", "-z", "--stdin")


class Change:
    """One file between two versions. A blob is None where there is no regular file."""

    __slots__ = ("blob", "old_blob", "old_path", "path")

    def __init__(self, path: str, blob: str | None, old_path: str, old_blob: str | None) -> None:
        self.path = path
        self.blob = blob
        self.old_path = old_path
        self.old_blob = old_blob

    def is_linted(self, project: Project) -> bool:
        return (
            self.blob is not None
            and is_shipped_ui(self.path)
            and not (self.old_blob is None and is_vendored_kit(self.path))
            and not globs.matches(self.path, project.config.exclude)
        )


def parse_raw(raw: bytes) -> list[Change]:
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
    return [parse_raw(repo.run_bytes("diff", "--cached", *_RAW, *base, "--")) for base in bases]


def ignored(repo: Repo, paths: Iterable[str]) -> set[str]:
    """Those that were added by force. Git answers "none" by failing."""
    found = repo.try_run(*_CHECK_IGNORE, input=_ignore_query(paths)) or ""
    return {path.removeprefix("./") for path in found.split("\0")}


def ask_ahead(repo: Repo, linted: list[Change]) -> None:
    """Start what a staged run will ask, so that Git answers while the linter loads."""
    repo.ask_ahead(*INDEX_LISTING)
    repo.ask_ahead(*_CHECK_IGNORE, input=_ignore_query(change.path for change in linted))
    blobs = sorted({blob for change in linted for blob in (change.blob, change.old_blob) if blob})
    for mode in ("--batch-check", "--batch"):
        repo.ask_ahead("cat-file", mode, input=batch_requests(blobs))
    repo.ask_ahead(*commit_query("HEAD"))
    repo.ask_ahead(*tracking_query(LAST_REPORT))


def _ignore_query(paths: Iterable[str]) -> str:
    return "".join(f"./{path}\0" for path in sorted(paths))


def in_commit(repo: Repo, sha: str) -> list[Change]:
    return parse_raw(repo.run_bytes("diff-tree", "-r", "--root", "--no-commit-id", *_RAW, sha))


def between(repo: Repo, base: str, tip: str) -> list[Change]:
    return parse_raw(repo.run_bytes("diff-tree", "-r", *_RAW, base, tip))


def in_work_tree(repo: Repo, base: str) -> list[Change]:
    """The files as they are now, untracked ones included, against a commit."""
    changes = parse_raw(repo.run_bytes("diff", *_RAW, base, "--"))
    untracked = split_paths(repo.run_bytes("ls-files", "-z", "--others", "--exclude-standard"))
    return changes + [Change(path, WORK_TREE, path, None) for path in untracked]


def merge_base(repo: Repo, base: str, tip: str) -> str:
    found = repo.try_run("merge-base", repo.resolve(base), repo.resolve(tip))
    if not found:
        raise UsageError(
            f"{base} and {tip} have no common commit here",
            "In a shallow clone, fetch more history: git fetch --unshallow (CI: fetch-depth: 0).",
        )
    return found.strip()


def split_paths(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]
