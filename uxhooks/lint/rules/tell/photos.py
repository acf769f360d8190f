"""Tells in a page's photographs."""

from __future__ import annotations

from collections.abc import Iterator

from uxhooks.lint.model import Document
from uxhooks.lint.reference import looks, placeholders
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.helpers.document import is_example
from uxhooks.lint.rules.helpers.pictures import host_among, pictures_in


@on_document("stock-photo-hotlink", needs=["//"])
def stock_photo_hotlink(document: Document, context: Context) -> Iterator[Hit]:
    if is_example(document):
        return
    for picture in pictures_in(document, context):
        host = host_among(picture.url, looks.STOCK_PHOTO_HOSTS)
        if host and not host_among(picture.url, placeholders.IMAGE_HOSTS):
            yield Hit(picture.where, f"A stock photo is loaded straight from {host}")
