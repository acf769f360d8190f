"""Extract the colours and fonts that a project already has, for a design system to adopt."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from urllib.parse import unquote_plus

from uxhooks.color import find_colors
from uxhooks.color.hues import hue_name
from uxhooks.color.parse import split_outside_brackets
from uxhooks.lint.model import ClassToken, Document
from uxhooks.lint.parse import SCRIPT_LANGUAGES, ParseLimitError, parse
from uxhooks.lint.parse.js.syntax import Script
from uxhooks.lint.selection import files_under
from uxhooks.lint.session import load_theme
from uxhooks.lint.snapshot import UnreadableError, WorkTree
from uxhooks.lint.styles.resolver import ProjectStyles
from uxhooks.lint.styles.sheet import Sheet, empty_sheet
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.theme import Theme, read_stylesheet
from uxhooks.lint.styles.values import pixels
from uxhooks.lint.styles.variables import Variables, has_reference
from uxhooks.project import Project

# Fewer make no palette. A project on Tailwind's own colours declares none.
_MIN_COLORS = 3
_SASS_SETTINGS = r"(?:/settings/|(?:^|/)_?(?:colou?rs?|palettes?|tokens|variables))[^/]*\.scss$"
_ROOT_WITH_STATE = r"(?::root|html|body)?(?:\[[^\]]*\]|\.(?:theme-)?light(?:-theme|-mode)?)?"
_MAX_MAP_DEPTH = 4
_KEY_PADDING = "\"' \t\r\n"
_PAGE_STYLES = {
    "body": {
        "font-family": "--font-body",
        "color": "--color-ink",
        "background": "--color-canvas",
        "background-color": "--color-canvas",
    },
    "h1": {"font-family": "--font-display"},
    "a": {"color": "--color-link"},
}


def themed_packages(project: Project) -> list[str]:
    """The folders of the packages that declare a palette, the one with most UI files first."""
    tree = WorkTree(project)
    theme = _with_sass_maps(tree, load_theme(tree))
    sheets: dict[str, list[Sheet]] = {}
    for path, sheet in theme.items():
        sheets.setdefault(_package_of(path, theme), []).append(sheet)
    sizes = Counter(_package_of(p, theme) for p in files_under(tree, "", project.config.exclude))
    themed = [folder for folder in sheets if _has_palette(Variables(sheets[folder]))]
    return sorted(themed, key=lambda folder: (-sizes[folder], folder))


def _package_of(path: str, theme: Theme) -> str:
    folder = path.rpartition("/")[0]
    while folder and f"{folder}/package.json" not in theme:
        folder = folder.rpartition("/")[0]
    return folder


def _has_palette(variables: Variables) -> bool:
    values = {*variables.values.values(), *variables.tokens.values()}
    return sum(_plain(variables, value).startswith("#") for value in values) >= _MIN_COLORS


def declared_theme(
    project: Project, folder: str = "", without: Sequence[str] = ()
) -> tuple[list[tuple[str, str, str]], list[str]]:
    """Each variable's name, light value and dark value; and the files that declare any.

    Only files under `folder` are read, and none under the folders in `without`.
    """

    def is_wanted(path: str) -> bool:
        is_inside = not folder or path.startswith(f"{folder}/")
        return is_inside and not path.startswith(tuple(f"{each}/" for each in without))

    tree = WorkTree(project)
    whole_theme = _with_sass_maps(tree, load_theme(tree))
    theme = {path: sheet for path, sheet in whole_theme.items() if is_wanted(path)}
    ui_files = list(filter(is_wanted, files_under(tree, "", project.config.exclude)))[:_MAX_FILES]
    theme |= {p: s for p, s in _other_sheets(tree, theme, ui_files).items() if is_wanted(p)}
    variables = Variables(theme.values())
    written = {**variables.dark, **variables.values, **variables.tokens}
    unnamed = {path: dict(_page_styles(sheet)) for path, sheet in theme.items()}
    for styles in unnamed.values():
        written = written | {name: value for name, value in styles.items() if name not in written}
    overrides = dict(_light_overrides(_texts(tree, theme)))
    light = Variables([*theme.values(), {**empty_sheet(), "variables": overrides}])
    found = [
        (
            name,
            _plain(light, light.resolve(overrides.get(name, value))),
            _plain(variables, variables.resolve(variables.dark.get(name, value), dark=True)),
        )
        for name, value in written.items()
        if not name.startswith("--tw-")
    ]
    undeclared = _loaded_fonts(_texts(tree, ui_files))
    if sum(value.startswith("#") for _, value, _ in found) < _MIN_COLORS:
        repeated = _repeated_colors(_texts(tree, ui_files), whole_theme)
        undeclared |= repeated if len(repeated) >= _MIN_COLORS else {}
    declared = {value.partition(",")[0].strip("\"' ") for _, value, _ in found}
    found += [(name, value, value) for name, value in undeclared.items() if value not in declared]
    return found, [
        path
        for path, sheet in theme.items()
        if sheet["variables"] or sheet["tokens"] or unnamed[path]
    ]


def _other_sheets(tree: WorkTree, theme: Theme, paths: Iterable[str]) -> Theme:
    """Stylesheets and `<style>` blocks, under any name, with what the theme files lack.

    That is a palette, or a variable that they use.
    """
    variables = Variables(theme.values())
    values = " ".join((*variables.values.values(), *variables.tokens.values()))
    missing = set(re.findall(r"var\(\s*(--[\w-]+)", values)) - {
        *variables.values,
        *variables.tokens,
    }
    has_palette = _has_palette(variables)
    sheets = {
        path: read_stylesheet(path, text)
        for path, text in _texts(tree, paths)
        if path.endswith((".css", ".scss")) or ("<style" in text and ":root" in text)
        if not has_palette or any(f"{name}:" in text for name in missing)
    }
    return {
        path: sheet
        for path, sheet in _with_sass_maps(tree, sheets).items()
        if not missing.isdisjoint(sheet["variables"])
        or (not has_palette and _has_palette(Variables([sheet])))
    }


def _light_overrides(files: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """A theme that is dark first sets its light colours under a media query or a selector."""
    for document in filter(None, (_parsed(*file) for file in files if "light" in file[1])):
        for rule in document.style_rules:
            conditions = " ".join((*rule.selectors, *(each.params for each in rule.context)))
            is_root = all(re.fullmatch(_ROOT_WITH_STATE, each) for each in rule.selectors)
            if is_root and re.search(r"\blight\b", conditions) and ":not(" not in conditions:
                yield from ((d.name, d.value) for d in rule.declarations if d.name.startswith("--"))


def _with_sass_maps(tree: WorkTree, theme: Theme) -> Theme:
    """Adds Sass's settings files, and a variable for each entry of a map: `$palette-blue-tint`."""
    settings = filter(_is_sass_settings, files_under(tree, "", tree.project.config.exclude))
    added = {path: read_stylesheet(path, text) for path, text in _texts(tree, settings)}
    return {
        path: {**sheet, "variables": dict(_flattened(sheet["variables"].items()))}
        for path, sheet in sorted((added | theme).items())
    }


