"""Turn expressions into attribute values, class tokens and style declarations."""

from __future__ import annotations

import re

from uxhooks.lint.model import (
    HOLE,
    AtRule,
    Attribute,
    Branch,
    ClassToken,
    Declaration,
    Element,
    StyleRule,
    Text,
    class_tokens,
    within,
)
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.js.evaluator import MAX_DEPTH, NOTHING, Evaluator
from uxhooks.lint.parse.js.scope import Scope
from uxhooks.lint.parse.js.syntax import arguments
from uxhooks.lint.reference import word_set
from uxhooks.lint.reference.frameworks import CLASS_JOINERS, STYLING_PROPS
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
        is_merged = evaluator.source(node).startswith(("cn(", "twMerge("))
        element.merges_classes = is_merged and not element.classes
        element.classes += classes.tokens
        element.has_unknown_classes |= classes.has_unknown
        nodes.set_attribute(element, Attribute(evaluator.file, name, None, *span))
    elif name == "style":
        read_inline_style(evaluator, element, node, scope)
        nodes.set_attribute(element, Attribute(evaluator.file, name, None, *span))
    elif attribute := _attribute(evaluator, name, span, node, scope):
        nodes.set_attribute(element, attribute)


def _attribute(
    evaluator: Evaluator, name: str, span: tuple[int, int], node: Node | None, scope: Scope
) -> Attribute | None:
    is_styling = name in STYLING_PROPS
    values = (evaluator.styling if is_styling else evaluator.resolve)(node, scope)
    options, omitted = [], 0
    for value in values:
        literal, _, branch = value
        kind = literal.type if literal else ""
        if kind in ("null", "undefined") or (kind == "false" and name in BOOLEAN_ATTRIBUTES):
            omitted += 1
        elif literal and kind in ("true", "false"):
            options.append(Text(evaluator.file, kind, literal.start_byte, literal.end_byte))
            options[-1].branch = branch
        elif text := evaluator.string(value):
            options.append(text)
    if omitted == len(values):
        return None
    is_static = len(values) == len(options) == 1 and not options[0].branch
    static = options[0].value if is_static and HOLE not in options[0].value else None
    attribute = Attribute(evaluator.file, name, static, *span, tuple(options))
    attribute.is_listed = is_styling and len(options) == len(values)
    return attribute


class ClassReader:
    """Collects classes from strings, templates, arrays, objects and calls to `cn` or `clsx`."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.tokens: list[ClassToken] = []
        self.has_unknown = False

    def read(self, node: Node | None, scope: Scope, branch: Branch = (), depth: int = 0) -> None:
        evaluator = self.evaluator
        for value, defined_in, when in evaluator.styling(node, scope, branch, depth):
            if value is None or depth >= MAX_DEPTH:
                self.has_unknown = True
            elif value.type == "string":
                self.tokens += class_tokens(
                    evaluator.file, evaluator.source(value)[1:-1], value.start_byte + 1, when
                )
            elif value.type == "object":
                self._keys(value, when)
            elif (entries := self._entries(value)) is not None:
                for entry in entries:
                    self.read(entry, defined_in, when, depth + 1)
            elif value.type == "arrow_function" and not depth:  # `({ isActive }) => ...`
                from uxhooks.lint.parse.js.returns import results_of

                results = results_of(evaluator, value, defined_in, value, depth + 1)
                for result, inner, arm in results or [(None, defined_in, ())]:
                    self.read(result, inner, when + arm, depth + 1)
            elif parts := evaluator.parts(value):
                self._joined(parts, defined_in, when, depth)
            elif value.type not in NOTHING:
                self.has_unknown = True

    def _entries(self, node: Node) -> list[Node] | None:
        if node.type == "array":
            self.has_unknown |= self.evaluator.is_mutated(node)
            return self.evaluator.entries(node)
        if node.type != "call_expression":
            return None
        receiver, method = self.evaluator.method_call(node)
        if receiver and method in ("join", "filter", "trim"):
            return [receiver]
        is_joiner = not receiver and self.evaluator.field(node, "function") in CLASS_JOINERS
        return arguments(node) if is_joiner else None

    def _keys(self, literal: Node, branch: Branch) -> None:
        """Read `{ active: isActive }`."""
        self.has_unknown |= self.evaluator.is_mutated(literal)
        for entry in self.evaluator.entries(literal):
            key = entry.child_by_field_name("key") or entry
            if key.type in ("computed_property_name", "spread_element"):
                self.has_unknown = True
                continue
            start = key.start_byte + (key.type == "string")
            names = self.evaluator.source(key).strip("\"'")
            test = entry.child_by_field_name("value") or entry
            self.evaluator.note_condition(start, test)
            when = branch if test.type == "true" else within(branch, start)
            self.tokens += class_tokens(self.evaluator.file, names, start, when)

    def _joined(
        self, parts: list[Node | tuple[int, int]], scope: Scope, branch: Branch, depth: int
    ) -> None:
        """Read a template. Code that touches a word, as in `bg-${color}`, makes it unknown."""
        text = self.evaluator.text
        pieces = [text[part[0] : part[1]] if isinstance(part, tuple) else "" for part in parts]
        joined_to_word = set()
        for index, part in enumerate(parts):
            if isinstance(part, tuple):
                continue
            before = pieces[index - 1][-1:].strip() if index else ""
            after = "".join(pieces[index + 1 : index + 2])[:1].strip()
            if after or (before and not self._starts_with_space(part, scope, depth)):
                joined_to_word.add(index)
                self.has_unknown = True
            else:
                self.read(part, scope, branch, depth + 1)
        for index, part in enumerate(parts):
            if isinstance(part, tuple):
                lead, trail = (
                    HOLE * (index - 1 in joined_to_word),
                    HOLE * (index + 1 in joined_to_word),
                )
                self.tokens += class_tokens(
                    self.evaluator.file, lead + pieces[index] + trail, part[0] - len(lead), branch
                )

    def _starts_with_space(self, node: Node, scope: Scope, depth: int) -> bool:
        """Whether it is like `${open ? " open" : ""}`, and brings its own space."""
        texts, is_complete = self.evaluator.texts(self.evaluator.resolve(node, scope, (), depth))
        return is_complete and not any(text.value[:1].strip() for text in texts)


# A bare number stays a number for these, where React otherwise appends px.
_UNITLESS = word_set("""
    animation-iteration-count aspect-ratio column-count columns fill-opacity flex flex-grow
    flex-shrink font-weight grid-area grid-column grid-row line-clamp -webkit-line-clamp
    line-height opacity order orphans scale stroke-opacity stroke-width tab-size widows z-index zoom
