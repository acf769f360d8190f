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
    from collections.abc import Callable, Iterator
    from typing import Any

    from uxhooks.lint.diagnostic import FileResult
    from uxhooks.lint.snapshot import Answers
    from uxhooks.project import Project

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_SHARDS = 32  # a hook loads and rewrites only those that hold its files
_FACT_SHARDS = 256
_MAX_FACTS_PER_SHARD = 400
_VERSIONS_PER_FILE = 3  # such as HEAD's, the index's and the work tree's


class ResultCache:
    """Each file's latest results, with all that decides whether they still apply.

    An entry is `[key, rules, reads, result]`: the key of the settings and theme, the rules that ran
    (None for all), and what the check read from its snapshot. Without a store, none is saved.
    """

    def __init__(self, store: Project | None, root: str) -> None:
        self._store = store
        self._root = root
        self._shards: dict[str, dict[str, list[Any]]] = {}
        self._added: set[str] = set()

    def find(
        self, path: str, key: str, only: set[str] | None, holds: Callable[[Answers], bool]
    ) -> tuple[FileResult, Answers] | None:
        """An entry that has this key, covers those rules and whose reads still hold."""
        from uxhooks.lint.diagnostic import FileResult  # the post-commit hook does without it

        entries = self._shard(path).get(path, [])
        for index, (stored_key, rules, reads, result) in enumerate(entries):
            covers = rules is None or (only is not None and only <= set(rules))
            if stored_key == key and covers and holds(reads):
                entries.insert(0, entries.pop(index))  # so that drafts do not evict HEAD's
                return FileResult.from_lists(result), reads
        return None

    def add(self, key: str, only: set[str] | None, reads: Answers, result: FileResult) -> None:
        entries = self._shard(result.path).setdefault(result.path, [])
        entries.insert(0, [key, None if only is None else sorted(only), reads, result])
        del entries[_VERSIONS_PER_FILE:]
        self._added.add(result.path)

    def save(self) -> None:
        """Write the shards that changed, without the files that are gone."""
        if self._store is None:
            return
        for name in set(map(_shard_name, self._added)):
            self._shards[name] = shard = {
                path: entries
                for path, entries in self._shards[name].items()
                if path in self._added or os.path.lexists(os.path.join(self._root, path))
            }
            write_cached(self._store, name, "results", shard)
        self._added.clear()

    def _shard(self, path: str) -> dict[str, list[Any]]:
        name = _shard_name(path)
        if name not in self._shards:
            self._shards[name] = (self._store and read_cached(self._store, name, "results")) or {}
        return self._shards[name]


class FactCache:
    """What was worked out from files, by key, each value with the reads that it came from.

    An entry stays a JSON string until it is asked for, because a hook needs few of a shard's.
    """

    def __init__(self, store: Project | None) -> None:
        self.store = store
        self._shards: dict[str, dict[str, list[str]]] = {}
        self.added: dict[str, str] = {}  # the latest entry for each key, since the last save

    def __reduce__(self) -> tuple[type[FactCache], tuple[Project | None]]:
        return FactCache, (self.store,)

    def candidates(self, key: str) -> Iterator[tuple[Answers, Any]]:
        return map(json.loads, self._shard(key).get(key, ()))

    def add(self, key: str, reads: Answers, value: object) -> Any:
        """Returns the value as it will be read back, so that cold and warm runs agree."""
        entry = json.dumps([reads, value], separators=(",", ":"))
        self.update({key: entry})
        return json.loads(entry)[1]

    def update(self, entries: dict[str, str]) -> None:
        """Past a shard's size, the keys that were stored longest ago go."""
        self.added |= entries
        for key, entry in entries.items():
            shard = self._shard(key)
            shard[key] = list(dict.fromkeys([entry, *shard.pop(key, ())]))[:_VERSIONS_PER_FILE]
            if len(shard) > _MAX_FACTS_PER_SHARD:
                del shard[next(iter(shard))]

    def save(self) -> None:
        for name in set(map(_fact_shard_name, self.added)):
            if self.store:
                write_cached(self.store, name, "facts", self._shards[name])
        self.added.clear()

    def _shard(self, key: str) -> dict[str, list[str]]:
        name = _fact_shard_name(key)
        if name not in self._shards:
            self._shards[name] = (self.store and read_cached(self.store, name, "facts")) or {}
        return self._shards[name]


def _fact_shard_name(key: str) -> str:
    return f"facts-{zlib.crc32(os.fsencode(key)) % _FACT_SHARDS}"


def _shard_name(path: str) -> str:
    return f"results-{zlib.crc32(os.fsencode(path)) % _SHARDS}"


def digest(*values: object) -> str:
    return blake2b(json.dumps(values).encode(), digest_size=12).hexdigest()


def read_cached(project: Project, name: str, key: str) -> Any:
    """The value that this version of uxhooks stored under that key, or None."""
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
