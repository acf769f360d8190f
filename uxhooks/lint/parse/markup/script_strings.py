"""Read the markup in a script's strings: Lit and Angular templates, and what reaches innerHTML.

A string counts only if it is seen to reach the page, since most strings with a tag in them are
messages, patterns or code samples.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from uxhooks.lint.model import HOLE, Document, Element, SourceFile
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.js.syntax import FUNCTIONS, WRAPPERS, Script, operands
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island, mask
from uxhooks.lint.parse.markup.tree import TreeBuilder
from uxhooks.lint.reference import word_set
from uxhooks.lint.reference.html import FIELDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tree_sitter import Node

_TAG = re.compile(r"<[a-zA-Z][\w-]*(?=[\s/>$\\'\"`])")
_STRINGS = ("string", "template_string")
_SINK_PROPERTIES = ("innerHTML", "outerHTML", "__html")
_SINK_CALLS = (
    r"(?:insertAdjacentHTML|setHTML(?:Unsafe)?|createContextualFragment|unsafeHTML"
    r"|\.(?:html|append|prepend|before|after|replaceWith)|^document\.write(?:ln)?)\Z"
)
_SINK_HINTS = (
    r"HTML|[hH]tml|[rR]ender|[tT]emplate|[mM]arkup|@Comp|\.(?:appe|prep|before|after|writ)"
)
_PASSING_METHODS = ("join", "trim", "map", "flatMap", "concat")
_PASSING_NODES = WRAPPERS | word_set("""
    ternary_expression binary_expression call_expression array template_string template_substitution
