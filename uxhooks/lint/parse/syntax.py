"""Parse JavaScript and TypeScript with tree-sitter, so that its offsets count characters."""

from __future__ import annotations

import re
from functools import cache

from tree_sitter import Language, Node, Parser, Range


@cache
def _language(jsx: bool) -> Language:
    import tree_sitter_typescript as grammars

    return Language(grammars.language_tsx() if jsx else grammars.language_typescript())


class Syntax:
    """Syntax trees over one document. Read a node's text from the document, by its offsets."""

    def __init__(self, text: str, jsx: bool) -> None:
        if not text.isascii():
            text = re.sub(r"[^\x00-\x7f]", lambda char: " " if char[0].isspace() else "x", text)
        # The grammar rejects a bare & in JSX text, and treats | alike wherever & is an operator.
        self._source = bytearray(text.replace("&", "|"), "ascii")
        self._parser = Parser(_language(jsx))

    def program(self, start: int, end: int) -> Node:
        self._parser.included_ranges = [Range((0, start), (0, end), start, end)]
        return self._parser.parse(self._source).root_node

    def expression(self, start: int, end: int) -> Node | None:
        """The expression there, or None if it is not one."""
        source = self._source
        if start < 1 or end >= len(source):
            return None
        # In parentheses, a leading brace opens an object and not a block.
        delimiters = source[start - 1], source[end]
        source[start - 1], source[end] = b"()"
        root = self.program(start - 1, end + 1)
        source[start - 1], source[end] = delimiters
        statement = None if root.has_error else root.named_child(0)
        return statement.named_child(0) if statement else None
