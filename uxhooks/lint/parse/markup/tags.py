"""Read a start tag's attributes in any template syntax, and give them their HTML names."""

from __future__ import annotations

import re
from functools import lru_cache

from uxhooks.lint.model import (
    HOLE,
    Attribute,
    Branch,
    Declaration,
    Document,
    Element,
    class_tokens,
    within,
)
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.flow import EmbeddedScript
from uxhooks.lint.parse.markup.islands import Island, island_at
from uxhooks.lint.reference.frameworks import (
    BINDING_PREFIXES,
    CONTENT_DIRECTIVES,
    CONTENT_PROPS,
    EVENT_PREFIXES,
    FLOW_DIRECTIVES,
    INERT_DIRECTIVES,
    SPREADING_DIRECTIVES,
    TRANSLATION_PREFIXES,
    is_field_binding,
)

_ATTRIBUTE = re.compile(
    rf"""[\s/]*(?:(>|\Z)|({HOLE})|([^\s/>][^\s/>={HOLE}]*)"""
    r"""(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|((?:[^\s>/]|/(?!>))*)))?)"""
)
_CLOSE, _CODE, _NAME = 1, 2, 3
_PHP_CLASSES = r"""@class\(|->class\(|['"]class['"]\s*=>"""
_QUOTED = r"""(['"])((?:(?!\1).)*)\1(\s*=>)?"""
_SPELLED = ("angular", "razor", "heex", "lit", "handlebars", "mdx")


@lru_cache(maxsize=1024)
def _usual_spelling(syntax: str, name: str) -> str:
    from uxhooks.lint.reference.attribute_spellings import ATTRIBUTE_SPELLINGS

    for pattern, spelling in ATTRIBUTE_SPELLINGS[syntax]:
        if match := re.fullmatch(pattern, name):
            return match.expand(spelling)
    return name


class Tag:
    """What a start tag holds besides its plain attributes."""

    __slots__ = (
        "bindings",
        "directives",
        "element",
        "is_directed",
        "is_self_closing",
        "open_conditions",
    )

    def __init__(self, element: Element) -> None:
        self.element = element
        self.is_directed = False  # a directive may give it any attributes and content
        self.is_self_closing = False
        self.open_conditions = 0
        self.directives: list[Island] = []  # v-if, v-for and the like
        # (name, span, span of the code): evaluated once the tag's own loop is in scope.
        self.bindings: list[tuple[str, tuple[int, int], tuple[int, int] | None]] = []


