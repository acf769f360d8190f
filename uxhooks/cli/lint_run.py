"""Runs `uxhooks lint`. Typer takes longer to load than a cached run, so this needs none of it."""

import gc
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.base.plain_args import split_args
from uxhooks.cli.output import print_json, say
from uxhooks.decisions import Ledger, Scope
from uxhooks.lint.engine.batch import Progress
from uxhooks.lint.formats.text import render_text, wants_color
from uxhooks.project import Project, find_project
from uxhooks.workflows import linting
from uxhooks.workflows.linting import LintOptions, Report

_QUIET_SECONDS = 0.5  # a shorter run shows no progress
_SWITCHES = ("--staged", "--fix", "--no-cache", "--json", "--no-log")
_VALUED = ("--since", "--threshold", "--min-score", "--format", "--scope")


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"
    GITLAB = "gitlab"


class Request(NamedTuple):
    paths: list[str]
    staged: bool
    since: str | None
    options: LintOptions
    output_format: Format
    scope: Scope
    no_log: bool


def plain_request(args: list[str]) -> Request | None:
    """None unless the arguments are plainly valid: help and complaints are Typer's."""
    given, paths = split_args(args, _SWITCHES, _VALUED)
    try:
        min_score = int(given["--min-score"]) if "--min-score" in given else None
        output_format = Format(given.get("--format", "text"))
        scope = Scope(given.get("--scope", "both"))
    except ValueError:
        return None
    # Typer expands wildcards on Windows, whose shells do not.
    is_plain = all(os.path.lexists(path) and not path.startswith("-") for path in paths)
    if not (is_plain and 0 <= (min_score or 0) <= 100):
        return None
    return Request(
        paths,
        "--staged" in given,
        given.get("--since"),
        LintOptions(
            given.get("--threshold"), min_score, "--no-cache" not in given, "--fix" in given
        ),
        Format.JSON if "--json" in given else output_format,
        scope,
        "--no-log" in given,
    )


def run_lint(request: Request) -> int:
    if request.staged and request.since is not None:
        raise UsageError("--staged and --since cannot be combined", "Choose one.")
    gc.set_threshold(50_000)  # results pile up and none is garbage
    started = time.monotonic()
    project = find_project()
    with _progress(started) as progress:
        report = _lint(project, request, request.options._replace(progress=progress))
    ledger = Ledger(project, request.scope, enabled=not request.no_log)
    linting.record_run(project, report, ledger, started)
    _print(report, request.output_format)
    if report.fixed and report.mode == "staged":
        say("The fixes are in the work tree. Stage them with `git add`.")
    gc.freeze()  # spares a last collection at exit
    return report.exit_code


def _lint(project: Project, request: Request, options: LintOptions) -> Report:
    paths, staged, since = request.paths, request.staged, request.since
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
