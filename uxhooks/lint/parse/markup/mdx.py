"""Find the islands of MDX: its expressions, its imports and exports, and its code samples."""

from __future__ import annotations

import re

from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island, closing_bracket

_FENCE = (
    r"^[ \t>]*+(?:(?:[-*+]|\d+\.)[ \t]+)?(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)"
    r"[\s\S]*?(?:^[ \t>]*+(?P=fence)[`~]*+[ \t\r]*$|\Z)"
)
_CODE_SPAN = r"(?<!`)(?P<ticks>`++)(?:[^`\n]++|\n(?![ \t\r]*\n)|(?!(?P=ticks)(?!`))`++)*+`+"
_MODULE_CODE = r"(?P<module>^(?:import|export)\s(?:.++|\n(?![ \t\r]*\n[^\s})\]]))*+)"
# A component that shows its children as a specimen.
_SPECIMEN = (
    r"<(?P<specimen>(?=[A-Z])\w{0,40}(?:Example|Preview|Demo|Playground|Canvas|Story))(?=[\s>])"
)
_TOKEN = (
    rf"(?m){_FENCE}|{_CODE_SPAN}|{_MODULE_CODE}|\\[<{{`]|\]\(<|{_SPECIMEN}"
    r"""|(?P<text><!--[\s\S]*?(?:-->|\Z)|=(?<=\w=)(?:"[^"\n]*"|'[^'\n]*'))"""
    r"|\{\s*/\*(?P<comment>[\s\S]*?)(?:\*/\s*\}|\Z)|\{"
)


def mdx_islands(text: str, position: int) -> list[Island]:
    """Imports and exports are the silent islands, and have `code`."""
    token, found = re.compile(_TOKEN), []
    last_close = {close[1]: close.start() for close in re.finditer(r"</([A-Z]\w*)>", text)}
    while match := token.search(text, position):
        (start, position), group = match.span(), match.lastgroup
        if group == "text":
            continue
        if group == "specimen":
            if last_close.get(match[group], 0) < position:
                continue
            position = text.index(">", text.index(f"</{match[group]}>", position)) + 1
        elif match[0] == "{":
            position = closing_bracket(text, start, len(text), quotes="\"'`")
        if group in ("comment", "module"):
            kind = kinds.COMMENT if group == "comment" else kinds.SILENT
            found.append(Island(kind, start, position, match.span(group)))
        else:
            found.append(Island(kinds.EXPRESSION, start, position))
    return found
