"""Apply the fixes that rules offer. Works on text in memory; callers read and write the files."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Mapping

from uxhooks.lint.diagnostic import Edit, FileResult, Finding, Fix

MAX_PASSES = 10


def chosen_fixes(findings: Iterable[Finding], unsafe: bool = False) -> list[Fix]:
    """The best allowed fix of each finding that has one."""
    allowed = ([fix for fix in each.fixes if unsafe or fix.safety == "safe"] for each in findings)
    return [fixes[0] for fixes in allowed if fixes]


def apply_fixes(texts: Mapping[str, str], fixes: Iterable[Fix]) -> tuple[dict[str, str], int]:
    """The texts, by path, with the fixes applied, and the number of fixes applied.

    A fix is skipped whole if it touches an earlier one, or edits a file that is not in `texts`.
    """
    accepted: dict[str, list[Edit]] = {path: [] for path in texts}
    count = 0
    for fix in fixes:
        if any(edit.location.file not in texts or _collides(edit, accepted) for edit in fix.edits):
            continue
        if any(texts[at.file][at.start : at.end] != new for at, new in fix.edits):
            count += 1
            for edit in fix.edits:
                insort(accepted[edit.location.file], edit)
    return {path: _edited(text, accepted[path]) for path, text in texts.items()}, count


def fix_text(
    text: str, check: Callable[[str], FileResult], unsafe: bool = False
) -> tuple[str, int]:
    """Check and fix one file until no fix is left. Returns its text and the number of fixes.

    If the fixes keep undoing each other, the text is returned unchanged.
    """
    fixed, total = text, 0
    for _ in range(MAX_PASSES):
        result = check(fixed)
        texts, count = apply_fixes({result.path: fixed}, chosen_fixes(result.findings, unsafe))
        if not count:
            return fixed, total
        fixed, total = texts[result.path], total + count
    return text, 0


def _collides(edit: Edit, accepted: Mapping[str, list[Edit]]) -> bool:
    at = edit.location
    others = accepted[at.file]  # sorted and disjoint, so only the two neighbours can touch it
    index = bisect_left(others, edit)
    neighbours = others[max(index - 1, 0) : index + 1]
    return any(other.start <= at.end and at.start <= other.end for other, _ in neighbours)


def _edited(text: str, edits: Iterable[Edit]) -> str:
    """New lines get the file's own line ending."""
    line_end = "\r\n" if "\r\n" in text else "\n"
    pieces, position = [], 0
    for at, replacement in edits:
        replacement = replacement.replace("\r\n", "\n").replace("\n", line_end)
        pieces += [text[position : at.start], replacement]
        position = at.end
    return "".join(pieces) + text[position:]
