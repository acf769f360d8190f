"""The decisions in force for a file or a line."""

import os
import re
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within
from uxhooks.decisions import Decision, Ledger
from uxhooks.decisions.rows import REVERTED
from uxhooks.project import Project
from uxhooks.trail.commits import is_sha
from uxhooks.trail.context import CommitRange, Trail
from uxhooks.trail.identity.history import BranchHistory, TrailEntry
from uxhooks.trail.messages import split_location
from uxhooks.trail.query.views import TrailRow, commit_rows, decision_row

_MAX_COMMITS = 200


class Explanation(TypedDict):
    path: str
    line: int | None
    rows: list[TrailRow]


def explain_location(project: Project, ledger: Ledger, location: str, cwd: str = "") -> Explanation:
    """Answer for `PATH[:LINE]`, relative to `cwd` or else to the top of the work tree."""
    repo = project.require_repo()
    start = cwd or project.root
    is_a_name = os.path.lexists(os.path.join(start, location))
    name, line = (location, None) if is_a_name else split_location(location)
    folder, base_name = os.path.split(os.path.abspath(os.path.join(start, name)))
    place = os.path.join(os.path.realpath(folder), base_name)
    if "\0" in location or not is_within(project.root, place):
        raise UsageError(f"{name} is outside the repository", "Name a file inside it.")
    if line == 0:
        raise UsageError("there is no line 0", "Lines are counted from 1.")
    path = os.path.relpath(place, project.root).replace(os.sep, "/")
    in_history = ("--literal-pathspecs", "rev-list", "-1", "HEAD", "--", path)
    if not os.path.lexists(place) and not repo.try_run(*in_history):
        raise UsageError(f"{name} does not exist here or in the history", "Check the path.")
    return {"path": path, "line": line, "rows": decisions_in_force(project, ledger, path, line)}


def decisions_in_force(
    project: Project, ledger: Ledger, path: str, line: int | None = None
) -> list[TrailRow]:
    """Newest first, without what was superseded or reverted."""
    trail = Trail(project, ledger)
    tip = trail.repo.try_resolve("HEAD")
    shas, names = _file_history(trail, path) if tip else ([], {path})
    history = BranchHistory(trail, CommitRange(trail.branches.current, tip, None, shas[::-1]))
    if line is None:
        entries, lines = [e for e in history.entries if _is_worth_showing(e)], set[int]()
    else:
        entries, lines = _blamed_entries(trail, history, path, line) if shas else ([], {line})
    citing = _citing(trail, history, names, lines)
    rows = [decision_row(decision) for decision in citing]
    rows += [row for entry in entries for row in commit_rows(entry)]
    in_force = {row["id"] + (row["why"] or ""): row for row in rows if row["result"] != REVERTED}
    # A row's time is in whole seconds, so the ledger's finer one breaks ties.
    decisions = [*citing, *(found for entry in entries for found in entry.decisions)]
    times = {found.row["id"]: found.row["ts"] or 0 for found in decisions}
    return sorted(in_force.values(), key=lambda row: (row["ts"], times.get(row["id"], 0)))[::-1]


def _is_worth_showing(entry: TrailEntry) -> bool:
    return entry.state == "explained" or (entry.is_tracked and entry.state == "pending")


def _file_history(trail: Trail, path: str) -> tuple[list[str], set[str]]:
    """The commits that changed a file, newest first, and each name it has had."""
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


def _blamed_entries(
    trail: Trail, history: BranchHistory, path: str, line: int
) -> tuple[list[TrailEntry], set[int]]:
    """The commits that wrote a line, and the numbers that the line has had."""
    from uxhooks.git.history import GitHistory

    git = GitHistory(trail.repo)
    blames = [git.blame(path, line, ignoring=[])]
    # A revert brings an earlier decision back into force.
    reverted = [(e.commit, e.reverted_by) for e in history.entries if e.reverted_by]
    if undone := [commit.sha for commit, revert in reverted if revert.sha == blames[0].sha]:
        blames.append(git.blame(path, line, ignoring=[blames[0].sha, *undone]))
    blamed = {blame.sha for blame in blames if blame.sha.strip("0")}
    # A line that was moved here from another file leads to a commit outside this file's history.
    if others := sorted(blamed.difference(history.revs.shas)):
        history = BranchHistory(trail, history.revs._replace(shas=[*others, *history.revs.shas]))
    entries = [entry for entry in history.entries if entry.commit.sha in blamed]
    return entries, {line, *(blame.line for blame in blames)}


def _citing(
    trail: Trail, history: BranchHistory, names: set[str], lines: set[int]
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


def _covers(evidence: str | None, lines: set[int]) -> bool:
    first = split_location(evidence or "")[1]
    if first is None or not lines:
        return True
    ending = re.search(r"\d-L?(\d{1,9})$", evidence or "")
    return any(first <= line <= (int(ending[1]) if ending else first) for line in lines)
