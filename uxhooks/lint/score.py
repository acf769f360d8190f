"""The 0-100 score: how many different tells and faults an interface has.

Each rule that fires costs points once, however many findings it has. Costs follow the share of
the interface that the rule touches, so size alone changes nothing. docs/lint.md has the reasons.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from uxhooks.lint.findings import CLUSTER_RULE, SEVERITIES, FileResult

CLEAN = 80
HELPER_SIZE = 10  # a file with fewer elements and style rules does not enlarge the interface

# Any rule costs this much when it fires in every file. A blocking one alone is unclean.
_SPREAD_POINTS = {"low": 2, "medium": 4, "high": 24, "critical": 36}
# A tell or residue sets a visitor's impression of the whole site, so a rare one costs too.
_PRESENCE_POINTS = {"low": 3, "medium": 6, "high": 12, "critical": 18}
_PRESENCE_FILES = 25  # in full, once one file in this many has it
_KEPT_PER_POINT = 0.99


def score(results: Sequence[FileResult]) -> int:
    interface_files = max(1, sum(result.size >= HELPER_SIZE for result in results))
    files_by_rule: Counter[tuple[str, str]] = Counter()
    severities: dict[str, str] = {}
    for result in results:
        files_by_rule.update({(finding.rule_id, finding.kind) for finding in result.findings})
        for finding in result.findings:  # overrides can give a rule several
            known = severities.get(finding.rule_id, finding.severity)
            severities[finding.rule_id] = max(known, finding.severity, key=SEVERITIES.index)
    points = sum(
        _points(rule_id, kind, severities[rule_id], files / interface_files)
        for (rule_id, kind), files in sorted(files_by_rule.items())
    )
    return int(100 * _KEPT_PER_POINT**points)


def _points(rule_id: str, kind: str, severity: str, share: float) -> float:
    points = _SPREAD_POINTS[severity] * min(1.0, share)
    if kind in ("tell", "residue") and rule_id != CLUSTER_RULE:
        points += _PRESENCE_POINTS[severity] * min(1.0, share * _PRESENCE_FILES)
    return points
