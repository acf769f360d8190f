"""What themes and `sx` objects are made with: the libraries' helpers, and MUI's theme itself."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from uxhooks.lint.compose.interpreter import Function
from uxhooks.lint.compose.values import (
    THEME,
    UNKNOWN,
    Choice,
    Prop,
    Reference,
    Table,
    Value,
    string_of,
)
from uxhooks.lint.model import MODE, SourceFile, Text
from uxhooks.lint.themes.data import library_data

if TYPE_CHECKING:
    from collections.abc import Callable

    from uxhooks.lint.compose.interpreter import Interpreter
    from uxhooks.lint.graph.exports import External

_NOWHERE = SourceFile("", "")
_MAX_DEPTH = 10


def theme_function(target: External) -> Value:
    """The value of an export of one of the packages that built_ins.py lists, or None."""
    names = [target.name, *target.members]
    if target.name == THEME:
        return _of_theme([name for name in target.members if name not in ("theme", "vars")])
    if target.name == "default":
        names[0] = target.module.rpartition("/")[2]
    if target.module.startswith("@mui/") and "colors" in (*target.module.split("/"), names[0]):
        return _material_color(names[names[0] == "colors" :])
    if target.module == "@ant-design/colors":
        return _ant_color(names)
    if names == ["useMantineTheme"] or (names == ["useTheme"] and "@mui/" in target.module):
        return lambda run, arguments: Reference(run.modules.own, THEME)
    return _FUNCTIONS.get(".".join(names))


def _text(value: str) -> Text:
    return Text(_NOWHERE, value, 0, 0)


def _table(entries: dict[str, Value]) -> Table:
    return Table(Prop(name, _text(""), value) for name, value in entries.items())


def _of_theme(path: list[str]) -> Value:
    """A colour becomes the variable that holds it, so that one evaluation serves every mode."""
    if path == ["palette", "mode"]:
        return Choice([(((MODE, 0),), _text("light")), (((MODE, 1),), _text("dark"))])
    if path[:1] == ["palette"] and len(path) > 1:
        return _text(f"var(--mui-palette-{'-'.join(path[1:]).removesuffix('Channel')})")
    if path[:1] == ["colors"] and len(path) == 3:
        return _text(f"var(--mantine-color-{path[1]}-{path[2]})")
    if path == ["typography", "pxToRem"]:
        return _in_pixels
    if path[:1] == ["typography"] and len(path) == 2 and not path[1].startswith("font"):
        return _table({"typography": _text(path[1])})
    if path == ["applyStyles"]:
        return lambda run, given: _table({f"@mode {_strings(run, given)[0]}": given[-1]})
    return _FUNCTIONS.get(".".join(path), UNKNOWN)


def _material_color(path: list[str]) -> Value:
    data = library_data("mui")
    colors = data["colors"].get(next(iter(path), ""), "").split()
    shades = dict(zip(data["shades"], map(_text, colors), strict=False))
    if path[:1] == ["common"]:
        shades = {"black": _text("#000"), "white": _text("#fff")}
    if not shades:
        return UNKNOWN
    return shades.get(path[1], UNKNOWN) if path[1:] else _table(shades)


def _ant_color(path: list[str]) -> Value:
    """`blue` and `blueDark` are also the `blue` of `presetPalettes` and `presetDarkPalettes`."""
    exports: dict[str, Value] = {}
    for color, listed in library_data("ant-colors")["colors"].items():
        shades = {str(index): _text(shade) for index, shade in enumerate(listed.split())}
        exports[color] = _table(shades | {"primary": shades["5"]})
    light = {color: shades for color, shades in exports.items() if not color.endswith("Dark")}
    exports["presetPalettes"] = _table(light)
    exports["presetDarkPalettes"] = _table({color: exports[f"{color}Dark"] for color in light})
    found: Value = _table(exports | {"gray": exports["grey"]})
    for key in path:
        found = (found.get(key) if isinstance(found, Table) else None) or UNKNOWN
    return found


def _strings(run: Interpreter, arguments: list[Value]) -> list[str | None]:
    return [*(string_of(run.force(each)) for each in arguments), None, None]


def _in_pixels(run: Interpreter, arguments: list[Value]) -> Value:
    size = _strings(run, arguments)[0]
    return _text(f"{size}px") if size else UNKNOWN


def _mixed(css: str, run: Interpreter, arguments: list[Value]) -> Value:
    if arguments and isinstance(first := run.force(arguments[0]), Choice):
        return run.each_arm(first, lambda arm: _mixed(css, run, [arm, *arguments[1:]]))
    color, amount, *_ = _strings(run, arguments)
    if not color or not amount or not re.fullmatch(r"\d*\.?\d+", amount):
        return UNKNOWN
    return _text(css.format(color, f"{float(amount):.1%}"))


def _merged(run: Interpreter, arguments: list[Value], depth: int = 0) -> Value:
    """Objects are merged key by key, and any other value replaces the one before it."""
    values = [value for value in map(run.force, arguments) if value is not None]
    if depth == 0:  # a function has no entries to give
        values = [value for value in values if not isinstance(value, Function)] or [UNKNOWN]
    if len(values) == 1:
        return values[0]
    if depth > _MAX_DEPTH or not all(isinstance(value, Table) for value in values):
        return UNKNOWN if depth == 0 or isinstance(values[-1], Table) else values[-1]
    merged = Table()
    for table in values:
        earlier = dict(merged.entries)
        merged.update(table)
        for key, prop in table.entries.items():
            if key in earlier:
                merged.set(prop.name, prop.span, _merged(run, [earlier[key], prop], depth + 1))
    return merged


def _first(run: Interpreter, arguments: list[Value]) -> Value:
    return arguments[0] if arguments else UNKNOWN


def _with_channels(run: Interpreter, arguments: list[Value]) -> Table:
    colors = Table().update(run.table(_first(run, arguments)))
    for prop in list(colors.entries.values()):
        colors.set(f"{prop.name}Channel", prop.span, prop.value)
    return colors


_FUNCTIONS: dict[str, Callable[[Interpreter, list[Value]], Value]] = {
    **dict.fromkeys(("createTheme", "extendTheme", "mergeThemeOverrides"), _merged),
    **dict.fromkeys(("experimental_extendTheme", "deepmerge", "merge"), _merged),
    **dict.fromkeys(("alpha", "varAlpha"), partial(_mixed, "rgba({}, {})")),
    "darken": partial(_mixed, "color-mix(in srgb, {}, black {})"),
    "lighten": partial(_mixed, "color-mix(in srgb, {}, white {})"),
    "colorsTuple": lambda run, arguments: [_first(run, arguments)] * 10,
    "createPaletteChannel": _with_channels,
    "pxToRem": _in_pixels,
    "responsiveFontSizes": _first,
}
