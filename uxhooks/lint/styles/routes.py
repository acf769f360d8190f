"""Read a table of routes, in JSX or as objects: each page, and the layouts around it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from uxhooks.lint.parse import ParseLimitError
from uxhooks.lint.parse.js.syntax import operands, script_of

if TYPE_CHECKING:
    from tree_sitter import Node

# A component is given by its name, or by LAZY and the specifier of its file.
Route = tuple[str, list[str]]  # a page, and what is around it, innermost first
LAZY = "import "
_KEYS = ("element", "Component", "component", "lazy")
_KEY = rf"\b(?:{'|'.join(_KEYS)})(?::|=\{{)"
_IMPORT = r"""import\(\s*(?:/\*.*?\*/\s*)?["']([^"']+)"""
_LAZY_NAME = rf"const (\w+)[^=\n]*=\s*(?:[\w.]+\(\s*)*(?:async )?\(\)\s*=>\s*{_IMPORT}"
_PLAIN = r"|(?:React\.)?(?:Suspense|Fragment)|Outlet|Navigate|Fade|\w*(?:Provider|ErrorBoundary)"
_MAX_ROUTES = 400


def read_routes(path: str, text: str) -> list[Route]:
    """Less those of a flat `<Route element={<Page />}>`, whose markup says where the page is."""
    if not re.search(r"\bpath\s*[:=]", text) or not re.search(r"\.[jt]sx?$", path):
        return []
    try:
        return list(_Table(path, text).routes())
    except (ParseLimitError, RecursionError):
        return []


class _Table:
    def __init__(self, path: str, text: str) -> None:
        self._path = path
        self._text = text
        self._lazy = {name: LAZY + specifier for name, specifier in re.findall(_LAZY_NAME, text)}

    def routes(self) -> Iterator[Route]:
        keys = list(re.finditer(_KEY, self._text))[:_MAX_ROUTES]
        script = script_of(self._path, self._text) if keys else None
        for key in keys:
            name = script and script.node_at(key.start())
            route = name and name.parent and name.parent.parent
            if not route or not (value := self._shown_by(route)):
                continue
            outer = list(self._layouts_around(route))
            for page, wrappers in self._leaves(value):
                if outer or route.type == "object" or page.startswith(LAZY):
                    chain = [page, *wrappers, *outer]
                    yield from ((chain[i], chain[i + 1 :]) for i in range(1 + len(wrappers)))

    def _source(self, node: Node | None) -> str:
        return self._text[node.start_byte : node.end_byte] if node else ""

    def _shown_by(self, route: Node) -> Node | None:
        """The value of a route's `element`. None for any other syntax."""
        entries = {
            self._source(each.named_child(0)): each.named_children[-1]
            for each in route.named_children
            if each.type in ("pair", "jsx_attribute") and each.named_child_count > 1
        }
        if route.type == "object":
            is_route = not {"path", "index", "children"}.isdisjoint(entries)
        else:
            is_route = self._source(route.child_by_field_name("name")) == "Route"
        return next((entries[key] for key in _KEYS if key in entries), None) if is_route else None

    def _layouts_around(self, route: Node) -> Iterator[str]:
        node = route.parent if route.type == "jsx_opening_element" else route
        while node and (node := node.parent):
            outer = node.named_child(0) if node.type == "jsx_element" else node
            if outer and (value := self._shown_by(outer)):
                leaves = [each for each in self._leaves(value) if each[0] != "Navigate"]
                outlets = [each for each in leaves if each[0] == "Outlet"] or leaves
                page, wrappers = outlets[0] if len(outlets) == 1 else ("?", [])
                yield from (each for each in (page, *wrappers) if not self._is_plain(each))

    def _is_plain(self, name: str) -> bool:
        """Whether it draws nothing around its children, as a guard in this file may not."""
        own = re.search(rf"(?ms)^(?:const|function) {re.escape(name)}\b.*?^[}})]", self._text)
        tags = re.findall(r"(?<!\w)<([A-Za-z][\w.]*)", own[0]) if own else [name]
        return all(re.fullmatch(_PLAIN, tag) for tag in tags)

    def _leaves(self, node: Node, around: tuple[str, ...] = ()) -> Iterator[Route]:
        """Each component that has no children, with the elements around it."""
        if node.type == "jsx_element":
            opening, *children = operands(node)[:-1]
            name = self._source(opening.child_by_field_name("name"))
            is_bare = name.islower() and opening.named_child_count == 1
            is_plain = is_bare or self._is_plain(name)
            around = around if is_plain else (self._lazy.get(name, name), *around)
            for child in children:
                yield from self._leaves(child, around)
        elif node.type in ("jsx_self_closing_element", "identifier"):
            name = self._source(node.child_by_field_name("name") or node)
            if name[:1].isupper():
                yield self._lazy.get(name, name), list(around)
        elif node.type == "arrow_function" and (lazy := re.search(_IMPORT, self._source(node))):
            yield LAZY + lazy[1], list(around)
        else:
            for child in operands(node):
                yield from self._leaves(child, around)
