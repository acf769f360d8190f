"""Turn a stock gradient, or gradient text, into one colour: the project's primary, or a stop."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from uxhooks.color import Color, find_colors, parse_color
from uxhooks.lint.model import ClassToken, Declaration, Element, Styled
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.fixing.editing import (
    Change,
    ClassName,
    remove_class,
    remove_style,
    set_class,
    set_value,
    unsafe_fix,
)
from uxhooks.lint.rules.helpers.appearance import is_vivid
from uxhooks.lint.rules.helpers.tokens import supports_variables
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import gradients, layers

_PRIMARY_NAMES = ("primary", "brand")
_MAX_LIGHTNESS_SHIFT = 0.15  # any more, and what lies on it or behind it may become unreadable
_STOPS = ("--tw-gradient-from", "--tw-gradient-via", "--tw-gradient-to")
_SHAPE = r"-?bg-(?:gradient-to|linear|radial|conic)|(?:from|via|to)-\d+%"
_MAX_COLORS = 3
_FOR_CLIPPING = ("background-clip", "color", "-webkit-text-fill-color", "background-size")


def one_color(node: Styled, image: Resolved, context: Context) -> list[ProposedFix | None]:
    """The alternatives, best first."""
    found = gradients(image.value)
    if len(found) != 1 or len(layers(image.value)) != 1 or not found[0].colors or image.external:
        return []
    style = context.styles.own(node)
    is_text = any(clip.value == "text" for clip in style.all("background-clip"))
    clear = (each for each in style.all("color") if each.color and not each.color.alpha)
    if is_text and any(each.variant != image.variant for each in clear):
        return []  # it shows only in another state, where the text would be left invisible
    if not is_text and (_fades(found[0].colors) or _covers_a_part(node, image, context)):
        return [_in_one_hue(node, image, context)]
    clipping = [
        remove_style(each, context)
        for each in (style.all(*_FOR_CLIPPING) if is_text else ())
        if each.variant == image.variant and each.branch in ((), image.branch)
    ]
    if isinstance(image.cause, Declaration):
        choices = _declarations(image, image.cause, is_text, context)
    elif style.all(*_STOPS):
        choices = _classes(node, image, is_text, context)
    else:
        choices = _one_class(image, is_text, context)
    fixes = [unsafe_fix(f"Use {name} alone", *changes, *clipping) for name, changes in choices]
    if not is_text:
        return fixes[:_MAX_COLORS]
    plain = unsafe_fix(
        "Use the colour of the text around it", *_without_gradient(node, image, context), *clipping
    )
    # One coloured phrase in a headline is a tell of its own.
    headline = node.parent if isinstance(node, Element) else None
    is_phrase = headline and headline.tag in ("h1", "h2") and len(headline.children) > 1
    return [plain] if is_phrase else [*fixes[:_MAX_COLORS], plain]


def _fades(colors: Sequence[Color]) -> bool:
    """Whether it lets through more in one place than in another, as a scrim on a picture does."""
    alphas = {color.alpha for color in colors}
    return len(alphas) > 1 and not alphas.isdisjoint((0, 1))


def _covers_a_part(node: Styled, image: Resolved, context: Context) -> bool:
    """As an underline does. A percentage under 100, or a length, limits its size."""
    sizes = [each.value for each in context.styles.own(node).all("background-size")]
    sizes.append(image.value.rpartition(")")[2].partition("/")[2])
    return any(re.search(r"\d(?:px|r?em)|(?<![\d.])\d\d?%", size) for size in sizes)


def _in_one_hue(node: Styled, image: Resolved, context: Context) -> ProposedFix | None:
    """It stays a gradient, where a flat colour would cover more than it does."""
    if not isinstance(image.cause, Declaration):
        stops = [
            stop
            for stop in context.styles.own(node).all(*_STOPS)
            if (stop.variant, stop.branch) == (image.variant, image.branch)
            if stop.file is image.file and stop.color and stop.color.alpha
        ]
        name, changes = _one_hue(stops, context) if stops else ("", [])
        return unsafe_fix(f"Use {name} alone", *changes)
    value = image.cause.value
    visible = [each for each in find_colors(value) if each[2].alpha]
    if not visible or re.search(r"var\(|[$@]", value):
        return None
    first = visible[0][2]
    for start, end, color in reversed(visible[1:]):
        value = value[:start] + first.with_alpha(color.alpha).hex + value[end:]
    return unsafe_fix(f"Use {first.opaque_hex} alone", set_value(image.cause, value))


def _without_gradient(node: Styled, image: Resolved, context: Context) -> list[Change | None]:
    stops = context.styles.own(node).all(*_STOPS)
    if any(stop.branch != image.branch or stop.file is not image.file for stop in stops):
        return [None]
    shapes = [remove_class(token, context) for token in _shape_classes(node, image, context)]
    return [*shapes, *(remove_style(each, context) for each in stops or [image])]


def _shape_classes(node: Styled, image: Resolved, context: Context) -> list[ClassToken]:
    """The gradient's direction, and the positions of its stops."""
    return [
        token
        for token in node.classes
        if token.branch == image.branch and token.file is image.file
        if re.match(_SHAPE, ClassName.of(token.name, context).base)
    ]


def _can_replace(primary: Color | None, image: Resolved) -> bool:
    """A starter's near-black primary is no brand colour."""
    stops = [stop.oklch.lightness for stop in gradients(image.value)[0].colors]
    if primary is None or not is_vivid(primary):
        return False
    return abs(primary.oklch.lightness - sum(stops) / len(stops)) <= _MAX_LIGHTNESS_SHIFT


