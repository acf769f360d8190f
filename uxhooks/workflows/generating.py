"""Writes the tokens, the manifest and the preview of the project's newest design system."""

import time
from collections.abc import Collection, Iterator
from typing import TypedDict

from uxhooks.decisions import Ledger, Row
from uxhooks.decisions.rows import as_row
from uxhooks.design.export.files import plan_files, write_files
from uxhooks.design.sources import Source, newest_source, saved_system
from uxhooks.design.system.completion import complete
from uxhooks.design.system.roles import measure_contrast
from uxhooks.project import Project
from uxhooks.project.system import MASTER_NAME, master_text
from uxhooks.project.tokens import MODES, DesignSystem


class Generated(TypedDict):
    source: str
    files: list[dict[str, str]]
    load: list[str]
    warnings: list[str]
    picks: dict[str, str]


def generate_files(
    project: Project,
    ledger: Ledger,
    formats: Collection[str] = (),
    out: str | None = None,
    from_master: bool = False,
) -> Generated:
    """`out` is a folder, relative to the project's root."""
    started = time.perf_counter()
    source = saved_system(project) if from_master else newest_source(project)
    system = complete(source.system)
    plan = plan_files(project.root, system, formats, out)
    actions = write_files(project.root, system, plan)
    kept = [
        f"{plan.paths[kind]} is yours or was edited, so it was left alone. "
        "Delete it to have it written, or choose a folder with --out."
        for kind, action in actions.items()
        if action == "kept"
    ]
    generated = Generated(
        source=source.path,
        files=[{"format": k, "path": path, "action": actions[k]} for k, path in plan.paths.items()],
        load=plan.load,
        warnings=[*kept, *_warnings(project, source, system)],
        picks=system.picks,
    )
    project.write_last("design", generated)
    row = Row(command="design", kind="design", artifact_path=plan.paths["css"])
    row["duration_ms"] = round((time.perf_counter() - started) * 1000)
    ledger.append_quietly({**row, **as_row(system.picks)})
    return generated


def _warnings(project: Project, source: Source, system: DesignSystem) -> Iterator[str]:
    if source.path != MASTER_NAME and master_text(project) is not None:
        yield (
            "these files follow the new recommendation, but the gate still enforces MASTER.md. "
            "Adopt it with `uxhooks persist save`, or go back with `uxhooks generate --saved`."
        )
    if derived := [name for name in system.colors if name not in source.system.colors]:
        yield f"MASTER.md lacks these colours, so they were derived: {', '.join(derived)}."
    checks = (check for mode in MODES for check in measure_contrast(system, mode))
    for mode, text, behind, ratio, minimum in checks:
        if ratio < minimum:
            yield f"in {mode} mode, {text} on {behind} is {ratio:.2f}:1, and needs {minimum:g}:1."
