"""Which findings a change introduces, as opposed to those that it moves, reformats or keeps."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.git.changes import Change, ignored
from uxhooks.lint.diagnostic import CLUSTER_RULE, FileResult, Finding, Waiver, reaches
from uxhooks.lint.indirect import IndirectEffects, Use
from uxhooks.lint.merging import found_elsewhere, own_findings, place, with_findings
from uxhooks.lint.pairing import CONTROL_RULES, Occurrence, Pairing, occurrences
from uxhooks.lint.parse.languages import STYLE_LANGUAGES, language_of
from uxhooks.lint.selection import is_linted, is_shipped_ui
from uxhooks.lint.snapshot import UnreadableError

if TYPE_CHECKING:
    from collections.abc import Collection, Container, Iterable, Iterator

    from uxhooks.lint.causes import ChangedFile
    from uxhooks.lint.latent import LatentFaults
    from uxhooks.lint.session import Session
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.snapshot import Snapshot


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
    changed = set.intersection(*({change.path for change in changes} for changes in parents))
    linted = _linted_paths(session, parents, settings) if paths is None else paths
    results = session.check(snapshot, sorted(linted), settings=settings)
    effects = [IndirectEffects(session, settings, snapshot, changes) for changes in parents]
    uses = [Use(r.path, finding) for r in results for finding in found_elsewhere(r, settings)]
    if paths is None:
        uses += effects[0].uses_in_dependants(linted, changed)
    earlier = [_Parent(session, settings, snapshot, changes, linted) for changes in parents]
    for effect, parent in zip(effects, earlier, strict=True):
        uses = parent.missing_uses(effect.new_uses(uses))
    inside = [use.finding for use in uses if use.finding.file in linted]
    results = with_findings(map(own_findings, results), inside)

    new = {finding.fingerprint for result in results for finding in result.findings}
    waivers = [waiver for result in results for waiver in result.waivers]
    for parent in earlier:
        new &= parent.missing_findings(results)
        waivers = parent.missing_waivers(waivers)
    # A token that fails in new places is new, even if it had a finding before.
    spread = {place(each) for each in inside if language_of(each.file) in STYLE_LANGUAGES}
    new |= {f.fingerprint for result in results for f in result.findings if place(f) in spread}
    results = [_mark_new(result, new) for result in results]
    if paths is None:
        results = effects[0].blame(results, [use for use in uses if use.finding.file not in linted])
    if session.autosave:
        session.save()  # what was worked out after the last check
    return CheckedChange(settings, results, waivers)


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
        self._changes = changes
        self._old = snapshot.before(changes)
        changed = {each.path for each in changes}
        self._old_paths = {path: path for path in linted if path not in changed}
        self._old_paths |= {  # of the files that were edited, renamed or deleted
            each.path: each.old_path
            for each in changes
            if each.old_blob
            and (each.path in linted or (each.blob is None and is_shipped_ui(each.old_path)))
        }
        self._changed_files: dict[str, ChangedFile] = {}
        self._waivers: Counter[tuple[str, str]] = Counter()

    def missing_findings(self, results: list[FileResult]) -> set[str]:
        """The fingerprints of the findings that this parent lacks."""
        flagged = [result for result in results if result.findings or result.waivers]
        # An old finding can match only a new one of the same rule, so no other rule has to run.
        rules = {each.rule_id for result in flagged for each in result.findings} - {CLUSTER_RULE}
        rules |= CONTROL_RULES if rules & CONTROL_RULES else set()
        old = self._old_findings((result.path for result in flagged), rules)
        rest = Pairing([], [])
        for result in flagged:
            pairing = Pairing(occurrences(result.findings, self._new), old.get(result.path, []))
            pairing.within_a_file()
            rest.new += pairing.new
            rest.old += pairing.old
        if rest.new:  # they may have moved here from a file that is now clean or deleted
            others = self._old_findings(list(self._old_paths), rules)
            rest.old += chain(*others.values())
            rest.across_files()
            rest.with_repeated_rules(chain(*old.values(), *others.values()))
            rest.with_unread_files(self._removed_unread_texts())
        findings = (occurrence.finding for occurrence in rest.new)
        return {each.fingerprint for each in findings if not self._was_latent(each.file, each)}

    def _removed_unread_texts(self) -> Iterator[str]:
        """Of the files in a format that we can't read, which the change deletes or renames."""
        for each in self._changes:
            is_removed = each.old_blob and (each.blob is None or each.path != each.old_path)
            if is_removed and language_of(each.old_path) is None:
                with suppress(UnreadableError):
                    yield self._old.text(each.old_path)

    def missing_uses(self, uses: list[Use]) -> list[Use]:
        """Those whose cause makes something worse, in at least one of the files that meet it."""
        causes = set()
        for checked, finding in uses:
            if _cause(finding) not in causes and not self._was_latent(checked, finding):
                causes.add(_cause(finding))
        return [use for use in uses if _cause(use.finding) in causes]

    def _was_latent(self, checked: str, finding: Finding) -> bool:
        if not reaches(finding.severity, "high"):
            return False
        may_be_old = finding.rule_id.endswith("-name") and not self._is_inserted(finding)
        may_be = may_be_old or finding.rule_id == "text-contrast"
        return may_be and self._latent.includes(checked, finding)

    def _is_inserted(self, finding: Finding) -> bool:
        """A test that needs no parser, which a run on cached results must not load."""
        from uxhooks.lint.causes import ChangedFile

        change = next((each for each in self._changes if each.path == finding.file), None)
        if change and change.path not in self._changed_files:
            self._changed_files[change.path] = ChangedFile(change, self._old, self._new)
        return change is not None and self._changed_files[change.path].inserts(finding)

    @cached_property
    def _latent(self) -> LatentFaults:
        from uxhooks.lint.latent import LatentFaults

        return LatentFaults(self._session, self._settings, self._new, self._changes)

    def missing_waivers(self, waivers: list[Waiver]) -> list[Waiver]:
        """Call after `missing_findings`, which counts the parent's waivers."""
        added = []
        for waiver in waivers:
            self._waivers[waiver.rule, waiver.reason] -= 1
            if self._waivers[waiver.rule, waiver.reason] < 0:
                added.append(waiver)
        return added

    def _old_findings(self, paths: Iterable[str], rules: set[str]) -> dict[str, list[Occurrence]]:
        """The old findings of the files now at those paths. Each file is returned only once."""
        paths = [path for path in paths if path in self._old_paths]
        old_paths = [self._old_paths.pop(path) for path in paths]
        results = self._session.check(
            self._old, old_paths, named=set(old_paths), settings=self._settings, only=rules
        )
        self._waivers.update((each.rule, each.reason) for old in results for each in old.waivers)
        return {
            path: occurrences(old.findings, self._old)
            for path, old in zip(paths, results, strict=True)
        }


def _cause(finding: Finding) -> object:
    """A minor use of a token does not make its serious uses new."""
    return place(finding), finding.severity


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
        is_minor=cluster.is_minor,
        message=cluster.message,
        fix=cluster.fix,
        fingerprint=cluster.fingerprint,
        related=cluster.related,
        fixes=(),
    )
