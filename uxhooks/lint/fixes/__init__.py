"""Choose which of the rules' fixes to keep, by trying them on the linter. Works in memory.

A fix is kept if it clears its finding and adds none. It may get there in steps: a gradient that
becomes a plain fill can reveal too little contrast, and counts as fixed once that is fixed too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from uxhooks.lint.diagnostic import FileResult, Finding, Fix
from uxhooks.lint.fixes.edits import Patch

_MAX_STEPS = 12  # checks for one attempt
_MAX_TRIES = 4  # fixes for one finding in an attempt

Allowed = Callable[[Finding, Fix], bool]
Check = Callable[[Mapping[str, str]], Sequence[FileResult]]


def is_safe(finding: Finding, fix: Fix) -> bool:
    return fix.safety == "safe"


def fix_texts(
    texts: Mapping[str, str], check: Check, allowed: Allowed = is_safe
) -> tuple[Mapping[str, str], int]:
    """The texts, by path, once no fix is left that can be kept, and the number of fixes made.

    `check` may cover more files than `texts`. Those are never edited, and gain no finding either.
    `allowed` sees a finding under the fingerprint that it had at the start.
    """
    fixer = _Fixer(check, allowed)
    results = check(texts)
    findings = {each.fingerprint: each for result in results for each in result.findings}
    draft = _Draft(texts, findings, _problems(results), 0)
    # One fix can make room for another that was refused. Each round leaves fewer findings.
    while (improved := fixer.improve(draft, list(draft.findings))) is not draft:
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
    def __init__(self, check: Check, allowed: Allowed) -> None:
        self._check = check
        self._allowed = allowed
        self._new_keys = map(str, count())

    def improve(self, draft: _Draft, keys: list[str]) -> _Draft:
        """Fix those findings all at once or, if that goes wrong, in ever smaller groups."""
        keys = [key for key in keys if key in draft.findings and self._options(draft, key)]
        if not keys:
            return draft
        for choice in range(len(self._options(draft, keys[0])) if len(keys) == 1 else 1):
            attempt, faults = self._attempt(draft, set(keys), choice)
            if not faults and attempt.problems <= draft.problems:
                return attempt
        for group in _split(draft, keys, faults) if len(keys) > 1 else ():
            draft = self.improve(draft, group)
        return draft

    def _options(self, draft: _Draft, key: str) -> list[Fix]:
        finding = draft.findings[key]
        return [
            fix
            for fix in finding.fixes
            if self._allowed(finding, fix) and all(at.file in draft.texts for at, _ in fix.edits)
        ]

    def _attempt(self, start: _Draft, keys: set[str], choice: int) -> tuple[_Draft, list[Finding]]:
        """Fix those findings and any that this adds. Also returns the ones that are left."""
        draft, tries = start, Counter[str]()
        for step in count():
            pending = [key for key in draft.findings if key in keys or key not in start.findings]
            patch, made = Patch(draft.texts), 0
            for key in pending if step < _MAX_STEPS else ():
                options = self._options(draft, key)[0 if step else choice :]
                if options and tries[key] < _MAX_TRIES and patch.add(options[0]):
                    tries[key] += 1
                    made += 1
            if not made:
                break
            results = self._check(texts := patch.applied())
            findings = self._identified(results, draft, patch)
            draft = _Draft(texts, findings, _problems(results), draft.fixes_made + made)
        return draft, [draft.findings[key] for key in pending]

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


def _split(draft: _Draft, keys: list[str], faults: list[Finding]) -> tuple[list[str], list[str]]:
    """Set apart the likely causes of the faults, since each attempt costs a check."""
    unfixed = {each.fingerprint for each in faults}
    files = {each.file for each in faults} | {at.file for f in faults for at, _ in f.related}
    for suspects in (unfixed, {key for key in keys if draft.findings[key].file in files}):
        others = [key for key in keys if key not in suspects]
        if 0 < len(others) < len(keys):
            return others, [key for key in keys if key in suspects]
    return keys[: len(keys) // 2], keys[len(keys) // 2 :]
