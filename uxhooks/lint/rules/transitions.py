"""Transitions and entrances that are overused, slow or costly to render."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from uxhooks.lint.model import Document, Element, Span, Styled, StyleRule
from uxhooks.lint.reference import visual
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_declaration, on_document, on_style
from uxhooks.lint.rules.fixing.editing import remove_style, restyled, unsafe_fix
from uxhooks.lint.rules.helpers.appearance import is_action, is_named
from uxhooks.lint.rules.helpers.document import code_of, rendered_count, variable_definitions
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import function_arguments, layers, milliseconds, number

_MIN_LIFTS = 3
_MIN_ENTRANCES = 4
_OVERSHOOT = 0.2

_LAYOUT_PROPERTY = r"(?:min-|max-)?(?:width|height)|top|right|bottom|left|(?:margin|padding)[\w-]*"
# Components that really must change size, which a transform can't do.
_RESIZES = (
    r"accordion|collaps|expand|disclos|details|drawer|sidebar|progress|meter|\bbar\b|fill|typ(?:ing|ewr)"
    r"|slide-?(?:up|down)|resiz"
)
_CONTROL = r"(?:^|[\s>,])(?:a|button|input|select|summary)(?![\w-])|btn|button|:hover|:focus"
_MAX_FEEDBACK_MS = 500


def _nodes_with_effect(
    context: Context, names: tuple[str, ...], has_effect: Callable[[Resolved], bool]
) -> dict[Styled, Span]:
    """The elements (in a stylesheet, the rules) with an effect, and where each declares it."""
    styles = context.styles
    nodes: list[Styled] = [*styles.having(*names)]
    if not context.document.elements:
        nodes = [node for node, _ in styles.declared(*names)]
    found = ((node, next(filter(has_effect, styles.of(node).all(*names)), None)) for node in nodes)
    return {node: effect for node, effect in found if effect}


def _written_here(affected: dict[Styled, Span], document: Document) -> dict[Styled, Span]:
    """An effect that a component has of itself is not one that this file spreads around."""
    return {node: span for node, span in affected.items() if span.file is document.file}


def _is_everywhere(affected: dict[Styled, Span], minimum: int) -> bool:
    """Whether the effect is used often enough. A loop's items can make up for one missing use."""
    elements = [node for node in affected if isinstance(node, Element)]
    return len(affected) >= minimum or (
        len(affected) >= minimum - 1 and rendered_count(elements) > minimum
    )


def _hit_at_first(
    affected: dict[Styled, Span], message: str, fix: ProposedFix | None = None
) -> Hit:
    first, *others = sorted(affected.values(), key=lambda span: span.start)
    places = {span.start: span for span in others if span.start != first.start}
    return Hit(first, message, fix, related=[(span, "Also here") for span in places.values()])


@on_document("hover-lift-everywhere")
def hover_lift_everywhere(document: Document, context: Context) -> Iterator[Hit]:
    affected = _nodes_with_effect(context, ("transform", "translate", "scale"), _lifts_on_hover)
    if document.mentions("whileHover"):
        for element in document.elements:
            prop = element.attributes.get("whilehover") or element.attributes.get("whileHover")
            if prop and re.search(r"\by:\s*-|scale:\s*1\.\d", code_of(prop, context.document)):
                affected[element] = prop
    affected = _written_here(affected, document)
    if _is_everywhere(affected, _MIN_LIFTS):
        message = f"Things rise or grow on hover in {len(affected)} places"
        yield _hit_at_first(affected, message, _without_lifts(affected, context))


def _without_lifts(affected: dict[Styled, Span], context: Context) -> ProposedFix | None:
    """Not a transform that does more, such as keep a box centred."""
    changes = [
        remove_style(found, context) if found.value.count("(") <= 1 else None
        for node in affected
        for found in context.styles.of(node).all("transform", "translate", "scale")
        if _lifts_on_hover(found)
    ]
    return unsafe_fix("Remove the lifts", *changes)


