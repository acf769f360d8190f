"""Positioned layers, such as a hero's photograph or a glow, that may lie behind text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.color import Color, parse_color
from uxhooks.lint.model import Element, Text, Unknown
from uxhooks.lint.reference import word_set
from uxhooks.lint.styles.computed import Box, UnknownError
from uxhooks.lint.styles.painting import OVERLAP, Paint, is_hidden_itself, is_positioned, paint
from uxhooks.lint.styles.values import gradients, number, pixels

_PICTURES = word_set("img picture video canvas svg iframe object")
_ANY_COLOR = (Color(0, 0, 0), Color(1, 1, 1))
_STACKED = ("1 / 1", "1/1", "stack")
_THIN, _SMALL = 8, 64  # pixels
_FAINT = 0.25  # the most opacity with which a layer is a tint, and not the background
_READABLE, _VISIBLE = 4.5, 1.5  # contrast ratios
_MAX_BACKDROP_Z_INDEX, _MIN_OVERLAY_Z_INDEX = 2, 10
_MAX_ELEMENTS, _MAX_DEPTH = 200, 8


def tinted(found: Paint) -> list[Paint]:
    """The text over each colour that a faint layer may add. Raises UnknownError for any other."""
    tints: dict[tuple[Box, Color], None] = {}
    inner = None
    for depth, box in enumerate(found.boxes):
        shadows = box.possible("box-shadow")
        if any("inset" in value and re.search(r"\d{3}px|v[wh]|vmax", value) for value in shadows):
            raise UnknownError
        if inner and (_may_overlap_sibling(inner) or _is_filled_on_hover(box, found)):
            raise UnknownError
        for layer in _layers_in(box, inner):
            if not _may_cover(layer, is_near=depth < 2) or _is_label(layer):
                continue
            if _is_in_front(layer, found.boxes[:depth]):
                continue
            if not _is_decoration(layer, found):
                tints |= {(box, color): None for color in _colors(layer, 1.0)}
        inner = box
    if any(color.alpha > _FAINT for _, color in tints):
        raise UnknownError
    return [paint(found.boxes[0], tint) for tint in islice(tints, _MAX_ELEMENTS)]


def _may_overlap_sibling(box: Box) -> bool:
    """By sharing its grid cell, by being moved up, or because the sibling is pulled under it."""
    if any(value in _STACKED for value in box.possible("grid-area")):
        return True
    is_revealed = "0" in box.possible("opacity")  # it slides into its place
    shifts = [] if is_revealed else [value.split()[-1] for value in box.possible("translate")]
    shifts += box.possible("top") if "relative" in box.possible("position") else ()
    siblings = box.possible_siblings() or [box]
    at = siblings.index(box) if box in siblings else 0
    shifts += (value for each in siblings[:at][-1:] for value in each.possible("margin-bottom"))
    shifts += (value for each in siblings[at + 1 :][:1] for value in each.possible("margin-top"))
    cell = {name for name in box.classes if re.match(r"(?:row|col)-start-", name)}
    is_shared = len(cell) > 1 and sum(cell <= each.classes.keys() for each in siblings) > 1
    return is_shared or any((pixels(value) or 0) <= -OVERLAP for value in shifts)


def _is_filled_on_hover(box: Box, found: Paint) -> bool:
    """Whether the text is shown only on hover, when this box has another background."""
    is_filled = any(re.match(r"(?:group-)?hover:bg-", name) for name in box.classes)
    return is_filled and any("group-hover:opacity-100" in each.classes for each in found.boxes)


def _layers_in(box: Box, skipped: Box | None) -> list[Box]:
    """What is positioned against this box or one further out, apart from in one child."""
    if box.layers is None:
        box.layers = list(islice(_find_layers(box), _MAX_ELEMENTS))
    return [layer for child, layer in box.layers if child is None or child is not skipped]


def _find_layers(box: Box) -> Iterator[tuple[Box | None, Box]]:
    """Each layer, after the child of the box that it is in."""
    pending: list[tuple[Box | None, Box]] = [(None, box)]
    for top, current in islice(pending, _MAX_ELEMENTS):  # breadth first, as the list grows
        pseudos = map(current.pseudo_element, ("before", "after"))
        yield from ((top, pseudo) for pseudo in pseudos if is_positioned(pseudo))
        for child in map(box.cascade.box, current.element.child_elements()):
            if is_hidden_itself(child):
                continue
            element = child.element
            is_filling_image = element.tag == "img" and "fill" in element.attributes
            is_named = not child.tag and re.search(r"(?i)background|backdrop|\bbg", element.name)
            if is_positioned(child) or is_filling_image or is_named:
                yield top or child, child
            elif {"relative", "sticky"}.isdisjoint(child.possible("position")):
                pending.append((top or child, child))


def _may_cover(layer: Box, is_near: bool) -> bool:
    """A small layer may be a disc behind its own element's text, but not behind its cousins'."""
    is_for_hover = layer.pseudo and layer.possible("opacity") == ["0"]
    if is_hidden_itself(layer) or (is_for_hover and not layer.possible("animation")):
        return False
    width, height = (_length(layer, name) for name in ("width", "height"))
    if min(width, height) <= _THIN or (not is_near and max(width, height) <= _SMALL):
        return False
    # A fixed bar, button or dialog lies over the page.
    level = min((number(value) or 0 for value in layer.possible("z-index")), default=0)
    return layer.possible("position") != ["fixed"] or level <= _MAX_BACKDROP_Z_INDEX


def _is_in_front(layer: Box, around_text: list[Box]) -> bool:
    """A menu or a dialog is stacked above the text, and above all that the text is in."""
    level = min((number(value) or 0 for value in layer.possible("z-index")), default=0)
    levels = (number(value) for box in around_text for value in box.possible("z-index"))
    is_raised = level >= _MIN_OVERLAY_Z_INDEX and all(box.tag for box in around_text)
    return is_raised and all(each is not None and each < level for each in levels)


def _is_label(layer: Box) -> bool:
    """A badge, bar or menu is as tall as its words. Only a layer with a size lies behind others."""
    if layer.pseudo or not layer.is_known or layer.possible("height", "inset"):
        return False
    element = layer.element
    if any(re.match("inset-(?!x)", token.name) for token in element.classes):
        return False
    is_stretched = layer.possible("top") and layer.possible("bottom")
    if is_stretched or "url(" in "".join(layer.possible("background-image")):
        return False
    inside = list(islice(element.descendants(), _MAX_ELEMENTS))
    if any(isinstance(node, Element) and node.tag in _PICTURES - {"svg"} for node in inside):
        return False
    return any(
        isinstance(node, Text) or getattr(node, "kind", "") == "expression" for node in inside
    )


def _is_decoration(layer: Box, found: Paint) -> bool:
    """A canvas starts transparent. It is not the background if the text suits the one declared."""
    if layer.tag != "canvas" or found.fill is None:
        return False
    page = paint(found.boxes[-1])
    is_light, is_page_light = (p.text.luminance > p.background.luminance for p in (found, page))
    return page.ratio >= _READABLE and found.ratio >= _VISIBLE and is_light == is_page_light


def _colors(box: Box, opacity: float, depth: int = 0) -> Iterator[Color]:
    """Each colour that the box or its content may draw."""
    opacity *= max((number(value) or 1 for value in box.possible("opacity")), default=1)
    colors = list(_own_colors(box))
    children = [] if box.pseudo or box.element.icon else box.element.children
    if depth > _MAX_DEPTH or any(isinstance(node, Unknown) for node in children):
        colors += _ANY_COLOR
    elif children:
        for element in box.element.child_elements()[:_MAX_ELEMENTS]:
            yield from _colors(box.cascade.box(element), opacity, depth + 1)
    yield from (color.with_alpha(color.alpha * opacity) for color in colors if color.alpha)


def _own_colors(box: Box) -> Iterator[Color]:
    if box.element.icon and not box.pseudo:
        return
    if not box.pseudo and (box.tag in _PICTURES or not box.is_known):
        yield from _ANY_COLOR
    if any("blur" not in value and value != "none" for value in box.possible("backdrop-filter")):
        raise UnknownError
    image, fill = (box.value(name) for name in ("background-image", "background-color"))
    if image and re.search(r"gradient|url\(", image.text):
        found = gradients(image.text)
        is_plain = "url(" not in image.text and all(each.complete and each.colors for each in found)
        yield from (color for each in found for color in each.colors) if is_plain else _ANY_COLOR
    elif fill and fill.text != "none":
        yield from [color] if (color := parse_color(fill.text)) else _ANY_COLOR


def _length(box: Box, name: str) -> float:
    lengths = [pixels(value) for value in box.possible(name)]
    return max((float("inf") if each is None else each for each in lengths), default=float("inf"))
