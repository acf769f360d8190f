"""Lint a change: its files in full, with only the findings that it introduces marked new."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.diagnostic import CLUSTER_RULE, FileResult, Waiver, unscanned
from uxhooks.lint.engine.batch import Batch
from uxhooks.lint.novelty import Pairing, Sighting, mark_new, sightings
from uxhooks.lint.settings import Settings
from uxhooks.lint.sources.changes import Change, ignored
from uxhooks.lint.sources.contents import Contents, UnreadableError, Version, to_text
from uxhooks.lint.sources.exclusions import is_shipped_ui, machine_made
from uxhooks.lint.sources.themes import ThemeSource, theme_files_before

if TYPE_CHECKING:
    from uxhooks.project import Project


class Comparison:
    """`parents` holds the changes against each parent; what any parent has is not new."""

    def __init__(
        self,
        project: Project,
        parents: list[list[Change]],
        theme_files: Mapping[str, str],
        use_cache: bool = True,
    ) -> None:
        self._project = project
        self.settings = Settings(project)
        self._subjects = self._select(parents)
        self._parents = [[each for each in changes if self._has_past(each)] for changes in parents]
        store = project if use_cache else None
        self._theme = ThemeSource(project, theme_files, store)
        self._old_themes = [
            self._theme if before == theme_files else ThemeSource(project, before, store)
            for before in (theme_files_before(theme_files, changes) for changes in parents)
        ]
        self._contents = Contents(project, self._versions())
        self._batches: dict[str, Batch] = {}
        self._texts: dict[str, str] = {}

    def _select(self, parents: list[list[Change]]) -> dict[str, str]:
        """Path and blob of each UI file that differs from every parent."""
        first, *others = (
            {each.path: each.blob or "" for each in changes if each.is_linted(self._project)}
            for changes in parents
        )
        paths = {path for path in first if all(path in other for other in others)}
        paths -= ignored(self._project.require_repo(), paths)
        return {path: first[path] for path in sorted(paths)}

    def _has_past(self, change: Change) -> bool:
        """Whether findings may have come from the old file: it is edited, renamed or deleted."""
        is_gone = change.blob is None and is_shipped_ui(change.old_path)
        return bool(change.old_blob) and (change.path in self._subjects or is_gone)

    def _versions(self) -> Iterable[Version]:
        yield from self._subjects.items()
        for changes in self._parents:
            yield from ((change.old_path, change.old_blob or "") for change in changes)
        for theme in (self._theme, *self._old_themes):
            yield from theme.wanted()

    @cached_property
    def outcome(self) -> tuple[list[FileResult], list[Waiver]]:
        """The results, and the waivers that the change adds."""
        results = self._check_new_versions()
        new = {finding.fingerprint for result in results for finding in result.findings}
        waivers = [waiver for result in results for waiver in result.waivers]
        for changes, theme in zip(self._parents, self._old_themes, strict=True):
            past = _Past(changes, self._contents, self._batch(theme))
            new &= past.unexplained(results, self._texts)
            waivers = past.unexplained_waivers(waivers)
        return [mark_new(result, new) for result in results], waivers

    def _check_new_versions(self) -> list[FileResult]:
        skipped = []
        for path, blob in self._subjects.items():
            try:
                content = self._contents.read(path, blob)
                if reason := machine_made(path, content):
                    raise UnreadableError(reason)
                self._texts[path] = to_text(content)
            except UnreadableError as error:
                skipped.append(unscanned(path, str(error)))
        return self._batch(self._theme).check_all(list(self._texts.items())) + skipped

    def _batch(self, theme: ThemeSource) -> Batch:
        if theme.key not in self._batches:
            self._batches[theme.key] = Batch(self.settings, theme.load(self._contents))
        return self._batches[theme.key]


class _Past:
    """One parent's versions of the changed files, each linted only if it has to be."""

    def __init__(self, changes: list[Change], contents: Contents, batch: Batch) -> None:
        self._changes = {change.path: change for change in changes}
        self._contents = contents
        self._batch = batch
        self._waivers: Counter[tuple[str, str]] = Counter()

    def unexplained(self, results: list[FileResult], texts: Mapping[str, str]) -> set[str]:
        """The fingerprints of the findings that this parent lacks."""
        suspects = [result for result in results if result.findings or result.waivers]
        # An old finding explains only a new one of its own rule, so no other rule need run.
        rules = {each.rule_id for result in suspects for each in result.findings} - {CLUSTER_RULE}
        old = self._sightings((result.path for result in suspects), rules)
        rest = Pairing([], [])
        for result in suspects:
            pairing = Pairing(sightings(result, texts[result.path]), old.get(result.path, []))
            pairing.within_a_file()
            rest.new += pairing.new
            rest.old += pairing.old
        if rest.new:  # they may have moved here from a file that is now clean, or gone
            for found in self._sightings(list(self._changes), rules).values():
                rest.old += found
            rest.across_files()
        return {sighting.finding.fingerprint for sighting in rest.new}

    def unexplained_waivers(self, waivers: list[Waiver]) -> list[Waiver]:
        added = []
        for waiver in waivers:
            self._waivers[waiver.rule, waiver.reason] -= 1
            if self._waivers[waiver.rule, waiver.reason] < 0:
                added.append(waiver)
        return added

    def _sightings(self, paths: Iterable[str], rules: set[str]) -> dict[str, list[Sighting]]:
        """The old findings of the files now at those paths. Each file is given out once."""
        jobs = {}
        for path in paths:
            if change := self._changes.pop(path, None):
                with suppress(UnreadableError):
                    content = self._contents.read(change.old_path, change.old_blob or "")
                    jobs[path] = (change.old_path, to_text(content))
        found = {}
        results = self._batch.check_all(list(jobs.values()), only=rules)
        for path, result in zip(jobs, results, strict=True):
            found[path] = sightings(result, jobs[path][1])
            self._waivers.update((waiver.rule, waiver.reason) for waiver in result.waivers)
        return found
