"""Judges whether old commits that add up to a new one's patch are really its source.

An equal patch proves little: people set the same flag twice, redo what they threw away, and make
the same small edit as a teammate. So each match needs a story that Git's records bear out.
"""

import re
from functools import cached_property

from uxhooks.trail.branches import BACKDATED, CHERRY_PICK, NEW
from uxhooks.trail.commits import (
    Commit,
    author_key,
    changed_blobs,
    existing_commits,
    is_reachable,
    list_commits,
    read_commits,
)
from uxhooks.trail.context import HISTORY_DEPTH, CommitRange, Trail
from uxhooks.trail.identity.versions import Run, Version, VersionGraph
from uxhooks.trail.messages import stated_in

Pair = tuple[Version, Run]  # A new commit, and what it may have been made from


class Evidence:
    """`commits` are those already read with their patches. Others are read in batches."""

    def __init__(
        self, trail: Trail, revs: CommitRange, graph: VersionGraph, commits: dict[str, Commit]
    ) -> None:
        self._trail = trail
        self._revs = revs
        self._graph = graph
        self._commits = dict(commits)

    @cached_property
    def ancestors(self) -> dict[str, list[str]]:
        """The tip's recent ancestors, newest first, with their parents."""
        if self._revs.tip is None:
            return {}
        query = ("rev-list", "--topo-order", "--parents", f"--max-count={HISTORY_DEPTH}")
        lines = self._trail.repo.run(*query, self._revs.tip, "--").splitlines()
        return {sha: parents for sha, *parents in map(str.split, lines)}

    def is_original(self, version: Version) -> bool:
        """Whether it is known to have been committed anew, and not amended, picked or rebased."""
        if version.origin is None:
            return version.sha in self._trail.branches.fresh_commits
        return version.origin != CHERRY_PICK

    def may_copy(self, new: Version, old: Version) -> bool:
        """Scripted commits can share an author, date and subject without being copies."""
        if new.origin == BACKDATED:
            return old.origin != BACKDATED  # `commit -C` reuses the date.
        return new.origin != NEW and not self.is_original(new)

    def judge(self, pairs: list[Pair], holders: dict[str, str]) -> tuple[list[Pair], list[Pair]]:
        """The pairs that are believed, and their rivals: possible sources that nothing vouches for.

        `holders` give the commit in this history that each new version became.
        """
        if not pairs:
            return [], []
        self._read({v.sha for new, run in pairs for v in (new, *run)})
        kept = self._on_branches({run[-1].sha for _, run in pairs})
        pairs = _without_idle_tails(pairs, kept)
        rewrites = [(new, run) for new, run in pairs if self._is_rewrite(new, run)]
        rewritten = {new.sha for new, _ in rewrites}
        others = [(new, run) for new, run in pairs if new.sha not in rewritten]
        squashes = [pair for pair in others if self._may_be_squash(*pair, kept)]
        believed, rivals = [], []
        for new, run in self._not_made_before([*rewrites, *squashes], holders):
            if new.sha in rewritten or self._is_vouched_for(new, run):
                believed.append((new, run))
            else:
                rivals.append((new, run))
        # What looks discarded may have been carried over by a soft reset that no hook saw.
        rivals += [
            (new, run)
            for new, run in others
            if run[0].parent == new.parent and run[-1].sha not in kept and not new.is_handwritten
        ]
        return believed, rivals

    def _is_rewrite(self, new: Version, run: Run) -> bool:
        """A reword or a squashing rebase keeps the first commit's author and author date."""
        first, commit = run[0], self._commits.get(new.sha)
        if not self.may_copy(new, first) or (new.origin == CHERRY_PICK and len(run) > 1):
            return False
        if commit is None:
            return new.origin == CHERRY_PICK and new.author == first.author
        return author_key(commit.email, commit.authored, self._subject(first)) == first.author_key

    def _may_be_squash(self, new: Version, run: Run, on_branches: set[str]) -> bool:
        commit, last = self._commits.get(new.sha), self._commits.get(run[-1].sha)
        is_sum = len(_parts(run)) > 1
        is_copy = new.origin == CHERRY_PICK or new.sha in self._trail.branches.copied_commits
        placed = next((old for old in reversed(run) if old.branch), run[-1])
        if is_copy or self._is_parallel_work(new, placed):
            return False
        if commit and last and last.authored > commit.committed:
            return False
        if commit and not is_sum and self._gives_another_why(commit, run):
            return False
        is_redone = self._is_by_its_author(new, run) and self._is_unmistakable(new, run)
        if run[-1].sha not in on_branches and self._was_discarded(new, run):
            return is_redone and not new.is_handwritten
        return not new.is_handwritten or (is_redone and is_sum)

    def _is_vouched_for(self, new: Version, run: Run) -> bool:
        return (
            self._is_by_its_author(new, run)
            or self._is_unmistakable(new, run)
            or self._is_quoted(self._commits.get(new.sha), _parts(run))
        )

    def _is_by_its_author(self, new: Version, run: Run) -> bool:
        return any(self._same_author(new, part) for part in _parts(run))

    def _is_unmistakable(self, new: Version, run: Run) -> bool:
        """A sum of commits over several files or many lines, or a large change's namesake."""
        commit, parts = self._commits.get(new.sha), _parts(run)
        if commit is None:
            return False
        if len(parts) > 1:
            return len(commit.files) > 1 or commit.is_distinctive
        return commit.is_distinctive and commit.subject == self._subject(parts[0])

    def _is_parallel_work(self, new: Version, old: Version) -> bool:
        """Two live branches may well make the same change. Only the default one takes squashes."""
        branches = self._trail.branches
        is_elsewhere = new.branch not in (None, old.branch, branches.default)
        is_merged = new.sha in self.ancestors and new.sha not in self._unmerged
        return is_elsewhere and old.branch in branches and not is_merged

    def _gives_another_why(self, commit: Commit, run: Run) -> bool:
        why = stated_in(commit).get("why")
        decisions = self._graph.decisions_behind(version.sha for version in run)
        return bool(why) and all(e.get("why") != why for d in decisions for e in d.events)

    def _was_discarded(self, new: Version, run: Run) -> bool:
        """Whether the old commits were reset away, or their branch went on without them."""
        last, branches = run[-1], self._trail.branches
        if branches.was_reset_before(last.sha, new.sha):
            return True
        if branches.was_written_on(last.branch, new.sha):
            return True
        siblings = self._graph.children(version.parent for version in run)
        if any(v.branch == last.branch and last.recorded < v.recorded for v in siblings):
            return True
        # A branch that has the new commit may have been reset to it after the merge.
        tips = branches.tips(last.branch) if last.sha in self._commits else []
        return bool(tips) and not is_reachable(self._trail.repo, new.sha, *tips)

    def _same_author(self, new: Version, old: Version) -> bool:
        one, other = self._commits.get(new.sha), self._commits.get(old.sha)
        if not (one and other):
            return bool(new.author) and new.author == (other.author if other else old.author)
        # A hosting site may squash under the author's private address.
        return one.email == other.email or (one.author == other.author and "noreply" in one.email)

    def _is_quoted(self, commit: Commit | None, parts: Run) -> bool:
        """Hosting sites write "Subject (#12)" for one commit, and list the subjects of several."""
        if commit is None:
            return False
        quoted = re.findall(r"(?m)^\* (.+)", commit.body)
        quoted += re.findall(r"^(.+) \([#!]\d+\)$", commit.subject)
        return all(self._subject(part) in quoted for part in parts)

    def _not_made_before(self, pairs: list[Pair], holders: dict[str, str]) -> list[Pair]:
        """Drop a source if an earlier commit, made since it forked off, already had the change."""
        spans = [(new, run, self._since_fork(run, holders[new.sha])) for new, run in pairs]
        between = {sha for _, _, span in spans for sha in span or ()}
        files = {path for new, _ in pairs for path in new.files}
        unread = changed_blobs(self._trail.repo, between - self._commits.keys())
        self._read({sha for sha, paths in unread.items() if not files.isdisjoint(paths)})
        self._read({holders[new.sha] for new, _ in pairs})

        def is_first(new: Version, span: list[str]) -> bool:
            edits = (self._commits.get(new.sha) or self._commits[holders[new.sha]]).edits
            earlier = (self._commits[sha] for sha in span if sha in self._commits)
            return not any(len(edits & commit.edits) * 2 > len(edits) for commit in earlier)

        return [(new, run) for new, run, span in spans if span is not None and is_first(new, span)]

    def _since_fork(self, run: Run, sha: str) -> list[str] | None:
        """The commits before `sha` that the run's author lacked. None if the run came after it."""
        fork, seen = run[0].parent, set()
        while fork and fork not in self.ancestors and fork not in seen:
            seen.add(fork)
            version = self._graph.versions.get(fork)
            fork = version.parent if version else None
        own, theirs = self._reach.get(sha, 0), self._reach.get(fork or "", 0)
        if own and own & theirs == own:
            return None
        bits = zip(reversed(self.ancestors), reversed(f"{own & ~theirs:b}"), strict=False)
        return [other for other, bit in bits if bit == "1" and other != sha]

    @cached_property
    def _reach(self) -> dict[str, int]:
        """For each ancestor, a bit set of itself and its own ancestors, the oldest lowest."""
        reach: dict[str, int] = {}
        for position, (sha, parents) in enumerate(reversed(self.ancestors.items())):
            reach[sha] = 1 << position
            for parent in parents:
                reach[sha] |= reach.get(parent, 0)
        return reach

    @cached_property
    def _unmerged(self) -> set[str]:
        branches = self._trail.branches
        stops = branches.tips(branches.default)
        limit = f"--max-count={HISTORY_DEPTH}"
        return set(list_commits(self._trail.repo, limit, self._revs.tip or "HEAD", "--not", *stops))

    def _on_branches(self, shas: set[str]) -> set[str]:
        known = shas & self._commits.keys()
        request = "".join(f"{sha}\n" for sha in known)
        query = ("rev-list", "--stdin", "--not", "--branches", "--remotes")
        return known - set(self._trail.repo.run(*query, input=request).split() if known else ())

    def _subject(self, version: Version) -> str:
        commit = self._commits.get(version.sha)
        return commit.subject if commit else version.subject

    def _read(self, shas: set[str]) -> None:
        repo = self._trail.repo
        unread = existing_commits(repo, shas - self._commits.keys())
        self._commits |= {commit.sha: commit for commit in read_commits(repo, unread)}


def _without_idle_tails(pairs: list[Pair], on_branches: set[str]) -> list[Pair]:
    """Commits that cancel out leave no trace, so those still on a branch may never have come."""
    shortest: dict[tuple[str, str], int] = {}
    for new, run in sorted(pairs, key=lambda pair: len(pair[1])):
        shortest.setdefault((new.sha, run[0].sha), len(run))
    return [
        (new, run)
        for new, run in pairs
        if run[-1].sha not in on_branches or len(run) == shortest[new.sha, run[0].sha]
    ]


def _parts(run: Run) -> Run:
    """Without merges and empty commits."""
    return [version for version in run if version.patch_id]
