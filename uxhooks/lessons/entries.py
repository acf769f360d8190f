"""Reads the fields of one LEARNINGS.md entry, as people type them. No text is dropped."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from textwrap import dedent

from uxhooks.lessons.headings import EMPTY, field_named
from uxhooks.lessons.inert import unescape
from uxhooks.lessons.model import LINE_FIELDS, LIST_FIELDS, Fields, one_line, scope_named, tidy
from uxhooks.lessons.outline import DATE, Section

_DATE_FIRST = re.compile(rf"[\[(*]*({DATE})[\])*]*\s*(?:[—–:|·]|-+)?\s*(.*)")
_DATE_LAST = re.compile(rf"[(\[]({DATE})[)\]]$")
_DATE_FORMATS = ("%Y-%m-%d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y")
_BULLET = re.compile(r"(?:[-*+•]|\d{1,3}[.)])[ \xa0]+")
_RULE = re.compile(r"-{3,}|\*{3,}|_{3,}")
_TICKED = re.compile(r"\[[xX]\] *(.+)")
_NUMBER = re.compile(r"\d{1,3},\d{3}|\d{1,6}")
_NOT_A_COUNT = re.compile(rf"{DATE}|(?i:#|\bPR |\bissue )\d+")
_WORDS: dict[str, dict[str, object]] = {
    "confidence": {"low": "low", "medium": "medium", "med": "medium", "high": "high"},
    "action": {
        "pending": "pending",
        "promoted": "promoted",
        "rejected": "rejected",
        "revisit": "revisit",
        "open": "pending",
        "keep": "pending",
    },
    "count": {"once": 1, "one": 1, "twice": 2, "two": 2, "three": 3, "four": 4, "five": 5},
}


def read_entry(section: Section) -> Fields:
    """Raises ValueError for a date that is impossible or could be read two ways."""
    date, title = _date_and_title(section.heading)
    fields: Fields = {"title": one_line(unescape(title)), "date": date, "notes": []}
    for heading, lines in section.parts:
        name, text = field_named(heading), _text_of(lines)
        if text in ("", EMPTY):
            continue
        if name in LIST_FIELDS:
            fields[name] = [*fields.get(name, []), *map(unescape, _items(text))]
        elif name is None or fields.get(name):
            fields["notes"].append(tidy(unescape(f"{heading}: {text}" if heading else text)))
        else:
            _set_field(fields, name, heading, unescape(text))
    if "lesson" not in fields and _text_of(section.parts[0][1]) not in ("", EMPTY):
        fields["lesson"] = fields["notes"].pop(0)
    if not fields["title"]:
        fields["title"] = one_line(fields.get("lesson", section.heading))[:80].strip()
    return {name: value for name, value in fields.items() if value}


def _set_field(fields: Fields, name: str, heading: str, text: str) -> None:
    if name == "date":
        fields[name] = _iso_date(text)
    elif name == "promoted_at":
        fields[name] = _timestamp(text)
    elif name in ("scope", *_WORDS):
        fields[name] = value = _choice(name, text)
        if re.findall(r"\w+", text.lower()) != re.findall(r"\w+", str(value)):
            fields["notes"].append(f"{heading}: {text}")
    else:
        fields[name] = one_line(text) if name in LINE_FIELDS else text


def _choice(name: str, text: str) -> object:
    chosen = ticked[1] if (ticked := _TICKED.search(text)) else text
    if name == "scope":
        return scope_named(chosen) or "unknown"
    first = next(iter(re.findall(r"[a-z]+", chosen.lower())), "")
    if name == "count" and (number := _NUMBER.search(_NOT_A_COUNT.sub(" ", chosen))):
        return int(number[0].replace(",", ""))
    return _WORDS[name].get(first)


def _date_and_title(heading: str) -> tuple[str | None, str]:
    if found := _DATE_FIRST.fullmatch(heading):
        return _iso_date(found[1]), found[2]
    if found := _DATE_LAST.search(heading):
        return _iso_date(found[1]), heading[: found.start()]
    return None, heading


def _iso_date(typed: str) -> str:
    plain = re.sub("[/.]", "-", typed.replace(",", "")).replace("Sept ", "Sep ")
    for date_format in _DATE_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(plain, date_format).date().isoformat()
    raise ValueError(f"'{typed}' is not a clear date")


def _timestamp(typed: str) -> float:
    try:
        moment = datetime.fromisoformat(typed)
    except ValueError:
        moment = datetime.fromisoformat(_iso_date(typed))
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _text_of(lines: list[str]) -> str:
    """Without the rule that people draw between entries."""
    text = tidy(dedent("\n".join(lines)))
    before, _, last = text.rpartition("\n")
    return before.rstrip() if _RULE.fullmatch(last) else text


def _items(text: str) -> list[str]:
    """The items of a list; any other text is one item."""
    items: list[list[str]] = []
    for line in text.split("\n"):
        if bullet := _BULLET.match(line):
            items.append([line[bullet.end() :]])
        elif items and (not line or line.startswith(" ")):
            items[-1].append(line.removeprefix("  "))
        else:
            return [text]
    return [tidy("\n".join(item)) for item in items]
