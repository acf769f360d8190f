"""Scores how well an entry fits a brief, as points with a reason each. Past wins are added later.

Scores within a slot span about 15 points, so that three wins of 5 points can change a pick.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, dist, radians

from uxhooks.catalog import entries
from uxhooks.catalog.entries import Entry, Style, Toned, main_colors, main_mode
from uxhooks.color import distance
from uxhooks.color.hues import color_of, hue_name
from uxhooks.design.parsed_brief import ParsedBrief

Points = Iterator[tuple[float, str]]

_FIRST_CHOICE = 6.0
_DECAY_PER_PLACE = 0.87
_AVOIDED = -20.0
# People work in these, so a style made for the task outweighs one made for the industry.
_TASK_UI_TYPES = ("dashboard", "admin", "docs", "form-service")
_COMMON_SCRIPTS = frozenset(("latin", "cyrillic", "greek", "vietnamese"))
_NEUTRAL_TONES = ("professional", "trustworthy", "minimal")
_MAX_SIMILAR_DISTANCE = 0.15
_WARMEST_HUE = 55


def style_points(style: Style, parsed: ParsedBrief) -> Points:
    ui_type, is_for_tasks = parsed.ui_type, parsed.ui_type in _TASK_UI_TYPES
    if industry := parsed.industry:
        share = 0.5 if is_for_tasks and ui_type not in style["ui_types"] else 1
        yield share * _place_points(style, industry["styles"]), f"recommended for {industry['id']}"
        yield 1.2 * _tone_overlap(industry["tones"], style), f"in character for {industry['id']}"
        if style["id"] in industry["avoid_styles"]:
            yield _AVOIDED, f"avoided in {industry['id']}"
    else:
        yield 1.2 * _tone_overlap(_NEUTRAL_TONES, style), "assumes little about the industry"
        yield -len(style["traits"]) / 4, "has a marked look"
    if ui_type in style["ui_types"]:
        points = 6.5 if is_for_tasks else 3.0
        yield points - 0.1 * style["ui_types"].index(ui_type), f"made for {ui_type}"
    elif ui_type == "landing" and "marketing-site" in style["ui_types"]:
        yield 2.8, "made for marketing sites"
    yield from _tone_points(style, parsed, 5.5)
    for brand in parsed.brands:
        points = _place_points(style, brand["styles"]) / (1.5 * len(parsed.brands))
        yield points, f"close to {brand['name']}"
    if "dark" in parsed.wanted("mode") and "dark-first" in style["traits"]:
        yield 0.5, "designed dark first"
        yield 2.5 * (parsed.theme == "dark"), "dark, as asked"
    for direction, word in _temperatures(parsed):
        yield 9 * direction * (style["axes"]["warmth"] - 0.5), word
    if parsed.resembles_brands or parsed.wanted("temperature"):
        # Keeps "like Linear but friendlier" among the friendly styles that are most like Linear.
        axes = [name for name in style["axes"] if name != "warmth"]
        for brand in parsed.brands:
            gap = dist([style["axes"][a] for a in axes], [brand["axes"][a] for a in axes])
            yield 7 * (0.5 - gap) / len(parsed.brands), f"shaped like {brand['name']}"


def _temperatures(parsed: ParsedBrief) -> Iterator[tuple[int, str]]:
    """1 for a wish to be warmer, and -1 for one to be cooler."""
    for kind, value, wanted, _ in parsed.constraints:
        if kind == "temperature":
            yield (1, "warmer") if (value == "warm") is wanted else (-1, "cooler")


@dataclass
class Scorer:
    """Scores the other kinds of entry, once the style is picked."""

    parsed: ParsedBrief
    style: Style

    def palette(self, palette: entries.Palette) -> Points:
        yield from self._pairing(palette, self.style["palettes"], 3.0)
        industry, brands = self.parsed.industry, self.parsed.brands
        mode, primary = main_mode(palette), main_colors(palette)["primary"]
        if industry and (hue := hue_name(primary)) in industry["hues"]:
            yield 1.6, f"{hue} suits {industry['id']}"
        if mode in self.parsed.wanted("mode"):
            yield 4.0 if mode == self.parsed.theme else 1.0, f"designed {mode} first"
        elif mode == "dark" and "dark-first" not in self.style["traits"]:
            yield -8.0 if self.parsed.describes_colors else -1.0, "dark first"
        for brand in brands:
            gap = distance(color_of(primary), color_of(brand["colors"]["primary"]))
            yield 2 * max(0, 1 - gap / _MAX_SIMILAR_DISTANCE) / len(brands), f"near {brand['name']}"
        for direction, word in _temperatures(self.parsed):
            yield 6 * direction * _warmth(palette), word
        given = [self.parsed.primary] if self.parsed.primary else []
        for place, named in enumerate([*given, *self.parsed.named_colors]):
            roles = ("accent", "canvas", "primary") if place else ("primary",)
            gap = min(distance(color_of(main_colors(palette)[r]), color_of(named)) for r in roles)
            points = (4 if place else 10) * max(0, 1 - gap / _MAX_SIMILAR_DISTANCE)
            yield points, "has the colours asked for" if not place else "has the second colour"

    def type_pair(self, pair: entries.TypePair) -> Points:
        yield from self._pairing(pair, self.style["type_pairs"], 3.0)
        if ("serif" in self.style["traits"]) is (pair["display"]["category"] in ("serif", "slab")):
            yield 0.6, "has the style's kind of letterform"
        extra_scripts = set(pair["scripts"]) - _COMMON_SCRIPTS
        if extra_scripts and extra_scripts.isdisjoint(self.parsed.wanted("script")):
            yield -1.5, "drawn for another script"

    def motion(self, preset: entries.MotionPreset) -> Points:
        yield from self._pairing(preset, self.style["motion"], 1.0)
        gap = abs(preset["intensity"] - self.style["axes"]["motion"])
        yield 1 - gap, "moves as much as the style does"

    def component(self, component: entries.Component) -> Points:
        ui_type, style = self.parsed.ui_type, self.style
        if ui_type in component["core_for"]:
            yield _FIRST_CHOICE, f"core to {ui_type}"
        if ui_type in component["ui_types"]:
            yield 3.0, f"belongs in {ui_type}"
            yield 0.5 * (style["id"] in component["styles"]), f"suits {style['id']}"
        yield _place_points(component, style["components"]), f"goes with {style['id']}"

    def brand(self, brand: entries.Brand) -> Points:
        if industry := self.parsed.industry:
            yield _place_points(brand, industry["brands"]), f"instructive for {industry['id']}"
            yield 1.0 * (brand["sector"] == industry["sector"]), "in the same sector"
        yield 2.0 * (self.style["id"] in brand["styles"]), f"works in {self.style['id']}"
        yield from _tone_points(brand, self.parsed, 1.5)

    def _pairing(self, entry: Toned, listed_by_style: list[str], tone_weight: float) -> Points:
        yield _place_points(entry, listed_by_style), f"goes with {self.style['id']}"
        yield 1.2 * _tone_overlap(self.style["tones"], entry), "shares the style's tone"
        yield from _tone_points(entry, self.parsed, tone_weight)


def _warmth(palette: entries.Palette) -> float:
    """From -1 to 1: how far its primary and its page lean from blue towards orange."""
    colors, total = main_colors(palette), 0.0
    for role, full_chroma in (("primary", 0.08), ("canvas", 0.01)):
        _, chroma, hue = color_of(colors[role]).oklch
        total += min(chroma / full_chroma, 1) * cos(radians(hue - _WARMEST_HUE)) / 2
    return total


def _tone_points(entry: Toned, parsed: ParsedBrief, weight: float) -> Points:
    shared = " and ".join(tone for tone in parsed.tones if tone in entry["tones"])
    yield weight * _tone_overlap(parsed.tones, entry), shared
    yield weight / 4 * _tone_overlap(parsed.audience_tones, entry), "suits the audience"


def _place_points(entry: Entry, best_first: Sequence[str]) -> float:
    if entry["id"] not in best_first:
        return 0
    return _FIRST_CHOICE * _DECAY_PER_PLACE ** best_first.index(entry["id"])


def _tone_overlap(tones: Sequence[str], entry: Toned) -> float:
    """The share of `tones` that the entry has, from 0 to 1. Its first tones count most."""
    own = entry["tones"]
    return sum(1 - 0.1 * own.index(tone) for tone in tones if tone in own) / max(len(tones), 1)
