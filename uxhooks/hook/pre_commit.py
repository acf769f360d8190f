"""The lint gate, run by Git itself or by a hook manager that passes file names."""

from __future__ import annotations

import gc
import os
import sys
import time

from uxhooks.base.errors import EXIT_OK, UsageError, describe_fault, from_os_error, warn
from uxhooks.base.plain_args import split_args
from uxhooks.lint.sources import changes
from uxhooks.lint.sources.exclusions import is_shipped_ui
from uxhooks.project import find_project

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.lint.report import Report
    from uxhooks.lint.sources.changes import Change
    from uxhooks.project import Project

_VALUE_FLAGS = ("--threshold", "--min-score", "--scope")


def run(args: list[str]) -> int:
    gc.disable()  # a short process gains nothing from routine collections
    try:
        return _gate(*_parse(args))
    except Exception as error:
        # Our own fault must not cost a commit. Anywhere else, it must not pass for a clean run.
        if isinstance(error, UsageError) or not _is_committing():
            raise
        cause = from_os_error(error) if isinstance(error, OSError) else describe_fault(error)
        warn(f"this commit was not linted: {cause}")
        return EXIT_OK


def _is_committing() -> bool:
    return "GIT_INDEX_FILE" in os.environ


def _gate(flags: dict[str, str], files: set[str]) -> int:
    started = time.monotonic()
    project = find_project()
    if files and not any(map(is_shipped_ui, files)):
        return EXIT_OK
    parents = _staged_changes(project, files)
    if parents:
        linted = [change for change in parents[0] if change.is_linted(project)]
        if not linted:
            return EXIT_OK
        changes.ask_ahead(project.require_repo(), linted)

    from uxhooks.decisions import Ledger, Scope
    from uxhooks.lint.formats.text import render_for_hook, wants_color
    from uxhooks.workflows.linting import record_run

    report = _lint(project, flags, files, parents)
    if report.skipped or any(result.has_interface for result in report.results):
        ledger = Ledger(project, Scope(flags.get("--scope", "both")), "--no-log" not in flags)
        record_run(project, report, ledger, started)
        print(render_for_hook(report, wants_color(sys.stdout)))
    return report.exit_code


def _staged_changes(project: Project, files: set[str]) -> list[list[Change]] | None:
    """None when the run is not about the index: a range, --all-files, or CI's clean checkout."""
    repo = project.require_repo()
    if _is_committing():
        return changes.staged(repo)
    if _range():
        return None
    parents = changes.staged(repo)
    paths = {change.path for change in parents[0]}
    if not paths or not files <= paths:
        return None
    # A bare `pre-commit run` has put unstaged edits aside; with --files they are the point.
    return None if files and repo.try_run("diff", "--quiet") is None else parents


def _range() -> tuple[str, str] | None:
    base, tip = (os.environ.get(f"PRE_COMMIT_{end}_REF") for end in ("FROM", "TO"))
    return (base, tip) if base and tip else None


def _lint(
    project: Project, flags: dict[str, str], files: set[str], parents: list[list[Change]] | None
) -> Report:
    from uxhooks.workflows import linting

    min_score = int(flags["--min-score"]) if "--min-score" in flags else None
    options = linting.LintOptions(flags.get("--threshold"), min_score)
    if parents:
        return linting.lint_staged(project, options, files, parents)
    if refs := _range():
        return linting.lint_since(project, *refs, options, files)
    if files:
        return linting.lint_listed(project, sorted(files), options)
    return linting.lint_paths(project, [], options)


def _parse(args: list[str]) -> tuple[dict[str, str], set[str]]:
    flags, rest = split_args(args, ["--no-log"], _VALUE_FLAGS)
    for arg in rest:
        if arg.startswith("--") and not os.path.lexists(arg):
            known = " VALUE, ".join(_VALUE_FLAGS)
            raise UsageError(f"cannot read the option {arg}", f"Use {known} VALUE or --no-log.")
    score = flags.get("--min-score", "0")
    if not (score.isdecimal() and int(score) <= 100):
        raise UsageError(f"--min-score '{score}' is not a score", "Use a number from 0 to 100.")
    if flags.get("--scope", "both") not in ("project", "user", "both"):
        raise UsageError(f"unknown scope '{flags['--scope']}'", "Use project, user or both.")
    return flags, {os.path.normpath(name).replace(os.sep, "/") for name in rest}
