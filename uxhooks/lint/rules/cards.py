"""How cards are built and arranged."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import HOLE, Document, Element, Node, Styled, Unknown
from uxhooks.lint.reference import visual
from uxhooks.lint.reference.html import FIELDS
from uxhooks.lint.rule import Context, Hit, on_declaration, on_document
from uxhooks.lint.rules.helpers.appearance import (
    corner_radius,
    has_border,
    has_fill,
    has_shadow,
    is_action,
    is_icon,
    is_named,
    is_title,
    is_vivid,
    padding,
)
from uxhooks.lint.rules.helpers.document import (
    as_written,
    elements_in,
    is_in_file_named,
    neighbour,
    rendered_count,
    self_and_only_children,
)
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import words

_MAX_CARD_NODES = 80
_MAX_CARD_EXPRESSIONS = 4  # a card with more displays data, not a feature
_NOT_IN_A_FEATURE_CARD = frozenset((*FIELDS, "table", "form", "video"))
_BLURB_PROPS = frozenset(("description", "desc", "text", "body", "blurb", "content"))


@on_document("three-card-grid")
def three_card_grid(document: Document, context: Context) -> Iterator[Hit]:
    with_loops = {element.parent for element in document.elements if element.repeat != 1}
    for element in document.elements:
        children = element.children
        if len(children) < 3 and element not in with_loops:
            continue
        cards = [child for child in element.child_elements() if not is_title(child)]
        if rendered_count(cards) < 3 or not _is_three_across(
            element, cards, context.styles.of(element)
        ):
            continue
        if all(_is_feature_card(card, context) for card in cards):
            yield Hit(element, "Cards three across, each with an icon, a title and a blurb")


def _is_three_across(grid: Element, cards: list[Element], style: Style) -> bool:
    is_three = rendered_count(cards) == 3 and all(card.repeat for card in cards)
    columns = style.wide_value("grid-template-columns")
    if "auto-fi" in columns:
        return is_three or rendered_count(cards) == 6
    if columns:
        return any(
            re.match(r"repeat\(\s*3\s*,", found.value) or words(found.value) == ["1fr"] * 3
            for found in style.all("grid-template-columns")
            if is_three or found.value == columns
        )
    if style.wide_value("display") == "flex":
        return is_three and not style.wide_value("flex-direction").startswith("column")
    # The layout is in a stylesheet that we can't see, so go by the names.
    return bool(style.unrecognised) and (
        all(is_named(card, r"\bcol-(?:\w+-)?4\b") for card in cards)
        or (is_three and is_named(grid, r"grid|cards|features"))
    )


def _is_feature_card(card: Element, context: Context) -> bool:
    for element in self_and_only_children(card):
        props = element.attributes.keys()
        if element.tag is None and {"icon", "title"} <= props:
            return _is_only_text(element) or not _BLURB_PROPS.isdisjoint(props)
    nodes = list(islice(card.descendants(), _MAX_CARD_NODES))
    title = next((index for index, node in enumerate(nodes) if is_title(node)), None)
    if title is None or len(nodes) == _MAX_CARD_NODES:
        return False
    if sum(isinstance(node, Unknown) for node in nodes) > _MAX_CARD_EXPRESSIONS:
        return False
    return (
        any(is_icon(node, context) for node in nodes[:title])
        and any(map(_is_blurb, nodes[title + 1 :]))
        and not any(_rules_out_feature(node, context) for node in nodes)
    )


def _is_only_text(element: Element) -> bool:
    return bool(element.children) and not element.child_elements()


def _is_blurb(node: Node) -> bool:
    if not isinstance(node, Element):
        return False
    if node.tag != "p" and not node.name.endswith(("Description", "Content")):
        return False
    text = node.text()
    return text == HOLE or len(text.split()) >= 2 or (len(text) >= 4 and not text[0].isdigit())


def _rules_out_feature(node: Node, context: Context) -> bool:
    """A card with a photo or a form control is a product, profile or tool, not a feature."""
    if not isinstance(node, Element):
        return False
    return node.tag in _NOT_IN_A_FEATURE_CARD or (node.tag == "img" and not is_icon(node, context))


@on_document("icon-tile")
def icon_tile(document: Document, context: Context) -> Iterator[Hit]:
    for tile in context.styles.having("border-radius"):
        if not tile.children or not _holds_only_an_icon(tile, context):
            continue
        if is_action(tile) or (tile.parent and tile.parent.name.lower() == "button"):
            continue
        style = context.styles.of(tile)
        width = style.wide_pixels("width")
        is_tile_sized = 32 <= width <= 96 if width else 6 <= padding(style) <= 24
        if (
            is_tile_sized
            and has_fill(style)
            and corner_radius(style)
            and _precedes_title(tile, context)
            and not _is_status_icon(tile, context)
        ):
            yield Hit(tile, "An icon in a tinted tile introduces the heading")


def _holds_only_an_icon(tile: Element, context: Context) -> bool:
    # A mapped array puts one icon here for each of its items.
    inner = list(self_and_only_children(tile))
    return any(
        all(is_icon(child, context) for child in each.children) for each in inner if each.children
    )


def _is_status_icon(tile: Element, context: Context) -> bool:
    """Whether the icon shows a status, as at the top of a dialog, error or empty state."""
    holders = list(islice(tile.ancestors(), 4))
    if any(holder.repeat != 1 for holder in holders):
        return False
    return (
        any(re.search(visual.STATUS_ICONS, each.icon or "") for each in elements_in(tile))
        or any(is_named(holder, rf"{visual.STATUS_PANELS}|border-dashed") for holder in holders)
        or is_in_file_named(visual.STATUS_PANELS, context)
    )


def _precedes_title(tile: Element, context: Context) -> bool:
    following = neighbour(tile, 1, context)
    for _ in range(3):
        if not isinstance(following, Element):
            return False
        if is_title(following):
            return following.tag != "h1"
        following = following.children[0] if following.children else None
    return False


@on_declaration("side-stripe-card", "border-left-width", "border-inline-start-width")
def side_stripe_card(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if not 3 <= (found.pixels or 0) <= 12 or found.variant or found.branch:
        return
    style = context.styles.of(node)
    stripes = style.all(found.name.replace("width", "color")) or style.all("border-color")
    is_colored = any(
        is_vivid(stripe.color)
        if stripe.color
        else re.search("primary|accent|brand", stripe.written)
        for stripe in stripes
    )
    is_card = is_named(node, "card") or (
        padding(style) >= 8 and bool(has_shadow(style) or corner_radius(style) or has_fill(style))
    )
    if isinstance(node, Element):  # a link with no title is an item in a menu
        is_card = (is_card and not is_action(node)) or any(map(is_title, node.children))
    has_meaning = _stripe_has_meaning(node, style) or is_in_file_named(
        visual.STRIPE_WITH_MEANING, context
    )
    if is_colored and is_card and not has_meaning:
        yield Hit(found, "A card with a thick coloured stripe down one side")


def _stripe_has_meaning(node: Styled, style: Style) -> bool:
    if is_named(node, visual.STRIPE_WITH_MEANING) or style.value("font-style") == "italic":
        return True
    return isinstance(node, Element) and (
        "aria-current" in node.attributes
        or node.text().startswith(('"', "“"))
        or any(
            each.tag in ("nav", "blockquote")
            for each in (*node.ancestors(), *node.child_elements())
        )
    )


@on_document("nested-cards")
def nested_cards(document: Document, context: Context) -> Iterator[Hit]:
    candidates = {e for e in context.styles.having("border-radius") if e.children}
    candidates.update(filter(_is_called_card, document.elements))
    cards = {element for element in candidates if _is_card(element, context.styles.of(element))}
    reported = set()
    for inner in sorted(cards, key=lambda card: (as_written(card).start, card.start)):
        for outer in inner.ancestors():
            if outer in cards:
                if outer not in reported:
                    yield Hit(
                        inner, "A card inside another card", related=[(outer, "The outer card")]
                    )
                reported.add(outer)
                break
            # A dialog or a menu opens above the card that holds its markup.
            if context.styles.of(outer).is_out_of_flow or is_named(
                outer, r"dialog|modal|popover|sheet"
            ):
                break


def _is_called_card(element: Element) -> bool:
    return element.name == "Card" or (element.get("class") or "").partition(" ")[0] == "card"


def _is_card(element: Element, style: Style) -> bool:
    is_card = _is_called_card(element) or (
        element.tag in ("div", "section", "article", "li")
        and (has_shadow(style) or (has_border(style) and has_fill(style)))
        and 6 <= corner_radius(style) < 40
        and padding(style) >= 16
        and (
            (has_shadow(style) and has_fill(style) and bool(element.text()))
            or any(map(is_title, islice(element.descendants(), _MAX_CARD_NODES)))
        )
    )
    return (
        is_card and not style.is_out_of_flow and not is_named(element, r"dialog|modal|alert|status")
    )
