"""Checks a branch's trail against what is really in Git."""

import os
import re
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.files import resolve_inside
from uxhooks.decisions import Decision
from uxhooks.trail.commits import existing_commits, is_sha
from uxhooks.trail.context import Trail
from uxhooks.trail.identity.candidates import RECENT_PER_BRANCH
from uxhooks.trail.identity.history import BranchHistory
from uxhooks.trail.messages import split_because, split_location
from uxhooks.trail.query.views import TrailRow, decision_row
from uxhooks.trail.record.undone import returned_in
from uxhooks.trail.returns import Return

# A last word with a folder or an extension; not a URL, a ratio or a version.
_PATH = re.compile(r"(?!.*://)(?!www\.)(?=.*[A-Za-z])(?:[^\s#]+/[^\s#]*|[^\s#]*\.[A-Za-z]\w*)")
# Words that any change could give as its reason.
_FILLER = frozenset(
    """
    a above an and as asdf because better bug bugfix bugs change changed changes chore clean cleanup
    code commit done feat fix fixed fixes fixing for i idk improve improvement improvements is it
    just message minor misc n na necessary need needed no none nothing of ok reason reasons refactor
    required same see small some stuff subject tbd test the things this title to todo tweak tweaks
    up update updated updates was why wip x xxx yes
    """.split()  # noqa: SIM905
)


class BrokenEvidence(TypedDict):
    id: str
    evidence: str


class SharedFile(TypedDict):
    file: str
    worktrees: list[str]


class Audit(TypedDict):
    unresolved_evidence: list[BrokenEvidence]
    empty_whys: list[TrailRow]
    unexplained_files: list[str]
    shared_files: list[SharedFile]
    dropped: list[TrailRow]
    returned: list[Return]


def audit(
    trail: Trail, history: BranchHistory, standalone: list[Decision], rows: list[TrailRow]
) -> Audit:
    """`standalone` are the branch's decisions that are not commits."""
    return {
        "unresolved_evidence": _unresolved_evidence(trail, history, rows),
        "empty_whys": [row for row in rows if _says_nothing(row)],
        "unexplained_files": _unexplained_files(history, standalone),
        "shared_files": _shared_files(trail, history, standalone),
        "dropped": [decision_row(decision) for decision in _dropped(trail, history)],
        "returned": returned_in(trail, [e.commit.sha for e in history.entries if e.is_tracked]),
    }


def _says_nothing(row: TrailRow) -> bool:
    """Whether a why has no word beyond filler and those of the decision itself."""
    if not row["why"]:
        return False
    subject = split_because(row["decision"])[0]
    return _stems(row["why"]) <= _stems(subject)


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"\w+", text.casefold())) - _FILLER
    return {re.sub(r"(?<=\w\w\w)(?:ing|ed|es|s|e)$", "", word) for word in words}


def _unexplained_files(history: BranchHistory, standalone: list[Decision]) -> list[str]:
    explained = {found.row.get("evidence_path") for found in standalone if found.row.get("why")}
    for entry in history.entries:
        if entry.is_tracked and entry.state == "explained":
            explained.update(entry.files)
    return sorted({path for entry in history.pending for path in entry.files} - explained)


def _dropped(trail: Trail, history: BranchHistory) -> list[Decision]:
    """Commits recorded on this branch that it no longer contains in any form."""
    names = trail.branches.names_of(history.revs.branch)
    recorded = trail.ledger.latest(("commit", "rewrite"), RECENT_PER_BRANCH, names)
    lost = [decision for decision in recorded if not history.contains(decision)]
    # Another clone's commit that has not been fetched was not dropped from here.
    unsure = [sha for found in lost if found.events[0].get("synced") for sha in found.shas]
    fetched = existing_commits(trail.repo, unsure)
    return [
        decision
        for decision in lost
        if decision.row.get("decision")
        and (not decision.events[0].get("synced") or fetched.intersection(decision.shas))
    ]


