"""Read colours written in any CSS syntax."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from uxhooks.color import spaces
from uxhooks.color.model import Color
from uxhooks.color.names import NAMED_COLORS
from uxhooks.color.spaces import Triple

# Longer than any real colour; it also bounds how deep `color-mix()` can nest.
_MAX_COLOR_LENGTH = 400
_HUE = 0.0
_DEGREES = {"deg": 1.0, "grad": 0.9, "rad": 180 / math.pi, "turn": 360.0}

# For each function: what 100% means in each channel, the channels' names, and the way to sRGB.
_FUNCTIONS: dict[str, tuple[Triple, str, Callable[[Triple], Triple]]] = {
    "rgb": ((255, 255, 255), "rgb", lambda c: (c[0] / 255, c[1] / 255, c[2] / 255)),
    "hsl": ((_HUE, 100, 100), "hsl", spaces.from_hsl),
    "hwb": ((_HUE, 100, 100), "hwb", spaces.from_hwb),
    "lab": ((100, 125, 125), "lab", spaces.from_lab),
    "lch": ((100, 150, _HUE), "lch", lambda c: spaces.from_lab(spaces.from_polar(c))),
    "oklab": ((1, 0.4, 0.4), "lab", spaces.from_oklab),
    "oklch": ((1, 0.4, _HUE), "lch", lambda c: spaces.from_oklab(spaces.from_polar(c))),
}
_FUNCTIONS["rgba"], _FUNCTIONS["hsla"] = _FUNCTIONS["rgb"], _FUNCTIONS["hsl"]
_PREDEFINED: dict[str, Callable[[Triple], Triple]] = {
    "srgb": lambda c: c,
    "srgb-linear": spaces.from_linear,
    "display-p3": spaces.from_display_p3,
    "a98-rgb": spaces.from_a98,
    "prophoto-rgb": spaces.from_prophoto,
    "rec2020": spaces.from_rec2020,
    "xyz": spaces.from_xyz,
    "xyz-d65": spaces.from_xyz,
    "xyz-d50": spaces.from_xyz_d50,
}
_COLOR_FUNCTIONS = {*_FUNCTIONS, "color", "color-mix", "light-dark"}
_OPAQUE_FUNCTIONS = {"url", "var", "theme"}


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color | None:
    """The colour that `text` spells, or None (`currentColor`, `var(--x)`, not a colour)."""
    text = text.strip().lower()
    if len(text) > _MAX_COLOR_LENGTH:
        return None
    text = NAMED_COLORS.get(text, text)
    try:
        if text.startswith("#"):
            return _from_hex(text[1:])
        name, _, arguments = text.partition("(")
        if name in _COLOR_FUNCTIONS and arguments.endswith(")"):
            return _from_function(name, arguments[:-1])
    except (ValueError, ArithmeticError):
        pass
    return None


def find_colors(value: str) -> Iterator[tuple[int, int, Color]]:
    """Each colour within a CSS value, such as a gradient or shadow, as (start, end, colour)."""
    resume = 0
    for word in re.finditer(r"""[#$@\w.-]+\(?|"[^"]*"|'[^']*'""", value):
        start, end = word.span()
        if start < resume:
            continue
        if value[end - 1] == "(":
            name = word[0][:-1].lower()
            if name not in _COLOR_FUNCTIONS and name not in _OPAQUE_FUNCTIONS:
                continue
            resume = end = closing_paren(value, end) + 1
        if color := parse_color(value[start:end]):
            yield start, end, color


def closing_paren(text: str, start: int) -> int:
    """Where the bracket opened just before `start` closes; the end of `text` if it never does."""
    depth = 1
    for bracket in re.compile(r"[()]").finditer(text, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return len(text)


def split_outside_brackets(text: str, separators: str) -> list[str]:
    """Split at any of the `separators` that no bracket encloses, dropping empty parts."""
    if not ("(" in text or ")" in text or "[" in text or "]" in text):
        for separator in separators[1:]:
            text = text.replace(separator, separators[0])
        return list(filter(None, map(str.strip, text.split(separators[0]))))
    parts, depth, start = [], 0, 0
    for index, char in enumerate(text):
        if char in "([":
            depth += 1
        elif char in ")]":
            depth -= 1
        elif not depth and char in separators:
            parts.append(text[start:index])
            start = index + 1
    return [stripped for part in (*parts, text[start:]) if (stripped := part.strip())]


def _from_hex(digits: str) -> Color | None:
    if len(digits) in (3, 4):
        digits = "".join(digit * 2 for digit in digits)
    if len(digits) not in (6, 8) or not digits.isalnum():
        return None
    return Color(*(byte / 255 for byte in bytes.fromhex(digits)))


def _from_function(name: str, arguments: str) -> Color | None:
    if name == "color-mix":
        return _from_mix(split_outside_brackets(arguments, ","))
    words = split_outside_brackets(arguments, ", /\t\r\n")
    if name == "light-dark":
        light, _ = words
        return parse_color(light)
    if name == "color":
        space, *words = words
        convert = _PREDEFINED.get(space)
        return _from_channels(words, (1, 1, 1), convert) if convert else None
    scales, letters, convert = _FUNCTIONS[name]
    if len(words) > 4 and words[0] == "from" and words[2:5] == list(letters):
        return _faded(words[1], words[5:])
    if len(words) <= 2:  # Sass: rgba($color, 0.5)
        origin, *alpha = words
        return _faded(origin, alpha)
    return _from_channels(words, scales, convert)


def _faded(origin: str, alpha: list[str]) -> Color | None:
    color = parse_color(origin)
    if color and alpha not in ([], ["alpha"]):
        return color.with_alpha(spaces.clamp(_number(alpha[0], 1)))
    return color


def _from_channels(words: list[str], scales: Triple, convert: Callable[[Triple], Triple]) -> Color:
    padded = words if len(words) == 4 else [*words, "1"]
    x, y, z, alpha = (
        _number(word, scale) for word, scale in zip(padded, (*scales, 1), strict=True)
    )
    return Color.clipped(convert((x, y, z)), alpha)


def _number(word: str, scale: float) -> float:
    if word == "none":
        return 0.0
    digits = word.rstrip("%adegnrtu")
    unit, number = word[len(digits) :], float(digits)
    if math.isfinite(number):
        if not unit:
            return number
        if unit == "%" and scale != _HUE:
            return number * scale / 100
        if unit in _DEGREES and scale == _HUE:
            return number * _DEGREES[unit]
    raise ValueError(word)


def _from_mix(arguments: list[str]) -> Color | None:
    """`color-mix()`. Fading to transparent is exact in every space; blends, in sRGB and OKLab."""
    method, first_part, second_part = arguments if len(arguments) == 3 else ("in oklab", *arguments)
    (first, share), (second, other_share) = _mix_part(first_part), _mix_part(second_part)
    if share is None:
        share = 0.5 if other_share is None else 1 - other_share
    if other_share is None:
        other_share = 1 - share
    weight, other_weight = first.alpha * share, second.alpha * other_share
    alpha = (weight + other_weight) / max(1.0, share + other_share)
    if not weight or not other_weight:
        return (first if weight else second).with_alpha(alpha)
    space = method.split()[-1]
    if space not in ("srgb", "oklab"):
        return None
    ends = (first[:3], second[:3]) if space == "srgb" else (first.oklab, second.oklab)
    x, y, z = (
        (a * weight + b * other_weight) / (weight + other_weight)
        for a, b in zip(*ends, strict=True)
    )
    return Color.clipped((x, y, z) if space == "srgb" else spaces.from_oklab((x, y, z)), alpha)


def _mix_part(part: str) -> tuple[Color, float | None]:
    spelling, *share = sorted(split_outside_brackets(part, " \t\r\n"), key=lambda w: w[-1] == "%")
    color = parse_color(spelling)
    if color is None:
        raise ValueError(part)
    return color, spaces.clamp(_number(share[0], 1)) if share else None
