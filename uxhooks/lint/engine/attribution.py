"""Decide whose fault a hit in a composed tree is: the caller's, or the component's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.lint.model import Element, Span
from uxhooks.lint.rule import Context, Hit

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from uxhooks.lint.compose.composer import Composer
    from uxhooks.lint.model import Document
    from uxhooks.lint.rulebook import Rule

    Find = Callable[[Context], Iterable[Hit]]

# These know both causes of a fault, and so choose the place themselves.
_PLACE_THEIR_OWN = ("text-contrast",)


class Attribution:
    """A component's own fault is left to the check of its file. The caller's moves to the use."""

    def __init__(
        self, context: Context, composer: Composer | None, context_of: Callable[[Document], Context]
    ) -> None:
        self._context = context
        self._document = context.document
        self._composer = composer
        self._context_of = context_of
        self._alone: dict[tuple[object, ...], Context] = {}

    def hits(self, rule: Rule, find: Find) -> Iterator[Hit]:
        """Of what `find` gives for the linted file, the hits that the file answers for."""
        file = self._document.file
        own: dict[Document, set[tuple[str, int]]] = {}
        constants = self._document.constants
        for hit in find(self._context):
            if constants and (use := constants.use_of(hit)):  # reported where it is written
                related = [pair for pair in hit.related if _is_in_project(pair[0])]
                yield Hit(hit.node, hit.message, related=[(use, "It is used here"), *related])
                continue
            if not self._document.calls or rule.id in _PLACE_THEIR_OWN:
                yield hit
                continue
            element, related = hit.node, [pair for pair in hit.related if _is_in_project(pair[0])]
            if hit.file is file:
                fixes = [fix for fix in hit.fixes if all(at.file is file for at, _ in fix.edits)]
                yield Hit(element, hit.message, *fixes, related=related)
                continue
            if not isinstance(element, Element) or (call := element.call) is None:
                continue  # a class, an attribute or words that the component has written
            if call.has_spread:
                continue  # unknown props may have chosen other markup
            alone = self._rendered_alone(call, keep_settings=rule.kind == "tell")
            if alone.document not in own:
                own[alone.document] = {(found.file.path, found.start) for found in find(alone)}
            if (hit.file.path, hit.start) not in own[alone.document]:
                yield _moved(hit, element, call, related)

    def _rendered_alone(self, call: Element, keep_settings: bool) -> Context:
        settings = [(name, found.value) for name, found in call.attributes.items() if keep_settings]
        key = (call.name, *settings)
        if key not in self._alone and self._composer:
            self._alone[key] = self._context_of(self._composer.alone(call, keep_settings))
        return self._alone[key]


def _is_in_project(span: Span) -> bool:
    return not span.file.is_library


def _moved(hit: Hit, element: Element, call: Element, related: list[tuple[Span, str]]) -> Hit:
    """The hit at the use. An element that bears the use's name is its root."""
    message = hit.message
    if not _is_in_project(element):  # a library's inner parts have no names that users know
        message = message.replace(f"<{element.name}>", f"<{call.name}>", 1)
    elif element.name != call.name:
        message = message.replace(f"<{element.name}>", f"<{element.name}> in <{call.name}>", 1)
    if _is_in_project(element) and element.open_end:
        related = [(element, f"<{call.name}> renders it here"), *related]
    return Hit(call, message, related=related)
