"""A disposable SQLite view of ledger files, so that a read costs the same at any size."""

from __future__ import annotations

import os
import sqlite3
from contextlib import suppress
from zlib import crc32

from uxhooks import __version__
from uxhooks.base.errors import UsageError, warn
from uxhooks.decisions.indexer import build, catch_up
from uxhooks.decisions.tables import READING_INDEXES, TABLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# Below this size, indexing afresh is as quick as opening a saved index.
SAVE_ABOVE_BYTES = 128 * 1024
_BUSY_SECONDS = 3.0
_TEMPORARY = ""
_LAYOUT = crc32(f"{__version__}{TABLES}{READING_INDEXES}".encode()) >> 1


class Index:
    def __init__(self, sources: list[str], saved_path: str) -> None:
        self._sources = sources
        self._saved_path = saved_path
        self._db: sqlite3.Connection | None = None
        self.is_current = False

    def __del__(self) -> None:
        self._close()

    def fetch(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Answer from the saved index; rebuild it if it is damaged, or do without it."""
        if self._db or sum(map(_size, self._sources)) > SAVE_ABOVE_BYTES:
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
            self._db.execute("PRAGMA cache_size = -24576")
        if not self.is_current:
            self._update(self._db)
        return self._db.execute(sql, parameters).fetchall()

    def _update(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            if db.execute("PRAGMA user_version").fetchone()[0] == _LAYOUT:
                catch_up(db, self._sources)
            else:
                build(db, self._sources)
                db.execute(f"PRAGMA user_version = {_LAYOUT}")
        self.is_current = True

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


def _size(path: str) -> int:
    try:
        return os.path.getsize(path)
    except OSError:
        return 0
