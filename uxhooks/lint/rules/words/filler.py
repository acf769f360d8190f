"""Residue in the wording: dummy text, blanks left unfilled and made-up contact details."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import HOLE, Document, Element
from uxhooks.lint.reference import placeholders
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules._looks import is_named
from uxhooks.lint.rules.words._copy import (
    Mention,
    copy_of,
    first_in_each,
    is_inside,
    phrase_pattern,
    quoted,
)

_LABELS = r"label|legend|^t[hd]$|^dt$|option|button|tab|menu|item|step|input|field|select"
_FIELDS = r"input|textarea|select|field|form"


@on_document("lorem-ipsum", needs=placeholders.LOREM)
def lorem_ipsum(document: Document, context: Context) -> Iterator[Hit]:
    mentions = copy_of(document).find(placeholders.LOREM, across_tags=True)
    for mention in first_in_each(mentions):
        # "Never ship lorem ipsum" talks about it, and a skeleton's text is never seen.
        is_topic = mention.match[0].lower().endswith("ipsum") and mention.before().strip()
        if not is_topic and not is_inside(mention.piece.element, "skeleton"):
            yield Hit(mention.span, f"Dummy text: {mention.quote}")


@on_document("unfilled-placeholder")
def unfilled_placeholder(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    blanks = [each for each in copy.find(placeholders.UNFILLED) if _is_left_blank(each)]
    taken = {each.piece.text for each in blanks}
    names = [each for each in copy.find(placeholders.STAND_IN_NAME) if each.piece.text not in taken]
    if names:
        has_form = any(re.search(_FIELDS, element.name.lower()) for element in document.elements)
        blanks += [each for each in names if _stands_for_a_name(each, has_form, document)]
    for mention in blanks:
        yield Hit(mention.span, f"{mention.quote} was never filled in")


def _is_left_blank(mention: Mention) -> bool:
    """Blanks in data, in an editor or in an explanation are there for the visitor to fill."""
    piece, match = mention
    if piece.place == "data" or is_inside(piece.element, r"editor|textarea|input|option|template"):
        return False
    if piece.element and "contenteditable" in piece.element.attributes:
        return False
    if piece.text.branch and _is_fallback_text(mention):
        return False
    rest = match.string[: match.start()] + match.string[match.end() :]
    return not re.search(placeholders.ABOUT_PLACEHOLDERS, rest) or len(rest) > 160


def _is_fallback_text(mention: Mention) -> bool:
    """As in `{name || "Your Company"}`, which a live preview shows until the visitor types."""
    holder = mention.piece.element
    return holder is not None and HOLE in holder.text()


def _stands_for_a_name(mention: Mention, has_form: bool, document: Document) -> bool:
    piece, holder = mention.piece, mention.piece.element
    if piece.text.branch and _is_fallback_text(mention):
        return False
    before = mention.before()
    if not before.strip(" \t\r\n.,") and holder and piece.place == "text":
        before = holder.text().partition(" ".join(mention.match[0].split()))[0][-80:]
    if re.search(placeholders.COPYRIGHT_LEAD, before):
        return True
    if not re.match(r"(?i)your\s+(?:company|brand)", mention.match[0]):
        return False
    if re.fullmatch(r"(?i)(?:welcome to )?your \w+(?: name)?(?: logo)?[.!]?", piece.words) is None:
        return False
    if piece.key == "alt" or piece.key.startswith("og:"):
        return True
    return piece.place == "text" and holder is not None and _is_wordmark(holder, has_form, document)


def _is_wordmark(holder: Element, has_form: bool, document: Document) -> bool:
    """Whether the words name the site. Above fields or live data they name the visitor's firm."""
    for element in (holder, *holder.ancestors())[:3]:
        if element.tag == "a":
            return element.get("href") in ("/", "#", "index.html")
        if is_named(element, r"logo|brand|^ footer "):
            return True
    if has_form or is_inside(holder, _LABELS, depth=2) or holder.tag is None:
        return False
    is_static = not any(e.tag is None for e in document.elements)
    return is_static and HOLE not in (holder.parent or holder).text()


@on_document("placeholder-contact")
def placeholder_contact(document: Document, context: Context) -> Iterator[Hit]:
    reported: set[Element | None] = set()
    for mention in first_in_each(copy_of(document).find(placeholders.CONTACT)):
        piece = mention.piece
        is_hint = is_inside(piece.element, r"label|input|field|hint|help|^t[dh]$|tablecell", 2)
        if piece.place == "data" or is_hint:
            continue
        if not re.search(placeholders.EXAMPLE_LEAD, mention.before()):
            if piece.element:
                reported.update((piece.element, *piece.element.ancestors())[:4])
            yield Hit(mention.span, f"{mention.quote} reaches nobody")
    for link in document.by_tag.get("a", ()):
        if link not in reported and not link.in_code:
            yield from _made_up_target(link)


def _made_up_target(link: Element) -> Iterator[Hit]:
    href = link.attributes.get("href")
    for option in href.options if href else ():
        scheme, _, target = option.value.partition(":")
        if scheme.lower() in ("mailto", "tel") and any(
            word in target and phrase_pattern(source).match(target)
            for word, source in placeholders.CONTACT.items()
        ):
            yield Hit(option, f"{quoted(option.value)} reaches nobody")
