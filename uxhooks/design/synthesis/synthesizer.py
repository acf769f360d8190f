"""Builds a system from a brief's axes, in the shape of a recommendation so that it can stand in."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial

from uxhooks import catalog
from uxhooks.base.errors import UsageError
from uxhooks.catalog import Entry
from uxhooks.catalog.words import names_in
from uxhooks.color import parse_color
from uxhooks.color.hues import hue_name
from uxhooks.design import fit
from uxhooks.design.brief import Brief, brief_to_json
from uxhooks.design.constraints import LARGE_TEXT_PX, filter_for
from uxhooks.design.guardrails import guardrails_for
from uxhooks.design.ranking import Lane, Ranking, rank
from uxhooks.design.reading import Reading, read_brief
from uxhooks.design.recommender import Recommendation, bucket_columns
from uxhooks.design.synthesis import axes as axis
from uxhooks.design.synthesis.axes import Axes, between
from uxhooks.design.synthesis.faces import type_fit, with_brand_face
from uxhooks.design.synthesis.palette import BRAND_SHARE, Anchor, build_palette
from uxhooks.design.system.proposal import limits_of
from uxhooks.design.system.shading import is_dark, ratio

# A style a whole unit away on the axes loses as much as an industry's first choice gains, twice.
_POINTS_PER_GAP = 12


class Synthesis(Recommendation):
    mode: str
    axes: Axes


def anchor_for(brand: str | None, strict: bool, primary: str | None) -> Anchor:
    if strict and not brand:
        raise UsageError("--strict needs a brand", "Add --brand ID; see `uxhooks catalog brands`.")
    entry = None
    if brand is not None:
        entry = names_in("brands").exact(brand) or catalog.get("brands", brand)
    if primary is None:
        return Anchor(entry, strict)
    color = parse_color(primary) or parse_color(f"#{primary.strip()}")
    if color is None or color.alpha < 1:
        raise UsageError(
            f"--primary '{primary}' is not an opaque colour", 'Write it in quotes, as "#1f6f4a".'
        )
    return Anchor(entry, strict, color.hex)


def synthesize(brief: Brief, anchor: Anchor) -> Synthesis:
    reading = read_brief(brief)
    axes = _anchored(axis.derive_axes(reading), anchor, reading)
    mode = "strict_brand" if anchor.strict else "brand_anchor" if anchor.brand else "synthesis"
    rankings = _rank_catalogue(axes, reading, anchor.brand)
    [nearest], [pair] = rankings["styles"].entries, rankings["type-pairs"].entries
    pair, font_warnings = with_brand_face(pair, anchor, reading)
    palette = _palette(axes, reading, anchor)
    motion = rankings["motion-presets"].entries
    brands = [anchor.brand] if anchor.brand else []
    brands += [brand for brand in rankings["brands"].entries if brand is not anchor.brand]
    unmet = dict.fromkeys(demand.term for each in rankings.values() for demand in each.unmet)
    synthesis = Synthesis(
        mode=mode,
        axes=axes,
        brief=brief_to_json(brief),
        industry=reading.industry,
        style=_style(axes, nearest, reading),
        palette=palette,
        type_pair=pair,
        motion=motion,
        components=rankings["components"].entries,
        brand_exemplars=brands[:3],
        landing_pattern=None,
        guardrails=guardrails_for(reading, nearest),
        rationale=list(_rationale(axes, anchor, nearest, pair)),
        warnings=[
            *reading.warnings,
            *(f'"{term}" cannot be met together with the rest of the brief.' for term in unmet),
            *font_warnings,
            *_color_warnings(palette, anchor, reading),
        ],
        learning={"priors": 0, "applied": False, "bumps": {}},
        picks=bucket_columns(reading)
        | {
            "mode": mode,
            "picked_style": nearest["id"],
            "picked_palette": None,
            "picked_type_pair": pair["id"] if catalog.find("type-pairs", pair["id"]) else None,
            "picked_motion": motion[0]["id"] if motion else None,
            "picked_brand": brands[0]["id"] if brands else None,
        },
    )
    return deepcopy(synthesis)


def _anchored(own: Axes, anchor: Anchor, reading: Reading) -> Axes:
    if anchor.brand is None:
        return own
    share, theirs = 1 if anchor.strict else BRAND_SHARE, anchor.brand["axes"]
    mixed = {name: between(value, theirs[name], share) for name, value in own.items()}
    return axis.within_demands(mixed, reading)


def _rank_catalogue(axes: Axes, reading: Reading, brand: Entry | None) -> dict[str, Ranking]:
    """Fonts, components and advice cannot be computed: they are picked under the same filters."""
    reading = replace(reading, brands=[brand]) if brand else reading

    def ranked(manifest: str, picks: int, points: Callable[[Entry], fit.Points]) -> Ranking:
        lane = Lane(manifest, manifest, manifest, picks, None, may_be_empty=picks > 1)
        return rank(lane, reading, points, Counter())

    def style_fit(style: Entry) -> fit.Points:
        yield from fit.style_fit(style, reading)
        yield -_POINTS_PER_GAP * axis.gap(style["axes"], axes), ""

    styles = ranked("styles", 1, style_fit)
    style = styles.entries[0] | {"axes": axes}
    others = (
        ranked("type-pairs", 1, partial(type_fit, brand=brand, reading=reading, style=style)),
        ranked("motion-presets", 3, partial(fit.motion_fit, reading=reading, style=style)),
        ranked("components", 10, partial(fit.component_fit, reading=reading, style=style)),
        ranked("brands", 3, partial(fit.brand_fit, reading=reading, style=style)),
    )
    return {ranking.lane.manifest: ranking for ranking in (styles, *others)}


def _style(axes: Axes, nearest: Entry, reading: Reading) -> Entry:
    density, contrast, geometry = axes["density"], axes["contrast"], axes["geometry"]
    drama = 0.4 * contrast + 0.3 * axes["type_personality"] + 0.3 * (1 - density)
    is_raised = "shadows" in reading.wanted("trait") or (geometry > 0.6 and contrast < 0.7)
    least_font_px = LARGE_TEXT_PX if reading.wanted("size") else 0
    return {
        "id": "synthesized",
        "name": axis.describe(axes),
        "summary": f"Closest in spirit to {nearest['name']}. {nearest['summary']}",
        "axes": axes,
        "traits": nearest["traits"],
        "tokens": {
            "radius_px": 2 * round(11 * geometry**1.7),
            "border_px": 2 if contrast > 0.82 else 1,
            "shadow": "soft" if is_raised and "shadows" not in reading.banned("trait") else "none",
            "space_unit_px": 4 if density > 0.62 else 12 if density < 0.2 else 8,
            "base_font_px": max(round(between(19, 14, density)), least_font_px),
            "scale_ratio": round(between(1.12, 1.48, drama), 3),
            "heading_weight": 100 * round(between(4.5, 8, contrast) - axes["formality"] * 0.8),
        },
        "do": nearest["do"],
        "avoid": nearest["avoid"],
    }


def _palette(axes: Axes, reading: Reading, anchor: Anchor) -> Entry:
    modes = build_palette(axes, reading, anchor)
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


def _rationale(axes: Axes, anchor: Anchor, nearest: Entry, pair: Entry) -> Iterator[str]:
    source = "the brief's industry, project type, tones and demands"
    if anchor.brand:
        name = anchor.brand["name"]
        source = name if anchor.strict else f"{name} ({BRAND_SHARE:.0%}) and the brief"
    yield f"Axes: {axis.describe(axes).lower()}, from {source}."
    if anchor.primary:
        yield f"Palette: {anchor.primary} is kept in light mode, and the rest is built on it."
    yield f"Advice, motion and components follow {nearest['id']}, the nearest catalogue style."
    yield f"Type: {pair['name']}."


def _color_warnings(palette: Entry, anchor: Anchor, reading: Reading) -> Iterator[str]:
    limits, light = limits_of(reading), palette["modes"]["light"]
    primary = light["primary"]
    for role in ("primary", "accent"):
        if limits.bans(light[role]):
            yield f"The {role} {light[role]} is of a hue that the brief bans, but was asked for."
    for demand in reading.demands:
        passes = filter_for("palettes", demand)
        if demand.kind == "shade" and passes and not passes(palette, demand):
            yield f'This palette does not meet "{demand.term}". `uxhooks recommend` filters by it.'
    brand, is_exact = anchor.brand, anchor.strict or anchor.primary
    if brand and not is_exact and limits.bans(brand["colors"]["primary"]):
        yield f"The brief bans the hue of {brand['name']}, so another was used."
    if ratio(light["on_primary"], primary) < limits.contrast:
        yield f"No text reaches {limits.contrast:g}:1 on {primary}. It does meet AA."
    if is_exact and light["link"] != primary:
        yield f"{primary} is too pale for text: it stays the fill, and links use {light['link']}."
