"""Every sense of every phrase that free text may hold, and the nearest word to an unknown one."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from uxhooks import catalog
from uxhooks.base.resources import resource_path
from uxhooks.catalog import vocabulary
from uxhooks.catalog.vocabulary import brief_words
from uxhooks.catalog.words import phrase_key, plain_words, stems

Senses = dict[str, str]  # a phrase's value for each kind, such as {"tone": "calm"}

MAX_PHRASE_WORDS = 6
ADJECTIVE_KINDS = ("tone", "color", "mode", "trait", "opposite")

_GROUP_KINDS = {
    "ui_types": "ui_type",
    "regions": "region",
    "audiences": "audience",
    "goals": "goal",
    "themes": "theme",
    "depths": "depth",
    "looks": "look",
}
# In these groups, a value is not itself one of its phrases.
_SYNONYM_ONLY_KINDS = {
    "cues": "cue",
    "opposites": "opposite",
    "nationalities": "nationality",
    "temperatures": "temperature",
}
_LANGUAGE_COURSES = (
    *(f"{verb} {{}}" for verb in ("learn", "learning", "teach", "teaching")),
    *(f"{{}} {noun}" for noun in ("lessons", "classes", "course", "tutor", "teacher", "learning")),
)
# A phrase that ends in one of these is known with the others too: "tool hire", "tool rental".
_ALIKE_ENDINGS = (("hire", "rental"), ("lessons", "classes"), ("centre", "center"))
# Endings to take off an unknown word, each with what may replace it: "friendlier", "roofing".
_ADJECTIVE_ENDINGS = {
    **dict.fromkeys(("ier", "iest", "iness", "ily"), ("y",)),
    **dict.fromkeys(("er", "est", "ly", "ness", "ish"), ("", "e")),
}
_TRADE_ENDINGS = {
    "ing": ("er", ""),
    "er": ("ing",),
    "ist": ("y",),
    "y": ("ist",),
    "ie": ("y",),
    "": ("ing",),
}
# By the verb without a final e. Other verbs need only an ending to become nouns.
_NOUN_OF_VERB = {
    **dict.fromkeys(("fix", "mend"), "repair"),
    "learn": "lessons",
    "deliver": "delivery",
    "restor": "restoration",
    "remov": "removal",
}
_MIN_PART_LENGTH = 4
_MIN_TYPO_LENGTH = 5
_TWO_TYPOS_LENGTH = 8
_ALIKE_SOUNDS = str.maketrans("eiouyskz", "aaaaaccc")
_PROSE_FILES = ("industries", "styles", "components", "ux-guidelines", "landing-patterns")


class KnownPhrase(NamedTuple):
    senses: Senses
    sizes: set[int]  # in words, of each spelling that is listed


@cache
def industry_words() -> dict[str, dict[str, Any]]:
    with open(resource_path("data", "industry-words.toml"), "rb") as file:
        return tomllib.load(file)


@cache
def entries() -> dict[str, KnownPhrase]:
    """By `phrase_key`."""
    found: dict[str, KnownPhrase] = {}
    for phrase, kind, value in _senses():
        words = stems(phrase)
        entry = found.setdefault("".join(words), KnownPhrase({}, set()))
        entry.senses.setdefault(kind, value)
        entry.sizes.add(len(words))
    return found


def _senses() -> Iterator[tuple[str, str, str]]:
    words = brief_words()
    for group, kind in _SYNONYM_ONLY_KINDS.items():
        yield from ((each, kind, value) for value, own in words[group].items() for each in own)
    yield from ((phrase, "cue", "filler") for phrase in words["filler"])
    yield from ((name, "color", code) for name, code in words["colors"].items())
    for phrase, (kind, value) in vocabulary.constraint_phrases():
        yield phrase, kind, value
    for group, kind in _GROUP_KINDS.items():
        yield from ((phrase, kind, value) for phrase, value in vocabulary.phrases(group))
    for pattern in catalog.LANDING_PATTERNS.entries:
        yield from ((goal, "goal", goal) for goal in pattern["goals"])
    for kind, manifest in (("brands", catalog.BRANDS), ("stack", catalog.TECH_STACKS)):
        yield from ((name, kind, entry["id"]) for name, entry in manifest.names.phrases.items())
    yield from _industry_senses()


def _industry_senses() -> Iterator[tuple[str, str, str]]:
    """Each phrase has an "industry", and an "evidence" that says which list it is from."""
    listed = []
    for industry, lists in industry_words().items():
        for evidence in ("trades", "goods", "customers"):
            listed += [(phrase, industry, evidence) for phrase in lists.get(evidence, ())]
    # An alias counts as a trade, unless it was listed above as something weaker.
    listed += [(name, e["id"], "trades") for name, e in catalog.INDUSTRIES.names.phrases.items()]
    for language, script in vocabulary.phrases("scripts"):
        for course in (form.format(language) for form in _LANGUAGE_COURSES if language.isascii()):
            listed.append((course, "language-learning", "trades"))
            yield course, "script", script
    for phrase, industry, evidence in tuple(listed):
        thing, _, last = phrase.rpartition(" ")
        for alike in (each for each in _ALIKE_ENDINGS if thing and last in each):
            listed += [(f"{thing} {other}", industry, evidence) for other in alike]
    for phrase, industry, evidence in listed:
        yield phrase, "industry", industry
        yield phrase, "evidence", evidence


def derived(word: str) -> Senses:
    """The senses of the word that `word` is made from, such as "bold" for "bolder"."""
    [stem] = stems(word)
    for endings, kinds in (
        (_ADJECTIVE_ENDINGS, ADJECTIVE_KINDS),
        (_TRADE_ENDINGS, ("industry", "evidence")),
    ):
        for ending in filter(stem.endswith, endings):
            for root in (stem.removesuffix(ending) + other for other in endings[ending]):
                known = entries()[root].senses if len(root) > 3 and root in entries() else {}
                senses = {kind: known[kind] for kind in kinds if kind in known}
                # "Better" has nothing to do with betting, and "growing" little with growers.
                is_far = word in _ordinary_words() or senses.get("evidence") == "customers"
                is_singular = ending == "ie"  # "calories" is listed as "calory"
                if senses and (is_singular or not ("industry" in senses and is_far)):
                    return senses
    return {}


def trade_of_verb(verb: str, thing: str) -> Senses:
    """To clean carpets is carpet cleaning, and to insure is what an insurer does."""
    stem = verb.removesuffix("ing") if verb.endswith("ing") else phrase_key(verb)
    root = stem.removesuffix("e")
    doubled = root + root[-1:]
    names = [f"{root}er", f"{root}or", f"{doubled}er"]
    if thing:
        names += [f"{root}ing", f"{doubled}ing", root, f"{root}e", _NOUN_OF_VERB.get(root, root)]
        names = [f"{verb} {thing}", *(f"{thing} {name}" for name in names)]
    for name in names:
        senses = entry.senses if (entry := entries().get(phrase_key(name))) else {}
        is_trade = senses.get("evidence") == "trades"
        is_trade = is_trade and not vocabulary.is_among(name, "general_trades")  # "we fit" what?
        if is_trade or (thing and "industry" in senses):
            return {"industry": senses["industry"], "evidence": "trades", "verb": verb}
    return {}


def trade_of_any_object(verb: str, thing: str = "") -> str | None:
    """The industry that lists the verb, as "insure" or "hire staff", in any of its forms."""
    stem = phrase_key(verb).removesuffix("ing")
    forms = (f"{root} {thing}".strip() for root in (stem, f"{stem}e"))
    return next((found[0] for form in forms if (found := _listing("verbs", form))), None)


def other_industries(phrase: str) -> list[str]:
    """What an ambiguous phrase may mean besides the industry that it is listed under."""
    return _listing("also", phrase)


def hinted_industry(word: str) -> str | None:
    """What an everyday word such as "wood" suggests, where nothing better is said."""
    return next(iter(_listing("hints", word)), None)


def is_only_near(phrase: str, industry: str) -> bool:
    """Whether it is listed under `industry` for want of one of its own."""
    return industry in _listing("nearest", phrase)


def _listing(key: str, phrase: str) -> list[str]:
    return _industries_by_phrase(key).get(phrase_key(phrase), [])


@cache
def _industries_by_phrase(key: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for industry, lists in industry_words().items():
        for phrase in lists.get(key, ()):
            found.setdefault(phrase_key(phrase), []).append(industry)
    return found


def industry_of_parts(word: str) -> str | None:
    """A guess for an unlisted word: a "fruitcake" is a cake, and a "quiltmaker" makes quilts."""
    [stem] = stems(word)
    if stem in _ordinary_words() or stem.endswith(("ed", "ly", "ring")):  # not a shed or a ring
        return None
    makers = filter(stem.endswith, vocabulary.choices("maker_endings"))
    made = [stem.removesuffix(ending) for ending in makers]
    heads = [stem[at:] for at in range(_MIN_PART_LENGTH - 1, len(stem) - _MIN_PART_LENGTH + 1)]
    for part in (*made, *heads):
        senses = entries()[part].senses if part in entries() else {}
        is_plain = part not in brief_words()["only_as_answers"]["industry"] or part in made
        if is_plain and "industry" in senses and "ui_type" not in senses:
            return senses["industry"]
    endings = brief_words()["industry_endings"].items()
    return next((industry for industry, own in endings if stem.endswith(tuple(own))), None)


def corrected(word: str) -> str | None:
    """The known word that `word` is probably a misspelling of."""
    if len(word) < _MIN_TYPO_LENGTH or not word.isalpha() or word in _real_words():
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    limit = 1 if len(word) < _TWO_TYPOS_LENGTH else 2
    near = process.extract(word, _spellings()[word[0]], scorer=OSA.distance, score_cutoff=limit)
    near.sort(key=lambda each: _undoubled(each[0]) != _undoubled(word))
    for known, edits, _ in near:
        # One changed consonant more often makes another word ("banking", "baking") than a typo.
        is_slip = edits == 1 and (len(known) != len(word) or sorted(known) == sorted(word))
        is_long = edits == 1 and len(word) >= _TWO_TYPOS_LENGTH
        is_clipped = len(known) == len(word) + 2 and known[-3:] == word[-3:]  # "vetinary"
        is_alike = len(word) > _MIN_TYPO_LENGTH and _sound(known) == _sound(word)  # not "march"
        if edits and (is_slip or is_long or is_clipped or is_alike):
            is_doubled = _undoubled(known) == _undoubled(word)  # "shiping" is no form of "ship"
            is_derived = word in (f"{known}r", f"{known}y") or _is_inflected(word)  # "producer"
            is_real = word in _ordinary_words() or (is_derived and not is_doubled)
            return None if is_real else known
    if word.startswith("f") and word not in _ordinary_words():  # "fotographer"
        respelled = f"ph{word[1:]}"
        return respelled if respelled in _spellings()["p"] else corrected(respelled)
    return None


def _is_inflected(word: str) -> bool:
    """Whether it is a form of a correctly spelled word, as "biking" is of "bike"."""
    roots = (word.removesuffix(ending) + e for ending in ("ing", "ed", "s") for e in ("", "e"))
    return any(root in _ordinary_words() for root in roots if not root.startswith(word))


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _sound(word: str) -> str:
    """Equal for spellings that differ only in vowels, doubled letters, or c, k, s and z."""
    return _undoubled(word.translate(_ALIKE_SOUNDS).replace("a", ""))


@cache
def _spellings() -> defaultdict[str, list[str]]:
    """The words of all phrases, by first letter."""
    by_letter = defaultdict(list)
    for word in sorted({word for phrase, _, _ in _senses() for word in plain_words(phrase)}):
        by_letter[word[0]].append(word)
    return by_letter


@cache
def _real_words() -> frozenset[str]:
    with open(resource_path("data", "real-words.txt"), encoding="utf-8") as file:
        return frozenset(word for line in file if line[0] != "#" for word in line.split())


@cache
def _ordinary_words() -> frozenset[str]:
    """The catalogue's prose serves as a dictionary of correctly spelled words."""
    words: set[str] = set()
    for name in _PROSE_FILES:
        with open(resource_path("data", f"{name}.json"), encoding="utf-8") as file:
            words.update(re.findall("[a-z]+", file.read().lower()))
    return frozenset(words)
