"""Find the style rules that match an element, and put them in cascade order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from uxhooks.lint.model import Element, Span, StyleRule
from uxhooks.lint.styles.selectors import Selector, context_variant, parse_selector
from uxhooks.lint.styles.sheet import SharedRule, element_selectors
from uxhooks.lint.styles.style import Variant

# Keeps matching linear when a generated sheet has thousands of rules for one tag or class.
_MOST_RULES_PER_KEY = 100


class Match(NamedTuple):
    rank: tuple[tuple[int, int, int], bool, int]  # specificity, in this file, order
    rule: StyleRule | SharedRule
    variant: Variant
    through: Span  # the class, or the tag, that the selector names


class RuleIndex:
    """Rules by the id, class or tag that their selectors end in."""

    def __init__(self, rules: Iterable[StyleRule | SharedRule]) -> None:
        self.by_key: dict[str, list[tuple[int, Selector, StyleRule | SharedRule, Variant]]] = {}
        for order, rule in enumerate(rules):
            if isinstance(rule, StyleRule):
                selectors, outer = element_selectors(rule), context_variant(rule.context)
            else:
                selectors, outer = rule["selectors"], tuple(rule["variant"])
            for selector in map(parse_selector, selectors):
                self.by_key.setdefault(selector.key, []).append((order, selector, rule, outer))
        self.classes = {key[1:] for key in self.by_key if key[0] == "."}

    def matches(self, element: Element, in_page: bool) -> Iterator[Match]:
        by_key = self.by_key
        keys: list[tuple[str, Span]] = [
            (key, token) for token in element.classes if (key := "." + token.name) in by_key
        ]
        for key in (element.tag or "", f"#{element.get('id')}"):
            if key in by_key:
                keys.append((key, Span(element.start, element.open_end)))
        for key, through in keys:
            for order, selector, rule, outer in by_key[key][-_MOST_RULES_PER_KEY:]:
                variant = (*outer, *selector.variant)
                if not selector.matches(element):
                    # The ancestors that it asks for may be in the file that uses this one.
                    if in_page or key[0] != "." or not selector.compounds[0].matches(element):
                        continue
                    variant = (*variant, "context")
                rank = (selector.specificity, isinstance(rule, StyleRule), order)
                yield Match(rank, rule, variant, through)
