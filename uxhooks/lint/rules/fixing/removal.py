"""Widen a deletion over what it would leave behind: an empty attribute, a comma or a blank line."""

from __future__ import annotations

import re

from uxhooks.lint.model import Span

_NEARBY = 200  # characters
_LIST_REACH = 2000
_ATTRIBUTE = r"(?<=\s):?(?:class|className|style)="
# What comes before and after the deletion, and goes with it.
_EMPTIED = (
    (r"@apply\s+", r"\s*(?:;|(?=\}))"),
    *((rf"{_ATTRIBUTE}{quote}\s*", rf"\s*{quote}") for quote in ('"', "'", r'\\"')),
    (rf"{_ATTRIBUTE}\{{\s*[\"'`{{]\s*", r"\s*[\"'`}]\s*\}"),
    (rf'{_ATTRIBUTE}"\{{\s*', r'\s*\}"'),
    (r"@(?:media|supports|container)[^{};]*\{\s*", r"\s*\}"),
)
# The last entry of a list takes the comma before it, unless it has a line of its own.
_LAST_ENTRY = r",[ \t]*", r"(?=[ \t]*[)\]}])"
_CLASS_JOINER = r"(?:\b(?:cn|cx|clsx|class[Nn]ames|twMerge|twJoin)\(|class(?::list)?=[\"{]\[)$"


def widened(span: Span) -> Span | None:
    """None if it would empty a string that must stay, such as all that a condition adds."""
    for before, after in _EMPTIED:
        span = _around(span, before, after) or span
    if string := _whole_string(span):
        is_entry = _around(string, r"[,(\[]\s*", r"\s*,") or _around(string, r",\s*", r"\s*[)\]]")
        if not is_entry or not _is_in_class_joiner(string):
            return None
        span = _around(string, "", r"\s*,") or string
    return _with_space(_around(span, *_LAST_ENTRY) or span)


def _around(span: Span, before: str, after: str) -> Span | None:
    text = span.file.text
    closing = re.compile(after).match(text, span.end)
    reach = max(0, span.start - _NEARBY)
    opening = closing and re.compile(rf"{before}\Z").search(text, reach, span.start)
    return Span(span.file, opening.start(), closing.end()) if opening and closing else None


def _whole_string(span: Span) -> Span | None:
    """With its quotes."""
    strings = (_around(span, f"{quote} *", f" *{quote}") for quote in "\"'`")
    return next(filter(None, strings), None)


def _is_in_class_joiner(span: Span) -> bool:
    """Anywhere else, an entry's position may matter."""
    text, depth = span.file.text, 0
    for at in reversed(range(max(0, span.start - _LIST_REACH), span.start)):
        depth += (text[at] in ")]}") - (text[at] in "([{")
        if depth < 0:
            return bool(re.search(_CLASS_JOINER, text[max(0, at - _NEARBY) : at + 1]))
    return False


def _with_space(span: Span) -> Span:
    text, start, end = span.file.text, span.start, span.end
    head, tail = text[max(0, start - _NEARBY) : start], text[end : end + _NEARBY]
    left, right = len(head) - len(head.rstrip(" \t")), len(tail) - len(tail.lstrip(" \t"))
    starts_line = left == start or text[start - left - 1] == "\n"
    if starts_line and (line_end := re.match(r"[ \t]*\r?\n", tail)):
        return Span(span.file, start - left, end + line_end.end())
    if right and text[start] != "," and tail[right : right + 1] not in "\"'`\r\n":
        return Span(span.file, start, end + right)
    return Span(span.file, start - left, end)
