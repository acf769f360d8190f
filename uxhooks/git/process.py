"""Run programs with `posix_spawn` where there is one: `subprocess` is slow to import."""

from __future__ import annotations

import os
import select
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

    Outcome = tuple[int, bytes, bytes]  # exit status, output, error output

_CHUNK = 1 << 16
_SIGPIPE = 13  # Python ignores it, and a child would inherit that
_SIGTERM = 15
_CAN_SPAWN = hasattr(os, "posix_spawnp") and hasattr(select, "poll")

if os.name == "nt":
    # Windows would otherwise prefer a git.exe in the current folder, which a repository may hold.
    os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"


def run(argv: list[str], env: dict[str, str], data: bytes = b"") -> Outcome:
    """Run a program to its end, with `data` as its input."""
    if _CAN_SPAWN:
        return _Exchange(argv, env, data).finish()
    import subprocess

    done = subprocess.run(argv, env=env, input=data, capture_output=True, check=False)
    return done.returncode, done.stdout, done.stderr


class Coprocess:
    """A program that stays running and answers requests. Its error output is dropped."""

    def __init__(self, argv: list[str], env: dict[str, str]) -> None:
        (stdin, requests), (answers, stdout) = os.pipe(), os.pipe()
        self.requests: IO[bytes] = os.fdopen(requests, "wb", buffering=0)
        self.answers: IO[bytes] = os.fdopen(answers, "rb")
        streams = (stdin, stdout, os.open(os.devnull, os.O_WRONLY))
        try:
            if _CAN_SPAWN:
                process_id = _spawn(argv, env, streams)
                self._wait: Callable[[], int] = lambda: _wait(process_id)
            else:
                from subprocess import Popen

                self._wait = Popen(
                    argv, env=env, stdin=stdin, stdout=stdout, stderr=streams[2]
                ).wait
        finally:
            for end in streams:
                os.close(end)

    def close(self) -> None:
        self.requests.close()
        self.answers.close()
        self._wait()


class _Exchange:
    """Feeds a program and reads both its outputs at once, so that no full pipe blocks it."""

    def __init__(self, argv: list[str], env: dict[str, str], data: bytes) -> None:
        (stdin, self._input), (self._output, stdout), (self._errors, stderr) = (
            os.pipe() for _ in range(3)
        )
        self._open = {self._input, self._output, self._errors}
        streams = (stdin, stdout, stderr)
        try:
            self._id = _spawn(argv, env, streams)
        except BaseException:
            self._close(*self._open)
            raise
        finally:
            for end in streams:
                os.close(end)
        self._unsent = memoryview(data)
        os.set_blocking(self._input, False)

    def finish(self) -> Outcome:
        received: dict[int, list[bytes]] = {self._output: [], self._errors: []}
        try:
            while self._open:
                for end in self._ready():
                    if end == self._input:
                        self._send()
                    elif chunk := os.read(end, _CHUNK):
                        received[end].append(chunk)
                    else:
                        self._close(end)
        except BaseException:
            os.kill(self._id, _SIGTERM)
            raise
        finally:
            self._close(*self._open)
            status = _wait(self._id)
        return status, b"".join(received[self._output]), b"".join(received[self._errors])

    def _ready(self) -> list[int]:
        poller = select.poll()
        for end in self._open:
            poller.register(end, select.POLLOUT if end == self._input else select.POLLIN)
        return [end for end, _ in poller.poll()]

    def _send(self) -> None:
        try:
            with suppress(BlockingIOError):
                self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BrokenPipeError:  # its exit status will say why it stopped reading
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._close(self._input)

    def _close(self, *ends: int) -> None:
        for end in ends:
            self._open.remove(end)
            os.close(end)


def _spawn(argv: list[str], env: dict[str, str], streams: tuple[int, int, int]) -> int:
    moves = [(os.POSIX_SPAWN_DUP2, end, number) for number, end in enumerate(streams)]
    return os.posix_spawnp(argv[0], argv, env, file_actions=moves, setsigdef=[_SIGPIPE])


def _wait(process_id: int) -> int:
    try:
        return os.waitstatus_to_exitcode(os.waitpid(process_id, 0)[1])
    except ChildProcessError:  # our parent ignores SIGCHLD, so the status is lost
        return 0
