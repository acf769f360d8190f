"""Body text: line height, line length, alignment, case, letter spacing and weight."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Styled, StyleRule
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.rule import Context, Hit, on_declaration, on_document
from uxhooks.lint.rules.fixing.editing import removed, restyled
from uxhooks.lint.rules.helpers.document import (
    declaration_or_element,
    measure_visible_text,
    self_and_ancestors,
)
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import ROOT_FONT_SIZE, font_pixels, number, pixels, quantity

_PASSAGE_LENGTH = 100  # characters: more than a line on most screens
_DISPLAY_SIZE = 22  # pixels, from which text is a headline or a pull quote
_MIN_LEADING = 1.25
_MAX_TRACKING = 0.05  # em
_MAX_MEASURE = 120  # characters
_CHARACTER_WIDTH = 0.5  # em, on average
_BODY_SELECTOR = r"body|(?:(?:body|main|article|\.prose|\.content) )?p"
_PASSAGE_TAGS = ("p", "li", "dd", "blockquote", "div", "span")


@on_document("tight-leading")
def tight_leading(document: Document, context: Context) -> Iterator[Hit]:
    for found, size in _body_text("line-height", context):
        if length := pixels(found.value):
            ratio = length / size if size else None
        else:
            ratio = _in_ems(found.value)
        if ratio and ratio < _MIN_LEADING:
            fix = restyled(found, context, "leading-normal", "1.5")
            yield Hit(found, f"Running text has a line height of {ratio:.3g}", fix)


@on_document("caps-body", needs=["uppercase"])
def caps_body(document: Document, context: Context) -> Iterator[Hit]:
    for found, _ in _body_text("text-transform", context):
        if found.value == "uppercase":
            yield Hit(found, "Running text is set in capitals")


@on_document("wide-tracking-body", needs=["tracking", "spacing"])
def wide_tracking_body(document: Document, context: Context) -> Iterator[Hit]:
    for found, size in _body_text("letter-spacing", context):
        length = pixels(found.value)
        tracking = length / (size or ROOT_FONT_SIZE) if length else _in_ems(found.value)
        if tracking and tracking > _MAX_TRACKING:
            message = f"Running text is spaced out by {tracking:.2g}em"
            yield Hit(found, message, removed(found, context))


@on_document("thin-body-weight", needs=["weight", "light", "thin", "font:"])
def thin_body_weight(document: Document, context: Context) -> Iterator[Hit]:
    for found, size in _body_text("font-weight", context):
        weight = number(found.value) or 400
        is_small = size is not None and size < ROOT_FONT_SIZE
        if weight <= (300 if is_small else 200):
            fix = restyled(found, context, "font-normal", "400")
            yield Hit(found, f"Running text has a weight of {weight:g}", fix)


def _in_ems(value: str) -> float | None:
    amount, unit = quantity(value) or (None, "")
    return amount if unit == "em" else number(value)


def _body_text(name: str, context: Context) -> Iterator[tuple[Resolved, float | None]]:
    """Each declaration that reaches running text, with that text's size."""
    styles, seen = context.styles, set()
    for passage in _passages(context):
        found = styles.inherited(passage, name)
        if found and not found.external and found not in seen:
            seen.add(found)
            yield found, styles.font_size(passage)
    for node, found in styles.declared(name):
        if isinstance(node, StyleRule) and found not in seen and not found.variant:
            size = font_pixels(styles.own(node).value("font-size"))
            if (size or 0) < _DISPLAY_SIZE and _sets_body_text(node):
                yield found, size


def _sets_body_text(rule: StyleRule) -> bool:
    # A reset expects later rules to set the real values.
    is_reset = [(each.name, each.value) for each in rule.declarations] == [("line-height", "1")]
    if (is_reset and "body" in rule.selectors) or len(rule.selectors) > 4:
        return False
    return any(re.fullmatch(_BODY_SELECTOR, each) for each in rule.selectors)