def _primary_keys(image: Resolved, context: Context) -> Iterator[str]:
    variables = context.styles.variables
    for key in (name + shade for name in _PRIMARY_NAMES for shade in ("", "-600", "-500")):
        value = variables.tokens.get(f"--color-{key}", "").replace("<alpha-value>", "1")
        if _can_replace(variables.color(value), image):
            yield key
            return


def _declarations(
    image: Resolved, cause: Declaration, is_text: bool, context: Context
) -> Iterator[tuple[str, list[Change | None]]]:
    gradient, styles = gradients(image.value)[0], context.styles
    colors = []
    is_opaque = all(stop.alpha == 1 for stop in gradient.colors)
    for name in (f"--{kind}{each}" for each in _PRIMARY_NAMES for kind in ("", "color-")):
        if name in styles.visible_variables and is_opaque and supports_variables(image, context):
            for spelling in (f"var({name})", f"hsl(var({name}))"):
                if _can_replace(parse_color(styles.variables.resolve(spelling)), image):
                    colors.append(spelling)
    written = next(iter(gradients(cause.value)), gradient)
    for stop in layers(written.arguments):
        spelling = re.sub(r"(?:\s+-?[\d.]+[a-z%]*)+$", "", stop)
        if (color := parse_color(styles.variables.resolve(spelling))) and color.alpha:
            colors.append(spelling)
    for spelling in dict.fromkeys(colors):
        if cause.name == "background" or (cause.name == "background-image" and not image.branch):
            name = "color" if is_text else "background-color" * (cause.name != "background")
            yield spelling, [set_value(cause, spelling, name)]
        else:  # a variable or a border image must still be an image
            rest = cause.value.rpartition(")")[2]
            yield spelling, [set_value(cause, f"linear-gradient({spelling}, {spelling}){rest}")]


def _one_class(
    image: Resolved, is_text: bool, context: Context
) -> Iterator[tuple[str, list[Change | None]]]:
    """A whole gradient from the theme, or in brackets."""
    for key in _primary_keys(image, context):
        yield key, [set_class(image, f"{'text' if is_text else 'bg'}-{key}", context)]


def _classes(
    node: Styled, image: Resolved, is_text: bool, context: Context
) -> Iterator[tuple[str, list[Change | None]]]:
    """The stops of each state, such as `hover:`, become one class."""
    style = context.styles.own(node)
    states: dict[tuple[str, ...], list[Resolved]] = {}
    for stop in style.all(*_STOPS):
        if stop.branch == image.branch and stop.file is image.file:
            states.setdefault(stop.variant, []).append(stop)
    parts = _shape_classes(node, image, context)
    own = states.get(image.variant, [])
    has_others = sum(map(len, states.values())) < len(style.all(*_STOPS))
    shown_in = {ClassName.of(part.name, context).variants for part in parts}
    is_shown = any(ClassName.of(stop.source, context).variants in shown_in for stop in own)
    # The direction serves other stops too, or only a state such as `hover:` has one.
    if not is_shown or (has_others and not image.branch):
        if own and not is_text:
            yield _one_hue(own, context)
        return
    prefix, resting = "text" if is_text else "bg", min(states, key=len)
    covered = [
        remove_style(fill, context)
        for fill in style.all("background-color")
        if not is_text and fill.variant == resting and fill.file is image.file
    ]
    choices: list[str | Resolved] = [*_primary_keys(image, context), *_best_first(states[resting])]
    for choice in choices:
        changes: list[Change | None] = [remove_class(part, context) for part in parts]
        for variant, stops in states.items():
            like = (
                stop for stop in stops if not isinstance(choice, str) and stop.name == choice.name
            )
            kept = next(like, stops[0])
            name = ClassName.of(kept.source, context)
            color = name.base.partition("-")[2] + name.modifier
            if isinstance(choice, str):
                color = choice + (name.modifier or "/90" * kept.is_on("hover"))
            if variant == resting:
                shown = color
            changes.append(set_class(kept, f"{prefix}-{color}", context))
            changes += [remove_style(stop, context) for stop in stops if stop is not kept]
        if not is_text and (hover := _own_hover(node, states, shown, context)):
            changes = [_with_class(change, f"bg-{shown}", hover) for change in changes]
        yield shown, [*changes, *covered]


def _best_first(stops: list[Resolved]) -> list[Resolved]:
    """The project's own colours, then the order in which they are drawn."""
    visible = [stop for stop in stops if stop.color and stop.color.alpha]
    return sorted(visible, key=lambda stop: stop.origin != "token")


def _own_hover(
    node: Styled, states: dict[tuple[str, ...], list[Resolved]], color: str, context: Context
) -> str:
    """The gradient hid a component's own hover colour, which would now clash."""
    fills = context.styles.own(node).all("background-color")
    is_uncovered = isinstance(node, Element) and any(
        fill.variant == ("hover",) and fill.file is not context.document.file for fill in fills
    )
    is_needed = is_uncovered and ("hover",) not in states and "/" not in color
    return f"hover:bg-{color}/90" if is_needed else ""


def _with_class(change: Change | None, after: str, added: str) -> Change | None:
    return (change[0], f"{after} {added}") if change and change[1] == after else change


def _one_hue(stops: list[Resolved], context: Context) -> tuple[str, list[Change | None]]:
    """Give every stop the first one's hue, and keep its own shade."""
    first, *others = (ClassName.of(stop.source, context) for stop in stops)
    color = first.base.partition("-")[2]
    family = re.sub(r"-\d+$", "", color)
    changes = []
    for stop, name in zip(stops[1:], others, strict=True):
        shade = re.search(r"-\d+$", name.base)
        new = family + shade[0] if shade and family != color else color
        utility = f"{name.base.partition('-')[0]}-{new}{name.modifier}"
        changes.append(set_class(stop, utility, context))
    return family, changes
