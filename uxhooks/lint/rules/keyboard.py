"""Keyboard access: what takes focus, in which order, and whether focus is visible."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Styled, StyleRule, exclusive
from uxhooks.lint.reference import markers, word_set
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.rule import Context, Hit, on_document, on_element, on_style
from uxhooks.lint.rules.helpers.document import (
    code_of,
    elements_in,
    once_per_document,
    self_and_ancestors,
)
from uxhooks.lint.rules.helpers.semantics import (
    is_control,
    is_focusable,
    is_skipped_by_tab,
    is_slot_or_include,
    is_tab_stop,
    is_unknown_component,
    keyword,
    known_values,
    may_be_disabled,
    may_be_hidden,
    may_be_off_page,
    may_gain_attributes,
    role_of,
)
from uxhooks.lint.styles.style import Resolved, Style

_REVEALED_ACTION = r":hover\s[\s>]*((?:\.[\w-]*)?(?:actions?|buttons?|btn|controls))$"
_STATIC_TAGS = word_set("""
    a article div figure h1 h2 h3 h4 h5 h6 header i img li p section span svg td th tr
""")
_POPUPS = word_set("menu listbox dialog alertdialog tabpanel")
_KEY_HANDLERS = word_set("onkeydown onkeyup onkeypress")
_NOT_AN_ACTION = r"(?i)stopPropagation|preventDefault|click\.(?:self|outside|away|stop\b(?![.=]))"
_HIDING = {"opacity": ("0", "0%"), "visibility": ("hidden",), "display": ("none",)}
_ONLY_ON_HOVER = "This control appears on hover, but not on focus or touch"

_FOCUS_PROPERTIES = (
    *("outline", "box-shadow", "--tw-ring", "border"),
    *("background", "text-decoration", "color"),
)
_NOTHING = ("none", "0", "0px")
_CONTROL_SELECTOR = r"(?:^|[\s>+~])(?:\*|a|button|input|select|textarea|summary)(?:\[[^\]]*\])?$"
_NOT_BY_KEYBOARD = r":not\(\s*(?::focus-visible|\.focus-visible)|tabindex\W+-1|focus-inner"
# A script moves focus to these so that they are announced; they are not operated.
_REGION = r"(?i)(?:modal|dialog|popover|content|container|wrapper|main|panel|menu|element|^h\d)$"


@on_element("hidden-focusable", attributes=["aria-hidden"])
def hidden_focusable(element: Element, context: Context) -> Iterator[Hit]:
    if keyword(element, "aria-hidden") != "true" or element.tag is None:
        return
    if any(keyword(ancestor, "aria-hidden") == "true" for ancestor in element.ancestors()):
        return
    if _is_closed_popup(element) and not context.styles.is_self_contained:
        return
    for inner in (element, *elements_in(element)):
        if is_tab_stop(inner) and _is_reachable(inner, element, context):
            where = "has" if inner is element else f"is inside a <{element.name}> with"
            message = f'<{inner.name}> takes focus, but {where} aria-hidden="true"'
            cause = (element.attributes["aria-hidden"], "Hidden here")
            yield Hit(inner, message, related=[] if inner is element else [cause])
            return


def _is_closed_popup(element: Element) -> bool:
    """A script opens it, and until then a stylesheet that we may not have seen hides it."""
    if is_focusable(element):
        return False
    has_hook = any(name == "id" or name.startswith("data-") for name in element.attributes)
    return has_hook or any(role_of(each) in _POPUPS for each in (element, *elements_in(element)))


def _is_focus_guard(element: Element) -> bool:
    """A focus trap's sentinel, which hands focus on as soon as it gets it."""
    if "onfocus" in element.attributes:
        return True
    if element.tag not in ("div", "span") or element.children:
        return False
    names = " ".join([*element.attributes, *element.class_names, element.get("id") or ""])
    has_ref = "ref" in element.attributes or "this" in element.attributes
    return has_ref or bool(re.search(r"(?i)guard|sentinel|trap", names))


