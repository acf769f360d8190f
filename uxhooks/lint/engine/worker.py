"""A process that lints a share of a large run.

It is a plain subprocess: `multiprocessing` would run the caller's main script again on macOS and
Windows, and cannot stop a worker that is stuck in a regular expression.
"""

from __future__ import annotations

import gc
import pickle
import subprocess
import sys
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError

if TYPE_CHECKING:
    from uxhooks.lint.diagnostic import FileResult
    from uxhooks.lint.engine.batch import Batch, Job

WORKER_SECONDS = 10  # and as much again for each megabyte
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import work; work()"


class Worker:
    """A process with its share. Files stand in for pipes, so neither side waits on the other."""

    def __init__(
        self, stack: ExitStack, batch: Batch, jobs: list[Job], only: set[str] | None
    ) -> None:
        self.jobs = jobs
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._output = stack.enter_context(TemporaryFile())  # noqa: SIM115
            with TemporaryFile() as request:
                pickle.dump((batch, jobs, only), request)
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

    def results(self, has_deadline: bool) -> list[FileResult]:
        """Empty if the process failed, so that the caller does its share."""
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
    gc.disable()
    batch, jobs, only = pickle.load(sys.stdin.buffer)
    answer: list[FileResult] | UsageError
    try:
        answer = batch.check_here(jobs, None, only)
    except UsageError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)
    gc.freeze()  # spares a last collection at exit, which the caller would wait for
