"""Chooses the order of sections for a landing or marketing page."""

from uxhooks import catalog
from uxhooks.catalog.entries import LandingPattern
from uxhooks.catalog.lexicon import industry_words
from uxhooks.catalog.vocabulary import brief_words
from uxhooks.catalog.words import phrase_key, stems
from uxhooks.design.parsed_brief import ParsedBrief

_DEFAULT_PATTERN = "product-walkthrough"


def landing_pattern_for(parsed: ParsedBrief) -> LandingPattern | None:
    """The industry's usual pattern, unless the brief has a goal that it does not serve."""
    if parsed.ui_type not in ("landing", "marketing-site"):
        return None
    patterns, goal = catalog.LANDING_PATTERNS.by_id, parsed.goal
    for_goal = [pattern for pattern in patterns.values() if goal in pattern["goals"]]
    if for_goal and phrase_key(parsed.brief.primary_goal) == phrase_key(goal):
        return _closest(for_goal, parsed)
    usual = (
        patterns[industry_words()[parsed.industry["id"]]["pattern"]] if parsed.industry else None
    )
    if usual and goal in usual["goals"]:
        return usual
    # Goals such as "contact" are not listed there, because any industry's own page serves them.
    general = patterns.get(brief_words()["goal_patterns"].get(goal))
    return general or usual or next(iter(for_goal), patterns[_DEFAULT_PATTERN])


def _closest(patterns: list[LandingPattern], parsed: ParsedBrief) -> LandingPattern:
    """For a goal given by its catalogue name: the pattern that shares most words with the brief."""
    topic = {*stems(parsed.brief.primary_goal), *stems(parsed.brief.industry)}

    def shared_words(pattern: LandingPattern) -> int:
        about = stems(f"{pattern['name']} {pattern['goal']} {pattern['summary']}")
        return len({word for word in about if len(word) > 3} & topic)

    return max(patterns, key=shared_words)
