"""Fills one slot of a recommendation: filters a manifest by constraints, then sorts it by score."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple

from uxhooks.base.wording import count
from uxhooks.catalog import TYPE_PAIRS
from uxhooks.design.learning import POINTS_PER_WIN, PastWins
from uxhooks.design.parsed_brief import Constraint, ParsedBrief
from uxhooks.design.scoring import Points
from uxhooks.design.slots import E, Slot

_MAX_REASONS_SHOWN = 3


class Candidate(NamedTuple, Generic[E]):
    entry: E
    score: float
    reasons: list[str]
    wins: int


class Ranking(Generic[E]):
    """`candidates` holds every entry that the constraints allow, best first."""

    def __init__(
        self,
        slot: Slot[E],
        parsed: ParsedBrief,
        points: Callable[[E], Points],
        past_wins: PastWins | None = None,
    ) -> None:
        self.slot = slot
        self.narrowed_by: list[Constraint] = []
        self.unmet: list[Constraint] = []
        allowed = {entry["id"]: entry for entry in self._filter(parsed.constraints)}
        named = parsed.wanted(slot.manifest.name)
        wins = past_wins.by_id(slot.column) if past_wins else Counter()
        self.candidates = sorted(
            (_score(e, points(e), wins[id_], id_ in named) for id_, e in allowed.items()),
            key=lambda each: (each.entry["id"] not in named, -each.score, each.entry["id"]),
        )
        size = 1 if slot.size == 1 else max(slot.size, len(allowed.keys() & named))
        self.picks = [candidate.entry for candidate in self.candidates[:size]]
        self._best_without_wins = min(
            self.candidates,
            key=lambda c: (
                c.entry["id"] not in named,
                round(POINTS_PER_WIN * c.wins - c.score, 4),
                c.entry["id"],
            ),
            default=None,
        )
        self.bumps = {id_: POINTS_PER_WIN * wins[id_] for id_ in sorted(wins) if id_ in allowed}
        self.unmet += [
            each
            for each in parsed.constraints
            if each.kind == slot.manifest.name and each.wanted and each.value not in allowed
        ]

    def _filter(self, constraints: Sequence[Constraint]) -> Sequence[E]:
        """Apply each constraint in turn. One that would empty a required slot is left unmet."""
        remaining = self.slot.manifest.entries
        # Scripts first, since text in an uncovered script is unreadable; then bans, then the rest.
        for constraint in sorted(constraints, key=lambda c: (c.kind != "script", c.wanted)):
            passing = [entry for entry in remaining if self.slot.allows(entry, constraint)]
            if not passing and self.slot.size == 1:
                self.unmet.append(constraint)
            elif len(passing) < len(remaining):
                self.narrowed_by.append(constraint)
                remaining = passing
        return remaining

    def choose(self, place: int) -> None:
        """Pick a runner-up instead, in a slot of one. Places count from 0."""
        self.candidates.insert(0, self.candidates.pop(place))
        self.picks = [self.candidates[0].entry]

    def displaced(self) -> str | None:
        """The id that would lead, if it is past wins that put the first pick ahead of it."""
        cold = self._best_without_wins
        if cold and self.candidates[0].wins > cold.wins and self.candidates[0].score >= cold.score:
            return cold.entry["id"]
        return None

    def warnings(self) -> Iterator[str]:
        for kind, value, _, term in self.unmet:
            if kind == "script" and not any(value in e["scripts"] for e in TYPE_PAIRS.entries):
                yield (
                    f'"{term}" needs the {value} script, which no type pair covers. Put a face '
                    f"that does, such as Noto {'Serif' if value == 'tibetan' else 'Sans'} "
                    f"{value.title()}, in MASTER.md."
                )
            else:
                yield (
                    f'"{term}" cannot be met: none of the {self.slot.manifest.name} fits both it '
                    "and the rest of the brief."
                )

    def explain(self) -> str:
        terms = ", ".join(dict.fromkeys(f'"{each.term}"' for each in self.narrowed_by))
        narrowed = f" Narrowed by {terms}." if terms else ""
        if not self.picks:
            return f"{self.slot.label}: none.{narrowed}"
        best, next_two = self.candidates[0], self.candidates[len(self.picks) :][:2]
        reasons = "; ".join(best.reasons[:_MAX_REASONS_SHOWN]) or "the best of what is left"
        text = f"{self.slot.label}: {best.entry['id']} ({best.score:.1f}): {reasons}."
        if others := self.picks[1:]:
            text += f" Then {', '.join(entry['id'] for entry in others)}."
        runners_up = ", ".join(f"{each.entry['id']} ({each.score:.1f})" for each in next_two)
        return text + narrowed + (f" Runners-up: {runners_up}." if runners_up else "")


def _score(entry: E, points: Points, wins: int, is_named: bool) -> Candidate[E]:
    largest_first = sorted(points, key=lambda point: -point[0])
    reasons = [reason for value, reason in largest_first if value > 0]
    if wins:
        reasons.insert(0, f"+{POINTS_PER_WIN * wins} from {count(wins, 'prior win')}")
    if is_named:
        reasons.insert(0, "named in the brief")
    total = sum(value for value, _ in largest_first) + POINTS_PER_WIN * wins
    return Candidate(entry, round(total, 4), reasons, wins)
