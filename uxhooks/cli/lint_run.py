"""Runs `uxhooks lint` without typer, which takes longer to import than a cached run."""

from __future__ import annotations

import os
import sys
import time
from contextlib import contextmanager
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError
from uxhooks.cli.output import print_json, print_patch, say
from uxhooks.decisions import Ledger, Scope
from uxhooks.lint.formats.text import render_statistics, render_text, wants_color
from uxhooks.lint.options import CLI_FLAGS, LintOptions, parse_args
from uxhooks.project import Project, find_project
from uxhooks.workflows import linting

if TYPE_CHECKING:
    from collections.abc import Iterator

    from uxhooks.lint.engine.runner import Progress
    from uxhooks.lint.report import Report

_QUIET_SECONDS = 0.5  # a shorter run shows no progress


def plain_request(args: list[str]) -> tuple[LintOptions, list[str]] | None:
    """None unless the arguments are plainly valid: typer prints the help and the errors."""
    try:
        options, paths = parse_args(args, CLI_FLAGS)
    except UsageError:
        return None
    is_plain = all(os.path.lexists(path) and not path.startswith("-") for path in paths)
    return (options, paths) if is_plain else None


def run_lint(options: LintOptions, paths: list[str]) -> int:
    started = time.monotonic()
    project = find_project()
    report = _lint(project, options, paths, started)
    linting.record_run(project, report, Ledger(project, Scope(options.scope), options.log), started)
    if options.statistics:
        _print_statistics(report, options.output_format)
    elif report.diff is not None and options.output_format == "text":
        _print_diff(report.diff, options)
    else:
        _print(report, options.output_format)
    if report.fixed and report.mode == "staged":
        say("The fixes are in the work tree. Stage them with `git add`.")
    return report.exit_code


def _lint(project: Project, options: LintOptions, paths: list[str], started: float) -> Report:
    if options.staged and linting.is_idle_ci(project):
        say("Nothing is staged in this CI job, so every file is linted. Consider --since REV.")
        options.staged = False
    with _progress(started, options.fix or options.diff) as progress:
        return linting.lint_as_asked(project, paths, options, progress)


def _print_statistics(report: Report, output_format: str) -> None:
    from uxhooks.lint.statistics import rule_costs

    if output_format == "json":
        print_json(report.to_json() | {"statistics": [row._asdict() for row in rule_costs(report)]})
    else:
        print(render_statistics(report))


def _print_diff(diff: str, options: LintOptions) -> None:
    """A pipe gets the exact patch. A terminal gets it coloured, and with controls escaped."""
    if sys.stdout.isatty():
        print_patch(diff)
    else:
        sys.stdout.buffer.write(diff.encode())
        sys.stdout.flush()
    if diff:
        say("Nothing was written. Use --fix in place of --diff to make these changes.")
    else:
        say("Nothing to fix." if options.unsafe_fixes else "Nothing to fix without --unsafe-fixes.")


def _print(report: Report, output_format: str) -> None:
    if output_format == "json":
        print_json(report.to_json())
    elif output_format == "sarif":
        from uxhooks.lint.formats.sarif import to_sarif

        print_json(to_sarif(report))
    elif output_format == "gitlab":
        from uxhooks.lint.formats.gitlab import to_gitlab

        print_json(to_gitlab(report))
        for file, reason in report.skipped:
            say(f"{file}: skipped: {reason}")
    elif output_format == "github":
        from uxhooks.lint.formats.github import render_github

        sys.stdout.writelines(f"{line}\n" for line in render_github(report))
    else:
        print(render_text(report, wants_color(sys.stdout)))


@contextmanager
def _progress(started: float, is_fixing: bool) -> Iterator[Progress | None]:
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield None
        return
    shown, checks = "", 0

    def show(done: int, total: int) -> None:
        nonlocal shown, checks
        checks += done == 1
        label = f"Trying fixes, check {checks}:" if is_fixing and checks > 1 else "Linting"
        line = f"{label} {100 * done // total:3}%"
        if line != shown and time.monotonic() - started > _QUIET_SECONDS:
            shown = line
            print(line, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
