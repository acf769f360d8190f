"""What the visual tells ask about a colour, a box or an element's part in the page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from uxhooks.color import Color, distance, parse_color
from uxhooks.lint.model import (
    HOLE,
    AtRule,
    Declaration,
    Document,
    Element,
    Node,
    Span,
    StyleRule,
    Text,
    Unknown,
)
from uxhooks.lint.rule import Context, Styled
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import font_pixels, pixels, words

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_SAME_COLOR = 0.025
_VIVID_CHROMA = 0.08
_ICON_CLASS = (
    r"(?:^|[\s_-])icon(?:$|[\s_-])|\b(?:fa[srb]?|bi|ri|ph|i)-\w|material-(?:icons|symbols)"
)


@lru_cache(maxsize=1024)
def is_vivid(color: Color) -> bool:
    return color.oklch.chroma >= _VIVID_CHROMA


def is_among(color: Color, spellings: Iterable[str], within: float = _SAME_COLOR) -> bool:
    others = filter(None, map(parse_color, spellings))
    return any(distance(color, other) <= within for other in others)


def is_brand(color: Color, context: Context) -> bool:
    return is_among(color, context.brand_colors)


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


def place(found: Resolved, element: Element) -> Span:
    """Where to report a declaration that an element gets: at the declaration, if it is here."""
    return element if found.external else found


def variable_definitions(document: Document) -> list[Declaration]:
    """The custom properties and SCSS variables that a file's stylesheets define."""
    blocks: list[StyleRule | AtRule] = [*document.style_rules, *document.at_rules]
    custom = [found for block in blocks for found in block.declarations if found.name[:2] == "--"]
    return [*custom, *document.variables]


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
    return any(name.startswith("bg-") for name in style.unrecognised)  # its theme is out of sight


def has_border(style: Style) -> bool:
    return any(pixels(found.value) != 0 for found in style.all("border-width"))


def has_shadow(style: Style) -> bool:
    return style.value("box-shadow") not in ("", "none")


def is_empty(node: Styled) -> bool:
    """Whether nothing is inside. A rule or a class list shows no content, so it counts."""
    return not isinstance(node, Element) or (not node.children and node.tag in ("div", "span", "i"))


def wide_font_size(element: Element, context: Context) -> float:
    """The element's own size on a wide screen, or 0 when it sets none that we can read."""
    return font_pixels(context.styles.of(element).wide_value("font-size")) or 0.0


def source(node: Span, context: Context) -> str:
    return context.document.text[node.start : node.end]


def word_count(element: Element) -> int:
    """The words that source spells out. Of those that a loop or a choice supplies, the most."""
    fixed, most = 0, 0
    for node in element.descendants():
        if isinstance(node, Text):
            count = len(node.value.replace(HOLE, " ").split())
            if node.branch == element.branch:
                fixed += count
            else:
                most = max(most, count)
    return fixed + most


def is_in_hero(headline: Element, context: Context) -> bool:
    """Whether a name, or the room around it, makes this the opening of a landing page."""
    return is_in_file_named("hero", context) or any(
        is_named(holder, "hero") or padding(context.styles.of(holder)) >= 80
        for holder in islice(headline.ancestors(), 3)
    )


def elements_in(element: Element) -> Iterator[Element]:
    return (node for node in element.descendants() if isinstance(node, Element))


def count_of(elements: Iterable[Element]) -> int:
    """How many get rendered. A loop of unknown length counts as three."""
    return sum(3 if element.repeat is None else element.repeat for element in elements)


def neighbour(element: Element, step: int, context: Context) -> Node | None:
    """The sibling just after (1) or before (-1), looking out of wrappers that end there."""
    for current in (element, *element.ancestors())[:3]:
        siblings = current.parent.children if current.parent else context.document.roots
        if current.in_prop or len(siblings) > 500 or current not in siblings:
            return None
        if 0 <= (index := siblings.index(current) + step) < len(siblings):
            found = siblings[index]
            return found if current.parent or _side_by_side(current, found, context) else None
    return None


def _side_by_side(root: Node, other: Node, context: Context) -> bool:
    """In a script, two roots may belong to different components."""
    between = context.document.text[min(root.end, other.end) : max(root.start, other.start)]
    return not re.search(r"=>|\b(?:return|function|const)\b", between)


def is_in_file_named(pattern: str, context: Context) -> bool:
    return bool(re.search(pattern, context.document.path.rpartition("/")[2].lower()))


def unwrapped(element: Element) -> Iterator[Element]:
    """The element, then each only child in turn."""
    yield element
    while len(element.children) == 1 and isinstance(child := element.children[0], Element):
        yield (element := child)


def is_icon(node: Node, context: Context) -> bool:
    if isinstance(node, Text):
        glyphs = node.value.strip()
        return 0 < len(glyphs) <= 7 and all(ord(g) >= 0x2000 and not g.isalnum() for g in glyphs)
    if isinstance(node, Unknown):
        return bool(re.search(r"icon|emoji", source(node, context)[:80], re.IGNORECASE))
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
