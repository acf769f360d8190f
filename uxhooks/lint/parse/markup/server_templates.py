"""Find the islands of Jinja, Django, Nunjucks, Go templates and Blade, and of PHP and ERB tags."""

from __future__ import annotations

import re

from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island
from uxhooks.lint.reference.templates import (
    BLADE_DIRECTIVES,
    CSS_AT_RULES,
    GO_ACTIONS,
    JINJA_CODE_BLOCKS,
    JINJA_TAGS,
)

_TEMPLATE_OPENER = r"\{\{[-~]?\s*/\*|\{\{!--|\{\{!|\{\{\{|\{[{%#]|<%|<\?(?:php|=)"
_BLADE_OPENER = r"\{\{--|\{\{|\{!!|<\?(?:php|=)|@(?<![\w@]@)([a-zA-Z]\w*)(?![-.:=\w])([ \t]*\()?"
_CLOSERS = {
    "{{": "}}",
    "{{{": "}}}",
    "{%": "%}",
    "{!!": "!!}",
    "<%": "%>",
    "<?php": "?>",
    "<?=": "?>",
}
_COMMENT_CLOSERS = {"{#": "#}", "{{--": "--}}", "{{!--": "--}}", "{{!": "}}"}
_PARENTHESIS = r"""[()]|"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\[\s\S])*'?"""


def find_islands(text: str, blade: bool) -> list[Island]:
    finder = _Finder(text)
    opener = re.compile(_BLADE_OPENER if blade else _TEMPLATE_OPENER)
    found, position = [], 0
    while match := opener.search(text, position):
        island = finder.directive(match) if match[0][0] == "@" else finder.tag(match, blade)
        if island:
            found.append(island)
        position = island.end if island else match.end()
    return found


class _Finder:
    def __init__(self, text: str) -> None:
        self.text = text
        self.missing: set[str] = set()  # closers already searched for in vain
        self.has_actions = False

    def _find(self, closer: str, start: int) -> int:
        at = -1 if closer in self.missing else self.text.find(closer, start)
        if at < 0:
            self.missing.add(closer)
        return at

    def tag(self, match: re.Match[str], blade: bool) -> Island | None:
        opener, start, inside = match[0], match.start(), match.end()
        closer = _CLOSERS.get(opener) or _COMMENT_CLOSERS.get(opener, "*/")
        at = self._find(closer, inside)
        if at < 0:
            return None
        end = at + len(closer)
        if closer == "*/":  # Go's {{/* comment */}}
            end = max(end, self._find("}}", end) + 2)
        if opener not in _CLOSERS:
            return Island(kinds.COMMENT, start, end, (inside, at))
        if blade and self.text[inside:at].strip() == "$slot":
            return Island(kinds.SLOT, start, end)
        if blade or opener not in ("{%", "{{"):
            return Island(kinds.EXPRESSION, start, end)
        code = self.text[inside:at].strip("-+~ \t\r\n")
        keyword = code.split(None, 1)[0].partition("(")[0] if code else ""
        if opener == "{{":
            return Island(self._action_kind(keyword, code[len(keyword) :].strip()), start, end)
        if keyword == "comment" and (close := self._find("endcomment", end)) >= 0:
            text_end = max(end, self.text.rfind("{%", end, close))
            return Island(
                kinds.COMMENT, start, max(close, self._find("%}", close) + 2), (end, text_end)
            )
        if keyword in JINJA_CODE_BLOCKS and (close := self._find(f"end{keyword}", end)) >= 0:
            return Island(kinds.EXPRESSION, start, max(close, self._find("%}", close) + 2))
        return Island(JINJA_TAGS.get(keyword, kinds.EXPRESSION), start, end)

    def directive(self, match: re.Match[str]) -> Island | None:
        name, has_arguments = match[1].lower(), bool(match[2])
        kind = BLADE_DIRECTIVES.get(name)
        if name in CSS_AT_RULES or (kind is None and not has_arguments):
            return None
        end = self._arguments_end(match.end()) if has_arguments else match.end()
        if name == "php" and not has_arguments and (close := self._find("@endphp", end)) >= 0:
            return Island(kinds.EXPRESSION, match.start(), close + len("@endphp"))
        if name == "empty" and not has_arguments:  # the other arm of @forelse
            kind = kinds.ELSE
        return Island(kind or kinds.EXPRESSION, match.start(), end)

    def _arguments_end(self, start: int) -> int:
        depth = 1
        for token in re.compile(_PARENTHESIS).finditer(self.text, start):
            depth += (token[0] == "(") - (token[0] == ")")
            if depth == 0:
                return token.end()
        return len(self.text)

    def _action_kind(self, keyword: str, rest: str) -> str:
        """What `{{ keyword rest }}` does in Go and Handlebars. In Jinja, `{{ block }}` prints."""
        if keyword.startswith("#"):
            kind = kinds.LOOP if keyword == "#each" else kinds.IF
        elif keyword.startswith("/"):
            kind = kinds.END
        else:
            kind = GO_ACTIONS.get(keyword, kinds.EXPRESSION)
        if kind in kinds.OPENERS and rest and not rest.startswith("|"):
            self.has_actions = True
        return kind if self.has_actions else kinds.EXPRESSION
