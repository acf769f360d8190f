"""An OKLCH palette from the axes. Each text colour is solved for its ground, so AA holds."""

from typing import NamedTuple

from uxhooks.catalog import Entry
from uxhooks.color.hues import hue_name
from uxhooks.design.reading import Reading
from uxhooks.design.synthesis.axes import Axes, between
from uxhooks.design.system.proposal import limits_of
from uxhooks.design.system.roles import Limits, Scheme, completed, neutrals, other_mode
from uxhooks.design.system.shading import NON_TEXT, is_dark, is_grey, oklch, ratio, readable, shade

BRAND_SHARE = 0.7


class _Family(NamedTuple):
    cool_hue: float
    warm_hue: float
    warmth: float  # the value of that axis that it suits best
    lightness: tuple[float, float]  # formal, then casual
    chroma: tuple[float, float]  # quiet, then loud
    partners: tuple[str, ...]  # accents, best first


# Blue stops well short of indigo, and purple is chosen only by name.
_FAMILIES = {
    "blue": _Family(254, 234, 0.15, (0.36, 0.56), (0.07, 0.19), ("orange", "yellow", "teal")),
    "teal": _Family(210, 184, 0.35, (0.38, 0.56), (0.05, 0.12), ("orange", "yellow", "pink")),
    "green": _Family(
        160, 134, 0.52, (0.36, 0.56), (0.06, 0.16), ("yellow", "orange", "blue", "pink")
    ),
    "pink": _Family(346, 360, 0.68, (0.46, 0.6), (0.11, 0.22), ("teal", "yellow", "green")),
    "red": _Family(22, 32, 0.74, (0.38, 0.58), (0.11, 0.22), ("yellow", "teal")),
    "yellow": _Family(98, 84, 0.8, (0.78, 0.87), (0.11, 0.18), ("blue", "teal", "red")),
    "orange": _Family(52, 42, 0.88, (0.52, 0.62), (0.13, 0.19), ("teal", "blue", "green")),
    "brown": _Family(68, 50, 0.95, (0.34, 0.48), (0.05, 0.1), ("yellow", "green", "teal")),
    "purple": _Family(304, 320, 0.5, (0.36, 0.52), (0.09, 0.19), ("yellow", "green", "orange")),
    "neutral": _Family(250, 70, 0.45, (0.2, 0.28), (0.005, 0.012), ("red", "yellow", "teal")),
}
_PAPER_HUE = 80


class Anchor(NamedTuple):
    """Colours that come from outside the brief."""

    brand: Entry | None = None
    strict: bool = False
    primary: str | None = None


def build_palette(axes: Axes, reading: Reading, anchor: Anchor) -> dict[str, Scheme]:
    limits = limits_of(reading)
    brand_colors = anchor.brand["colors"] if anchor.brand else {}
    exact = anchor.primary or (brand_colors["primary"] if anchor.strict else None)
    primary = exact or _leaning(_own_primary(axes, reading, limits), brand_colors, limits)
    accent = brand_colors.get("accent")
    if not accent or (not anchor.strict and _clashes(accent, primary, limits)):
        # A brand with one colour is not given a second.
        own = _own_accent(primary, axes, reading, limits)
        accent = _tint(primary, limits) if anchor.brand else own
    grounds = {mode: _grounds(mode, primary, axes, limits) for mode in ("light", "dark")}
    if anchor.strict:
        _adopt_brand_grounds(grounds, brand_colors)
    if not exact and hue_name(primary) != "yellow":
        behind = (grounds["light"]["canvas"], grounds["light"]["surface"])
        primary = limits.allowed(primary, behind)
    light = completed(grounds["light"] | {"primary": primary, "accent": accent}, limits)
    if exact and not is_grey(exact) and ratio(exact, grounds["dark"]["surface"]) >= NON_TEXT:
        dark = completed(grounds["dark"] | {"primary": exact, "accent": accent}, limits)
    else:
        dark = other_mode(light, "dark", limits, grounds["dark"])
    return {"light": light, "dark": dark}


def _own_primary(axes: Axes, reading: Reading, limits: Limits) -> str:
    usual = reading.industry["hues"] if reading.industry else []

    def misfit(name: str) -> float:
        credit = 0.55 - 0.12 * usual.index(name) if name in usual else 0
        return abs(_FAMILIES[name].warmth - axes["warmth"]) - credit

    # Black is a choice for a restrained brief, in a trade that prefers it.
    suits_black = usual[:1] == ["neutral"] and _loudness(axes) < 0.5
    unasked = [
        name for name in _FAMILIES if name != "purple" and (name != "neutral" or suits_black)
    ]
    names = [*reading.wanted("hue"), *sorted(unasked, key=misfit)]
    colors = (_of_family(name, axes) for name in names if name not in limits.banned_hues)
    allowed = (color for color in colors if not limits.bans(color))
    return next(allowed, _of_family("neutral", axes))


