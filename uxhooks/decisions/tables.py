"""The index's tables, and how ledger rows are added to them.

`rows` holds every row of the project's ledger and of the mirror. `decisions` holds their folded
state. A decision can differ by scope, so `scopes` says in which ones each record applies.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

from uxhooks.decisions.fold import find_roots, fold, is_win
from uxhooks.decisions.place import Scope
from uxhooks.decisions.rows import LOCKED_COLUMNS, LOOKUP_COLUMNS, PICK_COLUMNS, Row, as_row

# The rows that share a root: for each source, by their position in the `rows` table.
Group = dict[str, dict[int, Row]]

_PROJECT, _USER, _BOTH = (scope.bit for scope in Scope)

_ROW_COLUMNS = ("kind", "branch", *LOOKUP_COLUMNS)
_FILTER_COLUMNS = ("command", "industry", "ui_type", "lint_score", "user_accepted")
_DECISION_COLUMNS = (*_FILTER_COLUMNS, *PICK_COLUMNS)
TABLES = (
    "sources (source PRIMARY KEY, stat, offset, checksum)",
    "derived_ids (key PRIMARY KEY, seen)",
    # `root` is the id at the end of the row's `supersedes` chain.
    f"rows (position INTEGER PRIMARY KEY, id, source, root, body, {', '.join(_ROW_COLUMNS)}, "
    "UNIQUE (id, source))",
    # `position` is that of the decision's first stored row. `body` is null if it has no other.
    f"decisions (position, scopes, ts, win, body, {', '.join(_DECISION_COLUMNS)}, "
    "PRIMARY KEY (position, scopes)) WITHOUT ROWID",
)
WRITE_INDEX = "rows_root ON rows (root)"
READ_INDEXES = (
    "rows_kind ON rows (kind, source) WHERE kind NOTNULL",
    "rows_branch ON rows (kind, branch, source) WHERE kind NOTNULL",
    *(f"rows_{name} ON rows ({name}) WHERE {name} NOTNULL" for name in LOOKUP_COLUMNS),
    "decisions_ts ON decisions (ts)",
    f"wins ON decisions (industry, ui_type, {', '.join(PICK_COLUMNS)}, win) WHERE win",
)
_INSERT_ROW = f"INSERT INTO rows VALUES (?, ?, ?, ?, ?{', ?' * len(_ROW_COLUMNS)})"
_INSERT_DECISION = f"INSERT INTO decisions VALUES (?, ?, ?, ?, ?{', ?' * len(_DECISION_COLUMNS)})"
_LOCKED = frozenset(LOCKED_COLUMNS)
# Stored rows refer to the ids that are derived from these, so the list can never change.
_IDENTIFYING = tuple(name for name in LOCKED_COLUMNS if name not in ("_v", "artifact_path"))

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def add_rows(db: sqlite3.Connection, source: str, rows: list[Row]) -> None:
    """Add rows from one file, in any order, and fold again the decisions that they belong to."""
    _derive_missing_ids(db, source, [row for row in rows if not row.get("id")])
    named = {name for row in rows for name in (row["id"], row.get("supersedes"))}
    stored = _where_in(db, "SELECT id, root, source FROM rows WHERE id", named)
    duplicates = {row_id for row_id, _, stored_source in stored if stored_source == source}
    new: dict[str, Row] = {}
    for row in rows:
        if row["id"] not in duplicates:
            new.setdefault(row["id"], _compact(row))
    parents = {row_id: row.get("supersedes") for row_id, row in new.items()}
    roots = find_roots(parents | {row_id: root for row_id, root, _ in stored})
    # A row that arrived before its parent has that parent as its root, until now.
    children = (row_id for row_id in new if roots[row_id] != row_id)
    for (old_root,) in _where_in(db, "SELECT DISTINCT root FROM rows WHERE root", children):
        db.execute("UPDATE rows SET root = ? WHERE root = ?", (roots[old_root], old_root))

    groups: dict[str, Group] = {roots[key]: {Scope.PROJECT: {}, Scope.USER: {}} for key in new}
    earlier = _where_in(db, "SELECT position, source, root, body FROM rows WHERE root", groups)
    for position, stored_source, root, body in earlier:
        groups[root][stored_source][position] = json.loads(body)
    _where_in(db, "DELETE FROM decisions WHERE position", (position for position, *_ in earlier))

    [(last,)] = db.execute("SELECT coalesce(max(position), 0) FROM rows")
    records = []
    for position, (key, row) in enumerate(new.items(), last + 1):
        groups[roots[key]][source][position] = row
        columns = map(row.get, _ROW_COLUMNS)
        records.append((position, key, source, roots[key], _encode(row), *columns))
    db.executemany(_INSERT_ROW, records)
    db.executemany(_INSERT_DECISION, _decision_records(groups.values()))


def _decision_records(groups: Iterable[Group]) -> Iterator[tuple[object, ...]]:
    for group in groups:
        for scopes, rows in _rows_by_scope(group).items():
            positions = {row["id"]: position for position, row in rows.items()}
            for decision in fold(list(rows.values())) if rows else ():
                row, events = decision.row, decision.events
                position = min(positions[event["id"]] for event in events)
                body = _encode(row) if len(events) > 1 else None
                columns = map(row.get, _DECISION_COLUMNS)
                yield position, scopes, row.get("ts") or 0, int(is_win(row)), body, *columns


def _rows_by_scope(group: Group) -> dict[int, dict[int, Row]]:
    """The rows that each scope sees. In both together, the project's copy of a row wins."""
    own, mirrored = group[Scope.PROJECT], group[Scope.USER]
    if not own:
        return {_USER | _BOTH: mirrored}
    own_ids = {row["id"] for row in own.values()} if mirrored else ()
    if extra := {position: row for position, row in mirrored.items() if row["id"] not in own_ids}:
        return {_PROJECT: own, _USER: mirrored, _BOTH: own | extra}
    return {_PROJECT | _BOTH: own, _USER: mirrored}


def _where_in(db: sqlite3.Connection, statement: str, values: Iterable[object]) -> list[Any]:
    sql = f"{statement} IN (SELECT value FROM json_each(?))"
    return db.execute(sql, (_encode(list(values)),)).fetchall()


def _derive_missing_ids(db: sqlite3.Connection, source: str, rows: list[Row]) -> None:
    """A row and its mirrored copy get the same id. Equal rows in one file get different ids."""
    digests = [_digest(_encode([*map(row.get, _IDENTIFYING)])) for row in rows]
    keys = [f"{source}{digest}" for digest in digests]
    seen = dict(_where_in(db, "SELECT key, seen FROM derived_ids WHERE key", keys))
    for row, digest, key in zip(rows, digests, keys, strict=True):
        seen[key] = seen.get(key, 0) + 1
        row["id"] = digest if seen[key] == 1 else _digest(f"{digest}{seen[key]}")
    db.executemany("REPLACE INTO derived_ids VALUES (?, ?)", seen.items())


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _compact(row: Row) -> Row:
    """Without the locked columns that are null, which readers put back."""
    return as_row({k: value for k, value in row.items() if value is not None or k not in _LOCKED})
