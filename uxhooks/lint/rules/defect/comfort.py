"""Text and targets that are too small, and motion that can't be turned off."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Styled, StyleRule
from uxhooks.lint.reference import word_set
from uxhooks.lint.rule import Context, Hit, on_declaration, on_document, on_element
from uxhooks.lint.rules.helpers.semantics import may_be_hidden, role_of
from uxhooks.lint.styles.style import Resolved, Style

_SMALLEST_TARGET = 24
_SMALLEST_TEXT = 11
# Below this, a size is a trick for hiding text or closing gaps.
_SMALLEST_SHOWN = 4
_NOT_BODY_TEXT = r"(?i)(?:^|[\s,])(?:html|:root|sub|sup|rt|text)\b|icon|svg|::?(?:before|after)"
_BUTTON_SELECTOR = r"(?:^|[\s>])button(?:\.[\w-]+)?$|[.-](?:btn|button)$"
_ENLARGING = ("padding", "min-width", "min-height", "content")
_MOVING = word_set("transform translate scale rotate top left right bottom background-position")
_PROGRESS = r"(?i)spin|load|progress|skeleton|shimmer|caret|typing"


@on_element("tiny-target", tags=["button", "a"], attributes=["role"])
def tiny_target(element: Element, context: Context) -> Iterator[Hit]:
    size = _tiny_size(context.styles.of(element))
    if size and role_of(element) in ("button", "link") and not may_be_hidden(element, context):
        yield Hit(element, f"<{element.name}> is {size} px, under the 24 px that a finger needs")


@on_declaration("tiny-target", "width", needs=["button", "btn"])
def tiny_target_rule(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    """A rule for a button, in a stylesheet whose elements are in other files."""
    if not isinstance(node, StyleRule) or context.document.elements or found.variant:
        return
    is_button = all(re.search(_BUTTON_SELECTOR, each) for each in node.selectors)
    if is_button and (size := _tiny_size(context.styles.of(node))):
        yield Hit(found, f"The button is {size} px, under the 24 px that a finger needs")


def _tiny_size(style: Style) -> str | None:
    widths, heights = style.all("width"), style.all("height")
    if not style.widest("width") or not style.widest("height") or style.is_dynamic:
        return None
    sizes = [found.pixels or 0 for found in (*widths, *heights)]
    if not all(1 < size < _SMALLEST_TARGET for size in sizes):
        return None
    is_enlarged = any(
        found.name.startswith(_ENLARGING) and found.pixels != 0 for found in style.declarations
    )
    return None if is_enlarged else f"{sizes[0]:g}×{sizes[len(widths)]:g}"


@on_declaration("tiny-text", "font-size")
def tiny_text(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    size = found.pixels
    if size is None or not _SMALLEST_SHOWN <= size < _SMALLEST_TEXT or "print" in found.variant:
        return
    if isinstance(node, StyleRule):
        if re.search(_NOT_BODY_TEXT, node.selector):
            return
    elif isinstance(node, Element):
        is_prose = node.tag not in ("sub", "sup", "text", "html") and not node.icons
        if not is_prose or not node.text() or may_be_hidden(node, context):
            return
    yield Hit(found, f"Text is set at {size:.3g} px")


@on_document("reduced-motion")
def reduced_motion(document: Document, context: Context) -> Iterator[Hit]:
    """One finding a file, since one media query mends them all."""
    styles = context.styles
    endless = [
        found
        for node, found in styles.declared("animation")
        if "infinite" in found.value
        and not found.variant
        and not found.branch
        and not re.search(_PROGRESS, found.value)
        and not (isinstance(node, StyleRule) and re.search(_PROGRESS, node.selector))
        and not ("bounce" in found.value and "animation-delay" in styles.declared_names())  # dots
        and any(_moves(word, context) for word in found.value.split())
    ]
    if endless and not re.search(r"(?i)reduced-?motion|motion-reduce", document.text):
        first = min(endless, key=lambda found: found.start)
        yield Hit(first, "This moves for ever, even for people who ask for reduced motion")


def _moves(animation: str, context: Context) -> bool:
    changed = context.styles.keyframes(animation)
    return not _MOVING.isdisjoint(changed) if changed else animation == "bounce"  # Tailwind's own
