"""Find the style rules that match an element, and put them in cascade order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from uxhooks.lint.model import Element, Span, StyleRule
from uxhooks.lint.styles.selectors import Selector, context_variant, parse_selector
from uxhooks.lint.styles.sheet import SharedRule, element_selectors
from uxhooks.lint.styles.style import Variant

# Keeps matching linear when a generated sheet has thousands of rules for one tag or class.
_MAX_RULES_PER_KEY = 100

_Rank = tuple[tuple[int, int, int], bool, int]  # specificity, in this file, order
# A selector, every class that it names, and what a match of it would hold.
_Candidate = tuple[Selector, set[str], _Rank, StyleRule | SharedRule, Variant]


class Match(NamedTuple):
    rank: _Rank
    rule: StyleRule | SharedRule
    variant: Variant
    through: Span  # the class, or the tag, that the selector names


class RuleIndex:
    """Rules by the id, class or tag that their selectors end in."""

    def __init__(self, rules: Iterable[StyleRule | SharedRule]) -> None:
        self.by_key: dict[str, list[tuple[int, str, StyleRule | SharedRule]]] = {}
        for order, rule in enumerate(rules):
            keyed = element_selectors(rule) if isinstance(rule, StyleRule) else rule["selectors"]
            for key, selector in keyed:
                self.by_key.setdefault(key, []).append((order, selector, rule))
        self.classes = {key[1:] for key in self.by_key if key[0] == "."}
        self._candidates: dict[str, list[_Candidate]] = {}

    def matches(self, element: Element, in_page: bool, used: set[str]) -> Iterator[Match]:
        """`used` holds every class in the element's file, which rules most selectors out."""
        keys: list[tuple[str, Span]] = [
            ("." + token.name, token) for token in element.classes if token.name in self.classes
        ]
        for key in (element.tag or "", f"#{element.get('id')}"):
            if key in self.by_key:
                keys.append((key, Span(element.file, element.start, element.open_end)))
        for key, through in keys:
            for selector, classes, rank, rule, variant in self._candidates_for(key):
                if classes <= used and selector.matches(element):
                    yield Match(rank, rule, variant, through)
                # The ancestors that it asks for may be in the file that uses this one.
                elif not in_page and key[0] == "." and selector.compounds[0].matches(element):
                    yield Match(rank, rule, (*variant, "context"), through)

    def _candidates_for(self, key: str) -> list[_Candidate]:
        """Selectors are parsed only when an element has their key; most of a theme's never are."""
        if key not in self._candidates:
            entries = self.by_key[key][-_MAX_RULES_PER_KEY:]
            self._candidates[key] = [_candidate(*entry) for entry in entries]
        return self._candidates[key]


def _candidate(order: int, text: str, rule: StyleRule | SharedRule) -> _Candidate:
    selector = parse_selector(text)
    classes = {name for compound in selector.compounds for name in compound.classes}
    outer = context_variant(rule.context) if isinstance(rule, StyleRule) else rule["variant"]
    rank = (selector.specificity, isinstance(rule, StyleRule), order)
    return selector, classes, rank, rule, (*outer, *selector.variant)
