"""Syntax trees from tree-sitter, which is imported only when a file first needs one."""

from __future__ import annotations

import codecs
import re
from bisect import bisect_right
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType

from uxhooks.lint.model import Comment, Import, SourceFile
from uxhooks.lint.parse.languages import (
    FRAMEWORK_LANGUAGES,
    ParseLimitError,
    check_size,
    language_of,
)
from uxhooks.lint.reference import word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tree_sitter import Language, Node, Parser

WRAPPERS = frozenset(
    ("parenthesized_expression", "as_expression", "satisfies_expression", "non_null_expression")
)
FUNCTIONS = word_set("""
    arrow_function function_expression function_declaration method_definition generator_function
    generator_function_declaration
""")

FRONT_MATTER = r"\s*---[ \t]*\r?\n((?:[\s\S]*?\n)??)---"
_SCRIPT_BLOCK_OR_COMMENT = (
    r"<(?:script(?=[\s>])(?:\"[^\"]*\"?|[^>\"])*>?([\s\S]*?)(?:</script|\Z)|!--[\s\S]*?(?:-->|\Z))"
)
_GRAMMARS = "tree_sitter_typescript"
_MASK = "uxhooks.mask"
_CHUNK = 2048
_MAX_REREADS = 40
_MAX_SHARED_LENGTH = 50_000


@cache
def _grammars() -> ModuleType:
    """Load only the compiled extension: the package's `__init__` loads importlib.resources."""
    package = PathFinder.find_spec(_GRAMMARS)
    folders = package.submodule_search_locations if package else None
    spec = PathFinder.find_spec(f"{_GRAMMARS}._binding", folders) if folders else None
    if spec and spec.loader and (binding := spec.loader.create_module(spec)):
        spec.loader.exec_module(binding)
        return binding
    return import_module(_GRAMMARS)


@cache
def _language(jsx: bool) -> Language:
    from tree_sitter import Language

    grammars = _grammars()
    return Language(grammars.language_tsx() if jsx else grammars.language_typescript())


def _mask(error: UnicodeError) -> tuple[str, int]:
    """One byte for each character beyond ASCII: a space or a letter, as the grammar sees it."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    run = error.object[error.start : error.end]
    return "".join([" " if char.isspace() else "x" for char in run]), error.end


codecs.register_error(_MASK, _mask)


class Script:
    """The JavaScript or TypeScript of one file: all of it, or the ranges of its script blocks.

    The grammar sees one byte for each character, so a node's byte offsets are offsets into the
    file's text. Read a node's text from there.
    """

    def __init__(self, file: SourceFile, ranges: list[tuple[int, int]], jsx: bool = False) -> None:
        self.file = file
        self.ranges = ranges
        self._jsx = jsx

    @cached_property
    def programs(self) -> list[Node]:
        """One tree for each range."""
        if len(self.file.text) > _MAX_SHARED_LENGTH:
            return self._parse_ranges()
        return _shared_programs(self.file.text, tuple(self.ranges), self._jsx)

    def _parse_ranges(self) -> list[Node]:
        return [self._parse(start, end) for start, end in self.ranges]

    def node_at(self, offset: int) -> Node | None:
        """The smallest node there; None outside the ranges."""
        index = bisect_right(self.ranges, offset, key=lambda span: span[0]) - 1
        if index < 0 or offset >= self.ranges[index][1]:
            return None
        program = self.programs[index]
        return program.descendant_for_byte_range(offset, offset + 1) or program

    def imports(self) -> dict[str, Import]:
        """By local name. Imports of types are left out."""
        text = self.file.text
        found: dict[str, Import] = {}
        if all(text.find("import", *span) < 0 for span in self.ranges):
            return found
        for program in self.programs:
            for statement in program.named_children:
                if statement.type == "import_statement":
                    _read_import(text, statement, found)
        return found

    def comments(self) -> list[Comment]:
        found = []
        opener = re.compile(r"/[/*]")
        with suppress(ParseLimitError):
            for start, end in self.ranges:
                position = start
                while match := opener.search(self.file.text, position, end):
                    node, position = self.node_at(match.start()), match.start() + 1
                    if node and node.type == "comment":
                        position = node.end_byte
                        text = self.file.text[node.start_byte + 2 : position].removesuffix("*/")
                        found.append(
                            Comment(self.file, text.strip("* \t\r\n"), node.start_byte, position)
                        )
        return found

    @cached_property
    def _source(self) -> bytearray:
        # The grammar rejects a bare & in JSX text and accepts | wherever & is an operator. That
        # gives && the precedence of ||, which Evaluator.arms corrects.
        return bytearray(self.file.text.replace("&", "|"), "ascii", _MASK)

    @cached_property
    def _parser(self) -> Parser:
        from tree_sitter import Parser

        return Parser(_language(self._jsx))

    def _parse(self, start: int, end: int) -> Node:
        from tree_sitter import Range

        self._parser.included_ranges = [Range((0, start), (0, end), start, end)]
        # Recovering from unclosed comments and regexes, tree-sitter reads the rest of the file
        # again for each one. Feeding it in chunks lets us count that, and stop it.
        allowance = _MAX_REREADS * (end - start + _CHUNK)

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
        root = self._parse(start - 1, end + 1)
        source[start - 1], source[end] = delimiters
        statement = None if root.has_error else root.named_child(0)
        return statement.named_child(0) if statement else None


@lru_cache(maxsize=16)
def _shared_programs(text: str, ranges: tuple[tuple[int, int], ...], jsx: bool) -> list[Node]:
    """A file's check, its summary, its exports and its constants all start from one parse."""
    return Script(SourceFile("", text), list(ranges), jsx)._parse_ranges()


