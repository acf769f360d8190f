"""A commit's lint columns. After the pre-commit hook has run, they need no linter."""

from __future__ import annotations

import os

from uxhooks.base.errors import UsageError
from uxhooks.git.changes import in_commit
from uxhooks.lint.parse.languages import (
    SERVER_LANGUAGES,
    STYLE_LANGUAGES,
    is_only_code,
    language_of,
)
from uxhooks.lint.selection import is_config, is_linted, may_affect
from uxhooks.project.config import CONFIG_NAME
from uxhooks.project.layout import is_setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.decisions.rows import Row, StoredWaiver
    from uxhooks.git.changes import Change
    from uxhooks.git.repo import Repo
    from uxhooks.project import Project

_CACHE_NAME = "staged"
_PEEK_BYTES = 1 << 20


def needs_linter(changes: list[Change], repo: Repo) -> bool:
    """Whether a commit may change an interface. A hook asks before it loads the linter."""
    for change in filter(is_linted, changes):
        language = language_of(change.path)
        blob = language in SERVER_LANGUAGES and repo.objects.read(change.blob or "", _PEEK_BYTES)
        if not (blob and blob.content and is_only_code(language, blob.content.decode("latin-1"))):
            return True
    paths = filter(may_affect, (change.path for change in changes))  # deleted files too
    return any(is_config(path) or language_of(path) in STYLE_LANGUAGES for path in paths)


def commit_lint_columns(project: Project, sha: str) -> Row:
    """The score and new waivers of a commit with UI files, and how it weakens the settings."""
    changes = in_commit(project.require_repo(), sha)
    has_ui = needs_linter(changes, project.require_repo())
    columns: Row = _lint_columns(project, sha, changes) if has_ui else {}
    edited = [each for each in changes if is_setting(each.path) or is_setting(each.old_path)]
    if edited and (weakened := _weakenings(project, sha, edited)):
        columns["waivers"] = [*(columns.get("waivers") or ()), *weakened]
    return columns


def remember(project: Project, changes: list[Change], columns: Row) -> None:
    """Cache the columns of the staged change for the post-commit hook."""
    from uxhooks.lint.cache import write_cached

    write_cached(project, _CACHE_NAME, _key(project, changes), columns)


def _lint_columns(project: Project, sha: str, changes: list[Change]) -> Row:
    from uxhooks.lint.cache import read_cached

    columns: Row | None = read_cached(project, _CACHE_NAME, _key(project, changes))
    if columns is not None:
        return columns
    from uxhooks.lint.baseline import check_change
    from uxhooks.lint.report import commit_columns
    from uxhooks.lint.session import Session
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.snapshot import GitTree

    commit = GitTree(project, sha)
    files = commit.settings_files()
    try:
        settings = Settings(project, files)
    except UsageError:  # A broken config must not cost the commit its score: use the defaults.
        settings = Settings(project, {name: files[name] for name in files.keys() - {CONFIG_NAME}})
    outcome = check_change(Session(project), commit, [changes], settings)
    return commit_columns(outcome.results, outcome.new_waivers)


def _key(project: Project, changes: list[Change]) -> str:
    """Tracked settings are among the changes. The file stamps cover untracked ones."""
    from uxhooks.lint.cache import digest, file_stamps

    settings = file_stamps(*(os.path.join(project.root, name) for name in project.setting_names()))
    return digest(sorted((c.path, c.blob or "", c.old_blob or "") for c in changes), settings)


def _weakenings(project: Project, sha: str, edited: list[Change]) -> list[StoredWaiver]:
    from uxhooks.lint.settings import Settings
    from uxhooks.lint.snapshot import GitTree
    from uxhooks.lint.weakening import weakenings

    commit = GitTree(project, sha)
    # A file that the commit stops tracking may still be on disk, but it is gone for the team.
    removed = {
        each.old_path for each in edited if each.old_blob and not commit.exists(each.old_path)
    }
    try:
        files = {n: text for n, text in commit.settings_files().items() if n not in removed}
        old = Settings(project, commit.before(edited).settings_files())
        found = weakenings(old, Settings(project, files))
        return [{"rule": w.rule, "file": w.file, "reason": w.reason} for w in found]
    except UsageError:  # broken settings stop every run with their own message
        return []
