"""Where a layout shows its page, and which of a file's markup is the page."""

from __future__ import annotations

import re
from typing import NamedTuple, TypedDict

from uxhooks.lint.model import (
    Attribute,
    ClassToken,
    Declaration,
    Document,
    Element,
    Node,
    SourceFile,
    Text,
    Unknown,
)
from uxhooks.lint.parse import parse
from uxhooks.lint.parse.js.syntax import FUNCTIONS
from uxhooks.lint.reference import word_set
from uxhooks.lint.styles.loading import FileStyles, Source, file_styles

_SCRIPTS = ("tsx", "jsx", "js", "ts")
ROUTER_OUTLETS = word_set("Outlet RouterView router-view")
_OUTLETS = ROUTER_OUTLETS | word_set("NuxtPage nuxt-page Component Main Routes RouterProvider")
_ROUTE_KEY = "component"
_MOUNT_IDS = ("root", "app")
_WRAPPED_EXPORT = (
    r"export default (?:(?:React\.)?(?:memo|observer)\()*with(?!Router|Transl)[A-Z]\w*\("
)


class Frame(TypedDict):
    """An element around an outlet."""

    tag: str
    classes: list[tuple[str, int, int]]
    attributes: dict[str, str | None]
    style: list[tuple[str, str, int, int]]


class Outline(TypedDict):
    """A layout, as plain data."""

    styles: FileStyles
    entries: list[str]  # the module scripts of a page
    frames: list[Frame]  # the native elements around its outlet, innermost first


def read_outline(path: str, text: str) -> Outline:
    document = parse(path, text)
    styles = file_styles(document)
    if "nuxt.config" in path:
        listed = "".join(re.findall(r"\bcss:\s*\[([^\]]*)\]", text))
        styles["sources"] = [
            Source(name, "", 0) for name in re.findall(r"""["'](.+?)["']""", listed)
        ]
    found = outlets(document)
    frames = [
        Frame(
            tag=tag,
            classes=[(t.name, t.start, t.end) for t in element.classes if not t.branch],
            attributes={name: each.value for name, each in element.attributes.items()},
            style=[(d.name, d.value, d.start, d.end) for d in element.style if not d.branch],
        )
        for element in (found[0] if found else ())
        if (tag := element.tag)
    ]
    return Outline(styles=styles, entries=module_scripts(document), frames=frames)


def module_scripts(document: Document) -> list[str]:
    scripts = document.by_tag.get("script", ())
    return [src for each in scripts if each.get("type") == "module" and (src := each.get("src"))]


def element_of(path: str, frame: Frame) -> Element:
    file = SourceFile(path, "")
    element = Element(file, frame["tag"], frame["tag"], 0, 0)
    element.classes = [ClassToken(file, *token) for token in frame["classes"]]
    element.style = [Declaration(file, *each, each[2]) for each in frame["style"]]
    for name, value in frame["attributes"].items():
        element.attributes[name] = Attribute(file, name, value, 0, 0)
    return element


def outlets(document: Document) -> list[list[Element]]:
    """For each place where a layout shows its page, the elements around it, innermost first."""
    found, shell = [], list[Element]()
    for element in document.elements:
        if element.name == "Html" and element.module == "next/document":
            element.tag = "html"
    for node in (*document.roots, *(n for e in document.elements for n in e.children)):
        if _is_outlet(node, document):
            inner = node if isinstance(node, Element) and node.tag else node.parent
            chain = [inner, *inner.ancestors()] if inner else []
            if any(each.in_prop for each in chain) or getattr(node, "in_prop", False):
                continue  # a route's own layout
            if not chain or is_rendered_by_file(document, chain[-1]):
                found.append(chain)
            elif chain[-1].tag == "html":  # a router puts it around the file's main component
                shell = chain
            else:
                uses = ([use, *use.ancestors()] for use in uses_of_helper(document, chain[-1]))
                found += [chain + up for up in uses if is_rendered_by_file(document, up[-1])]
    if not shell:
        return found
    return [each if each and each[-1].tag == "html" else each + shell for each in found or [[]]]


