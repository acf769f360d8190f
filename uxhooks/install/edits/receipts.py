"""A private record of each edit, so that an untouched file can be restored to the byte.

It holds the lines that an edit replaced, not a copy of the file, which may contain secrets.
"""

import json
import os
from difflib import SequenceMatcher
from hashlib import sha256
from typing import TypedDict

from uxhooks.base.files import write_atomic


class _Receipt(TypedDict):
    result_hash: str
    # Line ranges of the result, each with the text that was there. None: the file was new.
    replaced: list[tuple[int, int, str]] | None


class Receipts:
    def __init__(self, path: str) -> None:
        self._path = path
        self._by_file: dict[str, list[_Receipt]] = {}
        self.new_folders: list[str] = []
        try:
            with open(path, "rb") as file:
                saved = json.load(file)
            self._by_file, self.new_folders = dict(saved["files"]), list(saved["new_folders"])
        except (OSError, ValueError, KeyError, TypeError):
            pass  # Without receipts, edits are still reverted one by one.

    def __contains__(self, name: str) -> bool:
        return name in self._by_file

    def add(self, name: str, before: str | None, after: str) -> None:
        replaced = None
        if before is not None:
            old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
            replaced = [
                (start, end, "".join(old[old_start:old_end]))
                for tag, start, end, old_start, old_end in SequenceMatcher(
                    None, new, old
                ).get_opcodes()
                if tag != "equal"
            ]
        receipt = _Receipt(result_hash=_hash(after), replaced=replaced)
        self._by_file.setdefault(name, []).append(receipt)

    def original(self, name: str, text: str) -> str | None:
        """The text before our first edit; None if we made the file.

        Raises LookupError when someone else has edited it since.
        """
        for receipt in reversed(self._by_file[name]):
            if receipt["result_hash"] != _hash(text):
                raise LookupError(name)
            if receipt["replaced"] is None:
                return None
            lines = text.splitlines(keepends=True)
            for start, end, old in reversed(receipt["replaced"]):
                lines[start:end] = [old]
            text = "".join(lines)
        return text

    def forget(self, name: str) -> None:
        self._by_file.pop(name, None)

    def save(self) -> None:
        if self._by_file:
            saved = {"files": self._by_file, "new_folders": self.new_folders}
            write_atomic(self._path, json.dumps(saved))
        elif os.path.exists(self._path):
            os.unlink(self._path)


def _hash(text: str) -> str:
    return sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
