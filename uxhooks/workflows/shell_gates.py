"""The two gates, for an assistant whose shell turns Git's hooks off, as Gemini CLI's does.

It runs before the command, so it must tell from the command's words what it will do.
"""

import os
import re
import shlex
from collections.abc import Iterator
from itertools import takewhile

from uxhooks.project import Project, find_project
from uxhooks.workflows.assisting import DATA_NOTICE, blocking_commits, list_findings, why_request

_WORD_PART = r"""(?:"[^"]*"|'[^']*'|[^\s"'])"""
_GIT = re.compile(
    rf"(?:^|[;&|(\n])\s*(?:\w+={_WORD_PART}*\s+)*"
    rf"git\s+(?:-[cC]\s+{_WORD_PART}+\s+)*(commit|push)(?![\w-])"
)
_PUSH_FLAGS = ("-u", "--set-upstream", "-f", "--force", "--force-with-lease", "-q", "--quiet")
_TAKES_VALUE = re.compile(r"-[qsv]*[mF]|--(?:message|file|author|date|trailer)")
_KEEPS_TO_INDEX = re.compile(r"-[qsv]+|--(?:amend|no-edit|signoff|quiet|allow-empty|[\w-]+=.*)")


def refusal(folder: str | None, command: str) -> str:
    """Why a shell command's commit or push must not be made. Empty if it may be, or has none."""
    if not (actions := _GIT.findall(command)):
        return ""
    folder, words = _follow_folder(folder, _words(command))
    project = find_project(folder)
    is_wired = project.repo and os.path.isdir(os.path.join(project.state_dir, "shims"))
    if not is_wired or "--no-verify" in words:
        return ""
    text = _commit_refusal(project, words) if "commit" in actions else ""
    if not text and _pushes_this_branch(words, project.require_repo().branch()):
        text = why_request(blocking_commits(project))
    return text and f"{text}\n{DATA_NOTICE}"


def _commit_refusal(project: Project, words: list[str]) -> str:
    from uxhooks.lint.scan import lint_paths
    from uxhooks.workflows.linting import lint_since, lint_staged

    if _commits_only_the_index(words):
        report, advice = lint_staged(project), "Fix them and stage the files."
    else:
        has_head = project.require_repo().try_resolve("HEAD")
        report = lint_since(project, "HEAD") if has_head else lint_paths(project, [project.root])
        advice = (
            "Fix them. If they are not part of this commit, stage its files first, "
            "then run `git commit` as a command of its own."
        )
    if not report.exit_code:
        return ""
    findings = list_findings(report.blocking or report.new_findings, with_files=True)
    heading = "uxhooks refuses this commit, so nothing was run. It has new findings:"
    return "\n".join([heading, *findings, advice])


def _words(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    try:
        return list(lexer)
    except ValueError:  # an open quote
        return []


def _follow_folder(folder: str | None, words: list[str]) -> tuple[str | None, list[str]]:
    """Where Git runs after a leading `cd DIR &&` or its own `-C DIR`, and the other words."""
    at = next((at for at, word in enumerate(words) if word in ("commit", "push")), 0)
    if words[:1] == ["cd"] and words[2:3] == ["&&"] and words.count("cd") == 1:
        name, rest = words[1], words[3:]
    elif at >= 3 and words[at - 3 : at - 1] == ["git", "-C"]:
        name, rest = words[at - 1], words[: at - 2] + words[at:]
    else:
        return folder, words
    target = os.path.join(folder or "", os.path.expanduser(name))
    return _follow_folder(target, rest) if os.path.isdir(target) else (folder, words)


def _arguments(words: list[str]) -> Iterator[str]:
    """Those of the first command, after `git` and its action."""
    return takewhile(lambda word: word not in ("&&", "||", ";", "|"), words[2:])


def _pushes_this_branch(words: list[str], branch: str | None) -> bool:
    """The push comes first, so nothing before it can add or explain a commit."""
    operands = [word for word in _arguments(words) if word not in _PUSH_FLAGS]
    is_plain = not any(word.startswith("-") for word in operands)
    return words[:2] == ["git", "push"] and is_plain and operands[1:] in ([], ["HEAD"], [branch])


def _commits_only_the_index(words: list[str]) -> bool:
    """The commit comes first, and has no `-a` or paths."""
    arguments = _arguments(words)
    for word in arguments:
        if _TAKES_VALUE.fullmatch(word):
            next(arguments, None)
        elif not _KEEPS_TO_INDEX.fullmatch(word):
            return False
    return words[:2] == ["git", "commit"]
