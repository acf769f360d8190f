"""Resolve the styles of a document's elements, rules and class lists."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Iterator, KeysView
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING

from uxhooks.lint.model import ClassList, ClassToken, Document, Element, Styled
from uxhooks.lint.parse import parse
from uxhooks.lint.styles.builder import StyleBuilder
from uxhooks.lint.styles.cascade import RuleIndex
from uxhooks.lint.styles.loading import Loaded, Stylesheets
from uxhooks.lint.styles.paint_rules import PaintIndex
from uxhooks.lint.styles.sheet import Sheet, is_default, read_definitions
from uxhooks.lint.styles.sheet_sets import SheetSet, SheetSets
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.surroundings import Read, Surroundings
from uxhooks.lint.styles.tailwind import Utilities, browser_build, looks_like_tailwind
from uxhooks.lint.styles.theme import Theme
from uxhooks.lint.styles.values import ROOT_FONT_SIZE, font_pixels
from uxhooks.lint.styles.variables import Variables

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph

_NAME = attrgetter("name")
_HEADING_SCALES = {"h1": 2.0, "h2": 1.5, "h3": 1.17, "h4": 1.0, "h5": 0.83, "h6": 0.67}


class ProjectStyles:
    """Holds what is resolved from one theme, so that files in a package share the work."""

    def __init__(self, theme: Theme) -> None:
        self._sheet_sets = SheetSets(theme)

    def for_document(
        self, document: Document, graph: ProjectGraph | None = None, read: Read | None = None
    ) -> Styles:
        """Without a graph, no link or import is followed. `read` parses the files around it."""
        theme = self._sheet_sets.theme
        around = Surroundings(document, graph, theme, read or _parse) if graph else None
        return Styles(document, self._sheet_sets, around)


def _parse(graph: ProjectGraph, path: str, text: str) -> Document:
    return parse(path, text)


class Styles:
    """One document's styles. Nothing is resolved until a rule asks."""

    def __init__(
        self, document: Document, sheet_sets: SheetSets, surroundings: Surroundings | None = None
    ) -> None:
        self.document = document
        self.surroundings = surroundings
        self._sheet_sets = sheet_sets
        self._cascaded: dict[Element, Style] = {}

    def own(self, node: Styled) -> Style:
        """What is written on the node itself, without the rules that match it."""
        style = node.resolved
        if not isinstance(style, Style):
            style = node.resolved = self._builder.own(node)
        return style

    def of(self, node: Styled) -> Style:
        """The node's own style and, for an element, that of the rules that match it."""
        if not isinstance(node, Element):
            return self.own(node)
        style = self._cascaded.get(node)
        if style is None:
            style = self._cascade(node) if node in self._matched else self.own(node)
            self._cascaded[node] = style
        return style

    def declared(self, *names: str) -> list[tuple[Styled, Resolved]]:
        """Each declaration of these properties that is written in this file."""
        if self._index.keys().isdisjoint(names):
            return []
        return [
            (node, found)
            for name in names
            for node, style in self._index.get(name, ())
            for found in style.by_name[name]
            if found.file is self.document.file
        ]

    def styled_with(self, *names: str) -> list[Styled]:
        """The nodes that this file styles, and that have one of these properties themselves."""
        return list(dict.fromkeys(node for name in names for node, _ in self._index.get(name, ())))

    def declared_names(self) -> KeysView[str]:
        return self._index.keys()

    def written(self) -> Iterator[tuple[Styled, Resolved]]:
        """Every declaration in this file, with shorthands left whole."""
        every = ((node, found) for node in self._nodes for found in self.own(node).declarations)
        return (pair for pair in every if pair[1].file is self.document.file)

    def having(self, *names: str) -> list[Element]:
        """The elements that get one of these properties, from any source, in source order."""
        if self._element_index.keys().isdisjoint(names):
            return []
        found = {element for name in names for element in self._element_index.get(name, ())}
        return sorted(found, key=attrgetter("start"))

    def inherited(self, element: Element, name: str) -> Resolved | None:
        """The nearest declaration that always applies. A component in between may change it."""
        for current in (element, *element.ancestors()):
            found = self.of(current).get(name)
            if found and found.value not in ("inherit", "unset", "currentColor"):
                return found
        return None

    def font_size(self, element: Element) -> float | None:
        """In pixels, at the narrowest width; None unless this file's markup determines it."""
        scale = 1.0
        for current in (element, *element.ancestors()):
            value = self.of(current).value("font-size")
            if value.endswith(("em", "%")) and not value.endswith("rem"):
                scale *= (font_pixels(value) or ROOT_FONT_SIZE) / ROOT_FONT_SIZE
            elif value:
                size = font_pixels(value)
                return size and size * scale
            elif current.tag is None or not (self.of(current).complete or self.is_self_contained):
                return None
            elif not self.uses_tailwind:
                scale *= _HEADING_SCALES.get(current.tag, 1.0)
        return ROOT_FONT_SIZE * scale if self.document.is_page else None

    def keyframes(self, name: str) -> set[str]:
        """The properties that an animation changes; empty when it is unknown."""
        return {changed for changed, _ in self.variables.keyframes.get(name, ())}

    @property
    def variables(self) -> Variables:
        return self._sheet_set.variables

    @cached_property
    def uses_tailwind(self) -> bool:
        return bool(self.variables.tailwind) or looks_like_tailwind(self.document, self._nodes)

    @cached_property
    def has_unseen_sheets(self) -> bool:
        """Whether the file brings in a stylesheet that we haven't read, fonts and icons aside."""
        return self.stylesheets.has_unseen or bool(self.surroundings and self.surroundings.library)

    @cached_property
    def stylesheets(self) -> Stylesheets:
        if (around := self.surroundings) is None:
            return Stylesheets(has_unseen=self.document.mentions("stylesheet"))
        return around.global_sheets.then(around.own_sheets)

    @cached_property
    def is_self_contained(self) -> bool:
        """Whether this is a plain page whose every style we have seen."""
        document = self.document
        if not document.is_page or document.language != "html" or self.has_unseen_sheets:
            return False
        return not any(script.may_have("src") for script in document.by_tag.get("script", ()))

    @cached_property
    def visible_variables(self) -> Container[str]:
        """A plain page sees no variable from a stylesheet that it does not link."""
        if self.is_self_contained and not self.document.mentions("stylesheet"):
            return self.declared_names()
        return self.variables.values

    @cached_property
    def sheets_by_name(self) -> tuple[Loaded, ...]:
        """The package's sheets that have a global name, which may apply to any of its files."""
        named = self._sheet_sets.by_name(self.document.path)
        return self.surroundings.loader.with_imports(named) if self.surroundings else named

    def paint_index(self, sheet: Sheet) -> PaintIndex:
        return self._sheet_sets.paint_index(sheet)

    @property
    def utilities(self) -> Utilities:
        return self._sheet_set.utilities

    @cached_property
    def _shared_sheet_set(self) -> SheetSet:
        loaded, around = self.stylesheets.loaded, self.surroundings
        if around and not (around.global_sheets.loaded or self.document.is_page):
            loaded = Stylesheets(self.sheets_by_name).then(self.stylesheets).loaded
        others = [each for each in loaded if each.path != self.document.path and not each.is_scoped]
        return self._sheet_sets.of(self.document, others)

    @cached_property
    def _sheet_set(self) -> SheetSet:
        document = self.document
        sheets = [sheet] if (sheet := browser_build(document)) else []
        inline = (found.name for element in document.elements for found in element.style)
        has_sheet = document.style_rules or document.at_rules or document.variables
        if has_sheet or any(name.startswith("--") for name in inline):
            own = read_definitions(document)
            defaults = {found.name for found in document.variables if is_default(found)}
            if defaults and self.surroundings:  # the sheet that loads this one may set them
                own["ambiguous"] += defaults.intersection(self.surroundings.graph.names("$"))
            sheets += [own] if any(own.values()) else []
        return SheetSet(sheets, self._shared_sheet_set) if sheets else self._shared_sheet_set

    @cached_property
    def _rule_indexes(self) -> list[RuleIndex]:
        if not self.document.elements:
            return []
        indexes = (self._shared_sheet_set.rules, RuleIndex(self.document.style_rules))
        return [index for index in indexes if index.by_key]

    @cached_property
    def _builder(self) -> StyleBuilder:
        sheet_set = self._sheet_set
        # Where Tailwind is only a guess, a class that the project defines is the project's.
        defined = [] if sheet_set.variables.tailwind else self._rule_indexes
        return StyleBuilder(sheet_set, self.uses_tailwind, defined)

    @cached_property
    def _matched(self) -> dict[Element, None]:
        """The elements that some rule may match, as a set that keeps its order."""
        return {
            element: None
            for index in self._rule_indexes
            for element in self.document.elements
            if element.tag in index.by_key
            or (element.classes and not index.classes.isdisjoint(map(_NAME, element.classes)))
            or ("id" in element.attributes and f"#{element.get('id')}" in index.by_key)
        }

    @cached_property
    def _used_classes(self) -> set[str]:
        return {token.name for element in self.document.elements for token in element.classes}

    def _cascade(self, element: Element) -> Style:
        own = self.own(element)
        in_page, used = self.document.is_page, self._used_classes
        matches = [m for index in self._rule_indexes for m in index.matches(element, in_page, used)]
        return self._builder.cascaded(element, own, matches, self.own) if matches else own

    @cached_property
    def _nodes(self) -> list[Styled]:
        document = self.document
        elements = [e for e in document.elements if (e.classes or e.style) and not e.in_code]
        return [
            *elements,
            *document.style_rules,
            *document.class_lists,
            *_gradient_class_lists(document),
        ]

    @cached_property
    def _index(self) -> dict[str, list[tuple[Styled, Style]]]:
        index: defaultdict[str, list[tuple[Styled, Style]]] = defaultdict(list)
        file = self.document.file
        for node in self._nodes:
            if isinstance(node, Element) and node.file is not file:
                spans = (*node.classes, *node.style)
                if all(each.file is not file for each in spans):
                    continue
            entry = node, self.own(node)
            for name in entry[1].by_name:
                index[name].append(entry)
        return index

    @cached_property
    def _element_index(self) -> dict[str, list[Element]]:
        styled = [(node, self.own(node)) for node in self._nodes if isinstance(node, Element)]
        styled += [(element, self.of(element)) for element in self._matched]
        index: defaultdict[str, list[Element]] = defaultdict(list)
        for element, style in styled:
            for name in style.by_name:
                index[name].append(element)
        return index


def _gradient_class_lists(document: Document) -> Iterator[ClassList]:
    """Gradient stops kept in data or passed as a prop: `gradient="from-pink-500 to-red-500"`."""
    if "from-" not in document.text:
        return
    texts = [text for _, text in document.strings]
    for component in document.by_tag.get(None, ()):
        for name, attribute in component.attributes.items():
            texts += attribute.options if name != "class" else ()
    for text in texts:
        if re.search(r"(?:^|\s)from-\S+\s(?:\S+\s)?to-\S", text.value):
            words = re.finditer(r"\S+", text.value)
            tokens = [ClassToken(text.file, word[0], *text.span(*word.span())) for word in words]
            yield ClassList(text.file, tokens, text.start, text.end)
