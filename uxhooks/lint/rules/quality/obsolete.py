"""Markup that HTML has withdrawn."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Element
from uxhooks.lint.rule import Context, Hit, on_element

# From the HTML Standard's "Non-conforming features". <marquee> has a rule of its own.
_REPLACEMENTS = {
    "acronym": "<abbr>",
    "applet": "<object>",
    "basefont": "CSS",
    "big": "font-size",
    "blink": "still text",
    "center": "text-align or auto margins",
    "dir": "<ul>",
    "font": "CSS",
    "frameset": "<iframe> or CSS layout",
    "nobr": "white-space: nowrap",
    "strike": "<s> or <del>",
    "tt": "<code> or <kbd>",
}
_ATTRIBUTES = {"bgcolor": "background-color", "alink": "CSS", "vlink": "CSS"}
_EMAIL_MARKUP = r"""(?i)\bmso-|\[if mso|cellpadding=["']?0|react-email"""


@on_element("obsolete-markup", tags=_REPLACEMENTS, attributes=_ATTRIBUTES)
def obsolete_markup(element: Element, context: Context) -> Iterator[Hit]:
    if not element.is_native or element.in_code or _is_email(context):
        return
    if element.tag in _REPLACEMENTS:
        if not any(ancestor.tag == "svg" for ancestor in element.ancestors()):
            yield Hit(element, f"<{element.tag}> is obsolete; use {_REPLACEMENTS[element.tag]}")
        return
    for name, replacement in _ATTRIBUTES.items():
        if attribute := element.attributes.get(name):
            yield Hit(attribute, f"The {name} attribute is obsolete; use {replacement}")


def _is_email(context: Context) -> bool:
    """Mail clients still need the old markup."""
    document = context.document
    if "is_email" not in document.cache:
        by_path = re.search(r"mail|newsletter", document.path.lower())
        document.cache["is_email"] = bool(by_path or re.search(_EMAIL_MARKUP, document.text))
    return bool(document.cache["is_email"])
