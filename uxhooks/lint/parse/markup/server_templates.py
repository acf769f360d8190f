"""Find the islands of a server-side template, in any dialect of reference/templates.py."""

from __future__ import annotations

import re

from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.host_code import code_islands
from uxhooks.lint.parse.markup.islands import Island, closing_bracket
from uxhooks.lint.reference.templates import (
    CSS_AT_RULES,
    DIALECTS,
    ESCAPING_FILTER,
    OPAQUE_BLOCKS,
    Dialect,
    HostLanguage,
)

_ACTION_COMMENT = r"\{\{[-~]?\s*/\*"
_DIRECTIVE = r"@(?<![\w@]@)([a-zA-Z]\w*)(?![-.:=\w])([ \t]*\()?"
_RAW_TEXT = r"<(script|style)\b[^<>]*>([\s\S]*?)(?:</\1|\Z)"
_PARENTHESIS = r"""[()]|"(?:[^"\\]|\\[\s\S])*"?|'(?:[^'\\]|\\[\s\S])*'?"""


def find_islands(text: str, language: str, offset: int = 0) -> list[Island]:
    """`offset` is where the text stands in its file."""
    dialect = DIALECTS[language]
    finder = _Finder(text, dialect)
    patterns = [_ACTION_COMMENT] if dialect.actions else []
    patterns += map(re.escape, sorted([*finder.closers, *dialect.literals], key=len, reverse=True))
    patterns += [_DIRECTIVE] if dialect.directives else []
    opener = re.compile("|".join(patterns))
    found: list[Island] = []
    position = 0
    while match := opener.search(text, position):
        if match[0] in dialect.literals:
            islands = []
        elif dialect.host and match[0] not in dialect.comments:
            islands = finder.code(match, dialect.host)
        else:
            island = finder.directive(match) if match.lastindex else finder.tag(match)
            islands = [island] if island else []
        found += islands
        position = islands[-1].end if islands else match.end()
    for island in found if offset else ():
        island.start, island.end = island.start + offset, island.end + offset
        island.code = island.code and (island.code[0] + offset, island.code[1] + offset)
    return found


class _Finder:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self.text = text
        self.dialect = dialect
        self.closers = {**dialect.outputs, **dialect.comments, **dialect.statements}
        self.missing: set[str] = set()  # closers known not to occur again
        self.has_actions = "^" in dialect.actions  # in an .html file, only once a block opens
        self.raw_text: list[tuple[int, int]] = []  # last first; braces are plain text there
        if "{" in self.closers:
            self.raw_text = [raw.span(2) for raw in re.finditer(_RAW_TEXT, text)][::-1]

    def _find(self, closer: str, start: int) -> int:
        at = -1 if closer in self.missing else self.text.find(closer, start)
        if at < 0:
            self.missing.add(closer)
        return at

    def code(self, match: re.Match[str], host: HostLanguage) -> list[Island]:
        text, opener, (start, inside) = self.text, match[0], match.span()
        if opener == "{":
            while self.raw_text and self.raw_text[-1][1] <= start:
                self.raw_text.pop()
            if self.raw_text and self.raw_text[-1][0] <= start:
                return []
            return [Island(kinds.EXPRESSION, start, closing_bracket(text, start, len(text), '"'))]
        closer = self.closers[opener]
        extent = host.extent and re.compile(host.extent).match(text, inside)
        at = extent.end() if extent else self._find(closer, inside)
        if at < 0:
            return []
        span = start, min(at + len(closer), len(text))
        code = inside, at - (at > inside and text[at - 1] in "-_")
        return code_islands(text, span, code, host, opener in self.dialect.outputs)

    def tag(self, match: re.Match[str]) -> Island | None:
        opener, start, inside = match[0], match.start(), match.end()
        dialect, closer = self.dialect, self.closers.get(opener, "*/")
        at = self._find(closer, inside)
        if at < 0:
            return None
        end = at + len(closer)
        if closer == "*/":  # Go's {{/* comment */}}
            end = max(end, self._find("}}", end) + 2)
        if opener in dialect.comments or closer == "*/":
            return Island(kinds.COMMENT, start, end, (inside, at))
        if self.text[inside:at].strip() in dialect.slots:
            return Island(kinds.SLOT, start, end)
        is_action = opener == "{{" and dialect.actions
        if not is_action and opener not in dialect.statements:
            return Island(kinds.EXPRESSION, start, end)
        code = self.text[inside:at].strip("-+~ \t\r\n")
        keyword = code.split(None, 1)[0].partition("(")[0] if code else ""
        if code.startswith("#") and not is_action:  # Liquid's {% # comment %}
            return Island(kinds.COMMENT, start, end, (self.text.index("#", inside) + 1, at))
        if is_action:
            return Island(self._action_kind(keyword, code[len(keyword) :].strip()), start, end)
        if keyword == "comment" and (close := self._find("endcomment", end)) >= 0:
            text_end = max(end, self.text.rfind(opener, end, close))
            return Island(
                kinds.COMMENT,
                start,
                max(close, self._find(closer, close) + len(closer)),
                (end, text_end),
            )
        is_escaped = keyword in ("filter", "apply") and re.search(ESCAPING_FILTER, code)
        is_opaque = is_escaped or keyword in OPAQUE_BLOCKS
        if is_opaque and (close := self._find(f"end{keyword}", end)) >= 0:
            return Island(
                kinds.EXPRESSION, start, max(close, self._find(closer, close) + len(closer))
            )
        kind = dialect.keywords.get(keyword, kinds.EXPRESSION)
        return Island(kind, start, end, None, keyword if kind == kinds.HELPER else "")

    def directive(self, match: re.Match[str]) -> Island | None:
        name, has_arguments = match[1].lower(), bool(match[2])
        kind = self.dialect.directives.get(name)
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
        if keyword.startswith(("#>", "#link", "#component")):
            kind = kinds.HELPER
        elif keyword.startswith("#") or (keyword.startswith("^") and keyword != "^"):
            kind = kinds.LOOP if keyword in ("#each", "#foreach") else kinds.IF
        elif keyword.startswith("/"):
            kind = kinds.END
        else:
            kind = self.dialect.actions.get(keyword, kinds.EXPRESSION)
        if kind in kinds.OPENERS and rest and not rest.startswith("|"):
            self.has_actions = True
        return kind if self.has_actions else kinds.EXPRESSION
