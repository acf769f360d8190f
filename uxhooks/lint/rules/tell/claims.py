"""Tells in a page's evidence: stock people, unsourced figures and unanimous stars."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import Document, Element, Span, Text
from uxhooks.lint.reference import cliches, placeholders
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.helpers.copy import Mention, copy_of, first_in_each
from uxhooks.lint.rules.helpers.document import is_example, source_of, trimmed_span
from uxhooks.lint.rules.helpers.tree import elements_in, is_inside, lineage

_FIVE_STARS = r"(?:[★⭐]\ufe0f?\s*){5}"
_PRAISE = r"(?i)testimonial|what (?:our|people|they)\b[\w\s]{0,20}\bsay|<blockquote|\.quote\b"


@on_document("stock-persona")
def stock_persona(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    if not copy.pieces or is_example(document):
        return
    dummies = _first_uses(copy.find(cliches.DUMMY_NAMES))
    likely = _first_uses(copy.find(cliches.LIKELY_NAMES))
    if len(dummies + likely) < 2:
        likely = [mention for mention in likely if _endorses(mention)]
    for mention in dummies + likely:
        yield Hit(mention.span, f"{mention.quote} is a stock name for someone made up")


def _endorses(mention: Mention) -> bool:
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
        re.search(placeholders.EXAMPLE_LEAD, mention.before(40))
    )


@on_document("invented-stats")
def invented_stats(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    claims = copy.find(cliches.CROWD_CLAIMS, across_tags=True)
    # A figure in a tag of its own, over a label, is the business of stat-strip.
    claims += [
        figure
        for figure in copy.find(cliches.FIGURE_CLAIMS)
        if not any(start <= figure.span[0] < end for start, end in (c.span for c in claims[:50]))
    ]
    for claim in first_in_each(claims):
        if not _is_grounded(claim):
            yield Hit(claim.span, f"{claim.quote} is a round boast with no source")


def _is_grounded(claim: Mention) -> bool:
    holder = claim.piece.element
    if holder and any(e.tag in ("a", "sup", "cite") for e in islice(elements_in(holder), 20)):
        return True
    if is_inside(holder, r"^a$|option|select|label|^t[dh]$", 2):
        return True
    return bool(re.search(cliches.GROUNDED, claim.match.string) or claim.before(4) == "For ")


@on_document("five-star-testimonial", needs=["star", "★", "⭐", "&#9733;"])
def five_star_testimonial(document: Document, context: Context) -> Iterator[Hit]:
    rows = [(row, holder) for row, holder in _full_rows(document, context) if holder]
    in_praise = bool(rows) and bool(re.search(_PRAISE, f"{document.path} {document.text}"))
    for row, holder in rows:
        if not is_inside(holder, r"button|label|select|option|^form$") and (
            _has_quotation(holder) or (in_praise and _has_long_text(holder))
        ):
            yield Hit(row, "A testimonial is decorated with a fixed five stars")


def _full_rows(
    document: Document, context: Context
) -> Iterator[tuple[Span | tuple[int, int], Element | None]]:
    """Each row that can only ever show five full stars, and the element that holds it."""
    for text in document.texts:
        if text.value.lstrip()[:1] in ("★", "⭐") and not text.in_code:
            repeats = text.parent and text.parent.repeat == 5 and len(text.value.strip()) <= 2
            if repeats or re.fullmatch(_FIVE_STARS, text.value.lstrip()):
                yield trimmed_span(text), text.parent
            elif lead := re.match(rf'\s*({_FIVE_STARS})(?=["“])', text.value):
                yield text.span(*lead.span(1)), text.parent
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
    markup = source_of(row, context)[:1000]
    if re.search(r"(?i)rating|\.stars", markup):
        # A fraction is some other thing's average: it can't count out stars.
        ratings = re.findall(r"\b(?:rating|stars):\s*(\d)(?![.\d])", context.document.text)
        return set(ratings) == {"5"}
    is_five = icons[0].repeat == 5 or bool(re.search(r"Array\(5\)|length: 5\b", markup))
    return is_five and not re.search(r"\s[<>]=?\s|\s\?\s", markup)


def _wording_near(holder: Element) -> list[Text]:
    """The text of the card around the stars: the nearest element that says much."""
    texts: list[Text] = []
    for card in lineage(holder, 4):
        texts = [node for node in islice(card.descendants(), 120) if isinstance(node, Text)]
        if sum(len(text.value.split()) for text in texts) >= 6:
            break
    return texts


def _has_quotation(holder: Element) -> bool:
    return any(
        text.value.lstrip("★⭐\ufe0f \t\r\n")[:1] in ('"', "“", "«")
        or is_inside(text.parent, r"^(?:blockquote|q)$", 2)
        for text in _wording_near(holder)
    )


def _has_long_text(holder: Element) -> bool:
    return any(len(text.value.split()) >= 8 for text in _wording_near(holder))
