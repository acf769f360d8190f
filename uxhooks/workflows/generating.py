"""Writes the tokens, the manifest and the preview of the project's newest design system."""

import time
from collections.abc import Collection, Iterator
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.times import elapsed_ms
from uxhooks.decisions import Ledger, Row
from uxhooks.decisions.rows import as_row
from uxhooks.design.export.files import plan_files, write_files
from uxhooks.design.export.preview.fonts import FontSources, not_installed, package_name
from uxhooks.design.export.preview.pages import directions_page, preview_page
from uxhooks.design.recommender import brief_of, build_recommendation
from uxhooks.design.sources import Source, newest_source, read_recommendation, saved_system
from uxhooks.design.system.completion import complete
from uxhooks.design.system.recommended import recommended_system
from uxhooks.design.system.roles import measure_contrast
from uxhooks.project import Project
from uxhooks.project.system import MASTER_NAME, master_text
from uxhooks.project.tokens import MODES, DesignSystem
from uxhooks.workflows.recommending import recommend_for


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
    web_fonts: bool = False,
) -> Generated:
    """`out` is a folder, relative to the project's root."""
    started = time.monotonic()
    source = saved_system(project) if from_master else newest_source(project)
    system = complete(source.system)
    fonts = FontSources(project.root, web_fonts)
    pages = {"preview": preview_page(system, fonts)}
    if source.path != MASTER_NAME and (directions := _directions(project, ledger, system, fonts)):
        pages["directions"] = directions
    plan = plan_files(project.root, system, formats, out, pages)
    actions = write_files(project.root, system, plan, pages)
    kept = [
        f"{plan.paths[kind]} is yours or was edited, so it was left alone. "
        "Delete it to have it written, or choose a folder with --out."
        for kind, action in actions.items()
        if action == "kept"
    ]
    generated = Generated(
        source=source.path,
        files=[{"format": k, "path": path, "action": actions[k]} for k, path in plan.paths.items()],
        load=[*plan.load, *_font_step(system, fonts)],
        warnings=[*kept, *_warnings(project, source, system)],
        picks=system.picks,
    )
    project.write_last("design", generated)
    row = Row(command="design", kind="design", artifact_path=plan.paths["css"])
    ledger.append_quietly(row | {"duration_ms": elapsed_ms(started)} | as_row(system.picks))
    return generated


def choose_direction(project: Project, ledger: Ledger, direction: int) -> None:
    """Make another direction of the last recommendation the one that later steps use."""
    last = read_recommendation(project)
    if "mode" in last:
        raise UsageError("a synthesis has no directions", "Run `uxhooks recommend` for three.")
    recommend_for(project, brief_of(last), ledger, direction)


def _directions(project: Project, ledger: Ledger, system: DesignSystem, fonts: FontSources) -> str:
    """The page that compares them, unless there is only one. `system` is the current one."""
    last = read_recommendation(project)
    count, chosen = len(last.get("directions", ())), last.get("direction", 1)
    if count < 2:
        return ""
    systems = [
        system
        if number == chosen
        else recommended_system(
            build_recommendation(brief_of(last), ledger, number), system.project
        )
        for number in range(1, count + 1)
    ]
    return directions_page(systems, chosen, fonts)


def _font_step(system: DesignSystem, fonts: FontSources) -> Iterator[str]:
    if not fonts.may_link and (missing := not_installed(system, fonts.root)):
        packages = " ".join(f"@fontsource/{package_name(family)}" for family in missing)
        yield f"To preview them, generate again with --web-fonts, or after: npm install {packages}"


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
