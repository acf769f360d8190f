"""Read CSS values: lengths, times, font lists, shadows, gradients and shorthands."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from uxhooks.color import Color, find_colors, parse_color
from uxhooks.color.parse import closing_paren, split_outside_brackets

ROOT_FONT_SIZE = 16.0
_WIDE_SCREEN = 1280
_PIXELS_PER = {"px": 1.0, "rem": ROOT_FONT_SIZE, "pt": 4 / 3, "pc": 16.0, "in": 96.0}
_QUANTITY = r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))([a-z%]*)"
_GRADIENT = r"(?<![\w-])(?:-\w+-)?((?:repeating-)?(?:linear|radial|conic))-gradient\("


class Shadow(NamedTuple):
    x: float
    y: float
    blur: float
    spread: float
    color: Color | None
    inset: bool


class Gradient(NamedTuple):
    kind: str  # linear, radial or conic, perhaps after "repeating-"
    arguments: str
    colors: tuple[Color, ...]  # the stops that are known
    complete: bool  # whether all of them are


@lru_cache(maxsize=2048)
def quantity(value: str) -> tuple[float, str] | None:
    """A number and its unit, which is "" for a plain number."""
    match = re.fullmatch(_QUANTITY, value.strip().lower())
    return (float(match[1]), match[2]) if match else None


def number(value: str) -> float | None:
    """A plain number, or a percentage as a fraction."""
    amount, unit = quantity(value) or (0.0, None)
    return amount if unit == "" else amount / 100 if unit == "%" else None


@lru_cache(maxsize=2048)
def pixels(value: str) -> float | None:
    """An absolute length, or `calc()` of two terms. None for what depends on layout or font."""
    if calc := re.fullmatch(r"calc\((\S+) ([-+*]) (\S+)\)", value):
        return _calculate(*calc.groups())
    amount, unit = quantity(value) or (1.0, "")
    return amount * _PIXELS_PER[unit] if unit in _PIXELS_PER else 0.0 if amount == 0 else None


def _calculate(left: str, operator: str, right: str) -> float | None:
    first, second = pixels(left), number(right) if operator == "*" else pixels(right)
    if first is None or second is None:
        return None
    return {"*": first * second, "+": first + second, "-": first - second}[operator]


def font_pixels(value: str) -> float | None:
    """A font size on a wide screen: `clamp()` at its most, `em` and `%` of the root size."""
    if value.startswith("clamp(") and (bounds := layers(value[6:-1])):
        value = bounds[-1]
    amount, unit = quantity(value) or (0.0, "")
    relative = {"em": ROOT_FONT_SIZE, "%": ROOT_FONT_SIZE / 100, "vw": _WIDE_SCREEN / 100}
    return amount * relative[unit] if unit in relative else pixels(value)


def milliseconds(value: str) -> float | None:
    amount, unit = quantity(value) or (0.0, "")
    return amount if unit == "ms" else amount * 1000 if unit == "s" else None


def words(value: str) -> list[str]:
    """The space-separated parts of a value, with functions kept whole."""
    return split_outside_brackets(value, " \t\r\n") if "(" in value else value.split()


def layers(value: str) -> list[str]:
    """The comma-separated parts of a value, with functions kept whole."""
    return split_outside_brackets(value, ",")


def font_families(value: str) -> list[str]:
    return [family.strip("'\"") for family in layers(value)]


@lru_cache(maxsize=512)
def shadows(value: str) -> tuple[Shadow, ...]:
    found = []
    for layer in layers(value):
        parts = words(layer)
        lengths = [length for part in parts if (length := pixels(part)) is not None]
        if len(lengths) >= 2:
            x, y, blur, spread = (*lengths, 0.0, 0.0)[:4]
            color = next(filter(None, map(parse_color, parts)), None)
            found.append(Shadow(x, y, blur, spread, color, "inset" in parts))
    return tuple(found)


@lru_cache(maxsize=512)
def gradients(value: str) -> tuple[Gradient, ...]:
    found, resume = [], 0
    for match in re.finditer(_GRADIENT, value, re.IGNORECASE):
        if match.start() < resume:
            continue
        resume = closing_paren(value, match.end())
        arguments = value[match.end() : resume]
        stops = [next(find_colors(part), None) for part in layers(arguments)]
        colors = tuple(stop[2] for stop in stops if stop)
        # The first argument may be a direction or shape.
        complete = all(stops[1:]) and not re.search(r"var\(|[$\ufffc]", arguments)
        found.append(Gradient(match[1].lower(), arguments, colors, complete))
    return tuple(found)


def function_arguments(value: str, name: str) -> list[str]:
    """What each call of the function `name` in `value` is given."""
    found, start = [], value.find(name + "(")
    while start >= 0:
        start += len(name) + 1
        end = closing_paren(value, start)
        found.append(value[start:end].strip())
        start = value.find(name + "(", end)
    return found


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
