"""Whether Tailwind's variants hold for an element at rest, and how they rank."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from uxhooks.lint.reference import word_set
from uxhooks.lint.styles.matching import INACTIVE_STATES, MAYBE, NO, YES, matches, parse_complex
from uxhooks.lint.styles.style import BREAKPOINTS, Variant

if TYPE_CHECKING:
    from uxhooks.lint.styles.computed import Box

_NEVER = INACTIVE_STATES | word_set(
    """disabled aria-disabled data-disabled aria-invalid invalid checked print forced-colors rtl
    contrast-more contrast-less motion-reduce starting selection placeholder file marker backdrop
    first-letter first-line * **"""
)
_ALWAYS = word_set("motion-safe ltr enabled supports-[backdrop-filter] supports-backdrop-filter")
_POSITIONS = {
    "first": ":first-child",
    "last": ":last-child",
    "odd": ":nth-child(odd)",
    "even": ":nth-child(even)",
}
# What a component library sets on a control only after the user has acted on it.
_ACTED_ON = r"active|open|checked|selected|highlighted|pressed|expanded|disabled|invalid|=on\b"
_DESCENDANTS = r"(?:^|:)(?:\*\*?|prose-\w+|\[&[_>](?!svg)[^\s]*\]):(?:\S*:)?!?(?:bg|text)-"
_NOT_COLOR = r"text-(?:xs|sm|base|lg|\d?xl|left|center|right)$"
_DARK_ORDER = 10_000  # after every breakpoint


def variant_holds(variant: Variant, box: Box, is_applied: bool) -> tuple[int, int, int]:
    """Whether it holds, how many classes it adds to the specificity, and its place in the order."""
    cascade = box.cascade
    pseudo = next((word for word in variant if word in ("before", "after")), "")
    if pseudo != box.pseudo and (pseudo or not is_applied):
        return NO, 0, 0
    holds, weight, order = YES, 0, 0
    for word in variant:
        if word == "dark":
            order += _DARK_ORDER
            if text := cascade.sheets.dark_selector:
                selector = parse_complex(text)
                holds = min(holds, matches(selector, box))
                weight += selector.specificity[1]
            else:
                holds = min(holds, YES * cascade.scheme.prefers_dark)
        elif limit := BREAKPOINTS.get(word.removeprefix("max-")):
            is_upper = word.startswith("max-")
            holds = min(holds, YES * (is_upper == (cascade.width < limit)))
            order += 2000 - limit if is_upper else 2000 + limit
        elif word != pseudo:
            holds, weight = min(holds, _state_holds(word, box)), weight + 1
    return holds, weight, order


@lru_cache(maxsize=2048)
def possible_state(word: str) -> str | None:
    """The variant without its group or peer. None if it never holds for an element at rest."""
    state = re.sub(r"^(?:group|peer)-|/[\w-]+$", "", word)
    is_never = state in _NEVER or re.match(r"\[&(?:[_>]|::)|\[[^&]*&\]:hover|prose-", state)
    return None if is_never else state


def _state_holds(word: str, box: Box) -> int:
    if (state := possible_state(word)) is None:
        return NO
    if state in _ALWAYS:
        return YES
    if word in _POSITIONS:
        return matches(parse_complex(_POSITIONS[word]), box)
    if own := re.fullmatch(r"(data|aria)-(?:\[([^\]]+)\]|([\w-]+))", state):
        test = own[2] or (f"{own[3]}=true" if own[1] == "aria" else own[3])
        selector = f"[{own[1]}-{test}]"
        if word.startswith("peer-"):
            return NO if re.search(_ACTED_ON, test) else MAYBE
        is_group = word.startswith("group-")
        found = matches(parse_complex(f"{selector} *" if is_group else selector), box)
        is_written = f"{own[1]}-{test.partition('=')[0]}" in box.element.attributes
        if is_written or found == YES:
            return found
        if re.search(_ACTED_ON, test) and "inactive" not in test and "unchecked" not in test:
            return NO
        return found if box.element.is_native else MAYBE
    return MAYBE


@lru_cache(maxsize=2048)
def may_style_descendants(class_name: str) -> bool:
    """Whether a class such as `[&_p]:text-white` or `*:bg-black` colours what is inside."""
    return (
        ":" in class_name
        and bool(re.search(_DESCENDANTS, class_name))
        and not re.search(rf"{_NOT_COLOR}|hover|focus|svg", class_name)
    )
