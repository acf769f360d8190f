"""Decides which industry a text is about, and what the phrases that suggest others are."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog.vocabulary import is_among
from uxhooks.design.free_text.phrases import Phrase, listed_senses

# A more specific match beats these: "flower store" is a florist.
_BROAD_INDUSTRIES = ("ecommerce", "saas")

# How surely a phrase names the industry. One below _GUESS wins only with a warning.
_TRADE, _GOODS, _GENERAL_TRADE, _GUESS = 3, 2, 1.6, 1.5
_CUSTOMERS, _BROAD, _PAGE, _ADJECTIVE = 1, 0.7, 0.5, 0.4
_AGREEMENT = 0.2  # the share that each further phrase for the same industry adds
_CHILDRENS = "childrens-learning"
_CHILDRENS_WHEN_FOR_CHILDREN = ("gaming", "casual-games", "online-learning", "tutoring", "bookshop")
# General elsewhere, but the subject of "cruise ship jobs" and "dental marketing".
_TRADES_AS_HEADS = ("jobs", "careers", "marketing", "course", "courses")
_CUSTOMER_LEADS = ("for", "aimed at", "targeting", "serving", "helping")
_OTHER_RETAIL = ("consumer-electronics", "smart-home", "record-shop", "robotics")
_PLACE_LEADS = ("in", "at", "near", "on", "from", "by", "to", "through")
# These stay what they are, whatever they deal with: a food photographer, a railway museum.
_SECTORS_WITH_ANY_TOPIC = ("professional", "media", "culture", "finance")


class Choice(NamedTuple):
    value: str
    phrases: list[Phrase]  # the evidence for it
    is_guess: bool = False
    rivals: Sequence[Phrase] = ()  # those that might as well have won


def sector_of(industry: str) -> str:
    return catalog.INDUSTRIES.by_id[industry]["sector"]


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
    if phrase.senses["evidence"] != "trades":
        return phrase.senses["evidence"] == "customers"
    is_sector = phrase.after is not None and phrase.after.words in ("industry", "sector")
    return phrase.lead in _CUSTOMER_LEADS and (is_sector or not phrase.has_article)


def is_merchandise(phrase: Phrase) -> bool:
    if phrase.senses.get("evidence") != "goods":
        return False
    return _sector(phrase) in ("commerce", "food") or phrase.senses["industry"] in _OTHER_RETAIL


def choose_industry(phrases: Sequence[Phrase]) -> Choice | None:
    named = [each for each in phrases if each.has("industry") and not each.negation]
    if not named:
        return None
    best = _best(named)
    if best.senses["evidence"] == "customers":  # "my cv as a nurse" is about its owner
        best = next((each for each in named if each.senses["industry"] == "portfolio"), best)
    industry = best.senses["industry"]
    if joined := _joined(best, named):
        modifier, industry = joined
        return Choice(industry, [modifier], rivals=[best])
    children = [each for each in named if each.senses["industry"] == _CHILDRENS]
    # A tutor or a bookseller stays one, whoever the customers are.
    keeps_trade = industry in ("tutoring", "bookshop") and _strength(best) == _TRADE
    keeps_trade = keeps_trade and not best.words.endswith("app")
    is_for_children = children and industry in _CHILDRENS_WHEN_FOR_CHILDREN and not keeps_trade
    chosen = _CHILDRENS if is_for_children else industry
    evidence = [each for each in named if each.senses["industry"] in (industry, chosen)]
    rivals = [each for each in named if each not in evidence and _is_rival(each, best)]
    is_guess = not is_for_children and all(_is_weak(each, phrases) for each in evidence)
    return Choice(chosen, evidence, is_guess, rivals)


def _is_weak(phrase: Phrase, phrases: Sequence[Phrase]) -> bool:
    """Whether it only hints at the industry, or an unknown word may be the real subject."""
    if phrase.is_compared or (_strength(phrase) < _GUESS and not is_broad(phrase)):
        return True
    after = phrase.after
    if after and not after.senses and after.clause == phrase.clause:  # "church organs"
        return after.text.isalpha() and " " not in phrase.words
    earlier = (each for each in phrases if each.clause < phrase.clause)
    is_aside = is_customer(phrase) or phrase.lead in _PLACE_LEADS
    return is_aside and any(not each.senses for each in earlier)


def _best(named: Sequence[Phrase]) -> Phrase:
    """The strongest phrase of the industry that has the most evidence."""
    scores = {phrase: _strength(phrase) for phrase in named}
    for compound in _compounds(named):
        if head := _head_of(compound):
            for each in compound:
                scores[each] = max(map(_strength, compound)) if each is head else scores[each] * 0.7
    strong = [each for each in named if _strength(each) >= _GUESS and not each.is_compared]
    first_clause = (strong[0] if strong else named[-1]).clause
    by_industry = defaultdict(list)
    for phrase in named:
        # "A school of dance" is a dance school.
        is_kind = phrase.lead == "of" and strong and _strength(strong[0]) == _GENERAL_TRADE
        is_kind = is_kind and phrase.clause == first_clause + 1 and not phrase.is_compared
        scores[phrase] *= 1 if is_kind else _weight(phrase, first_clause)
        by_industry[phrase.senses["industry"]].append(phrase)

    def total(phrases: list[Phrase]) -> float:
        *others, top = sorted(scores[each] for each in phrases)
        return top + _AGREEMENT * sum(others)

    return max(max(by_industry.values(), key=total), key=scores.__getitem__)


def _head_of(compound: Sequence[Phrase]) -> Phrase | None:
    """The noun that the others in a run describe: "pet insurance" is insurance."""
    nouns = [each for each in compound if _strength(each) >= _GOODS]
    if len(nouns) < 2:
        return None
    # "School uniforms" are clothes, but "bakery inventory" is a bakery's.
    trades = [each for each in nouns if _strength(each) > _GOODS]
    things = [each for each in nouns if not trades and _sector(each) != "technology"]
    head = ([e for e in nouns if e in trades or e in things or is_merchandise(e)] or nouns)[-1]
    # Within a sector, the first of two trades is the more exact: "fertility hospital".
    return next((e for e in trades if head in trades and _sector(e) == _sector(head)), head)


def _joined(head: Phrase, named: Sequence[Phrase]) -> tuple[Phrase, str] | None:
    """A phrase that makes the head another trade: a "hotel for cats" is a pet hotel."""
    for each in named:
        is_purpose = each.lead == "for" and each.clause == head.clause + 1 and not each.has_article
        if each.after is head or (is_purpose and not (each.after and not each.after.cue)):
            is_people = each.senses["evidence"] == "customers"  # dog owners are no pets
            for modifier in (each.words, *[each.senses["industry"]] * (not is_people)):
                industry = listed_senses(f"{modifier} {head.words}").get("industry")
                if industry and industry != head.senses["industry"]:
                    return each, industry
    return None


def _is_rival(other: Phrase, best: Phrase) -> bool:
    """Whether the grammar leaves it open that `other` is the subject, and not `best`."""
    if is_broad(other):
        return False
    if _strength(other) < _GUESS:
        return _strength(best) < (_TRADE if other.clause < best.clause else _GOODS)
    is_alike = _sector(other) == _sector(best) and _strength(other) < _strength(best)
    is_general = _strength(other) == _GENERAL_TRADE
    if other.clause == best.clause:
        if _is_modifier(other, best) and _strength(best) == _TRADE:
            is_topic = _strength(other) < _TRADE and _sector(best) in _SECTORS_WITH_ANY_TOPIC
            return not (is_alike or is_general or is_topic)
        return not is_alike
    if other.clause < best.clause or _strength(best) < _GOODS:
        return True
    if is_customer(other):
        return _strength(best) < _TRADE and " " not in best.words
    is_owner = other.has_article and other.lead in ("for", "of")
    if _strength(other) == _TRADE:
        return is_owner or not other.lead or _strength(best) < _TRADE
    # "For" may change a trade, as in "massage for horses".
    is_changed = other.lead == "for" and _sector(best) not in _SECTORS_WITH_ANY_TOPIC
    return not is_general and (_strength(best) < _TRADE or (is_changed and not is_alike))


def _is_modifier(phrase: Phrase, head: Phrase) -> bool:
    after = phrase.after
    while after and after is not head and not after.cue:
        after = after.after
    return after is head


def _sector(phrase: Phrase) -> str:
    return sector_of(phrase.senses["industry"])


def _strength(phrase: Phrase) -> float:
    if is_broad(phrase) and phrase.has("ui_type") and phrase.lead != "for":
        return _PAGE + 0.1 * (phrase.senses["industry"] not in _BROAD_INDUSTRIES)
    if is_broad(phrase):
        return _BROAD + 0.1 * (phrase.senses["industry"] not in _BROAD_INDUSTRIES)
    if phrase.has("tone", "color", "cue"):
        is_noun = phrase.lead == "for" and not phrase.after  # "a portfolio for vintage"
        return _CUSTOMERS if is_noun else _ADJECTIVE
    if is_audience(phrase) or phrase.senses["evidence"] == "customers":
        return _CUSTOMERS
    if is_among(phrase.words, "general_trades"):
        is_head = phrase.before is not None and not phrase.before.cue and not phrase.after
        return _TRADE if is_head and phrase.words in _TRADES_AS_HEADS else _GENERAL_TRADE
    is_trade = phrase.senses["evidence"] == "trades"
    # A correction may be of a real word that we lack, so it yields to its like that was typed.
    if phrase.is_corrected and " " not in phrase.words:
        return _GOODS + (0.2 if is_trade else -0.1)
    return _TRADE if is_trade else _GOODS


def _weight(phrase: Phrase, first_clause: int) -> float:
    """What its place says. The subject comes first, unless a later clause names the owner."""
    if phrase.is_compared:
        return 0.3
    if phrase.clause <= first_clause:
        return 0.9 if phrase.is_feature else 1
    if phrase.is_feature or phrase.lead in _PLACE_LEADS or is_customer(phrase):
        return 0.5
    if phrase.lead in ("for", "of") and phrase.has_article:
        return 1.1
    return 0.65 if phrase.lead else 0.9


def _compounds(named: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    """Runs of phrases with no grammar between them."""
    run: list[Phrase] = []
    for phrase in named:
        if run and not (run[-1].clause == phrase.clause and _is_modifier(run[-1], phrase)):
            yield run
            run = []
        run.append(phrase)
    yield run
