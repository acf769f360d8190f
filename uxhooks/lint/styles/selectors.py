"""Simple selectors: which elements they match, how specific they are, and when they apply.

Tags, ids, classes and the descendant and child combinators are matched. Any other condition
becomes part of the variant, so a rule that may apply is never taken for one that does.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from uxhooks.color.parse import split_outside_brackets
from uxhooks.lint.model import AtRule, Element, StyleRule
from uxhooks.lint.styles.style import BREAKPOINTS, Variant
from uxhooks.lint.styles.values import pixels

_SIMPLE = r"(::?|[.#]|)((?:[\w-]|\\.)+)(\((?:[^()]|\([^()]*\))*\))?|\[([^\]]*)\]|\ufffc"
_DARK = (
    r"(?<!not\()(?:\.(?:[\w]+-)?dark(?:-mode|-theme)?|\[[\w-]+[~*]?=['\"]?dark['\"]?\])(?![\w-])"
)
_STATE_MARKER = re.compile(r"[:\[+~]|\ufffc|dark")  # a selector with none of these always applies
_MAX_SELECTOR_LENGTH = 500


class Compound(NamedTuple):
    tag: str
    id: str
    classes: frozenset[str]
    is_child: bool  # of the compound on its left

    def matches(self, element: Element) -> bool:
        return (
            (not self.tag or self.tag == element.tag)
            and (not self.id or self.id == element.get("id"))
            and (not self.classes or self.classes <= element.class_names)
        )


class Selector(NamedTuple):
    compounds: tuple[Compound, ...]  # the subject first, then its ancestors
    specificity: tuple[int, int, int]
    variant: Variant

    @property
    def key(self) -> str:
        """What an element must have to be worth matching: "#id", ".class", "tag" or ""."""
        subject = self.compounds[0]
        if subject.id:
            return f"#{subject.id}"
        return f".{min(subject.classes)}" if subject.classes else subject.tag

    def matches(self, element: Element) -> bool:
        if not self.compounds[0].matches(element):
            return False
        current = element.parent
        for inner, outer in zip(self.compounds, self.compounds[1:], strict=False):
            while current and not inner.is_child and not outer.matches(current):
                current = current.parent
            if current is None or not outer.matches(current):
                return False
            current = current.parent
        return True


@lru_cache(maxsize=4096)
def parse_selector(text: str) -> Selector:
    text = text[:_MAX_SELECTOR_LENGTH]
    if "(" in text:
        text = re.sub(r":(?:global|deep)\(([^()]*)\)", r"\1", text)
    text = text.replace(":root", "html")
    text, dark = re.subn(_DARK, "", text) if "dark" in text else (text, 0)
    variant = ["dark"] if dark else []
    parts = split_outside_brackets(_spaced(text), " \t\r\n") or ["html"]
    compounds: list[Compound] = []
    combinator, ids, classes, tags = "", 0, dark, 0
    for index, part in enumerate(parts):
        if part in (">", "+", "~"):
            combinator = part
            continue
        if combinator in ("+", "~") and compounds:
            variant.append("sibling")
            combinator = ">" if compounds.pop().is_child else ""
        compound, states = _compound(part, is_child=combinator == ">")
        is_subject = index == len(parts) - 1
        variant += states if is_subject else [f"group-{state}" for state in states]
        ids, tags = ids + bool(compound.id), tags + bool(compound.tag)
        classes += len(compound.classes) + len(states)
        # A component is always inside <html> and <body>, though its file shows neither.
        if is_subject or compound.tag not in ("html", "body") or compound.id or compound.classes:
            compounds.append(compound)
        combinator = ""
    subject_first = tuple(reversed(compounds)) or (Compound("", "", frozenset(), False),)
    return Selector(subject_first, (ids, classes, tags), tuple(variant))


def _spaced(text: str) -> str:
    """With white space around each combinator."""
    return " ".join(re.split(r"([>+~])(?!=)", text))


def _compound(text: str, is_child: bool) -> tuple[Compound, list[str]]:
    tag, element_id, classes, states = "", "", set(), []
    for mark, name, _, attribute in re.findall(_SIMPLE, text):
        name = name.replace("\\", "")
        if not name:
            states.append(f"[{attribute}]")
        elif mark == ".":
            classes.add(name)
        elif mark == "#":
            element_id = name
        elif not mark:
            tag = name.lower()
        elif name not in ("link", "any-link"):
            states.append(name.lower())
    return Compound(tag, element_id, frozenset(classes), is_child), states


def rule_variant(rule: StyleRule) -> Variant:
    """When a rule applies. `a:hover, a:focus` has both states; `a, a:hover` has neither."""
    outer = context_variant(rule.context) if rule.context else ()
    if "keyframes" in outer:
        return outer
    if not all(map(_STATE_MARKER.search, rule.selectors)):
        return outer
    each = [parse_selector(selector).variant for selector in rule.selectors]
    return (*outer, *dict.fromkeys(state for v in each for state in v)) if all(each) else outer


def context_variant(context: Iterable[AtRule]) -> Variant:
    found: list[str] = []
    for at_rule in context:
        if at_rule.name == "media":
            found += _media_variant(at_rule.params.lower())
        elif at_rule.name.endswith("keyframes"):
            found.append("keyframes")
        elif at_rule.name == "variant":
            found.append(at_rule.params)
        elif at_rule.name not in ("layer", "utility", "mixin"):
            found.append(at_rule.name)
    return tuple(found)


@lru_cache(maxsize=256)
def _media_variant(query: str) -> Variant:
    found = []
    if "prefers-color-scheme" in query:
        found.append("dark" if "dark" in query else "light")
    if "prefers-reduced-motion" in query:
        allows = ("no-preference" in query) != query.startswith("not")
        found.append("motion-safe" if allows else "motion-reduce")
    found += [name for name in ("print", "forced-colors") if name in query]
    for bound, sign, length in re.findall(r"(min-|max-|)width\s*([:<>])=?\s*([\d.]+\w+)", query):
        width = pixels(re.sub(r"(?<!r)em", "rem", length)) or 0
        nearest = min(BREAKPOINTS, key=lambda name: abs(BREAKPOINTS[name] - width))
        found.append(f"max-{nearest}" if bound == "max-" or sign == "<" else nearest)
    return tuple(found) if found or query in ("screen", "all", "only screen") else ("media",)
