"""The part of a stylesheet that decides what text looks like, as plain data with positions."""

from __future__ import annotations

import re
from typing import TypedDict

from uxhooks.lint.model import AtRule, Document, StyleRule
from uxhooks.lint.reference import word_set
from uxhooks.lint.styles.matching import parse_complex

# What matters only once text is found to be faint: its size, and what is hidden or behind it.
LAYOUT_PROPERTIES = word_set(
    """font font-size font-weight display visibility clip text-indent z-index width height grid-area
    inset top bottom translate box-shadow backdrop-filter -webkit-backdrop-filter"""
)
# Custom properties count too.
PAINT_PROPERTIES = LAYOUT_PROPERTIES | word_set(
    """all color color-scheme background background-color background-image background-clip opacity
    -webkit-background-clip -webkit-text-fill-color -webkit-text-stroke text-shadow filter
    mix-blend-mode animation animation-name position margin-top margin-bottom border-image"""
)
_SCHEME_MIXINS = ("light", "dark")  # how postcss-preset-mantine selects a scheme
_LESS_MIXIN = r"[.#][\w-]+ ?\("
_THEME_NAME = r"(?:^|[-_])(?:dark|light|night)(?:$|[-_]?(?:mode|theme)$)"
_SWITCH = r"""(html|body|:root|)(?:\.([\w-]+)|\[([\w-]+)[~*]?=["']?([\w-]+)["']?\])(\s.*)?"""

Written = tuple[str, str, bool, int, int]  # name, value, important, start, end
Switch = tuple[str, str, str]  # "html" or "body", an attribute's name ("class" too), its value


class PaintRule(TypedDict):
    selectors: list[tuple[str, str]]  # key, text
    layer: str  # dotted, or "" outside any layer
    media: list[str]
    is_conditional: bool  # inside @supports, @container, a mixin and the like
    has_unknown: bool
    declarations: list[Written]
    classes: list[tuple[str, int, int]]  # from @apply


class Paint(TypedDict):
    rules: list[PaintRule]
    layers: list[str]  # in the order in which they are first named
    switches: list[Switch]  # what selects a named theme
    imports: list[tuple[str, str, str, int]]  # specifier, layer, media query, offset
    classes: list[str]  # every one that a selector names
    follows_system: bool  # whether the system's dark mode may change its colours


PaintIndex = dict[str, list[tuple[int, str, PaintRule]]]  # by key: order, selector, rule


def index_rules(paint: Paint) -> PaintIndex:
    index: PaintIndex = {}
    for order, rule in enumerate(paint["rules"]):
        for key, text in rule["selectors"]:
            index.setdefault(key, []).append((order, text, rule))
    return index


def empty_paint() -> Paint:
    return Paint(rules=[], layers=[], switches=[], imports=[], classes=[], follows_system=False)


def read_paint(document: Document) -> Paint:
    paint = empty_paint()
    for at_rule in document.at_rules:
        if at_rule.name == "layer":
            outer = _layer(at_rule.context)
            names = at_rule.params.replace(",", " ").split() or [str(at_rule.start)]
            paint["layers"] += [f"{outer}.{name}".lstrip(".") for name in names]
        elif at_rule.name in ("import", "use", "forward"):
            _read_import(at_rule, paint)
        elif at_rule.name == "theme":
            root = StyleRule(document.file, (":root",), at_rule.start, at_rule.end)
            root.declarations = at_rule.declarations
            _read_rule(root, paint, "theme")
    for rule in document.style_rules:
        if not any(at.name.endswith("keyframes") for at in rule.context):
            _read_rule(rule, paint, _layer(rule.context))
    selectors = " ".join(selector for rule in document.style_rules for selector in rule.selectors)
    classes = {name.replace("\\", "") for name in re.findall(r"\.((?:[\w-]|\\.)+)", selectors)}
    paint["classes"] = sorted(
        classes | {at.params for at in document.at_rules if at.name == "utility"}
    )
    paint["follows_system"] = "color-scheme" in document.text
    return paint


def _layer(context: tuple[AtRule, ...]) -> str:
    if any(at.name == "utility" for at in context):
        return "utilities"
    return ".".join(at.params or str(at.start) for at in context if at.name == "layer")


def _read_import(at_rule: AtRule, paint: Paint) -> None:
    source = r"""\s*,?\s*(?:url\(\s*["']?([^"')]*)["']?\s*\)|["']([^"']*)["'])"""
    rest, specifiers = re.sub(r"^\([\w\s,]*\)", "", at_rule.params), []  # Less's options
    while named := re.match(source, rest):
        specifiers.append(named[1] or named[2] or "")
        rest = rest[named.end() :]
    layered = re.search(r"\blayer\b(?:\(([\w.-]+)\))?", rest)
    layer = (layered[1] or str(at_rule.start)) if layered else ""
    media = re.sub(r"\b\w+\([^)]*\)|\blayer\b|\bimportant\b", "", rest).strip()
    paint["layers"] += [layer] if layer else []
    for specifier in specifiers:
        query = media if at_rule.name == "import" else ""
        paint["imports"].append((specifier, layer, query, at_rule.start))


def _read_rule(rule: StyleRule, paint: Paint, layer: str) -> None:
    declarations = [
        (found.name, found.value, found.important, found.start, found.end)
        for found in rule.declarations
        if found.name in PAINT_PROPERTIES or found.name.startswith("--")
    ]
    has_unknown = rule.has_unknown or any(found.name == "composes" for found in rule.declarations)
    if not (declarations or rule.classes or has_unknown):
        return
    selectors, media, is_conditional = list(rule.selectors), [], False
    for at_rule in rule.context:
        if at_rule.name == "utility":
            selectors = [selector.replace("&", f".{at_rule.params}") for selector in selectors]
        elif at_rule.name == "media":
            media.append(at_rule.params)
        elif at_rule.name == "mixin" and at_rule.params in _SCHEME_MIXINS:
            media.append(f"(prefers-color-scheme: {at_rule.params})")
        elif at_rule.name != "layer":
            is_conditional = True
    selectors = [text for text in selectors if not re.match(_LESS_MIXIN, text)]
    keyed = [(parse_complex(text).key, text) for text in selectors if "&" not in text]
    if not keyed:
        return
    paint["rules"].append(
        PaintRule(
            selectors=keyed,
            layer=layer,
            media=media,
            is_conditional=is_conditional,
            has_unknown=has_unknown,
            declarations=declarations,
            classes=[(token.name, token.start, token.end) for token in rule.classes],
        )
    )
    variables = sum(name.startswith("--") for name, *_ in declarations)
    for selector in selectors:
        if (switch := theme_switch(selector, variables)) and switch not in paint["switches"]:
            paint["switches"].append(switch)


def theme_switch(selector: str, variables: int = 0) -> Switch | None:
    """The class or attribute of the root that a selector such as `body.dark p` asks for."""
    match = re.fullmatch(_SWITCH, selector)
    if not match:
        return None
    root, class_name, attribute, value, descendant = match.groups("")
    is_palette = variables > 1 and not descendant and (root or "theme" in selector)
    if is_palette or "theme" in attribute or re.search(_THEME_NAME, class_name or value):
        return "body" if root == "body" else "html", attribute or "class", class_name or value
    return None
