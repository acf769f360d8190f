"""An element's role, and whether it is hidden or focusable, as far as source can tell."""

from __future__ import annotations

import re

from uxhooks.lint.model import HOLE, Document, Element, Node, Text, Unknown
from uxhooks.lint.reference import aria, word_set
from uxhooks.lint.rule import Context
from uxhooks.lint.rules.helpers.document import once_per_document, self_and_ancestors

_FORM_CONTROLS = word_set("button input select textarea")
_HIDING_CLASSES = word_set("hidden d-none is-hidden hide invisible")
SHOWING_CLASS = r":(?:block|flex|grid|inline|table|visible|contents)|^d-\w+-(?!none)"
_NAMING_PROPS = word_set("aria-label aria-labelledby label title content text")


@once_per_document
def elements_by_id(document: Document) -> dict[str | None, list[Element]]:
    """Elements by their id. Those with a dynamic id are under None."""
    found: dict[str | None, list[Element]] = {}
    for element in document.elements:
        if "id" in element.attributes:
            found.setdefault(element.get("id"), []).append(element)
    return found


def keyword(element: Element, name: str) -> str | None:
    """An attribute's value in lower case: "" when it is absent, None when it is unknown."""
    attribute = element.attributes.get(name)
    if attribute is None:
        return ""
    return None if attribute.value is None else attribute.value.strip().lower()


def known_values(element: Element, name: str) -> list[Text]:
    """The fully known values that an attribute may take."""
    attribute = element.attributes.get(name)
    return [text for text in attribute.options if HOLE not in text.value] if attribute else []


def may_have_text(element: Element, name: str) -> bool:
    return keyword(element, name) != ""


def may_gain_attributes(element: Element) -> bool:
    """Whether a spread, or a component that clones it, may add to what is written."""
    if element.has_spread or (element.in_prop and not element.children):
        return True
    parent = element.parent
    if parent is None or parent.tag is not None:
        return False
    if "aschild" in parent.attributes or "as-child" in parent.attributes:
        return parent.has_spread or not _NAMING_PROPS.isdisjoint(parent.attributes)
    return "tooltip" in parent.name.lower() and not _NAMING_PROPS.isdisjoint(parent.attributes)


def is_unknown_component(element: Element) -> bool:
    """Whether it is a component with unknown output. Icons are known to render no text."""
    return element.tag is None and not element.icons


def is_slot_or_include(node: Node) -> bool:
    """Whether it stands for markup that another file supplies."""
    return isinstance(node, Unknown) and node.kind != "expression"


def implicit_role(element: Element) -> str | None:
    tag = element.tag
    if tag == "input":
        kind = keyword(element, "type")
        role = None if kind is None else aria.INPUT_ROLES.get(kind, "textbox")
        has_suggestions = role in ("textbox", "searchbox") and "list" in element.attributes
        return "combobox" if has_suggestions else role
    if tag in ("a", "area"):
        return "link" if "href" in element.attributes else ""
    return None if tag is None else aria.TAG_ROLES.get(tag, "")


def explicit_role(element: Element) -> str | None:
    written = keyword(element, "role")
    return written and next((token for token in written.split() if token in aria.ROLES), "")


def role_of(element: Element) -> str | None:
    """Empty for a role that no rule needs, "none" if presentational, None if unknown."""
    role = explicit_role(element)
    if role is None or element.tag is None:
        return None
    if role in ("none", "presentation"):
        # Browsers ignore the role on what takes focus or has ARIA attributes of its own.
        has_aria = any(name.startswith("aria-") for name in element.attributes)
        return implicit_role(element) if has_aria or is_focusable(element) else "none"
    return ("img" if role == "image" else role) or implicit_role(element)


def _tab_index(element: Element) -> int | None:
    match = re.match(r"[-+]?\d{1,9}", keyword(element, "tabindex") or "")
    return int(match[0]) if match else None


def is_skipped_by_tab(element: Element) -> bool:
    return (_tab_index(element) or 0) < 0


def is_focusable(element: Element) -> bool:
    tag = element.tag
    if tag in _FORM_CONTROLS:
        return "disabled" not in element.attributes and keyword(element, "type") != "hidden"
    return (
        _tab_index(element) is not None
        or (tag in ("a", "area") and "href" in element.attributes)
        or tag in ("summary", "iframe")
        or (tag in ("audio", "video") and "controls" in element.attributes)
        or element.get("contenteditable") in ("", "true")
    )


def is_tab_stop(element: Element) -> bool:
    """Whether the Tab key surely reaches it."""
    if element.tag is None or element.has_spread or keyword(element, "tabindex") is None:
        return False
    return is_focusable(element) and not is_skipped_by_tab(element)


def is_control(element: Element) -> bool:
    return element.tag == "summary" or role_of(element) in aria.WIDGET_ROLES


def may_be_disabled(element: Element) -> bool:
    return "disabled" in element.attributes or keyword(element, "aria-disabled") in ("true", None)


def is_not_displayed(element: Element, context: Context) -> bool:
    """Whether its own attributes or styles take it off the page, at every width and state."""
    if element.get("hidden") is not None or element.tag in ("template", "script", "style"):
        return True
    style = context.styles.of(element)
    for name, hiding in (("display", ("none",)), ("visibility", ("hidden", "collapse"))):
        if style.value(name) in hiding:
            shown = [found for found in style.all(name) if found.value not in hiding]
            return not any(found.variant or found.branch for found in shown)
    names = [token.name for token in element.classes if not token.branch]
    if _HIDING_CLASSES.isdisjoint(names):
        return False
    return not any(re.search(SHOWING_CLASS, token.name) for token in element.classes)


@once_per_document
def _renders_to_image(document: Document) -> bool:
    """Whether the file's JSX is rendered to an image, such as a social card, and not to a page."""
    return any(
        exported == "ImageResponse" or module == "satori"
        for module, exported in document.imports.values()
    )


def may_be_off_page(element: Element, context: Context) -> bool:
    """Whether it or an ancestor may be hidden from all users, sighted or not."""
    return _renders_to_image(context.document) or any(
        "hidden" in current.attributes
        or "inert" in current.attributes
        or current.in_code
        or is_not_displayed(current, context)
        for current in self_and_ancestors(element)
    )


def may_be_hidden(element: Element, context: Context) -> bool:
    """Whether it may be left out of the accessibility tree."""
    if any(
        keyword(current, "aria-hidden") in ("true", None) for current in self_and_ancestors(element)
    ):
        return True
    return may_be_off_page(element, context)
