"""The variables that a project's theme files declare, resolved as the linter resolves them."""

from collections.abc import Iterator

from uxhooks.lint.look.used import loaded_fonts, repeated_colors
from uxhooks.lint.sources.contents import Contents
from uxhooks.lint.sources.discovery import WorkTree
from uxhooks.lint.sources.themes import ThemeSource, theme_files_among
from uxhooks.lint.styles.sheet import Sheet
from uxhooks.lint.styles.values import pixels
from uxhooks.lint.styles.variables import Variables, has_reference
from uxhooks.project import Project

# Fewer make no palette. A project on Tailwind's own colours declares none.
_LEAST_COLORS = 3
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


def declared_theme(project: Project) -> tuple[list[tuple[str, str, str]], list[str]]:
    """Each variable's name, light value and dark value; and the files that declare any."""
    source = ThemeSource(project, theme_files_among(WorkTree(project).files), None)
    theme = source.load(Contents(project))
    variables = Variables(theme.values())
    written = {**variables.dark, **variables.values, **variables.tokens}
    unnamed = {path: dict(_page_styles(sheet)) for path, sheet in theme.items()}
    for styles in unnamed.values():
        written = written | {name: value for name, value in styles.items() if name not in written}
    found = [
        (
            name,
            _plain(variables, variables.resolve(value)),
            _plain(variables, variables.resolve(variables.dark.get(name, value), dark=True)),
        )
        for name, value in written.items()
        if not name.startswith("--tw-")
    ]
    undeclared = loaded_fonts(project)
    if sum(light.startswith("#") for _, light, _ in found) < _LEAST_COLORS:
        repeated = repeated_colors(project, theme)
        undeclared |= repeated if len(repeated) >= _LEAST_COLORS else {}
    declared = {light.partition(",")[0].strip("\"' ") for _, light, _ in found}
    found += [(name, value, value) for name, value in undeclared.items() if value not in declared]
    return found, [
        path
        for path, sheet in theme.items()
        if sheet["variables"] or sheet["tokens"] or unnamed[path]
    ]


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
