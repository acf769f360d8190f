"""Generic social proof: statistics, testimonials, avatars, logos and "most popular" badges."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import HOLE, Document, Element, Node, Span, Text
from uxhooks.lint.reference import cliches, placeholders, visual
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
    code_of,
    elements_in,
    is_example,
    is_inside,
    neighbour,
    part_of,
    rendered_count,
    self_and_ancestors,
    self_and_only_children,
    trimmed_span,
)

_FIVE_STARS = r"(?:[★⭐]\ufe0f?\s*){5}"
_TESTIMONIAL_CUE = (
    r"(?i)testimonial|what (?:our|people|they)\b[\w\s]{0,20}\bsay|<blockquote|\.quote\b"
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
        if 3 <= len(figures) <= 6 and len(marketing) >= 2:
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


@on_document("most-popular-tier", needs=["popular", "best value", "most chosen", "recommended"])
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


@on_document("stock-persona")
def stock_persona(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    if not copy.pieces or is_example(document):
        return
    dummies = _first_uses(copy.find(cliches.DUMMY_NAMES))
    likely = _first_uses(copy.find(cliches.STOCK_NAMES))
    if len(dummies + likely) < 2:
        likely = [mention for mention in likely if _is_testimonial_author(mention)]
    for mention in dummies + likely:
        yield Hit(mention.span, f"{mention.quote} is a stock name for someone made up")


def _is_testimonial_author(mention: Mention) -> bool:
    """Whether the name signs a quotation, or has a job title and nothing else beside it."""
    if is_inside(mention.piece.element, r"^(?:cite|blockquote)$|testimonial", 3):
        return True
    after = mention.match.string[mention.match.end() :]
    return len(after) < 60 and bool(re.search(cliches.JOB_TITLE, after))


def _first_uses(mentions: list[Mention]) -> list[Mention]:
    shown = [mention for mention in mentions if not _is_hint(mention)]
    return list({mention.quote.lower(): mention for mention in reversed(shown)}.values())


def _is_hint(mention: Mention) -> bool:
    if mention.piece.key == "email" or mention.match.string[mention.match.end() :][:2] == ".c":
        return True
    return is_inside(mention.piece.element, r"label|input|hint|help|formdescription", 2) or bool(
        re.search(placeholders.EXAMPLE_PREFIX, mention.before(40))
    )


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
            yield Hit(claim.span, f"{claim.quote} is a round boast with no source")


def _has_source(claim: Mention) -> bool:
    holder = claim.piece.element
    if holder and any(e.tag in ("a", "sup", "cite") for e in islice(elements_in(holder), 20)):
        return True
    if is_inside(holder, r"^a$|option|select|label|^t[dh]$", 2):
        return True
    return bool(re.search(cliches.SOURCE_CUE, claim.match.string) or claim.before(4) == "For ")


@on_document("five-star-testimonial", needs=["star", "★", "⭐", "&#9733;"])
def five_star_testimonial(document: Document, context: Context) -> Iterator[Hit]:
    rows = [(row, holder) for row, holder in _five_star_rows(document, context) if holder]
    has_testimonials = bool(rows) and bool(
        re.search(_TESTIMONIAL_CUE, f"{document.path} {document.code}")
    )
    for row, holder in rows:
        if not is_inside(holder, r"button|label|select|option|^form$") and (
            _has_quotation(holder) or (has_testimonials and _has_long_text(holder))
        ):
            yield Hit(row, "A testimonial is decorated with a fixed five stars")


def _five_star_rows(document: Document, context: Context) -> Iterator[tuple[Span, Element | None]]:
    """Each row that can only ever show five full stars, and the element that holds it."""
    for text in document.texts:
        if text.value.lstrip()[:1] in ("★", "⭐") and not text.in_code:
            repeats = text.parent and text.parent.repeat == 5 and len(text.value.strip()) <= 2
            if repeats or re.fullmatch(_FIVE_STARS, text.value.lstrip()):
                yield trimmed_span(text), text.parent
            elif lead := re.match(rf'\s*({_FIVE_STARS})(?=["“])', text.value):
                yield part_of(text, *lead.span(1)), text.parent
    stars: dict[Element, list[Element]] = {}
    for element in document.elements:
        if element.parent and element.icon in ("star", "star-fill", "star-filled", "star-solid"):
            stars.setdefault(element.parent, []).append(element)
    for row, icons in stars.items():
        if _is_always_five(row, icons, context):
            yield row, row


def _is_always_five(row: Element, icons: list[Element], context: Context) -> bool:
    if len(icons) == 5:
        return len({tuple(token.name for token in icon.classes) for icon in icons}) == 1
    if len(icons) > 1 or icons[0].repeat == 1:
        return False
    markup = code_of(row, context.document)[:1000]
    if re.search(r"(?i)rating|\.stars", markup):
        # A fractional rating is an average shown elsewhere, not a number of stars.
        ratings = re.findall(r"\b(?:rating|stars):\s*(\d)(?![.\d])", context.document.code)
        return set(ratings) == {"5"}
    is_five = icons[0].repeat == 5 or bool(re.search(r"Array\(5\)|length: 5\b", markup))
    return is_five and not re.search(r"\s[<>]=?\s|\s\?\s", markup)


def _texts_near(holder: Element) -> list[Text]:
    """The text of the card around the stars: the nearest ancestor with six words or more."""
    texts: list[Text] = []
    for card in self_and_ancestors(holder, 4):
        texts = [node for node in islice(card.descendants(), 120) if isinstance(node, Text)]
        if sum(len(text.value.split()) for text in texts) >= 6:
            break
    return texts


def _has_quotation(holder: Element) -> bool:
    return any(
        text.value.lstrip("★⭐\ufe0f \t\r\n")[:1] in ('"', "“", "«")
        or is_inside(text.parent, r"^(?:blockquote|q)$", 2)
        for text in _texts_near(holder)
    )


def _has_long_text(holder: Element) -> bool:
    return any(len(text.value.split()) >= 8 for text in _texts_near(holder))
