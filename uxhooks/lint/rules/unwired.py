"""Controls that look finished and do nothing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from uxhooks.lint.model import Document, Element, SourceFile
from uxhooks.lint.reference import markers, word_set
from uxhooks.lint.rule import Context, Hit, on_document, on_element
from uxhooks.lint.rules.helpers.document import (
    as_written,
    code_before,
    code_of,
    elements_in,
    is_component_file,
    is_example,
    self_and_ancestors,
)
from uxhooks.lint.rules.helpers.page_scripts import page_scripts
from uxhooks.lint.rules.helpers.semantics import keyword, may_be_disabled, may_be_hidden

# Every other attribute may be what makes a button work, or what a script finds it by.
_PASSIVE = (
    r"(?:class|style|type|title|key|tabindex|variant|size|color|aria-label|data-(?:slot|size|variant)"
    r"|data-test-?id|while\w+|initial|animate|transition|variants|onmouse(?:enter|leave|over|out))$"
)
_LOG = r"(?:console\.\w+\([^()]*\);?\s*)"
_IDLE_HANDLER = rf"""[^=]+=["{{]\s*(?:\(\s*\)\s*=>\s*)?(?:{_LOG}|\{{\s*{_LOG}*\}})\s*["}}]"""
_ACTING_TAGS = word_set("a button form label select summary")
_ACTING_ATTRIBUTES = rf"on(?:click|(?:mouse|pointer)(?:down|up)|tap)|{markers.TRIGGER}|href$|to$"
_ACTING_COMPONENT = r"(?i)form|link|trigger|button|menu|upload|drop|dialog|modal|popover|close"
_HOVER_CLASS = r"(?:group|peer)(?:/|$)|dropdown"
_FINDS_ELEMENTS = r"querySelector|getElementsBy|closest\(|matches\(|\$\(|jQuery|tagName"
_SCRIPTS_CLASS = r"js-|swiper|splide|snipcart"  # by which code elsewhere finds its controls
_UNTIL_MOUNTED = r"(?i)!\s*\w*(?:mounted|hydrated|client)\b[^<]*$"
_OPENER = r"<[\w.]*(?:Trigger|Target|Tooltip)\b(?:=>|[^<>])*(?<!/)>\s*$"
_SPECIMEN_WORDS = word_set("test demo playground sandbox mockup")
_FAKE = "This form reports success, but its handler sends and stores nothing"


@on_element("inert-button", tags=["button"])
def inert_button(button: Element, context: Context) -> Iterator[Hit]:
    if button.has_spread or not all(
        re.match(_PASSIVE, n) for n in _working_attributes(button, context.document)
    ):
        return
    document, use = context.document, as_written(button)
    if keyword(button, "type") not in ("", "button") or button.parent is None:
        return  # it is for a form or a caller that is somewhere else
    if _is_stand_in(button, document) or _opens_something(button, document):
        return
    if use is not button and not _is_given_only_content(use, button, document):
        return
    if _is_specimen(document) or may_be_disabled(button) or _may_act_through_markup(button):
        return
    if may_be_hidden(button, context) or _may_be_found_by_script(button, context):
        return
    if not _may_be_wrapped_by_caller(button, context):
        is_idle = "onclick" in button.attributes
        cause = (
            "its handler is empty or only logs" if is_idle else "it has no handler, form or link"
        )
        yield Hit(button, f"<{button.name}> does nothing: {cause}")


def _working_attributes(element: Element, document: Document) -> list[str]:
    """The names of all but a click handler that is empty or only logs."""
    return [
        name
        for name, found in element.attributes.items()
        if name != "onclick" or not re.fullmatch(_IDLE_HANDLER, code_of(found, document))
    ]


def _is_specimen(document: Document) -> bool:
    """On a page that shows how buttons look, they are not meant to act."""
    words = re.findall(r"[A-Za-z][a-z]*", document.path.rpartition("/")[2])
    return is_example(document) or not _SPECIMEN_WORDS.isdisjoint(map(str.lower, words))


def _is_given_only_content(use: Element, button: Element, document: Document) -> bool:
    """A component that is more than its button, or is given no content, is judged in its file."""
    if use.in_prop or button.name != use.name:
        return False
    if use.has_spread or any(name.startswith("on") for name in _working_attributes(use, document)):
        return False
    return any(
        node.file is use.file and use.start < node.start < use.end for node in button.descendants()
    )


def _opens_something(button: Element, document: Document) -> bool:
    """A trigger may reach its child through a ref, which leaves no trace on what is rendered."""
    is_wrapped = re.search(_OPENER, code_before(as_written(button), 400, document))
    return bool(is_wrapped) or any("tooltip" in name for name in button.class_names)


def _is_stand_in(button: Element, document: Document) -> bool:
    """Whether it only keeps a place, as a theme switch does until the page has hydrated."""
    is_skipped = keyword(button, "tabindex") not in ("", "0")
    places = self_and_ancestors(button, 2)
    return is_skipped or any(
        re.search(_UNTIL_MOUNTED, code_before(each, 100, document)) for each in places
    )


def _may_act_through_markup(button: Element) -> bool:
    """Whether something around it or inside it acts on a click, or it opens a menu by CSS."""
    is_submit = keyword(button, "type") == ""
    for depth, outer in enumerate((button, *button.ancestors())):
        if outer.in_prop or (outer.tag is None and depth <= 1):
            return True
        if outer.tag is None and re.search(_ACTING_COMPONENT, outer.name):
            return True
        if depth and (outer.has_spread or _acts(outer)) and (outer.tag != "form" or is_submit):
            return True
        names = outer.class_names if depth <= 1 else ()
        if any(re.match(_HOVER_CLASS, name) for name in names) and _is_before_menu(button):
            return True
    return any(_acts(inner) or inner.tag == "input" for inner in elements_in(button))


def _acts(element: Element) -> bool:
    return element.tag in _ACTING_TAGS or any(
        re.match(_ACTING_ATTRIBUTES, name) for name in element.attributes
    )


def _is_before_menu(button: Element) -> bool:
    siblings = button.parent.child_elements() if button.parent else []
    return any("absolute" in each.class_names or each.tag == "ul" for each in siblings[1:])


def _may_be_found_by_script(button: Element, context: Context) -> bool:
    document = context.document
    if any(re.match(_SCRIPTS_CLASS, name) for name in button.class_names):
        return True
    if document.language == "html" and document.is_page:
        scripts = page_scripts(document, context)
        if scripts is None:
            return True
        code = " ".join(file.text[start:end] for file, start, end in scripts)
    elif is_component_file(document):
        code = document.code
    else:
        return True  # any of the site's scripts may reach a template's button
    if not (selected := _words_in_selectors(code)):
        return False
    names = {"button", *button.class_names}
    if "click" in code:  # delegated to a container
        names.update(each.get("id") or "button" for each in button.ancestors())
        names.update(name for each in button.ancestors() for name in each.class_names)
    return not names.isdisjoint(selected)


@lru_cache(maxsize=1)  # each button of a file asks
def _words_in_selectors(code: str) -> frozenset[str]:
    selectors = " ".join(re.findall(rf"(?:{_FINDS_ELEMENTS}|getElementById)[^\n]*", code))
    return frozenset(re.findall(r"[\w-]+", selectors.lower() + " " + selectors))


def _runs_own_scripts(document: Document) -> bool:
    return document.language == "astro" or (document.language == "html" and document.is_page)


def _may_be_wrapped_by_caller(button: Element, context: Context) -> bool:
    """Whether the file's component is used in a link or a trigger or, for its button, in a form."""
    document, is_submit = context.document, keyword(button, "type") == ""
    if (key := f"{__name__}.is_wrapped.{is_submit}") not in document.cache:
        document.cache[key] = not document.is_page and _is_wrapped(context, is_submit)
    return bool(document.cache[key])


