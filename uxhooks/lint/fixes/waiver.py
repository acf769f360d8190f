"""Finds the place and the comment syntax in which a waiver covers a finding."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from uxhooks.base.files import newline_of
from uxhooks.lint.diagnostic import FileResult, Finding
from uxhooks.lint.engine.waivers import MARKER

_MAX_LINES_ABOVE = 30
_JSX_SUFFIXES = (".js", ".jsx", ".tsx", ".mjs", ".cjs", ".mdx")


class WaiverDraft(NamedTuple):
    """A new line to insert at `offset`. The reason goes between `opening` and `closing`."""

    offset: int
    opening: str
    closing: str


def draft_waiver(
    text: str, finding: Finding, check: Callable[[str], FileResult]
) -> WaiverDraft | None:
    """The nearest line above the finding that takes a comment which waives it.

    One file may mix markup, styles, script and strings, so each candidate is tried on the linter.
    """
    in_markup = ("{/*", "*/}") if finding.file.lower().endswith(_JSX_SUFFIXES) else ("<!--", "-->")
    line_end = newline_of(text)
    before = check(text)
    lines = list(re.finditer(r"(?<![^\n])[ \t]*", text[: finding.start]))
    for indent in reversed(lines[-_MAX_LINES_ABOVE:]):
        for start, end in (("/*", "*/"), in_markup):
            opening = f"{indent[0]}{start} {MARKER} {finding.rule_id}: "
            draft = WaiverDraft(indent.start(), opening, f" {end}{line_end}")
            after = check(
                f"{text[: draft.offset]}{opening}why{draft.closing}{text[draft.offset :]}"
            )
            is_read = len(after.waivers) > len(before.waivers)
            if is_read and _count(after, finding.rule_id) < _count(before, finding.rule_id):
                return draft
    return None


def _count(result: FileResult, rule_id: str) -> int:
    return sum(finding.rule_id == rule_id for finding in result.findings)
