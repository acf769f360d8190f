"""The W3C accessible-name computation, reduced to one question: may this have a name?"""

from __future__ import annotations

import re

from uxhooks.lint.model import Document, Element, Text
from uxhooks.lint.reference import aria, word_set
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.rule import Context
from uxhooks.lint.rules.helpers.document import once_per_document
from uxhooks.lint.rules.helpers.semantics import (
    elements_by_id,
    is_not_displayed,
    is_unknown_component,
    keyword,
    may_gain_attributes,
    may_have_text,
    role_of,
)

LABELABLE = word_set("button input meter output progress select textarea")
_WRAPPER_NAME = r"(?i)label|field|control|input|form-?(?:item|group|row)"
# A <label> could not be wrapped around one of these.
_LABEL_BOUNDARIES = word_set(
    "form fieldset table main section article nav header footer dialog body"
)


def may_have_name(element: Element, context: Context, placeholder_counts: bool = True) -> bool:
    if may_gain_attributes(element) or _is_named_by_author(element, context):
        return True
    if element.tag in ("input", "textarea") and _is_named_by_input(element, placeholder_counts):
        return True
    if element.tag in ("img", "area") and may_have_text(element, "alt"):
        return True
    if role_of(element) in aria.NAMED_BY_CONTENT and may_have_content(element, context):
        return True
    titles = [child for child in element.child_elements() if child.tag == "title"]
    if any(title.text() for title in titles):
        return True
    return element.tag in LABELABLE and _may_have_label(element, context)


def may_have_content(element: Element, context: Context, skip: Element | None = None) -> bool:
    """Whether anything inside may be read out."""
    pending = [element]
    while pending:
        current = pending.pop()
        for child in current.children:
            if not isinstance(child, Element):
                if not isinstance(child, Text) or child.value.strip():
                    return True
            elif child is not skip and not _is_left_out_of_name(child, context):
                if _may_add_to_name(child, context):
                    return True
                pending.append(child)
        generated = context.styles.of(current).all("content")
        if any(re.search(r"attr\(|[\"'][^\"'\\]*[^\W\d_]{2}", found.value) for found in generated):
            return True
    return False


def _is_left_out_of_name(element: Element, context: Context) -> bool:
    if keyword(element, "aria-hidden") == "true" or element.tag in ("desc", "defs"):
        return True
    # Text that a script or a hover reveals counts, so only the attributes are trusted here.
    is_marked = "hidden" in element.attributes or bool(element.style)
    return is_marked and is_not_displayed(element, context)


def _may_add_to_name(element: Element, context: Context) -> bool:
    """Whether an element inside the one being named may add to the name, content aside."""
    if element.has_spread or is_unknown_component(element):
        return True
    if element.tag in ("use", *FIELDS):  # a symbol's title, a value
        return True
    if role_of(element) == "none":
        return False
    names = ("alt", "aria-label", "aria-labelledby", "title", "titleaccess", "label")
    return any(
        name != "aria-labelledby" or _refers_to_text(element, context)
        for name in names
        if may_have_text(element, name)
    )


def _is_named_by_author(element: Element, context: Context) -> bool:
    if may_have_text(element, "aria-label") or may_have_text(element, "title"):
        return True
    return may_have_text(element, "aria-labelledby") and _refers_to_text(element, context)


def _refers_to_text(element: Element, context: Context) -> bool:
    ids, document = element.get("aria-labelledby"), context.document
    if ids is None:
        return True
    by_id = elements_by_id(document)
    for target in ids.split():
        if target not in by_id and not is_whole_page(document):
            return True
        if any(_may_label(found) for found in by_id.get(target, ())[:8]):
            return True
    return False


def _may_label(target: Element) -> bool:
    """Hidden text counts in a referenced element, and references are not followed further."""
    return (
        target.tag is None
        or bool(target.children)
        or len(target.attributes) > 1 + ("hidden" in target.attributes)
    )


def _is_named_by_input(element: Element, placeholder_counts: bool) -> bool:
    kind = keyword(element, "type")
    if kind == "image":
        return may_have_text(element, "alt")
    if kind in ("submit", "reset") and "value" not in element.attributes:
        return True
    if kind in ("submit", "reset", "button"):
        return may_have_text(element, "value")
    return placeholder_counts and may_have_text(element, "placeholder")


@once_per_document
def is_whole_page(document: Document) -> bool:
    """Whether every element of the page is written in this file, under a known id."""
    is_plain = document.is_page and document.language == "html"
    return is_plain and None not in document.by_tag and None not in elements_by_id(document)


@once_per_document
def labels_by_target(document: Document) -> dict[str | None, list[Element]]:
    """Labels and label components by their `for`; under None where it is unknown."""
    found: dict[str | None, list[Element]] = {}
    for element in document.elements:
        if "for" in element.attributes:
            found.setdefault(element.get("for"), []).append(element)
        elif element.has_spread and "label" in element.name.lower():
            found.setdefault(None, []).append(element)
    return found


def _may_have_label(element: Element, context: Context) -> bool:
    document = context.document
    for ancestor in element.ancestors():
        if ancestor.tag == "label" and _label_may_have_text(ancestor, element, context):
            return True
        if ancestor.tag is None and re.search(_WRAPPER_NAME, ancestor.name):
            return True
    if "id" in element.attributes:
        labels, target = labels_by_target(document), element.get("id")
        if target is None or None in labels:
            return True
        if target in labels:
            return any(
                _label_may_have_text(label, element, context) for label in labels[target][:8]
            )
    if element.tag == "button" or keyword(element, "type") in ("image", "button"):
        return False
    if element.get("placeholder") and "id" not in element.attributes:
        return False  # a fixed placeholder means it isn't reusable, and `for` needs an id
    return not is_whole_page(document) and _label_may_be_elsewhere(element, document)


def _label_may_have_text(label: Element, field: Element, context: Context) -> bool:
    is_unknown = label.tag is None or label.has_spread or may_have_text(label, "aria-label")
    return is_unknown or may_have_content(label, context, skip=field)


def _label_may_be_elsewhere(field: Element, document: Document) -> bool:
    """Whether the template that includes this one, or one that it includes, may label it."""
    top = field
    for ancestor in field.ancestors():
        if ancestor.tag is None:
            break
        top = ancestor
        if ancestor.tag in _LABEL_BOUNDARIES:
            return "id" in field.attributes and ancestor in _with_unknown_content(document)
    # A field with no text around it is a reusable component, which its caller labels.
    return "id" in field.attributes or top not in _with_text_content(document)


@once_per_document
def _with_unknown_content(document: Document) -> set[Element]:
    return _with_ancestors(
        [
            element
            for element in document.elements
            if is_unknown_component(element)
            or not all(isinstance(child, (Element, Text)) for child in element.children)
        ]
    )


@once_per_document
def _with_text_content(document: Document) -> set[Element]:
    parents = [text.parent for text in document.texts]
    return _with_ancestors([found for found in parents if found and found.tag != "option"])


def _with_ancestors(elements: list[Element]) -> set[Element]:
    found: set[Element] = set()
    for element in elements:
        current: Element | None = element
        while current is not None and current not in found:
            found.add(current)
            current = current.parent
    return found
