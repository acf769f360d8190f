"""Times uxhooks in turn with its peers and an earlier release. See docs/benchmarks.md."""

import argparse
import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.speed import editor, linting, trail
from benchmarks.speed.workspace import Workspace

HEADLINE: dict[str, Callable[[Workspace], None]] = {
    "scan": linting.scan,
    "hook": linting.hook,
    "editor": editor.typing,
    "commit": trail.commit_without_ui,
    "commands": trail.commands,
}
SCENARIOS = HEADLINE | {
    "cold-hook": linting.cold_hook,
    "files": linting.many_files,
    "imports": linting.many_imports,
    "monorepo": linting.monorepo,
    "post-commit": trail.post_commit,
    "rebase": trail.rebase,
    "ledger": trail.ledger_of(100_000),
    "ledger-costs": trail.ledger_costs,
    "huge-ledger": trail.ledger_of(1_000_000),
}
_PROGRAMS = {
    "earlier": "the uxhooks command of an earlier release",
    "impeccable": "impeccable's native binary",
    "eslint": "eslint, installed beside eslint-plugin-jsx-a11y and @typescript-eslint/parser",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", type=Path, help="a checkout of satnaing/shadcn-admin")
    for name, meaning in _PROGRAMS.items():
        parser.add_argument(f"--{name}", type=os.path.abspath, help=meaning)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--only", nargs="+", choices=[*SCENARIOS, "all"], default=[*HEADLINE])
    args = parser.parse_args()
    programs = {name: path for name in _PROGRAMS if (path := getattr(args, name))}
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        space = Workspace(Path(folder), args.app, programs, args.runs)
        for name in SCENARIOS if "all" in args.only else args.only:
            SCENARIOS[name](space)


if __name__ == "__main__":
    main()
