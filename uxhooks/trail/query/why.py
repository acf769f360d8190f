"""The decisions in force for a file, a folder or a line, and the reasons that came before."""

import os
from collections import Counter
from collections.abc import Collection
from itertools import islice
from typing import Literal, NamedTuple, TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.files import as_git_spells, is_within, relative_name
from uxhooks.decisions import Decision, Ledger
from uxhooks.decisions.rows import REVERTED
from uxhooks.git.repo import GitError, Repo
from uxhooks.project import Project
from uxhooks.trail.commits import existing_commits, is_sha, read_commits
from uxhooks.trail.context import CommitRange, Trail
from uxhooks.trail.identity.history import BranchHistory, TrailEntry
from uxhooks.trail.messages import prose, split_location
from uxhooks.trail.patches import edit_adding
from uxhooks.trail.query.lines import Blame, blame, line_history, line_of_each_commit
from uxhooks.trail.query.views import TrailRow, commit_rows, decision_row, has_reasons
from uxhooks.trail.sync_status import sync_hint

_MAX_COMMITS = 200
_MAX_HISTORY = 20


class Reason(TrailRow):
    """With the source `message`, the ledger has nothing, and `why` is the commit's own body."""

    source: Literal["ledger", "message"]


class Explanation(TypedDict):
    path: str
    line: int | None
    rows: list[TrailRow]
    history: list[Reason]
    notes: list[str]


class _Changes(NamedTuple):
    """The commits behind a file or a line, newest first, and the names and numbers it has had."""

    history: BranchHistory
    entries: list[TrailEntry]
    current: list[TrailEntry]
    names: set[str]
    lines: list[range]
    other_parts: Collection[str] = ()  # of squashes: the ids of those that left the line alone


def explain_location(project: Project, ledger: Ledger, location: str, cwd: str = "") -> Explanation:
    """Answer for `PATH[:LINE[-LINE]]`, relative to `cwd` or else to the top of the work tree."""
    repo = project.require_repo()
    start = cwd or project.root
    is_a_name = os.path.lexists(os.path.join(start, location))
    name, lines = (location, range(0)) if is_a_name else split_location(location)
    folder, base_name = os.path.split(os.path.abspath(os.path.join(start, name)))
    place = as_git_spells(project.root, os.path.join(os.path.realpath(folder), base_name))
    if "\0" in location or not is_within(project.root, place):
        raise UsageError(f"{name} is outside the repository", "Name a file inside it.")
    if 0 in lines:
        raise UsageError("there is no line 0", "Lines are counted from 1.")
    path = relative_name(project.root, place) or "."
    in_history = ("--literal-pathspecs", "rev-list", "-1", "HEAD", "--", path)
    if not os.path.lexists(place) and not repo.try_run(*in_history):
        raise UsageError(f"{name} does not exist here or in the history", "Check the path.")
    trail = Trail(project, ledger)
    changes = _changes_of_lines(trail, path, lines) if lines else _changes_of_file(trail, path)
    rows = _in_force(trail, changes)
    shown = {(row["id"], row["why"]) for row in rows if row["state"] == "explained"}
    reasons = (reason for entry in changes.entries for reason in _reasons(entry, changes.names))
    reasons = (reason for reason in reasons if reason["id"] not in changes.other_parts)
    history = [reason for reason in reasons if (reason["id"], reason["why"]) not in shown]
    unexplained = (entry.commit for entry in changes.entries if entry.state == "pending")
    notes = [
        not os.path.lexists(place) and f"{path} was deleted.",
        len(history) > _MAX_HISTORY and f"Only the last {_MAX_HISTORY} earlier changes are shown.",
        sync_hint(trail, unexplained),
    ]
    return {
        "path": path,
        "line": lines.start or None,
        "rows": rows,
        "history": history[:_MAX_HISTORY],
        "notes": [note for note in notes if note],
    }


def decisions_in_force(project: Project, ledger: Ledger, path: str) -> list[TrailRow]:
    """Newest first, without what was superseded or reverted."""
    trail = Trail(project, ledger)
    return _in_force(trail, _changes_of_file(trail, path))


