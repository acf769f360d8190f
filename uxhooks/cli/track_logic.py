"""`track-logic` and `toggle-track-logic`."""

from typing import Annotated

import typer

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.cli.trail_options import (
    ConfidenceOption,
    ConstraintOption,
    EvidenceOption,
    PhaseOption,
    ResultOption,
    RuledOutOption,
    WhyOption,
)
from uxhooks.cli.trail_output import print_rows
from uxhooks.decisions import Scope
from uxhooks.project import find_project
from uxhooks.trail.branches import Branches
from uxhooks.trail.context import not_recorded_notice
from uxhooks.trail.record.enrichment import Notes
from uxhooks.trail.tracking import set_tracking
from uxhooks.workflows import explaining


def track_logic(
    words: Annotated[list[str] | None, typer.Argument(metavar='["X because Y"]')] = None,
    decision: Annotated[str | None, typer.Option(help="What was decided, in one line.")] = None,
    why: WhyOption = None,
    phase: PhaseOption = None,
    confidence: ConfidenceOption = None,
    evidence: EvidenceOption = None,
    result: ResultOption = None,
    ruled_out: RuledOutOption = None,
    constraints: ConstraintOption = None,
    actor: Annotated[str | None, typer.Option(help="Who decided, if not you.")] = None,
    supersedes: Annotated[
        str | None, typer.Option(metavar="REV|ID", help="The wrong call that this one replaces.")
    ] = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Record a decision that is not a commit."""
    project = find_project()
    ledger = open_ledger(project, scope, no_log)
    notes = Notes(decision, why, phase, confidence, evidence, result, ruled_out, constraints)
    row = explaining.track_logic(project, ledger, " ".join(words or ()), notes, actor, supersedes)
    if notice := not_recorded_notice(ledger):
        say(notice)
    if as_json:
        print_json(row)
    elif not notice:
        print_rows([row])
        if row["state"] == "pending":
            say(f'Add its reason later with: uxhooks enrich {row["id"]} --why "..."')


def toggle_track_logic(
    state: Annotated[str | None, typer.Argument(metavar="on|off", help="Bare, it flips.")] = None,
    branch: Annotated[
        str | None, typer.Argument(help="A name or a glob; the current branch by default.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Switch tracking on or off for a branch, in the committed config."""
    project = find_project()
    enabled = {"on": True, "off": False}.get((state or "").lower())
    if state and enabled is None:
        # A misspelt "off" must not become a rule for a branch of that name.
        if branch or not ("*" in state or state in Branches(project.require_repo())):
            raise UsageError(
                f"'{state}' is not on, off or a branch",
                "Use: uxhooks toggle-track-logic on|off [BRANCH]",
            )
        branch = state
    now = set_tracking(project, enabled, branch)
    if as_json:
        print_json({"branch": now.branch, "tracking": now.enabled})
    else:
        print(for_terminal(f"Tracking is {'on' if now.enabled else 'off'} for {now.branch}."))
        say("Commit .ux/config.toml to share the setting.")
