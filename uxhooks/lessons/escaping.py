"""Escape a lesson's Markdown so that it cannot leave its section, and reverse that exactly.

Emphasis, lists, code and plain links stay as typed. Headings, HTML, images, other links and an
assistant's `@file` imports become text.
"""

import re
from collections.abc import Callable
from itertools import groupby

from uxhooks.base import markdown

_CODE_SPAN = re.compile(r"((?<![`\\])`[^`\n]+`(?!`))")
_LINE_START = re.compile(
    r"(?m)^( *(?! )[ >+*\d.)-]{0,40}?)(\\*)(##|#(?: |$)|```|~~~|[-=]+$|[*_]{3,}$)"
)
_INLINE = re.compile(
    r"((?<!\\))(\\*)(<|!(?=\[)|\](?=:|\((?!https?://|[\w./#-]+\))))",
)
_IMPORT = re.compile(r"((?<!\S))(\\*)(@)")

_Change = Callable[[re.Match[str]], str]


def escape(text: str) -> str:
    return _rewrite(text, lambda found: f"{found[1]}{found[2] * 2}\\{found[3]}")


def unescape(text: str) -> str:
    def halve(found: re.Match[str]) -> str:
        count = len(found[2])
        return found[1] + "\\" * (count // 2) + found[3] if count % 2 else found[0]

    return _rewrite(text, halve)


def _rewrite(text: str, change: _Change) -> str:
    """Change all but code blocks. Only those whose fences are both unindented count."""
    lines = text.split("\n")
    in_code = {
        at
        for span, is_closed in markdown.literals(text)
        if is_closed and all(lines[end].startswith(("```", "~~~")) for end in (span[0], span[-1]))
        for at in span
    }
    parts = []
    for is_code, run in groupby(range(len(lines)), in_code.__contains__):
        part = "\n".join(lines[at] for at in run)
        parts.append(part if is_code else _in_prose(part, change))
    return "\n".join(parts)


def _in_prose(text: str, change: _Change) -> str:
    text = _LINE_START.sub(change, text)
    parts = _CODE_SPAN.split(text)
    # A stray backtick or a table's bar could make a renderer see the spans differently.
    if "|" in text or any("`" in part for part in parts[::2]):
        parts = [text]
    parts[::2] = [_IMPORT.sub(change, _INLINE.sub(change, part)) for part in parts[::2]]
    return "".join(parts)
