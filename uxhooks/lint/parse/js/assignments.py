"""Summarise a variable that the statements after its declaration go on to build.

Each statement becomes an expression for the variable's next value: `x[key] = value` a copy with
that entry, `x.push(item)` a longer array, an `if` or a `switch` a condition, and a loop a call of
`reduce`.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from uxhooks.lint.parse.js.expressions import NOTHING, UNKNOWN, WITH_ENTRY, Expression, get, name
from uxhooks.lint.parse.js.syntax import FUNCTIONS, arguments, operands

if TYPE_CHECKING:
    from tree_sitter import Node

    from uxhooks.lint.parse.js.summary import Summariser

MAX_STATEMENTS = 24
_JUMP = r"\b(?:return|break|continue|await|yield)\b"


class _UnfollowedError(Exception):
    """The variable is used in a way that has no expression."""


def built_value(summariser: Summariser, declarator: Node, extent: tuple[int, int]) -> Expression:
    """Its last value. Unknown if other code may see an earlier one, or change it again."""
    variable, declaration = declarator.child_by_field_name("name"), declarator.parent
    if variable is None or variable.type != "identifier" or declaration is None:
        return UNKNOWN
    if declaration.parent and declaration.parent.type == "export_statement":
        declaration = declaration.parent
    identifier = summariser.source(variable)
    others = (extent[0], variable.start_byte), (declarator.end_byte, declaration.end_byte)
    if any(summariser.is_changed(identifier, each) for each in others):
        return UNKNOWN
    first = declarator.child_by_field_name("value")
    builder = _Builder(summariser, identifier)
    statements = builder.writes(declaration.next_named_sibling, extent[1])
    if not statements:
        return UNKNOWN
    return builder.last_value(statements, summariser.expression(first) if first else NOTHING)


def built_parameter(
    summariser: Summariser, identifier: str, given: Expression, body: Node
) -> Expression:
    """The same for a function's parameter, such as the total in a `reduce`."""
    builder = _Builder(summariser, identifier)
    statements = builder.writes(body.named_child(0), body.end_byte)
    # Parameters are bound outside the body, so they can't depend on what it declares.
    if not statements or summariser.declarations(operands(body)):
        return UNKNOWN
    return builder.last_value(statements, given)


