"""Where a file's markup ends up: the sheets that reach it, and the elements around it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice, product
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.graph.exports import Definition
from uxhooks.lint.model import Document, Element, SourceFile
from uxhooks.lint.parse import ParseLimitError
from uxhooks.lint.parse.languages import STYLE_LANGUAGES
from uxhooks.lint.styles.layouts import (
    ROUTER_OUTLETS,
    Layouts,
    element_of,
    is_rendered_by_file,
    layouts_of,
    module_scripts,
    outlets,
    painting_packages,
    read_outline,
    uses_of_helper,
)
from uxhooks.lint.styles.loading import FileStyles, Loader, Source, Stylesheets, file_styles
from uxhooks.lint.styles.routes import LAZY, read_routes
from uxhooks.lint.styles.schemes import SWITCHING_FILES
from uxhooks.lint.themes.data import PACKAGES
from uxhooks.lint.themes.theme import LibraryTheme, theme_of

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.styles.theme import Theme
    from uxhooks.lint.themes.looks import Look

MAX_CALLERS = 8  # of one file
MAX_CALLER_DEPTH = 4
_MAX_SWITCHING_FILES = 60
_EXPORTED = r"(?m)^export (?:default |const [A-Z]|function [A-Z]|\{[^}]*,)"
_PASSED_ON = r"\{\s*\.\.\.|\b(?:className|cls|clazz|klass|sx)\b(?!\s*=)|(?:props|attrs)\.class"
_OUTLET_FILES = r"(?i)(?:layout[^/]*(?:/index)?|layouts/[^/]+|/__root|/route)\.(?:[jt]sx|vue)$"
_ROUTER_FILES = r"(?i)rout|(?:^|/)(?:app|main|index)\.[jt]sx?$"
_GUARD_FILES = r"(?i)(?:guard|protected|private|require)[^/]*$"

Read = Callable[["ProjectGraph", str, str], Document]  # parses and composes a path's text


class Placement(NamedTuple):
    hosts: tuple[Element, ...]  # innermost first, ending in <html>
    sheets: Stylesheets = Stylesheets()  # those of the hosts' files
    is_certain: bool = True  # otherwise it is one of several that a router may choose
    # Elements that take a caller's styles, each with the copy to which that caller has given them.
    copies: tuple[tuple[Element, Element], ...] = ()
    is_assumed: bool = False  # unknown components and a caller's styles are taken to paint nothing


def _element(tag: str | None) -> Element:
    return Element(SourceFile("", ""), tag, tag or "", 0, 0)


def takes_callers_styles(element: Element) -> bool:
    """Whether it is a component's root, and may be given classes or props by the caller."""
    if element.parent:
        return False
    written = element.call or element
    return bool(re.search(_PASSED_ON, written.file.text[written.start : written.open_end]))


def _is_element_of(route: Element, inner: Element) -> bool:
    """Whether it is in the route's `element`, and so is the layout and not one of its pages."""
    return any(each.in_prop and each.parent is route for each in (inner, *inner.ancestors()))


def _to_root(hosts: Iterable[Element]) -> tuple[Element, ...]:
    chain = list(hosts)
    if not chain or chain[-1].tag != "html":
        chain += [_element(tag) for tag in ("body", "html") if not chain or chain[-1].tag != tag]
    return tuple(chain)


