"""Findings, fixes and reasons in the Language Server Protocol's types."""

import os
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from pathlib import Path

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import for_markdown, printable
from uxhooks.lint.diagnostic import Finding, Fix, Location
from uxhooks.lint.rulebook import Rule
from uxhooks.trail.query.views import TrailRow
from uxhooks.trail.report.wording import remarks

SOURCE = "uxhooks"


class Positions:
    """Converts a text's character offsets to the client's units, which are UTF-16 by default."""

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self._text = text
        self._codec = codec
        # The protocol knows three line ends. `splitlines` would also split at form feeds.
        self._line_starts = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text))]

    def at(self, offset: int) -> lsp.Position:
        line = bisect_right(self._line_starts, offset) - 1
        before = self._text[self._line_starts[line] : offset]
        return lsp.Position(line, self._codec.client_num_units(before))

    def range(self, start: int, end: int) -> lsp.Range:
        return lsp.Range(self.at(start), self.at(end))

    def whole(self) -> lsp.Range:
        return self.range(0, len(self._text))


class Converter:
    """Places the locations of one version of a project's files."""

    def __init__(self, root: str, text_of: Callable[[str], str], codec: PositionCodec) -> None:
        self._root = root
        self._text_of = text_of
        self._codec = codec
        self._positions: dict[str, Positions] = {}

    def uri(self, path: str) -> str:
        return Path(os.path.join(self._root, path)).as_uri()

    def positions(self, path: str) -> Positions:
        if path not in self._positions:
            self._positions[path] = Positions(self._text_of(path), self._codec)
        return self._positions[path]

    def range(self, at: Location | Finding) -> lsp.Range:
        return self.positions(at.file).range(at.start, at.end)

    def diagnostic(self, finding: Finding) -> lsp.Diagnostic:
        related = [
            lsp.DiagnosticRelatedInformation(lsp.Location(self.uri(at.file), self.range(at)), note)
            for at, note in finding.related
        ]
        return lsp.Diagnostic(
            self.range(finding),
            printable(finding.message),
            severity=_severity(finding),
            code=finding.rule_id,
            source=SOURCE,
            related_information=related or None,
        )

    def edit(self, fix: Fix) -> lsp.WorkspaceEdit:
        changes: dict[str, list[lsp.TextEdit]] = {}
        for at, text in fix.edits:
            changes.setdefault(self.uri(at.file), []).append(lsp.TextEdit(self.range(at), text))
        return lsp.WorkspaceEdit(changes)


def _severity(finding: Finding) -> lsp.DiagnosticSeverity:
    if finding.blocking:
        return lsp.DiagnosticSeverity.Error
    return lsp.DiagnosticSeverity.Warning if finding.new else lsp.DiagnosticSeverity.Hint


def problem(cause: str | UsageError, line: int = 0) -> lsp.Diagnostic:
    """Something that stops a file from being checked. It marks a whole line, counted from 0."""
    where = lsp.Range(lsp.Position(line, 0), lsp.Position(line + 1, 0))
    is_error = isinstance(cause, UsageError)
    severity = lsp.DiagnosticSeverity.Error if is_error else lsp.DiagnosticSeverity.Information
    return lsp.Diagnostic(where, printable(str(cause)), severity=severity, source=SOURCE)


def overlaps(first: lsp.Range, second: lsp.Range) -> bool:
    return first.start <= second.end and second.start <= first.end


def hover_text(rules: Iterable[Rule], reasons: Iterable[TrailRow]) -> str:
    """Markdown. Project rules and reasons are other people's text, so all of it is escaped."""
    sections = [
        f"**{for_markdown(rule.id)}**: {for_markdown(rule.why)}\n\nFix: {for_markdown(rule.fix)}"
        for rule in rules
    ]
    for row in reasons:
        confidence = None if row["confidence"] == "unknown" else f"{row['confidence']} confidence"
        facts = filter(None, (row["actor"], row["ts"][:10], confidence, (row["sha"] or "")[:10]))
        details = map(for_markdown, (f"Why: {row['why']}", *remarks(row), ", ".join(facts)))
        sections.append(
            "\n\n".join([f"**{for_markdown(row['decision'] or 'Decision')}**", *details])
        )
    return "\n\n---\n\n".join(sections)
