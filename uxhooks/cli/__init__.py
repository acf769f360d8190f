"""The command-line entry point: each module reads its input, calls a feature and prints."""

import gc as collector  # here, `gc` comes to mean the module of that command
import sys

from uxhooks.base.errors import guarded, tolerate_narrow_consoles


def main() -> int:
    tolerate_narrow_consoles()
    collector.set_threshold(50_000)  # collect seldom: few objects of a run are garbage
    status = guarded(lambda: _run(sys.argv[1:]))
    collector.freeze()  # skips the collection at exit
    return status


def _run(argv: list[str]) -> int:
    # Importing typer takes longer than a warm lint of a whole repository.
    if argv[:1] == ["lint"]:
        from uxhooks.cli.lint_run import plain_request, run_lint

        if request := plain_request(argv[1:]):
            return run_lint(*request)
    from uxhooks.cli.app import run

    return run(argv)
