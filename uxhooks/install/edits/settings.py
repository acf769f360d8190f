"""Edits to one key or list in JSON, TOML or YAML. Each result is parsed again and checked."""

import copy
import os
from dataclasses import dataclass
from typing import Any

from uxhooks.install.edits import jsonc, toml, yaml
from uxhooks.install.edits.syntax import KeyPath, Syntax, UneditableError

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
        if not items:
            return _put(self.path, text, self.keys, [self.item])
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
    expected = copy.deepcopy(syntax.load(text) or {})
    while len(keys) > 1 and not _lookup(expected, keys[:-1]):
        keys, value = keys[:-1], {keys[-1]: value}
    parent = _lookup(expected, keys[:-1])
    if isinstance(parent, list):
        parent.append(value)
    else:
        parent[keys[-1]] = value
    return _checked(syntax, syntax.put(text, keys, value), expected)


def _delete(path: str, text: str, keys: KeyPath) -> str:
    syntax = _syntax_of(path)
    expected = copy.deepcopy(syntax.load(text))
    while len(keys) > 1 and len(_lookup(expected, keys[:-1])) == 1:
        keys = keys[:-1]
    del _lookup(expected, keys[:-1])[keys[-1]]
    edited = _checked(syntax, syntax.delete(text, keys), expected)
    return "" if "".join(edited.split()) in ("", "{}") else edited


def _checked(syntax: Syntax, edited: str, expected: object) -> str:
    try:
        if (syntax.load(edited) or {}) == expected:
            return edited
    except UneditableError:
        pass
    raise UneditableError("its layout can't be edited without changing something else")


def _syntax_of(path: str) -> Syntax:
    return _SYNTAXES[os.path.splitext(path)[1]]


def _dotted(keys: KeyPath) -> str:
    return f"`{'.'.join(map(str, keys))}`" if keys else "its top level"
