"""Feeds new ledger lines into the index's tables, and keeps the folded decisions current."""

from __future__ import annotations

import json
import os
from hashlib import sha256

from uxhooks.decisions.fold import fold, in_order, is_win
from uxhooks.decisions.rows import LOCKED_COLUMNS, LOOKUP_COLUMNS, PICK_COLUMNS, Row, for_mirror
from uxhooks.decisions.store import readable

TYPE_CHECKING = False
if TYPE_CHECKING:
    import sqlite3
    from typing import BinaryIO

FILTER_COLUMNS = ("kind", "command", "industry", "ui_type", "lint_score", "user_accepted")
_DECISION_COLUMNS = (*FILTER_COLUMNS, *PICK_COLUMNS)
_DECISION_FIELDS = f"root, ts, win, body, {', '.join(_DECISION_COLUMNS)}"
_ROW_COLUMNS = ("kind", "branch", *LOOKUP_COLUMNS)
_TABLES = {
    "sources": "slot INTEGER PRIMARY KEY, inode, modified, offset, tail",
    "twins": "key PRIMARY KEY, seen",
    "rows": f"id PRIMARY KEY, root, slot, body, {', '.join(_ROW_COLUMNS)}",
    # `body` is null for a decision of one row, whose text `rows` already holds.
    "decisions": f"{_DECISION_FIELDS}, PRIMARY KEY (root)",
}
SCHEMA = (
    *(f"CREATE TABLE {name} ({columns})" for name, columns in _TABLES.items()),
    "CREATE INDEX rows_root ON rows (root)",
    "CREATE INDEX rows_kind ON rows (kind) WHERE kind NOTNULL",
    "CREATE INDEX rows_branch ON rows (kind, branch) WHERE kind NOTNULL",
    *(f"CREATE INDEX rows_{name} ON rows ({name}) WHERE {name} NOTNULL" for name in LOOKUP_COLUMNS),
    "CREATE INDEX decisions_ts ON decisions (ts)",
    "CREATE INDEX decisions_kind ON decisions (kind, ts)",
    f"CREATE INDEX wins ON decisions (industry, ui_type, {', '.join(PICK_COLUMNS)}, win) WHERE win",
)
_ROW_SLOTS = ", ".join("?" * (4 + len(_ROW_COLUMNS)))
_DECISION_SLOTS = ", ".join("?" * (4 + len(_DECISION_COLUMNS)))
_LOCKED = frozenset(LOCKED_COLUMNS)
_TAIL_BYTES = 512
_REFOLD_BATCH = 20_000

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class StaleIndexError(Exception):
    """A ledger changed other than by appending."""


def catch_up(db: sqlite3.Connection, paths: list[str]) -> None:
    """Index what was appended since the last call. Of two copies, the earlier path's wins."""
    try:
        _read_sources(db, paths)
    except StaleIndexError:
        for table in _TABLES:
            db.execute(f"DELETE FROM {table}")
        _read_sources(db, paths)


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
    indexer = _Indexer(db, slot)
    for line in file:
        row = readable(line)
        # An unfinished last line may be a write in progress.
        if offset >= status.st_size or (row is None and not line.endswith(b"\n")):
            break
        offset += len(line)
        if row:
            indexer.add(row)
    indexer.refold()
    db.execute(
        "REPLACE INTO sources VALUES (?, ?, ?, ?, ?)",
        (slot, inode, status.st_mtime_ns, offset, _tail(file, offset)),
    )


def _tail(file: BinaryIO, offset: int) -> bytes:
    """The bytes just before `offset`, where the file is left."""
    start = max(0, offset - _TAIL_BYTES)
    file.seek(start)
    return file.read(offset - start)


class _Indexer:
    """Rows arrive in any order. Each is filed under its root: the first row of its decision."""

    def __init__(self, db: sqlite3.Connection, slot: int) -> None:
        self._db = db
        self._slot = slot
        self._changed_roots: set[str] = set()

    def add(self, row: Row) -> None:
        row_id = row["id"] = row.get("id") or self._derive_id(row)
        known = self._db.execute("SELECT slot, root FROM rows WHERE id = ?", (row_id,)).fetchone()
        if known and known[0] <= self._slot:
            return
        root = known[1] if known else self._root_of(row.get("supersedes") or row_id, row_id)
        self._db.execute(
            f"REPLACE INTO rows VALUES ({_ROW_SLOTS})",
            (row_id, root, self._slot, _body(row), *map(row.get, _ROW_COLUMNS)),
        )
        if root != row_id:
            self._adopt_early_arrivals(row_id, root)
        elif self._store("INSERT OR IGNORE", root, row, body=None):
            return
        self._changed_roots.add(root)
        if len(self._changed_roots) >= _REFOLD_BATCH:
            self.refold()

    def refold(self) -> None:
        for root in self._changed_roots:
            bodies = self._db.execute(
                "SELECT body FROM rows WHERE root = ? ORDER BY rowid", (root,)
            )
            if events := [json.loads(body) for (body,) in bodies]:
                decision = fold(in_order(events))
                self._store("REPLACE", root, decision, _body(decision))
        self._changed_roots.clear()

    def _root_of(self, parent: str, row_id: str) -> str:
        if parent == row_id:
            return row_id
        found = self._db.execute("SELECT root FROM rows WHERE id = ?", (parent,)).fetchone()
        return str(found[0]) if found else parent

    def _adopt_early_arrivals(self, row_id: str, root: str) -> None:
        if self._db.execute("UPDATE rows SET root = ? WHERE root = ?", (root, row_id)).rowcount:
            self._db.execute("DELETE FROM decisions WHERE root = ?", (row_id,))

    def _store(self, verb: str, root: str, decision: Row, body: str | None) -> bool:
        """A refolded decision keeps its rowid, which orders decisions of one instant."""
        values = (root, decision.get("ts") or 0, is_win(decision), body)
        stored = self._db.execute(
            f"{verb} INTO decisions (rowid, {_DECISION_FIELDS}) "
            f"VALUES ((SELECT rowid FROM decisions WHERE root = ?), {_DECISION_SLOTS})",
            (root, *values, *map(decision.get, _DECISION_COLUMNS)),
        )
        return stored.rowcount > 0

    def _derive_id(self, row: Row) -> str:
        """An id that a row shares with its mirrored copy, but not with a twin in its own file."""
        design = sorted(item for item in for_mirror(row).items() if item[1] is not None)
        content = _encode(design)
        key = sha256(f"{self._slot}{content}".encode()).digest()[:12]
        found = self._db.execute("SELECT seen FROM twins WHERE key = ?", (key,)).fetchone()
        seen = found[0] + 1 if found else 1
        self._db.execute("REPLACE INTO twins VALUES (?, ?)", (key, seen))
        return sha256(f"{seen}{content}".encode()).hexdigest()[:16]


def _body(row: Row) -> str:
    return _encode({k: value for k, value in row.items() if value is not None or k not in _LOCKED})
