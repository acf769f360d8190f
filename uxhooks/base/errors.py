"""User errors, warnings, and the handler that turns exceptions into exit codes."""

from __future__ import annotations

import os
import sys

from uxhooks.base.escape import for_terminal
from uxhooks.base.home import user_cache_dir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

EXIT_OK = 0
EXIT_REFUSED = 1
EXIT_USAGE = 2
EXIT_FAULT = 3
EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141

_warned: set[str] = set()


class UsageError(Exception):
    """Bad usage, config or input. It reads as one line: the cause, then the remedy."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        if not self.remedy:
            return self.cause
        stop = "" if self.cause.endswith((".", "?")) else "."
        return f"{self.cause}{stop} {self.remedy}"


def from_os_error(error: OSError, action: str = "use") -> UsageError:
    """Say which file failed and how to fix it."""
    import errno

    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        remedy = "Free some disk space, then try again."
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        remedy = "Check its owner and permissions."
    else:
        remedy = "Check the path."
    place = error.filename2 or error.filename or "a file"
    return UsageError(f"cannot {action} {place}: {error.strerror or error}", remedy)


def warn(message: str) -> None:
    """Tell the user once, however often the cause recurs in this process."""
    if message not in _warned:
        _warned.add(message)
        report(f"warning: {message}")


def guarded(command: Callable[[], int]) -> int:
    """Run a command, and turn whatever it raises into one line and an exit status."""
    try:
        status = command()
        sys.stdout.flush()
    except UsageError as error:
        report(str(error))
        return EXIT_USAGE
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        return _handle_broken_pipe()
    except OSError as error:
        report(str(from_os_error(error)))
        return EXIT_USAGE
    except Exception as error:
        report(describe_fault(error))
        return EXIT_FAULT
    return status


def _handle_broken_pipe() -> int:
    """The reader, such as `head`, closed the pipe. Keep the final flush from failing too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return EXIT_BROKEN_PIPE


def describe_fault(error: Exception) -> str:
    """Log the traceback of an internal error, and return the line that points to it."""
    import traceback

    summary = f"internal error ({type(error).__name__}: {error})"
    log_path = os.path.join(user_cache_dir(), "error.log")
    try:
        os.makedirs(os.path.dirname(log_path), exist_ok=True)
        with open(log_path, "w", encoding="utf-8", errors="backslashreplace") as log:
            traceback.print_exception(error, file=log)
    except OSError:
        return f"{summary}. Please report it; {log_path} could not be written."
    return f"{summary}. Please report it with the traceback in {log_path}"


def report(message: str) -> None:
    print(f"uxhooks: {for_terminal(message)}", file=sys.stderr)


def tolerate_narrow_consoles() -> None:
    """Print an escape instead of failing where the console's encoding lacks a character."""
    # Windows would give a pipe its legacy code page, but programs that read us expect UTF-8.
    encoding = "utf-8" if os.name == "nt" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
