"""A tokenizer and tree builder for HTML and every template language built on it."""

from __future__ import annotations

import re
from collections.abc import Mapping

from uxhooks.lint.model import HOLE, Document, Element, Unknown
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.components import identify
from uxhooks.lint.parse.js import read_unused_strings
from uxhooks.lint.parse.js.syntax import Script
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES, MAX_NESTING, ParseLimitError
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.flow import EmbeddedScript, Flow
from uxhooks.lint.parse.markup.islands import Island, island_at, mask
from uxhooks.lint.parse.markup.tags import Tag, TagReader
from uxhooks.lint.parse.nodes import markup_text
from uxhooks.lint.reference import html
from uxhooks.lint.reference.frameworks import FRAGMENTS

_TOKEN = re.compile(rf"<(?:(/?)([A-Za-z{HOLE}][^\s/>{HOLE}]*|(?=>))|[!?])|{HOLE}")
_FRONT_MATTER = r"\s*---[ \t]*\r?\n((?:[\s\S]*?\n)??)---"
_SCRIPT_BLOCK_OR_COMMENT = (
    r"<(?:script(?=[\s>])(?:\"[^\"]*\"?|[^>\"])*>?([\s\S]*?)(?:</script|\Z)|!--[\s\S]*?(?:-->|\Z))"
)


def parse_markup(document: Document, components: Mapping[str, str]) -> None:
    text, language = document.text, document.language
    front_matter = re.match(_FRONT_MATTER, text) if "---" in text[:200] else None
    start = front_matter.end() if front_matter else 0
    scripts = script_ranges(text, language)
    script = Script(document.file, scripts)
    document.imports = script.imports()
    embedded = EmbeddedScript(document, script)
    document.comment_readers.append(embedded.comments)
    islands = _find_islands(document, start)
    _Parser(document, components, islands, embedded).run(start)
    nodes.finish(document)
    if language in FRAMEWORK_LANGUAGES:
        read_unused_strings(document, sorted([*scripts, *_bound_props(document)]))


def script_ranges(text: str, language: str) -> list[tuple[int, int]]:
    """Where a component file keeps the code that its template can use."""
    if language == "astro" and (front_matter := re.match(_FRONT_MATTER, text)):
        return [front_matter.span(1)]
    blocks = re.finditer(_SCRIPT_BLOCK_OR_COMMENT, text) if language in ("vue", "svelte") else ()
    return [block.span(1) for block in blocks if block[1]]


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
    if language == "html" and not any(opener in text for opener in ("{{", "{%", "{#", "<%", "<?")):
        return []
    from uxhooks.lint.parse.markup.server_templates import find_islands

    islands = find_islands(text, "template" if language == "html" else language)
    if language == "html" and islands:
        document.language = "template"
    return islands


class _OpenElement:
    """An element, or a wrapper that leaves no element, whose end tag has not come yet."""

    __slots__ = ("container", "element", "flow_depth", "is_foreign", "key")

    def __init__(
        self, key: str, element: Element | None, container: Element | None, is_foreign: bool
    ) -> None:
        self.key = key
        self.element = element
        self.container = container  # what its children are attached to
        self.is_foreign = is_foreign  # in SVG or MathML
        self.flow_depth: int | None = None  # the blocks that its own v-if or v-for opened end here


