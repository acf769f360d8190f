"""`why`."""

import os
from typing import Annotated

import typer

from uxhooks.cli.options import JsonFlag, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.cli.trail_output import print_history, print_rows
from uxhooks.project import find_project
from uxhooks.trail.query.views import has_reasons
from uxhooks.trail.query.why import explain_location


def why(
    location: Annotated[
        str, typer.Argument(metavar="PATH[:LINE]", help="Or lines, as PATH:10-20.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Show the decisions in force for a file, a folder or a line, and the reasons before them."""
    project = find_project()
    found = explain_location(project, open_ledger(project), location, os.getcwd())
    if as_json:
        print_json(found)
        return
    # A commit without a why says more through its message, which the history has.
    in_history = {past["sha"] for past in found["history"] if past["source"] == "message"}
    rows = [row for row in found["rows"] if row["sha"] not in in_history or has_reasons(row)]
    if rows:
        print_rows(rows)
    else:
        say(f"No decision is recorded for {location}.")
    if found["history"]:
        print_history(found["history"], after_rows=bool(rows))
    for note in found["notes"]:
        say(note)