def _shared_files(
    trail: Trail, history: BranchHistory, standalone: list[Decision]
) -> list[SharedFile]:
    """This branch's files that have rows from several worktrees, recent unmerged rows included."""
    ours = [*standalone, *(found for entry in history.entries for found in entry.decisions)]
    recent = trail.ledger.latest(("commit", "decision"), RECENT_PER_BRANCH)
    theirs = [
        found
        for found in recent
        if found.row.get("branch") in trail.branches.local
        and found.row.get("branch") != history.revs.branch
        and not history.contains(found)
    ]
    worktrees_of: dict[str, set[str]] = {path: set() for found in ours for path in _paths_of(found)}
    for decision in (*ours, *theirs):
        first = decision.events[0]
        if (
            (worktree := first.get("worktree"))
            and not first.get("synced")
            and not first.get("mechanical")
        ):
            for path in worktrees_of.keys() & _paths_of(decision):
                worktrees_of[path].add(worktree)
    return [
        {"file": path, "worktrees": sorted(worktrees)}
        for path, worktrees in sorted(worktrees_of.items())
        if len(worktrees) > 1
    ]


def _paths_of(decision: Decision) -> list[str]:
    cited = decision.row.get("evidence_path")
    return decision.row.get("files") or ([cited] if cited and _PATH.fullmatch(cited) else [])


def _unresolved_evidence(
    trail: Trail, history: BranchHistory, rows: list[TrailRow]
) -> list[BrokenEvidence]:
    """SHAs and paths can be checked offline. Pull requests, URLs and prose cannot."""
    pointers = [
        (row, part.strip())
        for row in rows
        if row["evidence"] and row["evidence"] != row["sha"]
        for part in re.split(r"[,;] ", row["evidence"])
        if part.strip()
    ]
    checker = _PointerChecker(trail, history, [pointer for _, pointer in pointers])
    return [
        {"id": row["id"], "evidence": pointer}
        for row, pointer in pointers
        if checker.is_broken(pointer)
    ]


class _PointerChecker:
    """Asks Git about all pointers at once."""

    def __init__(self, trail: Trail, history: BranchHistory, pointers: list[str]) -> None:
        self._trail = trail
        self._is_checked_out = history.revs.branch == trail.branches.current
        self._known_shas = [sha for entry in history.entries for sha in entry.lineage]
        self._known_shas += existing_commits(trail.repo, filter(is_sha, pointers))
        self._line_counts: dict[str, int] = {}
        paths = {path for pointer in pointers for path, _ in self._possible_paths(pointer)}
        if paths and (tip := history.revs.tip):
            tree = trail.repo.run("ls-tree", "-r", "-t", "-z", "--name-only", tip).split("\0")
            present = sorted(paths.intersection(tree))
            blobs = trail.repo.read_blobs([f"{tip}:{path}" for path in present])
            for path, blob in zip(present, blobs, strict=True):
                self._line_counts[path] = len((blob or b"").splitlines())

    def is_broken(self, pointer: str) -> bool:
        # Seven digits could be a SHA, but are more likely a ticket's number.
        if is_sha(pointer) and not (pointer.isdigit() and len(pointer) < 12):
            return not any(sha.startswith(pointer) for sha in self._known_shas)
        paths = self._possible_paths(pointer)
        return bool(paths) and not any(self._exists(path, line) for path, line in paths)

    @staticmethod
    def _possible_paths(pointer: str) -> list[tuple[str, int]]:
        """The whole text as a path with spaces, or its last word, as in "see docs/menu.md"."""
        path, lines = split_location(pointer)
        last_word = path.rpartition(" ")[2]
        if not _PATH.fullmatch(last_word):
            return []
        return [(name.removeprefix("./").rstrip("/"), lines.start) for name in (path, last_word)]

    def _exists(self, path: str, line: int) -> bool:
        if path in self._line_counts and line <= self._line_counts[path]:
            return True
        if not self._is_checked_out:
            return False
        try:
            real = resolve_inside(self._trail.project.root, path)
            if not line or not os.path.isfile(real):
                return os.path.exists(real)
            with open(real, "rb") as file:
                return any(number >= line for number, _ in enumerate(file, 1))
        except (UsageError, OSError):
            return False
