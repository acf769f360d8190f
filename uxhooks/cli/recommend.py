"""The `recommend` and `synthesize` commands."""

import os
from typing import Annotated

import typer

from uxhooks.cli.brief_options import BriefFile, brief_flags
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.decisions import Scope
from uxhooks.design.brief import Answers
from uxhooks.design.discovery import resolve_brief
from uxhooks.design.synthesis.palette import anchor_for
from uxhooks.project import find_project
from uxhooks.workflows.recommending import recommend_for, synthesize_for

_NEXT_STEP = "Next: `uxhooks generate` writes the tokens and a preview."


@brief_flags(without=("primary_goal", "success_metric"))
def recommend(
    flags: Answers,
    brief_file: BriefFile = None,
    direction: Annotated[
        int, typer.Option(metavar="N", help="Take the second or third direction instead.")
    ] = 1,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Pick a style, palette, type, motion and components for a brief.

    Without a sentence or flags, it reads the brief that `discover` saved.
    """
    project = find_project()
    brief = resolve_brief(project, flags, brief_file)
    result = recommend_for(project, brief, open_ledger(project, scope, no_log), direction)
    if as_json:
        print_json(result)
        return
    from uxhooks.cli.design_output import print_recommendation  # --json need not load rich

    print_recommendation(result)
    if (flags.keys() - {"primary"} or brief_file) and os.path.exists(
        project.last_path("discovery")
    ):
        say("The saved discovery was not used. To change one answer, give its flag to `discover`.")
    say(_NEXT_STEP)


@brief_flags(without=("primary_goal", "reference_brands", "success_metric"))
def synthesize(
    flags: Answers,
    brief_file: BriefFile = None,
    brand: Annotated[
        str | None, typer.Option(metavar="ID", help="Lean about 70% on a catalogue brand.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Follow that brand exactly.")] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Build a fresh palette and scales from seven axes of a brief.

    Without a sentence or flags, it reads the brief that `discover` saved. The result stands in
    for a recommendation in `generate` and `persist save`.
    """
    project = find_project()
    brief = resolve_brief(project, flags, brief_file, may_be_empty=bool(brand or strict))
    ledger = open_ledger(project, scope, no_log)
    result = synthesize_for(project, brief, ledger, anchor_for(brand, strict))
    if as_json:
        print_json(result)
        return
    from uxhooks.cli.design_output import print_synthesis

    print_synthesis(result)
    say(_NEXT_STEP)
