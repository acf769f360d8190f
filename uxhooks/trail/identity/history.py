"""Pairs the commits of a range with their decisions. Readers of the trail start here."""

from collections.abc import Collection
from copy import copy
from typing import Literal

from uxhooks.decisions import Decision
from uxhooks.decisions.rows import REVERTED
from uxhooks.trail.commits import MAX_STORED_FILES, Commit, is_reachable, read_commits
from uxhooks.trail.context import CommitRange, Trail
from uxhooks.trail.identity.candidates import MAX_MATCHES
from uxhooks.trail.identity.evidence import Evidence
from uxhooks.trail.identity.matching import Matcher
from uxhooks.trail.identity.start import before_tracking
from uxhooks.trail.identity.versions import Run, Version, VersionGraph
from uxhooks.trail.messages import is_merge_undone, reverted_shas, source_shas, stated_in

MAX_DECISIONS = 1000
_MAX_OFFERS = 3

State = Literal["explained", "pending", "skipped"]


class TrailEntry:
    """A commit with its decisions: `own` are recorded on it, `inherited` are found by matching."""

    def __init__(self, commit: Commit, graph: VersionGraph, is_tracked: bool) -> None:
        self.commit = commit
        self.is_tracked = is_tracked
        self.lineage = graph.lineage(commit.sha)
        self.own = graph.decisions_of(graph.lineage(commit.sha, guesses=False))
        self.inherited = graph.inherited_by(commit.sha)
        self.explaining = _explaining(graph, self.decisions)
        self.reverted_by: Commit | None = None
        self.is_restored = False
        # For a pending commit, what it may have been made from. Only a person can confirm one.
        self.likely_sources: list[list[Decision]] = []
        self._graph = graph

    @property
    def decisions(self) -> list[Decision]:
        return [*self.inherited, *self.own]

    @property
    def state(self) -> State:
        if self.explaining or "why" in stated_in(self.commit):
            return "explained"
        return "skipped" if self.commit.mechanical or self._was_skipped() else "pending"

    @property
    def files(self) -> list[str]:
        recorded = (path for decision in self.decisions for path in decision.row.get("files") or ())
        return self.commit.files or list(dict.fromkeys(recorded))

    @property
    def parts(self) -> list[Decision]:
        """The decisions of the commits that were squashed into this one. Empty if there is one."""
        # The stub of a squash or of a copy only stands for the commits that it was made from.
        parts = [
            found
            for found in self.decisions
            if not found.events[0].get("mechanical")
            and not self._graph.has_sources(found.events[0].get("old_sha") or found.shas[0])
        ]
        return parts if len(parts) > 1 else []

    def without_parts(self) -> "TrailEntry":
        """A squash as its own message alone explains it."""
        entry = copy(self)
        entry.inherited, entry.explaining = [], []
        return entry

    def touches(self, decision: Decision, paths: Collection[str]) -> bool:
        """Whether a decision is about any of these files. Each part of a squash has its own."""
        if decision not in self.parts:
            return True
        files: list[str] = []
        for event in decision.events:
            if event.get("sha") in self.lineage and event.get("author_key"):
                if self._graph.is_seen_squash(event["sha"] or ""):
                    files = event.get("old_files", event.get("files")) or []
                    break
                files = event.get("files") or []
        return len(files) >= MAX_STORED_FILES or any(path in paths for path in files)

    def _was_skipped(self) -> bool:
        """A squash is skipped only if each of its parts was."""
        for group in (self.own, self.inherited):
            rows = [decision.row for decision in group]
            none_needs_why = all(row.get("skipped") or row.get("mechanical") for row in rows)
            if none_needs_why and any(row.get("skipped") for row in rows):
                return True
        return False