def _is_reachable(inner: Element, hidden: Element, context: Context) -> bool:
    styles = context.styles
    if _is_focus_guard(inner) or may_be_off_page(inner, context):
        return False
    for current in self_and_ancestors(inner):
        is_closed = current.tag == "dialog" and "open" not in current.attributes
        if is_closed or current.tag is None or "disabled" in current.attributes:
            return False
        # A closed modal is usually hidden as well, by a class that we may not have seen.
        style = styles.of(current)
        if style.is_dynamic or (style.unrecognised and not styles.is_self_contained):
            return False
        if current is hidden:
            break
    return True


@on_element("positive-tabindex", attributes=["tabindex"])
def positive_tabindex(element: Element, context: Context) -> Iterator[Hit]:
    for option in known_values(element, "tabindex") if element.tag else ():
        if re.fullmatch(r"\+?0*[1-9]\d*", option.value.strip()):
            message = f"tabindex {option.value} puts this ahead of the page's own order"
            yield Hit(element.attributes["tabindex"], message)
            return


@on_element("click-without-keyboard", attributes=["onclick"])
def click_without_keyboard(element: Element, context: Context) -> Iterator[Hit]:
    if element.tag not in _STATIC_TAGS or may_gain_attributes(element):
        return
    has_keys = not _KEY_HANDLERS.isdisjoint(element.attributes)
    if (has_keys and "tabindex" in element.attributes) or "contenteditable" in element.attributes:
        return
    # Options and menu items are driven by their container's keys.
    role, handler = role_of(element), element.attributes["onclick"]
    if role not in ("", "button", "link", "img", "heading") or "href" in element.attributes:
        return
    if re.search(_NOT_AN_ACTION, code_of(handler, context.document)):
        return
    if not _has_keyboard_alternative(element) and not may_be_hidden(element, context):
        yield Hit(handler, f"<{element.name}> can be clicked, but not worked by keyboard")


def _has_keyboard_alternative(element: Element) -> bool:
    """Whether it is a backdrop, or only enlarges the target of a real control."""
    classes = " ".join(token.name for token in element.classes).lower()
    is_blank = not (element.children or element.icons or element.tag in ("img", "svg", "i"))
    if is_blank or re.search(r"backdrop|overlay|scrim|inset-0", classes):
        return True
    if is_skipped_by_tab(element):  # a script moves focus to it
        return True
    if any(is_control(outer) or outer.tag == "label" for outer in element.ancestors()):
        return True
    return any(
        is_focusable(inner) or is_unknown_component(inner)
        if isinstance(inner, Element)
        else is_slot_or_include(inner)
        for inner in element.descendants()
    )


@on_element("nested-interactive", tags=["a", "button", *FIELDS])
def nested_interactive(element: Element, context: Context) -> Iterator[Hit]:
    if element.in_prop or not is_focusable(element) or is_skipped_by_tab(element):
        return
    for outer in element.ancestors():
        if outer.tag is None or markers.PORTAL in outer.attributes:
            return  # it may render its children elsewhere
        if outer.tag == "button" or role_of(outer) in ("button", "link"):
            if not exclusive(outer.branch, element.branch) and not may_be_hidden(element, context):
                from uxhooks.lint.rules.fixing.markup import link_as_child

                message = f"<{element.name}> is a control inside a <{outer.name}>"
                fix = link_as_child(element, outer, context)
                yield Hit(element, message, fix, related=[(outer, "The outer control")])
            return


@on_element("hover-only-action", needs=["hover"])
def hover_only_action(element: Element, context: Context) -> Iterator[Hit]:
    if not element.classes:
        return
    style = context.styles.of(element)
    for name, hiding in _HIDING.items():
        if name not in style or style.value(name) not in hiding or style.is_dynamic:
            continue
        shown = [found for found in style.all(name) if found.value not in hiding]
        is_hover_only = all(found.is_on("hover") for found in shown)
        if shown and is_hover_only and _holds_action(element):
            yield Hit(shown[0], _ONLY_ON_HOVER)
            return


