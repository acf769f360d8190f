"""Reports the files that init, install and uninstall changed."""

from collections.abc import Iterable

import typer

from uxhooks.base.errors import EXIT_USAGE
from uxhooks.base.escape import for_terminal
from uxhooks.cli.output import say
from uxhooks.install.edits.editor import Change


def print_changes(changes: Iterable[Change]) -> None:
    for change in changes:
        detail = f" ({change.detail})" if change.detail and change.action != "failed" else ""
        print(for_terminal(f"  {change.action:<13} {change.path}{detail}"))


def refuse_failures(changes: Iterable[Change]) -> None:
    failures = {change.path: change.detail for change in changes if change.action == "failed"}
    for path, detail in failures.items():
        say(f"uxhooks: left {path} untouched: {detail}")
    if failures:
        raise typer.Exit(EXIT_USAGE)
