"""Lexical scopes: which names stand for constants, and which are unknown."""

from __future__ import annotations

import re

from uxhooks.lint.model import Branch
from uxhooks.lint.parse.languages import MAX_NESTING, ParseLimitError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tree_sitter import Node

    # One possible value of an expression: its syntax (None if unknown), the scope of that
    # syntax, and the conditions under which it applies.
    Value = tuple[Node | None, "Scope", Branch]
    # Values; or, until first needed, the initialiser or list items and the key to take from them.
    Binding = list[Value] | tuple[Node | list[Value], str | None]

NAME = r"[A-Za-z_$][\w$]*"
ANY_KEY = "*"  # in a path of keys, stands for a computed key or an array index
_NAMES = re.compile(NAME)


class Scope:
    __slots__ = ("depth", "extent", "names", "parent", "unread")

    def __init__(self, parent: Scope | None, syntax: Node | None = None) -> None:
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        if self.depth > MAX_NESTING:
            raise ParseLimitError
        # The range in which its names can be used; None for the whole file.
        self.extent: tuple[int, int] | None = (
            (syntax.start_byte, syntax.end_byte) if syntax else parent.extent if parent else None
        )
        self.names: dict[str, Binding] = {}
        # Blocks and parameter lists, whose names are collected only if one is looked up.
        self.unread = [syntax] if syntax else []

    def shadow(self, pattern: str) -> Scope:
        """Make every name in `pattern` unknown. Over-matching only loses known values."""
        for name in _NAMES.findall(pattern):
            self.names[name] = [(None, self, ())]
        return self

    def bind(self, pattern: str, source: Node | list[Value]) -> Scope:
        """Bind the first name, or flat object pattern, in `pattern`; shadow the rest."""
        if pattern.isascii() and pattern.isidentifier():
            self.names[pattern] = (source, None)
            return self
        self.shadow(pattern)
        first = re.match(rf"[\s(]*(?:({NAME})|\{{([^{{}}]*)\}})", pattern)
        if first and first[1]:
            self.names[first[1]] = (source, None)
        elif first:
            for field in first[2].split(","):
                key, _, alias = (part.strip() for part in field.partition(":"))
                if key.isidentifier() and (alias or key).isidentifier():
                    self.names[alias or key] = (source, key)
        return self
