"""The entry point for Git and coding assistants. It imports only the requested hook."""

import gc
import os
import sys

from uxhooks.base.errors import EXIT_OK, EXIT_REFUSED, UsageError, guarded, tolerate_narrow_consoles

HOOKS = ("pre-commit", "post-commit", "post-rewrite", "pre-push", "agent")


def main() -> int:
    tolerate_narrow_consoles()
    gc.set_threshold(400_000)  # a hook on a few files ends before its garbage matters
    status = guarded(lambda: _run(sys.argv[1:]))
    # Skip interpreter teardown, which is about 18% of the CPU time of a one-file commit.
    if sys.argv[1:2] == ["pre-commit"] and status in (EXIT_OK, EXIT_REFUSED) and not sys.gettrace():
        os._exit(status)
    gc.freeze()  # skips the collection at exit
    return status


def _run(argv: list[str]) -> int:
    if not argv or argv[0] not in HOOKS:
        raise UsageError("uxhooks-hook needs a hook's name", f"Use one of: {', '.join(HOOKS)}.")
    module = __import__(f"{__name__}.{argv[0].replace('-', '_')}", fromlist=["run"])
    status: int = module.run(argv[1:])
    return status
