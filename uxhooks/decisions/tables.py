"""The index's tables, and how a batch of ledger rows is filed in them."""

from __future__ import annotations

import json

from uxhooks.decisions.fold import Decision, is_win
from uxhooks.decisions.rows import (
    LOCKED_COLUMNS,
    LOOKUP_COLUMNS,
    PICK_COLUMNS,
    Row,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    import sqlite3
    from collections.abc import Iterable
    from typing import Any

AMONG = "IN (SELECT value FROM json_each(?))"

_ROW_COLUMNS = ("kind", "branch", *LOOKUP_COLUMNS)
_FILTER_COLUMNS = ("kind", "command", "industry", "ui_type", "lint_score", "user_accepted")
_DECISION_COLUMNS = (*_FILTER_COLUMNS, *PICK_COLUMNS)
# `body` is null for a decision of one row, whose text `rows` already holds.
_DECISION_FIELDS = ("ts", "win", "body", *_DECISION_COLUMNS)
TABLES = {
    "sources": "slot INTEGER PRIMARY KEY, inode, modified, offset, tail",
    "twins": "key PRIMARY KEY, seen",
    "rows": f"id PRIMARY KEY, root, slot, body, {', '.join(_ROW_COLUMNS)}",
    "decisions": f"root PRIMARY KEY, {', '.join(_DECISION_FIELDS)}",
}
FILING_INDEX = "rows_root ON rows (root)"
READING_INDEXES = (
    "rows_kind ON rows (kind) WHERE kind NOTNULL",
    "rows_branch ON rows (kind, branch) WHERE kind NOTNULL",
    *(f"rows_{name} ON rows ({name}) WHERE {name} NOTNULL" for name in LOOKUP_COLUMNS),
    "decisions_ts ON decisions (ts)",
    "decisions_kind ON decisions (kind, ts)",
    f"wins ON decisions (industry, ui_type, {', '.join(PICK_COLUMNS)}, win) WHERE win",
)
_PUT_ROW = f"REPLACE INTO rows VALUES (?, ?, ?, ?{', ?' * len(_ROW_COLUMNS)})"
# An update keeps the rowid, which orders decisions of one instant.
_PUT_DECISION = (
    f"INSERT INTO decisions VALUES (?{', ?' * len(_DECISION_FIELDS)}) ON CONFLICT (root) "
    f"DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in _DECISION_FIELDS)}"
)
_LOCKED = frozenset(LOCKED_COLUMNS)
# Stored rows refer to the ids that are derived from these, so the list can never change.
_IDENTIFYING = tuple(name for name in LOCKED_COLUMNS if name not in ("_v", "artifact_path"))

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def file_rows(db: sqlite3.Connection, slot: int, rows: list[Row]) -> None:
    """File each row under its root, the first row of its decision. Rows arrive in any order.

    `slot` says which ledger they came from. Of two rows with one id, the lower slot's wins.
    """
    _derive_missing_ids(db, slot, [row for row in rows if not row.get("id")])
    named = {name for row in rows for name in (row["id"], row.get("supersedes"))}
    stored = _among(db, "SELECT id, root, slot FROM rows WHERE id", named)
    outranked = {row_id for row_id, _, stored_slot in stored if stored_slot <= slot}
    new: dict[str, Row] = {}
    for row in rows:
        if row["id"] not in outranked:
            new.setdefault(row["id"], row)
    parents = {row_id: row.get("supersedes") for row_id, row in new.items()}
    roots = _roots(parents | {row_id: root for row_id, root, _ in stored})
    _adopt_early_arrivals(db, {name: roots[name] for name in new if roots[name] != name})
    families: dict[str, list[Row]] = {roots[row_id]: [] for row_id in new}
    for root, body in _among(db, "SELECT root, body FROM rows WHERE root", families):
        if (earlier := json.loads(body))["id"] not in new:
            families[root].append(earlier)
    for row_id, row in new.items():
        families[roots[row_id]].append(row)
    db.executemany(
        _PUT_ROW,
        [
            (key, roots[key], slot, _body(row), *map(row.get, _ROW_COLUMNS))
            for key, row in new.items()
        ],
    )
    db.executemany(_PUT_DECISION, [_decision(*family) for family in families.items()])


def _among(db: sqlite3.Connection, select: str, values: Iterable[str | None]) -> list[Any]:
    return db.execute(f"{select} {AMONG}", (_encode(list(values)),)).fetchall()


def _roots(parents: dict[str, str | None]) -> dict[str, str]:
    """Where each chain of parents ends: at a row with none, one not yet seen, or a loop."""
    roots: dict[str, str] = {}
    for name in parents:
        chain = set()
        while name not in roots and name not in chain:
            chain.add(name)
            name = parents.get(name) or name
        roots |= dict.fromkeys(chain, roots.get(name, name))
    return roots


def _adopt_early_arrivals(db: sqlite3.Connection, roots: dict[str, str]) -> None:
    """Rows that came before their parent were filed under it, and now move to its root."""
    for (name,) in _among(db, "SELECT root FROM decisions WHERE root", roots):
        db.execute("UPDATE rows SET root = ? WHERE root = ?", (roots[name], name))
        db.execute("DELETE FROM decisions WHERE root = ?", (name,))


def _decision(root: str, events: list[Row]) -> tuple[object, ...]:
    is_plain = len(events) == 1 and events[0]["id"] == root
    row = events[0] if is_plain else Decision(events).row
    body = None if is_plain else _body(row)
    return (root, row.get("ts") or 0, is_win(row), body, *map(row.get, _DECISION_COLUMNS))


def _derive_missing_ids(db: sqlite3.Connection, slot: int, rows: list[Row]) -> None:
    """Give each row an id that its mirrored copy gets too, but not a twin in its own file."""
    digests = [_digest(_encode([*map(row.get, _IDENTIFYING)])) for row in rows]
    keys = [f"{slot}{digest}" for digest in digests]
    seen = dict(_among(db, "SELECT key, seen FROM twins WHERE key", keys))
    for row, digest, key in zip(rows, digests, keys, strict=True):
        seen[key] = seen.get(key, 0) + 1
        row["id"] = digest if seen[key] == 1 else _digest(f"{digest}{seen[key]}")
    db.executemany("REPLACE INTO twins VALUES (?, ?)", seen.items())


def _digest(text: str) -> str:
    from hashlib import sha256  # it loads OpenSSL, which a hook that only appends can spare

    return sha256(text.encode()).hexdigest()[:16]


def _body(row: Row) -> str:
    return _encode({k: value for k, value in row.items() if value is not None or k not in _LOCKED})