def line_reasons(
    project: Project, ledger: Ledger, path: str, line: int, text: str | None = None
) -> list[Reason]:
    """Why the commit that last changed a line was made: one blame, quick enough for a hover.

    `text` is the file's unsaved content. A line that is not committed has no reason.
    """
    trail = Trail(project, ledger)
    try:
        change = blame(trail.repo, path, line, text=text)
    except GitError:
        return []
    if change.sha is None:
        return []
    [entry] = _history_of(trail, [change.sha]).entries
    others = _other_parts(trail.repo, entry, change)
    return [reason for reason in _reasons(entry, {change.path}) if reason["id"] not in others]


def _in_force(trail: Trail, changes: _Changes) -> list[TrailRow]:
    citing = _citing(trail, changes.history, changes.names, changes.lines)
    rows = [decision_row(decision) for decision in citing]
    for entry in changes.current:
        is_awaited = entry.is_tracked and entry.state == "pending"
        about = _rows_about(entry, changes.names)
        about = [row for row in about if row["id"] not in changes.other_parts]
        rows += [row for row in about if changes.lines or is_awaited or has_reasons(row)]
    in_force = {row["id"] + (row["why"] or ""): row for row in rows if row["result"] != REVERTED}
    # A row's time is in whole seconds, so the ledger's finer one breaks ties.
    decisions = [*citing, *(found for entry in changes.current for found in entry.decisions)]
    times = {found.row["id"]: found.row["ts"] or 0 for found in decisions}
    return sorted(in_force.values(), key=lambda row: (row["ts"], times.get(row["id"], 0)))[::-1]


def _rows_about(entry: TrailEntry, names: set[str]) -> list[TrailRow]:
    """A commit's rows, without the parts of a squash that never touched these files."""
    elsewhere = {found.row["id"] for found in entry.decisions if not entry.touches(found, names)}
    return [row for row in commit_rows(entry) if row["id"] not in elsewhere]


def _other_parts(repo: Repo, entry: TrailEntry, change: Blame) -> set[str]:
    """The ids of a squash's parts that did not write a line, as far as Git still has them."""
    uses = Counter(sha for part in entry.parts for sha in part.shas)
    own = existing_commits(repo, (sha for sha, count in uses.items() if count == 1))
    edits = {commit.sha: commit.edits for commit in read_commits(repo, own)}
    wanted = {edit_adding(change.path, change.text.encode("utf-8", "surrogateescape"))}
    others, has_writer = set(), False
    for part in reversed(entry.parts):
        made = {edit for sha in part.shas for edit in edits.get(sha, ())}
        if made & wanted:
            has_writer = True
            wanted |= {-edit for edit in made if edit < 0}  # an earlier part may have drafted it
        elif made:
            others.add(part.row["id"])
    return others if has_writer else set()


def _reasons(entry: TrailEntry, names: set[str]) -> list[Reason]:
    rows = _rows_about(entry, names)
    if entry.explaining and rows:
        return [{**row, "source": "ledger"} for row in rows]
    commit = entry.commit
    row = rows[0] if rows else commit_rows(entry.without_parts())[0]
    # The body of a squash lists its parts, and so gives other files' reasons.
    body = "" if entry.parts else prose(commit.body)
    stated: Reason = {**row, "source": "message", "why": row["why"] or body or None}
    return [stated]


def _history_of(trail: Trail, shas: list[str]) -> BranchHistory:
    """`shas` are newest first."""
    tip = trail.repo.try_resolve("HEAD")
    return BranchHistory(trail, CommitRange(trail.branches.current, tip, None, shas[::-1]))


def _changes_of_file(trail: Trail, path: str) -> _Changes:
    shas, names = _file_history(trail, path)
    history = _history_of(trail, shas)
    entries = history.entries[::-1]
    return _Changes(history, entries, entries, names, [])


