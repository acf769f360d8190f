"""GitLab's Code Quality report."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uxhooks.lint.report import Report

_SEVERITIES = {"low": "info", "medium": "minor", "high": "major", "critical": "critical"}


def to_gitlab(report: Report) -> list[dict[str, object]]:
    return [
        {
            "description": f"{finding.message.rstrip('.')}. {finding.fix}",
            "check_name": finding.rule_id,
            "fingerprint": finding.fingerprint,
            "severity": _SEVERITIES[finding.severity],
            "location": {
                "path": finding.file,
                "lines": {"begin": finding.line, "end": finding.end_line},
            },
        }
        for finding in report.new_findings
    ]
