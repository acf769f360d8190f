"""Escapes a lesson's Markdown so that it cannot leave its section, and reverses that exactly.

Emphasis, lists, code and plain links stay as typed. Headings, HTML, images, other links and an
assistant's `@file` imports become text.
"""

import re
from collections.abc import Callable, Iterator

_FENCE = re.compile(r"[ \t]*(?:- )?(`{3,}(?=[^`]*$)|~{3,})")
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


def fence_opened_by(line: str) -> str | None:
    found = _FENCE.match(line)
    return found[1] if found else None


def closes_fence(line: str, fence: str) -> bool:
    return line.strip().startswith(fence) and not line.strip().strip(fence[0])


def _rewrite(text: str, change: _Change) -> str:
    parts = _split_at_fences(text.split("\n"))
    return "\n".join(part if is_code else _in_prose(part, change) for part, is_code in parts)


def _split_at_fences(lines: list[str]) -> Iterator[tuple[str, bool]]:
    """Only a fence that starts at the margin and closes there counts as code."""
    prose_start, code_start, fence = 0, 0, None
    for at, line in enumerate(lines):
        if fence is None and line.startswith(("```", "~~~")):
            code_start, fence = at, fence_opened_by(line)
        elif fence and closes_fence(line, fence):
            if not line.startswith(fence):
                break
            if prose_start < code_start:
                yield "\n".join(lines[prose_start:code_start]), False
            yield "\n".join(lines[code_start : at + 1]), True
            prose_start, fence = at + 1, None
    if prose_start < len(lines):
        yield "\n".join(lines[prose_start:]), False


def _in_prose(text: str, change: _Change) -> str:
    text = _LINE_START.sub(change, text)
    parts = _CODE_SPAN.split(text)
    # A stray backtick or a table's bar could make a renderer see the spans differently.
    if "|" in text or any("`" in part for part in parts[::2]):
        parts = [text]
    parts[::2] = [_IMPORT.sub(change, _INLINE.sub(change, part)) for part in parts[::2]]
    return "".join(parts)
