"""The questions that readers ask of the index."""

from __future__ import annotations

import json
from collections import Counter

from uxhooks.decisions.fold import Decision
from uxhooks.decisions.rows import LOCKED_COLUMNS, LOOKUP_COLUMNS, PICK_COLUMNS, Row
from uxhooks.decisions.tables import AMONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from uxhooks.decisions.index import Index

_PAGE_ROWS = 5000
_TOP_PICKS = 10
_BODY = "coalesce(body, (SELECT body FROM rows WHERE id = decisions.root))"


def families(
    index: Index, column: str, values: Iterable[str], most_each: int | None
) -> list[Decision]:
    """The folded state and the rows of each decision in which some row has one of the values."""
    if column not in ("id", "kind", *LOOKUP_COLUMNS):
        raise ValueError(f"{column} is not indexed")
    table = "decisions" if column == "kind" else "rows"
    roots = f"SELECT root FROM {table} WHERE {column} NOTNULL AND {column} {AMONG}"
    if most_each is not None:
        newest = f"SELECT rowid FROM {table} WHERE {column} = asked.value ORDER BY rowid DESC"
        roots = (
            f"SELECT found.root FROM json_each(?) AS asked CROSS JOIN {table} AS found "
            f"WHERE found.rowid IN ({newest} LIMIT {most_each:d})"
        )
    return _families(index, roots, [json.dumps(list(values))])


def latest(
    index: Index, kinds: Iterable[str], limit: int, branches: Iterable[str | None] | None
) -> list[Decision]:
    """The decisions behind the last rows stored of each kind, overall or on each branch."""
    newest = "SELECT root FROM rows WHERE kind = ? {} ORDER BY rowid DESC LIMIT ?"
    if branches is None:
        searches = [(newest.format(""), [kind, limit]) for kind in kinds]
    else:
        # Git allows any bytes in a branch's name; the ledger stores them with replacements.
        names = [name and name.encode("utf-8", "replace").decode() for name in branches]
        on_branch = newest.format("AND branch IS ?")
        searches = [(on_branch, [kind, name, limit]) for kind in kinds for name in names]
    roots = [root for search in searches for (root,) in index.fetch(*search)]
    return _families(index, "SELECT value FROM json_each(?)", [json.dumps(roots)])


def earliest(index: Index, kind: str, limit: int) -> list[Decision]:
    roots = "SELECT root FROM rows WHERE kind = ? ORDER BY rowid LIMIT ?"
    return _families(index, roots, [kind, limit])


def _families(index: Index, roots: str, parameters: list[object]) -> list[Decision]:
    by_root: dict[str, list[Row]] = {}
    for root, body in index.fetch(
        f"SELECT root, body FROM rows WHERE root IN ({roots}) ORDER BY rowid", parameters
    ):
        by_root.setdefault(root, []).append(_from_body(body))
    return sorted(map(Decision, by_root.values()), key=lambda decision: decision.created)


def ids_starting_with(index: Index, prefix: str) -> list[str]:
    printable = prefix.encode("utf-8", "replace").decode()
    found = index.fetch(
        "SELECT id FROM rows WHERE id >= ? AND id < ? LIMIT 20",
        (printable, printable + "\U0010ffff"),
    )
    return [row_id for (row_id,) in found]


def decisions(index: Index, tests: dict[str, object], limit: int | None) -> Iterator[Row]:
    """Stream the decisions that pass each SQL test whose value is not None."""
    given = {test: value for test, value in tests.items() if value is not None}
    where = " AND ".join(["1", *given])
    select = f"SELECT ts, rowid, {_BODY} FROM decisions WHERE {where}"
    if limit is not None:
        newest = f"{select} ORDER BY ts DESC, rowid DESC LIMIT ?"
        page = index.fetch(newest, (*given.values(), limit))
        yield from (_from_body(body) for _, _, body in reversed(page))
        return
    following = f"{select} AND (ts, rowid) > (?, ?) ORDER BY ts, rowid LIMIT {_PAGE_ROWS}"
    last = (float("-inf"), 0)
    while page := index.fetch(following, (*given.values(), *last)):
        yield from (_from_body(body) for _, _, body in page)
        last = page[-1][:2]


def win_buckets(index: Index) -> dict[tuple[str, str], int]:
    counts = index.fetch(
        "SELECT industry, ui_type, count(*) FROM decisions "
        "WHERE win AND industry NOTNULL AND ui_type NOTNULL GROUP BY 1, 2"
    )
    return {(industry, ui_type): count for industry, ui_type, count in counts}


def wins(index: Index, industry: str, ui_type: str) -> dict[str, Counter[str]]:
    picks = ", ".join(PICK_COLUMNS)
    tally: dict[str, Counter[str]] = {column: Counter() for column in PICK_COLUMNS}
    for count, *picked in index.fetch(
        f"SELECT count(*), {picks} FROM decisions "
        f"WHERE win AND industry = ? AND ui_type = ? GROUP BY {picks}",
        (industry, ui_type),
    ):
        for column, pick in zip(PICK_COLUMNS, picked, strict=True):
            if pick:
                tally[column][pick] += count
    return tally


def stats(index: Index) -> dict[str, Any]:
    [(total, scored, accepted, judged, win_count)] = index.fetch(
        "SELECT count(*), count(lint_score), total(user_accepted), count(user_accepted), "
        "total(win) FROM decisions"
    )
    middle = index.fetch(
        "SELECT lint_score FROM decisions WHERE lint_score NOTNULL ORDER BY 1 LIMIT ? OFFSET ?",
        (2 - scored % 2, (scored - 1) // 2),
    )
    return {
        "total_decisions": total,
        "by_command": _most_common(index, "command"),
        "by_industry": _most_common(index, "industry"),
        "by_ui_type": _most_common(index, "ui_type"),
        "top_brands": _most_common(index, "picked_brand", _TOP_PICKS),
        "top_styles": _most_common(index, "picked_style", _TOP_PICKS),
        "top_palettes": _most_common(index, "picked_palette", _TOP_PICKS),
        "lint_score_median": sum(score for (score,) in middle) / len(middle) if middle else None,
        "acceptance_rate": accepted / judged if judged else None,
        "wins": int(win_count),
    }


def _most_common(index: Index, column: str, limit: int = -1) -> dict[str, int]:
    return dict(
        index.fetch(
            f"SELECT {column}, count(*) FROM decisions WHERE {column} NOTNULL "
            "GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?",
            (limit,),
        )
    )


def _from_body(body: str) -> Row:
    row: Row = json.loads(body)
    return dict.fromkeys(LOCKED_COLUMNS) | row
