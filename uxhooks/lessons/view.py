"""A lesson as commands, assistants and the dashboard get it: schemas/lesson.schema.json."""

from collections.abc import Iterable

from uxhooks.base.times import iso_time
from uxhooks.lessons.book import LessonBook
from uxhooks.lessons.effect import kinds_to_measure, measure, result_of
from uxhooks.lessons.history import History
from uxhooks.lessons.mining import is_stale
from uxhooks.lessons.model import PROMOTED, Fields, Lesson

_AS_STORED = (
    *("id", "date", "title", "lesson", "observed_in", "evidence", "scope", "destination"),
    *("confidence", "count", "action", "promotion_reason", "rejection_reason", "revisit_reason"),
    *("changelog", "triggers", "merged_titles", "notes"),
)


def views(book: LessonBook, lessons: Iterable[Lesson] | None = None) -> list[Fields]:
    """Reads the rest of the ledger only if some promotion can be measured."""
    wanted = list(book if lessons is None else lessons)
    history = History.read(book.ledger, kinds_to_measure(wanted))
    return [view(lesson, history) for lesson in wanted]


def view(lesson: Lesson, history: History) -> Fields:
    effect = measure(lesson, history)
    is_promoted = lesson.action == PROMOTED
    promoted_at = lesson.promoted_at if is_promoted else None
    return {name: getattr(lesson, name) for name in _AS_STORED} | {
        "promoted_to": lesson.promoted_to if is_promoted else [],
        "promoted_at": iso_time(promoted_at) if promoted_at else None,
        "result": result_of(lesson, effect),
        "effect": effect,
        "stale": is_stale(lesson),
    }
