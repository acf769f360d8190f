"""The outcome of an audit: one finding for each cause, the score and the verdict."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple

from uxhooks.audit.model import Hit, Node, View, Visit
from uxhooks.audit.sources import Sources
from uxhooks.base.errors import EXIT_OK, EXIT_REFUSED, UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import read_json
from uxhooks.base.validation import is_valid
from uxhooks.lint.diagnostic import CLUSTER_RULE, SEVERITIES, FileResult, Finding, Location, reaches
from uxhooks.lint.engine.cluster import CLUSTER_SIZE
from uxhooks.lint.rulebook import Rule
from uxhooks.lint.score import HELPER_SIZE, score

_NOWHERE = Location("", 0, 0, 0, 0, 0, 0)


class Occurrence(NamedTuple):
    view: View
    node: Node


class Waiver(NamedTuple):
    """From the config. With no `rules`, it covers them all."""

    selector: str
    reason: str
    rules: Sequence[str] = ()


@dataclass
class AuditFinding:
    """One cause. Its message, selector and source are those of its first occurrence."""

    rule: Rule
    message: str
    fingerprint: str
    axe_rule: str | None
    occurrences: list[Occurrence]
    source: Location | None
    new: bool
    blocking: bool

    @property
    def view(self) -> View:
        return self.occurrences[0].view

    @property
    def node(self) -> Node:
        return self.occurrences[0].node

    @property
    def views(self) -> list[View]:
        return list(dict.fromkeys(view for view, _ in self.occurrences))

    @property
    def elements(self) -> int:
        """How many it affects, counted in the view of each page that has the most."""
        most: Counter[str] = Counter()
        for view, count in Counter(view for view, _ in self.occurrences).items():
            most[view.url] = max(most[view.url], count)
        return most.total()

    def as_lint_finding(self) -> Finding:
        return Finding(
            rule_id=self.rule.id,
            kind=self.rule.kind,
            severity=self.rule.severity,
            message=self.message,
            fix=self.rule.fix,
            **(self.source or _NOWHERE)._asdict(),
            excerpt="",
            mark_start=0,
            mark_end=0,
            fingerprint=self.fingerprint,
            new=self.new,
            blocking=self.blocking,
        )

    def to_json(self) -> dict[str, object]:
        listed = dict.fromkeys((view, node.selector) for view, node in self.occurrences)
        return {
            "rule_id": self.rule.id,
            "kind": self.rule.kind,
            "severity": self.rule.severity,
            **self.view._asdict(),
            "selector": self.node.selector,
            **(self.source.to_json() if self.source else {}),
            "message": self.message,
            "fix": self.rule.fix,
            "new": self.new,
            "blocking": self.blocking,
            "axe_rule": self.axe_rule,
            "fingerprint": self.fingerprint,
            "elements": self.elements,
            "occurrences": [view._asdict() | {"selector": selector} for view, selector in listed],
        }


class Policy(NamedTuple):
    """What decides the verdict. `rules` are those that are on, with the project's severities."""

    rules: dict[str, Rule]
    threshold: str
    min_score: int
    waivers: Sequence[Waiver]
    baseline: Collection[str] | None  # the fingerprints of an earlier run


