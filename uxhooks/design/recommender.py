"""Picks a style for the brief, then everything else to suit that style, and says why."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import pairwise
from typing import TypedDict

from uxhooks import catalog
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
from uxhooks.design.slots import BRANDS, COMPONENTS, MOTION, PALETTE, STYLE, TYPE_PAIR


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


def build_recommendation(brief: Brief, ledger: Ledger) -> Recommendation:
    parsed = parse_brief(brief)
    wins = PastWins(ledger, parsed.bucket)
    styles = Ranking(STYLE, parsed, lambda style: style_points(style, parsed), wins)
    [style] = styles.picks
    scorer = Scorer(parsed, style)
    palettes = Ranking(PALETTE, parsed, scorer.palette, wins)
    pairs = Ranking(TYPE_PAIR, parsed, scorer.type_pair, wins)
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
    )
    # The caller may modify the result, and the catalogue's entries are shared.
    return deepcopy(recommendation)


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
