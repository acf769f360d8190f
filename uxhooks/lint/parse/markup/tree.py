"""A tokenizer and tree builder for HTML whose template code is masked."""

from __future__ import annotations

import re
from collections.abc import Mapping

from uxhooks.lint.model import HOLE, Document, Element, Unknown
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.components import identify
from uxhooks.lint.parse.js.syntax import Script
from uxhooks.lint.parse.languages import (
    FRAMEWORK_LANGUAGES,
    MAX_NESTING,
    STYLE_LANGUAGES,
    ParseLimitError,
)
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.flow import EmbeddedScript, Flow
from uxhooks.lint.parse.markup.islands import Island, island_at
from uxhooks.lint.parse.markup.tags import Tag, TagReader
from uxhooks.lint.parse.nodes import markup_text
from uxhooks.lint.reference import html
from uxhooks.lint.reference.frameworks import FRAGMENTS

_TOKEN = rf"<(?:(/?)([%sA-Za-z{HOLE}][^\s/>{HOLE}]*|(?=>))|[!?])|{HOLE}"
_NAME_SIGNS = {"heex": ".:", "handlebars": ":"}  # <.link> and <:header>
# A capital letter marks a component in these.
_COMPONENT_SYNTAXES = (*FRAMEWORK_LANGUAGES, "mdx", "razor", "heex", "handlebars")
_WRAPPERS = (("vue", "template"), ("razor", "text"))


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


class TreeBuilder:
    def __init__(
        self,
        document: Document,
        components: Mapping[str, str],
        source: str,
        islands: list[Island],
        script: EmbeddedScript | None = None,
    ) -> None:
        script = script or EmbeddedScript(document, Script(document.file, []))
        self.document = document
        self.file = document.file
        self.components = components
        self.script = script
        self.source = source
        self.end = len(source)  # of the markup being read
        self.syntax = document.language
        self.scripts: list[tuple[int, int]] = []  # the code of each <script> met
        self._helpers: list[tuple[int, _OpenElement]] = []  # with the blocks open outside each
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

    def read_fragment(self, start: int, end: int, syntax: str, host: Element | None) -> None:
        """Read a stretch of markup that renders apart from the rest of the file."""
        self.end = self.tags.end = end
        self.syntax = self.tags.syntax = syntax
        self.flow = Flow(self.script)
        self.flow.tree = start + 1
        self.stack[0].container = host
        self._helpers.clear()
        self.run(start)

    def run(self, position: int) -> None:
        source, end = self.source, self.end
        token = re.compile(_TOKEN % _NAME_SIGNS.get(self.syntax, ""))
        while match := token.search(source, position, end):
            start = match.start()
            self._text(position, start)
            if match[0] == HOLE:
                position = self._island(start)
            elif match[2] is None:
                position = self._comment(start)
            elif match[1]:
                position = source.find(">", match.end(), end) + 1 or end
                self._end_tag(self._key(match[2]), start, position)
            else:
                position = self._start_tag(match)
        self._text(position, end)
        is_piece = self.stack[0].container is not None
        for entry in self.stack:
            # The file is half written, or another partial holds the rest of this element.
            if entry.element and (is_piece or entry.key not in html.ENDED_BY):
                nodes.add_unknown_content(entry.element)
        self._close_to(1, end)

    def _text(self, start: int, end: int) -> None:
        raw = self.source[start:end]
        if not raw.strip(nodes.WHITE_SPACE):
            return
        parent, branch = self.stack[-1].container, self.flow.branch
        if self.syntax == "mdx" and not (parent and parent.tag):  # Markdown, of any elements
            prose = Unknown(self.file, kinds.EXPRESSION, start, end)
            nodes.attach(self.document, prose, parent, branch)
        else:
            nodes.add_text(self.document, markup_text(self.file, raw, start), parent, branch)

    def _comment(self, start: int) -> int:
        """Read a comment, a doctype, CDATA or a processing instruction."""
        source = self.source
        if not source.startswith("<!--", start):
            closer = "]]>" if source.startswith("<![CDATA[", start) else ">"
            close = source.find(closer, start, self.end)
            return close + len(closer) if close >= 0 else self.end
        close = source.find("-->", start + 2, self.end)
        end = close + 3 if close >= 0 else self.end
        text = self.document.text[start + 4 : end].removesuffix("-->").strip()
        self.document.add_comment(text, start, end)
        return end

    def _island(self, start: int) -> int:
        island = island_at(self.islands, start)
        parent, flow = self.stack[-1].container, self.flow
        if island.kind not in kinds.OUTPUTS:
            if island.kind == kinds.HELPER:
                self._open_helper(island)
            flow.follow(island, len(self.stack))
            if self._helpers and self._helpers[-1][0] >= flow.open_blocks:
                entry = self._helpers.pop()[1]
                if entry in self.stack:
                    self._close_to(self.stack.index(entry), island.end)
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

    def _open_helper(self, island: Island) -> None:
        """A helper wraps its block in unknown markup, as a component does."""
        outer = self.stack[-1]
        entry = _OpenElement("#helper", None, outer.container, outer.is_foreign)
        name = f"{island.pattern or 'helper'}()"
        self._add(entry, Element(self.file, None, name, island.start, island.end))
        self.stack.append(entry)
        self._helpers.append((self.flow.open_blocks, entry))

    def _key(self, name: str) -> str:
        """What start and end tags are matched by: a native tag, or a component's name."""
        lower = HOLE if name == "h" else name.lower()  # <h{{ level }}>
        if self.syntax not in _COMPONENT_SYNTAXES or name == lower or name[0].islower():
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
        if key == "ng-template":
            tag.directives.append(Island(kinds.MACRO, start, element.open_end))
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
        is_compiled = self.is_framework or self.syntax in ("mdx", "razor", "heex")
        return is_compiled or entry.is_foreign or not is_plain

    def _is_wrapper(self, key: str, name: str) -> bool:
        return not name or name in FRAGMENTS or (self.syntax, key) in _WRAPPERS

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
        close = re.compile(rf"</{key}(?![\w-])", re.IGNORECASE).search(source, start, self.end)
        end = close.start() if close else self.end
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
                self.scripts.append((start, end))
        elif key == "style" and (lang := element.get("lang")) not in ("stylus", "styl"):
            from uxhooks.lint.parse.css import parse_stylesheet

            syntax = lang if lang in STYLE_LANGUAGES else "css"
            is_fallback = any(each.key == "noscript" for each in self.stack)
            media = "(scripting: none)" if is_fallback else element.get("media") or ""
            parse_stylesheet(self.document, source[start:end], start, syntax, media)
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