class BranchHistory:
    """The entries of a range, oldest first. The number of Git calls does not grow with it."""

    def __init__(self, trail: Trail, revs: CommitRange) -> None:
        self.revs = revs
        self._trail = trail
        self._graph = graph = VersionGraph(trail.ledger)

        commits = {c.sha: c for c in read_commits(trail.repo, revs.shas, patches=False)}
        graph.load(commits)
        tracked = _tracked(trail, revs, graph, list(commits.values()))
        # Diffs are the slow part, and a commit that is recorded and explained needs none.
        unexplained = [s for s in tracked if s not in graph.versions or not graph.whys_behind([s])]
        for commit in read_commits(trail.repo, unexplained):
            commits[commit.sha] = commit
            graph.versions.setdefault(commit.sha, Version.of(commit, revs.branch))
        for sha in tracked:
            named = [source for source in source_shas(commits[sha]) if source not in commits]
            graph.link(sha, named, guessed=True)
        graph.load(old for sha in tracked for old in graph.lineage(sha))
        self._evidence = Evidence(trail, revs, graph, {sha: commits[sha] for sha in unexplained})
        matcher = Matcher(trail, revs, graph, self._evidence)
        matcher.link(tracked, {sha for sha in tracked if reverted_shas(commits[sha])})

        is_tracked = set(tracked).__contains__
        self.entries = [
            TrailEntry(commit, graph, is_tracked(sha)) for sha, commit in commits.items()
        ]
        self._versions = {sha for entry in self.entries for sha in entry.lineage}
        for entry in self.pending:
            runs = matcher.likely_sources(entry.commit.sha)
            entry.likely_sources = _offers(graph, runs)
        _mark_reverts(self.entries)
        self._ignore_unmerged_reverts()

    def _ignore_unmerged_reverts(self) -> None:
        """A revert that was reset away, or is on an unmerged branch, undoes nothing here."""
        for entry in self.entries:
            events = (event for decision in entry.decisions for event in decision.events)
            reverts = [
                event.get("revert_sha") for event in events if event.get("result") == REVERTED
            ]
            if reverts and not entry.reverted_by:
                entry.is_restored |= not any(self._has_revert(sha) for sha in reverts)

    def _has_revert(self, sha: str | None) -> bool:
        """Whether this branch or the default one has it. A result set by hand has no SHA."""
        if sha is None or sha in self._versions or sha in self.ancestors:
            return True
        branches = self._trail.branches
        return is_reachable(self._trail.repo, sha, *branches.tips(branches.default))

    @property
    def ancestors(self) -> dict[str, list[str]]:
        """The recent ancestors of the tip, inside the range or before it."""
        return self._evidence.ancestors

    @property
    def pending(self) -> list[TrailEntry]:
        return [entry for entry in self.entries if entry.is_tracked and entry.state == "pending"]

    def contains(self, decision: Decision) -> bool:
        """Whether the branch has the decision's commit, in any version."""
        return any(sha in self.ancestors or sha in self._versions for sha in decision.shas)

    def standalone_decisions(self) -> list[Decision]:
        """Decisions that are not commits: logged on this branch, or on one merged into it."""
        trail, revs, ledger = self._trail, self.revs, self._trail.ledger
        # A standalone decision is stored with the branch and the HEAD at which it was logged.
        locations: set[tuple[str | None, str | None]] = set() if revs.branch else {(None, revs.tip)}
        for entry in self.entries:
            for sha in entry.lineage:
                version = self._graph.versions.get(sha)
                # A cherry-pick brings one commit, and not the decisions logged around it.
                if version and (sha == entry.commit.sha or version.branch not in trail.branches):
                    locations |= {(version.branch, sha), (version.branch, version.parent)}
        parents = {sha for _, sha in locations if sha}
        merged = [
            decision
            for decision in ledger.find("parent_sha", parents, MAX_MATCHES)
            if (decision.events[0].get("branch"), decision.events[0].get("parent_sha")) in locations
        ]
        named = ledger.latest(("decision",), MAX_DECISIONS, trail.branches.names_of(revs.branch))
        found = {
            decision.row["id"]: decision
            for decision in (*named, *merged)
            if decision.row.get("kind") == "decision" and not decision.shas
        }
        return sorted(found.values(), key=lambda decision: decision.row["ts"] or 0)

    def keep_recorded_on(self, branch: str | None) -> None:
        self.entries = [
            entry
            for entry in self.entries
            if any(event.get("branch") == branch for d in entry.decisions for event in d.events)
        ]


