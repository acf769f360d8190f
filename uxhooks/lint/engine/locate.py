"""Turn a hit's offsets into a finding: line, column, excerpt and fingerprint."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from typing import TYPE_CHECKING

from uxhooks.base.hashing import blake2b
from uxhooks.lint.diagnostic import Finding, Location, Related

if TYPE_CHECKING:
    from uxhooks.lint.rule import Hit
    from uxhooks.lint.rulebook import Rule

EXCERPT_WIDTH = 160
_LEAD = 40  # characters kept before the span when a line is cut
_MAX_SPAN = 2000  # no more of a span is needed to tell it from others
_LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(r"[^\s\"'`{}()<>=,;:/]+")


def bare_words(source: str) -> list[str]:
    """The source without what formatters change: spacing, quotes, case and separators."""
    return _WORD.findall(source.lower().replace("0.", "."))


def essence(text: str, start: int, end: int) -> tuple[str, ...]:
    """What a span says. Order is dropped, because formatters sort classes and attributes."""
    return tuple(sorted(bare_words(text[start : min(end, start + _MAX_SPAN)])))


class Lines:
    """Where a text's lines start."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = [0, *(match.end() for match in _LINE_END.finditer(text))]

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.starts, offset)
        return line, offset - self.starts[line - 1] + 1

    def bounds(self, offset: int) -> tuple[int, int]:
        """The line around an offset, without its line end."""
        line = bisect_right(self.starts, offset)
        if line == len(self.starts):
            return self.starts[-1], len(self.text)
        following = self.starts[line]
        crlf = self.text[following - 2 : following] == "\r\n"
        return self.starts[line - 1], following - (2 if crlf else 1)

    def excerpt(self, start: int, end: int) -> tuple[str, int, int]:
        """The line on which a span starts, and the span's offsets in it."""
        line_start, line_end = self.bounds(start)
        left = line_start
        if min(end, line_end) - line_start > EXCERPT_WIDTH:
            left = max(line_start, start - _LEAD)
        right = min(line_end, left + EXCERPT_WIDTH)
        prefix = "…" if self.text[line_start : min(left, line_start + 400)].strip() else ""
        left = start - len(self.text[left:start].lstrip())
        shown = prefix + self.text[left:right].rstrip()
        shift = len(prefix) - left
        suffix = "…" if right < line_end else ""
        return shown + suffix, start + shift, min(end + shift, len(shown))


def locate(path: str, text: str, hits: list[tuple[Rule, Hit]]) -> tuple[Finding, ...]:
    lines = Lines(text)
    seen: Counter[str] = Counter()
    findings = []

    def placed(at: Location) -> Location:
        return Location(path, at.start, at.end, *lines.position(at.start), *lines.position(at.end))

    for rule, hit in hits:
        identity = " ".join((path, rule.id, *essence(text, hit.start, hit.end)))
        seen[identity] += 1
        digest = blake2b(f"{seen[identity]} {identity}".encode(errors="replace"), digest_size=16)
        what = (rule.id, rule.kind, rule.severity, path, hit.message, rule.fix)
        where = (*lines.position(hit.start), *lines.position(hit.end))
        excerpt = lines.excerpt(hit.start, hit.end)
        related = tuple(Related(placed(at), note) for at, note in hit.related)
        fixes = tuple(fix.with_locations(placed) for fix in hit.fixes)
        findings.append(
            Finding(*what, *where, *excerpt, hit.start, hit.end, digest.hexdigest(), related, fixes)
        )
    return tuple(findings)
