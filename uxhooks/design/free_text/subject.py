"""Decides which of the industries that a text mentions it is about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from uxhooks import catalog
from uxhooks.catalog import lexicon
from uxhooks.catalog.vocabulary import is_among
from uxhooks.design.free_text.context import is_capitalized
from uxhooks.design.free_text.doubts import is_rival, is_weak
from uxhooks.design.free_text.evidence import (
    GENERAL_TRADE,
    GOODS,
    GUESS,
    PLACE_LEADS,
    SETTING_LEADS,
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
from uxhooks.design.free_text.phrases import Phrase, listed_senses

_AGREEMENT = 0.2  # the share that each further phrase for the same industry adds
_LEADS_FROM_A_BRAND = ("for", "alternative", "competitor", "rival", "clone")
_CHILDRENS = "childrens-learning"
_CHILDRENS_WHEN_FOR_CHILDREN = ("gaming", "casual-games", "online-learning", "tutoring", "bookshop")
_SELLERS_OF_DISHES = ("bakery", "sweets", "restaurant", "fast-food", "packaged-food", "farm-shop")
_SECTORS_OF_UNLIKE_TRADES = ("professional", "media")  # "legal recruitment" is no kind of law


def choose_industry(phrases: Sequence[Phrase]) -> Choice | None:
    named = [each for each in phrases if each.has("industry") and not each.negation]
    is_unnamed = all(is_broad(each) or each.has("tone", "color") for each in named)
    if is_unnamed and (guess := _industry_of_vague_words(phrases)):
        return guess
    if not named:
        return None
    best = _best(named)
    if best.senses["evidence"] == "customers":  # "my cv as a nurse" is about its owner
        best = next((each for each in named if each.senses["industry"] == "portfolio"), best)
    industry = best.senses["industry"]
    if joined := _joined(best, named):
        modifier, industry = joined
        return Choice(industry, [modifier], rivals=[best])
    is_written = any(each.senses["industry"] == "blog" for each in named)
    is_sold = any(each.cue == "selling" for each in phrases)
    if is_written and not is_sold and is_merchandise(best) and industry in _SELLERS_OF_DISHES:
        return Choice("recipes", [best])  # "a blog about sourdough"
    children = [each for each in named if each.senses["industry"] == _CHILDRENS]
    # A tutor or a bookseller stays one, whoever the customers are.
    keeps_trade = industry in ("tutoring", "bookshop") and strength(best) == TRADE
    keeps_trade = keeps_trade and not best.words.endswith("app")
    is_for_children = children and industry in _CHILDRENS_WHEN_FOR_CHILDREN and not keeps_trade
    chosen = _CHILDRENS if is_for_children else industry
    evidence = [each for each in named if each.senses["industry"] in (industry, chosen)]
    rivals = [each for each in named if each not in evidence and is_rival(each, best)]
    is_guess = not is_for_children and all(is_weak(each, phrases) for each in evidence)
    return Choice(chosen, evidence, is_guess, rivals)


def _best(named: Sequence[Phrase]) -> Phrase:
    """The strongest phrase of the industry that has the most evidence."""
    scores = {phrase: strength(phrase) for phrase in named}
    for compound in _compounds(named):
        if head := _head_of(compound):
            for each in compound:
                scores[each] = max(map(strength, compound)) if each is head else scores[each] * 0.7
    strong = [each for each in named if strength(each) >= GUESS and not each.is_compared]
    strong = [each for each in strong if not _is_background(each)] or strong
    first_clause = (strong[0] if strong else named[-1]).clause
    by_industry = defaultdict(list)
    for phrase in named:
        # "A school of dance" is a dance school.
        is_kind = phrase.lead == "of" and strong and strength(strong[0]) == GENERAL_TRADE
        is_kind = is_kind or (strong and is_vague_verb(strong[0]))
        is_kind = is_kind and phrase.clause == first_clause + 1 and not phrase.is_compared
        scores[phrase] *= 1 if is_kind else _weight(phrase, first_clause)
        by_industry[phrase.senses["industry"]].append(phrase)

    def total(phrases: list[Phrase]) -> float:
        *others, top = sorted(scores[each] for each in phrases)
        return top + _AGREEMENT * sum(others)

    return max(max(by_industry.values(), key=total), key=scores.__getitem__)


def _is_background(phrase: Phrase) -> bool:
    """Whether it sets the scene, which a brief may do before it names its subject."""
    return phrase.is_aside or phrase.lead in SETTING_LEADS


def _head_of(compound: Sequence[Phrase]) -> Phrase | None:
    """The noun that the others in a run describe: "pet insurance" is insurance."""
    nouns = [each for each in compound if strength(each) >= GOODS]
    if not nouns:  # "a boutique consultancy"
        general = [each for each in compound if strength(each) == GENERAL_TRADE]
        return general[-1] if len(general) > 1 else None
    if len(nouns) < 2:
        return None
    # "School uniforms" are clothes, but "bakery inventory" is a bakery's.
    trades = [each for each in nouns if strength(each) > GOODS]
    things = [each for each in nouns if not trades and sector_in(each) != "technology"]
    head = ([e for e in nouns if e in trades or e in things or is_merchandise(e)] or nouns)[-1]
    if head not in trades or sector_in(head) in _SECTORS_OF_UNLIKE_TRADES:
        return head
    # Within a sector, the first of two trades is the more exact: "fertility hospital".
    exact = (each for each in trades if not is_among(each.words, "venues"))
    return next((each for each in exact if sector_in(each) == sector_in(head)), head)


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


def _weight(phrase: Phrase, first_clause: int) -> float:
    """What its place says. The subject comes first, unless a later clause names the owner."""
    if phrase.is_compared or phrase.is_aside:
        return 0.3
    if phrase.lead in SETTING_LEADS:
        return 0.5
    is_owner = phrase.lead in ("for", "of") and phrase.has_article
    if phrase.is_claimed and phrase.clause > first_clause:
        return 1.05
    if phrase.clause <= first_clause:
        return 0.9 if phrase.is_feature else 1.06 if is_owner else 1
    if phrase.is_feature or phrase.lead in (*PLACE_LEADS, "about") or is_customer(phrase):
        return 0.5
    if is_owner:
        return 1.1
    return 0.65 if phrase.lead else 0.9


def _compounds(named: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    """Runs of phrases with no grammar between them."""
    run: list[Phrase] = []
    for phrase in named:
        if run and not (run[-1].clause == phrase.clause and is_modifier(run[-1], phrase)):
            yield run
            run = []
        run.append(phrase)
    yield run


def _industry_of_vague_words(phrases: Sequence[Phrase]) -> Choice | None:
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
