"""Gathers the abandoned commits from which a squash or a recommit may have been made."""

from collections.abc import Collection

from uxhooks.decisions import Decision, Ledger
from uxhooks.trail.commits import existing_commits, list_commits, read_commits
from uxhooks.trail.context import Trail
from uxhooks.trail.spans import Span
from uxhooks.trail.versions import Version, VersionGraph, shas_of

# Bounds that keep a report's cost the same however large the ledger is.
RECENT_PER_BRANCH = 300
MOST_MATCHES = 100
_FORK_POINTS_BEFORE_SPAN = 300
_ROWS_PER_SPAN_COMMIT = 30
_MOST_UNSEEN = 60
_RECENT_REBASES = 5
_KINDS = ("commit", "rewrite")


def forked_versions(
    trail: Trail, span: Span, graph: VersionGraph, history: Collection[str]
) -> list[Version]:
    """Recent versions from this branch and from branches that left `history`, newest last."""
    found = graph.versions_in(_candidates(trail.ledger, span, history))
    recorded = [version for version in found if version.sha not in history]

    # Git may still have commits that no hook saw: parents of recorded ones, or former tips.
    tips: dict[str, str | None] = dict.fromkeys(trail.branches.rebased_tips(_RECENT_REBASES))
    tips |= dict.fromkeys(trail.branches.former_tips(span.branch, _MOST_UNSEEN), span.branch)
    tips |= {version.parent: version.branch for version in recorded if version.parent}
    known = {version.sha for version in recorded}
    gaps = {sha: branch for sha, branch in tips.items() if sha not in known and sha not in history}
    return [*recorded, *_unseen(trail, span, graph, gaps, known)]


def _candidates(ledger: Ledger, span: Span, history: Collection[str]) -> list[Decision]:
    """The last commits recorded anywhere, on this branch, and on each branch that forked off."""
    decisions = ledger.latest(_KINDS, RECENT_PER_BRANCH)
    decisions += ledger.latest(_KINDS, RECENT_PER_BRANCH, [span.branch])
    spanned = set(span.shas)
    depth = max((at for at, sha in enumerate(history) if sha in spanned), default=0)
    budget = RECENT_PER_BRANCH + _ROWS_PER_SPAN_COMMIT * depth
    points, seen = list(history)[: depth + _FORK_POINTS_BEFORE_SPAN], {span.branch}
    # A renamed branch goes on under its new name, so look for children of what was found.
    while branches := _branches_leaving(ledger, points, history) - seen:
        seen |= branches
        share = min(max(budget // len(seen), 1), RECENT_PER_BRANCH)
        found = ledger.latest(_KINDS, share, branches)
        decisions += found
        points = [sha for decision in found for sha in shas_of(decision) if sha not in history]
    return decisions


def _branches_leaving(
    ledger: Ledger, points: list[str], history: Collection[str]
) -> set[str | None]:
    return {
        event.get("branch")
        for decision in ledger.find("parent_sha", points, MOST_MATCHES)
        for event in decision.events
        if event.get("author_key") and event.get("sha") not in history
    }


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
