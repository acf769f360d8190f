"""Finds and removes stubs that have no why, verdict, result or waiver."""

import os
from collections import Counter
from typing import TypedDict

from uxhooks.decisions import Decision, Ledger
from uxhooks.decisions.rows import TRAIL_KINDS
from uxhooks.git.history import GitHistory
from uxhooks.project import Project
from uxhooks.trail.commits import existing_commits
from uxhooks.trail.context import Trail, branch_range, read_words
from uxhooks.trail.identity.history import BranchHistory

_COLLECTED_FILE = "collected"


class Removable(TypedDict):
    id: str
    sha: str
    decision: str
    reason: str


def collect_garbage(trail: Trail, *, apply: bool) -> list[Removable]:
    """List unexplained stubs that are mechanical or unreachable; with `apply`, remove them."""
    found = _candidates(trail)
    if apply and found:
        ids = [event["id"] for decision, _ in found for event in decision.events]
        # Under its lock, the ledger keeps any stub that was explained in the meantime.
        removed = Ledger(trail.project).remove(ids)
        path = os.path.join(trail.project.state_dir, _COLLECTED_FILE)
        with open(path, "a", encoding="utf-8") as file:
            file.writelines(f"{row_id}\n" for row_id in removed)
        found = [(decision, why) for decision, why in found if decision.events[0]["id"] in removed]
    return [
        {
            "id": decision.row["id"],
            "sha": decision.row["sha"] or "",
            "decision": decision.row.get("decision") or "",
            "reason": reason,
        }
        for decision, reason in found
    ]


def collected_ids(project: Project) -> set[str]:
    """What `gc` removed, so that `sync` does not bring it back."""
    return set(read_words(project.state_dir, _COLLECTED_FILE))


def _candidates(trail: Trail) -> list[tuple[Decision, str]]:
    decisions = trail.ledger.find("kind", TRAIL_KINDS)
    uses = Counter(sha for decision in decisions for sha in _linked_shas(decision))
    # A stub that shares a commit with another decision may be the link that leads to its why.
    bare = [d for d in decisions if _is_bare(d) and all(uses[s] == 1 for s in _linked_shas(d))]
    if not bare:
        return []
    # Git is asked after the ledger, so a commit made meanwhile cannot look unreachable.
    reachable = GitHistory(trail.repo).reachable()
    synced = (sha for d in bare if d.events[0].get("synced") for sha in d.shas)
    fetched = existing_commits(trail.repo, synced)
    in_use, matched = _matched_versions(trail)
    found = []
    for decision in bare:
        shas = _linked_shas(decision)
        is_known = not decision.events[0].get("synced") or shas & fetched
        if shas & in_use:
            continue
        if mechanical := decision.events[-1].get("mechanical"):
            found.append((decision, mechanical))
        elif is_known and not (reachable.intersection(decision.shas) or shas & matched):
            found.append((decision, "unreachable"))
    return found


def _is_bare(decision: Decision) -> bool:
    return bool(decision.shas) and all(
        event.get("kind") in ("commit", "rewrite")
        and not (event.get("why") or event.get("result") or event.get("waivers"))
        and event.get("user_accepted") is None
        for event in decision.events
    )


def _linked_shas(decision: Decision) -> set[str]:
    return {*decision.shas, *(old for e in decision.events if (old := e.get("old_sha")))}


def _matched_versions(trail: Trail) -> tuple[set[str], set[str]]:
    """Over all branches: the versions of commits with a why or verdict, then of every commit."""
    in_use: set[str] = set()
    matched: set[str] = set()
    for name in {*trail.branches.local, *filter(None, [trail.branches.default]), None}:
        if name is None or name in trail.branches:
            for entry in BranchHistory(trail, branch_range(trail, name)).entries:
                matched.update(entry.lineage)
                if not all(map(_is_bare, entry.decisions)):
                    in_use.update(entry.lineage)
    return in_use, matched
