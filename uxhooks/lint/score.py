"""The 0-100 score: how many different tells and faults an interface has."""

from __future__ import annotations

from collections.abc import Sequence

from uxhooks.lint.findings import FileResult

CLEAN = 80
_WEIGHTS = {"low": 2.0, "medium": 5.0, "high": 24.0, "critical": 36.0}


def score(results: Sequence[FileResult]) -> int:
    worst = {f.rule_id: _WEIGHTS[f.severity] for result in results for f in result.findings}
    return int(100 * 0.99 ** sum(worst.values()))
