"""Evolves files towards the design system, and writes them back only when asked."""

import time
from collections.abc import Sequence
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import read_decoded, resolve_inside, write_atomic
from uxhooks.base.times import elapsed_ms
from uxhooks.decisions import Ledger
from uxhooks.lint.diagnostic import FileResult
from uxhooks.lint.fixes.edits import unified_diff
from uxhooks.lint.fixes.evolve import evolve
from uxhooks.lint.options import DEFAULTS
from uxhooks.lint.report import Report, score_columns
from uxhooks.lint.scan import locate_paths, scan
from uxhooks.lint.session import Session
from uxhooks.project import Project


class Evolved(TypedDict):
    score_before: int
    score: int
    rounds: int
    stopped: str
    changed: list[str]
    written: bool
    diff: str
    remaining: list[dict[str, object]]
    skipped: list[dict[str, str]]


def evolve_paths(project: Project, paths: Sequence[str], ledger: Ledger, write: bool) -> Evolved:
    started = time.monotonic()
    session = Session(project)
    scanned, unscanned = _first_scan(session, paths)
    originals = {path: read_decoded(resolve_inside(project.root, path)) for path in scanned}
    texts = {path: original.text for path, original in originals.items()}
    evolution = evolve(texts, session.check_text)
    changed = [path for path, text in texts.items() if evolution.texts[path] != text]
    for path in changed if write else ():
        content = originals[path].encode(evolution.texts[path])
        write_atomic(resolve_inside(project.root, path), content)
    report = Report(
        session.settings(), "paths", [*evolution.results, *unscanned], DEFAULTS
    ).to_json()
    ledger.append_quietly(
        {
            "command": "evolve",
            "kind": "design",
            **score_columns(evolution.results),
            "artifact_path": scanned[0] if len(scanned) == 1 else None,
            "duration_ms": elapsed_ms(started),
        }
    )
    return Evolved(
        score_before=evolution.scores[0],
        score=evolution.scores[-1],
        rounds=len(evolution.scores) - 1,
        stopped=evolution.stopped,
        changed=changed,
        written=write and bool(changed),
        diff=printable(
            "".join(unified_diff(path, texts[path], evolution.texts[path]) for path in changed)
        ),
        remaining=report["findings"],
        skipped=report["skipped"],
    )


def _first_scan(session: Session, paths: Sequence[str]) -> tuple[list[str], list[FileResult]]:
    """The files that `lint` would read for those paths, and the ones that it would skip."""
    locations = [resolve_inside(session.project.root, each) for each in locate_paths(paths)]
    results = scan(session, locations).results
    scanned = [result.path for result in results if result.scanned]
    if not scanned:
        raise UsageError("found no UI file to evolve", "Name markup, styles or components.")
    return scanned, [result for result in results if not result.scanned]
