"""Adds, merges and rejects lessons."""

from collections.abc import Sequence
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.base.validation import did_you_mean
from uxhooks.lessons.book import MERGE, OBSERVE, UPDATE, LessonBook
from uxhooks.lessons.model import (
    PROMOTED,
    REJECTED,
    SCOPES,
    Lesson,
    comparison_key,
    id_for,
    one_line,
    scope_named,
    tidy,
)
from uxhooks.lessons.triggers import BLOCKED, trigger_for

MAX_TITLE_CHARACTERS = 200
MAX_TEXT_CHARACTERS = 20_000
_SCOPE_BY_DESTINATION = {
    "skill": "skill-specific",
    "prompt": "prompt-specific",
    "template": "template",
    "docs/": "project documentation",
}


class Observation(NamedTuple):
    """One occurrence of a lesson. `verified` also covers a clear correction by the user."""

    title: str
    lesson: str | None = None
    evidence: Sequence[str] = ()
    observed_in: str | None = None
    scope: str | None = None
    destination: str | None = None
    confidence: str | None = None
    verified: bool = False
    rule: str | None = None


def observe(book: LessonBook, seen: Observation) -> Lesson:
    """Start a lesson, or count a repeat of the one with this title or this wording."""
    title, text = one_line(seen.title), tidy(seen.lesson or "")
    _check_sizes(title, [text, *seen.evidence, seen.observed_in or ""])
    known = book.titled(title) or _with_text(book, text)
    fields = {
        "lesson": text,
        "evidence": list(seen.evidence),
        "observed_in": seen.observed_in,
        "scope": seen.scope and _scope(seen.scope),
        "destination": seen.destination,
        "confidence": (seen.confidence or "").lower() or (seen.verified and "high"),
        "triggers": seen.rule and [trigger_for(BLOCKED, seen.rule)],
    }
    if known is None:
        if not text:
            raise UsageError("a new lesson needs its text", 'Add --lesson "what to do next time".')
        fields["scope"] = fields["scope"] or _narrowest_scope(seen.destination or "")
        return book.record(OBSERVE, id_for(title), fields | {"title": title})
    if comparison_key(text) == comparison_key(known.lesson):
        del fields["lesson"]
    elif text and known.lesson:
        fields["notes"] = [f"Earlier wording: {known.lesson}"]
    if seen.observed_in and known.observed_in and seen.observed_in not in known.observed_in:
        fields["observed_in"] = f"{known.observed_in}; {seen.observed_in}"
    elif known.observed_in:
        del fields["observed_in"]
    return book.record(OBSERVE, known.id, fields)


def merge(book: LessonBook, kept: Lesson, others: Sequence[Lesson]) -> Lesson:
    for other in others:
        if other is kept:
            raise UsageError(f"those are one lesson already, {kept.id}", "Name two different ones.")
        _refuse_if_promoted(other)
    return book.record_many(MERGE, [(other.id, {"into": kept.id}) for other in others])[-1]


def reject(book: LessonBook, lesson: Lesson, reason: str) -> Lesson:
    _refuse_if_promoted(lesson)
    fields = {"action": REJECTED, "rejection_reason": required_reason(reason)}
    return book.record(UPDATE, lesson.id, fields)


def required_reason(reason: str) -> str:
    if not tidy(reason):
        raise UsageError("the reason is empty", 'Say why with --reason "...".')
    return tidy(reason)


def _refuse_if_promoted(lesson: Lesson) -> None:
    if lesson.action == PROMOTED:
        raise UsageError(
            f"lesson {lesson.id} is promoted",
            f"Take it out first with `uxhooks lesson revisit {lesson.id}`.",
        )


def _with_text(book: LessonBook, text: str) -> Lesson | None:
    key = comparison_key(text)
    return next((each for each in book if key and comparison_key(each.lesson) == key), None)


def _check_sizes(title: str, texts: list[str]) -> None:
    if not title:
        raise UsageError("the title is empty", "Name the lesson in a few words.")
    if len(title) > MAX_TITLE_CHARACTERS:
        cause = f"the title is over {MAX_TITLE_CHARACTERS} characters"
        raise UsageError(cause, "Move the detail to --lesson.")
    if sum(map(len, texts)) > MAX_TEXT_CHARACTERS:
        cause = f"the lesson and its evidence are over {MAX_TEXT_CHARACTERS:,} characters"
        raise UsageError(cause, "Point to the evidence instead of pasting it.")


def _scope(typed: str) -> str:
    if scope := scope_named(typed):
        return scope
    raise UsageError(f"'{typed}' is not a lesson scope", did_you_mean(typed, SCOPES))


def _narrowest_scope(destination: str) -> str | None:
    """None keeps the default, project-specific. A wider scope is never inferred."""
    places = _SCOPE_BY_DESTINATION.items()
    return next((scope for word, scope in places if word in destination.lower()), None)
