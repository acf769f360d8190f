"""The text that a visitor may read in a document, and phrase search in it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from uxhooks.lint.model import HOLE, Document, Element, Span, Text
from uxhooks.lint.reference import word_set
from uxhooks.lint.rules.helpers.document import (
    code_before,
    code_between,
    once_per_document,
    part_of,
)

_COPY_ATTRIBUTES = word_set("alt title aria-label")

# Suffixes of the props and object keys that hold visible text.
_COPY_KEYS = (
    *("title", "heading", "headline", "tagline", "eyebrow", "description", "desc", "summary"),
    *("text", "content", "body", "copy", "blurb", "excerpt", "caption", "label", "badge", "cta"),
    *("quote", "testimonial", "review", "comment", "bio", "question", "answer", "copyright"),
    *("name", "author", "company", "role", "icon", "emoji", "email", "phone", "address"),
)
_NOT_COPY_PROPS = word_set("classname placeholdertext role")

# Elements whose text is an editable value or is never rendered.
_NOT_COPY_TAGS = word_set("textarea script style metadata")

# Scripts whose data feeds tests, demonstrations, prompts or a database rather than a page.
_NON_UI_DATA_PATH = (
    r"(?:^|[/._-])(?:seed(?:er)?s?|mocks?|fixtures?|faker?|factor(?:y|ies)|samples?|examples?"
    r"|demos?|stubs?|scripts|server|backend|api|functions|migrations|prompts?|config\.[cm]js)"
    r"(?:$|[/._-]|data)"
)


# Markup that may come between two parts of one sentence.
_INLINE_MARKUP = r"""(?:\s|\{(?:["'] ["']| *)\}|</?(?:span|strong|em|b|i|u|br|mark)\b[^<>]*>)*"""

# `a || "…"`, `a ?? "…"`, `a ? a : "…"`, and the same in Blade, Jinja and Django.
_FALLBACK_PREFIX = r"""(?:\|\||\?\?|\?[^?"'`<>]*:|\bor|\|\s*default[:(])\s*["'`]\Z"""
_SLOT_PREFIX = r"<slot\b[^<>]*(?<!/)>\s*\Z"

# Maps a keyword to a pattern that is compiled only if the keyword occurs. In a pattern a space
# stands for any white space, ' for either apostrophe, and case is ignored.
Phrases = Mapping[str, str]


class Piece(NamedTuple):
    """One run of copy. `place` is "text", "attribute", "metadata" or "data"."""

    text: Text
    place: str
    key: str = ""  # the attribute, metadata name or object key
    element: Element | None = None

    @property
    def words(self) -> str:
        return " ".join(self.text.value.split())


class Mention(NamedTuple):
    """A phrase found in a piece of copy."""

    piece: Piece
    match: re.Match[str]

    @property
    def span(self) -> Span:
        return part_of(self.piece.text, *self.match.span())

    @property
    def quote(self) -> str:
        return quoted(self.match[0])

    def before(self, reach: int = 80) -> str:
        return self.match.string[max(0, self.match.start() - reach) : self.match.start()]


class Copy:
    """What a visitor may read in one file."""

    def __init__(self, document: Document) -> None:
        self._document = document
        written_here = (piece for piece in _pieces(document) if document.is_own(piece.text))
        unique = {(piece.text.file.path, piece.text.start): piece for piece in written_here}
        self.pieces = [unique[place] for place in sorted(unique)]
        self.words = " ".join(piece.text.value for piece in self.pieces).lower().split()
        self.lower = " ".join(self.words)

    def find(self, phrases: Phrases, across_tags: bool = False) -> list[Mention]:
        """In source order, never overlapping. `across_tags` reads through <span> and its like."""
        present = [word for word in phrases if word in self.lower] if self.pieces else []
        if not present:
            return []
        found = [
            Mention(piece, match)
            for word in present
            for piece in (self._passages if across_tags else self.pieces)
            if word.split()[0] in piece.text.value.lower()
            for match in phrase_pattern(phrases[word]).finditer(piece.text.value)
        ]
        kept: list[Mention] = []
        for mention in sorted(found, key=lambda m: (m.span.file.path, m.span.start, -m.span.end)):
            span, last = mention.span, kept[-1].span if kept else None
            if last is None or span.file is not last.file or span.start >= last.end:
                kept.append(mention)
        return kept

    @cached_property
    def _passages(self) -> list[Piece]:
        runs: list[list[Piece]] = []
        for piece in self.pieces:
            if runs and _continues(runs[-1][-1], piece, self._document):
                runs[-1].append(piece)
            else:
                runs.append([piece])
        return [_joined(run) if len(run) > 1 else run[0] for run in runs]


@once_per_document
def copy_of(document: Document) -> Copy:
    return Copy(document)


@cache
def phrase_pattern(source: str) -> re.Pattern[str]:
    widened = source.replace(" ", r"\s+").replace("'", "['\u2019]")
    return re.compile(rf"(?<!\w)(?:{widened})(?!\w)", re.IGNORECASE)


def first_in_each(mentions: list[Mention]) -> list[Mention]:
    """One for each piece of copy, since a piece is rewritten as a whole."""
    return list({mention.piece.text: mention for mention in reversed(mentions)}.values())


def quoted(words: str) -> str:
    words = " ".join(words.replace(HOLE, "…").split())
    return f'"{words[:59]}…"' if len(words) > 60 else f'"{words}"'


def is_fallback(value: Span, document: Document) -> bool:
    """Whether it is a default for missing data, as in `name || "Your Company"` or in a slot."""
    before = code_before(value, 60, document)
    return bool(re.search(_FALLBACK_PREFIX, before) or re.search(_SLOT_PREFIX, before))


def shipped_data(document: Document) -> list[tuple[str, Text]]:
    """Keyed strings that another file probably renders: not seeds, mocks or server code."""
    if not document.strings or re.search(_NON_UI_DATA_PATH, document.path.lower()):
        return []
    return document.strings


def _pieces(document: Document) -> Iterator[Piece]:
    for key, text in shipped_data(document):
        if key.lower().endswith(_COPY_KEYS):
            yield Piece(text, "data", key.lower())
    for element in (*document.calls, *document.elements):
        if element.attributes and not element.in_code:
            yield from _in_attributes(element)
    for text in document.texts:
        if not text.in_code and not (text.parent and text.parent.tag in _NOT_COPY_TAGS):
            yield Piece(text, "text", "", text.parent)
    for key, text in document.metadata:
        if key.endswith(("title", "description")):
            yield Piece(text, "metadata", key)


def _in_attributes(element: Element) -> Iterator[Piece]:
    if element.tag == "meta":
        key, content = meta_name(element), element.attributes.get("content")
        if content and key.endswith(("title", "description")):
            yield from (Piece(text, "metadata", key, element) for text in content.options)
        return
    for name, attribute in element.attributes.items():
        if name in _COPY_ATTRIBUTES or (element.tag is None and _is_copy_prop(name)):
            for text in attribute.options:
                yield Piece(text, "attribute", name.lower(), element)


@lru_cache(maxsize=1024)
def _is_copy_prop(name: str) -> bool:
    return name.lower().endswith(_COPY_KEYS) and name.lower() not in _NOT_COPY_PROPS


def meta_name(element: Element) -> str:
    return (element.get("name") or element.get("property") or "").lower()


def _continues(first: Piece, second: Piece, document: Document) -> bool:
    if first.place != "text" or second.place != "text":
        return False
    if first.text.file is not second.text.file or second.text.start < first.text.end:
        return False
    between = code_between(first.text, second.text, document)
    return len(between) < 400 and bool(re.fullmatch(_INLINE_MARKUP, between))


def _joined(run: list[Piece]) -> Piece:
    start, length = run[0].text.start, 0
    anchors: list[tuple[int, int]] = []
    for piece in run:
        text = piece.text
        own = [(0, 0), *(text.anchors or ())]
        anchors += [(length + index, text.start - start + offset) for index, offset in own]
        length += len(text.value) + 1
    value = " ".join(piece.text.value for piece in run)
    return run[0]._replace(text=Text(run[0].text.file, value, start, run[-1].text.end, anchors))
