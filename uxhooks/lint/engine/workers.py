"""Shares a large run among processes.

They are plain subprocesses: `multiprocessing` would run the caller's main script again on macOS
and Windows, and cannot stop a worker that is stuck in a regular expression.
"""

from __future__ import annotations

import gc
import os
import pickle
import subprocess
import sys
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError

if TYPE_CHECKING:
    from collections.abc import Mapping

    from uxhooks.lint.engine.runner import Checked, Linter, Progress
    from uxhooks.lint.snapshot import Snapshot

    _Output = tuple[list[Checked], dict[str, str]]  # results, and new entries for FactCache

MAX_PROCESSES = 4
WORKER_SECONDS = 10  # and as much again for each megabyte
_HEAD_START = 100_000  # the bytes that this process lints while a worker starts
_BYTES_PER_FILE = 1000  # what even an empty file costs
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import work; work()"


def check_in_processes(
    linter: Linter,
    snapshot: Snapshot,
    sizes: Mapping[str, int],
    only: set[str] | None,
    progress: Progress | None,
    processes: int,
) -> list[Checked]:
    """Check the files in `sizes`, in any order. This process takes over from a failed worker."""
    shares = _share_out(sizes, max(1, min(processes, _core_count(), MAX_PROCESSES)))
    isolate = linter.needs_isolation
    own_share = [] if isolate else shares.pop(0)
    with ExitStack() as stack:
        workers = [_Worker(stack, (linter, snapshot, share, only)) for share in shares]
        checked = linter.check_files(snapshot, own_share, only, progress)
        for worker, share in zip(workers, shares, strict=True):
            seconds = WORKER_SECONDS * (1 + sum(sizes[path] for path in share) / 1e6)
            answer, facts = worker.results(seconds if isolate else None)
            linter.facts.update(facts)
            checked += answer or linter.check_files(snapshot, share, only, progress)
    return checked


def _core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _share_out(sizes: Mapping[str, int], count: int) -> list[list[str]]:
    """Shares that end together. The first is larger, because its process is already running."""
    shares: list[list[str]] = [[] for _ in range(count)]
    loads = [0, *[_HEAD_START] * (count - 1)]
    for path in sorted(sizes, key=lambda path: -sizes[path]):
        lightest = loads.index(min(loads))
        shares[lightest].append(path)
        loads[lightest] += sizes[path] + _BYTES_PER_FILE
    return [sorted(share) for share in shares if share]  # neighbours share a theme's tables


class _Worker:
    """A process with its share. It talks through files, so neither side blocks on a full pipe."""

    def __init__(self, stack: ExitStack, job: object) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._output = stack.enter_context(TemporaryFile())  # noqa: SIM115
            with TemporaryFile() as request:
                pickle.dump(job, request)
                request.seek(0)
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-c", _START, *sys.path],
                    stdin=request,
                    stdout=self._output,
                    stderr=subprocess.DEVNULL,
                )
        except OSError:
            return
        stack.callback(self._process.wait)
        stack.callback(self._process.kill)

    def results(self, seconds: float | None) -> _Output:
        """Empty if the process failed."""
        try:
            if self._process is None or self._process.wait(seconds):
                return [], {}
        except subprocess.TimeoutExpired:
            raise UsageError(
                "a pattern in .ux/rules runs away",
                "Take out nested repetition, such as (a+)+, or make it more specific.",
            ) from None
        self._output.seek(0)
        answer: _Output | UsageError = pickle.load(self._output)
        if isinstance(answer, UsageError):
            raise answer
        return answer


def work() -> None:
    """A worker's entry point."""
    gc.set_threshold(50_000)  # as in the process that started it
    linter, snapshot, paths, only = pickle.load(sys.stdin.buffer)
    answer: _Output | UsageError
    try:
        answer = linter.check_files(snapshot, paths, only), linter.facts.added
    except UsageError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)
