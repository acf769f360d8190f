"""Picks a style for the brief, then everything else to suit that style, and says why."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise
from typing import NotRequired, TypedDict

from uxhooks import catalog
from uxhooks.base.errors import UsageError
from uxhooks.catalog import entries
from uxhooks.catalog.words import stems
from uxhooks.decisions import Ledger, Row
from uxhooks.decisions.rows import as_row
from uxhooks.design.brief import Brief, brief_to_json, digest
from uxhooks.design.brief_parser import ParsedBrief, parse_brief
from uxhooks.design.guardrails import guardrails_for
from uxhooks.design.learning import PastWins
from uxhooks.design.ranking import Ranking
from uxhooks.design.scoring import Scorer, style_points
from uxhooks.design.slots import BRANDS, COMPONENTS, MOTION, PALETTE, STYLE, TYPE_PAIR, E

MAX_DIRECTIONS = 3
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
    directions = list(zip(scorers, all_palettes, all_pairs, strict=True))
    scorer, palettes, pairs = directions[direction - 1]
    style = scorer.style
    styles.choose(direction - 1)
    motion = Ranking(MOTION, parsed, scorer.motion, wins)
    components = Ranking(COMPONENTS, parsed, scorer.component, wins)
    brands = Ranking(BRANDS, parsed, scorer.brand, wins)
    rankings = (styles, palettes, pairs, motion, components, brands)
    unmet = (
        f'"{constraint.term}" cannot be met: none of the {ranking.slot.manifest.name} fits both it '
        "and the rest of the brief."
        for ranking in rankings
        for constraint in ranking.unmet
    )
    picked = {each.slot.column: first_id(each.picks) for each in rankings if each.slot.column}
    recommendation = Recommendation(
        brief=brief_to_json(brief),
        industry=parsed.industry,
        style=style,
        palette=palettes.picks[0],
        type_pair=pairs.picks[0],
        motion=motion.picks,
        components=components.picks,
        brand_exemplars=brands.picks,
        landing_pattern=_landing_pattern(parsed),
        guardrails=guardrails_for(parsed, style),
        rationale=[*(ranking.explain() for ranking in rankings), wins.explain()],
        warnings=list(dict.fromkeys([*parsed.warnings, *unmet])),
        learning={
            "priors": wins.total,
            "applied": wins.applied,
            "bumps": {ranking.slot.key: ranking.bumps for ranking in rankings if ranking.bumps},
        },
        picks=context_columns(parsed) | as_row(picked),
        direction=direction,
        directions=[
            {"style": s.style["id"], "palette": p.picks[0]["id"], "type_pair": t.picks[0]["id"]}
            for s, p, t in directions
        ],
    )
    # The caller may modify the result, and the catalogue's entries are shared.
    return deepcopy(recommendation)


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


def _landing_pattern(parsed: ParsedBrief) -> entries.LandingPattern | None:
    """The order of sections for the brief's goal. Only landing and marketing pages get one."""
    if parsed.ui_type not in ("landing", "marketing-site"):
        return None
    words = stems(parsed.brief.primary_goal)
    goal_words = {*words, *map("".join, pairwise(words)), *(word + "ing" for word in words)}
    topic_words = {*words, *stems(parsed.brief.industry)}

    def shared_words(pattern: entries.LandingPattern) -> int:
        about = stems(f"{pattern['name']} {pattern['goal']} {pattern['summary']}")
        return len({word for word in about if len(word) > 3} & topic_words)

    for_goal = [
        pattern
        for pattern in catalog.LANDING_PATTERNS.entries
        if any("".join(stems(goal)) in goal_words for goal in pattern["goals"])
    ]
    return max(for_goal, key=shared_words, default=None)
