"""The command-line door: each module reads its input, calls a feature and prints."""

import sys

from uxhooks.errors import guarded, tolerate_narrow_consoles


def main() -> int:
    from uxhooks.cli.app import run

    tolerate_narrow_consoles()
    return guarded(lambda: run(sys.argv[1:]))
