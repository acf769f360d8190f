"""The type of each manifest's entries. schemas/ describes the fields, and a test compares them."""

from typing import Literal, NotRequired, TypedDict

Axes = dict[str, float]  # seven qualities of a look, such as warmth, each from 0 to 1
Scheme = dict[str, str]  # one mode's hex colours, by role

FONT_ROLES: tuple[Literal["display", "body", "mono"], ...] = ("display", "body", "mono")


class Entry(TypedDict):
    id: str


class Named(Entry):
    name: str


class Summarized(Named):
    summary: str


class Toned(Entry):
    tones: list[str]


class Industry(Named, Toned):
    aliases: list[str]
    sector: str
    character: str
    styles: list[str]
    avoid_styles: list[str]
    brands: list[str]
    hues: list[str]


class StyleTokens(TypedDict):
    radius_px: int
    border_px: int
    shadow: str
    space_unit_px: int
    base_font_px: int
    scale_ratio: float
    heading_weight: int


class BaseStyle(Summarized):
    """The fields that a synthesized style has too."""

    axes: Axes
    traits: list[str]
    tokens: StyleTokens
    do: list[str]
    avoid: list[str]


class Style(BaseStyle, Toned):
    use_when: str
    skip_when: str
    ui_types: list[str]
    palettes: list[str]
    type_pairs: list[str]
    motion: list[str]
    components: list[str]


class BasePalette(Summarized):
    """The fields that a synthesized palette has too."""

    modes: dict[str, Scheme]


class Palette(BasePalette, Toned):
    pass


class Typeface(TypedDict):
    family: str
    category: str
    fallback: str
    weights: list[int]
    license: NotRequired[str]  # unknown for a brand's typeface that no type pair has


class TypePair(Summarized, Toned):
    display: Typeface
    body: Typeface
    mono: Typeface
    scripts: list[str]
    checked: str


class Component(Summarized):
    aliases: list[str]
    category: str
    anatomy: list[str]
    states: list[str]
    accessibility: list[str]
    ui_types: list[str]
    core_for: list[str]
    styles: list[str]


class MotionPreset(Summarized, Toned):
    purpose: str
    easing: list[float]
    duration_ms: int
    properties: list[str]
    reduced_motion: str
    intensity: float


class PageSection(TypedDict):
    name: str
    purpose: str


class LandingPattern(Summarized):
    goal: str
    goals: list[str]
    sections: list[PageSection]
    skip_when: str
    components: list[str]


class ChartType(Named):
    category: str
    use_when: str
    skip_when: str
    data_shape: str
    libraries: list[dict[str, str]]
    accessibility: list[str]


_ImportLine = TypedDict("_ImportLine", {"import": str})  # a keyword, so not valid in a class


class TechStack(Named, _ImportLine):
    aliases: list[str]
    packages: list[str]
    files: list[str]
    priority: int
    extensions: list[str]
    outputs: list[str]
    tokens_path: str
    import_in: str
    conventions: list[str]


class Guideline(Named):
    category: str
    principle: str
    source: str
    apply: str
    ui_types: list[str]
    rules: list[str]


class BrandTypeface(TypedDict):
    family: str | None
    category: str
    open_alternative: str


class Brand(Named, Toned):
    aliases: list[str]
    sector: str
    character: str
    axes: Axes
    colors: Scheme
    type: BrandTypeface
    styles: list[str]
    sources: dict[str, dict[str, str | bool]]


class AntiPattern(Entry):
    """The fields of a built-in lint rule that a recommendation quotes."""

    severity: str
    why: str
    fix: str


def main_mode(palette: BasePalette) -> str:
    """The mode, light or dark, that the palette was designed in."""
    return next(iter(palette["modes"]))


def main_colors(palette: BasePalette) -> Scheme:
    return palette["modes"][main_mode(palette)]