def _is_sass_settings(path: str) -> bool:
    return bool(re.search(_SASS_SETTINGS, path.lower()))


def _flattened(entries: Iterable[tuple[str, str]], depth: int = 0) -> Iterator[tuple[str, str]]:
    for name, value in entries:
        inside = re.fullmatch(r"(?s)\s*\((.*:.*)\)\s*(?:!default)?", value)
        if not inside or depth > _MAX_MAP_DEPTH:
            yield name, value.strip()
            continue
        pairs = (entry.partition(":") for entry in split_outside_brackets(inside[1], ","))
        named = ((f"{name}-{key.strip(_KEY_PADDING)}", item) for key, _, item in pairs)
        yield from _flattened(named, depth + 1)


def _page_styles(sheet: Sheet) -> Iterator[tuple[str, str]]:
    """What a stylesheet sets for the whole page with no variable, under a name of ours."""
    for rule in sheet["rules"]:
        for _, selector in rule["selectors"] if not rule["variant"] else ():
            names = _PAGE_STYLES.get("body" if selector in ("html", ":root", "*") else selector, {})
            for name, value, _ in rule["declarations"]:
                if name in names and not has_reference(value):
                    yield names[name], value


def _plain(variables: Variables, value: str) -> str:
    """A colour as hex and a length in px, however the theme spells them."""
    value = value.replace("<alpha-value>", "1")
    if color := variables.color(value):
        return color.hex if color.alpha else ""
    return value if (length := pixels(value)) is None else f"{length:g}px"


