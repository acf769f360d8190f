"""Translates a brief into catalogue terms, with a warning for each word not understood.

An answer that is one of its field's terms means just that. Any other text is read as free text.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from uxhooks import catalog
from uxhooks.catalog import vocabulary
from uxhooks.catalog.words import plain_words
from uxhooks.design.brief import Brief
from uxhooks.design.brief_colors import COLOR_KINDS, apply_colors, opaque_color
from uxhooks.design.free_text import FreeText, Reading, read_free_text
from uxhooks.design.parsed_brief import DEFAULT_UI_TYPE, Constraint, ParsedBrief

# Constraints are applied in this order, so of two that conflict, the earlier one holds.
_READ_FIELDS = (
    *("sentence", "industry", "project_type", "forbidden", "must_have", "tone", "audience"),
    *("region", "reference_brands", "stack", "primary_goal"),
)
# The field of a reading that is not banned. The other kinds are must-haves.
_FIELD_OF_KIND = {
    "ui_type": "project_type",
    "goal": "primary_goal",
    "brands": "reference_brands",
    "likeness": "reference_brands",
    "temperature": "tone",
    "origin": "region",
    **{name: name for name in ("industry", "audience", "tone", "stack", "region", "script")},
    "topic": "topic",
}
_SINGLE_FIELDS = ("industry", "project_type", "primary_goal")
_PLAIN_BAN = re.compile(r"(?:no|not|without|avoid|never)\s(.+)|(.+)-free", re.IGNORECASE)
_MAX_BUCKET_NAME = 40


@lru_cache(maxsize=8)
def parse_brief(brief: Brief) -> ParsedBrief:
    """A command's steps all share one result, so none may change it."""
    parsed = ParsedBrief(brief)
    if brief.primary:
        parsed.primary = opaque_color(brief.primary)
        parsed.record(brief.primary, "primary", parsed.primary)
    colors = []
    for field, text in _answers(brief):
        result = _read(field, text)
        is_settled = field != "industry" and bool(brief.industry)
        parsed.warnings += [] if is_settled else result.doubts
        parsed.warnings += [*result.warnings, *_unused_warnings(field, text, result)]
        for reading in result.readings:
            if reading.kind in ("color", "shade") and not reading.negation:
                parsed.describes_colors |= not _as_terms(field, text)
            if reading.kind == "rival":  # its doubt names it, unless a flag has settled that
                if is_settled:
                    parsed.record(reading.text, "topic", reading.value)
            elif reading.kind in COLOR_KINDS:
                colors.append(reading)
            elif not _is_overruled(parsed, reading, field):
                _apply(parsed, reading)
    apply_colors(parsed, colors)
    _resolve_scripts(parsed)
    if "warm" in parsed.wanted("temperature") and not parsed.brands:
        parsed.tones.append("warm")  # with a brand, "warmer" is only a step from that brand
    parsed.tones = list(dict.fromkeys(parsed.tones))
    # An unknown industry or project type gets its own bucket, so its wins still count.
    parsed.bucket = (
        parsed.industry["id"] if parsed.industry else _bucket_name(brief.industry) or None,
        ui_type_key(brief.project_type) if brief.project_type else parsed.ui_type,
    )
    if brief.sentence and not (parsed.industry or brief.industry):
        parsed.warnings.append(
            "No industry was recognised, so none guided the picks. Name the trade or what it "
            "sells, or see `uxhooks catalog industries`."
        )
    return parsed


def industry_key(text: str) -> str | None:
    """The industry's id, or a name for the bucket of an unknown one."""
    return _first("industry", _read("industry", text)) or _bucket_name(text) or None


def ui_type_key(text: str) -> str:
    return _first("ui_type", _read("project_type", text)) or _bucket_name(text) or DEFAULT_UI_TYPE


def _first(kind: str, result: FreeText) -> str | None:
    return next((each.value for each in result.readings if each.kind == kind), None)


def _bucket_name(text: str) -> str:
    return "-".join(plain_words(text))[:_MAX_BUCKET_NAME].rstrip("-")


def _answers(brief: Brief) -> Iterator[tuple[str, str]]:
    for field in _READ_FIELDS:
        value = getattr(brief, field)
        yield from (
            (field, text) for text in ([value] if isinstance(value, str) else value) if text
        )


@lru_cache(maxsize=256)
def _read(field: str, text: str) -> FreeText:
    terms = _as_terms(field, text)
    return FreeText(terms) if terms or not text else read_free_text(text, field)


def _as_terms(field: str, text: str) -> list[Reading]:
    """The readings of an answer that holds only terms of its own field, else none."""
    match field:
        case "industry" | "reference_brands":
            manifest = catalog.INDUSTRIES if field == "industry" else catalog.BRANDS
            entry, kind = manifest.names.exact(text), field.removeprefix("reference_")
            return [Reading(text, kind, entry["id"])] if entry else []
        case "stack":
            stacks, left_over = catalog.TECH_STACKS.names.scan(text)
            return [] if left_over else [Reading(text, "stack", each["id"]) for each in stacks]
        case "project_type":
            return _listed(text, "ui_types", "ui_type")
        case "audience" | "region":
            return _listed(text, f"{field}s", field) or _listed(text, "scripts", "script")
        case "tone" if text.casefold() not in vocabulary.choices("modes"):
            return _listed(text, "tones", "tone") or _as_constraint(text, is_ban=False)
        case "must_have" | "forbidden":
            return _as_constraint(text, is_ban=field == "forbidden")
    return []


