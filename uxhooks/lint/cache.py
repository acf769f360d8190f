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
    from collections.abc import Callable
    from typing import Any

    from uxhooks.lint.diagnostic import FileResult
    from uxhooks.lint.snapshot import Answers
    from uxhooks.project import Project

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_SHARDS = 256  # a hook loads and rewrites only those that hold its files
_MAX_KEYS_PER_SHARD = 400
_VERSIONS_PER_KEY = 3  # such as HEAD's, the index's and the work tree's


class _ShardedCache:
    """A few JSON entries for each key, the last used first. Without a store, none is written.

    A shard has a line for each key. An entry is parsed only when it is asked for.
    """

    name: str

    def __init__(self, store: Project | None) -> None:
        self.store = store
        self._shards: dict[int, dict[str, str]] = {}
        self._unsaved: set[int] = set()

    def save(self) -> None:
        while self.store and self._unsaved:
            lines = map("\t".join, self._shards[number := self._unsaved.pop()].items())
            write_cached_text(self.store, f"{self.name}-{number}", "", "\n".join(lines))

    def _first(self, key: str, applies: Callable[[Any], bool]) -> Any:
        entries = self._entries(key)
        for index, entry in enumerate(entries):
            if applies(parsed := json.loads(entry)):
                if index:  # so that drafts do not evict HEAD's
                    self._put(key, entry)
                return parsed
        return None

    def _add(self, key: str, entry: str) -> None:
        self._put(key, entry)
        self._unsaved.add(_shard_number(key))

    def _put(self, key: str, entry: str) -> None:
        """Past a shard's size, the key that was stored longest ago goes."""
        entries, shard = [*dict.fromkeys([entry, *self._entries(key)])], self._shard(key)
        shard.pop(ascii(key), None)
        shard[ascii(key)] = "\t".join(entries[:_VERSIONS_PER_KEY])
        if len(shard) > _MAX_KEYS_PER_SHARD:
            del shard[next(iter(shard))]

    def _entries(self, key: str) -> list[str]:
        line = self._shard(key).get(ascii(key))
        return line.split("\t") if line else []

    def _shard(self, key: str) -> dict[str, str]:
        if (number := _shard_number(key)) not in self._shards:
            text = self.store and read_cached_text(self.store, f"{self.name}-{number}", "")
            lines = text.split("\n") if text else ()
            self._shards[number] = dict(line.split("\t", 1) for line in lines)
        return self._shards[number]


class ResultCache(_ShardedCache):
    """Each file's latest results, with all that decides whether they still apply.

    An entry is `[key, rules, reads, result]`: the key of the settings and theme, the rules that ran
    (None for all), and what the check read from its snapshot.
    """

    name = "results"

    def find(
        self, path: str, key: str, only: set[str] | None, holds: Callable[[Answers], bool]
    ) -> tuple[FileResult, Answers] | None:
        """An entry that has this key, covers those rules and whose reads still hold."""
        from uxhooks.lint.diagnostic import FileResult  # the post-commit hook does without it

        def applies(entry: list[Any]) -> bool:
            stored_key, rules, reads, _ = entry
            covers = rules is None or (only is not None and only <= set(rules))
            return stored_key == key and covers and holds(reads)

        entry = self._first(path, applies)
        return entry and (FileResult.from_lists(entry[3]), entry[2])

    def add(self, key: str, only: set[str] | None, reads: Answers, result: FileResult) -> None:
        rules = None if only is None else sorted(only)
        self._add(result.path, _compact([key, rules, reads, result]))


class FactCache(_ShardedCache):
    """What was worked out from files, by key, each value with the reads that it came from."""

    name = "facts"

    def __init__(self, store: Project | None) -> None:
        super().__init__(store)
        self.added: dict[str, str] = {}  # the latest entry for each key, since the last save

    def __reduce__(self) -> tuple[type[FactCache], tuple[Project | None]]:
        return FactCache, (self.store,)

    def find(self, key: str, holds: Callable[[Answers], bool]) -> tuple[Answers, Any] | None:
        entry = self._first(key, lambda entry: holds(entry[0]))
        return entry and (entry[0], entry[1])

    def add(self, key: str, reads: Answers, value: object) -> Any:
        """Returns the value as it will be read back, so that cold and warm runs agree."""
        entry = _compact([reads, value])
        self.update({key: entry})
        return json.loads(entry)[1]

    def update(self, entries: dict[str, str]) -> None:
        self.added |= entries
        for key, entry in entries.items():
            self._add(key, entry)

    def save(self) -> None:
        super().save()
        self.added.clear()


def _shard_number(key: str) -> int:
    """A fact's key is `kind:path`, and one file's facts are wanted together."""
    return zlib.crc32(os.fsencode(key.rpartition(":")[2])) % _SHARDS


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def digest(*values: object) -> str:
    return blake2b(json.dumps(values).encode(), digest_size=12).hexdigest()


def read_cached(project: Project, name: str, key: str) -> Any:
    """The value that this version of uxhooks stored under that key, or None."""
    return json.loads(read_cached_text(project, name, key) or "null")


def write_cached(project: Project, name: str, key: str, value: object) -> None:
    write_cached_text(project, name, key, _compact(value))


def read_cached_text(project: Project, name: str, key: str) -> str:
    with suppress(OSError), open(_path(project, name), "rb") as file:
        header, body = file.readline(), file.read()
        if header == _header(key, body):
            return body.decode(errors="surrogatepass")
    return ""


def write_cached_text(project: Project, name: str, key: str, text: str) -> None:
    body = text.encode(errors="surrogatepass")
    with suppress(OSError):
        write_atomic(_path(project, name), [_header(key, body), body])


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
    return f"{_code_stamp()} {key} {zlib.crc32(body)}\n".encode()


@cache
def _code_stamp() -> str:
    """The version alone would miss an edit to a checkout, or a new commit of a hook repository."""
    code = (os.path.join(_PACKAGE, name) for name in ("lint", "color", "project"))
    data = (resource_path("data", name) for name in ("anti-patterns.json", "libraries"))
    return digest(__version__, file_stamps(*code, *data))
