"""The reversible edits: a file, a marked block, or one key or list item in JSON, TOML or YAML.

An edited JSON, TOML or YAML file is parsed again, to check that nothing else changed.
"""

import copy
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import Any, Protocol

from uxhooks.base.edits import has_block, remove_block, upsert_block
from uxhooks.install.edits import jsonc, toml, yaml
from uxhooks.install.edits.syntax import KeyPath, Syntax, UneditableError

BLOCK_NAME = "instructions"
_SIGNATURE = "Written by `uxhooks install`"
_SHELL_BLOCK = re.compile(r"^# uxhooks:start\n.*?^# uxhooks:end\n", re.DOTALL | re.MULTILINE)
# husky 8 and older run the whole script again from the line that sources their helper.
_SHELL_PREAMBLE = re.compile(r"(?:#!.*\n)?(?:(?:.*\n)*?\. .*husky\.sh.*\n)?")
_COMMENT = re.compile(r"#|//|/\*")
_SYNTAXES: dict[str, Syntax] = {
    ".json": jsonc,
    ".jsonc": jsonc,
    ".toml": toml,
    ".yaml": yaml,
    ".yml": yaml,
}


class Edit(Protocol):
    """A change to one file's text. Applying or reverting it twice equals doing so once."""

    @property
    def path(self) -> str: ...

    def apply(self, text: str) -> str: ...

    def revert(self, text: str) -> str: ...


class NameTakenError(UneditableError):
    """The user has a file of their own under the name that we would use."""


@dataclass(frozen=True)
class MarkdownBlock:
    """`header` starts a new file. An `exclusive` block never joins a file of the user's."""

    path: str
    body: str
    header: str = ""
    exclusive: bool = False

    def apply(self, text: str) -> str:
        if self.exclusive and text and not has_block(text, BLOCK_NAME):
            raise NameTakenError("you have one of your own")
        return upsert_block(text or self.header, BLOCK_NAME, self.body)

    def revert(self, text: str) -> str:
        if not has_block(text, BLOCK_NAME):
            return text
        rest = remove_block(text, BLOCK_NAME)
        return "" if rest == self.header else rest


@dataclass(frozen=True)
class ShellBlock:
    """Goes at the top of a script, where no `exit` or `exec` can skip it."""

    path: str
    body: str

    def apply(self, text: str) -> str:
        block = f"# uxhooks:start\n{self.body}# uxhooks:end\n"
        if found := _SHELL_BLOCK.search(text):
            return text[: found.start()] + block + text[found.end() :]
        preamble = _SHELL_PREAMBLE.match(text or "#!/bin/sh\n")
        head = preamble[0] if preamble else ""
        return head + block + text[len(head) :]

    def revert(self, text: str) -> str:
        return _SHELL_BLOCK.sub("", text)


@dataclass(frozen=True)
class OwnFile:
    """A whole file of ours, known by its first comment."""

    path: str
    body: str

    def apply(self, text: str) -> str:
        if text and _SIGNATURE not in text:
            raise NameTakenError("you have one of your own")
        return self.body

    def revert(self, text: str) -> str:
        return "" if _SIGNATURE in text else text


@dataclass(frozen=True)
class Setting:
    """A key that is ours. The user's own value stays; an `outdated` one of ours is replaced."""

    path: str
    keys: KeyPath
    value: object
    outdated: object = None

    def apply(self, text: str) -> str:
        present = value_at(self.path, text, self.keys)
        if present is not None and present != self.outdated:
            return text
        return _put(self.path, self.revert(text), self.keys, self.value)

    def revert(self, text: str) -> str:
        present = value_at(self.path, text, self.keys)
        if present is None or present not in (self.value, self.outdated):
            return text
        return _delete(self.path, text, self.keys)


@dataclass(frozen=True)
class Prerequisite:
    """A key that we need but don't own: it only goes when nothing else is left."""

    path: str
    keys: KeyPath
    value: object
    overrule: bool = False

    def apply(self, text: str) -> str:
        present = value_at(self.path, text, self.keys)
        if present == self.value or (present is not None and not self.overrule):
            return text
        return _put(self.path, text, self.keys, self.value)

    def revert(self, text: str) -> str:
        alone = reduce(lambda value, key: {key: value}, reversed(self.keys), self.value)
        if value_at(self.path, text, ()) != alone:
            return text
        return _delete(self.path, text, self.keys)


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


@dataclass(frozen=True)
class Withdrawal:
    """Takes out an earlier edit that is no longer needed."""

    edit: Edit

    @property
    def path(self) -> str:
        return self.edit.path

    def apply(self, text: str) -> str:
        return self.edit.revert(text)

    def revert(self, text: str) -> str:
        return text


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
