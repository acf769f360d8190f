"""Checks the files that are open in an editor, as a commit of their unsaved text would be."""

import os
import re
from collections.abc import Iterable
from functools import cached_property, partial

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within, relative_name
from uxhooks.decisions import Ledger
from uxhooks.git import changes
from uxhooks.git.changes import WORK_TREE, Change
from uxhooks.lint.baseline import check_change
from uxhooks.lint.diagnostic import Finding
from uxhooks.lint.fixes import fix_text
from uxhooks.lint.fixes.waiver import WaiverDraft, draft_waiver
from uxhooks.lint.options import DEFAULTS
from uxhooks.lint.report import Report
from uxhooks.lint.selection import is_linted
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import Snapshot, UnreadableError
from uxhooks.project import Project, find_project
from uxhooks.project.config import CONFIG_NAME
from uxhooks.trail.query.why import Reason, line_reasons


class Workspace:
    """The projects that the open files belong to. An editor may show several at once."""

    def __init__(self) -> None:
        self.projects: dict[str, OpenProject] = {}

    def open(self, location: str, text: str) -> "OpenFile":
        location = _real(location)
        project = _project_of(location)
        if project.root not in self.projects:
            self.projects[project.root] = OpenProject(project)
        # Not every editor reports changes on disk.
        self.projects[project.root].reload(was_saved=False)
        return OpenFile(self.projects[project.root], location, text)

    def changed_on_disk(self, locations: Iterable[str]) -> bool:
        """Returns whether any of them can matter."""
        locations = [_real(location) for location in locations]
        matters = False
        for root, project in self.projects.items():
            paths = [relative_name(root, each) for each in locations if is_within(root, each)]
            # Our own caches are under .git, so reacting to all of it would never end.
            if paths := [path for path in paths if not re.match(r"\.git/(?!logs/HEAD)", path)]:
                project.reload(paths)
                matters = True
        return matters


class OpenProject:
    """One project as the editor has it: the work tree, with unsaved text over it."""

    def __init__(self, project: Project) -> None:
        self.root = project.root
        self.session = Session(project, autosave=False)
        self._repo = project.repo
        self._texts: dict[str, str] = {}
        self._reports: dict[str, Report] = {}  # of the present texts
        self._ignored: dict[str, bool] = {}
        self._head: str | None = None
        self._was_saved = False

    def set_text(self, path: str, text: str | None) -> None:
        if text is None:
            self._texts.pop(path, None)
        else:
            self._texts[path] = text
        self._reports.clear()
        vars(self).pop("_snapshot", None)

    def reload(self, paths: Iterable[str] = ("",), was_saved: bool = True) -> None:
        """Forget what was read from disk; by default, all of it."""
        self.session.invalidate(paths)
        self._reports.clear()
        self._ignored.clear()
        self._was_saved |= was_saved
        for name in ("_snapshot", "_saved_changes"):
            vars(self).pop(name, None)

    def check(self, path: str) -> Report:
        """A report against HEAD that covers the file. Raises UsageError if a setting is broken."""
        self._follow_head()
        if path not in self._reports:
            self._reports[path] = self._check([path])
        return self._reports[path]

    def check_all(self) -> Report:
        """The open files. After a save, also the whole change and the files that depend on it.

        That can take as long as a scan, so it is not done while someone types.
        """
        self._follow_head()
        was_saved, self._was_saved = self._was_saved, False
        report = self._check(self._texts, whole_change=was_saved and bool(self._repo))
        self._reports = dict.fromkeys(self._texts, report)
        if was_saved:
            self.session.save()  # so that the commit hook finds the results cached
        return report

    def text_of(self, path: str) -> str:
        try:
            return self._snapshot.text(path)
        except UnreadableError:
            return ""

    @cached_property
    def _snapshot(self) -> Snapshot:
        return self.session.work_tree.with_texts(self._texts)

    def _follow_head(self) -> None:
        if (head := self._blob("HEAD")) != self._head:  # a commit, or another branch
            self._head = head
            self.reload(was_saved=False)

    def _check(self, paths: Iterable[str], whole_change: bool = False) -> Report:
        session, snapshot = self.session, self._snapshot
        settings = session.settings(snapshot)
        opened = {path: self._change(path) for path in self._texts}
        changed = {
            path: change
            for path, change in opened.items()
            if change.old_blob != snapshot.content_id(path)
        }
        parents = [list((self._saved_changes | changed).values())]
        exclude = settings.config.exclude
        linted = [p for p in paths if is_linted(opened[p], exclude) and not self._is_ignored(p)]
        results = check_change(session, snapshot, parents, settings, linted).results
        if whole_change:
            whole = check_change(session, snapshot, parents, settings).results
            results = list({result.path: result for result in (*results, *whole)}.values())
        return Report(settings, "since", results, DEFAULTS)

    def _change(self, path: str) -> Change:
        saved = self._saved_changes.get(path)
        if saved:
            return Change(path, WORK_TREE, saved.old_path, saved.old_blob)
        return Change(path, WORK_TREE, path, self._head and self._blob(f"{self._head}:{path}"))

    @cached_property
    def _saved_changes(self) -> dict[str, Change]:
        found = changes.in_work_tree(self._repo, self._head) if self._repo and self._head else []
        return {change.path: change for change in found}

    def _is_ignored(self, path: str) -> bool:
        if path not in self._ignored:
            self._ignored[path] = bool(self._repo and path in changes.ignored(self._repo, [path]))
        return self._ignored[path]

    def _blob(self, name: str) -> str | None:
        found = self._repo and self._repo.objects.read(name, max_bytes=0)
        return found.id if found else None


