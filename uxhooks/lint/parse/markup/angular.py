"""Find the islands of an Angular template: interpolations, control-flow blocks and plurals."""

from __future__ import annotations

import re

from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island, closing_bracket

_INTERPOLATION = r"\{\{[\s\S]*?(?:\}\}|\Z)"
_BLOCK = r"@(if|else\s+if|else|for|empty|switch|case|default|defer|placeholder|loading|error)\b\s*"
_TOKEN = (
    r"<!--[\s\S]*?(?:-->|\Z)|<style\b[\s\S]*?(?:</style|\Z)"
    rf"""|(?P<tag><[A-Za-z](?:[^>"']+|"[^"]*"?|'[^']*'?)*+)|(?P<output>{_INTERPOLATION})"""
    r"""|(?P<let>@let\s(?:[^;"']+|"[^"]*"?|'[^']*'?)*+;?)"""
    rf"|(?P<plural>\{{(?=[^{{}},]*,\s*(?:plural|select)))|(?:\}}\s*)?{_BLOCK}|\}}"
)
_CONTINUATIONS = ("else", "empty", "placeholder", "loading", "error", "case", "default")


def angular_islands(text: str, position: int, end: int) -> list[Island]:
    token, found = re.compile(_TOKEN), []
    depth = 0
    while match := token.search(text, position, end):
        start, position = match.span()
        group, keyword = match.lastgroup, match[5]
        if group == "tag":
            outputs = re.compile(_INTERPOLATION).finditer(text, start, position)
            found += [Island(kinds.EXPRESSION, *output.span()) for output in outputs]
        elif group == "plural":
            position = closing_bracket(text, start, end, quotes="")
            found.append(Island(kinds.EXPRESSION, start, position))
        elif group:
            kind = kinds.SILENT if group == "let" else kinds.EXPRESSION
            found.append(Island(kind, start, position))
        elif keyword and text.startswith(("(", "{"), position):
            if text[position] == "(":
                position = closing_bracket(text, position, end)
            if brace := re.compile(r"\s*\{").match(text, position, end):
                position = brace.end()
            follows = text[start] == "}"
            if follows and keyword.startswith(_CONTINUATIONS):
                found.append(Island(kinds.ELSE, start, position))
            elif brace:
                found += [Island(kinds.END, start, start + 1)] * follows
                kind = kinds.LOOP if keyword == "for" else kinds.IF
                found.append(Island(kind, start + follows, position))
                depth += not follows
            else:  # a @case that shares the next one's block
                found.append(Island(kinds.SILENT, start, position))
        elif text[start] == "}" and depth:
            depth -= 1
            found.append(Island(kinds.END, start, start + 1))
    return found
