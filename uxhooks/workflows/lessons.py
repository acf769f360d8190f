"""Captures and reviews lessons, with what the linter knows about its rules."""

from typing import NamedTuple

from uxhooks.decisions import Ledger
from uxhooks.lessons import capture, mining
from uxhooks.lessons.book import LessonBook
from uxhooks.lessons.model import Fields
from uxhooks.lessons.report import kinds_to_measure, view, views
from uxhooks.lessons.similarity import similar_field
from uxhooks.lessons.triggers import TriggerLog
from uxhooks.lint.settings import Settings


class Review(NamedTuple):
    """`pending` holds every open lesson, the proposals among them."""

    proposals: list[Fields]
    pending: list[Fields]
    promoted: list[Fields]


def add_lesson(ledger: Ledger, seen: capture.Observation) -> Fields:
    book = LessonBook(ledger)
    if seen.rule:
        Settings(book.project).rulebook.get(seen.rule)
    lesson = capture.observe(book, seen)
    return views(book, [lesson])[0] | similar_field(lesson, book)


def review(book: LessonBook) -> Review:
    log = TriggerLog.read(book.ledger, {*mining.PATTERNS, *kinds_to_measure(book)})
    advice = {rule.id: rule.fix for rule in Settings(book.project).rulebook.rules.values()}
    proposed = {lesson.id for lesson in mining.propose(book, log, advice)}
    best_first = sorted(book, key=lambda lesson: -lesson.count)
    pending = [view(each, log) | similar_field(each, book) for each in best_first if each.is_open]
    return Review(
        [lesson for lesson in pending if lesson["id"] in proposed],
        pending,
        [view(lesson, log) for lesson in book if lesson.action == "promoted"],
    )
