"""Tells in a page's photographs."""

from __future__ import annotations

from collections.abc import Iterator

from uxhooks.lint.model import Document
from uxhooks.lint.reference import placeholders
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.helpers.document import is_example
from uxhooks.lint.rules.helpers.pictures import host_among, pictures_in

_STOCK_HOSTS = (
    *("images.unsplash.com", "plus.unsplash.com", "source.unsplash.com", "images.pexels.com"),
    *("videos.pexels.com", "cdn.pixabay.com", "img.freepik.com", "media.istockphoto.com"),
    *("image.shutterstock.com", "media.gettyimages.com"),
)


@on_document("stock-photo-hotlink", needs=["//"])
def stock_photo_hotlink(document: Document, context: Context) -> Iterator[Hit]:
    if is_example(document):
        return
    for picture in pictures_in(document, context):
        host = host_among(picture.url, _STOCK_HOSTS)
        if host and not host_among(picture.url, placeholders.IMAGE_HOSTS):
            yield Hit(picture.where, f"A stock photo is loaded straight from {host}")
