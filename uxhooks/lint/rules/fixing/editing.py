"""Edit a class, a declaration or an element in the syntax in which it is written.

Each function returns None where the source is not plain enough to edit, and then there is no fix.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.model import ClassToken, Declaration, Document, Element, Span, StyleRule
from uxhooks.lint.parse import SCRIPT_LANGUAGES
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.fixing.removal import widened
from uxhooks.lint.rules.helpers.document import JSX_LANGUAGES

if TYPE_CHECKING:
    from uxhooks.lint.styles.style import Resolved

Change = tuple[Span, str]  # an empty replacement deletes the span and the space that it leaves

_NEARBY = 200  # characters
_STATE_SELECTOR = r"\[|:focus|:target|active|checked|current|selected"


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
    edits = tuple((at, new) for span, new in joined if (at := span if new else widened(span)))
    return ProposedFix(title, "unsafe", edits) if len(edits) == len(joined) else None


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
    old = ClassName.of(found.source, context)
    if old.base.lstrip("-").startswith((utility.partition("-")[0], "[")):
        return set_class(found, utility + old.modifier, context)
    # It sets more than this, as `text-sm/3` does, so the utility goes beside it.
    change = set_class(found, utility, context)
    return change and (found, f"{old.with_utility(old.base)} {change[1]}")


def restyled(found: Resolved, context: Context, utility: str, value: str) -> ProposedFix | None:
    change = _set_style(found, context, utility, value)
    return unsafe_fix(f"Use {change[1] if change else value}", change)


def removed(found: Resolved, context: Context) -> ProposedFix | None:
    return unsafe_fix(f"Remove {' '.join(found.source.split())}", remove_style(found, context))


def remove_style(found: Resolved, context: Context) -> Change | None:
    """A rule that holds nothing else goes with it."""
    cause, change = found.cause, None
    if isinstance(cause, ClassToken) and not found.external:
        change = remove_class(cause, context)
    elif isinstance(cause, Declaration) and not cause.branch and _is_written_out(cause):
        change = remove_entry(cause)
    rule = change and _rule_emptied_by(change[0], context.document)
    if not rule:
        return change
    marks_state = re.search(_STATE_SELECTOR, rule.selector)  # and nothing else would
    is_needed = marks_state or _may_be_named_elsewhere(rule, context.document)
    return None if is_needed else (Span(rule.file, rule.start, rule.block_end), "")


def _is_written_out(declaration: Declaration) -> bool:
    """Otherwise a script's variable gives the value, and would be left unused."""
    value, source = ("".join(each.split()) for each in (declaration.value, declaration.source))
    return value.removesuffix("px") in source


def _rule_emptied_by(span: Span, document: Document) -> StyleRule | None:
    for rule in document.style_rules:
        if rule.file is span.file and rule.end <= span.start < rule.block_end:
            left = span.file.text[rule.end : span.start] + span.file.text[span.end : rule.block_end]
            if re.fullmatch(r"(?:[\s{};`]|@apply)*", left):
                return rule
    return None


def _may_be_named_elsewhere(rule: StyleRule, document: Document) -> bool:
    """As a mixin or a styled component is, and a class that is extended, imported or applied."""
    names = [each[1:] for each in rule.selectors if re.fullmatch(r"[.%][\w-]+", each)]
    if rule.selectors == ("&",) or document.language in SCRIPT_LANGUAGES:
        return True
    if document.path.endswith((".scss", ".sass", ".less", ".module.css")):
        return bool(names)
    return any(re.search(rf"@(?:apply|extend)[^;}}]*\b{name}\b", document.code) for name in names)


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
    if parent and not parent.is_native and parent.children == [element]:
        return None  # a component such as <Transition> needs its child
    if element.has_spread or any(re.match(r"(?:id|ref|this)$|on", n) for n in element.attributes):
        return None
    if document.language in SCRIPT_LANGUAGES:
        before = document.text[max(0, element.start - _NEARBY) : element.start]
        is_child = bool(re.search(r"(?:(?<!=)>|\})\s*$", before))
    else:
        is_child = parent is not None or len(document.roots) > 1 or document.language == "html"
    return (element, "") if is_child else None


def is_jsx(element: Element, context: Context) -> bool:
    """Markup in a script's string is HTML, whatever the file is."""
    return context.document.language in JSX_LANGUAGES and not _string_quote(element, context)


def _string_quote(element: Element, context: Context) -> str:
    """The quote of the script string that holds it, if one does."""
    from uxhooks.lint.parse.js.syntax import Script, script_of

    file, start = element.file, element.start
    block = file.text.rfind("<script", 0, start)
    end = file.text.find("</script", block) if block >= 0 else -1
    if context.document.language in SCRIPT_LANGUAGES:
        script = script_of(file.path, file.text)
    elif end > start:
        script = Script(file, [(file.text.index(">", block) + 1, end)])
    else:
        return ""
    node = script.node_at(start)
    string = node.parent if node and node.type == "string_fragment" else None
    return file.text[string.start_byte] if string else ""


def add_attribute(element: Element, attributes: str, context: Context) -> Change:
    """After the tag's name, or on a line of its own where each attribute has one."""
    tag = re.compile(r"<[^\s/>]*(?:\r?(\n[ \t]*))?").match(element.file.text, element.start)
    assert tag
    if _string_quote(element, context) == '"':
        attributes = attributes.replace('"', "'")
    at = element.start + len(tag[0].rstrip())
    return Span(element.file, at, at), f"{tag[1] or ' '}{attributes}"
