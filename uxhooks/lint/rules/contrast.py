"""Text with too little contrast, where both colours are known from the source."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import cast

from uxhooks.color import Color, contrast, parse_color
from uxhooks.lint.model import Document, Element, SourceFile, Span, Styled, StyleRule, Text, Unknown
from uxhooks.lint.reference import word_set
from uxhooks.lint.reference.html import HEADINGS
from uxhooks.lint.reference.markers import TEXT
from uxhooks.lint.reference.visual import UNREADABLE
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_document, on_style
from uxhooks.lint.rules.helpers.document import (
    as_written,
    is_error_page,
    once_per_document,
    self_and_ancestors,
)
from uxhooks.lint.rules.helpers.labels import labels_by_target
from uxhooks.lint.rules.helpers.semantics import elements_by_id, may_be_disabled, may_be_hidden
from uxhooks.lint.selection import machine_made
from uxhooks.lint.styles.computed import Box, Place, UnknownError, Value
from uxhooks.lint.styles.contrast import LARGE_TEXT, NORMAL_TEXT, Contrast, Failure
from uxhooks.lint.styles.contrast_causes import (
    LIBRARY,
    background_token,
    cause_of,
    opening_tag,
    own_pair,
)
from uxhooks.lint.styles.schemes import Scheme
from uxhooks.lint.styles.selectors import parse_selector
from uxhooks.lint.styles.text_size import LARGE_BOLD_PIXELS, is_surely_large
from uxhooks.lint.styles.values import font_pixels

_MIN_TEXT_HEIGHT = 8  # pixels
_NEAR_MISS = 4.0  # stock themes' muted text falls between this and 4.5:1
_STOCK_REDS = ("#ff0000", "#ef4444", "#e7000b")  # in its releases so far
_MAX_USES = 200  # listed for one finding
_TEXT_TAGS = HEADINGS | word_set("p label")
_REGIONS = word_set("div aside main section article nav header footer")
_NOT_TEXT = (
    r"(?i)icon|logo|image|avatar|emoji|children|render|element|node|html|svg|<"
    r"|(?<!\.)(?:content|\baction)"
)
_NOT_PROSE = word_set("svg title option script style")
# Selectors for what WCAG exempts, or what may hold no text.
_EXEMPT_SELECTOR = r"(?i)disabled|inactive|placeholder|icon|logo|svg|::|:before|:after|\[type"
_AFFECTS_CONTRAST = (
    "background-image",
    "text-shadow",
    "opacity",
    "filter",
    "-webkit-text-fill-color",
)


@on_document("text-contrast")
def element_contrast(document: Document, context: Context) -> Iterator[Hit]:
    """One hit for each cause, with the text that it affects as related."""
    spans = _Spans(context)
    for cause, uses in failures_by_cause(context).items():
        if cause == LIBRARY:
            continue
        serious = [each for element, each in uses if not is_minor_failure(element, each)]
        first = serious[0] if serious else uses[0][1]
        shown = opening_tag(uses[0][0]) if spans.is_built(cause) else cause
        related: dict[Place, str] = {}
        for element, failure in uses[:_MAX_USES]:
            for place in map(opening_tag, (as_written(element), element)):
                if place.path != cause.path or not place.start <= cause.start < place.end:
                    related.setdefault(place, f"text at {_ratio(failure.paint.ratio)}")
        for value, note in ((first.paint.ink, "text colour"), (first.paint.fill, "background")):
            for place in (value.place, *(place for _, place in value.variables)) if value else ():
                related.setdefault(place, f"sets the {note}")
        related = {place: note for place, note in related.items() if place.path and place != shown}
        message = _message(first.paint.text, first.paint.background, first.needed, first.scheme)
        fixes = _fixes(cause, uses, context, spans) if shown == cause else ()
        notes = [(spans.of(place), note) for place, note in related.items()]
        is_minor = not serious or (shown != cause and _is_one_rules_pair(first, spans))
        yield Hit(spans.of(shown), message, *fixes, related=notes, is_minor=is_minor)


def _is_one_rules_pair(failure: Failure, spans: _Spans) -> bool:
    """Whether one style rule sets both colours, so that the element which uses it chose neither."""
    ink, fill = failure.paint.ink, failure.paint.fill
    if not ink or not fill or ink.place.path != fill.place.path:
        return False
    start, end = sorted((ink.place.start, fill.place.start))
    return "}" not in spans.of(ink.place).file.text[start:end]


def is_minor_failure(element: Element, failure: Failure) -> bool:
    ratio = failure.paint.ratio
    if ratio >= _NEAR_MISS or failure.may_not_occur or failure.may_have_other_colors:
        return True
    from uxhooks.lint.rules.helpers.ornaments import is_ornament

    is_large = is_surely_large(failure.paint.boxes[0])
    is_near_miss = is_large and ratio / LARGE_TEXT >= _NEAR_MISS / NORMAL_TEXT
    is_spared = ratio >= LARGE_TEXT and (_is_stock_red(failure) or is_error_page(element.file.path))
    is_spared = is_spared or any(each.tag == "noscript" for each in self_and_ancestors(element))
    is_spared = is_spared or _may_be_slot(element, failure)
    return is_near_miss or is_spared or is_ornament(element, is_large)


def _may_be_slot(element: Element, failure: Failure) -> bool:
    """As `<aside>{sidebar}</aside>`: it has no text colour, and may be given markup with one."""
    ink = failure.paint.ink
    is_inherited = ink is None or ink.box.tag in ("html", "body")
    values = [node for node in element.children if not isinstance(node, Element)]
    is_named = all(isinstance(node, Unknown) and node.source.isidentifier() for node in values)
    return is_inherited and is_named and element.tag in _REGIONS


def _is_stock_red(failure: Failure) -> bool:
    """Whether it is shadcn/ui's own `destructive`, which the project did not choose."""
    paint = failure.paint
    sides = ((paint.ink, paint.text), (paint.fill, paint.background))
    reds = [value for value, color in sides if value and color.hex in _STOCK_REDS]
    return any(name.endswith("-destructive") for red in reds for name, _ in red.variables)


