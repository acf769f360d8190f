"""Ledger times as people read them, in UTC."""

from datetime import UTC, datetime

DAY_SECONDS = 24 * 3600
_LAST_TIMESTAMP = 32_503_680_000  # The year 3000: the most that every platform can format.


def iso_time(seconds: float | None) -> str:
    moment = datetime.fromtimestamp(min(max(seconds or 0, 0), _LAST_TIMESTAMP), UTC)
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def iso_day(seconds: float | None) -> str:
    return iso_time(seconds).partition("T")[0]
