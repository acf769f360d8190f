"""How a structural rule is written: one function that yields hits, in any module under rules/.

    @on_element("iframe-name", tags=["iframe"])
    def iframe_name(element: Element, context: Context) -> Iterator[Hit]:
        if not element.may_have("title"):
            yield Hit(element, "<iframe> has no title")

The rule's text, severity and examples live in data/anti-patterns.json under the same id. The engine
handles severity, waivers, order and duplicates. A rule may have several functions.

A hit may offer fixes, as in `Hit(attribute, message, replace(span, "eager", "Load it eagerly"))`.
It takes its file and position from the node that it is about. Mark it `is_minor` when the fault is
real but does too little harm to refuse a commit for.

To search the source, use `document.code` or the helper `code_of`, never `document.text`: a
comment must not affect a rule.

`needs` is a cheap guard: the function runs only on files whose lower-cased code holds one of
those strings. Leave it out when the cause may sit in another file, such as a theme. Each string
costs a pass over the whole file, so a function that soon finds nothing is quicker without.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from uxhooks.lint.diagnostic import Safety
from uxhooks.lint.model import Document, Element, Span, Styled, Text

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.styles.resolver import Styles
    from uxhooks.lint.styles.style import Resolved
    from uxhooks.project.tokens import DesignSystem


class ProposedFix(NamedTuple):
    """A fix as a rule offers it: replacements of spans. The engine turns it into a `Fix`."""

    title: str
    safety: Safety
    edits: tuple[tuple[Span, str], ...]


def replace(span: Span, replacement: str, title: str, safety: Safety = "safe") -> ProposedFix:
    """A fix that makes one edit."""
    return ProposedFix(title, safety, ((span, replacement),))


def marked_span(node: Span) -> Span:
    """The part of a node that a report marks. For an element, that is its opening tag."""
    return Span(node.file, node.start, node.open_end) if isinstance(node, Element) else node


class Hit(Span):
    """A problem at a node, in that node's file. `related` pairs other nodes with a note on each."""

    __slots__ = ("fixes", "is_minor", "message", "node", "related")

    def __init__(
        self,
        node: Span,
        message: str,
        *fixes: ProposedFix | None,
        related: Iterable[tuple[Span, str]] = (),
        is_minor: bool = False,
    ) -> None:
        span = marked_span(node)
        super().__init__(span.file, span.start, span.end)
        self.node = node
        self.message = message
        self.is_minor = is_minor
        self.fixes = tuple(fix for fix in fixes if fix)
        self.related = tuple((marked_span(other), note) for other, note in related)


class Context(NamedTuple):
    """What a rule gets besides its node."""

    document: Document
    styles: Styles
    graph: ProjectGraph
    brand_colors: tuple[str, ...] = ()  # as the config and the design system write them
    brand_fonts: tuple[str, ...] = ()
    system: DesignSystem | None = None


class Check:
    """A registered function, and the nodes it is called with."""

    __slots__ = ("function", "keys", "needs", "rule_id", "subject")

    def __init__(
        self,
        rule_id: str,
        subject: str,
        keys: tuple[str, ...],
        needs: tuple[str, ...],
        function: Callable[..., Iterable[Hit]],
    ) -> None:
        self.rule_id = rule_id
        self.subject = subject
        self.keys = keys  # none means every node of the subject
        self.needs = needs
        self.function = function


CHECKS: list[Check] = []

_T = TypeVar("_T")
_F = TypeVar("_F", bound=Callable[..., Iterable[Hit]])
_Function = Callable[[_T, Context], Iterable[Hit]]
_Decorator = Callable[[_Function[_T]], _Function[_T]]
_OnDeclaration = Callable[[Styled, "Resolved", Context], Iterable[Hit]]


def on_element(
    rule_id: str,
    *,
    tags: Iterable[str] = (),
    attributes: Iterable[str] = (),
    needs: Iterable[str] = (),
) -> _Decorator[Element]:
    """Once for each element with one of the tags or one of the attributes; with neither, all."""
    return _register(rule_id, "element", [*tags, *(f"[{name}]" for name in attributes)], needs)


def on_declaration(
    rule_id: str, *properties: str, needs: Iterable[str] = ()
) -> Callable[[_OnDeclaration], _OnDeclaration]:
    """Each declaration of those properties that the file makes, in CSS or through a class.

    The function takes the node that it styles, the resolved declaration and the context.
    """
    return _register(rule_id, "declaration", properties, needs)


def on_style(rule_id: str, *properties: str, needs: Iterable[str] = ()) -> _Decorator[Styled]:
    """Once for each element, style rule or class list that itself declares one of those."""
    return _register(rule_id, "style", properties, needs)


def on_text(rule_id: str, *, needs: Iterable[str] = ()) -> _Decorator[Text]:
    """Each piece of page text outside code samples."""
    return _register(rule_id, "text", (), needs)


def on_document(rule_id: str, *, needs: Iterable[str] = ()) -> _Decorator[Document]:
    """Once for the file."""
    return _register(rule_id, "document", (), needs)


def on_hits(rule_id: str) -> _Decorator[Sequence[tuple[str, Hit]]]:
    """Once for the file, last, with the (rule id, hit) pairs of the other rules in source order.

    Hits that were waived, or whose rule is switched off, are left out.
    """
    return _register(rule_id, "hits", (), ())


def _register(
    rule_id: str, subject: str, keys: Iterable[str], needs: Iterable[str]
) -> Callable[[_F], _F]:
    def decorate(function: _F) -> _F:
        # Sorted, as the order of a set would decide which of two hits at one place is kept.
        CHECKS.append(Check(rule_id, subject, tuple(sorted(keys)), tuple(needs), function))
        return function

    return decorate
