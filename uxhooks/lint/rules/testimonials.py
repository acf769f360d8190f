"""Testimonials and people that look made up."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import Document, Element, Span, Text
from uxhooks.lint.reference import cliches, placeholders
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.helpers.appearance import (
    is_named,
)
from uxhooks.lint.rules.helpers.copy import Mention, Piece, copy_of
from uxhooks.lint.rules.helpers.document import (
    code_before,
    code_of,
    is_example,
    is_inside,
    once_per_document,
    part_of,
    self_and_ancestors,
    trimmed_span,
)

_FIVE_STARS = r"(?:[★⭐]\ufe0f?\s*){5}"
_PRAISE = r"(?i)testimonial|what (?:our|people|they)\b[\w\s]{0,20}\bsay"
_TESTIMONIAL_CUE = rf"{_PRAISE}|<blockquote|\.quote\b"
_SIGNATURE = (
    r"[\u2014\u2013\s-]*([A-Z][^\W\d_]+\.?(?: [A-Z][\w'.-]*){1,2})(?:\s*[,|·\u2014\u2013-].{0,60})?"
)
_QUOTE_KEYS = ("quote", "testimonial", "review")
_SIGNATURE_REACH = 3  # pieces of copy between a name and its quotation
_SOURCE_REACH = 200  # characters around them in which a link or a portrait is theirs
# An address that is not a stock picture's, or a portrait among the site's own files.
_EVIDENCE = (
    r"""(?i)(?:href|cite|url|link|source)\W{1,4}https?://"""
    r"""|["'](?!https?:|[^"']*placeholder)[^"'\s]+\.(?:jpe?g|png|webp|avif)["']"""
)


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
    # Another name proves no more than a stock one did.
    if not dummies + likely and (unsourced := _unsourced_signatures(document)):
        first, *others = (trimmed_span(piece.text) for piece in unsourced)
        message = "This testimonial has no link or portrait to show that its author exists"
        yield Hit(first, message, related=[(other, "Nor has this one") for other in others])


def _unsourced_signatures(document: Document) -> list[Piece]:
    """The names under a page's testimonials, if nothing lets a visitor check any of them."""
    copy = copy_of(document)
    if not _is_praise(document) and not re.search(cliches.JOB_TITLE, copy.lower):
        return []
    pieces = copy.pieces
    found: dict[Piece, Piece] = {}
    for index, quotation in enumerate(pieces):
        if len(quotation.text.value) < 25 or not _is_quotation(quotation, document):
            continue
        before = pieces[max(0, index - _SIGNATURE_REACH) : index]
        after = pieces[index + 1 : index + 1 + _SIGNATURE_REACH]
        name = next((each for each in (*after, *before) if _is_signature(each, document)), None)
        has_title = any(re.search(cliches.JOB_TITLE, each.words[:60]) for each in before + after)
        if name and name.text.file is quotation.text.file and (has_title or _is_praise(document)):
            found.setdefault(name, quotation)
    for name, quotation in found.items():
        first, last = sorted((name.text, quotation.text), key=lambda text: text.start)
        around = Span(first.file, max(0, first.start - _SOURCE_REACH), last.end + _SOURCE_REACH)
        if re.search(_EVIDENCE, code_of(around, document)):
            return []
    return list(found)


@once_per_document
def _is_praise(document: Document) -> bool:
    return bool(re.search(_PRAISE, f"{document.path} {document.code}"))


def _is_quotation(piece: Piece, document: Document) -> bool:
    key = _key_of(piece, document)
    if key.endswith(_QUOTE_KEYS) or piece.text.value.lstrip()[:1] in ('"', "“", "«"):
        return True
    if key in ("text", "content", "comment", "body"):
        return _is_praise(document)
    holder = piece.element if piece.place == "text" else None
    return holder is not None and any(
        each.tag in ("blockquote", "q") or (each.tag == "p" and _is_in_testimonial(each))
        for each in self_and_ancestors(holder, 2)
    )


def _is_in_testimonial(paragraph: Element) -> bool:
    return any(is_named(each, "testimonial") for each in self_and_ancestors(paragraph, 2))


def _key_of(piece: Piece, document: Document) -> str:
    """Its prop or object key, even where a loop has made it the text of an element."""
    written = re.search(r"""(\w+)["']?:\s*["'`]\Z""", code_before(piece.text, 40, document))
    return piece.key or (written[1].lower() if written else "")


def _is_signature(piece: Piece, document: Document) -> bool:
    if (key := _key_of(piece, document)) and not key.endswith(("name", "author")):
        return False
    is_heading = piece.element is not None and piece.element.tag in ("h1", "h2")
    return not is_heading and bool(re.fullmatch(_SIGNATURE, piece.words))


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
