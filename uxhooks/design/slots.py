"""The slots of a recommendation, and which entries each one accepts under a constraint."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from uxhooks import catalog
from uxhooks.catalog import entries
from uxhooks.catalog.entries import FONT_ROLES, main_colors, main_mode
from uxhooks.color.hues import hue_name, possible_hue_names
from uxhooks.design.colors import AA, AAA, contrast_ratio, is_black, is_grey, is_pastel, oklch
from uxhooks.design.parsed_brief import Constraint

E = TypeVar("E", bound=entries.Entry)

TEXT_PAIRS = (
    *((text, background) for text in ("ink", "muted") for background in ("canvas", "surface")),
    ("on_primary", "primary"),
)
LARGE_TEXT_PX = 18

_MIN_CONTRAST = {"aa": AA, "aaa": AAA}
_MAX_SUBTLE_INTENSITY = 0.3
_MAX_GREY_SPREAD = 14  # between RGB channels, of 255
_MIN_VIVID_CHROMA = 0.16


class Slot(NamedTuple, Generic[E]):
    """A part of a recommendation. One of size 1 is always filled; a larger one may stay empty."""

    key: str  # in the output's `learning.bumps`
    label: str
    manifest: catalog.Manifest[E]
    size: int
    column: str | None = None  # the ledger column that records its first pick
    meets: Callable[[E, Constraint], bool] = lambda entry, constraint: True

    def allows(self, entry: E, constraint: Constraint) -> bool:
        """Also true where the constraint does not apply to this slot."""
        if constraint.kind != self.manifest.name:
            return self.meets(entry, constraint)
        if constraint.wanted and self.size > 1:
            return True  # the named entry is sorted first, and the others stay
        return (entry["id"] == constraint.value) is constraint.wanted


def _style_meets(style: entries.Style, constraint: Constraint) -> bool:
    traits = style["traits"]
    match constraint[:3]:
        case ("trait", name, wanted) | ("face", name, False as wanted):
            return (name in traits) is wanted
        case "tone", name, False:
            return name not in style["tones"]
        case ("mode", "light", True) | ("mode", "dark", False):
            return "dark-first" not in traits
        case "size", _, wanted:
            return (style["tokens"]["base_font_px"] >= LARGE_TEXT_PX) is wanted
        case "motion", name, wanted:
            return (name == "animation" and wanted) or "heavy-motion" not in traits
    return True


def _palette_meets(palette: entries.Palette, constraint: Constraint) -> bool:
    match constraint[:3]:
        case "mode", mode, wanted:
            return mode in palette["modes"] if wanted else main_mode(palette) != mode
        case "hue", hue, True:
            return hue_name(main_colors(palette)["primary"]) == hue
        case "primary-among", families, True:
            return (
                hue_name(main_colors(palette)["primary"])
                in families.replace("black", "neutral").split()
            )
        case "shows", family, True:
            return _shows(palette, family)
        case "hue", hue, False:
            return not _may_show_hue(palette, hue)
        case "shade", shade, wanted:
            return has_shade(palette, shade) is wanted
        case "tone", name, False:
            return name not in palette["tones"]
        case "contrast", level, True:
            return all(
                contrast_ratio(colors[text], colors[background]) >= _MIN_CONTRAST[level]
                for colors in palette["modes"].values()
                for text, background in TEXT_PAIRS
            )
    return True


def _type_pair_meets(pair: entries.TypePair, constraint: Constraint) -> bool:
    categories = {pair["display"]["category"], pair["body"]["category"]}
    match constraint[:3]:
        case "script", script, True:
            return script in pair["scripts"]
        case "face", "serif", False:
            return not categories & {"serif", "slab"}
        case "face", "sans-serif", True:
            return categories == {"sans-serif"}
        case "face", category, wanted:
            return (category in categories) is wanted
        case "font", _, wanted:
            return any(_covers(constraint, pair[role]["family"]) for role in FONT_ROLES) is wanted
        case "tone", name, False:
            return name not in pair["tones"]
    return True


def _motion_meets(preset: entries.MotionPreset, constraint: Constraint) -> bool:
    match constraint[:3]:
        case "motion", "animation", wanted:
            return wanted
        case "motion", _, _:
            return preset["intensity"] <= _MAX_SUBTLE_INTENSITY
        case "trait", "heavy-motion", False:
            return preset["purpose"] != "scroll" and preset["intensity"] < 0.6
    return True


def _brand_meets(brand: entries.Brand, constraint: Constraint) -> bool:
    bans_font = constraint.kind == "font" and not constraint.wanted
    return not (bans_font and _covers(constraint, brand["type"]["family"] or ""))


def has_shade(palette: entries.BasePalette, shade: str) -> bool:
    """Only the main mode is checked, because a derived dark mode lightens every colour."""
    codes = [main_colors(palette)[role] for role in ("canvas", "primary", "accent")]
    fills = [oklch(code) for code in codes]
    canvas, is_vivid = fills[0], any(fill.chroma >= _MIN_VIVID_CHROMA for fill in fills)
    return {
        "vivid": is_vivid,
        "muted": not is_vivid,
        "monochrome": all(map(is_grey, codes)),
        "pastel": any(map(is_pastel, codes)),
        "cream": canvas.lightness > 0.85 and 0.008 < canvas.chroma < 0.08 and 50 < canvas.hue < 115,
    }[shade]


def _shows(palette: entries.Palette, family: str) -> bool:
    """Whether one colour of a scheme, such as "black and red", is among the palette's fills."""
    fills = [main_colors(palette)[role] for role in ("primary", "accent", "canvas")]
    if family == "black":
        return any(map(is_black, fills))
    return family in map(hue_name, fills)


def _may_show_hue(palette: entries.Palette, hue: str) -> bool:
    modes = palette["modes"].values()
    colors = [mode["primary"] for mode in modes]
    # Every palette has neutral backgrounds and text, so a ban on neutral applies to the primary.
    if hue != "neutral":
        others = (mode[role] for mode in modes for role in ("accent", "canvas", "surface"))
        colors += filter(_is_tinted, others)
    return any(hue in possible_hue_names(color) for color in colors)


def _is_tinted(hex_code: str) -> bool:
    """A quick test that spares most backgrounds, which are grey, the conversion to OKLCH."""
    channels = bytes.fromhex(hex_code[1:])
    return max(channels) - min(channels) > _MAX_GREY_SPREAD


def _covers(font: Constraint, family: str) -> bool:
    """A ban on Inter covers Inter Tight too."""
    return family == font.value or (not font.wanted and family.startswith(f"{font.value} "))


STYLE = Slot("style", "Style", catalog.STYLES, 1, "picked_style", _style_meets)
PALETTE = Slot("palette", "Palette", catalog.PALETTES, 1, "picked_palette", _palette_meets)
TYPE_PAIR = Slot("type_pair", "Type", catalog.TYPE_PAIRS, 1, "picked_type_pair", _type_pair_meets)
MOTION = Slot("motion", "Motion", catalog.MOTION_PRESETS, 3, "picked_motion", _motion_meets)
COMPONENTS = Slot("components", "Components", catalog.COMPONENTS, 10)
BRANDS = Slot("brands", "Exemplars", catalog.BRANDS, 3, "picked_brand", _brand_meets)
