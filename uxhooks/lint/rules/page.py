"""The page as a whole: its language, title, zoom and refresh."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.lint.model import Document, Element, Span, Text, Unknown
from uxhooks.lint.reference import word_set
from uxhooks.lint.rule import Context, Hit, ProposedFix, on_document, on_element, replace
from uxhooks.lint.rules.helpers.document import JSX_LANGUAGES, is_error_page, is_in_svg, part_of
from uxhooks.lint.rules.helpers.page_scripts import page_scripts
from uxhooks.lint.rules.helpers.semantics import keyword, known_values, may_have_text

_BUILD_TOKEN = r"[%${\[]|^__|^@"  # such as SvelteKit's %lang%, replaced before it is served
_ZOOM_SETTING = r"(?i)(?<![\w-])(user-scalable|maximum-scale)\s*=\s*([^\s,;]*)"
_LEADING_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)"
_TWENTY_HOURS = 72_000
_NOTICE_TAGS = word_set("html head meta title link style script noscript body p a br")
_MAX_NOTICE_WORDS = 25
_BUILDS_PAGE = r"\bimport\b|innerHTML|createElement|document\.write"
_SETS_TITLE = r"document\.title\s*=(?!=)"


def _is_seldom_seen(document: Document) -> bool:
    """An error page, a redirect or a script's helper: it has a line or two of text at most."""
    redirects = any(
        keyword(meta, "http-equiv") == "refresh"
        and any(re.match(r"\s*0\b", each.value) for each in _contents(meta))
        and not any(each.tag == "noscript" for each in meta.ancestors())
        for meta in document.by_tag.get("meta", ())
    )
    return redirects or is_error_page(document.path) or _only_runs_script(document)


def _contents(meta: Element) -> tuple[Text, ...]:
    """Partly known values too: a template usually fills in a redirect's address."""
    content = meta.attributes.get("content")
    return content.options if content else ()


def _only_runs_script(document: Document) -> bool:
    """Whether it has no interface, and no script from elsewhere that could build one."""
    scripts = document.by_tag.get("script", ())
    if not scripts or any(each.may_have("src") for each in scripts):
        return False
    if not document.by_tag.keys() <= _NOTICE_TAGS or re.search(_BUILDS_PAGE, document.code):
        return False
    words = sum(len(text.value.split()) for text in document.texts)
    return words <= _MAX_NOTICE_WORDS and not _is_filled(document.by_tag.get("body"))


def _is_filled(holders: list[Element] | None) -> bool:
    """Whether a template, or the mail client around a message, adds to one of them."""
    return any(isinstance(node, Unknown) for holder in holders or () for node in holder.children)


def _implied_root(document: Document) -> Span | None:
    """The doctype of a plain page that leaves its <html> tag out."""
    if document.is_page or document.language != "html" or "<html" in document.code.lower():
        return None
    doctype = re.match(r"(?i)\s*(<!doctype html[^>]*>)", document.code)
    return Span(document.file, *doctype.span(1)) if doctype and document.elements else None


@on_document("html-lang", needs=["html"])
def html_lang(document: Document, context: Context) -> Iterator[Hit]:
    if doctype := _implied_root(document):
        yield Hit(doctype, "The page has no <html lang>", is_minor=_is_seldom_seen(document))
    for root in document.by_tag.get("html", ()):
        # An empty <html /> in a Helmet or a Head only adds attributes to the real one.
        only_adds = document.language in JSX_LANGUAGES and not root.children
        if not (only_adds or root.has_spread or root.in_code or may_have_text(root, "lang")):
            yield Hit(root, "<html> has no lang", is_minor=_is_seldom_seen(document))


@on_element("lang-valid", tags=["html"])
def lang_valid(element: Element, context: Context) -> Iterator[Hit]:
    for option in known_values(element, "lang"):
        tag = option.value.strip()
        if not tag or re.search(_BUILD_TOKEN, tag) or _is_language(tag):
            continue
        corrected = _corrected_language(tag)
        fix = (
            replace(option, corrected, f'Write "{corrected}"') if _is_language(corrected) else None
        )
        hint = f'; write "{corrected}"' if fix else ""
        is_written_here = element.get("lang") and element.start < option.start < element.open_end
        yield Hit(option, f'"{tag}" is not a language tag{hint}', fix if is_written_here else None)


def _is_language(tag: str) -> bool:
    from uxhooks.lint.reference.languages import SHORTER_FORM, TWO_LETTER, is_registered

    primary = tag.lower().partition("-")[0]
    if re.fullmatch("[a-z]{3}", primary):
        return primary not in SHORTER_FORM and is_registered(primary)
    return primary in TWO_LETTER


