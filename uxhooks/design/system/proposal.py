"""The design system that a recommendation or a synthesis proposes."""

import re
from collections.abc import Mapping
from typing import Any

from uxhooks.catalog import Entry
from uxhooks.design.brief import brief_from, named_fields
from uxhooks.design.reading import Reading, read_brief
from uxhooks.design.system import scales
from uxhooks.design.system.roles import Limits, completed, other_mode
from uxhooks.design.system.shading import AA, AAA
from uxhooks.project.system import picks_among
from uxhooks.project.tokens import MODES, DesignSystem, Note, Shades

_FROM_NEGATION = re.compile(r"\b(?:no|not|without|avoid|never)\b.*", re.IGNORECASE)


def proposed_system(proposal: Mapping[str, Any], project: str) -> DesignSystem:
    reading = read_brief(brief_from(named_fields(proposal["brief"], "the recommendation")))
    style, palette, pair = proposal["style"], proposal["palette"], proposal["type_pair"]
    tokens, script = style["tokens"], _script(reading)
    fonts = scales.fonts_of(pair, tokens["heading_weight"])
    banned_traits = reading.banned("trait")
    return DesignSystem(
        project=project,
        picks=picks_among(proposal["picks"]),
        stack=", ".join(dict.fromkeys(stack["id"] for stack in reading.stacks)),
        script=script,
        direction="rtl" if reading.is_rtl else "ltr",
        theme=_theme(reading, style, palette),
        traits=tuple(style["traits"]),
        style=_note(style),
        palette=_note(palette),
        type_pair=_note(pair),
        colors=_colors(palette["modes"], limits_of(reading)),
        fonts=fonts,
        text=scales.type_scale(tokens["base_font_px"], tokens["scale_ratio"], fonts, script),
        spacing=scales.spacing_scale(tokens["space_unit_px"]),
        radii=scales.radius_scale(0 if "rounded" in banned_traits else tokens["radius_px"]),
        borders=scales.border_scale(tokens["border_px"]),
        shadows=scales.shadow_scale("none" if "shadows" in banned_traits else tokens["shadow"]),
        motion=scales.motion_scale(style["axes"]["motion"], proposal["motion"]),
        components=tuple(map(_note, proposal["components"])),
        exemplars=tuple(
            Note(each["name"], each["character"]) for each in proposal["brand_exemplars"]
        ),
        do=tuple(style["do"]),
        avoid=tuple(style["avoid"]),
        forbidden=_forbidden(reading),
    )


def limits_of(reading: Reading) -> Limits:
    return Limits(AAA if "aaa" in reading.wanted("contrast") else AA, reading.banned("hue"))


def _note(entry: Entry) -> Note:
    return Note(entry["name"], entry["summary"])


def _colors(modes: Mapping[str, Mapping[str, str]], limits: Limits) -> dict[str, Shades]:
    schemes = {
        mode: completed({role.replace("_", "-"): value for role, value in roles.items()}, limits)
        for mode, roles in modes.items()
    }
    native = next(iter(schemes.values()))
    light, dark = (schemes.get(mode) or other_mode(native, mode, limits) for mode in MODES)
    return {role: Shades(light[role], dark[role]) for role in light}


def _script(reading: Reading) -> str:
    """The script that samples are shown in: a right-to-left one first, Latin last."""
    scripts = reading.wanted("script") or ["latin"]
    return min(scripts, key=lambda name: (name not in ("arabic", "hebrew"), name == "latin"))


def _theme(reading: Reading, style: Entry, palette: Entry) -> str:
    if "dark" in reading.banned("mode"):
        return "light"
    is_dark_first = "dark-first" in style["traits"] or next(iter(palette["modes"])) == "dark"
    return "dark" if is_dark_first or "light" in reading.banned("mode") else "auto"


def _forbidden(reading: Reading) -> tuple[str, ...]:
    """The bans in the user's words. Of "bold but no neon" among the must-haves, only the end."""
    terms = list(reading.brief.forbidden)
    for demand in reading.demands:
        if not demand.wanted and demand.term not in reading.brief.forbidden:
            negated = _FROM_NEGATION.search(demand.term)
            terms.append(negated[0] if negated else demand.term)
    return tuple(dict.fromkeys(terms))
