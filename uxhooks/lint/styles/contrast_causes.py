"""Which token, declaration or class to change when text has too little contrast."""

from __future__ import annotations

import re

from uxhooks.color import Color
from uxhooks.lint.model import Element
from uxhooks.lint.styles.computed import Place, Value
from uxhooks.lint.styles.contrast import Contrast, Failure
from uxhooks.lint.styles.loading import is_stylesheet

# A theme's text colours, and the surfaces on which they are meant to be read.
_TEXT_TOKEN = (
    r"(?:(?:muted|card|popover)-)?foreground(?:-\w+)?|destructive|danger|error"
    r"|(?:text|fg|ink)(?:-(?:color|muted|primary|secondary|subtle|dim|soft|body))?"
)
_SURFACE_TOKEN = r"(?:background|bg|surface|canvas|paper|card|popover|muted)(?:-color)?"


def cause_of(failure: Failure, judge: Contrast, path: str) -> Place | None:
    """None if the fault is that of a file in between, whose own check reports it."""
    found = failure.paint
    ink, fill, box = found.ink, found.fill, found.boxes[0]
    if ink and fill and not found.is_faded and (token := own_pair(ink, fill, found.text)):
        return token
    if found.fading:
        return found.fading
    if ink is None or fill is None:
        value = ink or fill
        return value.place if value else opening_tag(box.element)
    # Inherited near-black or near-white text is fine elsewhere, so the background is at fault.
    if ink.box is not box and ink.box is not fill.box and _is_extreme(found.text):
        return fill.place
    # So it is when a caller gives a component a background that it was not made for.
    is_components = ink.place.path not in (path, fill.place.path)
    if is_components and not any(is_stylesheet(each.place.path) for each in (ink, fill)):
        if fill.box is ink.box:
            return ink.place if fill.place.path == fill.box.element.file.path else fill.place
        if judge.passes_on_page(failure):
            return fill.place if fill.place.path == path else None
    return ink.place


def _is_extreme(color: Color) -> bool:
    return not 0.1 < color.luminance < 0.8


def opening_tag(element: Element) -> Place:
    """For what a library renders, that of its use."""
    shown = element.call if element.file.is_library and element.call else element
    return Place(shown.file.path, shown.start, shown.open_end)


def _token_names(value: Value) -> dict[str, Place]:
    """Tailwind's `--color-primary` gives way to the `--primary` that it stands for."""
    return {re.sub(r"^--(?:color-)?", "", name): place for name, place in value.variables}


def own_pair(ink: Value, fill: Value, text: Color) -> Place | None:
    """The token to change, if the theme itself puts this text colour on this background."""
    fills = _token_names(fill)
    for name, place in _token_names(ink).items():
        partner = background_token(name)
        is_on_surface = any(re.fullmatch(_SURFACE_TOKEN, each) for each in fills)
        if is_on_surface and re.fullmatch(_TEXT_TOKEN, name):
            return place
        if partner in fills:
            return fills[partner] if _is_extreme(text) else place
    return None


def background_token(name: str) -> str:
    """The background that a text token such as `primary-foreground` or `on-primary` is for."""
    match = re.fullmatch(r"(.+)-(?:foreground|fg|content)|on-(.+)", name)
    return (match[1] or match[2]) if match else "background" * (name == "foreground")
