"""Edit a class, a declaration or an element in the syntax in which it is written.

Each function returns None where the source is not plain enough to edit, and then there is no fix.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.model import ClassToken, Declaration, Element, Span
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.helpers.document import JSX_LANGUAGES

if TYPE_CHECKING:
    from uxhooks.lint.styles.style import Resolved

Change = tuple[Span, str]  # an empty replacement deletes the span and the space that it leaves

_NEARBY = 200  # characters
_EMPTIED = (
    (r"@apply\s+$", r"\s*(?:;|(?=\}))"),
    (r"(?<=\s)(?:class|className|style)=\"$", r"\s*\""),
)


def unsafe_fix(title: str, *changes: Change | None) -> ProposedFix | None:
    """All of the changes, or no fix."""
    if not changes or None in changes:
        return None
    joined: list[Change] = []
    for span, new in sorted(filter(None, changes), key=lambda change: change[0].start):
        last, last_new = joined[-1] if joined else (span, None)
        if last_new == new == "" and not span.file.text[last.end : span.start].strip():
            joined[-1] = Span(span.file, last.start, span.end), ""
        elif last_new is None or last.end <= span.start:
            joined.append((span, new))
    edits = tuple((span if new else _with_space(span), new) for span, new in joined)
    return ProposedFix(title, "unsafe", edits)


def _with_space(span: Span) -> Span:
    text, start, end = span.file.text, span.start, span.end
    for opening, closing in _EMPTIED:
        before = re.compile(opening).search(text, max(0, start - _NEARBY), start)
        if before and (after := re.compile(closing).match(text, end)):
            start, end = before.start(), after.end()
    head, tail = text[max(0, start - _NEARBY) : start], text[end : end + _NEARBY]
    left, right = len(head) - len(head.rstrip(" \t")), len(tail) - len(tail.lstrip(" \t"))
    starts_line = left == start or text[start - left - 1] == "\n"
    if starts_line and (line_end := re.match(r"[ \t]*\r?\n", tail)):
        return Span(span.file, start - left, end + line_end.end())
    if right and tail[right : right + 1] not in "\"'`\r\n":
        return Span(span.file, start, end + right)
    return Span(span.file, start - left, end)


class ClassName(NamedTuple):
    """`md:hover:!bg-red-500/50` is `md:hover:`, `!`, `bg-red-500`, `/50` and no closing `!`."""

    variants: str
    lead: str  # `!`, and the project's prefix
    base: str
    modifier: str
    tail: str

    @classmethod
    def of(cls, name: str, context: Context) -> ClassName:
        prefix = re.escape(context.styles.variables.tokens.get("prefix", ""))
        pattern = rf"((?:(?:[^:\[]|\[[^\]]*\])*:)*)(!?(?:{prefix})?)(.*?)(/[\d\[][^/]*?|)(!?)"
        return cls(*re.findall(f"^{pattern}$", name, re.DOTALL)[0])

    def with_utility(self, utility: str) -> str:
        return f"{self.variants}{self.lead}{utility}{self.tail}"


def is_editable_class(span: Span, context: Context) -> bool:
    """Whether it is a utility that stands, as written, among others in a list."""
    text = span.file.text
    is_listed = re.fullmatch(
        r"[\s\"'`][\s\"'`;}]", text[span.start - 1 : span.start] + text[span.end : span.end + 1]
    )
    return bool(is_listed) and context.styles.utilities[span.source] is not None


def set_class(token: Span, utility: str, context: Context) -> Change | None:
    """Keeps the class's variants. The utility must exist in the project's theme."""
    name = ClassName.of(token.source, context).with_utility(utility)
    exists = context.styles.utilities[name] is not None
    return (token, name) if exists and is_editable_class(token, context) else None


def set_value(declaration: Declaration, value: str, name: str = "") -> Change | None:
    """Perhaps under another property's name."""
    file, start = declaration.file, declaration.value_start
    as_written = r"\s+".join(map(re.escape, declaration.value.split()))
    old = re.compile(as_written).match(file.text, start, declaration.end)
    if old is None:  # a style object writes 12 for 12px
        is_number = f"{file.text[start : declaration.end]}px" == declaration.value
        fits = is_number and re.fullmatch(r"[\d.-]+px", value) and not name
        return (Span(file, start, declaration.end), value.removesuffix("px")) if fits else None
    if not name:
        return Span(file, *old.span()), value
    key = re.fullmatch(r"[\w-]+(\s*:\s*([\"'`]?))", file.text[declaration.start : start])
    if key is None:
        return None
    name = re.sub(r"-(.)", lambda part: part[1].upper(), name) if key[2] else name
    return Span(file, declaration.start, old.end()), f"{name}{key[1]}{value}"


def _set_style(found: Resolved, context: Context, utility: str, value: str) -> Change | None:
    """The utility in place of a class, or the value in a declaration."""
    if found.external:
        return None
    if isinstance(found.cause, Declaration):
        return set_value(found.cause, value) if found.cause.name == found.name else None
    return set_class(found, utility, context)


def restyled(found: Resolved, context: Context, utility: str, value: str) -> ProposedFix | None:
    change = _set_style(found, context, utility, value)
    return unsafe_fix(f"Use {change[1] if change else value}", change)


def removed(found: Resolved, context: Context) -> ProposedFix | None:
    return unsafe_fix(f"Remove {' '.join(found.source.split())}", remove_style(found, context))


def remove_style(found: Resolved, context: Context) -> Change | None:
    cause = found.cause
    if isinstance(cause, ClassToken) and not found.external:
        return remove_class(cause, context)
    return remove_entry(cause) if isinstance(cause, Declaration) and not cause.branch else None


def remove_class(token: ClassToken, context: Context) -> Change | None:
    return (token, "") if is_editable_class(token, context) else None


def remove_entry(span: Span) -> Change:
    """A declaration, or an entry of an object or array, with the separator after it."""
    separator = re.compile(r"\s*[;,]").match(span.file.text, span.end)
    return Span(span.file, span.start, separator.end() if separator else span.end), ""


def remove_element(element: Element, context: Context) -> Change | None:
    """Not one that a condition, a loop or a script depends on, or that is all of a component."""
    document, parent = context.document, element.parent
    if element.file is not document.file or element.call or not element.is_native:
        return None
    if element.repeat != 1 or element.branch != (parent.branch if parent else ()):
        return None
    if element.has_spread or any(re.match(r"(?:id|ref|this)$|on", n) for n in element.attributes):
        return None
    if document.language in JSX_LANGUAGES:
        before = document.text[max(0, element.start - _NEARBY) : element.start]
        is_child = bool(re.search(r"(?:(?<!=)>|\})\s*$", before))
    else:
        is_child = parent is not None or len(document.roots) > 1 or document.language == "html"
    return (element, "") if is_child else None


def add_attribute(element: Element, attributes: str) -> Change:
    """After the tag's name, or on a line of its own where each attribute has one."""
    tag = re.compile(r"<[^\s/>]*(?:\r?(\n[ \t]*))?").match(element.file.text, element.start)
    assert tag
    at = element.start + len(tag[0].rstrip())
    return Span(element.file, at, at), f"{tag[1] or ' '}{attributes}"
