"""Follow a submit handler through its file, to see whether it does anything but show a message.

Only what is known to stay on the screen is allowed. Any other call may send the data.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.model import Attribute, Document, SourceFile, Span
from uxhooks.lint.parse.js.syntax import FUNCTIONS, Script, arguments, operands, unwrap
from uxhooks.lint.parse.languages import language_of
from uxhooks.lint.reference import word_set

if TYPE_CHECKING:
    from tree_sitter import Node

_MESSAGE = r"(?i)(?:window\.)?alert$|(?:this\.)?\$?(?:show|add)?(?:toastr?|sonner|swal)(?:\.\w+)?$"
# These take no data, as long as their arguments are literals.
_LEAVING = r"on(?:Close|OpenChange)$|navigate$|router\.push$"
_HARMLESS = (
    r"(?:console|Math|JSON|Object|Date|Promise)\.\w+$|(?:window\.)?(?:set|clear)Timeout$"
    r"|(?:resolve|res|r|reject|reset|Promise|Date|Error|FormData|String|Number|Boolean|parseInt"
    r"|parseFloat|isNaN|t|requestAnimationFrame)$"
)
_HARMLESS_METHODS = word_set("""
    preventDefault stopPropagation reset resetForm trim test match includes toLowerCase toUpperCase
    toString toISOString replace split join every some get entries forEach focus checkValidity
    reportValidity querySelector querySelectorAll getElementById createElement appendChild remove
    add setAttribute removeAttribute scrollIntoView scrollTo markAllAsTouched safeParse
""")
_ON_SCREEN = r".*\.(?:textContent|innerText|innerHTML|disabled|hidden|className|style\.\w+)$"
_STATUS = r"(?i)error|valid|status|loading|submitting"
_SUCCESS = (
    r"(?i)\b(?:success\w*|thanks?|sent|received|submitted|subscribed|saved|get back to"
    r"|in touch|gracias|enviad[oa]|obrigad[oa]|merci|envoyée?|danke|gesendet)\b"
)
_SUCCESS_STATE = r"(?i)success|sent|submitted|subscribed|thank"
_LITERALS = word_set("string number true false null undefined")
_MAX_NODES = 3000


class Scripts:
    """Scripts that see each other's names."""

    def __init__(self, ranges: list[tuple[SourceFile, int, int]]) -> None:
        self._scripts = [
            Script(file, [(start, end)], language_of(file.path) in ("js", "jsx", "tsx"))
            for file, start, end in ranges
        ]

    def false_claim(self, handler: Attribute, document: Document) -> Span | None:
        """Where the handler claims a success, if it does nothing else."""
        source = document.code[handler.start : handler.end]
        written = re.search(r"""=\s*["'{]+\s*(?:return\s)?([\s\S]*?);?\s*["'}]\Z""", source)
        if written is None:
            return None
        walk = _HandlerWalk(self, document)
        walk.is_prevented = bool(re.search(r"prevent|ngSubmit|[hH]andleSubmit\(", source))
        named = re.fullmatch(
            r"(?:[\w.]*\bhandleSubmit\((\w+)\)|(\w+)(?:\([$\w]*\))?)\}?", written[1]
        )
        if named:
            is_idle = walk.is_idle_function(named[1] or named[2])
        else:
            start = handler.start + written.start(1)
            script = Script(handler.file, [], jsx=True)
            inline = script.expression(start, start + len(written[1]))
            is_idle = inline is not None and walk.is_idle(inline, handler.file)
        return walk.claim if is_idle and walk.is_prevented else None

    def false_listeners(self, document: Document) -> Iterator[tuple[Span, Span]]:
        """Each `addEventListener("submit", ...)` that only claims a success, with the claim."""
        for script in self._scripts:
            file, pattern = script.file, re.compile(r"""addEventListener\(\s*["']submit["']""")
            for found in pattern.finditer(file.text, *script.ranges[0]):
                bracket = script.node_at(found.start() + len("addEventListener"))
                given = operands(bracket.parent) if bracket and bracket.parent else []
                if not bracket or bracket.type != "(" or len(given) < 2:
                    continue
                walk = _HandlerWalk(self, document)
                if walk.is_idle_callback(given[1], file) and walk.is_prevented and walk.claim:
                    yield Span(file, found.start(), found.end()), walk.claim

    def function(self, name: str) -> tuple[Node, SourceFile] | None:
        """The only function of that name."""
        found = []
        for script in self._scripts:
            pattern = re.compile(rf"(?<![\w.]){re.escape(name)}(?=\s*[=(:])")
            for match in pattern.finditer(script.file.text, *script.ranges[0]):
                node = script.node_at(match.start())
                if node and node.parent and node.parent.child_by_field_name("name") == node:
                    found.append((node.parent.child_by_field_name("value") or node.parent, script))
        if len(found) != 1:
            return None
        node, file = unwrap(found[0][0]), found[0][1].file
        if re.match(r"(?:\w+\.)?(?:useCallback|handleSubmit)\(", _source(node, file)):
            node = next(iter(arguments(node)), node)
        return (node, file) if node.type in FUNCTIONS else None

    @cached_property
    def text(self) -> str:
        return "\n".join(each.file.text[slice(*each.ranges[0])] for each in self._scripts)


