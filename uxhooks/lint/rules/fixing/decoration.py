"""Remove glows, blobs, frosted glass and what a site builder left behind."""

from __future__ import annotations

import re

from uxhooks.lint.model import Declaration, Element, Span, Styled, StyleRule, Text
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.fixing.editing import (
    Change,
    ClassName,
    remove_element,
    remove_entry,
    remove_style,
    set_class,
    set_value,
    unsafe_fix,
)
from uxhooks.lint.rules.helpers.appearance import is_vivid
from uxhooks.lint.rules.helpers.document import elements_in, is_empty, self_and_ancestors
from uxhooks.lint.styles.selectors import parse_selector
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import layers, shadows

_MOSTLY_OPAQUE = 0.5
_COMMENT_REACH = 200  # characters
_LAYER_COMMENT = (
    r"(?i)(?:\{/\*|<!--)[\w ,-]*\b(?:background|blob|decor|glow|gradient|grid|orb)[\w ,-]*"
    r"(?:\*/\}|-->)[ \t]*\r?\n[ \t]*\Z"
)
_STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
_META_ENTRY = rf"\{{\s*(?:name|property):\s*{_STRING},\s*content:\s*{_STRING},?\s*\}}"
_CREDIT_ENTRY = rf"(?<![\w.])(?:generator|creator|site):\s*{_STRING}(?=\s*[,}}])"


def without_glow(node: Styled, found: Resolved, context: Context) -> ProposedFix | None:
    """Rings and plain shadows in the same declaration stay."""
    ink = context.styles.of(node).get("color")
    if found.name == "text-shadow" and ink and ink.color and not ink.color.alpha:
        return None  # the glow is all that shows of the text
    change, cause = remove_style(found, context), found.cause
    if isinstance(cause, Declaration) and cause.name == "filter":
        change = (
            change if re.fullmatch(r"drop-shadow\((?:[^()]|\([^()]*\))*\)", cause.value) else None
        )
    elif isinstance(cause, Declaration):
        resolve = context.styles.variables.resolve
        if kept := [each for each in layers(cause.value) if not _glows(resolve(each))]:
            change = set_value(cause, ", ".join(kept))
    return unsafe_fix("Remove the glow", change)


def _glows(value: str) -> bool:
    return any(
        each.blur and not each.inset and each.color and is_vivid(each.color)
        for each in shadows(value)
    )


def without_layer(node: Styled, context: Context) -> ProposedFix | None:
    """Remove an empty layer that only decorates: its element, or its pseudo-element's rule."""
    if not context.styles.of(node).is_out_of_flow:
        return None
    changes: list[Change | None] = []
    if isinstance(node, Element):
        changes = [_remove_empty(node, context)]
    elif isinstance(node, StyleRule) and node.parent is None and node.selectors != ("&",):
        changes = [(Span(node.file, node.start, node.block_end), "")]
        if not all(re.search(r":(?:before|after)$", each) for each in node.selectors):
            selectors = [parse_selector(text) for text in node.selectors]
            elements = [
                element
                for element in context.document.elements
                if any(each.key and each.matches(element) for each in selectors)
            ]
            changes += [_remove_empty(element, context) for element in elements] or [None]
    return unsafe_fix("Remove the decoration", *changes)


def _remove_empty(
    element: Element, context: Context, emptied_of: Element | None = None
) -> Change | None:
    """With a wrapper that holds nothing else. A script may look it up by a class of its own."""
    styles, document = context.styles, context.document
    names = styles.own(element).unrecognised
    has_other_scripts = any(each.may_have("src") for each in document.by_tag.get("script", ()))
    may_be_found = names and (
        (has_other_scripts and not styles.uses_tailwind)
        or any(re.search(rf"""(?:["'`]\.|Name\(.){re.escape(n)}\b""", document.code) for n in names)
    )
    if (not is_empty(element) and element.children != [emptied_of]) or may_be_found:
        return None
    change, parent = remove_element(element, context), element.parent
    if change and parent and parent.tag == "div" and styles.of(parent).is_out_of_flow:
        paints = styles.of(parent).all("background-color", "background-image", "border-width")
        change = (None if paints else _remove_empty(parent, context, element)) or change
    return _with_comment(element, context) if change and change[0] is element else change


def _with_comment(layer: Element, context: Context) -> Change:
    """The comment on the line above goes too, unless it still describes the next layer."""
    siblings = layer.parent.child_elements() if layer.parent else []
    following = [each for each in siblings if each.start > layer.start][:1]
    comment = re.compile(_LAYER_COMMENT).search(
        layer.file.text, max(0, layer.start - _COMMENT_REACH), layer.start
    )
    if not comment or any(context.styles.of(each).is_out_of_flow for each in following):
        return layer, ""
    return Span(layer.file, comment.start(), layer.end), ""


def without_glass(node: Styled, context: Context) -> ProposedFix | None:
    """Drop the blur. Each state's surface colour becomes opaque, and a faint tint stays."""
    style = context.styles.own(node)
    changes = [remove_style(blur, context) for blur in style.all("backdrop-filter")]
    fills = style.all("background-color")
    solid = [_opaque(fill, context) for fill in fills if _is_surface(fill)]
    if any(solid) and len(solid) == len(fills):
        return unsafe_fix("Make the panel solid", *changes, *filter(None, solid))
    if style.is_out_of_flow or (isinstance(node, Element) and _may_lie_on_picture(node, context)):
        return None  # the blur keeps its text readable
    return unsafe_fix("Remove the blur", *changes, *filter(None, solid))


def _is_surface(fill: Resolved) -> bool:
    is_named = fill.origin == "token" and re.search(r"card|surface|popover", fill.source)
    return bool(fill.color and (fill.color.alpha >= _MOSTLY_OPAQUE or is_named))


def _opaque(fill: Resolved, context: Context) -> Change | None:
    if fill.file is not context.document.file:
        return None
    if isinstance(fill.cause, Declaration):
        is_plain = fill.origin == "literal" and fill.cause.value == fill.value
        return set_value(fill.cause, fill.color.opaque_hex) if is_plain and fill.color else None
    name = ClassName.of(fill.source, context)
    return set_class(fill, name.base, context) if name.modifier else None


def _may_lie_on_picture(panel: Element, context: Context) -> bool:
    styles = context.styles
    for outer in self_and_ancestors(panel.parent, 8):
        behind = [each for each in outer.child_elements() if styles.of(each).is_out_of_flow]
        inside = [inner for each in behind if each is not panel for inner in elements_in(each)]
        if any(each.tag in ("img", "video") for each in (*behind, *inside)):
            return True
        images = (
            found for each in (outer, *behind) for found in styles.of(each).all("background-image")
        )
        if any("url(" in found.value for found in images):
            return True
    return False


def without_metadata(text: Text, context: Context) -> ProposedFix | None:
    """A `<meta>` tag, or the same entry in a framework's metadata."""
    document, title = context.document, "Remove it"
    for meta in document.by_tag.get("meta", ()):
        if meta.file is text.file and meta.start <= text.start < meta.end:
            return unsafe_fix(title, remove_element(meta, context))
    entries = re.compile(f"{_META_ENTRY}|{_CREDIT_ENTRY}")
    for entry in entries.finditer(text.file.text, max(0, text.start - 200), text.end + 200):
        if entry.start() < text.start < entry.end():
            return unsafe_fix(title, remove_entry(Span(text.file, *entry.span())))
    return None
