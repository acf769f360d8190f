"""Lint and fix files and folders of the work tree, reporting everything in them."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError
from uxhooks.base.files import expand_wildcards, is_within, relative_name, resolve_inside
from uxhooks.lint.merging import merge_results
from uxhooks.lint.options import DEFAULTS, LintOptions
from uxhooks.lint.report import Report
from uxhooks.lint.selection import files_under, is_unread_ui
from uxhooks.lint.session import Session
from uxhooks.project import Project, find_project

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from uxhooks.lint.engine.runner import Progress


def lint_paths(
    home: Project,
    paths: Sequence[str],
    options: LintOptions = DEFAULTS,
    progress: Progress | None = None,
) -> Report:
    """Lint paths as a user typed them. They may lie in another project, whose settings apply."""
    locations = locate_paths(paths) or [home.root]
    for path in paths if options.fix else ():
        if is_within(home.root, os.path.abspath(path)):  # a linked folder must not lead outside
            resolve_inside(home.root, os.path.relpath(path, home.root))
    session = Session(_project_around(home, locations), options.use_cache, progress, home)
    return scan(session, locations, options).seen_from(home.root)


def scan(session: Session, locations: Iterable[str], options: LintOptions = DEFAULTS) -> Report:
    """Lint absolute paths: a file always, and of a folder the files that ship."""
    tree, settings = session.work_tree, session.settings()
    named, found, unread = set(), set(), set()
    for location in locations:
        path = relative_name(session.project.root, location)
        if os.path.isdir(location):
            found.update(files_under(tree, path, settings.config.exclude))
            unread.update(files_under(tree, path, settings.config.exclude, is_unread_ui))
        else:
            named.add(path)
    check = partial(session.check, tree, sorted(named | found), named=named, settings=settings)
    results = check()
    report = Report(settings, "paths", merge_results(results, settings), options, unread=unread)
    if fix_as_asked(session, report, options):
        results = merge_results(check(), settings)
        return Report(settings, "paths", results, options, fixed=report.fixed, unread=unread)
    return report


def fix_as_asked(session: Session, report: Report, options: LintOptions) -> bool:
    """Fix the report's files, or add their diff to it. Returns whether any was written."""
    if options.fix or options.diff:
        from uxhooks.lint.fixes.work_tree import fix_files

        report.fixed, report.diff = fix_files(session, report.results, options)
    return bool(report.fixed)


def locate_paths(paths: Sequence[str]) -> list[str]:
    """Absolute paths. A link to a file keeps its own name, so that its findings do too."""
    locations = []
    for path in expand_wildcards(paths):
        if not os.path.lexists(path):
            raise UsageError(f"{path} does not exist", "Name a file or folder to lint.")
        folder, name = (path, "") if os.path.isdir(path) else os.path.split(path)
        locations.append(os.path.normpath(os.path.join(os.path.realpath(folder), name)))
    return locations


def _project_around(home: Project, locations: Sequence[str]) -> Project:
    try:
        folder = os.path.commonpath(locations)
    except ValueError:  # on different drives
        return home
    folder = top = folder if os.path.isdir(folder) else os.path.dirname(folder)
    while top != home.root:
        marked = any(os.path.exists(os.path.join(top, mark)) for mark in (".git", ".ux"))
        if marked or top == os.path.dirname(top):
            return find_project(folder)
        top = os.path.dirname(top)
    return home
