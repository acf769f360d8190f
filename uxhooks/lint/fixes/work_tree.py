"""`--fix` and `--diff`: work out the fixes for files in the work tree, then write or show them."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import Decoded, decode, resolve_inside, write_atomic
from uxhooks.lint.diagnostic import FileResult, Finding, Fix
from uxhooks.lint.fixes import fix_texts
from uxhooks.lint.fixes.edits import unified_diff
from uxhooks.lint.merging import merge_results
from uxhooks.lint.options import LintOptions
from uxhooks.lint.selection import files_under
from uxhooks.lint.session import Session
from uxhooks.lint.snapshot import UnreadableError


class Fixed(NamedTuple):
    written: int  # the number of fixes
    diff: str | None  # with --diff, in place of writing


def fix_files(session: Session, results: Sequence[FileResult], options: LintOptions) -> Fixed:
    """Only the files that were scanned are edited, and an old finding keeps its look."""
    findings = [each for result in results if result.scanned for each in result.findings]
    old = {each.fingerprint for each in findings if not each.new}

    def allowed(finding: Finding, fix: Fix) -> bool:
        return fix.safety == "safe" or (options.unsafe_fixes and finding.fingerprint not in old)

    paths = {f.file for f in findings if f.new and any(allowed(f, fix) for fix in f.fixes)}
    if paths and options.unsafe_fixes:  # a colour may be set in a file that has no finding
        paths = {result.path for result in results if result.scanned}
    saved = _read(session, sorted(paths))
    before = {path: each.text for path, each in saved.items()}
    check = _DraftCheck(session, before, whole_project=options.unsafe_fixes)
    autosave, session.autosave = session.autosave, False  # drafts are not worth caching on disk
    after, count = fix_texts(before, check.all, allowed, check.some) if before else (before, 0)
    session.autosave = autosave
    changed = [path for path in before if after[path] != before[path]]
    if options.diff:
        marks = {path: "\ufeff" * bool(saved[path].bom) for path in changed}
        diffs = (unified_diff(p, marks[p] + before[p], marks[p] + after[p]) for p in changed)
        return Fixed(0, printable("".join(diffs)))
    locations = {path: resolve_inside(session.project.root, path) for path in changed}
    for path in changed:
        if session.work_tree.read(path) != saved[path].encode(before[path]):
            raise UsageError(f"{path} changed while it was being fixed", "Run the command again.")
    for path, location in locations.items():
        write_atomic(location, saved[path].encode(after[path]))
    session.invalidate(changed)
    return Fixed(count, None)


def _read(session: Session, paths: list[str]) -> dict[str, Decoded]:
    saved = {}
    for path in paths:
        if os.path.exists(os.path.join(session.project.root, path)):  # not if sparse or deleted
            with suppress(UnreadableError, ValueError):  # damaged UTF-16
                saved[path] = decode(session.work_tree.read(path))
    return saved


class _DraftCheck:
    """Checks drafts of some files. A change of look reaches others, such as a theme's pages."""

    def __init__(self, session: Session, saved: Mapping[str, str], whole_project: bool) -> None:
        self._session = session
        self._settings = session.settings()
        tree = session.work_tree
        others = files_under(tree, "", self._settings.config.exclude) if whole_project else ()
        self._paths = sorted({*saved, *others})
        self._named = saved.keys()
        # A snapshot replaces invalid bytes, which moves offsets, so those files need a draft too.
        self._as_read = {path: tree.text(path) for path in saved}

    def all(self, texts: Mapping[str, str]) -> list[FileResult]:
        return self.some(self._paths, texts)

    def some(self, paths: list[str], texts: Mapping[str, str]) -> list[FileResult]:
        paths = sorted(set(paths).intersection(self._paths))  # no file that `all` leaves out
        drafts = {
            path: text.replace("\0", " ").replace("\ufeff", " ")  # a snapshot may drop these
            for path, text in texts.items()
            if text != self._as_read[path]
        }
        snapshot = self._session.work_tree.with_texts(drafts)
        results = self._session.check(snapshot, paths, named=self._named, settings=self._settings)
        return merge_results(results, self._settings)
