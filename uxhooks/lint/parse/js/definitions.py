"""Read what a script defines outside its markup: CSS-in-JS, class variants and page metadata."""

from __future__ import annotations

import re

from tree_sitter import Node

from uxhooks.lint.model import HOLE, AtRule, ClassList, StyleRule, Text
from uxhooks.lint.parse.js.attributes import ClassReader
from uxhooks.lint.parse.js.evaluator import Evaluator
from uxhooks.lint.parse.js.scope import Scope
from uxhooks.lint.parse.js.syntax import arguments, operands, unwrap
from uxhooks.lint.reference.frameworks import CLASS_JOINERS

_STYLED = r"""styled(?:\.([a-z]\w*)|\(\s*["']([a-z]\w*)["']|\()"""
_GLOBAL_STYLES = ("createGlobalStyle", "injectGlobal")
_STYLE_SHEETS = ("makeStyles", "createStyles", "createUseStyles")


class Definitions:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.document = evaluator.document
        # These count only if no element in the file turns out to use them.
        self._joins: list[tuple[Node, Scope]] = []
        self._style_objects: list[tuple[Node, Scope]] = []

    def visit(self, node: Node, kind: str, scope: Scope) -> None:
        """Called for each node that contains a style or JSX marker."""
        if kind == "call_expression":
            self._call(node, scope)
        elif kind in ("variable_declarator", "pair", "function_declaration"):
            self._named(node, scope)
        elif kind == "object":
            properties = self.evaluator.properties(node)
            background = properties.get("background") or properties.get("backgroundImage")
            if (
                background
                and background.type != "object"
                and "-gradient(" in self.evaluator.source(background)
            ):
                self._style_objects.append((node, scope))

    def finish(self) -> None:
        document = self.document
        if self._joins:
            used = {token.start for element in document.elements for token in element.classes}
            for call, scope in self._joins:
                self._class_list(call, scope, used)
        if self._style_objects:
            used = {found.start for element in document.elements for found in element.style}
            used.update(found.start for rule in document.style_rules for found in rule.declarations)
            for literal, scope in self._style_objects:
                starts = [entry.start_byte for entry in operands(literal)]
                if used.isdisjoint(starts):
                    used.update(starts)
                    self._object_rule(literal, scope).has_unknown = True

    def styled_tag(self, node: Node | None) -> str | None:
        """The tag that `styled.button` renders, unless `.attrs()` may add to it."""
        callee = node.child_by_field_name("function") if node else None
        written = self.evaluator.source(callee)
        match = re.match(_STYLED, written) if ".attrs" not in written else None
        return (match[1] or match[2]) if match else None

    def style_element(self, element: Node, scope: Scope) -> None:
        """Read <style>{`...`}</style>."""
        for child in element.named_children:
            for value in operands(child) if child.type == "jsx_expression" else ():
                for literal, defined_in, _ in self.evaluator.resolve(value, scope):
                    is_here = literal and literal.end_byte <= len(self.document.text)
                    if literal and is_here and literal.type in ("template_string", "string"):
                        self._stylesheet(literal, defined_in)

    def style_prop(self, node: Node | None, scope: Scope, is_scaled: bool) -> None:
        """Read `css={{ ... }}` or `sx={{ ... }}`. Numbers in `sx` are steps of a theme's scale."""
        if node is None or node.type != "object":
            return
        first = len(self.document.style_rules)
        self._object_rule(node, scope)
        for rule in self.document.style_rules[first:] if is_scaled else ():
            for found in rule.declarations:
                is_number = self.evaluator.text[found.value_start - 1] not in "\"'`"
                if is_number and found.value.endswith("px") and found.name != "font-size":
                    found.value = HOLE

    def _named(self, node: Node, scope: Scope) -> None:
        evaluator = self.evaluator
        name = evaluator.field(node, "key" if node.type == "pair" else "name")
        value = node.child_by_field_name("value") or node.child_by_field_name("body")
        if value is None:
            return
        if name == "meta" or (name in ("metadata", "viewport") and scope.depth == 1):
            if name == "meta" or (node.parent and node.parent.prev_sibling):
                read_metadata(evaluator, name, unwrap(value), scope)
        elif value.type == "object" and "CSSProperties" in evaluator.field(node, "type"):
            inner = [
                found for found in evaluator.properties(value).values() if found.type == "object"
            ]
            self._style_objects += [(literal, scope) for literal in inner or [value]]

    def _call(self, call: Node, scope: Scope) -> None:
        callee = call.child_by_field_name("function")
        given = call.child_by_field_name("arguments")
        if callee is None or given is None:
            return
        start = callee.start_byte
        name = self.document.text[start : min(callee.end_byte, start + 200)]
        if name in CLASS_JOINERS:
            self._joins.append((call, scope))
        elif name in ("cva", "tv"):
            self._variants(call, scope)
        elif name in _GLOBAL_STYLES and given.type == "template_string":
            self._stylesheet(given, scope)
        elif name in _STYLE_SHEETS:
            for sheet in _style_literals(call):
                rules = self.evaluator.properties(sheet).values()
                self._style_objects += [(rule, scope) for rule in rules if rule.type == "object"]
        elif name in ("css", "keyframes") or _is_styled(name):
            self._styles(call, name, given, scope)

    def _styles(self, call: Node, name: str, given: Node, scope: Scope) -> None:
        from uxhooks.lint.parse.css import parse_rule_body
        from uxhooks.lint.parse.js.attributes import read_style_object

        rule = StyleRule(self.document.file, ("&",), call.start_byte, given.start_byte)
        rule.block_end = call.end_byte
        styled = re.match(_STYLED, name)
        rule.tag = (styled[1] or styled[2]) if styled else None
        rule.has_unknown = rule.tag is None  # it is mixed into, or extends, something else
        if name == "keyframes":
            at_rule = AtRule(self.document.file, "keyframes", "", rule.start, rule.end)
            self.document.at_rules.append(at_rule)
            rule.selectors, rule.context = (), (at_rule,)
        else:
            self.document.style_rules.append(rule)
        if given.type == "template_string":
            nested_from = len(self.document.style_rules)
            parse_rule_body(self.document, self._masked(given, scope), given.start_byte + 1, rule)
            self._fill_constants([rule, *self.document.style_rules[nested_from:]], given, scope)
        for literal in _style_literals(call):
            read_style_object(self.evaluator, rule, literal, scope)

    def _stylesheet(self, literal: Node, scope: Scope) -> None:
        from uxhooks.lint.parse.css import parse_stylesheet

        parse_stylesheet(
            self.document, self._masked(literal, scope), literal.start_byte + 1, "scss"
        )

    def _masked(self, template: Node, scope: Scope) -> str:
        """A template's text at its own length: constants that fit filled in, other code masked."""
        evaluator, position = self.evaluator, template.start_byte + 1
        pieces: list[str] = []
        for child in template.named_children:
            if child.type != "template_substitution":
                continue
            width = child.end_byte - child.start_byte
            known = self._constant(child, scope)
            filler = known.rjust(width) if known and len(known) <= width else HOLE * width
            pieces += (evaluator.text[position : child.start_byte], filler)
            position = child.end_byte
        return "".join((*pieces, evaluator.text[position : template.end_byte - 1]))

    def _constant(self, substitution: Node, scope: Scope) -> str | None:
        values = self.evaluator.resolve(substitution.named_child(0), scope)
        known = self.evaluator.string(values[0]) if len(values) == 1 and not values[0][2] else None
        return known.value if known and HOLE not in known.value else None

    def _fill_constants(self, rules: list[StyleRule], template: Node, scope: Scope) -> None:
        """Complete the values whose constants were too long to be filled in before parsing."""
        unknown = [found for rule in rules for found in rule.declarations if HOLE in found.value]
        if not unknown:
            return
        constants = {
            self.evaluator.source(child): known
            for child in template.named_children
            if child.type == "template_substitution" and (known := self._constant(child, scope))
        }
        for found in unknown if constants else ():
            written = self.evaluator.text[found.value_start : found.end]
            value = re.sub(r"\$\{[^{}]*\}", lambda code: constants.get(code[0], HOLE), written)
            if HOLE not in value:
                found.value = " ".join(value.partition("!important")[0].rstrip("; ").split())

    def _object_rule(self, literal: Node, scope: Scope) -> StyleRule:
        from uxhooks.lint.parse.js.attributes import read_style_object

        rule = StyleRule(self.document.file, ("&",), literal.start_byte, literal.start_byte + 1)
        rule.block_end = literal.end_byte
        self.document.style_rules.append(rule)
        read_style_object(self.evaluator, rule, literal, scope)
        return rule

    def _variants(self, call: Node, scope: Scope) -> None:
        """Each string or array of strings in `cva(base, { variants })` is one list."""
        pending = arguments(call)[::-1]
        while pending:
            node = pending.pop()
            if node.type == "object":
                entries = self.evaluator.properties(node)
                is_compound = "class" in entries or "className" in entries
                pending += [
                    value
                    for key, value in reversed(entries.items())
                    if key != "defaultVariants" and (key.startswith("class") or not is_compound)
                ]
            elif node.type == "array" and any(item.type == "object" for item in operands(node)):
                pending += operands(node)[::-1]
            else:
                self._class_list(node, scope, set())

    def _class_list(self, node: Node, scope: Scope, used: set[int]) -> None:
        reader = ClassReader(self.evaluator)
        reader.read(node, scope)
        starts = [token.start for token in reader.tokens]
        if not used.issuperset(starts):
            used.update(starts)
            self.document.class_lists.append(
                ClassList(self.document.file, reader.tokens, node.start_byte, node.end_byte)
            )


