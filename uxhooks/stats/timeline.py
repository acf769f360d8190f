"""The geometry of the score chart: a bounded number of points, placed in percent."""

from collections import defaultdict
from statistics import fmean, median
from typing import NamedTuple

from uxhooks.base.times import DAY_SECONDS, iso_day, iso_time
from uxhooks.decisions.fold import CLEAN_SCORE
from uxhooks.stats.tally import Score

MOST_POINTS = 60
_GRID_STEP = 20


class Point(NamedTuple):
    """The scores that fall in one slice of time."""

    x: float
    when: str
    size: int
    mean: float
    lowest: float
    highest: float


class Timeline:
    def __init__(self, scores: list[Score]) -> None:
        """`scores` holds at least one, oldest first."""
        self._start, self._span = scores[0].ts, scores[-1].ts - scores[0].ts
        slices: dict[int, list[Score]] = defaultdict(list)
        for score in scores:
            slices[round(self._share(score.ts) * (MOST_POINTS - 1))].append(score)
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
