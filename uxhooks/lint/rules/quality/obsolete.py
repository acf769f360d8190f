"""Markup that HTML has withdrawn."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element
from uxhooks.lint.reference.html import OBSOLETE_ATTRIBUTES, OBSOLETE_ELEMENTS
from uxhooks.lint.rule import Context, Hit, on_element
from uxhooks.lint.rules.helpers.document import once_per_document
from uxhooks.lint.rules.helpers.tree import is_in_svg

_EMAIL_MARKUP = r"""(?i)\bmso-|\[if mso|cellpadding=["']?0|react-email"""


@on_element("obsolete-markup", tags=OBSOLETE_ELEMENTS, attributes=OBSOLETE_ATTRIBUTES)
def obsolete_markup(element: Element, context: Context) -> Iterator[Hit]:
    if not element.is_native or element.in_code or _is_email(context.document):
        return
    if element.tag in OBSOLETE_ELEMENTS:
        if not is_in_svg(element):
            replacement = OBSOLETE_ELEMENTS[element.tag]
            yield Hit(element, f"<{element.tag}> is obsolete; use {replacement}")
        return
    for name, replacement in OBSOLETE_ATTRIBUTES.items():
        if attribute := element.attributes.get(name):
            yield Hit(attribute, f"The {name} attribute is obsolete; use {replacement}")


@once_per_document
def _is_email(document: Document) -> bool:
    """Mail clients still need the old markup."""
    by_path = re.search(r"mail|newsletter", document.path.lower())
    return bool(by_path or re.search(_EMAIL_MARKUP, document.text))
