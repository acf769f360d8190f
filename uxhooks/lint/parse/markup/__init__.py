"""Parse HTML and every template language built on it."""

from __future__ import annotations

import re
from collections.abc import Mapping

from uxhooks.lint.model import Document
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.js import read_unused_strings
from uxhooks.lint.parse.js.syntax import FRONT_MATTER, Script, script_ranges
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES, may_hold_markup
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.flow import EmbeddedScript
from uxhooks.lint.parse.markup.islands import Island, mask
from uxhooks.lint.parse.markup.tree import TreeBuilder

_ANGULAR_SYNTAX = (
    r"""\s(?:\[\(?[\w.-]+\)?\]|\([\w.]+\)|\*ng\w+|routerLink|formControlName)=["']"""
    r"|@(?:if|for|switch|defer)\s*\(|<(?:ng-(?:container|content|template)|router-outlet)"
)
_HEEX_SIGIL = r'~H(?:"""([\s\S]*?)(?:"""|\Z)|"(.*?)(?:"|$))|"""[\s\S]*?(?:"""|\Z)|#.*'
_EMAIL_PATH = r"(?i)(?:^|[/_.-])(?:e-?)?mail(?:er|ing)?s?(?:[/_.-]|templates)"


def parse_markup(document: Document, components: Mapping[str, str]) -> None:
    if document.language == "elixir":
        _parse_sigils(document, components)
        return
    text, language = document.text, document.language
    front_matter = re.match(FRONT_MATTER, text) if "---" in text[:200] else None
    start = front_matter.end() if front_matter else 0
    scripts = script_ranges(text, language)
    islands = _find_islands(document, start)
    if language == "mdx":
        scripts = [each.code for each in islands if each.kind == kinds.SILENT and each.code]
    script = Script(document.file, scripts, jsx=language == "mdx")
    document.imports = script.imports()
    embedded = EmbeddedScript(document, script)
    document.comment_readers.append(embedded.comments)
    builder = TreeBuilder(document, components, mask(text, islands), islands, embedded)
    builder.run(start)
    if inline := [span for span in builder.scripts if may_hold_markup(text, *span)]:
        from uxhooks.lint.parse.markup.script_strings import read_script_markup

        read_script_markup(document, components, builder.source, inline)
    nodes.finish(document)
    if document.is_page and _is_email(document):
        # A mail client shows the body inside a page of its own, and decides lang, title and zoom.
        for root in document.by_tag["html"]:
            root.has_spread = True
            nodes.add_unknown_content(root)
        for meta in document.by_tag.get("meta", ()):
            meta.attributes.pop("content", None)
    if language in FRAMEWORK_LANGUAGES:
        read_unused_strings(document, sorted([*scripts, *_bound_props(document)]))


def parse_script_strings(document: Document, components: Mapping[str, str]) -> None:
    """Add the markup in the strings of a script that is already parsed."""
    from uxhooks.lint.parse.markup.script_strings import read_script_markup

    if "lit" in document.text and re.search(r"""from\s*["']lit(?:-element)?["'/]""", document.text):
        for rule in document.style_rules:  # Lit's css`` is a whole sheet, and not one rule's body
            rule.selectors = tuple(selector.removeprefix("& ") for selector in rule.selectors)
    known = len(document.elements)
    read_script_markup(document, components, document.text, [(0, len(document.text))])
    if len(document.elements) > known:
        document.by_tag.clear()
        nodes.finish(document)


def _parse_sigils(document: Document, components: Mapping[str, str]) -> None:
    from uxhooks.lint.parse.markup.server_templates import find_islands

    text, islands, spans = document.text, [], []
    for match in re.finditer(_HEEX_SIGIL, text, re.MULTILINE):
        if match.lastindex:
            spans.append(match.span(match.lastindex))
            islands += find_islands(match[match.lastindex], "heex", spans[-1][0])
        elif match[0][0] == "#":
            document.add_comment(match[0][1:].strip(), *match.span())
    builder = TreeBuilder(document, components, mask(text, islands), islands)
    for start, end in spans:
        builder.read_fragment(start, end, "heex", None)
    nodes.finish(document)


def _is_email(document: Document) -> bool:
    """A page in a folder named mail may be a webmail's, so it must also look like a message."""
    if "<!--[if mso" in document.text.lower():
        return True
    is_static = "script" not in document.by_tag and "form" not in document.by_tag
    # A server's template for a page would have a <head>, for its styles if nothing else.
    is_bare = document.language != "html" and bool(re.match(r"\s*<html>\s*<body>", document.text))
    return is_static and (is_bare or bool(re.search(_EMAIL_PATH, document.path)))


def _is_angular(document: Document) -> bool:
    text = document.text
    if document.path.lower().endswith(".component.html"):
        return True
    return "<html" not in text and "{%" not in text and bool(re.search(_ANGULAR_SYNTAX, text))


def _bound_props(document: Document) -> list[tuple[int, int]]:
    """Where components are handed expressions, such as `items={[{ title: "Rotas" }]}`."""
    return [
        (attribute.start, attribute.end)
        for component in document.by_tag.get(None, ())
        for name, attribute in component.attributes.items()
        if attribute.value is None and not component.in_code and name not in ("class", "style")
    ]


def _find_islands(document: Document, start: int) -> list[Island]:
    text, language = document.text, document.language
    if language in FRAMEWORK_LANGUAGES:
        from uxhooks.lint.parse.markup import component_templates as templates

        if language == "astro":
            return templates.astro_islands(text, start)
        return templates.vue_islands(text) if language == "vue" else templates.svelte_islands(text)
    if language == "mdx":
        from uxhooks.lint.parse.markup.mdx import mdx_islands

        return mdx_islands(text, start)
    if language == "razor":
        from uxhooks.lint.parse.markup.razor import razor_islands

        return razor_islands(text)
    if language == "html" and _is_angular(document):
        from uxhooks.lint.parse.markup.angular import angular_islands

        document.language = "angular"
        return angular_islands(text, start, len(text))
    if language == "html" and not any(opener in text for opener in ("{{", "{%", "{#", "<%", "<?")):
        return []
    from uxhooks.lint.parse.markup.server_templates import find_islands

    islands = find_islands(text, "template" if language == "html" else language)
    if language == "html" and islands:
        document.language = "template"
    return islands
