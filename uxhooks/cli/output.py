"""Printing: data goes to stdout, messages to stderr."""

from __future__ import annotations

import json
import os
import sys
from typing import TYPE_CHECKING

from uxhooks.base.escape import for_terminal

if TYPE_CHECKING:
    from collections.abc import Iterable

    from rich.console import Console, RenderableType

# Piped output is wide, because wrapped lines are harder to grep.
_PIPED_WIDTH = 200
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def print_json(data: object) -> None:
    """Print ASCII only, so that any console can encode it and it holds no terminal escape code."""
    print(json.dumps(data, indent=2))


def say(message: str) -> None:
    for line in message.split("\n"):
        print(for_terminal(line), file=sys.stderr)


def console(stderr: bool = False) -> Console:
    """A rich console that does not interpret markup. Under NO_COLOR it prints no escape code."""
    from rich.console import Console

    is_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    return Console(
        stderr=stderr,
        force_terminal=False if wants_plain_text() else None,
        markup=False,
        emoji=False,
        highlight=False,
        width=None if is_terminal else _PIPED_WIDTH,
    )


def print_unpadded(out: Console, table: RenderableType) -> None:
    """Print a table, and strip rich's trailing spaces when the output is not a terminal."""
    if out.is_terminal:
        out.print(table)
        return
    with out.capture() as captured:
        out.print(table)
    out.out("\n".join(line.rstrip(" ") for line in captured.get().split("\n")), end="")


def print_diff(out: Console, lines: Iterable[str]) -> None:
    for line in lines:
        out.print(for_terminal(line), style=_DIFF_STYLES.get(line[:1]), soft_wrap=True)


def print_patch(patch: str) -> None:
    print_diff(console(), patch.replace("\r\n", "\n").expandtabs(4).split("\n"))


def wants_plain_text() -> bool:
    return bool(os.environ.get("NO_COLOR"))


def is_interactive() -> bool:
    """Whether prompts can be shown and answered."""
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
