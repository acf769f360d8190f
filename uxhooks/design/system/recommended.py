"""Builds the design system for a recommendation or a synthesis."""

import re
from collections.abc import Mapping

from uxhooks.catalog.entries import BasePalette, BaseStyle, Summarized, main_mode
from uxhooks.design.brief_parser import parse_brief
from uxhooks.design.colors import ColorLimits
from uxhooks.design.parsed_brief import RTL_SCRIPTS, ParsedBrief
from uxhooks.design.recommender import Recommendation, brief_of
from uxhooks.design.system import scales
from uxhooks.design.system.roles import derive_mode, with_all_roles
from uxhooks.project.system import picks_among
from uxhooks.project.tokens import MODES, DesignSystem, Note, Shades

_FROM_NEGATION = re.compile(r"\b(?:no|not|without|avoid|never)\b.*", re.IGNORECASE)


def recommended_system(result: Recommendation, project: str) -> DesignSystem:
    parsed = parse_brief(brief_of(result))
    style, palette, pair = result["style"], result["palette"], result["type_pair"]
    tokens, script = style["tokens"], _script(parsed)
    fonts = scales.fonts_of(pair, tokens["heading_weight"])
    banned_traits = parsed.banned("trait")
    return DesignSystem(
        project=project,
        picks=picks_among(result["picks"]),
        stack=", ".join(dict.fromkeys(stack["id"] for stack in parsed.stacks)),
        script=script,
        direction="rtl" if parsed.is_rtl else "ltr",
        theme=_theme(parsed, style, palette),
        traits=tuple(style["traits"]),
        style=_note(style),
        palette=_note(palette),
        type_pair=_note(pair),
        colors=_colors(palette["modes"], parsed.color_limits),
        fonts=fonts,
        text=scales.type_scale(tokens["base_font_px"], tokens["scale_ratio"], fonts, script),
        spacing=scales.spacing_scale(tokens["space_unit_px"]),
        radii=scales.radius_scale(0 if "rounded" in banned_traits else tokens["radius_px"]),
        borders=scales.border_scale(tokens["border_px"]),
        shadows=scales.shadow_scale("none" if "shadows" in banned_traits else tokens["shadow"]),
        motion=scales.motion_scale(style["axes"]["motion"], result["motion"]),
        components=tuple(map(_note, result["components"])),
        exemplars=tuple(Note(b["name"], b["character"]) for b in result["brand_exemplars"]),
        do=tuple(style["do"]),
        avoid=tuple(style["avoid"]),
        forbidden=_forbidden(parsed),
        landing_pattern=pattern["id"] if (pattern := result.get("landing_pattern")) else "",
    )


def _note(entry: Summarized) -> Note:
    return Note(entry["name"], entry["summary"])


def _colors(modes: Mapping[str, Mapping[str, str]], limits: ColorLimits) -> dict[str, Shades]:
    schemes = {}
    for mode, colors in modes.items():
        roles = {role.replace("_", "-"): value for role, value in colors.items()}
        schemes[mode] = with_all_roles(roles, limits)
    main = next(iter(schemes.values()))
    light, dark = (schemes.get(mode) or derive_mode(main, mode, limits) for mode in MODES)
    return {role: Shades(light[role], dark[role]) for role in light}


def _script(parsed: ParsedBrief) -> str:
    """The script that samples are shown in: a right-to-left one first, Latin last."""
    scripts = parsed.wanted("script") or ["latin"]
    return min(scripts, key=lambda name: (name not in RTL_SCRIPTS, name == "latin"))


def _theme(parsed: ParsedBrief, style: BaseStyle, palette: BasePalette) -> str:
    if parsed.theme:
        return parsed.theme
    if "dark" in parsed.banned("mode"):
        return "light"
    is_dark_first = "dark-first" in style["traits"] or main_mode(palette) == "dark"
    return "dark" if is_dark_first or "light" in parsed.banned("mode") else "auto"


def _forbidden(parsed: ParsedBrief) -> tuple[str, ...]:
    """The bans in the user's words. The must-have "bold but no neon" adds "no neon"."""
    terms = list(parsed.brief.forbidden)
    for constraint in parsed.constraints:
        if not constraint.wanted and constraint.term not in parsed.brief.forbidden:
            negated = _FROM_NEGATION.search(constraint.term)
            terms.append(negated[0] if negated else constraint.term)
    return tuple(dict.fromkeys(terms))
