"""Shows how far a slow step has come, on stderr."""

import sys

from uxhooks.base.errors import report


class Progress:
    """Silent unless `total` exceeds `slow_above`. A log gets a line for each quarter."""

    def __init__(self, label: str, total: int, slow_above: int) -> None:
        self._label = label
        self._total = total
        self._is_slow = total > slow_above
        self._in_place = self._is_slow and sys.stderr.isatty()
        self._shown: int | None = None

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_error: object) -> None:
        if self._in_place:
            print("\r" + " " * len(f"uxhooks: {self._label}: 100%"), end="\r", file=sys.stderr)

    def show(self, done: int) -> None:
        if not self._is_slow:
            return
        step = 1 if self._in_place else 25
        percent = min(100 * done // self._total // step * step, 100)
        if percent != self._shown and self._in_place:
            print(f"\ruxhooks: {self._label}: {percent}%", end="", file=sys.stderr, flush=True)
        elif percent != self._shown:
            report(f"{self._label}: {percent}%")
        self._shown = percent