def _of_family(name: str, axes: Axes) -> str:
    family = _FAMILIES[name]
    return shade(
        between(*family.lightness, _stretched(1 - axes["formality"])),
        between(*family.chroma, _loudness(axes)),
        between(family.cool_hue, family.warm_hue, _stretched(axes["warmth"])),
    )


def _loudness(axes: Axes) -> float:
    casual = 1 - axes["formality"]
    return _stretched(0.35 * axes["contrast"] + 0.3 * casual + 0.35 * axes["motion"])


def _stretched(share: float) -> float:
    """Axes are means, so they gather near the middle. This spreads them over a family's range."""
    return min(max(0.5 + 2 * (share - 0.5), 0), 1)


def _leaning(own: str, brand_colors: dict[str, str], limits: Limits) -> str:
    """The brand's hue, with its lightness and chroma moved a little towards the brief's."""
    if not brand_colors:
        return own
    offered = [brand_colors[role] for role in ("primary", "accent") if role in brand_colors]
    colorful = [color for color in offered if not is_grey(color)]
    allowed = [color for color in colorful if not limits.bans(color)]
    if not allowed:
        return own if colorful or "neutral" in limits.banned_hues else shade(0.22, 0.005, 250)
    ours, theirs = oklch(own), oklch(allowed[0])
    # A yellow stops being the brand's when it is darkened.
    share = 1 if hue_name(allowed[0]) == "yellow" else BRAND_SHARE
    mixed = shade(
        between(ours.lightness, theirs.lightness, share),
        between(ours.chroma, theirs.chroma, BRAND_SHARE),
        theirs.hue,
    )
    return limits.allowed(mixed)


def _clashes(accent: str, primary: str, limits: Limits) -> bool:
    is_like_primary = hue_name(accent) == hue_name(primary)
    return is_grey(accent) or is_like_primary or limits.bans(accent)


def _tint(color: str, limits: Limits) -> str:
    _, chroma, hue = oklch(color)
    return limits.allowed(shade(0.87, chroma * 0.4, hue))


def _own_accent(primary: str, axes: Axes, reading: Reading, limits: Limits) -> str:
    own_family = hue_name(primary)
    wanted = [name for name in reading.wanted("hue") if name != own_family]
    if not wanted and "neutral" in reading.wanted("hue"):
        return shade(0.75, 0, 0)
    usual = reading.industry["hues"] if reading.industry else []
    loudness = _loudness(axes)

    def misfit(name: str) -> float:
        return abs(_FAMILIES[name].warmth - axes["warmth"]) - 0.25 * (name in usual)

    for name in (*wanted, *sorted(_FAMILIES[own_family].partners, key=misfit)):
        _, chroma, hue = oklch(_of_family(name, axes))
        lightness = between(0.76, 0.88, loudness) if name == "yellow" else 0.72
        accent = shade(lightness, chroma * between(0.7, 1, loudness), hue)
        if not limits.bans(accent):
            return accent
    return shade(0.75, 0, 0)


def _grounds(mode: str, primary: str, axes: Axes, limits: Limits) -> Scheme:
    """Warm briefs get the tint of paper; the others, a trace of the primary's hue."""
    warmth = axes["warmth"]
    if warmth > 0.6 and "brown" not in limits.banned_hues:
        return neutrals(mode, _PAPER_HUE, between(-0.01, 0.021, warmth), axes["contrast"])
    tint = 0 if is_grey(primary) or warmth > 0.6 else between(0.016, 0.006, warmth)
    return neutrals(mode, oklch(primary).hue, tint, axes["contrast"])


def _adopt_brand_grounds(grounds: dict[str, Scheme], colors: dict[str, str]) -> None:
    """The brand's page and ink go to the mode that they belong to, if text can be read there."""
    canvas = colors.get("canvas", "#ffffff")
    lightness, chroma, hue = oklch(canvas)
    if 0.32 < lightness < 0.88:
        return
    scheme = grounds["dark" if is_dark(canvas) else "light"]
    scheme["canvas"] = canvas
    scheme["surface"] = shade(max(lightness + 0.04, 0.2), chroma * 0.6, hue)
    behind = (canvas, scheme["surface"])
    scheme["ink"] = readable(colors.get("ink", scheme["ink"]), behind, 7)
