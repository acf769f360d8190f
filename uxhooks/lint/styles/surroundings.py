"""The stylesheets, library theme and scripts that reach a file from the rest of its project."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from uxhooks.lint.graph.names import PAGE_RULE, PAGE_SCRIPT, without_comments
from uxhooks.lint.model import Document, Element
from uxhooks.lint.parse.languages import STYLE_LANGUAGES
from uxhooks.lint.styles.layouts import Layouts, layouts_of, painting_packages
from uxhooks.lint.styles.loading import FileStyles, Loader, Source, Stylesheets, file_styles
from uxhooks.lint.styles.outlets import module_scripts, read_outline
from uxhooks.lint.styles.schemes import SWITCHING_FILES
from uxhooks.lint.themes.data import PACKAGES
from uxhooks.lint.themes.theme import LibraryTheme, theme_of

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.styles.theme import Theme
    from uxhooks.lint.themes.looks import Look

_MAX_PAGES = 8  # that load one script
_MAX_SWITCHING_FILES = 60

Read = Callable[["ProjectGraph", str, str], Document]  # parses and composes a path's text


class Surroundings:
    def __init__(self, document: Document, graph: ProjectGraph, theme: Theme, read: Read) -> None:
        self._document = document
        self.graph = graph
        self.read = read
        self._theme = theme
        self.looks: dict[object, Look] = {}  # shared by the file's cascades

    @cached_property
    def library(self) -> LibraryTheme | None:
        document = self._document
        if document.language == "html" or document.language in STYLE_LANGUAGES:
            return None
        used = next((each.part.library for each in document.elements if each.part), "")
        return theme_of(self.graph, document.path, used if used in PACKAGES.values() else "")

    @cached_property
    def loader(self) -> Loader:
        return Loader(self.graph, self._theme, self.library.data["sheets"] if self.library else "")

    @cached_property
    def layouts(self) -> Layouts:
        return layouts_of(self.graph, self._document.path, self._document.text)

    @cached_property
    def own_sheets(self) -> Stylesheets:
        """What the file holds and brings in, itself or through the layouts that it renders."""
        document = self._document
        found = self._of_entries(document.path, module_scripts(document))
        found = found.then(self.sheets_of_components(document.elements, document.path))
        return found.then(self.loader.of_file(document.path, file_styles(document)))

    def sheets_of_components(self, elements: Sequence[Element], shown_in: str) -> Stylesheets:
        """What the other files in which those elements are written bring in."""
        found = Stylesheets()
        for path in dict.fromkeys(element.file.path for element in elements):
            if path != shown_in and path.endswith((".astro", ".vue", ".svelte")):
                found = found.then(self.sheets_of_layout(path))
        classes = (each.attributes.get("class") for each in elements)
        for file in dict.fromkeys(each.file for each in classes if each):
            if file.path != shown_in and file.path.endswith("sx") and not file.is_library:
                found = found.then(self.loader.of_script(file.path))
        return found

    @cached_property
    def global_sheets(self) -> Stylesheets:
        """What the layouts around it bring in."""
        found, around = Stylesheets(), self.layouts
        if self._document.language == "js" and self._document.elements and not around.paths:
            return self._of_pages()
        for path in filter(None, (around.config, *reversed(around.paths))):
            found = found.then(self.sheets_of_layout(path))
        if library := self.library:
            for path, _, _ in library.setup["places"]:
                found = self.sheets_of_layout(path, 1).then(found)
            modules = [Source(f"/{path}", "", 0) for path in library.sheets]
            given = FileStyles(sources=modules, sheet=None, offset=0, is_scoped=False)
            found = found.then(self.loader.of_file("", given))
        return found

    def _of_pages(self) -> Stylesheets:
        """Of the plain pages that load this script, if they all have the same."""
        pages = [
            path for path in self.graph.importers(self._document.path) if path.endswith(".html")
        ]
        found = [self.sheets_of_layout(page, 1) for page in pages[:_MAX_PAGES]]
        is_shared = len({tuple(sheet.path for sheet in each.loaded) for each in found}) == 1
        return max(found, key=lambda each: each.has_unseen) if is_shared else Stylesheets()

    def sheets_of_layout(self, path: str, depth: int = 0) -> Stylesheets:
        outline = self.graph.fact(path, read_outline)
        if outline is None:
            return Stylesheets(has_unseen=True)
        found = self.loader.of_file(path, outline["styles"])
        return found if depth else found.then(self._of_entries(path, outline["entries"]))

    def _of_entries(self, page: str, entries: list[str]) -> Stylesheets:
        found = Stylesheets()
        for path in self.scripts(page, entries):
            found = found.then(self.sheets_of_layout(path, 1))
        return found

    def scripts(self, page: str, addresses: Iterable[str]) -> list[str]:
        local = (each.partition("?")[0] for each in addresses if "//" not in each)
        found = (self.graph.resolve(page, s if s.startswith("/") else f"./{s}") for s in local)
        return [path for path in found if path]

    @cached_property
    def knows_page(self) -> bool:
        """Whether we have found what styles `<html>` and `<body>`."""
        document = self._document
        if document.is_page and document.language == "html":
            return True
        is_whole = any(e.tag == "html" for e in document.roots if isinstance(e, Element))
        is_whole = is_whole and document.language in ("astro", "tsx", "jsx", "js")
        if not (is_whole or self.global_sheets.loaded or (self.library and self.layouts.paths)):
            return False
        manifest = posixpath.join(self.package, "package.json")
        painting = self.graph.fact(manifest, painting_packages) or []
        return all(self.library and name in PACKAGES for name in painting)

    def nothing_defines(self, class_name: str) -> bool:
        """Whether no file of the project, and no sheet from outside, has a rule for the class."""
        block = re.split("__|--", class_name)[0]  # Sass may add the rest, with `&__title`
        if any(self.graph.may_define(f".{name}") for name in {class_name, block}):
            return False
        return all(map(self.loader.is_accounted_for, self.graph.names("@")))

    def may_repaint_page(self, loaded: Container[str]) -> bool:
        """Whether a script, or a sheet other than those, gives the page a background."""
        document, graph = self._document, self.graph
        scripts = graph.names(PAGE_SCRIPT)
        if document.is_page and document.language == "html":
            return not {document.path, *self._linked_scripts}.isdisjoint(scripts)
        # A bundler applies a component's global styles to the whole app.
        sheets = (
            path
            for path in graph.names(PAGE_RULE)
            if path not in loaded and any(not at.endswith(".html") for at in graph.importers(path))
        )
        package_of = graph.resolver.package_folder
        return any(
            package_of(posixpath.dirname(path)) == self.package
            for path in (*scripts, *sheets)
            if not path.endswith((".html", ".astro"))  # their code and styles stay on their pages
        )

    @cached_property
    def _linked_scripts(self) -> list[str]:
        linked = (script.get("src") or "" for script in self._document.by_tag.get("script", ()))
        return self.scripts(self._document.path, filter(None, linked))

    @cached_property
    def package(self) -> str:
        return self.graph.resolver.package_folder(posixpath.dirname(self._document.path))

    def in_package(self, pattern: str) -> list[str]:
        prefix = posixpath.join(self.package, "")
        return [path for path in self.graph.matching(pattern) if path.startswith(prefix)]

    @cached_property
    def switching_scripts(self) -> list[str]:
        """The text of the files that may change the theme."""
        document = self._document
        paths = list(self._linked_scripts)
        if not (document.is_page and document.language == "html"):
            paths += self.layouts.paths
            for path in self.layouts.paths:
                if outline := self.graph.fact(path, read_outline):
                    paths += self.scripts(path, outline["entries"])
            named = self.in_package(SWITCHING_FILES)
            named.sort(key=lambda path: not re.search("(?i)theme|dark|mode", path))
            paths += named[:_MAX_SWITCHING_FILES]
        others = (
            self.graph.memo(("code", path), partial(self._code_of, path))
            for path in dict.fromkeys(paths)
            if path != document.path
        )
        return [document.code, *others]

    def _code_of(self, path: str) -> str:
        return without_comments(self.graph.text(path) or "")
