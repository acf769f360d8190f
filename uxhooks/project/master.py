"""Parse the body of MASTER.md. A table is identified by its first column, wherever it is."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

from uxhooks.base import markdown
from uxhooks.base.markdown import plain_text
from uxhooks.project import token_values as values
from uxhooks.project.tokens import DesignSystem, Font, Motion, Note, Shades, TextStyle

T = TypeVar("T")

_TITLE_ALIASES = {"color": "colour", "colors": "colour", "colours": "colour", "spacing": "space"}
_REGULAR: tuple[int, ...] = (400,)
_BLANK = ("", "-", "–", "—")
_BULLET = re.compile(r"(?:[-*+•–]|\d{1,3}[.)])\s+")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


class MasterError(Exception):
    """The arguments are the line number, the cause and the remedy."""


class _Section(NamedTuple):
    paragraphs: list[str]
    items: list[str]


class _Outline(NamedTuple):
    tables: list[list[tuple[int, list[str]]]]  # each row's line and cells, the header first
    sections: dict[str, _Section]  # by heading, in lower case


def parse_body(text: str) -> DesignSystem:
    if conflict := re.search(r"(?m)^(?:<{7}|>{7}) ", text):
        line = text.count("\n", 0, conflict.start()) + 1
        raise MasterError(line, "an unresolved merge", "Resolve it.")
    outline = _outline(text.replace("\u200b", "").replace("\ufeff", ""))
    return DesignSystem(
        style=_lead(outline, "style"),
        palette=_lead(outline, "palette"),
        type_pair=_lead(outline, "type pair"),
        colors=_tokens(outline, "colour", _shades),
        fonts=_tokens(outline, "font", _font),
        text=_tokens(outline, "text", _text_style),
        spacing=_tokens(outline, "space", _length),
        radii=_tokens(outline, "radius", _length),
        borders=_tokens(outline, "border", _length),
        shadows=_tokens(outline, "shadow", lambda row: row.read("value", values.shadow)),
        motion=_tokens(outline, "motion", _motion),
        components=tuple(map(_note, _section(outline, "components").items)),
        exemplars=tuple(map(_note, _section(outline, "exemplars").items)),
        do=tuple(map(plain_text, _section(outline, "do").items)),
        avoid=tuple(map(plain_text, _section(outline, "avoid").items)),
        forbidden=tuple(map(plain_text, _section(outline, "forbidden").items)),
    )


def _outline(text: str) -> _Outline:
    """Rows are read by line: GFM would silently drop those after a blank line or a comment."""
    outline = _Outline([], {})
    section = _Section([], [])
    table: list[tuple[int, list[str]]] = []
    table_end = 0
    wrapping: list[str] = []  # the list whose last entry the next line may continue
    for (number, line), (_, following) in pairwise([*_visible_lines(text), (0, "")]):
        if line.startswith("#") and (title := plain_text(line).strip("#:. 0123456789").lower()):
            section = outline.sections.setdefault(title, _Section([], []))
            table, wrapping = [], []
        elif not line.strip("-=:| \t"):
            wrapping = []
        elif ("|" in line and _is_delimiter(following)) or (line.startswith("|") and not table):
            outline.tables.append(table := [(number, _cells(line))])
            table_end = number + 1
        elif table and _CELL_BORDER.search(line, 0, len(line) if number <= table_end + 1 else 1):
            table.append((number, _cells(line)))  # after a gap, only a leading bar makes a row
            table_end = number
        elif bullet := _BULLET.match(line):
            (wrapping := section.items).append(line[bullet.end() :])
        elif wrapping:
            wrapping[-1] = f"{wrapping[-1]} {line}"[:2000]
        else:
            (wrapping := section.paragraphs).append(line)
    return outline


def _visible_lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines outside code and comments, with every heading as `# Title`."""
    tokens = markdown.parse(text)
    for at, token in enumerate(tokens):
        start = token.map[0] + 1 if token.map else 0
        literal = markdown.as_literal(token)
        if literal and not literal.is_closed and re.search(r"(?m)^ *(?:\||##)", token.content):
            cause = "a code block or comment is never closed"
            raise MasterError(start, cause, "Close it, or nothing below it is enforced.")
        if token.type == "html_block":
            source = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", token.content)
        elif token.type == "inline":
            source, opener = markdown.without_comments(token), tokens[at - 1]
            if "#" in opener.markup:
                source = f"# {source}"
            elif opener.markup:  # `---` under a list, table or `key: value` line is just a rule
                source = re.sub(r"(?m)^(?=[^\W\d][^|:\n]*\Z)", "# ", source)
        else:
            continue
        yield from enumerate(map(str.strip, f"{source}\n".split("\n")), start)


