"""Physical (left and right) properties in a project whose brief asks for right-to-left text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import ClassToken, Document, Element, Styled
from uxhooks.lint.rule import Context, Hit, on_document
from uxhooks.lint.rules.helpers.appearance import is_named
from uxhooks.lint.rules.helpers.tokens import literal_declarations
from uxhooks.lint.styles.style import Resolved

_PHYSICAL = r"(?:margin|padding|border)-(?:left|right)(?:-width)?|left|right|text-align|float"
_OPPOSITE = {"left": "right", "right": "left"}
_LOGICAL = {"left": "start", "right": "end"}


@on_document("physical-direction")
def physical_direction(document: Document, context: Context) -> Iterator[Hit]:
    if context.system is None or context.system.direction != "rtl":
        return
    for node, found in literal_declarations(context, _PHYSICAL):
        is_keyword = found.name in ("text-align", "float")
        side = re.search("left|right", found.value if is_keyword else found.name)
        if not side or _is_for_one_direction(node, found):
            continue
        if is_keyword:
            logical = f"{found.name}: {'inline-' * (found.name == 'float')}{_LOGICAL[side[0]]}"
        elif _is_symmetrical(node, found, side[0], context):
            continue
        else:
            name = f"inset-{found.name}" if found.name in _LOGICAL else found.name
            logical = name.replace(side[0], f"inline-{_LOGICAL[side[0]]}")
        written = found.cause.name if isinstance(found.cause, ClassToken) else found.name
        yield Hit(found, f"{written} stays on the {side[0]} in right-to-left text; use {logical}")


def _is_for_one_direction(node: Styled, found: Resolved) -> bool:
    if isinstance(node, Element) and node.may_have("dir") and node.tag not in ("html", "body"):
        return True
    return not {"rtl", "ltr"}.isdisjoint(found.variant) or is_named(node, r"\b(?:rtl|ltr)\b")


def _is_symmetrical(node: Styled, found: Resolved, side: str, context: Context) -> bool:
    """Both sides alike, or centred with `left: 50%`, looks the same in either direction."""
    others = context.styles.own(node).all(found.name.replace(side, _OPPOSITE[side]))
    alike = ((other.value, other.variant) == (found.value, found.variant) for other in others)
    return found.value == "50%" or any(alike)
