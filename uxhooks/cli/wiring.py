"""The commands init, uninstall and doctor."""

from dataclasses import asdict
from typing import Annotated

import typer

from uxhooks.base.errors import EXIT_REFUSED, UsageError
from uxhooks.base.escape import for_terminal
from uxhooks.cli.file_changes import print_changes, refuse_failures
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import console, print_json
from uxhooks.install.githooks.wiring import Manager
from uxhooks.project import find_project
from uxhooks.workflows import setup
from uxhooks.workflows.doctor import diagnose

_STATUS_STYLES = {"ok": "green", "warning": "yellow", "problem": "bold red"}


def init(
    manager: Annotated[
        Manager,
        typer.Option(
            case_sensitive=False,
            help="auto joins husky or lefthook where they are in use; native edits no manager's "
            "files; pre-commit adds the lint hook to .pre-commit-config.yaml.",
        ),
    ] = Manager.AUTO,
    as_json: JsonFlag = False,
) -> None:
    """Wire the Git hooks in this repository. Hooks that are already there keep running."""
    result = setup.initialise(find_project(), manager)
    routes = {hook: route.description if route else None for hook, route in result.routes.items()}
    if as_json:
        print_json({"hooks": routes, "files": list(map(asdict, result.files))})
    else:
        for hook, description in routes.items():
            print(for_terminal(f"  {hook:<13} {description or 'not wired'}"))
        print_changes(result.files)
    if unwired := [hook for hook, description in routes.items() if not description]:
        raise UsageError(
            f"Git will not run uxhooks at {', '.join(unwired)}", "See `uxhooks doctor`."
        )
    if not as_json:
        print("Commits are now linted and added to the decision trail.")
        if result.files:
            print("Commit the files above. Each teammate runs `uxhooks init` once in their clone.")


def uninstall(as_json: JsonFlag = False) -> None:
    """Undo init and install, restoring what was there. The ledger and .ux/ stay."""
    result = setup.remove(find_project())
    if as_json:
        print_json(asdict(result))
    elif result.was_wired or result.files:
        print_changes(result.files)
        hooks = "Git's hooks are as they were. " if result.was_wired else ""
        print(f"{hooks}The ledger and your files in .ux/ are kept.")
    else:
        print("Nothing of uxhooks is wired here.")
    refuse_failures(result.files)


def doctor(as_json: JsonFlag = False) -> None:
    """Say what is wired, and how to mend what is not."""
    checks = diagnose(find_project())
    is_healthy = all(check.status != "problem" for check in checks)
    if as_json:
        print_json({"ok": is_healthy, "checks": list(map(asdict, checks))})
    else:
        output = console()
        for check in checks:
            output.print(f"{check.status:<8}", style=_STATUS_STYLES[check.status], end="")
            output.print(for_terminal(f"{check.name:<14}{check.detail}"), soft_wrap=True)
            if check.remedy:
                output.print(for_terminal(f"{'':<22}{check.remedy}"), soft_wrap=True)
    if not is_healthy:
        raise typer.Exit(EXIT_REFUSED)
