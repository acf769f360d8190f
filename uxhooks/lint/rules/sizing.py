"""Sizes and stacking: tiny text and targets, viewport units, fixed heights and z-index."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Declaration, Document, Element, Span, Styled, StyleRule, Text
from uxhooks.lint.parse import SCRIPT_LANGUAGES
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.rule import (
    Context,
    Hit,
    ProposedFix,
    on_declaration,
    on_document,
    on_element,
    replace,
)
from uxhooks.lint.rules.fixing.editing import restyled
from uxhooks.lint.rules.helpers.appearance import is_named
from uxhooks.lint.rules.helpers.document import separator_like
from uxhooks.lint.rules.helpers.semantics import may_be_hidden, role_of
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import pixels

_MIN_TARGET_PX = 24
_MIN_TEXT_PX = 11
# Below this, a size is a trick for hiding text or closing gaps.
_MIN_VISIBLE_TEXT_PX = 4
_NOT_BODY_TEXT = r"(?i)(?:^|[\s,])(?:html|:root|sub|sup|rt|text)\b|icon|svg|::?(?:before|after)"
_BUTTON_SELECTOR = r"(?:^|[\s>])button(?:\.[\w-]+)?$|[.-](?:btn|button)$"
_ENLARGING = ("padding", "min-width", "min-height", "content")

_HUGE_Z_INDEX = r"9999|[1-9]\d{4,}"
_WRAPPING_LENGTH = 60  # characters
_TEXT_SELECTOR = r"(?:^|[\s>])(?:p|h[1-6]|blockquote)$|[._-](?:description|excerpt|summary|blurb)$"
_MOBILE_HEIGHT = r"[dsl]vh|fill-available|var\(--vh"
_OVERFLOWS = ("overflow", "overflow-x", "overflow-y")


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
    if not all(1 < size < _MIN_TARGET_PX for size in sizes):
        return None
    is_enlarged = any(
        found.name.startswith(_ENLARGING) and found.pixels != 0 for found in style.declarations
    )
    return None if is_enlarged else f"{sizes[0]:g}×{sizes[len(widths)]:g}"


@on_declaration("tiny-text", "font-size")
def tiny_text(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    size = found.pixels
    if size is None or not _MIN_VISIBLE_TEXT_PX <= size < _MIN_TEXT_PX or "print" in found.variant:
        return
    if isinstance(node, StyleRule):
        if re.search(_NOT_BODY_TEXT, node.selector):
            return
    elif isinstance(node, Element):
        is_prose = node.tag not in ("sub", "sup", "text", "html") and not node.icons
        if not is_prose or not node.text() or may_be_hidden(node, context):
            return
    fix = restyled(found, context, "text-xs", "0.75rem" if "rem" in found.value else "12px")
    yield Hit(found, f"Text is set at {size:.3g} px", fix)


@on_document("viewport-height-mobile", needs=["100vh", "h-screen"])
def viewport_height_mobile(document: Document, context: Context) -> Iterator[Hit]:
    heights = context.styles.declared("height")
    # Beside the newer units, or the tricks that came before them, 100vh is only the fallback.
    if any(re.search(_MOBILE_HEIGHT, found.written + found.value) for _, found in heights):
        return
    for node, found in heights:
        reaches_phones = all(each.startswith("max-") for each in found.variant)
        if found.value == "100vh" and reaches_phones and _bottom_can_be_cut_off(node, context):
            message = "100vh is taller than a phone's visible area"
            yield Hit(found, message, _with_dynamic_height(node, found, context))


def _bottom_can_be_cut_off(node: Styled, context: Context) -> bool:
    """False for centred content, a backdrop, or an element that is hidden on phones."""
    style = context.styles.of(node)
    is_centred = style.value("align-items") == style.value("justify-content") == "center"
    is_childless = isinstance(node, Element) and not node.children
    is_backdrop = style.is_out_of_flow and (is_childless or style.value("pointer-events") == "none")
    return not (is_centred or is_backdrop or style.value("display") == "none")


def _with_dynamic_height(node: Styled, found: Resolved, context: Context) -> ProposedFix | None:
    """In a stylesheet, follow the declaration with `dvh`, so that old browsers keep `vh`."""
    if not (isinstance(node, StyleRule) and isinstance(found.cause, Declaration)):
        is_named_unit = context.styles.variables.tailwind == 4  # Tailwind 3 has it only from 3.4
        return restyled(found, context, "h-dvh" if is_named_unit else "h-[100dvh]", "100dvh")
    written = found.source.rstrip("; ")
    if context.document.language in SCRIPT_LANGUAGES or not written.endswith("100vh"):
        return None
    end = found.start + len(written)
    return replace(
        Span(found.file, end, end),
        f"{separator_like(found)}height: 100dvh",
        "Add height: 100dvh",
    )


@on_document("viewport-width-overflow", needs=["100vw", "w-screen"])
def viewport_width_overflow(document: Document, context: Context) -> Iterator[Hit]:
    styles = context.styles
    page_rules = (rule for rule in document.style_rules if {"html", "body"} & set(rule.selectors))
    if any(_clips(styles.of(rule)) for rule in page_rules):
        return
    for node, found in styles.declared("width", "min-width"):
        if found.value == "100vw" and not found.variant and _widens_the_page(node, context):
            yield Hit(found, "100vw includes the scrollbar, so the page scrolls sideways")


def _widens_the_page(node: Styled, context: Context) -> bool:
    style = context.styles.of(node)
    # A box that fills the screen both ways has no scrollbar beside it.
    if style.is_out_of_flow or "max-width" in style or "100vh" in style.value("height"):
        return False
    around = map(context.styles.of, node.ancestors()) if isinstance(node, Element) else ()
    return not any(_clips(each) or each.is_out_of_flow for each in around)


def _clips(style: Style) -> bool:
    return any(found.value != "visible" for found in style.all(*_OVERFLOWS))


@on_declaration("fixed-text-height", "height")
def fixed_text_height(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if not _holds_wrapping_text(node) or (pixels(found.value) or 0) < 16:
        return
    style = context.styles.of(node)
    scrolls = any(each.value in ("auto", "scroll") for each in style.all(*_OVERFLOWS))
    is_cut_on_purpose = style.all("-webkit-line-clamp", "line-clamp", "text-overflow")
    if not (scrolls or is_cut_on_purpose or is_named(node, r"skeleton|placeholder|loading")):
        yield Hit(found, f"Text that wraps or is enlarged will not fit a height of {found.value}")


def _holds_wrapping_text(node: Styled) -> bool:
    if isinstance(node, StyleRule):
        return all(re.search(_TEXT_SELECTOR, selector) for selector in node.selectors)
    if not isinstance(node, Element) or node.tag not in ("p", "div", "li", "blockquote", *HEADINGS):
        return False
    paragraphs = [child for child in node.child_elements() if child.tag == "p"]
    return any(
        isinstance(child, Text) and len(" ".join(child.value.split())) >= _WRAPPING_LENGTH
        for holder in (node, *paragraphs)
        for child in holder.children
    )


@on_declaration("z-index-escalation", "z-index")
def z_index_escalation(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    # A named token is a step on a scale, however large its number.
    if found.origin != "token" and re.fullmatch(_HUGE_Z_INDEX, found.value):
        yield Hit(found, f"z-index {found.value} outbids the other layers instead of joining them")
