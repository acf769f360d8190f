"""A commit's lint columns, without loading the linter when pre-commit has just worked them out."""

from __future__ import annotations

import os

from uxhooks.lint.sources.changes import in_commit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.lint.sources.changes import Change
    from uxhooks.project import Project

_MEMO = "staged"
_SETTINGS_FILES = ("config.toml", "rules", "design-system")


def commit_lint_columns(project: Project, sha: str) -> dict[str, object]:
    """Empty when the commit has no UI."""
    repo = project.require_repo()
    changed = in_commit(repo, sha)
    if not any(change.is_linted(project) for change in changed):
        return {}
    from uxhooks.lint.cache import read_cached

    columns: dict[str, object] | None = read_cached(project, _MEMO, _key(project, changed))
    if columns is not None:
        return columns
    from uxhooks.lint.columns import commit_columns
    from uxhooks.lint.compare import Comparison
    from uxhooks.lint.sources.themes import theme_files_in_git

    return commit_columns(*Comparison(project, [changed], theme_files_in_git(repo, sha)).outcome)


def remember(project: Project, changed: list[Change], columns: dict[str, object]) -> None:
    """Keep the columns of the staged change for the post-commit hook."""
    from uxhooks.lint.cache import write_cached

    write_cached(project, _MEMO, _key(project, changed), columns)


def _key(project: Project, changed: list[Change]) -> str:
    from uxhooks.lint.cache import digest, file_stamps

    settings = file_stamps(*(os.path.join(project.root, ".ux", name) for name in _SETTINGS_FILES))
    return digest(sorted((c.path, c.blob or "", c.old_blob or "") for c in changed), settings)
