"""Unfinished content: dummy text, unfilled blanks, made-up contact details and dead links."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import HOLE, Document, Element, Span, Text
from uxhooks.lint.reference import placeholders
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.helpers.appearance import is_named, is_title
from uxhooks.lint.rules.helpers.copy import (
    Mention,
    Piece,
    copy_of,
    first_in_each,
    is_fallback,
    phrase_pattern,
    quoted,
)
from uxhooks.lint.rules.helpers.document import (
    code_before,
    code_of,
    elements_in,
    is_example,
    is_inside,
    neighbour,
    once_per_document,
    opening_text,
    self_and_ancestors,
    trimmed_span,
)
from uxhooks.lint.rules.helpers.semantics import elements_by_id, is_skipped_by_tab

_LABELS = r"label|legend|^t[hd]$|^dt$|option|button|tab|menu|item|step|input|field|select"
_HINTS = r"label|input|field|hint|help|option|selectitem|^t[dh]$|tablecell"
_CONFIG_FILE = r"(?:^|[/.])config\.\w+$"  # a theme ships one for its users to fill in
_FORM_PARTS = r"input|textarea|select|field|form"

# With one of these attributes, a script probably handles the link.
_SCRIPTED = (
    r"on(?:click|key|(?:mouse|pointer)(?:down|up))|data-|aria-(?:controls|expanded|haspopup)|role$|id$"
    r"|wire:|hx-|x-|v-|use:|ng-|refs?$|component$"
)
_NO_DESTINATION = r"#(?:0|_|#+|none|null|void|nogo)"
_OTHER_PAGE = (
    r"privacy|terms|cookie|legal|careers|blog|docs|documentation|about|contact|pricing|support"
    r"|twitter|facebook|instagram|linkedin|github|(?:log|sign) ?(?:in|up)|(?:learn|read) more"
)


@on_document("lorem-ipsum")
def lorem_ipsum(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    mentions = first_in_each(copy.find(placeholders.LOREM, across_tags=True))
    # Skip text that only mentions it, as in "Never ship lorem ipsum".
    found = [
        (each.piece, each.span, each.quote)
        for each in mentions
        if not (re.search(placeholders.LOREM_BY_NAME, each.match[0]) and _is_mid_sentence(each))
    ]
    if not (placeholders.LIPSUM_WORDS.isdisjoint(copy.words) or is_example(document)):
        taken = {piece.element or piece.text for piece, _, _ in found}
        found += [
            (piece, trimmed_span(piece.text), quoted(piece.words))
            for piece in copy.pieces
            if _is_shuffled_latin(piece) and (piece.element or piece.text) not in taken
        ]
    if found and not re.search(placeholders.SPECIMEN_PAGE, document.path.lower()):
        repeats: dict[str, list[Span]] = {}
        for piece, span, quote in found:
            # A skeleton's text is never seen, and a live preview's is a specimen.
            is_preview = piece.element and "preview" in (piece.element.get("id") or "").lower()
            if (
                not is_preview
                and not is_inside(piece.element, "skeleton")
                and not _is_specimen(piece)
            ):
                repeats.setdefault(quote, []).append(span)
        for quote, (first, *others) in repeats.items():
            related = [(span, "and here") for span in others]
            is_minor = bool(re.search(_CONFIG_FILE, first.file.path)) or is_example(document)
            yield Hit(first, f"Dummy text: {quote}", related=related, is_minor=is_minor)


def _is_specimen(piece: Piece) -> bool:
    """Whether the text is a tool's sample input, shows a typeface, or is blurred by a paywall."""
    if piece.place == "data" and re.match(r"(?i)sample|example", piece.key):
        return True
    pattern = r"specimen|(?:typography|font|type)-(?:example|sample|demo|preview)"
    return any(
        is_named(each, pattern)
        or any(re.fullmatch(r"blur(?:-(?!none).+)?", name) for name in each.class_names)
        or any(found.name == "font-family" and HOLE in found.value for found in each.style)
        for each in self_and_ancestors(piece.element, 3)
    )


