"""ARIA that browsers can't use: unknown attributes, values and roles, and missing states."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from uxhooks.lint.model import Attribute, Document, Element, Span
from uxhooks.lint.reference import aria, markers
from uxhooks.lint.rule import Context, Hit, on_document, on_element, replace
from uxhooks.lint.rules.helpers.semantics import (
    explicit_role,
    implicit_role,
    is_focusable,
    is_slot_or_include,
    keyword,
    known_values,
    may_be_hidden,
    may_gain_attributes,
    may_have_text,
)

# Each can only mean one attribute, so the fix is safe.
_MISSPELLINGS = {
    "aria-labeledby": "aria-labelledby",
    "aria-labelled-by": "aria-labelledby",
    "aria-described-by": "aria-describedby",
}


def _aria_attributes(document: Document) -> Iterator[tuple[Element, Attribute]]:
    """On native elements only: a component may define any `aria-` prop that it likes."""
    for element in document.elements:
        if element.tag is not None and not element.in_code:
            for name, attribute in element.attributes.items():
                if name.startswith("aria-"):
                    yield element, attribute


def _suggestion(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:40], sorted(choices), n=1, cutoff=0.75)
    return f"; did you mean {close[0]}?" if close else ""


@on_document("aria-attribute", needs=["aria-"])
def aria_attribute(document: Document, context: Context) -> Iterator[Hit]:
    for element, attribute in _aria_attributes(document):
        name = attribute.name
        if name in aria.ATTRIBUTES or name == "aria-":  # the rest of the name is template code
            continue
        start = attribute.start + attribute.source.lower().find(name)
        span, right = Span(attribute.file, start, start + len(name)), _MISSPELLINGS.get(name)
        is_free = right not in element.attributes
        fix = replace(span, right, f"Rename it to {right}") if right and is_free else None
        yield Hit(span, f"{name} is not an ARIA attribute{_suggestion(name, aria.ATTRIBUTES)}", fix)


@on_document("aria-value", needs=["aria-"])
def aria_value(document: Document, context: Context) -> Iterator[Hit]:
    for element, attribute in _aria_attributes(document):
        for option in known_values(element, attribute.name):
            value = option.value.strip()
            if value and (expected := _expected(attribute.name, value.lower())):
                yield Hit(attribute, f'{attribute.name} takes {expected}, not "{value}"')
                break


def _expected(name: str, value: str) -> str | None:
    """What the attribute takes, if this value is not that."""
    if name in aria.INTEGERS:
        return None if re.fullmatch(r"[-+]?\d+", value) else "a whole number"
    if name in aria.NUMBERS:
        return None if re.fullmatch(r"[-+]?(?:\d*\.)?\d+(?:e[-+]?\d+)?", value) else "a number"
    allowed = aria.TOKEN_VALUES.get(name)
    tokens = value.split() if name in aria.TOKEN_LISTS else [value]
    if allowed is None or all(token in allowed for token in tokens):
        return None
    return f"{', '.join(allowed[:-1])} or {allowed[-1]}"


@on_element("role-valid", attributes=["role"])
def role_valid(element: Element, context: Context) -> Iterator[Hit]:
    for option in known_values(element, "role") if element.tag else ():
        tokens = option.value.lower().split()
        if tokens and aria.ROLES.isdisjoint(tokens) and not may_be_hidden(element, context):
            hint = _suggestion(tokens[0], aria.ROLES)
            yield Hit(option, f'"{" ".join(tokens)}" is not an ARIA role{hint}')


def _inherits_attributes(element: Element, document: Document) -> bool:
    """Vue hands a caller's attributes to the root, which is how a wrapper gets its state."""
    is_root = document.language == "vue" and document.roots == [element]
    return is_root and any(map(is_slot_or_include, element.descendants()))


@on_element("role-required-state", attributes=["role"])
def role_required_state(element: Element, context: Context) -> Iterator[Hit]:
    role = explicit_role(element)
    if role not in aria.REQUIRED_STATES or not element.is_native or may_gain_attributes(element):
        return
    is_managed = element.file.is_library or markers.TRIGGER in element.attributes
    if is_managed or _inherits_attributes(element, context.document):
        return
    native = implicit_role(element)
    if native in (role, None) or (native in aria.TOGGLE_ROLES and role in aria.TOGGLE_ROLES):
        return
    if role == "separator" and not is_focusable(element):
        return
    missing = [name for name in aria.REQUIRED_STATES[role] if not may_have_text(element, name)]
    if role == "combobox" and keyword(element, "aria-expanded") != "true":
        # While it is closed, the list that it would control need not exist.
        missing = [name for name in missing if name != "aria-controls"]
    if missing and not may_be_hidden(element, context):
        yield Hit(element.attributes["role"], f'role="{role}" needs {" and ".join(missing)}')
