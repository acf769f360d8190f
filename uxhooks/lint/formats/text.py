"""Findings for a person at a terminal. Plain strings: rich is too slow to load in a hook."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING
from unicodedata import combining, east_asian_width

from uxhooks.base.escape import for_terminal
from uxhooks.base.files import is_within
from uxhooks.base.wording import count
from uxhooks.lint.diagnostic import CLUSTER_RULE, SEVERITIES, WAIVER_RULE, Finding

if TYPE_CHECKING:
    from typing import TextIO

    from uxhooks.lint.report import Report
    from uxhooks.lint.statistics import RuleCost

SEVERITY_STYLES = {"critical": "1;31", "high": "1;31", "medium": "1;33", "low": "1;36"}
BOLD, DIM = "1", "2"
_MAX_NAMED = 3
_MAX_RELATED = 5
_MAX_HEADINGS = 10
_MAX_RULES = 5


def wants_color(stream: TextIO) -> bool:
    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return stream.isatty() and not is_plain


def paint(text: str, style: str, color: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if color else text


def from_folder(cwd: str, root: str, file: str) -> str:
    """A project's file as seen from the current folder, so that terminals can open it."""
    if cwd != root and is_within(root, cwd) and not os.path.isabs(file):
        return os.path.relpath(os.path.join(root, file), cwd)
    return file


def render_text(report: Report, color: bool = False) -> str:
    """Every new finding, what was skipped, where to start after a scan, then the score."""
    printer = _Printer(report, color)
    advice = _where_to_start(report) if report.mode == "paths" else ()
    blocks = printer.blocks(report.new_findings)
    return "\n".join([*blocks, *printer.notes(), *advice, _summary(report)])


def render_statistics(report: Report) -> str:
    """A row for each rule in place of the findings."""
    from uxhooks.lint.statistics import rule_costs

    table = [*_cost_table(rule_costs(report)), ""] if report.findings else []
    return "\n".join([*table, *_Printer(report, False).notes(), _summary(report)])


def render_for_hook(report: Report, color: bool = False) -> str:
    """What refuses the commit in full, and a line for each other finding that it adds."""
    printer = _Printer(report, color)
    if not report.exit_code:
        skipped = [f"{each.file} ({each.reason})" for each in report.skipped]
        note = f" Skipped: {for_terminal(_first_few(skipped))}." if skipped else ""
        summary = f"uxhooks: {_summary(report)}{note}"
        return "\n".join([*printer.headings(report.new_findings), summary])
    clustered = {each.file for each in report.blocking if each.rule_id == CLUSTER_RULE}
    causes = [
        each
        for each in report.findings
        if each.blocking
        or (each.kind == "tell" and each.file in clustered)
        or (each.new and (report.misses_min_score or each.rule_id == WAIVER_RULE))
    ]
    advice = "If one is intended, put a comment above it: uxhooks-ignore RULE: reason"
    shown = {each.fingerprint for each in causes}
    others = printer.headings([f for f in report.new_findings if f.fingerprint not in shown])
    return "\n".join(
        [*printer.blocks(causes), *others, *printer.notes(), f"uxhooks: {_summary(report)}", advice]
    )


def _where_to_start(report: Report) -> Iterator[str]:
    """With only a few findings, the list itself says it."""
    if len(report.findings) <= _MAX_RULES:
        return
    from uxhooks.lint.statistics import rule_costs

    costs = [each for each in rule_costs(report) if each.rule_id != CLUSTER_RULE]
    yield "Where to start (--statistics lists every rule, and `uxhooks rules ID` explains one):"
    yield from (f"  {line}" for line in _cost_table(costs[:_MAX_RULES]))
    yield "A commit is blocked only by findings that it adds. Those already committed never block."


def _cost_table(costs: Sequence[RuleCost]) -> Iterator[str]:
    width = max((len(each.rule_id) for each in costs), default=0)
    yield f"{'Rule':{width}}  Severity  Gain  Findings  Files  --fix  --unsafe-fixes"
    for each in costs:
        counts = f"{each.findings:8}  {each.files:5}  {each.fixable:5}  {each.unsafe_fixable:14}"
        yield f"{each.rule_id:{width}}  {each.severity:8}  {each.gain:+4}  {counts}"