@on_document("library-contrast")
def library_contrast(document: Document, context: Context) -> Iterator[Hit]:
    """One hit where the library is set up, which is where its defaults can be replaced."""
    around = context.styles.surroundings
    if not (around and around.library and (uses := failures_by_cause(context).get(LIBRARY))):
        return
    spans, notes = _Spans(context), dict[Place, str]()
    for element, (paint, needed, scheme, *_) in uses[:_MAX_USES]:
        note = _message(paint.text, paint.background, needed, scheme)
        for each in (as_written(element), element):
            notes.setdefault(opening_tag(each), note)
    first, note = next(iter(notes.items()))
    shown = next((Place(*place) for place in around.library.setup["places"]), first)
    related = [(spans.of(place), text) for place, text in notes.items() if place != shown]
    message = f"With {around.library.data['name']}'s default colours, {note}"
    yield Hit(spans.of(shown), message, related=related)


def failures_by_cause(context: Context) -> dict[Place, list[tuple[Element, Failure]]]:
    document = context.document
    if __name__ not in document.cache:
        causes: dict[Place, list[tuple[Element, Failure]]] = {}
        for element, failure, judge in _failures(context):
            cause = cause_of(failure, judge, document.path)
            if cause and not is_exempt(element, failure, context):
                causes.setdefault(cause, []).append((element, failure))
        document.cache[__name__] = causes
    return cast("dict[Place, list[tuple[Element, Failure]]]", document.cache[__name__])


def _failures(context: Context) -> Iterator[tuple[Element, Failure, Contrast]]:
    document = context.document
    holders = [element for element in document.elements if _shows_text(element)]
    uses = [each for each in document.by_tag.get(None, ()) if each.parent and not each.icons]
    if (holders or uses) and (judge := judge_of(context)):
        for element in holders:
            yield from ((element, each, judge) for each in judge.failures(element))
        for use in uses:
            yield from ((*each, judge) for each in judge.failures_inside(use, _shows_text))


def _fixes(
    cause: Place,
    uses: list[tuple[Element, Failure]],
    context: Context,
    spans: _Spans,
) -> list[ProposedFix]:
    from uxhooks.lint.rules.fixing.contrast import Recoloring

    judge, failures = judge_of(context), [failure for _, failure in uses]
    return Recoloring(failures, judge, context, spans.of).fixes(cause) if judge else []


def judge_of(context: Context) -> Contrast | None:
    around = context.styles.surroundings
    return Contrast(context.styles, around) if around else None


class _Spans:
    """Reads the files in which places lie."""

    def __init__(self, context: Context) -> None:
        self._graph = context.graph
        self._files = {context.document.path: context.document.file}
        self._built = {context.document.path: False}

    def of(self, place: Place) -> Span:
        if place.path not in self._files:
            self._files[place.path] = SourceFile(place.path, self._graph.text(place.path) or "")
        return Span(self._files[place.path], place.start, place.end)

    def is_built(self, place: Place) -> bool:
        """Whether it lies in a tool's output, which nobody edits."""
        if place.path not in self._built:
            content = self.of(place).file.text.encode(errors="replace")
            self._built[place.path] = machine_made(place.path, content) is not None
        return self._built[place.path]


