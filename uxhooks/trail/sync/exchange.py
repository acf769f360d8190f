"""One sync: takes the rows that this clone lacks, then publishes those that the remote lacks."""

import json
import os
import time
from collections.abc import Iterator
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.progress import Progress
from uxhooks.base.times import DAY_SECONDS
from uxhooks.base.validation import is_valid
from uxhooks.decisions import Row
from uxhooks.decisions.bookmark import BATCH_BYTES, Bookmark
from uxhooks.decisions.lock import locked
from uxhooks.decisions.rows import as_row, to_line
from uxhooks.decisions.store import readable
from uxhooks.git.history import GitHistory
from uxhooks.trail.commits import existing_commits, is_sha
from uxhooks.trail.context import Trail
from uxhooks.trail.record.gc import collected_ids
from uxhooks.trail.sync import segments
from uxhooks.trail.sync.state import SHARED_KINDS, ReadRef, SyncState, open_state
from uxhooks.trail.sync_status import mark_synced

_MAX_ROW_BYTES = 256 << 10
_CLOCK_SKEW_SECONDS = DAY_SECONDS
_LOCK_WAIT_SECONDS = 60
_SLOW_REFS = 10


class SyncResult(TypedDict):
    remote: str
    received: int
    sent: int
    refused: int


def sync(trail: Trail, remote: str | None, *, send: bool = True) -> SyncResult:
    git, project = GitHistory(trail.repo), trail.project
    remote = _choose_remote(git.remotes(), remote)
    ledger_path = trail.ledger.files_to_read()[0].path
    os.makedirs(project.state_dir, exist_ok=True)
    with (
        locked(os.path.join(project.state_dir, "sync.lock"), _LOCK_WAIT_SECONDS),
        open_state(project.cache_dir, remote, ledger_path) as state,
    ):
        exchange = _Exchange(trail, git, remote, state)
        exchange.receive()
        mark_synced(project)
        if send:
            exchange.send(ledger_path)
        return exchange.result


class _Exchange:
    def __init__(self, trail: Trail, git: GitHistory, remote: str, state: SyncState) -> None:
        self._trail = trail
        self._git = git
        self._remote = remote
        self._state = state
        self._published = git.remote_refs(remote, segments.PREFIX)
        self.result: SyncResult = {"remote": remote, "received": 0, "sent": 0, "refused": 0}

    def receive(self) -> None:
        state = self._state
        state.read_ledger()
        changed = self._fetch_changed()
        if not all(self._was_only_appended_to(*ref) for ref in state.refs().items()):
            # The remote may have lost rows that we count as published.
            state.reset()
            state.read_ledger()
            changed = self._fetch_changed()
        state.save()
        collected = collected_ids(self._trail.project) if changed else set()
        with Progress("receiving rows", len(changed), _SLOW_REFS) as progress:
            for done, name in enumerate(changed):
                progress.show(done)
                self._read_ref(name, collected)
                # Saving after each ref lets a sync that is cut short go on from there.
                state.read_ledger()
                state.save()

    def send(self, ledger_path: str) -> None:
        self._state.read_ledger()
        if not (unsent := self._state.unsent()):
            return
        refspecs = []
        lines = _lines_at(ledger_path, unsent)
        for name, commit, content in segments.append(self._trail, self._published, lines):
            bookmark = Bookmark()
            bookmark.advance(content)
            self._state.set_ref(name, ReadRef(commit, bookmark))
            refspecs.append(f"{commit}:{segments.PREFIX}{name}")
        self._git.push(self._remote, refspecs)
        self._state.mark_published(row_id for row_id, _ in unsent)
        self._state.save()
        self.result["sent"] = len(unsent)

    def _fetch_changed(self) -> list[str]:
        read = {name: ref.sha for name, ref in self._state.refs().items()}
        changed = [name for name, sha in self._published.items() if read.get(name) != sha]
        if changed:
            have = existing_commits(self._trail.repo, (read.get(name) or "" for name in changed))
            self._git.fetch(self._remote, [segments.PREFIX + name for name in changed], have)
        return sorted(changed, key=lambda name: (name.partition("-")[0], len(name), name))

    def _was_only_appended_to(self, name: str, read: ReadRef) -> bool:
        sha = self._published.get(name)
        if sha is None or sha == read.sha:
            return sha is not None
        with segments.open_file(self._trail.repo, sha) as file:
            return read.bookmark.skip_read_part(file)

    def _read_ref(self, name: str, collected: set[str]) -> None:
        sha, repo = self._published[name], self._trail.repo
        _, bookmark = self._state.refs().get(name) or (None, Bookmark())
        size, refused = segments.file_size(repo, sha), 0
        if size is not None:
            with segments.open_file(repo, sha) as file:
                bookmark.skip_read_part(file)
                while lines := file.readlines(BATCH_BYTES):
                    refused += self._take([line for line in lines if line.strip()], collected)
                    bookmark.advance(b"".join(lines))
        refused += bookmark.offset != size  # An unreadable ref counts as one bad line.
        self.result["refused"] += refused
        # A refused row may pass later: after an upgrade, or once its date has come.
        self._state.set_ref(name, ReadRef(None, Bookmark()) if refused else ReadRef(sha, bookmark))

    def _take(self, lines: list[bytes], collected: set[str]) -> int:
        """Append the rows that are new and valid. Return how many lines were refused."""
        parsed = ((line, readable(line)) for line in lines if len(line) <= _MAX_ROW_BYTES)
        rows = [(line, row) for line, row in parsed if row and row.get("id")]
        known = self._state.known([row["id"] for _, row in rows])
        arrivals: list[Row] = []
        refused = len(lines) - len(rows)
        for line, row in rows:
            if row["id"] in known or row["id"] in collected:
                continue
            if _is_acceptable(line, row):
                known.add(row["id"])
                arrivals.append(row | {"synced": True})
            else:
                refused += 1
        # The mirror holds only this user's history, so other people's rows stay out of it.
        self._trail.ledger.append_many(arrivals)
        self._state.mark_published(known)
        self.result["received"] += len(arrivals)
        return refused


def _lines_at(path: str, rows: list[tuple[str, int]]) -> Iterator[bytes]:
    with open(path, "rb") as file:
        for row_id, offset in rows:
            file.seek(offset)
            row = readable(file.readline())
            if not row or row.get("id") != row_id:
                raise UsageError("the ledger was rewritten during the sync", "Run it again.")
            yield to_line(as_row({name: value for name, value in row.items() if name != "synced"}))


def _choose_remote(remotes: list[str], asked: str | None) -> str:
    if asked is None:
        if "origin" in remotes or len(remotes) == 1:
            return "origin" if "origin" in remotes else remotes[0]
    elif asked in remotes or any(mark in asked for mark in "/:\\"):
        return asked
    cause = f"there is no remote '{asked or 'origin'}'"
    remedy = f"Name one of: {', '.join(remotes)}." if remotes else "Add one with `git remote add`."
    raise UsageError(cause, remedy)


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
