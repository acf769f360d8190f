"""Ranks one manifest for a brief: constraints filter, fit and prior wins score."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from uxhooks import catalog
from uxhooks.catalog import Entry
from uxhooks.design.constraints import filter_for
from uxhooks.design.fit import Points
from uxhooks.design.learning import POINTS_PER_WIN
from uxhooks.design.reading import Demand, Reading

FORBIDDEN_SCORE = -100.0
DROP_BELOW = -50.0


class Lane(NamedTuple):
    key: str  # in `learning.bumps`
    label: str
    manifest: str
    picks: int
    column: str | None  # the ledger column that its wins are read from
    may_be_empty: bool = False


class Candidate(NamedTuple):
    entry: Entry
    score: float
    reasons: list[str]


@dataclass
class Ranking:
    lane: Lane
    picked: list[Candidate] = field(default_factory=list)
    runners_up: list[Candidate] = field(default_factory=list)
    bumps: dict[str, int] = field(default_factory=dict)
    narrowed_by: list[Demand] = field(default_factory=list)
    unmet: list[Demand] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry]:
        return [candidate.entry for candidate in self.picked]


def rank(
    lane: Lane, reading: Reading, fit: Callable[[Entry], Points], wins: Counter[str]
) -> Ranking:
    ranking = Ranking(lane)
    allowed = _allowed_ids(ranking, reading)
    named = reading.wanted(lane.manifest)
    scored = [
        _score(entry, fit, wins[entry["id"]], entry["id"] in named)
        if entry["id"] in allowed
        else Candidate(entry, FORBIDDEN_SCORE, [])
        for entry in catalog.entries(lane.manifest)
    ]
    standing = sorted(
        (candidate for candidate in scored if candidate.score >= DROP_BELOW),
        key=lambda each: (each.entry["id"] not in named, -each.score, each.entry["id"]),
    )
    count = lane.picks if lane.picks == 1 else max(lane.picks, len(allowed.intersection(named)))
    ranking.picked, ranking.runners_up = standing[:count], standing[count : count + 2]
    ranking.bumps = {name: POINTS_PER_WIN * wins[name] for name in sorted(wins) if name in allowed}
    ranking.unmet += [
        demand
        for demand in reading.demands
        if demand.kind == lane.manifest and demand.wanted and demand.value not in allowed
    ]
    return ranking


def _allowed_ids(ranking: Ranking, reading: Reading) -> set[str]:
    """Apply each demand in turn. One that would leave nothing is noted as unmet instead."""
    remaining = catalog.entries(ranking.lane.manifest)
    # Text in an uncovered script is unreadable, so scripts come first; then bans, then wishes.
    for demand in sorted(reading.demands, key=lambda each: (each.kind != "script", each.wanted)):
        if passes := filter_for(ranking.lane.manifest, demand):
            left = [entry for entry in remaining if passes(entry, demand)]
            if not left and not ranking.lane.may_be_empty:
                ranking.unmet.append(demand)
            elif len(left) < len(remaining):
                ranking.narrowed_by.append(demand)
                remaining = left
    return {entry["id"] for entry in remaining}


def _score(entry: Entry, fit: Callable[[Entry], Points], wins: int, is_named: bool) -> Candidate:
    points = sorted(fit(entry), key=lambda point: -point[0])
    reasons = [reason for value, reason in points if value > 0]
    if wins:
        noun = "win" if wins == 1 else "wins"
        reasons.insert(0, f"+{POINTS_PER_WIN * wins} from {wins} prior {noun}")
    if is_named:
        reasons.insert(0, "named in the brief")
    total = sum(value for value, _ in points) + POINTS_PER_WIN * wins
    return Candidate(entry, round(total, 4), reasons)
