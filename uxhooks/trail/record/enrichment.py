"""The rows that a user asks for: a decision, its why, a verdict, or that it needs no why."""

import os
from collections.abc import Callable, Sequence
from textwrap import shorten
from typing import NamedTuple

from uxhooks.base.errors import UsageError
from uxhooks.base.files import is_within, relative_name
from uxhooks.decisions import Decision, Row
from uxhooks.decisions.rows import (
    PICK_COLUMNS,
    REJECTED,
    REVERTED,
    TRAIL_KINDS,
    TRAIL_LIST_COLUMNS,
    as_row,
    non_null,
)
from uxhooks.trail.commits import Commit, is_reachable, read_commits
from uxhooks.trail.context import Trail
from uxhooks.trail.identity.history import TrailEntry
from uxhooks.trail.identity.targets import Target, find_target, main_decision, require_one_decision
from uxhooks.trail.messages import (
    UNSTATED,
    one_line,
    parse_confidence,
    prose,
    split_because,
    split_location,
)
from uxhooks.trail.record.stubs import detect_agent, stub_row, worktree_name
from uxhooks.trail.tracking import tracking_state

_MAX_TEXT_LENGTH = 4000
_MAX_ITEMS = 20
_LEARNING_COLUMNS = ("industry", "ui_type", "lint_score", *PICK_COLUMNS)


class Notes(NamedTuple):
    """What a user says about a decision, as they typed it."""

    decision: str | None = None
    why: str | None = None
    phase: str | None = None
    confidence: str | None = None
    evidence: str | None = None
    result: str | None = None
    ruled_out: Sequence[str] | None = None
    constraints: Sequence[str] | None = None

    def columns(self, root: str) -> Row:
        """The ledger columns that were given, each on one line. Blank text is not given."""
        given = self._asdict()
        lists = {name: _items(name, given.pop(name) or ()) for name in TRAIL_LIST_COLUMNS}
        columns = {name: line for name, text in given.items() if (line := _line(name, text or ""))}
        if "confidence" in columns:
            columns["confidence"] = parse_confidence(columns["confidence"])
        if columns.get("result", "").lower() == REVERTED:
            columns["result"] = REVERTED
        if "evidence" in columns:
            columns["evidence"] = _from_root(columns["evidence"], root)
            columns["evidence_path"] = split_location(columns["evidence"])[0]
        return as_row(columns | {name: items for name, items in lists.items() if items})


def body_as_why(commit: Commit) -> str:
    """The body without its trailers. A long one is cut short, as Git keeps the rest."""
    return shorten(prose(commit.body), _MAX_TEXT_LENGTH, placeholder="...")


def _line(name: str, text: str) -> str:
    if len(line := one_line(text)) > _MAX_TEXT_LENGTH:
        raise UsageError(
            f"the {name} is longer than {_MAX_TEXT_LENGTH} characters",
            "Shorten it, and point to the detail with --evidence.",
        )
    return line


def _items(name: str, texts: Sequence[str]) -> list[str]:
    items = list(dict.fromkeys(filter(None, (_line(f"{name} entry", text) for text in texts))))
    if len(items) > _MAX_ITEMS:
        raise UsageError(f"{name} has more than {_MAX_ITEMS} entries", "Keep those that matter.")
    return items


def _from_root(evidence: str, root: str) -> str:
    """Make a path relative to the repository, so that no absolute path is stored."""
    path = split_location(evidence)[0]
    position = evidence[len(path) :]
    is_absolute = os.path.isabs(path)
    if "\0" in path or not (is_absolute or os.path.lexists(path)):
        return evidence
    real = os.path.realpath(path)
    if is_within(root, real):
        return (relative_name(root, real) or ".") + position
    # A route such as /checkout looks absolute too, but names nothing on this machine.
    top_folder = os.sep.join(os.path.normpath(path).split(os.sep)[:2])
    is_local = is_absolute and os.path.exists(top_folder)
    return os.path.basename(real) + position if is_local else evidence


