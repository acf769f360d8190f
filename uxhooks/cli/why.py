"""`why`."""

import os
from typing import Annotated

import typer

from uxhooks.cli.options import JsonFlag, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.cli.trail_output import print_rows
from uxhooks.project import find_project
from uxhooks.trail.query.why import explain_location


def why(
    location: Annotated[str, typer.Argument(metavar="PATH[:LINE]")], as_json: JsonFlag = False
) -> None:
    """Show the decisions in force for a file or a line."""
    project = find_project()
    found = explain_location(project, open_ledger(project), location, os.getcwd())
    if as_json:
        print_json(found)
    elif found["rows"]:
        print_rows(found["rows"])
    else:
        say(f"No decision is recorded for {location}.")
