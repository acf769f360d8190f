"""The design system as one value: what MASTER.md holds, the gate enforces and exports read."""
# ruff: noqa: RUF012

from __future__ import annotations

from typing import Any, NamedTuple

MODES = ("light", "dark")
ROOT_FONT_PX = 16
FULLY_ROUND_PX = 9999.0


class Note(NamedTuple):
    name: str = ""
    text: str = ""


class Shades(NamedTuple):
    """One colour token's hex value in each mode."""

    light: str
    dark: str


class Font(NamedTuple):
    family: str
    fallback: str  # a CSS font list
    weights: tuple[int, ...]


class TextStyle(NamedTuple):
    size: float  # pixels
    leading: float
    weight: int
    font: str  # a key of `DesignSystem.fonts`


class Motion(NamedTuple):
    duration_ms: int
    easing: tuple[float, ...]  # the four numbers of a cubic Bézier curve
    use: str
    reduced: str  # what happens instead under prefers-reduced-motion


class DesignSystem(NamedTuple):
    """Tokens are keyed by name, and lengths are in pixels. Treat it as immutable."""

    project: str = ""
    picks: dict[str, str] = {}  # the ledger columns that commits are stamped with
    stack: str = ""
    script: str = "latin"
    direction: str = "ltr"
    theme: str = "auto"  # the mode it is meant to be seen in; "auto" follows the visitor
    traits: tuple[str, ...] = ()  # of its style, such as glassmorphism
    style: Note = Note()
    palette: Note = Note()
    type_pair: Note = Note()
    colors: dict[str, Shades] = {}
    fonts: dict[str, Font] = {}
    text: dict[str, TextStyle] = {}
    spacing: dict[str, float] = {}
    radii: dict[str, float] = {}
    borders: dict[str, float] = {}
    shadows: dict[str, str] = {}
    motion: dict[str, Motion] = {}
    components: tuple[Note, ...] = ()
    exemplars: tuple[Note, ...] = ()
    do: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()  # in the brief's own words
    landing_pattern: str = ""  # its id in the catalogue

    @property
    def color_values(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for shades in self.colors.values() for value in shades))

    @property
    def font_families(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(font.family for font in self.fonts.values()))

    def colors_in(self, mode: str) -> dict[str, str]:
        return {name: shades[MODES.index(mode)] for name, shades in self.colors.items()}


def from_fields(fields: list[Any]) -> DesignSystem:
    """Rebuild a system from the nested lists that `json.dumps` makes of one."""
    values = dict(zip(DesignSystem._fields, map(_as_tuples, fields), strict=True))
    for name in ("style", "palette", "type_pair"):
        values[name] = Note(*values[name])
    for name in ("components", "exemplars"):
        values[name] = tuple(Note(*note) for note in values[name])
    kinds = {"colors": Shades, "fonts": Font, "text": TextStyle, "motion": Motion}
    for name, kind in kinds.items():
        values[name] = {key: kind(*_as_tuples(token)) for key, token in values[name].items()}
    return DesignSystem(**values)


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value


def to_json(value: object) -> object:
    """A system, or any part of one, as plain JSON values with the fields' names kept."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {name: to_json(item) for name, item in value.items()}
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
