"""Tables of folded decisions in the index. Each is built when a query first needs it.

After that, only the decisions that gained a row are folded again.
"""

import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from uxhooks.base.progress import Progress
from uxhooks.decisions.fold import Decision, fold, is_win
from uxhooks.decisions.place import Scope
from uxhooks.decisions.rows import LOCKED_COLUMNS, PICK_COLUMNS
from uxhooks.decisions.tables import encode, last_position, stored_rows

_BATCH_ROOTS = 1000
_SLOW_ROOTS = 10_000
_LOCKED = frozenset(LOCKED_COLUMNS)


class Summary:
    """One table for one scope. A record starts with its `root`, which `columns` leaves out."""

    name: str
    columns: tuple[str, ...]
    # The columns of the table's index.
    order: tuple[str, ...]
    # A decision is summarised if one of its rows meets this condition.
    condition = "true"

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.table = f"{self.name}_{scope}"

    def records(self, decision: Decision, position: int) -> Iterator[tuple[object, ...]]:
        """`position` is that of the decision's first stored row."""
        raise NotImplementedError

    def create(self, db: sqlite3.Connection) -> None:
        columns = ", ".join(self.columns)
        db.execute(f"CREATE TABLE {self.table} (number INTEGER PRIMARY KEY, root, {columns})")
        db.execute(f"CREATE INDEX {self.table}_root ON {self.table} (root)")
        db.execute(f"CREATE INDEX {self.table}_order ON {self.table} ({', '.join(self.order)})")

    def update(self, db: sqlite3.Connection) -> None:
        saved = db.execute("SELECT position FROM summaries WHERE name = ?", (self.table,))
        (done,), last = saved.fetchone() or (None,), last_position(db)
        if done == last:
            return
        if done is None:
            self.create(db)
            changed = f"SELECT root FROM rows WHERE {self.condition}"
        else:
            # A new row's id was the root of any child that arrived before it.
            new = f"FROM rows WHERE position > {done}"
            stale = f"SELECT root {new} UNION SELECT id {new}"
            db.execute(f"DELETE FROM {self.table} WHERE root IN ({stale})")
            changed = f"SELECT root FROM rows WHERE root IN ({stale}) AND {self.condition}"
        roots = list(dict.fromkeys(root for (root,) in db.execute(changed)))
        insert = f"INSERT INTO {self.table} VALUES (null, ?{', ?' * len(self.columns)})"
        with Progress(f"indexing {self.name}", len(roots), _SLOW_ROOTS) as progress:
            for start in range(0, len(roots), _BATCH_ROOTS):
                progress.show(start)
                db.executemany(insert, self._folded(db, roots[start : start + _BATCH_ROOTS]))
        db.execute("REPLACE INTO summaries VALUES (?, ?)", (self.table, last))

    def _folded(self, db: sqlite3.Connection, roots: list[str]) -> Iterator[tuple[object, ...]]:
        in_scope = f"source = '{self.scope.sources[0]}'"
        if self.scope is Scope.BOTH:  # The project's copy of a row wins over the mirror's.
            in_scope += f" OR NOT EXISTS (SELECT 1 FROM rows WHERE id = found.id AND {in_scope})"
        select = (
            "SELECT found.root, position, found.id, line FROM json_each(?) AS asked "
            "CROSS JOIN rows AS found ON found.root = +asked.value "
            f"CROSS JOIN lines USING (position) WHERE {in_scope}"
        )
        for root, group in groupby(db.execute(select, (encode(roots),)).fetchall(), itemgetter(0)):
            members = sorted(group)
            positions = {row_id: position for _, position, row_id, _ in members}
            for decision in fold(stored_rows(member[2:] for member in members)):
                first = min(positions[event["id"]] for event in decision.events)
                for record in self.records(decision, first):
                    yield root, *record


class Decisions(Summary):
    """Every decision in its current state. `body` lacks the locked columns that are null."""

    _FILTERS = ("command", "industry", "ui_type", "lint_score", "user_accepted", *PICK_COLUMNS)
    name = "decisions"
    columns = ("ts", "position", "win", *_FILTERS, "body")
    order = ("ts", "position")

    def records(self, decision: Decision, position: int) -> Iterator[tuple[object, ...]]:
        row = decision.row
        body = encode(
            {k: value for k, value in row.items() if value is not None or k not in _LOCKED}
        )
        yield row["ts"] or 0, position, int(is_win(row)), *map(row.get, self._FILTERS), body


class Wins(Summary):
    name = "wins"
    columns = order = ("industry", "ui_type", *PICK_COLUMNS)
    condition = "accepted"

    def records(self, decision: Decision, position: int) -> Iterator[tuple[object, ...]]:
        if is_win(decision.row):
            yield tuple(map(decision.row.get, self.columns))
