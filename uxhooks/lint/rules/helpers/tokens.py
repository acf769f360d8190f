"""Find the design token nearest to a value, and the variable that refers to it in a file."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.color import Color, parse_color
from uxhooks.lint.model import HOLE, ClassToken, Declaration, Span, Styled
from uxhooks.lint.rules.helpers.document import code_of
from uxhooks.project.tokens import MODES

if TYPE_CHECKING:
    from uxhooks.lint.rule import Context
    from uxhooks.lint.styles.style import Resolved
    from uxhooks.project.tokens import DesignSystem, Shades

# Rounding makes one colour differ by up to this much between hex, hsl() and oklch().
SAME_COLOR = 0.004
_BACKGROUND_TOKEN = r"canvas|surface|background|card|\bbg\b"
_LINE_TOKEN = r"\b(?:border|line|input|divider)\b"
_TEXT_ON_FILL_TOKEN = r"^on-|.-foreground$"


class NearestColor(NamedTuple):
    name: str
    mode: str
    color: Color
    distance: float


def nearest_color(
    color: Color, system: DesignSystem, property_name: str = "", modes: tuple[str, ...] = MODES
) -> NearestColor:
    """If several tokens have the same value, prefers the one whose role suits the property."""
    return _nearest_color(color, tuple(system.colors.items()), property_name, modes)


@lru_cache(maxsize=2048)
def _nearest_color(
    color: Color, tokens: tuple[tuple[str, Shades], ...], property_name: str, modes: tuple[str, ...]
) -> NearestColor:
    point = color.oklab
    matches = [
        NearestColor(name, mode, token, dist(point, token_point))
        for name, shades in tokens
        for mode, (token, token_point) in zip(MODES, map(_with_oklab, shades), strict=True)
        if mode in modes
    ]
    return min(
        matches,
        key=lambda each: (
            max(each.distance, SAME_COLOR),
            each.color.alpha != color.alpha,
            not suits(each.name, property_name),
            each.mode == "dark",
        ),
    )


@lru_cache(maxsize=1024)
def _with_oklab(hex_code: str) -> tuple[Color, tuple[float, float, float]]:
    color = parse_color(hex_code) or Color(0, 0, 0)
    return color, color.oklab


@lru_cache(maxsize=1024)
def suits(token: str, property_name: str) -> bool:
    """Whether the token is meant for the property. The wrong one would break in dark mode."""
    if property_name.startswith("background"):
        return not re.search(rf"{_TEXT_ON_FILL_TOKEN}|foreground|^link$", token)
    if property_name == "color" and re.search(_LINE_TOKEN, token):
        return False
    return not re.search(_BACKGROUND_TOKEN, token)


def is_page_color(token: str) -> bool:
    """Whether it is a general background, or the ordinary text on one."""
    is_general = re.search(rf"{_BACKGROUND_TOKEN}|^(?:ink|foreground|text|fg)$", token)
    return bool(is_general) and not re.search(_TEXT_ON_FILL_TOKEN, token)


def nearest_length(size: float, scale: Mapping[str, float]) -> tuple[str, float]:
    return min(scale.items(), key=lambda step: (abs(step[1] - size), -step[1]))


def variable_for(
    context: Context, kind: str, token: str, holds: Callable[[str], bool]
) -> str | None:
    """A `var()` visible in this file that is named after the token and whose value `holds`."""
    visible = context.styles.visible_variables
    for name in (f"--{kind}-{token}", f"--{token}", f"--{token}-{kind}", f"--{kind}"):
        if name in visible and holds(reference := f"var({name})"):
            return reference
    return None


def literal_declarations(context: Context, names: str) -> Iterator[tuple[Styled, Resolved]]:
    """Each non-print declaration with a fully known value whose property matches `names`."""
    wanted = {name for name in context.styles.declared_names() if re.fullmatch(names, name)}
    for node, found in context.styles.written() if wanted else ():
        if found.name in wanted and HOLE not in found.written and "print" not in found.variant:
            yield node, found


def span_of(literal: str, found: Resolved, context: Context, skip: int = 0) -> Span:
    """The span of `literal` in a value, after `skip` occurrences, or else the whole declaration."""
    cause = found.cause
    start = cause.value_start if isinstance(cause, Declaration) else found.start
    written = context.document.code[start : found.end]
    if isinstance(cause, ClassToken):
        written = written.replace("_", " ")
    # A style object writes 12 for 12px.
    for spelling in (literal, literal.removesuffix("px")):
        places = list(re.finditer(rf"(?<![\w.#-]){re.escape(spelling)}(?![\w.%-])", written))
        if skip < len(places) and (isinstance(cause, Declaration) or "[" in written):
            return Span(found.file, start + places[skip].start(), start + places[skip].end())
    return found


def supports_variables(found: Resolved, context: Context) -> bool:
    """Whether `var()` is sure to work there. In an email, a canvas or a native app it does not."""
    document = context.document
    if re.search(r"e-?mail|opengraph|\bog\b|twitter-image", document.path.lower()):
        return False
    if re.search(r"react-native|react-email|react-pdf|/og['\"]", document.code.lstrip()[:4000]):
        return False
    if re.search(r"\s[*+-]\s|#\{", code := code_of(found, document)) and "calc(" not in code:
        return False  # Sass and Less work out a sum when they compile
    return isinstance(found.cause, Declaration | ClassToken)
