"""Find similar lessons by the overlap of their key words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from uxhooks.catalog.words import stems
from uxhooks.lessons.model import Fields, Lesson

_SIMILAR_SHARE = 0.5
_STOP_WORDS = frozenset(
    stems(
        "a an and are as at be because by do each every all always for from has have in is it its "
        "must need of on or our should so that the their them they this to use was we were when "
        "with"
    )
)
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|e|s)$")
_DOUBLED_END = re.compile(r"(?<=([a-z]))\1$")


@lru_cache(maxsize=8192)
def key_words(text: str) -> frozenset[str]:
    return frozenset(map(_stem, set(stems(text)) - _STOP_WORDS))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return _DOUBLED_END.sub("", _ENDING.sub("", word))


def similar_to(lesson: Lesson, others: Iterable[Lesson]) -> list[Lesson]:
    return [other for other in others if other is not lesson and _are_similar(lesson, other)]


def similar_field(lesson: Lesson, others: Iterable[Lesson]) -> Fields:
    return {"similar": [{"id": one.id, "title": one.title} for one in similar_to(lesson, others)]}


def _are_similar(one: Lesson, other: Lesson) -> bool:
    if one.triggers and other.triggers:
        # Proposals are worded from the same templates, so compare their triggers instead.
        return not set(one.triggers).isdisjoint(other.triggers)
    pairs = (
        (one.title, other.title),
        (one.lesson, other.lesson),
        (f"{one.title} {one.lesson}", f"{other.title} {other.lesson}"),
    )
    return any(_overlap(key_words(mine), key_words(theirs)) for mine, theirs in pairs)


def _overlap(mine: frozenset[str], theirs: frozenset[str]) -> bool:
    shared = len(mine & theirs)
    return shared > 1 and 2 * shared / (len(mine) + len(theirs)) > _SIMILAR_SHARE
