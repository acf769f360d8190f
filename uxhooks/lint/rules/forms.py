"""How form fields are labelled, grouped and autofilled."""

from __future__ import annotations

from collections.abc import Iterator

from uxhooks.lint.model import Element, Text
from uxhooks.lint.reference import html, word_set
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.rule import Context, Hit, on_element
from uxhooks.lint.rules.helpers.accessible_name import may_have_content
from uxhooks.lint.rules.helpers.document import elements_in
from uxhooks.lint.rules.helpers.labels import LABELABLE, is_whole_page
from uxhooks.lint.rules.helpers.semantics import (
    elements_by_id,
    is_unknown_component,
    keyword,
    known_values,
    may_be_disabled,
    may_be_hidden,
    may_be_off_page,
    may_have_text,
    role_of,
)

_FIXED_VALUE_TYPES = word_set("button checkbox file hidden image radio reset submit")


@on_element("autocomplete-valid", tags=FIELDS, needs=["autocomplete"])
def autocomplete_valid(element: Element, context: Context) -> Iterator[Hit]:
    if keyword(element, "type") in _FIXED_VALUE_TYPES or may_be_disabled(element):
        return
    for option in known_values(element, "autocomplete"):
        if not _is_autofill(option.value.lower().split()) and not may_be_off_page(element, context):
            yield Hit(option, f'"{option.value}" is not an autocomplete value that browsers know')


def _is_autofill(tokens: list[str]) -> bool:
    """The grammar is: [section-*] [shipping|billing] [contact kind] field [webauthn]."""
    if tokens in ([], ["on"], ["off"]):
        return True
    if tokens[-1] == "webauthn":
        tokens = tokens[:-1]
    if not tokens or tokens[-1] not in html.AUTOFILL_FIELDS:
        return False
    *hints, field = tokens
    if hints and hints[-1] in html.CONTACT_KINDS and field in html.CONTACT_FIELDS:
        hints.pop()
    if hints and hints[-1] in html.ADDRESS_KINDS:
        hints.pop()
    return not hints or (len(hints) == 1 and hints[0].startswith("section-"))


@on_element("label-target", tags=["label"])
def label_target(element: Element, context: Context) -> Iterator[Hit]:
    target, document = element.get("for"), context.document
    if not target or element.has_spread:
        return
    by_id = elements_by_id(document)
    if found := by_id.get(target):
        if all(each.is_native and each.tag not in LABELABLE for each in found[:8]):
            message = f'for="{target}" points at a <{found[0].name}>, which a label cannot name'
            related = [(found[0], "The element with that id")]
            yield Hit(element.attributes["for"], message, related=related)
    elif is_whole_page(document) or _is_beside_its_field(element):
        yield Hit(element.attributes["for"], f'No field has id="{target}"')


def _is_beside_its_field(label: Element) -> bool:
    """Whether it shares a small wrapper with a field, and nothing there may carry the id."""
    wrapper, has_field = label.parent, False
    if wrapper is None or len(wrapper.children) > 16:
        return False
    for node in wrapper.descendants():
        if isinstance(node, Element):
            if is_unknown_component(node) or node.has_spread or keyword(node, "id") is None:
                return False
            has_field |= node.tag in FIELDS
        elif not isinstance(node, Text) and node.parent is not label:
            return False
    return has_field


@on_element("fieldset-legend", tags=["fieldset"])
def fieldset_legend(element: Element, context: Context) -> Iterator[Hit]:
    names = ("aria-label", "aria-labelledby", "title")
    if element.has_spread or any(may_have_text(element, name) for name in names):
        return
    children = element.child_elements()
    if len(children) < len([node for node in element.children if not isinstance(node, Text)]):
        return
    for child in children:
        if child.tag is None or (child.tag == "legend" and may_have_content(child, context)):
            return
    fields = [inner for inner in elements_in(element) if inner.tag in FIELDS]
    # Around one field, a fieldset is only a wrapper.
    is_group = len(fields) > 1 or any(keyword(field, "type") == "radio" for field in fields)
    if is_group and role_of(element) != "none" and not may_be_hidden(element, context):
        yield Hit(element, "<fieldset> has no <legend> to name its group")
