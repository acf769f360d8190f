"""A lesson as commands, assistants and the dashboard show it: schemas/lesson.schema.json.

Its effect is how often its trigger occurred per commit, before and after the promotion.
"""

from collections.abc import Iterable
from typing import Literal, TypedDict

from uxhooks.base.times import iso_time
from uxhooks.lessons.book import LessonBook
from uxhooks.lessons.model import PROMOTED, Fields, Lesson
from uxhooks.lessons.triggers import BLOCKED, KINDS, TriggerLog, split_trigger

_AS_STORED = (
    *("id", "date", "title", "lesson", "observed_in", "evidence", "scope", "destination"),
    *("confidence", "count", "action", "promotion_reason", "rejection_reason", "revisit_reason"),
    *("changelog", "triggers", "merged_titles", "notes"),
)
MIN_COMMITS = 5
WINDOW_COMMITS = 100
MEASURED = "Measured: "

Verdict = Literal["too early", "no baseline", "fell", "unchanged", "rose"]


def views(book: LessonBook, lessons: Iterable[Lesson] | None = None) -> list[Fields]:
    """Reads the rest of the ledger only if some promotion can be measured."""
    wanted = list(book if lessons is None else lessons)
    log = TriggerLog.read(book.ledger, kinds_to_measure(wanted))
    return [view(lesson, log) for lesson in wanted]


def view(lesson: Lesson, log: TriggerLog) -> Fields:
    effect = _measure(lesson, log)
    is_promoted = lesson.action == PROMOTED
    promoted_at = lesson.promoted_at if is_promoted else None
    return {name: getattr(lesson, name) for name in _AS_STORED} | {
        "promoted_to": lesson.promoted_to if is_promoted else [],
        "promoted_at": iso_time(promoted_at) if promoted_at else None,
        "result": _result_of(lesson, effect),
        "effect": effect,
        "stale": lesson.is_stale,
    }


class Rate(TypedDict):
    occurrences: int
    commits: int
    per_commit: float | None


class Effect(TypedDict):
    trigger: str
    verdict: Verdict
    before: Rate
    after: Rate


def kinds_to_measure(lessons: Iterable[Lesson]) -> set[str]:
    return {split_trigger(trigger)[0] for trigger in map(_trigger_of, lessons) if trigger}


def _measure(lesson: Lesson, log: TriggerLog) -> Effect | None:
    """Compare the commits just before the promotion with the latest ones since."""
    trigger, promoted_at = _trigger_of(lesson), lesson.promoted_at
    if trigger is None or promoted_at is None:
        return None
    # Blocked attempts never leave a clone, so other clones' commits would only dilute them.
    only_local = split_trigger(trigger)[0] == BLOCKED
    commits = sorted(c.ts for c in log.commits.values() if c.is_local or not only_local)
    times = [each.ts for each in log.occurrences.get(trigger, {}).values()]
    before, after = (
        _rate(
            [ts for ts in times if (ts >= promoted_at) is is_after],
            [ts for ts in commits if (ts >= promoted_at) is is_after],
        )
        for is_after in (False, True)
    )
    verdict = _verdict(before, after)
    return {"trigger": trigger, "verdict": verdict, "before": before, "after": after}


def _result_of(lesson: Lesson, effect: Effect | None) -> str:
    """A result that a person wrote, else this ledger's figures, else imported ones."""
    if effect is None or (lesson.result and not lesson.result.startswith(MEASURED)):
        return lesson.result
    before, after = _in_words(effect["before"]), _in_words(effect["after"])
    if effect["verdict"] == "too early":
        return lesson.result or f"{MEASURED}too early to say; it takes {MIN_COMMITS} commits."
    if effect["verdict"] == "no baseline":
        return f"{MEASURED}{after} since the promotion; nothing earlier to compare with."
    return f"{MEASURED}{before} before the promotion, {after} after."


def _trigger_of(lesson: Lesson) -> str | None:
    triggers = lesson.triggers if lesson.action == PROMOTED else ()
    return next((each for each in triggers if split_trigger(each)[0] in KINDS), None)


def _rate(times: list[float], commits: list[float]) -> Rate:
    if len(commits) > WINDOW_COMMITS:
        times = [ts for ts in times if ts > commits[-WINDOW_COMMITS - 1]]
    total = min(len(commits), WINDOW_COMMITS)
    per_commit = round(len(times) / total, 3) if total else None
    return {"occurrences": len(times), "commits": total, "per_commit": per_commit}


def _verdict(before: Rate, after: Rate) -> Verdict:
    if after["commits"] < MIN_COMMITS or after["per_commit"] is None:
        return "too early"
    if not before["per_commit"]:
        return "no baseline"
    if after["per_commit"] == before["per_commit"]:
        return "unchanged"
    return "fell" if after["per_commit"] < before["per_commit"] else "rose"


def _in_words(rate: Rate) -> str:
    return f"{rate['per_commit'] or 0:.2f} per commit ({rate['occurrences']} in {rate['commits']})"