def _shows_text(element: Element) -> bool:
    for node in element.children:
        # A single letter is usually an icon or an initial, which WCAG exempts.
        if isinstance(node, Text) and re.search(r"\w.*\w|\d[%+]|[$€£+]\d", node.value, re.DOTALL):
            return True
        is_value = isinstance(node, Unknown) and node.kind == "expression"
        is_text = element.tag in _TEXT_TAGS or TEXT in element.attributes
        if is_value and (is_text or not re.search(_NOT_TEXT, _without_owners(node.source))):
            return element.tag is not None
    return False


def _without_owners(expression: str) -> str:
    """`content.company.phone` is a phone number, whatever holds it."""
    return re.sub(r"(?<![\w$])(?:props\.|[\w$]+(?=\??\.[\w$]+(?![\w$(])))", "", expression)


@on_document("text-contrast", needs=["foreground", "-fg", "-content", "on-"])
def token_contrast(document: Document, context: Context) -> Iterator[Hit]:
    """A theme's pair that no size of text could pass with. A milder one counts once it is used."""
    names = [name for name in context.styles.declared_names() if name.startswith("--")]
    names += [found.name for at_rule in document.at_rules for found in at_rule.declarations]
    # shadcn/ui has shipped `destructive` pairs this low, which its components do not use.
    inks = [
        name
        for name in names
        if background_token(name[2:].removeprefix("color-")) not in ("", "destructive")
        # Beside an `--accent-bg`, `--accent-fg` is not for `--accent`.
        and f"{name.rpartition('-')[0]}-bg" not in names
        and not _is_surface(name, document)
    ]
    if not inks or not (judge := judge_of(context)):
        return
    for scheme in judge.schemes:
        body = judge.body(scheme)
        for name in inks:
            prefix = "--color-" if name.startswith("--color-") else "--"
            ink, fill = (
                _token(body, name),
                _token(body, prefix + background_token(name[len(prefix) :])),
            )
            if not ink or not fill or fill[1].alpha < 1:
                continue
            text, background = ink[1].over(fill[1]), fill[1]
            place = own_pair(ink[0], fill[0], text)
            is_low = text.hex != background.hex and contrast(text, background) < LARGE_TEXT
            if is_low and place and place.path == document.path and judge.is_used(scheme):
                spans, message = _Spans(context), _message(text, background, NORMAL_TEXT, scheme)
                pair = [
                    (spans.of(each.place), "the other colour")
                    for each, _ in (ink, fill)
                    if each.place != place
                ]
                from uxhooks.lint.rules.fixing.contrast import in_place

                # On a dark page a darker fill would sink into it, so dark text is tried first.
                page = _token(body, f"{prefix}background")
                sides = [ink] * bool(page and page[1].luminance < 0.1)
                sides.append(fill if place == fill[0].place else ink)
                fixes = [
                    in_place(spans.of(each[0].place), (text, background, NORMAL_TEXT), each is fill)
                    for each in {side[0].place: side for side in sides}.values()
                ]
                yield Hit(spans.of(place), message, *fixes, related=pair)


def _is_surface(name: str, document: Document) -> bool:
    """In some themes, `--foreground` is the panel in front of the background."""
    use = rf"(?<![\w-])(background|color)(?:-color)?\s*:\s*var\({re.escape(name)}\)"
    uses = re.findall(use, document.code)
    return uses.count("background") > max(1, uses.count("color"))


def _token(box: Box, name: str) -> tuple[Value, Color] | None:
    try:
        found = box.variable(name)
    except UnknownError:
        return None
    color = found and (
        parse_color(found.text) or parse_color(f"hsl({found.text})" * ("%" in found.text))
    )
    if not found or not color:
        return None
    return found._replace(variables=((name, found.place), *found.variables)), color


@on_style("text-contrast", "background-color")
def rule_contrast(node: Styled, context: Context) -> Iterator[Hit]:
    """A rule that sets both colours, in a stylesheet whose elements are in other files."""
    styles = context.styles
    if not isinstance(node, StyleRule) or styles.is_self_contained:
        return
    style = styles.own(node)
    foreground, background = style.get("color"), style.get("background-color")
    if not foreground or not background or not (colors := rule_colors(node, context)):
        return
    if re.search(_EXEMPT_SELECTOR, node.selector) or style.value("cursor") == "not-allowed":
        return
    if any(found.value != "none" for found in style.all(*_AFFECTS_CONTRAST)):
        return
    if 0 < style.wide_pixels("height") < _MIN_TEXT_HEIGHT:  # a divider
        return
    size = font_pixels(style.value("font-size"))
    needed = NORMAL_TEXT if size and size < LARGE_BOLD_PIXELS else LARGE_TEXT
    text, fill = colors
    is_low = text.hex != fill.hex and contrast(text, fill) < needed
    if (
        is_low
        and not _is_token_pair(foreground.written, background.written)
        and _may_color_text(node, context)
    ):
        from uxhooks.lint.rules.fixing.contrast import in_rule
        from uxhooks.lint.rules.helpers.ornaments import styles_ornament

        fixes = in_rule(foreground, background, (text, fill, needed), context)
        is_minor = contrast(text, fill) >= _NEAR_MISS or _recolors_inside(node, context.document)
        is_minor = is_minor or styles_ornament(node, context)
        is_minor = is_minor or _is_behind_panels(node, text, fill, context)
        yield Hit(foreground, _message(text, fill, needed, Scheme()), *fixes, is_minor=is_minor)


