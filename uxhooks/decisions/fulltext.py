"""The trail's full-text table in the index, and queries on it."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uxhooks.decisions.fold import Decision
from uxhooks.decisions.place import Scope
from uxhooks.decisions.rows import Row
from uxhooks.decisions.summaries import Summary

SEARCHED_SHA = 7  # the digits of a SHA that are indexed
_TABLE = f"search_{Scope.PROJECT}"
# The columns that are searched, with their weight in the ranking.
_WEIGHTS = {"decision": 4, "why": 3, "ruled_out": 3, "constraints": 3, "context": 1, "paths": 1}
# Thai, Lao, Myanmar, Khmer, kana, Han and Hangul: spaces do not mark where their words end.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
    "\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
)
_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
_CAMEL_CASE = re.compile(r"\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+")


class Filters(NamedTuple):
    """`path` is a file or a folder from the project's root, or any run of whole names in one."""

    path: str | None = None
    confidence: str | None = None
    actor: str | None = None
    since: float | None = None


class Hit(NamedTuple):
    """The decision with this id, as it stood after its first `events` rows."""

    id: str
    events: int
    matches_ruled_out: bool


class Statements(Summary):
    """A record for each decision of the trail, and one for each statement that it superseded."""

    name = "search"
    columns = ("id", "events", "ts", "confidence", "actor", *_WEIGHTS)
    order = ("ts",)
    condition = "kind IN ('commit', 'decision')"

    def create(self, db: sqlite3.Connection) -> None:
        super().create(db)
        names = ", ".join(_WEIGHTS)
        old, new = (", ".join(f"{row}.{name}" for name in _WEIGHTS) for row in ("old", "new"))
        db.execute(
            f"CREATE VIRTUAL TABLE words USING fts5({names}, content = {_TABLE}, "
            "content_rowid = number, tokenize = 'porter unicode61 remove_diacritics 2')"
        )
        db.execute(
            f"CREATE TRIGGER words_insert AFTER INSERT ON {_TABLE} BEGIN "
            f"INSERT INTO words (rowid, {names}) VALUES (new.number, {new}); END"
        )
        db.execute(
            f"CREATE TRIGGER words_delete AFTER DELETE ON {_TABLE} BEGIN "
            f"INSERT INTO words (words, rowid, {names}) VALUES ('delete', old.number, {old}); END"
        )

    def records(self, decision: Decision, position: int) -> Iterator[tuple[object, ...]]:
        events = decision.events
        corrections = [at for at, row in enumerate(events) if at and row.get("kind") == "decision"]
        for count in (*corrections, len(events)):
            row = (Decision(events[:count]) if count < len(events) else decision).as_of().row
            evidence = None if row.get("evidence") in decision.shas else row.get("evidence")
            paths = [*(row.get("files") or ()), row.get("evidence_path")]
            texts: tuple[Sequence[str | None], ...] = (
                [row.get("decision")],
                [row.get("why")],
                row.get("ruled_out") or (),
                row.get("constraints") or (),
                [
                    *(row.get("phase"), evidence, row.get("result"), row.get("branch"), *paths),
                    *(row.get("actor"), *(sha[:SEARCHED_SHA] for sha in decision.shas)),
                    *_labels(row),
                ],
            )
            yield (
                *(events[0]["id"], count, row["ts"] or 0),
                (row.get("confidence") or "unknown").lower(),
                (row.get("actor") or "").casefold(),
                *(_with_word_breaks("\n".join(filter(None, parts))) for parts in texts),
                "".join(f"/{path.strip('/')}/\n" for path in paths if path),
            )


def _labels(row: Row) -> Iterator[str]:
    """The words that the output shows beside the text, for "what did we rule out?"."""
    if row.get("ruled_out") or row.get("user_accepted") is False:
        yield "ruled rejected"
    if row.get("constraints"):
        yield "constraint"


def search_query(terms: list[str], filters: Filters, limit: int) -> tuple[str, list[object]]:
    """SQL that selects `Hit`s: those with any term, best first; without terms, the newest."""
    tests = {
        "instr(found.paths, ?)": filters.path and f"/{filters.path.strip('/')}/",
        "confidence = ?": filters.confidence,
        "instr(actor, ?)": filters.actor and filters.actor.casefold(),
        "ts >= ?": filters.since,
    }
    given = {test: value for test, value in tests.items() if value}
    where = " AND ".join(["true", *given])
    if not terms:
        select = f"SELECT id, events, false FROM {_TABLE} AS found WHERE {where}"
        return f"{select} ORDER BY ts DESC LIMIT ?", [*given.values(), limit]
    # Quoted, so that no word is taken for an operator. A term holds only letters and digits.
    any_term = " OR ".join('"' + _UNSPACED_LETTER.sub(r" \g<0> ", term) + '"' for term in terms)
    select = (
        "SELECT id, events, number IN (SELECT rowid FROM words(?)) "
        f"FROM words(?) CROSS JOIN {_TABLE} AS found ON number = words.rowid WHERE {where} "
        f"ORDER BY bm25(words, {', '.join(map(str, _WEIGHTS.values()))}), ts DESC LIMIT ?"
    )
    return select, [f"ruled_out : ({any_term})", any_term, *given.values(), limit]


def _with_word_breaks(text: str) -> str:
    """Make each letter of an unspaced script a word, and add the parts of camelCase names."""
    parts = (re.sub(r"(?=[A-Z])", " ", name) for name in _CAMEL_CASE.findall(text))
    return "".join([_UNSPACED_LETTER.sub(r" \g<0> ", text), *(f"\n{part}" for part in parts)])
