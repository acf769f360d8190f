"""Give text enough contrast with the smallest change, in the project's own colours if one fits."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from uxhooks.color import Color, contrast, distance, parse_color
from uxhooks.lint.model import Span
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.fixing.editing import (
    Change,
    ClassName,
    is_editable_class,
    remove_entry,
    set_class,
    unsafe_fix,
)
from uxhooks.lint.rules.fixing.literals import literal_in, recolored
from uxhooks.lint.rules.fixing.shades import (
    MAX_FLIPPED,
    NEAR,
    Pair,
    Side,
    moved_along,
    near_variables,
    passing_colors,
    passing_opacity,
    same_scale,
)
from uxhooks.lint.rules.helpers.appearance import is_vivid, wide_font_size
from uxhooks.lint.rules.helpers.document import self_and_ancestors, variable_definitions
from uxhooks.lint.styles.computed import Place, UnknownError, Value
from uxhooks.lint.styles.contrast import NORMAL_TEXT
from uxhooks.lint.styles.contrast_causes import own_pair
from uxhooks.lint.styles.text_size import LARGE_BOLD_PIXELS
from uxhooks.lint.styles.variables import default_tokens

if TYPE_CHECKING:
    from uxhooks.lint.styles.contrast import Contrast, Failure
    from uxhooks.lint.styles.style import Resolved

_WATERMARK = 1.5  # text this faint is decoration, or the wrong colour altogether
_BRIGHT_FILL = 2.2  # white text under this ratio turns dark, since the fill would turn muddy
_SMALL_SHIFT, _LARGE_SHIFT = 0.08, 0.22  # distances in OKLab
_PRIMITIVE = r"\d$|white|black"
_STATES = r"(?:group-|peer-)?(?:hover|focus|focus-visible|active):"
_MAX_ALTERNATIVES = 3


def in_place(declaration: Span, pair: Pair, is_fill: bool) -> ProposedFix | None:
    """For a pair of colours that no element is known to use."""
    literal, side = literal_in(declaration), Side([pair], is_fill)
    if literal is None or side.ideal is None or contrast(*pair[:2]) < _WATERMARK:
        return None
    return _fix(recolored(literal, side.ideal))


def in_rule(
    ink: Resolved, fill: Resolved, pair: Pair, context: Context
) -> list[ProposedFix | None]:
    """For a rule that sets both colours. A variable gives way to a near one, or is changed."""
    is_fill = _is_light_on_color(pair) and contrast(*pair[:2]) >= _BRIGHT_FILL
    found, side = fill if is_fill else ink, Side([pair], is_fill)
    name = re.fullmatch(r"var\((--[\w-]+)\)", found.written)
    if not name or not side.ideal or contrast(*pair[:2]) < _WATERMARK:
        return [in_place(found, pair, is_fill)]
    variables = context.styles.variables
    colors = {
        each: color
        for each in variables.values
        if each.startswith("--")
        and (color := parse_color(variables.resolve_certain(f"var({each})")))
    }
    near = near_variables(name[1], colors, side, side.ideal)
    fixes = [_fix(_with_variable(found, each)) for each in near]
    is_small = distance(side.color, side.ideal) <= (_LARGE_SHIFT if is_fill else _SMALL_SHIFT)
    for definition in variable_definitions(context.document):
        if is_small and definition.name == name[1] and not re.search(_PRIMITIVE, name[1]):
            fixes.append(in_place(definition, pair, is_fill))
    return fixes


def _is_light_on_color(pair: Pair) -> bool:
    return pair[0].luminance > 0.8 and is_vivid(pair[1])


def _with_variable(declaration: Span, name: str) -> Change | None:
    """In place of its colour, or of the variable that it has now."""
    source, start = declaration.source, declaration.start
    old = re.search(r"(?<!\()var\(--[\w-]+\)", source) if source.count("(") == 1 else None
    span = Span(declaration.file, start + old.start(), start + old.end()) if old else None
    written = span or literal_in(declaration)
    return (written, f"var({name})") if written else None


def _fix(change: Change | None, *more: Change | None) -> ProposedFix | None:
    title = f"Change {change[0].source} to {change[1]}" if change else ""
    return unsafe_fix(title, change, *filter(None, more))


class Recoloring:
    """The fixes for the failures that one place causes."""

    def __init__(
        self,
        failures: Sequence[Failure],
        judge: Contrast,
        context: Context,
        span_of: Callable[[Place], Span],
    ) -> None:
        self._failure = min(failures, key=lambda each: each.paint.ratio)
        self._pairs = [
            (each.paint.text, each.paint.background, _target(each, context))
            for each in (self._failure, *failures)
            if each.scheme == self._failure.scheme
        ]
        self._judge = judge
        self._context = context
        self._span_of = span_of

    def fixes(self, cause: Place) -> list[ProposedFix]:
        if self._failure.paint.ratio < _WATERMARK:
            return []
        return list(filter(None, self._alternatives(cause)))[:_MAX_ALTERNATIVES]

    def _alternatives(self, cause: Place) -> Iterator[ProposedFix | None]:
        paint = self._failure.paint
        if paint.fading:
            yield self._less_faded(self._span_of(paint.fading))
            return
        sides = [(paint.ink, False), (paint.fill, True)]
        is_light_on_color = _is_light_on_color(self._pairs[0])
        # On a dark page, where light text passes, a darker fill would sink into it.
        is_dark_page = is_light_on_color and self._judge.passes_on_page(self._failure)
        if is_light_on_color and paint.ratio >= (MAX_FLIPPED if is_dark_page else _BRIGHT_FILL):
            sides.reverse()
        for value, is_fill in sides:
            color = value and parse_color(value.text)
            if not value or not color or (is_fill and color.alpha < 1):
                continue
            side = Side(self._pairs, is_fill)
            if side.is_flipped and value.box not in paint.boxes[: self._depth_of_fill() + 1]:
                continue  # other text inherits it, on other backgrounds
            is_partner = side.is_flipped and paint.fill and own_pair(value, paint.fill, paint.text)
            if is_partner or cause in (place for _, place in value.variables):
                yield self._at_token(value, side) if color.alpha == 1 else None
            elif value.place == cause or (is_light_on_color and self._is_beside(value, cause)):
                yield from self._at_use(value, color, side)

    def _depth_of_fill(self) -> int:
        boxes, fill = self._failure.paint.boxes, self._failure.paint.fill
        return boxes.index(fill.box) if fill and fill.box in boxes else 0

    def _is_beside(self, value: Value, cause: Place) -> bool:
        """Whether it is the other half of a pair, and no colour that the text merely inherits."""
        return value.place.path == cause.path and value.box in self._failure.paint.boxes

    def _less_faded(self, opacity: Span) -> ProposedFix | None:
        ink, side = self._failure.paint.ink, Side(self._pairs, False)
        color = parse_color(ink.text) if ink else Color(0, 0, 0)
        percent = passing_opacity(color, side) if color else 100
        if is_editable_class(opacity, self._context):
            if percent < 100:
                return _fix(set_class(opacity, f"opacity-{percent}", self._context))
            return unsafe_fix("Remove the opacity", (opacity, ""))
        number = re.fullmatch(r"(opacity\s*:\s*)[\d.]+", opacity.source)
        if number and percent < 100:
            return _fix((opacity, f"{number[1]}{percent / 100:g}"))
        return unsafe_fix("Remove the opacity", remove_entry(opacity)) if number else None

    def _at_use(self, value: Value, color: Color, side: Side) -> Iterator[ProposedFix | None]:
        place, context = self._span_of(value.place), self._context
        is_class = is_editable_class(place, context)
        literal = None if is_class else literal_in(place)
        if color.alpha < 1 and (percent := passing_opacity(color, side)):
            name = ClassName.of(place.source, context)
            if is_class and name.modifier and (percent < 100 or not side.is_flipped):
                yield _fix(set_class(place, name.base + f"/{percent}" * (percent < 100), context))
                return
            if literal and percent < 100:
                yield _fix(recolored(literal, color.with_alpha(percent / 100)))
                return
        if side.ideal is None:
            return
        if is_class:
            yield from self._other_class(value, place, side, side.ideal)
            return
        yield self._token_if_at_fault(value, side)
        old = value.variables[0][0] if value.variables else ""
        for variable in near_variables(old, self._variables(value), side, side.ideal):
            yield _fix(_with_variable(place, variable))
        if literal:
            yield _fix(recolored(literal, side.ideal))

    def _other_class(
        self, value: Value, token: Span, side: Side, ideal: Color
    ) -> Iterator[ProposedFix | None]:
        variables = self._context.styles.variables
        prefix, _, key = ClassName.of(token.source, self._context).base.partition("-")
        if prefix not in ("bg", "text"):
            return
        own = self._theme_colors(value, variables.tokens)
        stock = self._theme_colors(value, default_tokens(variables.tailwind or 3))
        shades = {} if side.is_flipped else same_scale(key, stock | own)
        keys = passing_colors(shades, side, ideal, within=1)[:1]
        if key not in own:
            keys = [*passing_colors(own, side, ideal)[:1], *keys]
        yield from (self._with_key(value, token, each) for each in keys)
        yield self._token_if_at_fault(value, side)
        if key.startswith("[#"):
            yield self._with_key(value, token, f"[{ideal.hex}]")
        elif not keys:
            fill = self._failure.paint.fill
            if side.is_flipped and fill:  # the darkest shade of the fill
                scale = ClassName.of(self._span_of(fill.place).source, self._context).base
                stock = same_scale(scale.partition("-")[2], stock) or stock
            others = passing_colors(own, side, ideal, NEAR * 2) or passing_colors(
                stock, side, ideal, 1
            )
            yield from (self._with_key(value, token, each) for each in others[:1])

    def _with_key(self, value: Value, token: Span, key: str) -> ProposedFix | None:
        """The other theme keeps its colour, and a hover shade moves along."""
        context, name = self._context, ClassName.of(token.source, self._context)
        prefix = name.base.partition("-")[0]
        if (change := set_class(token, f"{prefix}-{key}", context)) is None:
            return None
        siblings = [
            (each, ClassName.of(each.name, context))
            for each in value.box.element.classes
            if each.file.path == token.file.path and each.name != token.source
        ]
        has_dark = any(
            other.variants == "dark:" and other.base.startswith(f"{prefix}-")
            for _, other in siblings
        )
        if not name.variants and not has_dark and self._passes_in_other_theme(value):
            if self._failure.scheme.prefers_dark:
                return _fix((token, f"{token.source} dark:{change[1]}"))
            change = token, f"{change[1]} dark:{token.source}"
        states = [
            set_class(each, moved + other.modifier, context)
            for each, other in siblings
            if re.sub(_STATES, "", other.variants) == name.variants != other.variants
            if (moved := moved_along(other.base, name.base, f"{prefix}-{key}"))
        ]
        borders = [  # one in the fill's colour is meant to be unseen
            set_class(each, f"border-{key}", context)
            for each, other in siblings
            if other == name._replace(base=name.base.replace("bg-", "border-", 1))
        ]
        return _fix(change, *states, *borders)

    def _passes_in_other_theme(self, value: Value) -> bool:
        """Whether there is one with the opposite background, which `dark:` can tell apart."""
        failure, judge = self._failure, self._judge
        for scheme in judge.schemes:
            if scheme.prefers_dark != failure.scheme.prefers_dark and judge.is_used(scheme):
                other = judge.colors(failure.paint.boxes[0].element, scheme)
                if other and other.ratio >= failure.needed and value is failure.paint.ink:
                    return True
        return False

    def _token_if_at_fault(self, value: Value, side: Side) -> ProposedFix | None:
        """A token that fails only on this background must keep its value for the others."""
        if side.ideal is None or side.is_flipped:
            return None
        fails_everywhere = side.is_fill or not self._judge.passes_on_page(self._failure)
        changed = self._failure._replace(paint=self._failure.paint._replace(text=side.ideal))
        if not side.is_fill and not self._judge.passes_on_page(changed):
            return None
        limit = _LARGE_SHIFT if fails_everywhere else _SMALL_SHIFT
        return self._at_token(value, side) if distance(side.color, side.ideal) <= limit else None

    def _at_token(self, value: Value, side: Side) -> ProposedFix | None:
        if side.ideal is None:
            return None
        if value.variables:
            name, place = value.variables[-1]
            literal = literal_in(self._span_of(place))
        else:
            name = ClassName.of(self._span_of(value.place).source, self._context).base
            name, literal = name.partition("-")[2], None
            if f"--color-{name}" in self._context.styles.variables.tokens:
                literal = self._in_config(name)
        if literal is None or re.search(_PRIMITIVE, name):
            return None
        change = recolored(literal, side.ideal)
        return unsafe_fix(f"Change the token {name} to {change[1]}", change)

    def _in_config(self, key: str) -> Span | None:
        """Where the Tailwind config, or `@theme`, writes a colour, if only one place does."""
        graph, value = self._context.graph, self._context.styles.variables.tokens[f"--color-{key}"]
        name = re.escape(key.rpartition("-")[2])
        entry = rf"""(?:{name}|DEFAULT)["']?\s*:\s*["']?({re.escape(value)})"""
        paths = {self._context.document.path, *graph.matching(r"(?:^|/)tailwind\.config\.\w+$")}
        places = [
            Place(path, *found.span(1))
            for path in paths
            for found in re.finditer(entry, graph.text(path) or "")
        ]
        return self._span_of(places[0]) if len(places) == 1 and parse_color(value) else None

    def _theme_colors(self, value: Value, tokens: dict[str, str]) -> dict[str, Color]:
        """By the key that a class uses, as they resolve on the element."""
        return {
            name.removeprefix("--color-"): color
            for name, written in tokens.items()
            if name.startswith("--color-") and (color := _resolved(written, value))
        }

    def _variables(self, value: Value) -> dict[str, Color]:
        names = (name for name in self._context.styles.variables.values if name.startswith("--"))
        return {name: color for name in names if (color := _resolved(f"var({name})", value))}


def _target(failure: Failure, context: Context) -> float:
    """The rule gives text of unknown size the lower limit. A fix must suit small text too."""
    element = failure.paint.boxes[0].element
    is_headline = any(each.tag in ("h1", "h2") for each in self_and_ancestors(element, 3))
    size = max(context.styles.font_size(element) or 0, wide_font_size(element, context))
    return failure.needed if is_headline or size >= LARGE_BOLD_PIXELS else NORMAL_TEXT


def _resolved(written: str, value: Value) -> Color | None:
    def replacement(reference: re.Match[str]) -> str:
        found = value.box.variable(reference[1])
        return found.text if found else ""

    with suppress(UnknownError):
        text = re.sub(r"var\((--[\w-]+)\)", replacement, written.replace("<alpha-value>", "1"))
        return parse_color(text)
    return None