def _listed(text: str, group: str, kind: str) -> list[Reading]:
    value = vocabulary.phrasebook(group).exact(text)
    return [Reading(text, kind, value)] if value else []


def _as_constraint(text: str, is_ban: bool) -> list[Reading]:
    """A term after "no" or before "-free" is a ban, even among the must-haves."""
    meaning = vocabulary.constraint_phrasebook().exact(text)
    if meaning is None and (ban := _PLAIN_BAN.fullmatch(text)):
        meaning, is_ban = vocabulary.constraint_phrasebook().exact(ban[1] or ban[2]), True
    if meaning is None or meaning[0] == vocabulary.FALSE_FRIEND:
        return []
    kind, value = meaning
    return [Reading(text, "exemplar" if kind == "brands" else kind, value, text * is_ban)]


def _is_overruled(parsed: ParsedBrief, reading: Reading, source: str) -> bool:
    """A field with one value takes it from its own answer, else from the first text to give one."""
    field = _FIELD_OF_KIND.get(reading.kind, "")
    if field not in _SINGLE_FIELDS:
        return False
    held = next((each["value"] for each in parsed.understood if each["field"] == field), None)
    if field != source and (own := getattr(parsed.brief, field)):
        held = _first(reading.kind, _read(field, own)) or own
    if held not in (None, reading.value):
        label = field.replace("_", " ")
        parsed.warnings.append(f'"{reading.text}" was not used, because the {label} is {held}.')
        return True
    return False


def _apply(parsed: ParsedBrief, reading: Reading) -> None:
    text, kind, value, negation = reading
    parsed.record(text, "forbidden" if negation else _FIELD_OF_KIND.get(kind, "must_have"), value)
    if kind == "theme" and not negation:
        parsed.require("theme", value, text)
    match kind, negation:
        case "industry", _:
            parsed.industry = catalog.INDUSTRIES.by_id[value]
        case "ui_type", _:
            parsed.ui_type = value
        case "goal", _:
            parsed.goal = value
        case "tone", "":
            parsed.tones.append(value)
        case "audience", "":
            parsed.audience_tones += [value] if value in vocabulary.choices("tones") else []
        case "topic", _:
            parsed.audience_tones.append(catalog.INDUSTRIES.by_id[value]["tones"][0])
        case "stack", "":
            parsed.stacks.append(catalog.TECH_STACKS.by_id[value])
        case "brands" | "likeness", "":
            parsed.resembles_brands |= kind == "likeness"
            parsed.brands.append(catalog.BRANDS.by_id[value])
            parsed.require("brands", value, text)
        case _:
            kind = {"region": "script", "theme": "mode", "exemplar": "brands"}.get(kind, kind)
            parsed.constraints.append(Constraint(kind, value, not negation, negation or text))


def _unused_warnings(field: str, text: str, result: FreeText) -> Iterator[str]:
    kind = next((kind for kind, own in _FIELD_OF_KIND.items() if own == field), "")
    is_unknown = not (result.readings or result.warnings)
    if field in ("industry", "project_type"):
        is_unknown = _first(kind, result) is None
    if is_unknown and field != "sentence":
        yield _unknown(field, text)
    elif result.unused:
        words = ", ".join(result.unused)
        place = "the sentence" if field == "sentence" else f'"{text}"'
        yield f"In {place}, this was not understood: {words}."


def _unknown(field: str, text: str) -> str:
    match field:
        case "industry":
            nearest = ", ".join(catalog.INDUSTRIES.nearest(text))
            hint = f"Nearest: {nearest}." if nearest else "See `uxhooks catalog industries`."
            return f'Unknown industry "{text}", so none guided the picks. {hint}'
        case "project_type":
            known = ", ".join(vocabulary.choices("ui_types"))
            return (
                f'Unknown project type "{text}", so it was treated as {DEFAULT_UI_TYPE}. '
                f"Known: {known}."
            )
        case "region":
            return (
                f'Unknown region "{text}". If it needs a script other than Latin, '
                "name the script as a must-have."
            )
        case "reference_brands":
            nearest = ", ".join(catalog.BRANDS.nearest(text))
            return f'Unknown brand "{text}". Nearest: {nearest or "none"}.'
        case "stack":
            return f'Unknown stack "{text}". See `uxhooks catalog tech-stacks`.'
    return f'"{text}" was not understood, so it changed nothing.'


def _resolve_scripts(parsed: ParsedBrief) -> None:
    """Bare "RTL" means Arabic script, unless the brief names Hebrew."""
    script = "hebrew" if "hebrew" in parsed.wanted("script") else "arabic"
    parsed.constraints = [
        constraint._replace(value=script) if constraint[:2] == ("script", "rtl") else constraint
        for constraint in parsed.constraints
    ]
    extended = set(vocabulary.choices("extended_alphabets"))
    for kind, value, wanted, term in parsed.constraints:
        if kind == "script" and wanted and extended.intersection(plain_words(term)):
            parsed.warnings.append(
                f'"{term}" needs letters beyond the basic {value.title()} alphabet, and the faces '
                "were not checked for those. Try them with real text."
            )
            break
