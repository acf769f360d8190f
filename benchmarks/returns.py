"""Replays real histories, and lists each commit that would be told it brings back reverted work.

    python -m benchmarks.returns PATH_TO_CLONE...

A warning is a false alarm unless the commit really restores the reverted change: read each one.
"""

import sys
import tempfile
from pathlib import Path
from subprocess import run

from uxhooks.git.repo import GitError, Repo
from uxhooks.project import find_project
from uxhooks.trail.commits import Commit, list_commits, read_commits
from uxhooks.trail.returns import UndoneWork, describe, is_revert, reverts_among, undone_by

BATCH = 100


def readable(repo: Repo, shas: list[str]) -> list[Commit]:
    """Without the commits whose files the clone lacks."""
    try:
        return read_commits(repo, shas, keep_lines=True)
    except GitError:
        return [commit for sha in shas for commit in readable(repo, [sha])] if shas[1:] else []


def replay(path: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run(["git", "clone", "-q", "--shared", "--no-checkout", path, folder], check=True)
        project = find_project(folder)
        repo, work = project.require_repo(), UndoneWork(project)
        shas = list_commits(repo, "--reverse", "--no-merges", "HEAD")
        reverts = set(reverts_among(repo, shas))
        checked = warned = 0
        # No commit before the first revert could be warned, so those are not counted.
        first = next((at for at, sha in enumerate(shas) if sha in reverts), len(shas))
        for start in range(first, len(shas), BATCH):
            for commit in readable(repo, shas[start : start + BATCH]):
                checked += bool(work.changes)
                found = work.returned_in(commit)
                warned += bool(found)
                for each in found:
                    print(f"  {commit.sha[:10]} {commit.subject}\n      {describe(each)[:200]}")
                if is_revert(commit) and (undone := undone_by(commit)):
                    work.changes[commit.sha] = undone
        counts = f"{checked} commits, {len(work.changes)} reverted changes, {warned} warned"
        print(f"{Path(path).name}: {counts}", flush=True)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        replay(argument)
