"""Prints lessons and the diffs of their promotions."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from uxhooks.cli.output import print_unpadded
from uxhooks.lessons.model import HEADINGS, RECENT_DAYS, Fields

_ACTION_STYLES = {"promoted": "green", "rejected": "dim", "revisit": "yellow"}
_IN_SUMMARY = ("lesson", "confidence", "count", "action")


def summary(lesson: Fields) -> str:
    times = "once" if lesson["count"] == 1 else f"{lesson['count']} times"
    return f"{lesson['action']}, seen {times}, {lesson['confidence']} confidence"


def print_table(out: Console, lessons: list[Fields]) -> None:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in ("id", "action", "confidence", "seen"):
        table.add_column(heading, no_wrap=True, min_width=len(heading))
    table.add_column("lesson", overflow="fold")
    for lesson in lessons:
        text = Text(lesson["title"], "bold")
        for remark in (lesson["result"], lesson["stale"] and "Stale"):
            text.append(f"\n{remark}" if remark else "", "not bold dim")
        action = Text(lesson["action"], _ACTION_STYLES.get(lesson["action"], ""))
        table.add_row(lesson["id"], action, lesson["confidence"], str(lesson["count"]), text)
    print_unpadded(out, table)


def print_lesson(out: Console, lesson: Fields) -> None:
    out.print(Text.assemble((lesson["id"], "cyan"), "  ", (lesson["title"], "bold")))
    fields = Table.grid(padding=(0, 2))
    fields.add_column(style="dim", no_wrap=True)
    fields.add_column(overflow="fold", max_width=100)
    fields.add_row("  Lesson", lesson["lesson"])
    fields.add_row("  State", summary(lesson))
    for name, heading in HEADINGS.items():
        if name not in _IN_SUMMARY and (value := lesson[name]):
            fields.add_row(f"  {heading}", "\n".join(value) if isinstance(value, list) else value)
    for other in lesson.get("similar", ()):
        fields.add_row("  Similar to", f"{other['id']}  {other['title']}")
    if lesson["stale"]:
        fields.add_row("  Stale", Text(f"No new evidence in {RECENT_DAYS} days.", "yellow"))
    print_unpadded(out, fields)
