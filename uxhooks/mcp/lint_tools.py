"""Tools that lint, and that list the rules."""

import time
from typing import Annotated, Literal

from pydantic import Field

from uxhooks.base.errors import UsageError
from uxhooks.base.files import name_inside, resolve_inside
from uxhooks.decisions import Ledger
from uxhooks.lint.options import LintOptions
from uxhooks.lint.remedies import with_remedy
from uxhooks.lint.settings import Settings
from uxhooks.mcp.arguments import Limit, NoLog, Offset, Result, Severity, Texts, as_list, paged
from uxhooks.project import find_project
from uxhooks.workflows import linting

_MAX_SKIPPED = 20


def ux_lint(
    paths: Annotated[Texts, Field(description="Files or folders.")] = None,
    source: Annotated[str | None, Field(description="Code to lint in place of files.")] = None,
    filename: Annotated[
        str | None, Field(description="The path that `source` would have. It sets the language.")
    ] = None,
    threshold: Severity | None = None,
    limit: Limit = 50,
    offset: Offset = 0,
    no_log: NoLog = False,
    since: Annotated[
        str | None,
        Field(description="Judge only what was added since this commit. HEAD is your own edits."),
    ] = None,
    staged: Annotated[
        bool, Field(description="Judge the staged change, as the hook will.")
    ] = False,
    fix: Annotated[bool, Field(description="Rewrite the files with the safe fixes.")] = False,
    unsafe_fixes: Annotated[bool, Field(description="Let fix or diff change the look.")] = False,
    diff: Annotated[bool, Field(description="Return the fixes as a diff; write nothing.")] = False,
) -> Result:
    """Find unfinished work, the generic generated look and accessibility faults in UI code.

    Lints `paths` or `source`; with neither, the project. Blocking findings come first, and
    `exit_code` is 1 when there are any. With `since` or `staged`, findings that were there before
    have `new: false` and do not block; without them, old and new are not told apart.
    """
    if paths and source is not None:
        raise UsageError("both paths and source were given", "Give one of them.")
    if source is not None and (staged or since is not None):
        raise UsageError("source has no history to compare with", "Leave out since and staged.")
    if source is not None and (fix or diff):
        raise UsageError("source is no file to fix", "Apply the edits in each finding's `fixes`.")
    started, project = time.monotonic(), find_project()
    options = LintOptions(
        threshold, staged=staged, since=since, fix=fix, unsafe_fixes=unsafe_fixes, diff=diff
    )
    if source is None:
        for path in as_list(paths):
            resolve_inside(project.root, path)
        report = linting.lint_as_asked(project, as_list(paths), options)
    else:
        name = name_inside(project.root, filename or linting.guess_name(source))
        report = linting.lint_source(project, name, source, options)
    linting.record_run(project, report, Ledger(project, enabled=not no_log), started)
    result = report.to_json()
    result["findings"].sort(key=lambda finding: (not finding["blocking"], not finding["new"]))
    result["skipped_total"] = len(result["skipped"])
    del result["skipped"][_MAX_SKIPPED:]
    return paged(result, "findings", limit, offset)


def ux_anti_patterns(
    id: str | None = None,
    query: Annotated[str | None, Field(description="Words that a rule must hold.")] = None,
    kind: Literal["residue", "tell", "defect", "quality", "system"] | None = None,
    severity: Severity | None = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Result:
    """The lint rules with this project's severities: what each catches, and what to do instead.

    With `id`, also an example before and after, and other layouts for a layout tell.
    """
    rulebook = Settings(find_project()).rulebook
    chosen = [rulebook.get(id)] if id else rulebook.rules.values()
    in_force = [rule._replace(severity=rulebook.severity(rule)) for rule in chosen]
    words = (query or "").casefold().split()
    found = [
        with_remedy(rule) if id else rule.to_json()
        for rule in in_force
        if kind in (None, rule.kind)
        and severity in (None, rule.severity)
        and all(word in f"{rule.id} {rule.why} {rule.fix}".casefold() for word in words)
    ]
    return paged({"entries": found}, "entries", limit, offset)


READERS = (ux_anti_patterns,)
WRITERS = (ux_lint,)
