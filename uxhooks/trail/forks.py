"""Gathers the abandoned commits from which a squash or a recommit may have been made."""

from collections.abc import Collection

from uxhooks.trail.commits import existing_commits, list_commits, read_commits
from uxhooks.trail.context import Trail
from uxhooks.trail.spans import Span
from uxhooks.trail.versions import Version, VersionGraph

# Bounds that keep a report's cost the same however large the ledger is.
RECENT_PER_BRANCH = 300
MOST_MATCHES = 100
_FORK_POINTS_BEFORE_SPAN = 300
_MOST_UNSEEN = 60


def forked_versions(
    trail: Trail, span: Span, graph: VersionGraph, history: Collection[str]
) -> list[Version]:
    """Recent versions from this branch and from branches that left `history`, newest last."""
    spanned = set(span.shas)
    depth = max((at for at, sha in enumerate(history) if sha in spanned), default=0)
    points = list(history)[: depth + _FORK_POINTS_BEFORE_SPAN]
    branches = {
        event.get("branch")
        for decision in trail.ledger.find("parent_sha", points, MOST_MATCHES)
        for event in decision.events
        if event.get("author_key") and event.get("sha") not in history
    }
    decisions = trail.ledger.latest(
        ("commit", "rewrite"), RECENT_PER_BRANCH, {span.branch, *branches}
    )
    recorded = [version for version in graph.versions_in(decisions) if version.sha not in history]

    # Git may still have commits that no hook saw: parents of recorded ones, or former tips.
    tips = dict.fromkeys(trail.branches.former_tips(span.branch, _MOST_UNSEEN), span.branch)
    tips |= {version.parent: version.branch for version in recorded if version.parent}
    known = {version.sha for version in recorded}
    gaps = {sha: branch for sha, branch in tips.items() if sha not in known and sha not in history}
    return [*recorded, *_unseen(trail, span, graph, gaps, known)]


def _unseen(
    trail: Trail, span: Span, graph: VersionGraph, tips: dict[str, str | None], known: set[str]
) -> list[Version]:
    starts = existing_commits(trail.repo, list(tips)[-_MOST_UNSEEN:])
    if not starts:
        return []
    shas = list_commits(trail.repo, f"--max-count={_MOST_UNSEEN}", *starts, f"^{span.tip}")
    found = []
    for commit in read_commits(trail.repo, [sha for sha in shas if sha not in known]):
        version = Version.of(commit, tips.get(commit.sha))
        graph.versions.setdefault(commit.sha, version)
        tips.setdefault(commit.parent or "", version.branch)
        found.append(version)
    graph.load(version.sha for version in found)
    return found
