"""Did-you-mean for a name that nothing defines."""

from __future__ import annotations

from collections.abc import Iterable


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The one choice that is a slip of the keyboard away. Call it only once there is a finding."""
    from rapidfuzz.distance import OSA

    limit = min(2, len(word) // 4)
    ranked = sorted((OSA.distance(word, each, score_cutoff=limit), each) for each in set(choices))
    close = [choice for distance, choice in ranked[:2] if distance == ranked[0][0] <= limit]
    return close[0] if len(close) == 1 and close[0] != word else None


def did_you_mean(suggestion: str | None) -> str:
    """The end of a message."""
    return f"; did you mean {suggestion}?" if suggestion else ""