def _is_styled(callee: str) -> bool:
    """Whether what follows is styles: `.attrs(...)` and `.withConfig(...)` take options."""
    return bool(re.match(_STYLED, callee)) and not callee.endswith((".attrs", ".withConfig"))


def _style_literals(call: Node) -> list[Node]:
    """The objects given to a call, directly or as what a function of the theme returns."""
    bodies = (unwrap(given.child_by_field_name("body") or given) for given in arguments(call))
    return [body for body in bodies if body.type == "object"]


_GROUPS = {"openGraph": "og", "twitter": "twitter"}
_MAIN_FIELDS = ("default", "absolute", "url", "name")
_VIEWPORT_KEYS = {"maximumScale": "maximum-scale", "userScalable": "user-scalable"}


def read_metadata(evaluator: Evaluator, name: str, value: Node, scope: Scope) -> None:
    """Read Next.js's `metadata` or `viewport`, or the `meta` list of TanStack and Remix."""
    if name == "meta":
        _meta_list(evaluator, value, scope)
    elif value.type == "object" and name == "viewport":
        _viewport(evaluator, value)
    elif value.type == "object":
        for key, entry in evaluator.properties(value).items():
            if key in _GROUPS and entry.type == "object":
                for inner_key, inner in evaluator.properties(entry).items():
                    _add(evaluator, f"{_GROUPS[key]}:{inner_key.removesuffix('s')}", inner, scope)
            elif key == "viewport" and entry.type == "object":
                _viewport(evaluator, entry)
            else:
                _add(evaluator, "author" if key == "authors" else key, entry, scope)


