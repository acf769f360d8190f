"""How well an entry fits a brief before any learning, as points with their reasons.

The points of one lane span about 15, so that three wins of 5 can change a pick.
"""

from collections.abc import Iterator, Sequence

from uxhooks.catalog import Entry
from uxhooks.color import distance
from uxhooks.color.hues import color_of, hue_name
from uxhooks.design.reading import Reading

Points = Iterator[tuple[float, str]]

_FIRST_CHOICE = 6.0
_LATER_CHOICE_SHARE = 0.87
_AVOIDED = -20.0
# People work in these, so a style made for the job outweighs one made for the industry.
_WORKING_UI_TYPES = ("dashboard", "admin", "docs", "form-service")
_EVERYDAY_SCRIPTS = frozenset(("latin", "cyrillic", "greek", "vietnamese"))
_NEUTRAL_TONES = ("professional", "trustworthy", "minimal")
_SIMILAR_COLOR = 0.15


def style_fit(style: Entry, reading: Reading) -> Points:
    is_work = reading.ui_type in _WORKING_UI_TYPES
    if industry := reading.industry:
        share = 0.5 if is_work and reading.ui_type not in style["ui_types"] else 1
        yield share * _rank(style, industry["styles"]), f"recommended for {industry['id']}"
        yield 1.2 * _overlap(industry["tones"], style), f"in character for {industry['id']}"
        if style["id"] in industry["avoid_styles"]:
            yield _AVOIDED, f"avoided in {industry['id']}"
    else:
        yield 1.2 * _overlap(_NEUTRAL_TONES, style), "assumes little about the industry"
        yield -len(style["traits"]) / 4, "has a marked look"
    if reading.ui_type in style["ui_types"]:
        points = 6.5 if is_work else 3.0
        yield points - 0.1 * style["ui_types"].index(reading.ui_type), f"made for {reading.ui_type}"
    elif reading.ui_type == "landing" and "marketing-site" in style["ui_types"]:
        yield 2.8, "made for marketing sites"
    yield from _tone_fit(style, reading, 5.5)
    for brand in reading.brands:
        yield (
            _rank(style, brand["styles"]) / (1.5 * len(reading.brands)),
            f"close to {brand['name']}",
        )
    if "dark" in reading.wanted("mode") and "dark-first" in style["traits"]:
        yield 0.5, "designed dark first"


def palette_fit(palette: Entry, reading: Reading, style: Entry) -> Points:
    yield from _style_fit(palette, style, "palettes")
    yield from _tone_fit(palette, reading, 3.0)
    native_mode, colors = next(iter(palette["modes"].items()))
    hue = hue_name(colors["primary"])
    if reading.industry and hue in reading.industry["hues"]:
        yield 1.6, f"{hue} suits {reading.industry['id']}"
    if native_mode in reading.wanted("mode"):
        yield 1.0, f"designed {native_mode} first"
    elif native_mode == "dark" and "dark-first" not in style["traits"]:
        yield -1.0, "dark first"
    for brand in reading.brands:
        gap = distance(color_of(colors["primary"]), color_of(brand["colors"]["primary"]))
        yield 2 * max(0, 1 - gap / _SIMILAR_COLOR) / len(reading.brands), f"near {brand['name']}"


def type_fit(pair: Entry, reading: Reading, style: Entry) -> Points:
    yield from _style_fit(pair, style, "type_pairs")
    yield from _tone_fit(pair, reading, 3.0)
    if ("serif" in style["traits"]) is (pair["display"]["category"] in ("serif", "slab")):
        yield 0.6, "has the style's kind of letterform"
    extra_scripts = set(pair["scripts"]) - _EVERYDAY_SCRIPTS
    if extra_scripts and extra_scripts.isdisjoint(reading.wanted("script")):
        yield -1.5, "drawn for another script"


def motion_fit(preset: Entry, reading: Reading, style: Entry) -> Points:
    yield from _style_fit(preset, style, "motion")
    yield from _tone_fit(preset, reading, 1.0)
    yield 1 - abs(preset["intensity"] - style["axes"]["motion"]), "moves as much as the style does"


def component_fit(component: Entry, reading: Reading, style: Entry) -> Points:
    if reading.ui_type in component["core_for"]:
        yield _FIRST_CHOICE, f"core to {reading.ui_type}"
    if reading.ui_type in component["ui_types"]:
        yield 3.0, f"belongs in {reading.ui_type}"
        yield 0.5 * (style["id"] in component["styles"]), f"suits {style['id']}"
    yield _rank(component, style["components"]), f"goes with {style['id']}"


def brand_fit(brand: Entry, reading: Reading, style: Entry) -> Points:
    if industry := reading.industry:
        yield _rank(brand, industry["brands"]), f"instructive for {industry['id']}"
        yield 1.0 * (brand["sector"] == industry["sector"]), "in the same sector"
    yield 2.0 * (style["id"] in brand["styles"]), f"works in {style['id']}"
    yield from _tone_fit(brand, reading, 1.5)


def _style_fit(entry: Entry, style: Entry, compatible: str) -> Points:
    yield _rank(entry, style[compatible]), f"goes with {style['id']}"
    yield 1.2 * _overlap(style["tones"], entry), "shares the style's tone"


def _tone_fit(entry: Entry, reading: Reading, most: float) -> Points:
    shared = " and ".join(tone for tone in reading.tones if tone in entry["tones"])
    yield most * _overlap(reading.tones, entry), shared
    yield most / 4 * _overlap(reading.audience_tones, entry), "suits the audience"


def _rank(entry: Entry, best_first: Sequence[str]) -> float:
    if entry["id"] not in best_first:
        return 0
    return _FIRST_CHOICE * _LATER_CHOICE_SHARE ** best_first.index(entry["id"])


def _overlap(tones: Sequence[str], entry: Entry) -> float:
    """The share of `tones` that the entry has, from 0 to 1. Its leading tones count most."""
    own: list[str] = entry["tones"]
    return sum(1 - 0.1 * own.index(tone) for tone in tones if tone in own) / max(len(tones), 1)
