"""Builds a design system from the variables in a project's own theme files."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from uxhooks.base.errors import UsageError
from uxhooks.project import token_values as values
from uxhooks.project.tokens import FULLY_ROUND_PX, DesignSystem, Font, Note, Shades

T = TypeVar("T")

_MAX_FILES_NAMED = 4
_RADIUS = r"radi(?:us|i)|rounded"
_SCALE = r"^(?:font-?sizes?|text|spac(?:e|ing|er)s?|(?:box-)?shadows?)(?:-|$)"
_NO_VALUE = ("", "true", "false", "null", "none", "inherit", "initial", "currentColor")


class Variable(NamedTuple):
    """A theme's variable, with references resolved: a colour as hex, a length in px."""

    name: str
    light: str
    dark: str


def adopted_system(variables: list[Variable], files: list[str], project: str) -> DesignSystem:
    colors = _tokens(variables, r"^(?:colou?r|clr)-|-colou?r$", _shades)
    fonts = _tokens(_named(variables, r"font|family|^ff-"), r"\b(?:font|family|ff)\b", _font)
    radii = _tokens(_named(variables, _RADIUS), rf"\b(?:border-)?{_RADIUS}", _length)
    if not (colors or fonts or radii):
        raise UsageError(
            "found no colours, fonts or radii in theme files",
            "They are read from variables in files such as globals.css, _variables.scss or "
            "tailwind.config.js. To start afresh, run `uxhooks recommend`.",
        )
    more = f" and {len(files) - _MAX_FILES_NAMED} more" if len(files) > _MAX_FILES_NAMED else ""
    source = ", ".join(files[:_MAX_FILES_NAMED]) + more or "the project's UI files"
    return DesignSystem(
        project=project,
        picks={"mode": "from_code"},
        theme="auto" if any(light != dark for light, dark in colors.values()) else "light",
        style=Note("The existing look", f"Adopted from {source}."),
        colors=colors,
        fonts=fonts,
        radii=radii,
    )


def dropped(variables: list[Variable]) -> list[str]:
    """The variables that are named like a token, but whose value is none that we can read."""
    readers = {r"colou?r|clr|palette": _shades, r"family": _font, _RADIUS: _length}
    return [
        each.name
        for pattern, read in readers.items()
        for each in _named(variables, pattern)
        if not _tokens([each], "^", read) and each.light not in _NO_VALUE
    ]


def scale_steps(variables: list[Variable]) -> list[str]:
    """The text sizes, spaces and shadows. A theme seldom lists all in use, so none is adopted."""
    steps = (each for each in _named(variables, _SCALE) if "--" not in each.name.lstrip("-"))
    return [each.name for each in steps if re.search(r"\dr?(?:px|em)\b", each.light)]


def _named(variables: Iterable[Variable], pattern: str) -> list[Variable]:
    return [each for each in variables if re.search(pattern, each.name.lower().lstrip("-$"))]


def _tokens(
    variables: Iterable[Variable], affix: str, read: Callable[[Variable], T]
) -> dict[str, T]:
    """The variables that `read` accepts, by name, with `affix` (such as `color-`) removed."""
    tokens: dict[str, T] = {}
    for variable in variables:
        with suppress(values.BadValueError):
            token, full_name = read(variable), values.token_name(variable.name.lstrip("-"))
            name = re.sub("-+", "-", re.sub(affix, "", full_name)).strip("-") or "base"
            tokens.setdefault(name if tokens.get(name, token) == token else full_name, token)
    return tokens


def _shades(variable: Variable) -> Shades:
    return Shades(values.color(variable.light), values.color(variable.dark))


def _font(variable: Variable) -> Font:
    """Rejects other font settings, and lists that start with a run-time variable (next/font)."""
    is_other_setting = re.search(
        r"size|weight|style|feature|variation|colou?r|path|height|spacing", variable.name.lower()
    )
    if is_other_setting or re.match(r"[\d.]|(?:inherit|initial|null|normal)$", variable.light):
        raise values.BadValueError("a font family", "")
    first, *others = " ".join(variable.light.split()).split(",")
    [family], fallback = values.font_list(first), []
    for other in others:
        with suppress(values.BadValueError):  # such as a spread of Tailwind's own list
            fallback += values.font_list(other)
    return Font(family.strip('"'), ", ".join(fallback) or "sans-serif", (400, 700))


def _length(variable: Variable) -> float:
    """A pill is written as any length that is too large to be a corner, infinity included."""
    is_pill = re.fullmatch(r"calc\(infinity \* 1px\)|[\d.]+e\+?\d+px|\d{4,}px", variable.light)
    return FULLY_ROUND_PX if is_pill else values.length(variable.light)
