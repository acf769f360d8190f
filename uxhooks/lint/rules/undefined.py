"""Classes, custom properties and anchors that nothing in the project defines.

Each rule rules out all it can from the file and its theme, before it asks the project's index.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from uxhooks.lint.model import ClassToken, Document, Element, SourceFile, Span
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_document, on_element
from uxhooks.lint.rules.helpers.document import is_component_file, is_example
from uxhooks.lint.rules.helpers.labels import is_whole_page
from uxhooks.lint.rules.helpers.semantics import elements_by_id, known_values
from uxhooks.lint.rules.helpers.spelling import did_you_mean, nearest

if TYPE_CHECKING:
    from uxhooks.lint.styles.vocabulary import Doubt, Vocabulary

_MAX_RELATED = 5
_WITHOUT_FALLBACK = r"var\(\s*(--[\w-]+)\s*\)"
_PAINT_ATTRIBUTES = ("fill", "stroke", "color", "stopcolor", "stop-color")
_FRAGMENT = r"/?#([^\W\d][\w-]*)"
_HANDLED = (
    r"on(?:click|mousedown)|data-(?!test|slot|aos)|role$|aria-(?:controls|haspopup)|wire:|hx-"
)


def _misspelt(spans: Sequence[Span], message: str, wrong: str, right: str | None) -> Hit:
    """A hit on the first span, with a fix for each in which the wrong name is written out."""
    first, *others = spans
    edits = tuple(
        (Span(span.file, span.start + found.start(), span.start + found.end()), right)
        for span in spans
        if right and (found := re.search(rf"{re.escape(wrong)}(?![\w-])", span.source))
    )
    fix = ProposedFix(f"Change it to {right}", "unsafe", edits) if edits else None
    related = [(span, "Also here") for span in others[:_MAX_RELATED]]
    return Hit(first, message + did_you_mean(right), fix, related=related)


@on_document("unknown-class")
def unknown_class(document: Document, context: Context) -> Iterator[Hit]:
    """Once for each class in a file, whatever its variants."""
    styles, graph = context.styles, context.graph
    if (version := styles.variables.tailwind) == 0:
        return
    from uxhooks.lint.styles.vocabulary import doubts, may_come_from, vocabulary_of

    doubtful = [token for token in _written_classes(document) if doubts(token.name, version)]
    if not doubtful or (vocabulary := vocabulary_of(styles, graph)) is None:
        return
    uses: dict[tuple[Doubt, SourceFile], dict[int, ClassToken]] = {}
    for token in sorted(doubtful, key=lambda token: token.start):
        left = (each for each in doubts(token.name, version) if not vocabulary.gives(each))
        if doubt := next(left, None):
            uses.setdefault((doubt, token.file), {})[token.start] = token
    for (doubt, _), by_start in uses.items():
        tokens, name = list(by_start.values()), f".{doubt.base}"
        if may_come_from(vocabulary.plugins, name):
            continue
        if not doubt.breakpoint and graph.may_define(name):
            continue
        if may_come_from(graph.names("@"), name):
            continue
        message = f"{tokens[0].name} produces no CSS"
        if doubt.breakpoint:
            message += f": the theme has no {doubt.breakpoint} breakpoint"
            yield _misspelt(tokens, message, doubt.base, None)
        else:
            message += f" with this project's Tailwind {version}"
            yield _misspelt(tokens, message, doubt.base, _intended_class(doubt, vocabulary))


def _written_classes(document: Document) -> Iterator[ClassToken]:
    shown = (element for element in document.elements if not element.in_code)
    lists = (*(element.classes for element in shown), *(e.classes for e in document.class_lists))
    return (token for tokens in lists for token in tokens if document.is_own(token))


def _intended_class(doubt: Doubt, vocabulary: Vocabulary) -> str | None:
    from uxhooks.lint.reference.tailwind_values import OPACITIES, RENAMED
    from uxhooks.lint.styles.vocabulary import built_in_values, readings

    if doubt.meant:
        return doubt.meant
    name, slash, modifier = doubt.base.partition("/")
    if slash and doubt.keys == (f"opacity-{modifier}",):
        return f"{name}/{_nearest_number(modifier, OPACITIES.split())}"
    if name in RENAMED:
        return RENAMED[name]
    prefix, value = next(readings(name))
    values = {*built_in_values(prefix, vocabulary.version)[0], *vocabulary.values(prefix)}
    if re.fullmatch(r"\d+(?:\.\d+)?", value):
        number = None if slash else _nearest_number(value, values)
        return number and f"{prefix}-{number}"
    if shaded := re.fullmatch(r"(.+)-(\d+)", value):
        color = shaded[1]
        shades = [each.rpartition("-")[2] for each in values if each.startswith(f"{color}-")]
        if (shade := _nearest_number(shaded[2], shades)) and abs(
            float(shade) - int(shaded[2])
        ) <= 100:
            return f"{prefix}-{color}-{shade}{slash}{modifier}"
        if color in values:  # text-primary-500, where primary has no shades
            return f"{prefix}-{color}{slash}{modifier}" if shaded[2] in ("500", "600") else None
    meant = nearest(value, (each for each in values if _digits(each) == _digits(value)))
    return meant and f"{prefix}-{meant}{slash}{modifier}"


def _digits(text: str) -> list[str]:
    return re.findall(r"\d+", text)


def _nearest_number(written: str, values: set[str] | list[str]) -> str | None:
    """Of two that are as near, the larger. None past the ends of the scale, where it is a guess."""
    numbers = {float(each): each for each in values if re.fullmatch(r"[1-9]\d*|\d\.\d+", each)}
    wanted = float(written)
    if not numbers or wanted > max(numbers):
        return None
    return numbers[min(numbers, key=lambda number: (abs(number - wanted), -number))]


@on_document("unknown-variable")
def unknown_variable(document: Document, context: Context) -> Iterator[Hit]:
    """Once for each name that decides what is drawn, where the name is written."""
    seen = set(context.styles.variables.dark)
    for span, value in _unresolved_values(document, context):
        for name in re.findall(_WITHOUT_FALLBACK, value):
            if name in seen or name in context.styles.variables.values:
                continue
            seen.add(name)
            if not _may_be_defined(name, context):
                meant = nearest(name[2:], (each[2:] for each in context.graph.names("--")))
                cause = span if name in span.source else _theme_reference(name, context)
                if cause is not None:
                    hit = _misspelt(
                        [cause], f"Nothing defines {name}", name, meant and f"--{meant}"
                    )
                    hit.related = () if cause is span else ((span, "It is used here"),)
                    hit.fixes = hit.fixes if cause.file is document.file else ()
                    yield hit


def _theme_reference(name: str, context: Context) -> Span | None:
    """Where the file or its theme builds another value on the name."""
    document, pattern = context.document, re.compile(rf"var\(\s*{name}\s*\)")
    if found := pattern.search(document.code):
        return Span(document.file, *found.span())
    for sheet in context.styles.sheets_by_name:
        if found := pattern.search(text := context.graph.text(sheet.path) or ""):
            return Span(SourceFile(sheet.path, text), *found.span())
    return None


def _unresolved_values(document: Document, context: Context) -> list[tuple[Span, str]]:
    found: list[tuple[Span, str]] = [
        (each, each.value)
        for _, each in context.styles.written()
        if "var(" in each.value and not each.name.startswith("$")
        if not each.name.startswith("--") or each.name.startswith("--tw-")
    ]
    for element in document.written_elements if "var(" in document.text else ():
        for name in () if element.in_code else _PAINT_ATTRIBUTES:
            texts = (text for text in known_values(element, name) if text.file is document.file)
            found += [(text, context.styles.variables.resolve(text.value)) for text in texts]
    return sorted(found, key=lambda pair: pair[0].start)


def _may_be_defined(name: str, context: Context) -> bool:
    from uxhooks.lint.reference.outside_styles import RUNTIME_VARIABLES, THEMING_PACKAGES
    from uxhooks.lint.styles.variables import default_tokens
    from uxhooks.lint.styles.vocabulary import dependencies, may_come_from

    graph, styles = context.graph, context.styles
    if re.match(RUNTIME_VARIABLES, name) or name.endswith("-"):
        return True
    is_tailwinds = name in default_tokens(4) or re.match(r"--(?:breakpoint|default)-", name)
    if is_tailwinds and styles.variables.tailwind == 4 and name != "--radius":
        return True
    words = name[2:].removeprefix("font-").split("-")
    for package in dependencies(graph, context.document.path):
        if re.match(THEMING_PACKAGES, package) or words[0] == re.split("[/-]", package)[0].strip(
            "@"
        ):
            return True
    if graph.may_define(name) or may_come_from(graph.names("@"), name):
        return True
    return not graph.names("--")  # a project with none of its own gets them from its host


@on_element("broken-anchor", tags=["a"], needs=["#"])
def broken_anchor(link: Element, context: Context) -> Iterator[Hit]:
    document = context.document
    for text in known_values(link, "href"):
        found = re.fullmatch(_FRAGMENT, text.value)
        if not found or found[1].lower() == "top" or found[1] in elements_by_id(document):
            continue
        if link.has_spread or link.in_code or is_example(document) or not _is_static(document):
            return
        if any(re.match(_HANDLED, name) for name in link.attributes):
            return
        name = f"#{found[1]}"
        if text.value == name and _is_complete(document):
            ids = {f"#{each}" for each in elements_by_id(document)}
            ids.update(f"#{each.get('name')}" for each in document.by_tag["a"])
            message = None if name in ids else f'No element of this page has id="{found[1]}"'
        elif not context.graph.may_define(name):
            ids = set(context.graph.names("#"))
            message = f'No element in the project has id="{found[1]}"'
        else:
            continue
        if message:
            yield _misspelt([text], message, name, nearest(name, ids))


def _is_static(document: Document) -> bool:
    """A server's template gets ids from form helpers and stored content, which can't be read."""
    if document.language == "html":
        return document.is_page
    return is_component_file(document)


def _is_complete(document: Document) -> bool:
    """Whether no script can add to the page."""
    return is_whole_page(document) and "script" not in document.by_tag
