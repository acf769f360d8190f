"""The `generate` command."""

import os
from typing import Annotated

import typer

from uxhooks.base.errors import UsageError, warn
from uxhooks.base.escape import for_terminal
from uxhooks.base.files import name_inside
from uxhooks.catalog import lexicon
from uxhooks.cli.brief_options import Sentence
from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.decisions import Scope
from uxhooks.design.brief import Brief
from uxhooks.design.brief_parser import parse_brief
from uxhooks.project import find_project
from uxhooks.project.system import MASTER_NAME
from uxhooks.workflows.generating import choose_direction, generate_files
from uxhooks.workflows.recommending import recommend_for

Formats = Annotated[
    list[str] | None,
    typer.Option(
        "--format", help="Also write tailwind, shadcn, dtcg, design-md or all. Repeatable."
    ),
]
Out = Annotated[
    str | None, typer.Option(metavar="DIR", help="Write everything to this folder of the project.")
]
SavedFlag = Annotated[
    bool, typer.Option("--saved", help="Use MASTER.md even if a recommendation is newer.")
]
Direction = Annotated[
    int | None,
    typer.Option(metavar="N", help="Switch to direction 1, 2 or 3 of the last recommendation."),
]
WebFontsFlag = Annotated[
    bool,
    typer.Option(
        "--web-fonts", help="Let the preview load fonts that are not installed from Google Fonts."
    ),
]


def generate(
    words: Sentence = None,
    formats: Formats = None,
    out: Out = None,
    saved: SavedFlag = False,
    direction: Direction = None,
    web_fonts: WebFontsFlag = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Write tokens.css, a manifest, a preview, and the formats that the stack needs.

    With a sentence, it runs `recommend` first. Without one, it uses MASTER.md or the last
    recommendation, whichever is newer. It never overwrites a file that you wrote or edited.
    """
    project = find_project()
    folder = None if out is None else name_inside(project.root, os.path.abspath(out))
    ledger = open_ledger(project, scope, no_log)
    if saved and (words or direction is not None):
        other = "a sentence" if words else "--direction"
        raise UsageError(f"{other} and --saved name different systems", "Give one of them.")
    recommended = None
    if words:
        brief = _brief_in(words)
        recommended = recommend_for(project, brief, ledger, 1 if direction is None else direction)
    elif direction is not None:
        choose_direction(project, ledger, direction)
    result = generate_files(project, ledger, formats or (), folder, saved, web_fonts)
    if recommended:
        result["warnings"][:0] = recommended["warnings"]
    if as_json:
        print_json({**result, "understood": recommended["understood"]} if recommended else result)
        return
    if recommended:
        from uxhooks.cli.design_output import print_understood  # --json need not load rich

        print_understood(recommended["understood"])
    print(f"From {result['source']}:")
    for file in result["files"]:
        print(for_terminal(f"  {file['action']:<10} {file['path']}"))
    print("To use them:")
    for step in result["load"]:
        print(for_terminal(f"  {step}"))
    for warning in result["warnings"]:
        warn(warning)
    if result["source"] == MASTER_NAME:
        say("Next: commit these files. `uxhooks evolve PATH` moves existing code onto the tokens.")
    else:
        if any(file["format"] == "directions" for file in result["files"]):
            say("directions.html compares the best styles. `--direction N` switches to one.")
        say("Next: open the preview. If it is right, `uxhooks persist save` makes it the system.")


def _brief_in(words: list[str]) -> Brief:
    """A stray format or folder must not replace the last recommendation."""
    brief = Brief(sentence=" ".join(words))
    is_everyday_word = lexicon.hinted_industry(brief.sentence)  # such as "files"
    if is_everyday_word or all(e["field"] == "stack" for e in parse_brief(brief).understood):
        raise UsageError(
            f'"{brief.sentence}" names no trade, kind of site or look',
            "Describe the product. A format goes after --format, and a folder after --out.",
        )
    return brief
