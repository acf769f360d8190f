"""Parse Markdown with markdown-it-py. It is slow to import, so hooks must not load this module."""

import re
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token


class Literal(NamedTuple):
    """A fenced code block or an HTML comment."""

    lines: range  # counted from 0
    is_closed: bool


def parse(text: str) -> list[Token]:
    # Lists are not parsed, so move a fence out of its item. The info string keeps it an opener.
    return _parser().parse(re.sub(r"(?m)^([ \t]*)- (`{3,}|~{3,})", r"\1  \2 item", text))


def as_literal(token: Token) -> Literal | None:
    if token.type not in ("fence", "html_block") or token.map is None:
        return None
    lines = range(*token.map)
    if token.type == "html_block":
        return Literal(lines, "-->" in token.content)
    # A closed fence has two lines besides its content, which then ends with a line break.
    return Literal(lines, token.content[-1:] in "\n" and token.content.count("\n") < len(lines) - 1)


def literals(text: str) -> list[Literal]:
    return list(filter(None, map(as_literal, parse(text))))


def without_comments(inline: Token) -> str:
    """A paragraph's or heading's source with its comments removed, on the same lines."""
    source = inline.content
    for child in inline.children or ():
        if child.type == "html_inline" and child.content.startswith("<!--"):
            source = source.replace(child.content, "\n" * child.content.count("\n"), 1)
    return source


def plain_text(source: str) -> str:
    """One line of text without emphasis, code marks or escapes. Links stay as typed."""
    pieces = (
        child.content.replace("**", "").replace("`", "") if child.type == "text" else child.content
        for child in _parser().parseInline(" ".join(source.split()))[0].children or ()
    )
    return " ".join("".join(pieces).split())


@cache
def _parser() -> MarkdownIt:
    """CommonMark without nesting, indented code and HTML blocks: typed files indent loosely."""
    parser = MarkdownIt("zero", {"html": True})
    parser.enable(["fence", "heading", "lheading", "hr", "html_block"])
    parser.enable(["backticks", "emphasis", "entity", "escape", "html_inline"]).disable("text_join")
    parser.block.ruler.at("html_block", _comment_block, {"alt": ["paragraph"]})
    return parser


def _comment_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    is_comment = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return is_comment and html_block(state, start, end, silent)
