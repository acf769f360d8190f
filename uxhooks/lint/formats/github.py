"""GitHub Actions workflow commands, which show as annotations on a pull request."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.base.escape import for_terminal

if TYPE_CHECKING:
    from uxhooks.lint.diagnostic import Finding
    from uxhooks.lint.report import Report


def render_github(report: Report) -> list[str]:
    lines = [_annotation(finding) for finding in report.new_findings]
    lines += [
        _command("warning", {"file": each.file}, f"uxhooks skipped this: {each.reason}")
        for each in report.skipped
    ]
    if report.misses_min_score:
        message = f"Score {report.score}/100 is under the minimum of {report.min_score}"
        lines.append(_command("error", {"title": "uxhooks"}, message))
    return lines


def _annotation(finding: Finding) -> str:
    properties = {"file": finding.file, "line": finding.line, "endLine": finding.end_line}
    if finding.line == finding.end_line:  # GitHub refuses columns on several lines
        properties |= {"col": finding.column, "endColumn": finding.end_column}
    properties["title"] = f"uxhooks ({finding.rule_id})"
    level = "error" if finding.blocking else "notice" if finding.severity == "low" else "warning"
    return _command(level, properties, finding.message, finding.fix)


def _command(level: str, properties: dict[str, object], *lines: str) -> str:
    pairs = (
        f"{name}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    return f"::{level} {','.join(pairs)}::{'%0A'.join(map(_escape, lines))}"


def _escape(text: str) -> str:
    return for_terminal(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
