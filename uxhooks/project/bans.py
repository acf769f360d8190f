"""What a forbidden term, such as "no purple gradients", lets the linter block.

A ban blocks commits, so a term counts only where every word of it is understood: "heavy shadows"
and "gradients on buttons" stay advice.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog.vocabulary import brief_words, known_fonts
from uxhooks.catalog.words import Phrasebook, plain_words

_CLAUSE_BREAK = r"[,;/&]|\b(?:and|or|nor|no|not|never|avoid|without)\b"
_STOP_WORDS = frozenset(
    """a ai all an any anywhere at color colors colour colours dont do effect effects ever font
    fonts free generic kind look of please style the to typeface typefaces typical ui use
    using""".split()  # noqa: SIM905
)
_TRAITS = ("gradients", "glassmorphism", "neon", "shadows", "rounded", "heavy-motion")
# The other names in a family, such as navy or beige, ban one shade and not the whole of it.
_WHOLE_FAMILY = {"violet": "purple", "indigo": "purple", "cyan": "teal", "magenta": "pink"}
_KINDS_WITH_HUE = ("gradients", "neon", "shadows")


class Ban(NamedTuple):
    term: str
    kind: str  # a trait, "hue", "animation", "serif", "rule" or "font"
    name: str = ""  # the rule's id, or the font's name in lower case
    hues: tuple[str, ...] = ()  # all of them must be present


@lru_cache(maxsize=8)
def read_bans(terms: tuple[str, ...]) -> tuple[Ban, ...]:
    return tuple(ban for term in terms for ban in _bans_in(term))


def unenforced(terms: Iterable[str]) -> list[str]:
    """The terms that give the linter nothing to look for, as far as the catalogue knows fonts."""
    known = {family.lower() for family in known_fonts()}
    return [
        term
        for term in terms
        if all(ban.kind == "font" and ban.name not in known for ban in _bans_in(term))
    ]


def _bans_in(term: str) -> list[Ban]:
    # "Except in the logo" and the like narrow every clause, in a way that source cannot show.
    if re.search(r"\b(?:except|unless|but|only|on|in|for)\b", term.lower()):
        return []
    bans: list[Ban] = []
    subject = "hue"
    # From the end, so that in "purple or blue gradients" the purple gets its subject.
    for clause in reversed(re.split(f"({_CLAUSE_BREAK})", term.lower())):
        if re.fullmatch(_CLAUSE_BREAK, clause):
            subject = subject if clause in ("and", "or", "/", "&", ",") else "hue"
        elif ban := _ban_in(clause, term, subject):
            subject = ban.kind if ban.hues else "hue"
            bans.append(ban)
    return bans


def _ban_in(clause: str, term: str, subject: str) -> Ban | None:
    meanings, left_over = _phrasebook().scan(clause)
    hues = tuple(dict.fromkeys(value for kind, value in meanings if kind == "hue"))
    subjects = list(dict.fromkeys(meaning for meaning in meanings if meaning[0] != "hue"))
    unknown = set(left_over) - _STOP_WORDS
    if subjects == [("gradients", "")]:
        unknown -= {"background", "backgrounds"}
    if unknown or len(subjects) > 1:
        # It may name a font, which then blocks only a family of just that name.
        words = [word for word in plain_words(clause) if word not in _STOP_WORDS]
        return Ban(term, "font", " ".join(words))
    if not subjects:
        return Ban(term, subject, "", hues) if len(hues) == 1 else None
    kind, name = subjects[0]
    return Ban(term, kind, name, hues) if not hues or kind in _KINDS_WITH_HUE else None


@cache
def _phrasebook() -> Phrasebook[tuple[str, str]]:
    return Phrasebook(_phrases())


def _phrases() -> Iterator[tuple[str, tuple[str, str]]]:
    words = brief_words()
    for trait in _TRAITS:
        yield from ((phrase, (trait, "")) for phrase in (trait, *words["traits"][trait]))
    yield from ((phrase, ("animation", "")) for phrase in ("animation", "motion"))
    yield "serif", ("serif", "")
    yield from ((hue, ("hue", hue)) for hue in words["hues"] if hue != "neutral")
    yield from ((phrase, ("hue", hue)) for phrase, hue in _WHOLE_FAMILY.items())
    for rule_id, phrases in words["rules"].items():
        yield from ((phrase, ("rule", rule_id)) for phrase in phrases)
    for rule in catalog.ANTI_PATTERNS.entries:
        # That id is parsed as a phrase instead: two hues and a gradient.
        if rule["id"] != "purple-blue-gradient":
            yield rule["id"], ("rule", rule["id"])
