"""A project's files and settings at one moment: the work tree, the index, a commit or an overlay.

Paths are relative to the project's root, with forward slashes. A content id is the file's Git blob
id in every kind of snapshot, so a result that was cached for one is found from the others.
"""

from __future__ import annotations

import os
import re
import stat
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import islice, repeat
from typing import TYPE_CHECKING, Any

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import decode, is_within
from uxhooks.lint.cache import digest
from uxhooks.lint.selection import is_shipped_ui, walk
from uxhooks.project.layout import is_setting, setting_text

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping

    from uxhooks.git.changes import Change
    from uxhooks.project import Project

MAX_FILE_MEGABYTES = 5
_MAX_BYTES = MAX_FILE_MEGABYTES << 20
_TOO_LARGE = f"larger than {MAX_FILE_MEGABYTES} MB"
_MAX_FILES_OUTSIDE_GIT = 20_000  # such a project may be someone's home folder
_KEPT_BLOBS = 16
_MODULE_ENDINGS = (".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".vue", ".svelte", ".astro")
_SHEET_ENDINGS = (".scss", ".css", ".pcss", ".postcss", ".sass", ".less")
_CONTROL_CHARACTER = "[\x01-\x08\x0e-\x1f]"

Answers = dict[str, Any]  # what a snapshot said to each question: see `Snapshot.answer`


class UnreadableError(Exception):
    """The message is the reason to list the file under `skipped`."""


class Snapshot(ABC):
    def __init__(self, project: Project) -> None:
        self.project = project
        self._selections: dict[Callable[[str], bool], list[str]] = {}
        self._answers: Answers = {}

    @abstractmethod
    def paths(self) -> Iterable[str]:
        """Every file. The work tree leaves out ignored files, and may list deleted ones."""

    @abstractmethod
    def content_id(self, path: str) -> str | None:
        """None when there is no such file."""

    @abstractmethod
    def read(self, path: str) -> bytes:
        """Raises UnreadableError."""

    @abstractmethod
    def settings_files(self) -> dict[str, str]:
        """The text of the config, the project's rules and the design system, by path."""

    def exists(self, path: str) -> bool:
        return self.content_id(path) is not None

    @abstractmethod
    def versions(self) -> dict[str, str]:
        """An id that changes with its text, for at least every importable UI file."""

    def leaves_project(self, path: str) -> bool:
        """Whether the path is a link to somewhere outside the project."""
        return False

    def text(self, path: str) -> str:
        """The text to check. Invalid bytes are replaced and NULs dropped: neither hides markup."""
        text = decode(self.read(path), errors="replace").text
        if "\0" in text:
            text = text.replace("\0", "")
            if len(re.findall(_CONTROL_CHARACTER, text)) > 32 + len(text) // 20:
                raise UnreadableError("not text")
        return text if "\n" in text else text.replace("\r", "\n")

    def select(self, wanted: Callable[[str], bool]) -> list[str]:
        """The paths that pass a test, sorted. Kept by function, so pass a module-level one."""
        if wanted not in self._selections:
            self._selections[wanted] = sorted(filter(wanted, self.paths()))
        return self._selections[wanted]

    def answer(self, question: str) -> Any:
        """What a method returns for an argument, asked as in `content_id src/App.tsx`."""
        method, _, argument = question.partition(" ")
        if method in ("content_id", "importable_id"):  # reading a file renews these
            return getattr(self, method)(argument)
        return self.kept(question, lambda: getattr(self, method)(argument))

    def kept(self, question: str, compute: Callable[[], Any]) -> Any:
        """`compute()`, kept until a file changes."""
        if question not in self._answers:
            self._answers[question] = compute()
        return self._answers[question]

    def is_importable(self, path: str) -> bool:
        """Whether other files' checks may read it: it is listed, and lies inside the project."""
        return self.exists(path)

    def importable_id(self, path: str) -> str | None:
        return self.content_id(path) if self.answer(f"is_importable {path}") else None

    def find_module(self, stem: str) -> str | None:
        """The file that a script's import of that path means."""
        bare = stem.rpartition(".")[0] if stem.endswith((".js", ".jsx", ".mjs")) else stem
        index = f"{stem}/index".lstrip("/")
        found = (name + ending for name in (bare, index) for ending in _MODULE_ENDINGS)
        return stem if self.is_importable(stem) else next(filter(self.is_importable, found), None)

    def find_stylesheet(self, stem: str) -> str | None:
        """The stylesheet that an `@import` or `@use` of that path means."""
        folder, slash, name = stem.rpartition("/")
        names = (stem, f"{folder}{slash}_{name}", f"{stem}/index", f"{stem}/_index")
        found = (name + ending for name in names for ending in ("", *_SHEET_ENDINGS))
        sheets = (path for path in found if path.endswith(_SHEET_ENDINGS))
        return next(filter(self.is_importable, sheets), None)

    def matching(self, pattern: str) -> list[str]:
        """The importable files in whose path a regular expression finds a match, sorted.

        The path is given a leading slash: `/name` is searched for far quicker than `(?:^|/)name`.
        """
        return sorted(filter(self.is_importable, _matching(pattern, self.paths())))

    def listing_id(self, pattern: str) -> str:
        return digest(self.answer(f"matching {pattern}"))

    def with_texts(self, texts: Mapping[str, str]) -> Snapshot:
        """This snapshot with an editor's unsaved text in place of some files."""
        contents = {path: printable(text).encode() for path, text in texts.items()}
        ids = {path: self._blob_id(content) for path, content in contents.items()}
        return _Overlay(self, ids, contents)

    def before(self, changes: list[Change]) -> Snapshot:
        """This snapshot as it was without those changes."""
        ids: dict[str, str | None] = {change.path: None for change in changes}
        ids |= {change.old_path: change.old_blob for change in changes if change.old_blob}
        return _Overlay(self, ids, {})

    def _blob_id(self, content: bytes) -> str:
        import hashlib  # slow to import, and the hook has its ids from Git

        algorithm = self.project.repo.object_format if self.project.repo else "sha1"
        blob = b"blob %d\0%b" % (len(content), content)
        return hashlib.new(algorithm, blob, usedforsecurity=False).hexdigest()

    def _read_blob(self, blob_id: str | None) -> bytes:
        found = self.project.require_repo().objects.read(blob_id, _MAX_BYTES) if blob_id else None
        if found is None:
            raise UnreadableError("Git does not have its content")
        if found.content is None:
            raise UnreadableError(_TOO_LARGE)
        return found.content


class GitTree(Snapshot):
    """A commit, or without one the index. Links and submodules are left out."""

    def __init__(self, project: Project, commit: str | None = None) -> None:
        super().__init__(project)
        self._commit = commit
        listing = ("ls-tree", "-r", "-z", commit) if commit else ("ls-files", "--stage", "-z")
        entries = map(str.partition, project.require_repo().run_paths(*listing), repeat("\t"))
        blob = slice(12, None) if commit else slice(7, -2)  # "100644 blob ID" or "100644 ID 0"
        self._ids = {path: details[blob] for details, _, path in entries if details[:3] == "100"}
        self._recent: dict[str, bytes] = {}  # several steps read each changed file

    def paths(self) -> Iterable[str]:
        return self._ids

    def content_id(self, path: str) -> str | None:
        return self._ids.get(path)

    def versions(self) -> dict[str, str]:
        return self._ids

    def read(self, path: str) -> bytes:
        if path not in self._recent:
            if len(self._recent) >= _KEPT_BLOBS:
                self._recent.clear()
            self._recent[path] = self._read_blob(self.content_id(path))
        return self._recent[path]

    def settings_files(self) -> dict[str, str]:
        """Tracked settings come from Git, and untracked ones from the work tree."""
        files = {name: _setting(self, name) for name in self.select(is_setting)}
        names = [name for name in self.project.setting_names() if name not in files]
        if names and self._commit:
            index = GitTree(self.project)
            names = [name for name in names if not index.exists(name)]
        return files | self.project.read_settings(names)

    def edited_settings(self) -> list[str]:
        """The tracked settings that the work tree has changed or deleted."""
        edited = []
        for name in self.select(is_setting):
            with suppress(UsageError):
                if self.project.read_setting(name) == _setting(self, name):
                    continue
            edited.append(name)
        return edited


class WorkTree(Snapshot):
    """The files on disk. Those that a sparse checkout leaves out are read from the index.

    Listings, file types and content ids are kept until `invalidate`. Contents are never kept.
    """

    def __init__(self, project: Project) -> None:
        super().__init__(project)
        self._ids: dict[str, str | None] = {}
        self._modes: dict[str, int] = {}

    def invalidate(self, paths: Iterable[str]) -> None:
        """Forget files or folders that were edited, created or deleted."""
        listing = vars(self).get("_listing", ())
        for path in paths:
            self._ids.pop(path, None)
            self._answers.clear()
            self._modes.clear()
            is_edit = path in listing and os.path.isfile(self._location(path))
            if not is_edit or path.endswith(".gitignore"):
                self._ids.clear()
                self._selections.clear()
                for name in ("_listing", "_index"):
                    vars(self).pop(name, None)

    def paths(self) -> Iterable[str]:
        return self._listing

    @cached_property
    def _listing(self) -> dict[str, bool]:
        """Each path, and whether Git may have left it out of the checkout."""
        if (repo := self.project.repo) is None:
            return dict.fromkeys(islice(walk(self.project.root), _MAX_FILES_OUTSIDE_GIT), False)
        listing = ("ls-files", "-z", "--cached", "--exclude-standard")
        ignored = set(repo.run_paths(*listing, "--ignored"))
        tagged = repo.run_paths(*listing, "--others", "-t")
        return {each[2:]: each[0] == "S" for each in tagged if each[2:] not in ignored}

    @cached_property
    def _index(self) -> GitTree:
        return GitTree(self.project)

    def exists(self, path: str) -> bool:
        mode = self.mode(path)
        is_file = os.path.isfile(self._location(path)) if stat.S_ISLNK(mode) else stat.S_ISREG(mode)
        return is_file or self._is_sparse(path)

    def mode(self, path: str) -> int:
        """As `lstat` gives it; 0 if nothing is there."""
        if path not in self._modes:
            try:
                self._modes[path] = os.lstat(self._location(path)).st_mode
            except (OSError, ValueError):
                return 0
        return self._modes[path]

    def is_importable(self, path: str) -> bool:
        if path not in self._listing or not self.exists(path):
            return False
        return self.answer(f"is_inside {path.rpartition('/')[0]}") and not self.leaves_project(path)

    def versions(self) -> dict[str, str]:
        """Git knows the ids of the files that are as they were staged."""
        staged = {}
        listing = ("ls-files", "-z", "-v", "--stage", "--cached", "--modified")
        for entry in self.project.repo.run_paths(*listing) if self.project.repo else ():
            details, _, path = entry.partition("\t")  # a modified file is listed again, with C
            staged[path] = details.split()[2] if details.startswith("H 100") else None
        ids = (
            (path, staged.get(path) or (is_shipped_ui(path) and self.importable_id(path)))
            for path in self._listing
        )
        return {path: found for path, found in ids if found}

    def is_inside(self, folder: str) -> bool:
        """Git still lists the files of a folder that a link has replaced."""
        if not folder or self.leaves_project(folder):
            return not folder
        return bool(self.answer(f"is_inside {folder.rpartition('/')[0]}"))

    def content_id(self, path: str) -> str | None:
        if path not in self._ids:
            with suppress(UnreadableError):
                self.read(path)
        return self._ids[path]

    def read(self, path: str) -> bytes:
        """Each read renews the content id, so an id never stands for other bytes than were read."""
        self._ids[path] = None
        content = self._read_file(path)
        self._ids[path] = self._blob_id(content)
        return content

    def _read_file(self, path: str) -> bytes:
        location = self._location(path)
        try:
            status = os.stat(location)
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableError("not a regular file")
            if status.st_size > _MAX_BYTES:
                raise UnreadableError(_TOO_LARGE)
            with open(location, "rb", buffering=0) as file:
                return file.read()
        except OSError as error:
            if self._is_sparse(path):
                return self._index.read(path)
            raise UnreadableError(f"cannot be read: {error.strerror}") from error

    def settings_files(self) -> dict[str, str]:
        return self.project.read_settings(self.project.setting_names())

    def leaves_project(self, path: str) -> bool:
        is_link = stat.S_ISLNK(self.mode(path))
        return is_link and not is_within(self.project.root, os.path.realpath(self._location(path)))

    def _is_sparse(self, path: str) -> bool:
        return self._listing.get(path, False)

    def _location(self, path: str) -> str:
        return os.path.join(self.project.root, path)


class _Overlay(Snapshot):
    """Another snapshot with some files replaced. An id of None removes the file."""

    def __init__(
        self, base: Snapshot, ids: Mapping[str, str | None], contents: Mapping[str, bytes]
    ) -> None:
        super().__init__(base.project)
        self._base = base
        self._ids = ids
        self._contents = contents  # for the ids that Git does not have

    def paths(self) -> Iterable[str]:
        return self._applied_to(self._base.paths(), self._ids)

    def select(self, wanted: Callable[[str], bool]) -> list[str]:
        return sorted(self._applied_to(self._base.select(wanted), filter(wanted, self._ids)))

    def _applied_to(self, paths: Iterable[str], replaced: Iterable[str]) -> list[str]:
        kept = [path for path in paths if path not in self._ids]
        return kept + [path for path in replaced if self._ids[path]]

    def exists(self, path: str) -> bool:
        return bool(self._ids[path]) if path in self._ids else self._base.exists(path)

    def versions(self) -> dict[str, str]:
        ids = dict(self._base.kept("versions", self._base.versions))
        for path, found in self._ids.items():
            if found:
                ids[path] = found
            else:
                ids.pop(path, None)
        return ids

    def matching(self, pattern: str) -> list[str]:
        replaced = _matching(pattern, self._ids)
        return sorted(self._applied_to(self._base.answer(f"matching {pattern}"), replaced))

    def is_importable(self, path: str) -> bool:
        return bool(self._ids[path]) if path in self._ids else self._base.is_importable(path)

    def content_id(self, path: str) -> str | None:
        return self._ids[path] if path in self._ids else self._base.content_id(path)

    def read(self, path: str) -> bytes:
        if path not in self._ids:
            return self._base.read(path)
        if path not in self._contents:
            return self._read_blob(self._ids[path])
        if len(self._contents[path]) > _MAX_BYTES:
            raise UnreadableError(_TOO_LARGE)
        return self._contents[path]

    def settings_files(self) -> dict[str, str]:
        files = self._base.settings_files()
        names = self._applied_to(files, filter(is_setting, self._ids))
        return {name: _setting(self, name) if name in self._ids else files[name] for name in names}

    def leaves_project(self, path: str) -> bool:
        return path not in self._ids and self._base.leaves_project(path)


class RecordingReader:
    """Asks a snapshot about its files, and records all that a result depends on."""

    def __init__(self, answer: Callable[[str], Any]) -> None:
        self._answer = answer
        self.answers: Answers = {}

    @contextmanager
    def recording(self, is_separate: bool = False) -> Iterator[Answers]:
        """Collect a block's answers. Unless separate, they count for the enclosing block too."""
        outer, self.answers = self.answers, {}
        try:
            yield self.answers
        finally:
            if not is_separate:
                outer.update(self.answers)
            self.answers = outer

    def replay(self, answers: Answers) -> None:
        self.answers.update(answers)

    def ask(self, method: str, argument: str) -> Any:
        """Call a method of the snapshot."""
        question = f"{method} {argument}"
        self.answers[question] = answer = self._answer(question)
        return answer


def _matching(pattern: str, paths: Iterable[str]) -> list[str]:
    search = re.compile(pattern).search
    return [path for path in paths if search("/" + path)]


def _setting(snapshot: Snapshot, name: str) -> str:
    try:
        return setting_text(name, snapshot.read(name))
    except UnreadableError as error:
        raise UsageError(f"{name}: {error}", "Check that it is the right file.") from error
