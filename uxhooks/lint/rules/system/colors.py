"""Colours outside the design system, and tokens written as literals."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from uxhooks.color import Color, distance, find_colors, parse_color
from uxhooks.lint.model import ClassToken, Document, Span
from uxhooks.lint.reference import visual
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_document, replace
from uxhooks.lint.rules.helpers.appearance import is_among, is_named
from uxhooks.lint.rules.helpers.document import code_of
from uxhooks.lint.rules.helpers.tokens import (
    SAME_COLOR,
    NearestColor,
    is_page_color,
    literal_declarations,
    nearest_color,
    span_of,
    suits,
    supports_variables,
    variable_for,
)
from uxhooks.lint.styles.style import Resolved, Variant
from uxhooks.project.tokens import MODES

if TYPE_CHECKING:
    from uxhooks.project.tokens import DesignSystem

_COLOR_PROPERTIES = (
    r"(?:.*-)?color|background(?:-image)?|fill|stroke|outline|text-decoration|--tw-gradient-(?:from|via|to)"
    r"|border(?:-(?:top|right|bottom|left|inline|block)(?:-start|-end)?)?"
)
_OTHER_FUNCTION = r"(?<!gradient)(?<!rgb)(?<!rgba)(?<!hsl)(?<!var)\("
_GENERATED_HEADER = "Written by uxhooks generate"
_MAX_NEAR_DISTANCE = 0.15  # any further, and it is another colour altogether
_MAX_SNAP_DISTANCE = 0.03  # a little over the smallest difference visible side by side


def _color_literals(context: Context) -> Iterator[tuple[Resolved, Color, str, Span]]:
    """Each colour literal: its declaration, value, source text and span."""
    for node, found in literal_declarations(context, _COLOR_PROPERTIES):
        is_own_variable = found.name.startswith("--") and not found.name.startswith("--tw-")
        is_by_name = found.origin == "token" and isinstance(found.cause, ClassToken)
        if is_own_variable or is_by_name or "shadow" in found.name:
            continue
        seen: Counter[str] = Counter()
        for start, end, color in find_colors(found.written):
            literal = found.written[start:end]
            if color.alpha and not is_named(node, visual.COLOR_TOOLS):
                yield found, color, literal, span_of(literal, found, context, seen[literal])
            seen[literal] += 1


def _is_black_or_white(color: Color) -> bool:
    return color.opaque_hex in ("#000000", "#ffffff")


def _mode_of(variant: Variant, system: DesignSystem) -> str:
    return "dark" if "dark" in variant or system.theme == "dark" else "light"


def _off_system(
    color: Color, context: Context, system: DesignSystem, name: str, modes: tuple[str, ...]
) -> str | None:
    """Any declared colour passes. The token to suggest is the nearest in one of `modes`."""
    if _is_black_or_white(color) or _is_declared(color, context.brand_colors):
        return None
    nearest = nearest_color(color, system, name, modes)
    message = f"{color.opaque_hex} is not in the design system"
    if distance(color, nearest.color) > _MAX_NEAR_DISTANCE:
        return f"{message}, and no token is near it"
    mode = " in dark mode" * (nearest.mode == "dark")
    return f"{message}; the nearest token is {nearest.name} ({nearest.color.hex}{mode})"


@lru_cache(maxsize=2048)
def _is_declared(color: Color, declared: tuple[str, ...]) -> bool:
    """Near black, rounding to hex alone moves a colour by more than the tolerance."""
    return color.opaque_hex in declared or is_among(color, declared, SAME_COLOR)


@on_document("off-system-color")
def off_system_color(document: Document, context: Context) -> Iterator[Hit]:
    if (system := context.system) and system.colors:
        for found, color, _, span in _color_literals(context):
            modes = (_mode_of(found.variant, system),)
            if message := _off_system(color, context, system, found.name, modes):
                nearest = nearest_color(color, system)
                yield Hit(span, message, _snap(span, nearest))


@on_document("off-system-color", needs=["--", "$"])
def off_system_variable(document: Document, context: Context) -> Iterator[Hit]:
    """A variable is judged where it is defined, and never where it is used."""
    if not (system := context.system) or not system.colors:
        return
    # The header marks our own output, whose colours are compared with MASTER.md by name.
    is_generated = _GENERATED_HEADER in document.text[:200]
    blocks = [rule.declarations for rule in document.style_rules]
    blocks += [rule.declarations for rule in document.at_rules]
    for found in chain(*blocks, document.variables):
        if not found.name.startswith(("--", "$")) or re.search(r"var\(|\$", found.value):
            continue
        color = context.styles.variables.color(found.value)
        if color is None or not color.alpha:
            continue
        if not is_generated:
            if message := _off_system(color, context, system, "", MODES):
                yield Hit(found, message)
        elif _is_stale(found.name, color, system):
            yield Hit(found, f"{found.name} differs from MASTER.md; run `uxhooks generate`")


def _is_stale(variable: str, color: Color, system: DesignSystem) -> bool:
    """False for a system read from code: its exported colours are derived, so they differ."""
    if not variable.startswith("--color-") or system.picks.get("mode") == "from_code":
        return False
    shades = system.colors.get(variable.removeprefix("--color-"))
    return shades is not None and shades.light != shades.dark and color.hex not in shades


@on_document("token-as-literal")
def color_as_literal(document: Document, context: Context) -> Iterator[Hit]:
    if not (system := context.system) or not system.colors:
        return
    for found, color, literal, span in _color_literals(context):
        match = nearest_color(color, system, found.name)
        if match.distance > SAME_COLOR or color.alpha != match.color.alpha:
            continue
        # White text may sit on a photograph, and must not turn dark with the mode.
        is_any_white = _is_black_or_white(color) and not is_page_color(match.name)
        if is_any_white or not suits(match.name, found.name) or found.origin == "default":
            continue
        if not supports_variables(found, context):
            continue
        # Hex and rgb() are exact, so a difference is not from rounding.
        if literal.lower().startswith(("#", "rgb")) and color.hex != match.color.hex:
            message = f"{literal} is all but the token {match.name} ({match.color.hex})"
            yield Hit(span, message, _snap(span, nearest_color(color, system)))
        else:
            looks_the_same = _matches_in_mode(match, found, system)
            fix = _color_fix(found, match, span, context) if looks_the_same else None
            fix = fix or _snap(span, nearest_color(color, system))
            yield Hit(span, f"{literal} is the token {match.name}, written out", fix)


def _snap(span: Span, token: NearestColor) -> ProposedFix | None:
    """Write a near miss as the token's value, which `token-as-literal` then turns into its name."""
    if (color := parse_color(span.source)) is None:
        return None
    snapped = token.color.with_alpha(color.alpha).hex
    if snapped == color.hex or distance(color, token.color) > _MAX_SNAP_DISTANCE:
        return None
    return replace(span, snapped, f"Snap to {token.name} ({snapped})", "unsafe")


