"""The 0-100 score: how many different tells and faults an interface has.

Each rule that fires costs points once, however many findings it has. Costs follow the share of
the interface that the rule touches, so size alone changes nothing. docs/lint.md has the reasons.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from uxhooks.lint.diagnostic import CLUSTER_RULE, SEVERITIES, FileResult

HELPER_SIZE = 10  # a file with fewer elements and style rules is not an interface file

# Any rule costs this much when it fires in every file. A high one alone takes the score under 80.
_SPREAD_POINTS = {"low": 2, "medium": 4, "high": 24, "critical": 36}
# A tell or residue sets a visitor's impression of the whole site, so a rare one costs too.
_PRESENCE_POINTS = {"low": 3, "medium": 6, "high": 12, "critical": 18}
_PRESENCE_FILES = 25  # in full, once one file in this many has it
# The first points that tells cost count half, because one or two tells may be deliberate.
_DISCOUNTED_TELL_POINTS = 12
# A builder's title, share image or badge is written once, in the shell around every page.
_ON_EVERY_PAGE = "builder-residue"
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
    points = tell_points = 0.0
    for (rule_id, kind), files in sorted(files_by_rule.items()):
        severity = severities[rule_id]
        share = 1.0 if rule_id == _ON_EVERY_PAGE else min(1.0, files / interface_files)
        points += _SPREAD_POINTS[severity] * share
        presence = _PRESENCE_POINTS[severity] * min(1.0, share * _PRESENCE_FILES)
        if kind == "residue":
            points += presence
        elif kind == "tell" and rule_id != CLUSTER_RULE:
            tell_points += presence
    points += tell_points - min(tell_points, _DISCOUNTED_TELL_POINTS) / 2
    return int(100 * _KEPT_PER_POINT**points)
