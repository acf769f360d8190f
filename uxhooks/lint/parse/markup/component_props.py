"""How the script of a Vue, Svelte or Astro component names its props, for its summary."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from uxhooks.lint.parse.js.expressions import UNKNOWN, Expression, get, name
from uxhooks.lint.parse.js.scope import NAME
from uxhooks.lint.parse.js.summary import Summariser
from uxhooks.lint.parse.js.syntax import arguments, operands
from uxhooks.lint.parse.languages import language_of

if TYPE_CHECKING:
    from tree_sitter import Node

    from uxhooks.lint.parse.js.syntax import Script

PROPS = "@props"  # the summary's parameter: attributes, props and slots alike

_REFS = r"const\s+([\w$]+|\{[^{}]*\})[^=\n]*=\s*(?:computed|toRefs?)\b"
_SVELTE_RUNE = r"\$(?:props|derived)\b"


def call(function: str, *given: Expression) -> Expression:
    return ["call", name(function), list(given)]


def _returning(value: Expression) -> Expression:
    return ["function", [], value]


class ScriptProps:
    def __init__(self, summariser: Summariser, script: Script) -> None:
        self._summariser = summariser
        self._script = script
        self._text = script.file.text
        self._statements = [part for program in script.programs for part in operands(program)]
        self._declarations = summariser.declarations(self._statements)
        self._declarations.pop("default", None)
        summariser.refs.update(re.findall(NAME, " ".join(re.findall(_REFS, self._text))))

    def around(self, template: Expression) -> Expression:
        """The template, with the names that it can use."""
        language = language_of(self._script.file.path)
        attributes, slots = call("@attributes", name(PROPS)), call("@slots", name(PROPS))
        if language == "vue":
            names, template = self._vue(attributes, slots, template)
        elif language == "svelte":
            names = self._svelte(attributes, slots)
        else:
            has = ["function", ["0"], ["not", ["not", ["get", slots, name("0")]]]]
            astro = [
                ["props", attributes, 0, 0],
                ["slots", _open_object([["has", has, 0, 0]]), 0, 0],
            ]
            names = {"Astro": _open_object(astro)}
        declared = self._summariser.needed(self._declarations, (0, len(self._text)))
        return ["let", names | declared, template]

    def _svelte(self, attributes: Expression, slots: Expression) -> dict[str, Expression]:
        summariser = self._summariser
        names: dict[str, Expression] = {}
        exported: dict[str, str] = {}  # local name: prop
        for statement in self._statements:
            written = summariser.source(statement)
            if written.startswith(("export let", "export var")):
                exported |= {local: local for local in summariser.declarations([statement])}
            elif re.match(r"export\s*\{", written):
                exported |= dict(re.findall(r"([\w$]+)\s+as\s+([\w$]+)", written))
            elif statement.type == "labeled_statement":  # $: size = large ? 8 : 4
                inner = operands(operands(statement)[-1])
                if inner and inner[0].type == "assignment_expression":
                    derived = summariser.expression(inner[0].child_by_field_name("right"))
                    summariser.bind(inner[0].child_by_field_name("left"), derived, names)
        for local, (syntax, *_) in list(self._declarations.items()):
            value = syntax.child_by_field_name("value")
            if local in exported and self._is_assigned(local):
                names[local] = UNKNOWN
            elif local in exported:
                given = get(name(PROPS), exported[local])
                names[local] = ["??", given, summariser.expression(value)] if value else given
            elif re.match(_SVELTE_RUNE, summariser.source(value)):
                summariser.bind(
                    syntax.child_by_field_name("name"), summariser.expression(value), names
                )
            elif summariser.source(syntax.parent).startswith(("let", "var")):
                names[local] = UNKNOWN  # the template may assign it
            else:
                continue
            del self._declarations[local]
        return names | {
            "$props": _returning(name(PROPS)),
            "$$props": attributes,
            "$$restProps": ["omit", attributes, list(exported.values())],
            "$$slots": slots,
        }

    def _is_assigned(self, local: str) -> bool:
        """Whether a statement of the script gives the prop another value."""
        assignment = rf"(?:^|[;{{]|=>|\$:)\s*{re.escape(local)}\s*(?:\|\||\?\?|\+)?=(?![=>])"
        code = "\n".join(self._text[start:end] for start, end in self._script.ranges)
        return bool(re.search(assignment, code, re.MULTILINE))

    def _vue(
        self, attributes: Expression, slots: Expression, template: Expression
    ) -> tuple[dict[str, Expression], Expression]:
        declared, is_complete = self._vue_props()
        defaults = [[key, value, 0, 0] for key, value in declared.items() if value]
        props = call("withDefaults", attributes, ["object", defaults])
        names: dict[str, Expression] = {}
        if not is_complete:  # a name may be a prop of a type from another file, or a global
            imports = self._script.imports()
            free = [
                used for used in self._summariser.used if used[0].islower() and used not in imports
            ]
            names = {used: ["??", get(name("$props"), used), UNKNOWN] for used in sorted(free)}
            declared = {"as": None, "asChild": None} | declared
        names |= {key: get(name("$props"), key) for key in declared}
        names |= {
            "$props": props,
            "$attrs": ["omit", attributes, list(declared)],
            "$slots": slots,
            "defineProps": _returning(name("$props")),
            "useAttrs": _returning(name("$attrs")),
            "useSlots": _returning(slots),
        }
        names |= self._options()
        if not re.search(r"inheritAttrs:\s*false", self._text):
            template = call("@inherit", template, name("$attrs"))
        return names, template

    def _options(self) -> dict[str, Expression]:
        """The Options API's `computed` values. In them, `this.size` is the template's `size`."""
        found = re.search(r"\bcomputed:\s*\{", self._text)
        brace = self._script.node_at(found.end() - 1) if found else None
        self._summariser.this_is_scope = True
        options = self._summariser.expression(brace and brace.parent)
        self._summariser.this_is_scope = False
        return {
            key: ["call", value, []]
            for key, value, *_ in (options[1] if options[0] == "object" else ())
            if key and value[0] == "function" and not value[1]
        }

    def _vue_props(self) -> tuple[dict[str, Expression | None], bool]:
        """The declared props with their defaults, and whether there can be no others."""
        found = re.search(r"\bdefineProps\s*[<(]|\bprops:\s*[\[{]", self._text)
        node = self._script.node_at(found.start()) if found else None
        if node is None or node.parent is None:
            return {}, not re.search(r"\b(?:mixins|extends):|\bprops[:,]", self._text)
        owner = node.parent
        if types := owner.child_by_field_name("type_arguments"):
            declared: dict[str, Expression | None] = {}
            is_complete = self._type_members(types, declared, 0)
            outer = owner.parent.parent if owner.parent else None
            if outer and self._summariser.source(outer).startswith("withDefaults"):
                defaults = self._summariser.expression(arguments(outer)[-1])
                for key, value, *_ in defaults[1] if defaults[0] == "object" else ():
                    declared |= {key: _default(value)} if key else {}
            return declared, is_complete
        given = owner.child_by_field_name("value") or next(iter(arguments(owner)), None)
        return _runtime_props(self._summariser.expression(given))

    def _type_members(self, node: Node, declared: dict[str, Expression | None], depth: int) -> bool:
        """Add the members of a type. False if part of it is defined elsewhere."""
        source = self._summariser.source
        if node.type == "property_signature":
            declared[source(node.child_by_field_name("name")).strip("\"'")] = None
            return True
        if node.type == "type_identifier":
            pattern = rf"\b(?:interface|type)\s+{re.escape(source(node))}\b"
            found = re.search(pattern + r"\s*(?:[={<]|extends)", self._text)
            keyword = self._script.node_at(found.start()) if found else None
            parts = operands(keyword.parent)[1:] if keyword and keyword.parent else []
        else:
            parts = [] if node.type == "generic_type" else operands(node)
        if depth > 12 or (not parts and node.type not in ("object_type", "interface_body")):
            return False
        results = [self._type_members(part, declared, depth + 1) for part in parts]
        return all(results)


def _runtime_props(given: Expression) -> tuple[dict[str, Expression | None], bool]:
    """`["title"]`, or `{ title: { default: "Untitled" } }`."""
    if given[0] == "array":
        return {item[1]: None for item in given[1] if item[0] == "string"}, True
    declared: dict[str, Expression | None] = {}
    entries: list[Expression] = given[1] if given[0] == "object" else [[None, UNKNOWN]]
    for key, options, *_ in entries:
        settings = {entry[0]: entry[1] for entry in options[1]} if options[0] == "object" else {}
        declared[key or ""] = _default(settings["default"]) if "default" in settings else None
    is_complete = "" not in declared
    declared.pop("", None)
    return declared, is_complete


def _default(value: Expression) -> Expression:
    return ["call", value, []] if value[0] == "function" else value


def _open_object(entries: list[Expression]) -> Expression:
    return ["object", [[None, UNKNOWN, 0, 0], *entries]]
