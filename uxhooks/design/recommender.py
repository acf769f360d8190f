"""Picks a style for the brief, then everything else for that style, and says why."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import pairwise
from typing import Any, TypedDict

from uxhooks import catalog
from uxhooks.catalog import Entry
from uxhooks.catalog.words import stems
from uxhooks.decisions import Ledger
from uxhooks.design import fit
from uxhooks.design.brief import Brief, brief_id, brief_to_json, digest
from uxhooks.design.guardrails import guardrails_for
from uxhooks.design.learning import COLD_START_WINS, Priors, priors_for
from uxhooks.design.ranking import Lane, Ranking, rank
from uxhooks.design.reading import Reading, read_brief

_STYLE = Lane("style", "Style", "styles", 1, "picked_style")
_FOLLOWING_LANES: dict[Lane, Callable[..., fit.Points]] = {
    Lane("palette", "Palette", "palettes", 1, "picked_palette"): fit.palette_fit,
    Lane("type_pair", "Type", "type-pairs", 1, "picked_type_pair"): fit.type_fit,
    Lane("motion", "Motion", "motion-presets", 3, "picked_motion", True): fit.motion_fit,
    Lane("components", "Components", "components", 10, None, True): fit.component_fit,
    Lane("brands", "Exemplars", "brands", 3, "picked_brand", True): fit.brand_fit,
}
_REASONS_SHOWN = 3


class Recommendation(TypedDict):
    brief: dict[str, str | list[str]]
    industry: Entry | None
    style: Entry
    palette: Entry
    type_pair: Entry
    motion: list[Entry]
    components: list[Entry]
    brand_exemplars: list[Entry]
    landing_pattern: Entry | None
    guardrails: list[dict[str, str]]
    rationale: list[str]
    warnings: list[str]
    learning: dict[str, Any]
    picks: dict[str, str | None]


def build_recommendation(brief: Brief, ledger: Ledger) -> Recommendation:
    reading = read_brief(brief)
    priors = priors_for(ledger, reading.bucket)
    style_fit = partial(fit.style_fit, reading=reading)
    rankings = {"style": rank(_STYLE, reading, style_fit, priors.wins_of(_STYLE.column))}
    [style] = rankings["style"].entries
    for lane, lane_fit in _FOLLOWING_LANES.items():
        fit_to_style = partial(lane_fit, reading=reading, style=style)
        rankings[lane.key] = rank(lane, reading, fit_to_style, priors.wins_of(lane.column))
    recommendation = Recommendation(
        brief=brief_to_json(brief),
        industry=reading.industry,
        style=style,
        palette=rankings["palette"].entries[0],
        type_pair=rankings["type_pair"].entries[0],
        motion=rankings["motion"].entries,
        components=rankings["components"].entries,
        brand_exemplars=rankings["brands"].entries,
        landing_pattern=_landing_pattern(reading),
        guardrails=guardrails_for(reading, style),
        rationale=[*map(_explain, rankings.values()), _explain_learning(reading, priors, ledger)],
        warnings=list(dict.fromkeys([*reading.warnings, *_unmet(list(rankings.values()))])),
        learning={
            "priors": priors.wins,
            "applied": priors.apply,
            "bumps": {key: ranking.bumps for key, ranking in rankings.items() if ranking.bumps},
        },
        picks=bucket_columns(reading) | _pick_columns(list(rankings.values())),
    )
    # A caller may edit the result, and the catalogue's entries are shared.
    return deepcopy(recommendation)


def bucket_columns(reading: Reading) -> dict[str, str | None]:
    """The ledger columns that say which brief and bucket a row belongs to."""
    industry, ui_type = reading.bucket
    return {
        "brief_id": brief_id(reading.brief),
        "context_hash": digest(reading.bucket),
        "industry": industry,
        "ui_type": ui_type,
    }


def _pick_columns(rankings: list[Ranking]) -> dict[str, str | None]:
    return {
        ranking.lane.column: ranking.entries[0]["id"] if ranking.picked else None
        for ranking in rankings
        if ranking.lane.column
    }


def _landing_pattern(reading: Reading) -> Entry | None:
    """The section order for the brief's goal, where the project is a page that sells."""
    if reading.ui_type not in ("landing", "marketing-site"):
        return None
    words = stems(reading.brief.primary_goal)
    goal_words = {*words, *map("".join, pairwise(words))}
    goal_words |= {word + "ing" for word in words}
    topic_words = set(stems(f"{reading.brief.primary_goal} {reading.brief.industry}"))

    def closeness(pattern: Entry) -> int:
        about = stems(f"{pattern['name']} {pattern['goal']} {pattern['summary']}")
        return len({word for word in about if len(word) > 3} & topic_words)

    fitting = [
        pattern
        for pattern in catalog.entries("landing-patterns")
        if any("".join(stems(goal)) in goal_words for goal in pattern["goals"])
    ]
    return max(fitting, key=closeness, default=None)


def _explain(ranking: Ranking) -> str:
    terms = ", ".join(dict.fromkeys(f'"{demand.term}"' for demand in ranking.narrowed_by))
    narrowed = f" Narrowed by {terms}." if terms else ""
    if not ranking.picked:
        return f"{ranking.lane.label}: none.{narrowed}"
    first, *rest = ranking.picked
    reasons = "; ".join(first.reasons[:_REASONS_SHOWN]) or "the best of what is left"
    text = f"{ranking.lane.label}: {first.entry['id']} ({first.score:.1f}): {reasons}."
    if rest:
        text += f" Then {', '.join(candidate.entry['id'] for candidate in rest)}."
    runners_up = ", ".join(f"{each.entry['id']} ({each.score:.1f})" for each in ranking.runners_up)
    return text + narrowed + (f" Runners-up: {runners_up}." if runners_up else "")


def _explain_learning(reading: Reading, priors: Priors, ledger: Ledger) -> str:
    industry, ui_type = reading.bucket
    if not ledger.enabled:
        return "Learning: off, because logging is off."
    if industry is None:
        return "Learning: off, because the brief names no industry."
    if priors.apply:
        return f"Learning: {priors.wins} prior wins in {industry} / {ui_type} were counted."
    return (
        f"Learning: {industry} / {ui_type} has {priors.wins} of the {COLD_START_WINS} "
        "clean, accepted commits that it needs, so the ledger changed nothing."
    )


def _unmet(rankings: list[Ranking]) -> list[str]:
    return [
        f'"{demand.term}" cannot be met: none of the {ranking.lane.manifest} fits both it '
        "and the rest of the brief."
        for ranking in rankings
        for demand in ranking.unmet
    ]
