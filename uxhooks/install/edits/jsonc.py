"""Edits JSON, with comments and trailing commas, by splicing its text."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from uxhooks.install.edits.syntax import KeyPath, UneditableError, line_end, line_start

_BLANK = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/)*", re.DOTALL)
_BLANK_IN_LINE = re.compile(r"(?:[ \t]+|//[^\r\n]*|/\*.*?\*/)*", re.DOTALL)
_INDENT = re.compile(r"[ \t]*")
_SCALARS = json.JSONDecoder()


@dataclass
class _Node:
    start: int
    end: int = 0
    value: Any = None
    members: list["_Member"] = field(default_factory=list)


@dataclass
class _Member:
    key: str | int
    start: int
    node: _Node
    comma: int | None


def load(text: str) -> Any:
    root = _parse(text)
    return root.value if root else None


def put(text: str, path: KeyPath, value: object) -> str:
    root = _parse(text)
    if root is None:
        lead = text if text.endswith("\n") or not text else text + "\n"
        return lead + json.dumps({path[0]: value}, indent=2) + "\n"
    parent = _descend(root, path[:-1])
    step = _indent_step(text, root)
    if member := _member(parent, path[-1]):
        rendered = _render(value, step, _indent_at(text, member.start))
        return text[: member.node.start] + rendered + text[member.node.end :]
    label = f"{json.dumps(path[-1])}: " if isinstance(parent.value, dict) else ""
    if not parent.members:
        return _add_first(text, parent, label, value, step)
    return _add_last(text, parent.members[-1], label, value, step)


def delete(text: str, path: KeyPath) -> str:
    root = _parse(text)
    assert root is not None
    parent = _descend(root, path[:-1])
    member = _member(parent, path[-1])
    assert member is not None
    start, end = member.start, member.node.end
    if member.comma is not None:
        text = text[: member.comma] + text[member.comma + 1 :]
    if _starts_line(text, start) and not text[end : line_end(text, end)].strip():
        start, end = line_start(text, start), text.index("\n", end) + 1
    elif text[start - 1] == " ":
        start -= 1
    text = text[:start] + text[end:]
    if member.comma is None and len(parent.members) > 1:
        comma = parent.members[-2].comma
        assert comma is not None
        text = text[:comma] + text[comma + 1 :]
    return text


def _add_first(text: str, parent: _Node, label: str, value: object, step: str) -> str:
    outer = _indent_at(text, parent.start)
    close = parent.end - 1
    head = text[:close].rstrip()
    entry = outer + step + label + _render(value, step, outer + step)
    return f"{head}\n{entry}\n{outer}{text[close:]}"


def _add_last(text: str, last: _Member, label: str, value: object, step: str) -> str:
    """Follow the last member's layout: its own line or not, a trailing comma or not."""
    if last.comma is None:
        text = text[: last.node.end] + "," + text[last.node.end :]
        at, trailing = last.node.end + 1, ""
    else:
        at, trailing = last.comma + 1, ","
    if _starts_line(text, last.start):
        indent = _indent_at(text, last.start)
        at = _skip(text, at, _BLANK_IN_LINE)
        entry = f"\n{indent}{label}{_render(value, step, indent)}"
    else:
        entry = f" {label}{json.dumps(value)}"
    return text[:at] + entry + trailing + text[at:]


def _render(value: object, step: str, indent: str) -> str:
    return json.dumps(value, indent=step).replace("\n", "\n" + indent)


def _starts_line(text: str, offset: int) -> bool:
    return not text[line_start(text, offset) : offset].strip()


def _indent_at(text: str, offset: int) -> str:
    start = line_start(text, offset)
    return text[start : _skip(text, start, _INDENT)]


def _indent_step(text: str, root: _Node) -> str:
    return (_indent_at(text, root.members[0].start) if root.members else "") or "  "


def _member(node: _Node, key: str | int) -> _Member | None:
    # Of duplicate keys, the last one counts.
    return next((member for member in reversed(node.members) if member.key == key), None)


def _descend(node: _Node, path: KeyPath) -> _Node:
    for key in path:
        member = _member(node, key)
        assert member is not None
        node = member.node
    return node


def _skip(text: str, offset: int, pattern: re.Pattern[str] = _BLANK) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset


def _parse(text: str) -> _Node | None:
    start = _skip(text, 0)
    if start == len(text):
        return None
    try:
        root = _parse_value(text, start)
        if (end := _skip(text, root.end)) < len(text):
            raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        raise UneditableError(f"not valid JSON (line {error.lineno}: {error.msg})") from None
    return root


def _parse_value(text: str, start: int) -> _Node:
    closer = {"{": "}", "[": "]"}.get(text[start : start + 1])
    if closer is None:
        value, end = _SCALARS.raw_decode(text, start)
        return _Node(start, end, value)
    members: list[_Member] = []
    at = _skip(text, start + 1)
    while not text.startswith(closer, at):
        if members and members[-1].comma is None:
            raise json.JSONDecodeError(f"Expecting ',' or '{closer}'", text, at)
        key, value_start = _parse_key(text, at) if closer == "}" else (len(members), at)
        node = _parse_value(text, value_start)
        after = _skip(text, node.end)
        comma = after if text.startswith(",", after) else None
        members.append(_Member(key, at, node, comma))
        at = after if comma is None else _skip(text, after + 1)
    values = {member.key: member.node.value for member in members}
    return _Node(start, at + 1, values if closer == "}" else list(values.values()), members)


def _parse_key(text: str, start: int) -> tuple[str | int, int]:
    """A member's name, and where its value starts."""
    if not text.startswith('"', start):
        raise json.JSONDecodeError("Expecting a name in double quotes", text, start)
    key, end = _SCALARS.raw_decode(text, start)
    colon = _skip(text, end)
    if not text.startswith(":", colon):
        raise json.JSONDecodeError("Expecting ':'", text, colon)
    return key, _skip(text, colon + 1)
