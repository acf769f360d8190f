"""Lint files and folders of the work tree, reporting everything in them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cached_property, partial

from uxhooks.base.files import decode, is_within, resolve_inside, write_atomic
from uxhooks.lint.cache import digest, digest_bytes
from uxhooks.lint.diagnostic import FileResult, unscanned
from uxhooks.lint.engine.batch import Batch, Progress
from uxhooks.lint.fixes import fix_text
from uxhooks.lint.parse import language_of
from uxhooks.lint.report import DEFAULTS, LintOptions, Report
from uxhooks.lint.result_cache import ResultCache
from uxhooks.lint.settings import Settings
from uxhooks.lint.sources.contents import Contents, UnreadableError, to_text
from uxhooks.lint.sources.discovery import WorkTree, locate_paths, project_around, relative_name
from uxhooks.lint.sources.exclusions import machine_made
from uxhooks.lint.sources.themes import ThemeSource, theme_files_among
from uxhooks.project import Project


def lint_paths(home: Project, paths: Sequence[str], options: LintOptions = DEFAULTS) -> Report:
    """A named file is always linted; a folder, less what does not ship."""
    locations = locate_paths(paths) or [home.root]
    for path in paths if options.fix else ():
        if is_within(home.root, os.path.abspath(path)):  # a linked folder must not lead us out
            resolve_inside(home.root, os.path.relpath(path, home.root))
    scanner = Scanner(project_around(home, locations), options.use_cache, store=home)
    named, found = set(), set()
    for location in locations:
        path = relative_name(scanner.project.root, location)
        if os.path.isdir(location):
            found.update(scanner.tree.under(path))
        else:
            named.add(path)
    return scanner.report(named, found, options).seen_from(home.root)


class Scanner:
    """A project's work tree with its settings and theme. Caches are kept in `store`."""

    def __init__(self, project: Project, use_cache: bool = True, store: Project | None = None):
        self.project = project
        self.tree = WorkTree(project)
        self.settings = Settings(project)
        self._store = (store or project) if use_cache else None
        self._contents = Contents(project)
        self._theme = ThemeSource(project, theme_files_among(self.tree.files), self._store)

    @cached_property
    def batch(self) -> Batch:
        return Batch(self.settings, self._theme.load(self._contents))

    def report(self, named: set[str], found: set[str], options: LintOptions) -> Report:
        results = self._check(named, found, options.progress)
        fixed = self.fix(results) if options.fix else 0
        if fixed:
            results = self._check(named, found, options.progress)
        return Report(self.settings, "paths", results, options, fixed=fixed)

    def fix(self, results: Sequence[FileResult]) -> int:
        """Rewrite the files whose findings offer edits. Return the number of edits."""
        total = 0
        for result in results:
            if any(finding.fixable and finding.new for finding in result.findings):
                total += self._fix_file(result.path)
        return total

    def _fix_file(self, path: str) -> int:
        location = resolve_inside(self.project.root, path)
        try:
            saved = decode(self._contents.read(path))
            text, count = fix_text(saved.text, partial(self.batch.check, path))
            content = saved.encode(text)
        except (UnreadableError, ValueError):  # gone, or damaged UTF-16
            return 0
        if count:
            write_atomic(location, content)
        return count

    def _check(
        self, named: set[str], found: set[str], progress: Progress | None
    ) -> list[FileResult]:
        paths = sorted(named | found)
        cache = self._result_cache() if found or len(named) > 1 else None
        results, jobs, digests = {}, [], {}
        for path in paths:
            try:
                content = self._read(path, path in named)
                digests[path] = digest_bytes(content)
                if cache and (result := cache.get(path, digests[path])):
                    results[path] = result
                else:
                    jobs.append((path, to_text(content)))
            except UnreadableError as error:
                results[path] = unscanned(path, str(error))
        for result in self.batch.check_all(jobs, progress) if jobs else ():
            results[result.path] = result
            if cache:
                cache.put(result, digests[result.path])
        if cache:
            cache.save()
        return [results[path] for path in paths]

    def _result_cache(self) -> ResultCache | None:
        key = digest(self.settings.key, self._theme.key)
        return ResultCache(self._store, self.project.root, key) if self._store else None

    def _read(self, path: str, is_named: bool) -> bytes:
        if is_named:
            if language_of(path) is None:
                raise UnreadableError("not a kind of file that uxhooks reads")
            return self._contents.read(path)
        root = self.project.root
        location = os.path.join(root, path)
        if os.path.islink(location) and not is_within(root, os.path.realpath(location)):
            raise UnreadableError("a link that leads outside the project")
        content = self._contents.read(path)
        if reason := machine_made(path, content):
            raise UnreadableError(reason)
        return content
