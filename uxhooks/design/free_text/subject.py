"""Decides which industry and project type a text is about, where several phrases suggest one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog.vocabulary import brief_words, is_among
from uxhooks.design.free_text.phrases import Phrase, listed_senses

# A more specific match beats these: "portfolio website" is a portfolio, "flower store" a florist.
_BROAD_UI_TYPES = ("marketing-site", "web-app")
_BROAD_INDUSTRIES = ("ecommerce", "saas")
_BROAD_UI_IDS = ("marketing site", "web app")  # said outright, so nothing refines them
_BROAD_UI_WORDS = ("page", "web page")

# How surely a phrase names the industry. One below _GUESS wins only with a warning.
_TRADE, _GOODS, _GENERAL_TRADE, _GUESS = 3, 2, 1.6, 1.5
_CUSTOMERS, _BROAD, _PAGE, _ADJECTIVE = 1, 0.7, 0.5, 0.4
_CHILDRENS = "childrens-learning"
_CHILDRENS_WHEN_FOR_CHILDREN = ("gaming", "casual-games", "online-learning", "tutoring", "bookshop")
_SHOP_SECTORS = ("commerce", "food", "culture", "media", "sport")
_DESK_SECTORS = ("technology", "professional", "industry", "science", "property")
_PUBLICATIONS = ("news", "media", "entertainment-news")


class Choice(NamedTuple):
    value: str
    phrases: list[Phrase]  # the evidence for it
    is_guess: bool = False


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


def choose_industry(phrases: Sequence[Phrase]) -> Choice | None:
    named = [each for each in phrases if each.has("industry") and not each.negation]
    if not named:
        return None
    scores = {phrase: _strength(phrase) for phrase in named}
    for compound in _compounds(named):
        # The last noun sets the sector ("pet insurance"). Within a sector, the first one wins.
        if nouns := [each for each in compound if scores[each] >= _GOODS]:
            # "School uniforms" are clothes, but "bakery inventory" is a bakery's.
            nouns = [e for e in nouns if scores[e] == _TRADE or _is_merchandise(e)] or nouns
            sector = sector_of(nouns[-1].senses["industry"])
            head = next(each for each in nouns if sector_of(each.senses["industry"]) == sector)
            scores[head] = max(scores[each] for each in nouns) + 0.1
    strong = [each for each in named if scores[each] >= _GUESS and not each.is_compared]
    first_clause = (strong[0] if strong else named[-1]).clause
    best = max(named, key=lambda each: scores[each] * _weight(each, first_clause))
    industry = best.senses["industry"]
    children = [each for each in named if each.senses["industry"] == _CHILDRENS]
    # A tutor or a bookseller stays one, whoever the customers are.
    keeps_trade = industry in ("tutoring", "bookshop") and _strength(best) == _TRADE
    keeps_trade = keeps_trade and not best.words.endswith("app")
    if children and industry in _CHILDRENS_WHEN_FOR_CHILDREN and not keeps_trade:
        evidence = [each for each in named if each.senses["industry"] in (industry, _CHILDRENS)]
        return Choice(_CHILDRENS, evidence)
    evidence = [each for each in named if each.senses["industry"] == industry]
    is_guess = all(_strength(each) < _GUESS and not is_broad(each) for each in evidence)
    return Choice(industry, evidence, is_guess or all(each.is_compared for each in evidence))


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
        return _GENERAL_TRADE
    is_trade = phrase.senses["evidence"] == "trades" and not phrase.is_corrected
    return _TRADE if is_trade else _GOODS + 0.2 * phrase.is_corrected


def _weight(phrase: Phrase, first_clause: int) -> float:
    """What its place says. "For a bakery" names the owner, and "for bakeries" the customers."""
    if phrase.is_compared:
        return 0.3
    if phrase.clause <= first_clause:
        return 0.9 if phrase.is_feature else 1
    if phrase.is_feature or phrase.lead in ("in", "at", "near", "on", "from", "by", "to"):
        return 0.5
    if phrase.lead in ("for", "of", ""):
        return 1.1 if phrase.has_article and phrase.lead else 0.9 if not phrase.lead else 0.6
    return 0.75


def _is_merchandise(phrase: Phrase) -> bool:
    return sector_of(phrase.senses["industry"]) in ("commerce", "food")


def _compounds(named: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    """Runs of phrases with nothing between them."""
    run: list[Phrase] = []
    for phrase in named:
        if run and phrase.before is not run[-1]:
            yield run
            run = []
        run.append(phrase)
    yield run


def choose_ui_type(phrases: Sequence[Phrase], industry: str | None) -> Choice | None:
    wanted = [each for each in phrases if not (each.negation or each.is_compared)]
    named = {each: kind for each in wanted if (kind := _ui_type_of(each))}
    chosen = _named_ui_type(named)
    if chosen and any(each.words in _BROAD_UI_IDS for each in chosen.phrases[:1]):
        return chosen
    if chosen is None or chosen.value in _BROAD_UI_TYPES or _is_any_page(chosen):
        is_app = chosen is not None and chosen.value == "web-app"
        devices = [each for each in wanted if each.cue == "device" or _starts_with(each, "device")]
        if chosen and is_app and (devices or _is_consumer_app(chosen, industry)):
            return Choice("mobile-app", [*chosen.phrases, *devices])
        if chosen is None and (used_on := [e for e in devices if e.lead in ("on", "from")]):
            return Choice("mobile-app", used_on)
        if not is_app and (shop := _signs_of_a_shop(wanted, industry, chosen is not None)):
            return Choice("ecommerce", [*(chosen.phrases if chosen else ()), *shop])
        if industry in _PUBLICATIONS and not is_app:
            news = [each for each in wanted if each.senses.get("industry") == industry]
            return Choice("blog", [*(chosen.phrases if chosen else ()), *news[:1]])
    return chosen


def _ui_type_of(phrase: Phrase) -> str | None:
    """A shop with a trade before it may be a building, so _signs_of_a_shop judges those."""
    kind = phrase.senses.get("ui_type")
    if kind is None and phrase.has("industry") and " " in phrase.words:
        last = phrase.words.rpartition(" ")[2]
        if last not in brief_words()["only_as_answers"]["ui_type"] and last != "planner":
            kind = listed_senses(last).get("ui_type")
        return None if kind == "ecommerce" and last != "marketplace" else kind
    is_premises = phrase.words in ("shop", "store") and phrase.before and not phrase.before.cue
    return None if is_premises and phrase.before and phrase.before.has("industry") else kind


def _named_ui_type(named: dict[Phrase, str]) -> Choice | None:
    """The first clause that names one decides: "a website for an app" is a website."""
    main = [each for each in named if not each.is_feature] or list(named)
    if not main:
        return None
    landing = [e for e in main if named[e] == "landing" and e.words not in _BROAD_UI_WORDS]
    group = [each for each in main if each.clause == main[0].clause]
    specific = [
        each
        for each in group
        if named[each] not in _BROAD_UI_TYPES and each.words not in _BROAD_UI_WORDS
    ]
    kind = named[landing[0] if landing else specific[-1] if specific else group[-1]]
    return Choice(kind, [each for each in named if each in group or named[each] == kind])


def _is_consumer_app(chosen: Choice, industry: str | None) -> bool:
    """Outside the trades that work at a desk, plain "app" means one on a phone."""
    words = {word for each in chosen.phrases for word in each.words.split()}
    is_plain_app = "app" in words and words.isdisjoint(("web", "desktop", "saas"))
    if not is_plain_app or industry is None:
        return False
    return industry != "accounting" and sector_of(industry) not in _DESK_SECTORS


def _is_any_page(chosen: Choice) -> bool:
    return all(each.words in _BROAD_UI_WORDS for each in chosen.phrases)


def _starts_with(phrase: Phrase, cue: str) -> bool:
    first = phrase.words.partition(" ")[0]
    return phrase.has("industry") and listed_senses(first).get("cue") == cue


def _signs_of_a_shop(
    phrases: Sequence[Phrase], industry: str | None, names_a_site: bool
) -> list[Phrase]:
    online = [each for each in phrases if each.cue == "online" or _starts_with(each, "online")]
    selling = [each for each in phrases if each.cue == "selling"]
    shops = [each for each in phrases if each.words.endswith(("shop", "store"))]
    shops = [each for each in shops if each.has("industry") and "workshop" not in each.words]
    sector = sector_of(industry) if industry else "commerce"
    outright = [each for each in phrases if _ui_type_of(each) == "ecommerce"]
    if outright or (online and (selling or shops)) or (selling and sector in _SHOP_SECTORS):
        return [*outright, *selling, *shops, *online]
    is_retail = industry is not None and sector == "commerce" and not names_a_site
    return [*shops, *online] if is_retail else []
