"""Apply and revert edits in memory, then save the changed files with a receipt for each."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import reduce
from hashlib import sha256
from typing import Literal, TypedDict

from uxhooks.base.edits import FileEdit
from uxhooks.base.errors import UsageError, from_os_error
from uxhooks.base.files import write_atomic
from uxhooks.install.edits.operations import Edit, NameTakenError
from uxhooks.install.edits.syntax import UneditableError
from uxhooks.project import Project

Action = Literal["created", "updated", "unchanged", "removed", "restored", "skipped", "failed"]


class _Receipt(TypedDict):
    result_hash: str
    # Line ranges of the result, each with the text that was there. None: the file was new.
    replaced: list[tuple[int, int, str]] | None


class _Receipts:
    """The lines that each edit replaced. Never a copy of the file, which may hold secrets."""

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


@dataclass(frozen=True)
class Change:
    path: str
    action: Action
    detail: str = ""


class Editor:
    """Nothing is written before `save`, so leaving that out makes a dry run."""

    def __init__(self, project: Project) -> None:
        self._root = os.path.realpath(project.root)
        # Each worktree has its own files, and so its own receipts.
        folder = (
            os.path.join(project.repo.git_dir, "uxhooks") if project.repo else project.state_dir
        )
        self._receipts = _Receipts(os.path.join(folder, "edits.json"))
        self._files: dict[str, FileEdit] = {}
        self._reverted: set[str] = set()

    def has_file(self, path: str) -> bool:
        file = self._files.get(path)
        return file.after is not None if file else os.path.isfile(os.path.join(self._root, path))

    def text_of(self, path: str) -> str:
        """A file's text with the edits so far; empty when it is absent or unreadable."""
        try:
            return self._open(path).text
        except UsageError:
            return ""

    def apply(self, edits: Iterable[Edit]) -> list[Change]:
        return [self._attempt(self._apply, group) for group in _by_file(edits)]

    def revert(self, edits: Iterable[Edit], only_own: bool = False) -> list[Change]:
        """Undo edits. With `only_own`, skip files that this clone never edited."""
        changes = [
            self._attempt(self._revert, group)
            for group in _by_file(edits)
            if "uxhooks" in self.text_of(group[0].path)
            and (not only_own or self._open(group[0].path).name in self._receipts)
        ]
        return [change for change in changes if change.action != "unchanged"]

    def save(self) -> None:
        try:
            for file in self._files.values():
                if file.is_changed:
                    self._write(file)
        except OSError as error:
            raise from_os_error(error, "write") from error
        finally:
            self._files.clear()
            self._reverted.clear()
            self._receipts.save()

    def _attempt(
        self, step: Callable[[FileEdit, Sequence[Edit]], Action], edits: list[Edit]
    ) -> Change:
        path = edits[0].path
        try:
            return Change(path, step(self._open(path), edits))
        except NameTakenError as error:
            return Change(path, "skipped", str(error))
        except UneditableError as error:
            return Change(path, "failed", f"{error}. Correct it, then try again.")
        except RecursionError:
            return Change(path, "failed", "it is nested too deeply. Simplify it, then try again.")
        except UsageError as error:
            return Change(path, "failed", str(error))

    def _apply(self, file: FileEdit, edits: Sequence[Edit]) -> Action:
        before = file.after
        file.text = reduce(lambda text, edit: edit.apply(text), edits, file.text)
        if file.after == before:
            return "unchanged"
        return "created" if before is None else "removed" if file.after is None else "updated"

    def _revert(self, file: FileEdit, edits: Sequence[Edit]) -> Action:
        if file.name in self._reverted:
            return "unchanged"
        before = file.after
        try:
            file.after = self._receipts.original(file.name, before or "")
        except LookupError:
            file.text = reduce(lambda text, edit: edit.revert(text), reversed(edits), file.text)
        if file.after == before:
            return "unchanged"
        self._reverted.add(file.name)
        return "removed" if file.after is None else "restored"

    def _open(self, path: str) -> FileEdit:
        """Links to one file share its edit."""
        file = self._files.get(path) or FileEdit(self._root, path)
        for folder in _folders_of(file.name):
            if os.path.isfile(os.path.join(self._root, folder)):
                raise UsageError(f"{folder} is a file, not a folder", "Move it away.")
        return self._files.setdefault(file.name, file)

    def _write(self, file: FileEdit) -> None:
        self._receipts.new_folders += [
            folder
            for folder in _folders_of(file.name)
            if not os.path.isdir(os.path.join(self._root, folder))
        ]
        file.save()
        if file.before is None and file.text.startswith("#!"):
            os.chmod(file.path, 0o755)
        if file.after is None:
            self._remove_empty_folders(file.name)
        if file.after is None or file.name in self._reverted:
            self._receipts.forget(file.name)
        else:
            self._receipts.add(file.name, file.before, file.after)

    def _remove_empty_folders(self, name: str) -> None:
        for folder in _folders_of(name):
            if name not in self._receipts or folder in self._receipts.new_folders:
                with suppress(OSError):
                    os.rmdir(os.path.join(self._root, folder))


def _by_file(edits: Iterable[Edit]) -> list[list[Edit]]:
    groups: dict[str, list[Edit]] = {}
    for edit in edits:
        groups.setdefault(edit.path, []).append(edit)
    return list(groups.values())


def _folders_of(name: str) -> list[str]:
    """The folders above a file, innermost first."""
    parts = name.split("/")
    return ["/".join(parts[:depth]) for depth in range(len(parts) - 1, 0, -1)]
