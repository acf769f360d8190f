"""Design tokens in the Design Tokens Community Group's format, 2025.10."""

import json
import re
from collections.abc import Mapping

from uxhooks.color import find_colors
from uxhooks.color.hues import color_of
from uxhooks.color.parse import split_outside_brackets
from uxhooks.design.export.css import NOTICE, font_stack
from uxhooks.design.system.roles import ROLE_USES
from uxhooks.project.tokens import MODES, DesignSystem, TextStyle, to_json

Token = dict[str, object]


def design_tokens(system: DesignSystem) -> str:
    """The format has no modes, so each mode is a group. Every token states its own type."""
    motion = system.motion.items()
    groups = {
        "$description": NOTICE,
        "color": {mode: _colors(system.colors_in(mode)) for mode in MODES},
        "font": {
            name: _token("fontFamily", font_stack(font).replace('"', "").split(", "))
            for name, font in system.fonts.items()
        },
        "text": {name: _typography(style) for name, style in system.text.items()},
        "space": _dimensions(system.spacing),
        "radius": _dimensions(system.radii),
        "border": _dimensions(system.borders),
        "shadow": {
            name: _token("shadow", layers)
            for name, css in system.shadows.items()
            if (layers := _shadow_layers(css, system))
        },
        "duration": {
            name: _token("duration", {"value": each.duration_ms, "unit": "ms"})
            for name, each in motion
        },
        "easing": {name: _token("cubicBezier", to_json(each.easing)) for name, each in motion},
    }
    return json.dumps({name: group for name, group in groups.items() if group}, indent=2) + "\n"


def _token(kind: str, value: object) -> Token:
    return {"$type": kind, "$value": value}


def _colors(scheme: Mapping[str, str]) -> dict[str, Token]:
    return {
        name: _token("color", _color(value))
        | ({"$description": ROLE_USES[name]} if name in ROLE_USES else {})
        for name, value in scheme.items()
    }


def _color(hex_code: str) -> Token:
    *channels, alpha = (round(channel, 4) for channel in color_of(hex_code))
    return {"colorSpace": "srgb", "components": channels, "alpha": alpha, "hex": hex_code[:7]}


def _pixels(size: float) -> Token:
    return {"value": to_json(size), "unit": "px"}


def _dimensions(sizes: Mapping[str, float]) -> dict[str, Token]:
    return {name: _token("dimension", _pixels(size)) for name, size in sizes.items()}


def _typography(style: TextStyle) -> Token:
    value = {
        "fontFamily": f"{{font.{style.font}}}",
        "fontSize": _pixels(style.size),
        "fontWeight": style.weight,
        "letterSpacing": _pixels(0),
        "lineHeight": style.leading,
    }
    return _token("typography", value)


def _shadow_layers(css: str, system: DesignSystem) -> list[Token]:
    """Empty for `none`, and for a shadow that the format cannot hold."""
    for name, value in system.colors_in("light").items():
        css = css.replace(f"var(--color-{name})", value)
    layers: list[Token] = []
    for layer in split_outside_brackets(css, ","):
        if not (found := next(find_colors(layer), None)):
            return []
        words = (layer[: found[0]] + layer[found[1] :]).split()
        lengths = [word.removesuffix("px") for word in words if word != "inset"]
        if not all(re.fullmatch(r"-?\d*\.?\d+", length) for length in lengths):
            return []
        sizes = map(_pixels, (*map(float, lengths), 0, 0, 0, 0))
        shape = dict(zip(("offsetX", "offsetY", "blur", "spread"), sizes, strict=False))
        layers.append({"color": _color(found[2].hex), **shape, "inset": "inset" in words})
    return layers
