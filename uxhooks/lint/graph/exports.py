"""What a script imports and exports, as plain data that a cache can hold."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from uxhooks.lint.reference.frameworks import LAZY_LOADERS

if TYPE_CHECKING:
    from tree_sitter import Node

_DOTTED_NAME = r"[\w$]+(?:\.[\w$]+)*"
_LAZY_IMPORT = r"""import\(\s*(?:/\*.*?\*/\s*)?["'`]([^"'`$]+)["'`]\s*,?\s*\)"""
# `.then((m) => m.Chart)`, `.then(({ Chart }) => ({ default: Chart }))` or `(await import(…)).Chart`
_PICKED_EXPORT = (
    r"\s*\.then\(\s*\(?(?:(\w+)|\{[\w\s,]+\})\)?\s*=>\s*(?:\(\s*\{\s*default:\s*)?(?(1)\1\.)"
    r"([\w$]+)\s*[,})]|\)\.([\w$]+)\s*[,}]"
)


class Definition(NamedTuple):
    """A name at the top of a project file, and the members that were asked of it.

    The name is "default" for a single-file component and for an unnamed default export.
    """

    path: str
    name: str
    members: tuple[str, ...] = ()


class External(NamedTuple):
    """An export of a module that is not in the project."""

    module: str
    name: str  # "default", the exported name, or "*" for the whole module
    members: tuple[str, ...] = ()


class Bindings(TypedDict):
    """A re-export is an import under a name that no code can use, and an export of that name."""

    imports: dict[str, list[str]]  # local name: [module, exported name]
    exports: dict[str, str]  # exported name: local name
    aliases: dict[str, str]  # dotted name: the dotted name that it stands for
    stars: list[str]  # the modules of `export * from`


def pascal_case(name: str) -> str:
    """Vue lets <ArrowRight> be written <arrow-right>."""
    return "".join(word[:1].upper() + word[1:] for word in name.split("-"))


def read_bindings(path: str, text: str) -> Bindings:
    from uxhooks.lint.parse.js.syntax import script_of

    script = script_of(path, text)
    reader = _Reader(text)
    reader.found["imports"] = {name: list(source) for name, source in script.imports().items()}
    for program in script.programs:
        for statement in program.named_children:
            reader.statement(statement)
    return reader.found


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self.found: Bindings = {"imports": {}, "exports": {}, "aliases": {}, "stars": []}

    def statement(self, node: Node) -> None:
        if node.type == "export_statement":
            self._export(node)
        elif node.type == "expression_statement":
            assignment = node.named_children[0]
            if assignment.type == "assignment_expression":
                target = self._field(assignment, "left")
                if "." in target and not target.endswith(".displayName"):
                    self._bind(target, assignment.child_by_field_name("right"))
        else:
            self._declare(node)

    def _export(self, node: Node) -> None:
        exports = self.found["exports"]
        kinds = {child.type for child in node.children}
        if declaration := node.child_by_field_name("declaration"):
            for name in self._declare(declaration):
                exports["default" if "default" in kinds else name] = name
        elif value := node.child_by_field_name("value"):
            exports["default"] = "default"
            self._bind("default", value)
        elif "type" not in kinds:
            module = self._field(node, "source")[1:-1]
            if "*" in kinds:
                self.found["stars"].append(module)
            for local, exported in self._export_list(node):
                exports[exported] = f"export {exported}" if module else local
                if module:
                    self.found["imports"][exports[exported]] = [module, local]

    def _export_list(self, node: Node) -> list[tuple[str, str]]:
        """Each name in `export { a as b }` or `export * as b`, and its exported name."""
        pairs = []
        for clause in node.named_children:
            if clause.type == "namespace_export":
                pairs.append(("*", self._source(clause.children[-1])))
            for entry in clause.named_children if clause.type == "export_clause" else ():
                if (name := self._field(entry, "name")) and entry.children[0].type != "type":
                    pairs.append((name, self._field(entry, "alias") or name))
        return [(local.strip("\"'"), exported.strip("\"'")) for local, exported in pairs]

    def _declare(self, node: Node) -> list[str]:
        """The names of the values that a statement declares."""
        if node.type in ("function_declaration", "class_declaration", "enum_declaration"):
            return [self._field(node, "name")]
        if node.type not in ("lexical_declaration", "variable_declaration"):
            return []
        names = []
        is_constant = node.children[0].type == "const"
        for declarator in node.named_children:
            pattern = declarator.child_by_field_name("name")
            value = declarator.child_by_field_name("value") if is_constant else None
            if pattern and pattern.type == "identifier":
                names.append(self._source(pattern))
                self._bind(names[-1], value)
            elif pattern and pattern.type == "object_pattern":
                for key, local in self._named_entries(pattern):
                    names.append(local)
                    if owner := self._dotted(value):
                        self.found["aliases"][local] = f"{owner}.{key}"
        return names

    def _bind(self, name: str, value: Node | None) -> None:
        """Note it if the value is only another name, a lazy import or a group of components."""
        from uxhooks.lint.parse.js.syntax import arguments, unwrap

        if value is None:
            return
        value = unwrap(value)
        if other := self._dotted(value):
            self.found["aliases"][name] = other
        elif value.type == "object":
            for key, local in self._named_entries(value):
                if key[:1].isupper():
                    self.found["aliases"][f"{name}.{key}"] = local
        elif value.type == "call_expression":
            callee = self._field(value, "function")
            if callee == "Object.assign":
                for argument in arguments(value):
                    self._bind(name, argument)
            elif callee.rpartition(".")[2] in LAZY_LOADERS:
                self._bind_lazy(name, self._source(next(iter(arguments(value)), None)))

    def _bind_lazy(self, name: str, loader: str) -> None:
        if match := re.search(_LAZY_IMPORT, loader):
            rest = loader[match.end() :]
            picked = re.match(_PICKED_EXPORT, rest)
            if picked or "." not in rest:
                exported = picked[2] or picked[3] if picked else "default"
                self.found["imports"][name] = [match[1], exported]

    def _named_entries(self, literal: Node) -> list[tuple[str, str]]:
        """The entries of an object or an object pattern whose value is a name."""
        return [
            (self._field(entry, "key").strip("\"'") or name, name)
            for entry in literal.named_children
            if (name := self._dotted(entry.child_by_field_name("value") or entry))
        ]

    def _dotted(self, node: Node | None) -> str:
        is_name = node and (node.type.endswith(("identifier", "_pattern", "member_expression")))
        return (
            self._source(node) if is_name and re.fullmatch(_DOTTED_NAME, self._source(node)) else ""
        )

    def _source(self, node: Node | None) -> str:
        return self._text[node.start_byte : node.end_byte] if node else ""

    def _field(self, node: Node, name: str) -> str:
        return self._source(node.child_by_field_name(name))
