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
    ConstraintOption,
    EvidenceOption,
    PhaseOption,
    ResultOption,
    RuledOutOption,
    WhyOption,
)
from uxhooks.cli.trail_output import print_written
from uxhooks.decisions import Decision, Scope
from uxhooks.project import find_project
from uxhooks.trail import gate
from uxhooks.trail.commits import SHORT_SHA
from uxhooks.trail.context import Trail, not_recorded_notice
from uxhooks.trail.identity.history import TrailEntry
from uxhooks.trail.identity.targets import Target, find_targets, require_one_decision
from uxhooks.trail.query.views import decision_row, rows_of
from uxhooks.trail.record.enrichment import Notes
from uxhooks.workflows import explaining
from uxhooks.workflows.interview import Interview, describe_source

TargetArgument = Annotated[str, typer.Argument(metavar="REV|ID", help="A commit or a row.")]


def enrich(
    target: Annotated[
        str | None,
        typer.Argument(metavar="REV|ID", help="A commit, a range or a row; HEAD by default."),
    ] = None,
    why: WhyOption = None,
    confidence: ConfidenceOption = None,
    phase: PhaseOption = None,
    evidence: EvidenceOption = None,
    result: ResultOption = None,
    ruled_out: RuledOutOption = None,
    constraints: ConstraintOption = None,
    from_body: Annotated[
        bool, typer.Option("--from-body", help="Take the commit's body as its why.")
    ] = False,
    same_as: Annotated[
        list[str] | None,
        typer.Option(metavar="REV|ID", help="The commit that it was made from. Repeatable."),
    ] = None,
    skip: Annotated[bool, typer.Option("--skip", help="Mark it as needing no why.")] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Say why a commit was made. Bare, it asks about each pending one."""
    project = find_project()
    ledger = open_ledger(project, scope, no_log)
    notes = Notes(None, why, phase, confidence, evidence, result, ruled_out, constraints)
    has_notes = from_body or any(note not in (None, []) for note in notes)
    can_ask = is_interactive() and not as_json and not not_recorded_notice(ledger)
    if target == "":
        # An unset shell variable must not put its reason on HEAD.
        raise UsageError("the revision is empty", "Name a commit or a row, or leave it out.")
    if same_as and (has_notes or skip):
        raise UsageError("--same-as takes everything from the source", "Use it on its own.")
    if skip and has_notes:
        raise UsageError("--skip says that there is nothing to add", "Use it on its own.")
    if skip:
        print_written(explaining.skip(project, ledger, target or "HEAD"), ledger, as_json)
    elif same_as:
        print_written(explaining.adopt(project, ledger, target or "HEAD", same_as), ledger, as_json)
    elif has_notes or (target and not can_ask):
        rows = explaining.enrich(project, ledger, target or "HEAD", notes, from_body=from_body)
        print_written(rows, ledger, as_json)
        if from_body and (bare := sum(row["state"] == "pending" for row in rows)):
            say(f"{bare} left pending, without a body. `uxhooks enrich` lists yours.")
    else:
        trail = Trail(project, ledger)
        targets = find_targets(trail, target) if target else gate.awaiting_why(trail)
        if can_ask and targets:
            if target and ".." not in target:
                require_one_decision(targets[0])
            left = Interview(trail, sys.stdin, sys.stderr).walk(targets)
            say(f"\n{len(targets) - len(left)} recorded, {len(left)} left.")
        else:
            _list_pending(targets, as_json)


def _list_pending(targets: list[Target], as_json: bool) -> None:
    entries = [target for target in targets if isinstance(target, TrailEntry)]
    if as_json:
        likely = [
            {"sha": entry.commit.sha, "rows": list(map(decision_row, source))}
            for entry in entries
            for source in entry.likely_sources
        ]
        rows = [row for target in targets for row in rows_of(target)]
        print_json({"rows": rows, "likely_sources": likely})
        return
    if not targets:
        print("Nothing of yours is pending.")
    if entries:
        print(gate.remedy([entry.commit for entry in entries]))
    for entry in entries:
        sha = entry.commit.sha[:SHORT_SHA]
        for source in entry.likely_sources:
            print(f"\n  # {sha} may have been made from this. If so, it can take the same why:")
            print(*(for_terminal(f"  #   {describe_source(found)}") for found in source), sep="\n")
            flags = (f"--same-as {shlex.quote(found.row['id'])}" for found in source)
            print(for_terminal(f"  uxhooks enrich {sha} {' '.join(flags)}"))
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
    why: Annotated[str | None, typer.Option(help="Quoted if the change comes back.")] = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Reject a commit's design, withdrawing any win."""
    _give_verdict(target, False, as_json, no_log, scope, why)


def _give_verdict(
    target: str, accepted: bool, as_json: bool, no_log: bool, scope: Scope, why: str | None = None
) -> None:
    project = find_project()
    ledger = open_ledger(project, scope, no_log)
    print_written(explaining.judge(project, ledger, target, accepted, why), ledger, as_json)
