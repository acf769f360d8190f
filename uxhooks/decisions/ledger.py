"""A project's ledger and the user's mirror, written and read as one."""

from __future__ import annotations

import os
from enum import StrEnum

from uxhooks.base.errors import UsageError, from_os_error, warn
from uxhooks.base.home import mirror_path
from uxhooks.decisions import place, queries
from uxhooks.decisions.fold import Decision
from uxhooks.decisions.lock import LockBusyError
from uxhooks.decisions.rows import Row, complete, for_mirror, to_line
from uxhooks.decisions.store import PATIENT_WAIT_SECONDS, LedgerFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import Counter
    from collections.abc import Iterable, Iterator, Mapping
    from typing import Any

    from uxhooks.decisions.index import Index
    from uxhooks.project import Project

_BRIEF_WAIT_SECONDS = 0.5


class Scope(StrEnum):
    """Which ledgers to write and read."""

    PROJECT = "project"
    USER = "user"
    BOTH = "both"


def logging_is_off() -> bool:
    return os.environ.get("UXSKILL_NO_LOG", "").strip().lower() not in ("", "0", "false", "no")


class Ledger:
    """Appending never reads the ledger. When `enabled` is false, nothing is written or learnt."""

    def __init__(self, project: Project, scope: Scope = Scope.BOTH, enabled: bool = True) -> None:
        self.project = project
        self.scope = Scope(scope)
        self.enabled = enabled and not logging_is_off()
        self._index: Index | None = None

    def files(self) -> list[LedgerFile]:
        """The files in scope, the project's first."""
        own = [] if self.scope is Scope.USER else [place.project_ledger(self.project)]
        return own if self.scope is Scope.PROJECT else [*own, LedgerFile(mirror_path())]

    def complete(self, values: Mapping[str, Any]) -> Row:
        return complete(values, self.project.root)

    def append(self, values: Mapping[str, Any]) -> Row:
        """A write that the user asked for: it raises UsageError when it fails."""
        return self.append_many([values])[0]

    def append_quietly(self, values: Mapping[str, Any]) -> Row:
        """A write that is a side effect: it warns when it fails, and never waits long."""
        return self.append_many([values], quietly=True)[0]

    def append_many(self, values: Iterable[Mapping[str, Any]], quietly: bool = False) -> list[Row]:
        """Append rows to each file in one write, and return them as stored."""
        full_rows = [self.complete(row) for row in values]
        if not (self.enabled and full_rows):
            return full_rows
        if self._index:
            self._index.is_current = False
        if self.scope is not Scope.USER:
            self._append_to(Scope.PROJECT, full_rows, quietly)
        # A lesson is all text, and so has nothing to mirror.
        mirrored = [for_mirror(row) for row in full_rows if row.get("kind") != "lesson"]
        if mirrored and self.scope is not Scope.PROJECT:
            # With the project's copy safe, a broken home must not fail the user's command.
            self._append_to(Scope.USER, mirrored, quietly or self.scope is Scope.BOTH)
        return full_rows

    def _append_to(self, scope: Scope, new_rows: list[Row], quietly: bool) -> None:
        try:
            self._write(scope, b"".join(map(to_line, new_rows)), quietly)
        except (OSError, UsageError) as error:
            failure = from_os_error(error, "write") if isinstance(error, OSError) else error
            if not quietly:
                raise failure from None
            warn(f"not logged in the {scope} ledger: {failure}")

    def _write(self, scope: Scope, data: bytes, quietly: bool) -> None:
        is_own = scope is Scope.PROJECT
        file = place.project_ledger(self.project) if is_own else LedgerFile(mirror_path())
        wait_seconds = _BRIEF_WAIT_SECONDS if quietly else PATIENT_WAIT_SECONDS
        try:
            if is_own:
                place.import_stray_file(self.project, file, wait_seconds)
            with file.locked(wait_seconds):
                file.append(data)
        except LockBusyError as busy:
            if not quietly:
                raise
            file.set_aside(data)
            warn(f"{busy.cause}. The row is kept, and joins the ledger once that process ends.")
        if is_own:
            place.link_from_work_tree(self.project, file)

    def remove(self, ids: Iterable[str]) -> set[str]:
        """Drop rows that no other row builds on, atomically. Return the ids that went."""
        removed = set(ids)
        for position, file in enumerate(self._settled_files()):
            gone = file.remove(removed) if removed and os.path.exists(file.path) else set()
            removed = removed if position else gone
        self._index = None
        return removed

    def rows(self) -> Iterator[Row]:
        """Every readable row as it is stored, neither folded nor united."""
        for file in self._settled_files():
            yield from file.rows()

    def damage(self) -> dict[str, dict[str, list[int]]]:
        """For each file with lines that readers skip, their numbers by reason."""
        return {file.path: found for file in self._settled_files() if (found := file.damage())}

    def find(
        self, column: str, values: Iterable[str], most_each: int | None = None
    ) -> list[Decision]:
        """Decisions, oldest first, by `kind`, or by any of their rows' id or lookup column.

        `most_each` looks only at the last rows stored with each value.
        """
        return queries.families(self._read(), column, values, most_each)

    def latest(
        self, kinds: Iterable[str], limit: int, branches: Iterable[str | None] | None = None
    ) -> list[Decision]:
        """The decisions behind the last `limit` rows of each kind, overall or on each branch."""
        return queries.latest(self._read(), kinds, limit, branches)

    def earliest(self, kind: str, limit: int) -> list[Decision]:
        return queries.earliest(self._read(), kind, limit)

    def ids_starting_with(self, prefix: str) -> list[str]:
        return queries.ids_starting_with(self._read(), prefix)

    def decisions(
        self,
        *,
        kind: str | None = None,
        command: str | None = None,
        industry: str | None = None,
        ui_type: str | None = None,
        min_score: float | None = None,
        accepted_only: bool = False,
        limit: int | None = None,
    ) -> Iterator[Row]:
        """Stream folded decisions, oldest first. `limit` keeps the newest."""
        if limit is not None and limit < 0:
            raise UsageError(f"the limit {limit} is negative", "Use zero or more.")
        tests: dict[str, object] = {
            "kind = ?": kind,
            "command = ?": command,
            "industry = ?": industry,
            "ui_type = ?": ui_type,
            "lint_score >= ?": min_score,
            "user_accepted = ?": accepted_only or None,
        }
        return queries.decisions(self._read(), tests, limit)

    def win_buckets(self) -> dict[tuple[str, str], int]:
        """The number of wins for each industry and ui_type."""
        return queries.win_buckets(self._read())

    def wins(self, industry: str, ui_type: str) -> dict[str, Counter[str]]:
        """For each pick column, how often each value won in the bucket."""
        return queries.wins(self._read(), industry, ui_type)

    def stats(self) -> dict[str, Any]:
        return queries.stats(self._read())

    def _settled_files(self) -> list[LedgerFile]:
        files = self.files()
        if self.scope is not Scope.USER and self.enabled:
            try:
                place.import_stray_file(self.project, files[0], _BRIEF_WAIT_SECONDS)
            except (OSError, UsageError) as error:
                warn(f".ux/{place.LEDGER_NAME} was not imported: {error}")
        for file in files:
            file.settle()
        return files

    def _read(self) -> Index:
        if self._index is None:
            from uxhooks.decisions.index import Index

            saved_path = os.path.join(self.project.cache_dir, f"ledger-{self.scope}.sqlite")
            self._index = Index([file.path for file in self._settled_files()], saved_path)
        return self._index
