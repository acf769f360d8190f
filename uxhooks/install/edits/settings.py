"""Edits to one key or list in JSON, TOML or YAML. Each result is parsed again and checked."""

import copy
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from uxhooks.install.edits import jsonc, toml, yaml
from uxhooks.install.edits.syntax import KeyPath, Syntax, UneditableError

_COMMENT = re.compile(r"#|//|/\*")
_SYNTAXES: dict[str, Syntax] = {
    ".json": jsonc,
    ".jsonc": jsonc,
    ".toml": toml,
    ".yaml": yaml,
    ".yml": yaml,
}


@dataclass(frozen=True)
class Setting:
    """A key that is ours. A value that the user has put there stays."""

    path: str
    keys: KeyPath
    value: object

    def apply(self, text: str) -> str:
        if value_at(self.path, text, self.keys) is not None:
            return text
        return _put(self.path, text, self.keys, self.value)

    def revert(self, text: str) -> str:
        if value_at(self.path, text, self.keys) != self.value:
            return text
        return _delete(self.path, text, self.keys)


@dataclass(frozen=True)
class Prerequisite:
    """A top-level key that we need but don't own: it only goes when nothing else is left."""

    path: str
    key: str
    value: object
    overrule: bool = False

    def apply(self, text: str) -> str:
        present = value_at(self.path, text, (self.key,))
        if present == self.value or (present is not None and not self.overrule):
            return text
        return _put(self.path, text, (self.key,), self.value)

    def revert(self, text: str) -> str:
        if value_at(self.path, text, ()) != {self.key: self.value}:
            return text
        return _delete(self.path, text, (self.key,))


@dataclass(frozen=True)
class ListItem:
    """An item that is ours. Any item that mentions `marker` counts as being there already."""

    path: str
    keys: KeyPath
    item: object
    marker: str

    def apply(self, text: str) -> str:
        items = value_at(self.path, text, self.keys)
        if self.marker in str(items):
            return text
        if items is None or isinstance(items, str):
            return _put(self.path, text, self.keys, [items, self.item] if items else [self.item])
        if not isinstance(items, list):
            raise UneditableError(f"{_dotted(self.keys)} is not a list")
        return _put(self.path, text, (*self.keys, len(items)), self.item)

    def revert(self, text: str) -> str:
        items = value_at(self.path, text, self.keys)
        if not isinstance(items, list) or self.item not in items:
            return text
        return _delete(self.path, text, (*self.keys, items.index(self.item)))


def value_at(path: str, text: str, keys: KeyPath) -> Any:
    """The value under `keys` in a file's text, or None."""
    return _lookup(_syntax_of(path).load(text), keys)


def _lookup(value: Any, keys: KeyPath) -> Any:
    for depth, key in enumerate(keys):
        if value is None:
            return None
        if isinstance(key, int):
            value = value[key] if key < len(value) else None
        elif isinstance(value, dict):
            value = value.get(key)
        else:
            raise UneditableError(f"{_dotted(keys[:depth])} is not a table of keys")
    return value


def _put(path: str, text: str, keys: KeyPath, value: object) -> str:
    syntax = _syntax_of(path)
    data = syntax.load(text) or {}
    while len(keys) > 1 and _lookup(data, keys[:-1]) is None:
        keys, value = keys[:-1], {keys[-1]: value}
    return _checked(syntax, syntax.put(text, keys, value), _replaced(data, keys, value))


def _delete(path: str, text: str, keys: KeyPath) -> str:
    """Containers that this empties go too, unless they hold a comment."""
    syntax = _syntax_of(path)
    data = syntax.load(text)
    while len(keys) > 1 and len(_lookup(data, keys[:-1])) == 1:
        if len(_COMMENT.findall(syntax.delete(text, keys[:-1]))) < len(_COMMENT.findall(text)):
            break
        keys = keys[:-1]
    rest = copy.copy(_lookup(data, keys[:-1]))
    del rest[keys[-1]]
    # YAML reads an emptied container as null.
    expected = [_replaced(data, keys[:-1], container) for container in (rest, rest or None)]
    edited = _checked(syntax, syntax.delete(text, keys), *expected)
    return "" if "".join(edited.split()) in ("", "{}") else edited


def _replaced(data: Any, keys: KeyPath, value: object) -> object:
    """A copy with one value set. Another place that shares it, as a YAML alias does, is not."""
    if not keys:
        return value
    key, inner = keys[0], _replaced(_lookup(data, keys[:1]), keys[1:], value)
    return [*data[:key], inner, *data[key + 1 :]] if isinstance(key, int) else {**data, key: inner}


def _checked(syntax: Syntax, edited: str, *expected: object) -> str:
    with suppress(UneditableError):
        if syntax.load(edited) in expected:
            return edited
    raise UneditableError("its layout can't be edited without changing something else")


def _syntax_of(path: str) -> Syntax:
    return _SYNTAXES[os.path.splitext(path)[1]]


def _dotted(keys: KeyPath) -> str:
    return f"`{'.'.join(map(str, keys))}`" if keys else "its top level"
