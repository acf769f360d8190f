"""The variables, theme keys and rules of one stylesheet or Tailwind config, as plain data."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypedDict

from uxhooks.lint.model import HOLE, Declaration, Document, StyleRule
from uxhooks.lint.styles.paint_rules import Paint, empty_paint, read_paint
from uxhooks.lint.styles.selectors import context_variant, parse_selector

DARK_CLASS = ":is(.dark *)"  # what `dark:` means when a class switches it
OPEN_PALETTE = "open-palette"  # a token: something unread may redefine Tailwind's own colours
_PARAMETER = r"[(,]\s*(\$[\w-]+)"
# Where an at-rule gives a Sass variable a value of its own.
_BINDINGS = dict.fromkeys(("mixin", "function", "use", "forward"), _PARAMETER) | {
    "each": r"(\$[\w-]+)(?=.*\sin\s)",
    "for": r"^\$[\w-]+",
}
_ROOTS = {":root", "html", "body", ":host", "*"}


class SharedRule(TypedDict):
    selectors: list[tuple[str, str]]  # key, text
    variant: list[str]  # of the enclosing at-rules
    declarations: list[tuple[str, str, bool]]  # name, value, important
    classes: list[str]  # from @apply


class Sheet(TypedDict):
    tailwind: int  # the major version that it calls for, or 0
    variables: dict[str, str]  # `--custom` and `$scss`, in the default mode
    dark: dict[str, str]
    ambiguous: list[str]  # variables that some selector sets to another value
    tokens: dict[str, str]  # the Tailwind theme, under Tailwind 4's names
    keyframes: dict[str, list[tuple[str, str]]]
    rules: list[SharedRule]
    paint: Paint
    is_unread: bool  # too large, or nested too deeply


def empty_sheet() -> Sheet:
    return Sheet(
        tailwind=0,
        variables={},
        dark={},
        ambiguous=[],
        tokens={},
        keyframes={},
        rules=[],
        paint=empty_paint(),
        is_unread=False,
    )


def read_definitions(document: Document) -> Sheet:
    """Everything but the rules, which a file's own elements take straight from the document."""
    sheet = empty_sheet()
    _read_at_rules(document, sheet)
    _read_scss_variables(document, sheet)
    scoped: list[Declaration] = [d for element in document.elements for d in element.style]
    for rule in document.style_rules:
        if rule.context and rule.context[-1].name.endswith("keyframes"):
            steps = sheet["keyframes"].setdefault(rule.context[-1].params, [])
            steps += [(found.name, found.value) for found in rule.declarations]
        elif custom := [found for found in rule.declarations if found.name.startswith("--")]:
            mode = _mode(rule)
            if mode is None:
                scoped += custom
            else:
                target = sheet["dark"] if mode == "dark" else sheet["variables"]
                target.update((found.name, found.value) for found in custom)
    for found in scoped:
        if found.name.startswith("--"):
            sheet["variables"].setdefault(found.name, found.value)
            sheet["ambiguous"].append(found.name)
    sheet["ambiguous"] = sorted(set(sheet["ambiguous"]))
    return sheet


def read_sheet(document: Document) -> Sheet:
    sheet = read_definitions(document)
    sheet["paint"] = read_paint(document)
    for rule in document.style_rules:
        declarations = [
            (found.name, found.value, found.important)
            for found in rule.declarations
            if not found.name.startswith("--")
        ]
        if (selectors := element_selectors(rule)) and (declarations or rule.classes):
            variant = list(context_variant(rule.context))
            classes = [token.name for token in rule.classes]
            shared = SharedRule(
                selectors=selectors, variant=variant, declarations=declarations, classes=classes
            )
            sheet["rules"].append(shared)
    return sheet


def element_selectors(rule: StyleRule) -> list[tuple[str, str]]:
    """The rule's selectors that can be matched against markup, each after its key."""
    selectors: Iterable[str] = rule.selectors
    for at_rule in rule.context:
        if at_rule.name == "mixin" or at_rule.name.endswith("keyframes"):
            return []
        if at_rule.name == "utility":
            selectors = [selector.replace("&", f".{at_rule.params}") for selector in selectors]
    return [(key, s) for s in selectors if "&" not in s and (key := parse_selector(s).key)]


def _mode(rule: StyleRule) -> str | None:
    """Which page-wide mode the rule sets variables for; None when it sets them for a part."""
    outer = context_variant(rule.context)
    if not outer and not _ROOTS.isdisjoint(rule.selectors):
        return "light"
    for selector in map(parse_selector, rule.selectors):
        if selector.key in ("html", "body") and "dark" in (*outer, *selector.variant):
            return "dark"
    return None


def _read_at_rules(document: Document, sheet: Sheet) -> None:
    for at_rule in document.at_rules:
        if at_rule.name == "tailwind":
            sheet["tailwind"] = sheet["tailwind"] or 3
        elif at_rule.name == "import" and re.match(r"['\"]tailwindcss\b", at_rule.params):
            is_old = re.match(r".tailwindcss/(base|components|utilities)['\"]", at_rule.params)
            sheet["tailwind"] = 3 if is_old else 4
            if prefix := re.search(r"prefix\((\w+)\)", at_rule.params):
                sheet["tokens"]["prefix"] = f"{prefix[1]}:"
        elif at_rule.name in ("custom-variant", "variant") and re.match(r"dark\b", at_rule.params):
            selector = at_rule.params.removeprefix("dark").strip()
            if "&" in selector:
                sheet["tokens"]["dark-variant"] = ":is" + selector.replace("&", "*")
            elif at_rule.name == "custom-variant" and "@media" not in selector:
                sheet["tokens"]["dark-variant"] = DARK_CLASS
        elif at_rule.name == "config" and "tailwind.config." not in at_rule.params:
            sheet["tokens"][OPEN_PALETTE] = HOLE
        elif at_rule.name == "theme":
            sheet["tailwind"] = 4
            for found in at_rule.declarations:
                by_value = "inline" in at_rule.params or found.value == "initial"
                sheet["tokens"][found.name] = found.value if by_value else f"var({found.name})"
                sheet["variables"][found.name] = found.value


def _read_scss_variables(document: Document, sheet: Sheet) -> None:
    for found in document.variables:
        if sheet["variables"].setdefault(found.name, found.value) != found.value:
            sheet["ambiguous"].append(found.name)
            if not is_default(found) and found.name not in found.value:
                sheet["variables"][found.name] = found.value
    for at_rule in document.at_rules:
        if at_rule.name in _BINDINGS:
            sheet["ambiguous"] += re.findall(_BINDINGS[at_rule.name], at_rule.params)
    if document.language == "less":  # whose mixins are written as selectors
        heads = " ".join(rule.selector for rule in document.style_rules if "(" in rule.selector)
        sheet["ambiguous"] += re.findall(_PARAMETER, heads)


def is_default(variable: Declaration) -> bool:
    """Whether a Sass variable keeps any value that it was given before."""
    return "!default" in variable.source
