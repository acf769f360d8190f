"""SARIF 2.1.0, as GitHub code scanning reads it."""

from __future__ import annotations

import os
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

from uxhooks import __version__

if TYPE_CHECKING:
    from uxhooks.lint.diagnostic import Finding, Location, Skipped
    from uxhooks.lint.report import Report
    from uxhooks.lint.rulebook import Rule

_LEVELS = {"low": "note", "medium": "warning", "high": "error", "critical": "error"}
_MAX_DESCRIPTION = 1024
_MAX_RESULTS = 25_000  # GitHub rejects a run with more
_HASHED_UNITS = 100

Json = dict[str, Any]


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
        report.root,
    )


def log(
    rules: list[Rule], results: list[Json], invocation: Json, score: int | None, root: str
) -> Json:
    if (excess := len(results) - _MAX_RESULTS) > 0:
        levels = ("error", "warning", "note")
        results = sorted(results, key=lambda each: levels.index(each["level"]))[:_MAX_RESULTS]
        text = f"The {excess:,} least severe results are left out, to keep to GitHub's limit."
        invocation["toolExecutionNotifications"].append(
            {"level": "warning", "message": {"text": text}}
        )
    _add_line_hashes(results, root)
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


def _add_line_hashes(results: list[Json], root: str) -> None:
    """GitHub tracks an alert by this fingerprint alone, and its upload API computes none."""

    @cache
    def hashes_of(uri: str) -> list[str]:
        try:
            return line_hashes(Path(root, unquote(uri, errors="surrogateescape")).read_bytes())
        except OSError:
            return []

    for each in results:
        place = each["locations"][0]["physicalLocation"]
        if line := place.get("region", {}).get("startLine"):
            for value in hashes_of(place["artifactLocation"]["uri"])[line - 1 : line]:
                each["partialFingerprints"]["primaryLocationLineHash"] = value


def line_hashes(content: bytes) -> list[str]:
    """GitHub's hash of each line. Its upload action warns about any other value.

    It is a base-37 polynomial of the next 100 UTF-16 units, leaving out spaces and tabs.
    """
    text = re.sub(r"[ \t]", "", re.sub(r"\r\n?", "\n", content.decode(errors="replace")))
    units = memoryview((text + "\uffff" + "\0" * _HASHED_UNITS).encode("utf-16")).cast("H")[1:]
    starts = [0, *(index + 1 for index, unit in enumerate(units) if unit == ord("\n"))]
    hashes, seen = [], Counter[int]()
    for start in starts:
        value = 0
        for unit in units[start : start + _HASHED_UNITS]:
            value = (value * 37 + unit) % 2**64
        seen[value] += 1
        hashes.append(f"{value:x}:{seen[value]}")
    return hashes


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
