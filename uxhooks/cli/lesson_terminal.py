"""Show lessons at a terminal, and ask the questions of `lesson promote` and `lesson review`."""

import sys

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from uxhooks.base.errors import UsageError
from uxhooks.cli.output import console, print_diff, print_unpadded, say
from uxhooks.lessons import capture
from uxhooks.lessons.book import LessonBook
from uxhooks.lessons.model import HEADINGS, RECENT_DAYS, Fields, Lesson
from uxhooks.lessons.report import views
from uxhooks.lessons.similarity import similar_field, similar_to
from uxhooks.workflows import promotion
from uxhooks.workflows.promotion import Destination, Plan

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


def ask(question: str, default: str = "") -> str:
    sys.stderr.write(f"{question} [{default}]: " if default else f"{question}: ")
    sys.stderr.flush()
    if not (line := sys.stdin.readline()):
        raise typer.Abort
    return line.strip() or default


def confirm(question: str) -> bool:
    return ask(f"{question} (y/N)").lower() in ("y", "yes")


def passes_checks(plan: Plan) -> bool:
    print_diff(console(stderr=True), plan.edit.diff())
    if all(map(confirm, (*promotion.CHECKS, f"Write this to {plan.edit.name}?"))):
        return True
    say("Not promoted. Nothing was changed.")
    return False


def review_each(book: LessonBook, lessons: list[Lesson]) -> None:
    steps = {"p": _promote, "r": _reject, "m": _merge}
    for lesson in lessons:
        if book.by_id(lesson.id) is not lesson or not lesson.is_open:
            continue
        say("")
        print_lesson(console(stderr=True), views(book, [lesson])[0] | similar_field(lesson, book))
        while (key := ask("(p)romote, (k)eep, (r)eject, (m)erge, (q)uit", "k").lower()[0]) != "k":
            if key == "q":
                return
            try:
                if key in steps and steps[key](book, lesson):
                    break
            except UsageError as error:
                say(str(error))


def _promote(book: LessonBook, lesson: Lesson) -> bool:
    if lesson.confidence == "low" and not confirm("Its confidence is low. Promote it anyway?"):
        return False
    where = Destination(ask("To a file, `severity` or `rule`", lesson.destination))
    if where.place == promotion.SEVERITY:
        rule = ask("Rule", promotion.rule_of(lesson) or "")
        where = where._replace(rule=rule, severity=ask(", ".join(promotion.LEVELS)).lower())
    elif where.place == promotion.RULE:
        where = where._replace(match=[ask("What to find, such as element=marquee")])
    plan = promotion.plan(book.project, lesson, where, force=True)
    reason = capture.required_reason(ask("Reason"))
    if not passes_checks(plan):
        return False
    promotion.promote(book, plan, reason)
    say(f"Promoted to {plan.edit.name}.")
    return True


def _reject(book: LessonBook, lesson: Lesson) -> bool:
    capture.reject(book, lesson, ask("Reason"))
    say("Rejected.")
    return True


def _merge(book: LessonBook, lesson: Lesson) -> bool:
    nearest = next((other.id for other in similar_to(lesson, book)), "")
    kept = capture.merge(book, book.get(ask("Merge into", nearest)), [lesson])
    say(f"Merged into {kept.id}.")
    return True
