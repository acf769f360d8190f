"""Parse LEARNINGS.md into sections and their fields, as people type them. No text is dropped."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from textwrap import dedent

from uxhooks.base import markdown
from uxhooks.base.errors import UsageError
from uxhooks.lessons.escaping import unescape
from uxhooks.lessons.model import (
    ACTIONS,
    CONFIDENCES,
    HEADINGS,
    LINE_FIELDS,
    LIST_FIELDS,
    PENDING,
    Fields,
    one_line,
    scope_named,
    tidy,
)

EMPTY = "—"

_ALIASES = {
    "date": "date",
    "observed_in": "observed, where, where observed, where it was observed, observed at, context",
    "evidence": "proof",
    "lesson": "the lesson, lesson learned, lesson learnt, learning",
    "destination": "destination",
    "count": "count, repetition, repetitions, repeats, times seen",
    "action": "status, action taken",
    "promotion_reason": "reason, reason for promotion",
    "result": "result, outcome",
    "changelog": "changelog, changelog entry, related changelog",
    "notes": "note",
}
_FIELD_BY_NAME = {heading.lower(): name for name, heading in HEADINGS.items()} | {
    other: name for name, others in _ALIASES.items() for other in others.split(", ")
}
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    rf"|{_MONTH} \d\d?,? \d{{4}}|\d\d? {_MONTH} \d{{4}}"
)
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s+|(?<=##)(?=[^\s#]))(.*)")
_LABEL = re.compile(r"(?:[-*+] )?([*_]{0,2})([A-Za-z][A-Za-z ]{2,30})(?::\1|\1 ?:|\1$)\s*(.*)")
_ID = re.compile(r"<!-- id: ([0-9a-f]{8}) -->")
_DATED = re.compile(rf"\W*(?:{_DATE}|(?i:yyyy)[-/.])")
_SAMPLE_WORD = r"(?:examples?|samples?|templates?)(?: entry| entries| lessons?| only)?"
_SAMPLE_TITLE = re.compile(
    rf"^\W*yyyy\b|[(\[]{_SAMPLE_WORD}[)\]]"
    rf"|^[\W\d]*(?:entry |lesson )?{_SAMPLE_WORD}\s*(?:$|[:—–]|- )"
    r"|^[\W\d]*(?:(?:short |lesson )?title|<[^>]*>|\[[a-z ]+\])\W*$",
    re.IGNORECASE,
)
_EXAMPLES_HEADING = re.compile(r"\W*(?:example|sample)(s|\sentries)?(?: entry)?\W*", re.IGNORECASE)
_DATE_FIRST = re.compile(rf"[\[(*]*({_DATE})[\])*]*\s*(?:[—–:|·]|-+)?\s*(.*)")
_DATE_LAST = re.compile(rf"[(\[]({_DATE})[)\]]$")
_DATE_FORMATS = ("%Y-%m-%d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y")
_BULLET = re.compile(r"(?:[-*+•]|\d{1,3}[.)])[ \xa0]+")
_RULE = re.compile(r"-{3,}|\*{3,}|_{3,}")
_TICKED = re.compile(r"\[[xX]\] *(.+)")
_NUMBER = re.compile(r"\d{1,3},\d{3}|\d{1,6}")
_NOT_A_COUNT = re.compile(rf"{_DATE}|(?i:#|\bPR |\bissue )\d+")
_WORDS: dict[str, dict[str, object]] = {
    "confidence": {"med": "medium", **{level: level for level in CONFIDENCES}},
    "action": {"open": PENDING, "keep": PENDING, **{action: action for action in ACTIONS}},
    "count": {"once": 1, "one": 1, "twice": 2, "two": 2, "three": 3, "four": 4, "five": 5},
}


def _field_named(heading: str) -> str | None:
    return _FIELD_BY_NAME.get(" ".join(re.findall(r"[^\W\d_]+", heading.lower())))


@dataclass
class Section:
    """A top-level heading and the lines below it. `parts` is each field's name and lines."""

    heading: str
    line: int
    lines: list[str] = field(default_factory=list)
    parts: list[tuple[str, list[str]]] = field(default_factory=lambda: [("", [])])
    lesson_id: str | None = None
    is_sample: bool = False
    has_subheadings: bool = False

    @property
    def looks_like_entry(self) -> bool:
        named = {_field_named(name) for name, _ in self.parts}
        return bool(self.lesson_id or _DATED.match(self.heading) or named & {"lesson", "evidence"})

    @property
    def is_entry(self) -> bool:
        return self.looks_like_entry and bool(self.heading) and not self.is_sample

    def add_text(self, line: str) -> None:
        """Without subheadings, a label such as `**Scope:**` starts a field."""
        label = (
            None if self.has_subheadings else _LABEL.fullmatch(line.replace("\xa0", " ").strip())
        )
        if found := _ID.fullmatch(line.strip()):
            self.lesson_id = found[1]
        elif label and _field_named(label[2]):
            self.parts.append((label[2], [label[3]]))
        else:
            self.parts[-1][1].append(line)

    def add_subheading(self, heading: str) -> None:
        self.has_subheadings = True
        name, _, value = heading.partition(":")
        self.parts.append((name, [value.strip("* ")]) if _field_named(name) else (heading, []))


def sections_of(text: str, path: str = "LEARNINGS.md") -> list[Section]:
    """The first section has no heading: it is whatever comes before one."""
    literals = markdown.literals(text)
    if unclosed := next((each for each in literals if not each.is_closed), None):
        cause = f"{path}:{unclosed.lines.start + 1}: a code block or comment is never closed"
        raise UsageError(cause, "Close it, or the entries after it are lost.")
    literal_lines = {at + 1 for each in literals for at in each.lines}
    sections = [Section("", 1)]
    for number, line in enumerate(text.split("\n"), 1):
        is_literal = number in literal_lines
        found = None if is_literal else _HEADING.fullmatch(line)
        heading = " ".join(found[2].split()) if found else ""
        if found and _starts_section(len(found[1]), heading):
            sections.append(Section(heading, number))
        elif found and (len(found[1]) <= 3 or _field_named(heading)):
            sections[-1].add_subheading(heading)
        elif is_literal and not _ID.fullmatch(line.strip()):
            sections[-1].parts[-1][1].append(line)
        else:
            sections[-1].add_text(line)
        sections[-1].lines.append(line)
    _mark_samples(sections)
    return sections


def _starts_section(level: int, heading: str) -> bool:
    if _DATED.match(heading):
        return level <= 3
    return level == 1 or (level == 2 and _field_named(heading) in (None, "notes"))


def _mark_samples(sections: list[Section]) -> None:
    """A bare "Example" heading marks the next entry; "Examples" marks all up to a heading."""
    remaining = 0
    for section in sections:
        if section.lesson_id:
            remaining = 0
        elif section.looks_like_entry:
            section.is_sample = remaining > 0 or bool(_SAMPLE_TITLE.search(section.heading[:200]))
            remaining -= 1
        else:
            found = _EXAMPLES_HEADING.fullmatch(section.heading)
            has_own = any(line.startswith(("```", "~~~", "<!--", ">")) for line in section.lines)
            remaining = 0 if not found or has_own else len(sections) if found[1] else 1


def read_entry(section: Section) -> Fields:
    """Raises ValueError for a date that is impossible or could be read two ways."""
    date, title = _date_and_title(section.heading)
    fields: Fields = {"title": one_line(unescape(title)), "date": date, "notes": []}
    for heading, lines in section.parts:
        name, text = _field_named(heading), _text_of(lines)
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
    """Join the lines, dropping a final horizontal rule."""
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
