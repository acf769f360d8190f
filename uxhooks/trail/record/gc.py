"""Finds and removes stubs that have no why, verdict, result or waiver."""

import os
from collections import Counter
from typing import NamedTuple, TypedDict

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


class _Stub(NamedTuple):
    """The little that is kept of a bare decision, as a large ledger may hold nothing else."""

    created: float
    ids: tuple[str, ...]
    sha: str
    linked_shas: tuple[str, ...]
    subject: str
    is_synced: bool
    mechanical: str | None


def collect_garbage(trail: Trail, *, apply: bool) -> list[Removable]:
    """List unexplained stubs that are mechanical or unreachable; with `apply`, remove them."""
    found = _candidates(trail)
    if apply and found:
        # Under its lock, the ledger keeps any stub that was explained in the meantime.
        removed = Ledger(trail.project).remove(row_id for stub in found for row_id in stub.ids)
        path = os.path.join(trail.project.state_dir, _COLLECTED_FILE)
        with open(path, "a", encoding="utf-8") as file:
            file.writelines(f"{row_id}\n" for row_id in removed)
        found = [stub for stub in found if stub.ids[0] in removed]
    return [
        {
            "id": stub.ids[0],
            "sha": stub.sha,
            "decision": stub.subject,
            "reason": stub.mechanical or "unreachable",
        }
        for stub in found
    ]


def collected_ids(project: Project) -> set[str]:
    """What `gc` removed, so that `sync` does not bring it back."""
    return set(read_words(project.state_dir, _COLLECTED_FILE))


def _candidates(trail: Trail) -> list[_Stub]:
    bare = _bare_stubs(trail)
    if not bare:
        return []
    # Git is asked after the ledger, so a commit made meanwhile cannot look unreachable.
    reachable = GitHistory(trail.repo).reachable()
    synced = (sha for stub in bare if stub.is_synced for sha in stub.linked_shas)
    fetched = existing_commits(trail.repo, synced)
    in_use, matched = _matched_versions(trail)
    reachable |= matched

    def is_unreachable(stub: _Stub) -> bool:
        is_known = not stub.is_synced or not fetched.isdisjoint(stub.linked_shas)
        return is_known and reachable.isdisjoint(stub.linked_shas)

    unused = (stub for stub in bare if in_use.isdisjoint(stub.linked_shas))
    return sorted(stub for stub in unused if stub.mechanical or is_unreachable(stub))


def _bare_stubs(trail: Trail) -> list[_Stub]:
    uses: Counter[str] = Counter()
    stubs = []
    for decision in trail.ledger.each_of_kind(TRAIL_KINDS):
        uses.update(linked := tuple(_linked_shas(decision)))
        if _is_bare(decision):
            row, events = decision.row, decision.events
            stubs.append(
                _Stub(
                    created=decision.created,
                    ids=tuple(event["id"] for event in events),
                    sha=row["sha"] or "",
                    linked_shas=linked,
                    subject=row.get("decision") or "",
                    is_synced=bool(events[0].get("synced")),
                    mechanical=events[-1].get("mechanical"),
                )
            )
    # A stub that shares a commit with another decision may be the link that leads to its why.
    return [stub for stub in stubs if all(uses[sha] == 1 for sha in stub.linked_shas)]


def _is_bare(decision: Decision) -> bool:
    return bool(decision.shas) and all(
        event.get("kind") in ("commit", "rewrite")
        and not (event.get("why") or event.get("result") or event.get("waivers"))
        and not (event.get("ruled_out") or event.get("constraints"))
        and event.get("user_accepted") is None
        for event in decision.events
    )


def _linked_shas(decision: Decision) -> set[str]:
    events = decision.events
    olds = (old for e in events for old in (e.get("old_sha"), *(e.get("sources") or ())))
    return {*decision.shas, *filter(None, olds)}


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
