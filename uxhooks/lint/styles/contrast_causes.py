"""Which token, declaration or class to change when text has too little contrast."""

from __future__ import annotations

import re

from uxhooks.color import Color
from uxhooks.lint.model import Element
from uxhooks.lint.reference.visual import UNREADABLE
from uxhooks.lint.styles.computed import Place, Value
from uxhooks.lint.styles.contrast import Contrast, Failure
from uxhooks.lint.styles.loading import is_stylesheet
from uxhooks.lint.styles.painting import Paint
from uxhooks.lint.themes.theme import LibraryTheme

# A theme's text colours, and the surfaces on which they are meant to be read.
_TEXT_TOKEN = (
    r"(?:(?:muted|card|popover)-)?foreground(?:-\w+)?|destructive|danger|error"
    r"|(?:text|fg|ink)(?:-(?:color|muted|primary|secondary|tertiary|subtle|faint|dim|soft|body))?"
)
_SURFACE_TOKEN = (
    r"(?:bg-)?(?:background|bg|surface|canvas|paper|card|popover|muted)(?:-color)?|bg-(?:main|page)"
)
# The same in a library's theme, and the text colours that it pairs with one background.
_LIBRARY_ROLE = (
    r"-text-(?:primary|secondary)|-palette-background-|-color-(?:dimmed|text|body)\b"
    r"|-theme-(?:on-)?(?:background|surface)\b(?! --v-disabled)"
)
_LIBRARY_INK = r"-contrastText|--v-theme-on-(?!background|surface$)"
LIBRARY = Place("", 0, 0)  # a default that the project did not write


def cause_of(failure: Failure, judge: Contrast, path: str) -> Place | None:
    """None if the fault is that of a file in between, whose own check reports it.

    A theme's pair is at fault wherever the text is. Any other cause needs a certain failure.
    """
    found, cause = failure.paint, _cause_of(failure, judge, path)
    if failure.is_certain:
        return cause
    tokens = [place for value in (found.ink, found.fill) if value for place in _tokens(value)]
    is_own_fill = found.ink and found.fill and found.ink.box is found.fill.box
    is_meant = is_own_fill or not _is_extreme(found.text)
    return cause if is_meant and (cause == LIBRARY or cause in tokens) else None


def _cause_of(failure: Failure, judge: Contrast, path: str) -> Place | None:
    found = failure.paint
    ink, fill, box = found.ink, found.fill, found.boxes[0]
    if (library := box.cascade.sheets.library) and (place := _library_cause(found, library)):
        return place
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


def _library_cause(found: Paint, library: LibraryTheme) -> Place | None:
    """The choice or the token to change, or LIBRARY. None if the library has no part in it."""
    values = [value for value in (found.ink, found.fill) if value]
    names = [name for value in values for name, _ in value.variables]
    is_themed = any(name.startswith(library.data["prefix"]) for name in names)
    if not is_themed and all(place.path for v in values for place in (v.place, *_tokens(v))):
        return None
    if found.fading and found.fading.path:
        return found.fading
    # A colour near black or white is readable on much else, so the other is suspected first.
    pair = sorted(
        [(found.ink, found.text), (found.fill, found.background)],
        key=lambda each: _is_extreme(each[1]),
    )
    is_either = _is_extreme(pair[0][1]) or found.ratio < UNREADABLE
    is_own_pair = any(re.search(_LIBRARY_INK, name) for name in names)
    # With no provider in sight, a default may have been replaced.
    is_theme_known = bool(library.setup["places"]) or not names
    suspects = [value for value, _ in pair[: 1 + is_either] if value]
    for value in filter(_is_chosen, suspects) if is_theme_known else ():
        if not (is_own_pair and any(place.path for place in _tokens(value))):
            return value.place
    return next((place for value in suspects for place in _tokens(value) if place.path), LIBRARY)


def _is_chosen(value: Value) -> bool:
    """Whether the project picks this very colour here: a literal, a shade or a token of its own."""
    names = [name for name, _ in value.variables]
    if not value.place.path or re.search(_LIBRARY_ROLE, " ".join(names[:2])):
        return False
    is_own = any(place.path for place in _tokens(value))
    return is_own or not names or bool(re.search(r"(?:\d|-white|-black)$", names[0]))


def _tokens(value: Value) -> list[Place]:
    return [place for _, place in value.variables]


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
