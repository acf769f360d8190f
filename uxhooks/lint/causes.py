"""Finds the changed line that causes a finding somewhere else."""

from __future__ import annotations

from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.base.escape import printable
from uxhooks.lint.cache import digest
from uxhooks.lint.diagnostic import Finding, Location, Related
from uxhooks.lint.engine.locate import Lines, span_words
from uxhooks.lint.merging import place
from uxhooks.lint.parse.languages import STYLE_LANGUAGES, language_of
from uxhooks.lint.snapshot import UnreadableError

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from uxhooks.git.changes import Change
    from uxhooks.lint.diagnostic import FileResult
    from uxhooks.lint.snapshot import Snapshot

MAX_TRIALS = 64  # checks of one file against a part of the change


class _Hunk(NamedTuple):
    """Old lines, and the range of new lines, counted from 0, that replace them."""

    old: list[str]
    start: int
    end: int


class ChangedFile:
    def __init__(self, change: Change, old: Snapshot, new: Snapshot) -> None:
        self.path = change.path
        self.is_deleted = change.blob is None
        self._old_text = _text(old, change.old_path) if change.old_blob else ""
        self._lines = Lines("" if self.is_deleted else _text(new, change.path))

    @cached_property
    def _blocks(self) -> list[_Hunk]:
        old, new = _split(Lines(self._old_text)), _split(self._lines)
        matcher = SequenceMatcher(None, [*map(str.strip, old)], [*map(str.strip, new)])
        return [
            _Hunk(old[old_start:old_end], start, end)
            for kind, old_start, old_end, start, end in matcher.get_opcodes()
            if kind != "equal"
        ]

    @cached_property
    def hunks(self) -> list[_Hunk]:
        """A line each where that leaves the file readable, as in a stylesheet."""
        hunks = []
        for removed, start, end in self._blocks:
            if len(removed) == end - start or language_of(self.path) in STYLE_LANGUAGES:
                while end - start > 1:
                    hunks.append(_Hunk(removed[:1], start, start + 1))
                    removed, start = removed[1:], start + 1
            hunks.append(_Hunk(removed, start, end))
        return hunks

    def touches(self, at: Location | Finding) -> bool:
        return any(hunk.start < at.end_line and at.line <= hunk.end for hunk in self.hunks)

    def inserts(self, at: Finding) -> bool:
        """Whether it lies in lines that replace none, and were not moved from elsewhere."""
        lines = self._lines.text[at.start : at.end].splitlines()
        if all(line.strip() in self._old_text for line in lines):
            return False
        added = (hunk for hunk in self._blocks if not "".join(hunk.old).strip())
        return any(hunk.start < at.line and at.end_line <= hunk.end for hunk in added)

    def text_with(self, count: int) -> str:
        """The file with only its first hunks applied."""
        lines = _split(self._lines)
        for hunk in reversed(self.hunks[count:]):
            lines[hunk.start : hunk.end] = hunk.old
        return "".join(lines)

    def line_span(self, hunk: _Hunk) -> tuple[int, int]:
        """The hunk's first line. Where lines were only removed, the one before them."""
        index = hunk.start if hunk.end > hunk.start else max(0, hunk.start - 1)
        start, end = self._lines.bounds(self._lines.starts[index])
        return end - len(self._lines.text[start:end].lstrip()), end

    def blame(self, finding: Finding, start: int, end: int) -> Finding:
        """The finding moved to a span of this file, with its own place as a related one."""
        lines = self._lines
        at = Location(self.path, start, end, *lines.position(start), *lines.position(end))
        origin = Location(*(getattr(finding, field) for field in Location._fields))
        related = (Related(origin, finding.message), *finding.related)
        excerpt, mark_start, mark_end = lines.excerpt(start, end)
        return finding._replace(
            **at._asdict(),
            excerpt=printable(excerpt),
            mark_start=mark_start,
            mark_end=mark_end,
            fingerprint=digest(self.path, finding.rule_id, span_words(lines.text, start, end)),
            related=tuple(each for each in related if each.location != at),
            fixes=(),
        )


def named_cause(finding: Finding, files: Sequence[ChangedFile]) -> Finding | None:
    """The finding at the first of its related places that was changed, such as a token."""
    for at, _ in finding.related:
        for file in files:
            if at.file == file.path and file.touches(at):
                return file.blame(finding, at.start, at.end)
    return None


class Bisection:
    """Applies the first hunks of a change, and checks a file, to see which one brings a finding."""

    def __init__(
        self,
        files: Sequence[ChangedFile],
        snapshot: Snapshot,
        check: Callable[[Snapshot, str], FileResult],
    ) -> None:
        self._files = files
        self._snapshot = snapshot
        self._check = check
        self._steps = [(file, hunk) for file in files for hunk in file.hunks]
        self._places = cache(self._trial)

    def blame(self, checked_path: str, findings: Sequence[Finding]) -> list[Finding]:
        """Move findings with one cause to its line. The first must come from `checked_path`."""
        if not self._steps:
            return list(findings)
        absent, present = 0, len(self._steps)
        while present - absent > 1 and self._places.cache_info().misses < MAX_TRIALS:
            middle = (absent + present) // 2
            if place(findings[0]) in self._places(checked_path, middle):
                present = middle
            else:
                absent = middle
        file, hunk = self._steps[present - 1]
        if file.is_deleted:  # it has no line to point at
            return list(findings)
        return [file.blame(finding, *file.line_span(hunk)) for finding in findings]

    def _trial(self, path: str, count: int) -> set[object]:
        texts = {}
        for file in self._files:
            if count < len(file.hunks):
                texts[file.path] = file.text_with(max(0, count))
            count -= len(file.hunks)
        return set(map(place, self._check(self._snapshot.with_texts(texts), path).findings))


def _text(snapshot: Snapshot, path: str) -> str:
    with suppress(UnreadableError):
        return snapshot.text(path)
    return ""


def _split(lines: Lines) -> list[str]:
    ends = [*lines.starts[1:], len(lines.text)]
    return [lines.text[start:end] for start, end in zip(lines.starts, ends, strict=True)]
