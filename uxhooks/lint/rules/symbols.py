"""Controls whose whole name is a glyph."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Element, Text
from uxhooks.lint.reference import aria
from uxhooks.lint.rule import Context, Hit, on_element
from uxhooks.lint.rules.helpers.semantics import (
    may_be_hidden,
    may_gain_attributes,
    may_have_text,
    role_of,
)

# Arrows, shapes, dingbats and the signs that stand in for icons. An emoji is read out by its name.
_GLYPHS = (
    "[-+<>×«»‹›…•·¶−⋮⋯≡☰⨯\u2190-\u21ff\u2500-\u25ff\u2713-\u2718\u276e\u276f\u2794-\u27bf]{1,3}"
)
_NAMING = ("aria-label", "aria-labelledby", "title", "alt")


@on_element("symbol-name", tags=["button", "a"], attributes=["role"])
def symbol_name(control: Element, context: Context) -> Iterator[Hit]:
    glyphs = []
    for node in control.descendants():
        if isinstance(node, Text) and re.fullmatch(_GLYPHS, node.value.strip()):
            glyphs.append(node)
        elif not isinstance(node, Element) or _may_name(node):
            return
    if not glyphs or role_of(control) not in (*aria.COMMAND_ROLES, *aria.LINK_ROLES):
        return
    if may_gain_attributes(control) or _may_name(control) or _is_on_keypad(context):
        return
    # With its glyph hidden it has no name at all, which other rules report.
    if not any(may_be_hidden(glyph.parent or control, context) for glyph in glyphs):
        shown = glyphs[0].value.strip()
        yield Hit(control, f'<{control.name}> is named only by the glyph "{shown}"')


def _may_name(element: Element) -> bool:
    is_unknown = element.tag is None or element.has_spread
    return is_unknown or any(may_have_text(element, name) for name in _NAMING)


def _is_on_keypad(context: Context) -> bool:
    """On a calculator, × means what it says."""
    return any(text.value.strip() in ("=", "÷") for text in context.document.texts)
