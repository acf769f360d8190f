"""Picks a style for the brief, then everything else to suit that style, and says why."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, NotRequired, TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.catalog import entries
from uxhooks.color.hues import hue_name
from uxhooks.decisions import Ledger, Row
from uxhooks.decisions.rows import as_row
from uxhooks.design.brief import Brief, answers_in, brief_from, brief_to_json, digest
from uxhooks.design.brief_colors import lacks_shade
from uxhooks.design.brief_parser import parse_brief
from uxhooks.design.guardrails import guardrails_for
from uxhooks.design.landing import landing_pattern_for
from uxhooks.design.learning import PastWins
from uxhooks.design.parsed_brief import ParsedBrief, Understood
from uxhooks.design.ranking import Ranking
from uxhooks.design.scoring import Scorer, style_points
from uxhooks.design.slots import BRANDS, COMPONENTS, MOTION, PALETTE, STYLE, TYPE_PAIR, E
from uxhooks.design.synthesis.palette import Anchor, color_warnings, synthesize_palette

MAX_DIRECTIONS = 3
_COLOR_CONSTRAINTS = ("hue", "shows", "primary-among", "shade")
# A direction gives up this many points at most for a palette or type pair that no earlier one has.
_MAX_POINTS_FOR_VARIETY = 3


class Learning(TypedDict):
    priors: int
    applied: bool
    bumps: dict[str, dict[str, int]]  # the points that wins added, by slot and entry id


class Recommendation(TypedDict):
    brief: dict[str, str | list[str]]
    industry: entries.Industry | None
    style: entries.BaseStyle
    palette: entries.BasePalette
    type_pair: entries.TypePair
    motion: list[entries.MotionPreset]
    components: list[entries.Component]
    brand_exemplars: list[entries.Brand]
    landing_pattern: entries.LandingPattern | None
    guardrails: list[entries.AntiPattern]
    rationale: list[str]
    understood: list[Understood]
    warnings: list[str]
    learning: Learning
    picks: Row  # the ledger columns that record it
    direction: NotRequired[int]  # which of `directions` this is, from 1. A synthesis has neither.
    directions: NotRequired[list[dict[str, str]]]  # the ids of each one's style, palette and type


def build_recommendation(brief: Brief, ledger: Ledger, direction: int = 1) -> Recommendation:
    """A direction is one of the best styles, with the picks that suit it."""
    parsed = parse_brief(brief)
    wins = PastWins(ledger, parsed.bucket)
    styles = Ranking(STYLE, parsed, lambda style: style_points(style, parsed), wins)
    scorers = [Scorer(parsed, each.entry) for each in styles.candidates[:MAX_DIRECTIONS]]
    if not 1 <= direction <= len(scorers):
        offered = ", ".join(f"{n} ({each.style['id']})" for n, each in enumerate(scorers, 1))
        raise UsageError(f"this brief has no direction {direction}", f"Choose from: {offered}.")
    all_palettes = _varied([Ranking(PALETTE, parsed, each.palette, wins) for each in scorers])
    all_pairs = _varied([Ranking(TYPE_PAIR, parsed, each.type_pair, wins) for each in scorers])
    all_derived = [
        _derived_palette(parsed, ranking, each.style)
        for ranking, each in zip(all_palettes, scorers, strict=True)
    ]
    directions = list(zip(scorers, all_palettes, all_derived, all_pairs, strict=True))
    scorer, palettes, derived, pairs = directions[direction - 1]
    style = scorer.style
    styles.choose(direction - 1)
    motion = Ranking(MOTION, parsed, scorer.motion, wins)
    components = Ranking(COMPONENTS, parsed, scorer.component, wins)
    brands = Ranking(BRANDS, parsed, scorer.brand, wins)
    rankings: list[Ranking[Any]] = [styles, palettes, pairs, motion, components, brands]
    rationale = [ranking.explain() for ranking in rankings]
    warnings = list(parsed.warnings)
    if derived:
        rationale[rankings.index(palettes)] = _explain_derived(parsed)
        rankings.remove(palettes)
        warnings += color_warnings(derived, Anchor(primary=parsed.primary), parsed)
    warnings += [warning for ranking in rankings for warning in ranking.warnings()]
    picked = {each.slot.column: first_id(each.picks) for each in rankings if each.slot.column}
    recommendation = Recommendation(
        brief=brief_to_json(brief),
        industry=parsed.industry,
        style=style,
        palette=derived or _in_theme(palettes.picks[0], parsed),
        type_pair=pairs.picks[0],
        motion=motion.picks,
        components=components.picks,
        brand_exemplars=brands.picks,
        landing_pattern=landing_pattern_for(parsed),
        guardrails=guardrails_for(parsed, style),
        rationale=[*rationale, " ".join([wins.explain(), *_moved_by_wins(rankings, wins)])],
        understood=[each.copy() for each in parsed.understood],
        warnings=list(dict.fromkeys(warnings)),
        learning={
            "priors": wins.total,
            "applied": wins.applied,
            "bumps": {ranking.slot.key: ranking.bumps for ranking in rankings if ranking.bumps},
        },
        picks=context_columns(parsed) | as_row({"picked_palette": None} | picked),
        direction=direction,
        directions=[
            {
                "style": s.style["id"],
                "palette": (d or p.picks[0])["id"],
                "type_pair": t.picks[0]["id"],
            }
            for s, p, d, t in directions
        ],
    )
    # The caller may modify the result, and the catalogue's entries are shared.
    return deepcopy(recommendation)


def brief_of(recommendation: Recommendation) -> Brief:
    return brief_from(answers_in(recommendation["brief"], "the recommendation"))


def _derived_palette(
    parsed: ParsedBrief, palettes: Ranking[entries.Palette], style: entries.Style
) -> entries.BasePalette | None:
    """A palette built on the brief's colours, if they are exact or the catalogue lacks them."""
    is_unmet = parsed.named_colors and any(c.kind in _COLOR_CONSTRAINTS for c in palettes.unmet)
    if not (parsed.primary or parsed.accent or is_unmet or lacks_shade(palettes.picks[0], parsed)):
        return None
    # The catalogue's nearest palette knows a better partner for that colour than a formula does.
    nearest = entries.main_colors(palettes.picks[0])
    is_alike = parsed.primary and hue_name(nearest["primary"]) == hue_name(parsed.primary)
    accent = nearest["accent"] if is_alike and not parsed.named_colors else None
    anchor = Anchor(primary=parsed.primary, accent=accent)
    return synthesize_palette(style["axes"], parsed, anchor, is_shown_dark(style, parsed))


def _explain_derived(parsed: ParsedBrief) -> str:
    exact = {"primary": parsed.primary, "accent": parsed.accent}
    kept = " and ".join(f"{code} is the {role}" for role, code in exact.items() if code)
    if kept:
        return f"Palette: {kept}, and the other colours are derived to pass WCAG AA."
    return "Palette: derived, because none in the catalogue has the colours asked for."


def is_shown_dark(style: entries.Style, parsed: ParsedBrief) -> bool:
    return "dark-first" in style["traits"] or "light" in parsed.banned("mode")


def _in_theme(palette: entries.Palette, parsed: ParsedBrief) -> entries.BasePalette:
    """The palette with the mode that the brief asks for as its main one."""
    modes = sorted(palette["modes"].items(), key=lambda item: item[0] != parsed.theme)
    reordered = palette.copy()
    reordered["modes"] = dict(modes)
    return reordered


def _moved_by_wins(rankings: Sequence[Ranking[Any]], wins: PastWins) -> Iterator[str]:
    moved = [(each, displaced) for each in rankings if (displaced := each.displaced())]
    for ranking, displaced in moved:
        yield wins.explain_move(
            ranking.slot.label, ranking.slot.column, ranking.picks[0]["id"], displaced
        )
    if wins.applied and not moved:
        yield "They moved no pick ahead of another."


def _varied(rankings: list[Ranking[E]]) -> list[Ranking[E]]:
    """Move each ranking off the picks of those before it, where a runner-up is nearly as good."""
    taken = set()
    for ranking in rankings:
        lowest = ranking.candidates[0].score - _MAX_POINTS_FOR_VARIETY
        for place, each in enumerate(ranking.candidates):
            if each.score >= lowest and each.entry["id"] not in taken:
                ranking.choose(place)
                break
        taken.add(ranking.picks[0]["id"])
    return rankings


def context_columns(parsed: ParsedBrief) -> Row:
    """The ledger columns that say which brief and bucket a row belongs to."""
    industry, ui_type = parsed.bucket
    brief_id, context_hash = digest(brief_to_json(parsed.brief)), digest(parsed.bucket)
    return Row(brief_id=brief_id, context_hash=context_hash, industry=industry, ui_type=ui_type)


def first_id(picks: Sequence[entries.Entry]) -> str | None:
    return picks[0]["id"] if picks else None
