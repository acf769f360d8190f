"""Generic social proof: statistics, avatars, logos and "most popular" badges."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import HOLE, Document, Element, Node, Text
from uxhooks.lint.reference import cliches, visual
from uxhooks.lint.rule import Context, Hit, on_document, on_text
from uxhooks.lint.rules.helpers.appearance import (
    is_action,
    is_icon,
    is_named,
    is_round,
    is_title,
    wide_font_size,
)
from uxhooks.lint.rules.helpers.copy import Mention, copy_of, first_in_each
from uxhooks.lint.rules.helpers.document import (
    elements_in,
    is_inside,
    neighbour,
    rendered_count,
    self_and_only_children,
    trimmed_span,
)


@on_document("stat-strip")
def stat_strip(document: Document, context: Context) -> Iterator[Hit]:
    numeric = [text for text in document.texts if any(map(str.isdigit, text.value.strip()[:3]))]
    strips: dict[Element, list[str]] = {}
    for text in numeric if len(numeric) >= 3 else ():
        figure = text.value.strip()
        is_figure = re.fullmatch(visual.FIGURE, figure.lower())
        if is_figure and text.parent and (strip := _strip_of(text, text.parent, context)):
            strips.setdefault(strip, []).append(figure)
    for strip, figures in strips.items():
        marketing = [
            figure for figure in figures if re.fullmatch(visual.MARKETING_FIGURE, figure.lower())
        ]
        # An exact figure is as easily typed as a round one.
        is_boast = len(marketing) >= 2 or re.search(visual.BOAST_LABEL, strip.text().lower())
        if 3 <= len(figures) <= 6 and is_boast:
            yield Hit(strip, f"A row of big figures with small labels: {', '.join(figures)}")


def _is_text_content(node: Node, context: Context) -> bool:
    return not isinstance(node, Element) and not is_icon(node, context)


def _strip_of(figure: Text, holder: Element, context: Context) -> Element | None:
    """The row that holds this figure, if the figure is large and has its own label."""
    size = wide_font_size(holder, context)
    looks_large = (
        is_title(holder) or holder.tag in ("strong", "b") or is_named(holder, r"stat|num|value")
    )
    is_large = size >= 24 or (not size and looks_large)
    if not is_large or holder.tag == "td":
        return None
    chain = list(islice(holder.ancestors(), 5))
    for depth, item in enumerate(chain[:3]):
        nodes = [node for node in islice(item.descendants(), 60) if _is_text_content(node, context)]
        if any(node.parent is not holder for node in nodes):
            # A dashboard's tile names its metric first, and gives an exact figure.
            is_exact = not re.search(r"\+$|/", figure.value.strip())
            is_tile = nodes[0].parent is not holder and is_exact
            if is_tile or len({node.parent for node in nodes}) > 3:
                return None
            rows = (e for e in chain[depth + 1 :] if rendered_count(e.child_elements()) >= 3)
            return next(rows, None)
    return None


@on_document("most-popular-tier", needs=["popular", "best ", "most chosen", "recommended", "top "])
def most_popular_tier(document: Document, context: Context) -> Iterator[Hit]:
    badges = [text for text in document.texts if _is_popularity_badge(text)]
    source = document.code.lower() if badges else ""
    if not re.search(r"price|[$€£₹]\s?\d", source):
        return
    for badge in badges:
        # A shop marks many products "Popular"; only plans are ranked.
        if "most" in badge.value.lower() or re.search(visual.PRICING, source):
            yield Hit(trimmed_span(badge), f'A price tier is badged "{badge.value.strip()}"')


def _is_popularity_badge(text: Text) -> bool:
    label = " ".join(text.value.lower().split())
    if text.parent is None or len(label) > 40 or not re.fullmatch(visual.POPULAR_BADGE, label):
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
            if "Avatar" in child.name
            or any(is_round(styles.of(e)) for e in self_and_only_children(child))
        ]
        # Without a marketing claim nearby, avatars show real users, such as assignees.
        beside = stack.parent or neighbour(stack, 1, context)
        claim = beside.text() if isinstance(beside, Element) and rendered_count(faces) >= 3 else ""
        if len(claim) < 600 and re.search(visual.SOCIAL_PROOF, claim, re.IGNORECASE):
            yield Hit(stack, "Overlapping avatars stand in for social proof")


@on_text("text-logo-cloud", needs=["trusted by", "as seen", "featured ", "ed by"])
def text_logo_cloud(text: Text, context: Context) -> Iterator[Hit]:
    if len(text.value) > 160 or not re.search(visual.LOGO_CLOUD_HEADING, text.value, re.IGNORECASE):
        return
    following = neighbour(text.parent, 1, context) if text.parent else None
    if not isinstance(following, Element):
        return
    row = next(
        (e for e in self_and_only_children(following) if rendered_count(e.child_elements()) >= 3),
        None,
    )
    siblings = following.parent.child_elements() if following.parent else [following]
    items = row.child_elements() if row else siblings[siblings.index(following) :]
    if rendered_count(items) >= 3 and all(map(_is_plain_text_name, items)):
        yield Hit(row or following, "Company names typed out where their logos would be")


def _is_plain_text_name(item: Element) -> bool:
    inside = (item, *elements_in(item))
    if HOLE in item.text() or any(e.tag in ("img", "svg", None) or is_action(e) for e in inside):
        return False
    names = [node.value.strip() for node in item.descendants() if isinstance(node, Text)]
    are_names = all(len(name.split()) <= 3 and name[:1].isalpha() for name in names)
    return are_names and len(names) == item.repeat


@on_document("invented-stats")
def invented_stats(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    claims = copy.find(cliches.AUDIENCE_CLAIMS, across_tags=True)
    # A figure in its own tag, above a label, is left to stat-strip.
    claims += [
        figure
        for figure in copy.find(cliches.FIGURE_CLAIMS)
        if not any(claim.span.start <= figure.span.start < claim.span.end for claim in claims[:50])
    ]
    for claim in first_in_each(claims):
        if not _has_source(claim):
            yield Hit(claim.span, f"{claim.quote} is a boast with no source")


def _has_source(claim: Mention) -> bool:
    holder = claim.piece.element
    if holder and any(e.tag in ("a", "sup", "cite") for e in islice(elements_in(holder), 20)):
        return True
    if is_inside(holder, r"^a$|option|select|label|^t[dh]$", 2):
        return True
    return bool(re.search(cliches.SOURCE_CUE, claim.match.string) or claim.before(4) == "For ")
