"""`gate`."""

import sys

import typer

from uxhooks.base.errors import EXIT_OK, EXIT_REFUSED
from uxhooks.cli.options import JsonFlag, open_ledger
from uxhooks.cli.output import is_interactive, print_json, say
from uxhooks.cli.trail_options import BaseOption
from uxhooks.project import find_project
from uxhooks.trail.context import Trail, branch_range
from uxhooks.trail.gate import advice, exemption, own_commits, pending_in
from uxhooks.trail.query.views import commit_rows
from uxhooks.trail.record.stubs import detect_agent
from uxhooks.workflows.interview import Interview


def gate(base: BaseOption = None, as_json: JsonFlag = False) -> None:
    """Exit 1 while the branch has commits without a why."""
    project = find_project()
    ledger = open_ledger(project)
    trail = Trail(project, ledger)
    revs = branch_range(trail, base=base)
    exempt = exemption(project, revs.branch)
    pending = [] if exempt else pending_in(trail, revs)
    blocks = project.config.gate_mode == "block"
    can_ask = ledger.enabled and is_interactive() and not (as_json or detect_agent())
    if pending and blocks and can_ask:
        Interview(trail, sys.stdin, sys.stderr).walk(own_commits(trail, pending))
        pending = pending_in(trail, revs)

    status = EXIT_REFUSED if pending and blocks else EXIT_OK
    if as_json:
        rows = [row for entry in pending for row in commit_rows(entry)]
        print_json({"branch": revs.branch, "exit_code": status, "rows": rows})
    elif pending:
        print(("" if blocks else "warning: ") + advice(trail, pending))
        if not ledger.enabled:
            say("Unset UXSKILL_NO_LOG first, or those commands will record nothing.")
    else:
        say(f"Nothing was checked: {exempt}." if exempt else "No commit needs a why.")
    raise typer.Exit(status)
