"""The cases in which to judge an element whose colours depend on conditions."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping

from uxhooks.lint.model import Branch

_NEGATED = r"!([\w$.?]+(?:\([^()]*\))?)"


def cases_of(
    rivals: Iterable[int], branches: Iterable[Branch], settled: Container[int]
) -> list[Branch]:
    """Each arm of each choice. Classes that compete, as in `{ a: x, b: y }`, take turns."""
    arms: dict[int, dict[Branch, None]] = {each: {} for each in rivals if each not in settled}
    for branch in branches:
        rest = tuple(step for step in branch if step[0] not in settled)
        if rest and rest[0][0] in arms:
            arms[rest[0][0]][rest] = None
    # `a && "x"` has a second arm, with no classes.
    firsts = {choice: {case[0][1] for case in found} for choice, found in arms.items()}
    off = {choice: int(0 in taken) for choice, taken in firsts.items() if len(taken) == 1}
    cases = [
        (*(step for step in off.items() if step[0] != choice), *case)
        for choice, found in arms.items()
        for case in found
    ]
    return [*cases, tuple(off.items())] if off and len(off) == len(arms) else cases


def with_twins(case: Branch, conditions: Mapping[int, str]) -> dict[int, int]:
    """The arm of each choice, and of those that have the same condition or its opposite."""
    arms: dict[int, int] = {}
    for choice, arm in case:
        arms[choice] = arm
        if test := conditions.get(choice):
            negated = re.fullmatch(_NEGATED, test)
            opposite = negated[1] if negated else re.fullmatch(_NEGATED, f"!{test}") and f"!{test}"
            arms |= {other: arm for other, text in conditions.items() if text == test}
            arms |= {other: int(not arm) for other, text in conditions.items() if text == opposite}
    return arms
