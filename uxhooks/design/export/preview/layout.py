"""Derives a sample screen's composition from a style's axes, traits and tokens.

No style is named here, so a new catalogue entry gets a layout of its own. Each value is a class in
templates/preview/layouts.css.
"""

from collections.abc import Collection
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog.entries import Axes
from uxhooks.project.tokens import DesignSystem

# For a system that was adopted from code, and so has no style.
_MIDDLE_AXES = dict.fromkeys(
    ("warmth", "contrast", "density", "geometry", "formality", "type_personality"), 0.5
)
_CASED_SCRIPTS = ("latin", "cyrillic", "greek", "vietnamese")


class Layout(NamedTuple):
    hero: str  # poster, centered, plain, editorial, cover, collage, showcase or split
    header: str  # masthead, bar, floating or simple
    sections: str  # how they are told apart: ruled, banded or open
    cards: str  # rows, staggered, boxed, paired or bare
    density: str  # dense, regular or airy
    frame: str  # a picture's outline: arch, round or square
    drawing: str  # line, outlined, tonal or flat
    panels: str  # of an app: joined into one grid, raised, or flat on the page
    chart: str  # bars, line or area
    details: tuple[str, ...]  # any of capitals, mono, ornament and grain


def layout_of(system: DesignSystem) -> Layout:
    style = catalog.STYLES.by_id.get(system.picks.get("picked_style", ""))
    axes, traits = style["axes"] if style else _MIDDLE_AXES, set(system.traits)
    hero = _hero(axes, traits)
    is_heavy = system.borders["panel"] >= 2
    is_round = system.radii["md"] >= 12
    density = "dense" if axes["density"] >= 0.65 else "airy" if axes["density"] < 0.3 else "regular"
    details = {
        "capitals": hero == "poster" and "sharp" in traits and system.script in _CASED_SCRIPTS,
        "mono": "monospace" in traits,
        "ornament": hero == "centered" or ("retro" in traits and "serif" in traits),
        "grain": "texture" in traits,
    }
    return Layout(
        hero=hero,
        header=_first(
            masthead=hero == "centered" or {"serif", "dense"} <= traits,
            floating=is_round,
            bar=hero == "plain" or (density == "dense" and "dark-first" not in traits),
            simple=True,
        ),
        sections=_first(
            ruled="sharp" in traits or hero == "plain", open=density == "airy", banded=True
        ),
        cards=_first(
            rows=hero == "plain" and density != "dense",
            staggered=density == "airy" and "photography" in traits and hero != "centered",
            boxed=is_heavy or "shadows" in traits or density == "dense",
            paired=hero == "collage",
            bare=True,
        ),
        density=density,
        frame=_first(
            square=system.radii["md"] == 0 or "sharp" in traits,
            arch="serif" in traits and axes["warmth"] >= 0.6 and not is_round,
            round=axes["geometry"] >= 0.7,
        )
        or "square",
        drawing=_first(
            outlined=is_heavy and axes["formality"] < 0.5,
            line="monospace" in traits
            or (axes["formality"] >= 0.7 and "photography" not in traits),
            tonal="photography" in traits and axes["formality"] >= 0.5,
            flat=True,
        ),
        panels=_first(
            joined=density == "dense" and not is_heavy and system.radii["md"] <= 4,
            raised=is_heavy or is_round or "shadows" in traits or density == "dense",
            flat=True,
        ),
        chart=_first(bars=is_heavy or is_round, line=density == "dense", area=True),
        details=tuple(name for name, applies in details.items() if applies),
    )


def _hero(axes: Axes, traits: Collection[str]) -> str:
    personality, has_photos = axes["type_personality"], "photography" in traits
    has_pictures = has_photos or "illustration" in traits
    return _first(
        poster=axes["contrast"] >= 0.8 and personality >= 0.6 and axes["formality"] < 0.55,
        centered=axes["formality"] >= 0.75 and personality >= 0.4 and axes["warmth"] >= 0.4,
        plain=not has_pictures and personality <= 0.3 and "high-contrast" in traits,
        editorial="sharp" in traits or ("serif" in traits and not has_photos),
        cover=has_photos and ("spacious" in traits or "dark-first" in traits or personality < 0.35),
        collage=has_pictures and ("texture" in traits or "retro" in traits or "dense" in traits),
        showcase="rounded" in traits and personality < 0.75,
        split=True,
    )


def _first(**choices: bool) -> str:
    """The name of the first choice that applies."""
    return next((name for name, applies in choices.items() if applies), "")
