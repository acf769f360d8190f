"""`uxhooks lint`."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from uxhooks.cli.options import JsonFlag, NoLogFlag, ScopeOption, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.decisions import Scope
from uxhooks.errors import UsageError
from uxhooks.lint.batch import Progress
from uxhooks.lint.formats.text import render_text, wants_color
from uxhooks.project import Project, find_project
from uxhooks.workflows import linting
from uxhooks.workflows.linting import LintOptions, Report

_QUIET_SECONDS = 0.5  # a shorter run shows no progress


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"
    GITLAB = "gitlab"


def lint(
    paths: Annotated[
        list[str] | None,
        typer.Argument(help="Files or folders. The default is the project.", show_default=False),
    ] = None,
    staged: Annotated[
        bool, typer.Option("--staged", help="Judge only what the staged change adds.")
    ] = False,
    since: Annotated[
        str | None,
        typer.Option(
            metavar="REV", help="Judge only what was added since the merge base with REV."
        ),
    ] = None,
    threshold: Annotated[
        str | None,
        typer.Option(metavar="SEVERITY", help="Fail from low, medium, high (default) or critical."),
    ] = None,
    min_score: Annotated[
        int | None, typer.Option(min=0, max=100, metavar="N", help="Fail under this score.")
    ] = None,
    output_format: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to print the findings.")
    ] = Format.TEXT,
    fix: Annotated[
        bool, typer.Option("--fix", help="Apply the fixes that keep the meaning.")
    ] = False,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Lint every file afresh.")] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Find unfinished work, the generic generated look and accessibility faults."""
    if staged and since is not None:
        raise UsageError("--staged and --since cannot be combined", "Choose one.")
    started = time.monotonic()
    project = find_project()
    with _progress(started) as progress:
        options = LintOptions(threshold, min_score, not no_cache, fix, progress)
        report = _run(project, paths or [], staged, since, options)
    linting.record_run(project, report, open_ledger(project, scope, no_log), started)
    _print(report, Format.JSON if as_json else output_format)
    if report.fixed and report.mode == "staged":
        say("The fixes are in the work tree. Stage them with `git add`.")
    raise typer.Exit(report.exit_code)


def _run(
    project: Project, paths: list[str], staged: bool, since: str | None, options: LintOptions
) -> Report:
    if staged and linting.is_idle_ci(project):
        say("Nothing is staged in this CI job, so every file is linted. Consider --since REV.")
        staged = False
    if staged:
        return linting.lint_staged(project, options, linting.names_in(project, paths))
    if since is not None:
        return linting.lint_since(project, since, None, options, linting.names_in(project, paths))
    return linting.lint_paths(project, paths, options)


def _print(report: Report, output_format: Format) -> None:
    if output_format is Format.JSON:
        print_json(report.to_json())
    elif output_format is Format.SARIF:
        from uxhooks.lint.formats.sarif import to_sarif

        print_json(to_sarif(report))
    elif output_format is Format.GITLAB:
        from uxhooks.lint.formats.gitlab import to_gitlab

        print_json(to_gitlab(report))
        for file, reason in report.skipped:
            say(f"{file}: skipped: {reason}")
    elif output_format is Format.GITHUB:
        from uxhooks.lint.formats.github import render_github

        sys.stdout.writelines(f"{line}\n" for line in render_github(report))
    else:
        print(render_text(report, wants_color(sys.stdout)))


@contextmanager
def _progress(started: float) -> Iterator[Progress | None]:
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield None
        return
    shown = ""

    def show(done: int, total: int) -> None:
        nonlocal shown
        line = f"Linting {100 * done // total:3}%"
        if line != shown and time.monotonic() - started > _QUIET_SECONDS:
            shown = line
            print(line, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
