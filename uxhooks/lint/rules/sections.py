"""How the hero and the sections under it open."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import Document, Element, Node, Span, Text
from uxhooks.lint.reference import visual
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.helpers.appearance import (
    is_action,
    is_in_hero,
    is_named,
    is_pill,
    is_title,
    wide_font_size,
)
from uxhooks.lint.rules.helpers.document import (
    as_written,
    code_of,
    elements_in,
    neighbour,
    self_and_ancestors,
    self_and_only_children,
    word_count,
)

_MIN_REPEATS = 3
_COUNTERS = (r"""padStart\(\s*2\s*,\s*['"]0['"]\s*\)""", r"0\$?\{\s*\w+\s*\+\s*1\s*\}")


@on_element("hero-pill", tags=["h1"])
def hero_pill(headline: Element, context: Context) -> Iterator[Hit]:
    above = neighbour(headline, -1, context)
    if not isinstance(above, Element) or 0 < wide_font_size(headline, context) < 30:
        return
    # Above a title that comes from data, a badge is the record's category or status.
    if word_count(headline) or wide_font_size(headline, context) >= 48:
        for element in self_and_only_children(above):
            if is_pill(element, context):
                yield Hit(element, "A pill-shaped badge sits above the headline")
                return


@on_element("centered-hero", tags=["h1"])
def centered_hero(headline: Element, context: Context) -> Iterator[Hit]:
    size = wide_font_size(headline, context)
    is_large = size >= 40 or (not 0 < size < 32 and is_in_hero(headline, context))
    if not is_large or headline.text().isdigit():
        return
    alignments = (
        context.styles.of(element).wide_value("text-align")
        for element in self_and_ancestors(headline)
    )
    if next(filter(None, alignments), "") != "center":
        return
    lead = neighbour(headline, 1, context)
    if not isinstance(lead, Element) or not any(
        each.tag == "p" for each in self_and_only_children(lead)
    ):
        return
    if _actions_after(lead, context) >= 2:
        yield Hit(headline, "Centred headline, subheading and pair of buttons")


def _actions_after(element: Element, context: Context) -> int:
    count = 0
    following: Node | None = element
    for _ in range(2):
        following = neighbour(following, 1, context) if isinstance(following, Element) else None
        if isinstance(following, Element):
            inside = (following, *islice(elements_in(following), 30))
            if any(e.name.lower().endswith("form") for e in inside):
                return 0  # a form's buttons are no calls to action
            count += sum(is_action(e) and not (e.parent and is_action(e.parent)) for e in inside)
    return count


@on_document("eyebrow-everywhere")
def eyebrow_everywhere(document: Document, context: Context) -> Iterator[Hit]:
    headings = [*document.by_tag.get("h1", ()), *document.by_tag.get("h2", ())]
    if len(headings) < _MIN_REPEATS:
        return
    above = (neighbour(heading, -1, context) for heading in headings)
    eyebrows = [node for node in above if isinstance(node, Element) and _is_eyebrow(node, context)]
    if len(eyebrows) >= _MIN_REPEATS:
        first, *others = sorted(eyebrows, key=lambda eyebrow: as_written(eyebrow).start)
        message = f"{len(eyebrows)} headings each have a small label above them"
        yield Hit(first, message, related=[(other, "Another such label") for other in others])


def _is_eyebrow(label: Element, context: Context) -> bool:
    if len(label.children) > 3 or not label.text() or word_count(label) > 6:
        return False
    for element in self_and_only_children(label):
        style = context.styles.of(element)
        is_capitals = style.value("text-transform") == "uppercase" or (
            "letter-spacing" in style and element.text().isupper()
        )
        is_small_capitals = is_capitals and wide_font_size(element, context) <= 16
        if is_small_capitals or is_pill(element, context) or is_named(element, visual.EYEBROWS):
            return True
    return False


@on_document("numbered-sections", needs=["01", "padstart", "0{", "0${"])
def numbered_sections(document: Document, context: Context) -> Iterator[Hit]:
    numerals: dict[str, Text] = {}
    for text in document.texts:
        numeral = "0" in text.value and re.match(
            r"\s*(0[1-3])(?:\s*$|\s*[./—–·]\s*(?!\d)|\s+[A-Z])", text.value
        )
        if numeral and not text.in_code and text.parent and _labels_a_title(text.parent, context):
            numerals.setdefault(numeral[1], text)
    if len(numerals) == _MIN_REPEATS:
        yield Hit(numerals["01"], "Sections are labelled 01, 02, 03")
    elif counter := _loop_counter(document, context):
        yield Hit(counter, "Sections are labelled 01, 02, 03 from a loop's index")


def _loop_counter(document: Document, context: Context) -> Span | None:
    matches = (match for pattern in _COUNTERS for match in re.finditer(pattern, document.code))
    for match in islice(matches, 10):
        around = [
            element
            for element in document.elements
            if as_written(element).open_end <= match.start() < as_written(element).end
        ]
        if around and _labels_a_title(label := around[-1], context):
            tag = as_written(label)
            written = code_of(Span(tag.file, tag.open_end, tag.end), document)
            if re.search(r"\w\s*\+\s*1\b", written) and len(label.children) <= 2:
                return label
    return None


def _labels_a_title(label: Element, context: Context) -> bool:
    chain = self_and_ancestors(label, 2)
    if any(element.tag in ("time", "td", "option") for element in chain):
        return False
    if any(map(is_title, chain)):
        return True
    following = neighbour(label, 1, context)
    for _ in range(2):
        if not isinstance(following, Element):
            return False
        if any(map(is_title, (following, *islice(following.descendants(), 6)))):
            return True
        following = neighbour(following, 1, context)
    return False
