"""Disposable JSON caches. A missing, stale or damaged one only costs time."""

from __future__ import annotations

import json
import os
import stat
import zlib
from contextlib import suppress
from functools import cache

from uxhooks import __version__
from uxhooks.base.files import write_atomic
from uxhooks.base.hashing import blake2b
from uxhooks.base.resources import resource_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from uxhooks.project import Project

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def digest(*values: object) -> str:
    return digest_bytes(json.dumps(values).encode())


def digest_bytes(content: bytes) -> str:
    return blake2b(content, digest_size=12).hexdigest()


def read_cached(project: Project, name: str, key: str) -> Any:
    """The value that this very code stored under that key, or None."""
    with suppress(OSError, ValueError), open(_path(project, name), "rb") as file:
        header, _, body = file.read().partition(b"\n")
        if header == _header(key, body):
            return json.loads(body)
    return None


def write_cached(project: Project, name: str, key: str, value: object) -> None:
    body = json.dumps(value, separators=(",", ":")).encode()
    with suppress(OSError):
        write_atomic(_path(project, name), [_header(key, body), b"\n", body])


def file_stamps(*paths: str) -> list[tuple[str, int, int]]:
    """Name, size and time of each file at or under the paths."""
    stamps = []
    pending = list(paths)
    while pending:
        with suppress(OSError):
            status = os.stat(path := pending.pop())
            if not stat.S_ISDIR(status.st_mode):
                stamps.append((path.rpartition(os.sep)[2], status.st_size, status.st_mtime_ns))
            elif not path.endswith("__pycache__") and not os.path.islink(path):
                pending += [path + os.sep + name for name in sorted(os.listdir(path))]
    return stamps


def _path(project: Project, name: str) -> str:
    return os.path.join(project.cache_dir, f"lint-{name}")


def _header(key: str, body: bytes) -> bytes:
    return f"{_code_stamp()} {key} {zlib.crc32(body)}".encode()


@cache
def _code_stamp() -> str:
    """The version alone would miss an edit to a checkout, or a new commit of a hook repository."""
    code = (os.path.join(_PACKAGE, name) for name in ("lint", "color", "project"))
    return digest(__version__, file_stamps(*code, resource_path("data", "anti-patterns.json")))
