"""Count triggers in the ledger. A trigger is a kind of event and its subject: `waived: RULE`."""

import posixpath
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from uxhooks.base.times import iso_day
from uxhooks.decisions import Ledger, Row
from uxhooks.decisions.fold import CLEAN_SCORE, attempt_of, commit_of, rules_in
from uxhooks.decisions.rows import REJECTED, REVERTED
from uxhooks.lessons.model import one_line
from uxhooks.lessons.similarity import key_words

BLOCKED, WAIVED, FOUND = "blocked", "waived", "found"
UNDONE, WHY, CLEAN = "undone", "why", "clean"
KINDS = (BLOCKED, WAIVED, FOUND, UNDONE, WHY, CLEAN)
_AREA_DEPTH = 3


class Occurrence(NamedTuple):
    ts: float
    place: str
    detail: str

    def as_evidence(self) -> str:
        return one_line(f"{iso_day(self.ts)} {self.place}: {self.detail}")


class _CommitTime(NamedTuple):
    ts: float
    is_local: bool


class TriggerLog:
    """Takes folded rows, oldest first, and counts each trigger once per commit or attempt."""

    def __init__(self, kinds: Collection[str]) -> None:
        self.kinds = kinds
        self.commits: dict[str, _CommitTime] = {}
        self.occurrences: dict[str, dict[str, Occurrence]] = defaultdict(dict)
        self.latest = 0.0

    @classmethod
    def read(cls, ledger: Ledger, kinds: Collection[str]) -> "TriggerLog":
        log = cls(kinds)
        for row in ledger.decisions() if kinds else ():
            log.add(row)
        return log

    def add(self, row: Row) -> None:
        kind, ts = row.get("kind"), row["ts"] or 0
        if key := attempt_of(row):
            place = f"on {row.get('branch') or 'a detached HEAD'}"
            found = self._in_attempt(row)
        elif kind in ("commit", "decision") or row["user_accepted"] is False:
            if key := commit_of(row):
                self.commits.setdefault(key, _CommitTime(ts, not row.get("synced")))
            place = (row.get("sha") or "")[:7] if key else row["command"] or "decision"
            found = self._in_decision(row)
        else:
            return
        self.latest = max(self.latest, ts)
        for trigger_kind, subject, detail in found:
            seen = self.occurrences[trigger_for(trigger_kind, subject)]
            seen.setdefault(key or row["id"], Occurrence(ts, place, detail))

    def _in_attempt(self, row: Row) -> Iterator[tuple[str, str, str]]:
        if BLOCKED in self.kinds:
            after = f" after {base[:7]}" if (base := row.get("base_sha")) else ""
            for rule in rules_in(row, "lint_blocked"):
                yield BLOCKED, rule, f"{rule} blocked the commit{after}"

    def _in_decision(self, row: Row) -> Iterator[tuple[str, str, str]]:
        what = row.get("decision") or row["picked_style"] or ""
        undone = _how_undone(row)
        if FOUND in self.kinds:
            yield from ((FOUND, rule, what) for rule in rules_in(row, "lint_rules"))
        if WAIVED in self.kinds:
            for waiver in row.get("waivers") or ():
                if waiver.get("rule") not in (None, "*"):
                    detail = f"waived in {waiver.get('file')}: {waiver.get('reason')}"
                    yield WAIVED, waiver["rule"], detail
        if UNDONE in self.kinds and undone:
            yield from ((UNDONE, area, f"{undone}: {what}") for area in _areas(row))
        why = row.get("why") or ""
        if WHY in self.kinds and len(words := key_words(why)) > 1:
            yield WHY, " ".join(sorted(words)), why
        if CLEAN in self.kinds and not undone and (picks := _clean_picks(row)):
            yield CLEAN, picks, f"scored {row['lint_score']:g}: {what}"


def trigger_for(kind: str, subject: str) -> str:
    return f"{kind}: {subject}"


def split_trigger(trigger: str) -> tuple[str, str]:
    kind, _, subject = trigger.partition(": ")
    return kind, subject


def _how_undone(row: Row) -> str | None:
    if row.get("result") == REVERTED:
        return REVERTED
    return REJECTED if row["user_accepted"] is False else None


def _areas(row: Row) -> list[str]:
    """A decision's folders and phase; without either, the style that it picked."""
    areas = {_folder(name) or "the top folder" for name in row.get("files") or ()}
    if row.get("phase"):
        areas.add(f"the {row['phase']} phase")
    if not areas and row["picked_style"]:
        areas.add(f"the {row['picked_style']} style")
    return sorted(areas)


def _folder(path: str) -> str:
    return "".join(f"{part}/" for part in posixpath.dirname(path).split("/")[:_AREA_DEPTH] if part)


def _clean_picks(row: Row) -> str | None:
    if not row.get("sha") or (row["lint_score"] or 0) < CLEAN_SCORE:
        return None
    picks = (row["picked_style"], row["picked_palette"], row.get("picked_type_pair"))
    return ", ".join(filter(None, picks)) or None
