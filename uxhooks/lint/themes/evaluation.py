"""The interpreter for a theme. Unlike a component's, it runs loops, and does so in one mode."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from uxhooks.lint.compose.built_ins import built_in
from uxhooks.lint.compose.interpreter import UNKNOWN_ITEMS, Environment, Function, Interpreter
from uxhooks.lint.compose.modules import Modules
from uxhooks.lint.compose.props import WrittenProps
from uxhooks.lint.compose.values import UNKNOWN, Choice, Number, Prop, Table, Value, string_of
from uxhooks.lint.model import Document, SourceFile, Span, Text
from uxhooks.lint.parse.js.expressions import WITH_ENTRY, Expression

if TYPE_CHECKING:
    from uxhooks.lint.graph.exports import External
    from uxhooks.lint.graph.project import ProjectGraph

_DARK_FLAG = r"(?i)(?:is|prefers)?dark(?:mode|theme)?"
_MODE_NAME = rf"{_DARK_FLAG}|(?:theme|color|palette|current|resolved)?(?:mode|scheme)|resolvedTheme"
_NOWHERE = Span(SourceFile("", ""), 0, 0)
_STRING_TESTS: dict[str, Callable[[str, str], bool]] = {
    "startsWith": str.startswith,
    "endsWith": str.endswith,
    "includes": str.__contains__,
}


class ThemeInterpreter(Interpreter):
    """Gives one value to the state by which the project chooses between light and dark."""

    def __init__(self, graph: ProjectGraph, document: Document, is_dark: bool) -> None:
        as_use = partial(WrittenProps(document, {}).use, self)
        super().__init__(Modules(document, graph), _built_in, as_use, {})
        self._is_dark = is_dark
        self._is_in_mode = False  # the name being looked up is one that holds the mode

    def evaluate(self, expression: Expression, environment: Environment) -> Value:
        match expression:
            case ["name", name] if re.fullmatch(_MODE_NAME, name):
                return self._by_mode(name, environment)
            case ["state", first] if not self._is_in_mode:  # a page starts in its first state
                found = self.force(self.evaluate(first, environment))
                return UNKNOWN if isinstance(found, Function) else found
            case ["call", ["get", owner, ["string", "map" | "reduce" as method, _]], given]:
                items = _known_items(self, self.evaluate(owner, environment))
                return self._loop(method, items, self._items(environment, given))
            case ["call", ["get", owner, ["string", method, _]], [part]] if method in _STRING_TESTS:
                text, wanted = (
                    string_of(self.force(each)) for each in self._items(environment, [owner, part])
                )
                return (
                    UNKNOWN if text is None or not wanted else _STRING_TESTS[method](text, wanted)
                )
        return super().evaluate(expression, environment)

    def _by_mode(self, name: str, environment: Environment) -> Value:
        outer, self._is_in_mode = self._is_in_mode, True
        found = self.lookup(environment, name)
        self._is_in_mode = outer
        if not (found is UNKNOWN or isinstance(found, Choice)):
            return found
        if re.fullmatch(_DARK_FLAG, name):
            return self._is_dark
        return Text(environment.file, "dark" if self._is_dark else "light", 0, 0)

    def _loop(self, method: str, items: list[Value] | None, given: list[Value]) -> Value:
        if items is None or len(given) != 1 + (method == "reduce"):
            return UNKNOWN
        steps = [[item, Number(_NOWHERE.file, str(i), 0, 0), items] for i, item in enumerate(items)]
        if method == "map":
            return [self.call(given[0], step) for step in steps]
        function, total = given
        for step in steps:
            total = self.call(function, [total, *step])
        return total


def _built_in(target: External) -> Value:
    if target.module == "zustand" and target.name in ("create", "default"):
        return _store
    if target.module == "zustand/middleware" and target.name in ("persist", "devtools"):
        return lambda run, given: given[0] if given else UNKNOWN
    own = None if target.module else _FUNCTIONS.get(".".join((target.name, *target.members)))
    return own or built_in(target)


def _store(run: Interpreter, given: list[Value]) -> Value:
    """Zustand's `create`, whose hook gives the first state, or what a selector picks from it."""
    if not given:
        return _store
    state = run.call(given[0], [UNKNOWN] * 3)
    return lambda _, selectors: run.call(selectors[0], [state]) if selectors else state


def _known_items(run: Interpreter, value: Value) -> list[Value] | None:
    found = run.force(value)
    return found if isinstance(found, list) and UNKNOWN_ITEMS not in found else None


def _listed(item: Callable[[Text, Prop], Value], run: Interpreter, given: list[Value]) -> Value:
    table = run.force(given[0]) if given else None
    if not isinstance(table, Table) or table.is_open:
        return UNKNOWN
    return [item(Text(_NOWHERE.file, prop.name, 0, 0), prop) for prop in table.entries.values()]


def _with_entry(run: Interpreter, given: list[Value]) -> Value:
    """An unknown key may replace any entry."""
    key, value, owner = given
    if (name := string_of(run.force(key))) is None:
        return UNKNOWN
    table = Table().update(run.table(owner))
    table.set(name, value.span if isinstance(value, Prop) else _NOWHERE, value)
    return table


def _from_entries(run: Interpreter, given: list[Value]) -> Value:
    pairs = _known_items(run, given[0]) if given else None
    table: Value = UNKNOWN if pairs is None else Table()
    for pair in pairs or ():
        table = _with_entry(run, [run.member(pair, "0"), run.member(pair, "1"), table])
    return table


_FUNCTIONS: dict[str, Callable[[Interpreter, list[Value]], Value]] = {
    WITH_ENTRY: _with_entry,
    "Object.entries": partial(_listed, lambda key, prop: [key, prop]),
    "Object.keys": partial(_listed, lambda key, prop: key),
    "Object.values": partial(_listed, lambda key, prop: prop),
    "Object.fromEntries": _from_entries,
}
