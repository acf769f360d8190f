"""How a box is drawn: its corners, padding, fill, border, shadow and size of type."""

from __future__ import annotations

from uxhooks.lint.model import Element
from uxhooks.lint.rule import Context
from uxhooks.lint.styles.style import Style
from uxhooks.lint.styles.values import font_pixels, pixels, words


def corner_radius(style: Style) -> float:
    """The largest radius in pixels. A percentage counts as round, an unknown value as 8."""
    radii = [0.0]
    for found in style.all("border-radius", "border-top-right-radius"):
        for word in words(found.value)[:4]:
            size = 9999.0 if word.endswith("%") else font_pixels(word)
            radii.append(8.0 if size is None else size)
    return max(radii)


def is_round(style: Style) -> bool:
    return corner_radius(style) >= 40


def padding(style: Style) -> float:
    """The largest padding in pixels; an unknown value counts as 16."""
    sides = style.all("padding", "padding-inline", "padding-block", "padding-left", "padding-top")
    sizes = [font_pixels(word) for found in sides for word in words(found.value)]
    return max((16.0 if size is None else size for size in sizes), default=0.0)


def has_fill(style: Style) -> bool:
    fills = style.all("background-color", "background-image")
    if any(not fill.variant and fill.value not in ("transparent", "none") for fill in fills):
        return True
    return any(name.startswith("bg-") for name in style.unrecognised)  # its theme is out of sight


def has_border(style: Style) -> bool:
    return any(pixels(found.value) != 0 for found in style.all("border-width"))


def has_shadow(style: Style) -> bool:
    return style.value("box-shadow") not in ("", "none")


def wide_font_size(element: Element, context: Context) -> float:
    """The element's own size on a wide screen, or 0 when it sets none that we can read."""
    return font_pixels(context.styles.of(element).wide_value("font-size")) or 0.0
