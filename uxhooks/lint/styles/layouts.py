"""The files that a framework puts around a page, and where in each of them the page goes."""

from __future__ import annotations

import posixpath
import re
from typing import TYPE_CHECKING, NamedTuple, TypedDict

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

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph

_LAYOUT_FILES = (
    r"/(?:(?:layout|_app|_document|[aA]pp|(?<=src/)(?:index|main)|nuxt\.config)\.[jt]sx?|\+layout\.svelte|App\.svelte"
    r"|[aA]pp\.vue|layouts/[\w-]+\.vue|app\.html|index\.html|package\.json)$"
)
_SCRIPTS = ("tsx", "jsx", "js", "ts")
ROUTER_OUTLETS = word_set("Outlet RouterView router-view")
_OUTLETS = ROUTER_OUTLETS | word_set("NuxtPage nuxt-page Component Main Routes RouterProvider")
_MOUNT_IDS = ("root", "app")
# These paint the page from JavaScript, or from a sheet that no import names.
_PAINTING_PACKAGES = (
    r'"(@mui/(?:material|joy)|@mantine/core|@chakra-ui/react|antd|vuetify|@nuxt/ui|daisyui|quasar'
    r"|primevue|naive-ui|@(?:heroui|nextui-org)/[\w-]+|@radix-ui/themes|@skeletonlabs/[\w-]+"
    r'|styled-components|@ionic/\w+|@astrojs/starlight|nextra|fumadocs-ui)"\s*:'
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


class Layouts(NamedTuple):
    paths: tuple[str, ...] = ()  # innermost first
    is_route: bool = False  # whether the file is put straight into the first of them
    config: str | None = None  # a file that adds global stylesheets


def layouts_of(graph: ProjectGraph, path: str, text: str = "") -> Layouts:
    """For a component, the layouts that every page of its package has."""
    known = graph.memo("layout files", lambda: frozenset(graph.matching(_LAYOUT_FILES)))
    package = posixpath.dirname(path)
    while package and f"{package}/package.json" not in known:
        package = posixpath.dirname(package)
    prefix = posixpath.join(package, "")

    def first(*names: str, extensions: tuple[str, ...] = ("",)) -> list[str]:
        paths = [prefix + name + end for name in names for end in extensions]
        return [each for each in paths if each in known][:1]

    def nested(name: str, top: str, extensions: tuple[str, ...]) -> list[str]:
        parts = relative.split("/")[:-1]
        folders = ("/".join(parts[:count]) for count in range(len(parts), 0, -1))
        inside = [folder for folder in folders if re.match(top, folder)]
        found = [each for f in inside for each in first(f"{f}/{name}", extensions=extensions)]
        return [each for each in found if each != path]

    relative = path[len(package) :].lstrip("/")
    name = posixpath.basename(path).partition(".")[0]
    scripts = tuple(f".{each}" for each in _SCRIPTS)
    if not first("package.json") or path.endswith(".html"):
        return Layouts()
    if page := first("src/app.html"):
        around = nested("+layout.svelte", "src/routes", ("",))
        if name in ("+page", "+layout", "+error"):
            return Layouts((*around, *page), is_route=True)
        return Layouts((*(around or first("src/routes/+layout.svelte")), *page))
    if config := first("nuxt.config", extensions=scripts):
        chosen = re.search(r"""definePageMeta\([^)]*\blayout:\s*["']?([\w-]+)""", text)
        layout = f"layouts/{chosen[1] if chosen else 'default'}.vue"
        around = [*first(layout, f"app/{layout}"), *first("app.vue", "app/app.vue")]
        around = around[around.index(path) + 1 :] if path in around else around
        is_route = re.match(r"(?:app/)?(?:pages/|app\.vue)", relative) and not text.count(
            "<NuxtLayout"
        )
        return Layouts(tuple(around), bool(is_route), config[0])
    roots = [
        f"{top}/{folder}layout"
        for folder in ("", "[locale]/", "[lang]/")
        for top in ("app", "src/app")
    ]
    around = nested("layout", r"(?:src/)?app(?:/|$)", scripts)
    if around or (first(*roots, extensions=scripts) and not re.match(r"(?:src/)?pages/", relative)):
        is_route = name in ("page", "layout", "not-found", "error", "loading") and bool(around)
        around = around or [each for each in first(*roots, extensions=scripts) if each != path]
        return Layouts(tuple(around), is_route)
    if app := first("pages/_app", "src/pages/_app", extensions=scripts):
        around = [*app, *first("pages/_document", "src/pages/_document", extensions=scripts)]
        is_route = re.match(r"(?:src/)?pages/[^_]", relative) and ".getLayout" not in text
        return Layouts(tuple(around), bool(is_route))
    page = first("index.html", "src/index.html", "client/index.html")
    app = first(
        "src/App", "src/app", "client/src/App", "App", extensions=(*scripts, ".vue", ".svelte")
    )
    entry = None
    if not page:  # a bundler adds the script to this one
        page = first("public/index.html")
        entry = next(iter(first("src/index", "src/main", extensions=scripts)), None)
    if not (page and app):
        return Layouts()
    is_app = app == [path]
    return Layouts(tuple(page if is_app else app + page), is_app, entry)


def painting_packages(path: str, text: str) -> list[str]:
    """Reads a package.json."""
    return re.findall(_PAINTING_PACKAGES, text)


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
    found = []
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
            else:
                uses = ([use, *use.ancestors()] for use in uses_of_helper(document, chain[-1]))
                found += [chain + up for up in uses if is_rendered_by_file(document, up[-1])]
    return found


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
    if "export default" not in document.text:
        return holder.head.startswith("export")
    is_named = re.search(rf"export default (?:[\w.]+\()*{re.escape(holder.name)}\b", document.text)
    return holder.head.startswith("export default") or bool(holder.name and is_named)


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
