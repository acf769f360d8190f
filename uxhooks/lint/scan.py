"""Lint and fix files and folders of the work tree, reporting everything in them."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError
from uxhooks.base.files import decode, is_within, resolve_inside, write_atomic
from uxhooks.lint.merging import merge_results
from uxhooks.lint.options import DEFAULTS, LintOptions
from uxhooks.lint.report import Report
from uxhooks.lint.selection import files_under, is_unread_ui, relative_name
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import UnreadableError
from uxhooks.project import Project, find_project

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from uxhooks.lint.diagnostic import FileResult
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
    fixed = fix_files(session, results) if options.fix else 0
    return Report(
        settings,
        "paths",
        merge_results(check() if fixed else results, settings),
        options,
        fixed=fixed,
        unread=unread,
    )


def fix_files(session: Session, results: Iterable[FileResult]) -> int:
    """Rewrite the work-tree files that have a fixable new finding. Returns the number of fixes."""
    from uxhooks.lint.fixes import fix_text

    total = 0
    for result in results:
        if not any(finding.fixable and finding.new for finding in result.findings):
            continue
        location = resolve_inside(session.project.root, result.path)
        try:
            saved = decode(session.work_tree.read(result.path))
        except (UnreadableError, ValueError):  # deleted since, or damaged UTF-16
            continue
        text, count = fix_text(saved.text, partial(session.check_text, result.path))
        if count and os.path.exists(location):  # a sparse checkout may leave it out
            write_atomic(location, saved.encode(text))
            session.invalidate([result.path])
            total += count
    return total


def locate_paths(paths: Sequence[str]) -> list[str]:
    """Absolute paths. A link to a file keeps its own name, so that its findings do too."""
    locations = []
    for path in paths:
        if not os.path.lexists(path):
            raise UsageError(f"{path} does not exist", "Name a file or folder to lint.")
        folder, name = (path, "") if os.path.isdir(path) else os.path.split(path)
        locations.append(os.path.normpath(os.path.join(os.path.realpath(folder), name)))
    return locations


def _project_around(home: Project, locations: Sequence[str]) -> Project:
    folder = os.path.commonpath(locations)
    folder = top = folder if os.path.isdir(folder) else os.path.dirname(folder)
    while top != home.root:
        marked = any(os.path.exists(os.path.join(top, mark)) for mark in (".git", ".ux"))
        if marked or top == os.path.dirname(top):
            return find_project(folder)
        top = os.path.dirname(top)
    return home
