"""Decode the strings found in source, keeping the way back to their offsets."""

from __future__ import annotations

import re
from collections.abc import Callable

from uxhooks.lint.model import HOLE, Branch, ClassToken, Text

_REFERENCE = rf"&(?:#[0-9]{{1,8}};?|#[xX][0-9a-fA-F]{{1,8}};?|[A-Za-z]\w{{1,31}};)|{HOLE}+"
_ESCAPE = (
    r"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|u[0-9a-fA-F]{4}"
    r"|u\{[0-9a-fA-F]{1,6}\}|x[0-9a-fA-F]{2}|\r\n|[\s\S])"
)
_SHORT_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
# The common references, which save loading the standard library's table of 2,000.
_COMMON_REFERENCES = {
    "&amp;": "&",
    "&lt;": "<",
    "&gt;": ">",
    "&quot;": '"',
    "&apos;": "'",
    "&nbsp;": "\xa0",
    "&copy;": "©",
}


def markup_text(raw: str, start: int) -> Text:
    """Text or an attribute value as markup has it. A run of masked code becomes one HOLE."""
    if "&" in raw or HOLE in raw:
        return _decoded(raw, start, _REFERENCE, _reference)
    return Text(raw, start, start + len(raw))


def script_text(raw: str, start: int) -> Text:
    """The inside of a JavaScript string."""
    if "\\" in raw:
        return _decoded(raw, start, _ESCAPE, _escape)
    return Text(raw, start, start + len(raw))


def class_tokens(raw: str, start: int, branch: Branch = ()) -> list[ClassToken]:
    """The classes in `raw`, less those that are only partly known."""
    tokens, end = [], 0
    for word in raw.split():
        at = raw.find(word, end)
        end = at + len(word)
        if HOLE not in word:
            tokens.append(ClassToken(word, start + at, start + end, branch))
    return tokens


def _decoded(raw: str, start: int, pattern: str, decode: Callable[[str], str]) -> Text:
    anchors: list[tuple[int, int]] = []
    shrunk = 0

    def replace(match: re.Match[str]) -> str:
        nonlocal shrunk
        value = decode(match[0])
        shrunk += len(match[0]) - len(value)
        anchors.append((match.end() - shrunk, match.end()))
        return value

    return Text(re.sub(pattern, replace, raw), start, start + len(raw), anchors)


def _reference(written: str) -> str:
    if written[0] == HOLE:
        return HOLE
    if written in _COMMON_REFERENCES:
        return _COMMON_REFERENCES[written]
    from html import unescape

    return unescape(written)


def _escape(written: str) -> str:
    body = written[1:]
    if body[0] not in "ux" or len(body) == 1:
        return _SHORT_ESCAPES.get(body, body)
    if "\\" in body:  # a surrogate pair
        return bytes.fromhex(body[1:5] + body[7:]).decode("utf-16-be")
    code = int(body[1:].strip("{}"), 16)
    return chr(code) if code < 0xD800 or 0xDFFF < code <= 0x10FFFF else "\ufffd"
