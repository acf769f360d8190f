"""The props of a library's elements, and theme objects, as plain data for lint/themes/.

A value is a leaf, `[text, path, start, end]`, or a dict. An array is a dict with the keys "0", "1"
and so on. Unknown text is a HOLE.
"""

from __future__ import annotations

import posixpath
from typing import TYPE_CHECKING, Any

from uxhooks.lint.compose.interpreter import Function, Interpreter
from uxhooks.lint.compose.values import (
    THEME,
    Choice,
    Joined,
    Reference,
    Table,
    Value,
    key_of,
    string_of,
)
from uxhooks.lint.model import HOLE, Element, Span, Text
from uxhooks.lint.reference.markers import PART

if TYPE_CHECKING:
    from collections.abc import Iterable

Plain = Any
ARMS = "?"  # the only key of a value that depends on a condition: [[branch, value], ...]
OPEN = "..."  # a key of an object that may have further entries
MODULE = (
    "@module "  # starts the text of a CSS module, or of one of its classes: "@module PATH NAME"
)
UNKNOWN_LEAF: Plain = [HOLE, "", 0, 0]
_MAX_DEPTH = 10


class Part:
    """An element whose colours a library's data describes. Its props are read only when asked."""

    def __init__(self, run: Interpreter, element: Element, props: Table) -> None:
        self._run = run
        self._props = props
        self._values: dict[str, Plain] = {}
        marker = props.entries.get(key_of(PART))
        self.library = posixpath.basename(marker.span.file.path).partition(".")[0] if marker else ""
        self.names = (string_of(run.force(marker)) or "").split()
        if not marker:
            self.library, self.names = "mui", ["styled"]
        self.origin = element.file.path, element.start
        self.has_unknown_classes = element.has_unknown_classes
        self.has_unknown_style = element.has_unknown_style

    def get(self, name: str, ignore_spread: bool = False) -> Plain:
        """None if the prop is not given."""
        key = key_of(name)
        if not (prop := self._props.entries.get(key)):
            return UNKNOWN_LEAF if self._props.may_hide(key) and not ignore_spread else None
        if key not in self._values:
            found = plain(self._run, prop, prop.span)
            # The parser knows the values that a loop over an array in the file gives.
            options = prop.written.options if prop.written else ()
            if isinstance(found, list) and found[0] == HOLE and options:
                found = {ARMS: [[text.branch, plain(self._run, text, text)] for text in options]}
                found = found if all(text.branch for text in options) else UNKNOWN_LEAF
            self._values[key] = found
        return self._values[key]

    def given(self) -> Iterable[str]:
        """The names of its props, in lower case and without hyphens."""
        return self._props.entries


def plain(run: Interpreter, value: Value, span: Span, depth: int = 0) -> Plain:
    """A function stands for what it returns when it is given the theme."""
    value = run.force(value)
    if depth > _MAX_DEPTH:
        return UNKNOWN_LEAF
    if isinstance(value, Function) or callable(value):
        return plain(run, run.call(value, [Reference(run.modules.own, THEME)]), span, depth + 1)
    if isinstance(value, Joined):  # `${on ? "a" : "b"}`
        parts = [part for part in value.parts if string_of(part) != ""]
        value = parts[0] if len(parts) == 1 and isinstance(parts[0], Choice) else value
    if isinstance(value, Choice):
        return {ARMS: [[when, plain(run, arm, span, depth + 1)] for when, arm in value.arms]}
    if isinstance(value, list):
        return {str(index): plain(run, item, span, depth + 1) for index, item in enumerate(value)}
    if isinstance(value, Table):
        found = {p.name: plain(run, p, p.span, depth + 1) for p in value.entries.values()}
        return found | {OPEN: UNKNOWN_LEAF} if value.is_open else found
    if value is None:
        return None
    if isinstance(value, Text) and value.end > value.start and value.file.path:
        span = value
    text = _module(value) if isinstance(value, Reference) else string_of(value)
    path = "" if span.file.is_library else span.file.path
    return [HOLE if text is None else text, path, span.start, span.end]


def _module(reference: Reference) -> str | None:
    name, _, member = reference.name.partition(".")
    source = reference.module.imports.get(name)
    if not source or ".module." not in source.module:
        return None
    folder = posixpath.dirname(reference.module.file.path)
    return f"{MODULE}{posixpath.normpath(posixpath.join(folder, source.module))} {member}"