def _corrected_language(tag: str) -> str:
    from uxhooks.lint.reference.languages import SHORTER_FORM

    primary, dash, rest = tag.replace("_", "-").partition("-")
    return SHORTER_FORM.get(primary.lower(), primary) + dash + rest


@on_document("page-title", needs=["html"])
def page_title(document: Document, context: Context) -> Iterator[Hit]:
    roots = document.by_tag.get("html")
    root = roots[0] if roots else _implied_root(document)
    if root is None or (roots and roots[0].in_code):
        return
    titles = [title for title in document.by_tag.get("title", ()) if not is_in_svg(title)]
    if titles and (titles[0].text() or titles[0].has_spread or _is_filled(roots)):
        return
    if _is_app_shell(document) or (not titles and _title_may_be_supplied(document)):
        return
    is_minor = _is_seldom_seen(document) or _script_may_set_title(document, context)
    if titles:
        yield Hit(titles[0], "The page's <title> is empty", is_minor=is_minor)
    else:
        yield Hit(root, "The page has no <title>", is_minor=is_minor)


def _script_may_set_title(document: Document, context: Context) -> bool:
    """Another site's script is taken not to, and one of its own that can't be read may."""
    scripts = page_scripts(document, context)
    if scripts is None:
        linked = (each for each in document.by_tag.get("script", ()) if each.may_have("src"))
        is_own = any("//" not in (each.get("src") or "") for each in linked)
        return is_own or bool(re.search(_SETS_TITLE, document.code))
    return any(re.search(_SETS_TITLE, file.text[start:end]) for file, start, end in scripts)


def _is_app_shell(document: Document) -> bool:
    """Whether a script renders the whole page, title included."""
    return not document.texts and "script" in document.by_tag


def _title_may_be_supplied(document: Document) -> bool:
    if document.language in JSX_LANGUAGES:
        return True
    heads = document.by_tag.get("head", [])
    if any(head.end == len(document.text) for head in heads):  # another partial finishes it
        return True
    # Text in <head> is a build tool's marker, such as %sveltekit.head%.
    has_marker = any(isinstance(node, Text) for head in heads for node in head.children)
    return has_marker or any(
        node.tag is None if isinstance(node, Element) else not isinstance(node, Text)
        for holder in (*heads, *document.by_tag.get("html", ()))
        for node in holder.children
    )


@on_document("viewport-zoom", needs=["scal"])
def viewport_zoom(document: Document, context: Context) -> Iterator[Hit]:
    contents = [text for key, text in document.metadata if key == "viewport"]
    for meta in document.by_tag.get("meta", ()):
        if keyword(meta, "name") == "viewport" and not meta.in_code:
            contents += known_values(meta, "content")
    for content in contents:
        settings = [
            setting
            for setting in re.finditer(_ZOOM_SETTING, content.value)
            if _stops_zoom(setting[1].lower(), setting[2].lower())
        ]
        if settings:
            span = part_of(content, settings[0].start(), settings[-1].end())
            is_as_written = content.source == content.value
            named = " and ".join(setting[0] for setting in settings[:2])
            fix = _without(content, settings) if is_as_written else None
            message = f"Zooming is restricted by {named}"
            yield Hit(span, message, fix, is_minor=_is_seldom_seen(document))


def _stops_zoom(key: str, value: str) -> bool:
    if value in ("device-width", "device-height") or re.search(_BUILD_TOKEN, value):
        return False
    digits = re.match(_LEADING_NUMBER, value)
    if key == "user-scalable":
        return abs(float(digits[0])) < 1 if digits else value != "yes"
    return 0 <= float(digits[0]) < 2 if digits else True


def _without(content: Text, settings: list[re.Match[str]]) -> ProposedFix:
    unwanted = {setting[0] for setting in settings}
    kept = content.value
    for setting in unwanted:
        kept = re.sub(rf"{re.escape(setting)}(?![^\s,;])[\s,;]*", "", kept)
    return replace(content, kept.rstrip(" ,;"), "Allow zooming")


@on_document("meta-refresh", needs=["refresh"])
def meta_refresh(document: Document, context: Context) -> Iterator[Hit]:
    for meta in document.by_tag.get("meta", ()):
        content = meta.attributes.get("content")
        if keyword(meta, "http-equiv") != "refresh" or content is None or meta.in_code:
            continue
        if not content.options:
            return
        if delay := re.match(r"\s*(\d{1,20})[\d.]*(?:[\s,;]|$)", content.options[0].value):
            if 0 < int(delay[1]) <= _TWENTY_HOURS:
                message = f"The page reloads or redirects by itself after {delay[1]} s"
                yield Hit(meta, message, is_minor=is_error_page(document.path))
            return  # browsers obey only the first valid one