class AuditReport:
    """`findings` has the worst first."""

    def __init__(self, visits: Sequence[Visit], policy: Policy, sources: Sources) -> None:
        self.root = sources.root
        self.visits = visits
        self.policy = policy
        self.waived = [0] * len(policy.waivers)  # the hits that each waiver removed
        self.failed = [visit for visit in visits if visit.error]
        self.urls = list(dict.fromkeys(visit.view.url for visit in visits if not visit.error))
        by_cause: dict[str, AuditFinding] = {}
        for visit in visits:
            hits = [hit for hit in visit.hits if self._counts(hit)]
            for hit in (*hits, *filter(self._counts, self._cluster(hits))):
                key = printable(f"{hit.rule_id} {hit.cause}")
                if key not in by_cause:
                    by_cause[key] = self._finding(hit, key, sources.locate(hit.node, visit.file))
                by_cause[key].occurrences.append(Occurrence(visit.view, hit.node))
        self.findings = sorted(by_cause.values(), key=_worst_first)
        views = [visit.view for visit in visits]
        pages = [self._result([v for v in views if v.url == url]) for url in self.urls]
        self.score = score(pages) if pages else 0

    @property
    def new_findings(self) -> list[AuditFinding]:
        return [finding for finding in self.findings if finding.new]

    @property
    def blocking(self) -> list[AuditFinding]:
        return [finding for finding in self.findings if finding.blocking]

    @property
    def misses_min_score(self) -> bool:
        return self.score < self.policy.min_score and bool(self.new_findings)

    @property
    def exit_code(self) -> int:
        return EXIT_REFUSED if self.failed or self.blocking or self.misses_min_score else EXIT_OK

    @property
    def summary(self) -> dict[str, int]:
        counts = Counter(finding.rule.severity for finding in self.findings)
        return {severity: counts[severity] for severity in reversed(SEVERITIES)} | {
            "total": len(self.findings),
            "new": len(self.new_findings),
            "blocking": len(self.blocking),
        }

    @property
    def warnings(self) -> list[tuple[str, str]]:
        """Each as (url, text), once however many views share it."""
        pairs = ((visit.view.url, text) for visit in self.visits for text in visit.warnings)
        return list(dict.fromkeys(pairs))

    def score_of(self, visit: Visit) -> int | None:
        return None if visit.error else score([self._result([visit.view])])

    def to_json(self) -> dict[str, Any]:
        """The form that schemas/audit-report.schema.json describes."""
        return {
            "score": self.score,
            "exit_code": self.exit_code,
            "threshold": self.policy.threshold,
            "summary": self.summary,
            "pages": [
                visit.view._asdict()
                | {"score": self.score_of(visit), "error": visit.error, "warnings": visit.warnings}
                for visit in self.visits
            ],
            "waivers": [
                {"selector": each.selector, "reason": each.reason, "waived": count}
                for each, count in zip(self.policy.waivers, self.waived, strict=True)
            ],
            "findings": [finding.to_json() for finding in self.findings],
        }

    def _counts(self, hit: Hit) -> bool:
        if hit.rule_id not in self.policy.rules:
            return False
        for index in hit.node.waivers:
            if hit.rule_id in (self.policy.waivers[index].rules or [hit.rule_id]):
                self.waived[index] += 1
                return False
        return True

    def _cluster(self, hits: Iterable[Hit]) -> Iterator[Hit]:
        """A page is made of many files, so the slightest tells do not count towards its cluster."""
        tells: dict[str, Hit] = {}
        for hit in hits:
            rule = self.policy.rules[hit.rule_id]
            if rule.kind == "tell" and reaches(rule.severity, "medium"):
                tells.setdefault(rule.id, hit)
        if len(tells) >= CLUSTER_SIZE:
            names = ", ".join(sorted(tells))
            node = list(tells.values())[CLUSTER_SIZE - 1].node
            yield Hit(CLUSTER_RULE, "", f"{len(tells)} different tells on one page: {names}", node)

    def _finding(self, hit: Hit, key: str, source: Location | None) -> AuditFinding:
        rule, fingerprint = self.policy.rules[hit.rule_id], blake2b(key.encode(), digest_size=16)
        new = fingerprint.hexdigest() not in (self.policy.baseline or ())
        blocking = new and reaches(rule.severity, self.policy.threshold)
        message = printable(hit.message)
        return AuditFinding(
            rule, message, fingerprint.hexdigest(), hit.axe_rule, [], source, new, blocking
        )

    def _result(self, views: Collection[View]) -> FileResult:
        """Those views as one file of an interface, for the linter's score."""
        found = (each for each in self.findings if any(view in views for view in each.views))
        return FileResult("", HELPER_SIZE, tuple(each.as_lint_finding() for each in found))


def _worst_first(finding: AuditFinding) -> tuple[object, ...]:
    severity = SEVERITIES.index(finding.rule.severity)
    return not finding.new, -severity, -finding.elements, finding.rule.id, finding.fingerprint


def read_baseline(path: str) -> set[str]:
    earlier = read_json(path)
    if not is_valid(earlier, "audit-report"):
        raise UsageError(
            f"{path} is not an audit report", "Save one with `uxhooks audit TARGET --json`."
        )
    return {finding["fingerprint"] for finding in earlier["findings"]}
