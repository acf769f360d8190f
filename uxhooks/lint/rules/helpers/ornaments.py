"""Text that is seen more than read, so that faint colours do little harm."""

from __future__ import annotations

import re

from uxhooks.lint.model import Element, StyleRule
from uxhooks.lint.rule import Context
from uxhooks.lint.rules.helpers.appearance import is_named
from uxhooks.lint.rules.helpers.document import self_and_ancestors

_ICON_FONT = r"material-(?:icons|symbols)|\b(?:mat|md|v)-icon\b"  # the text names a glyph
_WORDMARK = r"(?:logo|wordmark|navbar-brand)(?:-text)?(?![\w-])"  # WCAG exempts it
_AVATAR = r"(?:avatar|profile-pic|initials)(?![\w-])"  # its letters stand in for a picture
# Their colours are the other company's.
_OTHER_BRAND = (
    r"(?<![a-z])(?:twitter|facebook|linkedin|whatsapp|telegram|reddit|mastodon|bluesky|discord"
    r"|instagram|youtube|pinterest|patreon|ko-?fi|paypal)(?![a-z])"
)
_EMBED = r"instagram-media|twitter-tweet|tiktok-embed|mastodon-embed"  # a script replaces it
_SYNTAX_THEME = r"\.(?:chroma|highlight|codehilite|token)(?![\w-])[ .]|\.(?:hljs|cm|ace)[-_]"
_COUNTER = r"[\d\s.#/]+|\W*0?\W*(?:String\()?(?:i|idx|index) \+ 1\b.*"
_MAX_ICON_BUTTON = 64  # pixels


def is_ornament(element: Element, is_large: bool) -> bool:
    """An icon, an avatar, a wordmark, another company's button, or a step's large "01"."""
    if is_named(element, f"{_ICON_FONT}|{_AVATAR}") or (is_large and _is_counter(element)):
        return True
    if any(is_named(each, _EMBED) for each in element.ancestors()):
        return True
    near = self_and_ancestors(element, 2)
    return any(is_named(each, f"{_WORDMARK}|{_OTHER_BRAND}") for each in near)


def _is_counter(element: Element) -> bool:
    """A figure such as "4,312" or "98%" is there to be read."""
    written = "".join(node.source for node in element.children).strip()
    is_short = len(element.text()) <= 3
    return is_short and bool(re.fullmatch(_COUNTER, written)) and not re.match(r"[1-9]\d", written)


def styles_ornament(rule: StyleRule, context: Context) -> bool:
    """The same for a rule whose elements are unseen, and for highlighted code."""
    pattern = f"{_OTHER_BRAND}|{_SYNTAX_THEME}"
    if all(re.search(pattern, each.lower()) for each in rule.selectors):
        return True
    return any(_is_icon_sized(each, context) for each in _with_base_rules(rule, context))


def _with_base_rules(rule: StyleRule, context: Context) -> list[StyleRule]:
    """The rule, and the `.fab` that a `.fab.active` or a `.fab--new` builds on."""
    return [
        other
        for other in context.document.style_rules
        if rule.selector.startswith(other.selector)
        and re.fullmatch(r"(?:(?:[.:]|--)[\w-]+)*", rule.selector[len(other.selector) :])
    ]


def _is_icon_sized(rule: StyleRule, context: Context) -> bool:
    style = context.styles.own(rule)
    return 0 < style.wide_pixels("width") == style.wide_pixels("height") <= _MAX_ICON_BUTTON
