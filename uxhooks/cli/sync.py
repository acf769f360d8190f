"""`sync`."""

from typing import Annotated

import typer

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag, NoLogFlag, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.project import find_project
from uxhooks.trail.context import Trail
from uxhooks.trail.record.reverts import record_missed_reverts
from uxhooks.trail.record.undone import refresh_undone
from uxhooks.trail.sync import exchange


def sync(
    remote: Annotated[str | None, typer.Argument(help="A name or URL; origin by default.")] = None,
    fetch_only: Annotated[
        bool, typer.Option("--fetch-only", help="Take rows, and publish none.")
    ] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
) -> None:
    """Share the trail and the lessons with other clones, through a Git remote."""
    project = find_project()
    ledger = open_ledger(project, no_log=no_log)
    trail = Trail(project, ledger)
    if not ledger.enabled:
        raise UsageError("sync needs the ledger", "Run it without --no-log and UXSKILL_NO_LOG.")
    record_missed_reverts(trail, again=True)
    done = exchange.sync(trail, remote, send=not fetch_only)
    if done["received"]:
        refresh_undone(trail)
    if as_json:
        print_json(done)
    else:
        print(for_terminal(f"{done['remote']}: {done['received']} received, {done['sent']} sent."))
    if done["refused"]:
        say(f"Left out {done['refused']} on the remote that did not read as valid trail rows.")