""")
_RENDER_FUNCTION = r"(?i)(?!.*(?:mail|code|snippet|example))(?:render|.*(?:html|markup|template)$)"
# A document of its own, for a frame, a print window or an e-mail.
_WHOLE_DOCUMENT = r"(?i)<(?:!doctype|html|body|\?xml)\b|cellpadding="
_QUERY = r"""(?:querySelector(?:All)?|getElements?By\w+|find|\$)(?:<\w+>)?\(\s*["'`]([^"'`\n]*)"""
_ESCAPE = r"""=\\["']|<\\/|\\[\s\S]"""
_MAX_STEPS = 40  # from a string to where it is used
_MAX_USES = 50  # of one name


def read_script_markup(
    document: Document, components: Mapping[str, str], source: str, ranges: list[tuple[int, int]]
) -> None:
    """`source` is the document's text, with any code of a server's template masked."""
    if any(re.compile(_SINK_HINTS).search(source, *span) for span in ranges):
        _Reader(document, components, source, ranges).run()


class _Reader:
    def __init__(
        self,
        document: Document,
        components: Mapping[str, str],
        source: str,
        ranges: list[tuple[int, int]],
    ) -> None:
        self.document = document
        self.components = components
        self.source = source
        has_jsx = document.language in ("js", "jsx", "tsx")
        self.script = Script(SourceFile(document.path, source), ranges, has_jsx)
        self.islands: list[Island] = []
        self.fragments: list[tuple[int, int, str]] = []  # start, end, syntax
        self._shown: dict[str, bool] = {}

    def run(self) -> None:
        is_angular = "@angular/core" in self.source
        if is_angular:
            self._angular_components()
        else:
            self._strings()
        if not self.fragments:
            return
        document, source = self.document, mask(self.source, self.islands)
        parts: list[str] = []
        position = 0
        for start, end, _ in self.fragments:
            parts += (source[position:start], re.sub(_ESCAPE, _unescape, source[start:end]))
            position = end
        source, known = "".join(parts) + source[position:], len(document.elements)
        builder = TreeBuilder(document, self.components, source, self.islands)
        for start, end, syntax in self.fragments:
            # Where a string's markup is put is unknown, as it is for a component's children.
            host = None if is_angular else Element(document.file, None, "script", start, start)
            builder.read_fragment(start, end, syntax, host)
        if not is_angular:
            self._mark_filled_later(document.elements[known:])

    def _text(self, node: Node | None) -> str:
        return self.source[node.start_byte : node.end_byte] if node else ""

    def _angular_components(self) -> None:
        from uxhooks.lint.parse.css import parse_stylesheet
        from uxhooks.lint.parse.markup.angular import angular_islands

        position = 0
        for key in re.finditer(r"\b(?:template|styles)(?=\s*:)", self.source):
            node = self.script.node_at(key.start())
            pair = node and node.parent
            value = pair and pair.type == "pair" and pair.child_by_field_name("value")
            call = _ancestor(pair, 3)
            if not value or not call or not self._text(call.child(0)).endswith("Component"):
                continue
            for string in operands(value) if value.type == "array" else [value]:
                start, end = string.start_byte + 1, string.end_byte - 1
                if string.type not in _STRINGS or not position <= start <= end:
                    continue
                position, written = end, self.source[start:end]
                for part in _substitutions(string):
                    before, after = part.start_byte - start, part.end_byte - start
                    written = written[:before] + HOLE * (after - before) + written[after:]
                if key[0] == "styles":
                    parse_stylesheet(self.document, written, start, "scss")
                    continue
                self.source = self.source[:start] + written + self.source[end:]
                self.islands += angular_islands(self.source, start, end)
                self.fragments.append((start, end, "angular"))

    def _strings(self) -> None:
        for (position, end), program in zip(self.script.ranges, self.script.programs, strict=True):
            while tag := _TAG.search(self.source, position, end):
                position = tag.end()
                if not (string := _string_around(self.script.node_at(tag.start()))):
                    continue
                whole = _concatenation(program, string)
                is_lit = self._is_tagged(string)
                is_next = not self.fragments or self.fragments[-1][1] <= whole.start_byte
                position = max(position, whole.end_byte)
                is_shown = is_next and (is_lit or self._is_shown(whole, _MAX_STEPS))
                if is_shown and not re.search(_WHOLE_DOCUMENT, self._text(whole)):
                    start, stop = self._add_islands(whole, _MAX_STEPS)
                    self.fragments.append((start, stop, "lit" if is_lit else "html"))

    def _is_tagged(self, string: Node) -> bool:
        call = string.parent
        return bool(call and call.type == "call_expression" and self._text(call.child(0)) == "html")

    def _add_islands(self, whole: Node, depth: int) -> tuple[int, int]:
        """Mask the code in a string or a sum of strings. Gives the span of its markup."""
        terms = _terms(whole)
        start = position = whole.start_byte + (terms[0].type in _STRINGS)
        kind = kinds.SILENT
        for term in terms:
            if term.type not in _STRINGS:
                kind = kinds.EXPRESSION
                continue
            self._add(kind, position, term.start_byte + 1)
            for part in _substitutions(term):
                self._substitution(part, depth)
            kind, position = kinds.SILENT, max(term.start_byte + 1, term.end_byte - 1)
        if kind == kinds.SILENT:
            return start, position
        self._add(kind, position, whole.end_byte)
        return start, whole.end_byte

    def _substitution(self, part: Node, depth: int) -> None:
        """Markup inside `${}` is read in place, as a loop's body or the arms of a condition."""
        position, end = part.start_byte, part.end_byte
        inner = list(self._nested_markup(part)) if depth else []
        self._add(kinds.EXPRESSION, position, position + 1 if inner else end)
        for index, string in enumerate(inner):
            is_loop = re.search(r"(?:[mM]ap|repeat)\(", self.source[position : string.start_byte])
            kind = kinds.ELSE if index else kinds.LOOP if is_loop else kinds.IF
            self._add(kind, position + (not index), string.start_byte + 1)
            position = self._add_islands(string, depth - 1)[1]
        if inner:
            self._add(kinds.END, position, end)

    def _nested_markup(self, part: Node) -> Iterator[Node]:
        pending = [part]
        while pending:
            node = pending.pop()
            if node.type in _STRINGS:
                if _TAG.search(self.source, node.start_byte, node.end_byte):
                    yield node
            elif node.type != "call_expression" or re.search(
                r"(?:html|[mM]ap|join|repeat|when)\Z", self._text(node.child(0))[-9:]
            ):  # any other function may escape its argument
                pending += node.named_children[::-1]

    def _add(self, kind: str, start: int, end: int) -> None:
        if end > start:
            self.islands.append(Island(kind, start, end))

    def _is_shown(self, node: Node, steps: int) -> bool:
        """Whether the value is put on the page, here or through variables and functions."""
        parent = node.parent
        if parent is None or steps <= 0:
            return False
        steps, kind = steps - 1, parent.type
        if kind.endswith("assignment_expression") or kind in ("variable_declarator", "pair"):
            target = parent.child(0)
            name = self._text(target).rpartition(".")[2]
            if target == node or name in _SINK_PROPERTIES:
                return target != node
            return kind != "pair" and self._is_name_shown(name, steps)
        if kind == "return_statement" or (kind == "arrow_function" and node.prev_sibling):
            return self._is_result_shown(parent, steps)
        if kind == "arguments":
            callee = self._text(parent.prev_named_sibling)[-200:]
            if re.search(_SINK_CALLS, callee):
                return True
            if callee.endswith(".push"):
                return self._is_name_shown(callee.split(".")[-2], steps)
            passes = callee.endswith(_PASSING_METHODS)
        elif kind == "member_expression":
            member = parent.child_by_field_name("property")
            passes = member == node or self._text(member) in _PASSING_METHODS
        else:
            passes = kind in _PASSING_NODES
        return passes and self._is_shown(parent, steps)

    def _is_result_shown(self, function: Node | None, steps: int) -> bool:
        while function and function.type not in FUNCTIONS:
            function = function.parent
        if not function or not function.parent:
            return False
        if name := self._function_name(function, function.parent):
            return bool(re.match(_RENDER_FUNCTION, name)) or self._is_name_shown(name, steps)
        return self._is_shown(function, steps)

    def _function_name(self, function: Node, holder: Node) -> str:
        is_assigned = holder.type in ("variable_declarator", "pair", "public_field_definition")
        return self._text(holder.child(0) if is_assigned else function.child_by_field_name("name"))

    def _is_name_shown(self, name: str, steps: int) -> bool:
        if name not in self._shown:
            self._shown[name] = False
            uses = map(self.script.node_at, self._uses.get(name, [])[:_MAX_USES])
            self._shown[name] = any(
                use and use.type.endswith("identifier") and self._is_shown(use, steps)
                for use in uses
            )
        return self._shown[name]

    @cached_property
    def _uses(self) -> dict[str, list[int]]:
        """Where each name is read."""
        found: dict[str, list[int]] = {}
        for span in self.script.ranges:
            for word in re.compile(r"([\w$]+)(\s*\+?=(?![=>]))?").finditer(self.source, *span):
                if not word[2]:
                    found.setdefault(word[1], []).append(word.start())
        return found

    def _mark_filled_later(self, elements: list[Element]) -> None:
        """A script often inserts an empty element, then looks it up to fill it in."""
        queried = set(re.findall(r"[\w-]+", " ".join(re.findall(_QUERY, self.source))))
        for element in elements:
            names = {element.tag, element.get("id"), *element.attributes}
            is_queried = not queried.isdisjoint(names | {each.name for each in element.classes})
            if element.tag in ("img", "iframe"):
                element.has_spread |= is_queried and not element.may_have("src")
                element.has_spread |= is_queried and element.get("src") == ""
            elif element.tag in FIELDS and _is_alone(element):
                element.has_spread = True  # it may be put inside a label
            elif is_queried and not element.children and element.tag != "input":
                nodes.add_unknown_content(element)


def _is_alone(element: Element) -> bool:
    host = element.parent
    return host is not None and host.parent is None and len(host.children) == 1


def _unescape(escape: re.Match[str]) -> str:
    """What the escape stands for, padded with a space where that changes nothing."""
    written = escape[0]
    if written[0] != "\\":
        return " </" if written[0] == "<" else f"= {written[2]}"
    if written[1] in "\"'":
        return f"{written[1]} "
    return f" {written[1]}" if written[1] in "\r\n" else "  " if written[1] in "nrt" else written


def _ancestor(node: Node | None, levels: int) -> Node | None:
    for _ in range(levels):
        node = node and node.parent
    return node


def _string_around(node: Node | None) -> Node | None:
    node = node.parent if node and node.type == "string_fragment" else node
    return node if node and node.type in _STRINGS else None


def _substitutions(string: Node) -> list[Node]:
    return [part for part in string.named_children if part.type == "template_substitution"]


def _is_sum(node: Node) -> bool:
    operator = node.child_by_field_name("operator") if node.type == "binary_expression" else None
    return operator is not None and operator.type == "+"


def _concatenation(program: Node, string: Node) -> Node:
    """The whole sum that the string is a term of. Each step up would be a walk from the root."""
    whole, node = None, program.child_with_descendant(string)
    while node and node != string:
        whole = (whole or node) if _is_sum(node) else None
        node = node.child_with_descendant(string)
    return whole or string


def _terms(node: Node) -> list[Node]:
    terms, pending = [], [node]
    while pending:
        if _is_sum(term := pending.pop()):
            pending += operands(term)[::-1]
        else:
            terms.append(term)
    return terms
