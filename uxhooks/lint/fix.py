"""Apply the edits that findings offer, until none is left."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from uxhooks.lint.findings import Edit, FileResult

MAX_ROUNDS = 10


def apply_edits(text: str, edits: Iterable[Edit]) -> tuple[str, int]:
    """The new text and the number of edits made. One that overlaps another waits a round."""
    line_end = "\r\n" if "\r\n" in text else "\n"
    pieces, position, count = [], 0, 0
    for start, end, replacement in sorted(set(edits)):
        if (start > position or not count) and text[start:end] != replacement:
            replacement = replacement.replace("\r\n", "\n").replace("\n", line_end)
            pieces += [text[position:start], replacement]
            position, count = end, count + 1
    return "".join(pieces) + text[position:], count


def fix_text(text: str, check: Callable[[str], FileResult]) -> tuple[str, int]:
    """The fixed text and the number of edits. Edits that never settle are all dropped."""
    fixed, total = text, 0
    for _ in range(MAX_ROUNDS):
        edits = [finding.edit for finding in check(fixed).findings if finding.edit]
        fixed, count = apply_edits(fixed, edits)
        if not count:
            return fixed, total
        total += count
    return text, 0
