"""Put nodes into a Document: the part that the markup and JSX parsers share."""

from __future__ import annotations

from operator import attrgetter

from uxhooks.lint.model import HOLE, Attribute, Branch, Document, Element, Node, Text, Unknown
from uxhooks.lint.parse.literals import class_tokens, markup_text
from uxhooks.lint.reference.components import CODE_COMPONENTS
from uxhooks.lint.reference.html import CODE_ELEMENTS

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
    unknown = Unknown("expression", element.start, element.open_end)
    unknown.parent = element
    element.children.append(unknown)


def set_written_attribute(
    element: Element, name: str, span: tuple[int, int], raw: str, raw_start: int
) -> Attribute:
    """Add an attribute whose value is written out, but for any code masked by HOLEs."""
    text = markup_text(raw, raw_start)
    is_partial = HOLE in raw
    attribute = Attribute(name, None if is_partial else text.value, *span, (text,))
    set_attribute(element, attribute)
    if name == "class":
        element.classes += class_tokens(raw, raw_start)
        element.has_unknown_classes |= is_partial
    elif name == "style":
        from uxhooks.lint.parse.css import parse_inline_style

        declarations, has_unknown = parse_inline_style(raw, raw_start)
        element.style += declarations
        element.has_unknown_style |= has_unknown
    return attribute


def set_attribute(element: Element, attribute: Attribute) -> None:
    earlier = element.attributes.setdefault(attribute.name, attribute)
    if earlier is not attribute:  # `class` beside `:class`, or one in each arm of an if
        earlier.value = None
        earlier.options = (*earlier.options, *attribute.options)[:64]


def set_spread(element: Element) -> None:
    element.has_spread = element.has_unknown_classes = element.has_unknown_style = True


def finish(document: Document) -> None:
    """Order and index what was added."""
    document.elements.sort(key=_START)
    document.comments.sort(key=_START)
    by_tag = document.by_tag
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
