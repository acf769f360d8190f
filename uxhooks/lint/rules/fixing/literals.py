"""Find the colour that a declaration writes out, and write another in the same notation."""

from __future__ import annotations

import colorsys
import re

from uxhooks.color import Color, find_colors, parse_color
from uxhooks.lint.model import Span
from uxhooks.lint.rules.fixing.editing import Change

_CHANNELS = r"[\d.]+(?:deg)?,?\s+[\d.]+%?,?\s+[\d.]+%?"  # for hsl(var(--x)) or rgb(var(--x))


def literal_in(declaration: Span) -> Span | None:
    """The colour that a declaration writes out, if it has just one."""
    source = declaration.source
    start = source.find(":") + 1
    value = source[start:].replace('"', " ").replace("'", " ")
    spans = [(first, last) for first, last, _ in find_colors(value)]
    if not spans and (bare := re.fullmatch(rf"\s*({_CHANNELS})\s*", value)):
        spans = [bare.span(1)]
    if len(spans) != 1 or "var(" in value:
        return None
    offset = declaration.start + start
    return Span(declaration.file, offset + spans[0][0], offset + spans[0][1])


def recolored(literal: Span, color: Color) -> Change:
    old = literal.source
    function = old.partition("(")[0].lower().rstrip("a") if "(" in old else ""
    is_bare = parse_color(old) is None
    comma = "," * ("," in old)
    if color.alpha < 1:
        channels = ", ".join(str(round(each * 255)) for each in color[:3])
        return literal, f"rgba({channels}, {color.alpha:g})" if function else color.hex
    if function == "oklch":
        lightness, chroma, hue = color.oklch
        shown = f"{lightness:.1%}" if "%" in old else f"{lightness:.3f}"
        return literal, f"oklch({shown} {round(chroma, 3):g} {round(hue, 1) * (chroma > 1e-3):g})"
    if function == "hsl" or (is_bare and "%" in old):
        hue, lightness, saturation = colorsys.rgb_to_hls(*color[:3])
        new = f"{hue * 360:.0f}{comma} {saturation:.0%}{comma} {lightness:.0%}"
    elif function == "rgb" or is_bare:
        new = f"{comma} ".join(str(round(each * 255)) for each in color[:3])
    else:
        return literal, color.hex.upper() if old.isupper() else color.hex
    return literal, new if is_bare else f"{function}({new})"
