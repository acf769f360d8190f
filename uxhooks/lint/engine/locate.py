"""Turn hits into findings: add lines, columns, an excerpt and a fingerprint."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from uxhooks.base.escape import printable
from uxhooks.base.hashing import blake2b
from uxhooks.lint.diagnostic import Edit, Finding, Fix, Location, Related

if TYPE_CHECKING:
    from uxhooks.lint.model import Span
    from uxhooks.lint.rule import Hit
    from uxhooks.lint.rulebook import Rule

EXCERPT_WIDTH = 160
_LEAD = 40  # characters kept before the span when a line is cut
MAX_SPAN = 2000  # no more of a span is needed to tell it from others
_LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(r"[^\s\"'`{}()<>=,;:/]+")


def normalized_words(source: str) -> list[str]:
    """The source without what formatters change: spacing, quotes, case and separators."""
    return _WORD.findall(source.lower().replace("0.", "."))


def span_words(text: str, start: int, end: int) -> tuple[str, ...]:
    """The words of a span, sorted, because formatters sort classes and attributes."""
    return tuple(sorted(normalized_words(text[start : min(end, start + MAX_SPAN)])))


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


def locate(hits: Iterable[tuple[Rule, Hit]]) -> tuple[Finding, ...]:
    """The findings for those hits. Each location is in the file of its own span."""
    lines_of = cache(lambda file: Lines(file.text))

    def location(span: Span) -> Location:
        position = lines_of(span.file).position
        start, end = span.start, span.end
        return Location(span.file.path, start, end, *position(start), *position(end))

    seen: Counter[str] = Counter()
    findings = []
    for rule, hit in hits:
        identity = " ".join(
            (hit.file.path, rule.id, *span_words(hit.file.text, hit.start, hit.end))
        )
        seen[identity] += 1
        digest = blake2b(f"{seen[identity]} {identity}".encode(errors="replace"), digest_size=16)
        excerpt, mark_start, mark_end = lines_of(hit.file).excerpt(hit.start, hit.end)
        findings.append(
            Finding(
                rule_id=rule.id,
                kind=rule.kind,
                severity=rule.severity_of(hit.is_minor),
                is_minor=hit.is_minor,
                message=printable(hit.message),
                fix=rule.fix,
                **location(hit)._asdict(),
                excerpt=printable(excerpt),
                mark_start=mark_start,
                mark_end=mark_end,
                fingerprint=digest.hexdigest(),
                related=tuple(Related(location(span), note) for span, note in hit.related),
                fixes=tuple(
                    Fix(title, safety, tuple(Edit(location(span), new) for span, new in edits))
                    for title, safety, edits in hit.fixes
                ),
            )
        )
    return tuple(findings)
