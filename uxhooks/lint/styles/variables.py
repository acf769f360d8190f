"""Replace custom properties, SCSS variables and `theme()` calls with their values."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from uxhooks.base.resources import load_json
from uxhooks.color import Color, parse_color
from uxhooks.color.parse import closing_paren
from uxhooks.lint.model import HOLE
from uxhooks.lint.reference.tailwind import CONFIG_NAMESPACES
from uxhooks.lint.styles.sheet import Sheet

_REFERENCE = r"(?<![\w-])(var|theme)\(|#\{\s*(?:[\w-]+\.)?(\$[\w-]+)\s*\}|(?:\b[\w-]+\.)?(\$[\w-]+)"
# Variables that refer to each other can expand without end, or exponentially.
_MAX_DEPTH = 12
_MAX_LENGTH = 4000


@cache
def default_tokens(version: int) -> dict[str, str]:
    tokens: dict[str, str] = load_json("data", f"tailwind{version}.json")["tokens"]
    return tokens


def has_reference(value: str) -> bool:
    return "var(" in value or "$" in value or "theme(" in value


class Variables:
    """The variables, Tailwind theme and keyframes that some sheets define, over a parent's."""

    def __init__(self, sheets: Iterable[Sheet], parent: Variables | None = None) -> None:
        self.values: dict[str, str] = dict(parent.values) if parent else {}
        self.dark: dict[str, str] = dict(parent.dark) if parent else {}
        self.tokens: dict[str, str] = dict(parent.tokens) if parent else {}
        self.keyframes: dict[str, list[tuple[str, str]]] = dict(parent.keyframes) if parent else {}
        own: dict[str, str] = {}
        ambiguous: set[str] = set()
        version = 0
        for sheet in sheets:
            ambiguous.update(sheet["ambiguous"])
            for name, value in sheet["variables"].items():
                if own.setdefault(name, value) != value:
                    ambiguous.add(name)
                    if name not in sheet["ambiguous"]:
                        own[name] = value
            self.dark.update(sheet["dark"])
            self.tokens.update(sheet["tokens"])
            self.keyframes.update(sheet["keyframes"])
            version = max(version, sheet["tailwind"])
        self.values.update(own)
        self.ambiguous: set[str] = ambiguous | (parent.ambiguous - own.keys() if parent else set())
        self.tailwind: int = version or (parent.tailwind if parent else 0)
        self._cleared = tuple(name[:-1] for name in self.tokens if name.endswith("*"))
        self._memo: dict[tuple[str, str], str] = {}

    def default_token(self, name: str) -> str | None:
        """Tailwind's own value for a theme key, unless the project has cleared its namespace."""
        if name.startswith(self._cleared):
            return None
        # Where the version is unknown, Tailwind 4 fills in the names that it added.
        value = default_tokens(self.tailwind or 3).get(name)
        return value or (None if self.tailwind else default_tokens(4).get(name))

    def is_overridden(self, name: str) -> bool:
        """Tailwind 4's classes use its variables, so a plain rule can give one another value."""
        is_set = self.tailwind == 4 and (name in self.values or name in self.dark)
        return is_set and self.default_token(name) is not None

    def resolve(self, value: str, dark: bool = False) -> str:
        """`value` with what is known filled in, and the rest left as written."""
        return self._substitute(value, "dark" if dark else "light", 0)

    def color(self, value: str) -> Color | None:
        """The colour that a variable's value stands for, shadcn's bare `262 83% 58%` included."""
        value = self.resolve(value.removesuffix("!default"))
        return parse_color(value) or parse_color(f"hsl({value})" if "%" in value else "")

    def is_certain(self, value: str) -> bool:
        """Whether every variable in `value` has one known value wherever it is used."""
        return HOLE not in self.resolve_certain(value)

    def resolve_certain(self, value: str) -> str:
        """`value` with its variables filled in, or HOLE unless each has one known value."""
        resolved = self._substitute(value, "certain", 0)
        return HOLE if has_reference(resolved) else resolved

    def _substitute(self, value: str, mode: str, depth: int) -> str:
        if depth > _MAX_DEPTH or len(value) > _MAX_LENGTH or not has_reference(value):
            return value
        if (known := self._memo.get((value, mode))) is not None:
            return known
        self._memo[value, mode] = value  # What a cycle finds when it comes back here.
        parts, resume = [], 0
        for match in re.finditer(_REFERENCE, value):
            if match.start() < resume:
                continue
            end = closing_paren(value, match.end()) + 1 if match[1] else match.end()
            inside = value[match.end() : end - 1] if match[1] else match[2] or match[3]
            found = self._theme_call(inside) if match[1] == "theme" else self._look_up(inside, mode)
            parts.append(value[resume : match.start()])
            parts.append(
                self._substitute(found, mode, depth + 1) if found else value[match.start() : end]
            )
            resume = end
        resolved = "".join(parts) + value[resume:]
        self._memo[value, mode] = resolved = resolved if len(resolved) <= _MAX_LENGTH else value
        return resolved

    def _look_up(self, arguments: str, mode: str) -> str | None:
        name, _, fallback = (part.strip() for part in arguments.partition(","))
        if mode == "certain" and name in self.ambiguous:
            return None
        value = (self.dark.get(name) if mode == "dark" else None) or self.values.get(name)
        if not value and self.tailwind == 4 and name != "--radius":
            value = self.default_token(name)
        # A stylesheet that we can't see may define the variable, so a fallback is only a guess.
        return value or (fallback if mode != "certain" else None)

    def _theme_call(self, argument: str) -> str | None:
        """`theme('colors.blue.500 / 50%')`, or `theme(--color-blue-500)`."""
        path, _, opacity = (part.strip() for part in argument.strip("'\" ").partition("/"))
        section, *keys = path.removesuffix(".DEFAULT").split(".")
        name = "-".join((CONFIG_NAMESPACES.get(section, section), *keys))
        value = self.tokens.get(name) or self.default_token(name)
        return f"color-mix(in srgb, {value} {opacity}, transparent)" if value and opacity else value
