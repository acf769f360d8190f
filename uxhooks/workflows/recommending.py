"""Recommends or synthesizes for a brief, and saves the result for the next step and the hooks."""

import time
from contextlib import suppress

from uxhooks.base.errors import UsageError
from uxhooks.base.times import elapsed_ms
from uxhooks.decisions import Ledger, Row
from uxhooks.design.brief import Brief
from uxhooks.design.recommender import Recommendation, build_recommendation
from uxhooks.design.synthesis.palette import Anchor
from uxhooks.design.synthesis.synthesizer import Synthesis, synthesize
from uxhooks.project import Project
from uxhooks.trail.context import Trail
from uxhooks.trail.record.reverts import record_missed_reverts


def recommend_for(
    project: Project, brief: Brief, ledger: Ledger, direction: int = 1
) -> Recommendation:
    if project.repo and ledger.enabled:
        # Withdraw reverted wins in every scope. A trail error must not stop the recommendation.
        with suppress(UsageError):
            record_missed_reverts(Trail(project, Ledger(project)))
    started = time.monotonic()
    recommendation = build_recommendation(brief, ledger, direction)
    _save(project, ledger, recommendation, started, Row(command="recommend"))
    return recommendation


def synthesize_for(project: Project, brief: Brief, ledger: Ledger, anchor: Anchor) -> Synthesis:
    started = time.monotonic()
    synthesis = synthesize(brief, anchor)
    _save(project, ledger, synthesis, started, Row(command="synthesize", axes=synthesis["axes"]))
    return synthesis


def _save(project: Project, ledger: Ledger, result: Recommendation, start: float, row: Row) -> None:
    row |= Row(kind="design", duration_ms=elapsed_ms(start))
    project.write_last("recommendation", result)
    ledger.append_quietly(row | result["picks"])
