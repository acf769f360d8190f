"""Tie a visible label to the field beside it."""

from __future__ import annotations

import re

from uxhooks.lint.model import HOLE, Element
from uxhooks.lint.reference import aria
from uxhooks.lint.rule import Context, ProposedFix
from uxhooks.lint.rules.fixing.editing import add_attribute, is_jsx, unsafe_fix
from uxhooks.lint.rules.helpers.document import (
    as_written,
    elements_in,
    self_and_ancestors,
)
from uxhooks.lint.rules.helpers.semantics import role_of

_MAX_WRAPPERS = 4
_MAX_ID_WORDS = 3


def tied_to_label(field: Element, context: Context) -> ProposedFix | None:
    label, document = _label_beside(field), context.document
    if label is None or any(each.repeat != 1 for each in self_and_ancestors(field)):
        return None  # in a loop, every copy would get the same id
    text = label.text().replace(HOLE, "").strip(" *:")
    label, field = as_written(label), as_written(field)
    is_here = label.file is field.file is document.file and label is not field
    has_unknown_id = "id" in field.attributes and field.get("id") is None
    if not text or not is_here or label.may_have("for") or has_unknown_id:
        return None
    identifier = field.get("id") or _new_id(field.get("name") or text, field, context)
    if not re.fullmatch(r"[\w-]+", identifier):
        return None
    is_react = is_jsx(label, context) and not re.search(r"\sclass=", document.text)
    changes = [add_attribute(label, f'{"htmlFor" if is_react else "for"}="{identifier}"', context)]
    if not field.get("id"):
        changes.append(add_attribute(field, f'id="{identifier}"', context))
    return unsafe_fix("Tie the label to the field", *changes)


def _label_beside(field: Element) -> Element | None:
    """The label just before the field or its wrapper. A checkbox's comes after it."""
    is_toggle = role_of(field) in aria.TOGGLE_ROLES
    for current in self_and_ancestors(field, _MAX_WRAPPERS):
        siblings = current.parent.children if current.parent else []
        others = (each for each in elements_in(current) if each is not field)
        if current not in siblings or any(role_of(each) in aria.FIELD_ROLES for each in others):
            return None
        index = siblings.index(current)
        for at in (index + 1, index - 1) if is_toggle else (index - 1,):
            label = siblings[at] if 0 <= at < len(siblings) else None
            if isinstance(label, Element) and label.tag == "label":
                is_taken = any(role_of(each) in aria.FIELD_ROLES for each in elements_in(label))
                return None if is_taken or label.branch != field.branch else label
    return None


def _new_id(name: str, field: Element, context: Context) -> str:
    """A component shares its page with others, so its ids start with its own name."""
    document = context.document
    words = _words(name)[:_MAX_ID_WORDS]
    if not document.is_page:
        folder, _, file = document.path.rpartition("/")
        stem = file.partition(".")[0].lstrip("+")
        words = _words(folder.rpartition("/")[2] if stem in ("index", "page") else stem) + words
    wanted = "-".join(words)
    # All of a file's fields are fixed at once, so each remembers what the earlier ones took.
    taken = document.cache.setdefault("new ids", {})
    assert isinstance(taken, dict)
    identifier, number = wanted, 1
    while taken.get(identifier, field.start) != field.start or _is_used(identifier, document.text):
        number += 1
        identifier = f"{wanted}-{number}"
    taken[identifier] = field.start
    return identifier


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _is_used(identifier: str, text: str) -> bool:
    return bool(re.search(rf"""(?:(?i:id|for)[=(]\{{?["']?|#){identifier}(?![\w-])""", text))
