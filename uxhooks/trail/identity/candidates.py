"""Finds the unmerged commits from which a squash or a recommit may have been made."""

from collections.abc import Collection

from uxhooks.decisions import Decision, Ledger
from uxhooks.trail.commits import existing_commits, list_commits, read_commits
from uxhooks.trail.context import CommitRange, Trail
from uxhooks.trail.identity.versions import Version, VersionGraph

# Bounds that keep a report's cost the same however large the ledger is.
RECENT_PER_BRANCH = 300
MAX_MATCHES = 100
_FORK_POINTS_BEFORE_RANGE = 300
_ROWS_PER_COMMIT = 30
_MAX_UNRECORDED = 60
_RECENT_REBASES = 5
_KINDS = ("commit", "rewrite")


def forked_versions(
    trail: Trail, revs: CommitRange, graph: VersionGraph, ancestors: Collection[str]
) -> list[Version]:
    """Recent versions from this branch and from branches that left `ancestors`, newest last."""
    found = graph.versions_in(_recent_decisions(trail.ledger, revs, ancestors))
    recorded = [version for version in found if version.sha not in ancestors]

    # Git may still have commits that no hook saw: parents of recorded ones, or former tips.
    tips: dict[str, str | None] = dict.fromkeys(trail.branches.recent_commits(_MAX_UNRECORDED))
    tips |= dict.fromkeys(trail.branches.rebased_tips(_RECENT_REBASES))
    tips |= dict.fromkeys(trail.branches.former_tips(revs.branch, _MAX_UNRECORDED), revs.branch)
    tips |= {version.parent: version.branch for version in recorded if version.parent}
    known = {version.sha for version in recorded}
    gaps = {
        sha: branch for sha, branch in tips.items() if sha not in known and sha not in ancestors
    }
    return [*recorded, *_unrecorded(trail, revs, graph, gaps, known)]


def _recent_decisions(
    ledger: Ledger, revs: CommitRange, ancestors: Collection[str]
) -> list[Decision]:
    """The last commits recorded anywhere, on this branch, and on each branch that forked off."""
    decisions = ledger.latest(_KINDS, RECENT_PER_BRANCH)
    decisions += ledger.latest(_KINDS, RECENT_PER_BRANCH, [revs.branch])
    in_range = set(revs.shas)
    depth = max((at for at, sha in enumerate(ancestors) if sha in in_range), default=0)
    budget = RECENT_PER_BRANCH + _ROWS_PER_COMMIT * depth
    points, seen = list(ancestors)[: depth + _FORK_POINTS_BEFORE_RANGE], {revs.branch}
    # A renamed branch goes on under its new name, so look for children of what was found.
    while branches := _branches_leaving(ledger, points, ancestors) - seen:
        seen |= branches
        share = min(max(budget // len(seen), 1), RECENT_PER_BRANCH)
        found = ledger.latest(_KINDS, share, branches)
        decisions += found
        points = [sha for decision in found for sha in decision.shas if sha not in ancestors]
    return decisions


def _branches_leaving(
    ledger: Ledger, points: list[str], ancestors: Collection[str]
) -> set[str | None]:
    return {
        event.get("branch")
        for decision in ledger.find("parent_sha", points, MAX_MATCHES)
        for event in decision.events
        if event.get("author_key") and event.get("sha") not in ancestors
    }


def _unrecorded(
    trail: Trail,
    revs: CommitRange,
    graph: VersionGraph,
    tips: dict[str, str | None],
    known: set[str],
) -> list[Version]:
    starts = existing_commits(trail.repo, list(tips)[-_MAX_UNRECORDED:])
    if not starts:
        return []
    shas = list_commits(trail.repo, f"--max-count={_MAX_UNRECORDED}", *starts, f"^{revs.tip}")
    found = []
    for commit in read_commits(trail.repo, [sha for sha in shas if sha not in known]):
        version = Version.of(commit, tips.get(commit.sha))
        graph.versions.setdefault(commit.sha, version)
        tips.setdefault(commit.parent or "", version.branch)
        found.append(version)
    graph.load(version.sha for version in found)
    return found
