"""From a library's options to its modes, with the variables that it derives for each."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from uxhooks.color import Color, contrast, parse_color
from uxhooks.lint.compose.parts import OPEN, UNKNOWN_LEAF, Plain
from uxhooks.lint.model import HOLE

Variables = dict[str, Plain]  # each a leaf. A default has no path.
Data = dict[str, Any]
_WHITE = Color(1, 1, 1)
_MUI_COLORS = ("primary", "secondary", "error", "warning", "info", "success")


class Mode(NamedTuple):
    name: str
    is_dark: bool
    needs_toggle: bool  # users get it only if the project has code that switches to it
    variables: Variables
    components: Plain  # the project's default props and style overrides, by component
    props: Variables  # defaults that the theme gives to every component


def at(value: Plain, *keys: str) -> Plain:
    """None if the entry is absent."""
    for key in keys:
        if not isinstance(value, dict):
            return value if value and value[0] == HOLE else None
        value = value.get(key, value.get(OPEN))
    return value


def text_at(value: Plain, *keys: str) -> str:
    found = at(value, *keys)
    return "" if found is None else found[0] if isinstance(found, list) else HOLE


def _default(text: str) -> Plain:
    return [text, "", 0, 0]


def _defaults(data: Data, version: str, mode: str) -> Variables:
    found: Variables = {}
    for key, variables in data["variables"].items():
        wanted, _, versions = key.partition(" ")
        if wanted in ("all", mode) and (not versions or version in versions.split("|")):
            found |= {name: _default(text) for name, text in variables.items()}
    return found


def _lay_over(variables: Variables, prefix: str, value: Plain) -> None:
    """Set a variable for each leaf. What an unknown value may replace becomes unknown."""
    if value is None:
        return
    if OPEN in value if isinstance(value, dict) else value[0] == HOLE:
        variables |= {name: UNKNOWN_LEAF for name in variables if name.startswith(f"{prefix}-")}
    if isinstance(value, dict):
        for key, each in value.items():
            _lay_over(variables, f"{prefix}-{key}", each)
    else:
        variables[prefix] = value


def _mui(data: Data, version: str, options: Plain) -> Iterator[Mode]:
    theme = at(options, "theme")
    schemes, written = at(theme, "colorSchemes"), text_at(theme, "palette", "mode") or "light"
    palettes = {name: at(theme, "palette") for name in ("light", "dark") if written in (name, HOLE)}
    if isinstance(schemes, dict):
        palettes = {"light": None} | palettes
        for name in ("light", "dark"):
            if text_at(schemes, name) not in ("", "false"):
                palettes[name] = at(schemes, name, "palette") or palettes.get(name)
    first = text_at(options, "defaultMode") or ("light" if version == "5" else "system")
    for name, palette in palettes.items():
        variables = _defaults(data, version, name)
        _lay_over(variables, "--mui-palette", palette)
        for color in _MUI_COLORS:
            if isinstance(given := at(palette, color), dict) and OPEN not in given:
                shades = _mui_shades(color, given, text_at(palette, "contrastThreshold"))
                _lay_over(variables, f"--mui-palette-{color}", shades)
        for variant, style in data["typography"].items():
            _lay_over(variables, f"--mui-typography-{variant}", _mui_type(style, theme, variant))
        needs_toggle = isinstance(schemes, dict) and first not in (name, "system", HOLE)
        yield Mode(name, name == "dark", needs_toggle, variables, at(theme, "components"), {})


def _mui_shades(name: str, given: Variables, threshold: str) -> Variables:
    keys = ("A400", "A200", "A700") if name == "secondary" else ("500", "300", "700")
    main = given.get("main") or given.get(keys[0]) or UNKNOWN_LEAF
    color = parse_color(text_at(main))
    ink = HOLE
    if color and re.fullmatch(r"\d?\.?\d?", threshold) and threshold != ".":
        ink = "#fff" if contrast(color, _WHITE) >= float(threshold or 3) else "rgba(0, 0, 0, 0.87)"
    mixed = f"color-mix(in srgb, var(--mui-palette-{name}-main), "
    return {
        "main": main,
        "light": given.get(keys[1]) or _default(f"{mixed}white 20%)"),
        "dark": given.get(keys[2]) or _default(f"{mixed}black 30%)"),
        "contrastText": _default(ink),
    } | given


def _mui_type(default: str, theme: Plain, variant: str) -> Variables:
    """A size that can't be read is taken to stay small, except in a heading."""
    size, weight = map(_default, default.split())
    found = {"fontSize": size, "fontWeight": weight}
    for key in (*found, "color"):
        given = at(theme, "typography", variant, key)
        is_written = isinstance(style := at(theme, "typography", variant), dict) and key in style
        if isinstance(given, list) and given[0] != HOLE:
            is_number = key == "fontSize" and re.fullmatch(r"[\d.]+", given[0])
            found[key] = [f"{given[0]}px", *given[1:]] if is_number else given
        elif given and (is_written if key == "color" else re.fullmatch(r"h\d", variant)):
            found[key] = UNKNOWN_LEAF
    return found


