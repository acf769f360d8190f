"""Times as the ledger stores them, and as people read them, in UTC."""

import time

DAY_SECONDS = 24 * 3600
_LAST_TIMESTAMP = 32_503_680_000  # The year 3000: the most that every platform can format.


def iso_time(seconds: float | None) -> str:
    moment = time.gmtime(min(max(seconds or 0, 0), _LAST_TIMESTAMP))
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", moment)


def iso_day(seconds: float | None) -> str:
    return iso_time(seconds).partition("T")[0]


def elapsed_ms(started: float) -> int:
    """`started` is a `time.monotonic()`."""
    return round((time.monotonic() - started) * 1000)
