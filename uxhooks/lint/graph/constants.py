"""Finds the literal that an imported name stands for."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from uxhooks.lint.model import SourceFile, Span

if TYPE_CHECKING:
    from tree_sitter import Node

    from uxhooks.lint.graph.exports import Definition
    from uxhooks.lint.graph.project import ProjectGraph

MAX_LENGTH = 20_000  # longer literals are data sets, which no one page shows
_LITERALS = ("string", "template_string", "number", "object", "array", "binary_expression")
_COLOR_FUNCTION = r"[a-z]\w*(?:Colou?r|Class|Variant|Style|Tone|Badge)\w*"


def find_literal(graph: ProjectGraph, found: Definition) -> Span | None:
    home = found.path
    if span := (graph.fact(home, read_constants) or {}).get(found.name):
        return Span(graph.memo(("source", home), lambda: _source(graph, home)), *span)
    return None


def _source(graph: ProjectGraph, path: str) -> SourceFile:
    return SourceFile(path, graph.text(path) or "")


def read_constants(path: str, text: str) -> dict[str, list[int]]:
    """The span of each top-level constant's literal, unless the file changes it later."""
    from uxhooks.lint.parse.js.mutations import MutationFinder
    from uxhooks.lint.parse.js.syntax import script_of, unwrap

    script = script_of(path, text)
    values: dict[str, Node | None] = {}
    for statement in (each for program in script.programs for each in program.named_children):
        if statement.type == "export_statement" and path.endswith(("js", "ts", "sx")):
            values["default"] = statement.child_by_field_name("value") or values.get("default")
        declaration = statement.child_by_field_name("declaration") or statement
        if declaration.type == "function_declaration":
            if name := declaration.child_by_field_name("name"):
                values[text[name.start_byte : name.end_byte]] = declaration
        elif declaration.type == "lexical_declaration" and declaration.children[0].type == "const":
            for declarator in declaration.named_children:
                if (name := declarator.child_by_field_name("name")) and name.type == "identifier":
                    value = declarator.child_by_field_name("value")
                    values[text[name.start_byte : name.end_byte]] = value
    mutations = MutationFinder(script)
    literals = {name: unwrap(value) for name, value in values.items() if value}
    return {
        name: [literal.start_byte, literal.end_byte]
        for name, literal in literals.items()
        if (literal.type in _LITERALS or _chooses_color(name, literal, text))
        and literal.end_byte - literal.start_byte <= MAX_LENGTH
        and (name == "default" or not mutations.of_name(name, (0, len(text))))
    }


def _chooses_color(name: str, value: Node, text: str) -> bool:
    """Whether it is a function such as `statusColor`, with no markup in it."""
    if value.type not in ("arrow_function", "function_declaration"):
        return False
    is_named = re.fullmatch(_COLOR_FUNCTION, name)
    return bool(is_named) and not re.search("</|/>", text[value.start_byte : value.end_byte])
