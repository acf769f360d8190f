"""Computes a style and a palette from a brief's axes, and returns them as a recommendation."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from math import dist

from uxhooks import catalog
from uxhooks.catalog.entries import Axes, BaseStyle, Brand, Style, Typeface, TypePair
from uxhooks.design.brief import Brief, brief_to_json
from uxhooks.design.brief_parser import parse_brief
from uxhooks.design.guardrails import guardrails_for
from uxhooks.design.landing import landing_pattern_for
from uxhooks.design.parsed_brief import ParsedBrief
from uxhooks.design.ranking import Ranking
from uxhooks.design.recommender import Recommendation, context_columns, first_id, is_shown_dark
from uxhooks.design.scoring import Points, Scorer, style_points
from uxhooks.design.slots import BRANDS, COMPONENTS, LARGE_TEXT_PX, MOTION, STYLE, TYPE_PAIR
from uxhooks.design.synthesis.axes import clamp_axes, derive_axes, describe, interpolate
from uxhooks.design.synthesis.palette import BRAND_SHARE, Anchor, color_warnings, synthesize_palette

# What a style loses for each unit of distance on the axes. An industry's first choice gains 6.
_POINTS_PER_DISTANCE = 12
# Where each category of display face sits on the type_personality axis.
_PERSONALITY = {
    "sans-serif": 0.3,
    "monospace": 0.5,
    "slab": 0.6,
    "serif": 0.68,
    "display": 0.9,
    "handwriting": 1.0,
}
_FALLBACK = {"serif": "Georgia, serif", "slab": "Georgia, serif", "monospace": "Menlo, monospace"}


class Synthesis(Recommendation):
    mode: str
    axes: Axes


def synthesize(brief: Brief, anchor: Anchor) -> Synthesis:
    parsed = parse_brief(brief)
    anchor = anchor._replace(primary=anchor.primary or parsed.primary)
    axes = _anchored(derive_axes(parsed), anchor, parsed)
    mode = "strict_brand" if anchor.strict else "brand_anchor" if anchor.brand else "synthesis"
    # Fonts, motion, components and advice cannot be computed, so they come from the catalogue.
    with_brand = replace(parsed, brands=[anchor.brand]) if anchor.brand else parsed
    styles = Ranking(STYLE, with_brand, lambda style: _style_points(style, with_brand, axes))
    [nearest] = styles.picks
    scorer = Scorer(with_brand, nearest | {"axes": axes})
    pairs = Ranking(TYPE_PAIR, parsed, lambda pair: _type_pair_points(pair, scorer, anchor.brand))
    motion = Ranking(MOTION, parsed, scorer.motion)
    components = Ranking(COMPONENTS, parsed, scorer.component)
    brands = Ranking(BRANDS, parsed, scorer.brand)
    exemplars = [anchor.brand] if anchor.brand else []
    exemplars += [brand for brand in brands.picks if brand is not anchor.brand]
    pair, font_warning = _with_brand_face(pairs.picks[0], anchor, parsed)
    palette = synthesize_palette(axes, parsed, anchor, is_shown_dark(nearest, parsed))
    rankings = (styles, pairs, motion, components, brands)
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
        landing_pattern=landing_pattern_for(parsed),
        guardrails=guardrails_for(parsed, nearest),
        rationale=list(_rationale(axes, anchor, nearest, pair)),
        understood=[each.copy() for each in parsed.understood],
        warnings=[
            *parsed.warnings,
            *dict.fromkeys(warning for ranking in rankings for warning in ranking.warnings()),
            *filter(None, [font_warning]),
            *color_warnings(palette, anchor, parsed),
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
    yield -_POINTS_PER_DISTANCE * dist([style["axes"][name] for name in axes], axes.values()), ""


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


def _type_pair_points(pair: TypePair, scorer: Scorer, brand: Brand | None) -> Points:
    yield from scorer.type_pair(pair)
    face, wanted = pair["display"], scorer.style["axes"]["type_personality"]
    yield -6 * abs(_PERSONALITY[face["category"]] - wanted), ""
    if brand:
        yield 5.0 * (face["category"] == brand["type"]["category"]), "of the brand's kind"
        yield 9.0 * (face["family"] == brand["type"]["open_alternative"]), "like the brand's face"


def _with_brand_face(pair: TypePair, anchor: Anchor, parsed: ParsedBrief) -> tuple[TypePair, str]:
    """In strict mode, use the open alternative to the brand's face. Also returns any warning."""
    if not (anchor.brand and anchor.strict):
        return pair, ""
    family, category = anchor.brand["type"]["open_alternative"], anchor.brand["type"]["category"]
    if family == pair["display"]["family"]:
        return pair, ""
    face, scripts = _face(family, category)
    body = face if category == "sans-serif" and len(face["weights"]) > 1 else pair["body"]
    branded: TypePair = pair | {
        "id": "synthesized",
        "name": " and ".join(dict.fromkeys((family, body["family"]))),
        "summary": f"{family} is an openly licensed face close to that of {anchor.brand['name']}.",
        "display": face,
        "body": body,
        "scripts": [script for script in pair["scripts"] if script in scripts],
    }
    for each in parsed.constraints:
        if not TYPE_PAIR.allows(branded, each):
            return pair, f'The brand\'s face, {family}, was not used: it fails "{each.term}".'
    return branded, ""


def _face(family: str, category: str) -> tuple[Typeface, list[str]]:
    """A face and its scripts. One outside the catalogue gets only Latin, regular and bold."""
    for pair in catalog.TYPE_PAIRS.entries:
        for face in (pair["display"], pair["body"]):
            if face["family"] == family:
                return face, pair["scripts"]
    fallback = _FALLBACK.get(category, "system-ui, sans-serif")
    face = Typeface(family=family, category=category, fallback=fallback, weights=[400, 700])
    return face, ["latin"]


def _rationale(axes: Axes, anchor: Anchor, nearest: Style, pair: TypePair) -> Iterator[str]:
    source = "the brief's industry, project type, tones and demands"
    if anchor.brand:
        name = anchor.brand["name"]
        source = name if anchor.strict else f"{name} ({BRAND_SHARE:.0%}) and the brief"
    yield f"Axes: {describe(axes).lower()}, from {source}."
    if anchor.primary:
        yield f"Palette: {anchor.primary} is the primary, and the rest is built on it."
    yield f"Advice, motion and components follow {nearest['id']}, the nearest catalogue style."
    yield f"Type: {pair['name']}."
