"""A disposable SQLite index of the project's ledger and the mirror, shared by every scope.

Each read first adds what was appended to the files in its scope. Any other change to one of them
rebuilds the index.
"""

import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, BinaryIO
from zlib import crc32

from uxhooks import __version__
from uxhooks.base.errors import UsageError, report, warn
from uxhooks.decisions.place import Scope
from uxhooks.decisions.store import readable
from uxhooks.decisions.tables import READ_INDEXES, TABLES, WRITE_INDEX, add_rows

# Below this size, indexing afresh is as quick as opening a saved index.
SAVE_ABOVE_BYTES = 128 * 1024
_BATCH_BYTES = 1 << 20
_SLOW_BYTES = 20 << 20
_BUSY_SECONDS = 3.0
_TEMPORARY = ""
_SCHEMA_VERSION = crc32(f"{__version__}{TABLES}{READ_INDEXES}".encode()) >> 1


class Index:
    def __init__(self, sources: Mapping[str, str], cache_dir: str) -> None:
        self._sources = sources
        self._saved_path = os.path.join(cache_dir, "ledger.sqlite")
        self._db: sqlite3.Connection | None = None
        self.is_current = False

    def __del__(self) -> None:
        self._close()

    def fetch(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Answer from the saved index; rebuild it if it is damaged, or do without it."""
        files = filter(os.path.isfile, self._sources.values())
        if self._db or sum(map(os.path.getsize, files)) > SAVE_ABOVE_BYTES:
            for _attempt in range(2):
                try:
                    return self._query(self._saved_path, sql, parameters)
                except sqlite3.Error as error:
                    self._close()
                    if not self._discard_if_damaged(error):
                        break
        try:
            return self._query(_TEMPORARY, sql, parameters)
        except sqlite3.OperationalError as error:
            remedy = "Free some disk space, and check that the temporary folder is writable."
            raise UsageError(f"cannot index the ledger: {error}", remedy) from error

    def _query(self, path: str, sql: str, parameters: Sequence[object]) -> list[Any]:
        if self._db is None:
            if path:
                with suppress(OSError):
                    os.makedirs(os.path.dirname(path), exist_ok=True)
            self._db = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._db.execute("PRAGMA synchronous = OFF")
            # Text that was redacted from the ledger must not survive in the index's free pages.
            self._db.execute("PRAGMA secure_delete = ON")
            self._db.execute("PRAGMA cache_size = -24576")
        if not self.is_current:
            self._update(self._db)
        return self._db.execute(sql, parameters).fetchall()

    def _update(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            is_built = db.execute("PRAGMA user_version").fetchone()[0] == _SCHEMA_VERSION
            if not (is_built and all(_catch_up(db, *source) for source in self._sources.items())):
                self._rebuild(db)
        self.is_current = True

    def _rebuild(self, db: sqlite3.Connection) -> None:
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            db.execute(f"DROP TABLE IF EXISTS {name}")
        for table in TABLES:
            db.execute(f"CREATE TABLE {table}")
        db.execute(f"CREATE INDEX {WRITE_INDEX}")
        for source, path in self._sources.items():
            _catch_up(db, source, path)
        # Sorting once at the end is several times quicker than keeping these in order throughout.
        for index in READ_INDEXES:
            db.execute(f"CREATE INDEX {index}")
        db.execute(f"PRAGMA user_version = {_SCHEMA_VERSION}")
        # Earlier releases kept an index for each scope.
        for scope in Scope:
            with suppress(OSError):
                os.unlink(self._saved_path.removesuffix(".sqlite") + f"-{scope}.sqlite")

    def _discard_if_damaged(self, error: sqlite3.Error) -> bool:
        name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            with suppress(OSError):
                os.unlink(self._saved_path)
                return True
        if not name.startswith("SQLITE_BUSY"):
            warn(f"reads are slower without {self._saved_path} ({error}). Check disk and access.")
        return False

    def _close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None
        self.is_current = False


def _catch_up(db: sqlite3.Connection, source: str, path: str) -> bool:
    """Index the lines that were appended to a file. Return False if earlier ones have changed."""
    query = "SELECT stat, offset, checksum FROM sources WHERE source = ?"
    last_stat, offset, checksum = db.execute(query, (source,)).fetchone() or (None, 0, 0)
    if not os.path.isfile(path):
        return not offset
    with open(path, "rb") as file:
        status = os.fstat(file.fileno())
        stat = f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
        if stat == last_stat:
            return True
        # Size and time cannot tell an append from an edit followed by an append.
        if _checksum(file, offset) != checksum:
            return False
        if (unread := status.st_size - offset) > _SLOW_BYTES:
            report(f"indexing {unread >> 20} MB of ledger; later reads are quick")
        while offset < status.st_size and (lines := file.readlines(_BATCH_BYTES)):
            rows = list(map(readable, lines))
            add_rows(db, source, [row for row in rows if row])
            # An unfinished last line may be a write in progress, so it is read again next time.
            is_torn = not (rows[-1] or lines[-1].endswith(b"\n"))
            data = b"".join(lines[:-1] if is_torn else lines)
            offset, checksum = offset + len(data), crc32(data, checksum)
            if is_torn:
                break
    db.execute("REPLACE INTO sources VALUES (?, ?, ?, ?)", (source, stat, offset, checksum))
    return True


def _checksum(file: BinaryIO, length: int) -> int | None:
    """The CRC of the next `length` bytes, or None if the file is shorter."""
    checksum = 0
    while length and (chunk := file.read(min(length, _BATCH_BYTES))):
        length, checksum = length - len(chunk), crc32(chunk, checksum)
    return None if length else checksum