def _matches_in_mode(match: NearestColor, found: Resolved, system: DesignSystem) -> bool:
    """Whether the token has that value in the mode where the declaration is meant to be seen."""
    modes = (_mode_of(found.variant, system), "dark" if "dark" in found.variant else "light")
    return any(system.colors_in(mode)[match.name] == match.color.hex for mode in modes)


def _color_fix(
    found: Resolved, match: NearestColor, span: Span, context: Context
) -> ProposedFix | None:
    variables, text = context.styles.variables, span.file.text

    def holds(value: str) -> bool:
        color = parse_color(variables.resolve(value, match.mode == "dark"))
        return color is not None and distance(color, match.color) <= SAME_COLOR

    if (span.start, span.end) == (found.start, found.end):
        return None
    reference = variable_for(context, "color", match.name, holds)
    if reference is None and holds(f"hsl(var(--{match.name}))"):
        reference = f"hsl(var(--{match.name}))"
    if reference is None:
        if f"--color-{match.name}" in variables.values and not holds(f"var(--color-{match.name})"):
            return None
        # The literal stays as the fallback, so nothing changes until tokens.css is loaded.
        reference = f"var(--color-{match.name}, {match.color.hex})"
    title = f"Use the token {match.name}"
    if not isinstance(found.cause, ClassToken):
        # Sass's colour functions, such as darken(), cannot take a custom property.
        is_argument = re.search(
            _OTHER_FUNCTION, code_of(Span(span.file, found.start, span.start), context.document)
        )
        return None if is_argument else replace(span, reference, title)
    start, end = span.start, span.end
    if text[start - 2 : start] != "-[" or text[end] != "]":
        return None
    if holds(variables.tokens.get(f"--color-{match.name}", "").replace("<alpha-value>", "1")):
        return replace(Span(span.file, start - 1, end + 1), match.name, title)
    return replace(span, f"color:{reference.replace(' ', '')}", title)
