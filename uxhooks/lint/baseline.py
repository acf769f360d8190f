"""Which findings a change introduces, as opposed to those that it moves, reformats or keeps."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.git.changes import Change, ignored
from uxhooks.lint.diagnostic import CLUSTER_RULE, FileResult, Finding, Waiver, reaches
from uxhooks.lint.engine.locate import normalized_words, span_words
from uxhooks.lint.selection import is_linted, is_shipped_ui

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Container, Hashable, Iterable

    from uxhooks.lint.session import Session
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.snapshot import Snapshot

_NEIGHBOUR_WORDS = 4
_NEIGHBOUR_REACH = 400
_SIMILAR = 0.6  # the share of its words that an edited span keeps
_MAX_COMPARISONS = 50  # for each finding, so that a huge rewrite stays linear
_IDENTIFYING = r"""(?i)(?<![\w-])(?:src|href|id|name)\s*=\s*["'{`\s]*([^\s"'`}>]+)"""


class CheckedChange(NamedTuple):
    settings: Settings
    results: list[FileResult]  # of the changed files in full, with `new` set on each finding
    new_waivers: list[Waiver]


def check_change(
    session: Session,
    snapshot: Snapshot,
    parents: list[list[Change]],
    settings: Settings | None = None,
    paths: Collection[str] | None = None,
) -> CheckedChange:
    """`parents` holds the snapshot's changes against each parent. What any parent has is old.

    Given `paths`, only those are checked, whether they changed or not.
    """
    settings = settings or session.settings(snapshot)
    if paths is None:
        paths = _linted_paths(session, parents, settings)
    results = session.check(snapshot, sorted(paths), settings=settings)
    new = {finding.fingerprint for result in results for finding in result.findings}
    waivers = [waiver for result in results for waiver in result.waivers]
    for changes in parents:
        parent = _Parent(session, settings, snapshot, changes, paths)
        new &= parent.missing_findings(results)
        waivers = parent.missing_waivers(waivers)
    return CheckedChange(settings, [_mark_new(result, new) for result in results], waivers)


def _linted_paths(session: Session, parents: list[list[Change]], settings: Settings) -> set[str]:
    first, *others = (
        {change.path for change in changes if is_linted(change, settings.config.exclude)}
        for changes in parents
    )
    paths = first.intersection(*others)
    return paths - ignored(session.project.require_repo(), paths) if paths else paths


class _Parent:
    """One parent's versions of the changed files, each checked only when it is needed.

    They are checked under their own theme but the new settings, so a new rule blocks no old code.
    """

    def __init__(
        self,
        session: Session,
        settings: Settings,
        snapshot: Snapshot,
        changes: list[Change],
        linted: Collection[str],
    ) -> None:
        self._session = session
        self._settings = settings
        self._new = snapshot
        self._old = snapshot.before(changes)
        changed = {each.path for each in changes}
        self._old_paths = {path: path for path in linted if path not in changed}
        self._old_paths |= {  # of the files that were edited, renamed or deleted
            each.path: each.old_path
            for each in changes
            if each.old_blob
            and (each.path in linted or (each.blob is None and is_shipped_ui(each.old_path)))
        }
        self._waivers: Counter[tuple[str, str]] = Counter()

    def missing_findings(self, results: list[FileResult]) -> set[str]:
        """The fingerprints of the findings that this parent lacks."""
        flagged = [result for result in results if result.findings or result.waivers]
        # An old finding can match only a new one of the same rule, so no other rule has to run.
        rules = {each.rule_id for result in flagged for each in result.findings} - {CLUSTER_RULE}
        old = self._old_findings((result.path for result in flagged), rules)
        rest = _Pairing([], [])
        for result in flagged:
            pairing = _Pairing(_occurrences(result, self._new), old.get(result.path, []))
            pairing.within_a_file()
            rest.new += pairing.new
            rest.old += pairing.old
        if rest.new:  # they may have moved here from a file that is now clean or deleted
            for found in self._old_findings(list(self._old_paths), rules).values():
                rest.old += found
            rest.across_files()
        return {occurrence.finding.fingerprint for occurrence in rest.new}

    def missing_waivers(self, waivers: list[Waiver]) -> list[Waiver]:
        """Call after `missing_findings`, which counts the parent's waivers."""
        added = []
        for waiver in waivers:
            self._waivers[waiver.rule, waiver.reason] -= 1
            if self._waivers[waiver.rule, waiver.reason] < 0:
                added.append(waiver)
        return added

    def _old_findings(self, paths: Iterable[str], rules: set[str]) -> dict[str, list[_Occurrence]]:
        """The old findings of the files now at those paths. Each file is returned only once."""
        paths = [path for path in paths if path in self._old_paths]
        old_paths = [self._old_paths.pop(path) for path in paths]
        results = self._session.check(
            self._old, old_paths, named=set(old_paths), settings=self._settings, only=rules
        )
        self._waivers.update((each.rule, each.reason) for old in results for each in old.waivers)
        return {
            path: _occurrences(old, self._old) for path, old in zip(paths, results, strict=True)
        }


class _Occurrence:
    """A finding with its surrounding source, by which another version of it is recognised."""

    def __init__(self, finding: Finding, text: str) -> None:
        self.finding = finding
        self._text = text
        self.words = span_words(text, finding.start, finding.end)

    @cached_property
    def before(self) -> tuple[str, ...]:
        start = self.finding.start
        nearby = normalized_words(self._text[max(0, start - _NEIGHBOUR_REACH) : start])
        return tuple(nearby[-_NEIGHBOUR_WORDS:])

    @cached_property
    def after(self) -> tuple[str, ...]:
        end = self.finding.end
        return tuple(normalized_words(self._text[end : end + _NEIGHBOUR_REACH])[:_NEIGHBOUR_WORDS])

    @cached_property
    def identity(self) -> frozenset[str]:
        """Two images that differ in `src` are two images, however alike the rest."""
        source = self._text[self.finding.start : self.finding.end]
        return frozenset(re.findall(_IDENTIFYING, source))

    def resembles(self, other: _Occurrence) -> bool:
        mine, theirs = set(self.words), set(other.words)
        return len(mine & theirs) >= _SIMILAR * len(mine | theirs)


def _occurrences(result: FileResult, snapshot: Snapshot) -> list[_Occurrence]:
    """A cluster is left out: it is new when one of its tells is."""
    text = snapshot.text(result.path) if result.findings else ""
    return [_Occurrence(each, text) for each in result.findings if each.rule_id != CLUSTER_RULE]


class _Pairing:
    """Pairs new findings with old ones, each old one once. `new` and `old` keep the unpaired."""

    def __init__(self, new: list[_Occurrence], old: list[_Occurrence]) -> None:
        self.new = new
        self.old = old

    def within_a_file(self) -> None:
        # Neighbours first, so that of several identical findings the added one is left over.
        self._pair(lambda each: (each.words, each.before, each.after))
        self._pair(lambda each: (each.words, each.before))
        self._pair(lambda each: (each.words, each.after))
        self._pair(lambda each: each.words)
        self._pair(lambda each: (each.identity, each.before, each.after))  # edited in place
        self._pair(lambda each: each.identity, _Occurrence.resembles)
        # A tell about a whole page points at one example, and an edit may change which.
        self._pair(lambda each: None, lambda new, _: _is_mild_tell(new.finding))

    def across_files(self) -> None:
        self._pair(lambda each: each.words)
        self._pair(lambda each: each.identity, _Occurrence.resembles)

    def _pair(
        self,
        key: Callable[[_Occurrence], Hashable],
        accept: Callable[[_Occurrence, _Occurrence], bool] = lambda new, old: True,
    ) -> None:
        if not self.new or not self.old:
            return
        waiting: dict[Hashable, list[_Occurrence]] = defaultdict(list)
        for old in reversed(self.old):
            waiting[old.finding.rule_id, key(old)].append(old)
        unpaired = []
        for new in self.new:
            candidates = waiting.get((new.finding.rule_id, key(new)), [])
            for back in range(1, min(len(candidates), _MAX_COMPARISONS) + 1):
                if accept(new, candidates[-back]):
                    del candidates[-back]
                    break
            else:
                unpaired.append(new)
        self.new = unpaired
        self.old = [old for group in waiting.values() for old in reversed(group)]


def _is_mild_tell(finding: Finding) -> bool:
    return finding.kind == "tell" and not reaches(finding.severity, "high")


def _mark_new(result: FileResult, new: Container[str]) -> FileResult:
    """Set `new` on the findings with those fingerprints, and on a cluster that gained a tell."""
    findings = [each._replace(new=each.fingerprint in new) for each in result.findings]
    added = next((each for each in findings if each.new and each.kind == "tell"), None)
    if added:
        findings = [_pointing_at(f, added) if f.rule_id == CLUSTER_RULE else f for f in findings]
        findings.sort(key=lambda each: each.start)
    return result._replace(findings=tuple(findings))


def _pointing_at(cluster: Finding, tell: Finding) -> Finding:
    """The cluster, pointing at the tell that the change added."""
    return tell._replace(
        rule_id=cluster.rule_id,
        severity=cluster.severity,
        message=cluster.message,
        fix=cluster.fix,
        fingerprint=cluster.fingerprint,
        related=cluster.related,
        fixes=(),
    )
