"""Tell the findings that a change introduces from those that it moves, reformats or keeps."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Hashable
from functools import cached_property

from uxhooks.lint.diagnostic import CLUSTER_RULE, FileResult, Finding, reaches
from uxhooks.lint.engine.locate import bare_words, essence

_NEIGHBOUR_WORDS = 4
_NEIGHBOUR_REACH = 400
_SIMILAR = 0.6  # the share of its words that an edited span keeps
_MAX_COMPARISONS = 50  # for each finding, so that a huge rewrite stays linear
_IDENTIFYING = r"""(?i)(?<![\w-])(?:src|href|id|name)\s*=\s*["'{`\s]*([^\s"'`}>]+)"""


class Sighting:
    """A finding with what it takes to know it again in another version."""

    def __init__(self, finding: Finding, text: str) -> None:
        self.finding = finding
        self._text = text
        self.essence = essence(text, finding.start, finding.end)

    @cached_property
    def before(self) -> tuple[str, ...]:
        start = self.finding.start
        nearby = bare_words(self._text[max(0, start - _NEIGHBOUR_REACH) : start])
        return tuple(nearby[-_NEIGHBOUR_WORDS:])

    @cached_property
    def after(self) -> tuple[str, ...]:
        end = self.finding.end
        return tuple(bare_words(self._text[end : end + _NEIGHBOUR_REACH])[:_NEIGHBOUR_WORDS])

    @cached_property
    def identity(self) -> frozenset[str]:
        """Two images that differ in `src` are two images, however alike the rest."""
        source = self._text[self.finding.start : self.finding.end]
        return frozenset(re.findall(_IDENTIFYING, source))

    def resembles(self, other: Sighting) -> bool:
        mine, theirs = set(self.essence), set(other.essence)
        return len(mine & theirs) >= _SIMILAR * len(mine | theirs)


def sightings(result: FileResult, text: str) -> list[Sighting]:
    """A cluster is left out: it is new when one of its tells is."""
    return [Sighting(each, text) for each in result.findings if each.rule_id != CLUSTER_RULE]


class Pairing:
    """Pairs new findings with old ones, each old one once. `new` and `old` keep the unpaired."""

    def __init__(self, new: list[Sighting], old: list[Sighting]) -> None:
        self.new = new
        self.old = old

    def within_a_file(self) -> None:
        # Neighbours first, so that of several identical findings the added one is left over.
        self._pair(lambda each: (each.essence, each.before, each.after))
        self._pair(lambda each: (each.essence, each.before))
        self._pair(lambda each: (each.essence, each.after))
        self._pair(lambda each: each.essence)
        self._pair(lambda each: (each.identity, each.before, each.after))  # edited in place
        self._pair(lambda each: each.identity, Sighting.resembles)
        # A tell about a whole page points at one example, and an edit may change which.
        self._pair(lambda each: None, lambda new, _: _is_mild_tell(new.finding))

    def across_files(self) -> None:
        self._pair(lambda each: each.essence)
        self._pair(lambda each: each.identity, Sighting.resembles)

    def _pair(
        self,
        key: Callable[[Sighting], Hashable],
        accept: Callable[[Sighting, Sighting], bool] = lambda new, old: True,
    ) -> None:
        if not self.new or not self.old:
            return
        waiting: dict[Hashable, list[Sighting]] = defaultdict(list)
        for old in reversed(self.old):
            waiting[old.finding.rule_id, key(old)].append(old)
        unpaired = []
        for new in self.new:
            candidates = waiting.get((new.finding.rule_id, key(new)), [])
            for back in range(1, min(len(candidates), _MAX_COMPARISONS) + 1):
                if accept(new, candidates[-back]):
                    del candidates[-back]
                    break
            else:
                unpaired.append(new)
        self.new = unpaired
        self.old = [old for group in waiting.values() for old in reversed(group)]


def _is_mild_tell(finding: Finding) -> bool:
    return finding.kind == "tell" and not reaches(finding.severity, "high")


def mark_new(result: FileResult, new: Container[str]) -> FileResult:
    """Set `new` on the findings with those fingerprints, and on a cluster that gained a tell."""
    findings = [each._replace(new=each.fingerprint in new) for each in result.findings]
    added = next((each for each in findings if each.new and each.kind == "tell"), None)
    if added:
        findings = [_moved(f, added) if f.rule_id == CLUSTER_RULE else f for f in findings]
        findings.sort(key=lambda each: each.start)
    return result._replace(findings=tuple(findings))


def _moved(cluster: Finding, tell: Finding) -> Finding:
    """The cluster, pointing at the tell that the change added."""
    return tell._replace(
        rule_id=cluster.rule_id,
        severity=cluster.severity,
        message=cluster.message,
        fix=cluster.fix,
        fingerprint=cluster.fingerprint,
        related=cluster.related,
        fixes=(),
    )
