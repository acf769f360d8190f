"""What every trail command works with."""

from functools import cached_property

from uxhooks.decisions import Ledger, Row, Scope
from uxhooks.project import Project
from uxhooks.trail.branches import Branches


class Trail:
    """Writes go to the scope that the user chose. Reads never use the mirror: it has no text."""

    def __init__(self, project: Project, writer: Ledger) -> None:
        self.project = project
        self.repo = project.require_repo()
        self.ledger = Ledger(project, Scope.PROJECT, writer.enabled)
        self._writer = writer

    @cached_property
    def branches(self) -> Branches:
        return Branches(self.repo)

    @cached_property
    def user(self) -> tuple[str, str]:
        """The name and email under which Git would commit now; empty where it has none."""
        identity = self.repo.try_run("var", "GIT_AUTHOR_IDENT") or ""
        name, _, rest = identity.partition(" <")
        return name, rest.partition(">")[0].lower()

    def append(self, command: str, rows: list[Row], quietly: bool = False) -> list[Row]:
        stored = self._writer.append_many([{"command": command, **row} for row in rows], quietly)
        self.ledger = Ledger(self.project, Scope.PROJECT, self._writer.enabled)
        return stored


def why_not_kept(ledger: Ledger) -> str | None:
    """What to tell someone whose row will not reach the trail."""
    if not ledger.enabled:
        return "Logging is off (--no-log or UXSKILL_NO_LOG), so nothing was recorded."
    if ledger.scope is Scope.USER:
        return "The user ledger keeps no text, so nothing was added to the trail. Use --scope both."
    return None
