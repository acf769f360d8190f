"""Notices when a change brings back work that was reverted or rejected.

Undone changes are kept as fingerprints in one small cache file of bounded size, so the commit hook
reads neither the ledger nor the history. Reverts come from Git; `record/undone` adds the ledger's.
"""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress

from uxhooks.base.files import write_atomic
from uxhooks.base.times import iso_day
from uxhooks.base.wording import clipped
from uxhooks.git.repo import GitError
from uxhooks.trail.commits import (
    PATCH_OPTIONS,
    SHORT_SHA,
    is_partial_clone,
    is_reachable,
    is_sha,
    list_commits,
    read_commits,
)
from uxhooks.trail.fingerprints import Addition, added_by, removed_by
from uxhooks.trail.messages import prose, reverted_shas, stated_in
from uxhooks.trail.patches import parse_patch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from uxhooks.git import Repo
    from uxhooks.project import Project
    from uxhooks.trail.commits import Commit

    class Undone(TypedDict):
        undone_sha: str | None
        revert_sha: str | None
        decision: str
        how: str  # "reverted" or "rejected"
        time: float
        reason: str | None
        sample: list[int]
        own_shas: list[str]  # The commits that hold or revert the change, and do not bring it back

    class Return(TypedDict):
        sha: str | None  # None for an edit that is not committed
        undone_sha: str | None
        decision: str
        how: str
        date: str
        reason: str | None
        files: list[str]

else:
    Undone = Return = dict

MAX_UNDONE = 300
_MAX_SCANNED = 5000
MAX_TEXT_LENGTH = 400
_MAX_REPORTED = 3
_PROBE_LINES = 12
_STOCK_LINE = r'(?m)^(?:Reverts \S*#\d+|(?:\* )?Revert ".*")'  # What hosting sites add to a body
_REVERT_SUBJECT = r'(?i)revert(?:(?:\(.*?\))?:)? "(.*)"|revert(?:\(.*?\))?: (.*)'


class UndoneWork:
    """The latest undone changes, each under the SHA of its revert or of the rejected commit."""

    def __init__(self, project: Project) -> None:
        self._repo = project.require_repo()
        self._path = os.path.join(project.cache_dir, "undone-1.json")
        self._tip_path = f"{self._path}.tip"
        self.changes: dict[str, Undone] = {}
        self._tip: str | None = None
        with suppress(OSError, ValueError):
            with open(self._path, "rb") as file:
                self.changes = dict(json.load(file))
            with open(self._tip_path, encoding="ascii") as file:
                self._tip = file.read()

    def catch_up(self, head: Commit, *, may_fetch: bool = False) -> None:
        """Add the reverts that HEAD has gained. One new commit needs no search."""
        repo = self._repo
        if self._tip == head.sha:
            return
        if [self._tip] == head.parents:
            shas = [head.sha] if is_revert(head) else []
        elif is_partial_clone(repo) and not may_fetch:
            return
        else:
            stop = ["--ignore-missing", f"^{self._tip}"] if is_sha(self._tip or "") else []
            shas = reverts_among(repo, list_commits(repo, f"-{_MAX_SCANNED}", *stop, head.sha))
        unread = [sha for sha in shas[:MAX_UNDONE] if sha not in self.changes]
        with suppress(GitError):  # Missing objects must not cost every later commit a search.
            for commit in read_commits(repo, unread, keep_lines=True):
                if is_revert(commit) and (undone := undone_by(commit)):
                    self.changes[commit.sha] = undone
        if unread or self._tip is None:
            self.save()
        with suppress(OSError):
            write_atomic(self._tip_path, head.sha)
        self._tip = head.sha

    def catch_up_with_head(self, *, may_fetch: bool = False) -> None:
        if (sha := self._repo.try_resolve("HEAD")) and sha != self._tip:
            [head] = read_commits(self._repo, [sha], patches=False)
            self.catch_up(head, may_fetch=may_fetch)

    def save(self) -> None:
        latest = sorted(self.changes.items(), key=lambda item: item[1]["time"])[-MAX_UNDONE:]
        self.changes = dict(latest)
        with suppress(OSError):
            write_atomic(self._path, json.dumps(self.changes, separators=(",", ":")))

    def returned_in(self, commit: Commit) -> list[Return]:
        """`commit` must have been read with `keep_lines`."""
        if not self.changes or commit.mechanical in ("merge", "bot") or not commit.parent:
            return []
        return self._returned(added_by(commit.changes), commit.sha, commit.parent, commit.committed)

    def returned_by_edit(self, addition: Addition) -> list[Return]:
        return self._returned(addition, None, "HEAD", float("inf"))

    def _returned(self, added: Addition, sha: str | None, base: str, made: float) -> list[Return]:
        found: dict[str, Return] = {}
        alike = [each for each in self.changes.values() if added.has_most_of(each["sample"])]
        # Work that was undone twice is reported once, with the latest reason that was given.
        for undone in sorted(alike, key=lambda each: (not each["reason"], -each["time"])):
            name = undone["decision"] or undone["own_shas"][0]
            if (
                len(found) < _MAX_REPORTED
                and name not in found
                and sha not in undone["own_shas"]
                and self._came_first(undone, base, made)
                and not self._is_already_in(base, added.lines_with(undone["sample"]))
            ):
                found[name] = {
                    "sha": sha,
                    "undone_sha": undone["undone_sha"],
                    "decision": undone["decision"],
                    "how": undone["how"],
                    "date": iso_day(undone["time"]),
                    "reason": undone["reason"],
                    "files": added.files_with(undone["sample"]),
                }
        return list(found.values())

    def _came_first(self, undone: Undone, base: str, made: float) -> bool:
        """A revert counts where the history has it. A rejection counts from its date on."""
        if revert := undone["revert_sha"]:
            return is_reachable(self._repo, revert, base)
        return int(undone["time"]) <= made

    def _is_already_in(self, base: str, lines: list[bytes]) -> bool:
        """Boilerplate, or a copy of code that is in use: the project has its longest lines."""
        probes = sorted(lines, key=lambda line: (-len(line), line))[:_PROBE_LINES]
        query = ("grep", "--no-color", "--no-line-number", "--no-column", "-hIFo", "-f", "-", base)
        output = self._repo.try_run(*query, "--", input=b"\n".join(probes) + b"\n") or ""
        present = output.encode("utf-8", "surrogateescape")
        return sum(line in present for line in probes) * 2 > len(probes)


