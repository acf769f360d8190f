"""`evolve`: rounds of safe fixes and snaps to the design system, until the score levels off."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from uxhooks.lint.diagnostic import FileResult, Finding, Fix
from uxhooks.lint.fixes import fix_text
from uxhooks.lint.score import score

TARGET_SCORE = 90
MIN_GAIN = 5
MAX_ROUNDS = 5

CheckFile = Callable[[str, str], FileResult]  # takes a path and its text


class Evolution(NamedTuple):
    texts: dict[str, str]
    results: list[FileResult]
    scores: list[int]  # at the start, then after each round
    stopped: str  # target, plateau or rounds


def evolve(texts: Mapping[str, str], check: CheckFile) -> Evolution:
    """The first round always runs, so that a good file still gets its fixes."""
    current = dict(texts)
    results = {path: check(path, text) for path, text in current.items()}
    scores = [score(list(results.values()))]
    while True:
        for path, before in results.items():
            current[path], results[path] = _improve(current[path], before, check)
        scores.append(score(list(results.values())))
        if stopped := reason_to_stop(scores):
            return Evolution(current, list(results.values()), scores, stopped)


def reason_to_stop(scores: list[int]) -> str | None:
    if scores[-1] >= TARGET_SCORE:
        return "target"
    if scores[-1] - scores[-2] < MIN_GAIN:
        return "plateau"
    return "rounds" if len(scores) > MAX_ROUNDS else None


def _improve(text: str, before: FileResult, check: CheckFile) -> tuple[str, FileResult]:
    if not any(_is_wanted(finding, fix) for finding in before.findings for fix in finding.fixes):
        return text, before
    fixed = fix_text(before.path, text, partial(check, before.path), _is_wanted)
    return fixed, check(before.path, fixed)


def _is_wanted(finding: Finding, fix: Fix) -> bool:
    return fix.safety == "safe" or finding.kind == "system"
