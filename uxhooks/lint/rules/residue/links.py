"""Links that go nowhere yet."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import Element
from uxhooks.lint.rule import Context, Hit, on_element
from uxhooks.lint.rules.helpers.document import is_example, source_of
from uxhooks.lint.rules.helpers.parts import is_named
from uxhooks.lint.rules.helpers.tree import elements_in, neighbour

# With one of these, a script probably gives the link its job.
_SCRIPTED = (
    r"on(?:click|key|(?:mouse|pointer)(?:down|up))|data-|aria-(?:controls|expanded|haspopup)|role$|id$"
    r"|wire:|hx-|x-|v-|use:|ng-|refs?$|component$"
)


@on_element("dead-link", tags=["a"], needs=['"#"', "'#'", "=#", "`#`", '"#!"'])
def dead_link(link: Element, context: Context) -> Iterator[Hit]:
    href = link.attributes.get("href")
    dead = [text for text in href.options if text.value in ("#", "#!")] if href else []
    if href is None or not dead or link.has_spread or link.in_code:
        return
    if is_example(context.document) or any(re.match(_SCRIPTED, name) for name in link.attributes):
        return
    after = neighbour(link, 1, context)
    opens_a_submenu = isinstance(after, Element) and after.tag == "ul"
    if opens_a_submenu or _leads_to_the_top(link, context):
        return
    if href.value is not None:
        yield Hit(href, "This link goes nowhere")
    else:  # in an array of links; written in place, it is the fallback of an expression
        listed = (text for text in dead if not href.start <= text.start < href.end)
        yield from (Hit(text, "This link goes nowhere") for text in listed)


def _leads_to_the_top(link: Element, context: Context) -> bool:
    """A bare fragment does scroll to the top, which a logo or "Back to top" may well mean."""
    label = f"{link.text()} {link.get('aria-label') or ''}"
    if re.search(r"(?i)\btop\W*$", label) or is_named(link, r"to-?top|scroll|brand|logo|\bjs-"):
        return True
    pictures = (each for each in islice(elements_in(link), 8) if each.tag in ("img", None))
    return any("logo" in source_of(picture, context)[:300].lower() for picture in pictures)
