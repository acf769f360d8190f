"""Animations that loop for ever."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Styled, StyleRule
from uxhooks.lint.reference import visual, word_set
from uxhooks.lint.rule import Context, Hit, ProposedFix, marked_span, on_document, on_element
from uxhooks.lint.rules.fixing.editing import removed
from uxhooks.lint.rules.helpers.appearance import corner_radius, is_named
from uxhooks.lint.rules.helpers.document import code_of, elements_in, is_empty
from uxhooks.lint.styles.style import Resolved, Style
from uxhooks.lint.styles.values import layers, milliseconds, words

_ACTIVITY_INDICATOR = r"load|spinner|typing|skeleton|progress|record|cursor(?!-)|caret"
_BOUNCES = "A bouncing cue tells the reader to scroll"
_DRIFTS = "A decoration drifts about for ever"
_SCROLLS = "Content scrolls sideways for ever"

_MOVING = word_set("transform translate scale rotate top left right bottom background-position")
_PROGRESS = r"(?i)spin|load|progress|skeleton|shimmer|caret|typing"


def _infinite_animations(context: Context, names: str) -> Iterator[tuple[Styled, Style, Resolved]]:
    """Each endless animation whose name matches, once, on its element if that is known."""
    styles = context.styles
    animated: list[Styled] = [*styles.having("animation", "animation-name")]
    animated += [node for node, _ in styles.declared("animation", "animation-name")]
    seen = set()
    for node in dict.fromkeys(animated):
        style = styles.of(node)
        for found in style.all("animation", "animation-name"):
            if (found.file, found.start) in seen or found.is_on("hover"):
                continue
            # For a class from an unknown theme, go by its name.
            is_endless = "infinite" in found.value + style.value("animation-iteration-count") or (
                found.origin == "token" and found.value == found.written and " " not in found.value
            )
            if is_endless and re.search(names, found.value, re.IGNORECASE):
                seen.add((found.file, found.start))
                yield node, style, found


def _stilled(node: Styled, animation: Resolved, context: Context) -> ProposedFix | None:
    """Not where a second animation, or the loop itself, is what makes the element visible."""
    is_needed = len(layers(animation.value)) > 1 or context.styles.of(node).value("opacity") == "0"
    return None if is_needed else removed(animation, context)


@on_document("pulsing-dot")
def pulsing_dot(document: Document, context: Context) -> Iterator[Hit]:
    for node, style, found in _infinite_animations(context, visual.PULSES):
        size = style.wide_pixels("width" if "width" in style else "height")
        if (
            isinstance(node, Element) and node.parent and style.is_out_of_flow
        ):  # a ring around its dot
            size = size or context.styles.of(node.parent).wide_pixels("width")
        is_dot = 0 < size <= 16 and corner_radius(style) * 2 >= size and is_empty(node)
        # A dot that pulses only under some condition is reporting a real state.
        is_state = found.branch or (isinstance(node, Element) and _is_activity_indicator(node))
        # A shared rule that draws the whole dot is reported in its own file.
        is_shared = found.external and any(each.external for each in style.all("width", "height"))
        if is_dot and not (is_state or is_shared or is_named(node, _ACTIVITY_INDICATOR)):
            yield Hit(found, "A small dot pulses for ever", _stilled(node, found, context))


def _is_activity_indicator(dot: Element) -> bool:
    if dot.parent is None:
        return False
    is_one_of_three = len(dot.parent.children) == 3 and all(
        isinstance(child, Element) and not child.children and child.tag == dot.tag
        for child in dot.parent.children
    )
    return is_one_of_three or bool(dot.branch) or is_named(dot.parent, _ACTIVITY_INDICATOR)


@on_document("bouncing-arrow")
def bouncing_arrow(document: Document, context: Context) -> Iterator[Hit]:
    for node, style, found in _infinite_animations(context, r"bounc|scroll-?(?:down|hint)"):
        is_hint = is_named(node, r"scroll-?(?:down|hint|ind|cue|arrow)|arrow|chevron")
        if is_hint and found.external:
            continue  # The shared rule is reported in its own file.
        if isinstance(node, Element):
            holders = (style, context.styles.of(node.parent)) if node.parent else (style,)
            at_bottom = any(map(_is_at_bottom_centre, holders))
            says_scroll = "scroll" in f"{node.get('aria-label')} {node.text()[:40]}".lower()
            is_hint = is_hint or at_bottom or says_scroll or _holds_down_arrow(node)
        if is_hint:
            yield Hit(found, _BOUNCES, _stilled(node, found, context))


def _is_at_bottom_centre(style: Style) -> bool:
    return style.is_out_of_flow and "bottom" in style and style.value("left") == "50%"


@on_element("bouncing-arrow", attributes=["animate"], needs=["infinity"])
def bouncing_motion_arrow(element: Element, context: Context) -> Iterator[Hit]:
    if _loops_vertically(element, context) and _holds_down_arrow(element):
        yield Hit(element.attributes["animate"], _BOUNCES)


def _loops_vertically(element: Element, context: Context) -> bool:
    """Whether Framer Motion's props move it up and down without end."""
    if "Infinity" not in code_of(marked_span(element), context.document):
        return False
    return bool(re.search(r"\by:\s*\[", code_of(element.attributes["animate"], context.document)))


