"""Edit a user's file in its own encoding and line ends, and keep marked blocks in Markdown."""

import os
from difflib import unified_diff

from uxhooks.base.errors import UsageError
from uxhooks.base.files import (
    Decoded,
    name_inside,
    newline_of,
    read_decoded,
    resolve_inside,
    write_atomic,
)


class FileEdit:
    """A pending change to a file in the project. `before` and `after` are None for no file."""

    def __init__(self, root: str, name: str) -> None:
        self.path = resolve_inside(root, name)
        self.name = name_inside(root, name)
        exists = os.path.exists(self.path)
        self._stored = read_decoded(self.path) if exists else Decoded("")
        self.before = self.after = self._stored.text if exists else None
        # Mixed line ends are left as they are.
        self._newline = "\n"
        if "\r" in self._stored.text and "\n" not in self._stored.text.replace("\r\n", ""):
            self._newline = "\r\n" if "\n" in self._stored.text else "\r"

    @property
    def text(self) -> str:
        """`after` with LF line ends. Setting it to "" removes the file."""
        return (self.after or "").replace(self._newline, "\n")

    @text.setter
    def text(self, text: str) -> None:
        if text != self.text:
            self.after = text.replace("\n", self._newline) or None

    @property
    def is_changed(self) -> bool:
        return self.after != self.before

    def diff(self) -> list[str]:
        old, new = (self.before or "").splitlines(), (self.after or "").splitlines()
        return list(unified_diff(old, new, f"a/{self.name}", f"b/{self.name}", lineterm=""))

    def save(self) -> None:
        if not self.is_changed:
            return
        if self.after is None:
            os.unlink(self.path)
        else:
            write_atomic(self.path, self._stored.encode(self.after))

    def undo(self) -> None:
        self.before, self.after = self.after, self.before
        self.save()


def upsert_block(text: str, name: str, body: str) -> str:
    """Replace the named block, or add it at the end. All other text stays as it is."""
    newline = newline_of(text)
    start, end = _markers(name)
    # A marker inside the body would end the block early on the next run.
    lines = body.replace("<!-- uxhooks:", "&lt;!-- uxhooks:").strip("\r\n").splitlines()
    block = newline.join([start, *lines, end])
    if span := _find_block(text, name):
        return text[: span[0]] + block + text[span[1] :]
    if not text:
        return block + newline
    if text.endswith(newline):
        return text + newline + block + newline
    # Ending without a newline, as the file did, lets `remove_block` restore it to the byte.
    return text + newline * 2 + block


def remove_block(text: str, name: str) -> str:
    """Undo `upsert_block`."""
    span = _find_block(text, name)
    if span is None:
        return text
    newline = newline_of(text)
    before, after = text[: span[0]], text[span[1] :]
    if not after:
        return before.removesuffix(newline * 2)
    after = after.removeprefix(newline)
    if not before:
        return after.removeprefix(newline)
    if before.endswith(newline * 2) and (not after or after.startswith(newline)):
        before = before.removesuffix(newline)
    return before + after


def has_block(text: str, name: str) -> bool:
    return _find_block(text, name) is not None


def _markers(name: str) -> tuple[str, str]:
    return f"<!-- uxhooks:{name}:start -->", f"<!-- uxhooks:{name}:end -->"


def _find_block(text: str, name: str) -> tuple[int, int] | None:
    start, end = _markers(name)
    if start not in text and end not in text:
        return None
    if text.count(start) != 1 or text.count(end) != 1 or text.index(end) < text.index(start):
        raise UsageError(
            f"the markers {start} and {end} are not a single pair",
            "Restore the pair, or delete the block by hand.",
        )
    return text.index(start), text.index(end) + len(end)
