"""Renders the dashboard: one self-contained page, of bounded size however long the ledger is."""

from base64 import b64encode
from collections import defaultdict
from hashlib import sha256
from statistics import fmean, median
from typing import Any, NamedTuple

from uxhooks.base.escape import for_terminal
from uxhooks.base.pages import render_page
from uxhooks.base.times import DAY_SECONDS, iso_day, iso_time
from uxhooks.decisions.fold import CLEAN_SCORE, confidence_of, outcomes_of, state_of
from uxhooks.stats.tally import Bucket, Score, Tally

_MAX_BUCKETS = 8
_MAX_LESSONS = 20
_MAX_CHARACTERS = 280
_MAX_POINTS = 60
_GRID_STEP = 20
_ACTION_ORDER = ("promoted", "revisit", "pending", "rejected")


def render_dashboard(
    name: str,
    tally: Tally,
    buckets: list[Bucket],
    cold_start: int,
    lessons: list[dict[str, Any]],
) -> str:
    scores = tally.commit_scores or tally.run_scores
    ranked = sorted(lessons, key=lambda each: (_ACTION_ORDER.index(each["action"]), -each["count"]))
    script = render_page("stats-filter.js")
    return render_page(
        "stats.html",
        name=name,
        tally=tally,
        timeline=Timeline(scores) if scores else None,
        clean_score=CLEAN_SCORE,
        buckets=buckets[:_MAX_BUCKETS],
        bucket_count=len(buckets),
        cold_start=cold_start,
        lessons=ranked[:_MAX_LESSONS],
        lesson_count=len(lessons),
        # The page's Content Security Policy allows only this script.
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        visible=_visible,
        percent=percent,
        day=iso_day,
        state_of=state_of,
        outcomes_of=outcomes_of,
        confidence_of=confidence_of,
    )


def percent(part: float, whole: float) -> str:
    """Rounded, but 0% and 100% are shown only when exact."""
    if not part or not whole:
        return "0%"
    return "100%" if part >= whole else f"{min(max(round(100 * part / whole), 1), 99)}%"


def _visible(text: str | None) -> str:
    shown = for_terminal((text or "")[: _MAX_CHARACTERS + 1])
    return shown if len(shown) <= _MAX_CHARACTERS else f"{shown[:_MAX_CHARACTERS]}…"


class Point(NamedTuple):
    """The scores that fall in one slice of time."""

    x: float
    when: str
    size: int
    mean: float
    lowest: float
    highest: float


class Timeline:
    """The score chart's geometry, in percent. It needs at least one score, oldest first."""

    def __init__(self, scores: list[Score]) -> None:
        self._start, self._span = scores[0].ts, scores[-1].ts - scores[0].ts
        slices: dict[int, list[Score]] = defaultdict(list)
        for score in scores:
            slices[round(self._share(score.ts) * (_MAX_POINTS - 1))].append(score)
        self.points = list(map(self._point, slices.values()))
        self.size = len(scores)
        self.median = median(score.value for score in scores)
        self.latest = scores[-1].value
        self.lowest = min(point.lowest for point in self.points)
        self._floor = int(min(self.lowest, CLEAN_SCORE - _GRID_STEP) // _GRID_STEP * _GRID_STEP)
        self.grid = range(self._floor, 101, _GRID_STEP)

    def y(self, score: float) -> float:
        return round(100 * (100 - score) / (100 - self._floor), 2)

    @property
    def line(self) -> str:
        return " ".join(f"{point.x},{self.y(point.mean)}" for point in self.points)

    @property
    def band(self) -> str:
        """The outline of the range: along the highest scores, then back along the lowest."""
        top = [f"{point.x},{self.y(point.highest)}" for point in self.points]
        bottom = [f"{point.x},{self.y(point.lowest)}" for point in reversed(self.points)]
        return " ".join(top + bottom)

    @property
    def axis(self) -> list[str]:
        """The start, middle and end."""
        shares = (0, 0.5, 1) if self._span else (0,)
        return [self._label(self._start + share * self._span) for share in shares]

    def _point(self, scores: list[Score]) -> Point:
        ts, values = fmean(score.ts for score in scores), [score.value for score in scores]
        x = round(100 * self._share(ts), 2)
        return Point(x, self._label(ts), len(values), fmean(values), min(values), max(values))

    def _share(self, ts: float) -> float:
        return (ts - self._start) / self._span if self._span else 0.5

    def _label(self, ts: float) -> str:
        return iso_day(ts) if self._span > 2 * DAY_SECONDS else iso_time(ts)[:16].replace("T", " ")
