"""The project's lessons, folded from their events in the ledger."""

import time
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from uxhooks.base.errors import UsageError, warn
from uxhooks.base.times import iso_day
from uxhooks.base.validation import is_valid, validate
from uxhooks.decisions import Ledger, Row, Scope
from uxhooks.lessons.model import Fields, Lesson, comparison_key, id_for, without_local_paths

KIND = "lesson"
OBSERVE, UPDATE, MERGE = "observe", "update", "merge"
_SCHEMA = "lesson-event"
_MIN_ID_PREFIX = 4


class LessonBook:
    def __init__(self, ledger: Ledger) -> None:
        if ledger.scope is Scope.USER:
            raise UsageError("lessons are kept in the project's ledger only", "Drop --scope user.")
        self.project = ledger.project
        self.ledger = Ledger(ledger.project, Scope.PROJECT, ledger.enabled)
        self._lessons: dict[str, Lesson] = {}
        self._merged_into: dict[str, str] = {}
        self._first_rows: dict[str, str] = {}
        self._latest = 0.0
        rows = [row for found in self.ledger.find("kind", [KIND]) for row in found.events]
        # Every clone sorts alike, whatever order the rows arrived in.
        for row in sorted(rows, key=lambda row: (row["ts"] or 0, row["id"])):
            if _is_event(row.get("lesson_event")):
                self._apply(row)
            else:
                warn("skipped lesson rows that are damaged or come from a newer version")

    def __iter__(self) -> Iterator[Lesson]:
        """Oldest first. Skips any whose first event, with the title, has not synced yet."""
        titled = (lesson for lesson in self._lessons.values() if lesson.title)
        return iter(sorted(titled, key=lambda lesson: (lesson.date, lesson.title, lesson.id)))

    def by_id(self, lesson_id: str) -> Lesson | None:
        return self._lessons.get(self._current_id(lesson_id))

    def titled(self, title: str) -> Lesson | None:
        key = comparison_key(title)
        for lesson in self._lessons.values():
            if any(comparison_key(each) == key for each in (lesson.title, *lesson.merged_titles)):
                return lesson
        return self.by_id(id_for(title))

    def get(self, name: str) -> Lesson:
        """Look a lesson up by id, id prefix or title."""
        if lesson := self.by_id(name.lower()) or self.titled(name):
            return lesson
        found = [lesson for lesson in self if lesson.id.startswith(name.lower())]
        if len(found) == 1 and len(name) >= _MIN_ID_PREFIX:
            return found[0]
        remedy = "`uxhooks lesson list` shows the ids, and `uxhooks sync` brings other clones'."
        raise UsageError(f"no lesson is called '{name}'", remedy)

    def ids_of(self, lesson: Lesson) -> list[str]:
        """Its own id, and those of the lessons merged into it."""
        merged = (old for old in self._merged_into if self._current_id(old) == lesson.id)
        return [lesson.id, *merged]

    def record(self, event_type: str, lesson_id: str, fields: Fields) -> Lesson:
        return self.record_many(event_type, [(lesson_id, fields)])[0]

    def record_many(self, event_type: str, changes: Iterable[tuple[str, Fields]]) -> list[Lesson]:
        rows = [self._row(event_type, lesson_id, fields) for lesson_id, fields in changes]
        return [self._apply(row) for row in self.ledger.append_many(rows)]

    def _row(self, event_type: str, lesson_id: str, fields: Fields) -> Row:
        given = {name: self._without_local_paths(value) for name, value in fields.items() if value}
        event = {"type": event_type, "lesson_id": lesson_id, **given}
        validate(event, _SCHEMA, "lesson")
        # An event follows all that this clone has seen, even if another clone's clock runs fast.
        self._latest = max(time.time(), self._latest + 1e-4)
        return {
            "ts": self._latest,
            "command": KIND,
            "kind": KIND,
            "supersedes": self._first_rows.get(lesson_id),
            "lesson_event": event,
        }

    def _without_local_paths(self, value: object) -> object:
        if isinstance(value, list):
            return list(map(self._without_local_paths, value))
        return without_local_paths(value, self.project.root) if isinstance(value, str) else value

    def _apply(self, row: Row) -> Lesson:
        event, ts = row["lesson_event"], row["ts"] or 0
        self._latest = max(self._latest, ts)
        lesson_id = self._current_id(event["lesson_id"])
        self._first_rows.setdefault(lesson_id, row["id"])
        if lesson_id not in self._lessons:
            self._lessons[lesson_id] = Lesson(lesson_id, event.get("date") or iso_day(ts))
        lesson = self._lessons[lesson_id]
        if event["type"] == MERGE:
            return self._merge(lesson, self.by_id(event["into"]))
        if lesson_id != event["lesson_id"]:
            # From a clone that had not seen the merge, so it must not replace the wording.
            event = {name: event[name] for name in event if name not in ("title", "lesson")}
        if event["type"] == OBSERVE:
            lesson.update(event | {"last_seen": ts}, repeats=1)
        else:
            lesson.update(event)
        return lesson

    def _merge(self, source: Lesson, target: Lesson | None) -> Lesson:
        """Two clones may merge a pair in opposite directions. The earlier merge wins."""
        if target is None or target is source:
            return source
        target.absorb(self._lessons.pop(source.id))
        self._merged_into[source.id] = target.id
        return target

    def _current_id(self, lesson_id: str) -> str:
        while lesson_id in self._merged_into:
            lesson_id = self._merged_into[lesson_id]
        return lesson_id


def _is_event(value: Any) -> bool:
    """The schema lets 2026-13-40 through, which an export could not read back."""
    try:
        return is_valid(value, _SCHEMA) and bool(
            date.fromisoformat(value.get("date", "2000-01-01"))
        )
    except ValueError:
        return False