def script_ranges(text: str, language: str) -> list[tuple[int, int]]:
    """Where a component file keeps the code that its template can use."""
    if language == "astro" and (front_matter := re.match(FRONT_MATTER, text)):
        return [front_matter.span(1)]
    blocks = re.finditer(_SCRIPT_BLOCK_OR_COMMENT, text) if language in ("vue", "svelte") else ()
    return [block.span(1) for block in blocks if block[1]]


def script_of(path: str, text: str) -> Script:
    """The code of a script, or of a Vue, Svelte or Astro file."""
    language, ranges = language_of(path), [(0, len(text))]
    if language in FRAMEWORK_LANGUAGES:
        ranges = script_ranges(text, language)
    check_size(text)
    return Script(SourceFile(path, text), ranges, jsx=language in ("js", "jsx", "tsx"))


def _read_import(text: str, statement: Node, found: dict[str, Import]) -> None:
    source = statement.child_by_field_name("source")
    clause: Node | None = statement.child(1)
    while clause and clause.is_extra:
        clause = clause.next_sibling
    if not source or not clause or clause.type != "import_clause":  # `import type`, `import "a"`
        return
    module = text[source.start_byte + 1 : source.end_byte - 1]
    for part in clause.named_children:
        kind = part.type
        for binding in part.named_children if kind == "named_imports" else (part,):
            written = text[binding.start_byte : binding.end_byte]
            if written.replace("$", "_").isidentifier():
                found[written] = Import(module, "default" if kind == "identifier" else written)
            elif (names := operands(binding)) and not re.match(r"type\s+(?!as\s)", written):
                exported, local = (text[n.start_byte : n.end_byte] for n in (names[0], names[-1]))
                name = "*" if kind == "namespace_import" else exported.strip("\"'")
                found[local] = Import(module, name)


def operands(node: Node) -> list[Node]:
    """The named children that are not comments."""
    return [child for child in node.named_children if not child.is_extra]


def first_operand(node: Node) -> Node | None:
    """As `operands(node)[0]`, without making a Python object of every child."""
    child = node.named_child(0) if node.named_child_count else None
    return next(iter(operands(node)), None) if child and child.is_extra else child


def unwrap(node: Node) -> Node:
    """Step inside parentheses and type assertions."""
    while node.type in WRAPPERS and (inner := first_operand(node)):
        node = inner
    return node


def arguments(call: Node) -> list[Node]:
    found = call.child_by_field_name("arguments")
    return operands(found) if found and found.type == "arguments" else []
