"""The addresses of the pictures that a file shows, in markup, data or styles."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from uxhooks.lint.model import Document, Element, Span
from uxhooks.lint.rule import Context
from uxhooks.lint.rules.helpers.copy import meta_name, shipped_data
from uxhooks.lint.styles.values import function_arguments

_PICTURE_KEY = r"src|image|img|photo|avatar|thumb|poster|cover|logo|picture|banner|background|^url$"
_STAND_BY_KEY = r"fallback|default|placeholder|blur|error|loading|empty"


class Picture(NamedTuple):
    url: str
    where: Span
    element: Element | None = None


def pictures_in(document: Document, context: Context) -> Iterator[Picture]:
    for element in document.elements:
        if element.in_code or element.tag in ("script", "iframe", "a"):
            continue
        for name, attribute in element.attributes.items():
            key = meta_name(element) if element.tag == "meta" and name == "content" else name
            if _names_a_picture(key):
                yield from (Picture(text.value, text, element) for text in attribute.options)
    for key, text in (*document.metadata, *shipped_data(document)):
        if "/" in text.value and _names_a_picture(key):
            yield Picture(text.value, text)
    for _, found in context.styles.declared("background-image"):
        for argument in function_arguments(found.written, "url"):
            yield Picture(argument.strip("'\""), found)


@lru_cache(maxsize=1024)
def _names_a_picture(key: str) -> bool:
    key = key.lower()
    return bool(re.search(_PICTURE_KEY, key)) and not re.search(_STAND_BY_KEY, key)


def host_among(url: str, hosts: tuple[str, ...]) -> str | None:
    scheme, slashes, rest = url.strip().lower().partition("//")
    if not slashes or scheme not in ("", "http:", "https:"):
        return None
    domain, _, path = rest.replace("?", "/").partition("/")
    for host in hosts:
        name, _, folder = host.partition("/")
        if f".{domain}".endswith(f".{name}") and path.startswith(folder):
            return name
    return None
