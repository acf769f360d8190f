"""Lint many texts, sharing a large run among processes.

Workers are plain subprocesses: `multiprocessing` would run the caller's main script again on
macOS and Windows, and cannot stop a worker that is stuck in a regular expression.
"""

from __future__ import annotations

import gc
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from uxhooks.errors import UsageError
from uxhooks.lint.findings import FileResult
from uxhooks.lint.time_limit import can_interrupt

if TYPE_CHECKING:
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.styles.theme import Theme

CHARACTERS_PER_PROCESS = 150_000  # less work than this does not repay a process's start
MAX_PROCESSES = 4
WORKER_SECONDS = 10  # and as much again for each megabyte

Job = tuple[str, str]  # path, text
Progress = Callable[[int, int], None]  # done, total


class Batch:
    """Lints under one set of settings and one theme."""

    def __init__(self, settings: Settings, theme: Theme) -> None:
        self._settings = settings
        self._theme = theme
        self._check: Callable[[str, str], FileResult] | None = None

    def check(self, path: str, text: str) -> FileResult:
        return self.check_all([(path, text)])[0]

    def check_all(self, jobs: list[Job], progress: Progress | None = None) -> list[FileResult]:
        """The results, in the order of the jobs."""
        count = _process_count(jobs)
        by_size = sorted(jobs, key=lambda job: -len(job[1])) if count > 1 else jobs
        shares = [share for at in range(count) if (share := by_size[at::count])]
        # Where no timer can stop a project's pattern, only a separate process can be stopped.
        isolate = bool(self._settings.rulebook.own) and not can_interrupt()
        own_share = shares.pop() if shares and not isolate else []
        with _fewer_collections(), ExitStack() as stack:
            workers = [_Worker(stack, self._settings, self._theme, share) for share in shares]
            results = self._check_here(own_share, progress)
            for worker in workers:
                results += worker.results(isolate) or self._check_here(worker.jobs, progress)
        by_path = {result.path: result for result in results}
        return [by_path[path] for path, _ in jobs]

    def _check_here(self, jobs: list[Job], progress: Progress | None) -> list[FileResult]:
        results: list[FileResult] = []
        for path, text in jobs:
            if self._check is None:
                from uxhooks.lint.runner import Linter

                self._check = Linter(self._settings, self._theme).check
            results.append(self._check(path, text))
            if progress:
                progress(len(results), len(jobs))
        return results


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """Parsing makes objects so fast that the collector's default pace takes a tenth of a run."""
    pace = gc.get_threshold()
    gc.set_threshold(50_000, 10, 10)
    try:
        yield
    finally:
        gc.set_threshold(*pace)


def _process_count(jobs: list[Job]) -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    worthwhile = sum(len(text) for _, text in jobs) // CHARACTERS_PER_PROCESS
    return max(1, min(cores, worthwhile, len(jobs), MAX_PROCESSES))


class _Worker:
    """A process with its share. Files stand in for pipes, so neither side waits on the other."""

    def __init__(self, stack: ExitStack, settings: Settings, theme: Theme, jobs: list[Job]) -> None:
        import pickle
        from tempfile import TemporaryFile

        self.jobs = jobs
        self._process: subprocess.Popen[bytes] | None = None
        start = "import sys; sys.path[:] = sys.argv[1:]; import uxhooks.lint.batch as b; b.work()"
        try:
            self._output = stack.enter_context(TemporaryFile())  # noqa: SIM115
            with TemporaryFile() as request:
                pickle.dump((settings, theme, jobs), request)
                request.seek(0)
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-c", start, *sys.path],
                    stdin=request,
                    stdout=self._output,
                    stderr=subprocess.DEVNULL,
                )
        except OSError:
            return
        stack.callback(self._process.wait)
        stack.callback(self._process.kill)

    def results(self, has_deadline: bool) -> list[FileResult]:
        """Empty if the process failed, so that the caller does its share."""
        import pickle

        seconds = WORKER_SECONDS * (1 + sum(len(text) for _, text in self.jobs) / 1e6)
        try:
            if self._process is None or self._process.wait(seconds if has_deadline else None):
                return []
        except subprocess.TimeoutExpired:
            raise UsageError(
                "a pattern in .ux/rules runs away",
                "Take out nested repetition, such as (a+)+, or make it more specific.",
            ) from None
        self._output.seek(0)
        answer: list[FileResult] | UsageError = pickle.load(self._output)
        if isinstance(answer, UsageError):
            raise answer
        return answer


def work() -> None:
    """The worker's side."""
    import pickle

    from uxhooks.lint.runner import Linter

    settings, theme, jobs = pickle.load(sys.stdin.buffer)
    linter = Linter(settings, theme)
    answer: list[FileResult] | UsageError
    try:
        with _fewer_collections():
            answer = [linter.check(path, text) for path, text in jobs]
    except UsageError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)