class Surroundings:
    def __init__(self, document: Document, graph: ProjectGraph, theme: Theme, read: Read) -> None:
        self._document = document
        self.graph = graph
        self._read = read
        self._theme = theme
        self.looks: dict[object, Look] = {}  # shared by the file's cascades
        self._placements: dict[Element, list[Placement]] = {}

    @cached_property
    def library(self) -> LibraryTheme | None:
        document = self._document
        if document.language == "html" or document.language in STYLE_LANGUAGES:
            return None
        used = next((each.part.library for each in document.elements if each.part), "")
        return theme_of(self.graph, document.path, used if used in PACKAGES.values() else "")

    @cached_property
    def loader(self) -> Loader:
        return Loader(self.graph, self._theme, self.library.data["sheets"] if self.library else "")

    @cached_property
    def layouts(self) -> Layouts:
        return layouts_of(self.graph, self._document.path, self._document.text)

    @cached_property
    def own_sheets(self) -> Stylesheets:
        """What the file holds and brings in, itself or through the layouts that it renders."""
        document = self._document
        found = self._of_entries(document.path, module_scripts(document))
        found = found.then(self._of_components(document.elements, document.path))
        return found.then(self.loader.of_file(document.path, file_styles(document)))

    def _of_components(self, elements: Sequence[Element], shown_in: str) -> Stylesheets:
        """What the other files in which those elements are written bring in."""
        found = Stylesheets()
        for path in dict.fromkeys(element.file.path for element in elements):
            if path != shown_in and path.endswith((".astro", ".vue", ".svelte")):
                found = found.then(self._of_layout(path))
        classes = (each.attributes.get("class") for each in elements)
        for file in dict.fromkeys(each.file for each in classes if each):
            if file.path != shown_in and file.path.endswith("sx") and not file.is_library:
                found = found.then(self.loader.of_script(file.path))
        return found

    @cached_property
    def global_sheets(self) -> Stylesheets:
        """What the layouts around it bring in."""
        found, around = Stylesheets(), self.layouts
        for path in filter(None, (around.config, *reversed(around.paths))):
            found = found.then(self._of_layout(path))
        if library := self.library:
            for path, _, _ in library.setup["places"]:
                found = self._of_layout(path, 1).then(found)
            modules = [Source(f"/{path}", "", 0) for path in library.sheets]
            given = FileStyles(sources=modules, sheet=None, offset=0, is_scoped=False)
            found = found.then(self.loader.of_file("", given))
        return found

    def _of_layout(self, path: str, depth: int = 0) -> Stylesheets:
        outline = self.graph.fact(path, read_outline)
        if outline is None:
            return Stylesheets(has_unseen=True)
        found = self.loader.of_file(path, outline["styles"])
        return found if depth else found.then(self._of_entries(path, outline["entries"]))

    def _of_entries(self, page: str, entries: list[str]) -> Stylesheets:
        found = Stylesheets()
        for path in self._scripts(page, entries):
            found = found.then(self._of_layout(path, 1))
        return found

    def _scripts(self, page: str, addresses: Iterable[str]) -> list[str]:
        local = (each.partition("?")[0] for each in addresses if "//" not in each)
        found = (self.graph.resolve(page, s if s.startswith("/") else f"./{s}") for s in local)
        return [path for path in found if path]

    @cached_property
    def knows_page(self) -> bool:
        """Whether we have found what styles `<html>` and `<body>`."""
        document = self._document
        if document.is_page and document.language == "html":
            return True
        is_whole = any(e.tag == "html" for e in document.roots if isinstance(e, Element))
        is_whole = is_whole and document.language in ("astro", "tsx", "jsx", "js")
        if not (is_whole or self.global_sheets.loaded or (self.library and self.layouts.paths)):
            return False
        manifest = posixpath.join(self._package, "package.json")
        painting = self.graph.fact(manifest, painting_packages) or []
        return all(self.library and name in PACKAGES for name in painting)

    def nothing_defines(self, class_name: str) -> bool:
        """Whether no file of the project, and no sheet from outside, has a rule for the class."""
        block = re.split("__|--", class_name)[0]  # Sass may add the rest, with `&__title`
        if any(self.graph.may_define(f".{name}") for name in {class_name, block}):
            return False
        return all(map(self.loader.is_accounted_for, self.graph.names("@")))

    @cached_property
    def _package(self) -> str:
        return self.graph.resolver.package_folder(posixpath.dirname(self._document.path))

    @cached_property
    def likely_hosts(self) -> tuple[Element, ...]:
        """What is around the file if nothing but its layouts is. It costs no parsing."""
        return _to_root(
            element_of(path, frame)
            for path in self.layouts.paths
            if (outline := self.graph.fact(path, read_outline))
            for frame in outline["frames"]
        )

    @cached_property
    def anywhere(self) -> Placement:
        """Inside unknown markup."""
        root = [host for host in self.likely_hosts if host.tag in ("body", "html")]
        return Placement((_element(None), *root))

    def placements(self, element: Element) -> list[Placement]:
        """Each known place of the tree that holds the element. This parses other files."""
        root = [element, *element.ancestors()][-1]
        if root not in self._placements:
            self._placements[root] = self._place(self._document, element, 0)[:MAX_CALLERS]
        return self._placements[root]

    def _place(self, document: Document, element: Element, depth: int) -> list[Placement]:
        chain = [element, *element.ancestors()]
        if chain[-1].tag == "html":
            return [Placement(())]
        around = layouts_of(self.graph, document.path, document.text)
        is_main = is_rendered_by_file(document, chain[-1])
        if around.is_route and is_main:
            return self._through(around.paths) if self.knows_page else []
        own = [each for each in chain if each.origin[0] == document.path]
        if depth >= MAX_CALLER_DEPTH:
            return []
        anchor = own[-1] if own else chain[-1]  # a page may be nothing but another file's view
        above = len(chain) - chain.index(anchor) - 1
        found, is_routed = list[Placement](), False
        for use in () if is_main else uses_of_helper(document, chain[-1])[:MAX_CALLERS]:
            found += [
                outer._replace(hosts=(use, *use.ancestors(), *outer.hosts), copies=())
                for outer in self._place(document, use, depth + 1) or [self.anywhere]
            ]
        for importer in self._importers(document.path):
            if is_main and (routed := self._in_table(importer, document.path, around)):
                found += routed
                continue
            if not (caller := self._composed(importer)):
                continue
            copies = [
                each
                for each in caller.elements
                if each.origin == anchor.origin
                and not (each.parent and each.parent.origin == anchor.origin)
            ]
            skipped = above if copies else 0  # the hosts that this document has composed too
            copies = copies or (self._uses_of(document.path, caller) if is_main else [])
            is_routed = is_routed or (not copies and "rout" in caller.path.lower())
            for copy in copies[:MAX_CALLERS]:
                hosts = tuple(copy.ancestors())[skipped:]
                routes = [e for e in hosts if e.name == "Route" and "element" in e.attributes]
                if len(routes) > 1:
                    is_routed = True  # inside a layout route
                    continue
                if routes and routes[0].child_elements() and _is_element_of(routes[0], copy):
                    hosts = tuple(host for host in hosts if host is not routes[0])
                sheets = self._of_components(hosts, caller.path)
                sheets = sheets.then(self.loader.of_file(caller.path, file_styles(caller)))
                is_styled = copy.origin == anchor.origin and takes_callers_styles(anchor)
                given = ((anchor, copy),) if is_styled and not depth else ()
                found += [
                    Placement(
                        (*hosts, *outer.hosts), outer.sheets.then(sheets), outer.is_certain, given
                    )
                    for outer in self._place(caller, copy, depth + 1) or [self.anywhere]
                ]
            if len(found) >= MAX_CALLERS:
                break
        return found + (self._routed(around) if is_routed and is_main and self.knows_page else [])

    def _uses_of(self, path: str, caller: Document) -> list[Element]:
        """The uses of the file that composition leaves alone, as in a `<Route>`, or cuts short."""
        routed = (e for e in caller.elements if e.in_prop and e.parent and e.parent.name == "Route")
        return [
            each
            for each in (*routed, *caller.calls)
            if isinstance(target := self.graph.definition(caller.path, each.name), Definition)
            and target.path == path
        ]

    def rendered_by(self, use: Element) -> list[Element]:
        """The elements of a project's component that was too large to compose."""
        target = None if use.call else self.graph.definition(self._document.path, use.name)
        if not isinstance(target, Definition) or target.path == self._document.path:
            return []
        if not (document := self._composed(target.path)):
            return []
        roots = (each for each in document.roots if isinstance(each, Element))
        shown = {root for root in roots if is_rendered_by_file(document, root)}
        # A file with several exports does not say here which of them the use is.
        if target.name != "default" and len(re.findall(_EXPORTED, document.text)) > 1:
            return []
        return [each for each in document.elements if [each, *each.ancestors()][-1] in shown]

    def _importers(self, path: str) -> Iterator[str]:
        """The files that import it, directly or through barrels."""
        pending, seen = self.graph.importers(path)[:MAX_CALLERS], {path}
        for importer in islice(pending, MAX_CALLERS**2):
            if importer not in seen:
                seen.add(importer)
                if re.search(r"(?:^|/)index\.[jt]s$", importer) and "rout" not in importer:
                    pending += self.graph.importers(importer)[:MAX_CALLERS]
                else:
                    yield importer

    def _in_table(self, router: str, page: str, around: Layouts) -> list[Placement]:
        """Where a file's routes show the page."""
        if not re.search(_ROUTER_FILES, router) or not self.knows_page:
            return []

        def file_of(name: str) -> str:
            if name.startswith(LAZY):
                return self.graph.resolve(router, name.removeprefix(LAZY)) or ""
            target = self.graph.definition(router, name)
            return target.path if isinstance(target, Definition) and target.path != router else ""

        routes = self.graph.fact(router, read_routes) or []
        chains = {
            tuple(map(file_of, outer)): None for name, outer in routes if file_of(name) == page
        }
        has_markup = chains and "<Routes" in (self.graph.text(router) or "")
        outermost = (router,) if has_markup and router not in around.paths else ()
        return [
            placement
            for layouts in islice(chains, MAX_CALLERS)
            for placement in self._through((*layouts, *outermost, *around.paths))
        ]

    def _routed(self, around: Layouts) -> list[Placement]:
        """A router shows the page in its app's outlet, or in that of one of the layouts."""
        found = self._through(around.paths)
        for path in self._in_package(_OUTLET_FILES):
            text = self.graph.text(path) or ""
            if any(f"<{name}" in text for name in ROUTER_OUTLETS):
                found += self._through((path, *around.paths))
        found = found if len(found) <= MAX_CALLERS else []
        return [placement._replace(is_certain=len(found) == 1) for placement in found]

    def _through(self, paths: tuple[str, ...]) -> list[Placement]:
        """A layout with several outlets may show the page in any. A path of "" is unknown."""
        options: list[list[tuple[Element, ...]]] = []
        sheets = Stylesheets()
        for path in dict.fromkeys(paths):
            chains = self._outlets(path) if path else []
            if chains or not re.search(_GUARD_FILES, path):  # a guard just returns its children
                options.append(chains or [(_element(None),)])
            around = self._of_components([host for chain in chains for host in chain], path)
            sheets = around.then(self._of_layout(path)).then(sheets) if path else sheets
        every = list(islice(product(*options), MAX_CALLERS + 1))
        every = every if len(every) <= MAX_CALLERS else [((_element(None),),)]
        return [
            Placement(_to_root(host for chain in each for host in chain), sheets, len(every) == 1)
            for each in every
        ]

    def _outlets(self, path: str, may_delegate: bool = True) -> list[tuple[Element, ...]]:
        """The elements around each. A file with none may leave them to a layout that it shows."""
        layout = self._composed(path)
        found = list(dict.fromkeys(map(tuple, outlets(layout)))) if layout else []
        if found or not layout or not may_delegate:
            return found
        for use in (*layout.by_tag.get(None, ()), *layout.calls):
            is_layout = re.search("(?i)layout|shell", use.name) and not use.children
            if is_layout and isinstance(to := self.graph.definition(path, use.name), Definition):
                found += [(*inner, *use.ancestors()) for inner in self._outlets(to.path, False)]
        return found

    def _composed(self, path: str) -> Document | None:
        def read() -> Document | None:
            text = self.graph.text(path)
            try:
                return None if text is None else self._read(self.graph, path, text)
            except ParseLimitError:
                return None

        return self.graph.memo(("composed", path), read)

    def _in_package(self, pattern: str) -> list[str]:
        prefix = posixpath.join(self._package, "")
        return [path for path in self.graph.matching(pattern) if path.startswith(prefix)]

    @cached_property
    def switching_scripts(self) -> list[str]:
        """The text of the files that may change the theme."""
        document = self._document
        linked = (script.get("src") or "" for script in document.by_tag.get("script", ()))
        paths = self._scripts(document.path, filter(None, linked))
        if not (document.is_page and document.language == "html"):
            paths += self.layouts.paths
            for path in self.layouts.paths:
                if outline := self.graph.fact(path, read_outline):
                    paths += self._scripts(path, outline["entries"])
            named = self._in_package(SWITCHING_FILES)
            named.sort(key=lambda path: not re.search("(?i)theme|dark|mode", path))
            paths += named[:_MAX_SWITCHING_FILES]
        others = (
            self.graph.memo(("text", path), partial(self.graph.text, path))
            for path in dict.fromkeys(paths)
            if path != document.path
        )
        return [document.code, *filter(None, others)]
