"""Guesses an industry for a text that names none."""

from collections.abc import Sequence

from uxhooks import catalog
from uxhooks.catalog import lexicon
from uxhooks.design.free_text.context import is_capitalized
from uxhooks.design.free_text.evidence import (
    Choice,
)
from uxhooks.design.free_text.phrases import Phrase

_LEADS_FROM_A_BRAND = ("for", "alternative", "competitor", "rival", "clone")


def industry_of_vague_words(phrases: Sequence[Phrase]) -> Choice | None:
    """A guess from the words that are too vague to list, or from the parts of an unknown one."""
    vague = [e for e in phrases if e.senses.keys() <= {"components"} and not is_capitalized(e)]
    vague = [each for each in vague if not (each.negation or each.is_aside or each.is_feature)]
    vague.sort(key=lambda each: (each.clause, -each.start))  # the head of the first clause first
    for guess in (lexicon.hinted_industry, lexicon.industry_of_parts):
        for phrase in vague:
            if industry := guess(phrase.words):
                phrase.senses = {"industry": industry, "evidence": "goods"}
                return Choice(industry, [phrase], is_guess=True)
    return None


def industry_of_brand(phrases: Sequence[Phrase]) -> Choice | None:
    """With nothing else said, "Stripe for Africa" is in Stripe's industry."""
    for phrase in phrases:
        if phrase.has("brands") and phrase.after and phrase.after.words in _LEADS_FROM_A_BRAND:
            brand = phrase.senses["brands"]
            listing = [each for each in catalog.INDUSTRIES.entries if brand in each["brands"]]
            if listing and phrase.text[0].isupper():
                industry = min(listing, key=lambda each: each["brands"].index(brand))["id"]
                phrase.senses |= {"industry": industry, "evidence": "goods"}
                return Choice(industry, [phrase], is_guess=True)
    return None