def rule_colors(rule: StyleRule, context: Context) -> tuple[Color, Color] | None:
    """The text and background colours, if the rule settles both."""
    style = context.styles.own(rule)
    ink, fill = style.get("color"), style.get("background-color")
    if ink is None or fill is None or ink.color is None or fill.color is None:
        return None
    is_certain = all(
        context.styles.variables.is_certain(found.written) and "light-dark(" not in found.value
        for found in (ink, fill)
    )
    if not is_certain or fill.color.alpha < 1 or not ink.color.alpha or style.is_dynamic:
        return None
    return ink.color.over(fill.color), fill.color


def _is_behind_panels(rule: StyleRule, text: Color, fill: Color, context: Context) -> bool:
    """Whether it is the page's own pair, in a sheet with a background that suits the text."""
    if not set(rule.selectors) <= {"html", "body", ":root"} or contrast(text, fill) < UNREADABLE:
        return False
    fills = (found.color for _, found in context.styles.declared("background-color"))
    return any(each and each.alpha == 1 and contrast(text, each) >= NORMAL_TEXT for each in fills)


def _recolors_inside(rule: StyleRule, document: Document) -> bool:
    """Whether it is a container whose parts have colours of their own, so no text may inherit."""
    inside = tuple(f"{selector} " for selector in rule.selectors)
    return any(
        other.selector.startswith(inside)
        and not re.search(_EXEMPT_SELECTOR, other.selector)
        and (
            any(found.name == "color" for found in other.declarations)
            or any(re.fullmatch(r"text-(?:\w+-\d+|white|black)", c.name) for c in other.classes)
        )
        for other in document.style_rules
    )


def _is_token_pair(ink: str, fill: str) -> bool:
    """Such a pair is reported at its token."""
    inks, fills = (re.findall(r"var\(--(?:color-)?([\w-]+)", each) for each in (ink, fill))
    return any(background_token(name) in fills for name in inks)


def _may_color_text(rule: StyleRule, context: Context) -> bool:
    """False if the rule's elements are in this file, and no text gets its colour from them."""
    selectors = [parse_selector(text) for text in rule.selectors]
    pending = [
        e for e in context.document.elements if any(s.key and s.matches(e) for s in selectors)
    ]
    if not pending:
        return True
    while pending:
        element = pending.pop()
        inner = element.child_elements()
        if len(inner) < len(element.children) or not (element.tag or element.icon):
            return True
        if element.tag in ("input", "textarea"):
            return True
        pending += [each for each in inner if not context.styles.of(each).get("color")]
    return False


def _ratio(ratio: float) -> str:
    """Rounded down, so that a failing ratio never reads as the limit."""
    return f"{math.floor(ratio * 100) / 100:g}:1"


def _message(text: Color, background: Color, needed: float, scheme: Scheme) -> str:
    where = f", in the {scheme.name} theme" if scheme.name else ""
    ratio = _ratio(contrast(text, background))
    return f"{text.hex} on {background.hex} is {ratio}, under {needed:g}:1{where}"


def is_exempt(element: Element, failure: Failure, context: Context) -> bool:
    """WCAG exempts disabled controls and their labels; hidden text has no contrast."""
    inactive = _inactive_labels(context.document)
    for current in self_and_ancestors(element):
        if current.tag in _NOT_PROSE or current in inactive or _is_disabled(current):
            return True
        if failure.is_conditional and not {"disabled", "aria-disabled"}.isdisjoint(
            current.attributes
        ):
            return True
        if not current.class_names.isdisjoint(("sr-only", "visually-hidden", "cursor-not-allowed")):
            return True
    return may_be_hidden(element, context)


def _is_disabled(element: Element) -> bool:
    """A control that is only sometimes disabled must be readable the rest of the time."""
    is_static = element.get("disabled") is not None or element.get("aria-disabled") is not None
    return is_static and may_be_disabled(element)


@once_per_document
def _inactive_labels(document: Document) -> set[Element]:
    found: set[Element] = set()
    by_id, by_target = elements_by_id(document), labels_by_target(document)
    for control in filter(_is_disabled, document.elements):
        found.update(outer for outer in control.ancestors() if outer.tag == "label")
        found.update(by_target.get(control.get("id") or "", ())[:8])
        for target in (control.get("aria-labelledby") or "").split():
            found.update(by_id.get(target, ())[:8])
    return found
