"""`show-logic`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from uxhooks.cli.options import JsonFlag, open_ledger
from uxhooks.cli.output import print_json, say
from uxhooks.cli.trail_options import BaseOption
from uxhooks.project import find_project
from uxhooks.trail.report import build_report, formats
from uxhooks.trail.report.pull_request import update_description


class Format(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"
    TSV = "tsv"
    HTML = "html"


_DOCUMENTS = {
    Format.MD: formats.as_markdown,
    Format.TSV: formats.as_tsv,
    Format.HTML: formats.as_html,
}


def show_logic(
    branch: Annotated[str | None, typer.Argument(help="The current branch by default.")] = None,
    base: BaseOption = None,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
    pr: Annotated[
        bool, typer.Option("--pr", help="Write the Markdown into the pull request, through gh.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Show what was decided on a branch and why, with an audit."""
    project = find_project()
    report = build_report(project, open_ledger(project), branch, base)
    if pr:
        changed = update_description(project.require_repo(), report)
        say("Updated the pull request." if changed else "The pull request is up to date.")
    if as_json or form is Format.JSON:
        print_json(report)
    elif form in _DOCUMENTS:
        # A document is UTF-8, whatever the console's encoding is.
        sys.stdout.buffer.write(_DOCUMENTS[form](report).encode(errors="replace"))
    elif not pr:
        from uxhooks.cli.trail_output import print_report  # only this format needs rich

        print_report(report)
