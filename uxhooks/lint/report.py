"""The outcome of a run: findings, score and verdict, and its columns in the ledger."""

from __future__ import annotations

import json
import os
from collections import Counter
from typing import TYPE_CHECKING, Any, Self

from uxhooks.base import globs
from uxhooks.base.errors import EXIT_OK, EXIT_REFUSED, UsageError
from uxhooks.base.files import relative_name
from uxhooks.base.validation import did_you_mean
from uxhooks.lint.diagnostic import SEVERITIES, FileResult, Finding, Skipped, Waiver, reaches
from uxhooks.lint.parse.languages import unread_format
from uxhooks.lint.score import score
from uxhooks.lint.selection import sample_pattern

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from uxhooks.decisions import Row
    from uxhooks.lint.options import LintOptions
    from uxhooks.lint.settings import Settings
    from uxhooks.project import Config

_DRIFT_PREFIX = "off-system-"
# A commit that adds such a finding does not keep to that pick, so it cannot be a win for it.
_PICK_OF_RULE = {
    "off-system-color": "picked_palette",
    "off-system-font": "picked_type_pair",
    "off-system-text-size": "picked_type_pair",
    "off-system-radius": "picked_style",
    "off-system-shadow": "picked_style",
    "off-system-spacing": "picked_style",
}


class Report:
    """`mode` is "paths" or "source", where every finding is new, or "staged" or "since"."""

    def __init__(
        self,
        settings: Settings,
        mode: str,
        results: Sequence[FileResult],
        options: LintOptions,
        new_waivers: Sequence[Waiver] = (),
        fixed: int = 0,
        unread: Iterable[str] = (),
    ) -> None:
        config = settings.config
        self.root = settings.root
        self.rules = settings.rulebook.rules
        self.mode = mode
        self.results = results
        self.threshold = _checked(options.threshold or config.threshold)
        self.min_score = config.min_score if options.min_score is None else options.min_score
        self.new_waivers = new_waivers
        self.fixed = fixed
        self.diff: str | None = None  # what the fixes would change, when that was asked for
        self.files_scanned = sum(result.scanned for result in results)
        # A change without UI files is clean. A run that looked for some and read none is not.
        self.read_nothing = not self.files_scanned and (bool(results) or mode == "paths")
        self.score = 0 if self.read_nothing else score(results)
        self.skipped = [Skipped(each.path, why) for each in results for why in each.problems]
        # The number of interface files in each format that we can't read.
        self.unread = dict(sorted(Counter(filter(None, map(unread_format, unread))).items()))
        self.findings: list[Finding] = []
        for result in results:
            threshold = self.threshold if options.threshold else _threshold_at(result.path, config)
            self.findings += (_with_verdict(each, threshold, config) for each in result.findings)

    @property
    def new_findings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.new]

    @property
    def blocking(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.blocking]

    @property
    def misses_min_score(self) -> bool:
        """A change that adds no finding passes, whatever its files scored before."""
        return self.score < self.min_score and any(finding.new for finding in self.findings)

    @property
    def exit_code(self) -> int:
        return EXIT_REFUSED if self.blocking or self.misses_min_score else EXIT_OK

    @property
    def summary(self) -> dict[str, int]:
        counts = Counter(finding.severity for finding in self.findings)
        return {severity: counts[severity] for severity in reversed(SEVERITIES)} | {
            "total": len(self.findings),
            "new": len(self.new_findings),
            "blocking": len(self.blocking),
        }

    def seen_from(self, root: str) -> Self:
        """Name the files as a project at that root would."""
        if root != self.root:

            def rename(path: str) -> str:
                return relative_name(root, os.path.join(self.root, path))

            self.findings = [each.with_files(rename) for each in self.findings]
            self.skipped = [each._replace(file=rename(each.file)) for each in self.skipped]
            self.root = root
        return self

    def to_json(self) -> dict[str, Any]:
        """The form that schemas/lint-report.schema.json describes."""
        return {
            "files_scanned": self.files_scanned,
            "score": self.score,
            "exit_code": self.exit_code,
            "threshold": self.threshold,
            "summary": self.summary,
            "skipped": [each._asdict() for each in self.skipped],
            "unread": self.unread,
            "warnings": [f"No UI file was read in {self.root}"] if self.read_nothing else [],
            "findings": [finding.to_json() for finding in self.findings],
            **({"fixed": self.fixed} if self.fixed else {}),
            **({} if self.diff is None else {"diff": self.diff}),
        }


def count_by_rule(findings: Iterable[Finding]) -> dict[str, int]:
    return dict(sorted(Counter(finding.rule_id for finding in findings).items()))


def score_columns(results: Sequence[FileResult]) -> Row:
    findings = [finding for result in results for finding in result.findings]
    severities = Counter(finding.severity for finding in findings)
    return {
        "lint_score": score(results) if any(result.scanned for result in results) else None,
        "lint_high": severities["high"] + severities["critical"],
        "lint_med": severities["medium"],
        "lint_low": severities["low"],
        "lint_rules": count_by_rule(findings),
    }


def commit_columns(results: Sequence[FileResult], new_waivers: Sequence[Waiver]) -> Row:
    """Empty without an interface, so that plain scripts do not count as a clean design."""
    if not any(result.has_interface for result in results):
        return {}
    columns = score_columns(results)
    added = {each.rule_id for result in results for each in result.findings if each.new}
    if ignored := {pick for rule, pick in _PICK_OF_RULE.items() if rule in added}:
        columns["ignored_picks"] = sorted({*ignored, "picked_brand"})  # a brand is the whole look
    if new_waivers:
        columns["waivers"] = [
            {"rule": w.rule, "file": w.file, "reason": w.reason} for w in new_waivers
        ]
    return columns


def _checked(threshold: str) -> str:
    if threshold not in SEVERITIES:
        raise UsageError(f"unknown threshold '{threshold}'", did_you_mean(threshold, SEVERITIES))
    return threshold


def _threshold_at(path: str, config: Config) -> str:
    for override in reversed(config.overrides):
        if "threshold" in override and globs.matches(path, override["paths"]):
            return str(override["threshold"])
    return config.threshold


def _with_verdict(finding: Finding, threshold: str, config: Config) -> Finding:
    is_held = config.block_drift and finding.rule_id.startswith(_DRIFT_PREFIX)
    blocks = finding.new and (is_held or reaches(finding.severity, threshold))
    return finding._replace(blocking=True, fix=_advice(finding)) if blocks else finding


def _advice(finding: Finding) -> str:
    """The rule's fix, and for what looks like a sample, the way to leave it out."""
    if (pattern := sample_pattern(finding.file)) is None:
        return finding.fix
    return (
        f"{finding.fix} If this is a sample that does not ship, add "
        f"exclude = [{json.dumps(pattern, ensure_ascii=False)}] under [lint] in .ux/config.toml."
    )
