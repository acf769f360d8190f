"""The 0-100 score: how many different tells and faults an interface has.

Each rule that fires costs points once. Costs follow the share of the interface that the rule
touches, so size alone changes nothing. docs/lint.md has the reasons.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from uxhooks.lint.diagnostic import CLUSTER_RULE, SEVERITIES, FileResult

HELPER_SIZE = 10  # a file with fewer elements and style rules is not an interface file

# Any rule costs this much when it touches everything. A high one alone takes the score under 80.
_SPREAD_POINTS = {"low": 2, "medium": 4, "high": 24, "critical": 36}
_FAULT_REACH = 20  # the elements of its file that one fault is taken to spoil
# One line in a page's shell, whatever the page holds.
_HALF_COST = ("html-lang", "lang-valid", "page-title")
# A tell or residue sets a visitor's impression of the whole site, so a rare one costs too.
_PRESENCE_POINTS = {"low": 3, "medium": 6, "high": 12, "critical": 18}
_PRESENCE_FILES = 16  # in full, once one file in this many has it
# The first points that tells cost count half, because one or two tells may be deliberate.
_DISCOUNTED_TELL_POINTS = 12
# A builder's title, share image or badge is written once, in the shell around every page.
_ON_EVERY_PAGE = "builder-residue"
_KEPT_PER_POINT = 0.99

_InFile = tuple[int, list[str]]  # a file's size, and the severities of one rule's findings in it


def score(results: Sequence[FileResult]) -> int:
    sizes = [result.size for result in results if result.size >= HELPER_SIZE] or [HELPER_SIZE]
    points = tell_points = 0.0
    for (rule_id, kind), files in sorted(_by_rule(results).items()):
        worst = max((each for _, found in files for each in found), key=SEVERITIES.index)
        if kind not in ("tell", "residue"):
            cost = min(_SPREAD_POINTS[worst], sum(map(_spoiled, files)) / sum(sizes))
            points += cost / 2 if rule_id in _HALF_COST else cost
            continue
        share = 1.0 if rule_id == _ON_EVERY_PAGE else min(1.0, len(files) / len(sizes))
        points += _SPREAD_POINTS[worst] * share
        presence = _PRESENCE_POINTS[worst] * min(1.0, share * _PRESENCE_FILES)
        if kind == "residue":
            points += presence
        elif rule_id != CLUSTER_RULE:
            tell_points += presence
    points += tell_points - min(tell_points, _DISCOUNTED_TELL_POINTS) / 2
    return int(100 * _KEPT_PER_POINT**points)


def _by_rule(results: Sequence[FileResult]) -> dict[tuple[str, str], list[_InFile]]:
    by_rule = defaultdict(list)
    for result in results:
        severities = defaultdict(list)
        for finding in result.findings:
            severities[finding.rule_id, finding.kind].append(finding.severity)
        for rule, found in severities.items():
            by_rule[rule].append((max(result.size, HELPER_SIZE), found))
    return by_rule


def _spoiled(file: _InFile) -> int:
    """The elements that a file's faults spoil, each weighted by its fault's points."""
    size, severities = file
    points = [_SPREAD_POINTS[severity] for severity in severities]
    return min(sum(points) * _FAULT_REACH, max(points) * size)
