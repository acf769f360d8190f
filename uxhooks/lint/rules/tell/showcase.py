"""Tells in how proof is laid out: rows of figures, faces and logos, and the favoured price."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import HOLE, Document, Element, Node, Text
from uxhooks.lint.reference import looks
from uxhooks.lint.rule import Context, Hit, on_document, on_text
from uxhooks.lint.rules.helpers.boxes import is_round, wide_font_size
from uxhooks.lint.rules.helpers.document import trimmed_span
from uxhooks.lint.rules.helpers.parts import is_action, is_icon, is_named, is_title
from uxhooks.lint.rules.helpers.tree import count_of, elements_in, neighbour, unwrapped


@on_document("stat-strip")
def stat_strip(document: Document, context: Context) -> Iterator[Hit]:
    numeric = [text for text in document.texts if any(map(str.isdigit, text.value.strip()[:3]))]
    strips: dict[Element, list[str]] = {}
    for text in numeric if len(numeric) >= 3 else ():
        figure = text.value.strip()
        is_figure = re.fullmatch(looks.FIGURE, figure.lower())
        if is_figure and text.parent and (strip := _strip_of(text, text.parent, context)):
            strips.setdefault(strip, []).append(figure)
    for strip, figures in strips.items():
        boasts = [figure for figure in figures if re.fullmatch(looks.BOAST, figure.lower())]
        if 3 <= len(figures) <= 6 and len(boasts) >= 2:
            yield Hit(strip, f"A row of big figures with small labels: {', '.join(figures)}")


def _is_wording(node: Node, context: Context) -> bool:
    return not isinstance(node, Element) and not is_icon(node, context)


def _strip_of(figure: Text, holder: Element, context: Context) -> Element | None:
    """The row that holds this figure, if it is set large and leads a label of its own."""
    size = wide_font_size(holder, context)
    looks_large = (
        is_title(holder) or holder.tag in ("strong", "b") or is_named(holder, r"stat|num|value")
    )
    is_large = size >= 24 or (not size and looks_large)
    if not is_large or holder.tag == "td":
        return None
    chain = list(islice(holder.ancestors(), 5))
    for depth, item in enumerate(chain[:3]):
        nodes = [node for node in islice(item.descendants(), 60) if _is_wording(node, context)]
        if any(node.parent is not holder for node in nodes):
            # A dashboard's tile names its metric first, and gives an exact figure.
            is_exact = not re.search(r"\+$|/", figure.value.strip())
            is_tile = nodes[0].parent is not holder and is_exact
            if is_tile or len({node.parent for node in nodes}) > 3:
                return None
            rows = (e for e in chain[depth + 1 :] if count_of(e.child_elements()) >= 3)
            return next(rows, None)
    return None


@on_document("most-popular-tier", needs=["popular", "best value", "most chosen", "recommended"])
def most_popular_tier(document: Document, context: Context) -> Iterator[Hit]:
    badges = [text for text in document.texts if _is_popularity_badge(text)]
    source = document.text.lower() if badges else ""
    if not re.search(r"price|[$€£₹]\s?\d", source):
        return
    for badge in badges:
        # A shop marks many products "Popular"; only plans are ranked.
        if "most" in badge.value.lower() or re.search(looks.PRICING, source):
            yield Hit(trimmed_span(badge), f'A price tier is badged "{badge.value.strip()}"')


def _is_popularity_badge(text: Text) -> bool:
    label = " ".join(text.value.lower().split())
    if text.parent is None or len(label) > 40 or not re.fullmatch(looks.POPULAR_BADGE, label):
        return False
    # As a sort order, a tab or a list's heading, the words describe real use.
    is_control = is_action(text.parent) or is_named(text.parent, r"option|item\b|\btab|trigger")
    return not (is_control or is_title(text.parent))


@on_document("avatar-stack")
def avatar_stack(document: Document, context: Context) -> Iterator[Hit]:
    styles, stacks = context.styles, []
    for element in styles.having("--tw-space-x", "margin-left", "margin-inline-start"):
        style = styles.of(element)
        margins = style.all("margin-left", "margin-inline-start")
        if style.value("--tw-space-x").startswith("-"):
            stacks.append(element)
        elif element.parent and any(found.value.startswith("-") for found in margins):
            stacks.append(element.parent)
    for stack in dict.fromkeys(stacks):
        faces = [
            child
            for child in stack.child_elements()
            if "Avatar" in child.name or any(is_round(styles.of(e)) for e in unwrapped(child))
        ]
        # Without a claim beside them, they are the people on a task or in a room.
        beside = stack.parent or neighbour(stack, 1, context)
        claim = beside.text() if isinstance(beside, Element) and count_of(faces) >= 3 else ""
        if len(claim) < 600 and re.search(looks.SOCIAL_PROOF, claim, re.IGNORECASE):
            yield Hit(stack, "Overlapping avatars stand in for social proof")


@on_text("text-logo-cloud", needs=["trusted by", "as seen", "featured ", "ed by"])
def text_logo_cloud(text: Text, context: Context) -> Iterator[Hit]:
    if len(text.value) > 160 or not re.search(looks.LOGO_CLOUD_LEAD, text.value, re.IGNORECASE):
        return
    following = neighbour(text.parent, 1, context) if text.parent else None
    if not isinstance(following, Element):
        return
    row = next((e for e in unwrapped(following) if count_of(e.child_elements()) >= 3), None)
    siblings = following.parent.child_elements() if following.parent else []
    items = row.child_elements() if row else [e for e in siblings if e.start >= following.start]
    if count_of(items) >= 3 and all(map(_is_typed_name, items)):
        yield Hit(row or following, "Company names typed out where their logos would be")


def _is_typed_name(item: Element) -> bool:
    inside = (item, *elements_in(item))
    if HOLE in item.text() or any(e.tag in ("img", "svg", None) or is_action(e) for e in inside):
        return False
    names = [node.value.strip() for node in item.descendants() if isinstance(node, Text)]
    are_names = all(len(name.split()) <= 3 and name[:1].isalpha() for name in names)
    return are_names and len(names) == item.repeat
