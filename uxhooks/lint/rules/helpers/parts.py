"""What part an element plays in the page, going by its names and its looks."""

from __future__ import annotations

import re
from itertools import islice

from uxhooks.lint.model import Element, Node, Styled, StyleRule, Text, Unknown
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.rule import Context
from uxhooks.lint.rules.helpers.boxes import corner_radius, has_border, has_fill, padding
from uxhooks.lint.rules.helpers.document import is_in_file_named, source_of

_ICON_CLASS = (
    r"(?:^|[\s_-])icon(?:$|[\s_-])|\b(?:fa[srb]?|bi|ri|ph|i)-\w|material-(?:icons|symbols)"
)


def is_named(node: Styled, pattern: str) -> bool:
    """Whether the words that name a node (selector, tag, role, id, classes) match."""
    if isinstance(node, StyleRule):
        names = node.selector
    else:
        # Utility classes with a variant, such as `active:scale-95`, name no part.
        names = " ".join(token.name for token in node.classes if ":" not in token.name)
        if isinstance(node, Element):
            names += f" {node.name} {node.get('role') or ''} {node.get('id') or ''}"
    return bool(re.search(pattern, names.lower()))


def is_in_hero(headline: Element, context: Context) -> bool:
    """Whether a name, or the room around it, makes this the opening of a landing page."""
    return is_in_file_named("hero", context) or any(
        is_named(holder, "hero") or padding(context.styles.of(holder)) >= 80
        for holder in islice(headline.ancestors(), 3)
    )


def is_icon(node: Node, context: Context) -> bool:
    if isinstance(node, Text):
        glyphs = node.value.strip()
        return 0 < len(glyphs) <= 7 and all(ord(g) >= 0x2000 and not g.isalnum() for g in glyphs)
    if isinstance(node, Unknown):
        return bool(re.search(r"icon|emoji", source_of(node, context)[:80], re.IGNORECASE))
    if node.icons or node.tag == "svg" or "data-lucide" in node.attributes:
        return True
    if node.tag is None:
        return "icon" in node.name.lower() and "button" not in node.name.lower()
    if node.tag == "img" and re.search(r"\bicons?[/_-]", node.get("src") or ""):
        return True
    return (node.tag in ("i", "img") or not node.children) and is_named(node, _ICON_CLASS)


def is_title(node: Node) -> bool:
    if not isinstance(node, Element):
        return False
    return node.tag in HEADINGS or (node.tag is None and node.name.endswith(("Title", "Heading")))


def is_action(element: Element) -> bool:
    return element.tag in ("a", "button") or element.name.endswith("Button")


def is_pill(element: Element, context: Context) -> bool:
    """A short label in a capsule."""
    text = element.text()
    if not text or len(text) > 80 or element.tag == "button":
        return False
    if element.tag is None and element.name.endswith(("Badge", "Chip", "Pill")):
        return True
    style = context.styles.of(element)
    is_capsule = corner_radius(style) >= 16 and 0 < padding(style) <= 24
    return is_capsule and (has_fill(style) or has_border(style))
