"""A small on-disk cache, for results that need a library too slow for a hook to import."""

from __future__ import annotations

import json
import os
import zlib
from contextlib import suppress

from uxhooks import __version__
from uxhooks.base.files import write_atomic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def cached(path: str, key: str, compute: Callable[[], object], keep: int = 4) -> Any:
    """The JSON form of `compute()`. The file holds the last `keep` keys; a damaged one is rebuilt.

    The default has room for a file's versions in the work tree, the index and HEAD.
    """
    entries: dict[str, Any] = {}
    with suppress(OSError, ValueError), open(path, "rb") as file:
        header, _, body = file.read().partition(b"\n")
        entries = json.loads(body) if header == _header(body) else {}
    if key in entries:
        return entries[key]
    body = json.dumps(dict([*entries.items(), (key, compute())][-keep:])).encode()
    with suppress(OSError):
        write_atomic(path, [_header(body), b"\n", body])
    return json.loads(body)[key]


def _header(body: bytes) -> bytes:
    # The install time tells apart two commits of a hook repository that share a version.
    return f"{__version__} {os.stat(__file__).st_mtime_ns} {zlib.crc32(body)}".encode()
