"""Builds and adjusts colours in OKLCH. Colours go in and out as hex codes."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from uxhooks.color import Oklch, contrast
from uxhooks.color.hues import color_of, hue_name, possible_hue_names

AA = 4.5
AAA = 7.0
NON_TEXT = 3.0

_MAX_BLACK_LIGHTNESS = 0.32
_SEARCH_STEPS = 9
_HUE_ROTATIONS = (0, 15, -15, 30, -30, 45, -45)
# Black and white have the same contrast with a background of this luminance.
_MIDDLE_LUMINANCE = 0.179


@lru_cache(maxsize=8192)
def from_oklch(lightness: float, chroma: float, hue: float) -> str:
    """The sRGB colour of that lightness and hue. Chroma is reduced to fit the gamut."""
    from coloraide import Color  # slow to import, and `recommend` never needs it

    wanted = Color("oklch", [min(max(lightness, 0), 1), chroma, hue % 360])
    return wanted.convert("srgb").fit(method="raytrace", pspace="oklch").to_string(hex=True)


def oklch(color: str) -> Oklch:
    return color_of(color).oklch


def contrast_ratio(text: str, background: str) -> float:
    return contrast(color_of(text), color_of(background))


def is_grey(color: str) -> bool:
    return hue_name(color) == "neutral"


def is_black(color: str) -> bool:
    return is_grey(color) and oklch(color).lightness < _MAX_BLACK_LIGHTNESS


def is_pastel(color: str) -> bool:
    lightness, chroma, _ = oklch(color)
    return lightness > 0.78 and 0.03 < chroma < 0.12


def is_dark(color: str) -> bool:
    return color_of(color).luminance < _MIDDLE_LUMINANCE


def with_contrast(color: str, backgrounds: Collection[str], minimum: float) -> str:
    """`color`, lightened or darkened just enough to have `minimum` contrast on every background.

    Candidates are measured as rounded hex codes, so rounding cannot break the contrast.
    """

    def passes(candidate: str) -> bool:
        return all(contrast_ratio(candidate, background) >= minimum for background in backgrounds)

    if passes(color):
        return color
    failing, chroma, hue = oklch(color)
    best, passing = ("#ffffff", 1.0) if is_dark(next(iter(backgrounds))) else ("#000000", 0.0)
    for _ in range(_SEARCH_STEPS):
        middle = (failing + passing) / 2
        if passes(candidate := from_oklch(middle, chroma, hue)):
            best, passing = candidate, middle
        else:
            failing = middle
    return best


def text_on(fill: str, candidates: Iterable[str], minimum: float) -> str:
    """The first candidate with `minimum` contrast on `fill`, else white or black."""
    passing = (color for color in candidates if contrast_ratio(color, fill) >= minimum)
    return next(passing, "#ffffff" if is_dark(fill) else "#000000")


def blend(first: str, second: str, share: float) -> str:
    """`first` moved `share` of the way to `second`."""
    from coloraide import Color

    return Color(first).mix(second, share, space="oklab").convert("srgb").to_string(hex=True)


class ColorLimits(NamedTuple):
    """What the brief requires of every derived colour."""

    contrast: float = AA
    banned_hues: Collection[str] = ()

    def bans(self, color: str) -> bool:
        return not (possible_hue_names(color) - {"neutral"}).isdisjoint(self.banned_hues)

    def adjust(self, color: str, backgrounds: Collection[str] = (), minimum: float = 0) -> str:
        """`color` with enough contrast, rotated off a banned hue, or grey if that fails."""
        lightness, chroma, hue = oklch(color)
        minimum = minimum or self.contrast
        for angle in _HUE_ROTATIONS:
            rotated = from_oklch(lightness, chroma, hue + angle) if angle else color
            candidate = with_contrast(rotated, backgrounds, minimum)
            # Purple is used only when asked for, so a rotation must not land on it.
            if not (self.bans(candidate) or (angle and "purple" in possible_hue_names(candidate))):
                return candidate
        return with_contrast(from_oklch(lightness, 0, 0), backgrounds, minimum)
