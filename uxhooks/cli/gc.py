"""`gc`."""

from typing import Annotated

import typer

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.project import find_project
from uxhooks.trail.commits import SHORT_SHA
from uxhooks.trail.context import Trail
from uxhooks.trail.record.gc import collect_garbage


def gc(
    apply: Annotated[bool, typer.Option("--apply", help="Remove them.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """List the unexplained stubs of mechanical or unreachable commits."""
    project = find_project()
    ledger = open_ledger(project)
    if apply and not ledger.enabled:
        raise UsageError("UXSKILL_NO_LOG stops every change to the ledger", "Unset it to tidy.")
    stubs = collect_garbage(Trail(project, ledger), apply=apply)
    if as_json:
        print_json({"applied": apply, "stubs": stubs})
        return
    for stub in stubs:
        print(for_terminal(f"{stub['sha'][:SHORT_SHA]}  {stub['reason']:<11}  {stub['decision']}"))
    if not stubs:
        say("Nothing to remove.")
    else:
        say(f"Removed {len(stubs)}." if apply else f"`uxhooks gc --apply` removes {len(stubs)}.")
