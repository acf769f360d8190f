"""Finds where a commit came from when no hook saw the rewrite.

Evidence is tried from the strongest to the weakest. Where it is ambiguous, nothing is
linked: a pending commit is better than a reason on the wrong one.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import cached_property

from uxhooks.trail.commits import existing_commits, read_commits
from uxhooks.trail.context import CommitRange, Trail
from uxhooks.trail.identity.candidates import MAX_MATCHES, forked_versions
from uxhooks.trail.identity.evidence import Evidence, Pair
from uxhooks.trail.identity.versions import Run, Version, VersionGraph
from uxhooks.trail.messages import source_shas
from uxhooks.trail.patches import PATCH_MODULUS

_MAX_RUN_LENGTH = 100

Options = dict[str, list[Run]]


class Matcher:
    def __init__(
        self, trail: Trail, revs: CommitRange, graph: VersionGraph, evidence: Evidence
    ) -> None:
        self._trail = trail
        self._revs = revs
        self._graph = graph
        self._evidence = evidence
        self._claimed_by: dict[str, str] = {}  # an old version: the commit that it became
        self._considered: Options = {}
        self._rivals: Options = {}
        self._read: set[str] = set()
        self._examined: set[str] = set()

    def link(self, shas: list[str], reverts: set[str]) -> None:
        """Add guessed links to the graph for these commits, and for what they came from."""
        methods: list[Callable[[list[Version]], Options]] = [
            self._same_commit,
            lambda roots: self._same_change([r for r in roots if r.sha not in reverts]),
            self._same_authorship,
        ]
        while roots := self._roots(shas):
            self._examined.update(root.sha for root in roots)
            for method in methods:
                self._update_claims()
                options = {sha: runs for sha, runs in method(roots).items() if runs}
                self._link_unambiguous(options)
                self._considered |= options
                roots = [root for root in roots if root.sha not in options]
        self._update_claims()

    def likely_sources(self, sha: str) -> list[Run]:
        """What a commit resembles, newest first: its doubted matches, else what it replaced."""
        graph = self._graph
        lineage = [graph.versions[old] for old in graph.lineage(sha) if old in graph.versions]
        runs = [run for version in lineage for run in self._considered.get(version.sha, ())]
        runs = _longest(runs) or [
            [old]
            for new in lineage
            for old in graph.children([new.parent])
            if old.branch == new.branch and set(old.files) & set(new.files) and old.may_precede(new)
        ]
        unclaimed = [run for run in runs if all(map(self._is_unclaimed, run))]
        return sorted(unclaimed, key=lambda run: -run[-1].recorded)

    def _roots(self, shas: list[str]) -> list[Version]:
        """The earliest known versions of these commits, less those that were examined."""
        graph, repo, in_range = self._graph, self._trail.repo, set(self._revs.shas)
        while True:
            lineage = dict.fromkeys(old for sha in shas for old in graph.lineage(sha))
            roots = [
                old for old in lineage if old not in self._examined and not graph.has_sources(old)
            ]
            unread = set(roots) - in_range - self._read
            if not unread:
                return [graph.versions[old] for old in roots if old in graph.versions]
            # An earlier version may have no row, or name its own sources in its message.
            self._read |= unread
            known = existing_commits(repo, unread)
            for commit in read_commits(repo, known - graph.versions.keys()):
                graph.versions[commit.sha] = Version.of(commit, None)
            for commit in read_commits(repo, known, patches=False):
                named = [source for source in source_shas(commit) if source not in in_range]
                graph.link(commit.sha, named, guessed=True)
                graph.load(named)

    def _update_claims(self) -> None:
        self._claimed_by = {old: sha for sha in self._revs.shas for old in self._graph.lineage(sha)}

    def _link_unambiguous(self, options: Options) -> None:
        sources = {sha: {v.sha for run in runs for v in run} for sha, runs in options.items()}
        claimants = {(old, self._claimed_by[sha]) for sha, olds in sources.items() for old in olds}
        claims = Counter(old for old, _ in claimants)
        for sha, runs in options.items():
            rivals = [
                run for run in self._rivals.get(sha, ()) if not {v.sha for v in run} <= sources[sha]
            ]
            is_uncontested = all(claims[source] == 1 for source in sources[sha])
            # A copy's why is not known yet, so it may still turn out to differ from a rival's.
            if any(map(self._has_original, rivals)) and not any(map(self._has_original, runs)):
                continue
            if is_uncontested and self._agree([*_longest(runs), *rivals]):
                self._graph.link(sha, sorted(sources[sha]), guessed=True)
                # A copy beside its original is accounted for, and needs no source of its own.
                if len(runs) > 1 and (originals := list(filter(self._has_original, runs))):
                    self._examined |= sources[sha] - {v.sha for run in originals for v in run}

    def _agree(self, runs: list[Run]) -> bool:
        """Original work without a why disagrees with any why. A copy that has none yet does not."""
        answers = {
            frozenset(self._graph.whys_behind(version.sha for version in run))
            for run in runs
            if len(runs) > 1 and self._has_original(run)
        }
        return len(answers) < 2

    def _has_original(self, run: Run) -> bool:
        """Whether a run leads to a why, or to a commit that was written anew."""
        graph = self._graph
        earlier = filter(
            None, (graph.versions.get(old) for v in run for old in graph.lineage(v.sha))
        )
        whys = graph.whys_behind(version.sha for version in run)
        return bool(whys) or any(map(self._evidence.is_original, earlier))

    def _same_commit(self, roots: list[Version]) -> Options:
        """A cherry-pick or a clean rebase keeps the author, date, subject and patch."""
        return self._copies(roots, lambda new, old: new.patch_id == old.patch_id)

    def _same_authorship(self, roots: list[Version]) -> Options:
        """After a conflict or an amend, the patch differs, though not in every file."""
        return self._copies(roots, lambda new, old: not set(new.files).isdisjoint(old.files))

    def _copies(self, roots: list[Version], alike: Callable[[Version, Version], bool]) -> Options:
        same_key = self._sharing("author_key", roots)
        return {
            root.sha: [
                [old]
                for old in same_key(root)
                if alike(root, old) and self._evidence.may_copy(root, old)
            ]
            for root in roots
        }

    def _same_change(self, roots: list[Version]) -> Options:
        """A reword or a squash has the patch of one commit, or the sum of several."""
        roots = [root for root in roots if root.patch_id]
        same_patch = self._sharing("patch_id", roots)
        pairs = [(root, [old]) for root in roots for old in same_patch(root)]
        wanted: dict[int, list[Version]] = {}
        for root in roots:
            wanted.setdefault(root.patch_sum, []).append(root)
        for run, total in self._runs() if roots else ():
            pairs += [(new, list(run)) for new in wanted.get(total, ()) if run[-1].may_precede(new)]
        self._considered |= _by_commit(pairs)
        believed, rivals = self._evidence.judge(pairs, self._claimed_by)
        self._rivals |= _by_commit(rivals)
        return _by_commit(believed)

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
        return not any(sha in self._claimed_by or sha in self._evidence.ancestors for sha in shas)

    def _runs(self) -> Iterator[tuple[deque[Version], int]]:
        """Each run of consecutive unclaimed versions, and its patch sum. The deque is reused."""
        unclaimed = {version.sha: version for version in self._forks if self._is_unclaimed(version)}
        before = self._predecessors(unclaimed)
        sums = {sha: version.patch_sum for sha, version in unclaimed.items()}
        for version in unclaimed.values():
            run, total = deque([version]), sums[version.sha]
            yield run, total
            taken = {version.sha}  # Guessed predecessors may form a loop.
            while len(run) < _MAX_RUN_LENGTH and (earlier := before.get(run[0].sha)):
                if earlier.sha in taken:
                    break
                taken.add(earlier.sha)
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
            elif (
                previous
                and parent not in self._evidence.ancestors
                and parent not in self._claimed_by
            ):
                # The parent is gone and was never recorded. A wrong guess will hardly add up.
                before[version.sha] = last_on.get(version.branch, previous)
            previous = last_on[version.branch] = version
        return before

    @cached_property
    def _forks(self) -> list[Version]:
        return forked_versions(self._trail, self._revs, self._graph, self._evidence.ancestors)


def _by_commit(pairs: list[Pair]) -> Options:
    options: Options = {}
    for new, run in pairs:
        options.setdefault(new.sha, []).append(run)
    return options


def _longest(runs: list[Run]) -> list[Run]:
    """Without those that are part of another, as when some commits of a squash cancel out."""
    by_shas = {frozenset(version.sha for version in run): run for run in runs}
    return [run for shas, run in by_shas.items() if not any(shas < other for other in by_shas)]
