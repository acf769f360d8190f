"""The questions that `lesson promote` and `lesson review` ask at a terminal."""

import sys

import typer

from uxhooks.base.errors import UsageError
from uxhooks.cli.lesson_output import print_lesson
from uxhooks.cli.output import console, print_diff, say
from uxhooks.lessons import capture
from uxhooks.lessons.book import LessonBook
from uxhooks.lessons.model import Lesson
from uxhooks.lessons.report import views
from uxhooks.lessons.similarity import similar_to
from uxhooks.workflows import promotion
from uxhooks.workflows.promotion import Destination, Plan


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
        similar = [{"id": each.id, "title": each.title} for each in similar_to(lesson, book)]
        say("")
        print_lesson(console(stderr=True), views(book, [lesson])[0] | {"similar": similar})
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
