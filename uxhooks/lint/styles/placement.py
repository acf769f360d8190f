"""The elements that other files put around a file's markup: its callers, routes and layouts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, product
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.graph.exports import Definition
from uxhooks.lint.model import Document, Element, SourceFile
from uxhooks.lint.parse import ParseLimitError
from uxhooks.lint.styles.layouts import OUTLET_FILES, Layouts, layouts_of, route_component
from uxhooks.lint.styles.loading import Stylesheets, file_styles
from uxhooks.lint.styles.outlets import (
    ROUTER_OUTLETS,
    element_of,
    is_rendered_by_file,
    is_wrapped,
    outlets,
    read_outline,
    uses_of_helper,
)
from uxhooks.lint.styles.routes import LAZY, read_routes

if TYPE_CHECKING:
    from uxhooks.lint.styles.surroundings import Surroundings

MAX_CALLERS = 8  # of one file
MAX_CALLER_DEPTH = 4
_EXPORTED = r"(?m)^export (?:default |const [A-Z]|function [A-Z]|\{[^}]*,)"
_PASSED_ON = r"\{\s*\.\.\.|\b(?:className|cls|clazz|klass|sx)\b(?!\s*=)|(?:props|attrs)\.class"
_ROUTER_FILES = r"(?i)rout|(?:^|/)(?:app|main|index)\.[jt]sx?$"
_DRAWN_TAG = r"<(?!App\b|[\w.]*(?:StrictMode|Provider|Router))\w"
_GUARD_FILES = r"(?i)(?:guard|protected|private|require)[^/]*$"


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


class Placements:
    """Where one document may be shown."""

    def __init__(self, document: Document, around: Surroundings) -> None:
        self._document = document
        self._around = around
        self._graph = around.graph
        self._by_root: dict[Element, list[Placement]] = {}

    @cached_property
    def likely_hosts(self) -> tuple[Element, ...]:
        """What is around the file if nothing but its layouts is. It costs no parsing."""
        return _to_root(
            element_of(path, frame)
            for path in self._around.layouts.paths
            if (outline := self._graph.fact(path, read_outline))
            for frame in outline["frames"]
        )

    @cached_property
    def painted_outlets(self) -> list[Placement]:
        """Roughly, the layouts with colours of their own in which the file may be shown."""
        found = []
        for outlet in (
            self._graph.painted_outlets(self._around.package) if self._around.layouts.paths else ()
        ):
            is_own = not set(outlet["layouts"]).isdisjoint(self._around.layouts.paths)
            if is_own or not self._around.layouts.is_route:
                path, sheets = next(iter(outlet["styled_by"]), ""), Stylesheets()
                for each in outlet["styled_by"]:
                    sheets = sheets.then(self._around.sheets_of_layout(each, 1))
                hosts = (*(element_of(path, each) for each in outlet["frames"]), *self.likely_hosts)
                found.append(Placement(hosts, sheets, is_assumed=True))
        return found[:MAX_CALLERS]

    @cached_property
    def anywhere(self) -> Placement:
        """Inside unknown markup."""
        root = [host for host in self.likely_hosts if host.tag in ("body", "html")]
        return Placement((_element(None), *root))

    def of(self, element: Element) -> list[Placement]:
        """Each known place of the tree that holds the element. This parses other files."""
        root = [element, *element.ancestors()][-1]
        if root not in self._by_root:
            self._by_root[root] = self._place(self._document, element, 0)[:MAX_CALLERS]
        return self._by_root[root]

    def _place(self, document: Document, element: Element, depth: int) -> list[Placement]:
        chain = [element, *element.ancestors()]
        if chain[-1].tag == "html":
            return [Placement(())]
        around = layouts_of(self._graph, document.path, document.text)
        is_main = is_rendered_by_file(document, chain[-1])
        has_wrapper = is_main and is_wrapped(document)
        if around.is_route and is_main and not has_wrapper:
            return self._through(around.paths) if self._around.knows_page else []
        if has_wrapper or depth >= MAX_CALLER_DEPTH:
            return []
        own = [each for each in chain if each.origin[0] == document.path]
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
                sheets = self._around.sheets_of_components(hosts, caller.path)
                sheets = sheets.then(self._around.loader.of_file(caller.path, file_styles(caller)))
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
        return found + (
            self._routed(around) if is_routed and is_main and self._around.knows_page else []
        )

    def _uses_of(self, path: str, caller: Document) -> list[Element]:
        """The uses of the file that composition leaves alone, as in a `<Route>`, or cuts short."""
        routed = (e for e in caller.elements if e.in_prop and e.parent and e.parent.name == "Route")
        return [
            each
            for each in (*routed, *caller.calls)
            if isinstance(target := self._graph.definition(caller.path, each.name), Definition)
            and target.path == path
        ]

    def rendered_by(self, use: Element) -> list[Element]:
        """The elements of a project's component that was too large to compose."""
        target = None if use.call else self._graph.definition(self._document.path, use.name)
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
        pending, seen = self._graph.importers(path)[:MAX_CALLERS], {path}
        for importer in islice(pending, MAX_CALLERS**2):
            if importer not in seen:
                seen.add(importer)
                if re.search(r"(?:^|/)index\.[jt]s$", importer) and "rout" not in importer:
                    pending += self._graph.importers(importer)[:MAX_CALLERS]
                else:
                    yield importer

    def _in_table(self, router: str, page: str, around: Layouts) -> list[Placement]:
        """Where a file's routes show the page."""
        if not re.search(_ROUTER_FILES, router) or not self._around.knows_page:
            return []
        if "FileRoute(" in (text := self._graph.text(router) or ""):
            is_drawn = route_component(self._graph, router) == page
            return self._through(layouts_of(self._graph, router, text).paths) if is_drawn else []

        def file_of(name: str) -> str:
            if name.startswith(LAZY):
                return self._graph.resolve(router, name.removeprefix(LAZY)) or ""
            target = self._graph.definition(router, name)
            return target.path if isinstance(target, Definition) and target.path != router else ""

        routes = self._graph.fact(router, read_routes) or []
        chains = {
            tuple(map(file_of, outer)): None for name, outer in routes if file_of(name) == page
        }
        has_markup = chains and "<Routes" in text
        outermost = (router,) if has_markup and router not in around.paths else ()
        return [
            placement
            for layouts in islice(chains, MAX_CALLERS)
            for placement in self._through((*layouts, *outermost, *around.paths))
        ]

    def _routed(self, around: Layouts) -> list[Placement]:
        """A router shows the page in its app's outlet, or in that of one of the layouts."""
        found = self._through(around.paths)
        for path in self._around.in_package(OUTLET_FILES):
            text = self._graph.text(path) or ""
            if any(f"<{name}" in text for name in ROUTER_OUTLETS):
                found += self._through((path, *around.paths))
        found = found if len(found) <= MAX_CALLERS else []
        return [placement._replace(is_certain=len(found) == 1) for placement in found]

    def _through(self, paths: tuple[str, ...]) -> list[Placement]:
        """A layout with several outlets may show the page in any. A path of "" is unknown."""
        options: list[list[tuple[Element, ...]]] = []
        sheets = Stylesheets()
        for path in dict.fromkeys(paths):
            if path.endswith(".html"):
                options.append(self._around_app(path))
            chains = self._outlets(path) if path else []
            if chains or not re.search(_GUARD_FILES, path):  # a guard just returns its children
                options.append(chains or [(_element(None),)])
            around = self._around.sheets_of_components(
                [host for chain in chains for host in chain], path
            )
            sheets = (
                around.then(self._around.sheets_of_layout(path)).then(sheets) if path else sheets
            )
        every = list(islice(product(*options), MAX_CALLERS + 1))
        every = every if len(every) <= MAX_CALLERS else [((_element(None),),)]
        return [
            Placement(_to_root(host for chain in each for host in chain), sheets, len(every) == 1)
            for each in every
        ]

    def _around_app(self, page: str) -> list[tuple[Element, ...]]:
        """The native elements that the page's entry script puts around `<App />`."""
        outline = self._graph.fact(page, read_outline)
        entries = self._around.scripts(page, outline["entries"] if outline else ())
        for path in filter(None, (*entries, self._around.layouts.config)):
            if re.search(_DRAWN_TAG, self._graph.text(path) or "") and (
                entry := self._composed(path)
            ):
                for use in (*entry.by_tag.get(None, ()), *entry.calls):
                    if use.name == "App":
                        return [tuple(each for each in use.ancestors() if each.tag)]
        return [()]

    def _outlets(self, path: str, may_delegate: bool = True) -> list[tuple[Element, ...]]:
        """The elements around each. A file with none may leave them to a layout that it shows."""
        layout = self._composed(path)
        found = list(dict.fromkeys(map(tuple, outlets(layout)))) if layout else []
        if found or not layout or not may_delegate:
            return found
        for use in (*layout.by_tag.get(None, ()), *layout.calls):
            is_layout = re.search("(?i)layout|shell", use.name) and not use.children
            if is_layout and isinstance(to := self._graph.definition(path, use.name), Definition):
                found += [(*inner, *use.ancestors()) for inner in self._outlets(to.path, False)]
        return found

    def _composed(self, path: str) -> Document | None:
        def read() -> Document | None:
            text = self._graph.text(path)
            try:
                return None if text is None else self._around.read(self._graph, path, text)
            except ParseLimitError:
                return None

        return self._graph.memo(("composed", path), read)
