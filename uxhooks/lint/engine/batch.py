"""Lint many texts, sharing a large run among processes."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.diagnostic import FileResult
from uxhooks.lint.engine.time_limit import can_interrupt, time_limits_enabled

if TYPE_CHECKING:
    from uxhooks.lint.engine.runner import Linter
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.styles.theme import Theme

CHARACTERS_PER_PROCESS = 150_000  # less work than this does not repay a process's start
MAX_PROCESSES = 4
_HEAD_START = 100_000  # the characters that we lint while a worker starts
_CHARACTERS_PER_FILE = 1000  # what even an empty file costs
_CHARACTERS_PER_COLLECTION = 100_000

Job = tuple[str, str]  # path, text
Progress = Callable[[int, int], None]  # done, total


class Batch:
    """Lints under one set of settings and one theme."""

    def __init__(self, settings: Settings, theme: Theme) -> None:
        self._settings = settings
        self._theme = theme

    def check(self, path: str, text: str) -> FileResult:
        return self.check_all([(path, text)])[0]

    def check_all(
        self, jobs: list[Job], progress: Progress | None = None, only: set[str] | None = None
    ) -> list[FileResult]:
        """The results, in the order of the jobs. With `only`, other rules may be left out."""
        shares = _share_out(jobs, _process_count(jobs))
        # Where no timer can stop a project's pattern, only a separate process can be stopped.
        isolate = bool(self._settings.rulebook.own) and not can_interrupt()
        if len(shares) < 2 and not isolate:
            return self.check_here(jobs, progress, only)
        from uxhooks.lint.engine.worker import Worker

        own_share = [] if isolate else shares.pop(0)
        with ExitStack() as stack:
            workers = [Worker(stack, self, share, only) for share in shares]
            results = self.check_here(own_share, progress, only)
            for worker in workers:
                results += worker.results(isolate) or self.check_here(worker.jobs, progress, only)
        by_path = {result.path: result for result in results}
        return [by_path[path] for path, _ in jobs]

    def check_here(
        self, jobs: list[Job], progress: Progress | None, only: set[str] | None
    ) -> list[FileResult]:
        results: list[FileResult] = []
        uncollected = 0
        with _collector_paused(), time_limits_enabled():
            for path, text in jobs:
                results.append(self._linter.check(path, text, only))
                uncollected += len(text)
                if uncollected > _CHARACTERS_PER_COLLECTION:
                    uncollected = 0
                    gc.collect(0)
                if progress:
                    progress(len(results), len(jobs))
        return results

    @cached_property
    def _linter(self) -> Linter:
        from uxhooks.lint.engine.runner import Linter

        return Linter(self._settings, self._theme)

    def __reduce__(self) -> tuple[type[Batch], tuple[Settings, Theme]]:
        """A worker makes its own linter."""
        return Batch, (self._settings, self._theme)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A document is all garbage when its file is done and none before, so we say when to look."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _share_out(jobs: list[Job], count: int) -> list[list[Job]]:
    """Shares that end together. The first is larger, because its process is already running."""
    shares: list[list[Job]] = [[] for _ in range(count)]
    loads = [0, *[_HEAD_START] * (count - 1)]
    for job in sorted(jobs, key=lambda job: -len(job[1])):
        lightest = loads.index(min(loads))
        shares[lightest].append(job)
        loads[lightest] += len(job[1]) + _CHARACTERS_PER_FILE
    return [sorted(share) for share in shares if share]  # neighbours share a theme's tables


def _process_count(jobs: list[Job]) -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    worthwhile = sum(len(text) for _, text in jobs) // CHARACTERS_PER_PROCESS
    return max(1, min(cores, worthwhile, len(jobs), MAX_PROCESSES))
