"""The lint gate for an assistant whose shell turns Git's hooks off, as Gemini CLI's does.

It runs before the command, so it must tell from the command's words what will be committed.
"""

import os
import re
import shlex
from itertools import takewhile

from uxhooks.project import find_project
from uxhooks.workflows.assisting import DATA_NOTICE, list_findings

_COMMIT = re.compile(r"(?:^|[;&|(\n])\s*(?:\w+=\S*\s+)*git\s+(?:-[cC]\s+\S+\s+)*commit(?![\w-])")
_TAKES_VALUE = re.compile(r"-[qsv]*[mF]|--(?:message|file|author|date|trailer)")
_KEEPS_TO_INDEX = re.compile(r"-[qsv]+|--(?:amend|no-edit|signoff|quiet|allow-empty|[\w-]+=.*)")


def refusal(folder: str | None, command: str) -> str:
    """Why the commit in a shell command must not be made. Empty if there is none, or it may be."""
    if not _COMMIT.search(command):
        return ""
    words = _words(command)
    project = find_project(folder)
    is_wired = project.repo and os.path.isdir(os.path.join(project.state_dir, "shims"))
    if not is_wired or "--no-verify" in words:
        return ""
    from uxhooks.workflows.linting import lint_since, lint_staged

    if _commits_only_the_index(words):
        report, advice = lint_staged(project), "Fix them and stage the files."
    else:
        report = lint_since(project, "HEAD")
        advice = (
            "Fix them. If they are not part of this commit, stage its files first, "
            "then run `git commit` as a command of its own."
        )
    if not report.exit_code:
        return ""
    findings = list_findings(report.blocking or report.new_findings, with_files=True)
    heading = "uxhooks refuses this commit, so nothing was run. It has new findings:"
    return "\n".join([heading, *findings, advice, DATA_NOTICE])


def _words(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    try:
        return list(lexer)
    except ValueError:  # an open quote
        return []


def _commits_only_the_index(words: list[str]) -> bool:
    """The commit comes first, and has no `-a` or paths."""
    arguments = takewhile(lambda word: word not in ("&&", "||", ";", "|"), words[2:])
    for word in arguments:
        if _TAKES_VALUE.fullmatch(word):
            next(arguments, None)
        elif not _KEEPS_TO_INDEX.fullmatch(word):
            return False
    return words[:2] == ["git", "commit"]
