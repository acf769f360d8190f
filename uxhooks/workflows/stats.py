"""Gathers the ledger's aggregates from the trail, the recommender and the lessons."""

import os
from collections import Counter
from typing import Any

from uxhooks.base.files import write_atomic
from uxhooks.decisions import Ledger, Scope
from uxhooks.design.brief_parser import industry_key, ui_type_key
from uxhooks.design.learning import COLD_START_WINS
from uxhooks.lessons.book import LessonBook
from uxhooks.lessons.model import ACTIONS
from uxhooks.lessons.report import kinds_to_measure, view
from uxhooks.lessons.triggers import TriggerLog
from uxhooks.stats.tally import Bucket, Tally

# Their rows log that a command ran. Nobody decided anything.
_RUNS = ("lint", "audit", "evolve", "lesson")


def decision_stats(ledger: Ledger) -> dict[str, Any]:
    """The totals and buckets follow the ledger's scope. The rest is the project's own."""
    own = Ledger(ledger.project, Scope.PROJECT, ledger.enabled)
    tally = Tally()
    for row in own.decisions():
        tally.add(row)
    actions = Counter(lesson.action for lesson in LessonBook(own))
    totals = ledger.stats()
    runs = sum(totals["by_command"].get(command, 0) for command in _RUNS)
    return totals | {
        "trail_decisions": totals["total_decisions"] - runs,
        "buckets": _buckets(ledger),
        "commits": tally.commits(),
        "blocking_rules": tally.blocking_rules(),
        "confidence": tally.confidence(),
        "lessons": {action: actions[action] for action in ACTIONS},
    }


def write_dashboard(ledger: Ledger) -> str:
    """Write .ux/stats.html, and return its path."""
    from uxhooks.stats.dashboard import render_dashboard

    own = Ledger(ledger.project, Scope.PROJECT, ledger.enabled)
    project, book = ledger.project, LessonBook(own)
    tally, history = Tally(), TriggerLog(kinds_to_measure(book))
    for row in book.ledger.decisions():
        tally.add(row)
        if history.kinds:
            history.add(row)
    lessons = [view(lesson, history) for lesson in book]
    name = os.path.basename(project.root)
    page = render_dashboard(name, tally, _buckets(ledger), COLD_START_WINS, lessons)
    project.hide_local_files()
    write_atomic(path := project.ux_path("stats.html"), page)
    return path


def _buckets(ledger: Ledger) -> list[Bucket]:
    """Grouped by the recommender's own keys, so that `wins_needed` agrees with it."""
    wins: Counter[tuple[str, str]] = Counter()
    for (industry, ui_type), count in ledger.win_buckets().items():
        wins[industry_key(industry) or industry, ui_type_key(ui_type) or ui_type] += count
    return [
        {
            "industry": industry,
            "ui_type": ui_type,
            "wins": count,
            "wins_needed": max(COLD_START_WINS - count, 0),
        }
        for (industry, ui_type), count in sorted(wins.items(), key=lambda item: (-item[1], item[0]))
    ]
