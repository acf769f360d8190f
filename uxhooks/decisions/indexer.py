"""Feeds the index what was appended to the ledgers, and starts over if one was edited."""

from __future__ import annotations

import os

from uxhooks.base.errors import report
from uxhooks.decisions.store import readable
from uxhooks.decisions.tables import FILING_INDEX, READING_INDEXES, TABLES, file_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    import sqlite3
    from typing import BinaryIO

_TAIL_BYTES = 512
_BATCH_BYTES = 1 << 20
_SLOW_BYTES = 20 << 20


class StaleIndexError(Exception):
    """A ledger changed other than by appending."""


def build(db: sqlite3.Connection, paths: list[str]) -> None:
    """Index the ledgers afresh. Of two copies of a row, the earlier path's wins."""
    for name, columns in TABLES.items():
        db.execute(f"DROP TABLE IF EXISTS {name}")
        db.execute(f"CREATE TABLE {name} ({columns})")
    db.execute(f"CREATE INDEX {FILING_INDEX}")
    _read_sources(db, paths)
    # Sorting once at the end is several times quicker than keeping these in order throughout.
    for index in READING_INDEXES:
        db.execute(f"CREATE INDEX {index}")


def catch_up(db: sqlite3.Connection, paths: list[str]) -> None:
    try:
        _read_sources(db, paths)
    except StaleIndexError:
        build(db, paths)


def _read_sources(db: sqlite3.Connection, paths: list[str]) -> None:
    for slot, path in enumerate(paths):
        known = db.execute(
            "SELECT inode, modified, offset, tail FROM sources WHERE slot = ?", (slot,)
        ).fetchone()
        if os.path.isfile(path):
            with open(path, "rb") as file:
                _read_source(db, slot, file, known)
        elif known:
            raise StaleIndexError


def _read_source(
    db: sqlite3.Connection, slot: int, file: BinaryIO, known: tuple[str, int, int, bytes] | None
) -> None:
    status = os.fstat(file.fileno())
    inode, modified, offset, tail = known or (str(status.st_ino), None, 0, b"")
    edited_in_place = known and status.st_size == offset and status.st_mtime_ns != modified
    if inode != str(status.st_ino) or edited_in_place or _tail(file, offset) != tail:
        raise StaleIndexError
    if status.st_size == offset:
        return
    if status.st_size - offset > _SLOW_BYTES:
        report(f"indexing {(status.st_size - offset) >> 20} MB of ledger; later reads are quick")
    while offset < status.st_size and (lines := file.readlines(_BATCH_BYTES)):
        rows = list(map(readable, lines))
        file_rows(db, slot, [row for row in rows if row])
        offset += sum(map(len, lines))
        if not lines[-1].endswith(b"\n"):
            # An unfinished last line may be a write in progress, so it is read again next time.
            offset -= 0 if rows[-1] else len(lines[-1])
            break
    db.execute(
        "REPLACE INTO sources VALUES (?, ?, ?, ?, ?)",
        (slot, inode, os.fstat(file.fileno()).st_mtime_ns, offset, _tail(file, offset)),
    )


def _tail(file: BinaryIO, offset: int) -> bytes:
    """The bytes just before `offset`, where the file is left."""
    start = max(0, offset - _TAIL_BYTES)
    file.seek(start)
    return file.read(offset - start)
