"""A change to one of the project's files, which can be shown before it is made."""

import os
from difflib import unified_diff

from uxhooks.base.files import Decoded, read_decoded, resolve_inside, write_atomic


class FileEdit:
    """Set `after`, then `save`. A file that is left empty is removed."""

    def __init__(self, root: str, name: str) -> None:
        self._path = resolve_inside(root, name)
        self.name = os.path.relpath(self._path, os.path.realpath(root)).replace(os.sep, "/")
        exists = os.path.exists(self._path)
        self._saved = read_decoded(self._path) if exists else Decoded("", "utf-8")
        self.before = self.after = self._saved.text

    @property
    def changes(self) -> bool:
        return self.after != self.before

    def set_lines(self, text: str) -> None:
        """Set text with LF line ends, keeping the file's own kind."""
        self.after = text.replace("\n", "\r\n") if "\r\n" in self.before else text

    def diff(self) -> list[str]:
        old, new = self.before.splitlines(), self.after.splitlines()
        return list(unified_diff(old, new, f"a/{self.name}", f"b/{self.name}", lineterm=""))

    def save(self) -> None:
        if not self.changes:
            return
        if not self.after:
            os.unlink(self._path)
            return
        write_atomic(self._path, self._saved.encode(self.after))

    def undo(self) -> None:
        self.before, self.after = self.after, self.before
        self.save()
