"""Residue in the pictures: placeholder services and files."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, exclusive
from uxhooks.lint.reference import placeholders
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.helpers.copy import is_fallback
from uxhooks.lint.rules.helpers.pictures import Picture, host_among, pictures_in


@on_document("placeholder-image", needs=["//", "placeholder"])
def placeholder_image(document: Document, context: Context) -> Iterator[Hit]:
    for picture in pictures_in(document, context):
        host = host_among(picture.url, placeholders.IMAGE_HOSTS)
        if not (host or _is_placeholder_file(picture)) or _stands_by(picture, document):
            continue
        if host:
            yield Hit(picture.where, f"A placeholder image from {host}")
        else:
            yield Hit(picture.where, "A placeholder file stands where a picture should be")


def _is_placeholder_file(picture: Picture) -> bool:
    if not re.search(placeholders.IMAGE_FILE, picture.url.lower()):
        return False
    # A size in the address marks a mock-up. A plain file may be the designed empty state, which
    # is shown on a condition, set by a stylesheet or swapped by a script.
    if re.search(r"\?(?:height|width)=|/api/", picture.url):
        return True
    element = picture.element
    return element is not None and not element.branch and "id" not in element.attributes


def _stands_by(picture: Picture, document: Document) -> bool:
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
