"""Spacing, radii, type and shadows outside the design system, and tokens as literals."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from uxhooks.lint.model import ClassToken, Document, Element, Span, Styled, StyleRule
from uxhooks.lint.reference import visual
from uxhooks.lint.rule import Context, Hit, on_declaration, on_document, replace
from uxhooks.lint.rules.helpers.appearance import is_named
from uxhooks.lint.rules.helpers.tokens import (
    literal_declarations,
    nearest_length,
    span_of,
    supports_variables,
    variable_for,
)
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import font_families, pixels, shadows, words
from uxhooks.project.tokens import ROOT_FONT_PX

_SPACING_PROPERTIES = r"(?:margin|padding)(?:-[a-z-]+)?|(?:row-|column-)?gap"
_RADIUS_PROPERTIES = r"border(?:-[a-z]+-[a-z]+)?-radius"
_HAIRLINE_PX = 2
_PILL_PX = 99
_MAX_SNAP_PX = 2
_MAX_SNAP_SHARE = 0.25


def _lengths(context: Context, names: str) -> Iterator[tuple[Resolved, float, Span]]:
    """Each absolute length literal above a hairline: its declaration, unsigned size and span."""
    for _, found in literal_declarations(context, names):
        if found.origin == "token" and isinstance(found.cause, ClassToken):
            continue
        seen: Counter[str] = Counter()
        for word in words(found.written):
            if "(" not in word and abs(size := pixels(word) or 0) > _HAIRLINE_PX:
                yield found, abs(size), span_of(word, found, context, seen[word])
                seen[word] += 1


def _off_scale(size: float, span: Span, scale: Mapping[str, float], kind: str) -> Iterator[Hit]:
    name, nearest = nearest_length(size, scale)
    if abs(size - nearest) >= 0.26:
        token = f"{kind}-{name} ({nearest:g}px)"
        message = f"{size:g}px is not in the design system; the nearest is {token}"
        snapped = _snapped(span.source, scale)
        fix = replace(span, snapped, f"Snap to {token}", "unsafe") if snapped else None
        yield Hit(span, message, fix)


def _snapped(written: str, scale: Mapping[str, float]) -> str | None:
    """The nearest step, if it is near. Keeps the unit, or a style object's lack of one."""
    if not (length := re.fullmatch(r"(-?)(\d*\.?\d+)(px|rem|)", written)):
        return None
    sign, amount, unit = length.groups()
    per_unit = ROOT_FONT_PX if unit == "rem" else 1
    size = float(amount) * per_unit
    _, target = nearest_length(size, scale)
    is_near = abs(size - target) <= min(_MAX_SNAP_PX, _MAX_SNAP_SHARE * size)
    return f"{sign}{target / per_unit:g}{unit}" if is_near else None


@on_document("off-system-spacing")
def off_system_spacing(document: Document, context: Context) -> Iterator[Hit]:
    """Tailwind's steps are a scale of their own, and lengths above our largest are layout."""
    if not (system := context.system) or not system.spacing:
        return
    for found, size, span in _lengths(context, _SPACING_PROPERTIES):
        if found.origin != "default" and size <= max(system.spacing.values()):
            yield from _off_scale(size, span, system.spacing, "space")


@on_document("off-system-radius")
def off_system_radius(document: Document, context: Context) -> Iterator[Hit]:
    if not (system := context.system) or not system.radii:
        return
    for _, size, span in _lengths(context, _RADIUS_PROPERTIES):
        if size < _PILL_PX:
            yield from _off_scale(size, span, system.radii, "radius")


@on_document("off-system-text-size")
def off_system_text_size(document: Document, context: Context) -> Iterator[Hit]:
    """Relative and fluid sizes follow another size. An icon's size and the root's are no text."""
    if not (system := context.system) or not system.text:
        return
    scale = {name: style.size for name, style in system.text.items()}
    for node, found in literal_declarations(context, "font-size"):
        is_token = found.origin == "token" and isinstance(found.cause, ClassToken)
        if is_token or "(" in found.written or not (size := pixels(found.written)):
            continue
        is_icon = isinstance(node, Element) and (node.icons or node.tag == "svg")
        if not is_icon and not is_named(node, r"icon|(?<![\w.-])html\b|:root"):
            yield from _off_scale(size, span_of(found.written, found, context), scale, "text")


