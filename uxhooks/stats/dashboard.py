"""Draws the dashboard: one page that fetches nothing, and whose size the ledger's does not set."""

from base64 import b64encode
from hashlib import sha256
from typing import Any

from uxhooks.base.escape import for_terminal
from uxhooks.base.pages import render_page
from uxhooks.base.times import iso_day
from uxhooks.decisions.fold import CLEAN_SCORE
from uxhooks.stats.tally import Tally, confidence_of, state_of
from uxhooks.stats.timeline import Timeline

_MOST_BUCKETS = 8
_MOST_LESSONS = 20
_MOST_CHARACTERS = 280
_ACTION_ORDER = ("promoted", "revisit", "pending", "rejected")


def render_dashboard(
    name: str,
    tally: Tally,
    buckets: list[dict[str, Any]],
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
        buckets=buckets[:_MOST_BUCKETS],
        bucket_count=len(buckets),
        cold_start=cold_start,
        lessons=ranked[:_MOST_LESSONS],
        lesson_count=len(lessons),
        # The page's policy lets only this script run.
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        visible=_visible,
        percent=percent,
        day=iso_day,
        state_of=state_of,
        confidence_of=confidence_of,
    )


def percent(part: float, whole: float) -> str:
    """Never 0% for some, nor 100% for nearly all."""
    if not part or not whole:
        return "0%"
    return "100%" if part >= whole else f"{min(max(round(100 * part / whole), 1), 99)}%"


def _visible(text: str | None) -> str:
    shown = for_terminal((text or "")[: _MOST_CHARACTERS + 1])
    return shown if len(shown) <= _MOST_CHARACTERS else f"{shown[:_MOST_CHARACTERS]}…"
