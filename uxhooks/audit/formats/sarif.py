"""An audit as SARIF. A finding with no source line is placed at its page."""

from urllib.parse import quote

from uxhooks.audit.report import AuditFinding, AuditReport
from uxhooks.audit.sites import is_url
from uxhooks.lint.formats import sarif


def to_sarif(report: AuditReport) -> sarif.Json:
    rules = sorted({each.rule.id: each.rule for each in report.new_findings}.items())
    rule_ids = [rule_id for rule_id, _ in rules]
    notes = [
        _notification("error", each.view.url, f"Not judged: {each.error}") for each in report.failed
    ]
    notes += [_notification("warning", url, text) for url, text in report.warnings]
    return sarif.log(
        [rule for _, rule in rules],
        [_result(each, rule_ids.index(each.rule.id)) for each in report.new_findings],
        {"executionSuccessful": not report.failed, "toolExecutionNotifications": notes},
        report.score if report.urls else None,
        report.root,
    )


def _result(finding: AuditFinding, rule_index: int) -> sarif.Json:
    place = sarif.location(finding.source) if finding.source else _page(finding.view.url)
    element = {"fullyQualifiedName": finding.node.selector, "kind": "element"}
    return sarif.result(finding.as_lint_finding(), rule_index) | {
        "locations": [place | {"logicalLocations": [element]}],
        "properties": finding.view._asdict(),
    }


def _notification(level: str, url: str, text: str) -> sarif.Json:
    return {"level": level, "message": {"text": sarif.plain(text)}, "locations": [_page(url)]}


def _page(url: str) -> sarif.Json:
    if is_url(url):
        return {"physicalLocation": {"artifactLocation": {"uri": quote(url, safe="%/:?#&=@+,;")}}}
    return {"physicalLocation": sarif.artifact(url)}
