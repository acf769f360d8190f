"""The colour of an element's text and of what is behind it, from the cascade."""

from __future__ import annotations

import re
from typing import NamedTuple

from uxhooks.color import Color, contrast, parse_color
from uxhooks.lint.model import Attribute
from uxhooks.lint.reference import word_set
from uxhooks.lint.reference.markers import PORTAL
from uxhooks.lint.reference.visual import OFF_SCREEN
from uxhooks.lint.styles.computed import Box, Place, UnknownError, Value, with_scheme
from uxhooks.lint.styles.matching import YES
from uxhooks.lint.styles.values import number, pixels

_BLACK, _WHITE, _CLEAR = Color(0, 0, 0), Color(1, 1, 1), Color(0, 0, 0, 0)
# Chromium's own colours, in the light and in the dark scheme.
_CANVAS = ("#fff", "#121212")
_BROWSER_TEXT = {"html": ("#000", "#fff"), "a": ("#00e", "#9e9eff"), "button": ("#000", "#fff")}
_BROWSER_FILL = {"button": ("#efefef", "#6b6b6b")}
_CONTROLS = word_set("input select textarea option mark dialog")
_INHERITING = ("inherit", "currentcolor", "unset")
_REPAINTING = word_set(
    "text-shadow filter mix-blend-mode -webkit-text-fill-color -webkit-text-stroke"
)
_COLORS = ("color", "background", "background-color")
_NO_EFFECT = r"none|normal|unset|initial|currentcolor|0|(?:blur\(0(?:px)?\)|drop-shadow\(.*\))"
_PAINTING_ATTRIBUTES = word_set(
    "bgcolor background color text data-bg data-background popover bg tw"
)
_ANIMATING_PROPS = ("animate", "whileinview", "variants")  # Motion's
OVERLAP = 32  # pixels
_FROSTED, _NEARLY_OPAQUE = 0.6, 0.8


class Paint(NamedTuple):
    text: Color  # both opaque, as seen
    background: Color
    ink: Value | None  # the declarations behind them; None for the browser's own
    fill: Value | None
    boxes: list[Box]  # from the text's own to the one that hides all behind it
    is_faded: bool  # by an opacity, or by a translucent colour
    fading: Place | None  # the nearest opacity

    @property
    def ratio(self) -> float:
        return contrast(self.text, self.background)


def paint(box: Box, tint: tuple[Box, Color] | None = None) -> Paint:
    """Paint the text on each fill around it in turn, with a tint over one. Raises UnknownError."""
    ink, text = _ink(box)
    background, fill, fading, is_faded = _CLEAR, None, None, text.alpha < 1
    boxes: list[Box] = []
    for current in box.lineage():
        if background.alpha > 0.999:
            # An opacity further out fades the text and its background alike.
            if "opacity" not in current.declared or current.tag is None or _opacity(current) == 1:
                continue
            raise UnknownError
        boxes.append(current)
        _require_plain(current)
        declared, color = _fill(current)
        if tint and tint[0] is current:
            color = tint[1].over(color)
        if color.alpha:
            is_faded = is_faded or color.alpha < 1
            fill = fill or declared
            text, background = text.over(color), background.over(color)
        if (opacity := _opacity(current)) < 1:
            text, background = (c.with_alpha(c.alpha * opacity) for c in (text, background))
            winner = current.winner("opacity")
            is_faded, fading = True, fading or (winner and winner.place)
        if background.alpha <= 0.999 and _may_leave_parent(current, background.alpha):
            return Paint(*_over_anything(text, background), ink, fill, boxes, is_faded, fading)
    if background.alpha <= 0.999:
        canvas = _browser_color(boxes[-1], _CANVAS)
        text, background = text.over(canvas), background.over(canvas)
    return Paint(text, background, ink, fill, boxes, is_faded, fading)


