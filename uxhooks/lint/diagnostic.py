"""Findings, their locations and their fixes. Imports no parser, so a cached run loads none."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

SEVERITIES = ("low", "medium", "high", "critical")
CLUSTER_RULE = "slop-cluster"
WAIVER_RULE = "unused-waiver"

# A safe fix keeps the design as it is and invents no copy. An unsafe one changes the look.
Safety = Literal["safe", "unsafe"]


def reaches(severity: str, threshold: str) -> bool:
    return SEVERITIES.index(severity) >= SEVERITIES.index(threshold)


class Location(NamedTuple):
    """A span of a file's text. Lines and columns count from 1; the end is exclusive."""

    file: str
    start: int  # character offsets
    end: int
    line: int
    column: int
    end_line: int
    end_column: int

    def to_json(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in _LOCATION_KEYS}


class Related(NamedTuple):
    """Another place that helps to explain a finding."""

    location: Location
    message: str


class Edit(NamedTuple):
    """Replaces the text at a location. An empty span inserts."""

    location: Location
    replacement: str


class Fix(NamedTuple):
    """Edits that are applied together or not at all. They must not overlap."""

    title: str
    safety: Safety
    edits: tuple[Edit, ...]

    def with_locations(self, convert: Callable[[Location], Location]) -> "Fix":
        return self._replace(edits=tuple(Edit(convert(at), text) for at, text in self.edits))

    def to_json(self) -> dict[str, object]:
        edits = [at.to_json() | {"replacement": text} for at, text in self.edits]
        return {"title": self.title, "safety": self.safety, "edits": edits}


class Finding(NamedTuple):
    """One problem that one rule found. Its position is counted as in a Location."""

    rule_id: str
    kind: str
    severity: str
    file: str
    message: str
    fix: str  # the rule's advice, in words
    line: int
    column: int
    end_line: int
    end_column: int
    excerpt: str  # the source line, cut down around the span when it is long
    mark_start: int  # the span, as offsets into `excerpt`
    mark_end: int
    start: int  # the span, as offsets into the file's text
    end: int
    fingerprint: str  # unique in a report, and unchanged when the code moves or is reformatted
    related: tuple[Related, ...] = ()
    fixes: tuple[Fix, ...] = ()  # alternatives, best first
    new: bool = True
    blocking: bool = False
    is_minor: bool = False  # a real fault that does too little harm to refuse a commit for

    @property
    def fixable(self) -> bool:
        """Whether `--fix` can fix it."""
        return any(fix.safety == "safe" for fix in self.fixes)

    def with_files(self, rename: Callable[[str], str]) -> "Finding":
        """The same finding with every path in it renamed."""

        def convert(location: Location) -> Location:
            return location._replace(file=rename(location.file))

        return self._replace(
            file=rename(self.file),
            related=tuple(Related(convert(at), message) for at, message in self.related),
            fixes=tuple(fix.with_locations(convert) for fix in self.fixes),
        )

    def to_json(self) -> dict[str, object]:
        """The form that schemas/lint-report.schema.json describes."""
        return {key: getattr(self, key) for key in _FINDING_KEYS} | {
            "related": [at.to_json() | {"message": message} for at, message in self.related],
            "fixes": [fix.to_json() for fix in self.fixes],
        }


_LOCATION_KEYS = ("file", "line", "column", "end_line", "end_column")
_FINDING_KEYS = (
    *("rule_id", "kind", "severity", *_LOCATION_KEYS),
    *("message", "excerpt", "fix", "new", "blocking", "fixable"),
)


class Waiver(NamedTuple):
    """A comment that switches a rule off; `rule` is "*" when it names none."""

    rule: str
    file: str
    reason: str


class Skipped(NamedTuple):
    file: str
    reason: str


class FileResult(NamedTuple):
    """`size` counts elements and style rules: 0 for a script that renders nothing."""

    path: str
    size: int = 0
    findings: tuple[Finding, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    problems: tuple[str, ...] = ()  # why the file, or one rule on it, was skipped
    scanned: bool = True

    @property
    def has_interface(self) -> bool:
        return bool(self.size or self.findings or self.waivers)

    @classmethod
    def from_lists(cls, fields: Sequence[Any]) -> "FileResult":
        """Rebuild a result from the nested lists that JSON turns it into."""
        path, size, findings, waivers, problems, scanned = fields
        findings = tuple(map(_finding_from_lists, findings))
        waivers = tuple(map(Waiver._make, waivers))
        return cls(path, size, findings, waivers, tuple(problems), scanned)


def _finding_from_lists(fields: Sequence[Any]) -> Finding:
    finding = Finding._make(fields)
    return finding._replace(
        related=tuple(Related(Location._make(at), message) for at, message in finding.related),
        fixes=tuple(Fix._make(fix).with_locations(Location._make) for fix in finding.fixes),
    )


def unscanned(path: str, reason: str) -> FileResult:
    return FileResult(path, problems=(reason,), scanned=False)
