"""Evaluate a summary's expressions (see parse/js/expressions.py). What is unknown stays so."""

from __future__ import annotations

from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

from uxhooks.lint.compose.values import (
    LAZY,
    NO_RETURN,
    PRESENT,
    THEME,
    THROWS,
    UNKNOWN,
    Choice,
    Classes,
    ContextKey,
    Data,
    Deferred,
    Joined,
    Loop,
    Marker,
    Number,
    Prop,
    Reference,
    Table,
    Use,
    Value,
    key_of,
    string_of,
)
from uxhooks.lint.graph.exports import External
from uxhooks.lint.model import MODE, Element, SourceFile, Span, Text, Unknown
from uxhooks.lint.parse.nodes import markup_text, script_text
from uxhooks.lint.reference.markers import STYLED

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from uxhooks.lint.compose.modules import Module, Modules
    from uxhooks.lint.parse.js.expressions import Expression

MAX_STEPS = 200_000  # for one linted file
MAX_DEPTH = 120  # expressions inside expressions, through calls
MAX_ARMS = 32
_KEY = itemgetter(0)  # of an entry
_INDIRECT = frozenset((Prop, Deferred, Data, Reference))
UNKNOWN_ITEMS = Deferred(lambda: UNKNOWN)  # any number of them, from a spread


class Environment:
    """The names in scope. Each is evaluated when first used."""

    __slots__ = ("expressions", "file", "module", "parent", "values")

    def __init__(
        self,
        module: Module,
        parent: Environment | None = None,
        expressions: dict[str, Expression] | None = None,
    ) -> None:
        self.module = module
        self.file: SourceFile = parent.file if parent else module.file
        self.parent = parent
        self.expressions = expressions or {}
        self.values: dict[str, Value] = {}


class Function:
    def __init__(
        self,
        parameters: list[str],
        body: Expression,
        environment: Environment,
        size: int = 0,
        spreads: int = 0,
    ) -> None:
        self.size = size  # the number of elements written in it
        self.has_spread = spreads > 0
        self.parameters = parameters
        self.body = body
        self.environment = environment


