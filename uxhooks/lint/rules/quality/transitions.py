"""Motion that stutters or keeps people waiting."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Styled, StyleRule
from uxhooks.lint.rule import Context, Hit, on_declaration, on_document
from uxhooks.lint.rules.helpers.parts import is_action, is_named
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import layers, milliseconds

_LAYOUT_PROPERTY = r"(?:min-|max-)?(?:width|height)|top|right|bottom|left|(?:margin|padding)[\w-]*"
# Parts whose very job is to change size, which no transform can do for them.
_RESIZES = (
    r"accordion|collaps|expand|disclos|details|drawer|sidebar|progress|meter|\bbar\b|fill|typ(?:ing|ewr)"
    r"|slide-?(?:up|down)|resiz"
)
_CONTROL = r"(?:^|[\s>,])(?:a|button|input|select|summary)(?![\w-])|btn|button|:hover|:focus"
_SLOWEST_FEEDBACK = 500  # milliseconds


@on_declaration("layout-animation", "transition-property", needs=["transition"])
def layout_transition(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    moved = [name for name in layers(found.value) if re.fullmatch(_LAYOUT_PROPERTY, name)]
    # Out of the flow, a box moves nothing else.
    if moved and not context.styles.of(node).is_lifted and not _resizes(node, context):
        yield Hit(found, f"Animating {' and '.join(moved)} lays the page out again on every frame")


def _resizes(node: Styled, context: Context) -> bool:
    return is_named(node, _RESIZES) or bool(re.search(_RESIZES, context.document.path.lower()))


@on_document("layout-animation")
def layout_keyframes(document: Document, context: Context) -> Iterator[Hit]:
    seen = set()
    for rule in document.style_rules:
        frames = next((at for at in rule.context if at.name.endswith("keyframes")), None)
        if frames is None or frames.params in seen or re.search(_RESIZES, frames.params.lower()):
            continue
        moved = next((d for d in rule.declarations if re.fullmatch(_LAYOUT_PROPERTY, d.name)), None)
        if moved:
            seen.add(frames.params)
            yield Hit(moved, f"Animating {moved.name} lays the page out again on every frame")


@on_declaration("slow-transition", "transition-duration", needs=["transition", "duration"])
def slow_transition(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    longest = max((milliseconds(each) or 0 for each in layers(found.value)), default=0)
    # Beyond a minute it is the trick that hides a browser's autofill colour.
    if _SLOWEST_FEEDBACK < longest < 60_000 and _gives_feedback(node, context):
        yield Hit(found, f"A control takes {longest:g} ms to respond")


def _gives_feedback(node: Styled, context: Context) -> bool:
    """Controls only: a picture's slow zoom or a section's entrance keeps nobody waiting."""
    if isinstance(node, StyleRule):
        subjects = [selector.rpartition(" ")[2] for selector in node.selectors]
        return any(re.search(_CONTROL, each) and "::" not in each for each in subjects)
    if not isinstance(node, Element) or node.tag == "img":
        return False
    declarations = context.styles.own(node).declarations
    if any(each.branch and each.name == "opacity" for each in declarations):
        return False
    return is_action(node) or any(each.variant[-1:] == ("hover",) for each in declarations)
