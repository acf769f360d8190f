"""Turns the colours that a brief names, in words or as codes, into constraints."""

from collections.abc import Sequence

from uxhooks.base.errors import UsageError
from uxhooks.catalog.entries import BasePalette, main_colors
from uxhooks.catalog.vocabulary import brief_words, is_among
from uxhooks.color import distance, parse_color
from uxhooks.color.hues import color_of, hue_name
from uxhooks.design.colors import from_oklch, is_black, is_grey, oklch
from uxhooks.design.free_text import Reading
from uxhooks.design.parsed_brief import Constraint, ParsedBrief

COLOR_KINDS = ("color", "code", "accent", "background")
_MAX_SHADE_DISTANCE = 0.07
_PASTELS = ("#f2b8cf", "#b3dfc6", "#b5cff2")
_DEPTHS = {"dark": (0.36, 0.1), "light": (0.8, 0.09)}  # the lightness, and the highest chroma


def opaque_color(typed: str) -> str:
    color = parse_color(typed) or parse_color(f"#{typed.strip()}")
    if color is None or color.alpha < 1:
        raise UsageError(
            f"--primary '{typed}' is not an opaque colour", 'Write it in quotes, as "#1f6f4a".'
        )
    return color.hex


def apply_colors(parsed: ParsedBrief, readings: Sequence[Reading]) -> None:
    """They are read together: "red" alone asks for a red primary, and "black and red" does not."""
    named: dict[str, Reading] = {}
    for reading in readings:
        code = _code_of(reading)
        if reading.negation:
            parsed.constraints.append(Constraint("hue", hue_name(code), False, reading.negation))
            parsed.record(reading.text, "forbidden", hue_name(code))
        elif reading.kind == "color":
            named.setdefault(_family(code), reading)
            parsed.record(reading.text, "must_have", _family(code))
        else:
            _apply_code(parsed, reading)
    for family, reading in named.items():
        if len(named) > 1:
            parsed.require("shows", family, reading.text)
        else:
            parsed.require("hue", "neutral" if family == "black" else family, reading.text)
            if is_among(reading.text, "monochrome"):
                parsed.require("shade", "monochrome", reading.text)
    if len(named) > 1:
        parsed.require(
            "primary-among", " ".join(named), " and ".join(r.text for r in named.values())
        )
    parsed.named_colors = sorted(map(_code_of, named.values()), key=is_grey)
    is_pastel = "pastel" in parsed.wanted("shade")
    is_pastel |= any("pastel" in each.text.lower() for each in named.values())
    if is_pastel and parsed.describes_colors and not parsed.primary:
        parsed.named_colors = _pastels(parsed)


def _pastels(parsed: ParsedBrief) -> list[str]:
    """The catalogue has pastel pages but no pastel fills, so these lead to a derived palette."""
    named = [code if is_grey(code) else _at_depth(code, "light") for code in parsed.named_colors]
    hues = set(map(hue_name, named))
    others = (code for code in _PASTELS if hue_name(code) not in hues)
    return [*named, *(code for code in others if not parsed.color_limits.bans(code))][:2]


def lacks_shade(palette: BasePalette, parsed: ParsedBrief) -> bool:
    """Whether the first colour named is a particular one, such as sage, that the palette lacks."""
    for code in parsed.named_colors[:1]:
        if not is_grey(code) and code != brief_words()["colors"][hue_name(code)]:
            fills = (main_colors(palette)[role] for role in ("primary", "canvas"))
            return all(distance(color_of(code), color_of(f)) > _MAX_SHADE_DISTANCE for f in fills)
    return False


def _apply_code(parsed: ParsedBrief, reading: Reading) -> None:
    code = reading.value
    if reading.kind == "code" and parsed.primary in (None, code):
        parsed.primary = code
        parsed.record(reading.text, "primary", code)
    elif reading.kind != "background" and parsed.accent in (None, code):
        parsed.accent = code
        parsed.record(reading.text, "accent", code)
    else:
        parsed.warnings.append(
            f"{reading.text} was not used: a brief sets only the primary and the accent. Set other "
            "colours in MASTER.md."
        )


def _code_of(reading: Reading) -> str:
    """A value is a hex code, with "dark" or "light" after it for "dark green" and the like."""
    code, _, depth = reading.value.partition(" ")
    return _at_depth(code, depth) if depth else code


def _at_depth(code: str, depth: str) -> str:
    (lightness, max_chroma), (_, chroma, hue) = _DEPTHS[depth], oklch(code)
    adjusted = from_oklch(lightness, min(chroma, max_chroma), hue)
    # A dark yellow would be a brown.
    return adjusted if hue_name(adjusted) == hue_name(code) else code


def _family(code: str) -> str:
    return "black" if is_black(code) else hue_name(code)
