"""Turn an attribute that is bound to an expression into values, classes and declarations."""

from __future__ import annotations

from uxhooks.lint.model import HOLE, Attribute, Branch, ClassToken, Element, Text, within
from uxhooks.lint.parse import tree
from uxhooks.lint.parse.literals import class_tokens
from uxhooks.lint.parse.scope import Scope
from uxhooks.lint.parse.values import MAX_DEPTH, NOTHING, Evaluator, arguments, operands
from uxhooks.lint.reference.components import CLASS_JOINERS
from uxhooks.lint.reference.html import BOOLEAN_ATTRIBUTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tree_sitter import Node


def bind_attribute(
    evaluator: Evaluator,
    element: Element,
    name: str,
    span: tuple[int, int],
    node: Node | None,
    scope: Scope,
) -> None:
    if name == "class":
        classes = ClassReader(evaluator)
        classes.read(node, scope)
        element.classes += classes.tokens
        element.has_unknown_classes |= classes.has_unknown
        tree.set_attribute(element, Attribute(name, None, *span))
    elif name == "style":
        from uxhooks.lint.parse.style_objects import read_inline_style

        read_inline_style(evaluator, element, node, scope)
        tree.set_attribute(element, Attribute(name, None, *span))
    elif attribute := _attribute(evaluator, name, span, node, scope):
        tree.set_attribute(element, attribute)


def _attribute(
    evaluator: Evaluator, name: str, span: tuple[int, int], node: Node | None, scope: Scope
) -> Attribute | None:
    values = evaluator.resolve(node, scope)
    options, omitted = [], 0
    for value in values:
        literal, _, branch = value
        kind = literal.type if literal else ""
        if kind in ("null", "undefined") or (kind == "false" and name in BOOLEAN_ATTRIBUTES):
            omitted += 1
        elif literal and kind in ("true", "false"):
            options.append(Text(kind, literal.start_byte, literal.end_byte))
            options[-1].branch = branch
        elif text := evaluator.string(value):
            options.append(text)
    if omitted == len(values):
        return None
    is_static = len(values) == len(options) == 1 and not options[0].branch
    static = options[0].value if is_static and HOLE not in options[0].value else None
    return Attribute(name, static, *span, tuple(options))


class ClassReader:
    """Collects classes from strings, templates, arrays, objects and calls to `cn` or `clsx`."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.tokens: list[ClassToken] = []
        self.has_unknown = False

    def read(self, node: Node | None, scope: Scope, branch: Branch = (), depth: int = 0) -> None:
        evaluator = self.evaluator
        for value, home, when in evaluator.resolve(node, scope, branch, depth):
            if value is None or depth >= MAX_DEPTH:
                self.has_unknown = True
            elif value.type == "string":
                self.tokens += class_tokens(
                    evaluator.source(value)[1:-1], value.start_byte + 1, when
                )
            elif value.type == "object":
                self._keys(value, when)
            elif (entries := self._entries(value)) is not None:
                for entry in entries:
                    self.read(entry, home, when, depth + 1)
            elif parts := evaluator.parts(value):
                self._joined(parts, home, when, depth)
            elif value.type not in NOTHING:
                self.has_unknown = True

    def _entries(self, node: Node) -> list[Node] | None:
        if node.type == "array":
            return operands(node)
        if node.type != "call_expression":
            return None
        receiver, method = self.evaluator.method_call(node)
        if receiver and method in ("join", "filter", "trim"):
            return [receiver]
        is_joiner = not receiver and self.evaluator.field(node, "function") in CLASS_JOINERS
        return arguments(node) if is_joiner else None

    def _keys(self, literal: Node, branch: Branch) -> None:
        """Read `{ active: isActive }`."""
        for entry in operands(literal):
            key = entry.child_by_field_name("key") or entry
            if key.type in ("computed_property_name", "spread_element"):
                self.has_unknown = True
                continue
            start = key.start_byte + (key.type == "string")
            names = self.evaluator.source(key).strip("\"'")
            self.tokens += class_tokens(names, start, within(branch, start))

    def _joined(
        self, parts: list[Node | tuple[int, int]], scope: Scope, branch: Branch, depth: int
    ) -> None:
        """Read a template. Code that touches a word, as in `bg-${color}`, makes it unknown."""
        text = self.evaluator.text
        pieces = [text[part[0] : part[1]] if isinstance(part, tuple) else "" for part in parts]
        glued = set()
        for index, part in enumerate(parts):
            if isinstance(part, tuple):
                continue
            before = pieces[index - 1][-1:].strip() if index else ""
            after = "".join(pieces[index + 1 : index + 2])[:1].strip()
            if after or (before and not self._starts_apart(part, scope, depth)):
                glued.add(index)
                self.has_unknown = True
            else:
                self.read(part, scope, branch, depth + 1)
        for index, part in enumerate(parts):
            if isinstance(part, tuple):
                lead, trail = HOLE * (index - 1 in glued), HOLE * (index + 1 in glued)
                self.tokens += class_tokens(
                    lead + pieces[index] + trail, part[0] - len(lead), branch
                )

    def _starts_apart(self, node: Node, scope: Scope, depth: int) -> bool:
        """Whether it is like `${open ? " open" : ""}`, and brings its own space."""
        texts, is_complete = self.evaluator.texts(self.evaluator.resolve(node, scope, (), depth))
        return is_complete and not any(text.value[:1].strip() for text in texts)