def _is_wrapped(context: Context, is_submit: bool) -> bool:
    document, graph = context.document, context.graph
    names = set(re.findall(r"\b(?:function|const|class) ([A-Z]\w*)", document.text))
    names.add(document.path.rpartition("/")[2].partition(".")[0])
    use = rf"<(?:{'|'.join(map(re.escape, sorted(names)))})(?=[\s/>])"
    wrapped = rf"<(?:a|\w*(?:Link|Trigger))(?=[\s>])(?:=>|[^>])*>\s*{use}"
    if is_submit:
        wrapped += rf"|<[fF]orm\b(?:(?!</[fF]orm>)[\s\S])*?{use}"
    if document.language == "vue":  # a listener falls through to the root
        wrapped += rf"|{use}[^>]*@click"
    texts = (document.code, *(graph.text(path) or "" for path in graph.importers(document.path)))
    return any(re.search(wrapped, text) for text in texts)


@on_element("fake-submit", tags=["form"], needs=["submit"])
def fake_submit(form: Element, context: Context) -> Iterator[Hit]:
    document = context.document
    handler = form.attributes.get("onsubmit") or form.attributes.get("onngsubmit")
    if not handler or handler.file is not document.file or form.in_code or is_example(document):
        return
    if form.has_spread or "action" in form.attributes:
        return
    from uxhooks.lint.rules.helpers.handlers import Scripts

    file = document.file
    if _runs_own_scripts(document):
        code = Scripts(page_scripts(document, context) or [])
    elif document.language == "angular":
        path = document.path.removesuffix("html") + "ts"
        text = context.graph.text(path) or ""
        code = Scripts([(SourceFile(path, text), 0, len(text))])
    else:
        from uxhooks.lint.parse.js.syntax import script_of

        code = Scripts([(file, *span) for span in script_of(file.path, file.text).ranges])
    if claim := code.false_claim(handler, document):
        yield Hit(handler, _FAKE, related=[(claim, "It reports success here")])


@on_document("fake-submit", needs=["<form"])
def fake_submit_listener(document: Document, context: Context) -> Iterator[Hit]:
    """In a page, the script usually attaches itself to the form."""
    if not _runs_own_scripts(document) or is_example(document):
        return
    scripts = page_scripts(document, context) or []
    if any("submit" in file.text[start:end] for file, start, end in scripts):
        from uxhooks.lint.rules.helpers.handlers import Scripts

        for listener, claim in Scripts(scripts).false_listeners(document):
            yield Hit(listener, _FAKE, related=[(claim, "It reports success here")])
