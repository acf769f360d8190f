"""Reads MASTER.md as people edit it. A table is known by its first column, wherever it stands."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn, TypeVar

from uxhooks.base.errors import UsageError
from uxhooks.project import token_values as values
from uxhooks.project.outline import Outline, Section, plain, read_outline
from uxhooks.project.system import MASTER_NAME, front_matter, picks_among
from uxhooks.project.tokens import DesignSystem, Font, Motion, Note, Shades, TextStyle

T = TypeVar("T")

_OTHER_TITLES = {"color": "colour", "colors": "colour", "colours": "colour", "spacing": "space"}
_REGULAR: tuple[int, ...] = (400,)
_BLANK = ("", "-", "–", "—")


def parse_master(text: str) -> DesignSystem:
    if conflict := re.search(r"(?m)^(?:<{7}|>{7}) ", text):
        _fail(text.count("\n", 0, conflict.start()) + 1, "an unresolved merge", "Resolve it.")
    fields, outline = front_matter(text), read_outline(text)
    return DesignSystem(
        project=fields.get("project", ""),
        picks=picks_among(fields),
        stack=fields.get("stack", ""),
        script=fields.get("script", "").lower() or "latin",
        direction=_choice(text, fields, "direction", ("ltr", "rtl")),
        theme=_choice(text, fields, "theme", ("auto", "light", "dark")),
        traits=tuple(re.findall(r"[\w-]+", fields.get("traits", "").lower())),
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
        do=tuple(map(plain, _section(outline, "do").items)),
        avoid=tuple(map(plain, _section(outline, "avoid").items)),
        forbidden=tuple(map(plain, _section(outline, "forbidden").items)),
    )


class _Row(NamedTuple):
    line: int
    name: str
    cells: dict[str, str]  # by the column's title

    def read(self, column: str, convert: Callable[[str], T], default: T | None = None) -> T:
        written = self.cells.get(column, "")
        if written in _BLANK:
            if default is None:
                remedy = f"Fill in the column headed {column.capitalize()}, or delete the row."
                _fail(self.line, f"{self.name} has no {column} value", remedy)
            return default
        try:
            return convert(written)
        except values.BadValueError as error:
            _fail(self.line, f"{self.name}: '{written[:60]}' is not {error.kind}", error.remedy)


def _tokens(outline: Outline, kind: str, read: Callable[[_Row], T]) -> dict[str, T]:
    tokens: dict[str, T] = {}
    for row in _rows(outline, kind):
        if row.name in tokens:
            _fail(row.line, f"the {kind} {row.name} is given twice", "Keep one of the rows.")
        tokens[row.name] = read(row)
    return tokens


def _rows(outline: Outline, kind: str) -> Iterator[_Row]:
    for header, rows in outline.tables:
        titles = [title.lower() for title in header.cells]
        if _kind_of(titles) != kind:
            continue
        for line, cells in rows:
            if any(cells):
                named = _Row(line, "the row", dict(zip(titles, cells, strict=False)))
                yield named._replace(name=named.read(titles[0], values.token_name))


def _kind_of(titles: list[str]) -> str:
    if titles[0] in ("token", "name", "role") and "light" in titles:
        return "colour"
    return _OTHER_TITLES.get(titles[0], titles[0])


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


def _section(outline: Outline, title: str) -> Section:
    """The section with that title, else one whose title begins with it."""
    begun = (each for name, each in outline.sections.items() if name.startswith(f"{title} "))
    return outline.sections.get(title) or next(begun, Section([], []))


def _lead(outline: Outline, title: str) -> Note:
    return _note(next(iter(_section(outline, title).paragraphs), ""))


def _note(markdown: str) -> Note:
    named = re.match(r"(?:\*\*|__)(.+?)(?:\*\*|__):?(.*)", markdown)
    return Note(plain(named[1]), plain(named[2])) if named else Note("", plain(markdown))


def _choice(text: str, fields: dict[str, str], key: str, choices: tuple[str, ...]) -> str:
    value = fields.get(key, "").lower() or choices[0]
    if value not in choices:
        lines = [line.strip().lower() for line in text.split("\n")]
        line = next(number for number, line in enumerate(lines, 1) if line.startswith(key))
        _fail(line, f"{key} cannot be '{value[:60]}'", f"Use one of: {', '.join(choices)}.")
    return value


def _fail(line: int, cause: str, remedy: str) -> NoReturn:
    raise UsageError(f"{MASTER_NAME}:{line}: {cause}", remedy)
