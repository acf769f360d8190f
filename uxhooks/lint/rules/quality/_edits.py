"""Make an inserted declaration look like its neighbours."""

from __future__ import annotations

from uxhooks.lint.model import Span
from uxhooks.lint.rule import Context


def gap_before(declaration: Span, context: Context) -> str:
    """A new line with the same indent, or a space where declarations share a line."""
    before = context.document.text[max(0, declaration.start - 80) : declaration.start]
    line = before.rpartition("\n")[2]
    return " " if line.strip() else f"\n{line}"
