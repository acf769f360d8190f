"""Find what a file does to an object or array after creating it: `const` fixes only the name."""

from __future__ import annotations

import re

from uxhooks.lint.parse.js.scope import ANY_KEY, NAME
from uxhooks.lint.parse.js.syntax import FUNCTIONS, WRAPPERS, Script, arguments, operands
from uxhooks.lint.reference import word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tree_sitter import Node

    # The keys that lead to what is overwritten: `a.b.c = 1` is ("b", "c") for `a`.
    KeyPath = tuple[str, ...]
    Extent = tuple[int, int]

_MAX_STEPS = 48  # from a name to the write, through members and aliases
_MAX_PATHS = 200  # for one name; in a bundle, aliases of short names multiply them

_METHOD_WRITES = {
    **dict.fromkeys(("push", "unshift", "pop", "shift", "splice"), "length"),
    **dict.fromkeys(("fill", "copyWithin"), ANY_KEY),
}
_RETURN_ITEM = word_set("find findLast at")
_RETURN_SAME_ITEMS = word_set("filter slice concat sort reverse toSorted toReversed")
_WRITING_FUNCTIONS = word_set("""
    Object.assign Object.defineProperty Object.defineProperties Reflect.set Reflect.deleteProperty
""")
_PASS_THROUGH = WRAPPERS | {"ternary_expression", "binary_expression", "await_expression"}
_ASSIGNMENTS = ("assignment_expression", "augmented_assignment_expression")
_WRITE_TARGETS = ("update_expression", "array_pattern", "pair_pattern", "rest_pattern")

_TEMPLATE_USE = (
    rf"((?:\??\.{NAME}|\[[^\]\n]{{0,200}}\])+)"
    r"(?:(\()|\s*((?:[-+*/%]|\|\||&&|\?\?)?=(?![=>])|\+\+|--))?"
)
_TEMPLATE_WRITE_BEFORE = r"""(?:(?:v-model|bind:)[^\s=]*=["'{\s]+|\+\+|--|delete\s+)\Z"""


