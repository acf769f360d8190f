"""A decision as reviewers and programs see it."""

from typing import TypedDict

from uxhooks.base.times import iso_time
from uxhooks.decisions import Decision, Row
from uxhooks.decisions.rows import CONFIDENCE_LEVELS, REVERTED
from uxhooks.trail.entries import Entry, State, is_corrected, unsaid, whys_ever_in
from uxhooks.trail.stubs import stub_row

_OPEN_RESULTS = ("open", "pending", "unverified", "untested", "tbd", "todo")

LOW_CONFIDENCE, OPEN_RESULT, NEEDS_WHY = ATTENTION = ("low confidence", "open result", "no why yet")


class Waiver(TypedDict):
    rule: str
    file: str
    reason: str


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
    state: State
    replaces: list[str]
    lint_score: float | None
    user_accepted: bool | None
    waivers: list[Waiver]


def commit_rows(entry: Entry) -> list[TrailRow]:
    """One row for a commit, or one for each why that was squashed into it."""
    commit, explaining = entry.commit, entry.explaining
    from_message: Row = {**stub_row(commit), "ts": commit.authored}
    # Rows that explain nothing still hold the score, the verdict, or a stated confidence.
    rest = _merged([found.row for found in entry.decisions if found not in explaining])
    rows = [from_message | rest | _explained(found) for found in explaining]
    if not rows:
        rows = [from_message | rest]
    elif new_why := unsaid(from_message["why"] or "", whys_ever_in(entry.decisions)):
        rows.append(from_message | {"why": new_why})
    if len(rows) == 1 and "replaces" not in rows[0]:
        rows[0]["decision"] = from_message["decision"]
    rows[0]["waivers"] = _waivers_of(entry)

    is_reverted = entry.reverted_by or any(d.row.get("result") == REVERTED for d in entry.own)
    for row in rows:
        row["sha"] = commit.sha
        if row["evidence"] in entry.lineage:
            row["evidence"] = commit.sha
        if is_reverted:
            row["result"] = REVERTED
        if entry.is_restored and row["result"] == REVERTED:
            row["result"] = None
    return [_view(row, entry.state) for row in rows]


def decision_row(decision: Decision) -> TrailRow:
    """A decision on its own, as the ledger has it."""
    row = decision.row | {"replaces": _calls(decision)[:-1]}
    if row.get("why"):
        return _view(row, "explained")
    return _view(row, "skipped" if row.get("skipped") else "pending")


def rows_of(target: Entry | Decision) -> list[TrailRow]:
    return [decision_row(target)] if isinstance(target, Decision) else commit_rows(target)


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
    confidence = (row.get("confidence") or "").lower()
    return {
        "id": row["id"],
        "ts": iso_time(row["ts"]),
        "sha": row.get("sha"),
        "actor": row.get("actor"),
        "phase": row.get("phase"),
        "decision": row.get("decision") or "",
        "why": row.get("why"),
        "confidence": confidence if confidence in CONFIDENCE_LEVELS else "unknown",
        "evidence": row.get("evidence"),
        "result": row.get("result"),
        "state": state,
        "replaces": row.get("replaces") or [],
        "lint_score": row.get("lint_score"),
        "user_accepted": row.get("user_accepted"),
        "waivers": row.get("waivers") or [],
    }


def _explained(decision: Decision) -> Row:
    """A correction stands alone: the commit's message does not fill what it left open."""
    if not is_corrected(decision):
        return _given(decision.row)
    *earlier, latest = _calls(decision)
    text = {name: decision.row.get(name) for name in ("phase", "why", "evidence")}
    return _given(decision.row) | text | {"decision": latest, "replaces": earlier}


def _given(row: Row) -> Row:
    hidden = ("replaces", "waivers")  # Built here, whatever a stored row says.
    return {name: value for name, value in row.items() if value is not None and name not in hidden}


def _merged(rows: list[Row]) -> Row:
    """The oldest row names the decision; a later one fills only what it left open."""
    merged: Row = {}
    for row in reversed(rows):
        merged |= {
            name: value
            for name, value in _given(row).items()
            if name != "why" and (name, value) != ("confidence", "unknown")
        }
    return merged


def _calls(decision: Decision) -> list[str]:
    """The original call and each correction, in order."""
    calls = [e for e in decision.events if e.get("kind") in ("commit", "decision")]
    return [call.get("decision") or "" for call in calls]


def _waivers_of(entry: Entry) -> list[Waiver]:
    stored = (waiver for found in entry.decisions for waiver in found.row.get("waivers") or ())
    distinct = dict.fromkeys(
        tuple(str(waiver.get(key) or "") for key in ("rule", "file", "reason"))
        for waiver in stored
        if isinstance(waiver, dict)
    )
    return [{"rule": rule, "file": file, "reason": reason} for rule, file, reason in distinct]
