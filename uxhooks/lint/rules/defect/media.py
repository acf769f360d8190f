"""Video that can't be followed without hearing, and sound that starts by itself."""

from __future__ import annotations

from collections.abc import Iterator

from uxhooks.lint.model import Element, Node, Text
from uxhooks.lint.rule import Context, Hit, on_element
from uxhooks.lint.rules.helpers.semantics import keyword, may_be_hidden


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
