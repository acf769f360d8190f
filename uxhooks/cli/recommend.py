"""The `recommend` command."""

import os

from uxhooks.base.errors import warn
from uxhooks.base.escape import for_terminal
from uxhooks.catalog.entries import FONT_ROLES, Summarized
from uxhooks.cli.brief_options import BriefFile, brief_flags
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import console, print_json, print_unpadded, say
from uxhooks.decisions import Scope
from uxhooks.design.brief import Answers
from uxhooks.design.discovery import resolve_brief
from uxhooks.design.recommender import Recommendation
from uxhooks.project import find_project
from uxhooks.workflows.recommending import recommend_for


@brief_flags(without=("primary_goal", "success_metric"))
def recommend(
    flags: Answers,
    brief_file: BriefFile = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Pick a style, palette, type, motion and components for a brief.

    Without flags, it reads the brief that `discover` saved.
    """
    project = find_project()
    brief = resolve_brief(project, flags, brief_file)
    result = recommend_for(project, brief, open_ledger(project, scope, no_log))
    if as_json:
        print_json(result)
        return
    _print(result)
    for warning in result["warnings"]:
        warn(warning)
    if (flags or brief_file) and os.path.exists(project.last_path("discovery")):
        say("The saved discovery was not used. To change one answer, give its flag to `discover`.")
    say("Next: `uxhooks generate` writes the tokens and a preview.")


def _print(result: Recommendation) -> None:
    from rich.console import Group
    from rich.table import Table
    from rich.text import Text

    from uxhooks.cli.swatches import palette_table

    def described(entry: Summarized) -> Text:
        return Text.assemble((entry["name"], "bold"), f". {entry['summary']}")

    faces = ", ".join(f"{role}: {result['type_pair'][role]['family']}" for role in FONT_ROLES)
    table = Table.grid(padding=(1, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(max_width=88)
    if industry := result["industry"]:
        table.add_row("Industry", f"{industry['name']}. {industry['character']}")
    table.add_row("Style", described(result["style"]))
    table.add_row(
        "Palette", Group(described(result["palette"]), palette_table(result["palette"]["modes"]))
    )
    table.add_row("Type", Group(described(result["type_pair"]), faces))
    for label, entries in (
        ("Motion", result["motion"]),
        ("Components", result["components"]),
        ("Sections", pattern["sections"] if (pattern := result["landing_pattern"]) else []),
        ("Exemplars", result["brand_exemplars"]),
    ):
        if entries:
            table.add_row(label, ", ".join(entry["name"] for entry in entries))
    table.add_row("Guardrails", ", ".join(rule["id"] for rule in result["guardrails"]))
    table.add_row("Why", "\n".join(map(for_terminal, result["rationale"])))
    print_unpadded(console(), table)
