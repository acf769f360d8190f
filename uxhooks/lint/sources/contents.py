"""Read what is to be linted, from Git or from the work tree."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable
from typing import TYPE_CHECKING

from uxhooks.base.files import decode
from uxhooks.git.repo import batch_requests
from uxhooks.lint.sources.changes import WORK_TREE

if TYPE_CHECKING:
    from uxhooks.git import Repo
    from uxhooks.project import Project

MAX_FILE_MEGABYTES = 5
_MAX_BYTES = MAX_FILE_MEGABYTES << 20
_TOO_LARGE = f"larger than {MAX_FILE_MEGABYTES} MB"

Version = tuple[str, str]  # a path, and a blob id or WORK_TREE


class UnreadableError(Exception):
    """The message is the reason to list the file under `skipped`."""


class Contents:
    """Blobs are read in one batch, up front; work-tree files when they are asked for."""

    def __init__(self, project: Project, versions: Iterable[Version] = ()) -> None:
        self._root = project.root
        ids = sorted({blob for _, blob in versions if blob != WORK_TREE})
        self._too_large: set[str] = set()
        self._blobs: dict[str, bytes | None] = {}
        if ids:
            repo = project.require_repo()
            self._too_large = _too_large(repo, ids)
            ids = [blob for blob in ids if blob not in self._too_large]
            self._blobs = dict(zip(ids, repo.read_blobs(ids), strict=True))

    def read(self, path: str, blob: str = WORK_TREE) -> bytes:
        if blob in self._too_large:
            raise UnreadableError(_TOO_LARGE)
        content = self._read_file(path) if blob == WORK_TREE else self._blobs[blob]
        if content is None:
            raise UnreadableError("Git does not have its content")
        return content

    def _read_file(self, path: str) -> bytes:
        location = os.path.join(self._root, path)
        try:
            status = os.stat(location)
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableError("not a regular file")
            if status.st_size > _MAX_BYTES:
                raise UnreadableError(_TOO_LARGE)
            with open(location, "rb", buffering=0) as file:
                return file.read()
        except OSError as error:
            raise UnreadableError(f"cannot be read: {error.strerror}") from error


def _too_large(repo: Repo, ids: list[str]) -> set[str]:
    """Asked first, so that a staged video named clip.ts is never loaded."""
    lines = repo.run("cat-file", "--batch-check", input=batch_requests(ids)).splitlines()
    sizes = {line.split()[0]: line.split()[-1] for line in lines}
    return {blob for blob, size in sizes.items() if size.isdigit() and int(size) > _MAX_BYTES}


def to_text(content: bytes) -> str:
    if len(content) > _MAX_BYTES:
        raise UnreadableError(_TOO_LARGE)
    text = decode(content, errors="replace").text
    # A few NUL bytes are ignored. This many leave no markup that a rule could see.
    if text.strip("\0").count("\0") * 3 > len(text):
        raise UnreadableError("binary, or UTF-16 without a byte-order mark")
    return text
