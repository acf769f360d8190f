"""The `lsp` command."""

from importlib.util import find_spec
from typing import Annotated

import typer

from uxhooks.base.errors import UsageError


def lsp(
    # VS Code's client library adds this flag to every server's command line.
    _stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = False,
) -> None:
    """Show findings and reasons in an editor (Language Server Protocol, over stdio)."""
    if find_spec("pygls") is None:
        raise UsageError(
            "the language server needs pygls",
            "Install uxhooks with its extra, as `uxhooks[lsp]`, or run `pip install 'pygls>=2'`.",
        )
    from uxhooks.lsp.server import serve

    serve()
