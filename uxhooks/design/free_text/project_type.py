"""Decides which project type a text asks for, where several phrases suggest one."""

from collections.abc import Sequence

from uxhooks.catalog.vocabulary import brief_words
from uxhooks.design.free_text.evidence import Choice
from uxhooks.design.free_text.phrases import Phrase, listed_senses
from uxhooks.design.free_text.roles import sector_of

# A more specific match beats these: "portfolio website" is a portfolio.
_BROAD_UI_TYPES = ("marketing-site", "web-app")
_BROAD_UI_IDS = ("marketing site", "web app")  # said outright, so nothing refines them
_BROAD_UI_WORDS = ("page", "web page")
# At the end of a trade, these are people: "wedding planner", "retirement community".
_PEOPLE = ("planner", "community")
# After these, a type is what they make: "mobile game studio".
_MAKERS = ("studio", "agency", "company", "developer", "publisher", "consultancy")
_SHOP_SECTORS = ("commerce", "food", "culture", "media", "sport")
_DESK_SECTORS = ("technology", "professional", "industry", "science", "property")
_POCKET_INDUSTRIES = ("weather", "smart-home", "telecom", "courier", "home-services", "auto-repair")
_PUBLICATIONS = ("news", "media", "entertainment-news")


def choose_ui_type(phrases: Sequence[Phrase], industry: str | None) -> Choice | None:
    wanted = [each for each in phrases if not (each.negation or each.is_compared)]
    named = {each: kind for each in wanted if (kind := _ui_type_of(each))}
    chosen = _named_ui_type(named)
    if chosen and any(each.words in _BROAD_UI_IDS for each in chosen.phrases[:1]):
        return chosen
    is_public = industry is not None and sector_of(industry) == "public"
    if chosen and is_public and chosen.phrases[-1].words == "application":  # for a permit
        return chosen._replace(value="form-service")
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
    if phrase.after and phrase.after.words in _MAKERS:
        return None
    kind = phrase.senses.get("ui_type")
    is_for = phrase.after is not None and phrase.after.words == "for"
    if is_for and not phrase.lead and phrase.words.endswith("saas"):  # "B2B SaaS for dentists"
        return "web-app"
    if kind is None and phrase.has("industry") and " " in phrase.words:
        last = phrase.words.rpartition(" ")[2]
        if last not in brief_words()["only_as_answers"]["ui_type"] and last not in _PEOPLE:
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
    is_plain_app = bool(words & {"app", "tracker"}) and not words & {"web", "desktop", "saas"}
    if not is_plain_app or industry is None:
        return False
    is_desk_work = industry == "accounting" or sector_of(industry) in _DESK_SECTORS
    return industry in _POCKET_INDUSTRIES or not is_desk_work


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
    is_service = any("repair" in each.words for each in phrases)
    is_retail = industry is not None and sector == "commerce" and not (names_a_site or is_service)
    return [*shops, *online] if is_retail else []
