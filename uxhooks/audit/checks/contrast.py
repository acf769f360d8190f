"""Measures contrast in screenshots, for text over gradients, photographs and glass."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from PIL import Image

from uxhooks.audit.model import Area, Box, Hit, Node
from uxhooks.audit.tab import Tab
from uxhooks.color import Color, contrast, parse_color

MAX_SCREENS = 20
# A letter passes if this share of the pixels behind it give enough contrast. A shadow works only
# at the letter's edge, so there few need to.
_PASSING_SHARE = 0.25
_PASSING_SHARE_WITH_SHADOW = 0.02
_FAILING_LETTERS = 0.25  # the share of a text that must fail
_TRACE_RATIO = 1.05  # below this, two colours are the same but for noise
_WATERMARK_RATIO = 1.5  # large text below this is not meant to be read
_MAX_LETTERS = 40  # measured in one text, evenly spaced
_SAMPLES = 8  # across and down a letter


class _Letter(NamedTuple):
    ratio: float
    background: Color
    ink: Color
    is_flat: bool  # all its pixels are alike


async def check_contrast(tab: Tab, warnings: list[str]) -> list[Hit]:
    """Call after axe-core, which says what it could not decide."""
    texts = await tab.call("startMeasuring", [*tab.broken, *tab.unreachable])
    hits: list[Hit] = []
    for _ in range(MAX_SCREENS):
        if (on_screen := await tab.call("nextTextsToMeasure")) is None:
            break
        if not (lines := [Box(*line) for each in on_screen for line in each["lines"]]):
            continue
        left, top, _, _ = area = _around(lines)
        bare = await tab.picture(area)
        await tab.call("paintTexts", True)
        solid = await tab.picture(area)
        # A script may have moved or covered a text meanwhile.
        unmoved = await tab.call("linesOnScreen")
        for each in (each for each in on_screen if each in unmoved):
            lines = [Box(x - left, y - top, *size) for x, y, *size in each["lines"]]
            hits += _judge(texts[each["index"]], lines, bare, solid)
    else:
        warnings.append(f"contrast over images was measured on {MAX_SCREENS} screens only")
    await tab.call("clearPaint")
    return hits


def _around(lines: list[Box]) -> Area:
    return (
        math.floor(min(line.x for line in lines)),
        math.floor(min(line.y for line in lines)),
        math.ceil(max(line.x + line.width for line in lines)),
        math.ceil(max(line.y + line.height for line in lines)),
    )


def _judge(
    text: dict[str, Any], lines: list[Box], bare: Image.Image, solid: Image.Image
) -> Iterator[Hit]:
    is_large = text["size"] >= 24 or (text["size"] >= 18.66 and text["weight"] >= 700)
    needed = 3 if is_large else 4.5
    cells = [cell for line in lines for cell in _cells(line)]
    cells = cells[:: math.ceil(len(cells) / _MAX_LETTERS) or 1]
    letters = sorted(_measure(cell, bare, solid, text["hasShadow"]) for cell in cells)
    node, color = Node.from_json(text["node"]), parse_color(text["color"] or "")
    letters = [each for each in letters if _is_drawn(each, color)]
    failing = [letter for letter in letters if letter.ratio < needed]
    if not failing or len(failing) < _FAILING_LETTERS * len(letters):
        return
    ratio, background, ink, is_flat = failing[len(failing) // 2]
    if is_large and text["mayBeWatermark"] and ratio < _WATERMARK_RATIO:
        return
    verdict = f"has a contrast of {math.floor(ratio * 100) / 100:g}:1"
    if color and is_flat and len({letter[1:] for letter in letters}) == 1:
        cause = f"{ink.hex} on {background.hex}"  # a plain colour pair, named as axe-core's are
        message = f"Text in {cause} {verdict}"
    else:
        cause = f"{color.hex if color else 'gradient'} {node.signature}"
        subject = f"Text in {color.hex}" if color else "Gradient text"
        message = f"{subject} {verdict} with the pixels behind it (about {background.hex})"
    yield Hit("text-contrast", cause, f"{message}, and needs {needed:g}:1", node)


def _is_drawn(letter: _Letter, color: Color | None) -> bool:
    """Where a fill of another colour left no trace, the text has moved or lies under something."""
    is_alike = color is not None and contrast(color, letter.background) < _TRACE_RATIO
    return is_alike or letter.ratio >= _TRACE_RATIO


def _cells(line: Box) -> Iterator[Area]:
    """The line in squares of about one letter, inside its edges."""
    left, right = math.ceil(line.x), math.floor(line.x + line.width)
    top, bottom = math.ceil(line.y), math.floor(line.y + line.height)
    count = max(1, (right - left) // (bottom - top))
    for index in range(count):
        start, end = (left + (right - left) * at // count for at in (index, index + 1))
        yield start, top, end, bottom


def _measure(cell: Area, bare: Image.Image, solid: Image.Image, has_shadow: bool) -> _Letter:
    """The contrast that the best part of one letter's background reaches."""
    side = _SAMPLES * (2 if has_shadow else 1)
    behind, ink = (
        picture.resize((side, side), Image.Resampling.NEAREST, cell).tobytes()
        for picture in (bare, solid)
    )
    pairs = Counter((behind[at : at + 3], ink[at : at + 3]) for at in range(0, len(ink), 3))
    ratios = sorted(((_ratio(*pair), pair, count) for pair, count in pairs.items()), reverse=True)
    wanted = side * side * (_PASSING_SHARE_WITH_SHADOW if has_shadow else _PASSING_SHARE)
    while (wanted := wanted - ratios[0][2]) > 0:
        del ratios[0]
    ratio, (background, color), _ = ratios[0]
    return _Letter(ratio, _color(background), _color(color), len(pairs) == 1)


def _ratio(first: bytes, second: bytes) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=65536)
def _luminance(pixel: bytes) -> float:
    return _color(pixel).luminance


def _color(pixel: bytes) -> Color:
    return Color(*(channel / 255 for channel in pixel))
