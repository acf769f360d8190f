"""Choose which of the rules' fixes to keep, by trying them on the linter. Works in memory.

A fix is kept if it clears its finding and adds none. It may get there in steps: a gradient that
becomes a plain fill can reveal too little contrast, and counts as fixed once that is fixed too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from uxhooks.lint.diagnostic import CLUSTER_RULE, FileResult, Finding, Fix
from uxhooks.lint.fixes.edits import Patch
from uxhooks.lint.styles.theme import is_theme_file

MAX_REFUSALS = 20  # trials in a row, after which the fixes that are left are given up
_THEME_COST = 5  # refusals that one counts for, if it took a check of every file
_SAMPLE_SIZE = 6  # files on which a trial is tried first
_MAX_STEPS = 12  # checks for one attempt
_MAX_TRIES = 3  # fixes for one finding in an attempt

Allowed = Callable[[Finding, Fix], bool]
_Place = tuple[str, int, int]  # file, line and offset
Check = Callable[[Mapping[str, str]], Sequence[FileResult]]
CheckSome = Callable[[list[str], Mapping[str, str]], Sequence[FileResult]]


def is_safe(finding: Finding, fix: Fix) -> bool:
    return fix.safety == "safe"


def fix_texts(
    texts: Mapping[str, str],
    check: Check,
    allowed: Allowed = is_safe,
    check_some: CheckSome | None = None,
) -> tuple[Mapping[str, str], int]:
    """The texts, by path, once no fix is left that can be kept, and the number of fixes made.

    `check` may cover more files than `texts`. Those are never edited, and gain no finding either.
    `allowed` sees a finding under the fingerprint that it had at the start. `check_some` is as
    `check`, for only the paths that it is given.
    """
    fixer = _Fixer(check, allowed, check_some)
    results = check(texts)
    findings = {each.fingerprint: each for result in results for each in result.findings}
    draft = _Draft(texts, findings, _problems(results), 0)
    # One fix can make room for another that was refused. Each change leaves fewer findings.
    settled: set[bool] = set()
    while len(settled) < 2:
        in_theme = True not in settled and (False in settled or not draft.fixes_made)
        improved = fixer.improve(draft, in_theme)
        settled = settled | {in_theme} if improved is draft else set()
        draft = improved
    return draft.texts, draft.fixes_made


def fix_text(
    path: str, text: str, check: Callable[[str], FileResult], allowed: Allowed = is_safe
) -> str:
    """As `fix_texts`, for one file that is judged alone."""
    return fix_texts({path: text}, lambda texts: [check(texts[path])], allowed)[0][path]


class _Draft(NamedTuple):
    texts: Mapping[str, str]
    findings: dict[str, Finding]  # by a fingerprint that each keeps from draft to draft
    problems: int  # files and rules that were skipped
    fixes_made: int


def _problems(results: Sequence[FileResult]) -> int:
    return sum(len(result.problems) for result in results)


class _Fixer:
    def __init__(self, check: Check, allowed: Allowed, check_some: CheckSome | None) -> None:
        self._check = check
        self._allowed = allowed
        self._check_some = check_some
        self._new_keys = map(str, count())

    def improve(self, draft: _Draft, in_theme: bool) -> _Draft:
        """Try the fixes in theme files, after which every file must be checked, or the others.

        A refused batch is split, and a culprit gets its next choice. Nothing is remembered from
        one call to the next, so a second run gives up exactly where the first one did.
        """
        choices = {
            key: 0
            for key in draft.findings
            for fix in self._options(draft, key)[:1]
            if any(is_theme_file(at.file) for at, _ in fix.edits) == in_theme
        }
        batches, refusals, last_fault = [list(choices)], 0, list[Finding]()
        while batches and refusals < MAX_REFUSALS:
            if not (by_place := self._by_place(draft, batches.pop(), choices)):
                continue
            chosen = {key: choices[key] for keys in by_place.values() for key in keys}
            # Most refusals show in a few files. A large batch needs all its faults seen at once.
            is_sampled = self._check_some and (in_theme or len(by_place) <= _SAMPLE_SIZE)
            if is_sampled and (faults := self._faults_in_sample(draft, chosen, last_fault)):
                refusals += 1
            else:
                attempt, faults = self._full_attempt(draft, chosen, in_theme)
                if not faults and attempt.problems <= draft.problems:
                    draft, refusals = attempt, 0
                    continue
                refusals += _THEME_COST if in_theme and is_sampled else 1
            last_fault = faults[:1]
            culprits, *others = _split(by_place, faults)
            choices |= {key: choices[key] + 1 for key in culprits}
            batches += [culprits, *others]
        return draft

    def _faults_in_sample(
        self, start: _Draft, choices: Mapping[str, int], leads: list[Finding]
    ) -> list[Finding]:
        """Attempt the fixes on the files of those leads, and of the findings that they fix."""
        if self._check_some is None:
            return []
        sample = _sample([*leads, *(start.findings[key] for key in choices)])
        return self._attempt(start, choices, partial(self._check_some, sample))[1]

    def _full_attempt(
        self, start: _Draft, choices: Mapping[str, int], in_theme: bool
    ) -> tuple[_Draft, list[Finding]]:
        """In a theme each step checks every file, so what the first leaves is sampled again."""
        if in_theme and self._check_some:
            attempt, left = self._attempt(start, choices, self._check, max_steps=1)
            if not left or (left := self._faults_in_sample(start, choices, left)):
                return attempt, left
        return self._attempt(start, choices, self._check)

    def _by_place(
        self, draft: _Draft, batch: list[str], choices: Mapping[str, int]
    ) -> dict[_Place, list[str]]:
        """The keys that still have a choice. Fixes that edit one token stand or fall together."""
        by_place: dict[_Place, list[str]] = {}
        for key in batch:
            if options := self._options(draft, key)[choices[key] :]:
                at = options[0].edits[0].location
                by_place.setdefault((at.file, at.line, at.start), []).append(key)
        return by_place

    def _options(self, draft: _Draft, key: str) -> list[Fix]:
        if (finding := draft.findings.get(key)) is None:
            return []
        return [
            fix
            for fix in finding.fixes
            if self._allowed(finding, fix) and all(at.file in draft.texts for at, _ in fix.edits)
        ]

    def _attempt(
        self, start: _Draft, choices: Mapping[str, int], check: Check, max_steps: int = _MAX_STEPS
    ) -> tuple[_Draft, list[Finding]]:
        """Fix those findings, and any that this adds. Stops at the first that can't be fixed."""
        draft, tries = start, Counter[str]()
        for step in count():
            patch, made, stuck = Patch(draft.texts), 0, []
            pending = [key for key in draft.findings if key in choices or key not in start.findings]
            for key in pending:
                options = self._options(draft, key)[0 if tries[key] else choices.get(key, 0) :]
                if key not in choices:  # a fix may tidy up after itself, but not in other files
                    edited = {p for p, text in draft.texts.items() if text is not start.texts[p]}
                    options = [
                        fix
                        for fix in options
                        if {draft.findings[key].file, *(at.file for at, _ in fix.edits)} <= edited
                    ]
                if not options or tries[key] == _MAX_TRIES:
                    stuck.append(key)
                elif patch.add(options[0]):
                    tries[key] += 1
                    made += 1
            stuck = [key for key in stuck if draft.findings[key].rule_id != CLUSTER_RULE]
            if stuck or not made or step == max_steps:
                break
            results = check(texts := patch.applied())
            findings = self._identified(results, draft, patch)
            draft = _Draft(texts, findings, _problems(results), draft.fixes_made + made)
        return draft, [draft.findings[key] for key in stuck or pending]

    def _identified(
        self, results: Sequence[FileResult], before: _Draft, patch: Patch
    ) -> dict[str, Finding]:
        """Give each finding the key that it had before the patch, or else a new one."""
        findings = [each for result in results for each in result.findings]
        counts = [
            Counter((each.file, each.rule_id) for each in version)
            for version in (findings, before.findings.values())
        ]

        def identity(finding: Finding, start: int | None) -> object:
            """A rule that reports once for a file may point at another place in it."""
            rule = finding.file, finding.rule_id
            return rule if counts[0][rule] == counts[1][rule] == 1 else (rule, start)

        earlier: dict[object, list[str]] = {}
        for key, each in before.findings.items():
            earlier.setdefault(identity(each, patch.moved(each.file, each.start)), []).append(key)
        identified = {}
        for each in findings:
            keys = earlier.get(identity(each, each.start))
            key = keys.pop(0) if keys else next(self._new_keys)
            identified[key] = each._replace(fingerprint=key)
        return identified


