"""Marks the phrases that name an industry without being the subject, and those that imply one.

"An ex-banker helping dentists hire nurses" names three trades and is none of them.
"""

from collections.abc import Iterator, Sequence

from uxhooks import catalog
from uxhooks.catalog import lexicon
from uxhooks.catalog.vocabulary import is_among
from uxhooks.design.free_text.phrases import SPEAKERS, Phrase

_DOERS = (*SPEAKERS, "that", "who", "which")
_LEADS_TO_USERS = ("where", "so")
_ENDS_ASIDE = (*SPEAKERS, "im", "now", "to", "into", "for", "want", "need")
_CLAIMS = ("were", "we are", "its", "it is")
_SECTORS_WITHOUT_GOODS = ("technology", "finance", "health", "professional", "education")
_PRONOUNS = ("that", "it", "this", "those", "them")


def mark_roles(phrases: Sequence[Phrase]) -> None:
    _mark_asides(phrases)
    _mark_served(phrases)
    _read_verbs(phrases)
    _mark_claims(phrases)


def _mark_asides(phrases: Sequence[Phrase]) -> None:
    """An aside is about the past, the neighbours or the competition, up to the end of a clause."""
    is_open = False
    for phrase in phrases:
        if phrase.gap or phrase.cue == "contrast" or phrase.words in _ENDS_ASIDE:
            is_open = False
        phrase.is_aside = is_open
        is_open = is_open or phrase.cue == "aside"
        if phrase.has("industry") and phrase.after and is_among(phrase.after.words, "founding"):
            phrase.is_aside = phrase.words.endswith("s")  # "two doctors building an app"
        # "They all use red, so avoid that."
        if phrase.cue == "negation" and phrase.after and phrase.after.words in _PRONOUNS:
            for each in phrases:
                if each.is_aside and each.has("color", "mode", "trait"):
                    each.negation = f"no {each.text}"


def _mark_served(phrases: Sequence[Phrase]) -> None:
    """The hospitals of "we help hospitals" and "where hospitals post shifts" are customers."""
    for phrase in phrases:
        is_link = is_among(phrase.words, "linking_verbs")
        if not (is_link or phrase.words in _LEADS_TO_USERS or is_among(phrase.words, "serving")):
            continue
        for each in _following(phrase):
            if each.has("industry") and each.words.endswith("s"):
                each.is_served = each.senses["evidence"] == "trades" and not is_own(each)
                if not (each.after and _joins(each.after, is_link)):
                    _mark_as_verb(each.after)
                    break
            elif each.cue not in ("", "filler", "article") and not _joins(each, is_link):
                break


def _mark_as_verb(phrase: Phrase | None) -> None:
    """What follows the customers is what they do: "where cleaners clock in" sells no clocks."""
    is_bare = phrase and " " not in phrase.words and not phrase.words.endswith("s")
    if phrase and is_bare and phrase.senses.get("evidence") == "goods":
        del phrase.senses["industry"], phrase.senses["evidence"]


def is_own(phrase: Phrase) -> bool:
    """Whether it names the writer's own people. Whoever says "our nurses" is in health care."""
    is_ours = phrase.before is not None and phrase.before.words == "our"
    return is_ours and phrase.words.endswith("s") and phrase.senses["evidence"] != "goods"


def _mark_claims(phrases: Sequence[Phrase]) -> None:
    for phrase in phrases:
        pair = f"{phrase.before.words} {phrase.words}" if phrase.before else ""
        if phrase.words in _CLAIMS or pair in _CLAIMS:
            for each in _following(phrase):
                if each.cue not in ("", "filler", "article", "online") or each.words == "also":
                    break
                each.is_claimed = True


def _joins(phrase: Phrase, is_link: bool) -> bool:
    return phrase.cue == "conjunction" or (is_link and phrase.words in ("with", "to"))


def _following(phrase: Phrase) -> Iterator[Phrase]:
    after = phrase.after
    while after:
        yield after
        after = after.after


def _read_verbs(phrases: Sequence[Phrase]) -> None:
    """Some verbs name a trade whatever their object is, unless the trade has been named already.

    "We ship pianos" is a haulier's brief, but "a piano shop, we ship worldwide" is not.
    """
    for phrase in phrases:
        if trade := _trade_of(phrase):
            phrase.is_trade_verb = True
            phrase.senses = {"industry": trade, "evidence": "trades", "verb": phrase.words}
            return
        is_subject = phrase.senses.get("evidence") in ("trades", "goods") and not phrase.is_served
        is_generic = phrase.has("ui_type", "audience") or is_among(phrase.words, "any_business")
        if is_subject and not (is_generic or phrase.is_aside):
            return


def _trade_of(verb: Phrase) -> str | None:
    things = (each for each in _following(verb) if each.senses and not each.has("tone"))
    thing = next((each for each in things if each.cue not in ("filler", "article")), None)
    is_staff = thing and (thing.has("audience") or thing.senses.get("evidence") == "customers")
    if is_staff and (trade := lexicon.trade_of_any_object(verb.words, "staff")):
        return trade
    is_verb = verb.before is not None and verb.before.words in _DOERS
    if not is_verb or (thing and thing.has("region")):
        return None
    if is_among(verb.words, "figurative_verbs"):  # "we move fast", "we drive growth"
        industry = thing.senses.get("industry") if thing else None
        is_goods = industry is not None and sector_of(industry) not in _SECTORS_WITHOUT_GOODS
        if not (is_staff or is_goods or (verb.after and verb.after.words == "people")):
            return None
    is_listed = verb.senses.get("evidence") == "trades" and " " in verb.words  # "we fit out"
    return verb.senses["industry"] if is_listed else lexicon.trade_of_any_object(verb.words)


def settle_ambiguous_words(phrases: Sequence[Phrase]) -> None:
    """A nursery with ferns grows plants. With no such clue, its other meanings stay open."""
    named = [each for each in phrases if each.has("industry") and not each.negation]
    for phrase in named:
        others = [] if phrase.has("verb") else lexicon.other_industries(phrase.words)
        if not others:
            continue
        meanings = [phrase.senses["industry"], *others]
        clues = [
            each.senses["industry"]
            for each in named
            if each.words != phrase.words and not each.is_aside
        ]
        sectors = set(map(sector_of, clues))
        fitting = [each for each in meanings if each in clues]
        if fitting := fitting or [each for each in meanings if sector_of(each) in sectors]:
            phrase.senses["industry"] = fitting[0]
        else:
            phrase.other_industries = others


def sector_of(industry: str) -> str:
    return catalog.INDUSTRIES.by_id[industry]["sector"]
