"""Escape untrusted text for each kind of output."""

import re

_LINE_BREAKS = (0x09, 0x0A, 0x0D, 0x2028, 0x2029)
_CONTROLS = (*range(0x20), *range(0x7F, 0xA0))
# These reorder what a reader sees. Plain right-to-left text and joiners need none of them.
_DIRECTION_OVERRIDES = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))

_ONE_VISIBLE_LINE = {
    **{code: f"\\x{code:02x}" for code in _CONTROLS},
    **{code: f"\\u{code:04x}" for code in _DIRECTION_OVERRIDES},
    **dict.fromkeys(_LINE_BREAKS, " "),
}
_MARKDOWN = {
    **{ord(mark): f"\\{mark}" for mark in "\\`*_[]|~$"},
    ord("&"): "&amp;",
    ord("<"): "&lt;",
    ord(">"): "&gt;",
}


def printable(text: str) -> str:
    """Text that any output can encode: no lone surrogates.

    One that stands for an invalid byte is shown as that byte's Windows-1252 character.
    """
    if text.isascii():
        return text
    return re.sub("[\ud800-\udfff]", lambda match: _show_surrogate(ord(match[0])), text)


def _show_surrogate(code: int) -> str:
    return bytes([code & 0xFF]).decode("cp1252", "replace") if 0xDC80 <= code <= 0xDCFF else "?"


def for_terminal(text: str) -> str:
    """One line, with control characters escaped so that the terminal cannot act on them."""
    return printable(text).translate(_ONE_VISIBLE_LINE)


def for_markdown(text: str) -> str:
    """One line that renders as typed, in a table cell or a list item."""
    escaped = for_terminal(text).translate(_MARKDOWN)
    return f"\\{escaped}" if escaped.startswith(("#", "- ", "+ ")) else escaped


def for_tsv(text: str) -> str:
    """One cell that a spreadsheet will not run as a formula."""
    cell = for_terminal(text)
    return f"'{cell}" if cell.lstrip(' "').startswith(("=", "+", "-", "@")) else cell


def quoted(text: str) -> str:
    """A one-line string literal, so that an assistant reads the text as data."""
    escaped = for_terminal(text).replace("\\", "\\\\").replace('"', '\\"')
    return '"' + escaped.replace("<", "\\u003c") + '"'
