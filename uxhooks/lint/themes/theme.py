"""A package's component library, with the theme that the project gives it."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict

from uxhooks.lint.themes.data import PACKAGES, library_data

if TYPE_CHECKING:
    from uxhooks.lint.compose.parts import Plain
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.themes.palettes import Mode

MAX_MODES = 6


class Setup(TypedDict):
    places: list[list[Any]]  # path, start and end of each provider or factory call
    options: list[Plain]  # each distinct value that they are given
    settings: dict[str, Plain]  # the Sass variables that Vuetify is given
    flags: list[str]  # which of the library's `flags` the files near the root show


class LibraryTheme:
    def __init__(self, library: str, version: str, setup: Setup) -> None:
        self.library = library
        self.setup = setup
        self.data = library_data(library)
        self.version = version if version in self.data["versions"] else self.data["versions"][-1]

    @cached_property
    def modes(self) -> dict[str, Mode]:
        """By name. The first is the one that a page starts in."""
        from uxhooks.lint.compose.parts import UNKNOWN_LEAF
        from uxhooks.lint.themes.palettes import MODES

        found: dict[str, Mode] = {}
        for options in self.setup["options"] or [{}]:
            for mode in MODES[self.library](self.data, self.version, options):
                known = found.setdefault(mode.name, mode)
                if known is not mode:  # two themes for one mode: what they differ in is unknown
                    for name, leaf in mode.variables.items():
                        if name not in known.variables or known.variables[name][0] != leaf[0]:
                            known.variables[name] = UNKNOWN_LEAF
                    found[mode.name] = known._replace(
                        needs_toggle=known.needs_toggle and mode.needs_toggle,
                        components=mode.components
                        if mode.components == known.components
                        else UNKNOWN_LEAF,
                    )
        ordered = sorted(found.values(), key=lambda mode: mode.needs_toggle)
        return {mode.name: mode for mode in ordered[:MAX_MODES]}

    def mode(self, name: str) -> Mode:
        return self.modes.get(name) or next(iter(self.modes.values()))

    @cached_property
    def sheets(self) -> list[str]:
        """The CSS modules that the theme gives to components."""
        from uxhooks.lint.compose.parts import MODULE

        texts = (leaf[0] for options in self.setup["options"] for leaf in leaves(options))
        return sorted({text.split(" ")[1] for text in texts if text.startswith(MODULE)})

    def values(self) -> object:
        """What it says, without where."""
        text = json.dumps([self.version, self.setup["flags"], self.setup["options"]])
        return re.sub(r", \d+, \d+\]", "]", text)


def leaves(value: Plain) -> Iterator[Plain]:
    if isinstance(value, dict):
        for each in (arm for _, arm in value["?"]) if "?" in value else value.values():
            yield from leaves(each)
    elif value:
        yield value


def theme_of(graph: ProjectGraph, path: str, used: str = "") -> LibraryTheme | None:
    """That of the file's package. Outside any package, the defaults of the `used` library."""
    package = graph.resolver.package_folder(posixpath.dirname(path))

    def find() -> LibraryTheme | None:
        needs = graph.resolver.manifest(package).get("dependencies", {})
        names = [name for name in PACKAGES if name in needs]
        if len(names) != 1:
            is_loose = used and not graph.exists(posixpath.join(package, "package.json"))
            empty = Setup(places=[], options=[], settings={}, flags=[])
            return LibraryTheme(used, "", empty) if is_loose else None
        library = PACKAGES[names[0]]

        def read() -> Setup:
            from uxhooks.lint.themes.setup import read_setup

            return read_setup(graph, package, library)

        setup = graph.stored(f"library theme:{library}:{package}", read)
        version = next(iter(re.findall(r"\d+", needs[names[0]])), "")
        # MUI needs no provider, but a package with none may be shown under another's theme.
        is_whole = setup["places"] or (library == "mui" and "entry" in setup["flags"])
        return LibraryTheme(library, version, setup) if is_whole else None

    return graph.memo(("library theme", package, used), find)
