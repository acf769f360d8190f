"""The file itself: its name and source, and where in it to report."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

from uxhooks.lint.model import AtRule, Declaration, Document, Element, Span, StyleRule, Text
from uxhooks.lint.reference import copy as known
from uxhooks.lint.reference import word_set
from uxhooks.lint.rule import Context
from uxhooks.lint.styles.style import Resolved

_T = TypeVar("_T")
JSX_LANGUAGES = word_set("jsx tsx js")


def once_per_document(derive: Callable[[Document], _T]) -> Callable[[Document], _T]:
    key = f"{derive.__module__}.{derive.__name__}"

    @wraps(derive)
    def cached(document: Document) -> _T:
        if key not in document.cache:
            document.cache[key] = derive(document)
        return cast("_T", document.cache[key])

    return cached


def is_in_file_named(pattern: str, context: Context) -> bool:
    return bool(re.search(pattern, context.document.path.rpartition("/")[2].lower()))


def is_example(document: Document) -> bool:
    """Whether the file shows a component off, where made-up links and people are the custom."""
    return bool(re.search(known.EXAMPLE_PATH, document.path.lower()))


def source_of(node: Span, context: Context) -> str:
    return context.document.text[node.start : node.end]


def variable_definitions(document: Document) -> list[Declaration]:
    """The custom properties and SCSS variables that a file's stylesheets define."""
    blocks: list[StyleRule | AtRule] = [*document.style_rules, *document.at_rules]
    custom = [found for block in blocks for found in block.declarations if found.name[:2] == "--"]
    return [*custom, *document.variables]


def where_declared(found: Resolved, element: Element) -> Span:
    """Where to report a declaration that an element gets: at the declaration, if it is here."""
    return element if found.external else found


def trimmed_span(text: Text) -> tuple[int, int]:
    """The source span without the white space around it."""
    return text.span(len(text.value) - len(text.value.lstrip()), len(text.value.rstrip()))


def gap_before(declaration: Span, context: Context) -> str:
    """A new line with the same indent, or a space where declarations share a line."""
    before = context.document.text[max(0, declaration.start - 80) : declaration.start]
    line = before.rpartition("\n")[2]
    return " " if line.strip() else f"\n{line}"