class _Printer:
    def __init__(self, report: Report, color: bool) -> None:
        self._report = report
        self._color = color
        self._cwd = os.getcwd()

    def blocks(self, findings: Sequence[Finding]) -> Iterator[str]:
        for finding in findings:
            yield self._block(finding) if finding.new else self._heading(finding) + " (old)\n"

    def headings(self, findings: Sequence[Finding]) -> Iterator[str]:
        """The worst first."""
        ordered = sorted(findings, key=lambda each: -SEVERITIES.index(each.severity))
        yield from map(self._heading, ordered[:_MAX_HEADINGS])
        if (more := len(ordered) - _MAX_HEADINGS) > 0:
            yield f"and {more} more, which `uxhooks lint` lists"

    def notes(self) -> Iterator[str]:
        for each in self._report.skipped:
            yield f"{self._name(each.file)}: skipped: {for_terminal(each.reason)}"
        for waiver in self._report.new_waivers:
            text = for_terminal(f"new waiver of {waiver.rule}: {waiver.reason}")
            yield f"{self._name(waiver.file)}: {text}"

    def _heading(self, finding: Finding) -> str:
        place = self._paint(f"{self._name(finding.file)}:{finding.line}:{finding.column}:", BOLD)
        rule = self._paint(finding.rule_id, SEVERITY_STYLES[finding.severity])
        return f"{place} {rule} [{finding.severity}] {for_terminal(finding.message)}"

    def _block(self, finding: Finding) -> str:
        excerpt, margin = finding.excerpt, " " * len(str(finding.line))
        indent = _width(for_terminal(excerpt[: finding.mark_start]))
        length = _width(for_terminal(excerpt[finding.mark_start : finding.mark_end]))
        mark = self._paint("^" * max(length, 1), SEVERITY_STYLES[finding.severity])
        flags = "--fix" if finding.fixable else "--fix --unsafe-fixes"
        label = f"fix ({flags} does it)" if finding.fixes else "fix"
        see = self._paint(f" {margin} = see:", DIM)
        notes = [f"{see} {note}\n" for note in self._related(finding)]
        return (
            f"{self._heading(finding)}\n"
            f"{self._paint(f' {finding.line} |', DIM)} {for_terminal(excerpt)}\n"
            f"{self._paint(f' {margin} |', DIM)} {' ' * indent}{mark}\n"
            f"{''.join(notes)}"
            f"{self._paint(f' {margin} = {label}:', DIM)} {for_terminal(finding.fix)}\n"
        )

    def _related(self, finding: Finding) -> Iterator[str]:
        for at, message in finding.related[:_MAX_RELATED]:
            yield f"{self._name(at.file)}:{at.line}:{at.column}: {for_terminal(message)}"
        if (more := len(finding.related) - _MAX_RELATED) > 0:
            yield f"and {more} more, which --json lists"

    def _name(self, file: str) -> str:
        name = for_terminal(from_folder(self._cwd, self._report.root, file))
        # A CI runner takes a line that starts with `::` or `##` as a command.
        return f"./{name}" if name.lstrip().startswith(("::", "##")) else name

    def _paint(self, text: str, style: str) -> str:
        return paint(text, style, self._color)


def _summary(report: Report) -> str:
    counts = report.summary
    new, old = counts["new"], counts["total"] - counts["new"]
    noun = "new finding" if report.mode in ("staged", "since") else "finding"
    found = count(new, noun) if new else f"No {noun}s"
    sentences = [f"{found} in {count(report.files_scanned, 'file')}"]
    if counts["blocking"]:
        sentences[0] += f", {counts['blocking']} blocking"
    elif new:
        rules = list(dict.fromkeys(finding.rule_id for finding in report.new_findings))
        sentences[0] += f" ({_first_few(rules)}), none blocking"
    if old:
        sentences.append(f"{count(old, 'old finding')} not blocking")
    if report.new_waivers:
        sentences.append(count(len(report.new_waivers), "new waiver"))
    if report.fixed:
        sentences.append(f"Fixed {report.fixed}")
    if report.unread:
        formats = [count(number, f"{name} file") for name, number in report.unread.items()]
        sentences.append(f"Not read: {', '.join(formats)}")
    if not report.files_scanned:
        return ". ".join([*sentences, "No file was read, so there is no score."])
    shortfall = f", under the minimum of {report.min_score}" if report.misses_min_score else ""
    return ". ".join([*sentences, f"Score {report.score}/100{shortfall}."])


def _first_few(names: list[str]) -> str:
    more = f" and {len(names) - _MAX_NAMED} more" if len(names) > _MAX_NAMED else ""
    return ", ".join(names[:_MAX_NAMED]) + more


def _width(text: str) -> int:
    """Terminal cells."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
