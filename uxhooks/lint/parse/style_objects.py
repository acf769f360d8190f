"""Read JavaScript style objects: `style={{ ... }}`, `css({ ... })` and their like."""

from __future__ import annotations

import re

from uxhooks.lint.model import HOLE, AtRule, Branch, Declaration, Element, StyleRule
from uxhooks.lint.parse.css import parse_inline_style, resolve_selectors
from uxhooks.lint.parse.scope import Scope
from uxhooks.lint.parse.values import MAX_DEPTH, NOTHING, Evaluator, operands
from uxhooks.lint.reference import word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tree_sitter import Node

# A bare number stays a number for these, where React otherwise appends px.
_UNITLESS = word_set("""
    animation-iteration-count aspect-ratio column-count columns fill-opacity flex flex-grow
    flex-shrink font-weight grid-area grid-column grid-row line-clamp -webkit-line-clamp
    line-height opacity order orphans scale stroke-opacity stroke-width tab-size widows z-index zoom
""")


def read_inline_style(
    evaluator: Evaluator, element: Element, node: Node | None, scope: Scope
) -> None:
    rule = StyleRule(("&",), element.start, element.open_end)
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
    for value in evaluator.resolve(node, scope, branch, depth):
        literal, home, when = value
        if literal is None or depth >= MAX_DEPTH:
            rule.has_unknown = True
        elif literal.type in ("object", "array", "spread_element"):
            for entry in operands(literal):
                if entry.type in ("pair", "shorthand_property_identifier"):
                    _read_property(evaluator, rule, entry, home, when, depth)
                else:
                    read_style_object(evaluator, rule, entry, home, when, depth + 1)
        elif text := evaluator.string(value):
            declarations, has_unknown = parse_inline_style(text.value, 0)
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
    key = evaluator.source(entry.child_by_field_name("key") or entry).strip("\"'")
    written = entry.child_by_field_name("value") or entry
    if written.type == "object":
        nested = _nested_rule(rule, HOLE if key.startswith("[") else key, entry, evaluator)
        read_style_object(evaluator, nested, written, scope, branch, depth + 1)
        return
    if key.startswith("["):
        rule.has_unknown = True
        return
    name = key if key.startswith("--") or key.islower() else re.sub("([A-Z])", r"-\1", key).lower()
    for value in evaluator.resolve(written, scope, branch, depth + 1):
        literal, _, when = value
        if literal is not None and literal.type in NOTHING:
            continue
        text = evaluator.string(value)
        css = text.value.strip() if text else HOLE
        is_number = text and literal and literal.type in ("number", "unary_expression")
        if is_number and css != "0" and name not in _UNITLESS and not name.startswith("--"):
            css += "px"
        plain = css.removesuffix("!important").rstrip()
        is_inside = text and entry.start_byte <= text.start < entry.end_byte
        value_start = text.start if text and is_inside else written.start_byte
        rule.declarations.append(
            Declaration(
                name, plain, entry.start_byte, entry.end_byte, value_start, plain != css, when
            )
        )


def _nested_rule(outer: StyleRule, key: str, entry: Node, evaluator: Evaluator) -> StyleRule:
    start = entry.start_byte
    end = (entry.child_by_field_name("key") or entry).end_byte
    selectors, context = outer.selectors, outer.context
    if key.startswith("@"):
        name, _, params = key[1:].partition(" ")
        at_rule = AtRule(name, params, start, end, context)
        evaluator.document.at_rules.append(at_rule)
        context = (*context, at_rule)
        selectors = () if name == "keyframes" else selectors
    else:
        selectors = resolve_selectors("&" + key if key.startswith(":") else key, selectors)
    rule = StyleRule(selectors, start, end, context, outer)
    rule.block_end = entry.end_byte
    evaluator.document.style_rules.append(rule)
    return rule
