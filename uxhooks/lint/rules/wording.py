"""Generic copy: stock phrases, buzzwords, overused constructions and vague calls to action."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator

from uxhooks.lint.model import Document
from uxhooks.lint.reference import cliches
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.helpers.appearance import is_action
from uxhooks.lint.rules.helpers.copy import Mention, Piece, copy_of, first_in_each, quoted
from uxhooks.lint.rules.helpers.document import (
    code_between,
    code_of,
    is_inside,
    part_of,
    self_and_ancestors,
    trimmed_span,
)

_LONG_PARAGRAPH = 45  # words
_MIN_BUZZWORDS = 4
_WORDS_PER_BUZZWORD = 100
_ALLOWED_DASHES = 2  # one aside
_WORDS_PER_DASH = 80
_PUSHY_VERBS = ("get", "start", "begin", "join", "unlock", "experience", "transform")
# An em dash in mid-sentence: not in a range, an attribution or "Name — Role".
_BREAKING_DASH = r"(?<=[a-z])\s{0,20}(\u2014)\s{0,20}(?=[a-z])"


@on_document("stock-copy")
def stock_copy(document: Document, context: Context) -> Iterator[Hit]:
    for mention in _prominent(copy_of(document).find(cliches.STOCK_COPY, across_tags=True)):
        is_label = re.fullmatch(cliches.PUSHY_ACTION, _label(mention.piece))
        if not _is_quoted(mention) and not (is_label and _action_around(mention.piece)):
            yield Hit(mention.span, f"{mention.quote} could be said of any product")


def _prominent(mentions: list[Mention]) -> list[Mention]:
    """The mentions worth reporting. A single one inside a long paragraph is ignored."""
    if len(mentions) != 1:
        return first_in_each(mentions)
    piece = mentions[0].piece
    holder = piece.element if piece.place == "text" and not piece.text.branch else None
    passage = holder.text() if holder else piece.words
    return mentions if len(passage.split()) <= _LONG_PARAGRAPH else []


def _is_quoted(mention: Mention) -> bool:
    """Whether the phrase alone is in quotation marks, as when a style guide warns against it."""
    after = mention.match.string[mention.match.end() :][:24]
    return mention.before(1) in ('"', "“") and bool(re.search('["”]', after))


@on_document("buzzword-density")
def buzzword_density(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    if sum(word in copy.lower for word in cliches.BUZZWORDS) < _MIN_BUZZWORDS:
        return
    kinds = [found for item in cliches.BUZZWORDS.items() if (found := copy.find(dict([item])))]
    uses = sum(map(len, kinds))
    if len(kinds) >= _MIN_BUZZWORDS and uses * _WORDS_PER_BUZZWORD >= len(copy.words):
        firsts = sorted((found[0] for found in kinds), key=lambda mention: mention.span.start)
        listed = ", ".join(mention.quote.lower() for mention in firsts[:5])
        yield Hit(firsts[0].span, f"{uses} buzzwords in {len(copy.words)} words: {listed}")


@on_document("em-dash-density")
def em_dash_density(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    if "\u2014" not in copy.lower:
        return
    # Other languages use the dash as grammar, and a quotation keeps its author's punctuation.
    if not re.search(r"\b(?:the|and|your?)\b", copy.lower):
        return
    dashes = [
        part_of(piece.text, *match.span(1))
        for piece in copy.pieces
        if "\u2014" in piece.text.value and piece.place != "metadata"
        if not is_inside(piece.element, r"^(?:blockquote|q)$")
        for match in re.finditer(_BREAKING_DASH, piece.text.value)
    ]
    if (len(dashes) - _ALLOWED_DASHES) * _WORDS_PER_DASH >= len(copy.words):
        yield Hit(dashes[0], f"{len(dashes)} em dashes break up {len(copy.words)} words")


@on_document("not-x-but-y")
def not_x_but_y(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    if re.search(r"(?:not|n.t|than)\s+(?:just|only|merely|simply|about|an?\b|another)", copy.lower):
        for mention in _prominent(copy.find(cliches.NOT_X_BUT_Y, across_tags=True)):
            yield Hit(mention.span, f"{mention.quote} denies a claim that nobody made")


@on_document("made-with-love")
def made_with_love(document: Document, context: Context) -> Iterator[Hit]:
    for mention in copy_of(document).find(cliches.MADE_WITH):
        if mention.piece.place in ("text", "data") and _is_followed_by_love(mention, document):
            yield Hit(mention.span, 'A stock "made with love" credit')


def _is_followed_by_love(mention: Mention, document: Document) -> bool:
    rest = mention.match.string[mention.match.end() :].strip()
    if rest:
        # As a credit it opens its sentence; "bread made with love" is about the bread.
        is_credit = not mention.before().rstrip()[-1:].isalpha()
        in_words = re.match(
            r"(?i)(?:love|passion|<3)(?:\W*$|\s+(?:by|in|and|&|using|from)\s)", rest
        )
        return rest[0] in cliches.HEARTS or (is_credit and bool(in_words))
    text = mention.piece.text
    index = bisect_left(document.written_elements, text.end, key=lambda element: element.start)
    for element in document.written_elements[index : index + 1]:
        if len(code_between(text, element, document)) < 100:
            signs = f"{element.icons} {code_of(element, document)[:300]}".lower()
            return bool(re.search(rf"heart|\blove\b|[{cliches.HEARTS}]", signs))
    return False


@on_document("generic-cta")
def generic_cta(document: Document, context: Context) -> Iterator[Hit]:
    plain: list[Piece] = []
    for piece in copy_of(document).pieces:
        label = _label(piece) if len(piece.text.value) < 200 else ""
        if label in cliches.PLAIN_ACTIONS and _action_around(piece):
            plain.append(piece)
        elif label.startswith(_PUSHY_VERBS) and _is_pushy(piece, label):
            yield _vague_action(piece)
    # A single "Get started" link usually leads to a guide of that name, so it is allowed.
    if len(plain) >= 2 or any(map(_is_on_a_button, plain)):
        # A link that says "Learn more" is left to vague-link-text.
        own = [
            p for p in plain if _label(p) != "learn more" or not is_inside(p.element, "^a$|link")
        ]
        if any(_label(piece) != "learn more" for piece in plain):
            yield from map(_vague_action, own)


def _is_on_a_button(piece: Piece) -> bool:
    return is_inside(piece.element, "^button$", 1) and not is_inside(piece.element, "^a$|link")


def _is_pushy(piece: Piece, label: str) -> bool:
    return _action_around(piece) and bool(re.fullmatch(cliches.PUSHY_ACTION, label))


def _vague_action(piece: Piece) -> Hit:
    return Hit(trimmed_span(piece.text), f"{quoted(piece.words)} does not say what happens next")


def _label(piece: Piece) -> str:
    return piece.words.lower().strip(" .!→›»>")


def _action_around(piece: Piece) -> bool:
    """Whether the piece is all that a button or link says."""
    if piece.place != "text":
        return bool(re.search(r"cta|button|action", piece.key))
    action = next(filter(is_action, self_and_ancestors(piece.element, 3)), None)
    if action is None or "aria-label" in action.attributes:
        return False
    # With a mapped array, action.text() holds every item's text, so lengths can't be compared.
    return bool(piece.text.branch) or len(action.text()) <= len(piece.words) + 2
