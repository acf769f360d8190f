"""Narrow `transition: all` to the properties that change."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from uxhooks.lint.model import HOLE, Declaration, Element, Styled, StyleRule
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.fixing.editing import ClassName, set_class, set_value, unsafe_fix
from uxhooks.lint.styles.style import BREAKPOINTS, Resolved
from uxhooks.lint.styles.values import layers, words

_LAYOUT = r"(?:min-|max-)?(?:width|height)|top|right|bottom|left|gap|(?:margin|padding)[\w-]*"
_ANIMATED = (
    rf"{_LAYOUT}|[\w-]*(?:color|shadow|opacity|filter|radius)|background(?:-size|-position)?"
    r"|border(?:-\w+)?|outline[\w-]*|transform|translate|scale|rotate|visibility|fill|stroke[\w-]*"
    r"|clip-path|letter-spacing|font-size|inset|grid-template-\w+"
)
# Each narrow utility, with the classes that it animates. Plain `transition` covers them all.
_NARROW_UTILITIES = {
    "transition-colors": r"(?:bg|text|border|fill|stroke|decoration)-",
    "transition-opacity": r"opacity-",
    "transition-shadow": r"shadow|ring",
    "transition-transform": r"-?(?:translate|scale|rotate|skew)-",
}
_NOT_ANIMATED = r"(?:cursor|pointer-events|outline|z|font|select|duration|delay|ease)-|\w*underline"


def narrowed(
    node: Styled, found: Resolved, context: Context, may_resize: bool
) -> ProposedFix | None:
    """Without `may_resize`, naming a layout property would only trade this finding for another."""
    changing = [each for each in context.styles.of(node).declarations if _changes(each)]
    changed: Iterable[str] = (each.name for each in changing)
    if isinstance(node, StyleRule) and isinstance(found.cause, Declaration):
        changed = _changed_by_other_rules(node, context)
    names = list(dict.fromkeys(filter(_is_animated, changed)))
    moves_layout = any(re.fullmatch(_LAYOUT, name) for name in names)
    if moves_layout and not may_resize:
        return None
    if isinstance(found.cause, Declaration):
        return _listing(names, found.cause)
    if context.styles.variables.tailwind != 4:  # until then, these were parts of `transform`
        names = [re.sub("^(?:translate|scale|rotate)$", "transform", name) for name in names]
    listed = f"transition-[{','.join(dict.fromkeys(names))}]"
    utility = listed if moves_layout else _utility_for(node, changing, context)
    return unsafe_fix(f"Use {utility}", set_class(found, utility, context))


def _utility_for(node: Styled, changing: list[Resolved], context: Context) -> str:
    style = context.styles.of(node)
    kinds = set()
    for token in node.classes:
        name = ClassName.of(token.name, context)
        is_state = token.branch or _is_state(tuple(name.variants.split(":")[:-1]))
        if is_state and not re.match(_NOT_ANIMATED, name.base):
            matching = (
                kind for kind, each in _NARROW_UTILITIES.items() if re.match(each, name.base)
            )
            kinds.add(next(matching, "transition"))
    # A rule, a caller or a script may change more than the classes here do.
    is_whole = isinstance(node, Element) and style.complete and not node.style
    is_whole = is_whole and all(each.cause in node.classes for each in changing)
    return kinds.pop() if is_whole and len(kinds) == 1 else "transition"


def _is_state(variant: tuple[str, ...]) -> bool:
    return any(
        each.removeprefix("max-") not in (*BREAKPOINTS, "before", "after") for each in variant
    )


def _changes(found: Resolved) -> bool:
    return bool(found.branch) or _is_state(found.variant) or HOLE in found.written


def _is_animated(name: str) -> bool:
    return not name.startswith("-") and bool(re.fullmatch(_ANIMATED, name))


def _listing(names: list[str], found: Declaration) -> ProposedFix | None:
    parts = layers(found.value)
    if not names or len(parts) != 1 or "all" not in words(parts[0]):
        return None
    value = ", ".join(re.sub(r"(?<!\S)all(?!\S)", name, parts[0]) for name in names)
    return unsafe_fix(f"Transition only {', '.join(names)}", set_value(found, value))


def _changed_by_other_rules(rule: StyleRule, context: Context) -> Iterator[str]:
    """What the file sets on the same elements in some state, such as `:hover` or `.open`."""
    subjects = {_subject(selector) for selector in rule.selectors}
    names = {name for name, _, _ in subjects}
    for element in context.document.elements:  # `.btn` takes the states of `.primary` beside it
        classes = {f".{name}" for name in element.class_names}
        names |= classes if any(name in classes for name, _, _ in subjects) else set()
    pseudo_elements = {pseudo for _, _, pseudo in subjects}
    for other in context.document.style_rules:
        for selector in () if other is rule else other.selectors:
            name, state, pseudo = _subject(selector)
            is_same = name in names or name.startswith(tuple(f"{each}-" for each in names))
            is_state = state or _has_state_around(selector, rule)
            if is_same and is_state and pseudo in pseudo_elements:
                yield from (each.name for each in context.styles.own(other).declarations)


def _subject(selector: str) -> tuple[str, str, str]:
    """`nav .link.open:hover::after` gives `.link`, `.open:hover` and `after`."""
    last = re.split(r"[\s>+~]+(?![^(\[]*[)\]])", selector.strip())[-1]
    last, *pseudo = re.split(r"::|:(?=before|after)", last, maxsplit=1)
    name = re.match(r"[.#]?[\w-]*&?", last)
    assert name
    modifier = "--" * ("--" in name[0])  # a BEM modifier is a state
    return name[0], last[name.end() :] or modifier, "".join(pseudo)


def _has_state_around(selector: str, rule: StyleRule) -> bool:
    around = selector.rpartition(" ")[0]
    return selector not in rule.selectors and bool(re.search(r"[:\[]|\w\.\w", around))
