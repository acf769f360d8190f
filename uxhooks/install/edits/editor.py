"""Applies and reverts edits in memory, then saves the files that changed."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import Literal

from uxhooks.base.errors import UsageError, from_os_error
from uxhooks.base.files import Decoded, read_decoded, resolve_inside, write_atomic
from uxhooks.install.edits.blocks import Edit, TakenError
from uxhooks.install.edits.receipts import Receipts
from uxhooks.install.edits.syntax import UneditableError
from uxhooks.project import Project

Action = Literal["created", "updated", "unchanged", "removed", "restored", "skipped", "failed"]


@dataclass(frozen=True)
class Change:
    path: str
    action: Action
    detail: str = ""


@dataclass
class _Draft:
    """A file's text on disk and as it is to be. None stands for no file."""

    stored: Decoded | None
    text: str | None
    reverted: bool = False


class Editor:
    """Nothing is written before `save`, so leaving that out makes a dry run."""

    def __init__(self, project: Project) -> None:
        self._root = os.path.realpath(project.root)
        # Each worktree has its own files, and so its own receipts.
        folder = (
            os.path.join(project.repo.git_dir, "uxhooks") if project.repo else project.state_dir
        )
        self._receipts = Receipts(os.path.join(folder, "edits.json"))
        self._drafts: dict[str, _Draft] = {}

    def has_file(self, path: str) -> bool:
        draft = self._drafts.get(path)
        return draft.text is not None if draft else os.path.isfile(os.path.join(self._root, path))

    def text_of(self, path: str) -> str:
        """A file's text with the edits so far; empty when it is absent or unreadable."""
        try:
            return self._drafts[self._open(path)].text or ""
        except UsageError:
            return ""

    def apply(self, edits: Iterable[Edit]) -> list[Change]:
        return [self._attempt(self._apply, group) for group in _by_file(edits)]

    def revert(self, edits: Iterable[Edit], only_own: bool = False) -> list[Change]:
        """Take edits out. `only_own` spares those that arrived with the repository."""
        changes = [
            self._attempt(self._revert, group)
            for group in _by_file(edits)
            if "uxhooks" in self.text_of(group[0].path)
            and (not only_own or self._open(group[0].path) in self._receipts)
        ]
        return [change for change in changes if change.action != "unchanged"]

    def save(self) -> None:
        try:
            for name, draft in self._drafts.items():
                if draft.text != (draft.stored.text if draft.stored else None):
                    self._write(name, draft)
        except OSError as error:
            raise from_os_error(error, "write") from error
        finally:
            self._drafts.clear()
            self._receipts.save()

    def _attempt(self, step: Callable[[str, Sequence[Edit]], Action], edits: list[Edit]) -> Change:
        path = edits[0].path
        try:
            return Change(path, step(self._open(path), edits))
        except TakenError as error:
            return Change(path, "skipped", str(error))
        except UneditableError as error:
            return Change(path, "failed", f"{error}. Correct it, then try again.")
        except RecursionError:
            return Change(path, "failed", "it is nested too deeply. Simplify it, then try again.")
        except UsageError as error:
            return Change(path, "failed", str(error))

    def _apply(self, name: str, edits: Sequence[Edit]) -> Action:
        draft = self._drafts[name]
        before = draft.text
        draft.text = _edit_lines(before or "", [edit.apply for edit in edits])
        return "created" if before is None else "unchanged" if draft.text == before else "updated"

    def _revert(self, name: str, edits: Sequence[Edit]) -> Action:
        draft = self._drafts[name]
        before = draft.text or ""
        if draft.reverted:
            return "unchanged"
        try:
            draft.text = self._receipts.original(name, before)
        except LookupError:
            steps = [edit.revert for edit in reversed(edits)]
            draft.text = _edit_lines(before, steps) or None
        draft.reverted = draft.text != before
        return "removed" if draft.text is None else "restored" if draft.reverted else "unchanged"

    def _open(self, path: str) -> str:
        """Load a file, and return its name in the project once links are followed."""
        real = resolve_inside(self._root, path)
        name = os.path.relpath(real, self._root).replace(os.sep, "/")
        if name not in self._drafts:
            folder = os.path.dirname(real)
            while not os.path.exists(folder):
                folder = os.path.dirname(folder)
            if not os.path.isdir(folder):
                obstacle = os.path.relpath(folder, self._root)
                raise UsageError(f"{obstacle} is a file, not a folder", "Move it away.")
            stored = read_decoded(real) if os.path.exists(real) else None
            self._drafts[name] = _Draft(stored, stored.text if stored else None)
        return name

    def _write(self, name: str, draft: _Draft) -> None:
        path = os.path.join(self._root, name)
        if draft.text is None:
            os.unlink(path)
            self._remove_empty_folders(name)
        else:
            self._receipts.new_folders += [
                folder
                for folder in _folders_of(name)
                if not os.path.isdir(os.path.join(self._root, folder))
            ]
            write_atomic(path, draft.stored.encode(draft.text) if draft.stored else draft.text)
        if draft.reverted or draft.text is None:
            self._receipts.forget(name)
        else:
            self._receipts.add(name, draft.stored.text if draft.stored else None, draft.text)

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


def _edit_lines(text: str, steps: Iterable[Callable[[str], str]]) -> str:
    """Run edits that write LF, and give a file with other line ends its own back."""
    newline = "\n"
    if "\r" in text and "\n" not in text.replace("\r\n", ""):
        newline = "\r\n" if "\n" in text else "\r"
    edited = reduce(lambda result, step: step(result), steps, text.replace(newline, "\n"))
    return text if edited == text.replace(newline, "\n") else edited.replace("\n", newline)