def _mantine(data: Data, version: str, options: Plain) -> Iterator[Mode]:
    theme, forced = at(options, "theme"), text_at(options, "forceColorScheme")
    first = forced or text_at(options, "defaultColorScheme") or "light"
    primary = text_at(theme, "primaryColor") or "blue"
    for name in [forced] if forced in ("light", "dark") else ["light", "dark"]:
        shade = at(theme, "primaryShade")
        index = text_at(shade, name) if isinstance(shade, dict) else text_at(shade)
        index = index or ("8" if name == "dark" else "6")
        variables = _defaults(data, version, name)
        for color, shades in data["colors"].items():
            numbered = enumerate(shades.split())
            variables |= {f"--mantine-color-{color}-{i}": _default(each) for i, each in numbered}
        colors = at(theme, "colors")
        _lay_over(variables, "--mantine-color", colors)
        for key, prefix in data["options"].items():
            _lay_over(variables, prefix, at(theme, *key.split(".")))
        outline = str(max(int(index) - 4, 0)) if index.isdecimal() else HOLE
        for color in {*data["colors"], *(colors if isinstance(colors, dict) else ())} - {OPEN}:
            fields = {"color": color, "primary": primary, "shade": index, "outline": outline}
            fields["tint"] = str(max(int(index) - 2, 0)) if index.isdecimal() else HOLE
            fields["pale"] = str(max(int(index) - 5, 0)) if index.isdecimal() else HOLE
            derived = _defaults({"variables": data["derived"]}, version, name)
            variables |= {
                key.format_map(fields): _default(leaf[0].format_map(fields))
                for key, leaf in derived.items()
            }
        if at(options, "cssVariablesResolver") or at(theme, "variantColorResolver"):
            variables = dict.fromkeys(variables, UNKNOWN_LEAF)
        props = {"color": _default(primary), "autoContrast": at(theme, "autoContrast")}
        needs_toggle = first not in (name, "auto", HOLE) or (first == HOLE and name == "dark")
        yield Mode(name, name == "dark", needs_toggle, variables, at(theme, "components"), props)


def _vuetify(data: Data, version: str, options: Plain) -> Iterator[Mode]:
    themes = at(options, "theme", "themes")
    first = text_at(options, "theme", "defaultTheme") or ("light" if version == "3" else "system")
    own = [name for name in themes if name != OPEN] if isinstance(themes, dict) else []
    shown = {"system": ["light", "dark"], HOLE: own[:1] or ["light"]}.get(first, [first])
    others = own if len(own) > 1 else ["light", "dark"] if first in ("light", "dark") else []
    for name in dict.fromkeys((*shown, *others)):
        is_dark = text_at(themes, name, "dark") == "true" or name == "dark"
        variables = _defaults(data, version, "dark" if is_dark else "light")
        _lay_over(variables, "--v", _without_theme(at(themes, name, "variables")))
        _lay_over(variables, "--v-theme", at(themes, name, "colors"))
        if at(options, "blueprint"):
            variables = {key: leaf if leaf[1] else UNKNOWN_LEAF for key, leaf in variables.items()}
        for key, leaf in list(variables.items()):
            if key.startswith("--v-theme-"):
                color = parse_color(leaf[0])
                channels = ",".join(str(round(each * 255)) for each in color[:3]) if color else HOLE
                variables[key] = [channels, *leaf[1:]]
                ink = key.replace("--v-theme-", "--v-theme-on-")
                if not key.startswith("--v-theme-on-"):
                    variables.setdefault(ink, _default(_vuetify_ink(color) if color else HOLE))
        variables = _material_palette(data) | variables
        yield Mode(name, is_dark, name not in shown, variables, at(options, "defaults"), {})


def _material_palette(data: Data) -> Variables:
    """A shade that ends in `*` takes black text."""
    found = {}
    for color, shades in data["colors"].items():
        for suffix, shade in zip(data["shades"], shades.split(), strict=False):
            channels = ",".join(map(str, bytes.fromhex(shade.strip("#*"))))
            found[f"--v-theme-{color}{suffix}"] = _default(channels)
            found[f"--v-theme-on-{color}{suffix}"] = _default(
                "0,0,0" if "*" in shade else "255,255,255"
            )
    return found


def _without_theme(variables: Plain) -> Plain:
    """Unknown variables leave the colours, whose names start the same, as they are."""
    return variables if variables is None or isinstance(variables, dict) else {"high": variables}


def _vuetify_ink(fill: Color) -> str:
    """White if its APCA contrast, by Vuetify's constants, passes 50: under this luminance."""
    luminance = 0.2126729 * fill[0] ** 2.4 + 0.7151522 * fill[1] ** 2.4 + 0.072175 * fill[2] ** 2.4
    return "255,255,255" if luminance < 0.3835 else "0,0,0"


MODES: dict[str, Callable[[Data, str, Plain], Iterator[Mode]]] = {
    "mui": _mui,
    "mantine": _mantine,
    "vuetify": _vuetify,
}
