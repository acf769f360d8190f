"""Start Git now and take its output later. Loading `subprocess` costs a hook two such runs."""

from __future__ import annotations

import os
import select
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    Outcome = tuple[int, bytes, bytes]  # exit status, output, error output

_CHUNK = 1 << 16
_SIGPIPE = 13  # Python ignores it, and a child would inherit that
_SIGTERM = 15


class SpawnedProcess:
    """For POSIX systems."""

    def __init__(self, argv: list[str], env: dict[str, str], data: bytes) -> None:
        (stdin, self._input), (self._output, stdout), (self._errors, stderr) = (
            os.pipe() for _ in range(3)
        )
        self._open = {self._input, self._output, self._errors}
        streams = (stdin, stdout, stderr)
        moves = [(os.POSIX_SPAWN_DUP2, end, number) for number, end in enumerate(streams)]
        try:
            self._id = os.posix_spawnp(argv[0], argv, env, file_actions=moves, setsigdef=[_SIGPIPE])
        except BaseException:
            self._close(*self._open)
            raise
        finally:
            for end in streams:
                os.close(end)
        self._unsent = memoryview(data)
        os.set_blocking(self._input, False)
        self._send()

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
            status = self._wait()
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

    def _wait(self) -> int:
        try:
            return os.waitstatus_to_exitcode(os.waitpid(self._id, 0)[1])
        except ChildProcessError:  # whoever started us ignores SIGCHLD, so the status is gone
            return 0

    def _close(self, *ends: int) -> None:
        for end in ends:
            self._open.remove(end)
            os.close(end)


class PortableProcess:
    """For the rest."""

    def __init__(self, argv: list[str], env: dict[str, str], data: bytes) -> None:
        from subprocess import PIPE, Popen

        self._process = Popen(argv, env=env, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        self._data = data

    def finish(self) -> Outcome:
        output, errors = self._process.communicate(self._data)
        return self._process.returncode, output, errors


Process = SpawnedProcess | PortableProcess


def start_process(argv: list[str], env: dict[str, str], data: bytes = b"") -> Process:
    can_spawn = hasattr(os, "posix_spawnp") and hasattr(select, "poll")
    return SpawnedProcess(argv, env, data) if can_spawn else PortableProcess(argv, env, data)
