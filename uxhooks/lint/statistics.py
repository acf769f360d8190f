"""What each rule costs a run, so that people know where to start."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.diagnostic import SEVERITIES
from uxhooks.lint.score import score

if TYPE_CHECKING:
    from uxhooks.lint.diagnostic import FileResult, Finding
    from uxhooks.lint.report import Report


class RuleCost(NamedTuple):
    rule_id: str
    severity: str
    findings: int
    files: int
    fixable: int  # by --fix
    unsafe_fixable: int  # only by --fix --unsafe-fixes
    gain: int  # the points that the score would rise by without these findings


def rule_costs(report: Report) -> list[RuleCost]:
    """The costliest first. Gains do not add up, because each point costs a share of the rest."""
    by_rule: dict[str, list[Finding]] = defaultdict(list)
    for finding in report.findings:
        by_rule[finding.rule_id].append(finding)
    costs = [
        RuleCost(
            rule_id,
            max((each.severity for each in found), key=SEVERITIES.index),
            len(found),
            len({each.file for each in found}),
            sum(each.fixable for each in found),
            sum(bool(each.fixes) and not each.fixable for each in found),
            score([_without(rule_id, result) for result in report.results]) - report.score,
        )
        for rule_id, found in by_rule.items()
    ]
    return sorted(costs, key=lambda c: (-c.gain, -SEVERITIES.index(c.severity), -c.findings, c[0]))


def _without(rule_id: str, result: FileResult) -> FileResult:
    if not result.findings:
        return result
    return result._replace(findings=tuple(f for f in result.findings if f.rule_id != rule_id))
