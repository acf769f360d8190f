"""Propose lessons from triggers that recur in the ledger."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from uxhooks.base.times import DAY_SECONDS
from uxhooks.lessons.book import UPDATE, LessonBook
from uxhooks.lessons.model import RECENT_DAYS, Fields, Lesson, id_for, one_line, tidy
from uxhooks.lessons.triggers import (
    BLOCKED,
    CLEAN,
    UNDONE,
    WAIVED,
    WHY,
    Occurrence,
    TriggerLog,
    split_trigger,
)

MAX_PER_KIND = 5
_MAX_EVIDENCE = 5
_QUOTE_CHARACTERS = 150


class Pattern(NamedTuple):
    """How often a trigger must occur, and the words of its proposal."""

    min_count: int
    title: str
    lesson: str
    destination: str = "AGENTS.md"


PATTERNS = {
    BLOCKED: Pattern(2, "{} keeps blocking commits", "Check UI against {} before committing."),
    WAIVED: Pattern(
        2,
        "{} keeps being waived",
        "The rule {} does not fit this project at its present severity.",
        "severity",
    ),
    UNDONE: Pattern(
        2,
        "Work in {} keeps being undone",
        "Changes in {} are often reverted or rejected. Agree on the approach before making one.",
    ),
    WHY: Pattern(3, "A recurring reason: {}", "Plan for this from the start: {}"),
    CLEAN: Pattern(3, "Picks that keep shipping clean: {}", "Start new UI from {}."),
}


def propose(book: LessonBook, log: TriggerLog, advice: dict[str, str]) -> list[Lesson]:
    """Record each proposal as a pending lesson, once. `advice` is each rule's fix, by its id."""
    known = {trigger: lesson for lesson in book for trigger in lesson.triggers}
    proposed: dict[str, None] = {}
    changes: list[tuple[str, Fields]] = []
    taken: Counter[str] = Counter()
    for trigger, seen in _recurring(log):
        kind = split_trigger(trigger)[0]
        fields = _proposal(trigger, seen, advice)
        lesson = known.get(tidy(trigger)) or book.titled(fields["title"])
        if (lesson and not lesson.is_open) or taken[kind] == MAX_PER_KIND:
            continue
        taken[kind] += 1
        lesson_id = lesson.id if lesson else id_for(fields["title"])
        proposed[lesson_id] = None
        if lesson is None:
            changes.append((lesson_id, fields))
        elif len(seen) > lesson.count or seen[-1].ts > lesson.last_seen:
            updated = ("evidence", "count", "last_seen", "triggers")
            changes.append((lesson_id, {name: fields[name] for name in updated}))
    book.record_many(UPDATE, changes)
    return [book.get(lesson_id) for lesson_id in proposed]


def _recurring(log: TriggerLog) -> Iterator[tuple[str, list[Occurrence]]]:
    """Most frequent first. Skip an area whose undone decisions were all reported already."""
    since = min(log.latest, time.time()) - RECENT_DAYS * DAY_SECONDS
    found = []
    for trigger, by_id in log.occurrences.items():
        pattern = PATTERNS.get(split_trigger(trigger)[0])
        recent = [each for each in by_id.values() if each.ts >= since]
        if pattern and len(recent) >= pattern.min_count:
            found.append((trigger, recent))
    reported: list[set[Occurrence]] = []
    for trigger, recent in sorted(found, key=lambda item: (-len(item[1]), item[0])):
        if split_trigger(trigger)[0] == UNDONE:
            if any(earlier.issuperset(recent) for earlier in reported):
                continue
            reported.append(set(recent))
        yield trigger, recent


def _proposal(trigger: str, seen: list[Occurrence], advice: dict[str, str]) -> Fields:
    kind, subject = split_trigger(trigger)
    pattern = PATTERNS[kind]
    words = one_line(seen[0].detail if kind == WHY else subject)
    lesson = pattern.lesson.format(words)
    return {
        "title": pattern.title.format(words[:_QUOTE_CHARACTERS]),
        "lesson": advice.get(subject, lesson) if kind == BLOCKED else lesson,
        "observed_in": "The decision ledger",
        "evidence": [each.as_evidence() for each in seen[-_MAX_EVIDENCE:]],
        "destination": pattern.destination,
        "count": len(seen),
        "last_seen": seen[-1].ts,
        "triggers": [trigger],
    }
