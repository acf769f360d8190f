"""The tables, lists and paragraphs of a Markdown file, with the lines that they are on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_ENTITIES = {"&lt;": "<", "&gt;": ">", "&nbsp;": " ", "&amp;": "&"}


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    header: Row
    rows: list[Row]


class Section(NamedTuple):
    paragraphs: list[str]
    items: list[str]


class Outline(NamedTuple):
    tables: list[Table]
    sections: dict[str, Section]  # by heading, in lower case


def read_outline(text: str) -> Outline:
    outline = Outline([], {})
    section = Section([], [])
    table: Table | None = None
    table_end = 0  # the line of its last row, its header or the rule below that
    open_block: list[str] | None = None  # the list whose last entry a wrapped line continues
    lines = list(_content_lines(text))
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=False):
        if title := _heading(line, following):
            section = outline.sections.setdefault(title, Section([], []))
            table = open_block = None
        elif not line.strip("-=:| \t"):
            open_block = None
        elif _is_header(line, following) or (line.startswith("|") and table is None):
            outline.tables.append(table := Table(Row(number, _cells(line)), []))
            table_end = number + 1
        elif table and _is_row(line, follows_table=number <= table_end + 1):
            table.rows.append(Row(number, _cells(line)))
            table_end = number
        elif bullet := re.match(r"(?:[-*+•–]|\d{1,3}[.)])\s+", line):
            (open_block := section.items).append(line[bullet.end() :])
        elif open_block:
            open_block[-1] = f"{open_block[-1]} {line}"[:2000]
        else:
            (open_block := section.paragraphs).append(line)
    return outline


def plain(markdown: str) -> str:
    """The text that a cell or an item shows, less its code marks, bold marks and escapes."""
    text = re.sub(r"\\([^\w\s]|_)|`|\*\*", lambda mark: mark[1] or "", markdown)
    for entity, character in _ENTITIES.items():
        text = text.replace(entity, character)
    return " ".join(text.split())


def _content_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each numbered line, with code blocks and comments blanked."""
    visible = re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda found: "\n" * found[0].count("\n"), text)
    in_code = False
    for number, line in enumerate(visible.split("\n"), 1):
        line = line.replace("\u200b", "").replace("\ufeff", "").strip()
        is_fence = line.startswith(("```", "~~~"))
        in_code ^= is_fence
        yield number, "" if in_code or is_fence else line


def _heading(line: str, following: str) -> str:
    is_underlined = len(following) > 2 and not following.strip("-=") and line[:1].isalpha()
    if line.startswith("#") or (is_underlined and "|" not in line and ":" not in line):
        return plain(line).strip("#:. 0123456789").lower()
    return ""


def _is_header(line: str, following: str) -> bool:
    is_rule = "-" in following and not following.strip("-:| \t")
    return is_rule and "|" in line and "|" in following


def _is_row(line: str, follows_table: bool) -> bool:
    """After a blank line, a bar in the middle of a sentence makes no row."""
    return line.startswith("|") or (follows_table and bool(re.search(r"(?<!\\)\|", line)))


def _cells(line: str) -> list[str]:
    return [plain(cell) for cell in re.split(r"(?<!\\)\|", line.removeprefix("|"))]
