"""The constant evaluator: what a JavaScript expression may be, without running anything.

`resolve` gives syntax, so that a finding can point at where a value is written. `data` gives
plain strings, lists and dicts, which a cache can hold and another file can use.
"""

from __future__ import annotations

import re

from uxhooks.lint.model import HOLE, Branch, Document, Import, Text, within
from uxhooks.lint.parse.js.scope import ANY_KEY, Scope
from uxhooks.lint.parse.js.syntax import WRAPPERS, Script, arguments, operands, unwrap
from uxhooks.lint.parse.nodes import script_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tree_sitter import Node

    from uxhooks.lint.parse.js.mutations import MutationFinder
    from uxhooks.lint.parse.js.scope import Value

# A value as plain data. Whatever only running the code would tell is the string HOLE.
Data = str | list["Data"] | dict[str, "Data"]

CHOICES = frozenset(("ternary_expression", "binary_expression"))  # what may have arms
NOTHING = frozenset(("null", "undefined", "false", "true"))  # what renders no text and no class
MAX_DEPTH = 24
_MAX_VALUES = 128
_MAX_CALLS = 4  # inside one another
_NO_ENTRY = Scope(None)  # marks the value of a computed key that matches no entry
_CHANGE = (
    r"(?<!const )(?<!let )\bNAME(?:\.value)?(?:\s*=[^=>]|\[|\.(?:push|unshift|splice))"
    r"""|(?:model|bind:)\S*=["{]NAME\b|export (?:let|\{[^}]*) ?NAME\b|bind:NAME\b"""
)
_STYLING_NAME = r"(?i)\w*(?:colou?r|class(?:es|name)?|variant|bg)"
_REORDERING_METHODS = ("slice", "filter", "sort", "reverse", "toSorted", "toReversed", "concat")
# Array(5), [...Array(5)] and Array.from({ length: 5 })
_SIZED_ARRAY = (
    r"(?:\[\s*\.\.\.|Array\.from\(\s*)?(?:new )?Array"
    r"(?:\(|\.from\(\s*\{\s*length:\s*)([\w.]+)\s*[)}]"
)