def _is_outlet(node: Node, document: Document) -> bool:
    if isinstance(node, Text):
        return "%sveltekit.body%" in node.value
    if isinstance(node, Unknown):
        is_own = node.kind == "slot" and node.file is document.file
        return is_own and not re.search(r"\bname=", node.source)
    if document.language == "html":
        return node.get("id") in _MOUNT_IDS and not node.child_elements()
    if node.tag is not None and "-" not in node.tag:
        return False
    # A project's <AppRoutes /> is one, and so is the <Routes> or <Outlet> that takes its name.
    is_router = re.fullmatch(r"\w*Rout(?:es|er)", node.name)
    is_own = node.name in document.imports and not node.children
    is_renamed = node.call and (node.module or "").startswith("react-router")
    if is_renamed and node.name not in ("Route", "Navigate"):
        return bool(re.match(r"<(?:Routes|Outlet|RouterProvider)\b", node.source))
    return node.name in _OUTLETS or bool(is_router and is_own)


def is_rendered_by_file(document: Document, root: Element) -> bool:
    """Whether a root is what the file's main component returns, and not a helper's or a part."""
    if document.language not in _SCRIPTS:
        return True
    holder = _holder_of(document, root)
    if holder is None or not holder.is_top:
        return False
    if holder.name == _ROUTE_KEY or re.search(
        rf"\b{_ROUTE_KEY}: {holder.name}\b", _route(document)
    ):
        return True
    if "export default" not in document.text:
        return holder.head.startswith("export")
    is_named = re.search(rf"export default (?:[\w.]+\()*{re.escape(holder.name)}\b", document.text)
    return holder.head.startswith("export default") or bool(holder.name and is_named)


def _route(document: Document) -> str:
    """The text from where a file declares itself a route of TanStack Router."""
    found = re.search(r"export const Route = create", document.text)
    return document.text[found.end() :] if found else ""


def is_wrapped(document: Document) -> bool:
    """Whether its default export is passed through a function that may put markup around it."""
    return bool(re.search(_WRAPPED_EXPORT, document.text))


def uses_of_helper(document: Document, root: Element) -> list[Element]:
    """The elements that show a part of this file: `{header}`, `{row()}` or a large `<Row />`."""
    if document.language not in _SCRIPTS:
        return []
    start = (root.call or root).start
    for element in document.elements:
        for node in element.children:
            is_around = node.file is document.file and node.start < start < node.end
            if is_around and isinstance(node, Unknown) and _is_returned_by(node, document, start):
                return [element]
    holder = _holder_of(document, root)
    if holder is None or not holder.name:
        return []
    use = re.compile(rf"{re.escape(holder.name)}(?:\(|$)")
    return [
        element
        for element in document.elements
        for node in element.children
        if node.file is document.file and not isinstance(node, Text)
        if (node.name == holder.name if isinstance(node, Element) else use.match(node.source))
    ]


def _is_returned_by(child: Unknown, document: Document, start: int) -> bool:
    """Whether the child is a function, as in `{(open) => <p />}`, that returns the markup there."""
    node = document.script.node_at(start) if document.script else None
    while node and node.type not in (*FUNCTIONS, "arguments", "pair", "variable_declarator"):
        node = node.parent
    return bool(node and node.type in FUNCTIONS and 0 <= node.start_byte - child.start <= 1)


class _Holder(NamedTuple):
    name: str
    head: str  # how its statement starts
    is_top: bool  # it is a function at the top of the file


def _holder_of(document: Document, root: Element) -> _Holder | None:
    """The function that returns the markup, or the variable that is set to it."""
    written = root.call or root
    is_own = written.file.path == document.path
    node = document.script.node_at(written.start) if document.script and is_own else None
    functions = 0
    while node and (outer := node.parent):
        functions += node.type in FUNCTIONS
        is_named = node.type in ("variable_declarator", "function_declaration")
        is_drawn = functions == 1 and document.text.startswith(f"{_ROUTE_KEY}:", node.start_byte)
        if is_drawn and _route(document):
            return _Holder(_ROUTE_KEY, "", is_top=True)
        if (
            functions > 1
            or node.type in ("pair", "array")
            or (node.type == "arguments" and not functions)
        ):
            return None
        if is_named or outer.type == "program":
            name = node.child_by_field_name("name")
            while node.parent and node.parent.type not in ("program", "statement_block"):
                node = node.parent
            is_top = bool(functions and node.parent and node.parent.type == "program")
            text = document.text
            declared = text[name.start_byte : name.end_byte] if name else ""
            return _Holder(declared, text[node.start_byte : node.start_byte + 20], is_top)
        node = outer
    return None
