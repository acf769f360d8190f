"""Reads a plain command line where importing argparse or typer would cost more than the work."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable


def split_args(
    args: Iterable[str], switches: Container[str], valued: Container[str]
) -> tuple[dict[str, str], list[str]]:
    """The known options with their values, and everything else in order."""
    options, rest = {}, []
    pending = iter(args)
    for arg in pending:
        name, equals, value = arg.partition("=")
        if arg in switches:
            options[arg] = ""
        elif name in valued and (given := value if equals else next(pending, "")):
            options[name] = given
        else:
            rest.append(arg)
    return options, rest
