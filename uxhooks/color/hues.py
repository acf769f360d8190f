"""The everyday name of a colour."""

from functools import lru_cache

from uxhooks.color import Color, Oklch, parse_color

# OKLCH hue at which each family ends, going round from red.
_HUE_ENDS = (
    (12, "pink"),
    (38, "red"),
    (72, "orange"),
    (112, "yellow"),
    (170, "green"),
    (222, "teal"),
    (274, "blue"),
    (332, "purple"),
    (360, "pink"),
)
_NEUTRAL_CHROMA = 0.03
_BORDER_DEGREES = 10


@lru_cache(maxsize=4096)
def color_of(hex_code: str) -> Color:
    color = parse_color(hex_code)
    if color is None:
        raise ValueError(f"{hex_code} is not a colour")
    return color


@lru_cache(maxsize=4096)
def hue_name(hex_code: str) -> str:
    return _name(color_of(hex_code).oklch)


@lru_cache(maxsize=4096)
def possible_hue_names(hex_code: str) -> frozenset[str]:
    """Near a border people disagree on the name, and a ban must hold for all of them."""
    lightness, chroma, hue = color_of(hex_code).oklch
    turns = (-_BORDER_DEGREES, 0, _BORDER_DEGREES)
    return frozenset(_name(Oklch(lightness, chroma, (hue + turn) % 360)) for turn in turns)


def _name(color: Oklch) -> str:
    lightness, chroma, hue = color
    if chroma < _NEUTRAL_CHROMA:
        return "neutral"
    name = next((name for end, name in _HUE_ENDS if hue < end), "pink")
    if name in ("orange", "yellow") and lightness < 0.55 and chroma < 0.12:
        return "brown"
    if name == "pink" and not 12 < hue < 355 and lightness < 0.5:
        return "red"
    return name