class Interpreter:
    """A Python callable, as a value, is a built-in: it takes the interpreter and the arguments."""

    def __init__(
        self,
        modules: Modules,
        built_in: Callable[[External], Value],
        as_use: Callable[[Element], Use],
        written: dict[int, Element],
    ) -> None:
        self.modules = modules
        self.as_use = as_use
        self.caller: Use | None = None  # the use whose component is being called
        self.contexts: dict[ContextKey, Value] = {}  # those around it
        self.steps = 0
        self.is_in_vue_render = False
        self.judges_root = False  # the outermost component is rendered alone, for its root
        self._built_in = built_in
        self._written = written
        self._depth = 0
        self._serial = 0
        self._tops: dict[Module, Environment] = {}
        self._followed: dict[tuple[Module, str], Value] = {}

    @property
    def is_exhausted(self) -> bool:
        return self.steps > MAX_STEPS

    def discard(self) -> None:
        for top in self._tops.values():
            top.values.clear()
        vars(self).clear()

    def serial(self) -> int:
        self._serial += 1
        return self._serial

    def top(self, module: Module) -> Environment:
        if module not in self._tops:
            self._tops[module] = Environment(module)
        return self._tops[module]

    def evaluate(self, expression: Expression, environment: Environment) -> Value:
        self.steps += 1
        if self.steps > MAX_STEPS or self._depth > MAX_DEPTH:
            return UNKNOWN
        self._depth += 1
        try:
            read = _KINDS[expression[0]]
            match expression:  # a call without * is twice as quick
                case [_, first]:
                    return read(self, environment, first)
                case [_, first, second]:
                    return read(self, environment, first, second)
            return read(self, environment, *expression[1:])
        finally:
            self._depth -= 1

    def lookup(self, environment: Environment, name: str) -> Value:
        while name not in environment.values:
            is_top = environment.parent is None
            found = (environment.module.expression if is_top else environment.expressions.get)(name)
            if found is not None:
                environment.values[name] = UNKNOWN  # in case it refers to itself
                environment.values[name] = self.evaluate(found, environment)
            elif environment.parent is None:
                environment.values[name] = Reference(environment.module, name)
            else:
                environment = environment.parent
        return environment.values[name]

    def force(self, value: Value) -> Value:
        """The value behind a prop or an import. One that can't be followed stays a Reference."""
        if type(value) not in _INDIRECT:
            return value
        if isinstance(value, Prop):
            value = value.value
        if isinstance(value, Deferred):
            value = value.get()
        if not isinstance(value, Reference):
            return value
        key = value.module, value.name
        if key not in self._followed:
            self._followed[key] = value  # in case of an import cycle
            self._followed[key] = self._follow(value)
        return self._followed[key]

    def _follow(self, reference: Reference) -> Value:
        target = self.modules.find(reference.module, reference.name)
        if target is None or isinstance(target, External):
            known = self._built_in(target or External("?", reference.name))
            return reference if known is None else known
        module, (name, *members) = target
        value = self.lookup(self.top(module), name)
        for member in members:
            value = self.member(value, member)
        return reference if value is None else self.force(value)

    def choice(self, *values: Value) -> Value:
        """One of the values, by a condition that is not known."""
        values = tuple(value for value in values if value is not THROWS)
        if all(value is values[0] for value in values):
            return values[0] if values else THROWS
        if sum(len(v.arms) if isinstance(v, Choice) else 1 for v in values) > MAX_ARMS:
            return UNKNOWN
        choice = -self.serial()  # the linted file's own are offsets
        return Choice(
            [
                (((choice, index), *when), arm)
                for index, value in enumerate(values)
                for when, arm in (value.arms if isinstance(value, Choice) else [((), value)])
            ]
        )

    def each_arm(self, value: Value, change: Callable[[Value], Value]) -> Value:
        if not isinstance(value, Choice):
            return change(value)
        arms = []
        for when, arm in value.arms:
            found = change(arm)
            inner = found.arms if isinstance(found, Choice) else [((), found)]
            arms += [(when + further, result) for further, result in inner]
        if all(result is arms[0][1] for _, result in arms):
            return arms[0][1]
        return Choice(arms) if len(arms) <= MAX_ARMS else UNKNOWN

    def truth(self, value: Value) -> bool | None:
        value = self.force(value)
        if value is None or isinstance(value, bool):
            return bool(value)
        if isinstance(value, Choice):
            truths = {self.truth(arm) for _, arm in value.arms}
            return truths.pop() if len(truths) == 1 else None
        if isinstance(value, Text):
            return value.value != "0" if isinstance(value, Number) else bool(value.value)
        if isinstance(value, Joined):
            return any(self.truth(part) for part in value.parts) or None
        if isinstance(value, Reference):
            return value.name.removeprefix(LAZY)[0].isupper() or None
        return None if value is UNKNOWN or isinstance(value, Classes) else True

    def member(self, owner: Value, key: str) -> Value:
        if isinstance(owner, Table):
            return owner.get(key)
        if isinstance(owner, Reference):
            return Reference(owner.module, f"{owner.name}.{key}")
        owner = self.force(owner)
        if isinstance(owner, list) and len(owner) == 1 and key == "props":
            owner = owner[0]
        if isinstance(owner, list) and key.isdecimal() and UNKNOWN_ITEMS not in owner:
            return owner[int(key)] if int(key) < len(owner) else None
        if isinstance(owner, (Table, Choice, Reference)):
            return self.each_arm(owner, lambda arm: self.member(arm, key))
        if isinstance(owner, ContextKey) and key == "Provider":
            return owner
        if isinstance(owner, (Use, Element)) and key == "props":
            return owner.props if isinstance(owner, Use) else self.as_use(owner).props
        return None if owner is None else UNKNOWN

    def index(self, owner: Value, key: Value) -> Value:
        """`owner[key]`. A key that is not known may pick any entry, or none that is known."""
        key = self.force(key)
        if isinstance(key, Choice):
            return self.each_arm(key, lambda arm: self.index(owner, arm))
        if key is None:
            return None
        if (name := string_of(key)) is not None:
            return self.member(owner, name)
        table = self.force(owner)
        if isinstance(table, Reference) and table.module.is_icon_set(table.name):
            return self.member(table, "Unknown")
        entries = table.entries.values() if isinstance(table, Table) else ()
        is_closed = entries and not table.is_open
        return self.choice(*(prop.value for prop in entries), None if is_closed else UNKNOWN)

    def table(self, value: Value) -> Table:
        """What spreading it adds."""
        value = self.force(value)
        if isinstance(value, Choice):
            either = Table()
            for _, arm in value.arms:
                either.update(self.table(arm))
            for key, prop in list(either.entries.items()):
                found = self.each_arm(value, lambda arm: self.table(arm).get(key))  # noqa: B023
                either.set(prop.name, prop.span, found)
            return either
        if isinstance(value, Table):
            return value
        return Table(is_open=self.truth(value) is not False)

    def call(self, callee: Value, arguments: list[Value]) -> Value:
        callee = self.force(callee)
        if isinstance(callee, Table):
            return UNKNOWN if callee.function is None else self.call(callee.function, arguments)
        if isinstance(callee, Choice):
            return self.each_arm(callee, lambda arm: self.call(arm, arguments))
        if isinstance(callee, Function):
            inner = Environment(callee.environment.module, callee.environment)
            for index, parameter in enumerate(callee.parameters):
                rest = arguments[index:]
                inner.values[parameter] = rest if parameter[0] == "." else rest[0] if rest else None
            result = self.evaluate(callee.body, inner)
            return self.each_arm(result, lambda arm: None if arm is NO_RETURN else arm)
        if callee is None or isinstance(callee, list):  # `children?.()`, or a Svelte snippet
            return callee
        return callee(self, arguments) if callable(callee) else UNKNOWN

    def _get(self, environment: Environment, owner: Expression, key: Expression) -> Value:
        found = self.evaluate(owner, environment)
        if key[0] == "string":
            return self.member(found, key[1])
        return self.index(found, self.evaluate(key, environment))

    def _items(self, environment: Environment, items: Iterable[Expression]) -> list[Value]:
        values: list[Value] = []
        for item in items:
            if item[0] == "spread":
                spread = self.force(self.evaluate(item[1], environment))
                is_known = isinstance(spread, list) and len(spread) < 200
                values += spread if is_known else [UNKNOWN_ITEMS]
            else:
                values.append(self.evaluate(item, environment))
        return values

    def _object(self, environment: Environment, entries: list[Expression]) -> Table:
        table = Table()
        for name, expression, start, end in entries:
            value = self.evaluate(expression, environment)
            if name is None:
                added = self.table(value)
                if isinstance(value, Choice):  # `...(isOn && { color })` may leave the earlier one
                    for key in added.entries.keys() & table.entries.keys():
                        prop = added.entries[key]
                        prop.value = self.default(prop.value, partial(table.get, key))
                table.update(added)
            else:
                table.set(name, Span(environment.file, start, end), value)
        return table

    def _element(
        self,
        environment: Environment,
        name: str,
        kind: Expression,
        entries: list[Expression],
        children: list[Expression],
        start: int,
        open_end: int,
        end: int,
    ) -> Use:
        props, opening = self._object(environment, entries), Span(environment.file, start, open_end)
        if children:
            items = self._items(environment, children)
            props.set("children", opening, items[0] if len(items) == 1 else items)
        use = Use(self.evaluate(kind, environment), name, props, opening, end)
        use.within, use.passes_on = self.caller, None in map(_KEY, entries)
        return use

    def _styled(
        self, environment: Environment, kind: Expression, attrs: Expression, styles: Expression
    ) -> Value:
        target, fixed = self.evaluate(kind, environment), self.evaluate(attrs, environment)
        nowhere, source = Span(environment.file, 0, 0), environment.module.imports.get("styled")

        def render(_: Interpreter, arguments: list[Value]) -> Value:
            given = self.table(arguments[0] if arguments else UNKNOWN)
            props = given.without(["as"]).update(self.table(fixed))
            if source and source.module.startswith("@mui/"):
                self._add_styled(props, partial(self.evaluate, styles, environment), nowhere)
            else:
                style = Table(is_open=True).update(self.table(given.get("style")))
                props.set("style", nowhere, style)
            chosen = given.get("as") if "as" in given.entries else target
            use = Use(chosen, "styled", props, nowhere, 0)
            use.within, use.passes_on = self.caller, True
            return use

        return render

    def _add_styled(self, props: Table, styles: Callable[[], Value], span: Span) -> None:
        """Pass on what MUI's `styled()` adds. The styles of an inner `styled()` come first."""
        given = Table().update(props)
        given.set("theme", span, Reference(self.modules.own, THEME))

        def computed(_: Interpreter, arguments: list[Value]) -> Value:
            found = self.force(styles())
            return self.call(found, [given]) if isinstance(found, Function) else found

        outer = props.entries.get(key_of(STYLED))
        props.set(STYLED, span, [computed, outer] if outer else [computed])

    def _call(self, environment: Environment, callee: Expression, given: list[Expression]) -> Value:
        is_method = callee[0] == "get" and callee[2][0] == "string" and callee[2][1] in _METHODS
        if is_method and callee[1] not in _CHILDREN:
            owner, method = self.force(self.evaluate(callee[1], environment)), callee[2][1]
            if method == "map":
                each = self._items(environment, given)[:1] or [UNKNOWN]
                return None if owner is None else Loop(self.call(each[0], [UNKNOWN] * 3))
            if method == "extend":  # Mantine's `Button.extend(overrides)`
                is_component = isinstance(owner, (Function, Table)) and given
                return self.evaluate(given[0], environment) if is_component else UNKNOWN
            if isinstance(owner, list) and method == "join":
                space = Text(environment.file, " ", 0, 0)
                is_spaced = given and given[0][:2] == ["string", " "]
                return (
                    Joined([part for v in owner for part in (v, space)]) if is_spaced else UNKNOWN
                )
            is_cleaning = method == "trim" or given == [["name", "Boolean"]]
            return owner if is_cleaning else UNKNOWN
        function = self.force(self.evaluate(callee, environment))
        if isinstance(function, (Marker, Reference)):
            return UNKNOWN
        return self.call(function, self._items(environment, given))

    def _if(
        self, environment: Environment, test: Expression, yes: Expression, no: Expression
    ) -> Value:
        found = self.force(self.evaluate(test, environment))
        if isinstance(found, Choice) and all(
            isinstance(arm, bool) and when[0][0] == MODE for when, arm in found.arms
        ):
            return self.each_arm(found, lambda arm: self.evaluate(yes if arm else no, environment))
        truth = self.truth(found)
        if truth is None:
            return self.choice(self.evaluate(yes, environment), self.evaluate(no, environment))
        return self.evaluate(yes if truth else no, environment)

    def _and(self, environment: Environment, left: Expression, right: Expression) -> Value:
        truth = self.truth(self.evaluate(left, environment))
        if truth is False:
            return None
        second = self.evaluate(right, environment)
        return second if truth else self.choice(second, None)

    def _or(self, environment: Environment, left: Expression, right: Expression) -> Value:
        first = self.evaluate(left, environment)
        if truth := self.truth(first):
            return first
        second = self.evaluate(right, environment)
        if truth is None and self.truth(second) and self.force(first) is UNKNOWN:
            first = PRESENT
        return second if truth is False else self.choice(first, second)

    def default(self, value: Value, otherwise: Callable[[], Value]) -> Value:
        if isinstance(value, Choice):
            return self.each_arm(value, lambda arm: self.default(arm, otherwise))
        return otherwise() if value is None else value

    def _then(self, environment: Environment, first: Expression, rest: Expression) -> Value:
        following = Deferred(lambda: self.evaluate(rest, environment))
        found = self.evaluate(first, environment)
        return self.each_arm(found, lambda arm: following.get() if arm is NO_RETURN else arm)

    def _item(self, environment: Environment, items: Expression, choice: int) -> Value:
        """Any item of an array, under the branch that the parser gives it."""
        found = self.force(self.evaluate(items, environment))
        if not isinstance(found, list) or UNKNOWN_ITEMS in found or not 0 < len(found) <= MAX_ARMS:
            return UNKNOWN
        return Choice([(((choice, arm),), item) for arm, item in enumerate(found)])

    def _push(self, environment: Environment, array: Expression, items: list[Expression]) -> Value:
        found, added = (
            self.force(self.evaluate(array, environment)),
            self._items(environment, items),
        )
        return self.each_arm(found, lambda arm: arm + added if isinstance(arm, list) else UNKNOWN)

    def _not(self, environment: Environment, operand: Expression) -> Value:
        truth = self.truth(self.evaluate(operand, environment))
        return UNKNOWN if truth is None else not truth

    def equals(self, first: Value, second: Value) -> Value:
        first, second = self.force(first), self.force(second)
        if isinstance(first, Choice):
            return self.each_arm(first, lambda arm: self.equals(arm, second))
        if first is None or second is None:
            other = second if first is None else first
            is_known = isinstance(other, bool) or self.truth(other) is not None
            return other is None if is_known else UNKNOWN
        strings = string_of(first), string_of(second)
        return UNKNOWN if None in strings else strings[0] == strings[1]

    def _in(self, environment: Environment, key: Expression, owner: Expression) -> Value:
        name, table = map(self.force, self._items(environment, [key, owner]))
        if (name := string_of(name)) is None or not isinstance(table, Table):
            return UNKNOWN
        return key_of(name) in table.entries or (table.may_hide(key_of(name)) and UNKNOWN)

    def _typeof(self, environment: Environment, operand: Expression) -> Value:
        value = self.force(self.evaluate(operand, environment))
        if isinstance(value, list) and len(value) == 1:
            value = value[0]
        if isinstance(value, (Marker, Reference, Choice, Unknown, Classes)):
            return UNKNOWN
        name = next((name for kind, name in _TYPES if isinstance(value, kind)), "object")
        return Text(environment.file, "function" if callable(value) else name, 0, 0)