class TagReader:
    def __init__(
        self, document: Document, source: str, islands: dict[int, Island], script: EmbeddedScript
    ) -> None:
        self.document = document
        self.file = document.file
        self.source = source
        self.islands = islands
        self.script = script
        self.end = len(source)  # of the markup being read
        self.syntax = document.language

    def read(self, element: Element, position: int) -> Tag:
        tag = Tag(element)
        while match := _ATTRIBUTE.match(self.source, position, self.end):
            position = match.end()
            if match.lastindex == _CLOSE:
                tag.is_self_closing = match[0].endswith("/>")
                if not match[_CLOSE]:  # the file ends inside the tag
                    nodes.set_spread(element)
                break
            if match.lastindex == _CODE:
                position = self._code(tag, match.start(_CODE))
            else:
                self._attribute(tag, match)
        element.open_end = element.end = position
        if tag.is_directed:
            element.has_spread = True
            nodes.add_unknown_content(element)
        return tag

    def _code(self, tag: Tag, start: int) -> int:
        """Read an island that stands where an attribute would."""
        island = island_at(self.islands, start)
        if island.kind in kinds.OPENERS:
            tag.open_conditions += 1
        elif island.kind == kinds.END:
            tag.open_conditions -= 1
        elif island.kind in kinds.OUTPUTS:
            written = self.document.text[start : island.end]
            if island.code and (name := written[1:-1].strip()).isidentifier():  # {src}
                tag.bindings.append((name.lower(), (start, island.end), island.code))
            elif self.document.language == "blade":
                self._blade_attributes(tag.element, written, start)
            else:
                nodes.set_spread(tag.element)
        return island.end

    def _blade_attributes(self, element: Element, written: str, start: int) -> None:
        directive = written[1:].partition("(")[0]
        if directive in ("checked", "selected", "disabled", "readonly", "required", "class"):
            nodes.set_attribute(
                element, Attribute(self.file, directive, None, start, start + len(written))
            )
        else:
            nodes.set_spread(element)
        if classes := re.search(_PHP_CLASSES, written):
            element.has_unknown_classes = True
            for string in re.compile(_QUOTED).finditer(written, classes.end()):
                at = start + string.start(2)
                element.classes += class_tokens(
                    self.file, string[2], at, ((at, 0),) if string[3] else ()
                )
                if classes[0].endswith("=>"):
                    break

    def _attribute(self, tag: Tag, match: re.Match[str]) -> None:
        name, group = match[_NAME].lower(), match.lastindex or _NAME
        (start, name_end), end = match.span(_NAME), match.end()
        span, value = (start, end), (end, end) if group == _NAME else match.span(group)
        if self.syntax in _SPELLED:
            name = _usual_spelling(self.syntax, name)
            if name == "...":
                tag.is_directed = True
            if name in ("", "..."):
                return
        is_plain = name.isalnum() or name.startswith("aria-")
        if not is_plain and self._directive(tag, name, span, value):
            return
        raw = self.source[value[0] : value[1]]
        if HOLE in raw:
            self._templated(tag, name, span, value)
            return
        attribute = nodes.set_written_attribute(tag.element, name, span, raw, value[0])
        if tag.open_conditions > 0 or self.source[name_end : name_end + 1] == HOLE:
            attribute.value = None
            for token in tag.element.classes if name == "class" else ():
                token.branch = token.branch or ((tag.element.start, span[0]),)

    def _templated(
        self, tag: Tag, name: str, span: tuple[int, int], value: tuple[int, int]
    ) -> None:
        """Add an attribute that has islands in its value."""
        start, end = value
        first = self.islands.get(start)
        if first and first.end == end and first.kind == kinds.EXPRESSION and first.code:
            tag.bindings.append((name, span, first.code))
            return
        element = tag.element
        known, had_unknown = len(element.classes), element.has_unknown_classes
        nodes.set_written_attribute(element, name, span, self.source[start:end], start)
        if name == "class":
            del element.classes[known:]
            is_read = self._templated_classes(tag, start, end) and self.syntax == "svelte"
            element.has_unknown_classes = had_unknown or not is_read

    def _templated_classes(self, tag: Tag, start: int, end: int) -> bool:
        """Whether each expression is a whole word, and so is left for the evaluator to read."""
        source, branches, is_read = self.source, list[Branch]([()]), True
        piece = position = start
        while (at := source.find(HOLE, position, end)) >= 0:
            island = island_at(self.islands, at)
            position = island.end
            if island.kind in kinds.OUTPUTS:
                starts_a_class = source[at - 1] in " \t\n\"'"
                if island.code and starts_a_class and not source.startswith("-", position):
                    tag.bindings.append(("class", (at, position), island.code))
                is_read &= (
                    bool(island.code)
                    and starts_a_class
                    and source[position : position + 1] in " \t\r\n\"'"
                )
                continue
            tag.element.classes += class_tokens(self.file, source[piece:at], piece, branches[-1])
            piece = position
            if island.kind in kinds.OPENERS:
                branches.append(within(branches[-1], at))
            elif island.kind in (kinds.ELSE, kinds.END) and len(branches) > 1:
                choice = branches.pop()[-1][0]
                if island.kind == kinds.ELSE:
                    branches.append(within(branches[-1], choice, at))
        tag.element.classes += class_tokens(self.file, source[piece:end], piece, branches[-1])
        return is_read

    def _directive(
        self, tag: Tag, name: str, span: tuple[int, int], value: tuple[int, int]
    ) -> bool:
        """Apply an attribute of Vue, Svelte, Astro, Alpine or Angular, if it is one."""
        element = tag.element
        island = self.islands.get(value[0])
        code = (island.code if island.end == value[1] else None) if island else value
        if name.startswith((".", "^")):  # Vue's short forms of `:title.prop` and `:title.attr`
            name = re.sub(r"^.(?:(aria)(?=[a-z]))?", lambda m: ":aria-" if m[1] else ":", name)
        bound = re.match(r"(?:v-bind)?:([\w-]+)", name)
        if name in CONTENT_DIRECTIVES or (bound and bound[1].replace("-", "") in CONTENT_PROPS):
            nodes.add_unknown_content(element)
        elif name.startswith(TRANSLATION_PREFIXES):
            nodes.add_unknown_content(element)
            element.has_spread = True  # a translation may target an attribute
        elif name in FLOW_DIRECTIVES or name.startswith(("#", "v-slot", "let:")):
            tag.directives.append(self._flow(name, span, value))
        elif name in SPREADING_DIRECTIVES:
            element.has_spread = True
        elif name.startswith(EVENT_PREFIXES):
            event = re.split(r"[.|)]", name.lstrip("@(").rpartition(":")[2])[0]
            nodes.set_attribute(element, Attribute(self.file, f"on{event}", None, *span))
        elif name.startswith(("class:", "style:")):
            self._svelte_directive(tag, span, value, code)
        elif name.startswith(BINDING_PREFIXES) and not name.startswith(":["):
            bare = name.strip("[]").removeprefix("attr.").removeprefix("ng-attr-")
            tag.bindings.append((bare.rpartition(":")[2].partition(".")[0], span, code))
        elif name == "v-bind" and is_field_binding(self.document.text[slice(*value)], ""):
            nodes.set_field_binding(element, span)
        elif name.startswith(("v-", "use:", ":[", "x-bind")):
            # A spread, or a custom directive or action, which may set any attribute.
            element.has_spread |= not name.startswith(INERT_DIRECTIVES)
        else:
            return False
        if not island:
            self.script.template_code.append(value)
        return True

    def _svelte_directive(
        self, tag: Tag, span: tuple[int, int], value: tuple[int, int], code: tuple[int, int] | None
    ) -> None:
        start = span[0] + len("class:")
        name = self.source[start : span[1]].partition("=")[0].strip()
        if self.source.startswith("s", span[0]):  # style:, which is as long as class:
            written = self.source[value[0] : value[1]]
            name, _, modifier = name.partition("|")
            written = HOLE if HOLE in written or not written else written
            tag.element.style.append(
                Declaration(self.file, name, written, *span, value[0], bool(modifier))
            )
        elif name == "list" and self.document.language == "astro":
            tag.bindings.append(("class", span, code))
        else:
            tag.element.classes += class_tokens(self.file, name, start, ((start, 0),))

    def _flow(self, name: str, span: tuple[int, int], value: tuple[int, int]) -> Island:
        written = self.document.text[value[0] : value[1]]
        kind = FLOW_DIRECTIVES.get(name)
        if kind is None:  # a slot's props
            return Island(kinds.GROUP, *span, None, f"{written} {name.partition('let:')[2]}")
        if kind == kinds.LOOP and (word := re.search(r"\s(?:in|of)\s", written)):
            items = (value[0] + word.end(), value[1])
            return Island(kind, *span, items, written[: word.start()])
        return Island(kind, *span)
