"""Translates a brief into catalogue terms, with a warning for each word not understood."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog import vocabulary
from uxhooks.catalog.entries import Brand, Industry, TechStack
from uxhooks.catalog.words import plain_words
from uxhooks.design.brief import Brief

DEFAULT_UI_TYPE = "landing"
RTL_SCRIPTS = ("arabic", "hebrew")
# A more specific match beats these: "portfolio website" is a portfolio, "flower store" a florist.
_BROAD_UI_TYPES = ("marketing-site", "web-app")
_BROAD_INDUSTRIES = ("ecommerce", "saas")
_NEGATION = re.compile(
    r"\b(?:no|not|non|without|avoid|never|nothing|don['’]?t|(?<=\w )free)\b", re.IGNORECASE
)
_PREPOSITION = re.compile(r",|\s(?:for|in|with)\s", re.IGNORECASE)
_MAX_BUCKET_NAME = 40


class Constraint(NamedTuple):
    """One thing that a brief requires or bans."""

    kind: str  # such as "hue" or "script", or a manifest's name where an entry is named
    value: str
    wanted: bool
    term: str  # the user's own words


@dataclass
class ParsedBrief:
    brief: Brief
    industry: Industry | None = None
    ui_type: str = DEFAULT_UI_TYPE
    tones: list[str] = field(default_factory=list)
    audience_tones: list[str] = field(default_factory=list)
    brands: list[Brand] = field(default_factory=list)
    stacks: list[TechStack] = field(default_factory=list)
    constraints: list[Constraint] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def wanted(self, kind: str) -> list[str]:
        return [each.value for each in self.constraints if each.kind == kind and each.wanted]

    def banned(self, kind: str) -> list[str]:
        return [each.value for each in self.constraints if each.kind == kind and not each.wanted]

    def require(self, kind: str, values: list[str], term: str) -> None:
        self.constraints += [Constraint(kind, value, True, term) for value in values]

    @property
    def is_rtl(self) -> bool:
        return any(script in RTL_SCRIPTS for script in self.wanted("script"))

    @property
    def bucket(self) -> tuple[str | None, str]:
        """The industry and ui_type under which decisions are logged and wins are counted."""
        return industry_key(self.brief.industry), ui_type_key(self.brief.project_type)


def parse_brief(brief: Brief) -> ParsedBrief:
    parsed = ParsedBrief(brief)
    _parse_industry(parsed)
    _parse_project_type(parsed)
    for term in brief.forbidden:
        _parse_term(parsed, term, wanted=False)
    for term in brief.must_have:
        _parse_term(parsed, term, wanted=True)
    for term in brief.tone:
        _parse_tone(parsed, term)
    _parse_audience_and_region(parsed)
    _parse_brands_and_stack(parsed)
    _resolve_rtl(parsed)
    parsed.tones = list(dict.fromkeys([*parsed.tones, *parsed.wanted("tone")]))
    return parsed


def industry_key(text: str) -> str | None:
    """The industry's id. An unknown industry gets its own bucket, so its wins still count."""
    matches, _ = _industries_in(text)
    return matches[0]["id"] if matches else _bucket_name(text) or None


def ui_type_key(text: str) -> str:
    return _ui_type_in(text) or _bucket_name(text) or DEFAULT_UI_TYPE


def _bucket_name(text: str) -> str:
    return "-".join(plain_words(text))[:_MAX_BUCKET_NAME].rstrip("-")


def _industries_in(text: str) -> tuple[list[Industry], list[str]]:
    """The industries that `text` names, the likeliest first, and the words left over."""
    if named := catalog.INDUSTRIES.names.exact(text):
        return [named], []
    likeliest: list[Industry] = []
    left_over: list[str] = []
    for clause in _PREPOSITION.split(text):
        matches, unknown = catalog.INDUSTRIES.names.scan(clause)
        left_over += unknown
        # The last match sets the sector ("pet insurance"). Within a sector, the first one wins.
        likeliest += [entry for entry in matches if entry["sector"] == matches[-1]["sector"]]
        likeliest += matches
    specific = [entry for entry in likeliest if entry["id"] not in _BROAD_INDUSTRIES]
    return specific or likeliest, left_over


def _ui_type_in(text: str) -> str | None:
    matches = vocabulary.values_in(text, "ui_types")
    specific = [match for match in matches if match not in _BROAD_UI_TYPES]
    return specific[-1] if specific else next(iter(matches), None)


