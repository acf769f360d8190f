"""The colour of text and of its background, where the source determines both."""

from __future__ import annotations

from typing import NamedTuple

from uxhooks.color import Color
from uxhooks.lint.model import ClassToken, Element, Span
from uxhooks.lint.styles.resolver import Styles
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import number

_BLACK, _WHITE, _CLEAR = Color(0, 0, 0), Color(1, 1, 1), Color(0, 0, 0, 0)
# States that a page is not in when it loads, in the default colour scheme.
_TEMPORARY_STATES = frozenset(
    (
        *("hover", "focus", "focus-visible", "focus-within", "active", "disabled", "visited"),
        *("group-hover", "group-focus", "dark", "print", "forced-colors"),
        *("selection", "placeholder", "file", "marker"),
    )
)
_REPAINTING = (
    *("background-image", "background-clip", "text-shadow", "filter", "mix-blend-mode"),
    *("-webkit-text-fill-color", "-webkit-text-stroke", "color-scheme", "all"),
)
_BROWSER_COLORED = frozenset(("a", "button", "input", "select", "textarea", "option", "mark"))
_BROWSER_FILLED = frozenset(("button", "input", "select", "textarea", "option", "mark", "dialog"))
_COLOR_ATTRIBUTES = frozenset(("bgcolor", "background", "color", "text", "data-theme"))


class TextColors(NamedTuple):
    text: Color  # both opaque, as seen
    background: Color
    cause: Span


class _UnknownError(Exception):
    """Something that source can't tell may change one of the colours."""


def text_colors(styles: Styles, element: Element) -> TextColors | None:
    """The colours of the text directly inside `element`, at rest; None unless both are certain."""
    try:
        foreground = _text_color(styles, element)
        text, background, fill = _paint(
            styles, element, _color(styles, foreground) if foreground else _BLACK
        )
    except _UnknownError:
        return None
    # Inherited near-black or near-white text is fine elsewhere, so report the background.
    is_inherited = foreground not in styles.of(element).all("color")
    is_fill_at_fault = is_inherited and not 0.1 < text.luminance < 0.8
    cause = (fill or foreground) if is_fill_at_fault else (foreground or fill)
    return TextColors(text, background, cause) if cause else None


def _text_color(styles: Styles, element: Element) -> Resolved | None:
    current: Element | None = element
    while current is not None:
        found = _winner_at_rest(_known_style(styles, current), "color")
        if found and found.value.lower() not in ("inherit", "currentcolor", "unset"):
            return found
        reset = found or styles.uses_tailwind
        if styles.has_unseen_sheets or (current.tag in _BROWSER_COLORED and not reset):
            raise _UnknownError
        current = current.parent
    if not styles.is_self_contained:
        raise _UnknownError
    return None


def _paint(styles: Styles, element: Element, text: Color) -> tuple[Color, Color, Resolved | None]:
    """Paint the text on each ancestor's fill in turn, until nothing more shows through."""
    background, nearest_fill, inner = _CLEAR, None, None
    for current in (element, *element.ancestors()):
        style = _known_style(styles, current)
        if _has_backdrop_layer(styles, current, inner):
            raise _UnknownError
        if fill := _winner_at_rest(style, "background-color"):
            color, nearest_fill = _color(styles, fill), nearest_fill or fill
            text, background = text.over(color), background.over(color)
        elif current.tag in _BROWSER_FILLED and not styles.uses_tailwind:
            raise _UnknownError
        opacity = _opacity(style)
        text, background = (each.with_alpha(each.alpha * opacity) for each in (text, background))
        if background.alpha > 0.999:
            return text, background, nearest_fill
        if style.is_out_of_flow:
            raise _UnknownError
        inner = current
    if not styles.is_self_contained or styles.may_set_color_scheme:
        raise _UnknownError
    return text.over(_WHITE), background.over(_WHITE), nearest_fill


def _known_style(styles: Styles, element: Element) -> Style:
    if element.tag is None or element.in_prop or "-" in element.tag:
        raise _UnknownError
    style = styles.of(element)
    if (
        style.is_dynamic
        or (style.unrecognised and not styles.is_self_contained)
        or not _COLOR_ATTRIBUTES.isdisjoint(element.attributes)
        or "dark" in element.class_names
        or _is_repainted(style)
    ):
        raise _UnknownError
    return style


def _is_repainted(style: Style) -> bool:
    if style.by_name.keys().isdisjoint(_REPAINTING):
        return False
    return any(_at_rest(found) and found.value != "none" for found in style.all(*_REPAINTING))


def _at_rest(found: Resolved) -> bool:
    return _TEMPORARY_STATES.isdisjoint(found.variant)


def _winner_at_rest(style: Style, name: str) -> Resolved | None:
    """The declaration that wins at rest, if no condition or order of classes could change that."""
    if name not in style.by_name:
        return None
    winner = style.get(name)
    for found in filter(_at_rest, style.all(name)):
        if winner and found.value == winner.value:
            continue
        if found.variant or found.branch:
            raise _UnknownError
        if winner and isinstance(found.cause, ClassToken) and isinstance(winner.cause, ClassToken):
            raise _UnknownError
    return winner


def _color(styles: Styles, found: Resolved) -> Color:
    if found.color is None or not styles.variables.is_certain(found.written):
        raise _UnknownError
    return found.color


def _opacity(style: Style) -> float:
    found = _winner_at_rest(style, "opacity")
    opacity = number(found.value) if found else 1.0
    # Fully transparent text is waiting for an animation or a script.
    if not opacity or (opacity < 1 and "animation" in style):
        raise _UnknownError
    return min(opacity, 1.0)


def _has_backdrop_layer(styles: Styles, element: Element, inner: Element | None) -> bool:
    """Whether a positioned child, such as a hero's photograph, may lie behind the text."""
    layers = styles.out_of_flow_children.get(element, ())
    return any(layer is not inner for layer in layers)
