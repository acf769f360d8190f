"""What a change breaks in other files: through a token, a stylesheet, a config or a component."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.base import globs
from uxhooks.git.changes import Change
from uxhooks.lint.diagnostic import CLUSTER_RULE, WAIVER_RULE, FileResult, Finding, Location
from uxhooks.lint.engine.time_limit import FILE_SECONDS, OutOfTime, time_limit, time_limits_enabled
from uxhooks.lint.merging import found_elsewhere, own_findings, place, with_findings
from uxhooks.lint.pairing import Pairing, occurrences
from uxhooks.lint.parse import ParseLimitError, parse
from uxhooks.lint.parse.languages import STYLE_LANGUAGES, language_of
from uxhooks.lint.selection import is_scanned, machine_made, may_affect
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import UnreadableError

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Iterator, Sequence

    from uxhooks.lint.causes import ChangedFile
    from uxhooks.lint.graph.dependants import Reach
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.snapshot import Snapshot

MAX_DEPTH = 12  # imports between a changed file and one that is checked for it
MAX_IMPORTERS = 2000  # files that are checked because they import a changed one


class Use(NamedTuple):
    """A finding outside the changed files' own results, and the file whose check made it."""

    checked: str
    finding: Finding


class IndirectEffects:
    """One snapshot's changes against one parent."""

    def __init__(
        self, session: Session, settings: Settings, snapshot: Snapshot, changes: list[Change]
    ) -> None:
        self._session = session
        self._settings = settings
        self._new = snapshot
        self._old = snapshot.before(changes)
        self._changes = {change.path: change for change in changes}
        self._changed_files: dict[str, ChangedFile] = {}

    @cached_property
    def _reaches(self) -> dict[str, Reach]:
        """The changed files that others may notice."""
        exclude = self._settings.config.exclude
        changes = [
            change
            for path, change in self._changes.items()
            if may_affect(path) and not (exclude and globs.matches(path, exclude))
            if not self._is_built(change)
        ]
        if not changes:
            return {}
        from uxhooks.lint.graph.dependants import reach_of

        old, new = self._session.graph(self._old), self._session.graph(self._new)
        found = {}
        with time_limits_enabled():
            for change in changes:  # one that takes too long is also skipped by its own check
                with suppress(OutOfTime), time_limit(FILE_SECONDS):
                    found[change.path] = reach_of(change, old, new)
        return {path: reach for path, reach in found.items() if reach is not None}

    def _is_built(self, change: Change) -> bool:
        """A tool's output is rewritten whole, so it has no line to blame. Its source is judged."""
        with suppress(UnreadableError):
            return bool(change.blob and machine_made(change.path, self._new.read(change.path)))
        return False

    def uses_in_dependants(self, checked: Collection[str], causes: Collection[str]) -> list[Use]:
        """Every finding of the files that depend on those causes, less the `checked` files."""
        reaches = {path: reach for path, reach in self._reaches.items() if path in causes}
        results = self._check_dependants(reaches, checked) if reaches else ()
        return [
            Use(result.path, finding)
            for result in results
            for finding in (
                *own_findings(result).findings,
                *found_elsewhere(result, self._settings),
            )
            if finding.rule_id not in (CLUSTER_RULE, WAIVER_RULE)
        ]

    def _check_dependants(
        self, reaches: dict[str, Reach], checked: Collection[str]
    ) -> Iterator[FileResult]:
        """Importers are followed outwards for as long as their checks read a changed file."""
        from uxhooks.lint.graph.dependants import files_in, passes_on

        graph, exclude = self._session.graph(self._new), self._settings.config.exclude
        changed = {f"{kind} {path}" for path in reaches for kind in ("importable_id", "interface")}
        nearby = {path for reach in {*reaches.values()} for path in files_in(graph, reach)}
        seen, frontier, direct = {*reaches}, [*reaches], {*reaches}
        for depth in range(MAX_DEPTH):
            found = {importer: path for path in frontier for importer in graph.importers(path)}
            importers = sorted(found.keys() - seen)[: max(0, MAX_IMPORTERS - len(seen))]
            paths = sorted({*importers, *nearby} - seen if depth == 0 else importers)
            seen.update(paths)
            wanted = [path for path in paths if path not in checked and is_scanned(path, exclude)]
            unaffected = set()
            for result, reads in self._session.check_with_reads(
                self._new, wanted, settings=self._settings
            ):
                yield result
                # A direct importer may wrap a component without rendering it: styled(Button).
                if changed.isdisjoint(reads) and found.get(result.path) not in direct:
                    unaffected.add(result.path)
            barrels = {path for path in importers if passes_on(graph, path)}
            direct |= {path for path in barrels if found[path] in direct}
            frontier = [path for path in importers if path in barrels or path not in unaffected]
            if not frontier:
                break

    def new_uses(self, uses: Iterable[Use]) -> list[Use]:
        """Those whose cause is in the change.

        A fault in a component or a theme is old if the same use would have met it there before,
        so it is looked for with the old component and styles, and everything else as it is now.
        """
        groups: dict[frozenset[str] | None, list[Use]] = {}
        for use in uses:
            home = use.finding.file
            if home == use.checked:
                groups.setdefault(None, []).append(use)
            elif undone := (self._styles | (self._changes.keys() & {home})) - {use.checked}:
                groups.setdefault(frozenset(undone), []).append(use)
        return [
            use
            for undone, group in groups.items()
            for use in self._missing_from(self._without(undone) if undone else self._old, group)
        ]

    @cached_property
    def _styles(self) -> set[str]:
        return {
            path
            for path, reach in self._reaches.items()
            if reach.folders or language_of(path) in STYLE_LANGUAGES
        }

    def _without(self, paths: Iterable[str]) -> Snapshot:
        """Those files get their old content but keep their new names, which imports now use."""
        changes = map(self._changes.__getitem__, paths)
        return self._new.before([Change(c.path, c.blob, c.path, c.old_blob) for c in changes])

    def _missing_from(self, old: Snapshot, uses: list[Use]) -> Iterator[Use]:
        by_file: dict[str, list[Finding]] = {}
        for use in uses:
            by_file.setdefault(use.checked, []).append(use.finding)
        rules = {use.finding.rule_id for use in uses}
        for result in self._session.check(old, [*by_file], settings=self._settings, only=rules):
            if not result.scanned:
                continue  # nothing is known about it, so nothing is new
            places = {place(each) for each in result.findings if each.file not in self._changes}
            unmatched = [each for each in by_file[result.path] if place(each) not in places]
            edited = [each for each in unmatched if each.file in self._changes]
            earlier = [each for each in result.findings if edited and each.file in self._changes]
            pairing = Pairing(occurrences(edited, self._new), occurrences(earlier, old))
            pairing.within_a_file()
            kept = [each for each in unmatched if each.file not in self._changes]
            kept += [occurrence.finding for occurrence in pairing.new]
            # An old fault in a token is no excuse for the text that the change makes fail too.
            shown = {spot for each in result.findings for spot in _spots(each, result.path)}
            for each in by_file[result.path]:
                if each in kept or (
                    self._is_style(each.file) and _spots(each, result.path) - shown
                ):
                    yield Use(result.path, each)

    def blame(self, results: list[FileResult], uses: Sequence[Use]) -> list[FileResult]:
        """Add the uses to the changed files' results, each at the line that causes it."""
        moved, kept = self._at_causes(uses) if uses else [], []
        for result in results:
            pairs = [(each, each.new and self._at_changed_token(each)) for each in result.findings]
            kept.append(result._replace(findings=tuple(each for each, at in pairs if not at)))
            moved += [at for _, at in pairs if at]
        if not moved:
            return results
        merged = with_findings(kept, self._unwaived(_counted(moved)))
        return [each if each.problems else each._replace(scanned=True) for each in merged]

    def _at_causes(self, uses: Sequence[Use]) -> list[Finding]:
        from uxhooks.lint.causes import Bisection, named_cause

        # Styles go last: when a finding needs a new use and a new colour, the colour is blamed.
        files = [self._changed_file(path) for path in sorted(self._reaches, key=self._is_style)]
        moved: list[Finding] = []
        alike: dict[object, list[Use]] = {}
        for use in uses:
            finding = use.finding
            suspects = [file for file in files if file.path != use.checked]
            if named := named_cause(finding, suspects):
                moved.append(named)
            else:
                tag = finding.excerpt[finding.mark_start : finding.mark_end].partition(" ")[0]
                alike.setdefault((finding.rule_id, finding.message, tag), []).append(use)
        bisection = Bisection(files, self._new, self._trial)
        for group in sorted(alike.values(), key=len, reverse=True):
            moved += bisection.blame(group[0].checked, [use.finding for use in group])
        return moved

    def _at_changed_token(self, finding: Finding) -> Finding | None:
        """A changed file's new finding on an untouched line belongs at the token that changed."""
        paths = {at.file for at, _ in finding.related if at.file in self._changes}
        if not paths or not (styles := sorted(paths & self._styles)):
            return None
        from uxhooks.lint.causes import named_cause

        if finding.file in self._changes and self._changed_file(finding.file).touches(finding):
            return None
        return named_cause(finding, [*map(self._changed_file, styles)])

    def _is_style(self, path: str) -> bool:
        """Whether it is a changed file that styles others."""
        return path in self._styles

    def _changed_file(self, path: str) -> ChangedFile:
        from uxhooks.lint.causes import ChangedFile

        if path not in self._changed_files:
            self._changed_files[path] = ChangedFile(self._changes[path], self._old, self._new)
        return self._changed_files[path]

    @cached_property
    def _scratch_session(self) -> Session:
        """Half-applied changes must not push real versions out of the caches."""
        return Session(self._session.project, autosave=False)

    def _trial(self, snapshot: Snapshot, path: str) -> FileResult:
        return self._scratch_session.check(snapshot, [path], settings=self._settings)[0]

    def _unwaived(self, findings: list[Finding]) -> list[Finding]:
        from uxhooks.lint.engine.waivers import MARKER, Waivers
        from uxhooks.lint.model import Span
        from uxhooks.lint.rule import Hit

        kept = []
        for path in sorted({finding.file for finding in findings}):
            here = [finding for finding in findings if finding.file == path]
            if MARKER in (text := self._new.text(path)):
                with suppress(ParseLimitError):
                    document = parse(path, text)
                    waive = Waivers(document).waive
                    span = partial(Span, document.file)
                    here = [f for f in here if not waive(f.rule_id, Hit(span(f.start, f.end), ""))]
            kept += here
        return kept


def _spots(finding: Finding, path: str) -> set[tuple[str, int]]:
    """The places in a file that a finding concerns."""
    places: list[Finding | Location] = [finding, *(at for at, _ in finding.related)]
    return {(finding.rule_id, at.start) for at in places if at.file == path}


def _counted(findings: list[Finding]) -> list[Finding]:
    """Say that the fault shows elsewhere, and in how many places."""
    counts = Counter(key for key, _ in {(place(each), each.related[:1]) for each in findings})

    def message(finding: Finding) -> str:
        count = counts[place(finding)]
        where = f"{count} other places" if count > 1 else "another place"
        return f"This change affects {where}: {finding.message}"

    return [each._replace(message=message(each)) if each.related else each for each in findings]
