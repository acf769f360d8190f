"""Read page metadata that a framework takes from exported objects."""

from __future__ import annotations

from tree_sitter import Node

from uxhooks.lint.model import Text
from uxhooks.lint.parse.scope import Scope
from uxhooks.lint.parse.values import Evaluator, operands, unwrap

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
            text = Text(f"{_VIEWPORT_KEYS[key]}={setting}", pair.start_byte, pair.end_byte)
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
