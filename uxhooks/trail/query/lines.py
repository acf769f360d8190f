"""Follows one line back through the commits that changed it."""

import os
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from uxhooks.git import Repo
from uxhooks.git.repo import GitError
from uxhooks.trail.patches import unquote_path

_MIN_SIMILARITY = 0.5
_MAX_CANDIDATES = 500
_COMPARED_LENGTH = 300
_BLAMED_LINE = re.compile(r"^([0-9a-f]{40,64}) \d+ (\d+)", re.MULTILINE)
_HUNK = re.compile(r"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@.*\n", re.MULTILINE)


class Blame(NamedTuple):
    """The commit that wrote a line, and where the line was then. No `sha`: it is uncommitted."""

    sha: str | None
    path: str
    line: int
    text: str
    # The commit and the path of the file's version before that, if it had one.
    previous: tuple[str, str] | None


def blame(
    repo: Repo, path: str, line: int, revision: str | None = None, text: str | None = None
) -> Blame:
    """Look through whitespace changes, moves, copies and renames. `text` is an unsaved version."""
    first, *headers = _run_blame(repo, path, range(line, line + 1), revision, text).split("\n")
    sha, number = first.split()[:2]
    fields = dict(header.partition(" ")[::2] for header in headers)
    parent, _, old_path = fields.get("previous", "").partition(" ")
    previous = (parent, _unquoted(old_path)) if parent else None
    content = next((header[1:] for header in headers if header.startswith("\t")), "")
    then = _unquoted(fields["filename"]), int(number)
    return Blame(sha if sha.strip("0") else None, *then, content, previous)


def line_of_each_commit(repo: Repo, path: str, lines: range, revision: str | None) -> list[int]:
    """Of those lines, the first that each commit was the last to change."""
    if len(lines) == 1:
        return list(lines)
    first_lines: dict[str, int] = {}
    for sha, line in _BLAMED_LINE.findall(_run_blame(repo, path, lines, revision)):
        first_lines.setdefault(sha, int(line))
    return list(first_lines.values())


def _run_blame(
    repo: Repo, path: str, lines: range, revision: str | None, text: str | None = None
) -> str:
    version = ["--contents=-"] if text is not None else [revision] if revision else []
    options = ("--porcelain", "--no-textconv", "-w", "-M", "-C", f"-L{lines[0]},{lines[-1]}")
    try:
        return repo.run("blame", *options, *version, "--", path, input=text)
    except GitError as error:
        raise GitError(error.cause, "Name a line of a committed file.") from error


def line_history(repo: Repo, path: str, line: int, revision: str | None) -> Iterator[Blame]:
    """Each change of a line, newest first, back to the one that added it.

    `git log -L` would widen the line to its whole hunk, and so list its neighbours' reasons too.
    """
    change = blame(repo, path, line, revision)
    yield change
    while change.previous:
        parent, old_path = change.previous
        new = [f"{change.sha}:{change.path}"] if change.sha else ["--", change.path]
        old = f"{parent}:{old_path}" if change.sha else parent
        options = ("-U0", "--inter-hunk-context=0", "--no-color", "--no-ext-diff", "--no-textconv")
        diff = repo.run("--literal-pathspecs", "diff", *options, "--text", "-w", old, *new)
        if (old_line := _replaced_line(diff, change.line)) is None:
            return
        change = blame(repo, old_path, old_line, parent)
        yield change


def _replaced_line(diff: str, line: int) -> int | None:
    """The old line that a new one took the place of. None if it is new, or if that is in doubt."""
    for hunk in _HUNK.finditer(diff):
        old_start, old_count, new_start, new_count = (int(group or 1) for group in hunk.groups())
        if not new_start <= line < new_start + new_count:
            continue
        if old_count == new_count == 1:
            return old_start
        body = [text for text in diff[hunk.end() :].split("\n") if not text.startswith("\\")]
        texts = [text[1:].strip()[:_COMPARED_LENGTH] for text in body[: old_count + new_count]]
        old, new, at = texts[:old_count], texts[old_count:], line - new_start
        best = _most_similar(new[at], old)
        if best is None:
            return None
        # A line that was added beside an edited look-alike must not take over its history.
        is_successor = _most_similar(old[best], new) == at or _one_holds_other(old[best], new[at])
        return old_start + best if is_successor else None
    return None


def _most_similar(text: str, candidates: list[str]) -> int | None:
    scores = [_similarity(text, candidate) for candidate in candidates[:_MAX_CANDIDATES]]
    best = max(scores, default=0)
    return scores.index(best) if best >= _MIN_SIMILARITY else None


def _similarity(one: str, other: str) -> float:
    ratio = SequenceMatcher(None, one, other, autojunk=False).ratio()
    return max(ratio, _MIN_SIMILARITY) if _one_holds_other(one, other) else ratio


def _one_holds_other(one: str, other: str) -> bool:
    """As when a formatter splits a line, or joins several."""
    shorter, longer = sorted((one, other), key=len)
    return any(map(str.isalnum, shorter)) and shorter in longer


def _unquoted(path: str) -> str:
    return os.fsdecode(unquote_path(os.fsencode(path))) if path.startswith('"') else path