""")


def css_name(key: str) -> str:
    return key if key.startswith("--") or key.islower() else re.sub("([A-Z])", r"-\1", key).lower()


def with_unit(name: str, number: str) -> str:
    is_bare = number == "0" or name in _UNITLESS or name.startswith("--")
    return number if is_bare else f"{number}px"


def read_inline_style(
    evaluator: Evaluator, element: Element, node: Node | None, scope: Scope
) -> None:
    rule = StyleRule(evaluator.file, ("&",), element.start, element.open_end)
    read_style_object(evaluator, rule, node, scope)
    element.style += rule.declarations
    element.has_unknown_style |= rule.has_unknown


def read_style_object(
    evaluator: Evaluator,
    rule: StyleRule,
    node: Node | None,
    scope: Scope,
    branch: Branch = (),
    depth: int = 0,
) -> None:
    """Fill `rule`, and add the rules nested in the object to the document."""
    for value in evaluator.styling(node, scope, branch, depth):
        literal, defined_in, when = value
        if literal is None or depth >= MAX_DEPTH:
            rule.has_unknown = True
        elif literal.type in ("object", "array", "spread_element"):
            rule.has_unknown |= evaluator.is_mutated(literal)
            for entry in evaluator.entries(literal):
                if entry.type in ("pair", "shorthand_property_identifier"):
                    _read_property(evaluator, rule, entry, defined_in, when, depth)
                else:
                    read_style_object(evaluator, rule, entry, defined_in, when, depth + 1)
        elif text := evaluator.string(value):
            from uxhooks.lint.parse.css import parse_inline_style

            declarations, has_unknown = parse_inline_style(evaluator.file, text.value, 0)
            for found in declarations:
                found.value_start, _ = text.span(found.value_start, found.end)
                found.start, found.end = text.span(found.start, found.end)
                found.branch = when
            rule.declarations += declarations
            rule.has_unknown |= has_unknown
        elif literal.type not in NOTHING:
            rule.has_unknown = True


def _read_property(
    evaluator: Evaluator, rule: StyleRule, entry: Node, scope: Scope, branch: Branch, depth: int
) -> None:
    key = evaluator.key(entry)
    written = entry.child_by_field_name("value") or entry
    if written.type == "object":
        nested = _nested_rule(rule, HOLE if key.startswith("[") else key, entry, evaluator)
        read_style_object(evaluator, nested, written, scope, branch, depth + 1)
        return
    if key.startswith("["):
        rule.has_unknown = True
        return
    name = css_name(key)
    for value in evaluator.styling(written, scope, branch, depth + 1):
        literal, _, when = value
        if literal is not None and literal.type in NOTHING:
            continue
        text = evaluator.string(value)
        css = text.value.strip() if text else HOLE
        is_number = text and literal and literal.type in ("number", "unary_expression")
        css = with_unit(name, css) if is_number else css
        plain = css.removesuffix("!important").rstrip()
        is_inside = text and entry.start_byte <= text.start < entry.end_byte
        value_start = text.start if text and is_inside else written.start_byte
        rule.declarations.append(
            Declaration(
                evaluator.file,
                name,
                plain,
                entry.start_byte,
                entry.end_byte,
                value_start,
                plain != css,
                when,
            )
        )


def _nested_rule(outer: StyleRule, key: str, entry: Node, evaluator: Evaluator) -> StyleRule:
    from uxhooks.lint.parse.css import resolve_selectors

    start = entry.start_byte
    end = (entry.child_by_field_name("key") or entry).end_byte
    selectors, context = outer.selectors, outer.context
    if key.startswith("@"):
        name, _, params = key[1:].partition(" ")
        at_rule = AtRule(evaluator.file, name, params, start, end, context)
        evaluator.document.at_rules.append(at_rule)
        context = (*context, at_rule)
        selectors = () if name == "keyframes" else selectors
    else:
        selectors = resolve_selectors("&" + key if key.startswith(":") else key, selectors)
    rule = StyleRule(evaluator.file, selectors, start, end, context, outer)
    rule.block_end = entry.end_byte
    evaluator.document.style_rules.append(rule)
    return rule