def _parse_industry(parsed: ParsedBrief) -> None:
    typed = parsed.brief.industry
    if not typed:
        return
    matches, left_over = _industries_in(typed)
    if not matches:
        nearest = ", ".join(catalog.INDUSTRIES.nearest(typed))
        hint = f"Nearest: {nearest}." if nearest else "See `uxhooks catalog industries`."
        parsed.warnings.append(f'Unknown industry "{typed}", so none guided the picks. {hint}')
        return
    parsed.industry = matches[0]
    others = [entry["id"] for entry in matches if entry is not matches[0]]
    if others or vocabulary.without_filler(left_over):
        also = f" It could also be: {', '.join(dict.fromkeys(others))}." if others else ""
        parsed.warnings.append(f'Read the industry "{typed}" as {matches[0]["id"]}.{also}')


def _parse_project_type(parsed: ParsedBrief) -> None:
    typed = parsed.brief.project_type
    ui_type = _ui_type_in(typed)
    parsed.ui_type = ui_type or DEFAULT_UI_TYPE
    if typed and not ui_type:
        known = ", ".join(vocabulary.choices("ui_types"))
        parsed.warnings.append(
            f'Unknown project type "{typed}", so it was treated as {DEFAULT_UI_TYPE}. '
            f"Known: {known}."
        )


def _parse_term(parsed: ParsedBrief, term: str, wanted: bool) -> None:
    """Words after a negation or before "-free" are bans, even in a must-have."""
    before, *after = _NEGATION.split(term.replace("-", " "))
    ends_in_free = len(after) == 1 and not after[0].strip()
    parts = [(before, wanted and not ends_in_free), *((part, False) for part in after)]
    constraints: list[Constraint] = []
    unknown: list[str] = []
    for part, is_wanted in parts:
        meanings, left_over = vocabulary.constraint_phrasebook().scan(part)
        for kind, value in meanings:
            if kind == vocabulary.FALSE_FRIEND:
                unknown.append(value)
            else:
                constraints.append(Constraint(kind, value, is_wanted, term))
        unknown += vocabulary.without_filler(left_over)
    parsed.constraints += constraints
    if not constraints:
        parsed.warnings.append(f'"{term}" was not understood, so it changed nothing.')
    elif unknown:
        parsed.warnings.append(f'In "{term}", this was not understood: {" ".join(unknown)}.')


def _parse_tone(parsed: ParsedBrief, term: str) -> None:
    tones, left_over = vocabulary.phrasebook("tones").scan(term)
    # The "no" of "no-nonsense" is part of a tone's name, so it is not left over.
    is_negated = _NEGATION.search(" ".join(["", *left_over]))
    if tones and not vocabulary.without_filler(left_over) and not is_negated:
        parsed.tones += tones
    else:
        # People also give "dark", "retro" or "not corporate" as a tone.
        _parse_term(parsed, term, wanted=True)


def _parse_audience_and_region(parsed: ParsedBrief) -> None:
    brief = parsed.brief
    for term in brief.audience:
        parsed.audience_tones += vocabulary.values_in(term, "audiences")
        parsed.require("script", vocabulary.values_in(term, "scripts"), term)
    regional = vocabulary.values_in(brief.region, "regions", "scripts")
    parsed.require("script", regional, brief.region)
    if brief.region and not regional:
        parsed.warnings.append(
            f'Unknown region "{brief.region}". If it needs a script other than Latin, '
            "name the script as a must-have."
        )


def _parse_brands_and_stack(parsed: ParsedBrief) -> None:
    for term in parsed.brief.reference_brands:
        brands = catalog.BRANDS.names.scan(term)[0]
        parsed.brands += brands
        parsed.require("brands", [brand["id"] for brand in brands], term)
        if not brands:
            nearest = ", ".join(catalog.BRANDS.nearest(term))
            parsed.warnings.append(f'Unknown brand "{term}". Nearest: {nearest or "none"}.')
    parsed.stacks = catalog.TECH_STACKS.names.scan(parsed.brief.stack)[0]
    if parsed.brief.stack and not parsed.stacks:
        parsed.warnings.append(
            f'Unknown stack "{parsed.brief.stack}". See `uxhooks catalog tech-stacks`.'
        )


def _resolve_rtl(parsed: ParsedBrief) -> None:
    """Bare "RTL" means Arabic script, unless the brief names Hebrew."""
    script = "hebrew" if "hebrew" in parsed.wanted("script") else "arabic"
    parsed.constraints = [
        constraint._replace(value=script) if constraint[:2] == ("script", "rtl") else constraint
        for constraint in parsed.constraints
    ]
