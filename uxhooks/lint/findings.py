"""What linting a file yields. Nothing here loads a parser, so a cached run needs none."""

from typing import NamedTuple

SEVERITIES = ("low", "medium", "high", "critical")
CLUSTER_RULE = "slop-cluster"
WAIVER_RULE = "unused-waiver"


def reaches(severity: str, threshold: str) -> bool:
    return SEVERITIES.index(severity) >= SEVERITIES.index(threshold)


class Edit(NamedTuple):
    """Replace `text[start:end]`. Offer one only if it keeps the meaning and invents no copy."""

    start: int
    end: int
    replacement: str


class Finding(NamedTuple):
    """One rule's hit in one file. Lines and columns count from 1; `end_column` is exclusive."""

    rule_id: str
    kind: str
    severity: str
    file: str
    message: str
    fix: str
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
    edit: Edit | None = None
    new: bool = True
    blocking: bool = False


class Waiver(NamedTuple):
    """A comment that switches a rule off; `rule` is "*" when it names none."""

    rule: str
    file: str
    reason: str


class Skipped(NamedTuple):
    file: str
    reason: str


class FileResult(NamedTuple):
    """`size` counts elements and style rules: 0 for a script that draws nothing."""

    path: str
    size: int = 0
    findings: tuple[Finding, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    problems: tuple[str, ...] = ()  # why the file, or one rule on it, was skipped
    scanned: bool = True

    @property
    def has_interface(self) -> bool:
        return bool(self.size or self.findings or self.waivers)


def unscanned(path: str, reason: str) -> FileResult:
    return FileResult(path, problems=(reason,), scanned=False)
