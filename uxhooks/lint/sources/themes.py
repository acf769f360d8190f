"""Find a project's theme files in one version of it, and build the theme once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from uxhooks.lint.cache import digest, digest_bytes, read_cached, write_cached
from uxhooks.lint.sources.changes import INDEX_LISTING, WORK_TREE, Change, split_paths
from uxhooks.lint.sources.contents import Contents, UnreadableError, Version, to_text
from uxhooks.lint.sources.exclusions import is_unshipped
from uxhooks.lint.styles.theme import build_theme, is_theme_file

if TYPE_CHECKING:
    from uxhooks.git import Repo
    from uxhooks.lint.styles.theme import Theme
    from uxhooks.project import Project


def shapes_theme(path: str) -> bool:
    return is_theme_file(path) and not is_unshipped(path)


def theme_files_in_git(repo: Repo, commit: str | None = None) -> dict[str, str]:
    """Path and blob id of each theme file in a commit, or else in the index."""
    listing = ("ls-tree", "-r", "-z", commit) if commit else INDEX_LISTING
    files = {}
    for entry in split_paths(repo.run_bytes(*listing)):
        details, _, path = entry.partition("\t")
        if shapes_theme(path) and details.startswith("100"):
            files[path] = details.split()[2 if commit else 1]
    return files


def theme_files_among(paths: Iterable[str]) -> dict[str, str]:
    return {path: WORK_TREE for path in paths if shapes_theme(path)}


def theme_files_before(files: Mapping[str, str], changes: list[Change]) -> dict[str, str]:
    changed = {change.path for change in changes}
    return {path: blob for path, blob in files.items() if path not in changed} | {
        change.old_path: change.old_blob
        for change in changes
        if change.old_blob and shapes_theme(change.old_path)
    }


class ThemeSource:
    """One version of the theme. While `store` has it cached, no theme file is parsed."""

    def __init__(self, project: Project, files: Mapping[str, str], store: Project | None) -> None:
        self._project = project
        self._files = sorted(files.items())
        self._store = store
        self.key = digest([(path, blob or self._digest(path)) for path, blob in self._files])
        # A few slots, so that branches and the two sides of a change seldom evict each other.
        self._slot = f"theme-{self.key[0]}"
        self._theme: Theme | None = read_cached(store, self._slot, self.key) if store else None

    def _digest(self, path: str) -> str:
        with suppress(UnreadableError):
            return digest_bytes(Contents(self._project).read(path))
        return ""

    def wanted(self) -> list[Version]:
        """What `load` will need in its contents."""
        return self._files if self._theme is None else []

    def load(self, contents: Contents) -> Theme:
        if self._theme is None:
            texts = {}
            for path, blob in self._files:
                with suppress(UnreadableError):
                    texts[path] = to_text(contents.read(path, blob))
            self._theme = build_theme(texts)
            if self._store and texts:
                write_cached(self._store, self._slot, self.key, self._theme)
        return self._theme
