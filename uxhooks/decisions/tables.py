"""The index's base tables, and how ledger lines are added to them.

`lines` holds each line of the project's ledger and of the mirror as it is stored, and `rows` the
columns by which it is looked up. Nothing is folded here, which keeps a first read quick.
"""

import json
import re
import sqlite3
from collections.abc import Iterable

from uxhooks.decisions.fold import find_roots
from uxhooks.decisions.rows import LOCKED_COLUMNS, LOOKUP_COLUMNS, VERSION, Row, as_row
from uxhooks.decisions.store import readable

_KEY_COLUMNS = ("kind", "branch", *LOOKUP_COLUMNS)
TABLES = (
    "sources (source PRIMARY KEY, stat, offset, checksum)",
    "summaries (name PRIMARY KEY, position)",
    "derived_ids (key PRIMARY KEY, seen)",
    "lines (position INTEGER PRIMARY KEY, line)",
    # `root` is the id at the end of the row's `supersedes` chain.
    "rows (position INTEGER PRIMARY KEY, source, accepted, id, root, "
    f"{', '.join(_KEY_COLUMNS)}, UNIQUE (id, source))",
)
INDEXES = (
    "rows_root ON rows (root)",
    "rows_kind ON rows (kind, source) WHERE kind NOTNULL",
    "rows_branch ON rows (kind, branch, source) WHERE kind NOTNULL",
    *(f"rows_{name} ON rows ({name}) WHERE {name} NOTNULL" for name in LOOKUP_COLUMNS),
)
_INSERT_ROW = f"INSERT OR IGNORE INTO rows VALUES (?, ?, ?, ?, ?{', ?' * len(_KEY_COLUMNS)})"
# Text that is not empty, and not an array or an object, which are extracted as their JSON.
_IS_NAME = "typeof({0}) = 'text' AND unicode({0}) NOT IN (unicode('['), unicode('{{'))"
_KEYS = ", ".join(f"json_extract(line, '$.{name}') AS {name}" for name in _KEY_COLUMNS)
# OFFSET stops SQLite from flattening the subquery, which would extract a column for each use.
_EXTRACT_ROWS = f"""
    INSERT OR IGNORE INTO rows
    SELECT position, :source, accepted, id, coalesce(parent, id), {", ".join(_KEY_COLUMNS)}
    FROM (
        SELECT position, json_extract(line, '$.user_accepted') AS accepted,
            json_extract(line, '$.id') AS id, json_extract(line, '$.supersedes') AS parent, {_KEYS}
        FROM lines WHERE position >= :first AND json_extract(line, '$._v') = {VERSION}
        LIMIT -1 OFFSET 0
    )
    WHERE {_IS_NAME.format("id")} AND (parent ISNULL OR {_IS_NAME.format("parent")})
"""
# Escapes of NUL and of surrogates, which SQLite and Python decode differently.
_AMBIGUOUS_ESCAPE = re.compile(rb"\\u(?:0000|[dD])")
# Stored rows refer to the ids that are derived from these, so the list can never change.
_IDENTIFYING = tuple(name for name in LOCKED_COLUMNS if name not in ("_v", "artifact_path"))
_NULLS = dict.fromkeys(LOCKED_COLUMNS)

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def last_position(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(position), 0) FROM lines").fetchone()[0])


def add_lines(db: sqlite3.Connection, source: str, lines: list[bytes]) -> None:
    """Add lines from one file. Call `link_roots` after the last batch."""
    first = last_position(db) + 1
    if _add_regular_lines(db, source, lines, first):
        return
    for table in ("rows", "lines"):
        db.execute(f"DELETE FROM {table} WHERE position >= ?", (first,))
    parsed = [(line.decode(), row) for line in lines if (row := readable(line))]
    _derive_missing_ids(db, source, [row for _, row in parsed if not row.get("id")])
    for position, (line, row) in enumerate(parsed, first):
        root, keys = row.get("supersedes") or row["id"], map(row.get, _KEY_COLUMNS)
        db.execute("INSERT INTO lines VALUES (?, ?)", (position, line))
        db.execute(
            _INSERT_ROW, (position, source, row.get("user_accepted"), row["id"], root, *keys)
        )


def _add_regular_lines(db: sqlite3.Connection, source: str, lines: list[bytes], first: int) -> bool:
    """SQLite extracts a few columns far faster than Python parses a row.

    Return False if any line needs the checks and repairs of `readable`.
    """
    if b"\\" in (data := b"".join(lines)) and _AMBIGUOUS_ESCAPE.search(data):
        return False
    try:
        db.executemany(
            "INSERT INTO lines VALUES (?, ?)", enumerate(map(bytes.decode, lines), first)
        )
        return db.execute(_EXTRACT_ROWS, {"source": source, "first": first}).rowcount == len(lines)
    except (UnicodeDecodeError, sqlite3.OperationalError) as error:
        if isinstance(error, sqlite3.Error) and error.sqlite_errorname != "SQLITE_ERROR":
            raise  # not malformed JSON, but a fault such as a full disk
        return False


def link_roots(db: sqlite3.Connection, after: int) -> None:
    """Follow `supersedes` to its end, for the rows after a position and for their children.

    A row starts with its parent as its root. The parent may arrive before it or later.
    """
    links = (
        "SELECT parent.id, parent.root FROM rows AS {} CROSS JOIN rows AS {} "
        "ON parent.id = child.root WHERE {}.position > ? "
        "AND child.root != child.id AND parent.root != parent.id"
    )
    parents = dict(db.execute(links.format("parent", "child", "parent"), (after,)))
    if after:
        parents.update(db.execute(links.format("child", "parent", "child"), (after,)))
    moves = ((new, old) for old, new in find_roots(parents).items() if new != old)
    db.executemany("UPDATE rows SET root = ? WHERE root = ?", moves)


def stored_rows(found: Iterable[tuple[str, str]]) -> list[Row]:
    """Rows from pairs of `rows.id` and `lines.line`, with every locked column."""
    parsed = ((row_id, readable(line.encode())) for row_id, line in found)
    return [as_row({**_NULLS, **row, "id": row_id}) for row_id, row in parsed if row is not None]


def _derive_missing_ids(db: sqlite3.Connection, source: str, rows: list[Row]) -> None:
    """A row and its mirrored copy get the same id. Equal rows in one file get different ids."""
    digests = [_digest(encode([*map(row.get, _IDENTIFYING)])) for row in rows]
    keys = [f"{source}{digest}" for digest in digests]
    select = "SELECT key, seen FROM derived_ids WHERE key IN (SELECT value FROM json_each(?))"
    seen = dict(db.execute(select, (encode(keys),)))
    for row, digest, key in zip(rows, digests, keys, strict=True):
        seen[key] = seen.get(key, 0) + 1
        row["id"] = digest if seen[key] == 1 else _digest(f"{digest}{seen[key]}")
    db.executemany("REPLACE INTO derived_ids VALUES (?, ?)", seen.items())


def _digest(text: str) -> str:
    from hashlib import sha256  # slow to import, and few rows lack an id

    return sha256(text.encode()).hexdigest()[:16]
