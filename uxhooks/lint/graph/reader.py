"""Reads other files for a check, and reuses what was worked out from them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar, cast

from uxhooks.lint.parse import ParseLimitError
from uxhooks.lint.snapshot import RecordingReader, UnreadableError

if TYPE_CHECKING:
    from collections.abc import Callable, Hashable

    from uxhooks.lint.cache import FactCache
    from uxhooks.lint.snapshot import Answers, Snapshot

_Value = TypeVar("_Value")

Memos = dict["Hashable", tuple["Answers", Any]]  # each value, with the reads that it came from

_MAX_MEMOS = 5000  # about 300 files' worth. Past it, all are dropped, so that memory stays flat


class ProjectReader:
    """One snapshot's files. Only those that Git would list, inside the project, can be read.

    Every answer is recorded, also when it comes from a memo, so that a cached result is dropped
    when anything that it was derived from changes.
    """

    def __init__(self, snapshot: Snapshot, facts: FactCache, memos: Memos | None = None) -> None:
        self.files = RecordingReader(self.answer)
        self._snapshot = snapshot
        self._facts = facts
        self._earlier: Memos = {} if memos is None else memos  # from any snapshot
        self._current: Memos = {}
        self._confirmed: Answers = {}

    def answer(self, question: str) -> Any:
        return self._snapshot.answer(question)

    def holds(self, answers: Answers) -> bool:
        """Whether this snapshot gives the answers that were recorded for another."""
        confirmed = self._confirmed
        for question, answer in answers.items():
            if question not in confirmed or confirmed[question] != answer:
                if not self._gives(question, answer):
                    return False
                confirmed[question] = answer
        return True

    def _gives(self, question: str, answer: object) -> bool:
        return bool(self.answer(question) == answer)

    def checked_text(self, path: str) -> str:
        """The text of the file under check, which may be ignored or outside the project."""
        try:
            return self._snapshot.text(path)
        finally:
            self.files.ask("content_id", path)

    def exists(self, path: str) -> bool:
        return bool(self.files.ask("is_importable", path))

    def matching(self, pattern: str) -> list[str]:
        """The sorted paths in which a regular expression finds a match."""
        self.files.ask("listing_id", pattern)
        return list(self._snapshot.answer(f"matching {pattern}"))

    def text(self, path: str) -> str | None:
        """None if the file is missing or unreadable."""
        if not self._snapshot.is_importable(path):
            self.exists(path)
            return None
        try:
            return self._snapshot.text(path)
        except UnreadableError:
            return None
        finally:
            self.files.ask("importable_id", path)

    def content(self, path: str) -> bytes | None:
        """As `text`, for a file such as an image."""
        if not self.files.ask("importable_id", path):
            return None
        try:
            return self._snapshot.read(path)
        except UnreadableError:
            return None

    def memo(self, key: Hashable, compute: Callable[[], _Value]) -> _Value:
        """`compute()`, kept in memory while what it read is unchanged. Do not modify the value."""
        entry = self._current.get(key)
        if entry is None:
            entry = self._earlier.get(key)
            if entry is None or not self.holds(entry[0]):
                with self.files.recording() as answers:
                    entry = (answers, compute())
            if max(len(self._current), len(self._earlier)) >= _MAX_MEMOS:
                self._current.clear()
                self._earlier.clear()
            self._current[key] = self._earlier[key] = entry
        self.files.replay(entry[0])
        return cast("_Value", entry[1])

    def stored(self, key: str, compute: Callable[[], _Value]) -> _Value:
        """As `memo`, and on disk too. The value is JSON data that no setting affects."""

        def load() -> _Value:
            if found := self._facts.find(key, self.holds):
                self.files.replay(found[0])
                return cast("_Value", found[1])
            with self.files.recording() as answers:
                value = compute()
            return cast("_Value", self._facts.add(key, answers, value))

        return self.memo(key, load)

    def fact(self, path: str, read: Callable[[str, str], _Value]) -> _Value | None:
        """`read(path, text)`, stored by the file's content. None if the file cannot be parsed."""

        def compute() -> _Value | None:
            text = self.text(path)
            try:
                return None if text is None else read(path, text)
            except ParseLimitError:
                return None

        return self.stored(f"{read.__name__}:{path}", compute)
