"""Result after reuse: how often a lesson's trigger occurred per commit, before and after."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from uxhooks.lessons.history import BLOCKED, KINDS, History, split_trigger
from uxhooks.lessons.model import PROMOTED, Lesson

LEAST_COMMITS = 5
WINDOW_COMMITS = 100
MEASURED = "Measured: "

Verdict = Literal["too early", "no baseline", "fell", "unchanged", "rose"]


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


def measure(lesson: Lesson, history: History) -> Effect | None:
    """Compare the commits just before the promotion with the latest ones since."""
    trigger, promoted_at = _trigger_of(lesson), lesson.promoted_at
    if trigger is None or promoted_at is None:
        return None
    # Blocked attempts never leave a clone, so other clones' commits would only dilute them.
    only_local = split_trigger(trigger)[0] == BLOCKED
    commits = sorted(c.ts for c in history.commits.values() if c.is_local or not only_local)
    times = [each.ts for each in history.occurrences.get(trigger, {}).values()]
    before, after = (
        _rate(
            [ts for ts in times if (ts >= promoted_at) is is_after],
            [ts for ts in commits if (ts >= promoted_at) is is_after],
        )
        for is_after in (False, True)
    )
    verdict = _verdict(before, after)
    return {"trigger": trigger, "verdict": verdict, "before": before, "after": after}


def result_of(lesson: Lesson, effect: Effect | None) -> str:
    """A person's word, else this ledger's figures, else those that an import brought."""
    if effect is None or (lesson.result and not lesson.result.startswith(MEASURED)):
        return lesson.result
    before, after = _in_words(effect["before"]), _in_words(effect["after"])
    if effect["verdict"] == "too early":
        return lesson.result or f"{MEASURED}too early to say; it takes {LEAST_COMMITS} commits."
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
    if after["commits"] < LEAST_COMMITS or after["per_commit"] is None:
        return "too early"
    if not before["per_commit"]:
        return "no baseline"
    if after["per_commit"] == before["per_commit"]:
        return "unchanged"
    return "fell" if after["per_commit"] < before["per_commit"] else "rose"


def _in_words(rate: Rate) -> str:
    return f"{rate['per_commit'] or 0:.2f} per commit ({rate['occurrences']} in {rate['commits']})"
