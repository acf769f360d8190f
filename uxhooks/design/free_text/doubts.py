"""Decides when a reading of the industry is too doubtful to pass without a warning."""

from collections.abc import Sequence

from uxhooks.catalog import lexicon
from uxhooks.design.free_text.context import is_capitalized
from uxhooks.design.free_text.evidence import (
    GENERAL_TRADE,
    GOODS,
    GUESS,
    PLACE_LEADS,
    TRADE,
    Choice,
    is_broad,
    is_customer,
    is_merchandise,
    is_modifier,
    is_vague_verb,
    sector_in,
    strength,
)
from uxhooks.design.free_text.phrases import Phrase

_KINDS_OF_SOFTWARE = ("saas", "crm", "erp")
# These stay what they are, whatever they deal with: a food photographer, a railway museum.
_SECTORS_WITH_ANY_TOPIC = ("professional", "media", "culture", "finance")


def is_weak(phrase: Phrase, phrases: Sequence[Phrase]) -> bool:
    """Whether it only hints at the industry, or an unknown word may be the real subject."""
    if phrase.is_compared or phrase.is_aside or (strength(phrase) < GUESS and not is_broad(phrase)):
        return True
    if is_vague_verb(phrase) and phrase.after and not phrase.after.senses:
        return True
    # A trade in the plural may be goods: "we mend radios".
    is_object = phrase.words.endswith("s") and not (phrase.is_claimed or " " in phrase.words)
    if (strength(phrase) < TRADE or is_object) and not is_broad(phrase):
        # Goods name the industry only if they are what the brief is about.
        is_doubled = any(each.senses == phrase.senses for each in phrases if each is not phrase)
        is_sold = any(each.cue == "selling" and each.clause == phrase.clause for each in phrases)
        is_after_unknown = any(_is_unknown(each) for each in phrases if each.start < phrase.start)
        before = phrase.before  # "a community fridge", "a static site generator"
        is_after_unknown |= bool(before and before.has("ui_type", "stack") and not before.cue)
        if not (is_doubled or is_sold) and (is_after_unknown or phrase.lead in PLACE_LEADS):
            return True
    after = phrase.after
    if after and not after.senses and after.clause == phrase.clause:  # "church organs"
        return after.text.isalpha() and " " not in phrase.words
    earlier = (each for each in phrases if each.clause < phrase.clause)
    is_secondary = is_customer(phrase) or phrase.lead in PLACE_LEADS
    return is_secondary and any(not each.senses for each in earlier)


def _is_unknown(phrase: Phrase) -> bool:
    """Whether it is an unlisted word, and neither a number nor a name."""
    is_word = phrase.text.isascii() and phrase.text.isalpha()
    return not phrase.senses and is_word and not is_capitalized(phrase)


def is_rival(other: Phrase, best: Phrase) -> bool:
    """Whether the grammar leaves it open that `other` is the subject, and not `best`."""
    if other.is_aside:
        return False
    if is_broad(other):
        # Software for dentists is no dentist's site, and a blog about shoes is no shoe shop.
        if other.senses["industry"] in _KINDS_OF_SOFTWARE:
            return is_customer(best) and sector_in(best) != "technology"
        return other.senses["industry"] == "blog" and is_merchandise(best)
    if other.is_served and strength(best) == TRADE:
        return False
    if strength(other) < GUESS:
        is_earlier = other.clause < best.clause or other.is_served
        is_apart = is_customer(other) and sector_in(other) != sector_in(best)
        return strength(best) < (TRADE if is_earlier or is_apart else GOODS)
    is_alike = sector_in(other) == sector_in(best) and strength(other) < strength(best)
    is_general = strength(other) == GENERAL_TRADE
    if other.clause == best.clause:
        if is_modifier(other, best) and strength(best) == TRADE:
            is_topic = strength(other) < TRADE and sector_in(best) in _SECTORS_WITH_ANY_TOPIC
            return not (is_alike or is_general or is_topic)
        return not is_alike
    if other.clause < best.clause or strength(best) < GOODS:
        return True
    if is_customer(other):
        return strength(best) < TRADE and " " not in best.words
    is_owner = other.has_article and other.lead in ("for", "of", "at")
    if strength(other) == TRADE:
        return is_owner or not other.lead or strength(best) < TRADE
    # "For" may change a trade, as in "massage for horses".
    is_changed = other.lead == "for" and sector_in(best) not in _SECTORS_WITH_ANY_TOPIC
    return not is_general and (strength(best) < TRADE or (is_changed and not is_alike))


def doubt_about(industry: Choice) -> str | None:
    name, text = industry.value, industry.phrases[0].text
    if all(each.other_industries for each in industry.phrases):
        others = ", ".join(industry.phrases[0].other_industries)
        return f'Guessed the industry, {name}, from "{text}", which may also mean: {others}.'
    if industry.is_guess:
        return f'Guessed the industry, {name}, from "{text}".'
    if all(lexicon.is_only_near(each.words, name) for each in industry.phrases):
        return f'"{text}" is not in the catalogue, so the industry is the nearest: {name}.'
    return None
