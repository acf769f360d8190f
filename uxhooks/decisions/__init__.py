"""The decision ledger. These functions act on the project around the current folder."""

from __future__ import annotations

from uxhooks.decisions.fold import Decision as Decision
from uxhooks.decisions.ledger import Ledger as Ledger
from uxhooks.decisions.place import Scope
from uxhooks.decisions.rows import Row as Row
from uxhooks.decisions.rows import complete
from uxhooks.project import find_project

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

__all__ = ["Scope", "query", "read_all", "record", "stats"]


def record(row: Mapping[str, Any], scope: Scope = Scope.BOTH) -> dict[str, Any]:
    """Append a row, and return it as stored: with an id, a time and every locked column."""
    from uxhooks.base.validation import validate

    ledger = Ledger(find_project(), scope)
    full_row = complete(row, ledger.project.root)
    validate(full_row, "ledger-row", "ledger row")
    return dict(ledger.append(full_row))


def read_all(scope: Scope = Scope.BOTH) -> list[dict[str, Any]]:
    """Every decision in its current state, each once, oldest first."""
    return query(scope=scope)


def query(
    industry: str | None = None,
    ui_type: str | None = None,
    command: str | None = None,
    min_score: float | None = None,
    accepted_only: bool = False,
    limit: int | None = None,
    scope: Scope = Scope.BOTH,
) -> list[dict[str, Any]]:
    """The decisions that pass every given filter, oldest first. `limit` keeps the newest."""
    ledger = Ledger(find_project(), scope)
    found = ledger.decisions(industry, ui_type, command, min_score, accepted_only, limit)
    return list(map(dict, found))


def stats(scope: Scope = Scope.BOTH) -> dict[str, Any]:
    """Counts and rates over the current decisions."""
    return Ledger(find_project(), scope).stats()
