"""Recommends for a brief, and leaves the result where the next step and the hooks find it."""

import time
from contextlib import suppress

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Ledger
from uxhooks.design.brief import Brief
from uxhooks.design.recommender import Recommendation, build_recommendation
from uxhooks.project import Project
from uxhooks.trail.context import Trail
from uxhooks.trail.reverts import record_missed_reverts


def recommend_for(project: Project, brief: Brief, ledger: Ledger) -> Recommendation:
    if project.repo and ledger.enabled:
        # A withdrawal goes wherever the win went, and trouble in the trail must not stop a design.
        with suppress(UsageError):
            record_missed_reverts(Trail(project, Ledger(project)))
    started = time.perf_counter()
    recommendation = build_recommendation(brief, ledger)
    duration_ms = round((time.perf_counter() - started) * 1000)
    project.write_last("recommendation", recommendation)
    row = {"command": "recommend", "kind": "design", "duration_ms": duration_ms}
    ledger.append_quietly(row | recommendation["picks"])
    return recommendation
