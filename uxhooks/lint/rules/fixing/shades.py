"""Find the nearest colour with enough contrast, and the tokens or shades that are close to it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from uxhooks.color import Color, contrast, spaces
from uxhooks.lint.rules.helpers.tokens import suits

Pair = tuple[Color, Color, float]  # text, background, and the ratio that they need

_SEARCH_STEPS = 10
_MARGIN = 0.12  # of the ratio, for rounding when the colour is written out
MAX_FLIPPED = 3  # over this ratio, dark text would read no better than the white did
_DARK_TEXT = 0.24  # lightness
_SHADES = (50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950)
_OTHER_ROLES = r"border|ring|input|chart|sidebar|shadow|glow|hover|(?<!muted)-foreground|^on-"
NEAR = 0.06  # a distance in OKLab


class Side:
    """The text or its background, and the nearest colour with which every pair would pass."""

    def __init__(self, pairs: Sequence[Pair], is_fill: bool) -> None:
        self._pairs = pairs
        self.is_fill = is_fill
        text, background, _ = pairs[0]
        self.color, other = (background, text) if is_fill else (text, background)
        lighter = self.color.luminance > other.luminance
        self.ideal = _nearest_passing(self.color, self.passes, lighter)
        is_faint = contrast(text, background) < MAX_FLIPPED
        self.is_flipped = self.ideal is None and not is_fill and is_faint
        if self.is_flipped:  # even white fails here, so go dark, or the other way round
            tint = _with_lightness(other, _DARK_TEXT if lighter else 0.98)
            self.ideal = (
                tint if self.passes(tint) else _nearest_passing(tint, self.passes, not lighter)
            )

    def passes(self, color: Color, margin: float = _MARGIN) -> bool:
        return all(
            (contrast(text, color) if self.is_fill else contrast(color, fill)) >= needed + margin
            for text, fill, needed in self._pairs
        )


def _with_lightness(color: Color, lightness: float) -> Color:
    """The same hue, within sRGB. A lighter colour needs more chroma to look as vivid."""
    own, chroma, hue = color.oklch
    chroma *= min(max(lightness / max(own, 0.01), 1), 1.5)
    for step in range(20, -1, -1):
        channels = spaces.from_oklab(spaces.from_polar((lightness, chroma * step / 20, hue)))
        if all(-0.002 <= each <= 1.002 for each in channels):
            break
    return Color.clipped(channels)


def _nearest_passing(color: Color, passes: Callable[[Color], bool], lighter: bool) -> Color | None:
    failing, passing = color.oklch.lightness, float(lighter)
    if not passes(_with_lightness(color, passing)):
        return None
    for _ in range(_SEARCH_STEPS):
        middle = (failing + passing) / 2
        if passes(_with_lightness(color, middle)):
            passing = middle
        else:
            failing = middle
    return _with_lightness(color, passing)


def passing_colors(
    colors: dict[str, Color], side: Side, ideal: Color, within: float = NEAR
) -> list[str]:
    """Those that pass and suit the role, nearest first. Hue counts more than lightness."""

    def gap(name: str) -> float:
        (light, *tint), (wanted, *wanted_tint) = colors[name].oklab, ideal.oklab
        return abs(light - wanted) + 2 * abs(complex(*tint) - complex(*wanted_tint))

    usable = [
        name
        for name, color in colors.items()
        if color.alpha == 1 and gap(name) <= within and side.passes(color, margin=0)
        if suits(name, "background" if side.is_fill else "color")
        if not re.search(_OTHER_ROLES, name)
    ]
    return sorted(usable, key=gap)


def near_variables(old: str, colors: dict[str, Color], side: Side, ideal: Color) -> list[str]:
    """Another shade on the old variable's scale, or else any variable that is close."""
    return (
        passing_colors(same_scale(old, colors), side, ideal, 1)
        or passing_colors(colors, side, ideal)
    )[:1]


def same_scale(name: str, colors: dict[str, Color]) -> dict[str, Color]:
    """`slate-100` to `slate-900`, for `slate-400`."""
    scale = re.sub(r"-\d+$", "-", name)
    return {key: each for key, each in colors.items() if re.sub(r"-\d+$", "-", key) == scale != key}


def passing_opacity(color: Color, side: Side) -> int:
    """In percent; 100 if none is enough."""
    steps = range(10, 100, 10)
    return next((each for each in steps if side.passes(color.with_alpha(each / 100), 0)), 100)


def moved_along(hover: str, old: str, new: str) -> str | None:
    """`bg-green-600` moves to 800 when `bg-green-500` moves to 700."""
    if hover == old:
        return new
    parts = [re.fullmatch(r"(.+-)(\d+)", each) for each in (hover, old, new)]
    known = [part for part in parts if part and int(part[2]) in _SHADES]
    if len(known) < 3 or len({part[1] for part in known}) > 1:
        return None
    at, start, end = (_SHADES.index(int(part[2])) for part in known)
    return f"{known[0][1]}{_SHADES[min(max(at + end - start, 0), len(_SHADES) - 1)]}"
