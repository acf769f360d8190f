"""What a small function may return, such as `statusColor(row)`, or a variable may be assigned."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from uxhooks.lint.model import within
from uxhooks.lint.parse.js.scope import Scope
from uxhooks.lint.parse.js.syntax import FUNCTIONS, arguments, operands
from uxhooks.lint.reference.frameworks import CLASS_JOINERS

if TYPE_CHECKING:
    from tree_sitter import Node

    from uxhooks.lint.parse.js.evaluator import Evaluator
    from uxhooks.lint.parse.js.scope import Value

_MAX_RETURNS = 24
_MAX_LENGTH = 4000  # of the function's source
_COMPUTING = ("computed", "useMemo", "React.useMemo", "$derived.by")
_LITERALS = ("string", "number", "true", "false")


def returned(evaluator: Evaluator, call: Node, scope: Scope, depth: int) -> list[Value] | None:
    """Each `return` is an arm, and the parameters are unknown. None if it can't be followed."""
    name, given = evaluator.field(call, "function"), arguments(call)
    if given and (name == "$derived" or (name == "ref" and _is_fixed(evaluator, call))):
        return evaluator.resolve(given[0], scope, (), depth)
    if name in _COMPUTING and given:
        callees: list[Value] = [(given[0], scope, ())]
    elif name in CLASS_JOINERS or any(each.type in _LITERALS for each in given):
        return None  # a literal argument rules some of the arms out
    else:
        callee = call.child_by_field_name("function")
        callees = evaluator.resolve(callee, scope, (), depth) if name.isidentifier() else []
    function, outer, branch = callees[0] if callees else (None, scope, ())
    return None if branch else results_of(evaluator, function, outer, call, depth)


def _is_fixed(evaluator: Evaluator, state: Node) -> bool:
    """Whether it is a variable's first value, which is a string and is never replaced."""
    name = evaluator.field(state.parent, "name") if state.parent else ""
    is_text = arguments(state)[0].type == "string"
    return is_text and name.isidentifier() and not evaluator.may_change(name)


def results_of(
    evaluator: Evaluator, function: Node | None, outer: Scope, call: Node, depth: int
) -> list[Value] | None:
    if function is None or function.type not in FUNCTIONS:
        return None
    body = function.child_by_field_name("body")
    is_async = evaluator.text.startswith("async", function.start_byte)
    if body is None or is_async or body.end_byte - body.start_byte > _MAX_LENGTH:
        return None
    inner = Scope(outer).shadow(evaluator.text[function.start_byte : body.start_byte])
    if body.type != "statement_block":
        return evaluator.resolve(body, inner, (), depth)
    results = list(islice(_results(body, inner), _MAX_RETURNS + 1))
    if len(results) == 1:
        return evaluator.resolve(*results[0], (), depth)
    if not 0 < len(results) <= _MAX_RETURNS:
        return None
    evaluator.note_condition(call.end_byte, call)
    return [
        value
        for arm, result in enumerate(results)
        for value in evaluator.resolve(*result, within((), call.end_byte, arm), depth)
    ]


def assigned(evaluator: Evaluator, declarator: Node, block: Node, scope: Scope) -> list[Value]:
    """Each string that `let color` is given is an arm. Any other write makes it unknown.

    Variables that are assigned in the same cases or blocks take the same arm.
    """
    name = evaluator.field(declarator, "name")
    unknown: list[Value] = [(None, scope, ())]
    writes = re.compile(rf"(?<![\w$.]){name}\s*[-+|&?]*=(?![=>])")
    arms = {0: first} if (first := declarator.child_by_field_name("value")) else {}
    for write in writes.finditer(evaluator.text, declarator.end_byte, block.end_byte):
        target = block.descendant_for_byte_range(write.start(), write.start() + 1)
        assignment = target and target.parent
        holder = assignment and assignment.parent and assignment.parent.parent
        if assignment and assignment.type == "jsx_attribute":
            continue
        if not (assignment and holder) or assignment.type != "assignment_expression":
            return unknown
        if holder == block or holder.start_byte in arms:  # it replaces an earlier value
            return unknown
        arms[holder.start_byte] = operands(assignment)[-1]
    if len(arms) < 2 or any(value.type != "string" for value in arms.values()):
        return unknown
    choice = max(arms) + len(arms.keys() - {0})
    evaluator.note_condition(choice, declarator)
    return [(value, scope, within((), choice, arm)) for arm, value in arms.items()]


def _results(node: Node, scope: Scope) -> Iterator[tuple[Node | None, Scope]]:
    if node.type == "return_statement":
        yield from ((each, scope) for each in operands(node)[:1])
    elif node.type.startswith(("for", "while", "do", "try")):
        yield None, scope
    elif node.type.endswith(("_block", "_clause", "_body")) or node.type.startswith(
        ("if", "switch")
    ):
        inner = Scope(scope, node) if node.type == "statement_block" else scope
        for child in node.named_children:
            yield from _results(child, inner)
