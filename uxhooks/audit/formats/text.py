"""An audit for a person at a terminal, and the wording that the HTML report shares."""

import os
from collections.abc import Iterator

from uxhooks.audit.report import AuditFinding, AuditReport
from uxhooks.base.escape import for_terminal
from uxhooks.base.wording import count
from uxhooks.lint.formats.text import BOLD, DIM, SEVERITY_STYLES, from_folder, paint


def render_text(report: AuditReport, color: bool = False) -> str:
    """Every new finding, worst first, then what could not be judged, then the score."""
    blocks = [_block(finding, report, color) for finding in report.new_findings]
    return "\n".join([*blocks, *map(for_terminal, _notes(report)), summary(report)])


def extent(finding: AuditFinding, report: AuditReport) -> str:
    """Such as "3 elements on 2 pages, at 390px, in dark". What holds for every view is left out."""
    views, every = finding.views, [visit.view for visit in report.visits if not visit.error]
    pages = len({view.url for view in views})
    parts = [count(finding.elements, "element") + f" on {pages} pages" * (pages > 1)]
    if (widths := sorted({view.width for view in views})) != sorted({v.width for v in every}):
        parts.append(f"at {' and '.join(map(str, widths))}px")
    if len(schemes := {view.scheme for view in views}) < len({view.scheme for view in every}):
        parts.append(f"in {schemes.pop()} mode")
    return ", ".join(parts)


def summary(report: AuditReport) -> str:
    counts = report.summary
    noun = "finding" if report.policy.baseline is None else "new finding"
    found = count(counts["new"], noun) if counts["new"] else f"No {noun}s"
    sentences = [f"{found} on {count(len(report.urls), 'page')}"] if report.urls else []
    if counts["new"]:
        sentences[0] += f", {counts['blocking'] or 'none'} blocking"
    if old := counts["total"] - counts["new"]:
        sentences.append(f"{count(old, 'old finding')} not blocking")
    if report.failed:
        sentences.append(f"{count(len(report.failed), 'page')} could not be judged")
    if report.urls:
        shortfall = f", under the minimum of {report.policy.min_score}" * report.misses_min_score
        sentences.append(f"Score {report.score}/100{shortfall}")
    return ". ".join(sentences) + "."


def _block(finding: AuditFinding, report: AuditReport, color: bool) -> str:
    rule, source = finding.rule, finding.source
    place, page = finding.view.url, ""
    if source:
        file = from_folder(os.getcwd(), report.root, source.file)
        place, page = f"{file}:{source.line}:{source.column}", f"{place}, " * (file != place)
    notes = {
        "at": finding.node.selector,
        "seen": page + extent(finding, report),
        "fix": rule.fix,
    }
    heading = (
        f"{paint(for_terminal(place) + ':', BOLD, color)} "
        f"{paint(rule.id, SEVERITY_STYLES[rule.severity], color)} [{rule.severity}] "
        f"{for_terminal(finding.message)}\n"
    )
    lines = (f"{paint(f'   = {k}:', DIM, color)} {for_terminal(v)}\n" for k, v in notes.items())
    return heading + "".join(lines)


def _notes(report: AuditReport) -> Iterator[str]:
    for url, warning in report.warnings:
        yield f"{url}: warning: {warning}"
    for visit in report.failed:
        yield f"{visit.view.url}: not judged: {visit.error}"
    for waiver, hits in zip(report.policy.waivers, report.waived, strict=True):
        if hits:
            yield f"waived in {waiver.selector}: {waiver.reason}"
