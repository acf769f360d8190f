"""Finds where a commit came from when no hook saw the rewrite.

Evidence is tried from the strongest to the weakest. Where it is ambiguous, nothing is
linked: a pending commit is better than a reason on the wrong one.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import cached_property

from uxhooks.trail.branches import BACKDATED, CHERRY_PICK, NEW
from uxhooks.trail.commits import Commit, existing_commits, list_commits, read_commits
from uxhooks.trail.context import HISTORY_DEPTH, CommitRange, Trail
from uxhooks.trail.identity.candidates import MAX_MATCHES, forked_versions
from uxhooks.trail.identity.versions import Version, VersionGraph
from uxhooks.trail.patches import PATCH_MODULUS

_MAX_RUN_LENGTH = 100

# A run is the old commits that one new commit may have been made from.
Run = list[Version]
Options = dict[str, list[Run]]


class Matcher:
    def __init__(self, trail: Trail, revs: CommitRange, graph: VersionGraph) -> None:
        self._trail = trail
        self._revs = revs
        self._graph = graph
        self._claimed_by: dict[str, str] = {}  # an old version: the commit that it became

    @cached_property
    def ancestors(self) -> dict[str, None]:
        """The tip's recent ancestors, newest first."""
        if self._revs.tip is None:
            return {}
        depth = f"--max-count={HISTORY_DEPTH}"
        return dict.fromkeys(list_commits(self._trail.repo, depth, self._revs.tip))

    def link(self, shas: list[str], reverts: set[str]) -> None:
        """Add guessed links to the graph for these commits, and for what they came from."""
        graph, examined = self._graph, set[str]()
        methods: list[Callable[[list[Version]], Options]] = [
            self._same_commit,
            lambda roots: self._same_change([r for r in roots if r.sha not in reverts]),
            self._same_authorship,
            self._recommitted_with_more,
        ]
        while roots := [
            graph.versions[old]
            for old in dict.fromkeys(old for sha in shas for old in graph.lineage(sha))
            if old in graph.versions and old not in examined and not graph.has_sources(old)
        ]:
            examined.update(root.sha for root in roots)
            for method in methods:
                self._claimed_by = {
                    old: sha for sha in self._revs.shas for old in graph.lineage(sha)
                }
                options = {sha: runs for sha, runs in method(roots).items() if runs}
                self._link_unambiguous(options)
                roots = [root for root in roots if root.sha not in options]

    def _link_unambiguous(self, options: Options) -> None:
        graph = self._graph
        sources = {sha: {v.sha for run in runs for v in run} for sha, runs in options.items()}
        claimants = {(old, self._claimed_by[sha]) for sha, olds in sources.items() for old in olds}
        claims = Counter(old for old, _ in claimants)
        for sha, runs in options.items():
            whys = [graph.whys_behind(version.sha for version in run) for run in runs]
            agree = set().union(*whys) in whys
            if agree and all(claims[source] == 1 for source in sources[sha]):
                graph.link(sha, sorted(sources[sha]), guessed=True)

    def _same_commit(self, roots: list[Version]) -> Options:
        """A cherry-pick or a clean rebase keeps the author, date, subject and patch."""
        same_key = self._sharing("author_key", roots)
        return {
            root.sha: [
                [old]
                for old in same_key(root)
                if old.patch_id == root.patch_id and (old.patch_id or self._may_copy(root, old))
            ]
            for root in roots
        }

    def _same_authorship(self, roots: list[Version]) -> Options:
        """After a conflict or an amend, the patch differs, though not in every file."""
        roots = [root for root in roots if root.origin != NEW]
        same_key = self._sharing("author_key", roots)
        return {
            root.sha: [
                [old]
                for old in same_key(root)
                if set(old.files) & set(root.files) and self._may_copy(root, old)
            ]
            for root in roots
        }

    def _may_copy(self, root: Version, old: Version) -> bool:
        """Scripted commits can share an author, date and subject without being copies."""
        if root.origin is None:
            return root.sha not in self._trail.branches.fresh_commits
        return root.origin != NEW and not root.origin == old.origin == BACKDATED

    def _same_change(self, roots: list[Version]) -> Options:
        """A reword, a recommit or a squash has the patch of one commit, or the sum of several."""
        roots = [root for root in roots if root.patch_id]
        same_patch = self._sharing("patch_id", roots)
        options = {root.sha: [[old] for old in same_patch(root)] for root in roots}
        wanted: dict[int, list[Version]] = {}
        for root in roots:
            wanted.setdefault(root.patch_sum, []).append(root)
        for run, total in self._runs() if roots else ():
            for root in wanted.get(total, ()):
                if len(run) > 1 and run[-1].may_precede(root):
                    options[root.sha].append(list(run))
        return {
            root.sha: [run for run in options[root.sha] if self._may_replace(root, run[-1])]
            for root in roots
        }

    def _recommitted_with_more(self, roots: list[Version]) -> Options:
        """After a soft reset, a commit on the same parent holds the old ones' lines and more."""
        by_parent = {root.parent: root for root in roots if root.parent}
        if not by_parent or not any(
            v.parent in by_parent and self._is_unclaimed(v) for v in self._forks
        ):
            return {}
        runs = [
            (root, list(run))
            for run, _ in self._runs()
            if (root := by_parent.get(run[0].parent or ""))
            and run[-1].branch == root.branch
            and run[-1].may_precede(root)
        ]
        repo = self._trail.repo
        shas = existing_commits(repo, {v.sha for root, run in runs for v in (root, *run)})
        commits = {commit.sha: commit for commit in read_commits(repo, shas)}
        options: Options = {}
        for root, run in runs:
            if all(version.sha in commits for version in (root, *run)):
                olds = [commits[version.sha] for version in run]
                if _contains(commits[root.sha], olds):
                    options.setdefault(root.sha, []).append(run)
        return options

    def _may_replace(self, root: Version, old: Version) -> bool:
        """The same change on another live branch is independent work, unless it is merged here."""
        branches = self._trail.branches
        is_elsewhere = root.branch not in (None, old.branch, branches.default)
        return root.origin == CHERRY_PICK or not (is_elsewhere and old.branch in branches)

    def _sharing(self, column: str, roots: list[Version]) -> Callable[[Version], list[Version]]:
        """A look-up of the unclaimed, earlier versions that have a root's value in `column`."""
        values = {getattr(root, column) for root in roots}
        found = self._trail.ledger.find(column, values, MAX_MATCHES) if values else []
        by_value: dict[str, list[Version]] = {}
        for version in self._graph.versions_in(found):
            if self._is_unclaimed(version):
                by_value.setdefault(getattr(version, column), []).append(version)
        return lambda root: [
            old for old in by_value.get(getattr(root, column), ()) if old.may_precede(root)
        ]

    def _is_unclaimed(self, version: Version) -> bool:
        """Whether the version is neither in this history nor the source of a commit in it."""
        decisions = self._graph.decisions_of([version.sha])
        shas = {version.sha, *(sha for decision in decisions for sha in decision.shas)}
        return not any(sha in self._claimed_by or sha in self.ancestors for sha in shas)

    def _runs(self) -> Iterator[tuple[deque[Version], int]]:
        """Each run of consecutive unclaimed versions, and its patch sum. The deque is reused."""
        unclaimed = {version.sha: version for version in self._forks if self._is_unclaimed(version)}
        before = self._predecessors(unclaimed)
        sums = {sha: version.patch_sum for sha, version in unclaimed.items()}
        for version in unclaimed.values():
            run, total = deque([version]), sums[version.sha]
            yield run, total
            while len(run) < _MAX_RUN_LENGTH and (earlier := before.get(run[0].sha)):
                run.appendleft(earlier)
                total = (total + sums[earlier.sha]) % PATCH_MODULUS
                yield run, total

    def _predecessors(self, unclaimed: dict[str, Version]) -> dict[str, Version]:
        before: dict[str, Version] = {}
        last_on: dict[str | None, Version] = {}
        previous = None
        for version in unclaimed.values():
            parent = version.parent or ""
            if parent in unclaimed:
                before[version.sha] = unclaimed[parent]
            elif previous and parent not in self.ancestors:
                # The parent is gone and was never recorded. A wrong guess is safe: no sum matches.
                before[version.sha] = last_on.get(version.branch, previous)
            previous = last_on[version.branch] = version
        return before

    @cached_property
    def _forks(self) -> list[Version]:
        return forked_versions(self._trail, self._revs, self._graph, self.ancestors)


def _contains(new: Commit, olds: list[Commit]) -> bool:
    """Whether a commit has the old ones' net edits: all, or over half under the same subject."""
    net = Counter(edit for old in olds for change in old.changes for edit in change.edits)
    surviving = {edit for edit in net if net[edit] > net[-edit]}
    required = {edit for edit in surviving if edit > 0} or surviving
    kept = len(required & new.edits)
    if not kept or not set(olds[-1].files) & set(new.files):
        return False
    return kept == len(required) or (new.subject == olds[0].subject and kept * 2 > len(required))