_MAX_FILES = 2000
_MIN_USES = 3  # fewer is a one-off
_MAX_COLORS = 48
_FONT_SOURCES = r"fonts\.googleapis\.com|next/font/google|geist/font"
_COLOR_PROPERTIES = (
    r"color|background(?:-color|-image)?|border(?:-color)?|--tw-gradient-(?:from|via|to)"
)


def _loaded_fonts(files: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The families that come from next/font, the geist package or a Google Fonts address."""
    families: list[str] = []
    for path, text in files:
        document = _parsed(path, text) if re.search(_FONT_SOURCES, text) else None
        if document is None:
            continue
        for query in re.findall(r"fonts\.googleapis\.com/css2?\?([^\s\"')]+)", document.code):
            named = "|".join(re.findall(r"family=([^&]+)", query))
            families += [each.partition(":")[0] for each in unquote_plus(named).split("|")]
        families += _imported_fonts(document)
    text_faces = (name for name in families if name and not name.startswith("Material "))
    return {f"--font-{name.lower().replace(' ', '-')}": name for name in text_faces}


def _repeated_colors(files: Iterable[tuple[str, str]], theme: Theme) -> dict[str, str]:
    """The most used first. One from Tailwind's palette keeps its name there."""
    styles, uses = ProjectStyles(theme), Counter[str]()
    names: dict[str, str] = {}
    for document in filter(None, (_parsed(*file) for file in files)):
        for _, found in styles.for_document(document).written():
            for code in _colors_in(found):
                uses[code] += 1
                if name := _tailwind_name(found):
                    names.setdefault(code, name)
    return {
        f"--color-{names.get(code) or f'{hue_name(code)}-{code[1:]}'}": code
        for code, count in uses.most_common(_MAX_COLORS)
        if count >= _MIN_USES
    }


def _imported_fonts(document: Document) -> Iterator[str]:
    imports = document.imports
    if not imports and document.language in SCRIPT_LANGUAGES:  # such as fonts.ts, which has no UI
        with suppress(ParseLimitError):
            imports = Script(document.file, [(0, len(document.text))]).imports()
    for module, name in imports.values():
        if name[:1].isupper() and module.startswith("geist/font"):
            yield "Geist Mono" if "Mono" in name else "Geist"
        elif name[:1].isupper() and module.endswith("next/font/google"):
            yield name.replace("_", " ")


def _colors_in(found: Resolved) -> list[str]:
    if not re.fullmatch(_COLOR_PROPERTIES, found.name):
        return []
    return [color.opaque_hex for *_, color in find_colors(found.written) if color.alpha]


def _tailwind_name(found: Resolved) -> str | None:
    if not isinstance(found.cause, ClassToken) or found.name == "background-image":
        return None
    named = re.search(r"-([a-z]+-\d{2,3}|white|black)(?:/\d+)?$", found.cause.name)
    return named[1] if named else None


def _texts(tree: WorkTree, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        try:
            yield path, tree.text(path)
        except UnreadableError:
            continue


def _parsed(path: str, text: str) -> Document | None:
    try:
        return parse(path, text)
    except ParseLimitError:
        return None