@on_document("off-system-shadow")
def off_system_shadow(document: Document, context: Context) -> Iterator[Hit]:
    """Compares offsets, blur and spread. Colours vary with the scheme and the surface."""
    if not (system := context.system) or not system.shadows:
        return
    scale = {name: _cast_layers(value) for name, value in system.shadows.items()}
    for _, found in literal_declarations(context, "box-shadow"):
        is_token = found.origin == "token" and isinstance(found.cause, ClassToken)
        layers = [] if is_token or "var(" in found.written else _cast_layers(found.written)
        if layers and layers not in scale.values():
            gaps = {
                name: abs(_depth(each) - _depth(layers)) for name, each in scale.items() if each
            }
            nearest = min(gaps, key=gaps.__getitem__, default=None)
            advice = f"; the nearest is shadow-{nearest}" if nearest else ", which casts none"
            yield Hit(found, f"This shadow is not in the design system{advice}")


def _cast_layers(value: str) -> list[tuple[float, ...]]:
    """Without blur a centred or thin shadow is a ring or a rule, and an inset one is no depth."""
    return sorted(
        (each.x, each.y, each.blur, each.spread)
        for each in shadows(value)
        if not each.inset and (each.blur or max(abs(each.x), abs(each.y)) > _HAIRLINE_PX)
    )


def _depth(layers: list[tuple[float, ...]]) -> float:
    return max((abs(y) + blur for _, y, blur, _ in layers), default=0)


@on_document("token-as-literal")
def length_as_literal(document: Document, context: Context) -> Iterator[Hit]:
    """Only where the token's variable is visible, since 16px may match it by chance."""
    if not (system := context.system):
        return
    scales = (
        ("space", _SPACING_PROPERTIES, system.spacing),
        ("radius", _RADIUS_PROPERTIES, system.radii),
    )
    for kind, names, scale in scales:
        for found, size, span in _lengths(context, names) if scale else ():
            written = span.source
            name, nearest = nearest_length(size, scale)
            if nearest != size or pixels(written) != size or isinstance(found.cause, ClassToken):
                continue
            reference = _length_variable(context, kind, name, size)
            if reference and supports_variables(found, context):
                message = f"{written} is the token {kind}-{name}, written out"
                yield Hit(span, message, replace(span, reference, f"Use the token {kind}-{name}"))


def _length_variable(context: Context, kind: str, name: str, size: float) -> str | None:
    resolve = context.styles.variables.resolve
    return variable_for(context, kind, name, lambda value: pixels(resolve(value)) == size)


@on_declaration("off-system-font", "font-family")
def off_system_font(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if not (system := context.system) or not system.fonts:
        return
    if isinstance(node, StyleRule) and "font-face" in node.selector:
        return
    family = next(iter(font_families(found.value)), "")
    known = {_normalized_family(font) for font in context.brand_fonts}
    if (
        not family
        or re.search(visual.UTILITY_FONT, family.lower())
        or _normalized_family(family) in known
    ):
        return
    is_heading = is_named(node, r"(?<![\w.-])h[1-3]\b|head(?:ing|line)|title|display")
    roles = ("display", "heading", "body", "sans") if is_heading else ("body", "sans")
    role = next((role for role in roles if role in system.fonts), next(iter(system.fonts)))
    nearest = f"font-{role} ({system.fonts[role].family})"
    yield Hit(found, f"{family} is not in the design system; the nearest token is {nearest}")


def _normalized_family(family: str) -> str:
    return re.sub(r"[\s_-]|(?:variable|var|vf)$", "", family.lower())
