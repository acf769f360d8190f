"""What a brief means in the catalogue's terms, and what in it was not understood."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog import Entry
from uxhooks.catalog.words import names_in, plain_words
from uxhooks.design import vocabulary
from uxhooks.design.brief import Brief

DEFAULT_UI_TYPE = "landing"
_RTL_SCRIPTS = ("arabic", "hebrew")
# These end phrases such as "portfolio website" or "dashboard app" without being their subject.
_BROAD_UI_TYPES = ("marketing-site", "web-app")
_BROAD_INDUSTRIES = ("ecommerce", "saas")
_NEGATION = re.compile(
    r"\b(?:no|not|non|without|avoid|never|nothing|don['’]?t|(?<=\w )free)\b", re.IGNORECASE
)
_PREPOSITION = re.compile(r",|\s(?:for|in|with)\s", re.IGNORECASE)
_BUCKET_NAME_LIMIT = 40


class Demand(NamedTuple):
    """One thing that a brief requires or bans. `term` is how the user put it."""

    kind: str
    value: str
    wanted: bool
    term: str


@dataclass
class Reading:
    brief: Brief
    industry: Entry | None = None
    ui_type: str = DEFAULT_UI_TYPE
    tones: list[str] = field(default_factory=list)
    audience_tones: list[str] = field(default_factory=list)
    brands: list[Entry] = field(default_factory=list)
    stacks: list[Entry] = field(default_factory=list)
    demands: list[Demand] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def wanted(self, kind: str) -> list[str]:
        return [each.value for each in self.demands if each.kind == kind and each.wanted]

    def banned(self, kind: str) -> list[str]:
        return [each.value for each in self.demands if each.kind == kind and not each.wanted]

    @property
    def is_rtl(self) -> bool:
        return any(script in _RTL_SCRIPTS for script in self.wanted("script"))

    @property
    def bucket(self) -> tuple[str | None, str]:
        """The industry and ui_type under which decisions are logged and wins are counted."""
        return industry_key(self.brief.industry), ui_type_key(self.brief.project_type)


def read_brief(brief: Brief) -> Reading:
    reading = Reading(brief)
    _read_industry(reading)
    _read_project_type(reading)
    for term in brief.forbidden:
        _read_term(reading, term, wanted=False)
    for term in brief.must_have:
        _read_term(reading, term, wanted=True)
    for term in brief.tone:
        _read_tone(reading, term)
    _read_audience_and_region(reading)
    _read_references(reading)
    _settle_direction(reading)
    reading.tones = list(dict.fromkeys([*reading.tones, *reading.wanted("tone")]))
    return reading


def industry_key(text: str) -> str | None:
    """The industry's id. An unknown industry keeps a bucket of its own, so it can still learn."""
    matches, _ = _industries_in(text)
    return matches[0]["id"] if matches else _bucket_name(text) or None


def ui_type_key(text: str) -> str:
    return _ui_type_in(text) or _bucket_name(text) or DEFAULT_UI_TYPE


def _bucket_name(text: str) -> str:
    return "-".join(plain_words(text))[:_BUCKET_NAME_LIMIT].rstrip("-")


def _industries_in(text: str) -> tuple[list[Entry], list[str]]:
    """The industries that `text` names, the likeliest first, and the words left over."""
    if named := names_in("industries").exact(text):
        return [named], []
    likeliest: list[Entry] = []
    left_over: list[str] = []
    for clause in _PREPOSITION.split(text):
        matches, unknown = names_in("industries").scan(clause)
        left_over += unknown
        # The last noun is the subject of "pet insurance", but "dental hospital" only narrows it.
        likeliest += [entry for entry in matches if entry["sector"] == matches[-1]["sector"]]
        likeliest += matches
    # In "flower store" or "dental software", the trade says more than the channel.
    specific = [entry for entry in likeliest if entry["id"] not in _BROAD_INDUSTRIES]
    return specific or likeliest, left_over


def _ui_type_in(text: str) -> str | None:
    matches, _ = vocabulary.phrasebook("ui_types").scan(text)
    specific = [match for match in matches if match not in _BROAD_UI_TYPES]
    return specific[-1] if specific else next(iter(matches), None)


