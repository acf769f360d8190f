"""Lets a file's evaluator read constants from other files.

Each literal is parsed as if it followed the end of the file, so that offsets stay unique and it
is evaluated like a local one. After parsing, the nodes made from it are moved to its own file.
"""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING

from uxhooks.lint.model import Declaration, SourceFile, Span, StyleRule
from uxhooks.lint.parse.js.syntax import Script, unwrap

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from tree_sitter import Node

    from uxhooks.lint.model import Document, Import

    # Where the value is written of an import in a file, or of a name at that file's top.
    FindConstant = Callable[[str, str | Import], Span | None]

MAX_CONSTANTS = 64  # for one file


class ImportedConstants:
    def __init__(self, document: Document, find: FindConstant) -> None:
        self.text = document.text  # and after it, each literal
        self._document = document
        self._find = find
        self._starts: list[int] = []
        self._origins: list[Span] = []
        self._uses: dict[tuple[str, int], Span] = {}  # the first name that led to each literal
        self._literals: dict[tuple[str, int], Node | None] = {}

    def literal(self, name: str, offset: int, member: str = "") -> Node | None:
        """The value of a name at that offset, or of a member of a namespace with that name."""
        use = Span(self._document.file, offset, offset + len(name))
        if offset >= len(self._document.text):
            outer = self._origins[bisect_right(self._starts, offset) - 1]
            use = self._uses[outer.file.path, outer.start]
            origin = None if member else self._find(outer.file.path, name)
        elif (source := self._document.imports.get(name)) and bool(member) == (source.name == "*"):
            origin = self._find(self._document.path, source._replace(name=member or source.name))
        else:
            return None
        if origin is None or origin.file.path == self._document.path:
            return None
        key = origin.file.path, origin.start
        if key not in self._literals and len(self._literals) < MAX_CONSTANTS:
            self._literals[key], self._uses[key] = self._append(origin), use
        return self._literals.get(key)

    def use_of(self, span: Span) -> Span | None:
        """Where the file uses the imported constant in which a span lies."""
        for origin in self._origins:
            if span.file is origin.file and origin.start <= span.start < origin.end:
                return self._uses[origin.file.path, origin.start]
        return None

    def _append(self, origin: Span) -> Node | None:
        start = len(self.text) + 1
        self.text += f" {origin.source} "
        self._starts.append(start)
        self._origins.append(origin)
        script = Script(SourceFile("", self.text), [], jsx=not origin.file.path.endswith("ts"))
        node = script.expression(start, len(self.text) - 1)
        return node and unwrap(node)

    def move_nodes_home(self) -> None:
        own = self._document.file
        for node in self._nodes() if self._starts else ():
            if node.file is own and node.start > len(own.text):
                index = bisect_right(self._starts, node.start) - 1
                shift = self._origins[index].start - self._starts[index]
                node.file = self._origins[index].file
                node.start += shift
                node.end += shift
                if isinstance(node, Declaration):
                    node.value_start += shift
                elif isinstance(node, StyleRule):
                    node.block_end += shift

    def _nodes(self) -> Iterator[Span]:
        """All that an evaluated expression can become."""
        document = self._document
        yield from (*document.roots, *document.texts, *(text for _, text in document.metadata))
        for element in document.elements:
            yield from (*element.children, *element.classes, *element.style)
            for attribute in element.attributes.values():
                yield from attribute.options
        for rule in document.style_rules:
            yield from (rule, *rule.declarations, *rule.classes)
        for at_rule in document.at_rules:
            yield from (at_rule, *at_rule.declarations)
        for found in document.class_lists:
            yield from (found, *found.classes)
