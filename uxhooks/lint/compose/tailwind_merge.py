"""Drop the Tailwind classes that a later one overrides, as the tailwind-merge package does."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import compress
from operator import attrgetter
from typing import TYPE_CHECKING

from uxhooks.lint.reference import class_groups as known

if TYPE_CHECKING:
    from uxhooks.lint.model import Branch, ClassToken

_NAME_AND_BRANCH = attrgetter("name", "branch")
_VARIANT = re.compile(r"(?:[^:\[(]|\[(?:[^\[\]]|\[[^\]]*\])*\]|\([^)]*\))*:")
_NUMBER = r"\d*\.?\d+"
_LENGTH = (
    r"\d(?:%|px|r?em|[sdl]?v[hwib]|v(?:min|max)|pt|ch|ex|r?lh|cq\w+)|^0$|(?:calc|min|max|clamp)\("
)
_COLOR_FUNCTION = r"(?:rgba?|hsla?|hwb|(?:ok)?(?:lab|lch)|color-mix)\("


def merged(tokens: list[ClassToken]) -> list[ClassToken]:
    """A class that is only sometimes there overrides none that outlasts it."""
    return [*compress(tokens, _survivors(tuple(map(_NAME_AND_BRANCH, tokens))))]


@lru_cache(maxsize=512)
def _survivors(classes: tuple[tuple[str, Branch], ...]) -> list[bool]:
    """Each use of a component merges much the same classes."""
    is_kept: list[bool] = []
    later: dict[tuple[str, str], list[Branch]] = {}
    for name, branch in reversed(classes):
        variants, group, overridden = _classify(name)
        rivals = later.get((variants, group))
        is_kept.append(not (rivals and any({*rival} <= {*branch} for rival in rivals)))
        for each in overridden if is_kept[-1] else ():
            later.setdefault((variants, each), []).append(branch)
    return is_kept[::-1]


@lru_cache(maxsize=4096)
def _classify(name: str) -> tuple[str, str, tuple[str, ...]]:
    """Its variants in a standard order, its group, and all the groups that it overrides."""
    variants: list[str] = []
    sortable_from = 0
    while ":" in name and (match := _VARIANT.match(name)):
        variants.append(match[0])
        name = name[match.end() :]
        if match[0][0] == "[" or match[0][:-1] in known.ORDERED_VARIANTS:
            sortable_from = len(variants)
        variants[sortable_from:] = sorted(variants[sortable_from:])
    utility = name.strip("!")
    group = _group(utility.removeprefix("-"))
    overridden = (group, *known.OVERRIDES.get(group, "").split()) if group else ()
    return "".join(variants) + "!" * (utility != name), group, overridden


def _group(utility: str) -> str:
    """Empty for a class that is not Tailwind's."""
    if utility.startswith("["):
        return utility.partition(":")[0] if ":" in utility else ""
    if utility in known.KEYWORD_GROUPS:
        return known.KEYWORD_GROUPS[utility]
    prefix = utility
    while prefix not in known.PREFIXES:
        if "-" not in prefix:
            return ""
        prefix = prefix.rpartition("-")[0]
    value = utility[len(prefix) + 1 :]
    if ("/" in value and not value.endswith(("]", ")"))) or "/[" in value:
        value = value.rpartition("/")[0]
    kinds, group = _kinds(value), known.PREFIXES[prefix]
    for kind in group.split():
        if kind == "any" or kind in kinds:
            return prefix if kind == group.partition(" ")[0] else f"{prefix}:{kind}"
    return ""


def _kinds(value: str) -> tuple[str, ...]:
    """What a value may be taken for."""
    if not value:
        return ("bare", "width", "shadow")
    if value[0] in "[(":
        return (*_arbitrary_kinds(value[1:-1]), "scale", "size", "named")
    if re.fullmatch(_NUMBER, value):
        return ("number", "width", "scale")
    if re.fullmatch(rf"{_NUMBER}%", value):
        return ("percent",)
    if re.fullmatch(r"(?:\d+)?(?:xs|sm|md|lg|xl)", value):
        return ("font-size", "shadow", "size", "scale")
    return ("named", *known.VALUE_KINDS.get(value, "").split())


def _arbitrary_kinds(inside: str) -> tuple[str, ...]:
    if label := re.match(r"([a-z-]+):", inside):
        return tuple(known.LABELLED_KINDS.get(label[1], "").split())
    if re.match(r"(?:inset_)?-?[\d.]+[a-z]*_-?[\d.]+", inside):
        return ("shadow",)
    if re.match(r"url\(|image|(?:repeating-)?\w+-gradient\(", inside):
        return ("image",)
    if re.search(_LENGTH, inside) and not re.match(_COLOR_FUNCTION, inside):
        return ("width", "font-size", "percent")
    return ("weight",) if inside.startswith("--") or re.fullmatch(_NUMBER, inside) else ()
