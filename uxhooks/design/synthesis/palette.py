"""Builds a palette from the axes. Text colours are adjusted to meet AA on their backgrounds."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.base.errors import UsageError
from uxhooks.catalog.entries import Axes, BasePalette, Brand, Scheme, main_mode
from uxhooks.color.hues import hue_name
from uxhooks.design.colors import (
    NON_TEXT,
    ColorLimits,
    contrast_ratio,
    from_oklch,
    is_dark,
    is_grey,
    oklch,
    with_contrast,
)
from uxhooks.design.parsed_brief import ParsedBrief
from uxhooks.design.slots import has_shade
from uxhooks.design.synthesis.axes import interpolate
from uxhooks.design.system.roles import derive_mode, neutrals, with_all_roles

BRAND_SHARE = 0.7


class _HueFamily(NamedTuple):
    cool_hue: float
    warm_hue: float
    warmth: float  # the warmth that it suits best
    lightness: tuple[float, float]  # formal, then casual
    chroma: tuple[float, float]  # muted, then vivid
    accents: tuple[str, ...]  # families for the accent, best first


# Blue stops well short of indigo, and purple is chosen only by name.
_FAMILIES = {
    "blue": _HueFamily(254, 234, 0.15, (0.36, 0.56), (0.07, 0.19), ("orange", "yellow", "teal")),
    "teal": _HueFamily(210, 184, 0.35, (0.38, 0.56), (0.05, 0.12), ("orange", "yellow", "pink")),
    "green": _HueFamily(
        160, 134, 0.52, (0.36, 0.56), (0.06, 0.16), ("yellow", "orange", "blue", "pink")
    ),
    "pink": _HueFamily(346, 360, 0.68, (0.46, 0.6), (0.11, 0.22), ("teal", "yellow", "green")),
    "red": _HueFamily(22, 32, 0.74, (0.38, 0.58), (0.11, 0.22), ("yellow", "teal")),
    "yellow": _HueFamily(98, 84, 0.8, (0.78, 0.87), (0.11, 0.18), ("blue", "teal", "red")),
    "orange": _HueFamily(52, 42, 0.88, (0.52, 0.62), (0.13, 0.19), ("teal", "blue", "green")),
    "brown": _HueFamily(68, 50, 0.95, (0.34, 0.48), (0.05, 0.1), ("yellow", "green", "teal")),
    "purple": _HueFamily(304, 320, 0.5, (0.36, 0.52), (0.09, 0.19), ("yellow", "green", "orange")),
    "neutral": _HueFamily(250, 70, 0.45, (0.2, 0.28), (0.005, 0.012), ("red", "yellow", "teal")),
}
_PAPER_HUE = 80


class Anchor(NamedTuple):
    """The brand or primary colour that a synthesis must build on."""

    brand: Brand | None = None
    strict: bool = False
    primary: str | None = None
    accent: str | None = None  # a suggestion, dropped if it clashes


def anchor_for(brand: str | None, strict: bool) -> Anchor:
    if strict and not brand:
        raise UsageError("--strict needs a brand", "Add --brand ID; see `uxhooks catalog brands`.")
    entry = None
    if brand is not None:
        entry = catalog.BRANDS.names.exact(brand) or catalog.BRANDS.get(brand)
    return Anchor(entry, strict)


def synthesize_palette(
    axes: Axes, parsed: ParsedBrief, anchor: Anchor, is_dark_first: bool = False
) -> BasePalette:
    """`is_dark_first` says that the style will show it in dark mode."""
    is_dark_first = parsed.theme == "dark" or (is_dark_first and not parsed.theme)
    modes = build_schemes(axes, parsed, anchor, is_dark_first)
    primary, accent = (hue_name(modes["light"][role]) for role in ("primary", "accent"))
    page = anchor.brand["colors"].get("canvas") if anchor.brand and anchor.strict else None
    order = ("dark", "light") if is_dark_first or (page and is_dark(page)) else ("light", "dark")
    return {
        "id": "synthesized",
        "name": (primary if primary == accent else f"{primary} and {accent}").capitalize(),
        "summary": f"Actions are {primary} and highlights are {accent}. Every text colour "
        "meets WCAG AA, in light and in dark.",
        "modes": {
            mode: {role.replace("-", "_"): value for role, value in modes[mode].items()}
            for mode in order
        },
    }


def color_warnings(palette: BasePalette, anchor: Anchor, parsed: ParsedBrief) -> Iterator[str]:
    limits, light = parsed.color_limits, palette["modes"]["light"]
    primary = light["primary"]
    for role in ("primary", "accent"):
        if limits.bans(light[role]):
            yield f"The {role} {light[role]} is of a hue that the brief bans, but was asked for."
    for kind, value, wanted, term in parsed.constraints:
        if kind == "shade" and has_shade(palette, value) is not wanted:
            yield f'This palette does not meet "{term}". `uxhooks recommend` filters by it.'
    brand, is_exact = anchor.brand, anchor.strict or anchor.primary
    if brand and not is_exact and limits.bans(brand["colors"]["primary"]):
        yield f"The brief bans the hue of {brand['name']}, so another was used."
    if contrast_ratio(light["on_primary"], primary) < limits.contrast:
        yield f"No text reaches {limits.contrast:g}:1 on {primary}. It does meet AA."
    dark = palette["modes"]["dark"]
    if is_exact and contrast_ratio(dark["primary"], dark["surface"]) < NON_TEXT:
        yield f"{primary} barely shows on a dark page: give its buttons a border."
    if is_exact and light["link"] != primary and main_mode(palette) == "light":
        yield f"{primary} is too pale for text: it stays the fill, and links use {light['link']}."


def build_schemes(
    axes: Axes, parsed: ParsedBrief, anchor: Anchor, is_dark_first: bool = False
) -> dict[str, Scheme]:
    limits = parsed.color_limits
    brand_colors = anchor.brand["colors"] if anchor.brand else {}
    exact = anchor.primary or (brand_colors["primary"] if anchor.strict else None)
    primary = exact or _toward_brand(_primary(axes, parsed, limits), brand_colors, limits)
    accent = parsed.accent or anchor.accent or brand_colors.get("accent")
    if not accent or (not (anchor.strict or parsed.accent) and _clashes(accent, primary, limits)):
        # A brand with one colour is not given a second.
        accent = _tint(primary, limits) if brand_colors else _accent(primary, axes, parsed, limits)
    backgrounds = {mode: _backgrounds(mode, primary, axes, parsed) for mode in ("light", "dark")}
    if anchor.strict:
        _use_brand_backgrounds(backgrounds, brand_colors)
    # Darkened for contrast, a yellow or a blush pink would no longer be one.
    is_pale = primary in parsed.named_colors and oklch(primary).lightness > 0.7
    if not (exact or is_pale or hue_name(primary) == "yellow"):
        behind = (backgrounds["light"]["canvas"], backgrounds["light"]["surface"])
        primary = limits.adjust(primary, behind)
    light = with_all_roles(backgrounds["light"] | {"primary": primary, "accent": accent}, limits)
    dark_surface = backgrounds["dark"]["surface"]
    # An exact colour stays in the mode that people will see, however little it stands out there.
    if exact and (
        is_dark_first or (not is_grey(exact) and contrast_ratio(exact, dark_surface) >= NON_TEXT)
    ):
        dark = with_all_roles(backgrounds["dark"] | {"primary": exact, "accent": accent}, limits)
    else:
        dark = derive_mode(light, "dark", limits, backgrounds["dark"])
    return {"light": light, "dark": dark}


def _primary(axes: Axes, parsed: ParsedBrief, limits: ColorLimits) -> str:
    industry_hues = parsed.industry["hues"] if parsed.industry else []

    def penalty(name: str) -> float:
        bonus = 0.55 - 0.12 * industry_hues.index(name) if name in industry_hues else 0
        return abs(_FAMILIES[name].warmth - axes["warmth"]) - bonus

    # Black is a candidate only for a muted look, in an industry whose first hue is neutral.
    suits_black = industry_hues[:1] == ["neutral"] and _vividness(axes) < 0.5
    defaults = [
        name for name in _FAMILIES if name != "purple" and (name != "neutral" or suits_black)
    ]
    names = [*parsed.wanted("hue"), *sorted(defaults, key=penalty)]
    colors = (_of_family(name, axes) for name in names if name not in limits.banned_hues)
    allowed = (color for color in chain(parsed.named_colors, colors) if not limits.bans(color))
    return next(allowed, _of_family("neutral", axes))


def _of_family(name: str, axes: Axes) -> str:
    family = _FAMILIES[name]
    return from_oklch(
        interpolate(*family.lightness, _spread(1 - axes["formality"])),
        interpolate(*family.chroma, _vividness(axes)),
        interpolate(family.cool_hue, family.warm_hue, _spread(axes["warmth"])),
    )


def _vividness(axes: Axes) -> float:
    casual = 1 - axes["formality"]
    return _spread(0.35 * axes["contrast"] + 0.3 * casual + 0.35 * axes["motion"])


def _spread(share: float) -> float:
    """Axes are means, so they cluster near 0.5. This spreads them over a family's range."""
    return min(max(0.5 + 2 * (share - 0.5), 0), 1)


