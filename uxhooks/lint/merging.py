"""A check may find a fault in another file, such as a component. Each cause is reported once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.base import globs
from uxhooks.lint.cache import digest
from uxhooks.lint.diagnostic import FileResult, Finding
from uxhooks.lint.selection import is_unshipped, is_vendored_kit

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from uxhooks.lint.settings import Settings

_THEME_RULE = "text-contrast"  # a kit's stock file shows the project's own colours


def place(finding: Finding) -> tuple[str, int, int, str]:
    """What makes two findings of one snapshot the same."""
    return finding.file, finding.start, finding.end, finding.rule_id


def own_findings(result: FileResult) -> FileResult:
    """The result without what it found in other files."""
    return result._replace(findings=tuple(f for f in result.findings if f.file == result.path))


def found_elsewhere(result: FileResult, settings: Settings) -> list[Finding]:
    """Its findings in other files, under the settings of those files."""
    findings = []
    for finding in result.findings:
        path = finding.file
        if path == result.path or is_unshipped(path):
            continue
        is_spared = is_vendored_kit(path) and finding.rule_id != _THEME_RULE
        rule = settings.for_path(path).rulebook.for_path(path).get(finding.rule_id)
        if rule and not is_spared and not globs.matches(path, settings.config.exclude or ()):
            findings.append(finding._replace(severity=rule.severity_of(finding.is_minor)))
    return findings


def merge_results(
    results: Sequence[FileResult], settings: Settings, only_listed: bool = False
) -> list[FileResult]:
    """Move each finding to the result of its own file. With `only_listed`, add no other file."""
    listed = {result.path for result in results}
    others = [
        finding
        for result in results
        for finding in found_elsewhere(result, settings)
        if not only_listed or finding.file in listed
    ]
    return with_findings(map(own_findings, results), others)


def with_findings(results: Iterable[FileResult], findings: Iterable[Finding]) -> list[FileResult]:
    """Add findings to their files' results. One that is there already gains related places."""
    by_path = {result.path: result for result in results}
    added: dict[str, list[Finding]] = {}
    for finding in findings:
        added.setdefault(finding.file, []).append(finding)
    for path, more in added.items():
        result = by_path.get(path) or FileResult(path, scanned=False)
        by_path[path] = result._replace(findings=_united([*result.findings, *more]))
    return [by_path[path] for path in sorted(by_path)]


def _united(findings: list[Finding]) -> tuple[Finding, ...]:
    groups: dict[object, list[Finding]] = {}
    for finding in findings:
        groups.setdefault((place(finding), finding.new), []).append(finding)
    united: dict[str, Finding] = {}
    for group in groups.values():
        group.sort(key=lambda each: each.is_minor)
        fingerprint = group[0].fingerprint
        while fingerprint in united:  # each check numbers only the identical spans that it met
            fingerprint = digest(fingerprint)
        related = {each.location: each for finding in group[::-1] for each in finding.related}
        order = dict.fromkeys(each.location for finding in group for each in finding.related)
        united[fingerprint] = group[0]._replace(
            fingerprint=fingerprint,
            related=tuple(map(related.__getitem__, order)),
            fixes=next((finding.fixes for finding in group if finding.fixes), ()),
        )
    return tuple(sorted(united.values(), key=place))
