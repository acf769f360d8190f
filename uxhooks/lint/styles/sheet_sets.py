"""Which part of the theme a file sees: its nearest package's, or the sheets that a page links."""

from __future__ import annotations

import posixpath
import re
from functools import cached_property

from uxhooks.lint.model import Document, Element
from uxhooks.lint.styles.cascade import RuleIndex
from uxhooks.lint.styles.sheet import Sheet
from uxhooks.lint.styles.style import Style
from uxhooks.lint.styles.tailwind import Utilities
from uxhooks.lint.styles.theme import Theme, is_package_marker
from uxhooks.lint.styles.variables import Variables


class SheetSet:
    """Sheets that apply together, with the utilities and rules resolved from them so far."""

    def __init__(self, sheets: list[Sheet], parent: SheetSet | None = None) -> None:
        self.sheets = sheets
        self.variables: Variables = Variables(sheets, parent.variables if parent else None)
        self.utilities = Utilities(self.variables)
        self.shared_styles: dict[int, Style] = {}  # by the id of the rule

    @cached_property
    def rules(self) -> RuleIndex:
        return RuleIndex(rule for sheet in self.sheets for rule in sheet["rules"])


class SheetSets:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._packages = {posixpath.dirname(path) for path in theme if is_package_marker(path)}
        self._paths: dict[str, list[str]] = {}
        for path in theme:
            self._paths.setdefault(self._package_of(path), []).append(path)
        self._sheet_sets: dict[tuple[str, ...], SheetSet] = {}

    def of(self, document: Document) -> SheetSet:
        package = self._package_of(document.path)
        if not document.is_page:
            return self._of_package(package)
        linked = [self.linked_sheet(document, link) for link in stylesheet_links(document)]
        paths = tuple(path for path in linked if path)
        # A plain page has only what it links; a bundler or a template may add the package's.
        if not paths and (document.language != "html" or package in self._packages):
            return self._of_package(package)
        key = (package, "linked", *paths)
        if key not in self._sheet_sets:
            sheets = [self._theme[path] for path in paths]
            self._sheet_sets[key] = SheetSet(sheets, self._of_package(package))
        return self._sheet_sets[key]

    def linked_sheet(self, document: Document, link: Element) -> str | None:
        """The theme file that a `<link>` names, by relative path or else by a unique ending."""
        written = link.file.text[link.start : link.open_end]
        named = re.search(r"(?<![\w./-])[\w./-]+\.s?css\b", written)
        if not named or "//" in named[0]:
            return None
        path = posixpath.normpath(posixpath.join(posixpath.dirname(document.path), named[0]))
        if path in self._theme:
            return path
        if link.get("href") is not None and not named[0].startswith("/"):
            return None
        ending = "/" + named[0].lstrip("./")
        nearby = self._paths.get(self._package_of(document.path), [])
        found = [path for path in nearby if f"/{path}".endswith(ending)]
        return found[0] if len(found) == 1 else None

    def _package_of(self, path: str) -> str:
        folder = path.rpartition("/")[0]
        while folder and folder not in self._packages:
            folder = folder.rpartition("/")[0]
        return folder

    def _of_package(self, package: str) -> SheetSet:
        if (package,) not in self._sheet_sets:
            parent = self._of_package(self._package_of(package)) if package else None
            sheets = [self._theme[path] for path in self._paths.get(package, ())]
            self._sheet_sets[package,] = SheetSet(sheets, parent)
        return self._sheet_sets[package,]


def stylesheet_links(document: Document) -> list[Element]:
    links = document.by_tag.get("link", ())
    return [link for link in links if "stylesheet" in (link.get("rel") or "").lower()]
