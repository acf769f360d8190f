"""Images, fonts and imports that delay a page's first paint or shift its layout."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from uxhooks.lint.model import AtRule, Document, Element, Span
from uxhooks.lint.rule import Context, Hit, on_document, on_element, replace
from uxhooks.lint.rules.helpers.appearance import is_named
from uxhooks.lint.rules.helpers.document import (
    code_of,
    elements_in,
    self_and_ancestors,
    separator_like,
)
from uxhooks.lint.styles.style import Style

_GOOGLE_FONTS = r"""fonts\.googleapis\.com/css2?\?[^"')\s]+"""
_ICON_FONT = r"(?i)icon|symbol|awesome|glyph|emoji"
_SMALL_IMAGE = 200  # pixels
_INVISIBLE_TEXT = "Text stays invisible while this font loads"


@on_document("image-dimensions")
def image_dimensions(document: Document, context: Context) -> Iterator[Hit]:
    unsized = [
        image for image in document.by_tag.get("img", ()) if _reserves_no_space(image, context)
    ]
    # A selector too complex for us to match may still size them.
    if unsized and not any(
        re.search(r"\bimg\b", rule.selector) and _reserves_height(context.styles.of(rule))
        for rule in document.style_rules
    ):
        from uxhooks.lint.rules.fixing.images import sized

        message = "The page shifts when this image arrives, as no room is kept for it"
        for image in unsized:
            yield Hit(image, message, sized(image, context))


def _reserves_no_space(image: Element, context: Context) -> bool:
    if not image.is_native or image.in_code or image.may_have("height"):
        return False
    if "src" not in image.attributes or (image.get("src") or "").startswith("data:"):
        return False
    if any(name.startswith(("h-", "size-", "aspect-")) for name in image.attributes):
        return False  # UnoCSS takes utilities as attributes
    styles = context.styles
    is_all_utilities = image.classes and styles.uses_tailwind and styles.of(image).complete
    is_unstyled_jsx = context.document.language in ("jsx", "tsx") and all(
        each.tag and styles.of(each).complete for each in self_and_ancestors(image)
    )
    if not (is_all_utilities or is_unstyled_jsx or styles.is_self_contained):
        return False  # a stylesheet that we haven't read may size it
    parent = image.parent.parent if image.parent and image.parent.tag == "picture" else image.parent
    boxes = (box for box in (image, parent) if box)
    return not any(_is_ratio_box(box) or _reserves_height(styles.of(box)) for box in boxes)


def _is_ratio_box(element: Element) -> bool:
    return element.name == "AspectRatio" or is_named(element, r"\baspect-")


def _reserves_height(style: Style) -> bool:
    heights = style.all("height", "aspect-ratio", "block-size")
    return style.is_out_of_flow or style.is_dynamic or any(each.value != "auto" for each in heights)


@on_element("lazy-hero-image", tags=["img"], needs=["lazy"])
def lazy_hero_image(image: Element, context: Context) -> Iterator[Hit]:
    loading = image.attributes.get("loading")
    if loading is None or (loading.value or "").lower() != "lazy" or image.in_code:
        return
    width = image.get("width") or ""
    is_mark = any(is_named(each, "logo|avatar|icon") for each in self_and_ancestors(image, 3))
    if is_mark or (width.isdecimal() and int(width[:9]) < _SMALL_IMAGE):
        return
    if image.get("fetchpriority") == "high" or _is_first_hero_image(image, context):
        at = context.document.code.find("lazy", loading.start, loading.end)
        word = Span(loading.file, at, at + len("lazy"))
        fix = replace(word, "eager", "Load it eagerly") if at >= 0 else None
        yield Hit(loading, "The first image on screen is told to load last", fix)


def _is_first_hero_image(image: Element, context: Context) -> bool:
    style = context.styles.of(image)
    if style.value("display") == "none" or 0 < style.wide_pixels("width") < _SMALL_IMAGE:
        return False
    for element in self_and_ancestors(image, 6):
        if element.repeat != 1:
            return False
        is_hero = is_named(element, r"(?:^|[\s_-])hero(?:$|[\s_-])")
        if is_hero or element.tag in ("section", "header"):
            inside = list(islice(elements_in(element), 60))
            is_first = next((each for each in inside if each.tag == "img"), image) is image
            is_opening = len(inside) < 60 and any(each.tag == "h1" for each in inside)
            return is_first and (is_hero or is_opening)
    return False


@on_document("font-display")
def font_face_display(document: Document, context: Context) -> Iterator[Hit]:
    for rule in document.at_rules:
        if rule.name == "font-face" and _hides_text(rule, context):
            first = rule.declarations[0]
            swap = f"font-display: swap{separator_like(first)}"
            fix = replace(
                Span(first.file, first.start, first.start), swap, "Add font-display: swap"
            )
            where = Span(rule.file, rule.start, rule.start + len("@font-face"))
            yield Hit(where, _INVISIBLE_TEXT, fix)


def _hides_text(rule: AtRule, context: Context) -> bool:
    values = {declaration.name: declaration.value for declaration in rule.declarations}
    # Swapping an icon font would show stray letters while it loads.
    if "font-display" in values or re.search(_ICON_FONT, values.get("font-family", "")):
        return False
    is_fetched = re.search(r"""url\((?!\s*["']?data:)""", values.get("src", ""))
    return bool(is_fetched) and "@include" not in code_of(rule, context.document)


@on_document("font-display", needs=["fonts.googleapis.com/css"])
def hosted_font_display(document: Document, context: Context) -> Iterator[Hit]:
    links = (link.attributes.get("href") for link in document.by_tag.get("link", ()))
    spans = [
        *(href for href in links if href and href.value and href.file is document.file),
        *_imports(document),
    ]
    for span in spans:
        url = re.compile(_GOOGLE_FONTS).search(document.code, span.start, span.end)
        if (
            url
            and "display=" not in code_of(span, context.document)
            and not re.search(_ICON_FONT, url[0])
        ):
            is_whole = document.text[url.end() : url.end() + 1] in "\"')"
            joint = "&amp;" if "&amp;" in url[0] else "&"
            end = Span(span.file, url.end(), url.end())
            fix = replace(end, f"{joint}display=swap", "Add display=swap") if is_whole else None
            yield Hit(Span(span.file, *url.span()), _INVISIBLE_TEXT, fix)


@on_document("blocking-css-import")
def blocking_css_import(document: Document, context: Context) -> Iterator[Hit]:
    for rule in _imports(document):
        # A bundler inlines local files; a plain page has none.
        is_remote = re.match(r"""(?:url\(\s*)?["']?(?:https?:)?//""", rule.params)
        is_fetched = document.language == "html" and ".css" in rule.params
        if is_remote or is_fetched:
            yield Hit(rule, "Rendering waits for this stylesheet, which is requested late")


def _imports(document: Document) -> list[AtRule]:
    return [rule for rule in document.at_rules if rule.name == "import"]
