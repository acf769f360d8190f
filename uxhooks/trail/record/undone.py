"""Copies the ledger's rejections and reasons for reverts to where the commit hook can read them."""

from uxhooks.base.wording import clipped
from uxhooks.decisions import Decision
from uxhooks.decisions.rows import REJECTED
from uxhooks.trail.commits import existing_commits, read_commits
from uxhooks.trail.context import Trail
from uxhooks.trail.fingerprints import added_by
from uxhooks.trail.returns import MAX_TEXT_LENGTH, MAX_UNDONE, Return, Undone, UndoneWork

_RECENT_VERDICTS = 1000
_BATCH = 100


def refresh_undone(trail: Trail) -> UndoneWork:
    repo, work = trail.repo, UndoneWork(trail.project)
    work.catch_up_with_head(may_fetch=True)
    before = work.changes
    work.changes = {sha: undone for sha, undone in before.items() if undone["revert_sha"]}
    for decision in trail.ledger.find("sha", work.changes):
        for sha in work.changes.keys() & decision.shas:
            if why := decision.row.get("why"):
                work.changes[sha] = work.changes[sha] | {"reason": clipped(why, MAX_TEXT_LENGTH)}

    judged = trail.ledger.latest(("verdict",), _RECENT_VERDICTS)
    refused = [found for found in judged if found.row.get("user_accepted") is False and found.shas]
    rejected = {_as_rejected(found): found for found in refused[-MAX_UNDONE:]}
    samples = {sha: before[sha]["sample"] for sha in rejected.keys() & before.keys()}
    unread = existing_commits(repo, rejected.keys() - samples.keys())
    for commit in read_commits(repo, unread, keep_lines=True):
        samples[commit.sha] = added_by(commit.changes).sample()
    for sha, sample in samples.items():
        if sample and sha in rejected:
            work.changes.setdefault(sha, _rejection(rejected[sha], sample))
    if work.changes != before:
        work.save()
    return work


def returned_in(trail: Trail, shas: list[str]) -> list[Return]:
    """The undone work that these commits bring back."""
    work = refresh_undone(trail)
    starts = range(0, len(shas) if work.changes else 0, _BATCH)
    return [
        found
        for start in starts
        for commit in read_commits(trail.repo, shas[start : start + _BATCH], keep_lines=True)
        for found in work.returned_in(commit)
    ]


def _verdict_position(decision: Decision) -> int:
    return max(at for at, row in enumerate(decision.events) if row.get("user_accepted") is False)


def _as_rejected(decision: Decision) -> str:
    """The commit at the time of the verdict. A later amend may have put it right."""
    events = decision.events[: _verdict_position(decision) + 1]
    return next((sha for event in reversed(events) if (sha := event.get("sha"))), "")


def _rejection(decision: Decision, sample: list[int]) -> Undone:
    verdict = decision.events[_verdict_position(decision)]
    reason = (verdict.get("result") or "").partition(f"{REJECTED}: ")[2]
    return {
        "undone_sha": _as_rejected(decision),
        "revert_sha": None,
        "decision": clipped(decision.row.get("decision") or "", MAX_TEXT_LENGTH),
        "how": REJECTED,
        "time": verdict["ts"] or 0,
        "reason": clipped(reason, MAX_TEXT_LENGTH) or None,
        "sample": sample,
        "own_shas": decision.shas,
    }
