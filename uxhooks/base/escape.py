"""Keeps other people's text inert in each kind of output."""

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


def for_terminal(text: str) -> str:
    """One line, with control characters spelt out so that they cannot drive the terminal."""
    return text.translate(_ONE_VISIBLE_LINE)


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