def _tracked(
    trail: Trail, revs: CommitRange, graph: VersionGraph, commits: list[Commit]
) -> list[str]:
    """Commits made since tracking began, and older ones that the ledger knows in any version."""
    old = [
        commit
        for commit in before_tracking(trail, revs, commits, graph.lineage)
        if not any(map(_belongs_in_trail, graph.decisions_of(graph.lineage(commit.sha))))
    ]
    keys = {commit.author_key for commit in old}
    same_key = list(filter(_belongs_in_trail, trail.ledger.find("author_key", keys, MAX_MATCHES)))
    in_range = set(revs.shas)
    rewritten = {v.author_key for v in graph.versions_in(same_key) if v.sha not in in_range}
    untracked = {commit.sha for commit in old if commit.author_key not in rewritten}
    return [commit.sha for commit in commits if commit.sha not in untracked]


def _explaining(graph: VersionGraph, decisions: list[Decision]) -> list[Decision]:
    """The decisions that have a why, without repeats."""
    explained = sorted(filter(_explains, decisions), key=lambda found: found.created)
    replaced: list[Decision] = []
    for decision in explained:
        sources = list(filter(_explains, graph.inherited_by(decision.events[0].get("sha") or "")))
        if _was_explained_by_hand(decision):
            # A copy that was given a reason of its own no longer shows the original's.
            replaced += sources if len(sources) == 1 else []
        elif not unrecorded_why(decision.row["why"], sources):
            # A copied or squashed message repeats reasons that earlier rows already hold.
            replaced.append(decision)
    in_force = [decision for decision in explained if decision not in replaced] or explained
    distinct = {
        (found.row.get("decision"), found.row.get("why")): found for found in in_force[::-1]
    }
    return [decision for decision in in_force if decision in distinct.values()]


def _offers(graph: VersionGraph, runs: list[Run]) -> list[list[Decision]]:
    """The explained decisions behind each run, without repeats."""
    groups = (_explaining(graph, graph.decisions_behind(v.sha for v in run)) for run in runs)
    distinct = {tuple(found.row["id"] for found in group): group for group in groups if group}
    return list(distinct.values())[:_MAX_OFFERS]


def _belongs_in_trail(decision: Decision) -> bool:
    """Rebasing, reverting or accepting an untracked commit does not make it need a why."""
    first = decision.events[0]
    by_hook = first.get("kind") == "commit" and first["command"] in ("post-commit", "post-rewrite")
    return by_hook or _explains(decision)


def unrecorded_why(why: str | None, decisions: list[Decision]) -> str:
    """The parts of a message's why that no row of these decisions has ever had."""
    recorded = (event.get("why") or "" for found in decisions for event in found.events)
    known = {part for text in recorded for part in text.split("; ")}
    # Version 0.1.0 stored a line that follows the why, such as "Closes #12", as part of it.
    stated = (why or "").split("; ")
    return "; ".join(p for p in stated if not any(f"{k} ".startswith(f"{p} ") for k in known))


def _explains(decision: Decision) -> bool:
    return bool(decision.row.get("why")) or decision.is_corrected


def _was_explained_by_hand(decision: Decision) -> bool:
    enrichments = (event for event in decision.events if event.get("kind") == "enrichment")
    return decision.is_corrected or any(event.get("why") for event in enrichments)


def _mark_reverts(entries: list[TrailEntry]) -> None:
    """Newest first, so that a revert which was itself reverted is ignored."""
    for position in reversed(range(len(entries))):
        revert = entries[position]
        for entry in _undone_by(revert.commit, entries, position):
            if not entry.reverted_by:
                entry.is_restored = revert.reverted_by is not None
                entry.reverted_by = None if entry.is_restored else revert.commit


def _undone_by(revert: Commit, entries: list[TrailEntry], position: int) -> list[TrailEntry]:
    """The entries before `position` that a commit reverts, by name or through their merge."""
    targets = tuple(reverted_shas(revert))
    earlier = entries[:position] if targets else []
    undone = [entry for entry in earlier if any(sha.startswith(targets) for sha in entry.lineage)]
    for merge in [entry.commit for entry in undone if is_merge_undone(entry.commit, revert)]:
        kept, merged = set(merge.parents[:1]), set(merge.parents[1:])
        for entry in reversed(earlier):
            if entry.commit.sha in kept:
                kept.update(entry.commit.parents)
            elif entry.commit.sha in merged:
                merged.update(entry.commit.parents)
                undone.append(entry)
    return undone
