"""The versions that a commit has had through rewrites, and the links between them."""

from collections.abc import Iterable
from typing import NamedTuple

from uxhooks.decisions import Decision, Ledger, Row
from uxhooks.trail.commits import Commit, is_sha

_UNRECORDED = float("inf")


class Version(NamedTuple):
    """What matching compares of one SHA. The commit may be gone, or in another clone."""

    sha: str
    patch_id: str | None
    author_key: str
    branch: str | None
    parent: str | None = None
    files: tuple[str, ...] = ()
    recorded: float = _UNRECORDED
    origin: str | None = None
    author: str | None = None
    subject: str = ""
    is_handwritten: bool = False  # A hook saw that it came from neither a reset nor a merge.

    def may_precede(self, other: "Version") -> bool:
        return self.recorded <= other.recorded or self.recorded == _UNRECORDED

    @property
    def patch_sum(self) -> int:
        return int(self.patch_id or "0", 16)

    @classmethod
    def of(cls, commit: Commit, branch: str | None) -> "Version":
        files = tuple(commit.files)
        keys = (commit.sha, commit.patch_id, commit.author_key)
        return cls(
            *keys, branch, commit.parent, files, author=commit.author, subject=commit.subject
        )


# The consecutive old commits that one new commit may have been made from.
Run = list[Version]


class VersionGraph:
    """Links from each version to its sources: recorded by a hook, or guessed by matching."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._loaded: set[str] = set()
        self._decisions: dict[str, dict[str, Decision]] = {}
        self._links: dict[str, list[str]] = {}
        self._guesses: dict[str, list[str]] = {}
        self._children: dict[str | None, set[str]] = {}
        self.versions: dict[str, Version] = {}

    def load(self, shas: Iterable[str]) -> None:
        """Load the rows about these commits, and about all that they were rewritten from."""
        wanted = set(shas) - self._loaded
        while wanted:
            self._loaded |= wanted
            self._add(self._ledger.find("sha", wanted))
            wanted = {old for sha in wanted for old in self.lineage(sha)} - self._loaded

    def versions_in(self, decisions: list[Decision]) -> list[Version]:
        """Load these decisions, and return each version that they record, oldest first."""
        self._add(decisions)
        shas = {sha for decision in decisions for sha in decision.shas if sha in self.versions}
        self.load(shas)
        return sorted((self.versions[sha] for sha in shas), key=lambda v: (v.recorded, v.sha))

    def link(self, sha: str, sources: Iterable[str], *, guessed: bool) -> None:
        known = (self._guesses if guessed else self._links).setdefault(sha, [])
        known += [source for source in sources if source != sha and source not in known]

    def has_sources(self, sha: str) -> bool:
        return bool(self._links.get(sha) or self._guesses.get(sha))

    def lineage(self, sha: str, *, guesses: bool = True) -> list[str]:
        """A commit and every earlier version of it, but no later one."""
        found, seen = [sha], {sha}
        for current in found:
            guessed = self._guesses.get(current, ()) if guesses else ()
            for source in (*self._links.get(current, ()), *guessed):
                if source not in seen:
                    seen.add(source)
                    found.append(source)
        return found

    def decisions_of(self, shas: Iterable[str]) -> list[Decision]:
        """Each decision once, as these versions have it, oldest first."""
        shas = list(shas)
        found = {key: value for sha in shas for key, value in self._decisions.get(sha, {}).items()}
        return sorted((value.as_of(shas) for value in found.values()), key=lambda d: d.created)

    def inherited_by(self, sha: str) -> list[Decision]:
        """The decisions that only a guessed link leads to."""
        own = self.decisions_of(self.lineage(sha, guesses=False))
        return [found for found in self.decisions_of(self.lineage(sha)) if found not in own]

    def decisions_behind(self, shas: Iterable[str]) -> list[Decision]:
        return self.decisions_of(old for sha in shas for old in self.lineage(sha))

    def whys_behind(self, shas: Iterable[str]) -> set[str]:
        return {why for decision in self.decisions_behind(shas) if (why := decision.row.get("why"))}

    def children(self, parents: Iterable[str | None]) -> list[Version]:
        """The loaded versions that were recorded on these parents."""
        shas = {sha for parent in parents if parent for sha in self._children.get(parent, ())}
        return [self.versions[sha] for sha in sorted(shas)]

    def is_seen_squash(self, sha: str) -> bool:
        return len(self._links.get(sha, ())) > 1

    def _add(self, decisions: list[Decision]) -> None:
        for decision in decisions:
            for sha in decision.shas:
                self._decisions.setdefault(sha, {})[decision.events[0]["id"]] = decision
            for event in decision.events:
                self._add_versions(event, decision.row)

    def _add_versions(self, event: Row, folded: Row) -> None:
        sha, key = event.get("sha") or "", event.get("author_key")
        if sources := event.get("sources"):
            self.link(sha, filter(is_sha, sources), guessed=True)
        if not (is_sha(sha) and key):
            return
        branch, recorded = event.get("branch"), event["ts"] or 0
        files = tuple(event.get("files") or ())
        known = self.versions.get(sha)
        if known is None or known.parent is None:
            self.versions[sha] = Version(
                *(sha, _patch_id(event.get("patch_id")), key, branch),
                *(event.get("parent_sha"), files, recorded, event.get("origin")),
                author=event.get("author") or folded.get("actor"),
                subject=event.get("decision") or folded.get("decision") or "",
                is_handwritten=event.get("sources") == [],
            )
            self._children.setdefault(event.get("parent_sha"), set()).add(sha)
        if is_sha(old := event.get("old_sha") or ""):
            self.link(sha, [old], guessed=False)
            # The old commit has no row of its own if it was made without our hooks.
            keys = (_patch_id(event.get("old_patch_id")), event.get("old_author_key") or "")
            files = tuple(event.get("old_files") or files)
            self.versions.setdefault(old, Version(old, *keys, branch, None, files, recorded))


def _patch_id(value: str | None) -> str | None:
    return value if value and is_sha(value) else None
