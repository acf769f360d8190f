"""Summarise a script: reduce each top-level value to one of the forms in `expressions`.

Event handlers, effects and the variables that no result depends on are left out.
"""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.parse.js.expressions import (
    NO_RETURN,
    NOTHING,
    THROWS,
    UNKNOWN,
    WITH_ENTRY,
    Expression,
    get,
    name,
)
from uxhooks.lint.parse.js.syntax import FUNCTIONS, Script, arguments, operands, unwrap
from uxhooks.lint.reference.frameworks import LAZY_LOADERS

if TYPE_CHECKING:
    from collections.abc import Container, Iterable, Iterator

    from tree_sitter import Node

    from uxhooks.lint.parse.js.mutations import MutationFinder

MAX_ENTRIES = 200  # in one array or object
_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}
_DECLARATIONS = ("lexical_declaration", "variable_declaration")
_USE_STATE = (name("useLocalStorage"), name("useState"), get(name("React"), "useState"))
_STYLED = r"styled(?:\.([a-z]\w*)|(?=[(<]))"
_PAINTS = (
    r"(?i)color|background|opacity|typography|font[SW]|position|display|visibility|filter|zIndex"
    r"|textShadow|mixBlend|\.\.\.|^\w+$"
)
_MUI_STATES = ("active", "checked", "completed", "disabled", "error", "expanded", "selected")
_PLAIN_LIST = r"\[\w+(?:, (?!set)\w+)*\]"  # and not a piece of state with its setter
_HIDES = r"""(?:display|visibility):\s*["']?(?:none|hidden)"""


