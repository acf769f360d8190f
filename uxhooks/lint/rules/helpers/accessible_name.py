"""The W3C accessible-name computation, reduced to one question: may this have a name?"""

from __future__ import annotations

import re

from uxhooks.lint.model import Document, Element, Text, Unknown
from uxhooks.lint.reference import aria, markers, word_set
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.rule import Context
from uxhooks.lint.rules.helpers.labels import is_whole_page, possible_labels
from uxhooks.lint.rules.helpers.semantics import (
    SHOWING_CLASS,
    elements_by_id,
    is_not_displayed,
    is_unknown_component,
    keyword,
    may_gain_attributes,
    may_have_text,
    role_of,
)

_NEVER_AROUND_A_TITLE = word_set("a button label p select svg table textarea ul ol h3 h4 h5 h6")
_HIDING_CLASSES = word_set("hidden d-none")
_ICON_VARIABLE = r"""[Ii]con(?:Component)?["'}\s]*$"""
_LOOKS_OF_AN_ICON = word_set(
    "is this class style size width height color fill stroke strokewidth stroke-width weight"
)
_TEXT_ATTRIBUTES = ("alt", "aria-label", "title", "titleaccess", "label")


def may_have_name(
    element: Element, context: Context, placeholder_counts: bool = True, skip: Element | None = None
) -> bool:
    if may_gain_attributes(element) or _is_named_by_author(element, context):
        return True
    if element.tag in ("input", "textarea") and _is_named_by_input(element, placeholder_counts):
        return True
    if element.tag in ("img", "area") and may_have_text(element, "alt"):
        return True
    if role_of(element) in aria.NAMED_BY_CONTENT and may_have_content(element, context, skip):
        return True
    titles = [child for child in element.child_elements() if child.tag == "title"]
    if any(title.text() for title in titles):
        return True
    labels = possible_labels(element, context.document)
    return labels is None or any(_label_may_have_text(each, element, context) for each in labels)


def chosen_icon(control: Element) -> Element | None:
    """Its only content, if that is a variable such as `<Icon />` that is given nothing to say."""
    inner = control.children[0] if len(control.children) == 1 else None
    if not isinstance(inner, Element) or not is_unknown_component(inner) or inner.module:
        return None
    chooser = inner.attributes.get("is") or inner.attributes.get("this")
    if not re.search(_ICON_VARIABLE, chooser.source if chooser else inner.name):
        return None
    is_silent = not (inner.children or inner.has_spread)
    return inner if is_silent and inner.attributes.keys() <= _LOOKS_OF_AN_ICON else None


def may_have_title(dialog: Element, context: Context) -> bool:
    """Whether a library's dialog may hold the title component that names it."""
    if markers.TITLED not in dialog.attributes:
        return False
    pending = [dialog]
    while pending:
        children = pending.pop().children
        has_text = any(isinstance(node, Text) for node in children)
        for node in children:
            if not isinstance(node, Element):
                # An expression beside text is text too.
                if isinstance(node, Unknown) and not (has_text and node.kind == "expression"):
                    return True
            elif markers.TITLE in node.attributes:
                if may_have_content(node, context):
                    return True
            elif is_unknown_component(node):
                return True
            elif _may_hold_title(node):
                pending.append(node)
    return False


def _may_hold_title(element: Element) -> bool:
    is_other_layer = markers.PORTAL in element.attributes or markers.TITLED in element.attributes
    return not is_other_layer and element.tag not in _NEVER_AROUND_A_TITLE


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
        generated = [found.value for found in context.styles.of(current).all("content")]
        generated += (name for name in current.class_names if "content-[" in name)
        if any(re.search(r"attr\(|[\"'][^\"'\\]*[^\W\d_]{2}", value) for value in generated):
            return True
    return False


def _is_left_out_of_name(element: Element, context: Context) -> bool:
    if keyword(element, "aria-hidden") == "true" or element.tag in ("desc", "defs"):
        return True
    is_closed_popover = element.tag is not None and element.get("popover") is not None
    is_closed_dialog = element.tag == "dialog" and not element.may_have("open")
    if is_closed_popover or is_closed_dialog or markers.PORTAL in element.attributes:
        return True
    if is_only_for_wide_screens(element):
        return True
    # Text that a script or a hover reveals counts, so only the attributes are trusted here.
    is_marked = "hidden" in element.attributes or bool(element.style)
    return is_marked and is_not_displayed(element, context)


def is_only_for_wide_screens(element: Element) -> bool:
    """Whether it is hidden on a phone, as by `hidden sm:inline`, while what holds it is shown."""
    return _is_hidden_when_narrow(element) and not any(
        _is_hidden_when_narrow(outer) or not _HIDING_CLASSES.isdisjoint(outer.class_names)
        for outer in element.ancestors()
    )


def _is_hidden_when_narrow(element: Element) -> bool:
    names = [token.name for token in element.classes if not token.branch]
    if element.part and element.get("visiblefrom"):  # Mantine's
        return True
    if _HIDING_CLASSES.isdisjoint(names):
        return any(re.fullmatch(r"max-(?:sm|md|lg):hidden", name) for name in names)
    shown = [token.name for token in element.classes if re.search(SHOWING_CLASS, token.name)]
    return bool(shown) and all(re.match(r"(?:d-)?(?:sm|md|lg|2?xl)[:-]", name) for name in shown)


def _may_add_to_name(element: Element, context: Context) -> bool:
    """Whether an element inside the one being named may add to the name, content aside."""
    if element.has_spread or is_unknown_component(element):
        return True
    if element.tag == "use":
        return _symbol_may_have_text(element, context)
    if element.tag in FIELDS:  # its value
        return True
    if role_of(element) == "none":
        return False
    return any(may_have_text(element, name) for name in _TEXT_ATTRIBUTES) or (
        may_have_text(element, "aria-labelledby") and _refers_to_text(element, context)
    )


def _symbol_may_have_text(use: Element, context: Context) -> bool:
    """Whether what a <use> draws may have a title. A sprite in another file is unknown."""
    reference = use.get("href") or use.get("xlink:href") or use.get("xlinkhref") or ""
    symbols = elements_by_id(context.document).get(reference[1:]) if reference[:1] == "#" else None
    return not symbols or _may_hold_text(symbols[0])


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
        if any(_may_label(found, document) for found in by_id.get(target, ())[:8]):
            return True
    return False


def _may_label(target: Element, document: Document) -> bool:
    """Hidden text counts in a referenced element, and references are not followed further."""
    if not is_whole_page(document) or "script" in document.by_tag:
        is_hook = len(target.attributes) > 1 + ("hidden" in target.attributes)
        if is_hook or target.child_elements():  # a script may fill it in
            return True
    return _may_hold_text(target)


def _may_hold_text(element: Element) -> bool:
    return any(
        node.tag in (None, "use", *FIELDS)
        or node.has_spread
        or any(may_have_text(node, name) for name in _TEXT_ATTRIBUTES)
        if isinstance(node, Element)
        else not isinstance(node, Text) or bool(node.value.strip())
        for node in (element, *element.descendants())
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


def _label_may_have_text(label: Element, field: Element, context: Context) -> bool:
    if label.tag is None or label.has_spread or _is_named_by_author(label, context):
        return True
    return may_have_content(label, context, skip=field)