def _is_mid_sentence(mention: Mention) -> bool:
    holder = mention.piece.element
    siblings = holder.parent.children if holder and holder.parent and not is_title(holder) else ()
    follows_text = any(
        isinstance(node, Text) and node.start < mention.piece.text.start for node in siblings[:20]
    )
    return follows_text or bool(mention.before().strip())


def _is_shuffled_latin(piece: Piece) -> bool:
    words = set(re.findall("[a-z]+", piece.text.value.lower()))
    # English text on anatomy uses a few of these Latin words too.
    return len(words & placeholders.LIPSUM_WORDS) >= 4 and words.isdisjoint(("the", "and", "of"))


@on_document("unfilled-placeholder")
def unfilled_placeholder(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    blanks = [each for each in copy.find(placeholders.UNFILLED) if _is_left_blank(each)]
    # To a sponsor, or a customer of a print shop, "Your logo here" is an invitation.
    topic = f"{document.path.lower()} {copy.lower}" if blanks else ""
    if any(word in topic for word in placeholders.ADVERTISING_WORDS):
        blanks = [each for each in blanks if not each.match[0].lower().startswith("your ")]
    taken = {each.piece.text for each in blanks}
    names = [
        each for each in copy.find(placeholders.PLACEHOLDER_NAME) if each.piece.text not in taken
    ]
    if names:
        has_form = any(
            re.search(_FORM_PARTS, element.name.lower()) for element in document.elements
        )
        blanks += [each for each in names if _is_placeholder_name(each, has_form, document)]
    for mention in blanks:
        if not is_fallback(mention.piece.text, document):
            yield Hit(mention.span, f"{mention.quote} was never filled in")


def _is_left_blank(mention: Mention) -> bool:
    """Blanks in data, in an editor or in an explanation are there for the visitor to fill."""
    piece, match = mention
    if piece.place == "data" or is_inside(piece.element, r"editor|textarea|input|option|template"):
        return False
    if piece.element and "contenteditable" in piece.element.attributes:
        return False
    around = f"{mention.before()} {match.string[match.end() : match.end() + 80]}"
    return not re.search(placeholders.ABOUT_PLACEHOLDERS, around)


def _is_placeholder_name(mention: Mention, has_form: bool, document: Document) -> bool:
    piece, holder = mention.piece, mention.piece.element
    # The year is often an expression or a tag of its own, so read the source as well.
    written = code_before(mention.span, 120, document)
    without_code = re.sub(r"\{[^{}]*\}+|<[^<>]*>|[{}]", " ", written)
    if any(re.search(placeholders.COPYRIGHT_PREFIX, s) for s in (mention.before(), without_code)):
        return True
    if not re.match(r"(?i)your\s+(?:company|brand)", mention.match[0]):
        return False
    if len(piece.text.value) > 200 or not re.fullmatch(placeholders.WHOLE_NAME, piece.words):
        return False
    if piece.key == "alt" or piece.key.startswith("og:"):
        return True
    return piece.place == "text" and holder is not None and _is_wordmark(holder, has_form, document)


def _is_wordmark(holder: Element, has_form: bool, document: Document) -> bool:
    """Whether the text is the site's name, rather than a label for the visitor's company."""
    for element in self_and_ancestors(holder, 3):
        if element.tag == "a":
            return element.get("href") in ("/", "#", "index.html")
        if is_named(element, r"logo|brand|^ footer "):
            return True
    if has_form or is_inside(holder, _LABELS, depth=2) or holder.tag is None:
        return False
    if holder.tag == "h1" and holder.text().lower().endswith(" name"):  # no form asks for it
        return True
    has_components = document.calls or document.by_tag.get(None)
    return not has_components and HOLE not in opening_text(holder.parent or holder)


@on_document("placeholder-contact")
def placeholder_contact(document: Document, context: Context) -> Iterator[Hit]:
    if not (copy_of(document).pieces or "a" in document.by_tag) or is_example(document):
        return
    reported: set[Element] = set()
    mentions = first_in_each(copy_of(document).find(placeholders.CONTACT))
    # A run of different addresses is sample data, not the way to reach the site.
    is_sample = len({each.match[0] for each in mentions if "@" in each.match[0]}) > 3
    for mention in mentions:
        if is_sample and "@" in mention.match[0]:
            continue
        if _is_offered_as_contact(mention, document):
            reported.update(self_and_ancestors(mention.piece.element, 4))
            yield Hit(mention.span, f"{mention.quote} reaches nobody")
    for link in document.by_tag.get("a", ()):
        if link not in reported and not link.in_code:
            yield from _made_up_target(link)


def _is_offered_as_contact(mention: Mention, document: Document) -> bool:
    if mention.piece.place == "data" or is_fallback(mention.piece.text, document):
        return False
    is_hint = is_inside(mention.piece.element, _HINTS, depth=2)
    return not is_hint and not re.search(placeholders.EXAMPLE_PREFIX, mention.before())


def _made_up_target(link: Element) -> Iterator[Hit]:
    href = link.attributes.get("href")
    for option in href.options if href else ():
        scheme, _, target = option.value.partition(":")
        if scheme.lower() in ("mailto", "tel") and any(
            word in target and phrase_pattern(source).match(target)
            for word, source in placeholders.CONTACT.items()
        ):
            yield Hit(option, f"{quoted(option.value)} reaches nobody")


@on_element("dead-link", tags=["a"], needs=['"#', "'#", "=#", "`#"])
def dead_link(link: Element, context: Context) -> Iterator[Hit]:
    href = link.attributes.get("href")
    dead = [text for text in href.options if _is_dead(text, link, context)] if href else []
    if href is None or not dead or link.has_spread or link.in_code:
        return
    if is_skipped_by_tab(link):  # the idle end of a pager
        return
    if is_example(context.document) or any(re.match(_SCRIPTED, name) for name in link.attributes):
        return
    after = neighbour(link, 1, context)
    opens_a_submenu = isinstance(after, Element) and after.tag == "ul"
    if opens_a_submenu or _links_to_top(link, context):
        return
    if href.value is not None:
        yield Hit(href, "This link goes nowhere")
    else:  # in an array of links; written in place, it is the fallback of an expression
        listed = (text for text in dead if not href.start <= text.start < href.end)
        yield from (Hit(text, "This link goes nowhere") for text in listed)


def _is_dead(target: Text, link: Element, context: Context) -> bool:
    if target.value in ("#", "#!"):
        return True
    if target.value.lower() != "#top":
        is_blank = re.fullmatch(_NO_DESTINATION, target.value.lower())
        return bool(is_blank) and target.value[1:] not in elements_by_id(context.document)
    # A wordmark or "Home" may well lead to the top, but not several links, nor a policy.
    labels = _labels_by_address(context.document).get(target.value, ())
    label = _label(link)
    is_shared = len(labels) > 2 and label != "home" and label != next(iter(labels))
    return is_shared or bool(re.search(_OTHER_PAGE, label))


@once_per_document
def _labels_by_address(document: Document) -> dict[str, dict[str, None]]:
    """The different labels of the links to each address, in source order."""
    found: dict[str, dict[str, None]] = {}
    for link in document.by_tag.get("a", ()):
        for target in link.attributes["href"].options if "href" in link.attributes else ():
            found.setdefault(target.value, {})[_label(link)] = None
    return found


def _label(link: Element) -> str:
    icons = (each.icon for each in islice(elements_in(link), 8) if each.icon)
    return (link.text() or link.get("aria-label") or next(icons, "")).lower()


def _links_to_top(link: Element, context: Context) -> bool:
    """`href="#"` scrolls to the top, which is intended on a logo or a "Back to top" link."""
    label = f"{link.text()} {link.get('aria-label') or ''}"
    if re.search(r"(?i)\btop\W*$", label) or is_named(link, r"to-?top|scroll|brand|logo|\bjs-"):
        return True
    pictures = (each for each in islice(elements_in(link), 8) if each.tag in ("img", None))
    return any("logo" in code_of(picture, context.document)[:300].lower() for picture in pictures)
