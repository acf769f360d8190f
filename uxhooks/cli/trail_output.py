"""Prints trail rows for a person."""

import sys
from collections.abc import Sequence
from itertools import zip_longest

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from uxhooks.base.escape import for_terminal
from uxhooks.cli.output import console, print_json, print_unpadded, say
from uxhooks.decisions import Ledger
from uxhooks.trail.commits import SHORT_SHA
from uxhooks.trail.context import not_recorded_notice
from uxhooks.trail.query.views import TrailRow, attention
from uxhooks.trail.query.why import Reason
from uxhooks.trail.report import Report, wording

_MAX_AUDIT_LINES = 20
_INDENT = " " * (SHORT_SHA + 4)
_UNWRAPPED_WIDTH = 20_000
_CONFIDENCE_STYLES = {"high": "green", "medium": "", "low": "bold yellow", "unknown": "dim"}


def print_written(rows: list[TrailRow], ledger: Ledger, as_json: bool) -> None:
    """Echo what a command wrote. A table of rows that were not kept would only mislead."""
    if notice := not_recorded_notice(ledger):
        say(notice)
    if as_json:
        print_json({"rows": rows})
    elif rows and not notice:
        print_rows(rows)


def print_history(history: list[Reason], after_rows: bool) -> None:
    screen = _screen()
    screen.print("\nHistory, newest first" if after_rows else "History, newest first", style="bold")
    for past in history:
        by = f" ({past['actor']}, {past['ts'][:10]})"
        label = _text(f"  {' '.join(wording.labels(past))}  ", "cyan")
        screen.print(label + _text(past["decision"], "bold") + _text(by, "dim"))
        if past["source"] == "ledger":
            details = _details(past)[1:]
        else:
            said = f": {past['why']}" if past["why"] else ", which has only this subject"
            facts = filter(None, [wording.outcome(past), *wording.remarks(past)])
            details = [_text(f"from the commit message{said}"), *(_text(f, "dim") for f in facts)]
        for detail in details:
            for line in detail.wrap(screen, screen.width - len(_INDENT)):
                screen.print(Text(_INDENT) + line)


def print_rows(rows: Sequence[TrailRow], marks: Sequence[str] = ()) -> None:
    """`marks` has a word of warning for each row, or an empty text."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    table.add_column("Commit/id", no_wrap=True)
    table.add_column("Decision and why", overflow="fold")
    table.add_column("Confidence", no_wrap=True)
    table.add_column("By", overflow="fold", max_width=16 if sys.stdout.isatty() else None)
    for row, mark in zip_longest(rows, marks):
        details, style = _details(row), "yellow" if attention(row) else "cyan"
        if mark:
            details[0] = _text(f"[{mark}] ", "bold red") + details[0]
        table.add_row(
            Text("\n").join(_text(label, style) for label in wording.labels(row)),
            Text("\n").join(details),
            Text(row["confidence"], _CONFIDENCE_STYLES[row["confidence"]]),
            Text("\n").join([_text(row["actor"] or ""), Text(row["ts"][:10], "dim")]),
        )
    print_unpadded(_screen(), table)


def print_report(report: Report) -> None:
    screen = _screen()
    screen.print(_text(wording.title(report), "bold"))
    screen.print(f"{wording.summary(report)}\n" if report["rows"] else wording.NO_ROWS)
    if report["rows"]:
        print_rows(report["rows"])
    for heading, findings in wording.audit_sections(report).items():
        screen.print(f"\nAudit: {heading.lower()}", style="bold")
        for finding in findings[:_MAX_AUDIT_LINES]:
            screen.print(_text(f"  {finding}"))
        if len(findings) > _MAX_AUDIT_LINES:
            screen.print(f"  and {len(findings) - _MAX_AUDIT_LINES} more; --json lists them all")
    if report["reconstructed"]:
        screen.print(f"\n{wording.RECONSTRUCTED}", style="bold")
        screen.print(wording.RECONSTRUCTED_NOTE, style="dim")
        for item in report["reconstructed"]:
            screen.print(
                _text(f"  {item['sha'][:SHORT_SHA]}  {item['decision']} ({item['actor']})")
            )
    for note in report["notes"]:
        say(note)


def _details(row: TrailRow) -> list[Text]:
    phase = f" [{row['phase']}]" if wording.has_own_phase(row) else ""
    lines = [_text(row["decision"] + phase, "dim" if row["state"] == "skipped" else "bold")]
    style = "yellow" if row["state"] == "pending" else "" if row["why"] else "dim"
    lines.append(_text(f"why: {wording.why_or_state(row)}", style))
    evidence = wording.cited(row)
    facts = filter(None, (evidence and f"evidence: {evidence}", wording.outcome(row)))
    return [*lines, *(_text(line, "dim") for line in (*facts, *wording.remarks(row)))]


def _text(text: str, style: str = "") -> Text:
    return Text(for_terminal(text), style)


def _screen() -> Console:
    screen = console()
    if not sys.stdout.isatty():
        screen.width = _UNWRAPPED_WIDTH
    return screen
