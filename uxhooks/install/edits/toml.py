"""Edits TOML through tomlkit, which keeps comments and layout."""

import tomllib
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from uxhooks.install.edits.syntax import KeyPath, UneditableError


def load(text: str) -> Any:
    try:
        return tomllib.loads(text) or None
    except tomllib.TOMLDecodeError as error:
        raise UneditableError(f"not valid TOML ({error})") from None


def put(text: str, path: KeyPath, value: object) -> str:
    document = tomlkit.parse(text)
    parent = _descend(document, path[:-1])
    if isinstance(parent, InlineTable) and isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update(value)
        value = table
    if isinstance(parent, list) and path[-1] == len(parent):
        parent.append(value)
    else:
        parent[path[-1]] = value
    return tomlkit.dumps(document)


def delete(text: str, path: KeyPath) -> str:
    document = tomlkit.parse(text)
    parent = _descend(document, path[:-1])
    # tomlkit counts the comments above the next table as part of this one.
    lines = parent[path[-1]].as_string().splitlines() if isinstance(parent, dict) else []
    comments = [line for line in lines if line.lstrip().startswith("#")]
    del parent[path[-1]]
    edited = tomlkit.dumps(document)
    return edited + "".join(f"{line}\n" for line in comments if line not in edited)


def _descend(node: Any, path: KeyPath) -> Any:
    for key in path:
        node = node[key]
    return node
