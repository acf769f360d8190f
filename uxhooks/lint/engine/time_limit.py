"""Stop work that runs away, regular expressions included."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

FILE_SECONDS = 30


class OutOfTime(BaseException):
    """Not an Exception, so that the handler for a crashing rule lets it pass."""


def can_interrupt() -> bool:
    """Only a signal stops `re`, and only the main thread of a POSIX process gets one."""
    threading = sys.modules.get("threading")  # without it there is one thread, and a hook has none
    is_main = threading is None or threading.current_thread() is threading.main_thread()
    return is_main and hasattr(signal, "setitimer")


@contextmanager
def time_limits_enabled() -> Iterator[None]:
    """Install the signal handler for a whole run, and restore the previous one afterwards."""
    if not can_interrupt():
        yield
        return
    previous = signal.signal(signal.SIGVTALRM, _expire)
    try:
        yield
    finally:
        signal.signal(signal.SIGVTALRM, previous)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise OutOfTime after that much processor time, which a busy machine does not inflate.

    Use it only inside `time_limits_enabled`: with no handler, the signal ends the process.
    """
    if not can_interrupt():
        yield
        return
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _expire(number: int, frame: object) -> None:
    raise OutOfTime
