"""Walk a script's syntax tree, without recursion, and build elements from its JSX."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping

from tree_sitter import Node

from uxhooks.lint.model import Attribute, Branch, Document, Element, Unknown, within
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.components import identify, imported_icons, render_as
from uxhooks.lint.parse.js.attributes import bind_attribute
from uxhooks.lint.parse.js.definitions import Definitions
from uxhooks.lint.parse.js.evaluator import CHOICES, Evaluator
from uxhooks.lint.parse.js.scope import Scope
from uxhooks.lint.parse.js.syntax import (
    FUNCTIONS,
    WRAPPERS,
    Script,
    arguments,
    first_operand,
    operands,
    unwrap,
)
from uxhooks.lint.parse.languages import MAX_NESTING, ParseLimitError
from uxhooks.lint.parse.nodes import markup_text
from uxhooks.lint.reference import word_set
from uxhooks.lint.reference.frameworks import CONTENT_PROPS, FRAGMENTS, is_field_binding

_ELEMENTS = word_set("jsx_element jsx_self_closing_element jsx_opening_element")
_MAY_HOLD_RETURNS = ("statement", "block", "clause", "_case", "_default", "_body")
_HOLDS_VALUES = word_set("array binary_expression object pair ternary_expression")
_HOLDS_DEFAULT = word_set("""
    assignment_pattern object_assignment_pattern optional_parameter required_parameter
