"""Computes a style and a palette from a brief's axes, and returns them as a recommendation."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from uxhooks import catalog
from uxhooks.base.errors import UsageError
from uxhooks.catalog.entries import Axes, BasePalette, BaseStyle, Style, TypePair
from uxhooks.color import parse_color
from uxhooks.color.hues import hue_name
from uxhooks.design.brief import Brief, brief_to_json
from uxhooks.design.brief_parser import ParsedBrief, parse_brief
from uxhooks.design.colors import contrast_ratio, is_dark
from uxhooks.design.guardrails import guardrails_for
from uxhooks.design.ranking import Ranking
from uxhooks.design.recommender import Recommendation, context_columns, first_id
from uxhooks.design.scoring import Points, Scorer, style_points
from uxhooks.design.slots import (
    BRANDS,
    COMPONENTS,
    LARGE_TEXT_PX,
    MOTION,
    STYLE,
    TYPE_PAIR,
    has_shade,
)
from uxhooks.design.synthesis.axes import clamp_axes, derive_axes, describe, distance, interpolate
from uxhooks.design.synthesis.palette import BRAND_SHARE, Anchor, build_palette
from uxhooks.design.synthesis.typefaces import type_pair_points, with_brand_face
from uxhooks.design.system.recommended import color_limits

# What a style loses for each unit of distance on the axes. An industry's first choice gains 6.
_POINTS_PER_DISTANCE = 12


class Synthesis(Recommendation):
    mode: str
    axes: Axes


def anchor_for(brand: str | None, strict: bool, primary: str | None) -> Anchor:
    if strict and not brand:
        raise UsageError("--strict needs a brand", "Add --brand ID; see `uxhooks catalog brands`.")
    entry = None
    if brand is not None:
        entry = catalog.BRANDS.names.exact(brand) or catalog.BRANDS.get(brand)
    if primary is None:
        return Anchor(entry, strict)
    color = parse_color(primary) or parse_color(f"#{primary.strip()}")
    if color is None or color.alpha < 1:
        raise UsageError(
            f"--primary '{primary}' is not an opaque colour", 'Write it in quotes, as "#1f6f4a".'
        )
    return Anchor(entry, strict, color.hex)


def synthesize(brief: Brief, anchor: Anchor) -> Synthesis:
    parsed = parse_brief(brief)
    axes = _anchored(derive_axes(parsed), anchor, parsed)
    mode = "strict_brand" if anchor.strict else "brand_anchor" if anchor.brand else "synthesis"
    # Fonts, motion, components and advice cannot be computed, so they come from the catalogue.
    with_brand = replace(parsed, brands=[anchor.brand]) if anchor.brand else parsed
    styles = Ranking(STYLE, with_brand, lambda style: _style_points(style, with_brand, axes))
    [nearest] = styles.picks
    scorer = Scorer(with_brand, nearest | {"axes": axes})
    pairs = Ranking(TYPE_PAIR, parsed, lambda pair: type_pair_points(pair, scorer, anchor.brand))
    motion = Ranking(MOTION, parsed, scorer.motion)
    components = Ranking(COMPONENTS, parsed, scorer.component)
    brands = Ranking(BRANDS, parsed, scorer.brand)
    exemplars = [anchor.brand] if anchor.brand else []
    exemplars += [brand for brand in brands.picks if brand is not anchor.brand]
    pair, font_warning = with_brand_face(pairs.picks[0], anchor, parsed)
    palette = _palette(axes, parsed, anchor)
    rankings = (styles, pairs, motion, components, brands)
    unmet = dict.fromkeys(each.term for ranking in rankings for each in ranking.unmet)
    synthesis = Synthesis(
        mode=mode,
        axes=axes,
        brief=brief_to_json(brief),
        industry=parsed.industry,
        style=_style(axes, nearest, parsed),
        palette=palette,
        type_pair=pair,
        motion=motion.picks,
        components=components.picks,
        brand_exemplars=exemplars[: BRANDS.size],
        landing_pattern=None,
        guardrails=guardrails_for(parsed, nearest),
        rationale=list(_rationale(axes, anchor, nearest, pair)),
        warnings=[
            *parsed.warnings,
            *(f'"{term}" cannot be met together with the rest of the brief.' for term in unmet),
            *filter(None, [font_warning]),
            *_color_warnings(palette, anchor, parsed),
        ],
        learning={"priors": 0, "applied": False, "bumps": {}},
        picks={
            **context_columns(parsed),
            "mode": mode,
            "picked_style": nearest["id"],
            "picked_palette": None,
            "picked_type_pair": pair["id"] if pair["id"] in catalog.TYPE_PAIRS.by_id else None,
            "picked_motion": first_id(motion.picks),
            "picked_brand": first_id(exemplars),
        },
    )
    return deepcopy(synthesis)


def _anchored(own: Axes, anchor: Anchor, parsed: ParsedBrief) -> Axes:
    if anchor.brand is None:
        return own
    share, theirs = 1 if anchor.strict else BRAND_SHARE, anchor.brand["axes"]
    mixed = {name: interpolate(value, theirs[name], share) for name, value in own.items()}
    return clamp_axes(mixed, parsed)


def _style_points(style: Style, parsed: ParsedBrief, axes: Axes) -> Points:
    yield from style_points(style, parsed)
    yield -_POINTS_PER_DISTANCE * distance(style["axes"], axes), ""


def _style(axes: Axes, nearest: Style, parsed: ParsedBrief) -> BaseStyle:
    density, contrast, geometry = axes["density"], axes["contrast"], axes["geometry"]
    size_contrast = 0.4 * contrast + 0.3 * axes["type_personality"] + 0.3 * (1 - density)
    is_raised = "shadows" in parsed.wanted("trait") or (geometry > 0.6 and contrast < 0.7)
    min_font_px = LARGE_TEXT_PX if parsed.wanted("size") else 0
    return {
        "id": "synthesized",
        "name": describe(axes),
        "summary": f"Closest in spirit to {nearest['name']}. {nearest['summary']}",
        "axes": axes,
        "traits": nearest["traits"],
        "tokens": {
            "radius_px": 2 * round(11 * geometry**1.7),
            "border_px": 2 if contrast > 0.82 else 1,
            "shadow": "soft" if is_raised and "shadows" not in parsed.banned("trait") else "none",
            "space_unit_px": 4 if density > 0.62 else 12 if density < 0.2 else 8,
            "base_font_px": max(round(interpolate(19, 14, density)), min_font_px),
            "scale_ratio": round(interpolate(1.12, 1.48, size_contrast), 3),
            "heading_weight": 100 * round(interpolate(4.5, 8, contrast) - axes["formality"] * 0.8),
        },
        "do": nearest["do"],
        "avoid": nearest["avoid"],
    }


def _palette(axes: Axes, parsed: ParsedBrief, anchor: Anchor) -> BasePalette:
    modes = build_palette(axes, parsed, anchor)
    primary, accent = (hue_name(modes["light"][role]) for role in ("primary", "accent"))
    page = anchor.brand["colors"].get("canvas") if anchor.brand and anchor.strict else None
    order = ("dark", "light") if page and is_dark(page) else ("light", "dark")
    return {
        "id": "synthesized",
        "name": (primary if primary == accent else f"{primary} and {accent}").capitalize(),
        "summary": f"Actions are {primary} and highlights are {accent}. Every text colour "
        "meets WCAG AA, in light and in dark.",
        "modes": {
            mode: {role.replace("-", "_"): value for role, value in modes[mode].items()}
            for mode in order
        },
    }


def _rationale(axes: Axes, anchor: Anchor, nearest: Style, pair: TypePair) -> Iterator[str]:
    source = "the brief's industry, project type, tones and demands"
    if anchor.brand:
        name = anchor.brand["name"]
        source = name if anchor.strict else f"{name} ({BRAND_SHARE:.0%}) and the brief"
    yield f"Axes: {describe(axes).lower()}, from {source}."
    if anchor.primary:
        yield f"Palette: {anchor.primary} is kept in light mode, and the rest is built on it."
    yield f"Advice, motion and components follow {nearest['id']}, the nearest catalogue style."
    yield f"Type: {pair['name']}."


def _color_warnings(palette: BasePalette, anchor: Anchor, parsed: ParsedBrief) -> Iterator[str]:
    limits, light = color_limits(parsed), palette["modes"]["light"]
    primary = light["primary"]
    for role in ("primary", "accent"):
        if limits.bans(light[role]):
            yield f"The {role} {light[role]} is of a hue that the brief bans, but was asked for."
    for kind, value, wanted, term in parsed.constraints:
        if kind == "shade" and has_shade(palette, value) is not wanted:
            yield f'This palette does not meet "{term}". `uxhooks recommend` filters by it.'
    brand, is_exact = anchor.brand, anchor.strict or anchor.primary
    if brand and not is_exact and limits.bans(brand["colors"]["primary"]):
        yield f"The brief bans the hue of {brand['name']}, so another was used."
    if contrast_ratio(light["on_primary"], primary) < limits.contrast:
        yield f"No text reaches {limits.contrast:g}:1 on {primary}. It does meet AA."
    if is_exact and light["link"] != primary:
        yield f"{primary} is too pale for text: it stays the fill, and links use {light['link']}."
