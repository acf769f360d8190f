"""`evolve`: rounds of the rules' fixes, unsafe ones included, until the score levels off."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from uxhooks.lint.diagnostic import FileResult
from uxhooks.lint.fixes import fix_text
from uxhooks.lint.score import score

TARGET_SCORE = 90
MIN_GAIN = 5
MAX_ROUNDS = 5

Check = Callable[[str, str], FileResult]


class Evolution(NamedTuple):
    texts: dict[str, str]
    results: list[FileResult]
    scores: list[int]  # at the start, then after each round
    stopped: str  # target, plateau or rounds


def evolve(texts: Mapping[str, str], check: Check) -> Evolution:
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


def _improve(text: str, before: FileResult, check: Check) -> tuple[str, FileResult]:
    """Falls back to the safe fixes if the unsafe ones add a fault, such as too little contrast."""
    if not any(finding.fixes for finding in before.findings):
        return text, before
    check_text = partial(check, before.path)
    fixed, _ = fix_text(text, check_text, unsafe=True)
    after = check_text(fixed)
    if _faults(after) > _faults(before):
        fixed, _ = fix_text(text, check_text)
        after = check_text(fixed)
    return fixed, after


def _faults(result: FileResult) -> int:
    return sum(finding.kind != "system" and not finding.fixable for finding in result.findings)
