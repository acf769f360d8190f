"""What the JSON, TOML and YAML editors have in common."""

from typing import Any, Protocol

# Keys and list positions from the top of a document down to one value.
KeyPath = tuple[str | int, ...]


class UneditableError(Exception):
    """A file can't be changed safely. The message says why."""


class Syntax(Protocol):
    """A module that changes one value in a document and leaves the other text alone."""

    def load(self, text: str) -> Any:
        """The document as plain data; None when it is empty."""

    def put(self, text: str, path: KeyPath, value: object) -> str:
        """Set a value whose parent exists. The position after a list's end appends."""

    def delete(self, text: str, path: KeyPath) -> str:
        """Remove a value that exists."""


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    """Where the line at `offset` ends, before its line break."""
    end = text.find("\n", offset)
    if end < 0:
        return len(text)
    return end - 1 if end > offset and text[end - 1] == "\r" else end