def _add(evaluator: Evaluator, key: str, node: Node | None, scope: Scope) -> None:
    for entry in operands(node) if node and node.type == "array" else [node]:
        if entry and entry.type == "object":  # title: { default }, images: [{ url }]
            fields = evaluator.properties(entry)
            entry = next((fields[name] for name in _MAIN_FIELDS if name in fields), None)
        texts, _ = evaluator.texts(evaluator.resolve(entry, scope))
        evaluator.document.metadata += [(key, text) for text in texts]


def _viewport(evaluator: Evaluator, literal: Node) -> None:
    """Give the zoom settings as a viewport <meta> would write them."""
    for key, value in evaluator.properties(literal).items():
        if key in _VIEWPORT_KEYS and value.type in ("number", "false", "true"):
            setting = evaluator.source(value).replace("false", "no").replace("true", "yes")
            pair = value.parent or value
            text = Text(
                evaluator.file, f"{_VIEWPORT_KEYS[key]}={setting}", pair.start_byte, pair.end_byte
            )
            evaluator.document.metadata.append(("viewport", text))


def _meta_list(evaluator: Evaluator, value: Node, scope: Scope) -> None:
    value = unwrap(value.child_by_field_name("body") or value)
    if value.type == "statement_block":
        returned = [part for part in operands(value) if part.type == "return_statement"]
        value = unwrap((operands(returned[-1]) or [value])[0]) if returned else value
    for entry in operands(value) if value.type == "array" else ():
        fields = evaluator.properties(entry) if entry.type == "object" else {}
        if "title" in fields:
            _add(evaluator, "title", fields["title"], scope)
        elif key := evaluator.source(fields.get("name") or fields.get("property")).strip("\"'"):
            _add(evaluator, key, fields.get("content"), scope)
