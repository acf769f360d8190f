"""The `synthesize` command."""

from typing import Annotated

import typer

from uxhooks.base.errors import warn
from uxhooks.catalog.entries import FONT_ROLES
from uxhooks.cli.brief_options import BriefFile, brief_flags
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import console, print_json, print_unpadded, say
from uxhooks.decisions import Scope
from uxhooks.design.brief import Answers
from uxhooks.design.discovery import resolve_brief
from uxhooks.design.synthesis.axes import AXIS_ENDS
from uxhooks.design.synthesis.synthesizer import Synthesis, anchor_for
from uxhooks.project import find_project
from uxhooks.workflows.recommending import synthesize_for

_GAUGE_WIDTH = 20


@brief_flags(without=("primary_goal", "reference_brands", "success_metric"))
def synthesize(
    flags: Answers,
    brief_file: BriefFile = None,
    brand: Annotated[
        str | None, typer.Option(metavar="ID", help="Lean about 70% on a catalogue brand.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Follow that brand exactly.")] = False,
    primary: Annotated[
        str | None, typer.Option(metavar="HEX", help="Build on your own colour.")
    ] = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Build a fresh palette and scales from seven axes of a brief.

    Without flags, it reads the brief that `discover` saved. The result stands in for a
    recommendation in `generate` and `persist save`.
    """
    project = find_project()
    brief = resolve_brief(project, flags, brief_file, may_be_empty=bool(brand or primary or strict))
    ledger = open_ledger(project, scope, no_log)
    result = synthesize_for(project, brief, ledger, anchor_for(brand, strict, primary))
    if as_json:
        print_json(result)
        return
    _print(result)
    for warning in result["warnings"]:
        warn(warning)
    say("Next: `uxhooks generate` writes the tokens and a preview.")


def _print(result: Synthesis) -> None:
    from rich.table import Table

    from uxhooks.cli.swatches import palette_table

    axes = Table.grid(padding=(0, 1))
    for name, value in result["axes"].items():
        place = round(value * _GAUGE_WIDTH)
        gauge = "-" * place + "o" + "-" * (_GAUGE_WIDTH - place)
        low, high = AXIS_ENDS[name]
        axes.add_row(name, f"{value:.2f}", f"{low:>12} {gauge} {high}")
    tokens, pair = result["style"]["tokens"], result["type_pair"]
    table = Table.grid(padding=(1, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(max_width=88)
    table.add_row("Mode", result["mode"])
    table.add_row("Axes", axes)
    table.add_row("Palette", palette_table(result["palette"]["modes"]))
    table.add_row("Type", ", ".join(f"{role}: {pair[role]['family']}" for role in FONT_ROLES))
    table.add_row(
        "Scales",
        f"text from {tokens['base_font_px']}px by {tokens['scale_ratio']}, "
        f"spacing in {tokens['space_unit_px']}px, radius {tokens['radius_px']}px",
    )
    table.add_row("Motion", ", ".join(preset["name"] for preset in result["motion"]) or "none")
    table.add_row("Why", "\n".join(result["rationale"]))
    print_unpadded(console(), table)
