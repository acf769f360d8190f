"""Decide which work-tree files a scan covers."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from uxhooks.base import globs
from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within, read_text
from uxhooks.lint.sources.changes import split_paths
from uxhooks.lint.sources.exclusions import is_shipped_ui, is_unshipped, is_vendored_kit
from uxhooks.project import Project, find_project

_MAX_THEME_SEARCH = 20_000  # files; outside Git, the project may be someone's home folder


def project_around(home: Project, locations: Sequence[str]) -> Project:
    """The project whose config and theme apply: paths may lie in another one."""
    folder = os.path.commonpath(locations)
    folder = top = folder if os.path.isdir(folder) else os.path.dirname(folder)
    while top != home.root:
        marked = any(os.path.exists(os.path.join(top, mark)) for mark in (".git", ".ux"))
        if marked or top == os.path.dirname(top):
            return find_project(folder)
        top = os.path.dirname(top)
    return home


def locate_paths(paths: Sequence[str]) -> list[str]:
    """Absolute places. A link to a file keeps its own name, so that findings do too."""
    locations = []
    for path in paths:
        if not os.path.lexists(path):
            raise UsageError(f"{path} does not exist", "Name a file or folder to lint.")
        folder, name = (path, "") if os.path.isdir(path) else os.path.split(path)
        locations.append(os.path.normpath(os.path.join(os.path.realpath(folder), name)))
    return locations


def relative_name(root: str, location: str) -> str:
    """How reports spell a place: from the root when it lies inside, and with forward slashes."""
    name = location[len(root) :].lstrip(os.sep) if is_within(root, location) else location
    return name.replace(os.sep, "/")


class WorkTree:
    """A project's files that Git does not ignore."""

    def __init__(self, project: Project) -> None:
        self._project = project

    @cached_property
    def files(self) -> list[str]:
        if (repo := self._project.repo) is None:
            return list(islice(_walk(self._project.root), _MAX_THEME_SEARCH))
        listing = ("ls-files", "-z", "--cached", "--exclude-standard")
        ignored = set(split_paths(repo.run_bytes(*listing, "--ignored")))
        listed = dict.fromkeys(split_paths(repo.run_bytes(*listing, "--others")))
        return [path for path in listed if path not in ignored]

    def is_wanted(self, path: str) -> bool:
        return _ships(path) and not globs.matches(path, self._project.config.exclude)

    def under(self, folder: str) -> list[str]:
        """The UI files that ship. Naming a folder that scans leave out is asking for it."""
        root, exclude = self._project.root, self._project.config.exclude
        prefix = f"{folder}/" if folder else ""
        found = [p for p in self.files if p.startswith(prefix)] if self._project.repo else []
        if not found:
            found = [prefix + path for path in _walk(os.path.join(root, folder))]
        start = len(prefix) if is_unshipped(prefix) or is_vendored_kit(prefix) else 0
        exclude = [] if folder and globs.matches(prefix, exclude) else exclude
        return sorted(
            path
            for path in found
            if _ships(path[start:])
            and not (exclude and globs.matches(path, exclude))
            and os.path.lexists(os.path.join(root, path))
        )


def _ships(path: str) -> bool:
    return is_shipped_ui(path) and not is_vendored_kit(path)


def _walk(top: str) -> Iterator[str]:
    """Files from the top down, by the .gitignore files on the way, following no link."""
    pending: deque[tuple[str, list[str]]] = deque([("", [])])
    while pending:
        prefix, ignored = pending.popleft()
        ignored = ignored + _ignore_patterns(top, prefix)
        try:
            entries = sorted(os.scandir(os.path.join(top, prefix)), key=lambda entry: entry.name)
        except OSError:
            continue
        for entry in entries:
            path = prefix + entry.name
            if ignored and globs.matches(f"{path}/" if entry.is_dir() else path, ignored):
                continue
            if not entry.is_dir():
                yield path
            elif not entry.is_symlink() and not is_unshipped(f"{path}/"):
                pending.append((f"{path}/", ignored))


def _ignore_patterns(top: str, prefix: str) -> list[str]:
    """The lines of a folder's .gitignore, rewritten to apply from the top."""
    patterns = []
    with suppress(UsageError):
        for line in read_text(os.path.join(top, prefix, ".gitignore")).splitlines():
            if (pattern := line.strip().removeprefix("!")) and not line.startswith("#"):
                depth = "" if "/" in pattern.rstrip("/") else "**/"
                patterns.append(f"{'!' * line.startswith('!')}/{prefix}{depth}{pattern}")
    return patterns
