"""Call each structural rule with only the nodes that it asked for."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from importlib import import_module

from uxhooks.lint import rules
from uxhooks.lint.model import Document, Element
from uxhooks.lint.rule import CHECKS, Check, Context, Hit

_SYSTEM_RULES = f"{rules.__name__}.system"


def registered_checks(has_system: bool = True) -> list[Check]:
    """Import every rule module. Those in rules/system/ are left out without a design system."""
    _import_modules(rules.__name__)
    if has_system:
        _import_modules(_SYSTEM_RULES)
        return list(CHECKS)
    return [check for check in CHECKS if not check.function.__module__.startswith(_SYSTEM_RULES)]


@cache
def _import_modules(package: str) -> None:
    for name in sorted(os.listdir(import_module(package).__path__[0])):
        if name.endswith(".py") and not name.startswith(("_", ".")):
            import_module(f"{package}.{name[:-3]}")


def is_blank(document: Document) -> bool:
    """Whether no rule could find anything in it, as in most plain scripts."""
    markup = document.elements or document.texts or document.strings or document.metadata
    styles = document.style_rules or document.at_rules or document.class_lists or document.variables
    return not (markup or styles or document.imports)


class Dispatcher:
    """One document, indexed by what rules look at."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._document = context.document

    def relevant(self, checks: Iterable[Check]) -> list[Check]:
        """The checks that may find something in this document. Most can be skipped."""
        present = {*self._index, *self._context.styles.declared_names()}
        in_text = (self._document.text + self._imported).lower().__contains__
        return [
            check
            for check in checks
            if (not check.keys or not present.isdisjoint(check.keys))
            and (not check.needs or any(map(in_text, check.needs)))
        ]

    def run(self, check: Check, earlier: Sequence[tuple[str, Hit]] = ()) -> Iterator[Hit]:
        """`needs` must be met outside comments. Finding those is slow, so it waits for a hit."""
        hits = list(self._call(check, earlier))
        if hits and (not check.needs or any(word in self._lower_code for word in check.needs)):
            yield from hits

    @cached_property
    def _lower_code(self) -> str:
        return (self._document.code + self._imported).lower()

    @property
    def _imported(self) -> str:
        """The source of the constants that the file takes from others."""
        constants = self._document.constants
        return constants.text[len(self._document.text) :] if constants else ""

    def _call(self, check: Check, earlier: Sequence[tuple[str, Hit]]) -> Iterator[Hit]:
        function, context = check.function, self._context
        if check.subject == "document":
            yield from function(self._document, context)
        elif check.subject == "declaration":
            for node, declaration in context.styles.declared(*check.keys):
                yield from function(node, declaration, context)
        elif check.subject == "hits":
            yield from function(earlier, context)
        else:
            for subject in self._subjects(check):
                yield from function(subject, context)

    def _subjects(self, check: Check) -> Sequence[object]:
        if check.subject == "element":
            return self._elements_with(check.keys) if check.keys else self._document.elements
        if check.subject == "style":
            return self._context.styles.styled_with(*check.keys)
        return [text for text in self._document.texts if not text.in_code]

    def _elements_with(self, keys: tuple[str, ...]) -> list[Element]:
        index = self._index
        found = [element for key in keys if key in index for element in index[key]]
        return list(dict.fromkeys(found)) if len(keys) > 1 else found

    @cached_property
    def _index(self) -> dict[str | None, list[Element]]:
        """Elements by `tag` and by `[attribute]`."""
        index = dict(self._document.by_tag)
        for element in self._document.elements:
            for name in element.attributes:
                index.setdefault(f"[{name}]", []).append(element)
        return index
