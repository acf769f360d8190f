"""`search`."""

from typing import Annotated

import typer

from uxhooks.cli.options import JsonFlag, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.cli.trail_options import ConfidenceOption
from uxhooks.cli.trail_output import print_rows
from uxhooks.project import find_project
from uxhooks.trail.query import search as searching
from uxhooks.trail.sync_status import first_sync_hint


def search(
    text: Annotated[list[str] | None, typer.Argument(help="Words, or a question.")] = None,
    path: Annotated[str | None, typer.Option(help="A file or folder that it touches.")] = None,
    confidence: ConfidenceOption = None,
    actor: Annotated[str | None, typer.Option(help="Who decided: part of a name.")] = None,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help='2026-01-31, or "2 weeks ago".')
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="The most rows to show.")] = 20,
    as_json: JsonFlag = False,
) -> None:
    """Find decisions on any branch, reverted and ruled-out ones too."""
    project = find_project()
    found = searching.search(
        *(project, open_ledger(project), " ".join(text or ())),
        path=path,
        confidence=confidence,
        actor=actor,
        since=since,
        limit=limit,
    )
    if as_json:
        print_json(found)
    elif rows := found["rows"]:
        print_rows(rows, [", ".join(row["marks"]) for row in rows])
        if found["has_more"]:
            say(f"More than {limit} match. Narrow the search, or raise --limit.")
    else:
        say("No decision matches.")
        if hint := first_sync_hint(project):
            say(hint)
