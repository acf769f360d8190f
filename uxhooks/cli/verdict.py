"""`accept` and `reject`."""

from typing import Annotated

import typer

from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.trail_output import print_written
from uxhooks.decisions import Scope
from uxhooks.project import find_project
from uxhooks.workflows.explaining import judge

TargetArgument = Annotated[str, typer.Argument(metavar="[REV|ID]", help="A commit or a row.")]


def accept(
    target: TargetArgument = "HEAD",
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Accept a commit's design. If it linted clean, the recommender learns from it."""
    _give_verdict(target, True, as_json, no_log, scope)


def reject(
    target: TargetArgument = "HEAD",
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Reject a commit's design, withdrawing any win."""
    _give_verdict(target, False, as_json, no_log, scope)


def _give_verdict(target: str, accepted: bool, as_json: bool, no_log: bool, scope: Scope) -> None:
    project = find_project()
    ledger = open_ledger(project, scope, no_log)
    print_written(judge(project, ledger, target, accepted), ledger, as_json)
