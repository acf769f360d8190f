"""The commands install and mcp."""

from dataclasses import asdict
from typing import Annotated

import typer

from uxhooks.base.errors import warn
from uxhooks.cli.file_changes import print_changes, refuse_failures
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import print_json
from uxhooks.install.assistants.installer import NO_SDK, Installer, Outcome, unmet_needs
from uxhooks.install.assistants.targets import choices
from uxhooks.install.edits.editor import Editor
from uxhooks.project import find_project


def install(
    targets: Annotated[
        list[str] | None, typer.Argument(help=f"{choices()} By default, those in use here.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Give coding assistants the instructions, skills, hooks and MCP server."""
    project = find_project()
    editor = Editor(project)
    outcomes = Installer(project.root, editor).install(targets or [])
    if not dry_run:
        editor.save()
    if as_json:
        print_json({"dry_run": dry_run, "targets": list(map(asdict, outcomes))})
    else:
        for outcome in outcomes:
            _print_outcome(outcome)
        if dry_run:
            print("This was a dry run: nothing was written.")
    for need in unmet_needs():
        warn(str(need))
    refuse_failures(change for outcome in outcomes for change in outcome.files)


def mcp() -> None:
    """Serve the tools to an assistant over stdio (Model Context Protocol)."""
    try:
        from mcp.server import MCPServer  # noqa: F401
    except ImportError as error:
        raise NO_SDK from error
    from uxhooks.mcp.server import serve

    serve()


def _print_outcome(outcome: Outcome) -> None:
    print(outcome.name)
    print_changes(outcome.files)
    if outcome.note:
        print(f"  {outcome.note}")
    for paste in outcome.paste:
        print(f"  Paste this into {paste.where}:\n\n{paste.text}\n")
