"""Join the classes that only work together: a gradient's parts, a colour and its opacity."""

from __future__ import annotations

from uxhooks.lint.model import Branch, ClassToken, exclusive
from uxhooks.lint.styles.style import Resolved, Style, Variant
from uxhooks.lint.styles.tailwind.utilities import GRADIENT_SHAPE, faded
from uxhooks.lint.styles.values import number

_STOPS = ("--tw-gradient-from", "--tw-gradient-via", "--tw-gradient-to")
_OPACITIES = {"--tw-bg-opacity": "background-color", "--tw-text-opacity": "color"}
_MOST_CASES = 64


def compose(style: Style, text: str, is_fragment: bool) -> None:
    """Add what the parts make. A fragment's other classes, such as the direction, are elsewhere."""
    for opacity_name, name in _OPACITIES.items():
        opacities = {found.variant: found for found in style.all(opacity_name)}
        for color in style.all(name):
            if opacity := opacities.get(color.variant):
                share = None if opacity.branch else number(opacity.value)
                color.value = faded(color.value, share)
    cases = dict.fromkeys((stop.variant, stop.branch) for stop in style.all(*_STOPS))
    for variant, branch in list(cases)[:_MOST_CASES]:
        if gradient := _gradient(style, variant, branch, text, is_fragment):
            style.by_name.setdefault("background-image", []).append(gradient)


def _gradient(
    style: Style, variant: Variant, branch: Branch, text: str, is_fragment: bool
) -> Resolved | None:
    first, middle, last = (_part(style, name, variant, branch) for name in _STOPS)
    shape = _part(style, GRADIENT_SHAPE, variant, branch) or next(
        (found for found in style.all(GRADIENT_SHAPE) if not exclusive(found.branch, branch)), None
    )
    image = style.get("background-image")
    if shape:
        template = shape.value + "var(--tw-gradient-stops))"
    elif image and "--tw-gradient-stops" in image.value:
        template = image.value
    elif is_fragment and first and last:
        template = "linear-gradient(var(--tw-gradient-stops))"
    else:
        return None
    stops = [stop for stop in (first, middle, last) if stop]
    values = [stop.value for stop in stops]
    values = [*([] if first else ["transparent"]), *values, *([] if last else ["transparent"])]
    value = template.replace("var(--tw-gradient-stops)", ", ".join(values))
    own = [stop for stop in stops if (stop.variant, stop.branch) == (variant, branch)] or stops
    cause = _covering([*own, shape] if shape and shape.variant == variant else own, text, branch)
    origin = "token" if all(stop.origin == "token" for stop in stops) else stops[0].origin
    return Resolved(("background-image", value, value, variant, origin, False), cause)


def _part(style: Style, name: str, variant: Variant, branch: Branch) -> Resolved | None:
    """The most specific declaration that holds under both the variant and the branch."""
    holding = [
        found
        for found in reversed(style.all(name))
        if set(found.variant) <= set(variant) and set(found.branch) <= set(branch)
    ]
    return max(holding, key=lambda found: len(found.variant) + len(found.branch), default=None)


def _covering(parts: list[Resolved], text: str, branch: Branch) -> ClassToken:
    """One span over the parts that share a line and a string with the first."""
    start, end = parts[0].start, parts[0].end
    for part in parts[1:]:
        between = text[end : part.start] or text[part.end : start]
        if not any(mark in between for mark in "\n'\"`{}"):
            start, end = min(start, part.start), max(end, part.end)
    return ClassToken(text[start:end], start, end, branch)
