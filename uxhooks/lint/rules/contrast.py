"""Text with too little contrast, where both colours are known from the source."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from uxhooks.color import Color, contrast
from uxhooks.lint.model import ClassToken, Document, Element, Span, Styled, StyleRule, Unknown
from uxhooks.lint.reference import word_set
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.rule import Context, Hit, on_document, on_style
from uxhooks.lint.rules.helpers.document import once_per_document, self_and_ancestors
from uxhooks.lint.rules.helpers.labels import labels_by_target
from uxhooks.lint.rules.helpers.semantics import elements_by_id, may_be_disabled, may_be_hidden
from uxhooks.lint.styles.contrast import text_colors
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import font_pixels

_NORMAL_TEXT, _LARGE_TEXT = 4.5, 3.0
_LARGE_PIXELS, _LARGE_BOLD_PIXELS = 24.0, 18.66
_MIN_TEXT_HEIGHT = 8  # pixels
_BODY_TEXT_TAGS = word_set("p li td dd label button small figcaption")
_BOLD_TAGS = HEADINGS | word_set("b strong th")
_NOT_PROSE = word_set("svg title option script style")
# Selectors for what WCAG exempts, or what may hold no text.
_EXEMPT_SELECTOR = r"(?i)disabled|inactive|placeholder|icon|logo|svg|::|:before|:after|\[type"
_AFFECTS_CONTRAST = (
    "background-image",
    "text-shadow",
    "opacity",
    "filter",
    "-webkit-text-fill-color",
)


@on_document("text-contrast")
def element_contrast(document: Document, context: Context) -> Iterator[Hit]:
    # A single letter is usually an icon or an initial, which WCAG exempts.
    holders = {text.parent for text in document.texts if re.search(r"\w\w", text.value)}
    for element in document.elements:
        if element not in holders and not _shows_unknown_text(element):
            continue
        colors = text_colors(context.styles, element)
        if colors is None or contrast(colors.text, colors.background) >= _NORMAL_TEXT:
            continue
        if not _is_exempt(element, context) and not _is_site_default(colors.cause, context):
            needed = _LARGE_TEXT if _may_be_large(element, context) else _NORMAL_TEXT
            yield from _check_ratio(colors.cause, colors.text, colors.background, needed)


def _is_site_default(cause: Span, context: Context) -> bool:
    """Whether the colour is from a shared tag selector, which a partial cannot fix."""
    is_by_tag = (
        isinstance(cause, Resolved) and cause.external and not isinstance(cause.cause, ClassToken)
    )
    return is_by_tag and not context.document.is_page


def _shows_unknown_text(element: Element) -> bool:
    is_for_text = element.tag in HEADINGS or element.tag in ("p", "label")
    return is_for_text and any(
        isinstance(node, Unknown) and node.kind == "expression" for node in element.children
    )


@on_style("text-contrast", "background-color")
def rule_contrast(node: Styled, context: Context) -> Iterator[Hit]:
    """A rule that sets both colours, in a stylesheet whose elements are in other files."""
    styles = context.styles
    if not isinstance(node, StyleRule) or styles.is_self_contained:
        return
    style = styles.own(node)
    foreground, background = style.get("color"), style.get("background-color")
    if (
        foreground is None
        or background is None
        or foreground.color is None
        or background.color is None
    ):
        return
    is_certain = all(
        styles.variables.is_certain(found.written) for found in (foreground, background)
    )
    if (
        not is_certain
        or background.color.alpha < 1
        or not foreground.color.alpha
        or style.is_dynamic
    ):
        return
    if re.search(_EXEMPT_SELECTOR, node.selector) or style.value("cursor") == "not-allowed":
        return
    if any(found.value != "none" for found in style.all(*_AFFECTS_CONTRAST)):
        return
    if 0 < style.wide_pixels("height") < _MIN_TEXT_HEIGHT:  # a divider
        return
    size = font_pixels(style.value("font-size"))
    needed = _NORMAL_TEXT if size and size < _LARGE_BOLD_PIXELS else _LARGE_TEXT
    yield from _check_ratio(
        foreground, foreground.color.over(background.color), background.color, needed
    )


def _check_ratio(cause: Span, text: Color, background: Color, needed: float) -> Iterator[Hit]:
    ratio = contrast(text, background)
    if text.hex != background.hex and ratio < needed:  # identical colours are deliberate
        shown = math.floor(ratio * 100) / 100
        yield Hit(cause, f"{text.hex} on {background.hex} is {shown:g}:1, under {needed:g}:1")


def _may_be_large(element: Element, context: Context) -> bool:
    styles, chain = context.styles, self_and_ancestors(element)
    size = styles.font_size(element)
    if size is None:
        # With no known font size, a paragraph or a label is body text.
        is_size_unknown = any(
            each.tag is None
            or each.tag in HEADINGS
            or not styles.of(each).complete
            or "font-size" in styles.of(each)
            for each in chain
        )
        return is_size_unknown or not any(each.tag in _BODY_TEXT_TAGS for each in chain)
    if size >= _LARGE_PIXELS or size < _LARGE_BOLD_PIXELS:
        return size >= _LARGE_PIXELS
    if weight := styles.inherited(element, "font-weight"):
        return not re.fullmatch(r"normal|lighter|[1-6]\d\d", weight.value)
    return any(each.tag is None or each.tag in _BOLD_TAGS for each in chain)


def _is_exempt(element: Element, context: Context) -> bool:
    """WCAG exempts disabled controls and their labels; hidden text has no contrast."""
    inactive = _inactive_labels(context.document)
    for current in self_and_ancestors(element):
        if current.tag in _NOT_PROSE or current in inactive or _is_disabled(current):
            return True
        if context.styles.of(current).value("clip") or any(
            token.name in ("sr-only", "visually-hidden") for token in current.classes
        ):
            return True
    return may_be_hidden(element, context)


def _is_disabled(element: Element) -> bool:
    """A control that is only sometimes disabled must be readable the rest of the time."""
    is_static = element.get("disabled") is not None or element.get("aria-disabled") is not None
    return is_static and may_be_disabled(element)


@once_per_document
def _inactive_labels(document: Document) -> set[Element]:
    found: set[Element] = set()
    by_id, by_target = elements_by_id(document), labels_by_target(document)
    for control in filter(_is_disabled, document.elements):
        found.update(outer for outer in control.ancestors() if outer.tag == "label")
        found.update(by_target.get(control.get("id") or "", ())[:8])
        for target in (control.get("aria-labelledby") or "").split():
            found.update(by_id.get(target, ())[:8])
    return found
