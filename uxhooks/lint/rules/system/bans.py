"""`forbidden-by-brief`: styles that the design brief rules out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from uxhooks.color import Color, find_colors
from uxhooks.color.hues import hue_name
from uxhooks.lint.model import Span
from uxhooks.lint.rule import Context, Hit, on_hits
from uxhooks.lint.rules.helpers.appearance import is_brand, is_named
from uxhooks.lint.rules.helpers.tokens import literal_declarations
from uxhooks.lint.styles import values
from uxhooks.lint.styles.style import Resolved

if TYPE_CHECKING:
    from uxhooks.project.bans import Ban

_Violation = tuple[Span, str]

# Below this a colour is a tinted grey, which nobody would call by its hue.
_MIN_CHROMA = 0.06
_RULES_FOR = {
    "heavy-motion": ("entrance-everywhere", "floating-decoration", "marquee", "bouncing-arrow"),
    "neon": ("neon-glow",),
}


@on_hits("forbidden-by-brief")
def forbidden_by_brief(hits: Sequence[tuple[str, Hit]], context: Context) -> Iterator[Hit]:
    if context.system is None or not context.system.forbidden:
        return
    from uxhooks.project.bans import read_bans

    for ban in read_bans(context.system.forbidden):
        rule_ids = (ban.name,) if ban.kind == "rule" else _RULES_FOR.get(ban.kind, ())
        violations: list[_Violation] = [
            (hit, hit.message)
            for rule_id, hit in hits
            if rule_id in rule_ids and _has_hues((c for *_, c in find_colors(hit.message)), ban)
        ]
        if finder := _FINDERS.get(ban.kind):
            violations += finder(ban, context)
        for where, what in violations:
            yield Hit(where, f'{what}, and the brief forbids it: "{ban.term}"')


def _has_hues(colors: Iterable[Color], ban: Ban) -> bool:
    vivid = (color for color in colors if color.alpha >= 0.1)
    names = {hue_name(c.opaque_hex) for c in vivid if c.oklch.chroma >= _MIN_CHROMA}
    return names.issuperset(ban.hues)


def _gradients(ban: Ban, context: Context) -> Iterator[_Violation]:
    """Allows a single flat colour, and a neutral fade that keeps text legible (a scrim)."""
    for _, found in context.styles.declared("background-image", "border-image"):
        for gradient in values.gradients(found.value):
            stops = {stop.with_alpha(1) for stop in gradient.colors if stop.alpha}
            is_flat = len(set(gradient.colors)) == 1
            is_scrim = len(stops) == 1 and min(stops).oklch.chroma < _MIN_CHROMA
            is_plain = gradient.complete and (is_flat or is_scrim)
            if not is_plain and _has_hues(gradient.colors, ban):
                yield found, " ".join(("This is a", *ban.hues, "gradient"))


def _hue(ban: Ban, context: Context) -> Iterator[_Violation]:
    painted = r"(?:.*-)?color|background.*|border.*|fill|stroke|--tw-gradient-(?:from|via|to)"
    for _, found in literal_declarations(context, painted):
        for *_, color in find_colors(found.value):
            if _has_hues([color], ban) and not is_brand(color, context):
                yield found, f"{color.opaque_hex} is {ban.hues[0]}"


def _glass(ban: Ban, context: Context) -> Iterator[_Violation]:
    """Blurring the whole page behind a dialog is not glassmorphism."""
    for node, found in context.styles.declared("backdrop-filter"):
        blurs = values.function_arguments(found.value, "blur")
        style = context.styles.of(node)
        is_page_overlay = (
            style.value("position") == "fixed" and values.pixels(style.value("inset")) == 0
        )
        is_blurred = any((values.pixels(blur) or 0) > 0 for blur in blurs)
        if (
            is_blurred
            and not is_page_overlay
            and not is_named(node, r"overlay|scrim|backdrop(?!-)")
        ):
            yield found, "A backdrop blur makes frosted glass"


def _shadows(ban: Ban, context: Context) -> Iterator[_Violation]:
    """A ring with no offset and no blur is a border."""
    for _, found in context.styles.declared("box-shadow", "text-shadow"):
        cast = [s for s in values.shadows(found.value) if not s.inset and (s.x or s.y or s.blur)]
        colors = [shadow.color for shadow in cast if shadow.color]
        is_excused = found.is_on("focus") or "--shadow-" in found.written
        if cast and not is_excused and _has_hues(colors, ban):
            yield found, "This casts a shadow"


def _rounded(ban: Ban, context: Context) -> Iterator[_Violation]:
    """Circles, such as avatars and radio buttons, have no corners to round."""
    declared = context.system.radii.values() if context.system else ()
    for _, found in context.styles.declared("border-radius"):
        sizes = (values.pixels(word) or 0 for word in values.words(found.value))
        if any(2 < size < 99 and size not in declared for size in sizes):
            yield found, "The corners are rounded"


def _animation(ban: Ban, context: Context) -> Iterator[_Violation]:
    """Spinners and progress indicators are allowed even when animation is forbidden."""
    for _, found in context.styles.declared("animation", "animation-name"):
        if not re.search(r"^(?:none|inherit|unset|initial)|spin|load|progress|\ufffc", found.value):
            yield found, "This is animated"


def _families(context: Context) -> Iterator[tuple[Resolved, list[str]]]:
    """The font lists that do not start with one of the project's own families."""
    own = {family.lower() for family in context.brand_fonts}
    for _, found in context.styles.declared("font-family"):
        families = values.font_families(found.value)
        if families and families[0].lower() not in own:
            yield found, families


def _serif(ban: Ban, context: Context) -> Iterator[_Violation]:
    for found, families in _families(context):
        is_serif = "serif" in families and "sans-serif" not in families
        if is_serif and "emoji" not in families[0].lower():
            yield found, f"{families[0]} is a serif face"


def _font(ban: Ban, context: Context) -> Iterator[_Violation]:
    """Only the first family counts, since fallbacks are rarely shown."""
    name = rf"(?i){re.escape(ban.name)}(?: (?:var|variable|tight|display|ms))?"
    for found, families in _families(context):
        if re.fullmatch(name, families[0]):
            yield found, f"The font is {families[0]}"
    document = context.document
    for local, (module, imported) in document.imports.items():
        if module == "next/font/google" and re.fullmatch(name, imported.replace("_", " ")):
            start = document.code.find(f"{local}(")
            if start >= 0:
                call = Span(document.file, start, start + len(local))
                yield call, f"The font is {imported.replace('_', ' ')}"


_FINDERS: dict[str, Callable[[Ban, Context], Iterator[_Violation]]] = {
    "gradients": _gradients,
    "hue": _hue,
    "glassmorphism": _glass,
    "shadows": _shadows,
    "rounded": _rounded,
    "animation": _animation,
    "serif": _serif,
    "font": _font,
}
