"""Typefaces and headlines."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import ClassToken, Document, Element, Span, Styled, StyleRule, Text
from uxhooks.lint.reference import visual
from uxhooks.lint.rule import Context, Hit, on_declaration, on_document, on_element
from uxhooks.lint.rules.fixing.editing import restyled
from uxhooks.lint.rules.helpers.appearance import is_in_hero, is_named, is_vivid, wide_font_size
from uxhooks.lint.rules.helpers.document import declaration_or_element, word_count
from uxhooks.lint.styles.selectors import parse_selector
from uxhooks.lint.styles.style import Resolved
from uxhooks.lint.styles.values import font_families, font_pixels, quantity

_MAX_FAMILIES = 3
_HEADLINE_CLASS = r"headline|hero[_-]+(?:title|heading)"


def _primary_family(value: str) -> str:
    """The family that a font list asks for first, or "" if it is a system, code or icon font."""
    family = next(iter(font_families(value)), "")
    family = re.sub(r"(?i)[ -]?(?:variable|var)$", "", family)
    return "" if re.search(visual.UTILITY_FONT, family.lower()) else family


def _is_brand_font(family: str, context: Context) -> bool:
    return family.lower() in (font.lower() for font in context.brand_fonts)


def _is_default_font(family: str, context: Context) -> bool:
    return family.lower() in visual.DEFAULT_DISPLAY_FONTS and not _is_brand_font(family, context)


@on_document("default-display-font")
def default_display_font(document: Document, context: Context) -> Iterator[Hit]:
    declared = context.styles.declared("font-family")
    # A shared class such as `.font-poppins` counts only when a heading uses it.
    for headline in document.by_tag.get("h1", ()):
        applied = context.styles.of(headline).get("font-family")
        if applied and applied.external and isinstance(applied.cause, ClassToken):
            declared.append((headline, applied))
    for node, found in declared:
        family = _primary_family(found.value)
        if not _is_default_font(family, context):
            continue
        sets_headings = is_named(node, rf"(?<![\w.-])h[12]\b|{_HEADLINE_CLASS}")
        sets_page = is_named(node, r"(?<![\w.-])(?:body|html|root)\b(?![\w-]| \S)|^\*$") or (
            isinstance(node, Element) and node.tag in ("body", "html")
        )
        if sets_headings or (sets_page and not _has_second_family(family, context)):
            yield Hit(found, f"Headings are set in {family}, a common default")
            return


def _has_second_family(family: str, context: Context) -> bool:
    """Whether the file or the theme has a second family, which headings may use."""
    styles = context.styles
    values = [found.value for _, found in styles.declared("font-family")]
    values += [
        styles.variables.resolve(value)
        for name, value in (*styles.variables.tokens.items(), *styles.variables.values.items())
        if re.search(r"font.*(?:display|head|serif)|(?:display|head).*font", name)
    ]
    return any(
        _primary_family(value) not in ("", family) or "serif" in font_families(value)[:1]
        for value in values
    )


@on_document("default-display-font", needs=["next/font/google"])
def default_next_font(document: Document, context: Context) -> Iterator[Hit]:
    loaded = [
        (local, name.replace("_", " "))
        for local, (module, name) in document.imports.items()
        if module.startswith(("next/font/", "@next/font/")) and _primary_family(name)
    ]
    if len(loaded) == 1 and _is_default_font(loaded[0][1], context):
        local, family = loaded[0]
        if call := re.search(rf"\b{re.escape(local)}(?=\()", document.code):
            message = f"{family}, a common default, is the only typeface loaded"
            yield Hit(Span(document.file, *call.span()), message)


@on_element("oversized-headline", tags=["h1", "h2"])
def oversized_headline(headline: Element, context: Context) -> Iterator[Hit]:
    size = wide_font_size(headline, context)
    style = context.styles.of(headline)
    weight = style.wide_value("font-weight") or ("400" if context.styles.uses_tailwind else "700")
    is_heavy = weight in ("bold", "700", "800", "900")
    # A word or two is fine at this size; a sentence fills the screen.
    if size >= (72 if is_heavy else 88) and word_count(headline) >= (3 if size >= 96 else 4):
        found = style.widest("font-size")
        where = declaration_or_element(found, headline) if found else headline
        yield Hit(where, f"A whole sentence is set at {size:g}px")


@on_declaration("oversized-headline", "font-size", needs=["h1", "hero", "headline"])
def oversized_headline_rule(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    """The text is unknown in a stylesheet, so only sizes too big for any sentence count."""
    if isinstance(node, StyleRule) and not context.document.elements:
        size = font_pixels(found.value) or 0
        is_main = any(parse_selector(each).key == "h1" for each in node.selectors)
        if size >= 96 and (is_main or is_named(node, _HEADLINE_CLASS)):
            yield Hit(found, f"The main heading is set at {size:g}px")


@on_declaration("crushed-tracking", "letter-spacing")
def crushed_tracking(node: Styled, found: Resolved, context: Context) -> Iterator[Hit]:
    amount, unit = quantity(found.value) or (0.0, "")
    if amount >= 0 or "keyframes" in found.variant:
        return
    if unit != "em":
        size = font_pixels(context.styles.of(node).wide_value("font-size"))
        amount = (found.pixels or 0) / size if size else 0
    if amount <= -0.05:
        fix = restyled(found, context, "tracking-tight", "-0.025em")
        yield Hit(found, f"Letters are squeezed by {-amount:.2g}em", fix)


@on_element("accent-word-headline", tags=["h1", "h2"])
def accent_word_headline(headline: Element, context: Context) -> Iterator[Hit]:
    size = wide_font_size(headline, context)
    if (size < 30 if size else headline.tag != "h1") or word_count(headline) < 2:
        return
    parts = [e for e in headline.child_elements() if e.tag in ("span", "em", "i", "strong", "b")]
    accents = [part for part in parts if 0 < word_count(part) <= 5 and _is_accented(part, context)]
    if not accents and (size >= 48 or is_in_hero(headline, context)):
        accents = [part for part in parts if part.tag == "em" and 0 < word_count(part) <= 2]
    accents = [part for part in accents if any(map(str.isalnum, part.text()))]
    has_plain_words = len(parts) > len(accents) or any(
        isinstance(c, Text) for c in headline.children
    )
    if accents and has_plain_words:
        yield Hit(accents[0], f'"{accents[0].text()}" is picked out from the rest of the headline')


def _is_accented(part: Element, context: Context) -> bool:
    style = context.styles.of(part)
    if clips := style.all("background-clip"):
        # A gradient written in this file is reported by gradient-text.
        return all(clip.external for clip in clips)
    if color := style.get("color"):
        return is_vivid(color.color) if color.color else "primary" in color.written
    is_italic = part.tag in ("em", "i") or style.value("font-style") == "italic"
    is_named_accent = bool({"text-primary", "text-accent"} & {*style.unrecognised})
    return is_named_accent or (is_italic and "font-family" in style)


@on_document("flat-type-scale", needs=["h1"])
def flat_type_scale(document: Document, context: Context) -> Iterator[Hit]:
    # A component shows too little of the page to judge its scale.
    if document.is_page:
        nodes: dict[str, Styled] = {tag: e[0] for tag, e in document.by_tag.items() if tag and e}
    else:
        rules = [rule for rule in document.style_rules if _is_unconditional(rule)]
        nodes = {selector: rule for rule in rules for selector in rule.selectors}
    sizes = {
        tag: context.styles.of(nodes[tag]).widest("font-size")
        for tag in ("h1", "h2", "p", "body")
        if tag in nodes
    }
    top, second, body = sizes.get("h1"), sizes.get("h2"), sizes.get("p") or sizes.get("body")
    if not top or not second or (not body and not document.is_page):
        return
    largest, base = top.pixels, body.pixels if body else 16.0
    is_resized = any(rule.context and "h1" in rule.selectors for rule in document.style_rules)
    if largest and base and not is_resized and max(largest, second.pixels or 99) < base * 1.26:
        yield Hit(top, f"The main heading is {largest:g}px beside {base:g}px body text")


def _is_unconditional(rule: StyleRule) -> bool:
    return all(at_rule.name == "layer" for at_rule in rule.context) and any(
        found.name in ("font", "font-size") for found in rule.declarations
    )


@on_document("too-many-fonts")
def too_many_fonts(document: Document, context: Context) -> Iterator[Hit]:
    first_uses: dict[str, tuple[str, Resolved]] = {}
    for node, found in context.styles.declared("font-family"):
        family = _primary_family(found.value)
        # A font for another language, or one that the user picks, replaces a family.
        is_alternative = found.variant or found.branch or is_named(node, r"lang\b|^\.font-")
        if family and not is_alternative and not _is_brand_font(family, context):
            first_uses.setdefault(family.lower(), (family, found))
    if len(first_uses) > _MAX_FAMILIES:
        families = ", ".join(family for family, _ in first_uses.values())
        _, one_too_many = list(first_uses.values())[_MAX_FAMILIES]
        yield Hit(one_too_many, f"{len(first_uses)} typefaces in one file: {families}")