def _toward_brand(own: str, brand_colors: dict[str, str], limits: ColorLimits) -> str:
    """The brand's hue, with its lightness and chroma moved a little towards the brief's."""
    if not brand_colors:
        return own
    offered = [brand_colors[role] for role in ("primary", "accent") if role in brand_colors]
    colorful = [color for color in offered if not is_grey(color)]
    allowed = [color for color in colorful if not limits.bans(color)]
    if not allowed:
        return own if colorful or "neutral" in limits.banned_hues else from_oklch(0.22, 0.005, 250)
    ours, theirs = oklch(own), oklch(allowed[0])
    # A darkened yellow no longer looks like the brand's, so it keeps its lightness.
    share = 1 if hue_name(allowed[0]) == "yellow" else BRAND_SHARE
    mixed = from_oklch(
        interpolate(ours.lightness, theirs.lightness, share),
        interpolate(ours.chroma, theirs.chroma, BRAND_SHARE),
        theirs.hue,
    )
    return limits.adjust(mixed)


def _clashes(accent: str, primary: str, limits: ColorLimits) -> bool:
    is_like_primary = hue_name(accent) == hue_name(primary)
    return is_grey(accent) or is_like_primary or limits.bans(accent)


def _tint(color: str, limits: ColorLimits) -> str:
    _, chroma, hue = oklch(color)
    return limits.adjust(from_oklch(0.87, chroma * 0.4, hue))