class Evaluator:
    """Evaluates the expressions of one file.

    With `follow_variables`, a `let` or `var` that is never reassigned counts as a constant. That
    does not hold in components, where a prop or a binding may set one.
    """

    def __init__(self, document: Document, script: Script, follow_variables: bool = False) -> None:
        self.document = document
        self._script = script
        self._follow_variables = follow_variables
        self.file = document.file
        self.text = document.text
        # Constants can refer to each other in ways that multiply. Past the budget, all is unknown.
        self._budget = 20_000 + 2 * len(document.text)
        self._objects: dict[int, dict[str, Node]] = {}
        self._mutations: MutationFinder | None = None
        self._overwritten: dict[int, set[str]] = {}  # keys, by the offset of the literal

    def source(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def field(self, node: Node, name: str) -> str:
        child = node.child_by_field_name(name)
        return self.text[child.start_byte : child.end_byte] if child else ""

    def method_call(self, node: Node) -> tuple[Node | None, str]:
        """The receiver and method name of `receiver.method(...)`."""
        callee = node.child_by_field_name("function") if node.type == "call_expression" else None
        if callee is None or callee.type != "member_expression":
            return None, ""
        return callee.child_by_field_name("object"), self.field(callee, "property")

    def arms(self, node: Node, branch: Branch) -> list[tuple[Node | None, Branch]] | None:
        """What a ternary or a logical operator may come to; None for any other node."""
        if node.type == "ternary_expression":
            first = node.child_by_field_name("consequence")
            second = node.child_by_field_name("alternative")
            if second:
                self.note_condition(second.start_byte - 1, node.child_by_field_name("condition"))
        elif node.type == "binary_expression":
            operator = self.field(node, "operator")
            first, second = node.child_by_field_name("left"), node.child_by_field_name("right")
            if operator == "&&" and second:
                return self._conjunction(first, second, branch)
            if operator not in ("||", "??"):
                return None
        else:
            return None
        choice = second.start_byte - 1 if second else node.end_byte
        return [(first, within(branch, choice, 0)), (second, within(branch, choice, 1))]

    def note_condition(self, choice: int, test: Node | None) -> None:
        self.document.conditions[choice] = self.source(test)

    def _conjunction(
        self, left: Node | None, right: Node, branch: Branch
    ) -> list[tuple[Node | None, Branch]]:
        """The grammar is shown `&&` as `||` (see Script), so `a || b && c` is regrouped here."""
        self.note_condition(right.start_byte, left)
        while left and left.type == "binary_expression":
            operator, left = self.field(left, "operator"), left.child_by_field_name("left")
            if operator in ("||", "??"):
                choice = right.start_byte - 1
                otherwise = within(within(branch, choice, 1), right.start_byte)
                return [(left, within(branch, choice, 0)), (right, otherwise)]
            if operator != "&&":
                break
        return [(right, within(branch, right.start_byte))]

    def resolve(
        self, node: Node | None, scope: Scope, branch: Branch = (), depth: int = 0
    ) -> list[Value]:
        """Every value that `node` may have.

        A name that is no known constant resolves to itself, and so does an unknown member.
        """
        self._budget -= 1
        if node is None or depth > MAX_DEPTH or self._budget < 0:
            return [(None, scope, branch)]
        if (kind := node.type) in WRAPPERS:
            node = unwrap(node)
            kind = node.type
        if kind in ("identifier", "shorthand_property_identifier"):
            values = self.lookup(self.source(node), scope, depth) or self._imported(node, scope)
        elif kind in ("member_expression", "subscript_expression"):
            values = self._access(node, scope, depth)
            if len(values) == 1 and values[0][0] is None:
                values = [(node, scope, values[0][2])]
        elif kind in CHOICES and (arms := self.arms(node, ())) is not None:
            values = [v for arm, when in arms for v in self.resolve(arm, scope, when, depth + 1)]
        else:
            return [(node, scope, branch)]
        self._budget -= len(values)
        if len(values) > _MAX_VALUES:
            values = [*values[:_MAX_VALUES], (None, scope, ())]
        return [(n, s, (branch + when)[-64:]) for n, s, when in values] if branch else values

    def through_calls(self, values: list[Value], depth: int = 0) -> list[Value]:
        """The values, with each call to a small function replaced by what it may return."""
        found: list[Value] = []
        for value in values:
            node, scope, branch = value
            results = None
            if node and node.type == "call_expression" and depth < MAX_DEPTH and self._budget > 0:
                from uxhooks.lint.parse.js.returns import returned

                results = returned(self, node, scope, depth + 1)
            if results is None:
                found.append(value)
            else:
                inner = self.through_calls(results, depth + MAX_DEPTH // _MAX_CALLS)
                found += [(n, s, (branch + when)[-64:]) for n, s, when in inner]
        return found

    def lookup(self, name: str, scope: Scope | None, depth: int = 0) -> list[Value] | None:
        while scope is not None:
            while scope.unread:
                self._declare(scope, scope.unread.pop())
            binding = scope.names.get(name)
            if isinstance(binding, tuple):
                scope.names[name] = [(None, scope, ())]  # in case it refers to itself
                source, key = binding
                if not isinstance(source, list):
                    source = self.resolve(source, scope, (), depth + 1)
                binding = scope.names[name] = self.member(source, key, depth) if key else source
                if any(node and node.type in ("object", "array") for node, _, _ in binding):
                    for path in self._writes(name, scope):
                        self._overwrite(binding, path, depth)
            if binding is not None:
                return binding
            scope = scope.parent
        return None

    def is_local(self, name: str, scope: Scope) -> bool:
        """Whether a parameter or a variable inside a function has that name."""
        while scope.depth > 1 and scope.parent:
            while scope.unread:
                self._declare(scope, scope.unread.pop())
            if name in scope.names:
                return True
            scope = scope.parent
        return False

    def _imported(self, name: Node, scope: Scope, member: str = "") -> list[Value]:
        """The literal that another file gives the name, or a member of that namespace."""
        constants, written = self.document.constants, self.source(name)
        is_local = name.start_byte < len(self.file.text)
        if constants is None or not (
            literal := constants.literal(written, name.start_byte, member)
        ):
            return [(name if is_local else None, scope, ())]
        self.text = constants.text
        values: list[Value] = [(literal, Scope(None), ())]
        if is_local and literal.type in ("object", "array"):
            for path in self._writes(written, Scope(None)):
                self._overwrite(values, path[bool(member) :], 0)
        return values

    def _writes(self, name: str, scope: Scope) -> set[tuple[str, ...]]:
        if self._mutations is None:
            from uxhooks.lint.parse.js.mutations import MutationFinder

            self._mutations = MutationFinder(self._script)
        return self._mutations.of_name(name, scope.extent or (0, len(self.file.text)))

    def _overwrite(self, owners: list[Value], path: tuple[str, ...], depth: int) -> None:
        """Mark what `path` leads to as unknown, in every literal that it may be part of."""
        for literal, scope, _ in owners:
            if not path or literal is None or literal.type not in ("object", "array"):
                continue
            if len(path) == 1 or self._budget < 0:
                self._overwritten.setdefault(literal.start_byte, set()).add(path[0])
                self._objects.pop(literal.start_byte, None)
                continue
            for entry in self.entries(literal):
                if path[0] in (ANY_KEY, self.key(entry)):
                    value = entry.child_by_field_name("value") if entry.type == "pair" else entry
                    self._overwrite(self.resolve(value, scope, (), depth + 1), path[1:], depth + 1)

    def is_mutated(self, literal: Node) -> bool:
        """Whether an object or array may come to hold more than `entries` gives."""
        return literal.start_byte in self._overwritten

    def entries(self, literal: Node) -> list[Node]:
        """An object's or array's entries, less those that are overwritten later."""
        keys = self._overwritten.get(literal.start_byte)
        if not keys:
            return operands(literal)
        if ANY_KEY in keys:
            return []
        return [entry for entry in operands(literal) if self.key(entry) not in keys]

    def key(self, entry: Node) -> str:
        """The key of an object's entry, without quotes."""
        return self.source(entry.child_by_field_name("key") or entry).strip("\"'")

    def _declare(self, scope: Scope, syntax: Node) -> None:
        if syntax.type not in ("program", "statement_block"):
            scope.shadow(self.source(syntax))
            return
        for statement in syntax.named_children:
            if (kind := statement.type) == "export_statement":
                statement = statement.child_by_field_name("declaration") or statement
                kind = statement.type
            if kind == "function_declaration":
                scope.bind(self.field(statement, "name"), statement)
            elif kind == "labeled_statement":
                self._declare_reactive(scope, statement)
            elif kind in ("lexical_declaration", "variable_declaration"):
                is_constant = self.text.startswith("const", statement.start_byte)
                for declarator in statement.named_children:
                    value = declarator.child_by_field_name("value")
                    name = self.field(declarator, "name")
                    if value and (
                        is_constant
                        or self._is_fixed_in_svelte(name, value)
                        or (self._follow_variables and () not in self._writes(name, scope))
                    ):
                        scope.bind(name, value)
                    elif syntax.type != "program" and re.fullmatch(_STYLING_NAME, name):
                        from uxhooks.lint.parse.js.returns import assigned

                        scope.names[name] = assigned(self, declarator, syntax, scope)
                    else:
                        scope.shadow(name)

    def _declare_reactive(self, scope: Scope, statement: Node) -> None:
        """Svelte's `$: name = value`, if nothing else assigns the name."""
        found = re.match(r"\$:\s*([\w$]+)\s*=[^=]", self.source(statement))
        if (
            not found
            or len(re.findall(_CHANGE.replace("NAME", re.escape(found[1])), self.text)) > 1
        ):
            return
        assignment = next(iter(operands(operands(statement)[-1])), None)
        if assignment and (value := assignment.child_by_field_name("right")):
            scope.bind(found[1], value)

    def properties(self, literal: Node) -> dict[str, Node]:
        """An object literal's values by key, less those that a later spread may override."""
        found = self._objects.get(literal.start_byte)
        if found is None:
            found = self._objects[literal.start_byte] = {}
            for entry in self.entries(literal):
                if entry.type == "spread_element":
                    found.clear()
                elif entry.type == "shorthand_property_identifier":
                    found[self.source(entry)] = entry
                elif entry.type == "pair" and (value := entry.child_by_field_name("value")):
                    found[self.field(entry, "key").strip("\"'")] = value
        return found

    def member(self, owners: list[Value], key: str, depth: int = 0) -> list[Value]:
        values: list[Value] = []
        for owner, scope, branch in self.through_calls(owners, depth):
            found = self.properties(owner).get(key) if owner and owner.type == "object" else None
            values += self.resolve(found, scope, branch, depth + 1)
        return values

    def _access(self, node: Node, scope: Scope, depth: int) -> list[Value]:
        owners = self.resolve(node.child_by_field_name("object"), scope, (), depth + 1)
        if node.type == "member_expression":
            if len(owners) == 1 and (owner := owners[0][0]) and owner.type == "identifier":
                found = self._imported(owner, scope, self.field(node, "property"))
                return found if found[0][0] is not owner else [(None, scope, owners[0][2])]
            return self.member(owners, self.field(node, "property"), depth)
        index = self.field(node, "index")
        if index[:1] in ("'", '"'):
            return self.member(owners, index[1:-1], depth)
        # A computed key may pick any entry, or none.
        self.note_condition(node.end_byte, node)
        is_closed = all(owner and self._lists_all(owner) for owner, _, _ in owners)
        values: list[Value] = [(None, _NO_ENTRY if is_closed else scope, ())]
        for owner, defined_in, branch in owners:
            if owner and owner.type in ("object", "array") and self._budget > 0:
                is_array = owner.type == "array"
                entries = self.entries(owner) if is_array else list(self.properties(owner).values())
                is_indexed = is_array and index.isdigit() and not self.is_mutated(owner)
                self._budget -= len(entries)
                for arm, entry in enumerate(entries[:_MAX_VALUES]):
                    if not is_indexed or index == str(arm):
                        when = within(branch, node.end_byte, arm)
                        values += self.resolve(entry, defined_in, when, depth + 1)
        return values

    def _lists_all(self, literal: Node) -> bool:
        """Whether it is an object or array whose every value `_access` gives."""
        if literal.type not in ("object", "array") or self.is_mutated(literal):
            return False
        count = len(operands(literal))
        is_read = literal.type == "array" or len(self.properties(literal)) == count
        return is_read and count <= _MAX_VALUES and self._budget > count

    def drawn(self, values: list[Value]) -> list[str]:
        """The source of each, as a tag. A key that a lookup table lacks draws nothing."""
        return [self.source(node) for node, scope, _ in values if scope is not _NO_ENTRY]

    def styling(
        self, node: Node | None, scope: Scope, branch: Branch = (), depth: int = 0
    ) -> list[Value]:
        """Every value of a class, a style or a variant. A key that a table lacks gives none."""
        values = self.through_calls(self.resolve(node, scope, branch, depth), depth)
        return [value for value in values if value[1] is not _NO_ENTRY]

    def resolve_path(self, path: str, scope: Scope) -> list[Value]:
        """The values of a dotted name such as `feature.icon`."""
        first, *keys = path.split(".")
        values = self.lookup(first, scope) or []
        for key in keys:
            values = self.member(values, key)
        return values

    def items(self, node: Node | None, scope: Scope) -> tuple[list[Value], int | None]:
        """What a loop over `node` sees: the possible items, and their count if that is fixed."""
        unknown: list[Value] = [(None, scope, ())]
        if node is None:
            return unknown, None
        choice, is_whole = node.end_byte, True
        start = node.start_byte
        may_be_sized = self.text.startswith(("[", "Array", "new"), start)
        if may_be_sized and (sized := re.compile(_SIZED_ARRAY).match(self.text, start, choice)):
            sizes = {self.source(size) for size, _, _ in self.resolve_path(sized[1], scope)}
            size = sizes.pop() if len(sizes) == 1 else sized[1]
            return unknown, int(size) if size.isdecimal() and len(size) < 7 else None
        while (call := self.method_call(node))[1] in _REORDERING_METHODS and call[0]:
            node, is_whole = call[0], False
        items: list[Value] = []
        counts: set[int | None] = set() if is_whole else {None}
        for array, defined_in, branch in self.resolve(node, scope):
            array = self._unchanged_state(array, self.source(unwrap(node)))
            if array is None or array.type != "array" or self._budget <= 0:
                counts.add(None)
                items += unknown
                continue
            entries, is_mutated = self.entries(array), self.is_mutated(array)
            self._budget -= len(entries)
            is_open = is_mutated or not entries or any(e.type == "spread_element" for e in entries)
            counts.add(None if is_open else len(entries))
            for arm, entry in enumerate(entries[:_MAX_VALUES]):
                items += self.resolve(entry, defined_in, within(branch, choice, arm))
            if is_mutated or not entries or len(entries) > _MAX_VALUES:
                items += unknown
        return items, counts.pop() if len(counts) == 1 else None

    def _unchanged_state(self, value: Node | None, name: str) -> Node | None:
        """The array in `ref([...])` or `$state([...])`, if it is never replaced or added to."""
        if value is None or value.type != "call_expression" or not name.isidentifier():
            return value
        given = arguments(value)
        if self.field(value, "function") not in ("ref", "reactive", "$state") or not given:
            return value
        return value if self.may_change(name) else unwrap(given[0])

    def may_change(self, name: str) -> bool:
        """A template can change a name too, so the whole text is searched."""
        return bool(re.search(_CHANGE.replace("NAME", re.escape(name)), self.text))

    def _is_fixed_in_svelte(self, name: str, value: Node) -> bool:
        """Whether a `let` is a derived value, or an array that is no prop and never changes."""
        if self.document.language != "svelte" or not name.isidentifier():
            return False
        is_data = self.text.startswith(("[", "$state([", "$derived"), value.start_byte)
        return is_data and not self.may_change(name)

    def parts(self, node: Node) -> list[Node | tuple[int, int]] | None:
        """A template literal or a concatenation as spans of text and expressions, in order."""
        if node.type == "template_string":
            parts: list[Node | tuple[int, int]] = []
            position = node.start_byte + 1
            for child in node.named_children:
                if child.type == "template_substitution":
                    parts += ((position, child.start_byte), *(operands(child)[:1] or [child]))
                    position = child.end_byte
            return [*parts, (position, max(position, node.end_byte - 1))]
        terms = []
        while node.type == "binary_expression" and self.field(node, "operator") == "+":
            node, *rest = operands(node)
            terms += rest
        if not terms:
            return None
        return [
            (term.start_byte + 1, term.end_byte - 1) if term.type == "string" else term
            for term in (node, *reversed(terms))
        ]

    def string(self, value: Value, depth: int = 0) -> Text | None:
        """A value as text, with a HOLE for each unknown part; None if it is not text."""
        node, scope, branch = value
        if node is None:
            return None
        start, end = node.start_byte, node.end_byte
        if node.type == "string":
            text = script_text(self.file, self.text[start + 1 : end - 1], start + 1)
        elif node.type == "number" or (
            node.type == "unary_expression" and re.fullmatch(r"-[\d.]+", self.source(node))
        ):
            text = Text(self.file, self.source(node), start, end)
        elif (parts := self.parts(node)) and any(isinstance(part, tuple) for part in parts):
            text = self._joined(parts, scope, start + 1, max(start + 1, end - 1), depth)
        else:
            return None
        self._budget -= len(text.value) // 64
        text.branch = branch
        return text

    def _joined(
        self, parts: list[Node | tuple[int, int]], scope: Scope, start: int, end: int, depth: int
    ) -> Text:
        pieces, anchors, length = [], [], 0
        for part in parts:
            if isinstance(part, tuple):
                anchors.append((length, part[0] - start))
                piece = script_text(self.file, self.text[part[0] : part[1]], part[0]).value
            else:
                values = self.resolve(part, scope, (), depth + 1)
                is_fixed = len(values) == 1 and not values[0][2]
                known = self.string(values[0], depth + 1) if is_fixed else None
                piece = known.value if known and len(known.value) < 2000 else HOLE
            pieces.append(piece)
            length += len(piece)
        return Text(self.file, "".join(pieces), start, end, anchors)

    def texts(self, values: list[Value]) -> tuple[list[Text], bool]:
        """The text that the values would show, and whether they can show nothing else."""
        texts, is_complete = [], True
        for value in values:
            if text := self.string(value):
                texts.append(text)
            elif value[0] is None or value[0].type not in NOTHING:
                is_complete = False
        return texts, is_complete

    def data(
        self, node: Node | None, scope: Scope, imported: Callable[[Import], Data], depth: int = 0
    ) -> Data:
        """The one value that `node` has. `imported` supplies what comes from other modules."""
        values = self.resolve(node, scope, (), depth)
        node, scope, branch = values[0]
        if node is None or branch or len(values) > 1:
            return HOLE

        def read(inner: Node | None) -> Data:
            return self.data(inner, scope, imported, depth + 1)

        kind = node.type
        if kind == "array":
            return [*map(read, self.entries(node)), *[HOLE] * self.is_mutated(node)]
        if kind == "object":
            return self._object_data(node, read)
        if kind in ("member_expression", "subscript_expression"):
            owner, *_, key = operands(node)
            name = self.source(key) if kind == "member_expression" else read(key)
            return as_table(read(owner)).get(name, HOLE) if isinstance(name, str) else HOLE
        if kind == "call_expression" and self.field(node, "function") == "require":
            module = read(next(iter(arguments(node)), None))
            return imported(Import(module, "*")) if isinstance(module, str) else HOLE
        if found := self.document.imports.get(self.source(node)):
            return imported(found)
        text = self.string(values[0], depth)
        return text.value if text and HOLE not in text.value else HOLE

    def _object_data(self, literal: Node, read: Callable[[Node | None], Data]) -> Data:
        overwritten = self._overwritten.get(literal.start_byte, set())
        if ANY_KEY in overwritten:
            return HOLE
        table: dict[str, Data] = {}
        for entry in operands(literal):
            if entry.type == "spread_element":
                spread = read(entry.named_child(0))
                table.update(spread if isinstance(spread, dict) else {HOLE: HOLE})  # any keys
            elif entry.type in ("pair", "shorthand_property_identifier"):
                table[self.key(entry)] = read(entry.child_by_field_name("value") or entry)
        return table | dict.fromkeys(sorted(overwritten), HOLE)


def as_table(value: Data | None) -> dict[str, Data]:
    return value if isinstance(value, dict) else {}
