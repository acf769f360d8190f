"""Fingerprints of added code that survive reformatting and a move to another file.

Code is read as words, without punctuation, case or line breaks, and each run of four words is
hashed. A change is known by a sample of its hashes: the lowest, which are as good as random ones.
"""

from __future__ import annotations

import re
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from uxhooks.trail.patches import FileChange

    Block = tuple[str, list[bytes]]  # A path, and consecutive lines of it

_RUN_WORDS = 4
_MIN_RUNS = 12
_SAMPLE_SIZE = 64
_MOST = 0.7
_MAX_LINE_BYTES = 2000  # Longer lines are minified code or embedded data.
_MAX_WORDS = 200_000
_WORD = rb"[\w\x80-\xff]+"
_IMPORT = rb"\s*(?:import\b|from \S+ import\b|@import\b|@use\b|use \S+;|require\b|#include\b)"
_GENERATED = (".snap", ".map", ".min.js", ".min.css")


class Addition:
    """The runs of words that some blocks add, less those that they only move."""

    def __init__(self, added: Iterable[Block], removed: Iterable[Block]) -> None:
        self._places = dict(_runs(added))
        for run, _ in _runs(removed):
            self._places.pop(run, None)

    def sample(self) -> list[int]:
        """Empty for a change that is too small to recognise."""
        return sorted(self._places)[:_SAMPLE_SIZE] if len(self._places) >= _MIN_RUNS else []

    def has_most_of(self, sample: list[int]) -> bool:
        return sum(map(self._places.__contains__, sample)) >= _MOST * len(sample)

    def files_with(self, sample: list[int]) -> list[str]:
        return sorted({self._places[run][0] for run in sample if run in self._places})

    def lines_with(self, sample: list[int]) -> list[bytes]:
        return list({self._places[run][1].strip() for run in sample if run in self._places})


def added_by(changes: list[FileChange]) -> Addition:
    return Addition(_side(changes, 0), _side(changes, 1))


def removed_by(changes: list[FileChange]) -> Addition:
    return Addition(_side(changes, 1), _side(changes, 0))


def _side(changes: list[FileChange], side: int) -> Iterator[Block]:
    return ((change.path, hunk[side]) for change in changes for hunk in change.hunks)


def _runs(blocks: Iterable[Block]) -> Iterator[tuple[int, tuple[str, bytes]]]:
    """Each run's hash, with the file and the line where it starts."""
    find_words, is_import = re.compile(_WORD).findall, re.compile(_IMPORT).match
    budget = _MAX_WORDS
    for path, lines in blocks:
        if budget < 0 or path.endswith(_GENERATED):
            continue
        words: list[bytes] = []
        places: list[tuple[str, bytes]] = []
        for line in lines:
            if len(line) <= _MAX_LINE_BYTES and b"\0" not in line and not is_import(line):
                found = find_words(line.lower())
                words += found
                places += [(path, line)] * len(found)
        budget -= len(words)
        for start in range(len(words) - _RUN_WORDS + 1):
            yield crc32(b" ".join(words[start : start + _RUN_WORDS])), places[start]
