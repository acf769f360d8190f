"""Gradient fills, text and backdrops."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from uxhooks.color import Color
from uxhooks.lint.model import Document, Styled
from uxhooks.lint.reference import visual
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_document, on_style
from uxhooks.lint.rules.helpers.appearance import is_brand, is_named, is_vivid
from uxhooks.lint.rules.helpers.document import is_in_file_named
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import Gradient, gradients

_GRADIENT_PROPERTIES = ("background-image", "border-image", "border-image-source")
_SHIMMER = r"shimmer|skeleton|loading"
_MIN_STOP_ALPHA = 0.095
_MAX_WASH_ALPHA = 0.25
_MIN_HUE_SHIFT = 13
_HAIRLINE = r"\s(?:0?\.\d+|[12](?:\.\d)?)px\s*,\s*(?:transparent|#0000\b|rgba\([^)]*,\s*0\))"

_Fixes = Callable[[Styled, Resolved, Context], list[ProposedFix | None]]


def _check_backgrounds(
    context: Context, message_for: Callable[[Styled, Resolved], str | None], fixes_for: _Fixes
) -> Iterator[Hit]:
    """A hit for each background that gets a message, once per node across its states."""
    styles, text = context.styles, context.document.text
    candidates = styles.declared(*_GRADIENT_PROPERTIES)
    if "gradient(" in text:
        # A variable that holds a gradient is judged where this file uses it, or else here.
        custom = [name for name in styles.declared_names() if name.startswith("--")]
        used = {name for _, use in candidates for name in re.findall(r"--[\w-]+", use.written)}
        candidates += [
            (node, found)
            for node, found in styles.declared(*custom)
            if "gradient(" in found.written
            and not found.name.startswith("--tw-")
            and found.name not in used
        ]
    seen = set()
    for node, found in candidates:
        key = (node, found.branch, found.name)
        if key not in seen and (message := message_for(node, found)):
            seen.add(key)
            yield Hit(found, message, *fixes_for(node, found, context))


def _one_color(node: Styled, image: Resolved, context: Context) -> list[ProposedFix | None]:
    from uxhooks.lint.rules.fixing.gradients import one_color

    return one_color(node, image, context)


def _without_layer(node: Styled, image: Resolved, context: Context) -> list[ProposedFix | None]:
    from uxhooks.lint.rules.fixing.decoration import without_layer

    return [without_layer(node, context)]


def _vivid_stops(gradient: Gradient) -> list[Color]:
    return [stop for stop in gradient.colors if stop.alpha >= _MIN_STOP_ALPHA and is_vivid(stop)]


@on_document("purple-blue-gradient")
def purple_blue_gradient(document: Document, context: Context) -> Iterator[Hit]:
    def message_for(node: Styled, found: Resolved) -> str | None:
        for gradient in gradients(found.value):
            pair = _purple_and_blue(_vivid_stops(gradient), context)
            if pair and not is_named(node, visual.COLOR_TOOLS):
                purple, blue = pair
                return f"Gradient between purple {purple.opaque_hex} and blue {blue.opaque_hex}"
        return None

    for hit in _check_backgrounds(context, message_for, _one_color):
        hit.is_minor = isinstance(hit.node, Resolved) and _is_wash(hit.node)
        yield hit


def _is_wash(image: Resolved) -> bool:
    stops = (stop for gradient in gradients(image.value) for stop in _vivid_stops(gradient))
    return all(stop.alpha <= _MAX_WASH_ALPHA for stop in stops)


def _purple_and_blue(stops: list[Color], context: Context) -> tuple[Color, Color] | None:
    # A warm or green stop makes it a different kind of gradient.
    if any(visual.MAX_PINK_HUE < stop.oklch.hue < visual.BLUE_HUES[0] for stop in stops):
        return None
    by_hue = sorted((stop.oklch.hue, stop) for stop in stops if not is_brand(stop, context))
    blues = [pair for pair in by_hue if visual.BLUE_HUES[0] <= pair[0] <= visual.BLUE_HUES[1]]
    purples = [pair for pair in by_hue if visual.PURPLE_HUES[0] <= pair[0] <= visual.PURPLE_HUES[1]]
    if blues and purples and purples[-1][0] - blues[0][0] >= _MIN_HUE_SHIFT:
        return purples[-1][1], blues[0][1]
    return None


@on_document("rainbow-gradient")
def rainbow_gradient(document: Document, context: Context) -> Iterator[Hit]:
    def message_for(node: Styled, found: Resolved) -> str | None:
        for gradient in gradients(found.value):
            stops = [stop for stop in _vivid_stops(gradient) if not is_brand(stop, context)]
            hues = sorted(stop.oklch.hue for stop in stops if stop.alpha >= 0.2)
            gaps = [(after - before) % 360 for before, after in pairwise([*hues, *hues[:1]])]
            families = sum(gap >= 30 for gap in gaps)
            # A colour picker's strip goes all the way round and ends where it began.
            is_hue_strip = len(stops) >= 7 and stops[0] == stops[-1]
            if families >= 3 and max(gaps) <= 220 and not is_hue_strip:
                is_tool = is_named(node, visual.COLOR_TOOLS)
                return None if is_tool else f"Gradient runs through {families} unrelated hues"
        return None

    return _check_backgrounds(context, message_for, _one_color)


@on_style("gradient-text", "background-clip")
def gradient_text(node: Styled, context: Context) -> Iterator[Hit]:
    clips = context.styles.own(node).all("background-clip")
    clip = next((found for found in clips if found.value == "text"), None)
    style = context.styles.of(node)
    backgrounds = [found.value for found in style.all("background-image", "background-color")]
    has_gradient = (
        any("gradient" in background.lower() for background in backgrounds)
        or "--tw-gradient" in style
    )
    text_colors = style.all("color", "-webkit-text-fill-color")
    is_covered = bool(text_colors) and all(
        color.color and color.color.alpha == 1 for color in text_colors
    )
    is_loading_effect = is_named(node, _SHIMMER) or is_in_file_named(_SHIMMER, context)
    is_rating = is_named(node, r"\b(?:rating|stars?)\b")  # the fill shows the score
    if clip and has_gradient and not is_covered and not (is_loading_effect or is_rating):
        images = context.styles.own(node).all("background-image")
        image = next((each for each in images if each.variant == clip.variant), None)
        fixes = _one_color(node, image, context) if image else ()
        yield Hit(clip, "Text is filled with a gradient", *fixes)


@on_document("grid-backdrop")
def grid_backdrop(document: Document, context: Context) -> Iterator[Hit]:
    def message_for(node: Styled, found: Resolved) -> str | None:
        kinds = [g.kind for g in gradients(found.value) if re.search(_HAIRLINE, g.arguments)]
        if sum(kind.endswith("linear") for kind in kinds) >= 2:
            pattern = "Grid lines"
        elif "radial" in kinds:
            pattern = "A grid of dots"
        elif re.search(r"url\([^)]{0,200}\bgrid(?:-pattern)?\.svg", found.value):
            pattern = "A grid image"
        else:
            return None
        is_work_surface = is_named(node, r"canvas|editor|chart|graph\b|ruler|board\b")
        return None if is_work_surface else f"{pattern} drawn as a backdrop"

    return _check_backgrounds(context, message_for, _without_layer)


@on_document("radial-spotlight")
def radial_spotlight(document: Document, context: Context) -> Iterator[Hit]:
    def message_for(node: Styled, found: Resolved) -> str | None:
        for gradient in gradients(found.value):
            stops = gradient.colors
            if gradient.kind != "radial" or len(stops) < 2 or stops[-1].alpha > 0.01:
                continue
            style = context.styles.of(node)
            if "blur(" in style.value("filter"):
                return None  # left to blurred-blob
            is_small = 0 < style.wide_pixels("width") < 120
            is_dot = re.search(r"\s[\d.]{1,3}px\s*,\s*transparent", gradient.arguments)
            is_light = is_vivid(stops[0]) or (
                stops[0].luminance > 0.8 and is_named(node, r"hero|spotlight|glow")
            )
            glows = is_light and stops[0].alpha > 0.03 and not is_brand(stops[0], context)
            if glows and not (is_small or is_dot or is_named(node, r"ripple|spinner|loader")):
                return f"A radial glow of {stops[0].opaque_hex} fades out behind the content"
        return None

    return _check_backgrounds(context, message_for, _without_layer)