class OpenFile:
    def __init__(self, project: OpenProject, location: str, text: str) -> None:
        self.project = project
        self.location = location
        self.path = relative_name(project.root, location)
        self._check_text = partial(project.session.check_text, self.path)
        self.edit(text)

    def edit(self, text: str) -> None:
        self.text = text
        self.project.set_text(self.path, text)

    def close(self) -> None:
        self.project.set_text(self.path, None)

    def findings(self) -> list[Finding]:
        return [each for each in self.project.check(self.path).findings if each.file == self.path]

    def fixed_text(self) -> str:
        """The text after every safe fix."""
        is_fixable = any(finding.fixable for finding in self.findings())
        return fix_text(self.path, self.text, self._check_text) if is_fixable else self.text

    def waiver(self, fingerprint: str) -> WaiverDraft | None:
        found = (each for each in self.findings() if each.fingerprint == fingerprint)
        return next((draft_waiver(self.text, each, self._check_text) for each in found), None)


def place_of(error: UsageError) -> tuple[str, int]:
    """The settings file that an error names, by default the config, and the line, from 0."""
    named = re.match(r"\.ux/.*?\.(?:toml|json|md)\b", error.cause)
    line = re.search(r"(?:\bline |\.md:)(\d+)", error.cause)
    return named[0] if named else CONFIG_NAME, int(line[1]) - 1 if line else 0


def reasons_for_line(location: str, text: str, line: int) -> list[Reason]:
    """The ledger's whys for a line of unsaved text. Any thread may call it."""
    project = _project_of(location)
    if project.repo is None:
        return []
    path, ledger = relative_name(project.root, location), Ledger(project, enabled=False)
    reasons = line_reasons(project, ledger, path, line, text)
    return [each for each in reasons if each["source"] == "ledger" and each["why"]]


def _project_of(location: str) -> Project:
    folder = os.path.dirname(location)
    while not os.path.isdir(folder):  # a new file's folders may not exist yet
        folder = os.path.dirname(folder)
    return find_project(folder)


def _real(location: str) -> str:
    folder, name = os.path.split(location)
    return os.path.join(os.path.realpath(folder), name)
