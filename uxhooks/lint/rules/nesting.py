"""Nesting that the HTML parser rewrites, so that the page is not the tree that was written."""

from __future__ import annotations

from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Text, exclusive
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES
from uxhooks.lint.reference import markers, word_set
from uxhooks.lint.reference.html import ELEMENTS, ENDED_BY, HEADINGS, TABLE_SECTIONS
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.helpers.document import JSX_LANGUAGES, as_written

_CELLS = word_set("td th")
_ANYWHERE = word_set("script style template")
_TABLE_CHILDREN = {
    "table": TABLE_SECTIONS | word_set("caption colgroup col tr"),
    "tr": _CELLS,
    **dict.fromkeys(TABLE_SECTIONS, word_set("tr")),
}
_TABLE_PARTS = TABLE_SECTIONS | _CELLS | {"tr"}
_ENDS_A_PARAGRAPH = ENDED_BY["p"] - _TABLE_PARTS
# The parser does not look beyond these for an element to close.
_SCOPES = word_set("button caption marquee math object svg table td template th")
_LIST_ITEM_SCOPES = _SCOPES | _ENDS_A_PARAGRAPH - word_set("address div li p")


@on_element("invalid-nesting", tags=_ENDS_A_PARAGRAPH)
def inside_what_it_ends(element: Element, context: Context) -> Iterator[Hit]:
    """Only the outermost block is reported, since what it holds leaves the paragraph with it."""
    tag, parent = element.tag, element.parent
    if outer := _enclosing(element, "p", _SCOPES | _ENDS_A_PARAGRAPH):
        yield _inside(element, outer, "the browser ends the paragraph there")
    elif tag == "form" and (outer := _enclosing(element, "form", frozenset({"template"}))):
        yield _inside(element, outer, "the browser drops the inner form")
    elif tag == "li" and _is_built_as_written(context.document):
        if outer := _enclosing(element, "li", _LIST_ITEM_SCOPES):
            yield _inside(element, outer, "the browser ends the outer item there")
    elif tag in HEADINGS and parent and parent.tag in HEADINGS and _is_in_place(element):
        yield _inside(element, parent, "the browser ends the outer heading there")


def _enclosing(element: Element, tag: str, scopes: frozenset[str]) -> Element | None:
    inner = element
    for outer in element.ancestors():
        if not _is_in_place(inner) or outer.tag is None or exclusive(outer.branch, element.branch):
            return None
        if outer.tag == tag:
            return outer if _is_closed(outer) else None
        if outer.tag in scopes:
            return None
        inner = outer
    return None


def _is_in_place(element: Element) -> bool:
    is_sample = element.parent is not None and element.parent.in_code
    return not (element.in_prop or is_sample or markers.PORTAL in element.attributes)


def _is_closed(element: Element) -> bool:
    """In a template, an element that is left open may be closed by another file or branch."""
    return element.call is not None or element.source.endswith(f"</{element.name}>")


def _is_built_as_written(document: Document) -> bool:
    """Whether a framework builds the tree, and expects the same from the server's HTML."""
    return document.language in (*JSX_LANGUAGES, "vue", "svelte")


def _inside(element: Element, outer: Element, effect: str) -> Hit:
    message = f"{_shown(element)} cannot be inside {_shown(outer)}: {effect}"
    return Hit(element, message, related=[(as_written(outer), "The outer element")])


def _shown(element: Element) -> str:
    is_plain = element.name.lower() == element.tag
    return f"<{element.name}>" if is_plain else f"<{element.name}> (a {element.tag})"


@on_element("invalid-nesting", tags=_TABLE_CHILDREN)
def in_table(holder: Element, context: Context) -> Iterator[Hit]:
    document = context.document
    is_compiled = _is_built_as_written(document) or document.language in FRAMEWORK_LANGUAGES
    if holder.in_code or not (is_compiled or _is_closed(holder)):
        return
    for child in holder.children:
        if isinstance(child, Text) and child.value.strip() and is_compiled:
            yield Hit(
                child, f"Text cannot be directly in {_shown(holder)}: the browser moves it out"
            )
        if not isinstance(child, Element) or child.tag not in ELEMENTS or not _is_in_place(child):
            continue
        if child.tag in _ANYWHERE or (child.tag == "input" and child.get("type") == "hidden"):
            continue
        is_allowed = child.tag in _TABLE_CHILDREN[str(holder.tag)]
        if child.tag not in _TABLE_PARTS and not is_allowed:
            effect = "empties it" if child.tag == "form" else "moves it out of the table"
            yield _inside(child, holder, f"the browser {effect}")
        elif (not is_allowed or (holder.tag, child.tag) == ("table", "tr")) and (
            _is_built_as_written(document)
        ):
            yield _inside(child, holder, "the browser rebuilds the table around it")
            return  # one wrapper fixes all the rows


@on_element("invalid-nesting", tags=_TABLE_PARTS)
def outside_table(element: Element, context: Context) -> Iterator[Hit]:
    around = [element, *element.ancestors()]
    if len(around) < 2 or not _is_built_as_written(context.document):
        return
    is_known = all(each.tag and _is_in_place(each) for each in around[:2])
    holders = (*_TABLE_CHILDREN, "template")
    is_in_table = any(each.tag in holders for each in around[1:])
    if is_known and around[1].tag in _CELLS:
        yield _inside(element, around[1], "the browser ends the cell there")
    elif is_known and not is_in_table:
        yield _inside(element, around[1], "outside a table, the browser drops it")


@on_document("invalid-nesting", needs=["</p>"])
def ended_paragraph(document: Document, context: Context) -> Iterator[Hit]:
    """HTML's own parser, like ours, has ended the paragraph. Its stray end tag shows the intent."""
    for paragraph in document.by_tag.get("p", ()):
        if paragraph.file is not document.file or paragraph.in_code or _is_closed(paragraph):
            continue
        siblings = paragraph.parent.children if paragraph.parent else document.roots
        later = [
            each for each in siblings if isinstance(each, Element) and each.file is document.file
        ]
        later = [each for each in later if each.start >= paragraph.end]
        if not later or later[0].start != paragraph.end or later[0].tag not in _ENDS_A_PARAGRAPH:
            continue
        end = paragraph.parent.end if paragraph.parent else len(document.text)
        for sibling, stop in zip(later, [*(each.start for each in later[1:]), end], strict=True):
            if sibling.tag == "p" or sibling.branch[: len(paragraph.branch)] != paragraph.branch:
                break
            if "</p>" in document.code[sibling.end : stop]:
                yield _inside(later[0], paragraph, "the browser ends the paragraph there")
                break