class MutationFinder:
    """Matches uses by name alone. Over-matching is safe: the value just becomes unknown."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._text = script.file.text
        self._budget = 20_000 + len(self._text)
        self._found: dict[tuple[str, Extent], set[KeyPath]] = {}

    def of_name(self, name: str, extent: Extent, steps: int = 0) -> set[KeyPath]:
        """What is written through `name` in that range. An empty path is the variable itself."""
        if (name, extent) in self._found:
            return self._found[name, extent]
        found = self._found[name, extent] = set()
        text, (position, end) = self._text, extent
        self._budget -= (end - position) // 1000
        while self._budget > 0 and (start := text.find(name, position, end)) >= 0:
            position = start + len(name)
            before, after = text[start - 1 : start], text[position : position + 1]
            if before.isalnum() or after.isalnum():
                continue
            node = self._script.node_at(start)
            if node is None:
                found |= self._in_template(start, position)
            elif node.start_byte != start or node.end_byte != position:
                continue
            elif node.type == "identifier":
                found |= self._of_value(node, extent, steps)
            elif node.type == "shorthand_property_identifier":
                found |= self._of_container(node.parent, extent, steps)
            if len(found) > _MAX_PATHS:
                found &= {()}
                found.add((ANY_KEY,))
        if self._budget <= 0:
            found.add((ANY_KEY,))
        return found

    def _of_value(self, node: Node, extent: Extent, steps: int) -> set[KeyPath]:
        """What the syntax around an expression writes to it."""
        self._budget -= 1
        steps += 1
        if steps > _MAX_STEPS:
            return {(ANY_KEY,)}
        if (parent := node.parent) is None:
            return set()
        kind = parent.type
        if kind in _PASS_THROUGH:
            return self._of_value(parent, extent, steps)
        if kind in ("member_expression", "subscript_expression"):
            is_owner = parent.start_byte == node.start_byte
            return self._of_member(parent, extent, steps) if is_owner else set()
        if kind in ("array", "pair"):
            return self._of_container(parent.parent if kind == "pair" else parent, extent, steps)
        if kind == "arguments":
            return {(key,) for key in self._keys_a_call_writes(parent, node, extent)}
        if kind in (*_ASSIGNMENTS, "variable_declarator", "for_in_statement"):
            target = parent.child_by_field_name("left") or parent.child_by_field_name("name")
            if target == node:
                return {()} if kind in _ASSIGNMENTS else set()
            found = self._of_pattern(target, extent, steps)
            return _under(ANY_KEY, found) if kind == "for_in_statement" else found
        is_deleted = kind == "unary_expression" and self._text[parent.start_byte] == "d"
        return {()} if is_deleted or kind in _WRITE_TARGETS else set()

    def _of_member(self, access: Node, extent: Extent, steps: int) -> set[KeyPath]:
        key = self._key(access.named_children[-1])
        call = access.parent
        if call is None or call.type != "call_expression":
            return _under(key, self._of_value(access, extent, steps))
        if key in _METHOD_WRITES:
            return {(_METHOD_WRITES[key],)}
        found: set[KeyPath] = set()
        for callback in arguments(call)[:1]:  # forEach, map and the like pass each item to it
            if callback.type in FUNCTIONS:
                listed = callback.child_by_field_name("parameters")
                item = next(iter(operands(listed)), None) if listed else None
                item = item or callback.child_by_field_name("parameter")
                found = self._of_pattern(item, (callback.start_byte, callback.end_byte), steps)
        if key in _RETURN_ITEM:
            found = found | self._of_value(call, extent, steps)
        found = _under(ANY_KEY, found)
        if key in _RETURN_SAME_ITEMS:
            found |= {path for path in self._of_value(call, extent, steps) if len(path) > 1}
        return found

    def _of_container(self, literal: Node | None, extent: Extent, steps: int) -> set[KeyPath]:
        """What is written to a value through the object or array that holds it."""
        found = self._of_value(literal, extent, steps) if literal else ()
        return {path[1:] for path in found if len(path) > 1}

    def _of_pattern(self, pattern: Node | None, extent: Extent, steps: int) -> set[KeyPath]:
        """What is written to a value through the names that it is assigned or destructured to."""
        if pattern is None:
            return set()
        if steps > _MAX_STEPS:
            return {(ANY_KEY,)}
        kind, steps = pattern.type, steps + 1
        if kind in ("identifier", "shorthand_property_identifier_pattern"):
            return self.of_name(self._source(pattern), extent, steps) - {()}
        if kind not in ("object_pattern", "array_pattern"):
            fields = map(pattern.child_by_field_name, ("pattern", "left", "value"))
            return self._of_pattern(next(filter(None, fields), None), extent, steps)
        found: set[KeyPath] = set()
        for part in operands(pattern):
            key = self._key(part.child_by_field_name("key") or part)
            found |= _under(key, self._of_pattern(part, extent, steps))
        return found

    def _keys_a_call_writes(self, given: Node, argument: Node, extent: Extent) -> list[str]:
        """A call that discards its result is there for its side effects, and may write any key.

        One in a nested function, such as an event handler, is taken only to read its arguments.
        """
        call = given.parent
        callee = self._source(call.child_by_field_name("function")) if call else ""
        if callee in _WRITING_FUNCTIONS:
            target, *sources = operands(given)
            if target != argument:
                return []
            if any(source.type != "object" for source in sources):
                return [ANY_KEY]
            entries = (entry for source in sources for entry in operands(source))
            return [self._key(entry.child_by_field_name("key") or entry) for entry in entries]
        outer = call.parent if call else None
        if outer and outer.type == "await_expression":
            outer = outer.parent
        if not outer or outer.type != "expression_statement":
            return []
        for _ in range(_MAX_STEPS):
            if outer is None or outer.start_byte <= extent[0]:
                break
            if outer.type in FUNCTIONS:
                return []
            outer = outer.parent
        return [] if callee.startswith(("console.", "Object.")) else [ANY_KEY]

    def _in_template(self, start: int, end: int) -> set[KeyPath]:
        """Writes in Vue and Svelte markup: `v-model="form.name"`, `@click="tabs.push(tab)"`."""
        self._budget -= 1
        use = re.compile(_TEMPLATE_USE).match(self._text, end, end + 500)
        if not use:
            return set()
        keys = [key or ANY_KEY for key in re.findall(rf"\.({NAME})|\[[^\]]*\]", use[1])]
        if use[2]:
            return {(*keys[:-1], _METHOD_WRITES[keys[-1]])} if keys[-1] in _METHOD_WRITES else set()
        is_written = use[3] or re.search(
            _TEMPLATE_WRITE_BEFORE, self._text[max(0, start - 80) : start]
        )
        return {tuple(keys)} if is_written else set()

    def _key(self, node: Node) -> str:
        is_fixed = node.type == "string" or "property_identifier" in node.type
        return self._source(node).strip("\"'") if is_fixed else ANY_KEY

    def _source(self, node: Node | None) -> str:
        return self._text[node.start_byte : node.end_byte] if node else ""


def _under(key: str, paths: set[KeyPath]) -> set[KeyPath]:
    return {(key, *path) for path in paths}
