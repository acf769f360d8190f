"""The UI linter. `lint` is public; everything else in this package is internal."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from uxhooks.lint.report import Report

    _Path = str | os.PathLike[str]

__all__ = ["lint"]


def lint(
    paths: _Path | Iterable[_Path] = ".",
    threshold: str | None = None,
    *,
    fix: bool = False,
    unsafe_fixes: bool = False,
    diff: bool = False,
) -> Report:
    """Lint files and folders, and log nothing. The threshold defaults to the config's, "high".

    `fix` rewrites the files, `diff` fills the report's `diff` instead, and `unsafe_fixes` lets
    either change the look.
    """
    from uxhooks.lint.options import LintOptions
    from uxhooks.lint.scan import lint_paths
    from uxhooks.project import find_project

    given = [paths] if isinstance(paths, (str, os.PathLike)) else paths
    options = LintOptions(threshold, fix=fix, unsafe_fixes=unsafe_fixes, diff=diff)
    return lint_paths(find_project(), [os.fspath(path) for path in given], options)
