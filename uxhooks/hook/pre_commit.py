"""The lint gate, run by Git itself or by a hook manager that passes file names."""

from __future__ import annotations

import os
import sys
import time

from uxhooks.base.errors import EXIT_OK, UsageError, describe_fault, from_os_error, warn
from uxhooks.git import changes
from uxhooks.lint.options import HOOK_FLAGS, LintOptions, parse_args
from uxhooks.lint.selection import may_affect
from uxhooks.project import find_project
from uxhooks.workflows.commit_lint import needs_linter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.git.changes import Change
    from uxhooks.lint.report import Report
    from uxhooks.project import Project


def run(args: list[str]) -> int:
    try:
        options, names = parse_args(args, HOOK_FLAGS)
        return _gate(options, {os.path.normpath(name).replace(os.sep, "/") for name in names})
    except Exception as error:
        # An internal error must not block a commit. Anywhere else, it must not look like a pass.
        if isinstance(error, UsageError) or not _is_committing():
            raise
        cause = from_os_error(error) if isinstance(error, OSError) else describe_fault(error)
        warn(f"this commit was not linted: {cause}")
        return EXIT_OK


def _is_committing() -> bool:
    return "GIT_INDEX_FILE" in os.environ


def _gate(options: LintOptions, files: set[str]) -> int:
    started = time.monotonic()
    project = find_project()
    if files and not any(map(may_affect, files)):
        return EXIT_OK
    parents = _staged_changes(project, files)
    if parents and not needs_linter(parents[0], project.require_repo()):
        return EXIT_OK

    from uxhooks.decisions import Ledger, Scope
    from uxhooks.lint.formats.text import render_for_hook, wants_color
    from uxhooks.workflows.linting import record_run

    report = _lint(project, options, files, parents)
    if report.skipped or any(result.has_interface for result in report.results):
        ledger = Ledger(project, Scope(options.scope), options.log)
        record_run(project, report, ledger, started)
        print(render_for_hook(report, wants_color(sys.stdout)))
    project.require_repo().objects.close()  # the hook exits without running finalizers
    return report.exit_code


def _staged_changes(project: Project, files: set[str]) -> list[list[Change]] | None:
    """None when the run is not about the index: a range, --all-files, or CI's clean checkout."""
    repo = project.require_repo()
    if _is_committing():
        return changes.staged(repo)
    if _range():
        return None
    parents = changes.staged(repo)
    paths = {change.path for change in parents[0]}
    if not paths or not files <= paths:
        return None
    # A bare `pre-commit run` has put unstaged edits aside; with --files they are the point.
    return None if files and repo.try_run("diff", "--quiet") is None else parents


def _range() -> tuple[str, str] | None:
    base, tip = (os.environ.get(f"PRE_COMMIT_{end}_REF") for end in ("FROM", "TO"))
    return (base, tip) if base and tip else None


def _lint(
    project: Project, options: LintOptions, files: set[str], parents: list[list[Change]] | None
) -> Report:
    from uxhooks.lint.scan import lint_paths
    from uxhooks.workflows import linting

    if parents:
        return linting.lint_staged(project, options, files, parents)
    if refs := _range():
        return linting.lint_since(project, *refs, options, files)
    if files:
        return linting.lint_listed(project, sorted(files), options)
    return lint_paths(project, [], options)
