"""Change which tags an element is written with."""

from __future__ import annotations

from itertools import takewhile

from uxhooks.lint.model import Element, Span
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.rule import Context, ProposedFix, marked_span
from uxhooks.lint.rules.fixing.editing import Change, unsafe_fix
from uxhooks.lint.rules.helpers.document import JSX_LANGUAGES, as_written


def one_level_below(heading: Element, previous: Element, context: Context) -> ProposedFix | None:
    """Raise it and its peers. Only under Tailwind's reset, so that the look stays."""
    styles, tag = context.styles, f"h{int(str(previous.tag)[1]) + 1}"
    headings = [each for each in context.document.elements if each.tag in HEADINGS]
    section = takewhile(
        lambda each: str(each.tag) >= str(heading.tag) and each.tree == heading.tree,
        headings[headings.index(heading) :],
    )
    changes: list[Change | None] = []
    for peer in (each for each in section if each.tag == heading.tag):
        closing = _closing_tag(peer)
        if not closing or peer.call or not peer.is_native or "font-weight" not in styles.own(peer):
            return None
        changes += [
            (Span(peer.file, peer.start, peer.start + 3), f"<{tag}"),
            (closing, f"</{tag}>"),
        ]
    return unsafe_fix(f"Make it an <{tag}>", *changes) if styles.uses_tailwind else None


def link_as_child(control: Element, link: Element, context: Context) -> ProposedFix | None:
    """`<Link><Button>` becomes `<Button asChild><Link>`, if the button takes that prop."""
    document, button = context.document, as_written(control)
    is_alone = link.tag == "a" and link.children == [control] and control.branch == link.branch
    takes_child = control.call and not control.file.is_library and "asChild" in control.file.text
    if not (is_alone and takes_child) or document.language not in JSX_LANGUAGES or link.call:
        return None
    if (
        not {"class", "style", "key"}.isdisjoint(link.attributes)
        or "key=" in marked_span(link).source
    ):
        return None
    if button.has_spread or not {"disabled", "type"}.isdisjoint(button.attributes):
        return None
    outer_end, inner_end = _closing_tag(link), _closing_tag(button)
    if not outer_end or not inner_end or not link.file is button.file is document.file:
        return None
    outer, inner = marked_span(link), marked_span(button)
    indent = _indent_of(button).removeprefix(_indent_of(link))
    opening = inner.source.replace(f"\n{indent}", "\n").replace(
        button.name, f"{button.name} asChild", 1
    )
    return unsafe_fix(
        f"Make the link the child of <{button.name} asChild>",
        (outer, opening),
        (inner, outer.source.replace("\n", f"\n{indent}")),
        (inner_end, outer_end.source),
        (outer_end, inner_end.source),
    )


def _closing_tag(element: Element) -> Span | None:
    tag = f"</{element.name}>"
    is_closed = element.source.endswith(tag)
    return Span(element.file, element.end - len(tag), element.end) if is_closed else None


def _indent_of(element: Element) -> str:
    line = element.file.text[max(0, element.start - 200) : element.start].rpartition("\n")[2]
    return line[: len(line) - len(line.lstrip())]
