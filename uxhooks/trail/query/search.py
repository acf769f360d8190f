"""Finds decisions on any branch, and says whether each still holds."""

import os
import posixpath
import re
from datetime import UTC, datetime
from functools import cached_property
from typing import TypedDict

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import printable
from uxhooks.base.files import is_within, relative_name
from uxhooks.base.times import DAY_SECONDS
from uxhooks.decisions import Decision, Ledger
from uxhooks.decisions.fulltext import Filters
from uxhooks.decisions.rows import REJECTED, REVERTED
from uxhooks.project import Project
from uxhooks.trail.commits import existing_commits, list_commits, read_commits
from uxhooks.trail.context import Trail, branch_range
from uxhooks.trail.identity.history import BranchHistory
from uxhooks.trail.messages import parse_confidence, reverted_shas
from uxhooks.trail.query.question import parse_question
from uxhooks.trail.query.views import TrailRow, decision_row

SUPERSEDED, DROPPED, RULED_OUT = "superseded", "dropped", "ruled this out"

_NAMED_DAYS = {"today": 0, "yesterday": 1}
_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 365}


class SearchRow(TrailRow):
    """`marks` say why it is not in force, and whether the text matched what it ruled out."""

    branch: str | None
    in_force: bool
    marks: list[str]


class Results(TypedDict):
    query: str
    rows: list[SearchRow]
    has_more: bool


def search(
    project: Project,
    ledger: Ledger,
    text: str = "",
    *,
    path: str | None = None,
    confidence: str | None = None,
    actor: str | None = None,
    since: str | None = None,
    limit: int,
) -> Results:
    """The best matches first; without text, the newest decisions."""
    trail, text = Trail(project, ledger), printable(text)
    question = parse_question(text)
    filters = Filters(
        path=_parse_path(path, project.root) if path else None,
        confidence=parse_confidence(confidence) if confidence else question.confidence,
        actor=printable(actor).strip() if actor else None,
        since=_parse_since(since) if since else None,
    )
    if text.strip() and not (question.terms or question.confidence):
        return {"query": text, "rows": [], "has_more": False}
    hits = trail.ledger.search(question.terms, filters, limit + 1)
    found = {d.events[0]["id"]: d for d in trail.ledger.find("id", (hit.id for hit in hits))}
    status = _Status(trail, list(found.values()))
    rows: list[SearchRow] = []
    for hit in hits[:limit]:
        decision = found[hit.id]
        then = Decision(decision.events[: hit.events]).as_of()
        marks = [SUPERSEDED] if hit.events < len(decision.events) else status.marks(decision)
        row = decision_row(then)
        if REVERTED in marks or row["result"] == REVERTED:
            row["result"] = REVERTED if REVERTED in marks else None
        rows.append(
            {
                **row,
                "branch": then.row.get("branch"),
                "in_force": not marks,
                "marks": [*marks, RULED_OUT] if hit.matches_ruled_out else marks,
            }
        )
    return {"query": text, "rows": rows, "has_more": len(hits) > limit}


class _Status:
    """Whether decisions still hold, by the ledger and by Git."""

    def __init__(self, trail: Trail, decisions: list[Decision]) -> None:
        self._trail = trail
        self._present = existing_commits(trail.repo, (sha for d in decisions for sha in d.shas))
        self._histories: dict[str | None, BranchHistory] = {}

    def marks(self, decision: Decision) -> list[str]:
        is_reverted = self._is_reverted(decision)
        applies = {
            REVERTED: is_reverted,
            REJECTED: decision.row["user_accepted"] is False,
            DROPPED: not is_reverted and self._is_dropped(decision),
        }
        return [mark for mark, is_so in applies.items() if is_so]

    def _is_reverted(self, decision: Decision) -> bool:
        if any(sha.startswith(self._reverted) for sha in decision.shas):
            return True
        revert = decision.row.get("revert_sha") or ""
        return decision.row.get("result") == REVERTED and not revert.startswith(self._reverted)

    @cached_property
    def _reverted(self) -> tuple[str, ...]:
        """The commits, perhaps abbreviated, that a revert undid which was not itself undone."""
        repo, branches = self._trail.repo, self._trail.branches
        tips = [*filter(None, [repo.try_resolve("HEAD")]), *branches.tips(branches.default)]
        reverts = list_commits(repo, "--grep=^This reverts commit", *tips) if tips else []
        undone: tuple[str, ...] = ()
        for commit in read_commits(repo, reverts, patches=False):
            if not commit.sha.startswith(undone):
                undone += tuple(reverted_shas(commit))
        return undone

    @cached_property
    def _unreachable(self) -> set[str]:
        tips = ("--branches", "--remotes", "--tags", "--ignore-missing", "HEAD")
        return set(list_commits(self._trail.repo, *self._present, "--not", *tips))

    def _is_dropped(self, decision: Decision) -> bool:
        """No branch has its commit in any form. A commit that was never fetched is not judged."""
        present = self._present.intersection(decision.shas)
        if not decision.shas or (decision.events[0].get("synced") and not present):
            return False
        if present and not present <= self._unreachable:
            return False
        branches = self._trail.branches
        names = [
            name for name in (decision.row.get("branch"), branches.default) if name in branches
        ]
        return not any(self._history(name).contains(decision) for name in (None, *names))

    def _history(self, branch: str | None) -> BranchHistory:
        if branch not in self._histories:
            self._histories[branch] = BranchHistory(self._trail, branch_range(self._trail, branch))
        return self._histories[branch]


def _parse_path(text: str, root: str) -> str | None:
    """A path that is absolute, or exists in the current folder, is made relative to the root."""
    if "*" in text:
        raise UsageError(f"'{text}' is a pattern", "Name one file or folder, at any depth.")
    is_located = "\0" not in text and (os.path.isabs(text) or os.path.exists(text))
    if is_located and is_within(root, real := os.path.realpath(text)):
        text = relative_name(root, real)
    path = posixpath.normpath(printable(text).replace("\\", "/"))
    return None if path == "." else path


def _parse_since(text: str) -> float:
    words, now = text.strip().lower(), datetime.now(UTC).timestamp()
    if words in _NAMED_DAYS:
        return now - now % DAY_SECONDS - _NAMED_DAYS[words] * DAY_SECONDS
    span = rf"(?:(\d{{1,5}})|an?|last)[ .]?({'|'.join(_DAYS)})s?(?:[ .]ago)?"
    if ago := re.fullmatch(span, words):
        return now - int(ago[1] or 1) * _DAYS[ago[2]] * DAY_SECONDS
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        remedy = 'Give one such as 2026-01-31, or "2 weeks ago".'
        raise UsageError(f"'{text}' is not a date", remedy) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
