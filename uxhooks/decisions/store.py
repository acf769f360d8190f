"""One ledger file: safe appends, streaming reads and atomic rewrites."""

from __future__ import annotations

import codecs
import errno
import json
import os
from contextlib import contextmanager, suppress

from uxhooks.base.files import with_lf, write_atomic
from uxhooks.decisions.lock import LockBusyError, locked
from uxhooks.decisions.rows import Row, UnreadableLineError, from_line, new_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LONG_WAIT_SECONDS = 5.0
SHORT_WAIT_SECONDS = 0.5
_SNIFF_BYTES = 1 << 16
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class LedgerFile:
    def __init__(self, path: str) -> None:
        self.path = path
        # The lock is a file of its own because a rewrite replaces the ledger's inode.
        self.lock_path = f"{path}.lock"
        self._waiting_dir = f"{path}.waiting"

    @contextmanager
    def locked(self, wait_seconds: float = LONG_WAIT_SECONDS) -> Iterator[None]:
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        with locked(self.lock_path, wait_seconds):
            if self._was_reformatted():
                self._restore_format()
            self._take_waiting_rows()
            yield

    def append(self, data: bytes) -> None:
        """Add whole lines in one checked write. The caller holds the lock."""
        with open(self.path, "a+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            if size:
                file.seek(-1, os.SEEK_END)
                # A writer that was killed leaves a fragment, which would swallow the next row.
                if file.read(1) != b"\n":
                    data = b"\n" + data
            try:
                if file.write(data) != len(data):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            except OSError as error:
                with suppress(OSError):
                    file.truncate(size)
                raise OSError(error.errno, error.strerror, self.path) from error

    def set_aside(self, data: bytes) -> None:
        """Keep lines that could not wait for the lock. Its next holder appends them."""
        write_atomic(os.path.join(self._waiting_dir, f"{new_id()}.jsonl"), data)

    def prepare_to_read(self) -> None:
        """Take in waiting rows and restore the format, unless the lock is busy."""
        if self._waiting_paths() or self._was_reformatted():
            with suppress(LockBusyError, OSError), self.locked(wait_seconds=0):
                pass

    def lines(self) -> Iterator[bytes]:
        with suppress(FileNotFoundError, NotADirectoryError), open(self.path, "rb") as file:
            yield from file

    def rows(self) -> Iterator[Row]:
        for line in self.lines():
            if row := readable(line):
                yield row

    def damage(self) -> dict[str, list[int]]:
        """The numbers of the lines that readers skip, by reason."""
        skipped: dict[str, list[int]] = {}
        for number, line in enumerate(self.lines(), 1):
            try:
                from_line(line)
            except UnreadableLineError as error:
                if line.removeprefix(codecs.BOM_UTF8).strip():
                    skipped.setdefault(str(error), []).append(number)
        return skipped

    def remove(self, ids: set[str]) -> set[str]:
        """Drop rows, except those that a remaining row builds on. Return the dropped ids."""
        with self.locked():
            parents: dict[str, str | None] = {}
            needed: list[str | None] = []
            for row in self.rows():
                if row.get("id") in ids:
                    parents[row["id"]] = row.get("supersedes")
                elif row.get("supersedes") in ids:
                    needed.append(row["supersedes"])
            while needed:
                if (kept := needed.pop()) and kept in parents:
                    needed.append(parents.pop(kept))
            if parents:
                remaining = (
                    line for line in self.lines() if (readable(line) or {}).get("id") not in parents
                )
                write_atomic(os.path.realpath(self.path), remaining, durable=True)
        return set(parents)

    def _waiting_paths(self) -> list[str]:
        if not os.path.isdir(self._waiting_dir) or os.path.islink(self._waiting_dir):
            return []
        names = sorted(name for name in os.listdir(self._waiting_dir) if name.endswith(".jsonl"))
        return [os.path.join(self._waiting_dir, name) for name in names]

    def _take_waiting_rows(self) -> None:
        for path in self._waiting_paths():
            with open(path, "rb") as file:
                self.append(file.read())
            os.unlink(path)

    def _was_reformatted(self) -> bool:
        """Whether it starts as UTF-16, as a JSON array of rows, or with CR-only line ends."""
        try:
            with open(self.path, "rb") as file:
                start = file.readline(_SNIFF_BYTES).removeprefix(codecs.BOM_UTF8)
        except OSError:
            return False
        return start.startswith((*_UTF16_MARKS, b"[")) or b"}\r{" in start or start.endswith(b"\r")

    def _restore_format(self) -> None:
        """Undo what an editor, PowerShell or `jq -s` did, so that appended rows fit the file."""
        with open(self.path, "rb") as file:
            saved = file.read()
        is_utf16 = saved.startswith(_UTF16_MARKS)
        data = as_lines(saved.decode("utf-16", "replace").encode() if is_utf16 else saved)
        if data != saved:
            write_atomic(os.path.realpath(self.path), data, durable=True)


def as_lines(data: bytes) -> bytes:
    """One row a line, from a file with CR-only line ends, or one that starts with a JSON array."""
    text = with_lf(data.decode("utf-8-sig", "surrogateescape"))
    with suppress(ValueError, RecursionError):
        rows, end = json.JSONDecoder().raw_decode(text)
        if isinstance(rows, list) and rows and all(isinstance(row, dict) for row in rows):
            text = "".join(f"{json.dumps(row)}\n" for row in rows) + text[end:].lstrip()
    return text.encode("utf-8", "surrogateescape")


def readable(line: bytes) -> Row | None:
    try:
        return from_line(line)
    except UnreadableLineError:
        return None
