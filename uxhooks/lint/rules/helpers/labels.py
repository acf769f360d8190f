"""Which labels a control may have: around it, by its id, or wired up by a library's field."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import HOLE, Attribute, Document, Element, Node, Text, Unknown
from uxhooks.lint.reference import aria, markers, word_set
from uxhooks.lint.rules.helpers.document import elements_in, once_per_document, self_and_ancestors
from uxhooks.lint.rules.helpers.semantics import (
    elements_by_id,
    is_unknown_component,
    keyword,
    role_of,
)
from uxhooks.lint.styles.outlets import is_rendered_by_file

LABELABLE = word_set("button input meter output progress select textarea")
_WRAPPER_NAME = r"(?i)label|field|control|input|form-?(?:item|group|row)"
# A <label> could not be wrapped around one of these.
_LABEL_BOUNDARIES = word_set(
    "form fieldset table tr td th main section article nav header footer dialog body"
)
_NEVER_AROUND_A_LABEL = LABELABLE | word_set("a svg h1 h2 h3 h4 h5 h6")
_ROUTE_FILE = r"(?:^|/)(?:page|\+page|App)\.(?:[jt]sx|vue|svelte)$"
_COMPOSED_ID = ":id"  # how composition writes the result of useId
_GENERATED_ID = r"\b(?:const|let)\s+([\w$]+)\s*=\s*(?:(?:React\.)?useId|\$props\.id)\(\)"
_SHADCN_ID = "formItemId"  # what shadcn's FormItem hands to its FormLabel and FormControl
_MAX_LABELS = 8


def possible_labels(control: Element, document: Document) -> list[Element] | None:
    """The labels that may name it. None when one may be out of sight."""
    is_labelable, is_wired = control.tag in LABELABLE, markers.LABELLED in control.attributes
    if not is_labelable and not is_wired:
        return []
    found: list[Element] = []
    for labels in (_labels_around(control), _labels_by_id(control, document)):
        if labels is None:
            return None
        found += labels
    # An id may have many labels, so a distant one, such as an overlay, rules out no other.
    near = set(control.ancestors())
    is_distant = found and all(
        "for" in each.attributes and each not in near and each.parent is not control.parent
        for each in found
    )
    if is_distant and not any(each.children for each in found) and not is_whole_page(document):
        return None
    if found or not _may_be_reused(control):
        return found[:_MAX_LABELS]
    return None if _label_may_be_elsewhere(control, document) else []


def _labels_around(control: Element) -> list[Element] | None:
    found = []
    for outer in self_and_ancestors(control):
        if outer.tag is None and re.search(_WRAPPER_NAME, outer.name):
            return None
        if outer.tag == "label" and _wraps(outer, control):
            found.append(outer)
        if markers.FIELD in outer.attributes and markers.LABELLED in control.attributes:
            if _field_may_name(outer, control):
                return None
            found += [each for each in elements_in(outer) if markers.LABEL in each.attributes]
        if markers.PORTAL in outer.attributes:
            break
    return found


def _field_may_name(field: Element, control: Element) -> bool:
    """A library's field passes its own id and name on, and takes a label from anywhere inside."""
    if any(field.may_have(name) for name in ("id", "aria-label", "aria-labelledby")):
        return True
    return any(
        is_unknown_component(node) if isinstance(node, Element) else isinstance(node, Unknown)
        for node in _nodes_beside(control, field)
    )


def _nodes_beside(control: Element, wrapper: Element) -> Iterator[Node]:
    """What a wrapper holds, less what is inside a control, a text element or a popup."""
    pending = list(wrapper.children)
    while pending:
        yield (node := pending.pop())
        if not isinstance(node, Element) or node is control or markers.PORTAL in node.attributes:
            continue
        if node.tag not in _NEVER_AROUND_A_LABEL and node.tag not in ("p", "span"):
            pending += node.children


def _labels_by_id(control: Element, document: Document) -> list[Element] | None:
    identifier = control.attributes.get("id")
    if identifier is None or control.tag not in LABELABLE:
        return []
    if identifier.value is None and _SHADCN_ID in identifier.source:
        return _labels_in_form_item(control)
    if identifier.value is None and not _is_private(identifier, document):
        return None
    return _labels_for(identifier, document)


@once_per_document
def is_whole_page(document: Document) -> bool:
    """Whether every element of the page is written in this file, under a known id."""
    is_plain = document.is_page and document.language == "html"
    return is_plain and None not in document.by_tag and None not in elements_by_id(document)


def _wraps(label: Element, control: Element) -> bool:
    """A label names what its `for` points at, or else the first control inside it."""
    if control.tag not in LABELABLE:
        return False
    if target := label.get("for"):
        return keyword(control, "id") is None or control.get("id") == target
    return "for" in label.attributes or _may_be_first_control(control, label)


def _may_be_first_control(control: Element, wrapper: Element) -> bool:
    for other in elements_in(wrapper):
        if other is control:
            break
        is_control = other.tag in LABELABLE and keyword(other, "type") not in ("hidden", None)
        if is_control and set(other.branch) <= set(control.branch):
            return False
    return True


