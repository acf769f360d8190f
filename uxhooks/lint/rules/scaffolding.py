"""What site builders and project starters leave behind: badges, scripts and default titles."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Text
from uxhooks.lint.reference import placeholders
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_document, on_element
from uxhooks.lint.rules.fixing.editing import remove_element, unsafe_fix
from uxhooks.lint.rules.helpers.appearance import is_title
from uxhooks.lint.rules.helpers.copy import copy_of, meta_name, quoted
from uxhooks.lint.rules.helpers.document import is_in_svg, self_and_ancestors, trimmed_span

_CREDIT_KEYS = ("author", "generator", "twitter:site", "twitter:creator")
_STARTER_METADATA = {
    "title": placeholders.DEFAULT_TITLE,
    "description": placeholders.DEFAULT_DESCRIPTION,
}


@on_document("builder-residue")
def builder_metadata(document: Document, context: Context) -> Iterator[Hit]:
    for key, text in _metadata(document):
        value = " ".join(text.value.lower().split())
        if key.endswith(("title", "description")) and value in placeholders.BUILDER_METADATA:
            builder = placeholders.BUILDER_METADATA[value]
            yield Hit(trimmed_span(text), f"The {key} is still {builder}'s default")
        elif key in _CREDIT_KEYS and value in placeholders.BUILDER_CREDITS:
            message = f"The {key} tag still names {placeholders.BUILDER_CREDITS[value]}"
            yield Hit(trimmed_span(text), message, _without_metadata(text, context))
        elif "image" in key and (owner := _asset_owner(value)):
            message = f"Shared links show {owner}'s default picture"
            yield Hit(trimmed_span(text), message, _without_metadata(text, context))


def _without_metadata(text: Text, context: Context) -> ProposedFix | None:
    from uxhooks.lint.rules.fixing.decoration import without_metadata

    return without_metadata(text, context)


@on_element("builder-residue", tags=["script", "link", "img"], needs=placeholders.BUILDER_ASSETS)
def builder_asset(element: Element, context: Context) -> Iterator[Hit]:
    address = element.attributes.get("src") or element.attributes.get("href")
    if address and not element.in_code and (owner := _asset_owner(address.value or "")):
        what = "editor or badge script" if element.tag == "script" else "logo"
        fix = unsafe_fix("Remove it", remove_element(element, context))
        yield Hit(address, f"The page still loads {owner}'s {what}", fix)


@on_document("builder-residue")
def builder_badge(document: Document, context: Context) -> Iterator[Hit]:
    copy = copy_of(document)
    if not any(
        map(copy.lower.__contains__, (*placeholders.BUILDER_NAMES, *placeholders.BUILDER_DOMAINS))
    ):
        return
    badges: dict[Element, str] = {}
    for piece in copy.pieces:
        link = next(
            (each for each in self_and_ancestors(piece.element, 3) if each.tag == "a"), None
        )
        holder = link or piece.element
        # In a list or as a heading, the words describe other people's work.
        if holder is None or piece.text.branch != holder.branch or is_title(holder):
            continue
        label = link.text() if link and piece.place == "text" else piece.words
        if len(label) < 50 and _is_badge(label.lower(), link):
            badges[holder] = label
    for holder, label in badges.items():
        is_only_badge = holder.text() == label  # and not a footer that holds other text too
        fix = unsafe_fix("Remove it", remove_element(holder, context)) if is_only_badge else None
        yield Hit(holder, f"A site builder's badge: {quoted(label)}", fix)


def _is_badge(label: str, link: Element | None) -> bool:
    badge = re.fullmatch(placeholders.BUILDER_BADGE, label)
    if badge is None:
        return False
    name, target = badge[1], (link.get("href") or "").lower() if link else ""
    if name in placeholders.BUILDER_NAMES:
        return not target or name in target
    if name == "bolt" and link is None:  # "Powered by Bolt" is a payment company's badge
        return "powered" not in label
    return name in placeholders.BUILDER_DOMAINS and placeholders.BUILDER_DOMAINS[name] in target


@on_document("builder-residue")
def builder_starter_page(document: Document, context: Context) -> Iterator[Hit]:
    for mention in copy_of(document).find(placeholders.STARTER_PAGE)[:1]:
        yield Hit(mention.span, f"A site builder's starter page: {mention.quote}")


def _asset_owner(address: str) -> str | None:
    return next(
        (owner for part, owner in placeholders.BUILDER_ASSETS.items() if part in address), None
    )


def _metadata(document: Document) -> Iterator[tuple[str, Text]]:
    """From a framework's exports, <meta> and <title> alike."""
    yield from document.metadata
    for meta in document.by_tag.get("meta", ()):
        if not meta.in_code and (content := meta.attributes.get("content")):
            yield from ((meta_name(meta), text) for text in content.options)
    for title in document.by_tag.get("title", ()):
        only = title.children[0] if len(title.children) == 1 else None
        if isinstance(only, Text) and not title.in_code and not is_in_svg(title):
            yield "title", only


@on_document("default-page-title", needs=["title"])
def default_page_title(document: Document, context: Context) -> Iterator[Hit]:
    for key, text in _metadata(document):
        value = " ".join(text.value.split())
        pattern = _STARTER_METADATA.get(key)
        if pattern and re.fullmatch(pattern, value.lower()):
            yield Hit(
                trimmed_span(text), f"The page's {key} is still the starter's {quoted(value)}"
            )
