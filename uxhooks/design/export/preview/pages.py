"""Renders the preview of one system, and the page that compares a brief's directions."""

from collections.abc import Sequence

from uxhooks.base.pages import render_page
from uxhooks.base.resources import load_json
from uxhooks.design.colors import contrast_ratio
from uxhooks.design.export.css import NOTICE, token_rules
from uxhooks.design.export.preview.fonts import (
    FontSources,
    embedded_fonts,
    font_links,
    not_installed,
)
from uxhooks.design.export.preview.screen import preview_data, screen_for
from uxhooks.design.system.roles import ROLE_USES, measure_contrast
from uxhooks.project.tokens import MODES, DesignSystem

_FONTS_PLACE = "/* embedded fonts */"
_MIN_DRAWN_CONTRAST = 2
_NO_FONTS = FontSources()


def preview_page(
    system: DesignSystem, fonts: FontSources = _NO_FONTS, with_sheet: bool = True
) -> str:
    """The sample screen, then the token sheet. A right-to-left system gets a mirrored page."""
    texts = load_json("data", "preview", "sheet.json")
    specimen = texts["specimens"].get(system.script, texts["specimens"]["latin"])
    language = specimen["lang"] if specimen["lang"] in texts["labels"] else "en"
    screen = screen_for(system, specimen["lang"])
    page = render_page(
        "preview/page.html",
        system=system,
        name=_title(system),
        notice=NOTICE,
        token_rules=token_rules(system),
        is_primary_lost=_is_lost_in_the_dark(system),
        font_links=font_links(system, fonts),
        fonts_place=_FONTS_PLACE,
        with_sheet=with_sheet,
        screen=screen,
        layout=screen.layout,
        sample=screen.sample,
        drawings=preview_data("drawings"),
        language=language,
        words=texts["labels"][language],
        specimen=specimen,
        uses=ROLE_USES,
        schemes={mode: system.colors_in(mode) for mode in MODES},
        pairs=list(zip(*(measure_contrast(system, mode) for mode in MODES), strict=True)),
    )
    # Which subsets to embed depends on the page's text. Capitals may come from CSS.
    faces = embedded_fonts(system, fonts.root, page + page.upper())
    return page.replace(_FONTS_PLACE, faces, 1)


def directions_page(systems: Sequence[DesignSystem], chosen: int, fonts: FontSources) -> str:
    """Each screen is a document of its own in a frame. `chosen` counts from 1."""
    return render_page(
        "preview/directions.html",
        name=_title(systems[0]),
        notice=NOTICE,
        chosen=chosen,
        directions=[(each, preview_page(each, fonts, with_sheet=False)) for each in systems],
        is_app=screen_for(systems[0], "en").is_app,
        lacks_fonts=not fonts.may_link and any(not_installed(each, fonts.root) for each in systems),
    )


def _is_lost_in_the_dark(system: DesignSystem) -> bool:
    """A given primary is kept exactly, even where drawings in it would not show."""
    colors = system.colors_in("dark")
    return contrast_ratio(colors["primary"], colors["surface"]) < _MIN_DRAWN_CONTRAST


def _title(system: DesignSystem) -> str:
    name = system.project.replace("-", " ").replace("_", " ").strip() or "Design system"
    return name[0].upper() + name[1:]
