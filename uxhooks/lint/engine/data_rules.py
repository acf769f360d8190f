"""Run rules that are defined by a `match` in JSON, whether built in or a project's own."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from uxhooks.lint.model import HOLE, ClassToken, Document, Element, Span, Text
from uxhooks.lint.rule import Context, Hit
from uxhooks.lint.rulebook import Match, Rule

_Found = Iterator[tuple[Span, str]]  # where, and what matched
_MAX_QUOTE = 60


def run_data_rule(rule: Rule, context: Context) -> Iterator[Hit]:
    for match in rule.matches:
        for where, what in _find(match, context):
            quote = " ".join(what.replace(HOLE, "…").split())[:_MAX_QUOTE]
            yield Hit(where, rule.message.replace("{match}", quote))


def _find(match: Match, context: Context) -> _Found:
    """The narrowest thing that the match names is what it reports; the rest are conditions."""
    document = context.document
    if match.regex:
        return _in_source(match.regex, document)
    elements = _elements(match, document) if match.selects_elements else None
    if elements is not None and not elements:
        return iter(())
    if match.text:
        return _in_texts(match.text, _texts(document, elements)) if document.texts else iter(())
    if match.properties:
        return _in_declarations(match, context, elements)
    if match.class_name:
        return _in_classes(match.class_name, _classes(document, elements))
    if match.attributes:
        return (found for element in elements or () for found in _in_attributes(match, element))
    return ((element, element.name) for element in elements or ())


def _pattern(source: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    return re.compile(source, flags)


def _elements(match: Match, document: Document) -> list[Element]:
    """The elements that meet every condition on elements."""
    found = document.elements
    if names := match.elements:
        # A component's name stands for its use, and not for the element that it renders.
        found = [
            element
            for element in (*found, *document.calls)
            if element.tag in names or (element.name in names and element.call is None)
        ]
    elif document.calls and not match.without:
        found = [*found, *document.calls]
    if match.attributes:
        wanted = set(match.attributes)
        found = [element for element in found if not wanted.isdisjoint(element.attributes)]
        found = [element for element in found if any(_in_attributes(match, element))]
    if match.without:
        found = [element for element in found if not any(map(element.may_have, match.without))]
    if pattern := match.class_name:
        found = [element for element in found if any(_in_classes(pattern, element.classes))]
    return [element for element in found if not element.in_code]


def _in_attributes(match: Match, element: Element) -> _Found:
    for name in match.attributes:
        if (attribute := element.attributes.get(name)) is None:
            continue
        if not match.value or match.properties:
            yield attribute, name
            continue
        for option in attribute.options:
            if _pattern(match.value).search(option.value):
                yield (option if attribute.value is None else attribute), option.value


def _classes(document: Document, elements: list[Element] | None) -> Iterator[ClassToken]:
    if elements is not None:
        return chain.from_iterable(element.classes for element in elements)
    return chain(
        _classes(document, [element for element in document.elements if not element.in_code]),
        chain.from_iterable(rule.classes for rule in document.style_rules),
        chain.from_iterable(unattached.classes for unattached in document.class_lists),
    )


def _in_classes(source: str, classes: Iterable[ClassToken]) -> _Found:
    matches = _pattern(source, 0).fullmatch
    for token in classes:
        if matches(token.name) or matches(_without_variants(token.name)):
            yield token, token.name


def _without_variants(name: str) -> str:
    if ":" in name:
        name = _pattern(r"^(?:(?:[^:\[]|\[[^\]]*\])*:)+").sub("", name)
    return name.strip("!")


def _in_declarations(match: Match, context: Context, elements: list[Element] | None) -> _Found:
    allowed = None if elements is None else set(elements)
    for node, declaration in context.styles.declared(*match.properties):
        if allowed is not None and node not in allowed:
            continue
        values = (declaration.value, declaration.written)
        if not match.value or any(map(_pattern(match.value).search, values)):
            yield declaration, f"{declaration.name}: {declaration.written}"


def _texts(document: Document, elements: list[Element] | None) -> Iterable[Text]:
    if elements is None:
        return document.texts
    return (n for element in elements for n in element.descendants() if isinstance(n, Text))


def _in_texts(source: str, texts: Iterable[Text]) -> _Found:
    # A phrase reads the same when a formatter wraps it, so a literal space matches any run.
    pattern = _pattern(_pattern(r"(\\.|\[(?:\\.|[^\]\\])*\])| (?![*+?{])").sub(_widen, source))
    for text in texts:
        if not text.in_code:
            for found in pattern.finditer(text.value):
                if found.group():
                    yield Span(text.file, *text.span(*found.span())), found.group()


def _widen(found: re.Match[str]) -> str:
    return found.group(1) or r"\s+"


def _in_source(source: str, document: Document) -> _Found:
    for found in _pattern(source, re.MULTILINE).finditer(document.code):
        span = Span(document.file, *found.span())
        is_comment = found.group().isspace() and not span.source.isspace()
        if found.group() and not is_comment:
            yield span, found.group()
