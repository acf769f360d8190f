"""Recommends or synthesizes for a brief, and saves the result for the next step and the hooks."""

import time
from contextlib import suppress

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Ledger, Row
from uxhooks.design.brief import Brief
from uxhooks.design.recommender import Recommendation, build_recommendation
from uxhooks.design.synthesis.palette import Anchor
from uxhooks.design.synthesis.synthesizer import Synthesis, synthesize
from uxhooks.project import Project
from uxhooks.trail.context import Trail
from uxhooks.trail.record.reverts import record_missed_reverts


def recommend_for(project: Project, brief: Brief, ledger: Ledger) -> Recommendation:
    if project.repo and ledger.enabled:
        # Withdraw reverted wins in every scope. A trail error must not stop the recommendation.
        with suppress(UsageError):
            record_missed_reverts(Trail(project, Ledger(project)))
    started = time.perf_counter()
    recommendation = build_recommendation(brief, ledger)
    _save(project, recommendation, ledger, {"command": "recommend"}, started)
    return recommendation


def synthesize_for(project: Project, brief: Brief, ledger: Ledger, anchor: Anchor) -> Synthesis:
    started = time.perf_counter()
    synthesis = synthesize(brief, anchor)
    _save(project, synthesis, ledger, {"command": "synthesize", "axes": synthesis["axes"]}, started)
    return synthesis


def _save(
    project: Project, result: Recommendation, ledger: Ledger, row: Row, started: float
) -> None:
    row |= {"kind": "design", "duration_ms": round((time.perf_counter() - started) * 1000)}
    project.write_last("recommendation", result)
    ledger.append_quietly({**row, **result["picks"]})
