"""Islands are the stretches of template code in markup.

Each template language only finds its islands. The markup tokenizer then reads the text with the
islands masked, so quotes and angle brackets in code never confuse it.
"""

from __future__ import annotations

import re

from uxhooks.lint.model import HOLE

# Kinds that output something; also the `kind` of the Unknown node they leave.
EXPRESSION, SLOT, INCLUDE = "expression", "slot", "include"
OUTPUTS = (EXPRESSION, SLOT, INCLUDE)
# Kinds that open a block: a condition, a loop, a macro's body, and one that changes nothing.
IF, LOOP, MACRO, GROUP = "if", "loop", "macro", "group"
HELPER = "helper"  # a call that wraps its block in markup of its own, as Rails's `link_to … do`
OPENERS = (IF, LOOP, MACRO, GROUP, HELPER)
ELSE, END, COMMENT, SILENT = "else", "end", "comment", "silent"


class Island:
    __slots__ = ("code", "end", "kind", "pattern", "start")

    def __init__(
        self,
        kind: str,
        start: int,
        end: int,
        code: tuple[int, int] | None = None,
        pattern: str = "",
    ) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        # The span of a comment's text, or of JavaScript: an expression, or a loop's list.
        self.code = code
        self.pattern = pattern  # the names it binds: "item, index" or "{ title }"; a helper's name


def island_at(islands: dict[int, Island], start: int) -> Island:
    """The one that starts at a HOLE. A HOLE that the file itself holds reads as an expression."""
    return islands.get(start) or Island(EXPRESSION, start, start + 1)


def closing_bracket(text: str, start: int, end: int, quotes: str = "\"'") -> int:
    """The offset just past the bracket that closes the one at `start`, or else `end`."""
    opener, depth = text[start], 0
    closer = ")]}"["([{".index(opener)]
    strings = "".join(
        r"|`(?:[^`\\]|\\[\s\S])*+`?" if q == "`" else rf"|(?<![\w\\]){q}(?:[^{q}\\\n]|\\.)*+{q}"
        for q in quotes
    )
    for token in re.compile(rf"[\{opener}\{closer}]{strings}").finditer(text, start, end):
        depth += (token[0] == opener) - (token[0] == closer)
        if depth == 0:
            return token.end()
    return end


def mask(text: str, islands: list[Island]) -> str:
    """`text` with each character of each island replaced by a HOLE."""
    parts: list[str] = []
    position = 0
    for island in islands:
        parts += (text[position : island.start], HOLE * (island.end - island.start))
        position = island.end
    return "".join((*parts, text[position:]))
