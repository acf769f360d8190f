"""What earlier syncs with one remote have read, so that the next reads only what is new.

It is a disposable cache. Without it, a sync reads the whole ledger and every ref again.
"""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.decisions.bookmark import Bookmark
from uxhooks.decisions.rows import TRAIL_KINDS
from uxhooks.decisions.store import readable

SHARED_KINDS = (*TRAIL_KINDS, "lesson")

_SCHEMA = """
-- Every id in the ledger. `unsent` is the offset of its line, until the remote has the row.
CREATE TABLE IF NOT EXISTS rows (id PRIMARY KEY, unsent) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS unsent ON rows (unsent) WHERE unsent NOTNULL;
CREATE TABLE IF NOT EXISTS ledger (stat, offset, checksum);
CREATE TABLE IF NOT EXISTS refs (name PRIMARY KEY, sha, offset, checksum);
"""
_IN_LIST = "IN (SELECT value FROM json_each(?))"


class ReadRef(NamedTuple):
    """How much of a ref's file was read. Without a `sha`, it must be read again from its start."""

    sha: str | None
    bookmark: Bookmark


class SyncState:
    """Changes last only once `save` is called."""

    def __init__(self, db: sqlite3.Connection, ledger_path: str) -> None:
        self._db = db
        self._ledger_path = ledger_path

    def save(self) -> None:
        self._db.commit()

    def reset(self) -> None:
        for table in ("rows", "ledger", "refs"):
            self._db.execute(f"DELETE FROM {table}")

    def refs(self) -> dict[str, ReadRef]:
        saved = self._db.execute("SELECT name, sha, offset, checksum FROM refs")
        return {name: ReadRef(sha, Bookmark(None, *place)) for name, sha, *place in saved}

    def set_ref(self, name: str, read: ReadRef) -> None:
        values = (name, read.sha, read.bookmark.offset, read.bookmark.checksum)
        self._db.execute("REPLACE INTO refs VALUES (?, ?, ?, ?)", values)

    def read_ledger(self) -> None:
        """Note the rows that were appended. After any other change to the ledger, start afresh."""
        bookmark = Bookmark(*self._db.execute("SELECT * FROM ledger").fetchone() or ())
        exists = os.path.isfile(self._ledger_path)
        with open(self._ledger_path if exists else os.devnull, "rb") as file:
            if bookmark.is_current(file):
                return
            if not bookmark.skip_read_part(file):
                self.reset()
                bookmark = Bookmark()
                file.seek(0)
            for lines in bookmark.new_lines(file):
                records = _records(lines, bookmark.offset)
                self._db.executemany("INSERT OR IGNORE INTO rows VALUES (?, ?)", records)
        self._db.execute("DELETE FROM ledger")
        self._db.execute("INSERT INTO ledger VALUES (?, ?, ?)", bookmark.as_tuple())

    def known(self, ids: list[str]) -> set[str]:
        found = self._db.execute(f"SELECT id FROM rows WHERE id {_IN_LIST}", (json.dumps(ids),))
        return {row_id for (row_id,) in found}

    def mark_published(self, ids: Iterable[str]) -> None:
        self._db.executemany("REPLACE INTO rows VALUES (?, null)", zip(ids))

    def unsent(self) -> list[tuple[str, int]]:
        """The id and the offset of each row that the remote lacks, in the ledger's order."""
        select = "SELECT id, unsent FROM rows WHERE unsent NOTNULL ORDER BY unsent"
        return self._db.execute(select).fetchall()


def _records(lines: list[bytes], offset: int) -> Iterator[tuple[str, int | None]]:
    for line in lines:
        if (row := readable(line)) and row.get("id"):
            yield row["id"], offset if row.get("kind") in SHARED_KINDS else None
        offset += len(line)


@contextmanager
def open_state(cache_dir: str, remote: str, ledger_path: str) -> Iterator[SyncState]:
    """The caller holds the sync lock."""
    os.makedirs(cache_dir, exist_ok=True)
    path = os.path.join(cache_dir, f"sync-{sha256(os.fsencode(remote)).hexdigest()[:16]}.sqlite")
    try:
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.executescript(_SCHEMA)
            yield SyncState(db, ledger_path)
    except sqlite3.Error as error:
        with suppress(OSError):
            os.unlink(path)
        remedy = "No row is lost. Check that the disk has room, and run it again."
        raise UsageError(f"sync could not use its cache {path}: {error}", remedy) from error
