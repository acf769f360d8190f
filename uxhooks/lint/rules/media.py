"""Images, video and audio: placeholders, stock photos, captions and autoplay."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from uxhooks.lint.model import Document, Element, Node, Span, Text, exclusive
from uxhooks.lint.reference import placeholders, visual
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.helpers.copy import is_fallback, meta_name, shipped_data
from uxhooks.lint.rules.helpers.document import is_example
from uxhooks.lint.rules.helpers.semantics import keyword, may_be_hidden
from uxhooks.lint.styles.values import function_arguments

_IMAGE_KEY = r"src|image|img|photo|avatar|thumb|poster|cover|logo|picture|banner|background|^url$"
_FALLBACK_KEY = r"fallback|default|placeholder|blur|error|loading|empty"


class _Image(NamedTuple):
    url: str
    where: Span
    element: Element | None = None


def _images_in(document: Document, context: Context) -> Iterator[_Image]:
    for element in document.elements:
        if element.in_code or element.tag in ("script", "iframe", "a"):
            continue
        for name, attribute in element.attributes.items():
            key = meta_name(element) if element.tag == "meta" and name == "content" else name
            if _is_image_key(key):
                yield from (_Image(text.value, text, element) for text in attribute.options)
    for key, text in (*document.metadata, *shipped_data(document)):
        if "/" in text.value and _is_image_key(key):
            yield _Image(text.value, text)
    for _, found in context.styles.declared("background-image"):
        for argument in function_arguments(found.written, "url"):
            yield _Image(argument.strip("'\""), found)


@lru_cache(maxsize=1024)
def _is_image_key(key: str) -> bool:
    key = key.lower()
    return bool(re.search(_IMAGE_KEY, key)) and not re.search(_FALLBACK_KEY, key)


def _matching_host(url: str, hosts: tuple[str, ...]) -> str | None:
    scheme, slashes, rest = url.strip().lower().partition("//")
    if not slashes or scheme not in ("", "http:", "https:"):
        return None
    domain, _, path = rest.replace("?", "/").partition("/")
    for host in hosts:
        name, _, folder = host.partition("/")
        if f".{domain}".endswith(f".{name}") and path.startswith(folder):
            return name
    return None


@on_document("placeholder-image", needs=["//", "placeholder"])
def placeholder_image(document: Document, context: Context) -> Iterator[Hit]:
    for image in _images_in(document, context):
        host = _matching_host(image.url, placeholders.IMAGE_HOSTS)
        if not (host or _is_placeholder_file(image)) or _is_fallback_image(image, document):
            continue
        if host:
            yield Hit(image.where, f"A placeholder image from {host}")
        else:
            yield Hit(image.where, "A placeholder file stands where a picture should be")


def _is_placeholder_file(image: _Image) -> bool:
    if not re.search(placeholders.IMAGE_FILE, image.url.lower()):
        return False
    # A size in the address marks a mock-up. A plain file may be the designed empty state, which
    # is shown on a condition, set by a stylesheet or swapped by a script.
    if re.search(r"\?(?:height|width)=|/api/", image.url):
        return True
    element = image.element
    return element is not None and not element.branch and "id" not in element.attributes


def _is_fallback_image(image: _Image, document: Document) -> bool:
    """Whether it shows only while the real image is loading or missing."""
    if is_fallback(image.where, document):
        return True
    element = image.element
    if element is None:
        return False
    if any(re.match(r"data-.*(?:src|original|lazy)", name) for name in element.attributes):
        return True
    siblings = element.parent.children if element.parent else document.roots
    return any(
        isinstance(other, Element)
        and other.name == element.name
        and other.get("src") is None
        and exclusive(other.branch, element.branch)
        for other in siblings[:20]
    )


@on_document("stock-photo-hotlink", needs=["//"])
def stock_photo_hotlink(document: Document, context: Context) -> Iterator[Hit]:
    if is_example(document):
        return
    for image in _images_in(document, context):
        host = _matching_host(image.url, visual.STOCK_PHOTO_HOSTS)
        if host and not _matching_host(image.url, placeholders.IMAGE_HOSTS):
            yield Hit(image.where, f"A stock photo is loaded straight from {host}")


@on_element("video-captions", tags=["video"])
def video_captions(element: Element, context: Context) -> Iterator[Hit]:
    attributes = element.attributes
    # Without a source it shows a live stream, such as a camera's.
    has_source = "src" in attributes or element.children
    if element.has_spread or "muted" in attributes or not has_source:
        return
    if not any(map(_may_caption, element.children)) and not may_be_hidden(element, context):
        yield Hit(element, "<video> has no captions track")


def _may_caption(node: Node) -> bool:
    if not isinstance(node, Element):
        return not isinstance(node, Text)
    is_captions = keyword(node, "kind") in ("captions", "subtitles", "", None)
    return node.tag is None or (node.tag == "track" and is_captions)


@on_element("autoplay-sound", tags=["audio", "video"])
def autoplay_sound(element: Element, context: Context) -> Iterator[Hit]:
    has_source = "src" in element.attributes or element.children
    if element.get("autoplay") is not None and has_source and not element.may_have("muted"):
        yield Hit(element.attributes["autoplay"], f"<{element.name}> starts playing with sound")