def is_revert(commit: Commit) -> bool:
    return bool(reverted_shas(commit) or re.match(_REVERT_SUBJECT, commit.subject))


def reverts_among(repo: Repo, shas: list[str]) -> list[str]:
    """The commits whose messages may be a revert's, newest first."""
    patterns = ("--grep=^This reverts commit", "--grep=^revert[ (:]")
    search = ("rev-list", "--no-walk", "--stdin", "--basic-regexp", "-i", *patterns)
    return repo.run(*search, input="\n".join(shas)).split() if shas else []


def undone_by(revert: Commit) -> Undone | None:
    """What a revert removes is what was undone, so the original commit is not needed."""
    quoted = re.match(_REVERT_SUBJECT, revert.subject)
    body = prose(re.sub(_STOCK_LINE, "", revert.body))
    # A subject that the author wrote in place of Git's often is the reason.
    reason = stated_in(revert).get("why") or body or (None if quoted else revert.subject)
    undone: Undone = {
        "undone_sha": next(iter(reverted_shas(revert)), None),
        "revert_sha": revert.sha,
        "decision": clipped(quoted[1] or quoted[2] or "", MAX_TEXT_LENGTH) if quoted else "",
        "how": "reverted",
        "time": revert.committed,
        "reason": reason and clipped(reason, MAX_TEXT_LENGTH),
        "sample": removed_by(revert.changes).sample(),
        "own_shas": [revert.sha],
    }
    return undone if undone["sample"] else None


def returned_by_edit(project: Project, path: str) -> list[Return]:
    """What a file's uncommitted changes bring back. `path` is relative to the work tree's top."""
    repo, work = project.require_repo(), UndoneWork(project)
    work.catch_up_with_head()
    if not work.changes:
        return []
    if repo.is_tracked(path):
        query = ("--literal-pathspecs", "diff-index", *PATCH_OPTIONS, "HEAD")
        patch = repo.run_bytes("-c", "core.bigFileThreshold=1m", *query, "--", path)
        return work.returned_by_edit(added_by(parse_patch(patch, keep_lines=True)))
    with open(os.path.join(project.root, path), "rb") as file:
        return work.returned_by_edit(Addition([(path, file.read(1 << 20).split(b"\n"))], []))


def returned_by_commit(project: Project, commit: Commit, amended: Commit | None) -> list[Return]:
    """What a commit that was just made brings back. An amend repeats no earlier warning."""
    work = UndoneWork(project)
    work.catch_up(commit)
    if amended and work.changes:
        had = added_by(amended.changes).has_most_of
        work.changes = {key: each for key, each in work.changes.items() if not had(each["sample"])}
    return work.returned_in(commit)


def describe(found: Return) -> str:
    """One sentence. It holds other people's text, which the caller must escape."""
    name = f'"{found["decision"]}"' if found["decision"] else "a change"
    sha = f" ({found['undone_sha'][:SHORT_SHA]})" if found["undone_sha"] else ""
    reason = f": {found['reason']}" if found["reason"] else ", with no reason given"
    return f"brings back most of {name}{sha}, which was {found['how']} on {found['date']}{reason}"