def _over_anything(text: Color, background: Color) -> tuple[Color, Color]:
    """The best case, for a bar that floats over the page and lets a little of it through."""
    ends = [(text.over(backdrop), background.over(backdrop)) for backdrop in (_BLACK, _WHITE)]
    if background.alpha < _NEARLY_OPAQUE:
        raise UnknownError
    return max(ends, key=lambda pair: contrast(*pair))


def _ink(box: Box) -> tuple[Value | None, Color]:
    sheets = box.cascade.sheets
    for current in box.lineage():
        if not current.is_known or (current is not box and current.may_style_descendants):
            raise UnknownError
        found = current.value("color")
        if found and found.text.lower() not in _INHERITING:
            return found, _color(found, "--tw-text-opacity")
        tag = current.tag or ""
        if sheets.has_unseen or (tag in _CONTROLS and not found):
            raise UnknownError
        is_reset = found or (sheets.tailwind and tag != "html")
        if tag in _BROWSER_TEXT and not is_reset and (tag != "a" or current.attribute("href")[0]):
            return None, _browser_color(current, _BROWSER_TEXT[tag])
    return None, _browser_color(current, _BROWSER_TEXT["html"])


def _fill(box: Box) -> tuple[Value | None, Color]:
    """MUI lightens a dark surface with a gradient of one colour."""
    image = box.value("background-image")
    if not image or not re.search(r"gradient|url\(|image", image.text):
        return _plain_fill(box)
    flat = re.fullmatch(r"linear-gradient\((.+), \1\)", image.text)
    if not flat or not (overlay := parse_color(flat[1])):
        raise UnknownError
    declared, color = _plain_fill(box)
    return declared or image, overlay.over(color)


def _plain_fill(box: Box) -> tuple[Value | None, Color]:
    if found := box.value("background-color"):
        if found.text.lower() in ("none", "unset", "initial", "0 0"):
            return None, _CLEAR
        if found.text == "inherit" and box.parent:
            return _fill(box.parent)
        return found, _color(found, "--tw-bg-opacity")
    if box.tag in _CONTROLS:
        raise UnknownError
    if box.tag in _BROWSER_FILL and not box.cascade.sheets.tailwind:
        return None, _browser_color(box, _BROWSER_FILL[box.tag])
    return None, _CLEAR


def _color(found: Value, opacity_name: str) -> Color:
    text = found.text
    color = parse_color(with_scheme(text, _is_dark(found.box)) if "light-dark" in text else text)
    if color is None:
        raise UnknownError
    if opacity := found.box.value(opacity_name):
        return color.with_alpha(color.alpha * (number(opacity.text) or 0))
    return color


def _browser_color(box: Box, pair: tuple[str, str]) -> Color:
    scheme, sheets = box.cascade.scheme, box.cascade.sheets
    is_dark = _is_dark(box)
    if sheets.library and box.tag != "html":  # its reset may style links and buttons
        raise UnknownError
    # The script that switches to a dark theme often sets `color-scheme` too.
    if not sheets.is_complete or (scheme.switch and scheme.prefers_dark and not is_dark):
        raise UnknownError
    return parse_color(pair[is_dark]) or _BLACK


def _is_dark(box: Box) -> bool:
    """Whether `color-scheme` makes the browser use its dark colours here."""
    found = next(filter(None, (each.value("color-scheme") for each in box.lineage())), None)
    words = (found.text if found else box.cascade.sheets.meta_scheme).split()
    if not words and not box.cascade.sheets.is_complete:
        raise UnknownError
    return "dark" in words and ("light" not in words or box.cascade.scheme.prefers_dark)


