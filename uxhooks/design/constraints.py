"""Whether a catalogue entry meets what a brief requires or bans."""

from collections.abc import Callable

from uxhooks.catalog import Entry
from uxhooks.catalog.terms import FONT_ROLES
from uxhooks.color import contrast
from uxhooks.color.hues import color_of, hue_name, possible_hue_names
from uxhooks.design.reading import Demand

TEXT_PAIRS = (
    ("ink", "canvas"),
    ("ink", "surface"),
    ("muted", "canvas"),
    ("muted", "surface"),
    ("on_primary", "primary"),
)
_MINIMUM_CONTRAST = {"aa": 4.5, "aaa": 7.0}
_SUBTLE_INTENSITY = 0.3
_GREY_SPREAD = 14  # of 255
_VIVID_CHROMA = 0.16
LARGE_TEXT_PX = 18

Filter = Callable[[Entry, Demand], bool]


def filter_for(manifest: str, demand: Demand) -> Filter | None:
    """How a demand filters a manifest; None where it has no bearing."""
    if demand.kind == manifest:
        # A lane with several picks puts a wanted entry first instead of dropping the rest.
        has_one_pick = manifest in ("styles", "palettes", "type-pairs")
        return _is_named if has_one_pick or not demand.wanted else None
    return _FILTERS.get((manifest, demand.kind))


def _is_named(entry: Entry, demand: Demand) -> bool:
    return (entry["id"] == demand.value) is demand.wanted


def _style_has_trait(style: Entry, demand: Demand) -> bool:
    return (demand.value in style["traits"]) is demand.wanted


def _style_lacks_banned_trait(style: Entry, demand: Demand) -> bool:
    return demand.wanted or demand.value not in style["traits"]


def _lacks_banned_tone(entry: Entry, demand: Demand) -> bool:
    return demand.wanted or demand.value not in entry["tones"]


def _style_suits_mode(style: Entry, demand: Demand) -> bool:
    needs_light = (demand.value == "light") is demand.wanted
    return not (needs_light and "dark-first" in style["traits"])


def _style_has_large_text(style: Entry, demand: Demand) -> bool:
    return (style["tokens"]["base_font_px"] >= LARGE_TEXT_PX) is demand.wanted


def _style_suits_motion(style: Entry, demand: Demand) -> bool:
    wants_motion = demand.value == "animation" and demand.wanted
    return wants_motion or "heavy-motion" not in style["traits"]


def _preset_suits_motion(preset: Entry, demand: Demand) -> bool:
    if demand.value == "animation":
        return demand.wanted
    return bool(preset["intensity"] <= _SUBTLE_INTENSITY)


def _preset_suits_trait(preset: Entry, demand: Demand) -> bool:
    bans_heavy_motion = demand.value == "heavy-motion" and not demand.wanted
    return not bans_heavy_motion or (preset["purpose"] != "scroll" and preset["intensity"] < 0.6)


def _palette_has_mode(palette: Entry, demand: Demand) -> bool:
    if demand.wanted:
        return demand.value in palette["modes"]
    return bool(next(iter(palette["modes"])) != demand.value)


def _palette_has_hue(palette: Entry, demand: Demand) -> bool:
    modes = list(palette["modes"].values())
    if demand.wanted:
        return hue_name(modes[0]["primary"]) == demand.value
    # Every palette has neutral grounds and ink, so only a neutral primary can be banned.
    colors = [mode["primary"] for mode in modes]
    if demand.value != "neutral":
        others = (mode[role] for mode in modes for role in ("accent", "canvas", "surface"))
        colors += filter(_is_tinted, others)
    return all(demand.value not in possible_hue_names(color) for color in colors)


def _is_tinted(hex_code: str) -> bool:
    """A cheap first look, since most grounds are plainly grey."""
    channels = bytes.fromhex(hex_code[1:])
    return max(channels) - min(channels) > _GREY_SPREAD


def _palette_has_shade(palette: Entry, demand: Demand) -> bool:
    """Judged in the mode that it was designed in, since a derived dark mode pales every colour."""
    colors = next(iter(palette["modes"].values()))
    fills = [color_of(colors[role]).oklch for role in ("canvas", "primary", "accent")]
    canvas, is_vivid = fills[0], any(fill.chroma >= _VIVID_CHROMA for fill in fills)
    shades = {
        "vivid": is_vivid,
        "muted": not is_vivid,
        "pastel": any(c.lightness > 0.78 and 0.03 < c.chroma < 0.12 for c in fills),
        "cream": canvas.lightness > 0.85 and 0.008 < canvas.chroma < 0.08 and 50 < canvas.hue < 115,
    }
    return shades[demand.value] is demand.wanted


def _palette_has_contrast(palette: Entry, demand: Demand) -> bool:
    return not demand.wanted or all(
        contrast(color_of(mode[text]), color_of(mode[ground])) >= _MINIMUM_CONTRAST[demand.value]
        for mode in palette["modes"].values()
        for text, ground in TEXT_PAIRS
    )


def _pair_covers_script(pair: Entry, demand: Demand) -> bool:
    return not demand.wanted or demand.value in pair["scripts"]


def _pair_has_face(pair: Entry, demand: Demand) -> bool:
    categories = {pair["display"]["category"], pair["body"]["category"]}
    if demand.value == "serif" and not demand.wanted:
        return not categories & {"serif", "slab"}
    if demand.value == "sans-serif" and demand.wanted:
        return categories == {"sans-serif"}
    return (demand.value in categories) is demand.wanted


def _pair_has_font(pair: Entry, demand: Demand) -> bool:
    return any(_is_of_family(pair[role]["family"], demand) for role in FONT_ROLES) is demand.wanted


def _brand_lacks_banned_font(brand: Entry, demand: Demand) -> bool:
    return demand.wanted or not _is_of_family(brand["type"]["family"] or "", demand)


def _is_of_family(family: str, demand: Demand) -> bool:
    """A ban on Inter covers Inter Tight."""
    return family == demand.value or (not demand.wanted and family.startswith(f"{demand.value} "))


_FILTERS: dict[tuple[str, str], Filter] = {
    ("styles", "trait"): _style_has_trait,
    ("styles", "face"): _style_lacks_banned_trait,
    ("styles", "tone"): _lacks_banned_tone,
    ("styles", "mode"): _style_suits_mode,
    ("styles", "motion"): _style_suits_motion,
    ("styles", "size"): _style_has_large_text,
    ("palettes", "mode"): _palette_has_mode,
    ("palettes", "hue"): _palette_has_hue,
    ("palettes", "shade"): _palette_has_shade,
    ("palettes", "tone"): _lacks_banned_tone,
    ("palettes", "contrast"): _palette_has_contrast,
    ("type-pairs", "script"): _pair_covers_script,
    ("type-pairs", "face"): _pair_has_face,
    ("type-pairs", "font"): _pair_has_font,
    ("type-pairs", "tone"): _lacks_banned_tone,
    ("motion-presets", "motion"): _preset_suits_motion,
    ("motion-presets", "trait"): _preset_suits_trait,
    ("brands", "font"): _brand_lacks_banned_font,
}
