"""Resolves a `REV|ID` argument to commits or to a decision."""

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Decision
from uxhooks.trail.commits import SHORT_SHA, is_reachable, stub_id
from uxhooks.trail.context import CommitRange, Trail, branch_range
from uxhooks.trail.identity.history import BranchHistory, TrailEntry, unrecorded_why
from uxhooks.trail.messages import stated_in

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
    if sha := trail.try_resolve(name):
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
        is_whole = holders and not holders[0].parts and len(choices_in(holders[0])) < 2
        return holders[0] if is_whole else decision
    # A commit that no hook saw is shown under the id that its stub will have.
    for entry in entries:
        if len(name) >= _MIN_ID_LENGTH and stub_id(entry.commit.sha).startswith(name):
            return entry.without_parts() if len(choices_in(entry)) > 1 else entry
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


def choices_in(entry: TrailEntry) -> dict[str, str]:
    """The id and statement of each why that a commit shows."""
    choices = {found.row["id"]: found.row.get("decision") or "" for found in entry.explaining}
    if choices and unrecorded_why(stated_in(entry.commit).get("why"), entry.decisions):
        choices.setdefault(stub_id(entry.commit.sha), entry.commit.subject)
    return choices


def require_one_decision(target: Target) -> Target:
    if isinstance(target, TrailEntry) and len(choices := choices_in(target)) > 1:
        listed = "; ".join(f"{row_id} ({decision})" for row_id, decision in choices.items())
        raise UsageError(
            f"{target.commit.sha[:SHORT_SHA]} is a squash of {len(choices)} decisions",
            f"Name one by its id: {listed}.",
        )
    return target


def source_sha(trail: Trail, name: str) -> str:
    """The commit that `name` means, as it was recorded. Git may no longer have it."""
    sha = trail.repo.try_resolve(name)
    found = trail.ledger.find("sha", [sha]) if sha else [_decision_named(trail, name)]
    for decision in found:
        if decision and decision.shas and decision.row.get("why"):
            return sha or decision.shas[0]
    raise UsageError(f"'{name}' is not a commit with a why", "`uxhooks enrich` lists likely ones.")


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
