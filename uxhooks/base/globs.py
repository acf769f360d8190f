"""Path patterns in the style of .gitignore."""

from __future__ import annotations

from fnmatch import fnmatchcase
from functools import cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def matches(path: str, patterns: Iterable[str]) -> bool:
    """Whether the last pattern that fits `path`, or a folder above it, is not negated by `!`."""
    names = path.split("/")
    matched = False
    for pattern in patterns:
        negated = pattern.startswith("!")
        if negated == matched and _fits(names, _segments(pattern.removeprefix("!"))):
            matched = not negated
    return matched


@cache
def _segments(pattern: str) -> tuple[str, ...]:
    trimmed = pattern.strip().replace("\\", "/").rstrip("/")
    segments = tuple(part for part in trimmed.split("/") if part not in ("", "."))
    return segments if "/" in trimmed or not segments else ("**", *segments)


def _fits(names: list[str], segments: tuple[str, ...]) -> bool:
    # Tracking every position at once keeps a pattern with many `**` from backtracking.
    reached = {0} if segments else set()
    for segment in segments:
        if segment == "**":
            reached = set(range(min(reached), len(names) + 1))
        else:
            reached = {
                at + 1
                for at in reached
                if at < len(names) and (names[at] == segment or fnmatchcase(names[at], segment))
            }
        if not reached:
            break
    return bool(reached)
