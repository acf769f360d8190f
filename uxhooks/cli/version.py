"""The `version` command."""

from uxhooks import __version__
from uxhooks.cli.options import JsonFlag
from uxhooks.cli.output import print_json


def version(as_json: JsonFlag = False) -> None:
    """Print the version."""
    if as_json:
        print_json({"version": __version__})
    else:
        print(f"uxhooks {__version__}")