def _lifts_on_hover(found: Resolved) -> bool:
    if "hover" not in found.variant:
        return False
    value = f"{found.name}({found.value})".lower()
    return bool(re.search(r"translatey\(\s*-|translate\(0\w*,? -|scale\(1\.0*[1-9]", value))


@on_document("entrance-everywhere")
def entrance_everywhere(document: Document, context: Context) -> Iterator[Hit]:
    affected = _nodes_with_effect(context, ("animation", "animation-name"), _is_entrance)
    for element in document.elements:
        if element.attributes and (prop := _entrance_prop(element, context)):
            affected[element] = prop
    # An entrance animation is expected on anything that opens on demand.
    transient = r"modal|dialog|toast|menu|dropdown|popover|tooltip|drawer|overlay"
    affected = {node: span for node, span in affected.items() if not is_named(node, transient)}
    if not document.elements:
        # A utility class such as .fade-in only defines the animation; it may be unused.
        offered = rf"{visual.ENTRANCES}|anim|delay|stagger|enter|active|open|show"
        affected = {node: span for node, span in affected.items() if not is_named(node, offered)}
    affected = _written_here(affected, document)
    if _is_everywhere(affected, _MIN_ENTRANCES):
        yield _hit_at_first(
            affected, f"Content fades or slides in on arrival in {len(affected)} places"
        )


def _is_entrance(found: Resolved) -> bool:
    value = found.value.lower()
    is_once = not re.search(r"infinite|(?<!ease-)(?<!in-)out\b", value)
    return (
        is_once
        and set(found.variant) <= {"motion-safe"}
        and bool(re.search(visual.ENTRANCES, value))
    )


def _entrance_prop(element: Element, context: Context) -> Span | None:
    """The attribute or class by which a script reveals the element."""
    attributes = element.attributes
    for token in element.classes:
        if token.name.endswith(visual.ENTRANCE_CLASSES):
            return token
    variants = attributes.get("variants")
    if variants and re.search(visual.ENTRANCES, code_of(variants, context.document).lower()):
        return variants
    if (initial := attributes.get("initial")) and "exit" not in attributes:
        starts_hidden = re.search(r"opacity:\s*0\s*[,}]|hidden", code_of(initial, context.document))
        return initial if starts_hidden else None
    for name in visual.ENTRANCE_ATTRIBUTES:
        if name in attributes:
            return attributes[name]
    return None


@on_style(
    "bounce-easing",
    "transition",
    "transition-timing-function",
    "animation",
    "animation-timing-function",
)
def bounce_easing(node: Styled, context: Context) -> Iterator[Hit]:
    for found in context.styles.own(node).declarations:
        for curve in function_arguments(found.value, "cubic-bezier"):
            heights = [number(point) or 0 for point in layers(curve)[1::2]]
            if any(not -_OVERSHOOT <= height <= 1 + _OVERSHOOT for height in heights):
                yield Hit(found, "The easing overshoots and springs back")
                return


@on_declaration("transition-all", "transition-property")
def transition_all(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    if "all" in layers(found.value) and re.search(r"\ball\b", found.written):
        from uxhooks.lint.rules.fixing.transitions import narrowed

        may_resize = context.styles.of(node).is_out_of_flow or _resizes(node, context)
        fix = narrowed(node, found, context, may_resize)
        yield Hit(found, "Every property is set to transition", fix)


@on_document("transition-all")
def transition_all_variable(document: Document, context: Context) -> Iterator[Hit]:
    for found in variable_definitions(document):
        if "transition" in found.name and re.match(r"all\s", found.value):
            yield Hit(found, f"{found.name} sets every property to transition")


@on_declaration("layout-animation", "transition-property", needs=["transition"])
def layout_transition(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    moved = [name for name in layers(found.value) if re.fullmatch(_LAYOUT_PROPERTY, name)]
    # An absolute or fixed box moves nothing else.
    if moved and not context.styles.of(node).is_out_of_flow and not _resizes(node, context):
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
    if _MAX_FEEDBACK_MS < longest < 60_000 and _gives_feedback(node, context):
        fix = restyled(found, context, "duration-200", "200ms")
        yield Hit(found, f"A control takes {longest:g} ms to respond", fix)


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
