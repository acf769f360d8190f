"""Checks the files of a snapshot. Every entry point lints through a Session."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from uxhooks.base.escape import printable
from uxhooks.lint.cache import FactCache, ResultCache, digest, read_cached, write_cached
from uxhooks.lint.diagnostic import FileResult, unscanned
from uxhooks.lint.graph.project import ProjectGraph
from uxhooks.lint.merging import own_findings
from uxhooks.lint.parse import language_of
from uxhooks.lint.selection import is_unshipped, machine_made
from uxhooks.lint.settings import Settings
from uxhooks.lint.snapshot import Snapshot, UnreadableError, WorkTree
from uxhooks.lint.styles.theme import build_theme, is_theme_file

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Container, Iterable, Mapping
    from typing import TypeVar

    from uxhooks.lint.engine.runner import Checked, Linter, Progress
    from uxhooks.lint.graph.reader import Memos
    from uxhooks.lint.rule import Context
    from uxhooks.lint.styles.theme import Theme
    from uxhooks.project import Project

    _Value = TypeVar("_Value")

BYTES_PER_PROCESS = 150_000  # less work than this does not repay starting a process
_KEPT_VERSIONS = 4  # of the settings and the theme, such as the work tree's and HEAD's


class Session:
    """Holds everything that is kept between checks. Use it from one thread at a time.

    What it keeps is keyed by content, so it can check any snapshots in any order. Only
    `work_tree` can go out of date, and `invalidate` renews it. Caches are written in
    `cache_project`, which defaults to the project itself: after each check, or without `autosave`
    only by `save`.
    """

    def __init__(
        self,
        project: Project,
        use_cache: bool = True,
        progress: Progress | None = None,
        cache_project: Project | None = None,
        autosave: bool = True,
    ) -> None:
        self.autosave = autosave
        self.project = project
        self.work_tree = WorkTree(project)
        self._progress = progress
        self._store = (cache_project or project) if use_cache else None
        self._results = ResultCache(self._store)
        self._facts = FactCache(self._store)
        self._memos: Memos = {}
        self._settings: dict[str, Settings] = {}
        self._linters: dict[str, Linter] = {}

    def invalidate(self, paths: Iterable[str]) -> None:
        """Say which files or folders were edited, created or deleted on disk."""
        self.work_tree.invalidate(paths)

    def settings(self, snapshot: Snapshot | None = None) -> Settings:
        """The settings of a snapshot, by default the work tree."""
        files = (snapshot or self.work_tree).settings_files()
        key = digest(sorted(files.items()))
        return _recent(self._settings, key, lambda: Settings(self.project, files))

    def check(
        self,
        snapshot: Snapshot,
        paths: Collection[str],
        *,
        named: Container[str] = (),
        settings: Settings | None = None,
        only: set[str] | None = None,
    ) -> list[FileResult]:
        """A result for each path, in order. When all are cached, no parser or rule is imported.

        A `named` path is checked even if it is generated, or links out of the project. `settings`
        replace the snapshot's own. With `only`, the findings of other rules may be missing.
        A result may hold findings in other files: see `merging`.
        """
        checked = self.check_with_reads(snapshot, paths, named=named, settings=settings, only=only)
        return [result for result, _ in checked]

    def check_with_reads(
        self,
        snapshot: Snapshot,
        paths: Collection[str],
        *,
        named: Container[str] = (),
        settings: Settings | None = None,
        only: set[str] | None = None,
    ) -> list[Checked]:
        """As `check`, with what each result was derived from."""
        if not paths:
            return []
        settings = settings or self.settings(snapshot)
        key = digest(settings.key, _theme_key(snapshot))
        results: dict[str, Checked] = {}
        sizes, generated = {}, set()
        graph = self.graph(snapshot)
        for path in paths:
            try:
                _require_lintable(snapshot, path, path in named)
                if cached := self._results.find(path, key, only, graph.holds):
                    results[path] = cached
                    continue
                content = snapshot.read(path)
                if reason := machine_made(path, content):
                    if path not in named:
                        raise UnreadableError(reason)
                    generated.add(path)  # not cached, because other runs must skip it
                sizes[path] = len(content)
            except UnreadableError as error:
                results[path] = unscanned(path, str(error)), {}
        for result, reads in self._run(snapshot, settings, sizes, only) if sizes else ():
            results[result.path] = result, reads
            if not result.problems and result.path not in generated:
                self._results.add(key, only, reads, result)
        if self.autosave:
            self.save()
        return [results[path] for path in paths]

    def save(self) -> None:
        self._results.save()
        self._facts.save()

    def check_text(self, path: str, text: str) -> FileResult:
        """Check a draft of a work-tree file, uncached. The offsets are into `text` as given."""
        linter = self._linter(self.work_tree, self.settings())
        return own_findings(linter.check_text(self.work_tree, path, printable(text)))

    def context(self, snapshot: Snapshot, path: str, settings: Settings) -> Context:
        """A file as the rules see it, uncached."""
        return self._linter(snapshot, settings).context(snapshot, path)

    def graph(self, snapshot: Snapshot) -> ProjectGraph:
        """The imports of a snapshot as it is now. Ask again after `invalidate`."""
        return ProjectGraph(snapshot, self._facts, self._memos)

    def _run(
        self,
        snapshot: Snapshot,
        settings: Settings,
        sizes: Mapping[str, int],
        only: set[str] | None,
    ) -> list[Checked]:
        linter = self._linter(snapshot, settings)
        processes = sum(sizes.values()) // BYTES_PER_PROCESS
        if processes < 2 and not linter.needs_isolation:
            return linter.check_files(snapshot, list(sizes), only, self._progress)
        from uxhooks.lint.engine.workers import check_in_processes

        return check_in_processes(linter, snapshot, sizes, only, self._progress, processes)

    def _linter(self, snapshot: Snapshot, settings: Settings) -> Linter:
        from uxhooks.lint.engine.runner import Linter

        key = digest(settings.key, _theme_key(snapshot))
        return _recent(
            self._linters,
            key,
            lambda: Linter(settings, load_theme(snapshot, self._store), self._facts),
        )


def load_theme(snapshot: Snapshot, store: Project | None = None) -> Theme:
    """The snapshot's theme. While `store` has it cached, no theme file is parsed."""
    key = _theme_key(snapshot)
    slot = f"theme-{key[0]}"  # sixteen, so that branches seldom evict each other
    theme: Theme | None = read_cached(store, slot, key) if store else None
    if theme is None:
        texts = {}
        for path in snapshot.select(_shapes_theme):
            with suppress(UnreadableError):
                texts[path] = snapshot.text(path)
        theme = build_theme(texts)
        if store and texts:
            write_cached(store, slot, key, theme)
    return theme


def _theme_key(snapshot: Snapshot) -> str:
    return digest([(path, snapshot.content_id(path)) for path in snapshot.select(_shapes_theme)])


def _shapes_theme(path: str) -> bool:
    return is_theme_file(path) and not is_unshipped(path)


def _require_lintable(snapshot: Snapshot, path: str, is_named: bool) -> None:
    if language_of(path) is None:
        raise UnreadableError("not a kind of file that uxhooks reads")
    if not is_named and snapshot.leaves_project(path):
        raise UnreadableError("a link that leads outside the project")


def _recent(kept: dict[str, _Value], key: str, make: Callable[[], _Value]) -> _Value:
    """The value for a key, from a dict that holds the few most recently used."""
    kept[key] = value = kept.pop(key) if key in kept else make()
    if len(kept) > _KEPT_VERSIONS:
        del kept[next(iter(kept))]
    return value