def _sample(findings: Sequence[Finding]) -> list[str]:
    """The files most likely to show a fault: each finding's own, and two that it affects."""
    paths = []
    for finding in findings:
        paths += [*dict.fromkeys([finding.file, *(at.file for at, _ in finding.related)])][:3]
    return [*dict.fromkeys(paths)][:_SAMPLE_SIZE]


def _split(by_place: Mapping[_Place, list[str]], faults: Sequence[Finding]) -> list[list[str]]:
    """The keys of a refused batch: the culprits, the suspects and the rest."""
    groups = [_suspects(fault, by_place) for fault in faults] or [list(by_place)]
    culprits = {group[0] for group in groups if len(group) == 1}
    suspects = {place for group in groups if culprits.isdisjoint(group) for place in group}
    if len(suspects) == len(by_place):
        suspects = {place for group in groups for place in group[len(group) // 2 :]}
    parts = culprits, suspects, by_place.keys() - culprits - suspects
    return [
        [key for place in by_place if place in part for key in by_place[place]] for part in parts
    ]


def _suspects(fault: Finding, by_place: Mapping[_Place, list[str]]) -> list[_Place]:
    """The edits that most likely caused it."""
    lines = {(fault.file, fault.line), *((at.file, at.line) for at, _ in fault.related)}
    files = {file for file, _ in lines}
    return (
        [place for place, keys in by_place.items() if fault.fingerprint in keys]
        or [place for place in by_place if place[:2] in lines]
        or [place for place in by_place if place[0] in files]
        or list(by_place)
    )
