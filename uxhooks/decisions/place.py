"""Where the project's ledger and the mirror live, and the link to the ledger from .ux/."""

from __future__ import annotations

import os
from collections import Counter
from contextlib import suppress
from enum import StrEnum

from uxhooks.base.errors import UsageError
from uxhooks.base.files import decode, resolve_inside, write_atomic
from uxhooks.base.home import mirror_path
from uxhooks.decisions.store import LedgerFile, as_lines
from uxhooks.project.layout import UX_DIR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.project import Project

LEDGER_NAME = "decisions.jsonl"


class Scope(StrEnum):
    """Which ledgers to write and read."""

    PROJECT = "project"
    USER = "user"
    BOTH = "both"

    @property
    def sources(self) -> list[Scope]:
        """The scopes of its files, the project's first."""
        return [Scope.PROJECT, Scope.USER] if self is Scope.BOTH else [self]


def ledger_file(project: Project, source: Scope) -> LedgerFile:
    if source is Scope.USER:
        return LedgerFile(mirror_path())
    if project.repo is None:
        return LedgerFile(resolve_inside(project.root, os.path.join(UX_DIR, LEDGER_NAME)))
    return LedgerFile(os.path.join(project.state_dir, LEDGER_NAME))


def import_regular_file(project: Project, ledger: LedgerFile, wait_seconds: float) -> None:
    """Import a .ux/decisions.jsonl that is not our link: uxskill and editors write such files."""
    public = _public_path(project)
    if not (project.repo and public) or os.path.islink(public) or not os.path.isfile(public):
        return
    status = os.stat(public)
    stamp = os.path.join(project.cache_dir, f"imported-{status.st_size}-{status.st_mtime_ns}")
    if os.path.exists(stamp) and os.path.exists(ledger.path):
        return
    with ledger.locked(wait_seconds):
        if os.path.islink(public) or not os.path.exists(public):
            return
        if missing := _lines_missing_from(ledger, public):
            ledger.append(missing)
        if project.repo.is_tracked(public):
            write_atomic(stamp, b"")
        else:
            os.unlink(public)
    link_from_work_tree(project, ledger)


def link_from_work_tree(project: Project, ledger: LedgerFile) -> None:
    """Point .ux/decisions.jsonl at the ledger. It is a convenience, so failure is silent."""
    public = _public_path(project)
    if not (project.repo and public) or os.path.exists(public):
        return
    with suppress(OSError, ValueError):
        if project.repo.is_tracked(public):
            return
        project.hide_local_files()
        os.makedirs(os.path.dirname(public), exist_ok=True)
        if os.path.islink(public):
            os.unlink(public)
        os.symlink(os.path.relpath(ledger.path, os.path.dirname(public)), public)


def _public_path(project: Project) -> str | None:
    try:
        return project.ux_path(LEDGER_NAME)
    except UsageError:
        return None


def _lines_missing_from(ledger: LedgerFile, path: str) -> bytes:
    with open(path, "rb") as file:
        data = file.read()
    # Only UTF-16 is converted. Other bytes are kept, so a damaged line can still be repaired.
    with suppress(ValueError):
        data = decode(data).text.encode("utf-8", "surrogateescape")
    lines = [line.strip() for line in as_lines(data).splitlines() if line.strip()]
    wanted = set(lines)
    present = Counter(line for line in map(bytes.strip, ledger.lines()) if line in wanted)
    missing = []
    for line in lines:
        if present[line]:
            present[line] -= 1
        else:
            missing.append(line + b"\n")
    return b"".join(missing)
