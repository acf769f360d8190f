"""Write a lesson into a document, a project rule or a severity setting, and remove it again."""

import json
import os
import re

import tomlkit

from uxhooks.base.edits import FileEdit, remove_block, upsert_block
from uxhooks.base.errors import UsageError
from uxhooks.catalog.words import plain_words
from uxhooks.lessons.escaping import escape
from uxhooks.lessons.learnings import LEARNINGS
from uxhooks.lessons.model import Fields, Lesson, one_line
from uxhooks.project.config import parse_config

# A marked block is a comment in these, and would be a syntax error or code in others.
_DOCUMENT_ENDINGS = (".md", ".markdown", ".mdc", ".txt", ".prompt")
_RULE_DOCUMENTS = (".cursorrules", ".windsurfrules", ".clinerules")
_MAX_RULE_ID_WORDS = 6
_UNSET = "its default"
_NOTE = "# Lesson {} changed {} from {} to {}.\n"
_ANY_NOTE = re.compile(
    r"(?m)^[ \t]*# Lesson (?P<lesson>\w+) changed (?P<rule>[\w-]+) "
    r"from (?P<old>its default|off|low|medium|high|critical) to (?P<new>\w+)\.\r?\n"
)
_EMPTY_RULES = re.compile(
    r"(?:\A|\n)\[lint\.rules\]\n\Z|(?m:^lint\.rules = \{\}\n)|, ?rules = \{\}"
)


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
    edit.text = upsert_block(edit.text, _block_name(lesson.id), body)
    return edit


def out_of_document(edit: FileEdit, lesson_id: str) -> None:
    edit.text = remove_block(edit.text, _block_name(lesson_id))


def rule_path(lesson_id: str) -> str:
    return f".ux/rules/lesson-{lesson_id}.json"


def rule_id_for(lesson: Lesson) -> str:
    words = [word for word in plain_words(lesson.title) if re.fullmatch("[a-z0-9]{1,11}", word)]
    return "-".join(words[:_MAX_RULE_ID_WORDS]) or f"lesson-{lesson.id}"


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
        edit.text = json.dumps(entry, indent=2, ensure_ascii=False) + "\n"


def _block_name(lesson_id: str) -> str:
    return f"lesson-{lesson_id}"


def set_severity(edit: FileEdit, lesson_id: str, rule: str, level: str) -> None:
    """A comment above the setting keeps the earlier level, so any clone can undo the change."""
    text = edit.text
    for note in _ANY_NOTE.finditer(text):
        if note["rule"] != rule:
            continue
        if note["lesson"] != lesson_id:
            raise UsageError(
                f"lesson {note['lesson']} sets the severity of {rule} already",
                f"Take that out first with `uxhooks lesson revisit {note['lesson']}`.",
            )
        if note["new"] == level == _level_in(text, rule):
            return
        text = _undo(text, note)
        break
    old = _level_in(text, rule)
    if old != level:
        changed = _with_level(text, rule, level)
        unchanged = set(text.split("\n"))
        lines = changed.splitlines(keepends=True)
        at = next(
            (n for n, line in enumerate(lines) if rule in line and line[:-1] not in unchanged), 0
        )
        lines.insert(at, _NOTE.format(lesson_id, rule, old or _UNSET, level))
        text = "".join(lines)
    parse_config(text)
    edit.text = text


def restore_severity(edit: FileEdit, lesson_id: str) -> None:
    text = edit.text
    while note := next((n for n in _ANY_NOTE.finditer(text) if n["lesson"] == lesson_id), None):
        text = _undo(text, note)
        edit.text = text


def _undo(text: str, note: re.Match[str]) -> str:
    """Remove the comment and restore the level, unless someone has changed it since."""
    text = text[: note.start()] + text[note.end() :]
    if _level_in(text, note["rule"]) != note["new"]:
        return text
    return _with_level(text, note["rule"], None if note["old"] == _UNSET else note["old"])


def _level_in(text: str, rule: str) -> str | None:
    level: str | None = parse_config(text).get("lint", {}).get("rules", {}).get(rule)
    return level


def _with_level(text: str, rule: str, level: str | None) -> str:
    lint = parse_config(text).get("lint", {})
    if level and "rules" not in lint:
        # A table of its own at the end leaves the user's layout alone, and is easy to remove.
        appended = f'{text}\n[lint.rules]\n{rule} = "{level}"\n'.removeprefix("" if text else "\n")
        if not re.search(r"(?m)^\s*lint\s*[=.]", text):
            return appended
    document = tomlkit.parse(text)
    if level is None:
        del document["lint"]["rules"][rule]
        return _EMPTY_RULES.sub("", tomlkit.dumps(document))
    document["lint"].setdefault("rules", tomlkit.inline_table())[rule] = level
    return tomlkit.dumps(document)
