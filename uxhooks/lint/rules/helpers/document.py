"""Helpers for a document: its path and source, and navigating its element tree."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from itertools import islice
from typing import TypeVar, cast

from uxhooks.lint.model import (
    HOLE,
    AtRule,
    Declaration,
    Document,
    Element,
    Node,
    Span,
    Styled,
    StyleRule,
    Text,
)
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES
from uxhooks.lint.reference import word_set
from uxhooks.lint.rule import Context
from uxhooks.lint.styles.style import Resolved

_T = TypeVar("_T")
_EXAMPLE_PATH = r"(?:^|[/-])(?:examples|demos)/|style-?guide|kitchen-?sink"
_ERROR_PAGE = (
    r"(?:^|/)(?:(?:error|fallback)[-_]?)?"
    r"(?:[45]\d\d(?:-[\w-]+)?|50x|error|offline|maintenance)\.[^/]+$|(?:^|/)errors/[^/]+$"
)
_MAX_COMMENT_LENGTH = 2000
JSX_LANGUAGES = word_set("jsx tsx js")


def once_per_document(derive: Callable[[Document], _T]) -> Callable[[Document], _T]:
    key = f"{derive.__module__}.{derive.__name__}"

    @wraps(derive)
    def cached(document: Document) -> _T:
        if key not in document.cache:
            document.cache[key] = derive(document)
        return cast("_T", document.cache[key])

    return cached


def is_in_file_named(pattern: str, context: Context) -> bool:
    return bool(re.search(pattern, context.document.path.rpartition("/")[2].lower()))


def is_component_file(document: Document) -> bool:
    return document.language in (*JSX_LANGUAGES, *FRAMEWORK_LANGUAGES, "angular")


def is_example(document: Document) -> bool:
    """Whether the file is a demo or style guide, where made-up links and people are expected."""
    return bool(re.search(_EXAMPLE_PATH, document.path.lower()))


def is_error_page(path: str) -> bool:
    return bool(re.search(_ERROR_PAGE, path.lower()))


def code_of(span: Span, document: Document) -> str:
    """The span's source without its comments, for searching. Offsets are not kept."""
    source = span.source
    code = document.code[span.start : span.end] if span.file is document.file else source
    return source if code == source else " ".join(code.split())


def code_before(span: Span, length: int, document: Document) -> str:
    """The last `length` characters before the span. Comments don't count towards the length."""
    nearby = Span(span.file, max(0, span.start - length), span.start)
    if code_of(nearby, document) != nearby.source:
        nearby.start = max(0, span.start - _MAX_COMMENT_LENGTH)
    return code_of(nearby, document)[-length:]


def code_between(first: Span, second: Span, document: Document) -> str:
    """Empty if they are in different files."""
    end = second.start if second.file is first.file else first.end
    return code_of(Span(first.file, first.end, end), document)


def as_written(element: Element) -> Element:
    """The element itself or, if a component renders it, the use of that component."""
    return element.call or element


def part_of(text: Text, start: int, end: int) -> Span:
    """Where `text.value[start:end]` is written."""
    return Span(text.file, *text.span(start, end))


def variable_definitions(document: Document) -> list[Declaration]:
    """The custom properties and SCSS variables that a file's stylesheets define."""
    blocks: list[StyleRule | AtRule] = [*document.style_rules, *document.at_rules]
    custom = [found for block in blocks for found in block.declarations if found.name[:2] == "--"]
    return [*custom, *document.variables]


def declaration_or_element(found: Resolved, element: Element) -> Span:
    """Where to report a declaration: at itself if it is in this file, else at the element."""
    return element if found.external else found


def trimmed_span(text: Text) -> Span:
    """The source span without the white space around it."""
    return part_of(text, len(text.value) - len(text.value.lstrip()), len(text.value.rstrip()))


def separator_like(declaration: Span) -> str:
    """What to put between it and a new declaration beside it. Indented Sass has no semicolons."""
    before = declaration.file.text[max(0, declaration.start - 80) : declaration.start]
    line = before.rpartition("\n")[2]
    if line.strip():
        return "; "
    return f"\n{line}" if _is_indented_sass(declaration) else f";\n{line}"


def _is_indented_sass(declaration: Span) -> bool:
    text = declaration.file.text
    tag = text[max(0, text.rfind("<style", 0, declaration.start)) :].partition(">")[0]
    return declaration.file.path.endswith(".sass") or bool(re.match(r"<style.*lang=.?sass", tag))


def self_and_ancestors(element: Element | None, depth: int | None = None) -> list[Element]:
    """The element and then its ancestors, nearest first, and no more than `depth` in all."""
    found: list[Element] = []
    while element is not None and len(found) != depth:
        found.append(element)
        element = element.parent
    return found


def is_inside(element: Element | None, pattern: str, depth: int = 4) -> bool:
    """Whether the tag or component name of the element, or of a near ancestor, matches."""
    return any(re.search(pattern, each.name.lower()) for each in self_and_ancestors(element, depth))


def is_in_svg(element: Element) -> bool:
    return any(ancestor.tag == "svg" for ancestor in element.ancestors())


def neighbour(element: Element, step: int, context: Context) -> Node | None:
    """The sibling just after (1) or before (-1), or else that of a near ancestor."""
    for current in self_and_ancestors(element, 3):
        siblings = current.parent.children if current.parent else context.document.roots
        if current.in_prop or len(siblings) > 500 or current not in siblings:
            return None
        if 0 <= (index := siblings.index(current) + step) < len(siblings):
            found = siblings[index]
            return found if current.parent or _render_together(current, found, context) else None
    return None


def _render_together(root: Node, other: Node, context: Context) -> bool:
    """In a script, two roots may belong to different components."""
    written = (as_written(node) if isinstance(node, Element) else node for node in (root, other))
    first, second = sorted(written, key=lambda node: node.start)
    between = code_between(first, second, context.document)
    return not re.search(r"=>|\b(?:return|function|const)\b", between)


def elements_in(element: Element) -> Iterator[Element]:
    return (node for node in element.descendants() if isinstance(node, Element))


def self_and_only_children(element: Element) -> Iterator[Element]:
    """The element, then each only child in turn."""
    yield element
    while len(element.children) == 1 and isinstance(child := element.children[0], Element):
        yield (element := child)


def is_empty(node: Styled) -> bool:
    """Whether it has no content. True for a style rule or class list, whose content is unknown."""
    return not isinstance(node, Element) or (not node.children and node.tag in ("div", "span", "i"))


def rendered_count(elements: Iterable[Element]) -> int:
    """How many get rendered. A loop of unknown length counts as three."""
    return sum(3 if element.repeat is None else element.repeat for element in elements)


def measure_visible_text(
    holder: Element, nodes: Iterable[Node], measure: Callable[[str], int]
) -> int:
    """The size of the text shown at one time. Of conditional texts, only the largest counts."""
    fixed, largest = 0, 0
    for node in nodes:
        if isinstance(node, Text):
            if node.branch == holder.branch:
                fixed += measure(node.value)
            else:
                largest = max(largest, measure(node.value))
    return fixed + largest


def word_count(element: Element) -> int:
    """The number of static words inside the element."""
    nodes = element.descendants()
    return measure_visible_text(element, nodes, lambda text: len(text.replace(HOLE, " ").split()))


def opening_text(element: Element) -> str:
    """Like `element.text()`, but of its first nodes only, so that a huge parent costs no more."""
    nodes = (n for n in islice(element.descendants(), 60) if not isinstance(n, Element))
    return " ".join(" ".join(n.value if isinstance(n, Text) else HOLE for n in nodes).split())
