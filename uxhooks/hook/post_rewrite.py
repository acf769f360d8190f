"""post-rewrite: carry decisions over to the commits that an amend or a rebase made."""

import os
import sys

from uxhooks.trail.record.rebase import parse_pairs
from uxhooks.workflows.recording import record_safely


def run(args: list[str]) -> int:
    # The pre-commit framework passes neither arguments nor Git's input.
    command = args[0] if args else os.environ.get("PRE_COMMIT_REWRITE_COMMAND")
    pairs = parse_pairs(sys.stdin.read()) if sys.stdin and not sys.stdin.isatty() else []
    if command == "amend":
        return record_safely(lambda recorder: recorder.amend(pairs))
    return record_safely(lambda recorder: recorder.rebase(pairs))
