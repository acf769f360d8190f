"""Marks each phrase with what its neighbours say of it: its clause, and whether it is negated,
compared with, or part of a name."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from uxhooks.catalog.lexicon import ADJECTIVE_KINDS
from uxhooks.catalog.vocabulary import is_among
from uxhooks.design.free_text.phrases import Phrase, listed_senses
from uxhooks.design.free_text.roles import mark_roles, settle_ambiguous_words

# The kinds that describe a look, so that they can be required or banned. The likeliest is first.
LOOK_KINDS = (
    *("code", "temperature", "mode", "theme", "color", "shade", "size", "face", "trait"),
    *("motion", "contrast", "rule", "tone", "font", "styles"),
)
_CLAUSE_CUES = ("preposition", "feature", "contrast")
_REJECTED_KINDS = ("color", "shade", "trait", "face", "mode")
_COPULAS = ("is", "are", "isnt", "arent", "would", "feels", "looks", "doesnt", "dont", "wont")
_MAX_LIST_PHRASES = 12
_PLAIN_NEGATION = re.compile(r"(?:no|not|without|avoid|never)\b", re.IGNORECASE)


def mark_context(text: str, phrases: Sequence[Phrase]) -> None:
    for first, second in pairwise(phrases):
        if not second.gap:
            first.after, second.before = second, first
    # In a title or in capitals every word looks like a name, unless a name is all there is.
    if not (text.isupper() or (text.istitle() and any(each.cue for each in phrases))):
        _mark_names(phrases, is_title=text.istitle())
    _mark_things(phrases)
    _mark_plain_verbs(phrases)
    mark_roles(phrases)
    _mark_clauses(phrases)
    _mark_comparisons(text, phrases)
    for at, phrase in enumerate(phrases):
        if phrase.cue == "negation" and not phrase.negation:
            _mark_negation(text, phrases, at)
        elif phrase.cue == "negation-after" and phrase.before:
            is_suffix = text[phrase.start - 1] == "-"  # a car-free holiday is not about cars
            is_gratis = phrase.words == "free" and not is_suffix and phrase.after
            if phrase.before.has(*LOOK_KINDS, *["industry"] * is_suffix) and not is_gratis:
                phrase.before.negation = phrase.negation = f"no {phrase.before.text}"
        elif phrase.has(*_REJECTED_KINDS) and not phrase.negation and _is_rejected(phrase):
            phrase.negation = f"no {phrase.text}"
    settle_ambiguous_words(phrases)


def is_capitalized(phrase: Phrase | None) -> bool:
    """Whether it has a capital that the start of a sentence does not explain."""
    return bool(phrase and phrase.text[0].isupper() and phrase.gap != "." and phrase.text != "I")


def _mark_names(phrases: Sequence[Phrase], is_title: bool) -> None:
    """The red of "the Red Lion" is no colour."""
    for phrase in phrases:
        before, after = phrase.before, phrase.after
        beside_name = any(
            each and is_capitalized(each) and not each.senses for each in (before, after)
        )
        is_place = before and before.words == "in" and is_capitalized(phrase)  # "in Burgundy"
        if is_place and not (after and after.cue == "conjunction"):
            phrase.senses.pop("color", None)
        is_name = not is_title and phrase.text[0].isupper() and after and _continues_name(after)
        if is_name:  # "Orange County", "Jordan's Garage"
            for kind in ("color", "hue", *["region"] * phrase.text.endswith(("'s", "’s"))):
                phrase.senses.pop(kind, None)
        if (before and before.cue == "naming") or (beside_name and phrase.text[0].isupper()):
            for kind in (*ADJECTIVE_KINDS, "theme", "shade", "hue"):
                phrase.senses.pop(kind, None)


def _continues_name(phrase: Phrase) -> bool:
    has_own_capital = phrase.has("region", "nationality", "script", "brands", "stack", "font")
    is_title = is_capitalized(phrase) and phrase.text[1:2].islower()
    return is_title and not (has_own_capital or phrase.has("ui_type", "cue", *LOOK_KINDS))


def _mark_things(phrases: Sequence[Phrase]) -> None:
    """The brass of "a brass band" is no colour, unlike that of "a navy and brass hotel site"."""
    for phrase in phrases:
        before, after = phrase.before, phrase.after
        if not (is_among(phrase.words, "colors_that_are_things") and after):
            continue
        if before and before.cue == "conjunction":
            before = before.before
        is_in_list = before is not None and before.has("color", "depth", "mode", "tone")
        is_noun = after.has("industry") and not after.has("ui_type", "cue", *LOOK_KINDS)
        if after.words in ("text", "type", "lettering"):  # "white text on black"
            phrase.senses.pop("theme", None)
        if is_noun and not is_in_list:
            for kind in ("color", "hue", "theme"):
                phrase.senses.pop(kind, None)


def _skip_fillers(phrase: Phrase | None) -> Phrase | None:
    """The first phrase from this one on that is neither a filler nor an article."""
    while phrase and phrase.cue in ("filler", "article"):
        phrase = phrase.after
    return phrase


def _mark_plain_verbs(phrases: Sequence[Phrase]) -> None:
    """To remove the gradients is a ban, but to remove knotweed is a trade."""
    for phrase in phrases:
        if is_among(phrase.words, "negations_of_looks"):
            thing = _skip_fillers(phrase.after)
            if not (thing and thing.has(*LOOK_KINDS, "components", "opposite")):
                phrase.senses.pop("cue", None)


def _opens_action(phrase: Phrase) -> bool:
    """Whether it starts to say what the subject does: "a fund backing climate startups"."""
    before, after = phrase.before, phrase.after
    if before and before.senses.get("verb") == before.words:  # the object of "I photograph"
        return True
    if not (before and after and before.has("industry", "ui_type", "cue")):
        return False
    if phrase.cue in ("verb", "selling"):
        return True
    is_unknown = phrase.words.endswith("ing") and not listed_senses(phrase.words)
    has_object = not (after.has("ui_type") or is_among(after.words, "general_trades"))
    return is_unknown and before.has("industry") and has_object and after.cue in ("", "article")


def _mark_clauses(phrases: Sequence[Phrase]) -> None:
    clause, lead, is_feature, has_article = 0, "", False, False
    for phrase in phrases:
        is_lead = phrase.cue in _CLAUSE_CUES or _opens_action(phrase)
        # The place ends with its name in "where parents in Japan can book a dentist".
        is_after_place = phrase.cue == "filler" and phrase.before and phrase.before.has("region")
        if phrase.gap or is_lead or (is_after_place and lead == "in"):
            clause += 1
            lead, has_article = phrase.words if is_lead else "", False
            # A list of features goes on past its commas, and "with the warmth of a cafe" is one.
            goes_on = phrase.gap == "," if not lead else lead == "of"
            is_feature = phrase.cue == "feature" or (is_feature and goes_on)
        has_article = has_article or phrase.cue == "article"
        phrase.clause, phrase.lead = clause, lead
        phrase.is_feature, phrase.has_article = is_feature, has_article


def _mark_comparisons(text: str, phrases: Sequence[Phrase]) -> None:
    is_open = False
    is_graded = any(each.words in ("less", "than") for each in phrases)
    for phrase in phrases:
        continues_list = phrase.gap == "," and phrase.has("brands")
        if (phrase.gap and not continues_list) or phrase.cue in _CLAUSE_CUES:
            is_open = is_open and phrase.words == "of"
        # "Notion-like" and "Uber for dogs" compare with what comes before.
        phrase.is_compared = is_open or (phrase.has("brands") and _precedes_comparison(phrase))
        phrase.is_compared |= phrase.has("industry") and _is_theme(text, phrase)
        before = phrase.before
        # "Less hospital, more hotel", and "as precise as a watchmaker".
        if phrase.has("industry") and before and before.words == "more" and is_graded:
            phrase.is_compared = True
        if phrase.words == "as" and before and before.before and before.before.words == "as":
            is_open = before.has("tone")
        if phrase.cue == "comparison":
            is_open = not (phrase.words == "like" and phrase.before and phrase.before.is_compared)


def _is_theme(text: str, phrase: Phrase) -> bool:
    """The hospital of "a hospital themed bar" or "a hospital-like bar"."""
    if (after := phrase.after) is None or phrase.has("tone") or after.after is None:
        return False
    is_hyphenated = after.words in ("like", "style") and text[phrase.end] == "-"
    return is_hyphenated or after.words in ("themed", "inspired")


def _precedes_comparison(brand: Phrase) -> bool:
    if (after := brand.after) is None or (len(brand.senses) > 1 and not is_capitalized(brand)):
        return False
    return after.cue in ("comparison", "comparison-after") or after.words in ("for", "but")


def _mark_negation(text: str, phrases: Sequence[Phrase], at: int) -> None:
    """A negation reaches to the end of its clause or list."""
    cue = last = phrases[at]
    content: Phrase | None = None
    scope = [cue]
    for place in range(at + 1, min(at + 1 + 2 * _MAX_LIST_PHRASES, len(phrases))):
        phrase = phrases[place]
        opens_list = phrase is phrases[at + 1] and text[cue.end : phrase.start].strip() == ":"
        is_list = text[cue.end : cue.end + 1] == ":" or _list_ends_in_or(phrases, place)
        if not opens_list and _ends_negation(phrase, content, is_list):
            # "No pink, purple" may ban purple or ask for it.
            alike = content and phrase.senses.keys() & content.senses.keys() & {"color", "trait"}
            phrase.may_be_negated = phrase.gap == "," and bool(alike)
            break
        scope.append(phrase)
        if not phrase.cue or phrase.has(*LOOK_KINDS):
            content = last = phrase
            # "Non-alcoholic spirits" and "zero waste shop" deny one word.
            is_prefix = cue.words in ("non", "zero") or text[cue.end : cue.end + 1] == "-"
            if is_prefix and not phrase.has(*LOOK_KINDS):
                break
    # Lint reads these words too, and must not take "no gradients on buttons" for a total ban.
    if last.after and last.after.words in ("on", "except"):
        clause = last.after.clause
        last = [*takewhile(lambda each: each.clause <= clause, phrases[at:])][-1]
    words = text[cue.start : last.end]
    if not _PLAIN_NEGATION.match(words):
        words = f"not {text[cue.end : last.end].strip(' :-')}"
    for phrase in scope:
        phrase.negation = words


def _is_rejected(phrase: Phrase) -> bool:
    """Whether what is said of it rules it out: "pink isn't us", "from pink to green"."""
    before, after = phrase.before, phrase.after
    if after and after.words == "to" and before and before.words == "from":
        return before.before is not None and is_among(before.before.words, "changing")
    if not after or after.words not in _COPULAS:
        return False
    after = _skip_fillers(after)
    if after and after.cue == "negation":
        said = _skip_fillers(after.after)
        is_double = after.words != "too" and said and is_among(said.words, "disapproval")
        return not is_double  # "pink isn't bad"
    return after is not None and (after.has("opposite") or is_among(after.words, "disapproval"))


def _ends_negation(phrase: Phrase, content: Phrase | None, is_list: bool) -> bool:
    if phrase.gap == "." or (phrase.gap == "," and not is_list):
        return True
    if content is None:
        return phrase.cue == "contrast" and phrase.words not in ("so", "more")
    if phrase.cue in (*_CLAUSE_CUES, "negation"):
        return phrase.words != "too"
    if phrase.words == "and":
        after = phrase.after
        return not after or bool(after.cue) or after.has("tone") != content.has("tone")
    # In "a not too formal law firm", the negation ends with the adjectives.
    starts_noun = phrase.has("industry", "ui_type") and not phrase.has(*LOOK_KINDS)
    is_object = phrase.is_compared or content.has("industry")
    return starts_noun and phrase.before is content and not is_object


def _list_ends_in_or(phrases: Sequence[Phrase], at: int) -> bool:
    for phrase in phrases[at : at + _MAX_LIST_PHRASES]:
        if phrase.gap == "." or phrase.cue not in ("", "filler"):
            return phrase.gap != "." and phrase.words in ("or", "nor")
    return False
