"""Residue of how a project was started: builders' marks, default titles and links to nowhere."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Text
from uxhooks.lint.reference import builders, placeholders
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.words._copy import Piece, copy_of, meta_name, quoted, trimmed

_CREDIT_KEYS = ("author", "generator", "twitter:site", "twitter:creator")
# With one of these, a script probably gives the link its job.
_SCRIPTED = r"on(?:click|mouse|key|pointer)|data-|aria-(?:controls|expanded|haspopup)|role$|id$"
_SCRIPTED += r"|wire:|hx-|x-|v-|use:|ng-|refs?$|component$"


@on_document("builder-residue", needs=builders.NAMES)
def builder_metadata(document: Document, context: Context) -> Iterator[Hit]:
    for key, text in _metadata(document):
        value = " ".join(text.value.lower().split())
        if key.endswith(("title", "description")) and value in builders.DEFAULT_METADATA:
            builder = builders.DEFAULT_METADATA[value]
            yield Hit(trimmed(text), f"The {key} is still {builder}'s default")
        elif key in _CREDIT_KEYS and value in builders.CREDITS:
            yield Hit(trimmed(text), f"The {key} tag still names {builders.CREDITS[value]}")
        elif "image" in key and (owner := _asset_owner(value)):
            yield Hit(trimmed(text), f"Shared links show {owner}'s default picture")


@on_element("builder-residue", tags=["script", "link", "img"], needs=builders.ASSETS)
def builder_asset(element: Element, context: Context) -> Iterator[Hit]:
    address = element.attributes.get("src") or element.attributes.get("href")
    if address and not element.in_code and (owner := _asset_owner(address.value or "")):
        what = "editor or badge script" if element.tag == "script" else "logo"
        yield Hit(address, f"The page still loads {owner}'s {what}")


@on_document("builder-residue", needs=builders.NAMES)
def builder_badge(document: Document, context: Context) -> Iterator[Hit]:
    seen: set[Element] = set()
    for piece in copy_of(document).pieces:
        link = _link_around(piece)
        if link is None or link in seen:
            continue
        # A link into the builder makes it a badge; without one it may caption a portfolio piece.
        label = link.text() if piece.place == "text" else piece.words
        badge = re.fullmatch(builders.BADGE, label) if len(label) < 50 else None
        if badge and badge[1].lower() in (link.get("href") or "").lower():
            seen.add(link)
            yield Hit(link, f"A site builder's badge: {quoted(label)}")


@on_document("builder-residue", needs=["blank app", "amazing project", "prompting", "live here"])
def builder_starter_page(document: Document, context: Context) -> Iterator[Hit]:
    for mention in copy_of(document).find(builders.STARTER_PAGE)[:1]:
        yield Hit(mention.span, f"A site builder's starter page: {mention.quote}")


def _link_around(piece: Piece) -> Element | None:
    element = piece.element
    for _ in range(3):
        if element is None or element.tag == "a":
            return element
        element = element.parent
    return None


def _asset_owner(address: str) -> str | None:
    return next((owner for part, owner in builders.ASSETS.items() if part in address), None)


def _metadata(document: Document) -> Iterator[tuple[str, Text]]:
    """From a framework's exports, <meta> and <title> alike."""
    yield from document.metadata
    for meta in document.by_tag.get("meta", ()):
        if not meta.in_code and (content := meta.attributes.get("content")):
            yield from ((meta_name(meta), text) for text in content.options)
    for title in document.by_tag.get("title", ()):
        only = title.children[0] if len(title.children) == 1 else None
        is_drawn = any(ancestor.tag == "svg" for ancestor in title.ancestors())
        if isinstance(only, Text) and not title.in_code and not is_drawn:
            yield "title", only


@on_document("default-page-title", needs=["title"])
def default_page_title(document: Document, context: Context) -> Iterator[Hit]:
    for key, text in _metadata(document):
        value = " ".join(text.value.split())
        pattern = {
            "title": placeholders.DEFAULT_TITLE,
            "description": placeholders.DEFAULT_DESCRIPTION,
        }.get(key)
        if pattern and re.fullmatch(pattern, value.lower()):
            yield Hit(trimmed(text), f"The page's {key} is still the starter's {quoted(value)}")


@on_element("dead-link", tags=["a"], needs=['"#"', "'#'", "=#", "`#`", '"#!"'])
def dead_link(link: Element, context: Context) -> Iterator[Hit]:
    href = link.attributes.get("href")
    dead = [text for text in href.options if text.value in ("#", "#!")] if href else []
    if href is None or not dead or link.has_spread or link.in_code:
        return
    if any(re.match(_SCRIPTED, name) for name in link.attributes):
        return
    # A bare fragment does scroll to the top, which is what these ask for.
    label = f"{link.text()} {link.get('aria-label') or ''} {' '.join(c.name for c in link.classes)}"
    if re.search(r"(?i)\btop\b(?!-)|\bjs-|brand|logo", label):
        return
    if href.value is not None:
        yield Hit(href, "This link goes nowhere")
    else:  # in an array of links; written in place, it is the fallback of an expression
        listed = (text for text in dead if not href.start <= text.start < href.end)
        yield from (Hit(text, "This link goes nowhere") for text in listed)