def _changes_of_lines(trail: Trail, path: str, lines: range) -> _Changes:
    repo = trail.repo
    shas, names = _file_history(trail, path)
    if not shas:
        return _Changes(_history_of(trail, []), [], [], names, [lines])
    revision = None
    if not os.path.lexists(os.path.join(trail.project.root, path)):
        # The lines are counted in the file as it last was.
        revision = "HEAD" if repo.objects.read(f"HEAD:{path}", 0) else f"{shas[0]}^"
    line_histories = [
        list(islice(line_history(repo, path, line, revision), _MAX_HISTORY + 2))
        for line in line_of_each_commit(repo, path, lines, revision)
    ]
    changes = [change for each in line_histories for change in each]
    blamed = dict.fromkeys(change.sha for change in changes if change.sha)
    # A line that was moved here from another file leads to a commit outside this file's history.
    history = _history_of(trail, list(dict.fromkeys([*shas, *blamed])))
    by_sha = {entry.commit.sha: entry for entry in history.entries}
    current = [entry for each in line_histories for entry in _behind_line(each, by_sha)]
    shown = {entry.commit.sha for entry in current}
    earlier = [range(change.line, change.line + 1) for change in changes if change.sha in shown]
    entries = [entry for entry in reversed(history.entries) if entry.commit.sha in blamed]
    names |= {change.path for change in changes}
    # In a range, any part may have written one of the lines that are not followed.
    others = {
        part
        for change in (changes if len(lines) == 1 else ())
        if change.sha
        for part in _other_parts(repo, by_sha[change.sha], change)
    }
    return _Changes(history, entries, current, names, [lines, *earlier], others)


def _behind_line(changes: list[Blame], by_sha: dict[str, TrailEntry]) -> list[TrailEntry]:
    """The commit that last changed a line, and the one before it that it restored, if a revert."""
    if not changes[0].sha:
        return []
    last, *earlier = (by_sha[change.sha] for change in changes if change.sha)
    if any(entry.reverted_by is last.commit for entry in earlier):
        return [last, *[entry for entry in earlier if not entry.reverted_by][:1]]
    return [last]


def _file_history(trail: Trail, path: str) -> tuple[list[str], set[str]]:
    """The commits that changed a file, newest first, and each name it has had."""
    if not trail.repo.try_resolve("HEAD"):
        return [], {path}
    follow = [] if os.path.isdir(os.path.join(trail.project.root, path)) else ["--follow"]
    options = ("--no-show-signature", f"-{_MAX_COMMITS}", "-z", "--name-only", "--format=%x00%H")
    output = trail.repo.run("--literal-pathspecs", "log", *options, *follow, "HEAD", "--", path)
    shas, names = [], {path}
    for record in ("\0" + output).split("\0\0"):
        sha, _, files = record.strip("\0").partition("\0")
        if is_sha(sha):
            shas.append(sha)
            names.update(filter(None, files.removeprefix("\n").split("\0")))
    return shas, names


def _citing(
    trail: Trail, history: BranchHistory, names: set[str], lines: list[range]
) -> list[Decision]:
    """Decisions whose evidence is the file, unless they were made on a branch not merged here."""
    here = {None, trail.branches.default, *trail.branches.names_of(history.revs.branch)}
    inherited = {found.row.get("branch") for entry in history.entries for found in entry.decisions}
    citing = []
    for decision in trail.ledger.find("evidence_path", names):
        row, shas = decision.row, decision.shas
        if shas:
            applies = any(sha in history.ancestors for sha in shas)
        else:
            tips = trail.branches.tips(row.get("branch"))
            is_merged = not tips or any(tip in history.ancestors for tip in tips)
            applies = is_merged or row.get("branch") in here | inherited
        if applies and row.get("evidence_path") in names and _covers(row.get("evidence"), lines):
            citing.append(decision)
    return citing


def _covers(evidence: str | None, lines: list[range]) -> bool:
    cited = split_location(evidence or "")[1]
    if not (cited and lines):
        return True
    return any(cited.start < each.stop and each.start < cited.stop for each in lines)
