"""Queries on the ledger, answered from its index."""

from __future__ import annotations

import json
import os
from collections import Counter

from uxhooks.base.errors import UsageError, warn
from uxhooks.decisions import place
from uxhooks.decisions.fold import Decision, fold
from uxhooks.decisions.place import Scope
from uxhooks.decisions.rows import LOCKED_COLUMNS, LOOKUP_COLUMNS, PICK_COLUMNS, Row, as_row
from uxhooks.decisions.store import SHORT_WAIT_SECONDS, LedgerFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from uxhooks.decisions.fulltext import Filters, Hit
    from uxhooks.decisions.index import Index
    from uxhooks.decisions.summaries import Summary
    from uxhooks.project import Project

_PAGE_ROWS = 2000
_TOP_PICKS = 10


class LedgerReader:
    """Look-ups that return `Decision`s read one file: the project's, unless the scope is `user`."""

    def __init__(self, project: Project, scope: Scope = Scope.BOTH, enabled: bool = True) -> None:
        self.project = project
        self.scope = Scope(scope)
        no_log = os.environ.get("UXSKILL_NO_LOG", "").strip().lower()
        self.enabled = enabled and no_log in ("", "0", "false", "no")
        self._index: Index | None = None
        self._in_source = f"source = '{self.scope.sources[0]}'"

    def files(self) -> list[LedgerFile]:
        """The files in scope, the project's first."""
        return [place.ledger_file(self.project, source) for source in self.scope.sources]

    def find(self, column: str, values: Iterable[str], limit: int = -1) -> list[Decision]:
        """Decisions, oldest first, that have a row with one of the values in an indexed column.

        `limit` looks only at the last rows stored with each value.
        """
        if column not in ("id", "kind", *LOOKUP_COLUMNS):
            raise ValueError(f"{column} is not indexed")
        matching = f"SELECT position FROM rows WHERE {column} = asked.value AND {self._in_source}"
        roots = (
            "SELECT found.root FROM json_each(?) AS asked CROSS JOIN rows AS found "
            f"WHERE found.position IN ({matching} ORDER BY position DESC LIMIT ?)"
        )
        return self._with_roots(roots, json.dumps(list(values)), limit)

    def latest(
        self, kinds: Iterable[str], limit: int, branches: Iterable[str | None] | None = None
    ) -> list[Decision]:
        """The decisions behind the last `limit` rows of each kind, overall or on each branch."""
        select = f"SELECT root FROM rows WHERE kind = ? AND {self._in_source}"
        searches: list[tuple[str | None, ...]] = [(kind,) for kind in kinds]
        if branches is not None:
            select += " AND branch IS ?"
            names = [name and _as_stored(name) for name in branches]
            searches = [(*kind, name) for kind in searches for name in names]
        newest = f"{select} ORDER BY position DESC LIMIT ?"
        roots = [root for search in searches for (root,) in self._fetch(newest, *search, limit)]
        return self._with_roots("SELECT value FROM json_each(?)", json.dumps(roots))

    def each_of_kind(self, kinds: Iterable[str]) -> Iterator[Decision]:
        """Stream the decisions that have a row of one of these kinds, in no set order."""
        select = (
            "SELECT DISTINCT root FROM rows INDEXED BY rows_root WHERE root > ? AND kind IN "
            f"(SELECT value FROM json_each(?)) AND {self._in_source} ORDER BY root LIMIT ?"
        )
        wanted, last = json.dumps(list(kinds)), ""
        while roots := [root for (root,) in self._fetch(select, last, wanted, _PAGE_ROWS)]:
            yield from self._with_roots("SELECT value FROM json_each(?)", json.dumps(roots))
            last = roots[-1]

    def earliest(self, kind: str, limit: int) -> list[Decision]:
        select = f"SELECT root FROM rows WHERE kind = ? AND {self._in_source}"
        return self._with_roots(f"{select} ORDER BY position LIMIT ?", kind, limit)

    def ids_starting_with(self, prefix: str) -> list[str]:
        select = f"SELECT id FROM rows WHERE id >= ? AND id < ? AND {self._in_source} LIMIT 20"
        first = _as_stored(prefix)
        return [row_id for (row_id,) in self._fetch(select, first, first + "\U0010ffff")]

    def decisions(
        self,
        industry: str | None = None,
        ui_type: str | None = None,
        command: str | None = None,
        min_score: float | None = None,
        accepted_only: bool = False,
        limit: int | None = None,
    ) -> Iterator[Row]:
        """Stream folded decisions, oldest first. `limit` keeps the newest."""
        if limit is not None and limit < 0:
            raise UsageError(f"the limit {limit} is negative", "Use zero or more.")
        tests: dict[str, object] = {
            "command = ?": command,
            "industry = ?": industry,
            "ui_type = ?": ui_type,
            "lint_score >= ?": min_score,
            "user_accepted = ?": accepted_only or None,
        }
        given = {test: value for test, value in tests.items() if value is not None}
        where = " AND ".join(["true", *given])
        select = f"SELECT ts, position, body FROM decisions_{self.scope} WHERE {where}"
        if limit is not None:
            newest = f"{select} ORDER BY ts DESC, position DESC LIMIT ?"
            page = self._fetch_decisions(newest, *given.values(), limit)
            yield from (_from_body(body) for _, _, body in reversed(page))
            return
        following = f"{select} AND (ts, position) > (?, ?) ORDER BY ts, position LIMIT {_PAGE_ROWS}"
        last = (float("-inf"), 0)
        while page := self._fetch_decisions(following, *given.values(), *last):
            yield from (_from_body(body) for _, _, body in page)
            last = page[-1][:2]

    def search(self, terms: list[str], filters: Filters, limit: int) -> list[Hit]:
        """Full-text search. Only the project's ledger has text, so that must be the scope."""
        from uxhooks.decisions.fulltext import Hit, Statements, search_query

        sql, parameters = search_query(terms, filters, limit)
        return [Hit(*hit) for hit in self._fetch(sql, *parameters, summary=Statements(self.scope))]

    def win_buckets(self) -> dict[tuple[str, str], int]:
        """The number of wins for each industry and ui_type."""
        counts = self._fetch_wins(
            f"SELECT industry, ui_type, count(*) FROM wins_{self.scope} "
            "WHERE industry NOTNULL AND ui_type NOTNULL GROUP BY 1, 2"
        )
        return {(industry, ui_type): count for industry, ui_type, count in counts}

    def wins(self, industry: str, ui_type: str) -> dict[str, Counter[str]]:
        """For each pick column, how often each value won in the bucket."""
        picks = ", ".join(PICK_COLUMNS)
        select = (
            f"SELECT count(*), {picks} FROM wins_{self.scope} "
            f"WHERE industry = ? AND ui_type = ? GROUP BY {picks}"
        )
        tally: dict[str, Counter[str]] = {column: Counter() for column in PICK_COLUMNS}
        for count, *picked in self._fetch_wins(select, industry, ui_type):
            for column, pick in zip(PICK_COLUMNS, picked, strict=True):
                if pick:
                    tally[column][pick] += count
        return tally

    def stats(self) -> dict[str, Any]:
        [(total, scored, accepted, judged, win_count)] = self._fetch_decisions(
            "SELECT count(*), count(lint_score), total(user_accepted), count(user_accepted), "
            f"total(win) FROM decisions_{self.scope}"
        )
        scores = f"SELECT lint_score FROM decisions_{self.scope} WHERE lint_score NOTNULL"
        page = self._fetch_decisions(
            f"{scores} ORDER BY 1 LIMIT ? OFFSET ?", 2 - scored % 2, (scored - 1) // 2
        )
        middle = [score for (score,) in page]
        return {
            "total_decisions": total,
            "by_command": self._most_common("command"),
            "by_industry": self._most_common("industry"),
            "by_ui_type": self._most_common("ui_type"),
            "top_brands": self._most_common("picked_brand", _TOP_PICKS),
            "top_styles": self._most_common("picked_style", _TOP_PICKS),
            "top_palettes": self._most_common("picked_palette", _TOP_PICKS),
            "lint_score_median": sum(middle) / len(middle) if middle else None,
            "acceptance_rate": accepted / judged if judged else None,
            "wins": int(win_count),
        }

    def _most_common(self, column: str, limit: int = -1) -> dict[str, int]:
        counts = f"SELECT {column}, count(*) FROM decisions_{self.scope} WHERE {column} NOTNULL"
        return dict(self._fetch_decisions(f"{counts} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?", limit))

    def _with_roots(self, roots: str, *parameters: object) -> list[Decision]:
        from uxhooks.decisions.tables import stored_rows

        select = (
            "SELECT id, line FROM rows CROSS JOIN lines USING (position) "
            f"WHERE root IN ({roots}) AND {self._in_source} ORDER BY position"
        )
        found = fold(stored_rows(self._fetch(select, *parameters)))
        return sorted(found, key=lambda decision: decision.created)

    def _fetch_decisions(self, sql: str, *parameters: object) -> list[Any]:
        from uxhooks.decisions.summaries import Decisions

        return self._fetch(sql, *parameters, summary=Decisions(self.scope))

    def _fetch_wins(self, sql: str, *parameters: object) -> list[Any]:
        from uxhooks.decisions.summaries import Wins

        return self._fetch(sql, *parameters, summary=Wins(self.scope))

    def _fetch(self, sql: str, *parameters: object, summary: Summary | None = None) -> list[Any]:
        if self._index is None:
            from uxhooks.decisions.index import Index  # Hooks only append, and skip SQLite.

            files = zip(self.scope.sources, self.files_to_read(), strict=True)
            sources = {source.value: file.path for source, file in files}
            self._index = Index(sources, self.project.cache_dir)
        return self._index.fetch(sql, parameters, summary)

    def files_to_read(self) -> list[LedgerFile]:
        """As `files`, once rows that wait elsewhere have joined them."""
        files = self.files()
        if self.scope is not Scope.USER and self.enabled:
            try:
                place.import_regular_file(self.project, files[0], SHORT_WAIT_SECONDS)
            except (OSError, UsageError) as error:
                warn(f".ux/{place.LEDGER_NAME} was not imported: {error}")
        for file in files:
            file.prepare_to_read()
        return files


def _as_stored(text: str) -> str:
    """Branch names and arguments may hold any bytes. The ledger stores them with replacements."""
    return text.encode("utf-8", "replace").decode()


def _from_body(body: str) -> Row:
    return as_row(dict.fromkeys(LOCKED_COLUMNS) | json.loads(body))