def _passages(context: Context) -> list[Element]:
    """The elements that hold a few lines of text at a reading size."""
    cache = context.document.cache
    found = cache.get("passages")
    if not isinstance(found, list):
        holders = (t.parent for t in context.document.texts if len(t.value) > 40 and not t.in_code)
        found = cache["passages"] = [
            holder for holder in dict.fromkeys(holders) if holder and _is_passage(holder, context)
        ]
    return found


def _is_passage(element: Element, context: Context) -> bool:
    if element.tag not in _PASSAGE_TAGS or _characters_in(element) < _PASSAGE_LENGTH:
        return False
    for current in self_and_ancestors(element, 6):
        if current.tag in HEADINGS:
            return False
        if size := context.styles.of(current).wide_value("font-size"):
            return (font_pixels(size) or _DISPLAY_SIZE) < _DISPLAY_SIZE
    return True


def _characters_in(element: Element) -> int:
    return measure_visible_text(element, element.children, lambda text: len(" ".join(text.split())))


@on_document("long-measure")
def long_measure(document: Document, context: Context) -> Iterator[Hit]:
    for passage in _passages(context):
        if passage.tag == "p" and _characters_in(passage) >= 1.5 * _MAX_MEASURE:
            yield from _overlong_lines(passage, context)


@on_declaration("long-measure", "max-width")
def long_measure_rule(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    """A limit set on paragraphs themselves, in a stylesheet whose text is in other files."""
    if not isinstance(node, StyleRule) or context.document.elements:
        return
    if all(re.search(r"(?:^|\s)p$|^\.prose$", each) for each in node.selectors):
        size = font_pixels(context.styles.own(node).value("font-size")) or ROOT_FONT_SIZE
        if (measure := _in_characters(found.value, size)) >= _MAX_MEASURE:
            yield Hit(found, _too_long(measure))


def _overlong_lines(passage: Element, context: Context) -> Iterator[Hit]:
    styles = context.styles
    size = font_pixels(styles.of(passage).wide_value("font-size")) or styles.font_size(passage)
    for element in self_and_ancestors(passage):
        style = styles.of(element)
        is_known = style.complete or styles.is_self_contained
        if not is_known or element.tag in (None, "td", "dialog"):
            return
        if _shares_its_width(element, style):
            return
        if limit := style.widest("max-width"):
            measure = _in_characters(limit.value, size or ROOT_FONT_SIZE)
            if measure > _MAX_MEASURE:
                yield Hit(declaration_or_element(limit, element), _too_long(measure))
            return
    if styles.is_self_contained and context.document.style_rules:
        yield Hit(passage, "Nothing limits the length of this paragraph's lines")


def _shares_its_width(element: Element, style: Style) -> bool:
    """Whether columns, or a width that we can't work out, may narrow the text inside."""
    if any(found.value not in ("100%", "auto") for found in style.all("width")):
        return True
    is_row = (
        "flex" in style.wide_value("display") and style.wide_value("flex-direction") != "column"
    )
    narrowing = ("grid-template-columns", "columns", "column-count", "float", "max-inline-size")
    has_columns = any("columns-" in token.name for token in element.classes)
    return is_row or has_columns or bool(style.all(*narrowing))


def _too_long(measure: float) -> str:
    return f"Lines of text can run to about {round(measure, -1):g} characters"


def _in_characters(width: str, font_size: float) -> float:
    amount, unit = quantity(width) or (0.0, "")
    return amount if unit == "ch" else (pixels(width) or 0.0) / (font_size * _CHARACTER_WIDTH)


@on_declaration("justified-text", "text-align", needs=["justify"])
def justified_text(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if found.value != "justify" or "print" in found.variant:
        return
    # A utility class such as .text-justify only offers the option.
    if isinstance(node, StyleRule) and "justif" in node.selector.lower():
        return
    styles = context.styles
    hyphens = styles.inherited(node, "hyphens") if isinstance(node, Element) else None
    hyphens = hyphens or next((each for _, each in styles.declared("hyphens")), None)
    if not (hyphens and hyphens.value == "auto"):
        message = "Justified text without hyphenation leaves uneven gaps"
        yield Hit(found, message, removed(found, context))
