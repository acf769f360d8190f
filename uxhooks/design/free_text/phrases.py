"""Splits free text into the longest phrases that the lexicon knows, correcting typos."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from uxhooks.catalog import lexicon
from uxhooks.catalog.lexicon import Senses
from uxhooks.catalog.vocabulary import brief_words, is_among
from uxhooks.catalog.words import phrase_key, plain_words
from uxhooks.color import parse_color

# Not \w, which leaves out the vowel marks of Indic scripts and Thai.
_LETTERS = r"[^\s!-/:-@\[-`{-~\u00ab\u00bb\u2000-\u206f\u3000-\u303f\uff01\uff0c\u060c\ufeff]+"
_TOKEN = re.compile(
    rf"(?i:rgb|hsl|hwb|oklch|oklab|lch|lab)a?\([^()]{{1,60}}\)|#[0-9A-Za-z]+|&"
    rf"|{_LETTERS}(?:['’]{_LETTERS})*"
)
_BARE_HEX = re.compile(r"(?=.*\d)(?=.*[a-f])[0-9a-f]{6}", re.IGNORECASE)
_FULL_STOP = re.compile(r"[;:!?()\n—–|。]|\.\s|\s-")
_COMMA = re.compile("[,،、，]")
# These names are evocative ("Town Hall", "Local Trade"), so prose meets them by chance.
_NAMED_ONLY_IN_LISTS = ("styles", "palettes", "type-pairs", "motion-presets")
SPEAKERS = ("i", "we")
_SUBJECTS = (*SPEAKERS, "he", "she", "they", "that", "who", "which", "to", "can")
_OWNERS = ("your", "their")
_SCRIPT_OF_LETTER = {"hiragana": "japanese", "katakana": "japanese", "hangul": "korean"}
_VIETNAMESE_LETTER = re.compile("[ơư\u1ea0-\u1ef9]")


class _Token(NamedTuple):
    start: int
    end: int
    word: str  # in lower case, without accents, and corrected
    gap: str
    is_corrected: bool = False


@dataclass(eq=False)
class Phrase:
    text: str  # as typed
    start: int
    end: int
    words: str  # in lower case, without accents, and corrected
    senses: Senses
    gap: str  # what comes before it: "." for a full stop or the like, "," or ""
    is_corrected: bool
    # These are set by context.py.
    before: "Phrase | None" = None  # its neighbours, unless punctuation is between
    after: "Phrase | None" = None
    clause: int = 0
    lead: str = ""  # the word that opens its clause, such as "for"
    is_feature: bool = False  # after "with", "needs" or the like
    has_article: bool = False
    is_compared: bool = False
    negation: str = ""  # the words of the ban that it is part of, such as "no purple gradients"
    may_be_negated: bool = False
    # And these by roles.py.
    is_aside: bool = False  # after "used to be", "next to" or the like
    is_served: bool = False  # a customer, as in "we help hospitals"
    is_claimed: bool = False  # what the writer says they are, as in "we're roofers"
    is_trade_verb: bool = False  # it names a trade whatever its object is, as "insure" does
    other_industries: Sequence[str] = ()  # what else it may mean here

    @property
    def cue(self) -> str:
        """Its part in the grammar, such as "negation", or "" for a word with content."""
        return self.senses.get("cue", "")

    def has(self, *kinds: str) -> bool:
        return any(kind in self.senses for kind in kinds)


def split_phrases(text: str, asked_for: Sequence[str]) -> list[Phrase]:
    """`asked_for` holds the kinds that the text is an answer about, if it comes from a flag."""
    tokens = _tokens(text)
    phrases = _match(text, tokens, asked_for)
    unknown = {phrase.start for phrase in phrases if not phrase.senses}
    respelled = [_respelled(text, each) if each.start in unknown else each for each in tokens]
    if respelled == tokens:
        return phrases
    # A correction stays only if it makes a known phrase.
    useless = {each.start for each in _match(text, respelled, asked_for) if not each.senses}
    pairs = zip(tokens, respelled, strict=True)
    return _match(text, [old if old.start in useless else new for old, new in pairs], asked_for)


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    for match in _TOKEN.finditer(text):
        between = text[tokens[-1].end : match.start()] if tokens else ". "
        gap = "." if _FULL_STOP.search(between) else "," if _COMMA.search(between) else ""
        word = "".join(plain_words(match[0])) or match[0]
        tokens.append(_Token(match.start(), match.end(), word, gap))
    return tokens


def _respelled(text: str, token: _Token) -> _Token:
    word = None if text[token.start] == "#" else lexicon.corrected(token.word)
    # Within a sentence, a capital marks a name: "Land Rovers" are no ravers.
    is_name = text[token.start].isupper() and token.gap != "." and not text.istitle()
    if word and is_name and len(word) == len(token.word) and sorted(word) != sorted(token.word):
        word = word if listed_senses(word).keys() & {"region", "brands", "script"} else None
    return token._replace(word=word, is_corrected=True) if word else token


def _match(text: str, tokens: Sequence[_Token], asked_for: Sequence[str]) -> list[Phrase]:
    phrases = []
    at = 0
    while at < len(tokens):
        for size in range(min(lexicon.MAX_PHRASE_WORDS, len(tokens) - at), 0, -1):
            span = tokens[at : at + size]
            typed, words = text[span[0].start : span[-1].end], [token.word for token in span]
            if any(token.gap for token in span[1:]):
                continue
            senses = _senses(typed, words, asked_for)
            if "cue" not in senses and (size == 1 or "industry" not in senses):
                senses = _as_action(words, tokens[at - 1].word if at else "") or senses
            if senses or size == 1:
                break
        is_corrected = any(token.is_corrected for token in span)
        start, end, gap = span[0].start, span[-1].end, span[0].gap
        phrases.append(Phrase(typed, start, end, " ".join(words), senses, gap, is_corrected))
        at += size
    return phrases


def _senses(typed: str, words: list[str], asked_for: Sequence[str]) -> Senses:
    if len(words) == 1 and (code := _color_code(typed)):
        return {"code": code}
    entry = lexicon.entries().get(phrase_key(" ".join(words)))
    if entry is None:
        return lexicon.derived(words[0]) if typed.isascii() and typed.isalpha() else {}
    # "A man" is not the brand Aman, though "hair dresser" is a hairdresser.
    if len(words) > max(entry.sizes) and "-" not in typed and "cue" in listed_senses(words[0]):
        return {}
    return _plausible(dict(entry.senses), typed, words, asked_for)


def _as_action(words: list[str], previous: str) -> Senses:
    """The trade that a verb names, with its object or after "I" or "we"."""
    verb, *things = words
    if things and (things[0] in _OWNERS or listed_senses(things[0]).get("cue") == "article"):
        things = things[1:]
        if not things:
            return {}
    is_verb = previous in _SUBJECTS or verb.endswith("ing") if things else previous in SPEAKERS
    return lexicon.trade_of_verb(verb, " ".join(things)) if is_verb and verb.isalpha() else {}


def _plausible(senses: Senses, typed: str, words: list[str], asked_for: Sequence[str]) -> Senses:
    """Drop the senses that the phrase seldom has in prose, unless the field asks for them."""
    spelled = " ".join(words)
    for kind, ambiguous in brief_words()["only_as_answers"].items():
        # A capital tells China from china, and the US from us.
        is_proper = kind in ("region", "stack") and typed[0].isupper()
        if spelled in ambiguous and kind not in asked_for and not is_proper:
            senses.pop(kind, None)
    for kind in _NAMED_ONLY_IN_LISTS:
        if kind not in asked_for and ("-" not in typed or typed != senses.get(kind)):
            senses.pop(kind, None)
    if "look" in senses:
        senses["styles"] = senses.pop("look")
    if "industry" in senses and spelled.endswith("s"):  # "stables", "antiques", "olives"
        looks = ("tone", "font", "color", "hue")
        senses = {kind: value for kind, value in senses.items() if kind not in looks}
    if len(words) > 1 and senses.keys() <= {"ui_type", "components"}:
        senses |= _trade_in(words[0])
    if "industry" not in senses:
        senses.pop("evidence", None)
    if typed == "US":
        del senses["cue"]
    return senses


def _trade_in(modifier: str) -> Senses:
    """The industry of "news portal" or "restaurant menu", which are listed as something else."""
    senses = listed_senses(modifier)
    is_ambiguous = modifier in brief_words()["only_as_answers"]["industry"]
    is_ambiguous = is_ambiguous or "tone" in senses or "cue" in senses
    if "industry" not in senses or is_ambiguous or is_among(modifier, "general_trades"):
        return {}
    return {"industry": senses["industry"], "evidence": "goods"}


def listed_senses(words: str) -> Senses:
    entry = lexicon.entries().get(phrase_key(words))
    return entry.senses if entry else {}


def _color_code(typed: str) -> str | None:
    if _BARE_HEX.fullmatch(typed):
        typed = f"#{typed}"
    color = parse_color(typed) if typed[0] == "#" or typed[-1] == ")" else None
    return color.hex if color and color.alpha == 1 else None


def script_of(text: str) -> str | None:
    """The script that most of `text` is written in, unless that is plain Latin."""
    if len(_VIETNAMESE_LETTER.findall(text)) > 1:
        return "vietnamese"
    names = [unicodedata.name(char, "?").split()[0].lower() for char in text if char.isalpha()]
    scripts = [_SCRIPT_OF_LETTER.get(name, name) for name in names if name != "latin"]
    # Japanese and Korean mix their own letters with Chinese characters.
    known = [each for each in scripts if each in brief_words()["scripts"] and each != "cjk"]
    if len(scripts) < 2:
        return None
    if known:
        return max(known, key=known.count)
    return "chinese-simplified" if "cjk" in scripts else None
