"""A disposable SQLite index of the project's ledger and the mirror, shared by every scope.

Each read first adds what was appended to the files in its scope. Any other change to one of them
rebuilds the index.
"""

import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from uxhooks import __version__
from uxhooks.base.errors import UsageError, warn
from uxhooks.base.progress import Progress
from uxhooks.decisions.bookmark import Bookmark
from uxhooks.decisions.place import Scope
from uxhooks.decisions.summaries import Summary
from uxhooks.decisions.tables import INDEXES, TABLES, add_lines, last_position, link_roots

# Below this size, indexing afresh is as quick as opening a saved index.
SAVE_ABOVE_BYTES = 128 * 1024
_SLOW_BYTES = 20 << 20
_BUSY_SECONDS = 3.0
_TEMPORARY = ""
_SCHEMA_VERSION = crc32(f"{__version__}{TABLES}{INDEXES}".encode()) >> 1


class Index:
    def __init__(self, sources: Mapping[str, str], cache_dir: str) -> None:
        self._sources = sources
        self._saved_path = os.path.join(cache_dir, "ledger.sqlite")
        self._db: sqlite3.Connection | None = None
        self.is_current = False
        # Earlier releases kept an index for each scope.
        for scope in Scope:
            with suppress(OSError):
                os.unlink(os.path.join(cache_dir, f"ledger-{scope}.sqlite"))

    def __del__(self) -> None:
        self._close()

    def fetch(self, sql: str, parameters: Sequence[object], summary: Summary | None) -> list[Any]:
        """Answer from the saved index; rebuild it if it is damaged, or do without it."""
        files = filter(os.path.isfile, self._sources.values())
        if self._db or sum(map(os.path.getsize, files)) > SAVE_ABOVE_BYTES:
            for _attempt in range(2):
                try:
                    return self._query(self._saved_path, sql, parameters, summary)
                except sqlite3.Error as error:
                    self._close()
                    if not self._discard_if_damaged(error):
                        break
        try:
            return self._query(_TEMPORARY, sql, parameters, summary)
        except sqlite3.OperationalError as error:
            remedy = "Free some disk space, and check that the temporary folder is writable."
            raise UsageError(f"cannot index the ledger: {error}", remedy) from error

    def _query(
        self, path: str, sql: str, parameters: Sequence[object], summary: Summary | None
    ) -> list[Any]:
        if self._db is None:
            if path:
                with suppress(OSError):
                    os.makedirs(os.path.dirname(path), exist_ok=True)
            self._db = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._db.execute("PRAGMA page_size = 16384")
            self._db.execute("PRAGMA synchronous = OFF")
            # Text that was redacted from the ledger must not survive in the index's free pages.
            self._db.execute("PRAGMA secure_delete = ON")
            if path:
                self._db.execute("PRAGMA temp_store = MEMORY")
            self._db.execute("PRAGMA cache_size = -24576")
        db = self._db
        if self.is_current and summary is None:
            return db.execute(sql, parameters).fetchall()
        # One transaction, so that no other process rebuilds the index between update and query.
        db.execute("BEGIN IMMEDIATE")
        with db:
            if not (self.is_current or self._catch_up(db)):
                self._rebuild(db)
            if summary:
                summary.update(db)
            found = db.execute(sql, parameters).fetchall()
        self.is_current = True
        return found

    def _catch_up(self, db: sqlite3.Connection) -> bool:
        if db.execute("PRAGMA user_version").fetchone()[0] != _SCHEMA_VERSION:
            return False
        last = last_position(db)
        if not all(_read_new_lines(db, *source) for source in self._sources.items()):
            return False
        link_roots(db, last)
        return True

    def _rebuild(self, db: sqlite3.Connection) -> None:
        # A virtual table has no root page. It goes first, and takes its own tables with it.
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rootpage"
        for (name,) in db.execute(tables).fetchall():
            db.execute(f"DROP TABLE IF EXISTS {name}")
        for table in TABLES:
            db.execute(f"CREATE TABLE {table}")
        for source, path in self._sources.items():
            _read_new_lines(db, source, path)
        # Sorting once at the end is several times quicker than keeping these in order throughout.
        for index in INDEXES:
            db.execute(f"CREATE INDEX {index}")
        link_roots(db, 0)
        db.execute(f"PRAGMA user_version = {_SCHEMA_VERSION}")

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


def _read_new_lines(db: sqlite3.Connection, source: str, path: str) -> bool:
    """Index the lines that were appended to a file. Return False if earlier ones have changed."""
    query = "SELECT stat, offset, checksum FROM sources WHERE source = ?"
    bookmark = Bookmark(*db.execute(query, (source,)).fetchone() or ())
    if not os.path.isfile(path):
        return not bookmark.offset
    with open(path, "rb") as file:
        if bookmark.is_current(file):
            return True
        if not bookmark.skip_read_part(file):
            return False
        start, size = bookmark.offset, os.fstat(file.fileno()).st_size
        with Progress(f"indexing the {source} ledger", size - start, _SLOW_BYTES) as progress:
            for lines in bookmark.new_lines(file):
                progress.show(bookmark.offset - start)
                add_lines(db, source, lines)
    db.execute("REPLACE INTO sources VALUES (?, ?, ?, ?)", (source, *bookmark.as_tuple()))
    return True
