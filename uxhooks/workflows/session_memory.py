"""What an assistant has been told in one session, so that nothing is said twice."""

import os
import time
from collections.abc import Collection
from contextlib import suppress

from uxhooks.lint.cache import digest
from uxhooks.project import Project

_KEPT_SECONDS = 14 * 24 * 3600


class SessionMemory:
    """Each told thing is an empty file, so of two hooks that race, one alone tells it."""

    def __init__(self, project: Project, session: str) -> None:
        self._sessions = os.path.join(project.cache_dir, "sessions")
        self._folder = os.path.join(self._sessions, digest(project.root, session))

    def claim(self, topic: str, keys: Collection[str]) -> set[str]:
        """The keys not yet told under a topic. One that has since gone is forgotten.

        Raises OSError when it cannot remember, since telling could then repeat for ever.
        """
        folder = os.path.join(self._folder, digest(topic))
        if not keys and not os.path.isdir(folder):
            return set()
        os.makedirs(folder, exist_ok=True)
        marks = {digest(key): key for key in keys}
        for stale in set(os.listdir(folder)).difference(marks):
            with suppress(FileNotFoundError):
                os.unlink(os.path.join(folder, stale))
        fresh = set()
        for mark, key in marks.items():
            with suppress(FileExistsError), open(os.path.join(folder, mark), "x"):
                fresh.add(key)
        return fresh

    def drop_old_sessions(self) -> None:
        from shutil import rmtree

        with suppress(OSError):
            for entry in list(os.scandir(self._sessions)):
                if time.time() - entry.stat().st_mtime > _KEPT_SECONDS:
                    rmtree(entry.path)
