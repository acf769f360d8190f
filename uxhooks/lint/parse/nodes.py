"""Build text, attribute and element nodes and add them to a Document, for markup and JSX alike."""

from __future__ import annotations

import re
from collections.abc import Callable
from operator import attrgetter

from uxhooks.lint.model import (
    HOLE,
    Attribute,
    Branch,
    Comment,
    Document,
    Element,
    Node,
    SourceFile,
    Text,
    Unknown,
    class_tokens,
)
from uxhooks.lint.reference.frameworks import CODE_COMPONENTS
from uxhooks.lint.reference.html import CODE_ELEMENTS

_REFERENCE = rf"&(?:#[0-9]{{1,8}};?|#[xX][0-9a-fA-F]{{1,8}};?|[A-Za-z]\w{{1,31}};)|{HOLE}+"
_ESCAPE = (
    r"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|u[0-9a-fA-F]{4}"
    r"|u\{[0-9a-fA-F]{1,6}\}|x[0-9a-fA-F]{2}|\r\n|[\s\S])"
)
_SHORT_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
# The common references, which save loading the standard library's table of 2,000.
_COMMON_REFERENCES = {
    "&amp;": "&",
    "&lt;": "<",
    "&gt;": ">",
    "&quot;": '"',
    "&apos;": "'",
    "&nbsp;": "\xa0",
    "&copy;": "©",
}


def markup_text(file: SourceFile, raw: str, start: int) -> Text:
    """Text or an attribute value as markup has it. A run of masked code becomes one HOLE."""
    if "&" in raw or HOLE in raw:
        return _decoded(file, raw, start, _REFERENCE, _reference)
    return Text(file, raw, start, start + len(raw))


def script_text(file: SourceFile, raw: str, start: int) -> Text:
    """The inside of a JavaScript string."""
    if "\\" in raw:
        return _decoded(file, raw, start, _ESCAPE, _escape)
    return Text(file, raw, start, start + len(raw))


def _decoded(
    file: SourceFile, raw: str, start: int, pattern: str, decode: Callable[[str], str]
) -> Text:
    anchors: list[tuple[int, int]] = []
    shrunk = 0

    def replace(match: re.Match[str]) -> str:
        nonlocal shrunk
        value = decode(match[0])
        shrunk += len(match[0]) - len(value)
        anchors.append((match.end() - shrunk, match.end()))
        return value

    return Text(file, re.sub(pattern, replace, raw), start, start + len(raw), anchors)


def _reference(written: str) -> str:
    if written[0] == HOLE:
        return HOLE
    if written in _COMMON_REFERENCES:
        return _COMMON_REFERENCES[written]
    from html import unescape

    return unescape(written)


def _escape(written: str) -> str:
    body = written[1:]
    if body[0] not in "ux" or len(body) == 1:
        return _SHORT_ESCAPES.get(body, body)
    if "\\" in body:  # a surrogate pair
        return bytes.fromhex(body[1:5] + body[7:]).decode("utf-16-be")
    code = int(body[1:].strip("{}"), 16)
    return chr(code) if code < 0xD800 or 0xDFFF < code <= 0x10FFFF else "\ufffd"


WHITE_SPACE = " \t\n\r\f"
_START = attrgetter("start")


def attach(document: Document, node: Node, parent: Element | None, branch: Branch) -> None:
    node.parent = parent
    node.branch = branch
    (parent.children if parent else document.roots).append(node)


def add_element(document: Document, element: Element, parent: Element | None, at: Branch) -> None:
    if element.in_prop:
        element.parent, element.branch = parent, at
    else:
        attach(document, element, parent, at)
    element.in_code = (
        (parent is not None and parent.in_code)
        or element.tag in CODE_ELEMENTS
        or element.name in CODE_COMPONENTS
    )
    document.elements.append(element)


def add_text(document: Document, text: Text, parent: Element | None, branch: Branch) -> None:
    if text.value.strip(WHITE_SPACE):
        attach(document, text, parent, branch + text.branch)
        text.in_code = parent is not None and parent.in_code
        document.texts.append(text)


def add_unknown_content(element: Element) -> None:
    """Note that something other than its written children may fill the element."""
    unknown = Unknown(element.file, "expression", element.start, element.open_end)
    unknown.parent = element
    element.children.append(unknown)


def set_written_attribute(
    element: Element, name: str, span: tuple[int, int], raw: str, raw_start: int
) -> Attribute:
    """Add an attribute whose value is written out, but for any code masked by HOLEs."""
    file = element.file
    text = markup_text(file, raw, raw_start)
    is_partial = HOLE in raw
    attribute = Attribute(file, name, None if is_partial else text.value, *span, (text,))
    set_attribute(element, attribute)
    if name == "class":
        element.classes += class_tokens(file, raw, raw_start)
        element.has_unknown_classes |= is_partial
    elif name == "style":
        from uxhooks.lint.parse.css import parse_inline_style

        declarations, has_unknown = parse_inline_style(file, raw, raw_start)
        element.style += declarations
        element.has_unknown_style |= has_unknown
    return attribute


def set_attribute(element: Element, attribute: Attribute) -> None:
    earlier = element.attributes.setdefault(attribute.name, attribute)
    if earlier is not attribute:  # `class` beside `:class`, or one in each arm of an if
        earlier.value = None
        earlier.options = (*earlier.options, *attribute.options)[:64]


def set_field_binding(element: Element, span: tuple[int, int]) -> None:
    """Add what a form library spreads on a field."""
    for name in ("name", "onchange", "onblur"):
        element.attributes.setdefault(name, Attribute(element.file, name, None, *span))


def set_spread(element: Element) -> None:
    element.has_spread = element.has_unknown_classes = element.has_unknown_style = True


def finish(document: Document) -> None:
    """Order and index what was added."""
    document.elements.sort(key=_START)
    document.comment_readers.append(lambda: _style_attribute_comments(document))
    index(document)


def index(document: Document) -> None:
    by_tag = document.by_tag = {}
    for element in document.elements:
        if element.tag in by_tag:
            by_tag[element.tag].append(element)
        else:
            by_tag[element.tag] = [element]
    document.is_page = "html" in by_tag
    # A constant that is shown twice is still written once.
    document.texts = sorted(
        {text.start: text for text in document.texts[::-1]}.values(), key=_START
    )


def _style_attribute_comments(document: Document) -> list[Comment]:
    styles = Document(document.file, "css")
    for element in document.written_elements:
        attribute = element.attributes.get("style")
        for text in attribute.options if attribute else ():
            if "/*" in text.value:
                from uxhooks.lint.parse.css import parse_stylesheet

                parse_stylesheet(styles, text.source, text.start)
    return styles.comments
