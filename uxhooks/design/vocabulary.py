"""The everyday words that a brief may use, from data/brief-words.json and the catalogue."""

from collections.abc import Iterable, Iterator
from functools import cache

from uxhooks import catalog
from uxhooks.catalog.terms import brief_words, known_fonts
from uxhooks.catalog.words import Phrasebook

# The kind of a phrase that only looks like a demand: "no dark patterns" is no ban on dark mode.
FALSE_FRIEND = "false-friend"

# What a term can ask for, and the group of words that name it. Earlier groups win a shared word.
_DEMAND_GROUPS = {
    "mode": "modes",
    "script": "scripts",
    "hue": "hues",
    "shade": "shades",
    "size": "sizes",
    "face": "faces",
    "trait": "traits",
    "motion": "motion",
    "contrast": "contrast",
    "rule": "rules",
    "tone": "tones",
}
_NAMEABLE_MANIFESTS = ("styles", "components", "palettes", "type-pairs", "motion-presets", "brands")


def choices(group: str) -> list[str]:
    return list(brief_words()[group])


@cache
def phrasebook(group: str) -> Phrasebook[str]:
    return Phrasebook(_phrases(group))


@cache
def demand_phrasebook() -> Phrasebook[tuple[str, str]]:
    """Each phrase that a must-have or a ban may hold, as a kind of demand and its value."""
    return Phrasebook(_demand_phrases())


def without_filler(words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in brief_words()["filler"]]


def _phrases(group: str) -> Iterator[tuple[str, str]]:
    for meaning, synonyms in brief_words()[group].items():
        for phrase in (meaning, *synonyms):
            yield phrase, meaning


def _demand_phrases() -> Iterator[tuple[str, tuple[str, str]]]:
    for phrase in brief_words()["false_friends"]:
        yield phrase, (FALSE_FRIEND, phrase)
    for kind, group in _DEMAND_GROUPS.items():
        for phrase, meaning in _phrases(group):
            yield phrase, (kind, meaning)
    for family in known_fonts():
        yield family, ("font", family)
    for manifest in _NAMEABLE_MANIFESTS:
        for entry in catalog.entries(manifest):
            aliases = entry["aliases"] if manifest == "components" else []
            for phrase in (entry["id"], entry["name"], *aliases):
                yield phrase, (manifest, entry["id"])
    for rule in catalog.entries("anti-patterns"):
        yield rule["id"], ("rule", rule["id"])
