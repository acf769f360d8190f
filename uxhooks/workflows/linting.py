"""The ways to run the linter: on paths, a text, the index, a range of commits or one edit."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError, from_os_error, warn
from uxhooks.base.files import as_git_spells, relative_name
from uxhooks.base.times import elapsed_ms
from uxhooks.git import changes
from uxhooks.git.changes import WORK_TREE, Change
from uxhooks.lint.baseline import CheckedChange, check_change
from uxhooks.lint.merging import merge_results
from uxhooks.lint.options import DEFAULTS, LintOptions
from uxhooks.lint.parse import language_of
from uxhooks.lint.report import Report, commit_columns, count_by_rule, score_columns
from uxhooks.lint.scan import fix_as_asked, lint_paths, locate_paths
from uxhooks.lint.selection import is_scanned, is_unread_ui
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import GitTree
from uxhooks.workflows.commit_lint import remember

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from uxhooks.decisions import Ledger
    from uxhooks.lint.engine.runner import Progress
    from uxhooks.project import Project

_LAST_REPORT = ".ux/last-lint.json"


def lint_as_asked(
    project: Project, paths: Sequence[str], options: LintOptions, progress: Progress | None = None
) -> Report:
    """A scan, or the staged or `since` run that the options ask for, narrowed to the paths."""
    if options.staged:
        return lint_staged(project, options, names_in(project, paths))
    if options.since is not None:
        return lint_since(project, options.since, None, options, names_in(project, paths))
    return lint_paths(project, paths, options, progress)


def lint_listed(project: Project, paths: Sequence[str], options: LintOptions = DEFAULTS) -> Report:
    """Every finding in the files that a hook manager listed, except those that do not ship."""
    session = Session(project, options.use_cache)
    tree, settings = session.work_tree, session.settings()
    wanted = {path for path in paths if is_scanned(path, settings.config.exclude)}
    results = session.check(tree, sorted(wanted.intersection(tree.paths())), settings=settings)
    unread = [path for path in paths if is_unread_ui(path, settings.config.exclude)]
    return Report(
        settings,
        "paths",
        merge_results(results, settings, only_listed=True),
        options,
        unread=unread,
    )


def lint_source(project: Project, name: str, text: str, options: LintOptions = DEFAULTS) -> Report:
    """A text, as if it were the file at `name` in the project."""
    if language_of(name) is None:
        raise UsageError(
            f"cannot tell the language of {name}", "End the name like a.html or a.tsx."
        )
    session = Session(project, options.use_cache)
    snapshot, settings = session.work_tree.with_texts({name: text}), session.settings()
    results = session.check(snapshot, [name], named=[name], settings=settings)
    return Report(settings, "source", merge_results(results, settings, only_listed=True), options)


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
    parents = parents or changes.staged(project.require_repo())
    session, index = Session(project, options.use_cache), GitTree(project)
    for name in index.edited_settings():
        warn(f"{name} has unstaged changes, which this run ignores. Stage them with `git add`.")
    change = check_change(session, index, parents)
    remember(project, parents[0], commit_columns(change.results, change.new_waivers))
    report = _report(change, "staged", options, only, parents[0])
    # Fixes go to the work tree, so the verdict stands until the user stages them.
    fix_as_asked(session, report, options)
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
    session = Session(project, options.use_cache)
    commit = tip and repo.resolve(tip)
    snapshot = GitTree(project, commit) if commit else session.work_tree
    changed = changes.between(repo, start, commit) if commit else changes.in_work_tree(repo, start)
    report = _report(check_change(session, snapshot, [changed]), "since", options, only, changed)
    if fix_as_asked(session, report, options):
        fixed = report.fixed
        report = _report(
            check_change(session, snapshot, [changed]), "since", options, only, changed
        )
        report.fixed = fixed
    return report


def lint_edit(project: Project, path: str) -> Report:
    """One work-tree file against HEAD. A file that does not ship gives an empty report."""
    (name,) = names_in(project, [os.path.join(project.root, path)])
    if (repo := project.repo) is None or os.path.isabs(name):
        return lint_listed(project, [name])
    old_blob = repo.try_run("rev-parse", "-q", "--verify", f"HEAD:{name}")
    session = Session(project)
    change = check_change(session, session.work_tree, [[Change(name, WORK_TREE, name, old_blob)]])
    return _report(change, "since", DEFAULTS)


def names_in(project: Project, paths: Sequence[str]) -> set[str]:
    """Paths as the user typed them, made relative to the project's root."""
    locations = (as_git_spells(project.root, location) for location in locate_paths(paths))
    return {relative_name(project.root, location) for location in locations}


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
        head = repo and repo.objects.read("HEAD")
        ledger.append_quietly(
            {
                "command": "lint",
                "kind": "lint",
                **score_columns(report.results),
                "lint_mode": report.mode,
                "lint_blocked": count_by_rule(report.blocking),
                "files_scanned": report.files_scanned,
                "branch": repo.branch() if repo else None,
                "base_sha": head.id if head else None,
                "duration_ms": elapsed_ms(started) if started else None,
            }
        )
    try:
        if not (repo and repo.objects.read(f":{_LAST_REPORT}", max_bytes=0)):  # unless tracked
            # Indenting a large report would take a fifth of a warm scan.
            project.write_last("lint", report.to_json(), indent=None)
    except (OSError, UsageError) as error:
        cause = from_os_error(error, "write") if isinstance(error, OSError) else error
        warn(f"the report was not saved: {cause}")


def _report(
    change: CheckedChange,
    mode: str,
    options: LintOptions,
    only: Collection[str] = (),
    changed: Sequence[Change] = (),
) -> Report:
    """`only` narrows the report to some files and folders; findings may still move among all."""
    settings, results, waivers = change
    exclude = settings.config.exclude
    unread = [each.path for each in changed if each.blob and is_unread_ui(each.path, exclude)]
    if only:
        unread = [path for path in unread if _is_among(path, only)]
        results = [result for result in results if _is_among(result.path, only)]
        waivers = [waiver for waiver in waivers if _is_among(waiver.file, only)]
    return Report(settings, mode, results, options, waivers, unread=unread)


def _is_among(path: str, places: Collection[str]) -> bool:
    while path and path not in places:
        path = path.rpartition("/")[0]
    return path in places
