"""`enrich`, `accept` and `reject`: the commands that add to a commit or a row."""

import shlex
import sys
from typing import Annotated

import typer

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import is_interactive, print_json, say
from uxhooks.cli.trail_options import (
    ConfidenceOption,
    EvidenceOption,
    PhaseOption,
    ResultOption,
    WhyOption,
)
from uxhooks.cli.trail_output import print_written
from uxhooks.decisions import Decision, Scope
from uxhooks.project import find_project
from uxhooks.trail import gate
from uxhooks.trail.context import Trail, not_recorded_notice
from uxhooks.trail.identity.history import TrailEntry
from uxhooks.trail.identity.targets import Target, find_targets
from uxhooks.trail.query.views import rows_of
from uxhooks.trail.record.enrichment import Notes
from uxhooks.workflows import explaining
from uxhooks.workflows.interview import Interview

TargetArgument = Annotated[str, typer.Argument(metavar="[REV|ID]", help="A commit or a row.")]


def enrich(
    target: Annotated[
        str | None,
        typer.Argument(metavar="[REV|ID]", help="A commit, a range or a row; HEAD by default."),
    ] = None,
    why: WhyOption = None,
    confidence: ConfidenceOption = None,
    phase: PhaseOption = None,
    evidence: EvidenceOption = None,
    result: ResultOption = None,
    skip: Annotated[bool, typer.Option("--skip", help="Mark it as needing no why.")] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Say why a commit was made. Bare, it asks about each pending one."""
    project = find_project()
    ledger = open_ledger(project, scope, no_log)
    notes = Notes(None, why, phase, confidence, evidence, result)
    has_notes = any(note is not None for note in notes)
    can_ask = is_interactive() and not as_json and not not_recorded_notice(ledger)
    if target == "":
        # An unset shell variable must not put its reason on HEAD.
        raise UsageError("the revision is empty", "Name a commit or a row, or leave it out.")
    if skip and has_notes:
        raise UsageError("--skip says that there is nothing to add", "Use it on its own.")
    if skip:
        print_written(explaining.skip(project, ledger, target or "HEAD"), ledger, as_json)
    elif has_notes or (target and not can_ask):
        print_written(explaining.enrich(project, ledger, target or "HEAD", notes), ledger, as_json)
    else:
        trail = Trail(project, ledger)
        targets = find_targets(trail, target) if target else gate.awaiting_why(trail)
        if can_ask and targets:
            left = Interview(trail, sys.stdin, sys.stderr).walk(targets)
            say(f"\n{len(targets) - len(left)} recorded, {len(left)} left.")
        else:
            _list_pending(targets, as_json)


def _list_pending(targets: list[Target], as_json: bool) -> None:
    if as_json:
        print_json({"rows": [row for target in targets for row in rows_of(target)]})
        return
    if not targets:
        print("Nothing of yours is pending.")
    if commits := [target.commit for target in targets if isinstance(target, TrailEntry)]:
        print(gate.remedy(commits))
    for row in (target.row for target in targets if isinstance(target, Decision)):
        print(for_terminal(f"  # Logged without a why: {row.get('decision')}"))
        print(for_terminal(f'  uxhooks enrich {shlex.quote(row["id"])} --why "..."'))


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
    print_written(explaining.judge(project, ledger, target, accepted), ledger, as_json)
