"""Gives each phrase of a text one meaning, and accounts for every word that gets none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog.vocabulary import FALSE_FRIEND
from uxhooks.catalog.words import stems
from uxhooks.design.free_text.context import LOOK_KINDS, is_capitalized, mark_context
from uxhooks.design.free_text.doubts import doubt_about
from uxhooks.design.free_text.evidence import is_audience, is_broad, is_customer, is_merchandise
from uxhooks.design.free_text.phrases import Phrase, listed_senses, script_of, split_phrases
from uxhooks.design.free_text.project_type import choose_ui_type
from uxhooks.design.free_text.roles import sector_of
from uxhooks.design.free_text.subject import choose_industry, industry_of_brand

_LISTED_KINDS = (*LOOK_KINDS, "script", "components", "palettes", "type-pairs", "motion-presets")
# The kinds that each field asks for. In that field they win over a phrase's other senses.
_ASKED_FOR = {
    "project_type": ("ui_type",),
    "industry": ("industry",),
    "audience": ("audience",),
    "primary_goal": ("goal",),
    "tone": ("tone",),
    "must_have": _LISTED_KINDS,
    "forbidden": _LISTED_KINDS,
    "reference_brands": ("brands",),
    "stack": ("stack",),
    "region": ("region",),
}
# "Thai" before one of these says where the food or goods come from, and not what the readers read.
_SECTORS_WITH_ORIGINS = ("food", "commerce", "wellness")
# A Japanese architect in Paris writes French, but a Japanese newspaper or school there does not.
_SECTORS_IN_A_LANGUAGE = ("media", "education", "nonprofit")
_TONES_INSIDE_TRADES = ("luxurious", "handmade", "nostalgic")
_KINDS_WITH_CAPITALS = ("region", "nationality", "font", "contrast")
_PLATFORM_LEADS = ("than", "on", "via", "using", "from", "at", "with", "of", "built on")
_LOCATION_LEADS = ("in", "near", "around", "based in")
_SILENT_CUES = ("filler", "verb", "article", "conjunction", "preposition", "contrast", "feature")


class Reading(NamedTuple):
    text: str  # the phrase as typed
    kind: str
    value: str
    negation: str = ""  # the whole ban in the user's words, if the phrase is banned


@dataclass
class FreeText:
    readings: list[Reading] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # the warnings about the industry


def read_free_text(text: str, answers: str = "sentence") -> FreeText:
    """Read a sentence, or the text of the field that `answers` names."""
    return _Reader(text, answers).read()


def _names_readers(phrase: Phrase) -> bool:
    """Whether it is the nationality of people, as in "for British honeymooners"."""
    if not (phrase.has("nationality") and (after := phrase.after)):
        return False
    is_plural = not after.senses and after.words.endswith(("ers", "ors", "ists", "ants", "ents"))
    return after.has("audience") or (phrase.lead == "for" and is_plural)


class _Reader:
    def __init__(self, text: str, answers: str) -> None:
        self.text, self.answers, self.asked_for = text, answers, _ASKED_FOR.get(answers, ())
        self.phrases = split_phrases(text, self.asked_for)
        self.found: list[tuple[int, Reading]] = []
        self.used: set[Phrase] = set()
        self.warnings: list[str] = []
        self.doubts: list[str] = []
        self.contenders: Sequence[Phrase] = ()  # those that might as well be the subject
        self.rivals: dict[str, list[str]] = {}  # the words for each of their industries
        self.industry: str | None = None
        mark_context(text, self.phrases)
        for phrase in self.phrases:
            if answers == "forbidden":
                phrase.negation = text
            elif answers == "reference_brands" and phrase.clause == self.phrases[0].clause:
                phrase.is_compared = True

    def read(self) -> FreeText:
        self._read_brands()
        self._read_subject()
        self._read_scripts()
        for phrase in self.phrases:
            if phrase not in self.used:
                self._read_phrase(phrase)
        self._warn_of_doubts()
        readings = [reading for _, reading in sorted(self.found, key=lambda each: each[0])]
        return FreeText(readings, self._unused(), self.warnings, self.doubts)

    def _add(self, phrase: Phrase, kind: str, value: str, also: Sequence[Phrase] = ()) -> None:
        """`also` holds neighbours that belong to the same reading."""
        start = min(each.start for each in (phrase, *also))
        text = self.text[start : max(each.end for each in (phrase, *also))]
        self.found.append((start, Reading(text, kind, value, phrase.negation)))
        self.used.update((phrase, *also))

    def _unread(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase not in self.used]

    def _read_brands(self) -> None:
        for phrase in self.phrases:
            is_name = is_capitalized(phrase) and not (self.text.istitle() or self.text.isupper())
            if phrase.has("brands") and self._is_reference(phrase, is_name):
                brand = catalog.BRANDS.by_id[phrase.senses["brands"]]
                later = (each for each in self.phrases if each.start > phrase.start)
                is_altered = not phrase.negation and any(each.cue == "contrast" for each in later)
                self._add(phrase, "likeness" if is_altered else "brands", brand["id"])
                if phrase.negation:
                    self._add(phrase, "styles", brand["styles"][0])
            elif phrase.is_compared and is_name and not phrase.has(*_KINDS_WITH_CAPITALS):
                phrase.senses = {"cue": phrase.cue} if phrase.cue else {}  # a brand that we lack

    def _is_reference(self, phrase: Phrase, is_name: bool) -> bool:
        """Many brands are plain words, and "a Tesla repair shop" need not look like Tesla."""
        if phrase.is_compared:
            after_article = phrase.before is not None and phrase.before.words in ("a", "an")
            is_word = phrase.has("tone", "goal") or phrase.senses.get("evidence") == "trades"
            is_word = is_word and not phrase.text[0].isupper()
            return "brands" in self.asked_for or not (is_word or (after_article and not is_name))
        is_listed = self.answers in ("must_have", "forbidden")
        is_only_brand = len(phrase.senses) == 1 or phrase.senses.get("evidence") == "goods"
        stands_alone = is_only_brand and not (phrase.after and not phrase.after.cue)
        return (is_name or is_listed) and stands_alone and phrase.lead not in _PLATFORM_LEADS

    def _read_subject(self) -> None:
        is_about_subject = self.answers in ("sentence", "industry", "project_type")
        phrases = [each for each in self._unread() if is_about_subject or self._is_spare(each)]
        nouns = [each for each in phrases if not (each.is_feature and each.has(*LOOK_KINDS))]
        industry = choose_industry(nouns) or industry_of_brand(self.phrases)
        if industry and self.answers not in ("sentence", "industry"):
            is_sure = not (industry.is_guess or all(map(is_broad, industry.phrases)))
            industry = industry if is_sure else None
        if industry:
            self.industry, self.contenders = industry.value, industry.rivals
            for phrase in industry.phrases:
                self._add(phrase, "industry", industry.value)
                self._read_implied(phrase)
            if doubt := doubt_about(industry):
                self.doubts.append(doubt)
        if ui_type := choose_ui_type(phrases, self.industry):
            for phrase in dict.fromkeys(ui_type.phrases):
                self._add(phrase, "ui_type", ui_type.value)
                if phrase in self.contenders:
                    self._add_rival(phrase)
                if phrase.has("goal"):
                    self._add(phrase, "goal", phrase.senses["goal"])

    def _is_spare(self, phrase: Phrase) -> bool:
        """Whether a phrase in a flag's text is about something other than that flag."""
        return not phrase.has(*self.asked_for) and self.answers != "audience"

    def _read_implied(self, phrase: Phrase) -> None:
        """What an industry's phrase also says: "luxury hotel" has a tone, "kids app" its users."""
        first = listed_senses(phrase.words.partition(" ")[0])
        entry = catalog.INDUSTRIES.by_id[phrase.senses["industry"]]
        is_name = stems(phrase.text) in (stems(entry["id"]), stems(entry["name"]))
        if not is_name and (phrase.has("tone") or first.get("tone") in _TONES_INSIDE_TRADES):
            self._add(phrase, "tone", phrase.senses.get("tone") or first["tone"])
        for kind in ("goal", "script", *["audience"] * is_audience(phrase)):
            if phrase.has(kind):
                self._add(phrase, kind, phrase.senses[kind])

    def _read_scripts(self) -> None:
        """A language that is named outranks a place, and a place outranks a nationality."""
        languages, places, origins = [], [], []
        for phrase in self._unread():
            if not phrase.has("script", "region", "nationality"):
                continue
            if phrase.has("stack") and phrase.lead not in _LOCATION_LEADS:  # "built with Phoenix"
                continue
            script = next(filter(None, map(phrase.senses.get, ("script", "region", "nationality"))))
            if self._is_origin(phrase):
                origins.append((phrase, script))
            elif phrase.has("script"):
                languages.append(phrase)
                self._add(phrase, "script", script)
            else:
                places.append((phrase, script))
        named = {each.senses["script"] for each in languages if not each.negation} - {"rtl", "cjk"}
        if (written := script_of(self.text)) and not named - {"latin"}:
            self.found.append((0, Reading(self.text, "script", written)))
            named.add(written)
        located = {script for each, script in places if each.has("region")}
        self._read_places(places, named, located)
        for phrase, script in origins:
            if len(settled := named or located) == 1:  # "a Thai restaurant in Leeds" is no doubt
                self._add(phrase, "origin", min(settled))
            else:
                self._set_aside(phrase, script, "says where something comes from")

    def _read_places(
        self, places: Sequence[tuple[Phrase, str]], named: set[str], located: set[str]
    ) -> None:
        """`named` and `located` hold the scripts of the text's languages and of its regions."""
        is_multilingual = any(each.cue == "multilingual" for each in self.phrases)
        # "Tours across India for American travellers" are read in English.
        is_for_latin = any(s == "latin" and _names_readers(each) for each, s in places)
        for phrase, script in places:
            if is_for_latin and script != "latin" and not _names_readers(phrase):
                self._set_aside(phrase, script, "is not where the readers are from")
            elif located and script not in located and not is_for_latin:
                self._set_aside(phrase, script, "yields to the place that is named")
            elif named and script not in named and not is_multilingual:
                self._set_aside(phrase, script, "yields to the language that is named")
            else:
                self._add(phrase, "region", script)

    def _is_origin(self, phrase: Phrase) -> bool:
        before, after = phrase.before, phrase.after
        if self.answers == "region" or (before and before.words == "in") or _names_readers(phrase):
            return False
        if not phrase.has("nationality"):
            # "Tours of Japan" are sold elsewhere, unlike a service for "readers from Japan".
            subjects = [each for each in self.phrases if each.clause == phrase.clause - 1]
            is_topic = any(each.has("industry") and not each.has("audience") for each in subjects)
            is_place = phrase.has("region") and not phrase.has("script")
            return is_place and is_topic and phrase.lead in ("of", "to", "from", "about")
        if after and (after.cue == "comparison-after" or after.words in ("design", "minimalism")):
            return True
        # "Egyptian cotton", and "the Greek islands, in English".
        stated = (each for each in self.phrases if each.before and each.before.words == "in")
        is_stated = any(each.has("script") for each in stated)
        noun = after.after if after else None
        is_last = not (noun and noun.has("ui_type", "audience", "industry"))
        if after and not after.senses and is_last and (is_stated or not phrase.has("script")):
            return True
        while after and not after.cue and not after.has("industry", "ui_type", "audience"):
            after = after.after
        if after is None or not after.has("industry") or is_broad(after):
            return False
        sector = sector_of(after.senses["industry"])
        is_abroad = any(
            each.senses.get("region", phrase.senses["nationality"]) != phrase.senses["nationality"]
            for each in self.phrases
        )
        return sector in _SECTORS_WITH_ORIGINS or (
            is_abroad and sector not in _SECTORS_IN_A_LANGUAGE
        )

    def _set_aside(self, phrase: Phrase, script: str, reason: str) -> None:
        is_set = any(
            each[1:] in (("script", script, ""), ("region", script, "")) for _, each in self.found
        )
        if script == "latin" or is_set:
            self._add(phrase, "origin", script)
            return
        self.used.add(phrase)
        self.warnings.append(
            f'"{phrase.text}" {reason}, so it did not set the script. If the text is in '
            f"{script.title()}, add --must-have {script}."
        )

    def _read_phrase(self, phrase: Phrase) -> None:
        if phrase.has(FALSE_FRIEND):
            return
        if phrase.is_aside and not phrase.negation and phrase.has(*LOOK_KINDS, "opposite"):
            self.used.add(phrase)
            self.warnings.append(
                f'"{phrase.text}" describes something else, so it was neither required nor banned.'
            )
        elif phrase.negation and (wanted := self._softened_by(phrase)):
            self.used.add(phrase)
            self.warnings.append(f'"{phrase.text}" is too like "{wanted.text}" to be banned.')
        elif phrase.negation and phrase.has("opposite"):
            tone = phrase.senses["opposite"]
            self.found.append((phrase.start, Reading(f"not {phrase.text}", "tone", tone)))
            self.used.add(phrase)
        elif phrase.has("depth") and phrase.after and phrase.after.has("color"):
            color = f"{phrase.after.senses['color']} {phrase.senses['depth']}"
            self._add(phrase.after, "color", color, also=[phrase])
        elif kind := self._kind_of(phrase):
            self._add(phrase, self._refined(phrase, kind), phrase.senses[kind])
            if phrase.has("theme") and phrase.has("tone"):  # "moody" is both
                self._add(phrase, "tone", phrase.senses["tone"])
                self._add(phrase, "theme", phrase.senses["theme"])
            is_wanted = kind == "components" and not phrase.negation
            if is_wanted and phrase.has("goal") and self.answers == "sentence":
                self._add(phrase, "goal", phrase.senses["goal"])
        elif phrase.has("industry") and not phrase.cue:
            self._read_other_industry(phrase)

    def _softened_by(self, banned: Phrase) -> Phrase | None:
        """The "playful" of "playful but not childish", which are one tone to the catalogue."""
        tone = banned.senses.get("tone")
        wanted = (each for each in self.phrases if tone and not each.negation)
        return next((each for each in wanted if each.senses.get("tone") == tone), None)

    def _kind_of(self, phrase: Phrase) -> str | None:
        if phrase.cue and phrase.cue != "multilingual":
            is_answer = phrase.cue in ("device", "filler") and self.answers != "sentence"
            own = ("rule",) if self.asked_for is _LISTED_KINDS else self.asked_for
            kinds = [*own] if is_answer else []
        else:
            kinds = [*self.asked_for, *LOOK_KINDS]
            is_listed = phrase.is_feature or phrase.negation or phrase.cue
            kinds += ["components"] if is_listed and not phrase.is_compared else []
            kinds += [] if phrase.negation else ["goal", "audience", "stack"]
            is_distinct = " " in phrase.words and not phrase.has("industry", "ui_type")
            kinds += ["components"] if is_distinct else []
        kind = next((each for each in kinds if phrase.has(each)), None)
        if kind in ("industry", "ui_type", "region", "brands"):
            return None  # it lost to another phrase
        if kind == "components" and phrase.negation and phrase.lead in ("on", "except"):
            return None
        is_named = phrase.negation or phrase.text[0].isupper() or kind in self.asked_for
        if kind == "font" and not (is_named or " " in phrase.words):
            return None  # many are plain words, such as Outfit
        # The red of "red roses" is the goods' colour.
        after = phrase.after
        if kind == "color" and after and is_merchandise(after):
            return kind if after.after and after.after.has("ui_type") else None
        return kind

    def _refined(self, phrase: Phrase, kind: str) -> str:
        if kind == "code":
            beside = [each for each in self.phrases if each.clause == phrase.clause]
            nearest = [each for each in beside if each.cue in ("accent", "background")]
            is_only_code = sum(each.has("code") for each in beside) == 1
            for each in nearest:
                if is_only_code or each in (phrase.before, phrase.after):
                    self.used.add(each)
                    return each.cue
        if kind == "mode" and not phrase.negation:
            # "With dark mode" asks for a choice, and "a dark site" for that look.
            modes = {each.senses.get("mode") for each in self.phrases if not each.negation}
            is_offered = phrase.is_feature or self.answers == "must_have"
            is_offered = (is_offered and " " in phrase.words) or modes >= {"light", "dark"}
            is_switch = phrase.after and phrase.after.words in ("toggle", "support", "option")
            return "mode" if is_offered or is_switch else "theme"
        return kind

    def _read_other_industry(self, phrase: Phrase) -> None:
        """An industry that the text is not about: a comparison, customers, a topic or a rival."""
        other = catalog.INDUSTRIES.by_id[phrase.senses["industry"]]
        if phrase.is_compared and phrase.negation:
            self._add(phrase, "styles", other["styles"][0])
        elif phrase.is_compared:
            self._add(phrase, "tone", other["tones"][0])
        elif phrase.negation or phrase.is_aside:
            return
        elif phrase in self.contenders:
            self._add_rival(phrase)
        elif self.industry and is_broad(phrase):
            self._add(phrase, "industry", self.industry)
        elif is_customer(phrase) or self.answers == "audience":
            self._add(phrase, "audience", other["tones"][0])
        elif self.industry:
            self._add(phrase, "topic", other["id"])

    def _add_rival(self, phrase: Phrase) -> None:
        self._add(phrase, "rival", phrase.senses["industry"])
        self.rivals.setdefault(phrase.senses["industry"], []).append(f'"{phrase.text}"')

    def _warn_of_doubts(self) -> None:
        if self.rivals:
            others = ", ".join(
                f"{name} ({', '.join(texts)})" for name, texts in self.rivals.items()
            )
            self.doubts.append(f"Read the industry as {self.industry}. It could also be: {others}.")
        for phrase in self.phrases:
            if phrase.is_corrected and (phrase in self.used or phrase.cue):
                self.warnings.append(f'Read "{phrase.text}" as "{phrase.words}".')
            if phrase.may_be_negated and not phrase.negation:
                self.warnings.append(
                    f'Read "{phrase.text}" as wanted. To ban it, write "no {phrase.text}".'
                )

    def _unused(self) -> list[str]:
        """Runs of unused words. A grammar word counts only beside one, as in "not wobbly"."""
        runs: list[list[Phrase]] = []
        for phrase in self._unread():
            is_content = not phrase.cue or phrase.cue in ("device", "background")
            is_content = is_content or (phrase.words == "free" and not phrase.negation)
            is_modifier = phrase.cue not in _SILENT_CUES and phrase.after not in self.used
            if is_content or (is_modifier and phrase.after and not phrase.after.cue):
                if runs and phrase.before is runs[-1][-1]:
                    runs[-1].append(phrase)
                else:
                    runs.append([phrase])
        return [self.text[run[0].start : run[-1].end] for run in runs]