_METHODS = ("map", "join", "filter", "trim", "extend")
_CHILDREN = (["name", "Children"], ["get", ["name", "React"], ["string", "Children", 0]])
_TYPES = (
    (type(None), "undefined"),
    (bool, "boolean"),
    (Number, "number"),
    ((Text, Joined), "string"),
    (Function, "function"),
)
_KINDS: dict[str, Callable[..., Value]] = {
    "unknown": lambda run, env: UNKNOWN,
    "state": lambda run, env, first: UNKNOWN,
    "no-return": lambda run, env: NO_RETURN,
    "throws": lambda run, env: THROWS,
    "constant": lambda run, env, value: value,
    "string": lambda run, env, raw, start: script_text(env.file, raw, start),
    "text": lambda run, env, raw, start: markup_text(env.file, raw, start),
    "number": lambda run, env, raw, start: Number(env.file, raw, start, start + len(raw)),
    "template": lambda run, env, parts: Joined([*map(run.force, run._items(env, parts))]),
    "array": Interpreter._items,
    "object": Interpreter._object,
    "name": Interpreter.lookup,
    "get": Interpreter._get,
    "omit": lambda run, env, owner, keys: run.table(run.evaluate(owner, env)).without(keys),
    "call": Interpreter._call,
    "if": Interpreter._if,
    "and": Interpreter._and,
    "or": Interpreter._or,
    "??": lambda run, env, a, b: run.default(run.evaluate(a, env), lambda: run.evaluate(b, env)),
    "not": Interpreter._not,
    "equals": lambda run, env, a, b: run.equals(run.evaluate(a, env), run.evaluate(b, env)),
    "in": Interpreter._in,
    "typeof": Interpreter._typeof,
    "lazy": lambda run, env, name: Reference(env.module, LAZY + name),
    "function": lambda run, env, names, body, *counts: Function(names, body, env, *counts),
    "let": lambda run, env, names, body: run.evaluate(body, Environment(env.module, env, names)),
    "item": Interpreter._item,
    "push": Interpreter._push,
    "then": Interpreter._then,
    "element": Interpreter._element,
    "styled": Interpreter._styled,
    "written": lambda run, env, start: run._written[start],
}
