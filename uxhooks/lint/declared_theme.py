"""The variables that a project's theme files declare, resolved as the linter resolves them."""

from uxhooks.lint.contents import Contents
from uxhooks.lint.discovery import WorkTree
from uxhooks.lint.styles.values import pixels
from uxhooks.lint.styles.variables import Variables
from uxhooks.lint.themes import ThemeSource, theme_files_among
from uxhooks.project import Project


def declared_theme(project: Project) -> tuple[list[tuple[str, str, str]], list[str]]:
    """Each variable's name, light value and dark value; and the files that declare any."""
    source = ThemeSource(project, theme_files_among(WorkTree(project).files), None)
    theme = source.load(Contents(project))
    variables = Variables(theme.values())
    written = {**variables.dark, **variables.values, **variables.tokens}
    found = [
        (
            name,
            _plain(variables, variables.resolve(value)),
            _plain(variables, variables.resolve(variables.dark.get(name, value), dark=True)),
        )
        for name, value in written.items()
        if not name.startswith("--tw-")
    ]
    return found, [path for path, sheet in theme.items() if sheet["variables"] or sheet["tokens"]]


def _plain(variables: Variables, value: str) -> str:
    """A colour as hex and a length in px, however the theme spells them."""
    value = value.replace("<alpha-value>", "1")
    if color := variables.color(value):
        return color.hex if color.alpha else ""
    return value if (length := pixels(value)) is None else f"{length:g}px"
