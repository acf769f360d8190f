"""Splits a LEARNINGS.md into its entries and the text around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from uxhooks.lessons.headings import field_named
from uxhooks.lessons.inert import closes_fence, fence_opened_by

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
DATE = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    rf"|{_MONTH} \d\d?,? \d{{4}}|\d\d? {_MONTH} \d{{4}}"
)
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s+|(?<=##)(?=[^\s#]))(.*)")
_LABEL = re.compile(r"(?:[-*+] )?([*_]{0,2})([A-Za-z][A-Za-z ]{2,30})(?::\1|\1 ?:|\1$)\s*(.*)")
_ID = re.compile(r"<!-- id: ([0-9a-f]{8}) -->")
_DATED = re.compile(rf"\W*(?:{DATE}|(?i:yyyy)[-/.])")
_SAMPLE_WORD = r"(?:examples?|samples?|templates?)(?: entry| entries| lessons?| only)?"
_SAMPLE_TITLE = re.compile(
    rf"^\W*yyyy\b|[(\[]{_SAMPLE_WORD}[)\]]"
    rf"|^[\W\d]*(?:entry |lesson )?{_SAMPLE_WORD}\s*(?:$|[:—–]|- )"
    r"|^[\W\d]*(?:(?:short |lesson )?title|<[^>]*>|\[[a-z ]+\])\W*$",
    re.IGNORECASE,
)
_EXAMPLES_HEADING = re.compile(r"\W*(?:example|sample)(s|\sentries)?(?: entry)?\W*", re.IGNORECASE)


@dataclass
class Section:
    """A heading of the entries' level and its lines. `parts` is each field's name and lines."""

    heading: str
    line: int
    lines: list[str] = field(default_factory=list)
    parts: list[tuple[str, list[str]]] = field(default_factory=lambda: [("", [])])
    lesson_id: str | None = None
    is_sample: bool = False
    has_subheadings: bool = False

    @property
    def looks_like_entry(self) -> bool:
        named = {field_named(name) for name, _ in self.parts}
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
        elif label and field_named(label[2]):
            self.parts.append((label[2], [label[3]]))
        else:
            self.parts[-1][1].append(line)

    def add_subheading(self, heading: str) -> None:
        self.has_subheadings = True
        name, _, value = heading.partition(":")
        self.parts.append((name, [value.strip("* ")]) if field_named(name) else (heading, []))


def sections_of(text: str) -> list[Section]:
    """The first section has no heading: it is whatever comes before one."""
    sections = [Section("", 1)]
    for number, (line, is_literal) in enumerate(_scan(text.split("\n")), 1):
        found = None if is_literal else _HEADING.fullmatch(line)
        heading = " ".join(found[2].split()) if found else ""
        if found and _starts_section(len(found[1]), heading):
            sections.append(Section(heading, number))
        elif found and (len(found[1]) <= 3 or field_named(heading)):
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
    return level == 1 or (level == 2 and field_named(heading) in (None, "notes"))


def _scan(lines: list[str]) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is in a code block or a comment."""
    fence, in_comment = None, False
    for line in lines:
        if fence:
            fence = None if closes_fence(line, fence) else fence
            yield line, True
        elif in_comment or line.lstrip().startswith("<!--"):
            in_comment = "-->" not in line
            yield line, True
        else:
            fence = fence_opened_by(line)
            yield line, bool(fence)
    if fence or in_comment:
        raise ValueError("a code block or comment is never closed")


def _mark_samples(sections: list[Section]) -> None:
    """A bare "Example" heading covers the next entry; "Examples" covers all up to a heading."""
    to_cover = 0
    for section in sections:
        if section.lesson_id:
            to_cover = 0
        elif section.looks_like_entry:
            section.is_sample = to_cover > 0 or bool(_SAMPLE_TITLE.search(section.heading[:200]))
            to_cover -= 1
        else:
            found = _EXAMPLES_HEADING.fullmatch(section.heading)
            has_own = any(line.startswith(("```", "~~~", "<!--", ">")) for line in section.lines)
            to_cover = 0 if not found or has_own else len(sections) if found[1] else 1
