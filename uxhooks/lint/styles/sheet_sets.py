"""Which part of the theme a file sees: its nearest package's, or the sheets that a page links."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable
from functools import cached_property

from uxhooks.lint.model import Document
from uxhooks.lint.styles.cascade import RuleIndex
from uxhooks.lint.styles.loading import Loaded
from uxhooks.lint.styles.paint_rules import PaintIndex, index_rules
from uxhooks.lint.styles.sheet import Sheet
from uxhooks.lint.styles.style import Style
from uxhooks.lint.styles.tailwind import Utilities
from uxhooks.lint.styles.theme import Theme, is_package_marker
from uxhooks.lint.styles.variables import Variables

_MAX_KEPT = 256  # an editor session sees a new sheet at each keystroke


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
        self.theme = theme
        self._packages = {posixpath.dirname(path) for path in theme if is_package_marker(path)}
        self._paths: dict[str, list[str]] = {}
        for path in theme:
            self._paths.setdefault(self._package_of(path), []).append(path)
        self._sheet_sets: dict[tuple[object, ...], SheetSet] = {}
        self._paint_indexes: dict[int, tuple[Sheet, PaintIndex]] = {}

    def of(self, document: Document, loaded: Iterable[Loaded]) -> SheetSet:
        """`loaded` are the other files' sheets that the document is known to get."""
        package = self._package_of(document.path)
        sheets = {each.path: each.sheet for each in loaded if not each.is_module}
        # A plain page has only what it links; a bundler or a template may add the package's.
        is_plain = document.language == "html" and package not in self._packages
        if not (document.is_page and (sheets or is_plain)):
            if sheets.keys() <= set(self._paths.get(package, ())):
                return self._of_package(package)
            others = (path for path in self._paths.get(package, ()) if path not in sheets)
            sheets = {path: self.theme[path] for path in others} | sheets
        key = (package, "loaded", *map(id, sheets.values()))  # the set keeps its sheets alive
        if key not in self._sheet_sets:
            if len(self._sheet_sets) > _MAX_KEPT:
                self._sheet_sets.clear()
            self._sheet_sets[key] = SheetSet(list(sheets.values()), self._of_package(package))
        return self._sheet_sets[key]

    def by_name(self, path: str) -> tuple[Loaded, ...]:
        """The sheets of a file's package that have a global name."""
        return tuple(Loaded(p, self.theme[p]) for p in self._paths.get(self._package_of(path), ()))

    def paint_index(self, sheet: Sheet) -> PaintIndex:
        if id(sheet) not in self._paint_indexes:
            if len(self._paint_indexes) > _MAX_KEPT:
                self._paint_indexes.clear()
            self._paint_indexes[id(sheet)] = sheet, index_rules(sheet["paint"])
        return self._paint_indexes[id(sheet)][1]

    def _package_of(self, path: str) -> str:
        folder = path.rpartition("/")[0]
        while folder and folder not in self._packages:
            folder = folder.rpartition("/")[0]
        return folder

    def _of_package(self, package: str) -> SheetSet:
        if (package,) not in self._sheet_sets:
            parent = self._of_package(self._package_of(package)) if package else None
            sheets = [self.theme[path] for path in self._paths.get(package, ())]
            self._sheet_sets[package,] = SheetSet(sheets, parent)
        return self._sheet_sets[package,]
