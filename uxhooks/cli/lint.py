"""The help of `uxhooks lint`, and the command lines that lint/options.py leaves to typer."""

from enum import StrEnum
from typing import Annotated

import typer

from uxhooks.cli.lint_run import run_lint
from uxhooks.cli.options import JsonFlag, MinScoreOption, NoLogFlag, ScopeOption, ThresholdOption
from uxhooks.decisions import Scope
from uxhooks.lint.options import LintOptions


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
    threshold: ThresholdOption = None,
    min_score: MinScoreOption = None,
    output_format: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to print the findings.")
    ] = Format.TEXT,
    statistics: Annotated[
        bool, typer.Option("--statistics", help="Count the findings by rule, costliest first.")
    ] = False,
    fix: Annotated[
        bool, typer.Option("--fix", help="Apply the fixes that keep the meaning.")
    ] = False,
    unsafe_fixes: Annotated[
        bool, typer.Option("--unsafe-fixes", help="Let --fix or --diff change the look too.")
    ] = False,
    diff: Annotated[
        bool, typer.Option("--diff", help="Print the fixes as a diff, and write nothing.")
    ] = False,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Lint every file afresh.")] = False,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Find unfinished work, the generic generated look and accessibility faults."""
    options = LintOptions(
        threshold,
        min_score,
        staged=staged,
        since=since,
        fix=fix,
        unsafe_fixes=unsafe_fixes,
        diff=diff,
        use_cache=not no_cache,
        output_format=Format.JSON if as_json else output_format,
        statistics=statistics,
        scope=scope,
        log=not no_log,
    )
    raise typer.Exit(run_lint(options, paths or []))
