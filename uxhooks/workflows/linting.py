"""The ways to run the linter, for every door: paths, a text, the index, a range or one edit."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError, from_os_error, warn
from uxhooks.lint.columns import commit_columns, count_by_rule, score_columns
from uxhooks.lint.compare import Comparison
from uxhooks.lint.diagnostic import unscanned
from uxhooks.lint.parse import language_of
from uxhooks.lint.report import DEFAULTS
from uxhooks.lint.report import LintOptions as LintOptions
from uxhooks.lint.report import Report as Report
from uxhooks.lint.scan import Scanner
from uxhooks.lint.scan import lint_paths as lint_paths
from uxhooks.lint.sources import changes
from uxhooks.lint.sources.changes import WORK_TREE, Change
from uxhooks.lint.sources.contents import UnreadableError, to_text
from uxhooks.lint.sources.discovery import WorkTree, locate_paths, relative_name
from uxhooks.lint.sources.themes import theme_files_among, theme_files_in_git
from uxhooks.workflows.commit_lint import remember

if TYPE_CHECKING:
    from uxhooks.decisions import Ledger
    from uxhooks.project import Project


def lint_listed(project: Project, paths: Sequence[str], options: LintOptions = DEFAULTS) -> Report:
    """Everything in the files that a hook manager listed, less what does not ship."""
    scanner = Scanner(project, options.use_cache)
    wanted = set(filter(scanner.tree.is_wanted, paths)).intersection(scanner.tree.files)
    return scanner.report(set(), wanted, options)


def lint_source(project: Project, name: str, text: str, options: LintOptions = DEFAULTS) -> Report:
    """A text, as if it were the file at `name` in the project."""
    if language_of(name) is None:
        raise UsageError(
            f"cannot tell the language of {name}", "End the name like a.html or a.tsx."
        )
    scanner = Scanner(project, options.use_cache)
    try:
        result = scanner.batch.check(name, to_text(text.encode(errors="replace")))
    except UnreadableError as error:
        result = unscanned(name, str(error))
    return Report(scanner.settings, "source", [result], options)


def guess_name(text: str) -> str:
    """A file name for a snippet. Read as HTML, a stylesheet would pass unseen."""
    start = text.lstrip()
    if re.match(r"(?:import|export|const|function)\b|[\"']use client", start):
        return "snippet.tsx"
    if start.startswith("---") and "<" in text:
        return "snippet.astro"
    if re.search(r"\sclassName=|\sstyle=\{\{", text):
        return "snippet.tsx"
    if re.match(r"<template>|<script setup", start):
        return "snippet.vue"
    has_tags = re.search(r"(?<![\"'(,])<\w", text)
    return "snippet.scss" if "{" in text and not has_tags else "snippet.html"


def lint_staged(
    project: Project,
    options: LintOptions = DEFAULTS,
    only: Collection[str] = (),
    parents: list[list[Change]] | None = None,
) -> Report:
    """The index against HEAD. `parents` saves asking Git again for `changes.staged`."""
    repo = project.require_repo()
    parents = parents or changes.staged(repo)
    comparison = Comparison(project, parents, theme_files_in_git(repo), options.use_cache)
    remember(project, parents[0], commit_columns(*comparison.outcome))
    report = _report(comparison, "staged", options, only)
    if options.fix:  # only the user stages, so the verdict stands until they do
        report.fixed = Scanner(project, options.use_cache).fix(report.results)
    return report


def lint_since(
    project: Project,
    base: str,
    tip: str | None = None,
    options: LintOptions = DEFAULTS,
    only: Collection[str] = (),
) -> Report:
    """A commit, or else the work tree, against its merge base with `base`."""
    repo = project.require_repo()
    start = changes.merge_base(repo, base, tip or "HEAD")
    if tip:
        commit = repo.resolve(tip)
        changed = changes.between(repo, start, commit)
        theme_files = theme_files_in_git(repo, commit)
    else:
        changed = changes.in_work_tree(repo, start)
        theme_files = theme_files_among(WorkTree(project).files)
    comparison = Comparison(project, [changed], theme_files, options.use_cache)
    report = _report(comparison, "since", options, only)
    if options.fix and (fixed := Scanner(project, options.use_cache).fix(report.results)):
        report = lint_since(project, base, tip, options._replace(fix=False), only)
        report.fixed = fixed
    return report


def lint_edit(project: Project, path: str, options: LintOptions = DEFAULTS) -> Report:
    """One work-tree file against HEAD. A file that does not ship gives an empty report."""
    (name,) = names_in(project, [os.path.join(project.root, path)])
    if (repo := project.repo) is None or os.path.isabs(name):
        return lint_listed(project, [name], options)
    old_blob = repo.try_run("rev-parse", "-q", "--verify", f"HEAD:{name}")
    changed = [Change(name, WORK_TREE, name, old_blob)]
    theme_files = theme_files_among(WorkTree(project).files)
    return _report(Comparison(project, [changed], theme_files, options.use_cache), "since", options)


def names_in(project: Project, paths: Sequence[str]) -> set[str]:
    """Paths as the user typed them, spelt from the project's root."""
    return {relative_name(project.root, location) for location in locate_paths(paths)}


def is_idle_ci(project: Project) -> bool:
    """Whether a staged run would pass only because CI's checkout has nothing staged."""
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    is_committing = "GIT_INDEX_FILE" in os.environ
    return in_ci and not is_committing and not changes.staged(project.require_repo())[0]


def record_run(
    project: Project, report: Report, ledger: Ledger, started: float | None = None
) -> None:
    """Append the run's row and write .ux/last-lint.json. `started` is a `time.monotonic()`."""
    repo = project.repo
    if ledger.enabled:
        ledger.append_quietly(
            {
                "command": "lint",
                "kind": "lint",
                **score_columns(report.results),
                "lint_mode": report.mode,
                "lint_blocked": count_by_rule(report.blocking),
                "files_scanned": report.files_scanned,
                "branch": repo and repo.branch(),
                "base_sha": repo and repo.try_resolve("HEAD"),
                "duration_ms": started and round((time.monotonic() - started) * 1000),
            }
        )
    try:
        if not (repo and repo.is_tracked(changes.LAST_REPORT)):
            project.write_last("lint", report.to_json())
    except (OSError, UsageError) as error:
        cause = from_os_error(error, "write") if isinstance(error, OSError) else error
        warn(f"the report was not saved: {cause}")


def _report(
    comparison: Comparison, mode: str, options: LintOptions, only: Collection[str] = ()
) -> Report:
    """`only` narrows the report to some files and folders; findings may still move among all."""
    results, waivers = comparison.outcome
    if only:
        results = [result for result in results if _is_among(result.path, only)]
        waivers = [waiver for waiver in waivers if _is_among(waiver.file, only)]
    return Report(comparison.settings, mode, results, options, waivers)


def _is_among(path: str, places: Collection[str]) -> bool:
    while path and path not in places:
        path = path.rpartition("/")[0]
    return path in places
