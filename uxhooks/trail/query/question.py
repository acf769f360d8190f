"""Turns any text, from one word to a question in plain words, into search terms."""

import re
import unicodedata
from typing import NamedTuple

from uxhooks.decisions.fulltext import SEARCHED_SHA, UNSPACED
from uxhooks.trail.commits import is_sha

_MAX_TERMS = 64
_LEVEL = re.compile(r"\b(high|medium|low|unknown)[- ]confidence\b", re.IGNORECASE)
_RUN = re.compile(f"([{UNSPACED}]+)|[^ {UNSPACED}]+")
# English function words, then the words with which people ask about any decision at all.
_STOP_WORDS = frozenset(
    """
    a about all already an and any anyone anything are as at be because been before but by can
    could d did didn do does doesn don ever for from had has have how i if in into is isn it its ll
    me my no not of on or our s should so someone t than that the their them there these they this
    those to us ve was wasn we were what when where which who why will with would you

    affect affected affects choose chose chosen consider considered decide decided decision
    decisions made reason reasons out touch touched touches tried try use used
    """.split()  # noqa: SIM905
)
# Searched for only if the question has no topic, as in "what did we rule out?".
_REJECTING = frozenset(("reject", "rejected", "ruled"))


class Question(NamedTuple):
    """`confidence` is the level that words such as "low-confidence" ask for."""

    terms: list[str]
    confidence: str | None


def parse_question(text: str) -> Question:
    level = _LEVEL.search(text)
    topic = re.sub(r"(?i)\brule out\b", "ruled", _LEVEL.sub(" ", text))
    letters = (c if unicodedata.category(c)[0] in "LNM" else " " for c in topic)
    words: list[str] = []
    for run in _RUN.finditer(unicodedata.normalize("NFC", "".join(letters)).lower()):
        # Where spaces do not mark words, each pair of neighbouring letters may be one.
        pairs = [run[0][at : at + 2] for at in range(len(run[0]) - 1)] if run[1] else []
        words += pairs or [run[0]]
    words += [word[:SEARCHED_SHA] for word in words if is_sha(word)]
    specific = [word for word in words if word not in _STOP_WORDS | _REJECTING]
    specific = specific or [word for word in words if word in _REJECTING]
    terms = specific if specific or level else words
    return Question(list(dict.fromkeys(terms))[:_MAX_TERMS], level[1].lower() if level else None)
