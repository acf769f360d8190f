"""Whether text is large, as WCAG defines it."""

from __future__ import annotations

import re

from uxhooks.lint.reference import word_set
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.styles.computed import Box, UnknownError
from uxhooks.lint.styles.values import ROOT_FONT_SIZE, layers, pixels, quantity

LARGE_PIXELS, LARGE_BOLD_PIXELS = 24.0, 18.66
_FONT_SCALES = {"h1": 2.0, "h2": 1.5, "h3": 1.17, "h5": 0.83, "h6": 0.67, "small": 0.83}
_BODY_TEXT_TAGS = word_set("a p li td dd label button small figcaption")
_BOLD_TAGS = HEADINGS | word_set("b strong th")


def may_be_large(box: Box) -> bool:
    """Whether the text may be large enough for WCAG's lower limit."""
    try:
        return _is_large(box)
    except UnknownError:
        return True


def is_surely_large(box: Box) -> bool:
    try:
        return _is_large(box)
    except UnknownError:
        return False


def _is_large(box: Box) -> bool:
    """Raises UnknownError."""
    size = _font_size(box)
    if size >= LARGE_PIXELS or size < LARGE_BOLD_PIXELS:
        return size >= LARGE_PIXELS
    for current in box.lineage():
        weight = current.value("font-weight") if current.tag else None
        if weight and weight.text != "inherit":
            return not re.fullmatch(r"normal|lighter|[1-6]\d\d", weight.text)
        is_reset = weight or (current.cascade.sheets.tailwind and current.tag in HEADINGS)
        if not current.is_known and current.element.name:  # a component may make it bold
            raise UnknownError
        if current.tag in _BOLD_TAGS and not is_reset:
            return True
    return False


def _font_size(box: Box | None, is_body_text: bool = False) -> float:
    if box is None:
        return ROOT_FONT_SIZE
    is_body_text = is_body_text or box.tag in _BODY_TEXT_TAGS
    if not box.is_known:
        # In a file's unknown surroundings, a paragraph or a label is body text.
        if is_body_text and not box.element.name:
            return ROOT_FONT_SIZE
        raise UnknownError
    try:
        found = box.value("font-size")
    except UnknownError:
        # A condition chooses the size. That is no matter if each is small.
        sizes = [_font_length(each.text, box, is_body_text) for each in box.values("font-size")]
        sizes.append(_size_if_unset(box, is_body_text))
        if (size := max(sizes)) >= LARGE_BOLD_PIXELS:
            raise
        return size
    if found and found.text != "inherit":
        return _font_length(found.text, box, is_body_text)
    return _font_size(box.parent, is_body_text) if found else _size_if_unset(box, is_body_text)


def _size_if_unset(box: Box, is_body_text: bool) -> float:
    if box.cascade.sheets.tailwind and box.tag != "small":
        return _font_size(box.parent, is_body_text)
    if box.tag in HEADINGS and not box.cascade.sheets.is_complete:
        raise UnknownError
    if box.tag == "button":
        return 13.33
    return _FONT_SCALES.get(box.tag or "", 1.0) * _font_size(box.parent, is_body_text)


def _font_length(text: str, box: Box, is_body_text: bool) -> float:
    if text.startswith("clamp(") and len(bounds := layers(text[6:-1])) == 3:
        low, wanted, high = (_font_length(each, box, is_body_text) for each in bounds)
        return min(max(low, wanted), high)
    total = 0.0
    for term in text.removeprefix("calc(").removesuffix(")").split(" + "):
        amount, unit = quantity(term) or (0.0, "")
        if unit in ("em", "%"):
            total += amount / (100 if unit == "%" else 1) * _font_size(box.parent, is_body_text)
        elif unit == "rem" and box.tag != "html":
            total += amount * _font_size(list(box.lineage())[-1])
        elif unit == "vw":
            total += amount * box.cascade.width / 100
        elif length := pixels(term):
            total += length
        else:
            raise UnknownError
    return total
