"""The longhands that a shorthand sets, so that a rule asks for `background-color` only once."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache, partial

from uxhooks.color import parse_color
from uxhooks.lint.styles.values import layers, milliseconds, pixels, words

Longhands = tuple[tuple[str, str], ...]

_LINE_STYLES = {"none", "hidden", "solid", "dashed", "dotted", "double", "groove", "ridge", "auto"}
_FONT = (
    r"(?:^|\s)([\d.]+(?:px|r?em|pt|%|vw)|clamp\([^)]*\))(?:\s*/\s*(\S+))?\s+([^\s/].*)"  # size on
)


def _background(value: str) -> Longhands:
    if "gradient(" in value.lower() or "url(" in value.lower():
        last_layer = words(layers(value)[-1])
        color = next((word for word in last_layer if parse_color(word)), "transparent")
        return ("background-image", value), ("background-color", color)
    return (("background-color", "transparent" if value == "none" else value),)


def _line(name: str, value: str) -> Longhands:
    found = []
    for word in words(value):
        if word in _LINE_STYLES:
            found.append((f"{name}-style", word))
        elif pixels(word) is not None or word[0] in ".0123456789":
            found.append((f"{name}-width", word))
        else:
            found.append((f"{name}-color", word))
    return tuple(found)


def _font(value: str) -> Longhands:
    match = re.search(_FONT, value, re.DOTALL)
    if not match:
        return ()
    found = [("font-size", match[1]), ("font-family", match[3])]
    if match[2]:
        found.append(("line-height", match[2]))
    for word in value[: match.start()].split():
        if word == "italic":
            found.append(("font-style", word))
        elif word == "bold" or word.isdigit():
            found.append(("font-weight", word))
    return tuple(found)


def _transition(value: str) -> Longhands:
    properties, durations = [], []
    for layer in layers(value):
        parts = words(layer)
        times = [part for part in parts if milliseconds(part) is not None]
        names = [part for part in parts if part not in times and not _is_easing(part)]
        properties.append(names[0] if names else "all")
        durations.append(times[0] if times else "0s")
    return (
        ("transition-property", ", ".join(properties)),
        ("transition-duration", ", ".join(durations)),
    )


def _is_easing(word: str) -> bool:
    return word.startswith(("ease", "linear", "cubic-bezier(", "step"))


_EXPANDERS: dict[str, Callable[[str], Longhands]] = {
    "background": _background,
    "font": _font,
    "transition": _transition,
    **{
        name: partial(_line, name)
        for name in (
            *("border", "border-top", "border-right", "border-bottom", "border-left"),
            *("border-inline-start", "border-inline-end", "outline"),
        )
    },
    **{
        f"-webkit-{name}": partial(lambda name, value: ((name, value),), name)
        for name in ("background-clip", "backdrop-filter", "mask-image")
    },
}
SHORTHANDS = frozenset(_EXPANDERS)


@lru_cache(maxsize=2048)
def longhands(name: str, value: str) -> Longhands:
    expand = _EXPANDERS.get(name)
    return expand(value) if expand and value else ()
