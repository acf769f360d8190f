"""Shares trail rows through Git. Each clone writes a ref of its own, so pushes never conflict."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.files import write_atomic
from uxhooks.base.validation import is_valid
from uxhooks.decisions import Row
from uxhooks.decisions.lock import locked
from uxhooks.decisions.rows import (
    TRAIL_KINDS,
    UnreadableLineError,
    as_row,
    from_line,
    new_id,
    to_line,
)
from uxhooks.git import Repo
from uxhooks.git.history import GitHistory
from uxhooks.trail.commits import is_sha
from uxhooks.trail.context import Trail, read_words
from uxhooks.trail.record.gc import collected_ids

SHARED_KINDS = (*TRAIL_KINDS, "lesson")

_PUBLISHED = "refs/uxhooks/w/"
_FETCHED = "refs/uxhooks/fetched/"
_FILE_NAME = "decisions.jsonl"
_MAX_FILE_BYTES = 256 << 20
_MAX_ROW_BYTES = 256 << 10
_CLOCK_SKEW_SECONDS = 24 * 3600
_LOCK_WAIT_SECONDS = 60
_IDENTITY = ("-c", "user.name=uxhooks", "-c", "user.email=uxhooks@localhost")


class SyncResult(TypedDict):
    remote: str
    received: int
    sent: int
    refused: int


def sync(trail: Trail, remote: str | None, *, send: bool = True) -> SyncResult:
    """Take the rows that this clone lacks, then publish those that the remote lacks."""
    git = GitHistory(trail.repo)
    remote = _choose_remote(git.remotes(), remote)
    with _fetched(trail, git, remote) as refs:
        known = {row["id"]: row for row in trail.ledger.rows() if row.get("id")}
        unwanted = collected_ids(trail.project) | known.keys()
        published: set[str] = set()
        arrivals: dict[str, Row] = {}
        refused = 0
        for line in (line for sha in refs.values() for line in _lines_in(trail.repo, sha)):
            row = _parse(line)
            if row and (row["id"] in unwanted or row["id"] in arrivals):
                published.add(row["id"])
            elif row and _is_acceptable(line, row):
                published.add(row["id"])
                arrivals[row["id"]] = row | {"synced": True}
            else:
                refused += 1
        # The mirror holds only this user's history, so other people's rows stay out of it.
        trail.ledger.append_many(arrivals.values())

        outgoing = [
            as_row({name: value for name, value in row.items() if name != "synced"})
            for row in known.values()
            if send and row.get("kind") in SHARED_KINDS and row["id"] not in published
        ]
        if outgoing:
            clone = _clone_id(trail)
            commit = _commit_rows(trail.repo, refs.get(clone), outgoing)
            git.push(remote, f"{commit}:{_PUBLISHED}{clone}")
    return {"remote": remote, "received": len(arrivals), "sent": len(outgoing), "refused": refused}


def _choose_remote(remotes: list[str], asked: str | None) -> str:
    if asked is None:
        if "origin" in remotes or len(remotes) == 1:
            return "origin" if "origin" in remotes else remotes[0]
    elif asked in remotes or any(mark in asked for mark in "/:\\"):
        return asked
    cause = f"there is no remote '{asked or 'origin'}'"
    remedy = f"Name one of: {', '.join(remotes)}." if remotes else "Add one with `git remote add`."
    raise UsageError(cause, remedy)


@contextmanager
def _fetched(trail: Trail, git: GitHistory, remote: str) -> Iterator[dict[str, str]]:
    """Each clone's ref. They are deleted afterwards, to keep them out of `git log --all`."""
    os.makedirs(trail.project.state_dir, exist_ok=True)
    with locked(os.path.join(trail.project.state_dir, "sync.lock"), _LOCK_WAIT_SECONDS):
        _delete_fetched(trail.repo, git)
        try:
            git.fetch(remote, f"+{_PUBLISHED}*:{_FETCHED}*")
            yield git.refs(_FETCHED)
        finally:
            _delete_fetched(trail.repo, git)


def _delete_fetched(repo: Repo, git: GitHistory) -> None:
    if names := git.refs(_FETCHED):
        repo.run("update-ref", "--stdin", input="".join(f"delete {_FETCHED}{n}\n" for n in names))


def _lines_in(repo: Repo, commit: str) -> list[bytes]:
    """Nothing is ever checked out. A ref without a readable ledger counts as one bad line."""
    size = repo.try_run("cat-file", "-s", f"{commit}:{_FILE_NAME}")
    is_readable = size is not None and int(size) <= _MAX_FILE_BYTES
    content = repo.read_blobs([f"{commit}:{_FILE_NAME}"])[0] if is_readable else None
    return [b""] if content is None else [line for line in content.split(b"\n") if line.strip()]


def _parse(line: bytes) -> Row | None:
    try:
        row = from_line(line) if len(line) <= _MAX_ROW_BYTES else {}
    except UnreadableLineError:
        return None
    return row if row.get("id") else None


def _is_acceptable(line: bytes, row: Row) -> bool:
    """A row dated in the future would override every correction made until then."""
    try:
        to_line(row)
        as_sent = json.loads(line)
    except (UsageError, ValueError, RecursionError):
        return False
    return (
        row.get("kind") in SHARED_KINDS
        and is_valid(as_sent, "ledger-row")
        and row["ts"] is not None
        and row["ts"] < time.time() + _CLOCK_SKEW_SECONDS
        and ((sha := row.get("sha")) is None or is_sha(sha))
    )


def _clone_id(trail: Trail) -> str:
    """The name of this clone's ref. It is random, so that it does not identify the machine."""
    path = os.path.join(trail.project.state_dir, "clone-id")
    if is_sha(saved := " ".join(read_words(path))):
        return saved
    write_atomic(path, (clone := new_id()) + "\n")
    return clone


def _commit_rows(repo: Repo, parent: str | None, rows: list[Row]) -> str:
    earlier = _lines_in(repo, parent) if parent else []
    content = b"".join([*(line + b"\n" for line in earlier if line), *map(to_line, rows)])
    blob = repo.run("hash-object", "-w", "--stdin", input=content)
    tree = repo.run("mktree", input=f"100644 blob {blob}\t{_FILE_NAME}\n")
    parents = ("-p", parent) if parent else ()
    message = f"Add {len(rows)} trail rows"
    return repo.run(*_IDENTITY, "commit-tree", "--no-gpg-sign", *parents, "-m", message, tree)
