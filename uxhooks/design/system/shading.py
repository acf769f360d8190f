"""Makes colours in OKLCH, and moves them until they can be read. Colours are hex codes."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from coloraide import Color as AnyColor

from uxhooks.color import Oklch, contrast
from uxhooks.color.hues import color_of, possible_hue_names

AA = 4.5
AAA = 7.0
NON_TEXT = 3.0
GREY_CHROMA = 0.03

_SEARCH_STEPS = 9
_TURNS = (0, 15, -15, 30, -30, 45, -45)
# Black and white have the same contrast with a ground of this luminance.
_MIDDLE_LUMINANCE = 0.179


@lru_cache(maxsize=8192)
def shade(lightness: float, chroma: float, hue: float) -> str:
    """The nearest sRGB colour of that lightness and hue; chroma gives way."""
    wanted = AnyColor("oklch", [min(max(lightness, 0), 1), chroma, hue % 360])
    fitted = wanted.convert("srgb").fit(method="raytrace", pspace="oklch")
    return fitted.to_string(hex=True)


def oklch(color: str) -> Oklch:
    return color_of(color).oklch


def ratio(text: str, ground: str) -> float:
    return contrast(color_of(text), color_of(ground))


def is_grey(color: str) -> bool:
    return oklch(color).chroma < GREY_CHROMA


def is_dark(color: str) -> bool:
    return color_of(color).luminance < _MIDDLE_LUMINANCE


def readable(color: str, grounds: Collection[str], least: float) -> str:
    """`color`, or its nearest lighter or darker shade that has `least` contrast on every ground.

    Candidates are measured as rounded hex codes, so the result holds as it is written.
    """

    def passes(candidate: str) -> bool:
        return all(ratio(candidate, ground) >= least for ground in grounds)

    if passes(color):
        return color
    failing, chroma, hue = oklch(color)
    best, passing = ("#ffffff", 1.0) if is_dark(next(iter(grounds))) else ("#000000", 0.0)
    for _ in range(_SEARCH_STEPS):
        middle = (failing + passing) / 2
        if passes(candidate := shade(middle, chroma, hue)):
            best, passing = candidate, middle
        else:
            failing = middle
    return best


def text_on(fill: str, candidates: Iterable[str], least: float) -> str:
    """The first candidate that can be read on `fill`, else white or black."""
    passing = (color for color in candidates if ratio(color, fill) >= least)
    return next(passing, "#ffffff" if is_dark(fill) else "#000000")


def blend(first: str, second: str, share: float) -> str:
    """`first` moved `share` of the way to `second`."""
    return AnyColor(first).mix(second, share, space="oklab").convert("srgb").to_string(hex=True)


def is_banned(color: str, banned_hues: Collection[str]) -> bool:
    return any(name != "neutral" and name in banned_hues for name in possible_hue_names(color))


def allowed_shade(
    color: str, banned_hues: Collection[str], grounds: Collection[str] = (), least: float = 1
) -> str:
    """A readable `color`, turned off any banned hue; a grey where no neighbour is allowed."""
    lightness, chroma, hue = oklch(color)
    for turn in _TURNS:
        turned = shade(lightness, chroma, hue + turn) if turn else color
        candidate = readable(turned, grounds, least)
        if not is_banned(candidate, {*banned_hues, "purple"} if turn else banned_hues):
            return candidate
    return readable(shade(lightness, 0, 0), grounds, least)
