"""Asks a person for the whys of pending commits. `enrich`, `gate` and pre-push share it."""

from collections.abc import Sequence
from typing import TextIO

from uxhooks.base.errors import UsageError
from uxhooks.base.escape import for_terminal
from uxhooks.decisions import Decision, Row
from uxhooks.decisions.rows import CONFIDENCE_LEVELS
from uxhooks.trail.commits import SHORT_SHA
from uxhooks.trail.context import Trail
from uxhooks.trail.identity.history import TrailEntry
from uxhooks.trail.identity.targets import Target, choices_in
from uxhooks.trail.record.enrichment import Notes, body_as_why
from uxhooks.trail.record.undone import refresh_undone
from uxhooks.workflows.explaining import enricher_for

_MAX_DIFFSTAT_FILES = 8


def describe_source(decision: Decision) -> str:
    row = decision.row
    return f"{row.get('decision')} ({row.get('actor')}), because {row.get('why')}"


class Interview:
    """Each answer is saved as it is given, so leaving early loses nothing."""

    def __init__(self, trail: Trail, keyboard: TextIO, screen: TextIO) -> None:
        self._trail = trail
        self._enricher = enricher_for(trail)
        self._keyboard = keyboard
        self._screen = screen

    def walk(self, targets: Sequence[Target]) -> list[Target]:
        """Return the targets that are still pending afterwards."""
        left = list(targets)
        try:
            for number, target in enumerate(targets, 1):
                self._introduce(target, f"[{number}/{len(targets)}]")
                if isinstance(target, TrailEntry) and len(choices_in(target)) > 1:
                    self._show("  A squash of several decisions. Name one by its id to change it.")
                elif self._ask_why(target):
                    left.remove(target)
        except EOFError:
            self._show("")
        refresh_undone(self._trail)
        return left

    def _introduce(self, target: Target, position: str) -> None:
        self._show("")
        if isinstance(target, Decision):
            self._show(f"{position} {target.row['id']} {target.row.get('decision')}")
            return
        commit = target.commit
        self._show(f"{position} {commit.sha[:SHORT_SHA]} {commit.subject}")
        diffstat = f"--stat=72,,{_MAX_DIFFSTAT_FILES}"
        query = ("diff-tree", "--root", "--no-commit-id", "-M", diffstat, commit.sha)
        for line in self._trail.repo.run(*query).splitlines():
            self._show(f" {line}")

    def _ask_why(self, target: Target) -> bool:
        offered = body_as_why(target.commit) if isinstance(target, TrailEntry) else ""
        if offered:
            self._show(f"  The message says: {offered}")
        keys = "Enter: use the message, l: later" if offered else "Enter: later"
        likely = target.likely_sources if isinstance(target, TrailEntry) else []
        sources = {str(number): source for number, source in enumerate(likely, 1)}
        for number, source in sources.items():
            self._show(f"  {number}. It may come from: {'; '.join(map(describe_source, source))}")
        if sources:
            keys += f", {'/'.join(sources)}: the same why"
        answer = self._ask(f"Why? ({keys}, s: skip, q: quit) ") or offered
        if answer.lower() == "q":
            raise EOFError
        if answer.lower() in ("", "l"):
            return False
        if answer in sources and isinstance(target, TrailEntry):
            shas = [found.shas[0] for found in sources[answer]]
            self._trail.append("enrich", self._enricher.adopt(target, shas))
            return True
        if answer.lower() == "s":
            self._trail.append("enrich", self._enricher.skip(target))
            return True
        try:
            columns = Notes(why=answer).columns(self._trail.project.root)
        except UsageError as error:
            self._show(str(error))
            return self._ask_why(target)
        try:
            self._ask_the_rest(target, columns)
        except EOFError:
            self._show("")
        finally:
            self._save(target, columns)
        return True

    def _ask_the_rest(self, target: Target, columns: Row) -> None:
        question = "Confidence? (h: high, m: medium, l: low, Enter: unknown) "
        if confidence := self._choose(question, CONFIDENCE_LEVELS):
            columns["confidence"] = confidence
        if isinstance(target, TrailEntry) and (score := self._unjudged_score(target)) is not None:
            question = f"Its UI scores {score:g}. Accept the design? (y: yes, n: no, Enter: later) "
            if verdict := self._choose(question, ("yes", "no")):
                columns["user_accepted"] = verdict == "yes"

    def _save(self, target: Target, columns: Row) -> None:
        accepted = columns.pop("user_accepted", None)
        rows = self._enricher.explain(target, columns)
        if accepted is not None:
            rows += self._enricher.judge(target, accepted)
        # The why and the verdict may each have created the commit's stub.
        distinct = {row.get("id", position): row for position, row in enumerate(rows)}
        self._trail.append("enrich", list(distinct.values()))

    def _unjudged_score(self, entry: TrailEntry) -> float | None:
        if any(found.row.get("user_accepted") is not None for found in entry.decisions):
            return None
        return self._enricher.lint_columns_of(entry).get("lint_score")

    def _choose(self, question: str, choices: Sequence[str]) -> str | None:
        while answer := self._ask(question).lower():
            for choice in choices:
                if choice.startswith(answer):
                    return choice
        return None

    def _ask(self, question: str) -> str:
        print(question, end="", file=self._screen, flush=True)
        line = self._keyboard.readline()
        if not line:
            raise EOFError
        return line.strip()

    def _show(self, line: str) -> None:
        print(for_terminal(line), file=self._screen)
