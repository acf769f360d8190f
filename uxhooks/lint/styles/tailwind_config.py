"""Read a tailwind.config without running it: literals, local constants and the default palette."""

from __future__ import annotations

import re

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from uxhooks.lint.model import HOLE
from uxhooks.lint.reference.tailwind import CONFIG_NAMESPACES
from uxhooks.lint.styles.sheet import Sheet, empty_sheet
from uxhooks.lint.styles.variables import default_tokens

# What an expression is known to be. Anything that needs running is the string HOLE.
Value = str | list["Value"] | dict[str, "Value"]

_WRAPPERS = ("parenthesized_expression", "satisfies_expression", "as_expression")
_DEEPEST = 24
_MOST_TOKENS = 5000


def read_config(source: str) -> Sheet:
    sheet = empty_sheet()
    sheet["tailwind"] = 3
    parser = Parser(Language(tree_sitter_typescript.language_typescript()))
    config = _Evaluator(parser.parse(source.encode(errors="replace")).root_node).config()
    if isinstance(prefix := config.get("prefix"), str) and prefix not in ("", HOLE):
        sheet["tokens"]["prefix"] = prefix
    theme = _table(config.get("theme"))
    for sections in (theme, _table(theme.get("extend"))):
        for section, namespace in CONFIG_NAMESPACES.items():
            # A section outside `extend` replaces Tailwind's own.
            if sections is theme and section in theme:
                sheet["tokens"][f"{namespace}-*"] = "initial"
            _flatten(namespace, _table(sections.get(section)), sheet["tokens"])
        for name, steps in _table(sections.get("keyframes")).items():
            sheet["keyframes"][name] = [
                (re.sub("[A-Z]", r"-\g<0>", changed).lower(), value)
                for step in _table(steps).values()
                for changed, value in _table(step).items()
                if isinstance(value, str)
            ]
    return sheet


def _table(value: Value | None) -> dict[str, Value]:
    return value if isinstance(value, dict) else {}


def _flatten(name: str, value: Value, tokens: dict[str, str]) -> None:
    if isinstance(value, dict):
        for key, inner in value.items():
            if len(tokens) < _MOST_TOKENS:
                _flatten(name if key == "DEFAULT" else f"{name}-{key}", inner, tokens)
    elif isinstance(value, str):
        tokens[name] = value
    elif name.startswith("--text-") and value:  # ["1rem", {lineHeight: "1.5rem"}]
        _flatten(name, value[0], tokens)
        for extra in value[1:2]:
            _flatten(f"{name}--line-height", _table(extra).get("lineHeight", extra), tokens)
    else:
        tokens[name] = ", ".join(item for item in value if isinstance(item, str))


def _palette() -> dict[str, Value]:
    """What `tailwindcss/colors` exports."""
    palette: dict[str, Value] = {}
    for name, value in default_tokens(3).items():
        if name.startswith("--color-"):
            family, _, shade = name.removeprefix("--color-").partition("-")
            palette[family] = {**_table(palette.get(family)), shade: value} if shade else value
    return palette


def _text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


class _Evaluator:
    """Evaluates a module's top-level statements in order."""

    def __init__(self, root: Node) -> None:
        self._root = root
        self._constants: dict[str, Value] = {}

    def config(self) -> dict[str, Value]:
        exported: Value = {}
        for statement in self._root.named_children:
            if statement.type == "import_statement" and "tailwindcss/colors" in _text(statement):
                self._constants[_text(statement.named_children[0])] = _palette()
            for node in (statement.child_by_field_name("declaration") or statement).named_children:
                if node.type == "variable_declarator":
                    value = self._value(node.child_by_field_name("value"), 0)
                    self._constants[_text(node.child_by_field_name("name"))] = value
                elif node.type == "assignment_expression":
                    exported = _table(self._value(node.child_by_field_name("right"), 0)) or exported
            if statement.type == "export_statement":
                default = self._value(statement.child_by_field_name("value"), 0)
                exported = _table(default) or exported
        return _table(exported)

    def _value(self, node: Node | None, depth: int) -> Value:
        if node is None or depth > _DEEPEST:
            return HOLE
        kind, children = node.type, node.named_children
        if kind == "object":
            return self._object(children, depth + 1)
        if kind == "array":
            return [self._value(child, depth + 1) for child in children if child.type != "comment"]
        if kind in ("string", "template_string") and "${" not in _text(node):
            return _text(node)[1:-1]
        if kind == "number":
            return _text(node)
        if kind in ("identifier", "shorthand_property_identifier"):
            return self._constants.get(_text(node), HOLE)
        if kind in ("member_expression", "subscript_expression"):
            owner = _table(self._value(children[0], depth + 1))
            return owner.get(_text(children[-1]).strip("'\""), HOLE)
        if kind == "call_expression":
            return self._call(node, depth + 1)
        return self._value(children[0], depth + 1) if kind in _WRAPPERS and children else HOLE

    def _call(self, node: Node, depth: int) -> Value:
        """`require("tailwindcss/colors")`, or a wrapper such as `withUt({theme})`."""
        arguments = node.named_children[-1].named_children
        first = self._value(arguments[0], depth) if arguments else HOLE
        if first == "tailwindcss/colors":
            return _palette()
        return first if "theme" in _table(first) else HOLE

    def _object(self, members: list[Node], depth: int) -> dict[str, Value]:
        table: dict[str, Value] = {}
        for member in members:
            if member.type == "pair":
                key = _text(member.child_by_field_name("key")).strip("'\"")
                table[key] = self._value(member.child_by_field_name("value"), depth)
            elif member.type == "shorthand_property_identifier":
                table[_text(member)] = self._value(member, depth)
            elif member.type == "spread_element" and member.named_children:
                table.update(_table(self._value(member.named_children[0], depth)))
        return table
