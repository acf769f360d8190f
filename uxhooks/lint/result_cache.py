"""Each file's last result, kept while its content, the settings and the theme stay the same."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from uxhooks.lint.cache import digest, read_cached, write_cached
from uxhooks.lint.diagnostic import FileResult

if TYPE_CHECKING:
    from uxhooks.project import Project


class ResultCache:
    def __init__(self, store: Project, root: str, key: str) -> None:
        self._store = store
        self._root = root
        self._name = f"results-{digest(root)[:8]}"  # worktrees share the cache folder
        self._key = key
        self._entries: dict[str, Any] = read_cached(store, self._name, key) or {}
        self._is_changed = False

    def get(self, path: str, content_digest: str) -> FileResult | None:
        stored_digest, fields = self._entries.get(path, (None, None))
        if stored_digest != content_digest:
            return None
        return FileResult.from_lists(fields)

    def put(self, result: FileResult, content_digest: str) -> None:
        if not result.problems:
            self._entries[result.path] = (content_digest, result)
            self._is_changed = True

    def save(self) -> None:
        if self._is_changed:
            entries = {
                path: entry
                for path, entry in self._entries.items()
                if os.path.exists(os.path.join(self._root, path))
            }
            write_cached(self._store, self._name, self._key, entries)
