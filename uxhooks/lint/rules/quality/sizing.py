"""Sizes and layers that break on a phone, under zoom or as the project grows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Declaration, Element, StyleRule, Text
from uxhooks.lint.rule import Context, Edit, Hit, Styled, on_declaration
from uxhooks.lint.rules._looks import HEADINGS, is_named, source
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import number, pixels

_RUNAWAY_LAYER = 9999
_WRAPPING_LENGTH = 60  # characters
_TEXT_SELECTOR = r"(?:^|[\s>])(?:p|h[1-6]|blockquote)$|[._-](?:description|excerpt|summary|blurb)$"
_OVERFLOWS = ("overflow", "overflow-x", "overflow-y")


@on_declaration("viewport-height-mobile", "height", needs=["100vh", "h-screen"])
def viewport_height_mobile(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if found.value != "100vh" or any(not each.startswith("max-") for each in found.variant):
        return
    style = context.styles.of(node)
    if any(re.search(r"[dsl]vh|fill-available|var\(", each.value) for each in _heights(context)):
        return  # a fallback for the newer units
    # Nothing is lost at the foot of a centred spinner, a backdrop, or what phones never show.
    is_centred = style.value("align-items") == style.value("justify-content") == "center"
    is_backdrop = isinstance(node, Element) and not node.children and style.is_lifted
    if not (is_centred or is_backdrop or style.value("display") == "none"):
        message = "100vh is taller than a phone's visible area"
        yield Hit(found, message, _with_dynamic_height(node, found, context))


def _heights(context: Context) -> Iterator[Resolved]:
    return (found for _, found in context.styles.declared("height") if "vh" in found.written)


def _with_dynamic_height(node: Styled, found: Resolved, context: Context) -> Edit | None:
    """In a stylesheet, follow the declaration with `dvh`, so that old browsers keep `vh`."""
    if not (isinstance(node, StyleRule) and isinstance(found.cause, Declaration)):
        return None
    written = source(found, context).rstrip("; ")
    if context.document.language in ("js", "jsx", "ts", "tsx") or not written.endswith("100vh"):
        return None
    line = context.document.text[max(0, found.start - 80) : found.start].rpartition("\n")[2]
    gap = " " if line.strip() else f"\n{line}"
    end = found.start + len(written)
    return Edit(end, end, f";{gap}height: 100dvh")


@on_declaration("viewport-width-overflow", "width", "min-width", needs=["100vw", "w-screen"])
def viewport_width_overflow(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if found.value != "100vw" or found.variant:
        return
    styles = context.styles
    style = styles.of(node)
    # A box that fills the screen both ways has no scrollbar beside it.
    if style.is_lifted or "max-width" in style or style.value("height").endswith("vh"):
        return
    chain = list(node.ancestors()) if isinstance(node, Element) else []
    if any(_clips(styles.of(each)) or styles.of(each).is_lifted for each in chain):
        return
    page_rules = (r for r in context.document.style_rules if {"html", "body"} & set(r.selectors))
    if not any(_clips(styles.of(rule)) for rule in page_rules):
        yield Hit(found, "100vw includes the scrollbar, so the page scrolls sideways")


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


@on_declaration("z-index-escalation", "z-index", needs=["999", "0000", "2147"])
def z_index_escalation(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    # A named token is a step on a scale, however large its number.
    if found.origin != "token" and (number(found.value) or 0) >= _RUNAWAY_LAYER:
        yield Hit(found, f"z-index {found.value} outbids the other layers instead of joining them")
