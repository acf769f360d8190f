"""The `persist` commands."""

from typing import Annotated

import typer

from uxhooks.base.errors import warn
from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import print_json, say
from uxhooks.project import find_project
from uxhooks.workflows import persisting

app = typer.Typer(help="Save the design system that the gate enforces, and read it back.")

Page = Annotated[str | None, typer.Option(metavar="NAME", help="One page's brief instead.")]
FromCode = Annotated[
    bool, typer.Option("--from-code", help="Adopt the theme files' colours, fonts and radii.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace edits. A copy is kept.")]
Package = Annotated[
    str | None,
    typer.Argument(
        metavar="PATH", help="With --from-code, the one package to adopt.", show_default=False
    ),
]


@app.command()
def save(
    path: Package = None,
    page: Page = None,
    from_code: FromCode = False,
    force: Force = False,
    as_json: JsonFlag = False,
) -> None:
    """Write .ux/design-system/MASTER.md from the last recommendation or synthesis."""
    results = persisting.save(find_project(), page, from_code, path, force)
    if as_json:
        print_json({**results[0], "packages": results[1:]})
        return
    for result in results:
        print(for_terminal(f"{result['action']} {result['path']} (version {result['version']})"))
        for warning in result["warnings"]:
            warn(warning)
    say("Next: review it and commit .ux/design-system/. `uxhooks lint` now holds the code to it.")


@app.command()
def load(page: Page = None, as_json: JsonFlag = False) -> None:
    """Print the saved design system. A value that cannot be read is named with its line."""
    project = find_project()
    result = (
        persisting.load_master(project) if page is None else persisting.load_page(project, page)
    )
    if as_json:
        print_json(result)
    else:
        print("\n".join(map(for_terminal, result["text"].rstrip("\n").split("\n"))))


@app.command("list")
def list_saved(as_json: JsonFlag = False) -> None:
    """List the saved design system and its pages."""
    result = persisting.list_saved(find_project())
    if as_json:
        print_json(result)
        return
    if result["master"]:
        print(result["master"])
    elif not result["packages"]:
        say("No design system is saved yet. Run `uxhooks persist save`.")
    for name in result["pages"]:
        print(for_terminal(f"  page {name}"))
    for name in result["packages"]:
        print(for_terminal(name))
