"""Finds a branch's decisions that are not commits, through renames and merges."""

from uxhooks.decisions import Decision
from uxhooks.trail.context import Trail
from uxhooks.trail.entries import History
from uxhooks.trail.forks import MOST_MATCHES
from uxhooks.trail.versions import shas_of

MOST_DECISIONS = 1000


def branch_names(trail: Trail, branch: str | None) -> list[str]:
    """The branch's name, and the ones it had before that no other branch has taken since."""
    if branch is None:
        return []
    former = trail.branches.former_names(branch)
    return [branch, *(name for name in former if name not in trail.branches)]


def standalone_decisions(trail: Trail, history: History) -> list[Decision]:
    """Those logged on this branch, and those logged beside commits that it has taken in."""
    span, ledger = history.span, trail.ledger
    places = {(None, span.tip)} if span.branch is None else set[tuple[str | None, str | None]]()
    for entry in history.entries:
        for sha in entry.lineage:
            version = history.graph.versions.get(sha)
            # A cherry-pick takes one commit, not its neighbours.
            if version and (sha == entry.commit.sha or version.branch not in trail.branches):
                places |= {(version.branch, sha), (version.branch, version.parent)}
    beside = [
        decision
        for decision in ledger.find("parent_sha", {sha for _, sha in places if sha}, MOST_MATCHES)
        if (decision.events[0].get("branch"), decision.events[0].get("parent_sha")) in places
    ]
    named = ledger.latest(("decision",), MOST_DECISIONS, branch_names(trail, span.branch))
    found = {
        decision.row["id"]: decision
        for decision in (*named, *beside)
        if decision.row.get("kind") == "decision" and not shas_of(decision)
    }
    return sorted(found.values(), key=lambda decision: decision.row["ts"] or 0)
