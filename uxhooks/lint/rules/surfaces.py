"""Fills, shadows and blur."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from uxhooks.color import Color
from uxhooks.lint.model import Document, Element, Styled, StyleRule
from uxhooks.lint.reference import visual
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.rule import Context, Hit, on_declaration, on_document, on_style
from uxhooks.lint.rules.helpers.appearance import (
    corner_radius,
    has_border,
    has_fill,
    has_shadow,
    is_action,
    is_among,
    is_brand,
    is_named,
    is_round,
    is_vivid,
    padding,
)
from uxhooks.lint.rules.helpers.document import is_empty, self_and_ancestors, variable_definitions
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import Shadow, function_arguments, gradients, pixels, shadows

_ACCENT_VARIABLE = r"(?:--|\$)(?:colou?r-)?(?:primary|accent|brand)(?:-colou?r|-[56]00)?"


def _blur(found: Resolved) -> float:
    return max((pixels(size) or 0 for size in function_arguments(found.value, "blur")), default=0)


@on_document("neon-glow")
def neon_glow(document: Document, context: Context) -> Iterator[Hit]:
    seen = set()
    names = ("box-shadow", "text-shadow", "filter", "--tw-shadow-color")
    for node, found in context.styles.declared(*names):
        # Report the keyframes of one animation once.
        cause: object = node
        if isinstance(node, StyleRule) and "keyframes" in found.variant:
            cause = node.context
        if cause in seen or found.is_on("focus"):
            continue
        for shadow in _shadows(found, context.styles.own(node)):
            color, is_centred = shadow.color, abs(shadow.x) + abs(shadow.y) <= 2
            if shadow.inset or shadow.blur < (8 if is_centred else 15) or color is None:
                continue
            min_alpha = 0.195 if is_centred else 0.245  # a faint offset one is only a shadow
            if color.alpha >= min_alpha and _is_bright(color) and not is_brand(color, context):
                from uxhooks.lint.rules.fixing.decoration import without_glow

                seen.add(cause)
                message = f"A {shadow.blur:g}px glow in {color.opaque_hex}"
                yield Hit(found, message, without_glow(node, found, context))
                break


def _is_bright(color: Color) -> bool:
    return is_vivid(color) and color.oklch.lightness >= 0.44


def _shadows(found: Resolved, style: Style) -> list[Shadow]:
    if found.name == "filter":
        return list(shadows(", ".join(function_arguments(found.value, "drop-shadow"))))
    if found.name != "--tw-shadow-color":
        return list(shadows(found.value))
    shape = style.get("box-shadow", found.variant) or style.get("box-shadow")
    return [shadow._replace(color=found.color) for shadow in shadows(shape.value if shape else "")]


@on_style("blurred-blob", "filter")
def blurred_blob(node: Styled, context: Context) -> Iterator[Hit]:
    blur = max(context.styles.own(node).all("filter"), key=_blur)
    if _blur(blur) < 24 or not is_empty(node):
        return
    style = context.styles.of(node)
    is_picture = "url(" in style.value("background-image")
    is_shape = (is_round(style) and style.is_out_of_flow) or (
        has_fill(style) and (is_round(style) or style.is_out_of_flow)
    )
    if is_shape and not is_picture:
        from uxhooks.lint.rules.fixing.decoration import without_layer

        message = f"An empty shape blurred by {_blur(blur):g}px as decoration"
        yield Hit(blur, message, without_layer(node, context))


@on_style("glass-panel", "backdrop-filter")
def glass_panel(node: Styled, context: Context) -> Iterator[Hit]:
    blur = max(context.styles.own(node).all("backdrop-filter"), key=_blur)
    style = context.styles.of(node)
    # Blur is useful where content scrolls beneath: bars, menus and overlays.
    holders = (node, node.parent) if isinstance(node, Element) and node.parent else (node,)
    positions = [found for each in holders for found in context.styles.of(each).all("position")]
    floats = any(found.value in ("fixed", "sticky") for found in positions)
    if _blur(blur) < 4 or floats or is_named(node, visual.PAGE_CHROME):
        return
    if isinstance(node, Element) and (is_action(node) or node.tag in FIELDS):
        return
    if _is_panel(node, style) and _has_translucent_fill(style):
        from uxhooks.lint.rules.fixing.decoration import without_glass

        message = "A frosted-glass panel: translucent fill over a backdrop blur"
        yield Hit(blur, message, without_glass(node, context))


def _is_panel(node: Styled, style: Style) -> bool:
    if is_named(node, r"(?<!bg-)card|glass"):
        return True
    radius = corner_radius(style)
    is_roomy = padding(style) >= 16 and not style.is_out_of_flow
    return radius < 40 and (has_border(style) or (radius > 0 and (has_shadow(style) or is_roomy)))


def _has_translucent_fill(style: Style) -> bool:
    return any(map(_is_translucent, style.all("background-color", "background-image"))) or any(
        re.fullmatch(r"bg-[a-z-]+/(?:[1-7]?\d|80)", name) for name in style.unrecognised
    )


def _is_translucent(fill: Resolved) -> bool:
    colors = [fill.color] if fill.color else [c for g in gradients(fill.value) for c in g.colors]
    if colors:
        return 0 < max(color.alpha for color in colors) <= 0.805
    return bool(re.search(r" (?:[1-7]?\d|80)%, transparent\)", fill.value))


@on_declaration("default-indigo", "background-color")
def indigo_button(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if found.variant or not _is_default_indigo(found.color, context):
        return
    if re.fullmatch(rf"(?:\w+\()*{_ACCENT_VARIABLE}\)*", found.written):
        return  # The variable is reported where it is defined.
    if (isinstance(node, Element) and is_action(node)) or is_named(node, visual.BUTTONS):
        yield Hit(found, "The button is filled with Tailwind's stock indigo or violet")


@on_document("default-indigo")
def indigo_variable(document: Document, context: Context) -> Iterator[Hit]:
    for found in variable_definitions(document):
        if re.fullmatch(_ACCENT_VARIABLE, found.name):
            color = context.styles.variables.color(found.value)
            if _is_default_indigo(color, context):
                yield Hit(found, f"{found.name} is Tailwind's stock indigo or violet")
                return


def _is_default_indigo(color: Color | None, context: Context) -> bool:
    if color is None or color.alpha < 0.9 or not is_vivid(color):
        return False
    return is_among(color, visual.DEFAULT_INDIGOS, within=0.01) and not is_brand(color, context)


@on_document("grey-on-color")
def grey_on_color(document: Document, context: Context) -> Iterator[Hit]:
    styles = context.styles
    rules: list[Styled] = [
        node for node, _ in styles.declared("color") if not isinstance(node, Element)
    ]
    with_text = [e for e in styles.having("color") if len(e.child_elements()) < len(e.children)]
    for node in dict.fromkeys((*rules, *with_text)):
        found = styles.of(node).get("color")
        text_color = found.color if found else None
        if (
            not found
            or not text_color
            or not _is_mid_grey(text_color)
            or is_brand(text_color, context)
        ):
            continue
        fills = _background_colors(node, context)
        # A shared rule that sets both colours is reported in its own file.
        is_shared = found.external and has_fill(styles.of(node))
        if fills and all(_washes_out(text_color, fill) for fill in fills) and not is_shared:
            yield Hit(found, f"Grey text ({text_color.hex}) on a coloured fill ({fills[0].hex})")


def _washes_out(grey: Color, fill: Color) -> bool:
    """On a deep colour, a light grey reads as a soft white."""
    is_solid = fill.alpha > 0.9 and is_vivid(fill)
    return is_solid and (_is_bright(fill) or grey.oklch.lightness < 0.75)


@lru_cache(maxsize=256)
def _is_mid_grey(color: Color) -> bool:
    lightness, chroma, _ = color.oklch
    return color.alpha > 0.9 and chroma < 0.045 and 0.42 <= lightness <= 0.88


def _background_colors(node: Styled, context: Context) -> list[Color]:
    """The colours of the nearest fill; empty if it is conditional or unknown."""
    for current in self_and_ancestors(node) if isinstance(node, Element) else (node,):
        style = context.styles.of(current)
        fills = [f for f in style.all("background-color", "background-image") if not f.variant]
        if any(fill.branch for fill in fills):
            return []
        if image := style.get("background-image"):
            return [c for g in gradients(image.value) if g.complete for c in g.colors]
        if fill := style.get("background-color"):
            return [fill.color] if fill.color else []
        if not style.complete or (isinstance(current, Element) and current.tag is None):
            return []
    return []