@on_document("hover-only-action", needs=[":hover"])
def hover_only_rule(document: Document, context: Context) -> Iterator[Hit]:
    """`.row:hover .actions` reveals what another rule hides, and no rule does so on focus."""
    if document.elements or document.mentions(":focus") or document.mentions("(hover"):
        return
    hidden = {
        (selector.split()[-1], found.name)
        for rule in document.style_rules
        for found in rule.declarations
        if found.value in _HIDING.get(found.name, ())
        for selector in rule.selectors
        if selector.strip() and ":hover" not in selector
    }
    for rule in document.style_rules if hidden else ():
        if revealed := re.search(_REVEALED_ACTION, rule.selector):
            shown = [found for found in rule.declarations if (revealed[1], found.name) in hidden]
            if shown:
                yield Hit(shown[0], _ONLY_ON_HOVER)


def _holds_action(element: Element) -> bool:
    if any("focus" in token.name and "opacity" in token.name for token in element.classes):
        return False
    return any(
        is_tab_stop(inner) or (inner.name == "Button" and not may_be_disabled(inner))
        for inner in (element, *elements_in(element))
    )


@on_style("focus-outline-removed", "outline-style", "outline-width", needs=["outline"])
def focus_outline_removed(node: Styled, context: Context) -> Iterator[Hit]:
    style = context.styles.own(node)
    removal = next(
        (found for found in style.all("outline-style", "outline-width") if _is_off(found)), None
    )
    if removal is None or style.is_dynamic:
        return
    if isinstance(node, Element):
        is_bare = is_tab_stop(node) and not _element_shows_focus(node, context)
    else:
        is_bare = isinstance(node, StyleRule) and _rule_hides_focus(node, style, context)
    if is_bare:
        yield Hit(removal, "The focus outline is removed, and nothing takes its place")


def _is_off(found: Resolved) -> bool:
    is_for_focus = all(word.startswith("focus") for word in found.variant)
    return is_for_focus and found.value in _NOTHING


def _is_focus_indicator(found: Resolved) -> bool:
    return found.name.startswith(_FOCUS_PROPERTIES) and found.value not in (
        *_NOTHING,
        "transparent",
    )


def _element_shows_focus(element: Element, context: Context) -> bool:
    for current in self_and_ancestors(element):
        style = context.styles.of(current)
        for found in style.declarations:
            if (
                found.is_on("focus")
                and _is_focus_indicator(found)
                and found.name != "outline-offset"
            ):
                return True
        if any("focus" in name and "outline" not in name for name in style.unrecognised):
            return True
    return False


def _rule_hides_focus(rule: StyleRule, style: Style, context: Context) -> bool:
    selector = rule.selector
    subjects = {_subject(each) for each in rule.selectors}
    if re.search(_NOT_BY_KEYBOARD, selector) or all(re.search(_REGION, s) for s in subjects):
        return False
    on_focus = [
        found for found in style.declarations if ":focus" in selector or found.is_on("focus")
    ]
    if any(
        _is_focus_indicator(found) for found in on_focus if not found.name.startswith("outline")
    ):
        return False
    is_for_control = rule.tag in ("a", "button", *FIELDS) or any(
        re.search(_CONTROL_SELECTOR, each) for each in rule.selectors
    )
    if ":focus" not in selector and not is_for_control:
        return False
    restyled = _restyled_on_focus(context.document)
    return restyled.isdisjoint({*subjects, "", "*"}) and not (restyled and subjects & {"", "*"})


def _subject(selector: str) -> str:
    """The first class or tag of what a selector styles: `.btn` for `nav .btn.big:focus`."""
    last = re.split(r"[\s>+~]", selector.partition(":focus")[0])[-1]
    return re.split(r"(?<=.)[.#]|[:\[]", last)[0]


@once_per_document
def _restyled_on_focus(document: Document) -> set[str]:
    """The subjects of the rules that draw something on focus; "" where a container does."""
    return {
        "" if ":focus-within" in selector or ":has(" in selector else _subject(selector)
        for rule in document.style_rules
        if rule.has_unknown
        or rule.classes
        or any(found.value not in ("none", "0") for found in rule.declarations)
        for selector in rule.selectors
        if ":focus" in selector
    }
