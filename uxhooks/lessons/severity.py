"""Changes a rule's severity in the config for a lesson, and restores it.

A comment above the setting holds the earlier value, so any clone can undo the change.
"""

import re

import tomlkit

from uxhooks.base.errors import UsageError
from uxhooks.lessons.edits import FileEdit
from uxhooks.project.config import parse_config

_UNSET = "its default"
_NOTE = "# Lesson {} changed {} from {} to {}.\n"
_ANY_NOTE = re.compile(
    r"(?m)^[ \t]*# Lesson (?P<lesson>\w+) changed (?P<rule>[\w-]+) "
    r"from (?P<old>its default|off|low|medium|high|critical) to (?P<new>\w+)\.\n"
)
_EMPTY_RULES = re.compile(
    r"(?:\A|\n)\[lint\.rules\]\n\Z|(?m:^lint\.rules = \{\}\n)|, ?rules = \{\}"
)


def set_severity(edit: FileEdit, lesson_id: str, rule: str, level: str) -> None:
    text = edit.after.replace("\r\n", "\n")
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
    edit.set_lines(text)


def restore_severity(edit: FileEdit, lesson_id: str) -> None:
    text = edit.after.replace("\r\n", "\n")
    while note := next((n for n in _ANY_NOTE.finditer(text) if n["lesson"] == lesson_id), None):
        text = _undo(text, note)
        edit.set_lines(text)


def _undo(text: str, note: re.Match[str]) -> str:
    """A level that someone has changed since is theirs, and stays."""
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
        # A table of its own at the end leaves the user's layout alone, and comes off cleanly.
        appended = f'{text}\n[lint.rules]\n{rule} = "{level}"\n'.removeprefix("" if text else "\n")
        if not re.search(r"(?m)^\s*lint\s*[=.]", text):
            return appended
    document = tomlkit.parse(text)
    if level is None:
        del document["lint"]["rules"][rule]
        return _EMPTY_RULES.sub("", tomlkit.dumps(document))
    document["lint"].setdefault("rules", tomlkit.inline_table())[rule] = level
    return tomlkit.dumps(document)