class _Parser:
    def __init__(
        self,
        document: Document,
        components: Mapping[str, str],
        islands: list[Island],
        script: EmbeddedScript,
    ) -> None:
        self.document = document
        self.file = document.file
        self.components = components
        self.script = script
        self.source = mask(document.text, islands) if islands else document.text
        self.islands = {island.start: island for island in islands}
        self.is_framework = document.language in FRAMEWORK_LANGUAGES
        self.flow = Flow(script)
        self.tags = TagReader(document, self.source, self.islands, script)
        self.stack = [_OpenElement("#root", None, None, False)]
        for island in islands:
            if island.kind == kinds.COMMENT and island.code:
                text = document.text[island.code[0] : island.code[1]].strip("- \t\r\n")
                document.add_comment(text, island.start, island.end)
            else:
                script.template_code.append(island.code or (island.start + 1, island.end))

    def run(self, position: int) -> None:
        source = self.source
        while match := _TOKEN.search(source, position):
            start = match.start()
            self._text(position, start)
            if match[0] == HOLE:
                position = self._island(start)
            elif match[2] is None:
                position = self._comment(start)
            elif match[1]:
                position = source.find(">", match.end()) + 1 or len(source)
                self._end_tag(self._key(match[2]), start, position)
            else:
                position = self._start_tag(match)
        self._text(position, len(source))
        for entry in self.stack:
            # The file is half written, or another partial holds the rest of this element.
            if entry.element and entry.key not in html.ENDED_BY:
                nodes.add_unknown_content(entry.element)
        self._close_to(1, len(source))

    def _text(self, start: int, end: int) -> None:
        raw = self.source[start:end]
        if raw.strip(nodes.WHITE_SPACE):
            text = markup_text(self.file, raw, start)
            nodes.add_text(self.document, text, self.stack[-1].container, self.flow.branch)

    def _comment(self, start: int) -> int:
        """Read a comment, a doctype, CDATA or a processing instruction."""
        source = self.source
        if not source.startswith("<!--", start):
            closer = "]]>" if source.startswith("<![CDATA[", start) else ">"
            close = source.find(closer, start)
            return close + len(closer) if close >= 0 else len(source)
        close = source.find("-->", start + 2)
        end = close + 3 if close >= 0 else len(source)
        text = self.document.text[start + 4 : end].removesuffix("-->").strip()
        self.document.add_comment(text, start, end)
        return end

    def _island(self, start: int) -> int:
        island = island_at(self.islands, start)
        parent, flow = self.stack[-1].container, self.flow
        if island.kind not in kinds.OUTPUTS:
            flow.follow(island, len(self.stack))
            if island.kind not in (kinds.IF, kinds.ELSE) or not island.code:
                return island.end
        texts, is_complete = self.script.texts(island.code, flow.scope)
        for text in texts:
            nodes.add_text(self.document, text, parent, flow.branch)
        if not is_complete:
            kind = island.kind if island.kind in kinds.OUTPUTS else kinds.EXPRESSION
            nodes.attach(
                self.document, Unknown(self.file, kind, start, island.end), parent, flow.branch
            )
        return island.end

    def _key(self, name: str) -> str:
        """What start and end tags are matched by: a native tag, or a component's name."""
        lower = HOLE if name == "h" else name.lower()  # <h{{ level }}>
        if not self.is_framework or name == lower or name[0].islower():
            return lower
        is_upper_case = name.isupper() and lower in html.ELEMENTS
        return lower if is_upper_case and name not in self.document.imports else name

    def _start_tag(self, match: re.Match[str]) -> int:
        name, start = match[2], match.start()
        key = self._key(name)
        if len(self.stack) > MAX_NESTING:
            raise ParseLimitError
        is_native = self._is_native(key)
        element = Element(self.file, key if is_native else None, name, start, start)
        if is_native:
            self._imply_end_tags(key, start)
        # A name that is code is read with the attributes, where code means a spread.
        tag = self.tags.read(element, start + 1 if name.startswith(HOLE) else match.end())
        outer = self.stack[-1]
        entry = _OpenElement(key, None, outer.container, key in ("svg", "math") or outer.is_foreign)
        if tag.directives:
            entry.flow_depth = self.flow.enter(tag.directives, start, len(self.stack))
        for attribute, span, code in tag.bindings:
            self.script.bind(element, attribute, span, code, self.flow.scope)
        if self._is_raw(key, element, tag):
            return self._raw_text(entry, element)
        if key == "slot":
            unknown = Unknown(self.file, kinds.SLOT, start, element.open_end)
            nodes.attach(self.document, unknown, outer.container, self.flow.branch)
        elif not self._is_wrapper(key, name):
            self._add(entry, element)
        elif element.children and outer.container:  # <Fragment set:html>
            nodes.add_unknown_content(outer.container)
        elif self.flow.repeats_at(len(self.stack)):
            self.flow.pass_loop_inwards()
        self.stack.append(entry)
        if key in html.VOID_ELEMENTS or (tag.is_self_closing and self._may_close_itself(entry)):
            self._close_to(len(self.stack) - 1, element.open_end)
        return element.open_end

    def _is_native(self, key: str) -> bool:
        """An unknown tag, such as <icon> or <my-card>, is taken for a component."""
        if key in html.ELEMENTS:
            return True
        return self.stack[-1].is_foreign and key.isalnum() and key.islower() and key != "component"

    def _may_close_itself(self, entry: _OpenElement) -> bool:
        """Browsers ignore the slash in `<a href=/>`; template compilers honour it."""
        is_plain = entry.key in html.ELEMENTS and entry.key not in html.RAW_TEXT_ELEMENTS
        return self.is_framework or entry.is_foreign or not is_plain

    def _is_wrapper(self, key: str, name: str) -> bool:
        return (
            not name or name in FRAGMENTS or (key == "template" and self.document.language == "vue")
        )

    def _add(self, entry: _OpenElement, element: Element) -> None:
        flow = self.flow
        if entry.key.startswith(HOLE):
            element.name = "dynamic"
        identify(self.document, element, self.components)
        if element.tag is None and not element.icons:
            element.icons = self.script.icons(element, flow.scope)
        if flow.repeats_at(len(self.stack)):
            element.repeat = flow.count
        element.tree = flow.tree
        nodes.add_element(self.document, element, entry.container, flow.branch)
        entry.element = entry.container = element

    def _is_raw(self, key: str, element: Element, tag: Tag) -> bool:
        if tag.is_self_closing:
            return False
        if key in html.RAW_TEXT_ELEMENTS:
            return key != "title" or not self.stack[-1].is_foreign
        # A Vue file's <i18n> or <docs> block, or a template written in Pug.
        is_block = self.document.language == "vue" and len(self.stack) == 1
        return is_block and (key in ("i18n", "docs", "route") or element.get("lang") == "pug")

    def _raw_text(self, entry: _OpenElement, element: Element) -> int:
        source, start, key = self.source, element.open_end, entry.key
        close = re.compile(rf"</{key}(?![\w-])", re.IGNORECASE).search(source, start)
        end = close.start() if close else len(source)
        is_block = self.is_framework and len(self.stack) == 1
        if key in ("title", "iframe", "textarea") or not is_block:
            self._add(entry, element)
        self.stack.append(entry)
        if key in ("title", "textarea", "xmp"):
            position = start
            while (code := source.find(HOLE, position, end)) >= 0:
                self._text(position, code)
                position = self._island(code)
            self._text(position, end)
        elif key == "script" and self.document.language not in ("vue", "svelte"):
            if re.search(r"^$|module|script|babel", element.get("type") or ""):
                self.document.comment_readers.append(Script(self.file, [(start, end)]).comments)
        elif key == "style" and (lang := element.get("lang")) not in ("sass", "stylus", "styl"):
            from uxhooks.lint.parse.css import parse_stylesheet

            parse_stylesheet(self.document, source[start:end], start, lang in ("scss", "less"))
        return end

    def _imply_end_tags(self, key: str, position: int) -> None:
        stack = self.stack
        if self.is_framework and self.document.language != "svelte":
            return  # these build the tree as written
        depth = len(stack) - 1
        while depth:
            open_key = stack[depth].key
            if key in html.ENDED_BY.get(open_key, ()):
                self._close_to(depth, position)
            elif open_key not in html.LEFT_OPEN_ELEMENTS or depth < len(stack) - 8:
                return
            depth -= 1

    def _end_tag(self, key: str, start: int, end: int) -> None:
        stack = self.stack
        for depth in range(len(stack) - 1, 0, -1):
            open_key = stack[depth].key
            if open_key == key or (key in html.HEADINGS and open_key in html.HEADINGS):
                self._close_to(depth + 1, start)
                self._close_to(depth, end)
                return

    def _close_to(self, depth: int, end: int) -> None:
        stack = self.stack
        while len(stack) > depth:
            entry = stack.pop()
            if entry.element:
                entry.element.end = end
            if entry.flow_depth is not None:
                self.flow.leave(entry.flow_depth)
