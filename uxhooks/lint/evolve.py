"""Rounds of safe fixes and of snapping near misses to the design system, all in memory."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from uxhooks.color import distance, parse_color
from uxhooks.lint.findings import Edit, FileResult, Finding
from uxhooks.lint.fix import apply_edits, fix_text
from uxhooks.lint.rules.helpers.tokens import nearest_color, nearest_length
from uxhooks.lint.score import score
from uxhooks.project.tokens import ROOT_FONT_PX, DesignSystem

TARGET_SCORE = 90
LEAST_GAIN = 5
MAX_ROUNDS = 5

# A little over the least difference that the eye can see, side by side.
_NEAR_COLOR = 0.03
_NEAR_PIXELS = 2
_NEAR_SHARE = 0.25

Check = Callable[[str, str], FileResult]


class Evolution(NamedTuple):
    texts: dict[str, str]
    results: list[FileResult]
    scores: list[int]  # at the start, then after each round
    stopped: str  # target, plateau or rounds


def evolve(texts: Mapping[str, str], check: Check, system: DesignSystem | None) -> Evolution:
    """The first round always runs, so that a good file still gets its fixes."""
    current = dict(texts)
    results = {path: check(path, text) for path, text in current.items()}
    scores = [score(list(results.values()))]
    while True:
        for path, before in results.items():
            current[path], results[path] = _improve(current[path], before, check, system)
        scores.append(score(list(results.values())))
        if stopped := reason_to_stop(scores):
            return Evolution(current, list(results.values()), scores, stopped)


def reason_to_stop(scores: list[int]) -> str | None:
    if scores[-1] >= TARGET_SCORE:
        return "target"
    if scores[-1] - scores[-2] < LEAST_GAIN:
        return "plateau"
    return "rounds" if len(scores) > MAX_ROUNDS else None


def _improve(
    text: str, before: FileResult, check: Check, system: DesignSystem | None
) -> tuple[str, FileResult]:
    """Snaps are dropped where they would bring a new fault, such as text just under contrast."""
    snaps = [edit for found in before.findings if system and (edit := _snap(found, text, system))]
    if not snaps and not any(found.edit for found in before.findings):
        return text, before
    check_text = partial(check, before.path)
    fixed = fix_text(apply_edits(text, snaps)[0], check_text)[0]
    after = check_text(fixed)
    if snaps and _faults(after) > _faults(before):
        fixed = fix_text(text, check_text)[0]
        after = check_text(fixed)
    return fixed, after


def _faults(result: FileResult) -> int:
    return sum(found.kind != "system" and not found.edit for found in result.findings)


def _snap(finding: Finding, text: str, system: DesignSystem) -> Edit | None:
    """The nearest token's value. The linter's own fix then swaps that for the token."""
    written = text[finding.start : finding.end]
    if finding.rule_id in ("off-system-color", "token-as-literal") and not finding.edit:
        snapped = _snap_color(written, system)
    elif finding.rule_id == "off-system-spacing":
        snapped = _snap_length(written, system.spacing)
    elif finding.rule_id == "off-system-radius":
        snapped = _snap_length(written, system.radii)
    else:
        return None
    return Edit(finding.start, finding.end, snapped) if snapped else None


def _snap_color(written: str, system: DesignSystem) -> str | None:
    if (color := parse_color(written)) is None:
        return None
    target = nearest_color(color, system).color
    snapped = target.with_alpha(color.alpha).hex
    return snapped if snapped != color.hex and distance(color, target) <= _NEAR_COLOR else None


def _snap_length(written: str, scale: Mapping[str, float]) -> str | None:
    """The unit stays, and a style object's bare number stays bare."""
    if not (length := re.fullmatch(r"(-?)(\d*\.?\d+)(px|rem|)", written)):
        return None
    sign, amount, unit = length.groups()
    per_unit = ROOT_FONT_PX if unit == "rem" else 1
    size = float(amount) * per_unit
    _, target = nearest_length(size, scale)
    is_near = abs(size - target) <= min(_NEAR_PIXELS, _NEAR_SHARE * size)
    return f"{sign}{target / per_unit:g}{unit}" if is_near else None