class _HandlerWalk:
    """What one handler was seen to do."""

    def __init__(self, code: Scripts, document: Document) -> None:
        self._code = code
        self._document = document
        self._followed: set[str] = set()
        self._steps = 0
        self.is_prevented = False
        self.claim: Span | None = None

    def is_idle_function(self, name: str) -> bool:
        if name in self._followed:
            return True
        self._followed.add(name)
        found = self._code.function(name)
        return found is not None and self.is_idle(*found)

    def is_idle_callback(self, node: Node, file: SourceFile) -> bool:
        if node.type != "identifier":
            return self.is_idle(node, file)
        return bool(re.match(_HARMLESS, name := _source(node, file))) or self.is_idle_function(name)

    def is_idle(self, root: Node, file: SourceFile) -> bool:
        pending = [root]
        while pending:
            node = pending.pop()
            self._steps += 1
            if node.has_error or self._steps > _MAX_NODES:
                return False
            if node.type in ("call_expression", "new_expression"):
                if not self._is_idle_call(node, file):
                    return False
            elif node.type.endswith("assignment_expression"):
                target, value = operands(node)[0], operands(node)[-1]
                if not self._is_idle_change(_source(target, file), value, node, file):
                    return False
            pending += node.named_children[::-1]
        return True

    def _is_idle_call(self, call: Node, file: SourceFile) -> bool:
        callee = _source(operands(call)[0], file).replace("?.", ".")
        given, method = arguments(call), callee.rpartition(".")[2]
        self.is_prevented |= method == "preventDefault"
        if re.match(_MESSAGE, callee):
            self._note(call, file, not re.search("error|warning|destructive", _source(call, file)))
            return True
        if method in ("setTimeout", "forEach") and given and given[0].type == "identifier":
            return self.is_idle_callback(given[0], file)
        if re.match(_HARMLESS, callee):
            return True
        if re.match(_LEAVING, callee):
            return all(map(_is_literal, given))
        if method == "set" and len(given) == 1:  # a signal
            return self._is_idle_change(callee.removesuffix(".set"), given[0], call, file)
        if "." in callee.removeprefix("this."):
            is_elsewhere = re.search(r"location|router|history|api|axios|http|[sS]tore", callee)
            is_data = method in ("add", "get", "remove") and not re.search(
                r"(?i)classList|data\.get|\.remove$", callee
            )
            return method in _HARMLESS_METHODS and not is_elsewhere and not is_data
        if state := re.search(
            rf"\[(\w*),\s*{re.escape(method)}\]\s*=\s*[\w.]*useState", self._code.text
        ):
            return all(self._is_idle_change(state[1], value, call, file) for value in given)
        self._note(call, file, bool(re.match("show|notify|display", method)))
        return self.is_idle_function(method)

    def _is_idle_change(self, target: str, value: Node, change: Node, file: SourceFile) -> bool:
        """State that keeps what was typed, or that other code watches, is real work."""
        if re.match(_ON_SCREEN, target):
            self._note(change, file, True)
            return True
        name = target.removeprefix("this.").removesuffix(".value")
        watcher = rf"\}},\s*\[[^\]]*\b{re.escape(name)}\b|watch\(\s*{re.escape(name)}\b"
        if re.match(r"\$|window|document|location", name) or re.search(watcher, self._code.text):
            return False
        written = _source(value, file)
        if re.search(_SUCCESS_STATE, name if written == "true" else ""):
            shown = " ".join(text.value for text in self._document.texts)
            if self.claim is None and re.search(_SUCCESS, shown):
                self.claim = Span(file, change.start_byte, change.end_byte)
        self._note(change, file, not re.search("(?i)error", name))
        is_reset = re.match(r"(?i)\W*(?:initial|default|empty)", written)
        return bool(is_reset or re.search(_STATUS, name)) or _is_literal(value)

    def _note(self, node: Node, file: SourceFile, may_be_claim: bool) -> None:
        source = _source(node, file)
        words = " ".join(re.findall(r"""\.success\b|"[^"]*"|'[^']*'|`[^`]*`""", source))
        if may_be_claim and self.claim is None and re.search(_SUCCESS, words):
            self.claim = Span(file, node.start_byte, node.end_byte)


def _is_literal(node: Node) -> bool:
    node = unwrap(node)
    if node.type == "pair":
        return _is_literal(operands(node)[-1])
    if node.type in ("object", "array"):
        return all(map(_is_literal, operands(node)))
    return node.type in _LITERALS


def _source(node: Node, file: SourceFile) -> str:
    return file.text[node.start_byte : node.end_byte]
