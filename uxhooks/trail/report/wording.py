"""The phrases that every format of the report shares. The caller escapes them."""

from collections import Counter

from uxhooks.decisions.fold import outcomes_of
from uxhooks.decisions.rows import StoredWaiver
from uxhooks.project.layout import UX_DIR
from uxhooks.trail.commits import SHORT_SHA
from uxhooks.trail.query.views import TrailRow
from uxhooks.trail.report import Report
from uxhooks.trail.returns import describe

RECONSTRUCTED = "Reconstructed from commit messages"
RECONSTRUCTED_NOTE = "Tracking was not on for these commits. Nothing here is stored."
NO_ROWS = 'No decisions yet. Commit, or log one with: uxhooks track-logic "X because Y"'


def title(report: Report) -> str:
    since = f" since {report['base']}" if report["base"] else ""
    return f"Decision trail of {report['branch'] or 'a detached HEAD'}{since}"


def summary(report: Report) -> str:
    states = Counter(row["state"] for row in report["rows"])
    return ", ".join(f"{states[state]} {state}" for state in ("explained", "pending", "skipped"))


def handle(row: TrailRow) -> str:
    """What to type after `enrich`, `accept` or `--supersedes`."""
    return row["sha"][:SHORT_SHA] if row["sha"] and not row["is_part"] else row["id"]


def labels(row: TrailRow) -> list[str]:
    """A part of a squash has both its commit and its own id."""
    return [row["sha"][:SHORT_SHA], row["id"]] if row["sha"] and row["is_part"] else [handle(row)]


def why_or_state(row: TrailRow) -> str:
    return row["why"] or ("(skipped)" if row["state"] == "skipped" else "(pending)")


def cited(row: TrailRow) -> str | None:
    """The evidence, unless it is only the row's own commit."""
    return None if row["evidence"] == row["sha"] else row["evidence"]


def remarks(row: TrailRow) -> list[str]:
    """What a row rules out, must keep to, replaces and waives, and how it weakens the settings."""
    return [
        *(f"Ruled out: {alternative}" for alternative in row["ruled_out"]),
        *(f"Constraint: {constraint}" for constraint in row["constraints"]),
        *(f"Replaces: {earlier}" for earlier in row["replaces"]),
        *map(_describe_waiver, row["waivers"]),
    ]


def _describe_waiver(waiver: StoredWaiver) -> str:
    rule, file, reason = waiver["rule"], waiver["file"], waiver["reason"] or "no reason given"
    if not file.startswith(f"{UX_DIR}/"):
        return f"Waives {rule} in {file}: {reason}"
    return f"Weakens {file}: {reason}" if rule == "*" else f"Weakens {rule} in {file}: {reason}"


def outcome(row: TrailRow) -> str:
    """The result, the lint score and the verdict, where there are any."""
    score = None if row["lint_score"] is None else f"lint {row['lint_score']:g}"
    return ", ".join(filter(None, (score, *outcomes_of(row["result"], row["user_accepted"]))))


def audit_sections(report: Report) -> dict[str, list[str]]:
    """The audit's findings under their headings; empty ones are left out."""
    found = report["audit"]
    decided = {row["id"]: row["decision"] for row in report["rows"]}
    sections = {
        "Rejected work that returns": [
            f"{(item['sha'] or '')[:SHORT_SHA]} {describe(item)}" for item in found["returned"]
        ],
        "Evidence that does not resolve": [
            f"{item['evidence']} (cited for: {decided[item['id']]})"
            for item in found["unresolved_evidence"]
        ],
        "Whys that say nothing": [
            f"{handle(row)} {row['decision']}" for row in found["empty_whys"]
        ],
        "Changed files that no row explains": found["unexplained_files"],
        "Files decided on from more than one worktree": [
            f"{item['file']}: {', '.join(item['worktrees'])}" for item in found["shared_files"]
        ],
        "Dropped commits": [
            f"{handle(row)} {row['decision']}" + (f", because {row['why']}" if row["why"] else "")
            for row in found["dropped"]
        ],
    }
    return {heading: lines for heading, lines in sections.items() if lines}


def has_own_phase(row: TrailRow) -> bool:
    """Whether the phase adds anything: a conventional commit's subject shows its scope."""
    return bool(row["phase"]) and f"({row['phase']})" not in row["decision"]
