"""Checks everything that the hooks depend on, and names the remedy for each problem."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from uxhooks.base.errors import UsageError, from_os_error
from uxhooks.base.wording import count
from uxhooks.decisions import Ledger
from uxhooks.decisions.lock import LockBusyError, locked
from uxhooks.decisions.store import LedgerFile
from uxhooks.git import Repo
from uxhooks.install.assistants.installer import Installer, unmet_needs
from uxhooks.install.edits.editor import Editor
from uxhooks.install.githooks.routes import Route, trace_routes
from uxhooks.install.githooks.scripts import recorded_interpreter
from uxhooks.install.githooks.wiring import outdated_files
from uxhooks.lint.coverage import component_coverage
from uxhooks.lint.session import Session
from uxhooks.lint.settings import Settings
from uxhooks.project import Project
from uxhooks.project.config import CONFIG_NAME
from uxhooks.project.system import MASTER_NAME, load_system
from uxhooks.trail.sync_status import first_sync_hint
from uxhooks.trail.tracking import tracking_state

_RUN_INIT = "Run `uxhooks init`."
_LOCK_WAIT_SECONDS = 1.0
_MAX_LINE_NUMBERS = 8
_MAX_UNKNOWN = 5


@dataclass(frozen=True)
class Check:
    """A `problem` stops part of uxhooks from working; a `warning` does not."""

    name: str
    status: Literal["ok", "warning", "problem"]
    detail: str
    remedy: str = ""


def diagnose(project: Project) -> list[Check]:
    repo = project.require_repo()
    routes = trace_routes(repo)
    shims = [route.shim for route in routes.values() if route and route.shim]
    ledger = Ledger(project)
    checks = [_check_route(repo, hook, route) for hook, route in routes.items()]
    if outdated := outdated_files(repo, Editor(project)):
        checks.append(Check("wiring", "warning", f"out of date: {', '.join(outdated)}", _RUN_INIT))
    checks += map(_check_interpreter, sorted(set(map(recorded_interpreter, shims))))
    checks += _check_project_files(project)
    for name, file in zip(("ledger", "mirror"), ledger.files(), strict=True):
        try:
            checks += _check_ledger(name, file)
        except OSError as error:
            checks.append(_problem(name, from_os_error(error)))
    if hint := first_sync_hint(project):
        checks.append(Check("sharing", "warning", "the trail is only in this clone", hint))
    checks += _check_components(project)
    checks += _check_assistants(project)
    if not ledger.enabled:
        detail = "UXSKILL_NO_LOG is set, so nothing is recorded"
        checks.append(Check("logging", "warning", detail, "Unset it to keep a trail."))
    return checks


def _check_route(repo: Repo, hook: str, route: Route | None) -> Check:
    if route:
        return Check(hook, "ok", route.description)
    # A setting at these scopes outranks anything that `init` writes.
    scope = (repo.try_run("config", "--show-scope", "core.hooksPath") or "").partition("\t")[0]
    if scope in ("worktree", "command"):
        remedy = f"Unset the core.hooksPath at {scope} scope, then run `uxhooks init`."
        return Check(hook, "problem", "not wired", remedy)
    return Check(hook, "problem", "not wired", _RUN_INIT)


def _check_interpreter(python: str) -> Check:
    if _can_run(python, "-P", "-c", "import uxhooks.hook"):
        return Check("interpreter", "ok", python)
    fallback = shutil.which("uxhooks-hook")
    effect = f"fall back on {fallback}" if fallback else "are being skipped"
    detail = f"{python} is gone, or no longer has uxhooks; hooks {effect}"
    return Check("interpreter", "problem", detail, _RUN_INIT)


def _can_run(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True, timeout=30, check=False).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _check_project_files(project: Project) -> Iterator[Check]:
    try:
        tracking = tracking_state(project)
        exists = project.read_setting(CONFIG_NAME) is not None
        yield Check("config", "ok", CONFIG_NAME if exists else "none, so the defaults apply")
        yield Check("tracking", "ok", str(tracking).removeprefix("Tracking is "))
        yield Check("rules", "ok", f"{len(Settings(project).rulebook.rules)} loaded")
    except UsageError as error:
        yield _problem("config", error)
    try:
        if load_system(project):
            yield Check("design system", "ok", MASTER_NAME)
    except UsageError as error:
        yield _problem("design system", error)


def _check_components(project: Project) -> Iterator[Check]:
    try:
        resolved, unknown, is_sample = component_coverage(Session(project, autosave=False))
    except UsageError:  # broken settings have a check of their own
        return
    if total := resolved + unknown.total():
        detail = f"{resolved:,} of {total:,} uses resolved ({resolved * 100 // total}%)"
        detail += " in a sample of the files" if is_sample else ""
        if commonest := [f"{name} ({uses})" for name, uses in unknown.most_common(_MAX_UNKNOWN)]:
            detail += f"; unknown, unless [lint.components] maps them: {', '.join(commonest)}"
        yield Check("components", "ok", detail)


def _check_assistants(project: Project) -> Iterator[Check]:
    installer = Installer(project.root, Editor(project))
    if ids := [target["id"] for target in installer.installed()]:
        yield Check("assistants", "ok", ", ".join(ids))
        yield from (Check("assistants", "warning", n.cause, n.remedy) for n in unmet_needs())
        # The editor is never saved, so this only plans.
        if stale := [outcome.id for outcome in installer.install(ids) if outcome.has_changes]:
            remedy = f"Run `uxhooks install {' '.join(stale)}`."
            yield Check("assistants", "ok", "some files work but are out of date", remedy)


def _check_ledger(name: str, file: LedgerFile) -> list[Check]:
    existing = file.path
    while not os.path.lexists(existing):
        existing = os.path.dirname(existing)
    is_right_kind = os.path.isfile if existing == file.path else os.path.isdir
    if not (is_right_kind(existing) and os.access(existing, os.W_OK)):
        remedy = f"Check the kind, owner and permissions of {existing}."
        return [Check(name, "problem", f"{file.path} cannot be written", remedy)]
    checks = [
        Check(
            name,
            "warning",
            f"{file.path}: skipped {_count_lines(numbers)}: {reason}",
            "Every other row still reads. Fix or delete what is damaged, or upgrade uxhooks.",
        )
        for reason, numbers in file.damage().items()
    ]
    try:
        if os.path.exists(file.lock_path):
            with locked(file.lock_path, _LOCK_WAIT_SECONDS):
                pass
    except LockBusyError as error:
        checks.append(_problem(name, error))
    return checks or [Check(name, "ok", file.path if existing == file.path else "no rows yet")]


def _count_lines(numbers: list[int]) -> str:
    shown = ", ".join(map(str, numbers[:_MAX_LINE_NUMBERS]))
    more = ", ..." if len(numbers) > _MAX_LINE_NUMBERS else ""
    return f"{count(len(numbers), 'line')} ({shown}{more})"


def _problem(name: str, error: UsageError) -> Check:
    return Check(name, "problem", error.cause, error.remedy)