class Enricher:
    """Builds rows. A commit that no hook saw first gets a stub, with its `lint_columns`."""

    def __init__(self, trail: Trail, lint_columns: Callable[[Commit], Row]) -> None:
        self._trail = trail
        self._lint_columns = lint_columns

    def explain(self, target: Target, columns: Row) -> list[Row]:
        row: Row = {"kind": "enrichment", **columns}
        if isinstance(target, Decision):
            return [_superseding(target, row)]
        require_one_decision(target)
        if "why" in columns and _has_other_sources(self._trail, target):
            # The originals keep their reasons; this commit gets one of its own.
            return self._on_commit(target, target.own[:1], row)
        if "why" in columns:
            return self._on_commit(target, (target.explaining or target.decisions)[:1], row)
        return self._on_commit(target, target.explaining or target.decisions[:1], row)

    def adopt(self, entry: TrailEntry, sources: list[str]) -> list[Row]:
        """Link a commit to those that the user says it was made from."""
        return self._on_commit(entry, entry.own[:1], {"kind": "enrichment", "sources": sources})

    def skip(self, target: Target) -> list[Row]:
        row: Row = {"kind": "enrichment", "skipped": True}
        if isinstance(target, Decision):
            return [] if target.row.get("why") else [_superseding(target, row)]
        return self._on_commit(target, target.own, row) if target.state == "pending" else []

    def judge(self, target: Target, accepted: bool, columns: Row | None = None) -> list[Row]:
        row: Row = {"kind": "verdict", "user_accepted": accepted, **(columns or {})}
        earlier = target if isinstance(target, Decision) else main_decision(target)
        if accepted and earlier and (earlier.row.get("result") or "").startswith(f"{REJECTED}: "):
            row["result"] = "accepted"
        if isinstance(target, Decision):
            return [_superseding(target, row)]
        main = main_decision(target)
        # One verdict is one win at most, but a rejection withdraws every part of a squash.
        parts = [found for found in target.decisions if found.row.get("user_accepted")]
        judged = parts if parts and not accepted else [main] if main else []
        if main and (main.row.get("synced") or main.row.get("lint_score") is None):
            row |= self._learning_columns(target, main)
        elif main and self._lost_its_ui(target, main):
            row["files_scanned"] = 0
        if target.reverted_by:
            row["result"] = REVERTED
        return self._on_commit(target, judged, row)

    def lint_columns_of(self, entry: TrailEntry) -> Row:
        """The commit's score and picks: as recorded, else as they are now."""
        scored = [found.row for found in entry.decisions if found.row.get("lint_score") is not None]
        return scored[-1] if scored else self._lint_columns(entry.commit)

    def _learning_columns(self, entry: TrailEntry, decision: Decision) -> Row:
        """The score and picks for a verdict, as a synced or unscored stub mirrored none."""
        known = self.lint_columns_of(entry) | non_null(decision.row)
        return as_row({name: value for name, value in known.items() if name in _LEARNING_COLUMNS})

    def _lost_its_ui(self, entry: TrailEntry, decision: Decision) -> bool:
        """A rewrite that no hook saw may have left none of the UI that was scored."""
        return decision in entry.inherited and "lint_score" not in self._lint_columns(entry.commit)

    def _on_commit(self, entry: TrailEntry, decisions: list[Decision], row: Row) -> list[Row]:
        if decisions:
            return [_superseding(found, row) | _sha_column(entry, found) for found in decisions]
        [commit] = read_commits(self._trail.repo, [entry.commit.sha])
        stub = stub_row(commit) | self._lint_columns(commit)
        stub["branch"] = self._trail.branches.current
        return [stub, _superseding(Decision([stub]), row) | {"sha": commit.sha}]


def _has_other_sources(trail: Trail, entry: TrailEntry) -> bool:
    """Whether it inherits from commits that a new why would not be true of.

    Only a single source that made the same change, and that it replaced, is the same decision.
    """
    if len(entry.inherited) != 1:
        return bool(entry.inherited)
    [source], branches = entry.inherited, trail.branches
    [commit] = read_commits(trail.repo, [entry.commit.sha])
    branch = source.row.get("branch")
    return (
        source.row.get("patch_id") != commit.patch_id
        or (branch != branches.current and branch in branches)
        or is_reachable(trail.repo, source.row.get("sha") or "", "--branches")
    )


def _sha_column(entry: TrailEntry, decision: Decision) -> Row:
    return {"sha": entry.commit.sha} if decision in entry.own else {}


def _superseding(decision: Decision, row: Row) -> Row:
    # A later row's list replaces the earlier one, so it repeats what is there.
    if ruled_out := row.get("ruled_out"):
        row = row | {"ruled_out": _joined(decision.row.get("ruled_out"), ruled_out)}
    if constraints := row.get("constraints"):
        row = row | {"constraints": _joined(decision.row.get("constraints"), constraints)}
    # Superseding the last row keeps the rows in order, even if clones' clocks disagree.
    return row | {"supersedes": decision.events[-1]["id"]}


def _joined(earlier: list[str] | None, added: list[str]) -> list[str]:
    return list(dict.fromkeys([*(earlier or ()), *added]))


def log_decision(
    trail: Trail, statement: str | None, notes: Notes, actor: str | None, supersedes: str | None
) -> list[Row]:
    """The rows for "X because Y", its own last. `notes` override the statement's halves."""
    project = trail.project
    state = tracking_state(project)
    if not state.enabled:
        raise UsageError(str(state), "Turn it on with `uxhooks toggle-track-logic on`.")
    decision, why = split_because(statement or "")
    stated = Notes(decision=decision, why=why).columns(project.root)
    if notes.why and statement:
        stated["decision"] = one_line(statement)
    row: Row = {
        "kind": "decision",
        "actor": one_line(actor or "") or detect_agent() or trail.user[0] or None,
        **UNSTATED,
        **stated,
        **notes.columns(project.root),
        "branch": state.branch,
        "worktree": worktree_name(trail.repo),
    }
    if not row.get("decision"):
        raise UsageError("no decision was given", 'Say it as: uxhooks track-logic "X because Y"')

    if supersedes is None:
        return [row | {"parent_sha": trail.repo.try_resolve("HEAD")}]
    return _correction(trail, supersedes, row)


def _shown_decision(entry: TrailEntry) -> Decision | None:
    return entry.explaining[0] if entry.explaining else main_decision(entry)


def _correction(trail: Trail, name: str, row: Row) -> list[Row]:
    target = require_one_decision(find_target(trail, name))
    earlier = _shown_decision(target) if isinstance(target, TrailEntry) else target
    if isinstance(target, TrailEntry) and earlier in target.inherited:
        earlier = next(iter(target.own), None) if _has_other_sources(trail, target) else earlier
    if earlier:
        if earlier.row.get("kind") not in TRAIL_KINDS:
            raise UsageError(f"'{name}' is not a trail row", "Use an id from `uxhooks show-logic`.")
        version = _sha_column(target, earlier) if isinstance(target, TrailEntry) else {}
        return [row | version | {"supersedes": earlier.row["id"]}]
    assert isinstance(target, TrailEntry)
    stub = stub_row(target.commit) | {"branch": row["branch"]}
    return [stub, row | {"supersedes": stub["id"]}]
