"""The colour roles that every system has, and how a missing role or mode is derived."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from uxhooks.design.system.shading import (
    AA,
    NON_TEXT,
    allowed_shade,
    blend,
    is_banned,
    is_dark,
    is_grey,
    oklch,
    ratio,
    readable,
    shade,
    text_on,
)
from uxhooks.project.tokens import MODES, DesignSystem

Scheme = dict[str, str]

USES = {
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
# What is drawn on what, and the contrast that WCAG 2.2 level AA asks of it.
PAIRS = (
    *((text, ground, AA) for text in ("ink", "muted", "link") for ground in ("canvas", "surface")),
    ("on-primary", "primary", AA),
    ("on-accent", "accent", AA),
    *((status, "surface", AA) for status in _STATUS_HUES),
    ("line-strong", "surface", NON_TEXT),
)


class Limits(NamedTuple):
    """What the brief asks of every derived colour."""

    contrast: float = AA
    banned_hues: Collection[str] = ()

    def bans(self, color: str) -> bool:
        return is_banned(color, self.banned_hues)

    def allowed(self, color: str, grounds: Collection[str] = (), least: float | None = None) -> str:
        """The nearest shade that is not banned and can be read on `grounds`."""
        return allowed_shade(color, self.banned_hues, grounds, least or self.contrast)


class Measured(NamedTuple):
    mode: str
    text: str
    ground: str
    ratio: float
    needs: float


def measure_contrast(system: DesignSystem) -> list[Measured]:
    """Ratios are rounded down, so that one just short of its mark never shows as passing."""
    schemes = {mode: system.colors_in(mode) for mode in MODES}
    return [
        Measured(mode, text, ground, int(100 * ratio(scheme[text], scheme[ground])) / 100, needs)
        for mode, scheme in schemes.items()
        for text, ground, needs in PAIRS
    ]


def neutrals(mode: str, hue: float, tint: float, strength: float = 0.6) -> Scheme:
    """Grounds and ink, tinted with `hue`. `strength`, from 0 to 1, pulls them apart."""
    if mode == "light":
        return {
            "canvas": shade(0.968 + 0.02 * strength, tint * 0.7, hue),
            "surface": shade(0.996, tint * 0.2, hue),
            "ink": shade(0.29 - 0.13 * strength, tint * 1.2, hue),
        }
    ground = 0.22 - 0.07 * strength
    return {
        "canvas": shade(ground, tint, hue),
        "surface": shade(ground + 0.045, tint, hue),
        "ink": shade(0.9 + 0.07 * strength, tint * 0.5, hue),
    }


def other_mode(
    scheme: Mapping[str, str], mode: str, limits: Limits, grounds: Scheme | None = None
) -> Scheme:
    """The same identity in `mode`: its hues stay, and every lightness is worked out again."""
    if grounds is None:
        tinted = max(scheme["canvas"], scheme["ink"], key=lambda color: oklch(color).chroma)
        _, tint, hue = oklch(tinted)
        grounds = neutrals(mode, hue, min(tint, 0.018))
    behind = (grounds["canvas"], grounds["surface"])
    primary = scheme["primary"]
    if is_grey(primary):
        primary = grounds["ink"]
    elif mode == "dark" and oklch(primary).lightness < 0.7:
        _, chroma, hue = oklch(primary)
        # A vivid colour is lightened less, or a red would turn to salmon.
        primary = shade(0.8 - 0.7 * min(chroma, 0.2), min(max(chroma, 0.06), 0.19), hue)
    derived = {
        "primary": limits.allowed(primary, behind),
        "accent": limits.allowed(scheme["accent"], behind, 2.5),
    }
    return completed(grounds | derived, limits)


def completed(given: Mapping[str, str], limits: Limits) -> Scheme:
    """Every role. `given` has at least canvas, ink and primary, and what it has is kept."""
    canvas, ink, primary = given["canvas"], given["ink"], given["primary"]
    surface, accent = given.get("surface", canvas), given.get("accent", primary)
    grounds, least = (canvas, surface), limits.contrast
    light_first = sorted((surface, ink), key=is_dark)

    def text(color: str, needs: float = least) -> str:
        return limits.allowed(color, grounds, needs)

    status_lightness = 0.76 if is_dark(canvas) else 0.52
    derived = {
        "surface": surface,
        "muted": text(blend(ink, canvas, 0.34)),
        "line": blend(canvas, ink, 0.15),
        "line-strong": text(blend(canvas, ink, 0.4), NON_TEXT),
        "on-primary": text_on(primary, light_first, least),
        "link": _link(primary, ink, grounds, limits),
        "accent": accent,
        "on-accent": text_on(accent, light_first, least),
        **{name: text(shade(status_lightness, 0.14, hue)) for name, hue in _STATUS_HUES.items()},
    }
    scheme = derived | dict(given)
    return {name: scheme[name] for name in (*USES, *given)}


def _link(primary: str, ink: str, grounds: tuple[str, str], limits: Limits) -> str:
    """A pale primary loses its character when darkened far, so its links are set in ink."""
    link = readable(primary, grounds, limits.contrast)
    if link == primary:
        return link
    if oklch(primary).lightness - oklch(link).lightness > 0.25:
        return ink
    return limits.allowed(link, grounds)