class _Builder:
    def __init__(self, summariser: Summariser, identifier: str) -> None:
        self._summariser = summariser
        self._identifier = identifier
        self._budget = MAX_STATEMENTS
        self._mention = re.compile(rf"(?<![\w$])(?<![^.]\.){re.escape(identifier)}(?![\w$])")

    def _mentions(self, node: Node) -> bool:
        found = self._mention.search(self._summariser.text, node.start_byte, node.end_byte)
        return bool(found) and node.type != "comment"

    def writes(self, statement: Node | None, end: int) -> list[Node]:
        """The statements that mention it, up to the last that changes it. None may follow."""
        found: list[Node] = []
        while statement and len(found) < MAX_STATEMENTS:
            if self._mentions(statement):
                found.append(statement)
                if not self._summariser.is_changed(self._identifier, (statement.end_byte, end)):
                    return found
            statement = statement.next_named_sibling
        return []

    def last_value(self, statements: list[Node], first: Expression) -> Expression:
        try:
            return self._after_all(statements, first)
        except _UnfollowedError:
            return UNKNOWN

    def _after_all(self, statements: list[Node], value: Expression) -> Expression:
        for statement in filter(self._mentions, statements):
            value = ["call", ["function", [self._identifier], self._after(statement)], [value]]
        return value

    def _after(self, node: Node | None) -> Expression:
        """The value after the statement, in terms of the one before it."""
        summariser, current = self._summariser, name(self._identifier)
        if node is None or not self._mentions(node):
            return current
        self._budget -= 1
        if node.type == "switch_statement":
            return self._switch(node)
        if self._budget < 0 or re.search(_JUMP, summariser.source(node)):
            raise _UnfollowedError
        field = node.child_by_field_name
        match node.type:
            case "expression_statement" | "else_clause" | "parenthesized_expression":
                self._budget += 1
                return self._after(operands(node)[0])
            case "statement_block":
                return self._block(operands(node), node)
            case "if_statement":
                arms = map(self._after, (field("consequence"), field("alternative")))
                return ["if", self._read(field("condition")), *arms]
            case "assignment_expression":
                return self._assigned(node)
            case "for_in_statement":
                items = self._read(field("right"))
                if summariser.source(field("operator")) == "in":
                    items = ["call", get(name("Object"), "keys"), [items]]
                return self._loop(items, [field("left")], field("body"))
            case "call_expression" if callee := field("function"):
                return self._after_call(node, callee)
        raise _UnfollowedError

    def _after_call(self, call: Node, callee: Node) -> Expression:
        source, given = self._summariser.source, arguments(call)
        if source(callee) == f"{self._identifier}.push":
            return ["push", name(self._identifier), [*map(self._read, given)]]
        is_loop = source(callee.child_by_field_name("property")) == "forEach"
        if not (is_loop and given and given[0].type in FUNCTIONS):
            raise _UnfollowedError
        listed = given[0].child_by_field_name("parameters")
        single = given[0].child_by_field_name("parameter")
        items = self._read(callee.child_by_field_name("object"))
        body = given[0].child_by_field_name("body")
        return self._loop(items, [*operands(listed)] if listed else [single], body)

    def _block(self, statements: list[Node], whole: Node) -> Expression:
        value = self._after_all(statements, name(self._identifier))
        declared = self._summariser.declarations(statements)
        return ["let", self._summariser.needed(declared, (whole.start_byte, whole.end_byte)), value]

    def _switch(self, node: Node) -> Expression:
        """A case may be empty, or else must end in its only `break`. The last needs none."""
        subject = self._read(node.child_by_field_name("value"))
        body = node.child_by_field_name("body")
        arms: list[tuple[Expression, Expression]] = []
        value = result = name(self._identifier)
        for index, case in enumerate(reversed(operands(body) if body else ())):
            statements = [each for each in case.children_by_field_name("body") if not each.is_extra]
            if len(statements) == 1 and statements[0].type == "statement_block":
                statements = operands(statements[0])
            if statements:
                if self._summariser.source(statements[-1]).rstrip("; ") == "break":
                    statements.pop()
                elif index:
                    raise _UnfollowedError
                if any(re.search(_JUMP, self._summariser.source(each)) for each in statements):
                    raise _UnfollowedError
                value = self._block(statements, case)
            if label := case.child_by_field_name("value"):
                arms.append((["equals", subject, self._read(label)], value))
            else:
                result = value
        for test, arm in arms:
            result = result if arm is result else ["if", test, arm, result]
        return result

    def _read(self, node: Node | None) -> Expression:
        extent = (node.start_byte, node.end_byte) if node else (0, 0)
        if node and self._mentions(node) and self._summariser.is_changed(self._identifier, extent):
            raise _UnfollowedError
        return self._summariser.expression(node)

    def _assigned(self, node: Node) -> Expression:
        target = self._summariser.expression(node.child_by_field_name("left"))
        value = self._read(node.child_by_field_name("right"))
        span = node.start_byte, node.end_byte
        while target[0] == "get":
            _, target, key = target
            if key[0] == "string":
                value = ["object", [[None, target, *span], [key[1], value, *span]]]
            else:
                value = ["call", name(WITH_ENTRY), [key, value, target]]
        if target != name(self._identifier):
            raise _UnfollowedError
        return value

    def _loop(
        self, items: Expression, patterns: list[Node | None], body: Node | None
    ) -> Expression:
        summariser = self._summariser
        bound: dict[str, Expression] = {}
        for index, pattern in enumerate(filter(None, patterns)):
            summariser.bind(
                pattern.child_by_field_name("pattern") or pattern, name(f"@{index}"), bound
            )
        extent = (body.start_byte, body.end_byte) if body else (0, 0)
        if self._identifier in bound or any(summariser.is_changed(each, extent) for each in bound):
            raise _UnfollowedError
        step = ["function", [self._identifier, "@0", "@1"], ["let", bound, self._after(body)]]
        return ["call", get(items, "reduce"), [step, name(self._identifier)]]