def _read_industry(reading: Reading) -> None:
    typed = reading.brief.industry
    if not typed:
        return
    matches, left_over = _industries_in(typed)
    if not matches:
        nearest = ", ".join(entry["id"] for entry in catalog.nearest("industries", typed))
        hint = f"Nearest: {nearest}." if nearest else "See `uxhooks catalog industries`."
        reading.warnings.append(f'Unknown industry "{typed}", so none guided the picks. {hint}')
        return
    reading.industry = matches[0]
    others = [entry["id"] for entry in matches if entry is not matches[0]]
    if others or vocabulary.without_filler(left_over):
        also = f" It could also be: {', '.join(dict.fromkeys(others))}." if others else ""
        reading.warnings.append(f'Read the industry "{typed}" as {matches[0]["id"]}.{also}')


def _read_project_type(reading: Reading) -> None:
    typed = reading.brief.project_type
    ui_type = _ui_type_in(typed)
    reading.ui_type = ui_type or DEFAULT_UI_TYPE
    if typed and not ui_type:
        known = ", ".join(vocabulary.choices("ui_types"))
        reading.warnings.append(
            f'Unknown project type "{typed}", so it was treated as {DEFAULT_UI_TYPE}. '
            f"Known: {known}."
        )


def _read_term(reading: Reading, term: str, wanted: bool) -> None:
    """Words after a negation are bans, among the must-haves too. "Gradient-free" is one as well."""
    before, *after = _NEGATION.split(term.replace("-", " "))
    ends_in_free = len(after) == 1 and not after[0].strip()
    parts = [(before, wanted and not ends_in_free), *((part, False) for part in after)]
    demands: list[Demand] = []
    unknown: list[str] = []
    for part, is_wanted in parts:
        meanings, left_over = vocabulary.demand_phrasebook().scan(part)
        for kind, value in meanings:
            if kind == vocabulary.FALSE_FRIEND:
                unknown.append(value)
            else:
                demands.append(Demand(kind, value, is_wanted, term))
        unknown += vocabulary.without_filler(left_over)
    reading.demands += demands
    if not demands:
        reading.warnings.append(f'"{term}" was not understood, so it changed nothing.')
    elif unknown:
        reading.warnings.append(f'In "{term}", this was not understood: {" ".join(unknown)}.')


def _read_tone(reading: Reading, term: str) -> None:
    tones, left_over = vocabulary.phrasebook("tones").scan(term)
    # The "no" of "no-nonsense" is part of a tone's name, so it is not left over.
    is_negated = _NEGATION.search(" ".join(["", *left_over]))
    if tones and not vocabulary.without_filler(left_over) and not is_negated:
        reading.tones += tones
    else:
        # People also give "dark", "retro" or "not corporate" as a tone.
        _read_term(reading, term, wanted=True)


def _read_audience_and_region(reading: Reading) -> None:
    brief = reading.brief
    scripts = vocabulary.phrasebook("scripts")
    for term in brief.audience:
        reading.audience_tones += vocabulary.phrasebook("audiences").scan(term)[0]
        reading.demands += [Demand("script", name, True, term) for name in scripts.scan(term)[0]]
    regional = (
        vocabulary.phrasebook("regions").scan(brief.region)[0] + scripts.scan(brief.region)[0]
    )
    reading.demands += [Demand("script", name, True, brief.region) for name in regional]
    if brief.region and not regional:
        reading.warnings.append(
            f'Unknown region "{brief.region}". If it needs a script other than Latin, '
            "name the script as a must-have."
        )


def _read_references(reading: Reading) -> None:
    for term in reading.brief.reference_brands:
        brands = names_in("brands").scan(term)[0]
        reading.brands += brands
        reading.demands += [Demand("brands", brand["id"], True, term) for brand in brands]
        if not brands:
            nearest = ", ".join(entry["id"] for entry in catalog.nearest("brands", term))
            reading.warnings.append(f'Unknown brand "{term}". Nearest: {nearest or "none"}.')
    reading.stacks = names_in("tech-stacks").scan(reading.brief.stack)[0]
    if reading.brief.stack and not reading.stacks:
        reading.warnings.append(
            f'Unknown stack "{reading.brief.stack}". See `uxhooks catalog tech-stacks`.'
        )


def _settle_direction(reading: Reading) -> None:
    """Bare "RTL" means Arabic script, unless the brief names Hebrew."""
    script = "hebrew" if "hebrew" in reading.wanted("script") else "arabic"
    reading.demands = [
        demand._replace(value=script) if demand[:2] == ("script", "rtl") else demand
        for demand in reading.demands
    ]
