"""Find the blocks that embedded Ruby, Elixir, PHP or JavaScript opens and closes."""

from __future__ import annotations

import re

from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island
from uxhooks.lint.reference.templates import HostLanguage

_ONLY_A_COMMENT = r"\s*(?:(?://|#)([^\r\n]*)|/\*((?>[\s\S]*?(?=\*/)))\*/)\s*"
_HEAD_REACH = 300


def code_islands(
    text: str, span: tuple[int, int], code: tuple[int, int], host: HostLanguage, prints: bool
) -> list[Island]:
    """One tag may end blocks, start others and print, so it may become several islands."""
    start, end = span
    if comment := re.compile(_ONLY_A_COMMENT).fullmatch(text, *code):
        return [Island(kinds.COMMENT, start, end, comment.span(comment.lastindex or 0))]
    steps, rest = _steps(text[code[0] : code[1]], host)
    if (prints and not steps) or (host.prints and re.search(host.prints, rest)):
        steps.append((kinds.EXPRESSION, ""))
    found = [
        Island(kind, at, at + 1, None, name)
        for at, (kind, name) in enumerate(steps or [(kinds.SILENT, "")], start)
    ]
    found[-1].end = end
    return found


def _steps(code: str, host: HostLanguage) -> tuple[list[tuple[str, str]], str]:
    """The (kind, helper's name) of each step that outlasts the tag, and the code between them."""
    steps: list[tuple[str, str]] = []
    rest, position, opened = [], 0, 0
    for token in re.finditer(host.tokens, code):
        rest.append(code[position : token.start()])
        position, group = token.end(), token.lastgroup
        if group == "turn" and not opened:
            steps.append((kinds.ELSE, ""))
        elif group == "end" and opened:
            opened -= 1
            steps.pop()
        elif group == "end":
            steps.append((kinds.END, ""))
        elif group in ("branch", "block"):
            opened += 1
            before = "" if group == "branch" else code[max(0, position - _HEAD_REACH) : position]
            head = before or token[0]
            if re.search(host.loops, head):
                steps.append((kinds.LOOP, ""))
            elif before and host.helpers and (name := re.match(host.helpers, head)):
                steps.append((kinds.HELPER, name[1]))
            else:
                steps.append((kinds.IF, ""))
    return steps, " ".join((*rest, code[position:]))
