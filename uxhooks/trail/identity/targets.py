"""Resolves a `REV|ID` argument to commits or to a decision."""

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Decision
from uxhooks.trail.commits import is_reachable, stub_id
from uxhooks.trail.context import CommitRange, Trail, branch_range
from uxhooks.trail.identity.history import BranchHistory, TrailEntry

_MIN_ID_LENGTH = 4

Target = TrailEntry | Decision


def find_targets(trail: Trail, name: str) -> list[Target]:
    """The commits of a range, oldest first, or else one commit or decision."""
    if ".." not in name:
        return [find_target(trail, name)]
    start, _, end = name.partition("..")
    revs = branch_range(trail, end.removeprefix(".") or "HEAD", base=start or "HEAD")
    return list(BranchHistory(trail, revs).entries)


def find_target(trail: Trail, name: str) -> Target:
    if sha := trail.repo.try_resolve(name):
        return _entry_for(trail, sha)
    if name == "HEAD":
        raise UsageError("this branch has no commits yet", "Commit first, or name a row's id.")
    decision = _decision_named(trail, name)
    if decision and not decision.shas:
        return decision
    entries = BranchHistory(trail, branch_range(trail)).entries
    if decision:
        key = decision.events[0]["id"]
        holders = [e for e in entries if any(d.events[0]["id"] == key for d in e.decisions)]
        # In a squash, an id singles out one of the commit's decisions.
        return holders[0] if holders and len(holders[0].explaining) < 2 else decision
    # A commit that no hook saw is shown under the id that its stub will have.
    for entry in entries:
        if len(name) >= _MIN_ID_LENGTH and stub_id(entry.commit.sha).startswith(name):
            return entry
    raise UsageError(
        f"unknown revision or row id '{name}'", "`uxhooks show-logic` lists this branch's rows."
    )


def _entry_for(trail: Trail, sha: str) -> TrailEntry:
    """Match the commit together with its branch, where competing matches can be ruled out."""
    revs = branch_range(trail)
    if sha not in revs.shas:
        # An old SHA, as printed before a rebase, still means the commit that it became.
        for entry in BranchHistory(trail, revs).entries:
            if sha in entry.lineage and not is_reachable(trail.repo, sha, "--branches"):
                return entry
        tips = [name for name, tip in trail.branches.local.items() if tip == sha]
        revs = CommitRange(tips[0] if tips else None, sha, sha, [sha])
    return next(entry for entry in BranchHistory(trail, revs).entries if entry.commit.sha == sha)


def main_decision(entry: TrailEntry) -> Decision | None:
    """A commit's main decision: the one with a verdict, else the first with a why."""
    judged = [found for found in entry.decisions if found.row.get("user_accepted") is not None]
    return next(iter([*judged, *entry.explaining, *entry.decisions]), None)


def _decision_named(trail: Trail, name: str) -> Decision | None:
    ledger = trail.ledger
    found = ledger.find("id", [name])
    if not found and len(name) >= _MIN_ID_LENGTH:
        found = ledger.find("id", ledger.ids_starting_with(name))
    if len(found) > 1:
        raise UsageError(f"'{name}' begins more than one row's id", "Give more of the id.")
    return found[0] if found else None