def _is_delimiter(line: str) -> bool:
    return "-" in line and "|" in line and not line.strip("-:| \t")


def _cells(line: str) -> list[str]:
    cells = _CELL_BORDER.split(line.removeprefix("|"))
    return [plain_text(cell.replace("\\|", "|")) for cell in cells]


class _Row(NamedTuple):
    line: int
    name: str
    cells: dict[str, str]  # by the column's title

    def read(self, column: str, convert: Callable[[str], T], default: T | None = None) -> T:
        written = self.cells.get(column, "")
        if written in _BLANK:
            if default is None:
                remedy = f"Fill in the column headed {column.capitalize()}, or delete the row."
                raise MasterError(self.line, f"{self.name} has no {column} value", remedy)
            return default
        try:
            return convert(written)
        except values.BadValueError as error:
            cause = f"{self.name}: '{written[:60]}' is not {error.kind}"
            raise MasterError(self.line, cause, error.remedy) from None


def _tokens(outline: _Outline, kind: str, read: Callable[[_Row], T]) -> dict[str, T]:
    tokens: dict[str, T] = {}
    for row in _rows(outline, kind):
        if row.name in tokens:
            cause = f"the {kind} {row.name} is given twice"
            raise MasterError(row.line, cause, "Keep one of the rows.")
        tokens[row.name] = read(row)
    return tokens


def _rows(outline: _Outline, kind: str) -> Iterator[_Row]:
    for (_, header), *rows in outline.tables:
        titles = [title.lower() for title in header]
        if _kind_of(titles) != kind:
            continue
        for line, cells in rows:
            if any(cells):
                named = _Row(line, "the row", dict(zip(titles, cells, strict=False)))
                yield named._replace(name=named.read(titles[0], values.token_name))


def _kind_of(titles: list[str]) -> str:
    if titles[0] in ("token", "name", "role") and "light" in titles:
        return "colour"
    return _TITLE_ALIASES.get(titles[0], titles[0])


def _shades(row: _Row) -> Shades:
    light = row.read("light", values.color)
    return Shades(light, row.read("dark", values.color, light))


def _font(row: _Row) -> Font:
    family, *others = row.read("family", values.font_list)
    others += row.read("fallback", values.font_list, list[str]())
    weights = row.read("weights", values.weights, _REGULAR)
    return Font(family.strip('"'), ", ".join(others) or "sans-serif", weights)


def _text_style(row: _Row) -> TextStyle:
    return TextStyle(
        row.read("size", values.length),
        row.read("line height", values.leading, 1.5),
        row.read("weight", values.weights, _REGULAR)[0],
        row.read("font", values.token_name, "body"),
    )


def _length(row: _Row) -> float:
    return row.read("value", values.length)


def _motion(row: _Row) -> Motion:
    return Motion(
        row.read("duration", values.duration),
        row.read("easing", values.easing, values.easing("ease")),
        row.read("use", str, ""),
        row.read("reduced motion", str, ""),
    )


def _section(outline: _Outline, title: str) -> _Section:
    """The section with that title, else one whose title begins with it."""
    begun = (each for name, each in outline.sections.items() if name.startswith(f"{title} "))
    return outline.sections.get(title) or next(begun, _Section([], []))


def _lead(outline: _Outline, title: str) -> Note:
    return _note(next(iter(_section(outline, title).paragraphs), ""))


def _note(source: str) -> Note:
    if named := re.match(r"(?:\*\*|__)(.+?)(?:\*\*|__):?(.*)", source):
        return Note(plain_text(named[1]), plain_text(named[2]))
    return Note("", plain_text(source))
