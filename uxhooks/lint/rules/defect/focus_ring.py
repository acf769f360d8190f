"""A focus outline that is removed with nothing in its place."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Styled, StyleRule
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.rule import Context, Hit, on_style
from uxhooks.lint.rules.helpers.document import once_per_document
from uxhooks.lint.rules.helpers.semantics import is_tab_stop
from uxhooks.lint.rules.helpers.tree import lineage
from uxhooks.lint.styles.style import Resolved, Style

_FOCUS_SIGNS = (
    *("outline", "box-shadow", "--tw-ring", "border"),
    *("background", "text-decoration", "color"),
)
_NOTHING = ("none", "0", "0px")
_CONTROL_SELECTOR = r"(?:^|[\s>+~])(?:\*|a|button|input|select|textarea|summary)(?:\[[^\]]*\])?$"
_NOT_BY_KEYBOARD = r":not\(\s*(?::focus-visible|\.focus-visible)|tabindex\W+-1|focus-inner"
# A script moves focus to these so that they are announced; they are not operated.
_REGION = r"(?i)(?:modal|dialog|popover|content|container|wrapper|main|panel|menu|element|^h\d)$"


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


def _marks_focus(found: Resolved) -> bool:
    return found.name.startswith(_FOCUS_SIGNS) and found.value not in (*_NOTHING, "transparent")


def _element_shows_focus(element: Element, context: Context) -> bool:
    for current in lineage(element):
        style = context.styles.of(current)
        for found in style.declarations:
            if found.is_on("focus") and _marks_focus(found) and found.name != "outline-offset":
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
    if any(_marks_focus(found) for found in on_focus if not found.name.startswith("outline")):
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