def _holds_down_arrow(element: Element) -> bool:
    icons = " ".join(icon for each in (element, *elements_in(element)) for icon in each.icons)
    return bool(
        re.search(r"(?:arrow|chevron|caret)[\w-]*down|mouse|[↓⌄▼]", icons or element.text())
    )


@on_document("floating-decoration")
def floating_decoration(document: Document, context: Context) -> Iterator[Hit]:
    for node, _, found in _infinite_animations(context, visual.FLOATS):
        # An animation from a shared stylesheet is reported there.
        if not found.external and not is_named(node, _ACTIVITY_INDICATOR):
            yield Hit(found, _DRIFTS, _stilled(node, found, context))


@on_element("floating-decoration", attributes=["animate"], needs=["infinity"])
def floating_motion_element(element: Element, context: Context) -> Iterator[Hit]:
    bobs = _loops_vertically(element, context)
    if bobs and context.styles.of(element).is_out_of_flow and not _holds_down_arrow(element):
        yield Hit(element.attributes["animate"], _DRIFTS)


@on_document("marquee")
def marquee_animation(document: Document, context: Context) -> Iterator[Hit]:
    for node, _, found in _infinite_animations(context, "."):
        if found.external or is_named(node, _ACTIVITY_INDICATOR):
            continue
        is_so_named = re.search(visual.MARQUEES, found.value, re.IGNORECASE)
        if is_so_named or _slides_sideways(found, context):
            yield Hit(found, _SCROLLS)


def _slides_sideways(animation: Resolved, context: Context) -> bool:
    parts = words(animation.value)
    is_slow = any((milliseconds(part) or 0) >= 8000 for part in parts)
    steps = [step for part in parts for step in context.styles.variables.keyframes.get(part, ())]
    leaves = r"translate(?:x|3d)?\(\s*(?:calc\(\s*)?-(?:50|100|33)[\d.]*%\s*(?:\)|,\s*0|[-+])"
    moves = any(re.search(leaves, value, re.IGNORECASE) for _, value in steps)
    return is_slow and moves and "linear" in parts


@on_element("marquee", needs=["marquee"])
def marquee_element(element: Element, context: Context) -> Iterator[Hit]:
    if element.name.lower() == "marquee":
        yield Hit(element, _SCROLLS)


@on_document("reduced-motion")
def reduced_motion(document: Document, context: Context) -> Iterator[Hit]:
    """One finding per file, since one media query fixes them all."""
    styles = context.styles
    endless = [
        found
        for node, found in styles.declared("animation")
        if "infinite" in found.value
        and found.file is document.file
        and not found.variant
        and not found.branch
        and not re.search(_PROGRESS, found.value)
        and not (isinstance(node, StyleRule) and re.search(_PROGRESS, node.selector))
        and not ("bounce" in found.value and "animation-delay" in styles.declared_names())  # dots
        and any(_moves(word, context) for word in found.value.split())
    ]
    if endless and not re.search(r"(?i)reduced-?motion|motion-reduce", document.code):
        first = min(endless, key=lambda found: found.start)
        yield Hit(first, "This moves for ever, even for people who ask for reduced motion")


def _moves(animation: str, context: Context) -> bool:
    changed = context.styles.keyframes(animation)
    return not _MOVING.isdisjoint(changed) if changed else animation == "bounce"  # Tailwind's own
