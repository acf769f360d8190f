"""Apply fixes' edits to texts in memory, and show the result as a diff."""

from __future__ import annotations

import re
from bisect import bisect_left, insort
from collections.abc import Iterable, Mapping

from uxhooks.base.files import newline_of
from uxhooks.lint.diagnostic import Edit, Fix


class Patch:
    """Fixes that can be applied together to some texts, which are given by path."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._edits: dict[str, list[Edit]] = {}  # sorted and disjoint

    def add(self, fix: Fix) -> bool:
        """Refuses a fix that touches an earlier one, edits another file or changes nothing."""
        if any(edit.location.file not in self._texts or self._touches(edit) for edit in fix.edits):
            return False
        if all(self._texts[at.file][at.start : at.end] == new for at, new in fix.edits):
            return False
        for at, new in fix.edits:
            line_end = newline_of(self._texts[at.file])
            edit = Edit(at, new.replace("\r\n", "\n").replace("\n", line_end))
            insort(self._edits.setdefault(at.file, []), edit)
        return True

    def _touches(self, edit: Edit) -> bool:
        at = edit.location
        others = self._edits.get(at.file, [])
        index = bisect_left(others, edit)
        neighbours = others[max(index - 1, 0) : index + 1]
        return any(other.start <= at.end and at.start <= other.end for other, _ in neighbours)

    def applied(self) -> dict[str, str]:
        edited = {path: _edited(self._texts[path], edits) for path, edits in self._edits.items()}
        return {**self._texts, **edited}

    def moved(self, path: str, offset: int) -> int | None:
        """Where an offset is afterwards. None if the text there is deleted."""
        shift = 0
        for at, new in self._edits.get(path, ()):
            if offset < at.start:
                break
            if offset < at.end:
                return at.start + shift if new else None
            shift += len(new) - (at.end - at.start)
        return offset + shift


def _edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for at, replacement in edits:
        pieces += [text[position : at.start], replacement]
        position = at.end
    return "".join(pieces) + text[position:]


def unified_diff(path: str, before: str, after: str) -> str:
    """In the form that `git apply` reads."""
    import difflib

    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    lines = difflib.unified_diff(old, new, f"a/{path}", f"b/{path}")
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )
