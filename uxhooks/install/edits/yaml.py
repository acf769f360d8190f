"""Edits YAML by splicing its text at the positions that ruamel.yaml reports.

A load and dump would keep comments, but also re-indent and re-wrap the user's lines.
"""

import io
import json
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from uxhooks.base.escape import printable
from uxhooks.install.edits.syntax import KeyPath, UneditableError, line_end, line_start


def load(text: str) -> Any:
    try:
        return YAML(typ="safe", pure=True).load(printable(text))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"line {mark.line + 1}: " if mark else ""
        problem = getattr(error, "problem", None) or "unreadable character"
        raise UneditableError(f"not valid YAML ({place}{problem})") from None
    except (ValueError, TypeError) as error:
        raise UneditableError(f"not valid YAML ({error})") from None


def put(text: str, path: KeyPath, value: object) -> str:
    root = _compose(text)
    if root is None or isinstance(root, ScalarNode):
        return _insert_lines(text, len(text.rstrip("\n")), _block({path[0]: value}, 0))
    parent = _descend(root, path[:-1])
    if entry := _entry(parent, path[-1]):
        return _replace(text, *entry, value)
    addition = {path[-1]: value} if isinstance(parent, MappingNode) else [value]
    if not parent.value and len(path) > 1 and not _is_flow(_descend(root, path[:-2])):
        return put(text, path[:-1], addition)
    if _is_flow(parent):
        at = _end(parent.value[-1]) if parent.value else parent.end_mark.index - 1
        return text[:at] + (", " if parent.value else "") + json.dumps(addition)[1:-1] + text[at:]
    last_line = line_end(text, _last_character(text, parent))
    return _insert_lines(text, last_line, _block(addition, _column(text, parent)))


def delete(text: str, path: KeyPath) -> str:
    parent = _descend(_compose(text), path[:-1])
    entry = _entry(parent, path[-1])
    assert entry is not None
    start = entry[0].start_mark.index
    if _is_flow(parent):
        head, tail = text[:start], text[_end(entry) :]
        if head.rstrip().endswith(","):
            return head.rstrip()[:-1] + tail
        return head + re.sub(r"^\s*, ?", "", tail)
    end = line_end(text, _last_character(text, entry[1]))
    return text[: line_start(text, start)] + text[end:].partition("\n")[2]


def _replace(text: str, key: Node, old: Node, value: object) -> str:
    start, end = old.start_mark.index, old.end_mark.index
    if start == end or (_is_flow(old) and not old.value and line_start(text, start) <= _end(key)):
        # `key:` or `key: []`: a collection goes on the lines below.
        colon = text.index(":", _end(key)) + 1
        text = text[:colon] + text[end if start < end else colon :]
        if isinstance(value, dict | list):
            lines = _block(value, key.start_mark.column + 2)
            return _insert_lines(text, line_end(text, colon), lines)
        return f"{text[:colon]} {json.dumps(value)}{text[colon:]}"
    return text[:start] + json.dumps(value) + text[end:]


def _insert_lines(text: str, at: int, lines: str) -> str:
    """Add whole lines after the line that ends at `at`."""
    return f"{text[:at]}\n{lines}{text[at:]}" if text.strip("\n") else f"{lines}\n"


def _block(value: object, column: int) -> str:
    writer = YAML()
    writer.width = 4096
    is_list = isinstance(value, list)
    writer.indent(mapping=2, sequence=4, offset=2)
    output = io.StringIO()
    writer.dump(value, output)
    # The offset also indents a list at the top level.
    lines = [line[2:] if is_list else line for line in output.getvalue().splitlines()]
    return "\n".join(" " * column + line for line in lines)


def _column(text: str, parent: Node) -> int:
    """The column of a block collection's keys or dashes."""
    if isinstance(parent, MappingNode):
        return int(parent.value[0][0].start_mark.column)
    dash = text.rindex("-", 0, parent.value[0].start_mark.index)
    return dash - line_start(text, dash)


def _last_character(text: str, node: Node) -> int:
    # A block collection's own end mark lies beyond the comments that follow it.
    last: Node | tuple[Node, Node] = node
    while not isinstance(node, ScalarNode) and not _is_flow(node):
        last = node.value[-1]
        node = last[1] if isinstance(last, tuple) else last
    return len(text[: _end(last)].rstrip()) - 1


def _end(item: Node | tuple[Node, Node]) -> int:
    """Where a node or a key and its value end. An alias or an empty value has no own position."""
    if isinstance(item, tuple):
        key, value = item
        is_empty = value.start_mark.index == value.end_mark.index
        return _end(key) if is_empty else max(_end(key), _end(value))
    return int(item.end_mark.index)


def _is_flow(node: Node) -> bool:
    return bool(getattr(node, "flow_style", False))


def _compose(text: str) -> Any:
    """YAML rejects lone surrogates. `printable` replaces them one for one, so offsets hold."""
    return YAML(typ="safe", pure=True).compose(printable(text))


def _entry(parent: Node, key: str | int) -> tuple[Node, Node] | None:
    """A key and its value. A list item stands for both."""
    if isinstance(key, int):
        return (parent.value[key],) * 2 if key < len(parent.value) else None
    return next((pair for pair in parent.value if pair[0].value == key), None)


def _descend(node: Node, path: KeyPath) -> Node:
    for key in path:
        entry = _entry(node, key)
        if entry is None:
            raise UneditableError(f"`{key}` comes from a YAML merge key")
        node = entry[1]
    return node
