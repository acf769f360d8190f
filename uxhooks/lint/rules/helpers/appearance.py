"""How an element looks (its box and colours), and what kind of UI part that makes it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from uxhooks.color import Color, distance, parse_color
from uxhooks.lint.model import Element, Node, Styled, StyleRule, Text, Unknown
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.rule import Context
from uxhooks.lint.rules.helpers.document import code_of, is_in_file_named
from uxhooks.lint.styles.style import Style
from uxhooks.lint.styles.values import font_pixels, pixels, words

_SAME_COLOR = 0.025
_VIVID_CHROMA = 0.08

_ICON_CLASS = (
    r"(?:^|[\s_-])icon(?:$|[\s_-])|\b(?:fa[srb]?|bi|ri|ph|i)-\w|material-(?:icons|symbols)"
)


def corner_radius(style: Style) -> float:
    """The largest radius in pixels. A percentage counts as round, an unknown value as 8."""
    radii = [0.0]
    for found in style.all("border-radius", "border-top-right-radius"):
        for word in words(found.value)[:4]:
            size = 9999.0 if word.endswith("%") else font_pixels(word)
            radii.append(8.0 if size is None else size)
    return max(radii)


def is_round(style: Style) -> bool:
    return corner_radius(style) >= 40


def padding(style: Style) -> float:
    """The largest padding in pixels; an unknown value counts as 16."""
    sides = style.all("padding", "padding-inline", "padding-block", "padding-left", "padding-top")
    sizes = [font_pixels(word) for found in sides for word in words(found.value)]
    return max((16.0 if size is None else size for size in sizes), default=0.0)


def has_fill(style: Style) -> bool:
    fills = style.all("background-color", "background-image")
    if any(not fill.variant and fill.value not in ("transparent", "none") for fill in fills):
        return True
    return any(name.startswith("bg-") for name in style.unrecognised)  # from an unknown theme


def has_border(style: Style) -> bool:
    return any(pixels(found.value) != 0 for found in style.all("border-width"))


def has_shadow(style: Style) -> bool:
    return style.value("box-shadow") not in ("", "none")


def wide_font_size(element: Element, context: Context) -> float:
    """The element's own size on a wide screen, or 0 when it sets none that we can read."""
    return font_pixels(context.styles.of(element).wide_value("font-size")) or 0.0


@lru_cache(maxsize=1024)
def is_vivid(color: Color) -> bool:
    return color.oklch.chroma >= _VIVID_CHROMA


def is_among(color: Color, spellings: Iterable[str], within: float = _SAME_COLOR) -> bool:
    others = filter(None, map(parse_color, spellings))
    return any(distance(color, other) <= within for other in others)


def is_brand(color: Color, context: Context) -> bool:
    return is_among(color, context.brand_colors)


def is_named(node: Styled, pattern: str) -> bool:
    """Whether the pattern matches the node's selector, tag, role, id or classes."""
    if isinstance(node, StyleRule):
        names = node.selector
    else:
        # Utility classes with a variant, such as `active:scale-95`, say nothing about what it is.
        names = " ".join(token.name for token in node.classes if ":" not in token.name)
        if isinstance(node, Element):
            names += f" {node.name} {node.get('role') or ''} {node.get('id') or ''}"
    return bool(re.search(pattern, names.lower()))


def is_in_hero(headline: Element, context: Context) -> bool:
    """Whether the headline is in a hero section, going by names or by large padding."""
    return is_in_file_named("hero", context) or any(
        is_named(holder, "hero") or padding(context.styles.of(holder)) >= 80
        for holder in islice(headline.ancestors(), 3)
    )


def is_icon(node: Node, context: Context) -> bool:
    if isinstance(node, Text):
        glyphs = node.value.strip()
        return 0 < len(glyphs) <= 7 and all(ord(g) >= 0x2000 and not g.isalnum() for g in glyphs)
    if isinstance(node, Unknown):
        return bool(re.search(r"icon|emoji", code_of(node, context.document)[:80], re.IGNORECASE))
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