def _labels_in_form_item(control: Element) -> list[Element] | None:
    item = next((each for each in control.ancestors() if _is_form_item(each)), None)
    if item is None or _field_may_name(item, control):
        return None
    return [each for each in elements_in(item) if "for" in each.attributes]


def _is_form_item(element: Element) -> bool:
    return element.name == "FormItem" or element.get("data-slot") == "form-item"


def _is_private(identifier: Attribute, document: Document) -> bool:
    """Whether the id comes from `useId`, and goes nowhere but into ids and references to them."""
    written = set(re.findall(r"[\w$]+", identifier.source.partition("=")[2]))
    names = written.intersection(re.findall(_GENERATED_ID, document.code))
    if len(names) != 1 or identifier.file is not document.file:
        return False
    mention = re.compile(rf"(?<![\w$.:-]){re.escape(names.pop())}(?![\w$-]|\s*=)")
    references = {
        attribute.start: attribute
        for element in document.elements
        for name, attribute in element.attributes.items()
        if attribute.file is document.file and (name in ("id", "for") or name in aria.ATTRIBUTES)
    }
    inside = sum(len(mention.findall(attribute.source)) for attribute in references.values())
    return inside >= len(mention.findall(document.code))


@once_per_document
def labels_by_target(document: Document) -> dict[str | None, list[Element]]:
    """Labels and label components by their `for`; under None where it is unknown."""
    found: dict[str | None, list[Element]] = {}
    for element in document.elements:
        if "for" in element.attributes:
            found.setdefault(element.get("for"), []).append(element)
        elif element.has_spread and "label" in (element.tag or element.name.lower()):
            found.setdefault(None, []).append(element)
    return found


def _labels_for(identifier: Attribute, document: Document) -> list[Element]:
    labels = labels_by_target(document)
    found = labels.get(identifier.value, []) if identifier.value is not None else []
    return found + [
        label
        for label in labels.get(None, ())
        if _may_equal(label.attributes.get("for"), identifier)
    ]


def _may_equal(target: Attribute | None, identifier: Attribute) -> bool:
    """`${id}-name` is never `${id}-email`."""
    if target is None:
        return True
    if _SHADCN_ID in target.source:
        return False
    if (
        len(target.options) != 1
        or len(identifier.options) != 1
        or HOLE not in target.options[0].value
    ):
        return True
    first, second = (each.options[0].value.rpartition(HOLE)[2] for each in (target, identifier))
    return first.endswith(second) or second.endswith(first)


def _may_be_reused(control: Element) -> bool:
    """Whether it is the kind of control that a caller would label."""
    if control.tag == "button":
        roles = aria.FIELD_ROLES if "id" in control.attributes else aria.TOGGLE_ROLES
        return role_of(control) in roles
    if keyword(control, "type") in ("image", "button"):
        return False
    # A fixed placeholder means it isn't reusable, and `for` needs an id.
    return not control.get("placeholder") or "id" in control.attributes


def _label_may_be_elsewhere(field: Element, document: Document) -> bool:
    """Whether the template that includes this one, or one that it includes, may label it."""
    if is_whole_page(document) or _is_beside_loose_label(field):
        return False
    has_public_id = not (field.get("id") or _COMPOSED_ID).startswith(_COMPOSED_ID)
    top = field
    for ancestor in field.ancestors():
        if ancestor.tag is None:
            break
        top = ancestor
        is_boundary = ancestor.tag in _LABEL_BOUNDARIES or role_of(ancestor) in aria.DIALOG_ROLES
        if is_boundary or _is_top_of_route(ancestor, document):
            return has_public_id and ancestor in _with_unknown_content(document)
    # A field with no text around it is a reusable component, which its caller labels.
    is_bare = top not in _with_text_content(document) and _may_be_first_control(field, top)
    return has_public_id or is_bare


def _is_top_of_route(element: Element, document: Document) -> bool:
    """A router shows it, and no caller."""
    is_route = element.parent is None and re.search(_ROUTE_FILE, document.path)
    return bool(is_route) and is_rendered_by_file(document, element)


def _is_beside_loose_label(field: Element) -> bool:
    """Whether the label meant for it is just before it, with nothing to tie the two."""
    siblings = field.parent.children if field.parent else []
    if len(siblings) > 16 or field not in siblings[1:]:
        return False
    label = siblings[siblings.index(field) - 1]
    return isinstance(label, Element) and label.tag == "label" and not label.may_have("for")


@once_per_document
def _with_unknown_content(document: Document) -> set[Element]:
    """The elements that hold something unknown, in a place where it could be a label."""
    return _with_ancestors(
        [
            element
            for element in document.elements
            if is_unknown_component(element)
            or any(isinstance(child, Unknown) for child in element.children)
            if not any(each.tag in _NEVER_AROUND_A_LABEL for each in self_and_ancestors(element, 3))
        ]
    )


@once_per_document
def _with_text_content(document: Document) -> set[Element]:
    return _with_ancestors(
        [
            element
            for element in document.elements
            if element.tag != "option" and any(isinstance(node, Text) for node in element.children)
        ]
    )


def _with_ancestors(elements: list[Element]) -> set[Element]:
    found: set[Element] = set()
    for element in elements:
        current: Element | None = element
        while current is not None and current not in found:
            found.add(current)
            current = current.parent
    return found