def _accent(primary: str, axes: Axes, parsed: ParsedBrief, limits: ColorLimits) -> str:
    own_family = hue_name(primary)
    for named in parsed.named_colors:
        if hue_name(named) != own_family and not limits.bans(named):
            return named
    wanted = [name for name in parsed.wanted("hue") if name != own_family]
    if not wanted and "neutral" in parsed.wanted("hue"):
        return from_oklch(0.75, 0, 0)
    industry_hues = parsed.industry["hues"] if parsed.industry else []
    vividness = _vividness(axes)

    def penalty(name: str) -> float:
        return abs(_FAMILIES[name].warmth - axes["warmth"]) - 0.25 * (name in industry_hues)

    for name in (*wanted, *sorted(_FAMILIES[own_family].accents, key=penalty)):
        _, chroma, hue = oklch(_of_family(name, axes))
        lightness = interpolate(0.76, 0.88, vividness) if name == "yellow" else 0.72
        accent = from_oklch(lightness, chroma * interpolate(0.7, 1, vividness), hue)
        if not limits.bans(accent):
            return accent
    return from_oklch(0.75, 0, 0)


def _backgrounds(mode: str, primary: str, axes: Axes, parsed: ParsedBrief) -> Scheme:
    """Warm briefs get a paper tint, and the others a faint tint of the primary."""
    warmth = 1 if "cream" in parsed.wanted("shade") else axes["warmth"]
    if (
        warmth > 0.6
        and "brown" not in parsed.banned("hue")
        and "cream" not in parsed.banned("shade")
    ):
        return neutrals(mode, _PAPER_HUE, interpolate(-0.01, 0.021, warmth), axes["contrast"])
    tint = 0 if is_grey(primary) or warmth > 0.6 else interpolate(0.016, 0.006, warmth)
    return neutrals(mode, oklch(primary).hue, tint, axes["contrast"])


def _use_brand_backgrounds(backgrounds: dict[str, Scheme], colors: dict[str, str]) -> None:
    """Use the brand's canvas and ink in the mode that they fit. A mid-tone canvas fits neither."""
    canvas = colors.get("canvas", "#ffffff")
    lightness, chroma, hue = oklch(canvas)
    if 0.32 < lightness < 0.88:
        return
    scheme = backgrounds["dark" if is_dark(canvas) else "light"]
    scheme["canvas"] = canvas
    scheme["surface"] = from_oklch(max(lightness + 0.04, 0.2), chroma * 0.6, hue)
    behind = (canvas, scheme["surface"])
    scheme["ink"] = with_contrast(colors.get("ink", scheme["ink"]), behind, 7)
