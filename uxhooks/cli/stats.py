"""The `stats` command."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from uxhooks import catalog
from uxhooks.base.escape import for_terminal
from uxhooks.cli.options import JsonFlag, ScopeOption, open_ledger
from uxhooks.cli.output import console, print_json, say
from uxhooks.decisions import Scope
from uxhooks.project import find_project
from uxhooks.stats.tally import Bucket
from uxhooks.workflows.stats import decision_stats, write_dashboard

_MAX_SHOWN = 8


def stats(
    decisions: Annotated[bool, typer.Option("--decisions", help="Sum up the ledger.")] = False,
    html: Annotated[bool, typer.Option("--html", help="Write .ux/stats.html.")] = False,
    as_json: JsonFlag = False,
    scope: ScopeOption = Scope.BOTH,
) -> None:
    """Count the catalogue, sum up the ledger, or draw the dashboard."""
    report: dict[str, Any] = {} if decisions or html else dict(catalog.counts())
    if decisions:
        report = decision_stats(open_ledger(find_project(), scope))
    if html:
        with console(stderr=True).status("Reading the ledger"):
            report["path"] = write_dashboard(open_ledger(find_project(), scope))
    if as_json:
        print_json(report)
        return
    if decisions:
        _print_decisions(report)
    if html:
        print(for_terminal(f"Wrote {report['path']}"))
    elif not decisions:
        for name, count in report.items():
            print(f"{count:4}  {name}")


def _print_decisions(found: dict[str, Any]) -> None:
    median, accepted = found["lint_score_median"], found["acceptance_rate"]
    # The JSON keeps the API's wider meaning of a decision: any row that supersedes no other.
    totals = {
        "decisions": found["trail_decisions"],
        "runs of lint and other commands": found["total_decisions"] - found["trail_decisions"],
        "median lint score": "none" if median is None else f"{median:g}",
        "of verdicts are acceptances": "none" if accepted is None else f"{accepted:.0%}",
        "wins": found["wins"],
    }
    sections: dict[str, Mapping[str, object]] = {
        "Totals": totals,
        "Commits": found["commits"],
        "Rules that block most": found["blocking_rules"],
        "Confidence": {
            f"{level}, {counts['reverted']} later reverted": counts["decisions"]
            for level, counts in found["confidence"].items()
        },
        "Wins per bucket": {_bucket_label(each): each["wins"] for each in found["buckets"]},
        "Lessons": found["lessons"],
        "Ledger rows by command": found["by_command"],
        "Industries": found["by_industry"],
        "Interface types": found["by_ui_type"],
        "Styles": found["top_styles"],
        "Palettes": found["top_palettes"],
        "Brands": found["top_brands"],
    }
    out = console()
    for heading, values in sections.items():
        if any(values.values()):
            out.print(heading, style="bold")
            for label, value in list(values.items())[:_MAX_SHOWN]:
                print(for_terminal(f"{value:>8}  {label}"))
    if not found["total_decisions"]:
        say("The ledger is empty. Run `uxhooks init`, then commit.")


def _bucket_label(bucket: Bucket) -> str:
    needed = bucket["wins_needed"]
    state = f"{needed} more to start learning" if needed else "learning"
    return f"{bucket['industry']} / {bucket['ui_type']} ({state})"
