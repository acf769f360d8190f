"""The commands init, install, uninstall, doctor and mcp."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated

import typer

from uxhooks.base.errors import EXIT_REFUSED, EXIT_USAGE, UsageError, warn
from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import console, print_json, say
from uxhooks.install.assistants.installer import NO_SDK, Installer, Outcome, unmet_needs
from uxhooks.install.assistants.targets import choices
from uxhooks.install.edits.editor import Change, Editor
from uxhooks.install.githooks.wiring import Manager
from uxhooks.project import find_project
from uxhooks.trail.sync_status import first_sync_hint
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
    project = find_project()
    result = setup.initialise(project, manager)
    routes = {hook: route.description if route else None for hook, route in result.routes.items()}
    if as_json:
        print_json({"hooks": routes, "files": list(map(asdict, result.files))})
    else:
        for hook, description in routes.items():
            print(for_terminal(f"  {hook:<13} {description or 'not wired'}"))
        _print_changes(result.files)
    if unwired := [hook for hook, description in routes.items() if not description]:
        raise UsageError(
            f"Git will not run uxhooks at {', '.join(unwired)}", "See `uxhooks doctor`."
        )
    if not as_json:
        print("Commits are now linted and added to the decision trail.")
        if result.files:
            print("Commit the files above. Each teammate runs `uxhooks init` once in their clone.")
        if hint := first_sync_hint(project):
            print(hint)


def uninstall(as_json: JsonFlag = False) -> None:
    """Undo init and install, restoring what was there. The ledger and .ux/ stay."""
    result = setup.remove(find_project())
    if as_json:
        print_json(asdict(result))
    elif result.was_wired or result.files:
        _print_changes(result.files)
        hooks = "Git's hooks are as they were. " if result.was_wired else ""
        print(f"{hooks}The ledger and your files in .ux/ are kept.")
    else:
        print("Nothing of uxhooks is wired here.")
    _exit_on_failures(result.files)


def doctor(as_json: JsonFlag = False) -> None:
    """Say what is wired, and how to fix what is not."""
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
    _exit_on_failures(change for outcome in outcomes for change in outcome.files)


def mcp(
    folder: Annotated[
        str | None, typer.Argument(help="A folder of the project. The current one by default.")
    ] = None,
) -> None:
    """Serve the tools to an assistant over stdio (Model Context Protocol)."""
    try:
        from mcp.server import MCPServer  # noqa: F401
    except ImportError as error:
        raise NO_SDK from error
    from uxhooks.mcp.server import serve

    serve(folder)


def _print_outcome(outcome: Outcome) -> None:
    print(outcome.name)
    _print_changes(outcome.files)
    if outcome.note:
        print(f"  {outcome.note}")
    for paste in outcome.paste:
        print(f"  Paste this into {paste.where}:\n\n{paste.text}\n")


def _print_changes(changes: Iterable[Change]) -> None:
    for change in changes:
        detail = f" ({change.detail})" if change.detail and change.action != "failed" else ""
        print(for_terminal(f"  {change.action:<13} {change.path}{detail}"))


def _exit_on_failures(changes: Iterable[Change]) -> None:
    failures = {change.path: change.detail for change in changes if change.action == "failed"}
    for path, detail in failures.items():
        say(f"uxhooks: left {path} untouched: {detail}")
    if failures:
        raise typer.Exit(EXIT_USAGE)
