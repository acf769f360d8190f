"""A run's results as ledger columns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from uxhooks.lint.diagnostic import FileResult, Finding, Waiver
from uxhooks.lint.score import score


def count_by_rule(findings: Iterable[Finding]) -> dict[str, int]:
    return dict(sorted(Counter(finding.rule_id for finding in findings).items()))


def score_columns(results: Sequence[FileResult]) -> dict[str, object]:
    findings = [finding for result in results for finding in result.findings]
    severities = Counter(finding.severity for finding in findings)
    return {
        "lint_score": score(results),
        "lint_high": severities["high"] + severities["critical"],
        "lint_med": severities["medium"],
        "lint_low": severities["low"],
        "lint_rules": count_by_rule(findings),
    }


def commit_columns(
    results: Sequence[FileResult], new_waivers: Sequence[Waiver]
) -> dict[str, object]:
    """Nothing without an interface: a commit of plain scripts is not a clean design."""
    if not any(result.has_interface for result in results):
        return {}
    columns = score_columns(results)
    if new_waivers:
        columns["waivers"] = [waiver._asdict() for waiver in new_waivers]
    return columns