class Summariser:
    """Reduces the syntax of one file. JSX that starts at an offset in `written` is referred to."""

    def __init__(self, script: Script, written: Container[int] = ()) -> None:
        self.text = script.file.text
        self.used: set[str] = set()  # the names that have been referred to
        self.refs: set[str] = set()  # Vue's refs, for which `x.value` is `x`
        self.this_is_scope = False  # as in Vue's Options API, where `this.x` is `x`
        self.elements = self.spreads = 0  # the numbers read so far
        self._script = script
        self._written = written
        self._in_styles = False

    def source(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def declarations(self, statements: Iterable[Node]) -> dict[str, list[Node]]:
        """For each name, the syntax that declares it, then any `Name.Part = value`."""
        found: dict[str, list[Node]] = {}
        for statement in statements:
            if statement.type == "export_statement":
                inner = statement.child_by_field_name("declaration")
                if value := statement.child_by_field_name("value"):
                    found["default"] = [value]
                if inner is None:
                    continue
                statement = inner
            kind = statement.type
            if kind in _DECLARATIONS:
                for declarator in operands(statement):
                    for declared in self._names_in(declarator.child_by_field_name("name")):
                        found[declared] = [declarator]
            elif kind in ("function_declaration", "class_declaration", "enum_declaration"):
                found[self.source(statement.child_by_field_name("name"))] = [statement]
            elif kind == "expression_statement":
                part = re.match(r"([A-Z][\w$]*)\.(?!displayName)\w+\s*=[^=]", self._head(statement))
                if part and part[1] in found:
                    found[part[1]].append(operands(statement)[0])
        return found

    @cached_property
    def top_level(self) -> dict[str, list[Node]]:
        return self.declarations(self._script.programs[0].named_children)

    def declared(self, identifier: str, syntax: list[Node], extent: tuple[int, int]) -> Expression:
        """The value of a name that `declarations` lists, given the range where it is in scope."""
        first, *parts = syntax
        if first.type != "variable_declarator":
            value = self.expression(first)
        else:
            written = first.child_by_field_name("value")
            is_constant = self.source(first.parent).startswith("const")
            may_change = not is_constant or (
                written and unwrap(written).type in ("object", "array")
            )
            if may_change and self.is_changed(identifier, extent):
                from uxhooks.lint.parse.js.assignments import built_value

                return UNKNOWN if parts else built_value(self, first, extent)
            if written is None:
                return UNKNOWN
            if self._is_lazy(written):
                return ["lazy", identifier]
            bound: dict[str, Expression] = {}
            self.bind(first.child_by_field_name("name"), self.expression(written), bound)
            value = bound.get(identifier, UNKNOWN)
        entries = [
            [
                self.source(part.child_by_field_name("left")).partition(".")[2],
                self._field(part, "right"),
                part.start_byte,
                part.end_byte,
            ]
            for part in parts
        ]
        if entries:
            return ["call", get(name("Object"), "assign"), [value, ["object", entries]]]
        return value

    def _is_lazy(self, value: Node) -> bool:
        callee = re.match(r"(?:\w+\.)?(\w+)[(<]", self._head(value))
        return callee is not None and callee[1] in LAZY_LOADERS and "import(" in self.source(value)

    def needed(
        self, declarations: dict[str, list[Node]], extent: tuple[int, int]
    ) -> dict[str, Expression]:
        """The values of the declared names that are in use, and of those that they use."""
        values: dict[str, Expression] = {}
        while wanted := sorted(self.used.intersection(declarations).difference(values)):
            for identifier in wanted:
                values[identifier] = self.declared(identifier, declarations[identifier], extent)
        return values

    def scopes_around(
        self, node: Node, passed: Container[str] | None = None
    ) -> Iterator[dict[str, Expression]]:
        """The local names in use there, innermost first. With `passed`, other props are absent."""
        outer = node.parent
        while outer:
            bound: dict[str, Expression] = {}
            if outer.type == "statement_block":
                declarations = self.declarations(operands(outer))
                yield self.needed(declarations, (outer.start_byte, outer.end_byte))
            elif outer.type in FUNCTIONS:
                listed = outer.child_by_field_name("parameters")
                for each in (
                    operands(listed) if listed else [outer.child_by_field_name("parameter")]
                ):
                    pattern = each and (each.child_by_field_name("pattern") or each)
                    is_props = passed is not None and pattern and pattern.type == "object_pattern"
                    value = ["object", []] if is_props else UNKNOWN
                    self.bind(pattern, (not bound and self._item(outer)) or value, bound)
                yield bound | {each: UNKNOWN for each in bound if passed and each in passed}
            elif outer.type == "for_in_statement":
                yield dict.fromkeys(self._names_in(outer.child_by_field_name("left")), UNKNOWN)
            outer = outer.parent

    def _item(self, callback: Node) -> Expression | None:
        """What `items.map(callback)` passes first."""
        call = callback.parent and callback.parent.parent
        method = call and call.child_by_field_name("function")
        items = method and method.child_by_field_name("object")
        if not items or self.source(method) != f"{self.source(items)}.map":
            return None
        return ["item", self.expression(items), items.end_byte]

    def is_changed(self, identifier: str, extent: tuple[int, int]) -> bool:
        return bool(self._mutations.of_name(identifier, extent))

    @cached_property
    def _mutations(self) -> MutationFinder:
        from uxhooks.lint.parse.js.mutations import MutationFinder

        return MutationFinder(self._script)

    def bind(self, pattern: Node | None, value: Expression, bound: dict[str, Expression]) -> None:
        """Give each name in a destructuring pattern its part of `value`."""
        if pattern is None:
            return
        kind = pattern.type
        if kind in ("identifier", "shorthand_property_identifier_pattern"):
            bound[self.source(pattern)] = value
        elif kind in ("assignment_pattern", "object_assignment_pattern"):
            default = self._field(pattern, "right")
            self.bind(pattern.child_by_field_name("left"), ["??", value, default], bound)
        elif kind == "object_pattern":
            taken: list[str] = []
            for entry in operands(pattern):
                if entry.type == "rest_pattern":
                    self.bind(entry.named_child(0), ["omit", value, taken], bound)
                    continue
                key = entry.child_by_field_name("key") or entry.child_by_field_name("left") or entry
                taken.append(self.source(key).strip("\"'"))
                part = UNKNOWN if key.type == "computed_property_name" else get(value, taken[-1])
                self.bind(entry.child_by_field_name("value") or entry, part, bound)
        elif re.fullmatch(_PLAIN_LIST, self.source(pattern)):
            for index, item in enumerate(operands(pattern)):
                self.bind(item, get(value, str(index)), bound)
        else:
            bound.update(dict.fromkeys(self._names_in(pattern), UNKNOWN))
            if value[0] == "call" and value[1] in _USE_STATE and value[2] and operands(pattern):
                first = value[2][-1]
                has_options = value[1] == _USE_STATE[0] and len(value[2]) == 1  # Mantine's
                first = get(first, "defaultValue") if has_options else first
                self.bind(operands(pattern)[0], ["state", first], bound)

    def _names_in(self, pattern: Node | None) -> list[str]:
        if pattern is None:
            return []
        if pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
            return [self.source(pattern)]
        inner = pattern.child_by_field_name("value") or pattern.child_by_field_name("left")
        parts = [inner] if inner else operands(pattern)
        return [found for part in parts for found in self._names_in(part)]

    def expression(self, node: Node | None) -> Expression:
        if node is None:
            return UNKNOWN
        node = unwrap(node)
        kind, start = node.type, node.start_byte
        if kind in ("identifier", "shorthand_property_identifier", "this"):
            return self.reference(self.source(node))
        if kind == "string":
            return ["string", self.text[start + 1 : node.end_byte - 1], start + 1]
        if kind == "number" or (kind == "unary_expression" and self._is_negative_number(node)):
            return ["number", self.source(node), start]
        if kind in _CONSTANTS:
            return ["constant", _CONSTANTS[kind]]
        if kind in FUNCTIONS:
            elements, spreads = self.elements, self.spreads
            function = self._function(node)
            counts = self.elements - elements, self.spreads - spreads
            return function if function is UNKNOWN else [*function, *counts]
        read = _READERS.get(kind)
        return read(self, node) if read else UNKNOWN

    def reference(self, dotted: str) -> Expression:
        first, *members = dotted.split(".")
        self.used.add(first)
        found = name(first)
        for member in members:
            found = get(found, member)
        return found

    def _is_negative_number(self, node: Node) -> bool:
        return bool(re.fullmatch(r"-[\d.]+", self.source(node)))

    def _head(self, node: Node) -> str:
        return self.text[node.start_byte : min(node.end_byte, node.start_byte + 120)]

    def _field(self, node: Node, field: str) -> Expression:
        return self.expression(node.child_by_field_name(field))

    def _member(self, node: Node) -> Expression:
        owner = self._field(node, "object")
        key = self.source(node.child_by_field_name("property"))
        if self.this_is_scope and owner == name("this"):
            return self.reference(key)
        is_ref = key == "value" and owner[0] == "name" and owner[1] in self.refs
        return owner if is_ref else get(owner, key)

    def _subscript(self, node: Node) -> Expression:
        return ["get", self._field(node, "object"), self._field(node, "index")]

    def _ternary(self, node: Node) -> Expression:
        fields = ("condition", "consequence", "alternative")
        return ["if", *(self._field(node, field) for field in fields)]

    def _unary(self, node: Node) -> Expression:
        kind = {"!": "not", "typeof": "typeof"}.get(self._operator(node))
        return [kind, self._field(node, "argument")] if kind else UNKNOWN

    def _operator(self, node: Node) -> str:
        return self.source(node.child_by_field_name("operator"))

    def _binary(self, node: Node) -> Expression:
        operator = self._operator(node)
        if operator in ("&&", "||"):
            return self._logical(node)
        if operator not in ("??", "+", "in", "==", "===", "!=", "!=="):
            return UNKNOWN
        left, right = self._field(node, "left"), self._field(node, "right")
        if operator in ("??", "+", "in"):
            return ["template", [left, right]] if operator == "+" else [operator, left, right]
        return ["equals", left, right] if operator[0] == "=" else ["not", ["equals", left, right]]

    def _logical(self, node: Node) -> Expression:
        """The grammar is shown `&&` as `||` (see Script), so the operands are regrouped here."""
        rest: list[tuple[str, Expression]] = []
        while node.type == "binary_expression" and (operator := self._operator(node)) in (
            "&&",
            "||",
        ):
            rest.append((operator, self._field(node, "right")))
            node = operands(node)[0]
        groups = [self.expression(node)]
        for operator, operand in reversed(rest):
            groups.append(["and", groups.pop(), operand] if operator == "&&" else operand)
        found = groups.pop()
        while groups:
            found = ["or", groups.pop(), found]
        return found

    def _template(self, node: Node) -> Expression:
        parts: list[Expression] = []
        position = node.start_byte + 1
        for child in node.named_children:
            if child.type == "template_substitution":
                parts.append(["string", self.text[position : child.start_byte], position])
                parts.append(self.expression(next(iter(operands(child)), None)))
                position = child.end_byte
        last = ["string", self.text[position : node.end_byte - 1], position]
        return ["template", [*parts, last]] if parts else last

    def _array(self, node: Node) -> Expression:
        items = operands(node)
        return ["array", [*map(self.expression, items)]] if len(items) <= MAX_ENTRIES else UNKNOWN

    def _spread(self, node: Node) -> Expression:
        return ["spread", self.expression(next(iter(operands(node)), None))]

    def _object(self, node: Node) -> Expression:
        if node.named_child_count > MAX_ENTRIES:
            return UNKNOWN
        entries = []
        for entry in operands(node):
            key = entry.child_by_field_name("key") or entry.child_by_field_name("name") or entry
            span = key.start_byte + (key.type == "string"), entry.end_byte
            if entry.type == "spread_element":
                entries.append([None, self._spread(entry)[1], *span])
            elif self._in_styles and not re.search(_PAINTS, self.source(entry)):
                continue
            elif key.type == "computed_property_name" and self._in_styles:  # a query or a selector
                entries.append([self._selector(key), self._field(entry, "value"), *span])
            elif key.type == "computed_property_name":
                computed = self.expression(next(iter(operands(key)), None))
                given = [computed, self._field(entry, "value"), NOTHING]
                entries.append([None, ["call", name(WITH_ENTRY), given], *span])
            else:
                label = self.source(key).strip("\"'")
                value = entry.child_by_field_name("value") or entry
                is_handler = re.match("on[A-Z]", label) and value.type in FUNCTIONS
                is_nested = self._in_styles and not re.fullmatch(r"\w+", label)  # a selector
                found = UNKNOWN if is_handler else self._styles(value, is_nested)
                entries.append([label, found, *span])
        return ["object", entries]

    def _selector(self, key: Node) -> str:
        """MUI exports its class names, for keys such as `& .${drawerClasses.paper}`."""
        found = re.fullmatch(r"\[`([&> ]*\.)\$\{(\w)(\w+)Classes\.(\w+)\}`\]", self.source(key))
        if not found:
            return "@unknown"
        if found[4] in _MUI_STATES:
            return f"{found[1]}Mui-{found[4]}"
        return f"{found[1]}Mui{found[2].upper()}{found[3]}-{found[4]}"

    def _call(self, node: Node) -> Expression:
        if styled := re.match(_STYLED, self._head(node)):
            return self._styled(node, styled[1])
        given = node.child_by_field_name("arguments")
        if given is None or given.type != "arguments":
            return UNKNOWN
        return ["call", self._field(node, "function"), [*map(self.expression, operands(given))]]

    def _styled(self, call: Node, tag: str | None) -> Expression:
        """`styled.button`, `styled("button")` or `styled(Button)`, with any `.attrs()`."""
        target: Expression = ["string", tag, call.start_byte] if tag else UNKNOWN
        entries: list[Expression] = []
        if re.search(_HIDES, self.source(call)):
            entries.append(["hidden", UNKNOWN, call.start_byte, call.start_byte])
        node: Node | None = call
        while node and node.type in ("call_expression", "member_expression"):
            inner = node.child_by_field_name("function") or node.child_by_field_name("object")
            first = next(iter(arguments(node)), None)
            if first and self.source(inner) == "styled":
                target = self.expression(first)
            elif first and self.source(inner).endswith(".attrs"):
                entries.append([None, self.expression(first), first.start_byte, first.end_byte])
            node = inner
        given = call.child_by_field_name("arguments")
        is_empty = self.source(given) == "``"
        only = arguments(call) if given and given.type == "arguments" else []
        styles = self._styles(only[0]) if len(only) == 1 else NOTHING if is_empty else UNKNOWN
        return ["styled", target, ["object", entries], styles]

    def _styles(self, node: Node | None, is_style: bool = True) -> Expression:
        """A style object, or a function that gives one, with only what bears on contrast."""
        was_in_styles, self._in_styles = self._in_styles, is_style
        found = self.expression(node)
        self._in_styles = was_in_styles
        return found

    def _function(self, node: Node) -> Expression:
        listed = node.child_by_field_name("parameters")
        single = node.child_by_field_name("parameter")
        body = node.child_by_field_name("body")
        if body is None:
            return UNKNOWN
        parameters: list[str] = []
        bound: dict[str, Expression] = {}
        for index, parameter in enumerate(operands(listed) if listed else filter(None, [single])):
            pattern = parameter.child_by_field_name("pattern") or parameter
            # No script can use these names, and each function has its own.
            parameters.append(f"{'...' * (pattern.type == 'rest_pattern')}{index}")
            value = name(parameters[-1])
            if default := parameter.child_by_field_name("value"):
                value = ["??", value, self.expression(default)]
            self.bind(
                operands(pattern)[0] if pattern.type == "rest_pattern" else pattern, value, bound
            )
        if body.type != "statement_block":
            return ["function", parameters, ["let", bound, self.expression(body)]]
        result = self._statement(body)
        extent = body.start_byte, body.end_byte
        for identifier in bound.keys() & self.used:
            if self.is_changed(identifier, extent):
                from uxhooks.lint.parse.js.assignments import built_parameter

                bound[identifier] = built_parameter(self, identifier, bound[identifier], body)
        return ["function", parameters, ["let", bound, result]]

    def _class(self, node: Node) -> Expression:
        """A class component is its `render` method. Of `this`, only the props are known."""
        body = node.child_by_field_name("body")
        members = {
            self.source(
                each.child_by_field_name("name") or each.child_by_field_name("property")
            ): each
            for each in (operands(body) if body else ())
        }
        if "render" not in members:
            return UNKNOWN
        render = self.expression(members["render"])
        if render[0] != "function":
            return UNKNOWN
        this = ["object", [[None, UNKNOWN, 0, 0], ["props", name("@props"), 0, 0]]]
        function = ["function", ["@props"], ["let", {"this": this}, render[2]], *render[3:]]
        if not (defaults := members.get("defaultProps")):
            return function
        entry = ["defaultProps", self._field(defaults, "value"), 0, 0]
        return ["call", get(name("Object"), "assign"), [function, ["object", [entry]]]]

    def _statement(self, node: Node | None) -> Expression:
        """What running it returns."""
        if node is None:
            return NO_RETURN
        kind = node.type
        if kind == "return_statement":
            return self.expression(operands(node)[0]) if operands(node) else NOTHING
        if kind == "throw_statement":
            return THROWS
        if kind in (*_DECLARATIONS, *FUNCTIONS, "expression_statement", "class_declaration"):
            return NO_RETURN
        if not re.search(r"\b(?:return|throw)\b", self.source(node)):
            return NO_RETURN
        if kind in ("statement_block", "else_clause"):
            return self._block(operands(node), node)
        if kind == "if_statement":
            arms = (node.child_by_field_name(field) for field in ("consequence", "alternative"))
            return ["if", self._field(node, "condition"), *map(self._statement, arms)]
        if kind == "switch_statement":
            return self._switch(node)
        return ["if", UNKNOWN, UNKNOWN, NO_RETURN]

    def _block(self, statements: list[Node], whole: Node) -> Expression:
        result = NO_RETURN
        for statement in reversed(statements):
            if (found := self._statement(statement)) is not NO_RETURN:
                result = found if result is NO_RETURN else ["then", found, result]
        values = self.needed(self.declarations(statements), (whole.start_byte, whole.end_byte))
        return ["let", values, result] if values else result

    def _switch(self, node: Node) -> Expression:
        subject, body = self._field(node, "value"), node.child_by_field_name("body")
        arms: list[tuple[Expression, Expression]] = []
        result, tests = NO_RETURN, list[Expression]()
        for case in operands(body) if body else ():
            value, statements = (
                case.child_by_field_name("value"),
                case.children_by_field_name("body"),
            )
            if value is None:
                result, tests = self._block(statements, case), []
                continue
            tests.append(["equals", subject, self.expression(value)])
            if statements:
                while len(tests) > 1:
                    tests.append(["or", tests.pop(), tests.pop()])
                arms.append((tests.pop(), self._block(statements, case)))
        for test, returned in reversed(arms):
            result = ["if", test, returned, result]
        return result

    def _element(self, node: Node) -> Expression:
        if node.start_byte in self._written:
            return ["written", node.start_byte]
        if node.has_error:
            return UNKNOWN
        self.elements += 1
        parts = node.named_children
        opening = parts[0] if node.type == "jsx_element" else node
        children = self._children(parts) if opening is not node else []
        tag = self.source(opening.child_by_field_name("name"))
        if not tag:
            return ["array", children]
        is_native = tag[0].islower() and "." not in tag
        kind = ["string", tag, node.start_byte + 1] if is_native else self.reference(tag)
        entries = [entry for part in opening.named_children if (entry := self.attribute(part))]
        span = node.start_byte, opening.end_byte, node.end_byte
        return ["element", tag, kind, entries, children, *span]

    def attribute(self, node: Node) -> Expression | None:
        span = node.start_byte, node.end_byte
        if node.type == "jsx_expression" and (inner := operands(node)):
            self.spreads += 1
            return [None, self._spread(inner[0])[1], *span]
        if node.type != "jsx_attribute":
            return None
        key, *given = operands(node)
        label = self.source(key)
        if not given:
            return [label, ["constant", True], *span]
        if given[0].type == "string":
            return [label, ["text", self.source(given[0])[1:-1], given[0].start_byte + 1], *span]
        value = (
            next(iter(operands(given[0])), None) if given[0].type == "jsx_expression" else given[0]
        )
        if label == "sx":  # as a function, it is evaluated only when its colours are asked for
            return [label, ["function", [], self._styles(value)], *span]
        is_skipped = label in ("key", "css") or (
            re.match("on[A-Z]", label) and value and value.type in FUNCTIONS
        )
        return [label, UNKNOWN if is_skipped else self.expression(value), *span]

    def _children(self, parts: list[Node]) -> list[Expression]:
        """Text is taken from between the other children, since the grammar splits it by line."""
        children: list[Expression] = []
        position = parts[0].end_byte
        for part in parts[1:]:
            if part.type in ("jsx_text", "html_character_reference"):
                continue
            if (raw := self.text[position : part.start_byte]).strip():
                children.append(["text", raw, position])
            position = part.end_byte
            if part.type == "jsx_expression":
                children += map(self.expression, operands(part))
            elif part is not parts[-1]:
                children.append(self.expression(part))
        return children


_READERS = {
    "array": Summariser._array,
    "binary_expression": Summariser._binary,
    "call_expression": Summariser._call,
    "class": Summariser._class,
    "class_declaration": Summariser._class,
    "jsx_element": Summariser._element,
    "jsx_self_closing_element": Summariser._element,
    "member_expression": Summariser._member,
    "object": Summariser._object,
    "spread_element": Summariser._spread,
    "subscript_expression": Summariser._subscript,
    "template_string": Summariser._template,
    "ternary_expression": Summariser._ternary,
    "unary_expression": Summariser._unary,
}
