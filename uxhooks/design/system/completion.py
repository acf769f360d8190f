"""Fills the gaps in an adopted or hand-trimmed system, so that every export has what it needs."""

import re
from collections import Counter
from collections.abc import Mapping

from uxhooks.catalog.entries import Scheme
from uxhooks.design.colors import AA, ColorLimits, contrast_ratio, is_dark, oklch, text_on
from uxhooks.design.system import scales
from uxhooks.design.system.roles import ROLE_USES, derive_mode, with_all_roles
from uxhooks.project.tokens import DesignSystem, Font, Shades

# The names that themes commonly give each role, likeliest first.
_ROLE_ALIASES = {
    "canvas": ("background", "bg", "body-bg", "paper", "base-100"),
    "surface": ("card", "panel", "popover"),
    "ink": ("foreground", "text", "fg", "text-primary", "body-color", "base-content"),
    "muted": ("muted-foreground", "text-muted", "text-secondary"),
    "line": ("border", "divider"),
    "primary": ("brand", "brand-primary", "primary-600", "brand-600", "primary-500", "brand-500"),
    "on-primary": ("primary-foreground", "primary-content"),
    "on-accent": ("accent-foreground",),
    "danger": ("destructive", "error"),
}
_PREFIX = r"[^-]+-+(?:(?:colou?rs?|palette)-+)*"
_STATUS_NAME = r"danger|error|destructive|warning|success"
_SYSTEM_SANS = Font("system-ui", "sans-serif", (400, 600))
_SYSTEM_MONO = Font("ui-monospace", "Menlo, Consolas, monospace", (400,))


def complete(system: DesignSystem) -> DesignSystem:
    """Declared tokens are kept, except shadcn's `muted`, which means something else there."""
    fonts = _fonts(system.fonts)
    text = scales.type_scale(16, 1.25, fonts, system.script) | system.text
    radius = next(iter(system.radii.values()), 4)
    return system._replace(
        colors=_colors(system),
        fonts=fonts,
        text={
            name: style if style.font in fonts else style._replace(font="body")
            for name, style in text.items()
        },
        spacing=scales.spacing_scale(8) | system.spacing,
        radii=scales.radius_scale(min(radius, 24)) | system.radii,
        borders=scales.border_scale(1) | system.borders,
        shadows=scales.shadow_scale("none") | system.shadows,
        motion=scales.motion_scale(0, ()) | system.motion,
    )


def _colors(system: DesignSystem) -> dict[str, Shades]:
    if ROLE_USES.keys() <= system.colors.keys():
        return system.colors
    own_light, own_dark = system.colors_in("light"), system.colors_in("dark")
    light, dark = _scheme(own_light), _scheme(own_dark)
    if is_dark(light["canvas"]) == is_dark(dark["canvas"]):
        dark = dark if is_dark(dark["canvas"]) else derive_mode(light, "dark", ColorLimits())
    light, dark = own_light | light, own_dark | dark
    return {name: Shades(light[name], dark[name]) for name in (*ROLE_USES, *system.colors)}


def _scheme(own: Mapping[str, str]) -> Scheme:
    # Many themes start every name with their own prefix, as in `bs-primary` or a Sass map's.
    starts = Counter(found[0] for name in own if (found := re.match(_PREFIX, name)))
    prefixes = ("", *(start for start, count in starts.most_common(2) if count > len(own) / 4))
    given = {}
    for role in ROLE_USES:
        names = (role, *_ROLE_ALIASES.get(role, ()))
        # shadcn's `muted` is a background, and ours is text.
        names = names[1:] if role == "muted" and "muted-foreground" in own else names
        spellings = (f"{prefix}{name}" for prefix in prefixes for name in names)
        if name := next((name for name in spellings if name in own), None):
            given[role] = own[name]
    canvas = given.setdefault("canvas", text_on(given.get("ink", "#000000"), (), AA))
    by_contrast = sorted(own.values(), key=lambda color: -contrast_ratio(color, canvas))
    ink = given.setdefault("ink", text_on(canvas, by_contrast[:1], 10))
    fills = (color for name, color in own.items() if not re.search(_STATUS_NAME, name))
    given.setdefault("primary", max((*fills, ink), key=lambda color: oklch(color).chroma))
    return with_all_roles(given, ColorLimits())


def _fonts(own: Mapping[str, Font]) -> dict[str, Font]:
    def named(*words: str) -> Font | None:
        return next((own[name] for word in words for name in own if word in name), None)

    mono = named("mono", "code")
    body = named("body", "sans", "base") or next(
        (font for font in own.values() if font is not mono), _SYSTEM_SANS
    )
    display = named("display", "head", "title") or body
    return {"display": display, "body": body, "mono": mono or _SYSTEM_MONO} | dict(own)
