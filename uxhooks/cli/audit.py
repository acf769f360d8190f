"""`uxhooks audit`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from uxhooks.audit.model import MAX_WIDTH, MIN_WIDTH, SCHEMES, WIDTHS, AuditOptions, View
from uxhooks.base.files import expand_wildcards
from uxhooks.cli.options import (
    JsonFlag,
    MinScoreOption,
    NoLogFlag,
    ScopeOption,
    ThresholdOption,
    open_ledger,
)
from uxhooks.cli.output import print_json, say
from uxhooks.decisions import Scope
from uxhooks.project import find_project


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    HTML = "html"


class Scheme(StrEnum):
    LIGHT = "light"
    DARK = "dark"


def audit(
    targets: Annotated[
        list[str],
        typer.Argument(
            metavar="URL|FILE|FOLDER...", help="A running app, an HTML file or a built folder."
        ),
    ],
    width: Annotated[
        list[int] | None,
        typer.Option(
            min=MIN_WIDTH,
            max=MAX_WIDTH,
            metavar="N",
            help="Repeatable. The default is 390 and 1280.",
        ),
    ] = None,
    scheme: Annotated[
        list[Scheme] | None,
        typer.Option(case_sensitive=False, help="Repeatable. The default is both."),
    ] = None,
    crawl: Annotated[
        int, typer.Option(min=0, metavar="N", help="Follow up to N links on the same origin.")
    ] = 0,
    baseline: Annotated[
        str | None,
        typer.Option(metavar="REPORT", help="Fail only on what this JSON report does not have."),
    ] = None,
    output_format: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="How to print the findings.")
    ] = Format.TEXT,
    threshold: ThresholdOption = None,
    min_score: MinScoreOption = None,
    storage_state: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="A Playwright storage state, for signed-in pages."),
    ] = None,
    browser: Annotated[
        str | None, typer.Option(metavar="PATH", help="The Chromium or Chrome to use.")
    ] = None,
    timeout: Annotated[
        int | None,
        typer.Option(min=1, metavar="SECONDS", help="For loading, and for each check (30)."),
    ] = None,
    as_json: JsonFlag = False,
    no_log: NoLogFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Judge rendered pages in a browser: accessibility, layout, tells and drift."""
    from uxhooks.audit.formats.text import render_text, summary
    from uxhooks.audit.run import run_audit
    from uxhooks.lint.formats.text import wants_color

    output_format = Format.JSON if as_json else output_format
    options = AuditOptions(
        widths=tuple(dict.fromkeys(width or WIDTHS)),
        schemes=tuple(dict.fromkeys(map(str, scheme or SCHEMES))),
        crawl=crawl,
        baseline=baseline,
        threshold=threshold,
        min_score=min_score,
        browser=browser,
        storage_state=storage_state,
        timeout=timeout,
        screenshots=output_format == Format.HTML,
    )
    project = find_project()
    targets = expand_wildcards(targets)
    report = run_audit(project, targets, options, open_ledger(project, scope, no_log), _progress)
    if output_format == Format.JSON:
        print_json(report.to_json())
    elif output_format == Format.SARIF:
        from uxhooks.audit.formats.sarif import to_sarif

        print_json(to_sarif(report))
    elif output_format == Format.HTML:
        from uxhooks.audit.formats.html import render_html

        sys.stdout.buffer.write(render_html(report).encode())
        say(summary(report))
    else:
        print(render_text(report, wants_color(sys.stdout)))
    raise typer.Exit(report.exit_code)


def _progress(view: View, number: int, total: int) -> None:
    say(f"[{number}/{total}] {view.url} at {view.width}px, {view.scheme}")
