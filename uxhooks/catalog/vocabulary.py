"""The words that a brief may use, from data/brief-words.json and the catalogue's names."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from uxhooks import catalog
from uxhooks.base.resources import load_json
from uxhooks.catalog.entries import FONT_ROLES
from uxhooks.catalog.words import Phrasebook, phrase_key

# The kind of a phrase that only looks like a constraint: "dark patterns" is not about dark mode.
FALSE_FRIEND = "false-friend"

# Each group's name, in the singular, is a kind of constraint. A word in two goes to the first.
_CONSTRAINT_GROUPS = (
    *("modes", "scripts", "hues", "shades", "sizes", "faces"),
    *("traits", "motion", "contrast", "rules", "tones"),
)
_NAMEABLE_MANIFESTS = ("styles", "components", "palettes", "type-pairs", "motion-presets", "brands")


@cache
def brief_words() -> dict[str, Any]:
    """Most groups map a value to its synonyms. The others are lists of phrases."""
    return dict(load_json("data", "brief-words.json"))


def known_fonts() -> list[str]:
    """The catalogue's families, and the common ones that people ban."""
    listed = [pair[role]["family"] for pair in catalog.TYPE_PAIRS.entries for role in FONT_ROLES]
    return listed + choices("common_fonts")


def choices(group: str) -> list[str]:
    return list(brief_words()[group])


def is_among(phrase: str, group: str) -> bool:
    return phrase_key(phrase) in _keys_in(group)


@cache
def _keys_in(group: str) -> frozenset[str]:
    return frozenset(map(phrase_key, choices(group)))


@cache
def phrasebook(group: str) -> Phrasebook[str]:
    return Phrasebook(phrases(group))


@cache
def constraint_phrasebook() -> Phrasebook[tuple[str, str]]:
    """Maps each phrase that a must-have or a ban may contain to a constraint's kind and value."""
    return Phrasebook(constraint_phrases())


def phrases(group: str) -> Iterator[tuple[str, str]]:
    for value, synonyms in brief_words()[group].items():
        yield from ((phrase, value) for phrase in (value, *synonyms))


def constraint_phrases() -> Iterator[tuple[str, tuple[str, str]]]:
    yield from ((phrase, (FALSE_FRIEND, phrase)) for phrase in choices("false_friends"))
    for group in _CONSTRAINT_GROUPS:
        yield from ((phrase, (group.removesuffix("s"), value)) for phrase, value in phrases(group))
    yield from ((family, ("font", family)) for family in known_fonts())
    for kind in _NAMEABLE_MANIFESTS:
        for entry in catalog.MANIFESTS[kind].entries:
            # Only components go by their aliases too: a brand's may be a plain word ("spectrum").
            for phrase in catalog.names_of(entry)[: None if kind == "components" else 2]:
                yield phrase, (kind, entry["id"])
    yield from ((rule_id, ("rule", rule_id)) for rule_id in catalog.ANTI_PATTERNS.by_id)
