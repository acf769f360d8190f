"""Puts a lesson into a document or a project rule, and takes it out again."""

import json
import os
import re

from uxhooks.base import marked_block
from uxhooks.base.errors import UsageError
from uxhooks.catalog.words import plain_words
from uxhooks.lessons.edits import FileEdit
from uxhooks.lessons.inert import escape
from uxhooks.lessons.learnings import LEARNINGS
from uxhooks.lessons.model import Fields, Lesson, one_line

# A marked block is a comment in these, and would be a syntax error or code in others.
_DOCUMENT_ENDINGS = (".md", ".markdown", ".mdc", ".txt", ".prompt")
_RULE_DOCUMENTS = (".cursorrules", ".windsurfrules", ".clinerules")
_MOST_RULE_ID_WORDS = 6


def is_document(name: str) -> bool:
    return name.lower().endswith(_DOCUMENT_ENDINGS) or os.path.basename(name) in _RULE_DOCUMENTS


def into_document(root: str, name: str, lesson: Lesson) -> FileEdit:
    edit = FileEdit(root, name)
    if not is_document(edit.name) or edit.name == LEARNINGS:
        raise UsageError(
            f"{name} is not a destination",
            "Name a Markdown or text file such as AGENTS.md, or use --to severity or --to rule.",
        )
    body = "- " + escape(one_line(f"**{lesson.title}**: {lesson.lesson}").removesuffix(":"))
    edit.after = marked_block.upsert(edit.before, _block_name(lesson.id), body)
    return edit


def out_of_document(edit: FileEdit, lesson_id: str) -> None:
    edit.after = marked_block.remove(edit.after, _block_name(lesson_id))


def rule_path(lesson_id: str) -> str:
    return f".ux/rules/lesson-{lesson_id}.json"


def rule_id_for(lesson: Lesson) -> str:
    words = [word for word in plain_words(lesson.title) if re.fullmatch("[a-z0-9]{1,11}", word)]
    return "-".join(words[:_MOST_RULE_ID_WORDS]) or f"lesson-{lesson.id}"


def rule_entry(lesson: Lesson, rule_id: str, severity: str, match: object) -> Fields:
    return {
        "id": rule_id,
        "severity": severity,
        "why": lesson.title,
        "fix": one_line(lesson.lesson) or lesson.title,
        "match": match,
    }


def rule_in(edit: FileEdit) -> Fields:
    """The rule in a lesson's own file; empty if there is no file."""
    try:
        entry = json.loads(edit.before or "{}")
    except (ValueError, RecursionError):
        entry = None
    if not isinstance(entry, dict) or "rules" in entry:
        raise UsageError(
            f"{edit.name} no longer holds just the lesson's rule",
            "Move your own rules to another file, or change this one by hand.",
        )
    return entry


def into_rule(edit: FileEdit, entry: Fields) -> None:
    if entry != rule_in(edit):
        edit.set_lines(json.dumps(entry, indent=2, ensure_ascii=False) + "\n")


def _block_name(lesson_id: str) -> str:
    return f"lesson-{lesson_id}"