""")
_CLONING = r"(?:React\.)?cloneElement|useRender|createInterpolateElement"
_IMPORTS = 4000  # characters at the top of a file that are searched for an alias
# In a prop, as an object's value, or as the first argument of a call.
_PASSED_ON = r"(?:=\{(?:[^<>{}]*[\s\[{]|\{[^<>{}]*)?|[{,]\s*\w+:\s*|\w\()NAME(?![\w$])"
_HTML_NAMES = {"classname": "class", "htmlfor": "for", "httpequiv": "http-equiv"}


class _Position:
    """The scope, parent element and conditions of the syntax being visited."""

    __slots__ = ("branch", "depth", "is_child", "parent", "repeat", "scope", "tree")

    def __init__(self, scope: Scope, outer: _Position | None = None) -> None:
        self.scope = scope
        self.parent: Element | None = outer.parent if outer else None
        self.branch: Branch = outer.branch if outer else ()
        self.repeat: int | None = outer.repeat if outer else 1
        self.depth: int = outer.depth if outer else 0
        self.tree: int = outer.tree if outer else 0
        self.is_child: bool = outer.is_child if outer else False  # False inside a prop

    def under(self, branch: Branch) -> _Position:
        position = _Position(self.scope, self)
        position.branch = branch
        return position

    def not_as_child(self) -> _Position:
        position = _Position(self.scope, self)
        position.is_child = False
        return position


class ScriptWalker:
    def __init__(
        self, document: Document, script: Script, components: Mapping[str, str], marks: list[int]
    ) -> None:
        self.document = document
        self.file = document.file
        self.text = document.text
        self.components = components
        self.marks = [*marks, len(document.text) + 1]  # sorted offsets of likely UI code
        self.evaluator = Evaluator(document, script)
        self.definitions = Definitions(self.evaluator)
        self.pending: list[tuple[Callable[[Node, _Position], None], Node, _Position]] = []
        self.loop_returns: set[int] = set()  # return statements already visited as a loop's body
        self.unplaced_icons: dict[int, Element] = {}

    def run(self, program: Node) -> None:
        pending = self.pending
        pending.append((self._search, program, _Position(Scope(None))))
        while pending:
            visit, node, position = pending.pop()
            visit(node, position)
        document = self.document
        document.roots = [node for node in document.roots if node.parent is None]
        self.definitions.finish()

    def _is_marked(self, node: Node) -> bool:
        return self.marks[bisect_left(self.marks, node.start_byte)] < node.end_byte

    def _search(self, node: Node, position: _Position) -> None:
        """Look through code for JSX, styles and metadata."""
        kind = node.type
        if kind in _ELEMENTS:
            self._element(node, position)
            return
        if kind == "return_statement" and node.start_byte in self.loop_returns:
            return
        if kind in FUNCTIONS:
            position = _Position(Scope(position.scope, _parameters(node)), position)
        elif kind in ("program", "statement_block"):
            position = _Position(Scope(position.scope, node), position)
        elif kind == "for_in_statement":
            position = _Position(Scope(position.scope, node.child_by_field_name("left")), position)
        elif kind == "call_expression" and self._loop(node, position):
            return
        elif kind in CHOICES and (arms := self.evaluator.arms(node, position.branch)):
            self.pending += [
                (self._search, arm, position.under(branch))
                for arm, branch in reversed(arms)
                if arm and self._is_marked(arm)
            ]
            return
        self.definitions.visit(node, kind, position.scope)
        marks = self.marks
        for child in reversed(node.named_children):
            if marks[bisect_left(marks, child.start_byte)] < child.end_byte:
                self.pending.append((self._search, child, position))

    def _content(self, node: Node, position: _Position) -> None:
        """Visit an expression whose value is rendered."""
        node = unwrap(node)
        if node.type in _ELEMENTS:
            self._element(node, position)
            return
        is_marked = self._is_marked(node)
        if is_marked and (arms := self.evaluator.arms(node, position.branch)):
            self.pending += [
                (self._content, arm, position.under(b)) for arm, b in arms[::-1] if arm
            ]
            return
        if is_marked and (self._loop(node, position) or self._immediate_call(node, position)):
            return
        if position.is_child:
            self._value(node, position)
        if is_marked:
            self._search(node, position.not_as_child())

    def _value(self, node: Node, position: _Position) -> None:
        document = self.document
        values = self.evaluator.resolve(node, position.scope)
        if self.unplaced_icons and all(
            v and v.start_byte in self.unplaced_icons for v, _, _ in values
        ):
            # `{item.icon}`, where the array holds `icon: <Zap />`: the icons belong here.
            for value, _, branch in values:
                if value and (icon := self.unplaced_icons.pop(value.start_byte, None)):
                    nodes.attach(document, icon, position.parent, position.branch + branch)
                    icon.tree = position.tree
            return
        texts, is_complete = self.evaluator.texts(values)
        for text in texts:
            nodes.add_text(document, text, position.parent, position.branch)
        if not is_complete:
            is_slot = self.text.endswith("children", node.start_byte, node.end_byte)
            unknown = Unknown(
                self.file, "slot" if is_slot else "expression", node.start_byte, node.end_byte
            )
            nodes.attach(document, unknown, position.parent, position.branch)

    def _loop(self, call: Node, position: _Position) -> bool:
        """Visit `items.map(item => ...)`, if that is what it is."""
        evaluator = self.evaluator
        receiver, method = evaluator.method_call(call)
        if method == "from" and evaluator.source(receiver) == "Array":
            receiver = call
        elif method not in ("map", "flatMap"):
            return False
        callback = next((found for found in arguments(call) if found.type in FUNCTIONS), None)
        body = callback.child_by_field_name("body") if callback else None
        if not (callback and body and receiver and self._is_marked(body)):
            return False
        items, count = evaluator.items(receiver, position.scope)
        scope = Scope(position.scope).bind(evaluator.source(_parameters(callback)), items)
        inner = _Position(Scope(scope, body) if body.type == "statement_block" else scope, position)
        inner.repeat = count
        if body.type == "statement_block":
            self._returns(body, inner)
        else:
            self.pending.append((self._content, body, inner))
        if receiver is not call and self._is_marked(receiver):
            self.pending.append((self._search, receiver, _Position(position.scope)))
        return True

    def _immediate_call(self, call: Node, position: _Position) -> bool:
        """Visit `(() => { ... })()`, if that is what it is."""
        callee = call.child_by_field_name("function") if call.type == "call_expression" else None
        if not callee or not re.match(r"\(\s*\(\)\s*=>\s*\{", self.evaluator.source(callee)):
            return False
        if not (body := unwrap(callee).child_by_field_name("body")):
            return False
        self._returns(body, _Position(Scope(position.scope, body), position))
        return True

    def _returns(self, body: Node, position: _Position) -> None:
        """Visit a loop body's return values as content, and search the rest of it."""
        returns, statements = [], [(body, position.scope)]
        while statements:
            statement, scope = statements.pop()
            if statement.type == "return_statement":
                returns.append((statement, scope))
            elif statement.type.endswith(_MAY_HOLD_RETURNS):
                if statement.type == "statement_block" and statement is not body:
                    scope = Scope(scope, statement)
                statements += [(child, scope) for child in statement.named_children]
        for statement, scope in returns:
            self.loop_returns.add(statement.start_byte)
            inner = _Position(scope, position)
            if len(returns) > 1:
                inner.branch = within(position.branch, body.start_byte, statement.start_byte)
            self.pending += [(self._content, value, inner) for value in operands(statement)]
        self.pending.append((self._search, body, _Position(position.scope)))

    def _element(self, node: Node, position: _Position) -> None:
        if position.depth >= MAX_NESTING:
            raise ParseLimitError
        kind, start, children = node.type, node.start_byte, node.named_children
        opening = children[0] if kind == "jsx_element" else node
        name_node = opening.child_by_field_name("name")
        name = self.text[name_node.start_byte : name_node.end_byte] if name_node else "Fragment"
        inner = _Position(position.scope, position)
        inner.depth += 1
        if not position.is_child:
            inner.tree = start + 1
        if name not in FRAGMENTS:
            is_native = name[:1].islower() and name.isalnum()
            element = Element(
                self.file, name.lower() if is_native else None, name, start, opening.end_byte
            )
            element.end, element.repeat, element.tree = node.end_byte, position.repeat, inner.tree
            element.in_prop = position.parent is not None and not position.is_child
            is_empty = opening is node or len(children) == 2
            if is_empty and position.parent is None:
                element.in_prop = _is_template(node, self.text)
            elif is_empty and _is_in_translation(position.parent, self.text):
                nodes.add_unknown_content(element)
            inner.parent, inner.repeat = element, 1
            self._attributes(
                element, children if opening is node else opening.named_children, inner
            )
            self._identify(element, position)
            nodes.add_element(self.document, element, position.parent, position.branch)
            if node.has_error or kind == "jsx_opening_element":
                element.has_spread |= opening.has_error
                nodes.add_unknown_content(element)
        elif not position.is_child:
            inner.parent = None
        inner.is_child = True
        if opening is not node and name == "style":
            self.definitions.style_element(node, position.scope)
        elif opening is not node and name != "script":
            self._children(children, inner)

    def _identify(self, element: Element, position: _Position) -> None:
        identify(self.document, element, self.components)
        if element.tag is None:
            element.is_variable = self.evaluator.is_local(
                element.name.partition(".")[0], position.scope
            )
        if element.tag is None and element.module is None:
            values = self.evaluator.resolve_path(element.name, position.scope)
            element.icons = imported_icons(self.document, self.evaluator.drawn(values))
            # The composer reads MUI's `styled()`, with the colours that it takes from the theme.
            source = self.document.imports.get("styled")
            is_plain = len(values) == 1 and not (source and source.module.startswith("@mui/"))
            if is_plain and (tag := self.definitions.styled_tag(values[0][0])):
                render_as(element, tag)
                element.has_unknown_style = True
        if element.icons and position.parent is None:
            self.unplaced_icons[element.start] = element

    def _children(self, children: list[Node], position: _Position) -> None:
        """Text is taken from between the other children, since the grammar splits it by line."""
        end = children[-1].start_byte
        pending = self.pending
        has_text = False
        for child in children[-2::-1]:
            kind = child.type
            if kind == "jsx_text":
                has_text = True
                continue
            if has_text and self.text[child.end_byte : end].strip(nodes.WHITE_SPACE):
                pending.append((self._text_visitor(child.end_byte, end), child, position))
            end, has_text = child.start_byte, False
            if kind == "jsx_expression":
                pending += [(self._content, value, position) for value in operands(child)]
            elif child is not children[0]:
                pending.append(
                    (self._element if kind in _ELEMENTS else self._search, child, position)
                )

    def _text_visitor(self, start: int, end: int) -> Callable[[Node, _Position], None]:
        def visit(_: Node, position: _Position) -> None:
            text = markup_text(self.file, self.text[start:end], start)
            nodes.add_text(self.document, text, position.parent, position.branch)

        return visit

    def _attributes(self, element: Element, written: list[Node], position: _Position) -> None:
        text = self.text
        for node in written:
            kind = node.type
            if kind != "jsx_attribute":
                if kind == "jsx_expression" and operands(node):
                    self._spread(element, node)
                continue
            span = start, end = node.start_byte, node.end_byte
            key, equals, value = text[start:end].partition("=")
            name = key.rstrip().lower()
            name = _HTML_NAMES.get(name, name)
            value = value.lstrip()
            if not equals:
                attribute = nodes.set_written_attribute(element, name, span, "", end)
                if name.startswith("aria-"):  # React writes a bare one out as "true"
                    attribute.value = "true"
            elif value[:1] in "\"'":
                nodes.set_written_attribute(element, name, span, value[1:-1], end - len(value) + 1)
            else:
                self._bound_attribute(element, name, node, position)
            if name == "children" or name in CONTENT_PROPS:
                nodes.add_unknown_content(element)

    def _spread(self, element: Element, node: Node) -> None:
        span = node.start_byte, node.end_byte
        if is_field_binding(self.text[span[0] : span[1]].strip("{}. \t\r\n"), self.text):
            nodes.set_field_binding(element, span)
        else:
            nodes.set_spread(element)

    def _bound_attribute(
        self, element: Element, name: str, node: Node, position: _Position
    ) -> None:
        span = node.start_byte, node.end_byte
        if name == "key" or name.startswith("on"):
            nodes.set_attribute(element, Attribute(self.file, name, None, *span))
        else:
            value = node.named_child(node.named_child_count - 1)
            expression = first_operand(value) if value and value.type == "jsx_expression" else None
            bind_attribute(self.evaluator, element, name, span, expression, position.scope)
            if name in ("css", "sx"):
                element.has_unknown_style = True
                self.definitions.style_prop(expression, position.scope, is_scaled=name == "sx")
        if name not in ("class", "style") and self._is_marked(node):
            self.pending.append((self._search, node, position.not_as_child()))


def _is_in_translation(parent: Element | None, text: str) -> bool:
    """In <Trans>, an empty element stands for a tag of the translated text, which fills it."""
    return parent is not None and any(
        each.name == "Trans" or (each.tag is None and f"Trans as {each.name}" in text[:_IMPORTS])
        for each in (parent, *parent.ancestors())
    )


def _is_template(element: Node, text: str) -> bool:
    """Whether JSX is kept for other code to fill in: as a default, or to be passed on."""
    holder = element.parent
    while holder and (holder.type in _HOLDS_VALUES or holder.type in WRAPPERS):
        holder = holder.parent
    if holder is None or holder.type != "variable_declarator":
        call = holder.parent if holder and holder.type == "arguments" else None
        is_cloned = call and re.match(_CLONING, text[call.start_byte : call.start_byte + 40])
        return bool(is_cloned or (holder and holder.type in _HOLDS_DEFAULT))
    name = text[holder.start_byte : operands(holder)[0].end_byte]
    return bool(re.search(_PASSED_ON.replace("NAME", re.escape(name)), text))


def _parameters(function: Node) -> Node | None:
    return function.child_by_field_name("parameters") or function.child_by_field_name("parameter")
