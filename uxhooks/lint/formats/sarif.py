"""SARIF 2.1.0, as GitHub code scanning reads it."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from uxhooks import __version__

if TYPE_CHECKING:
    from uxhooks.lint.diagnostic import Finding, Location, Skipped
    from uxhooks.lint.report import Report
    from uxhooks.lint.rulebook import Rule

_LEVELS = {"low": "note", "medium": "warning", "high": "error", "critical": "error"}
_MAX_DESCRIPTION = 1024

_Json = dict[str, object]


def to_sarif(report: Report) -> _Json:
    findings = report.new_findings
    rule_ids = sorted({finding.rule_id for finding in findings})
    driver = {
        "name": "uxhooks",
        "version": __version__,
        "rules": [_rule(report.rules[rule_id]) for rule_id in rule_ids],
    }
    invocation = {
        "executionSuccessful": True,
        "toolExecutionNotifications": [_notification(each) for each in report.skipped],
    }
    run = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, rule_ids.index(finding.rule_id)) for finding in findings],
        "properties": {"score": report.score} if report.files_scanned else {},
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def _rule(rule: Rule) -> _Json:
    return {
        "id": rule.id,
        "shortDescription": {"text": rule.why.partition(". ")[0][:_MAX_DESCRIPTION]},
        "fullDescription": {"text": rule.why[:_MAX_DESCRIPTION]},
        "help": {"text": rule.fix},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": list(dict.fromkeys([rule.kind, *rule.refs]))},
    }


def _result(finding: Finding, rule_index: int) -> _Json:
    result: _Json = {
        "ruleId": finding.rule_id,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.severity],
        "message": {"text": _plain(f"{finding.message.rstrip('.')}. {finding.fix}")},
        "locations": [_location(finding)],
        "partialFingerprints": {"uxhooks/v1": finding.fingerprint},
    }
    if finding.related:
        result["relatedLocations"] = [
            {"id": number, **_location(at), "message": {"text": _plain(message)}}
            for number, (at, message) in enumerate(finding.related, 1)
        ]
    return result


def _location(at: Finding | Location) -> _Json:
    region = {
        "startLine": at.line,
        "startColumn": at.column,
        "endLine": at.end_line,
        "endColumn": at.end_column,
    }
    return {"physicalLocation": _artifact(at.file) | {"region": region}}


def _notification(skipped: Skipped) -> _Json:
    return {
        "level": "warning",
        "message": {"text": _plain(f"Skipped: {skipped.reason}")},
        "locations": [{"physicalLocation": _artifact(skipped.file)}],
    }


def _artifact(file: str) -> _Json:
    uri = Path(file).as_uri() if os.path.isabs(file) else quote(os.fsencode(file))
    return {"artifactLocation": {"uri": uri}}


def _plain(text: str) -> str:
    """SARIF reads [text](target) in a message as a link."""
    return text.replace("](", "] (")
