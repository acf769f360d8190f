"""How surely one phrase names an industry."""

from collections.abc import Sequence
from typing import NamedTuple

from uxhooks.catalog.vocabulary import is_among
from uxhooks.design.free_text.phrases import Phrase
from uxhooks.design.free_text.roles import is_own, sector_of

# A more specific match beats these: "flower store" is a florist.
_BROAD_INDUSTRIES = ("ecommerce", "saas")
# How surely a phrase names the industry. One below GUESS wins only with a warning.
TRADE, GOODS, GENERAL_TRADE, GUESS = 3, 2, 1.6, 1.5
_CUSTOMERS, _BROAD, _PAGE, _ADJECTIVE = 1, 0.7, 0.5, 0.4
# General elsewhere, but the subject of "cruise ship jobs" and "dental marketing".
_TRADES_AS_HEADS = ("jobs", "careers", "marketing", "course", "courses", "game", "pr")
_CUSTOMER_LEADS = ("for", "aimed at", "targeting", "serving", "helping")
_OTHER_RETAIL = ("consumer-electronics", "smart-home", "record-shop", "robotics")
SETTING_LEADS = ("in", "at", "near", "inside", "outside", "during", "after", "when")
PLACE_LEADS = (*SETTING_LEADS, "on", "from", "by", "to", "through")


class Choice(NamedTuple):
    value: str
    phrases: list[Phrase]  # the evidence for it
    is_guess: bool = False
    rivals: Sequence[Phrase] = ()  # those that might as well have won


def is_broad(phrase: Phrase) -> bool:
    """Whether it names a kind of site or business that any industry may have."""
    is_page = is_among(phrase.words, "page_like_trades")
    return is_page or phrase.senses.get("industry") in _BROAD_INDUSTRIES


def is_audience(phrase: Phrase) -> bool:
    """In the plural, accountants are an audience. One accountant is a trade."""
    is_plural = phrase.words.endswith(("s", "children"))
    return phrase.has("audience") and (is_plural or phrase.senses.get("evidence") != "trades")


def is_customer(phrase: Phrase) -> bool:
    """Whether it says who is served. "For bakeries" does, and "for a bakery" names the owner."""
    if phrase.is_served:
        return True
    if phrase.senses["evidence"] != "trades":
        return phrase.senses["evidence"] == "customers"
    is_sector = phrase.after is not None and phrase.after.words in ("industry", "sector")
    return phrase.lead in _CUSTOMER_LEADS and (is_sector or not phrase.has_article)


def is_merchandise(phrase: Phrase) -> bool:
    if phrase.senses.get("evidence") != "goods":
        return False
    return sector_in(phrase) in ("commerce", "food") or phrase.senses["industry"] in _OTHER_RETAIL


def is_modifier(phrase: Phrase, head: Phrase) -> bool:
    after = phrase.after
    while after and after is not head and not after.cue:
        after = after.after
    return after is head


def sector_in(phrase: Phrase) -> str:
    return sector_of(phrase.senses["industry"])


def strength(phrase: Phrase) -> float:
    if phrase.is_trade_verb:
        return TRADE
    if is_broad(phrase) and phrase.has("ui_type") and phrase.lead != "for":
        return _PAGE + 0.1 * (phrase.senses["industry"] not in _BROAD_INDUSTRIES)
    if is_broad(phrase):
        return _BROAD + 0.1 * (phrase.senses["industry"] not in _BROAD_INDUSTRIES)
    if phrase.has("tone", "color", "cue"):
        is_noun = phrase.lead == "for" and not phrase.after  # "a portfolio for vintage"
        return _CUSTOMERS if is_noun else _ADJECTIVE
    if is_own(phrase) and (is_audience(phrase) or phrase.senses["evidence"] == "customers"):
        return GOODS + 0.2
    is_user = phrase.before and phrase.before.words == "where" and phrase.words.endswith("s")
    if is_user and (is_audience(phrase) or is_customer(phrase)):  # "where tenants report repairs"
        return GENERAL_TRADE + 0.1
    if is_audience(phrase) or phrase.is_served or phrase.senses["evidence"] == "customers":
        return _CUSTOMERS
    if is_among(phrase.words, "general_trades"):
        return TRADE if _is_trade_as_head(phrase) else GENERAL_TRADE
    if is_vague_verb(phrase):
        return GENERAL_TRADE
    is_trade = phrase.senses["evidence"] == "trades"
    # A correction may be of a real word that we lack, so it yields to its like that was typed.
    if phrase.is_corrected and " " not in phrase.words:
        return GOODS + (0.2 if is_trade else -0.1)
    is_stocked = phrase.after is not None and phrase.after.words in ("shop", "store")
    return TRADE if is_trade or is_stocked else GOODS


def is_vague_verb(phrase: Phrase) -> bool:
    """Whether its object says more than it does: "I carve headstones", "I write software"."""
    is_bare = phrase.senses.get("verb") == phrase.words and " " not in phrase.words
    has_object = phrase.after is not None and not phrase.after.cue
    return is_bare and has_object and not phrase.is_trade_verb


def _is_trade_as_head(phrase: Phrase) -> bool:
    before, after = phrase.before, phrase.after
    if phrase.words not in _TRADES_AS_HEADS or not before or before.cue:
        return False
    return not after or (bool(after.cue) and before.senses.get("evidence") == "goods")
