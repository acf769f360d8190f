"""Defects in a page's outline, ids, tables and media."""

from __future__ import annotations

from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Text, exclusive
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.helpers.semantics import (
    elements_by_id,
    is_foreign_markup,
    keyword,
    may_be_hidden,
    role_of,
)

_TABLE_PARTS = ("table", "thead", "tbody", "tfoot", "tr")


@on_document("heading-skip")
def heading_skip(document: Document, context: Context) -> Iterator[Hit]:
    if document.by_tag.keys().isdisjoint(("h3", "h4", "h5", "h6")):
        return
    previous: Element | None = None
    for element in document.elements:
        if previous and _may_hold_headings(element):
            previous = None
        if element.tag not in HEADINGS or element.in_code:
            continue
        if element.has_spread or not {"role", "aria-level"}.isdisjoint(element.attributes):
            previous = None
            continue
        if previous and _skips(previous, element) and not may_be_hidden(element, context):
            yield Hit(element, f"<{element.tag}> follows <{previous.tag}>, skipping a level")
        previous = element


def _may_hold_headings(element: Element) -> bool:
    if element.tag is None and not element.icons:
        name = element.name.lower()
        return not element.children or "title" in name or "head" in name
    return any(map(is_foreign_markup, element.children))


def _skips(previous: Element, heading: Element) -> bool:
    if previous.tree != heading.tree or exclusive(previous.branch, heading.branch):
        return False
    return int(str(heading.tag)[1]) > int(str(previous.tag)[1]) + 1


@on_document("duplicate-id", needs=["id="])
def duplicate_id(document: Document, context: Context) -> Iterator[Hit]:
    for name, found in elements_by_id(document).items():
        elements = [each for each in found if name and each.tag and not _is_inert(each)]
        for index, element in enumerate(elements):
            attribute = element.attributes["id"]
            if any(_appear_together(earlier, element) for earlier in elements[: min(index, 8)]):
                yield Hit(attribute, f'id="{name}" is already used in this file')
            elif _is_repeated(element):
                yield Hit(attribute, f'id="{name}" is repeated for each item of the list')


def _is_inert(element: Element) -> bool:
    return element.in_code or any(outer.tag == "template" for outer in element.ancestors())


def _appear_together(first: Element, second: Element) -> bool:
    """Two separate conditions may well be opposites, so one must imply the other."""
    shared = min(len(first.branch), len(second.branch))
    return first.tree == second.tree and first.branch[:shared] == second.branch[:shared]


def _is_repeated(element: Element) -> bool:
    for current in (element, *element.ancestors()):
        if current.repeat != 1:
            outer = current.parent.branch if current.parent else ()
            return element.branch == outer
    return False


@on_element("table-headers", tags=["table"])
def table_headers(element: Element, context: Context) -> Iterator[Hit]:
    if element.has_spread or role_of(element) not in ("", "table"):
        return
    if "cellpadding" in element.attributes or "cellspacing" in element.attributes:
        return  # a layout table, as in an email
    rows = 0
    for node in element.descendants():
        if not isinstance(node, Element):
            is_in_cell = node.parent is not None and node.parent.tag not in _TABLE_PARTS
            if not is_in_cell and not isinstance(node, Text):
                return
        elif _may_be_header(node) or node.tag in ("input", "select", "textarea"):
            return  # fields in a table are a form's layout
        elif node.tag == "tr" and len(node.children) > 1:
            rows += node.repeat or 2
    if rows > 1 and not may_be_hidden(element, context):
        yield Hit(element, "This table of data has no <th> headers")


def _may_be_header(element: Element) -> bool:
    if element.tag is None:
        return element.parent is not None and element.parent.tag in _TABLE_PARTS
    return element.tag in ("th", "table") or "header" in (keyword(element, "role") or "")


@on_element("video-captions", tags=["video"])
def video_captions(element: Element, context: Context) -> Iterator[Hit]:
    attributes = element.attributes
    # Without a source it shows a live stream, such as a camera's.
    has_source = "src" in attributes or element.children
    if element.has_spread or "muted" in attributes or not has_source:
        return
    for child in element.children:
        if not isinstance(child, (Element, Text)):
            return
        if isinstance(child, Element) and (
            child.tag is None
            or (
                child.tag == "track"
                and keyword(child, "kind") in ("captions", "subtitles", "", None)
            )
        ):
            return
    if not may_be_hidden(element, context):
        yield Hit(element, "<video> has no captions track")


@on_element("autoplay-sound", tags=["audio", "video"])
def autoplay_sound(element: Element, context: Context) -> Iterator[Hit]:
    has_source = "src" in element.attributes or element.children
    if element.get("autoplay") is not None and has_source and not element.may_have("muted"):
        yield Hit(element.attributes["autoplay"], f"<{element.name}> starts playing with sound")
