"""Writes to a project's ledger and the user's mirror."""

from __future__ import annotations

import os

from uxhooks.base.errors import UsageError, from_os_error, warn
from uxhooks.decisions import place
from uxhooks.decisions.lock import LockBusyError
from uxhooks.decisions.place import Scope
from uxhooks.decisions.reader import LedgerReader
from uxhooks.decisions.rows import Row, complete, for_mirror, to_line
from uxhooks.decisions.store import LONG_WAIT_SECONDS, SHORT_WAIT_SECONDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Ledger(LedgerReader):
    """Appending never reads the ledger. When `enabled` is false, nothing is written or learnt."""

    def append(self, values: Row) -> Row:
        """A write that the user asked for: it raises UsageError when it fails."""
        return self.append_many([values])[0]

    def append_quietly(self, values: Row) -> Row:
        """A write that is a side effect: it warns when it fails, and never waits long."""
        return self.append_many([values], quietly=True)[0]

    def append_many(self, values: Iterable[Row], quietly: bool = False) -> list[Row]:
        """Append rows to each file in one write, and return them as stored."""
        full_rows = [complete(row, self.project.root) for row in values]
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
        file = place.ledger_file(self.project, scope)
        wait_seconds = SHORT_WAIT_SECONDS if quietly else LONG_WAIT_SECONDS
        try:
            if is_own:
                place.import_regular_file(self.project, file, wait_seconds)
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
        for position, file in enumerate(self.files_to_read()):
            gone = file.remove(removed) if removed and os.path.exists(file.path) else set()
            removed = removed if position else gone
        self._index = None
        return removed
