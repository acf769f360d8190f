"""Pictures that are not the project's own: placeholders and hotlinked stock photos."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from uxhooks.lint.model import Document, Element, Span, exclusive
from uxhooks.lint.reference import placeholders
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.words._copy import is_example, is_fallback, meta_name, shipped_data
from uxhooks.lint.styles.values import function_arguments

_STOCK_HOSTS = (
    *("images.unsplash.com", "plus.unsplash.com", "source.unsplash.com", "images.pexels.com"),
    *("videos.pexels.com", "cdn.pixabay.com", "img.freepik.com", "media.istockphoto.com"),
    *("image.shutterstock.com", "media.gettyimages.com"),
)
_PICTURE_KEY = r"src|image|img|photo|avatar|thumb|poster|cover|logo|picture|banner|background|^url$"
_STAND_BY_KEY = r"fallback|default|placeholder|blur|error|loading|empty"


class _Picture(NamedTuple):
    url: str
    where: Span
    element: Element | None = None


@on_document("placeholder-image", needs=["//", "placeholder"])
def placeholder_image(document: Document, context: Context) -> Iterator[Hit]:
    for picture in _pictures(document, context):
        host = _host_among(picture.url, placeholders.IMAGE_HOSTS)
        if host and not _stands_by(picture, document):
            yield Hit(picture.where, f"A placeholder image from {host}")
        elif not host and _is_placeholder_file(picture) and not _stands_by(picture, document):
            yield Hit(picture.where, "A placeholder file stands where a picture should be")


@on_document("stock-photo-hotlink", needs=["//"])
def stock_photo_hotlink(document: Document, context: Context) -> Iterator[Hit]:
    if is_example(document):
        return
    for picture in _pictures(document, context):
        host = _host_among(picture.url, _STOCK_HOSTS)
        if host and not _host_among(picture.url, placeholders.IMAGE_HOSTS):
            yield Hit(picture.where, f"A stock photo is loaded straight from {host}")


def _host_among(url: str, hosts: tuple[str, ...]) -> str | None:
    scheme, slashes, rest = url.strip().lower().partition("//")
    if not slashes or scheme not in ("", "http:", "https:"):
        return None
    domain, _, path = rest.replace("?", "/").partition("/")
    for host in hosts:
        name, _, folder = host.partition("/")
        if f".{domain}".endswith(f".{name}") and path.startswith(folder):
            return name
    return None


def _is_placeholder_file(picture: _Picture) -> bool:
    if not re.search(placeholders.IMAGE_FILE, picture.url.lower()):
        return False
    # A size in the address marks a mock-up. A plain file may be the designed empty state, which
    # is shown on a condition, set by a stylesheet or swapped by a script.
    if re.search(r"\?(?:height|width)=|/api/", picture.url):
        return True
    element = picture.element
    return element is not None and not element.branch and "id" not in element.attributes


def _stands_by(picture: _Picture, document: Document) -> bool:
    """Whether it shows only until, or unless, there is a real picture."""
    if is_fallback(picture.where, document):
        return True
    element = picture.element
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


def _pictures(document: Document, context: Context) -> Iterator[_Picture]:
    for element in document.elements:
        if element.in_code or element.tag in ("script", "iframe", "a"):
            continue
        for name, attribute in element.attributes.items():
            key = meta_name(element) if element.tag == "meta" and name == "content" else name
            if _names_a_picture(key):
                yield from (_Picture(text.value, text, element) for text in attribute.options)
    for key, text in (*document.metadata, *shipped_data(document)):
        if "/" in text.value and _names_a_picture(key):
            yield _Picture(text.value, text)
    for _, found in context.styles.declared("background-image"):
        for argument in function_arguments(found.written, "url"):
            yield _Picture(argument.strip("'\""), found)


@lru_cache(maxsize=1024)
def _names_a_picture(key: str) -> bool:
    key = key.lower()
    return bool(re.search(_PICTURE_KEY, key)) and not re.search(_STAND_BY_KEY, key)
