"""The enrichment gate: which commits still need a why, and the commands that give one."""

from collections.abc import Iterator

from uxhooks.base.escape import for_terminal
from uxhooks.decisions import Decision, Ledger
from uxhooks.project import Project
from uxhooks.trail.commits import SHORT_SHA, Commit, existing_commits, list_commits
from uxhooks.trail.context import CommitRange, Trail, branch_range, shallow_commits, too_shallow
from uxhooks.trail.identity.history import BranchHistory, TrailEntry
from uxhooks.trail.query.views import decision_row
from uxhooks.trail.sync_status import sync_hint
from uxhooks.trail.tracking import tracking_state

_MAX_LISTED = 50
_TAGS = "refs/tags/"
_GATED_REFS = ("refs/heads/", "refs/for/", _TAGS)


def exemption(project: Project, branch: str | None = None) -> str | None:
    """Why the gate does not apply, if it does not."""
    if project.config.gate_mode == "off":
        return "the gate is off in .ux/config.toml"
    return None if tracking_state(project, branch).enabled else "tracking is off for this branch"


def pending_in(trail: Trail, revs: CommitRange) -> list[TrailEntry]:
    """The commits that need a why. Raises if the clone is too shallow to list them all."""
    history = BranchHistory(trail, revs)
    boundary = shallow_commits(trail)
    cut_off = [entry for entry in history.entries if entry.commit.sha in boundary]
    if any(revs.base or entry.is_tracked for entry in cut_off):
        raise too_shallow("its history ends before the branch begins")
    return history.pending


def unexplained(project: Project, ledger: Ledger) -> list[Commit]:
    """The user's own commits on this branch that still need a why."""
    trail = Trail(project, ledger)
    if not ledger.enabled or exemption(project):
        return []
    return [
        entry.commit
        for entry in own_commits(trail, BranchHistory(trail, branch_range(trail)).pending)
    ]


def awaiting_why(trail: Trail) -> list[TrailEntry | Decision]:
    """The user's pending commits on this branch, then the decisions logged without a why."""
    history = BranchHistory(trail, branch_range(trail))
    standalone = history.standalone_decisions()
    unexplained = [found for found in standalone if decision_row(found)["state"] == "pending"]
    return [*own_commits(trail, history.pending), *unexplained]


def own_commits(trail: Trail, entries: list[TrailEntry]) -> list[TrailEntry]:
    """The user's own commits: nobody can give another person's reason."""
    email = trail.user[1]
    return [entry for entry in entries if not email or entry.commit.email == email]


def pushed_ranges(trail: Trail, remote: str, updates: list[list[str]]) -> Iterator[CommitRange]:
    """The new commits of each `local-ref local-sha remote-ref remote-sha` line of a push."""
    repo = trail.repo
    known = existing_commits(repo, [update[3] for update in updates])
    is_named = any(remote in tips for tips in trail.branches.remote.values())
    published = f"--remotes={remote}" if is_named else "--remotes"
    for local_ref, local_sha, remote_ref, _ in updates:
        # An annotated tag leads to its commit. A deletion, or a tag of a blob, leads to none.
        tips = existing_commits(repo, [local_sha]) if remote_ref.startswith(_GATED_REFS) else ()
        for tip in tips:
            if remote_ref.startswith(_TAGS):
                branch = trail.branches.holding(tip)
            else:
                branch = trail.branches.named_by(local_ref) or remote_ref.split("/", 2)[2]
            shas = list_commits(repo, "--reverse", tip, "--not", published, *known)
            yield CommitRange(branch, tip, remote, shas)


def advice(trail: Trail, pending: list[TrailEntry]) -> str:
    """What to do next. Other people's reasons may only be waiting for a sync."""
    hint = sync_hint(trail, (entry.commit for entry in pending))
    own = own_commits(trail, pending) if hint else pending
    others = [entry.commit for entry in pending if entry not in own]
    listed = [f"  {c.sha[:SHORT_SHA]} {c.subject} ({c.author})" for c in others[:_MAX_LISTED]]
    if listed:
        count = (
            "1 commit by someone else has"
            if len(others) == 1
            else f"{len(others)} commits by others have"
        )
        listed = [f"{count} no why in this clone:", "", *map(for_terminal, listed)]
    sections = (own and remedy([entry.commit for entry in own]), "\n".join(listed), hint)
    return "\n\n".join(section for section in sections if section)


def remedy(commits: list[Commit]) -> str:
    """Each commit with the command that explains it, safe to print."""
    count = "1 commit needs" if len(commits) == 1 else f"{len(commits)} commits need"
    lines = [f"{count} a why:", ""]
    for commit in commits[:_MAX_LISTED]:
        sha = commit.sha[:SHORT_SHA]
        lines += [f"  # {for_terminal(commit.subject)}", f'  uxhooks enrich {sha} --why "..."']
    if len(commits) > _MAX_LISTED:
        lines.append(f"  # and {len(commits) - _MAX_LISTED} more")
    lines += [
        "",
        "Add --confidence high, medium or low if you can say. Where there was no decision, use",
        "--skip in place of --why. At a terminal, `uxhooks enrich` asks about each commit in turn.",
    ]
    return "\n".join(lines)
