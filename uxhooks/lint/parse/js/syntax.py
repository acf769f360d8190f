"""Parse JavaScript and TypeScript with tree-sitter, so that its offsets count characters."""

from __future__ import annotations

import codecs
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType

from tree_sitter import Language, Node, Parser, Range

from uxhooks.lint.parse.languages import ParseLimitError

_GRAMMARS = "tree_sitter_typescript"
_MASK = "uxhooks.mask"
_CHUNK = 2048
_MAX_READINGS = 40


@cache
def _grammars() -> ModuleType:
    """The package's compiled half alone: its `__init__` imports more than a commit can wait for."""
    package = PathFinder.find_spec(_GRAMMARS)
    folders = package.submodule_search_locations if package else None
    spec = PathFinder.find_spec(f"{_GRAMMARS}._binding", folders) if folders else None
    if spec and spec.loader and (binding := spec.loader.create_module(spec)):
        spec.loader.exec_module(binding)
        return binding
    return import_module(_GRAMMARS)


@cache
def _language(jsx: bool) -> Language:
    grammars = _grammars()
    return Language(grammars.language_tsx() if jsx else grammars.language_typescript())


def _mask(error: UnicodeError) -> tuple[str, int]:
    """One byte for each character beyond ASCII: a space or a letter, as the grammar sees it."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    run = error.object[error.start : error.end]
    return "".join([" " if char.isspace() else "x" for char in run]), error.end


codecs.register_error(_MASK, _mask)


class Syntax:
    """Syntax trees over one document. Read a node's text from the document, by its offsets."""

    def __init__(self, text: str, jsx: bool) -> None:
        # The grammar rejects a bare & in JSX text, and treats | alike wherever & is an operator.
        self._source = bytearray(text.replace("&", "|"), "ascii", _MASK)
        self._parser = Parser(_language(jsx))

    def program(self, start: int, end: int) -> Node:
        self._parser.included_ranges = [Range((0, start), (0, end), start, end)]
        # Recovering from unclosed comments and regexes, tree-sitter reads the rest of the file
        # again for each one. Feeding it in chunks lets us count that, and stop it.
        allowance = _MAX_READINGS * (end - start + _CHUNK)

        def read(offset: int, _: object) -> bytes:
            nonlocal allowance
            chunk = self._source[offset : min(offset + _CHUNK, end)]
            allowance -= len(chunk)
            return bytes(chunk) if allowance > 0 else b""

        root = self._parser.parse(read).root_node
        if allowance <= 0:
            raise ParseLimitError("too many syntax errors to parse in reasonable time")
        return root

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