def _require_plain(box: Box) -> None:
    element = box.element
    is_handed_on = element.in_prop and box.parent is not None and box.parent.tag != "template"
    is_handed_on = is_handed_on or element.tag == "template"  # a script puts it elsewhere
    is_painted = not element.part and not _PAINTING_ATTRIBUTES.isdisjoint(element.attributes)
    is_painted = is_painted or any(map(_is_painting_prop, element.attributes.values()))
    if not box.is_known or is_handed_on or is_painted:
        raise UnknownError
    for value in () if _REPAINTING.isdisjoint(box.declared) else box.possible(*_REPAINTING):
        is_revealed = value.startswith("blur(") and "0" in box.possible("opacity")
        if not is_revealed and not re.fullmatch(_NO_EFFECT, value.lower()):
            raise UnknownError
    if "background-clip" in box.declared and "text" in box.possible("background-clip"):
        raise UnknownError
    if "border-image" in box.declared and "fill" in " ".join(box.possible("border-image")):
        raise UnknownError
    if ("animation" in box.declared or "animation-name" in box.declared) and _is_recolored(box):
        raise UnknownError


def _is_painting_prop(found: Attribute) -> bool:
    """A class that UnoCSS takes as an attribute, or a prop that animates a colour."""
    if found.name not in _ANIMATING_PROPS:
        return found.name.startswith("bg-")
    code = found.source
    if named := re.fullmatch(r"\w+=\{(\w+)\}", code):  # its object is written elsewhere
        code = found.file.text.partition(f"const {named[1]}")[2].partition("\n\n")[0]
    return bool(re.search(r"\b(?:color|background\w*):", code))


def _is_recolored(box: Box) -> bool:
    """Whether one of its animations changes a colour."""
    keyframes = box.cascade.sheets.variables.keyframes
    words = re.findall(r"[\w-]+", " ".join(box.possible("animation", "animation-name")))
    return any(name in _COLORS for word in words for name, _ in keyframes.get(word, ()))


def _opacity(box: Box) -> float:
    """Transparent text waits for a scroll, a script or an animation, and is judged as shown."""
    if "opacity" not in box.declared:
        return 1.0
    if all(number(value) in (0, 1) for value in box.possible("opacity")):
        return 1.0
    # What fades it only sometimes is often a disabled look. It must be readable without that.
    if any(found.branch for found in box.declared["opacity"]):
        return 1.0
    if all(found.certainty != YES for found in box.declared["opacity"]):
        return 1.0
    found = box.value("opacity")
    opacity = number(found.text) if found else 1.0
    if opacity is None or set(box.possible("animation", "animation-name")) - {"none"}:
        raise UnknownError
    return min(opacity, 1.0) or 1.0


def is_positioned(box: Box) -> bool:
    return "position" in box.declared and not {"absolute", "fixed"}.isdisjoint(
        box.possible("position")
    )


def _may_leave_parent(box: Box, alpha: float) -> bool:
    margins = box.possible("margin-top", "margin-bottom")
    is_floating = is_positioned(box) or PORTAL in box.element.attributes or box.tag == "dialog"
    # The page is often pulled up under a transparent bar. A frosted one is made for any page.
    is_bar = box.tag in ("header", "nav") and alpha < _FROSTED
    is_floating = is_floating or (is_bar and "sticky" in box.possible("position"))
    return is_floating or any((pixels(value) or 0) <= -OVERLAP for value in margins)


def is_hidden(box: Box) -> bool:
    """Text that is shown only sometimes, as in a sidebar that collapses, is judged as shown."""
    return any(is_hidden_itself(each) and not _is_sometimes_shown(each) for each in box.lineage())


def _is_sometimes_shown(box: Box) -> bool:
    if "none" not in box.possible("display"):
        return False
    try:
        box.winner("display")
    except UnknownError:
        return True
    return False


def is_hidden_itself(box: Box) -> bool:
    if box.tag is None:
        return False
    values = set(box.possible("display", "visibility"))
    is_clipped = set(box.possible("clip")) - {"auto"}
    is_indented = any((pixels(value) or 0) < -OFF_SCREEN for value in box.possible("text-indent"))
    return values >= {"none"} or values >= {"hidden"} or bool(is_clipped) or is_indented
