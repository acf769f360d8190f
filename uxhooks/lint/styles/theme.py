"""Find a project's theme files, and read them into plain data that a cache can hold."""

from __future__ import annotations

import json
import posixpath
from contextlib import suppress

from uxhooks.lint.reference import word_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from uxhooks.lint.styles.sheet import Sheet

# By repository-relative path. A package.json has an entry too: it marks where a package starts.
Theme = dict[str, "Sheet"]

# Bigger stylesheets are builds or vendored frameworks.
_MAX_SHEET_LENGTH = 300_000
_MAX_MINIFIED_LENGTH = 100_000
_GLOBAL_NAMES = word_set(
    """app application base brand color colors colour colours common custom fonts global globals
    index input main palette root settings site style styles stylesheet tailwind theme themes
    tokens typography utilities variables vars"""
)
_STYLE_FOLDERS = frozenset(("css", "styles", "stylesheets"))
_THEME_FOLDERS = frozenset(("theme", "themes", "tokens"))
_EXCLUDED_FOLDERS = word_set(
    """node_modules vendor dist build out coverage .next .nuxt .output .svelte-kit .storybook
    __tests__ __fixtures__"""
)
_TAILWIND_PACKAGES = ("tailwindcss", "@tailwindcss/vite", "@tailwindcss/postcss")
# These bring Tailwind 3, or classes that mean the same.
_TAILWIND_3_PACKAGES = ("@astrojs/tailwind", "@nuxtjs/tailwindcss", "unocss", "@unocss/nuxt")


def is_theme_file(path: str) -> bool:
    """Whether other files' styles may depend on this one. It looks at the path alone."""
    path = path.lower()
    if not path.endswith(("css", "package.json")) and "tailwind.config" not in path:
        return False  # the common case, so it is tested first
    folder, _, name = path.rpartition("/")
    stem, _, extension = name.rpartition(".")
    if extension in ("css", "scss", "pcss"):
        parent = folder.rpartition("/")[2]
        wanted = "." not in stem and (
            stem.lstrip("_").rpartition("-")[2] in _GLOBAL_NAMES
            or parent in _THEME_FOLDERS
            or (parent in _STYLE_FOLDERS and extension != "scss")
        )
    else:
        wanted = name == "package.json" or stem == "tailwind.config"
    return wanted and _EXCLUDED_FOLDERS.isdisjoint(folder.split("/"))


def build_theme(files: Mapping[str, str]) -> Theme:
    """Read the theme files, given as path and text. Nothing in them is run."""
    return {path: _read(path, files[path]) for path in sorted(files)}


def is_package_marker(path: str) -> bool:
    name = posixpath.basename(path)
    return name == "package.json" or name.startswith("tailwind.config.")


def read_stylesheet(path: str, text: str) -> Sheet:
    from uxhooks.lint.parse import ParseLimitError, language_of, parse
    from uxhooks.lint.styles.sheet import empty_sheet, read_sheet

    limit = _MAX_MINIFIED_LENGTH if ".min." in path else _MAX_SHEET_LENGTH
    if len(text) <= limit and language_of(path):
        with suppress(ParseLimitError):  # The file is listed as skipped when it is linted itself.
            return read_sheet(parse(path, text))
    return {**empty_sheet(), "is_unread": True}


def _read(path: str, text: str) -> Sheet:
    from uxhooks.lint.styles.sheet import empty_sheet

    if not is_package_marker(path) or len(text) > _MAX_SHEET_LENGTH:
        return read_stylesheet(path, text)
    if path.endswith("package.json"):
        return {**empty_sheet(), "tailwind": _tailwind_version(text)}
    from uxhooks.lint.model import SourceFile
    from uxhooks.lint.styles.tailwind_config import read_config

    return read_config(SourceFile(path, text))


def _tailwind_version(package_json: str) -> int:
    try:
        manifest = json.loads(package_json)
        versions = {**manifest.get("dependencies", {}), **manifest.get("devDependencies", {})}
    except (ValueError, TypeError, AttributeError, RecursionError):
        return 0
    for name in _TAILWIND_PACKAGES:
        if name in versions:
            return 4 if str(versions[name]).lstrip("^~>=v ").startswith("4") else 3
    return 3 if any(name in versions for name in _TAILWIND_3_PACKAGES) else 0
