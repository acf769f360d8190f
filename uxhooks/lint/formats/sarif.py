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

Json = dict[str, object]


def to_sarif(report: Report) -> Json:
    findings = report.new_findings
    rule_ids = sorted({finding.rule_id for finding in findings})
    invocation: Json = {
        "executionSuccessful": True,
        "toolExecutionNotifications": [_notification(each) for each in report.skipped],
    }
    return log(
        [report.rules[rule_id] for rule_id in rule_ids],
        [result(finding, rule_ids.index(finding.rule_id)) for finding in findings],
        invocation,
        report.score if report.files_scanned else None,
    )


def log(rules: list[Rule], results: list[Json], invocation: Json, score: int | None) -> Json:
    driver = {"name": "uxhooks", "version": __version__, "rules": list(map(_rule, rules))}
    run = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": results,
        "properties": {} if score is None else {"score": score},
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


def _rule(rule: Rule) -> Json:
    return {
        "id": rule.id,
        "shortDescription": {"text": rule.why.partition(". ")[0][:_MAX_DESCRIPTION]},
        "fullDescription": {"text": rule.why[:_MAX_DESCRIPTION]},
        "help": {"text": rule.fix},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": list(dict.fromkeys([rule.kind, *rule.refs]))},
    }


def result(finding: Finding, rule_index: int) -> Json:
    fields: Json = {
        "ruleId": finding.rule_id,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.severity],
        "message": {"text": plain(f"{finding.message.rstrip('.')}. {finding.fix}")},
        "locations": [location(finding)],
        "partialFingerprints": {"uxhooks/v1": finding.fingerprint},
    }
    if finding.related:
        fields["relatedLocations"] = [
            {"id": number, **location(at), "message": {"text": plain(message)}}
            for number, (at, message) in enumerate(finding.related, 1)
        ]
    return fields


def location(at: Finding | Location) -> Json:
    region = {
        "startLine": at.line,
        "startColumn": at.column,
        "endLine": at.end_line,
        "endColumn": at.end_column,
    }
    return {"physicalLocation": artifact(at.file) | {"region": region}}


def _notification(skipped: Skipped) -> Json:
    return {
        "level": "warning",
        "message": {"text": plain(f"Skipped: {skipped.reason}")},
        "locations": [{"physicalLocation": artifact(skipped.file)}],
    }


def artifact(file: str) -> Json:
    uri = Path(file).as_uri() if os.path.isabs(file) else quote(os.fsencode(file))
    return {"artifactLocation": {"uri": uri}}


def plain(text: str) -> str:
    """SARIF reads [text](target) in a message as a link."""
    return text.replace("](", "] (")
