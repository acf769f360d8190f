"""Synthesises a system for a brief, and leaves it where a recommendation would be."""

import time

from uxhooks.decisions import Ledger
from uxhooks.design.brief import Brief
from uxhooks.design.synthesis.synthesizer import Synthesis, anchor_for, synthesize
from uxhooks.project import Project


def synthesize_for(
    project: Project,
    brief: Brief,
    ledger: Ledger,
    brand: str | None = None,
    strict: bool = False,
    primary: str | None = None,
) -> Synthesis:
    started = time.perf_counter()
    synthesis = synthesize(brief, anchor_for(brand, strict, primary))
    duration_ms = round((time.perf_counter() - started) * 1000)
    project.write_last("recommendation", synthesis)
    row = {"command": "synthesize", "kind": "design", "axes": synthesis["axes"]}
    ledger.append_quietly({**row, **synthesis["picks"], "duration_ms": duration_ms})
    return synthesis
