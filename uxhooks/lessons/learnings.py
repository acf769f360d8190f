"""Import and export .ux/LEARNINGS.md. Neither direction loses what the other side holds."""

import os
import time
from datetime import UTC, datetime
from textwrap import indent
from typing import NamedTuple

from uxhooks.base.edits import FileEdit
from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_text, with_lf
from uxhooks.base.times import iso_day
from uxhooks.lessons.book import UPDATE, LessonBook
from uxhooks.lessons.escaping import escape
from uxhooks.lessons.model import (
    HEADINGS,
    LIST_FIELDS,
    REQUIRED_HEADINGS,
    Fields,
    Lesson,
    id_for,
    without_local_paths,
)
from uxhooks.lessons.parser import EMPTY, Section, read_entry, sections_of
from uxhooks.lessons.report import MEASURED, views

LEARNINGS = ".ux/LEARNINGS.md"
_INTRODUCTION = """\
# Learnings

What this project has learnt, and what was done about it. Edit or add entries here, then run
`uxhooks lesson import`."""


class Imported(NamedTuple):
    """Lesson ids, and for `skipped` the headings of templates and examples."""

    added: list[str]
    updated: list[str]
    unchanged: list[str]
    skipped: list[str]


def import_file(book: LessonBook, path: str) -> Imported:
    return _import(book, sections_of(read_text(path), path), path)


def export(book: LessonBook) -> Imported:
    """Rewrite the entries and keep the rest. Entries typed into the file are imported first."""
    book.project.require_checked_out(LEARNINGS)
    edit = FileEdit(book.project.root, LEARNINGS)
    sections = sections_of(with_lf(edit.text), LEARNINGS)
    imported = _import(book, sections, LEARNINGS)
    first = next((at for at, each in enumerate(sections) if each.is_entry), len(sections))
    above, below = _other_text(sections[:first]), _other_text(sections[first:])
    blocks = [above or _INTRODUCTION, *map(render_entry, views(book)), below]
    edit.text = "\n\n".join(filter(None, blocks)) + "\n"
    edit.save()
    return imported


def _other_text(sections: list[Section]) -> str:
    return "\n".join(line for each in sections if not each.is_entry for line in each.lines).strip()


def _import(book: LessonBook, sections: list[Section], path: str) -> Imported:
    outcome = Imported([], [], [], [each.heading for each in sections if each.is_sample])
    changes = []
    for lesson_id, fields in _entries(book, sections, path).items():
        known = book.by_id(lesson_id)
        changed = _changed_fields(known, fields, book.project.root) if known else _as_new(fields)
        (outcome.added if not known else outcome.updated if changed else outcome.unchanged).append(
            lesson_id
        )
        if changed:
            changes.append((lesson_id, changed))
    book.record_many(UPDATE, changes)
    return outcome


def _entries(book: LessonBook, sections: list[Section], path: str) -> dict[str, Fields]:
    """By lesson id. An id that stands on two entries was copied, so the title decides there."""
    found: dict[str, Fields] = {}
    stated = [section.lesson_id for section in sections]
    for section in (each for each in sections if each.is_entry):
        try:
            fields = read_entry(section)
        except ValueError as error:
            where = f"{os.path.basename(path)}:{section.line}"
            raise UsageError(f"{where}: {error}", "Write it as YYYY-MM-DD.") from None
        lesson_id = section.lesson_id if stated.count(section.lesson_id) == 1 else None
        known = book.by_id(lesson_id) if lesson_id else book.titled(fields["title"])
        if known and fields["title"] in known.merged_titles:
            fields = {name: fields[name] for name in ("evidence", "notes") if name in fields}
        lesson_id = known.id if known else lesson_id or id_for(fields["title"])
        found[lesson_id] = _as_repeat(found[lesson_id], fields) if lesson_id in found else fields
    return found


def _as_repeat(first: Fields, again: Fields) -> Fields:
    """One lesson typed twice: the counts add up, and what differs is kept as a note."""
    merged = again | first
    for name in LIST_FIELDS:
        merged[name] = [*first.get(name, []), *again.get(name, [])]
    for name, heading in (REQUIRED_HEADINGS | {"date": "Date"}).items():
        if name not in (*LIST_FIELDS, "count") and again.get(name) not in (None, merged.get(name)):
            merged["notes"].append(f"{heading}: {again[name]}")
    if "title" in first and "title" in again:
        merged["count"] = first.get("count", 1) + again.get("count", 1)
    return merged


def _as_new(fields: Fields) -> Fields:
    day = datetime.fromisoformat(fields.get("date") or iso_day(time.time()))
    return fields | {"last_seen": day.replace(tzinfo=UTC).timestamp()}


def _changed_fields(known: Lesson, fields: Fields, root: str) -> Fields:
    """The values that the lesson has never had. An earlier value comes from an old export."""

    def is_new(name: str, value: str) -> bool:
        return (name, without_local_paths(value, root)) not in known.past_values

    changed: Fields = {}
    for name, value in fields.items():
        if name in LIST_FIELDS:
            changed[name] = [item for item in value if is_new(name, item)]
        elif name == "count":
            changed[name] = value > known.count and value
        elif name == "date":
            changed[name] = value < known.date and value
        elif name == "result" and value.startswith(MEASURED):
            continue
        elif name != "promoted_at":
            changed[name] = is_new(name, value) and value
    if changed.get("action"):
        changed |= {name: fields.get(name) for name in ("promoted_at", "promoted_to")}
    if changed.get("count"):
        changed |= {"confidence": fields.get("confidence"), "last_seen": time.time()}
    return {name: value for name, value in changed.items() if value}


def render_entry(lesson: Fields) -> str:
    blocks = [f"## {lesson['date']} — {escape(lesson['title'])}", f"<!-- id: {lesson['id']} -->"]
    for name, heading in HEADINGS.items():
        value = lesson[name]
        if isinstance(value, list):
            text = "\n".join("- " + indent(escape(item), "  ")[2:] for item in value)
        else:
            text = escape(str(value or ""))
        if text or name in REQUIRED_HEADINGS:
            blocks += [f"### {heading}", text or EMPTY]
    return "\n\n".join(blocks)
