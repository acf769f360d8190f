"""Markup structure: heading levels, ids, tables and obsolete elements."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Text, exclusive
from uxhooks.lint.reference.html import FIELDS, HEADINGS, OBSOLETE_ATTRIBUTES, OBSOLETE_ELEMENTS
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.helpers.document import is_in_svg, once_per_document, self_and_ancestors
from uxhooks.lint.rules.helpers.semantics import (
    elements_by_id,
    is_slot_or_include,
    is_unknown_component,
    keyword,
    may_be_hidden,
    role_of,
)

_TABLE_PARTS = ("table", "thead", "tbody", "tfoot", "tr")

_EMAIL_MARKUP = r"""(?i)\bmso-|cellpadding=["']?0|react-email"""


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
            from uxhooks.lint.rules.fixing.markup import one_level_below

            message = f"<{element.tag}> follows <{previous.tag}>, skipping a level"
            fix = one_level_below(element, previous, context)
            yield Hit(element, message, fix, related=[(previous, "The heading before it")])
        previous = element


def _may_hold_headings(element: Element) -> bool:
    if is_unknown_component(element):
        name = element.name.lower()
        return not element.children or "title" in name or "head" in name
    return any(map(is_slot_or_include, element.children))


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
            earlier = (e for e in elements[: min(index, 8)] if _appear_together(e, element))
            if first := next(earlier, None):
                related = [(first.attributes["id"], "First used here")]
                yield Hit(attribute, f'id="{name}" is already used in this file', related=related)
            elif _is_repeated(element):
                yield Hit(attribute, f'id="{name}" is repeated for each item of the list')


def _is_inert(element: Element) -> bool:
    return element.in_code or any(outer.tag == "template" for outer in element.ancestors())


def _appear_together(first: Element, second: Element) -> bool:
    """Two separate conditions may well be opposites, so one must imply the other."""
    shared = min(len(first.branch), len(second.branch))
    return first.tree == second.tree and first.branch[:shared] == second.branch[:shared]


def _is_repeated(element: Element) -> bool:
    for current in self_and_ancestors(element):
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
        elif _may_be_header(node) or node.tag in FIELDS:
            return  # fields in a table are a form's layout
        elif node.tag == "tr" and len(node.children) > 1:
            rows += node.repeat or 2
    if rows > 1 and not may_be_hidden(element, context):
        yield Hit(element, "This table of data has no <th> headers")


def _may_be_header(element: Element) -> bool:
    if element.tag is None:
        return element.parent is not None and element.parent.tag in _TABLE_PARTS
    return element.tag in ("th", "table") or "header" in (keyword(element, "role") or "")


@on_element("obsolete-markup", tags=OBSOLETE_ELEMENTS, attributes=OBSOLETE_ATTRIBUTES)
def obsolete_markup(element: Element, context: Context) -> Iterator[Hit]:
    if not element.is_native or element.in_code or _is_email(context.document):
        return
    if element.tag in OBSOLETE_ELEMENTS:
        if not is_in_svg(element):
            replacement = OBSOLETE_ELEMENTS[element.tag]
            yield Hit(element, f"<{element.tag}> is obsolete; use {replacement}")
        return
    for name, replacement in OBSOLETE_ATTRIBUTES.items():
        if attribute := element.attributes.get(name):
            yield Hit(attribute, f"The {name} attribute is obsolete; use {replacement}")


@once_per_document
def _is_email(document: Document) -> bool:
    """Mail clients still need the old markup."""
    by_path = re.search(r"mail|newsletter", document.path.lower())
    # Outlook runs its conditional comments, so unlike other comments they are markup.
    for_outlook = "<!--[if mso" in document.text.lower()
    return bool(by_path or for_outlook or re.search(_EMAIL_MARKUP, document.code))
