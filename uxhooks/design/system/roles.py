"""The colour roles that every system has, and how a missing role or mode is derived."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from uxhooks.catalog.entries import Scheme
from uxhooks.design.colors import (
    AA,
    NON_TEXT,
    ColorLimits,
    blend,
    contrast_ratio,
    from_oklch,
    is_dark,
    is_grey,
    oklch,
    text_on,
    with_contrast,
)
from uxhooks.project.tokens import DesignSystem

ROLE_USES = {
    "canvas": "The page",
    "surface": "Panels, fields and menus",
    "ink": "Text",
    "muted": "Secondary text",
    "line": "Dividers",
    "line-strong": "The edges of fields and controls",
    "primary": "The main action's fill",
    "on-primary": "Text on primary",
    "link": "Links, focus rings and text in the primary hue",
    "accent": "Highlights, as a fill only",
    "on-accent": "Text on accent",
    "success": "Done or healthy",
    "warning": "Needs attention",
    "danger": "Errors and destructive actions",
}
_STATUS_HUES = {"success": 150, "warning": 72, "danger": 27}
# How far each hue may turn, in degrees, and still read as green, amber or red.
_MAX_STATUS_TURN = {"success": 16, "warning": 8, "danger": 7}
_STATUS_CHROMA = (0.09, 0.18)
# Foreground, background, and the minimum contrast for WCAG 2.2 level AA.
CONTRAST_PAIRS = (
    *((text, behind, AA) for text in ("ink", "muted", "link") for behind in ("canvas", "surface")),
    ("on-primary", "primary", AA),
    ("on-accent", "accent", AA),
    *((status, "surface", AA) for status in _STATUS_HUES),
    ("line-strong", "surface", NON_TEXT),
)


class ContrastCheck(NamedTuple):
    mode: str
    text: str
    background: str
    ratio: float
    minimum: float


def measure_contrast(system: DesignSystem, mode: str) -> Iterator[ContrastCheck]:
    """Ratios are rounded down, so that one just under its minimum never shows as passing."""
    scheme = system.colors_in(mode)
    for text, background, minimum in CONTRAST_PAIRS:
        ratio = int(100 * contrast_ratio(scheme[text], scheme[background])) / 100
        yield ContrastCheck(mode, text, background, ratio, minimum)


def neutrals(mode: str, hue: float, tint: float, strength: float = 0.6) -> Scheme:
    """Backgrounds and ink, tinted with `hue`. `strength`, from 0 to 1, raises their contrast."""
    if mode == "light":
        return {
            "canvas": from_oklch(0.968 + 0.02 * strength, tint * 0.7, hue),
            "surface": from_oklch(0.996, tint * 0.2, hue),
            "ink": from_oklch(0.29 - 0.13 * strength, tint * 1.2, hue),
        }
    background = 0.22 - 0.07 * strength
    return {
        "canvas": from_oklch(background, tint, hue),
        "surface": from_oklch(background + 0.045, tint, hue),
        "ink": from_oklch(0.9 + 0.07 * strength, tint * 0.5, hue),
    }


def derive_mode(
    scheme: Mapping[str, str], mode: str, limits: ColorLimits, backgrounds: Scheme | None = None
) -> Scheme:
    """The scheme for the opposite `mode`: the same hues, with every lightness recomputed."""
    if backgrounds is None:
        tinted = max(scheme["canvas"], scheme["ink"], key=lambda color: oklch(color).chroma)
        _, tint, hue = oklch(tinted)
        backgrounds = neutrals(mode, hue, min(tint, 0.018))
    behind = (backgrounds["canvas"], backgrounds["surface"])
    primary = scheme["primary"]
    if is_grey(primary):
        primary = backgrounds["ink"]
    elif mode == "dark" and oklch(primary).lightness < 0.7:
        _, chroma, hue = oklch(primary)
        # A vivid colour is lightened less, or a red would turn to salmon.
        primary = from_oklch(0.8 - 0.7 * min(chroma, 0.2), min(max(chroma, 0.06), 0.19), hue)
    derived = {
        "primary": limits.adjust(primary, behind),
        "accent": limits.adjust(scheme["accent"], behind, 2.5),
    }
    return with_all_roles(backgrounds | derived, limits)


def with_all_roles(given: Mapping[str, str], limits: ColorLimits) -> Scheme:
    """Derive the roles that `given` lacks. It must have canvas, ink and primary."""
    canvas, ink, primary = given["canvas"], given["ink"], given["primary"]
    surface, accent = given.get("surface", canvas), given.get("accent", primary)
    backgrounds, minimum = (canvas, surface), limits.contrast
    light_first = sorted((surface, ink), key=is_dark)

    def text(color: str, at_least: float = minimum) -> str:
        return limits.adjust(color, backgrounds, at_least)

    derived = {
        "surface": surface,
        "muted": text(blend(ink, canvas, 0.34)),
        "line": blend(canvas, ink, 0.15),
        "line-strong": text(blend(canvas, ink, 0.4), NON_TEXT),
        "on-primary": text_on(primary, light_first, minimum),
        "link": _link(primary, ink, backgrounds, limits),
        "accent": accent,
        "on-accent": text_on(accent, light_first, minimum),
        **{name: text(color) for name, color in _status_colors(canvas, primary, accent).items()},
    }
    scheme = derived | dict(given)
    return {name: scheme[name] for name in (*ROLE_USES, *given)}


def _status_colors(canvas: str, primary: str, accent: str) -> Scheme:
    """Each hue leans towards the palette's, and is about as vivid as the palette is."""
    lead = oklch(accent if is_grey(primary) else primary)
    lowest, highest = _STATUS_CHROMA
    chroma = min(max(0.045 + 0.65 * lead.chroma, lowest), highest)
    colors = {}
    for name, hue in _STATUS_HUES.items():
        limit = 0 if is_grey(primary) and is_grey(accent) else _MAX_STATUS_TURN[name]
        turn = min(max(((lead.hue - hue + 180) % 360 - 180) / 2, -limit), limit)
        # A dull red is brown, so errors keep more colour than the others.
        own_chroma = chroma + 0.03 * (name == "danger")
        colors[name] = from_oklch(0.76 if is_dark(canvas) else 0.52, own_chroma, hue + turn)
    return colors


def _link(primary: str, ink: str, backgrounds: tuple[str, str], limits: ColorLimits) -> str:
    """The primary with enough contrast, or ink if it would be darkened past recognition."""
    link = with_contrast(primary, backgrounds, limits.contrast)
    if link == primary:
        return link
    if oklch(primary).lightness - oklch(link).lightness > 0.25:
        return ink
    return limits.adjust(link, backgrounds)
