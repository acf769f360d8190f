"""Turns commits and decisions into the rows that every command prints, and `--json` returns."""

from typing import TypedDict

from uxhooks.base.times import iso_time
from uxhooks.decisions import Decision, Row
from uxhooks.decisions.fold import confidence_of, state_of
from uxhooks.decisions.rows import (
    REVERTED,
    TRAIL_LIST_COLUMNS,
    StoredWaiver,
    non_null,
)
from uxhooks.trail.identity.history import State, TrailEntry, unrecorded_why
from uxhooks.trail.messages import message_row

_OPEN_RESULTS = ("open", "pending", "unverified", "untested", "tbd", "todo")

LOW_CONFIDENCE, OPEN_RESULT, NEEDS_WHY = ATTENTION = ("low confidence", "open result", "no why yet")


class TrailRow(TypedDict):
    id: str
    ts: str
    sha: str | None
    actor: str | None
    phase: str | None
    decision: str
    why: str | None
    confidence: str
    evidence: str | None
    result: str | None
    ruled_out: list[str]
    constraints: list[str]
    state: State
    is_part: bool
    replaces: list[str]
    lint_score: float | None
    user_accepted: bool | None
    waivers: list[StoredWaiver]


def commit_rows(entry: TrailEntry) -> list[TrailRow]:
    """One row for a commit, or one for each why that was squashed into it."""
    commit, explaining, state = entry.commit, entry.explaining, entry.state
    from_message = message_row(commit) | {"ts": commit.authored}
    # Decisions without a why still hold the score, the verdict, or a stated confidence.
    defaults = from_message | _merged([d for d in entry.decisions if d not in explaining])
    rows = [_explained_row(found, defaults) for found in explaining] or [_view(defaults, state)]
    if explaining and (why := unrecorded_why(from_message["why"], entry.decisions)):
        rows.append(_view(non_null(from_message, TRAIL_LIST_COLUMNS) | {"why": why}, state))
    if len(rows) == 1 and not any(found.is_corrected for found in explaining):
        rows[0]["decision"] = from_message["decision"] or ""
    is_squash = len(rows) > 1
    if not any(found.is_corrected for found in explaining):
        others = [found.row for found in entry.decisions if found not in explaining]
        _add_remaining_notes(rows, [*others, from_message], state)
    rows[0]["waivers"] = _waivers(entry.decisions)

    is_reverted = entry.reverted_by or any(d.row.get("result") == REVERTED for d in entry.own)
    for row in rows:
        row["sha"], row["is_part"] = commit.sha, is_squash
        if row["evidence"] in entry.lineage:
            row["evidence"] = commit.sha
        if is_reverted:
            row["result"] = REVERTED
        if entry.is_restored and row["result"] == REVERTED:
            row["result"] = None
    return rows


def decision_row(decision: Decision) -> TrailRow:
    """A decision as the ledger has it, without looking at Git."""
    view = _view(decision.row, state_of(decision.row))
    return view | {"replaces": _statements(decision)[:-1], "waivers": _waivers([decision])}


def rows_of(target: TrailEntry | Decision) -> list[TrailRow]:
    return [decision_row(target)] if isinstance(target, Decision) else commit_rows(target)


def has_reasons(row: TrailRow) -> bool:
    return row["state"] == "explained" or bool(row["ruled_out"] or row["constraints"])


def attention(row: TrailRow) -> str | None:
    """What a reviewer should look at in this row, if anything."""
    if row["confidence"] == "low" and row["result"] != REVERTED:
        return LOW_CONFIDENCE
    if (row["result"] or "").lower().partition(" ")[0].rstrip(":,.") in _OPEN_RESULTS:
        return OPEN_RESULT
    return NEEDS_WHY if row["state"] == "pending" else None


def attention_first(rows: list[TrailRow]) -> list[TrailRow]:
    return sorted(rows, key=lambda row: (*ATTENTION, None).index(attention(row)))


def _view(row: Row, state: State) -> TrailRow:
    return {
        "id": row["id"],
        "ts": iso_time(row.get("ts")),
        "sha": row.get("sha"),
        "actor": row.get("actor"),
        "phase": row.get("phase"),
        "decision": row.get("decision") or "",
        "why": row.get("why"),
        "confidence": confidence_of(row),
        "evidence": row.get("evidence"),
        "result": row.get("result"),
        "ruled_out": list(row.get("ruled_out") or ()),
        "constraints": list(row.get("constraints") or ()),
        "state": state,
        "is_part": False,
        "replaces": [],
        "lint_score": row.get("lint_score"),
        "user_accepted": row.get("user_accepted"),
        "waivers": [],
    }


def _explained_row(decision: Decision, defaults: Row) -> TrailRow:
    row = decision.row
    view = _view(non_null(defaults, without=TRAIL_LIST_COLUMNS) | non_null(row), "explained")
    if decision.is_corrected:
        # The commit's message does not fill in what a correction left out.
        *view["replaces"], view["decision"] = _statements(decision)
        view |= {"phase": row.get("phase"), "why": row.get("why"), "evidence": row.get("evidence")}
    return view


def _add_remaining_notes(rows: list[TrailRow], sources: list[Row], state: State) -> None:
    """Show the alternatives and constraints that no row has yet, each with its own part."""
    is_squash = len(rows) > 1
    for source in sources:
        stated = _view(source, state)
        for column in TRAIL_LIST_COLUMNS:
            shown = {note for row in rows for note in row[column]}
            if notes := [note for note in stated[column] if note not in shown]:
                if is_squash and all(row["id"] != source["id"] for row in rows):
                    rows.append(_view(non_null(source, TRAIL_LIST_COLUMNS), state))
                holder = next((row for row in rows if row["id"] == source["id"]), rows[0])
                holder[column] += notes


def _merged(decisions: list[Decision]) -> Row:
    """Every column but the why, from the oldest decision that has it."""
    merged: Row = {}
    for decision in reversed(decisions):
        columns = non_null(decision.row, without=("why",))
        if columns.get("confidence") == "unknown":
            del columns["confidence"]
        merged |= columns
    return merged


def _statements(decision: Decision) -> list[str]:
    """What was first decided, then each correction."""
    stating = (event for event in decision.events if event.get("kind") in ("commit", "decision"))
    return [event.get("decision") or "" for event in stating]


def _waivers(decisions: list[Decision]) -> list[StoredWaiver]:
    distinct = dict.fromkeys(
        tuple(str(waiver.get(key) or "") for key in ("rule", "file", "reason"))
        for decision in decisions
        for waiver in decision.row.get("waivers") or ()
    )
    return [{"rule": rule, "file": file, "reason": reason} for rule, file, reason in distinct]
