"""Find the islands of Razor, where C# and markup alternate with no closing delimiter."""

from __future__ import annotations

import re

from uxhooks.lint.parse.languages import MAX_NESTING, ParseLimitError
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island, closing_bracket
from uxhooks.lint.reference.html import VOID_ELEMENTS

_COMMENT = r"@\*([\s\S]*?)(?:\*@|\Z)"
_MARKUP_TOKEN = rf"""{_COMMENT}|@@|@(?<!\w@)|@(?=\()|<!--|-->|<(/?)([A-Za-z][\w.:-]*)|[>"'\n]"""
_CODE_TOKEN = (
    rf"{_COMMENT}|//(.*)|/\*([\s\S]*?)(?:\*/|\Z)"
    r'|"""[\s\S]*?(?:"""|\Z)|@\$?"[^"]*"?|"(?:[^"\\\n]|\\.)*"?'
    r"|'(?:[^'\\\n]|\\.)'|[{}]|@:|@(?=[\w(])|<(?=[A-Za-z]|!--)"
)
_LINE_DIRECTIVE = (
    r"@(?:page|model|using(?!\s*\()|inject|inherits|implements|layout|namespace|attribute"
    r"|typeparam|rendermode|preservewhitespace|addTagHelper|removeTagHelper|tagHelperPrefix)"
    r"(?=\s).*"
)
_BLAZOR_ATTRIBUTE = r"@(?:bind[\w:-]*|on[\w:]+|ref|key|attributes|formname|rendermode)(?=\s*=|:)"
_BLOCK = r"@(?:\{|(if|foreach|for|while|do|switch|try|using|lock|code|functions|section)\b)"
_CONTINUATION = r"\s*(?:else|catch|finally)\b"
_LOOPS = r"\b(?:foreach|for|while)\s*\("


class _Block:
    """An open pair of C# braces, and how many elements are open inside it."""

    __slots__ = ("holds_markup", "open_tags")

    def __init__(self, holds_markup: bool) -> None:
        self.holds_markup = holds_markup  # a @section
        self.open_tags: list[str] = []


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.found: list[Island] = []
        self.blocks: list[_Block] = []

    def run(self) -> list[Island]:
        text, position, token = self.text, 0, re.compile(_MARKUP_TOKEN)
        tag: re.Match[str] | None = None
        quote, in_comment, in_line = "", False, False
        while match := token.search(text, position):
            found, position, is_done = match[0], match.end(), False
            if match[1] is not None:
                self.found.append(Island(kinds.COMMENT, *match.span(), match.span(1)))
            elif found == "@":
                position = self._transition(match.start(), tag is not None, bool(quote))
            elif tag and found in "\"'":
                quote = "" if quote == found else quote or found
            elif tag and not quote and found == ">":
                is_done, tag = self._close_tag(tag, text[position - 2] == "/"), None
            elif not tag and found in ("<!--", "-->"):
                in_comment = found == "<!--"
                is_done = not in_comment
            elif not tag and not in_comment and match[3]:
                tag = match
            elif found == "\n" and in_line:
                is_done, in_line = True, False
            if is_done and not in_line and self.blocks and not self.blocks[-1].open_tags:
                position = self._code(position)
            in_line |= bool(self.found) and text.endswith("@:", 0, position)
        return self.found

    def _close_tag(self, tag: re.Match[str], closes_itself: bool) -> bool:
        if not self.blocks:
            return False
        open_tags, name = self.blocks[-1].open_tags, tag[3]
        if open_tags and name != open_tags[0]:  # as Razor does, match only the outermost name
            return False
        if tag[2]:
            del open_tags[-1:]
        elif not closes_itself and name not in VOID_ELEMENTS:
            open_tags.append(name)
        return True

    def _transition(self, start: int, in_tag: bool, in_value: bool) -> int:
        """Read what follows an `@` in markup, and give the offset where markup resumes."""
        text = self.text
        if in_tag and not in_value and re.compile(_BLAZOR_ATTRIBUTE).match(text, start):
            return start + 1
        is_line_start = not text[max(0, start - 80) : start].rpartition("\n")[2].strip()
        if is_line_start and (line := re.compile(_LINE_DIRECTIVE).match(text, start)):
            self.found.append(Island(kinds.SILENT, *line.span()))
            return line.end()
        if not in_tag and re.compile(_BLOCK).match(text, start):
            return self._code(start)
        end = self._expression_end(start)
        if end > start + 1:
            self.found.append(Island(kinds.EXPRESSION, start, end))
        return end

    def _expression_end(self, start: int) -> int:
        text, position = self.text, start + 1
        if text.startswith("(", position):
            return closing_bracket(text, position, len(text))
        part = re.compile(r"(?:await\s+)?\w+")
        while name := part.match(text, position):
            position = name.end()
            while text.startswith(("(", "["), position):
                position = closing_bracket(text, position, len(text))
            part = re.compile(r"[?!]?\.\w+")
        return position

    def _code(self, start: int) -> int:
        """Read C# until markup starts or the outermost block ends."""
        text, position, token = self.text, start, re.compile(_CODE_TOKEN)
        turns = False
        while match := token.search(text, position):
            found, at, position = match[0], match.start(), match.end()
            if match.lastindex:
                self._add(kinds.SILENT, start, at)
                self.found.append(Island(kinds.COMMENT, at, position, match.span(match.lastindex)))
            elif found == "{":
                self._open(text[start:at], start, position, turns)
                turns = False
            elif found == "}" and self.blocks:
                self.blocks.pop()
                if turns := bool(re.compile(_CONTINUATION).match(text, position)):
                    continue
                self._add(kinds.END, start, position)
                if not self.blocks:
                    return position
            elif found == "@:" or (found == "<" and self._starts_markup(start, at)):
                end = position if found == "@:" else at
                self._add(kinds.SILENT, start, end)
                return end
            elif found == "@" and not re.compile(_BLOCK).match(text, at):
                position = self._expression_end(at)
                self._add(kinds.EXPRESSION, start, position)
            else:
                continue
            start = position
        self._add(kinds.SILENT, start, len(text))
        return len(text)

    def _starts_markup(self, start: int, at: int) -> bool:
        """It does where a statement could start, and not in `List<Item>` or `a <b`."""
        before = self.text[max(start, at - 200) : at].rstrip()
        return bool(self.blocks) and (not before or before[-1] in ";:@" or self._in_section())

    def _in_section(self) -> bool:
        return self.blocks[-1].holds_markup

    def _open(self, head: str, start: int, end: int, turns: bool) -> None:
        if len(self.blocks) > MAX_NESTING:
            raise ParseLimitError
        self.blocks.append(_Block("@section" in head))
        if turns:
            kind = kinds.ELSE
        elif "@code" in head or "@functions" in head:
            kind = kinds.MACRO
        else:
            kind = kinds.LOOP if re.search(_LOOPS, head) else kinds.IF
        self._add(kind, start, end)

    def _add(self, kind: str, start: int, end: int) -> None:
        if end > start:
            self.found.append(Island(kind, start, end))


def razor_islands(text: str) -> list[Island]:
    return _Scanner(text).run()
