"""What delays a page's first paint or shifts it afterwards."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import AtRule, Document, Element
from uxhooks.lint.rule import Context, Edit, Hit, on_document, on_element
from uxhooks.lint.rules._looks import elements_in, is_named, source
from uxhooks.lint.styles.style import Style

_GOOGLE_FONTS = r"""fonts\.googleapis\.com/css2?\?[^"')\s]+"""
_ICON_FONT = r"(?i)icon|symbol|awesome|glyph|emoji"
_SMALL_IMAGE = 200  # pixels


@on_element("image-dimensions", tags=["img"])
def image_dimensions(image: Element, context: Context) -> Iterator[Hit]:
    if not image.is_native or image.in_code or image.may_have("height"):
        return
    if "src" not in image.attributes or (image.get("src") or "").startswith("data:"):
        return
    styles = context.styles
    # Elsewhere, a stylesheet that we haven't matched to the image may size it.
    if not (styles.is_self_contained or (image.classes and styles.uses_tailwind)):
        return
    if not (styles.of(image).complete or styles.is_self_contained):
        return
    parent = image.parent.parent if image.parent and image.parent.tag == "picture" else image.parent
    boxes = [image, parent] if parent else [image]
    if any(_reserves_height(box, styles.of(box)) for box in boxes):
        return
    if not any(
        re.search(r"\bimg\b", rule.selector) and _reserves_height(None, styles.of(rule))
        for rule in context.document.style_rules
    ):
        yield Hit(image, "The page shifts when this image arrives, as no room is kept for it")


def _reserves_height(element: Element | None, style: Style) -> bool:
    if element and (element.name == "AspectRatio" or is_named(element, r"\baspect-")):
        return True
    heights = style.all("height", "aspect-ratio", "block-size")
    return style.is_lifted or style.is_dynamic or any(each.value != "auto" for each in heights)


@on_element("lazy-hero-image", tags=["img"], needs=["lazy"])
def lazy_hero_image(image: Element, context: Context) -> Iterator[Hit]:
    loading = image.attributes.get("loading")
    if loading is None or (loading.value or "").lower() != "lazy" or image.in_code:
        return
    width = image.get("width") or ""
    if (width.isdecimal() and int(width[:9]) < _SMALL_IMAGE) or is_named(image, "logo|avatar|icon"):
        return
    if image.get("fetchpriority") == "high" or _leads_the_hero(image, context):
        at = context.document.text.find("lazy", loading.start, loading.end)
        edit = Edit(at, at + len("lazy"), "eager") if at >= 0 else None
        yield Hit(loading, "The first image on screen is told to load last", edit)


def _leads_the_hero(image: Element, context: Context) -> bool:
    style = context.styles.of(image)
    if style.value("display") == "none" or 0 < style.wide_pixels("width") < _SMALL_IMAGE:
        return False
    for element in (image, *islice(image.ancestors(), 5)):
        if element.repeat != 1:
            return False
        is_hero = is_named(element, r"(?:^|[\s_-])hero(?:$|[\s_-])")
        if is_hero or element.tag in ("section", "header"):
            inside = list(islice(elements_in(element), 60))
            is_first = next((each for each in inside if each.tag == "img"), image) is image
            is_opening = len(inside) < 60 and any(each.tag == "h1" for each in inside)
            return is_first and (is_hero or is_opening)
    return False


@on_document("font-display", needs=["@font-face"])
def font_face_display(document: Document, context: Context) -> Iterator[Hit]:
    for rule in document.at_rules:
        if rule.name == "font-face" and _hides_text(rule, context):
            first = rule.declarations[0]
            line = document.text[max(0, first.start - 80) : first.start].rpartition("\n")[2]
            gap = " " if line.strip() else f"\n{line}"
            edit = Edit(first.start, first.start, f"font-display: swap;{gap}")
            where = rule.start, rule.start + len("@font-face")
            yield Hit(where, "Text stays invisible while this font loads", edit)


def _hides_text(rule: AtRule, context: Context) -> bool:
    values = {declaration.name: declaration.value for declaration in rule.declarations}
    # An icon font is better unseen than swapped for letters.
    if "font-display" in values or re.search(_ICON_FONT, values.get("font-family", "")):
        return False
    is_fetched = re.search(r"""url\((?!\s*["']?data:)""", values.get("src", ""))
    return bool(is_fetched) and "@include" not in source(rule, context)


@on_document("font-display", needs=["fonts.googleapis.com/css"])
def hosted_font_display(document: Document, context: Context) -> Iterator[Hit]:
    links = (link.attributes.get("href") for link in document.by_tag.get("link", ()))
    spans = [*(href for href in links if href and href.value), *_imports(document)]
    for span in spans:
        url = re.compile(_GOOGLE_FONTS).search(document.text, span.start, span.end)
        if url and "display=" not in source(span, context) and not re.search(_ICON_FONT, url[0]):
            is_whole = document.text[url.end() : url.end() + 1] in "\"')"
            joint = "&amp;" if "&amp;" in url[0] else "&"
            edit = Edit(url.end(), url.end(), f"{joint}display=swap") if is_whole else None
            yield Hit(url.span(), "Text stays invisible while this font loads", edit)


@on_document("blocking-css-import", needs=["@import"])
def blocking_css_import(document: Document, context: Context) -> Iterator[Hit]:
    for rule in _imports(document):
        # A bundler inlines local files; a plain page has none.
        is_remote = re.match(r"""(?:url\(\s*)?["']?(?:https?:)?//""", rule.params)
        is_fetched = document.language == "html" and ".css" in rule.params
        if is_remote or is_fetched:
            yield Hit(rule, "Rendering waits for this stylesheet, which is requested late")


def _imports(document: Document) -> list[AtRule]:
    return [rule for rule in document.at_rules if rule.name == "import"]
