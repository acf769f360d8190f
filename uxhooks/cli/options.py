"""Options that several commands share."""

from typing import Annotated

import typer

from uxhooks.decisions import Ledger, Scope
from uxhooks.project import Project

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
NoLogFlag = Annotated[bool, typer.Option("--no-log", help="Write nothing to the ledger.")]
ScopeOption = Annotated[
    Scope, typer.Option("--scope", case_sensitive=False, help="Which ledgers to use.")
]
ThresholdOption = Annotated[
    str | None,
    typer.Option(metavar="SEVERITY", help="Fail from low, medium, high (default) or critical."),
]
MinScoreOption = Annotated[
    int | None, typer.Option(min=0, max=100, metavar="N", help="Fail under this score.")
]


def open_ledger(project: Project, scope: Scope = Scope.BOTH, no_log: bool = False) -> Ledger:
    return Ledger(project, scope, enabled=not no_log)
