"""Summarise a Vue, Svelte or Astro component as a function of its props (see js/summary.py).

The document model keeps no conditions, slots or spreads, so the template is read again here.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from uxhooks.lint.model import HOLE
from uxhooks.lint.parse.components import component_name
from uxhooks.lint.parse.js.expressions import NOTHING, UNKNOWN, Expression, get, name
from uxhooks.lint.parse.js.scope import NAME
from uxhooks.lint.parse.js.summary import Summariser
from uxhooks.lint.parse.languages import language_of
from uxhooks.lint.parse.markup import component_templates as templates
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.component_props import PROPS, ScriptProps, call
from uxhooks.lint.parse.markup.islands import Island, island_at, mask
from uxhooks.lint.reference import frameworks as known
from uxhooks.lint.reference.html import ELEMENTS, VOID_ELEMENTS

if TYPE_CHECKING:
    from uxhooks.lint.parse.js.syntax import Script

_TOKEN = (
    rf"<!--[\s\S]*?(?:-->|\Z)|<![^>]*>|<(script|style)(?=[\s>])(?:[^>]*/>|[\s\S]*?(?:</\1\s*>|\Z))"
    rf"""|<(/?)([A-Za-z][^\s/>{HOLE}]*|(?=>))((?:"[^"]*"|'[^']*'|[^>"'])*)>|{HOLE}"""
)
_ATTRIBUTE = rf"""{HOLE}|([^\s/={HOLE}]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?"""
_ASTRO_TEST = r"[{\s):]*([\s\S]+?)\s*(?:&&|\?)[\s(]*"
_SVELTE_TEST = r"\{(?:#if|:else\s+if)\s([\s\S]+)\}"
_HIDING_RULE = r"\.([\w-]+)[^{}]*\{[^{}]*(?:display:\s*none|visibility:\s*hidden)"
_DYNAMIC_TAGS = {"component": "is", "svelte:element": "this", "svelte:component": "this"}
_SILENT_TAGS = ("svelte:window", "svelte:document", "svelte:body", "svelte:options", "svelte:head")
_WRAPPERS = ("", "template", "transition", "keep-alive", "Transition", "KeepAlive")


def summarise_component(summariser: Summariser, script: Script) -> dict[str, Expression]:
    props = ScriptProps(summariser, script)
    body = _Template(summariser, script).read()
    counts = summariser.elements, summariser.spreads
    return {"default": ["function", [PROPS], props.around(body), *counts]}


class _Block:
    """An open tag or a block of the template, and what is in it so far."""

    def __init__(self, tag: str | None, start: int, open_end: int) -> None:
        self.tag = tag  # None for a block such as {#if}
        self.start = start
        self.open_end = open_end
        self.entries: list[Expression] = []
        self.children: list[Expression] = []
        self.test: Expression | None = None
        self.earlier: Expression | None = None  # the `if` whose last arm this is
        self.last_if: Expression | None = None  # among its children
        self.is_loop = False
        self.slot: str | None = None  # the slot of its parent that it fills
        self.binds = ""


class _Template:
    def __init__(self, summariser: Summariser, script: Script) -> None:
        self._summariser = summariser
        self._script = script
        self._text = text = script.file.text
        self._language = language_of(script.file.path)
        self._start = 0
        if self._language == "astro":
            self._start = script.ranges[0][1] + len("---") if script.ranges else 0
            islands = templates.astro_islands(text, self._start)
        else:
            is_vue = self._language == "vue"
            islands = templates.vue_islands(text) if is_vue else templates.svelte_islands(text)
        self._source = mask(text, islands)
        self._islands = {island.start: island for island in islands}
        self._stack = [_Block("#root", 0, 0)]
        self._snippets: dict[str, Expression] = {}
        self._has_styles = "<style" in text
        self._hiding = set(re.findall(_HIDING_RULE, text[text.find("<style") :][:20_000]))

    def read(self) -> Expression:
        source, position, token = self._source, self._start, re.compile(_TOKEN)
        if self._language == "vue":
            opener = re.search(r"(?m)(?:^|>)\s*<template>", source)
            if opener is None:  # a render function, or Pug
                return UNKNOWN
            position, source = opener.end(), source[: source.rfind("</template")]
        while match := token.search(source, position):
            self._add_text(position, match.start())
            position = match.end()
            if match[0] == HOLE:
                position = self._island(island_at(self._islands, match.start()))
            elif match[2]:
                self._end_tag(match[3], position)
            elif match[3] is not None:
                self._start_tag(match)
        self._add_text(position, len(source))
        while len(self._stack) > 1:
            self._close(len(source))
        return ["let", self._snippets, _group(self._stack[0].children)]

    def _code(self, span: tuple[int, int] | None) -> Expression:
        return self._summariser.expression(self._script.expression(*span) if span else None)

    def _add_text(self, start: int, end: int) -> None:
        if (raw := self._source[start:end]).strip():
            self._stack[-1].children.append(["text", raw, start])

    def _island(self, island: Island) -> int:
        top, kind = self._stack[-1], island.kind
        if kind == kinds.SLOT:  # {@render children()}
            top.children.append(self._code((island.start + len("{@render"), island.end - 1)))
        elif kind in kinds.OUTPUTS and island.code is None and self._language == "astro":
            self._stack[max(0, len(self._stack) - 2)].children.append(UNKNOWN)  # `a ? <b /> : c`
        elif kind in kinds.OUTPUTS:
            top.children.append(self._code(island.code))
        elif kind == kinds.SILENT:
            self._stack[-1].binds += f" {island.pattern}"
        elif kind != kinds.COMMENT:
            if kind in (kinds.ELSE, kinds.END):
                self._end_tag(None, island.start)
            if kind != kinds.END:
                self._open_block(island)
        return island.end

    def _open_block(self, island: Island) -> None:
        block, parent = _Block(None, island.start, island.end), self._stack[-1]
        written = self._text[island.start : island.end]
        is_astro = self._language == "astro"
        test = re.fullmatch(_ASTRO_TEST if is_astro else _SVELTE_TEST, written)
        block.binds, block.is_loop = "" if test else island.pattern, island.kind == kinds.LOOP
        if island.kind == kinds.MACRO:
            block.slot, _, block.binds = (part.strip() for part in island.pattern.partition("("))
        elif island.kind in (kinds.IF, kinds.ELSE):
            block.earlier = parent.last_if if island.kind == kinds.ELSE else None
            if test and not island.code:
                block.test = self._code((island.start + test.start(1), island.start + test.end(1)))
            elif (
                island.code or not re.fullmatch(r"\{:else\}|[\s):(]+", written) or not block.earlier
            ):
                block.test = UNKNOWN
                block.children += [UNKNOWN] * bool(island.code)
        self._stack.append(block)

    def _start_tag(self, match: re.Match[str]) -> None:
        block = _Block(match[3], *match.span())
        is_closed = match[4].endswith("/")
        position, end = match.start(4), match.end(4) - is_closed
        pattern = re.compile(_ATTRIBUTE)
        while found := pattern.search(self._source, position, end):
            position = found.end()
            if found[1]:
                self._attribute(block, found)
            else:
                island = island_at(self._islands, found.start())
                position = island.end
                self._shorthand(block, island)
        self._stack.append(block)
        if is_closed or match[3] in VOID_ELEMENTS:
            self._close(match.end())

    def _shorthand(self, block: _Block, island: Island) -> None:
        """`{title}` or `{...rest}`."""
        code, span = self._text[island.start + 1 : island.end - 1], (island.start, island.end)
        if island.kind == kinds.COMMENT:
            return
        if code.strip().isidentifier():
            block.entries.append([code.strip(), self._code(island.code), *span])
        else:
            inner = (island.start + code.find("...") + 4, island.end - 1) if "..." in code else None
            block.entries.append([None, self._code(inner), *span])

    def _attribute(self, block: _Block, match: re.Match[str]) -> None:
        key, span = match[1], match.span()
        value = match.span(match.lastindex) if match.lastindex and match.lastindex > 1 else None
        bare = re.sub(r"^(?::|\.|v-bind:|bind:)", "", key)
        if key.lower() in known.CONTENT_DIRECTIVES or bare.lower() in known.CONTENT_PROPS:
            block.children.append(self._code(value) if key == "v-text" else UNKNOWN)
        elif key in known.FLOW_DIRECTIVES or key.startswith(("#", "v-slot", "let:")):
            self._directive(block, key, value)
        elif key.startswith(known.EVENT_PREFIXES):
            event = re.split(r"[.|]", key.lstrip("@").rpartition(":")[2])[0]
            block.entries.append([f"on{event}", UNKNOWN, *span])
        elif key.startswith(("class:", "style:")):
            self._add(block, key[:5], self._toggled(key, span[0], value), span)
        elif (key.startswith(("v-", "use:", ":[")) and bare == key) or bare.startswith("["):
            if key == "v-bind":
                block.entries.append([None, call("@attributes", self._code(value)), *span])
            elif key.startswith("v-model") and block.tag not in ELEMENTS:
                block.entries.append([templates.model_prop(key), UNKNOWN, *span])
            elif not key.startswith(known.INERT_DIRECTIVES):
                block.entries.append([None, UNKNOWN, *span])
        elif bare != key and self._language == "vue":
            bare = bare.partition(".")[0]
            bound = self._code(value) if value else self._summariser.reference(bare)
            self._add(block, bare, bound, span)
        elif value is None and key.startswith("aria-") and self._language == "vue":
            block.entries.append([key, ["text", "", span[1]], *span])
        elif key == "slot" and value:
            block.slot = self._text[slice(*value)]
        else:
            self._add(block, bare, self._value(value) if value or bare == key else UNKNOWN, span)

    def _add(self, block: _Block, key: str, value: Expression, span: tuple[int, int]) -> None:
        for entry in block.entries if key in ("class", "style") else ():
            if entry[0] == key:
                entry[1] = ["array", [entry[1], value]]
                return
        block.entries.append([key, value, *span])

    def _toggled(self, key: str, start: int, value: tuple[int, int] | None) -> Expression:
        """Svelte's `class:name` and `style:name`, and Astro's `class:list`."""
        word = key[len("class:") :]
        bound = self._value(value) if value else self._summariser.reference(word)
        if word == "list" and self._language == "astro":
            return bound
        start += len("class:")
        return ["object", [[word, bound, start, start + len(word)]]]

    def _value(self, span: tuple[int, int] | None) -> Expression:
        if span is None:
            return ["constant", True]
        parts: list[Expression] = []
        position, end = span
        while (at := self._source.find(HOLE, position, end)) >= 0:
            island = island_at(self._islands, at)
            parts += [["text", self._source[position:at], position]] * (at > position)
            parts.append(self._code(island.code))
            position = island.end
        if position < end or not parts:
            parts.append(["text", self._source[position:end], position])
        return parts[0] if len(parts) == 1 else ["template", parts]

    def _directive(self, block: _Block, key: str, value: tuple[int, int] | None) -> None:
        written = self._text[slice(*value)] if value else ""
        if key == "v-for":
            block.is_loop, block.binds = True, re.split(r"\s(?:in|of)\s", written)[0]
        elif key in known.FLOW_DIRECTIVES:
            block.test = None if key == "v-else" else self._code(value)
            block.earlier = self._stack[-1].last_if if key.startswith("v-else") else None
        else:
            block.binds += f" {written} {key.partition('let:')[2]}"
            if block.tag == "template":
                block.slot = re.sub(r"^(?:#|v-slot:?)", "", key)

    def _end_tag(self, tag: str | None, end: int) -> None:
        if any(block.tag == tag for block in self._stack):
            while self._stack[-1].tag != tag:
                self._close(end)
            self._close(end)

    def _close(self, end: int) -> None:
        block = self._stack.pop()
        parent = self._stack[-1]
        shadowed = dict.fromkeys(re.findall(NAME, block.binds), UNKNOWN)
        value = self._rendered(block, end)
        if shadowed:
            value = ["let", shadowed, value]
        if block.is_loop:
            value = ["call", get(UNKNOWN, "map"), [["function", [], value]]]
        if block.test:
            value = ["if", ["let", shadowed, block.test], value, NOTHING]
        parent.last_if = value if block.test else None
        is_named = block.slot not in (None, "", "default", "children")
        if block.tag is None and block.slot and (parent.tag is None or len(self._stack) == 1):
            self._snippets[block.slot] = ["function", [], value]
        elif is_named and parent.tag and not (block.slot or "").startswith("["):
            key = block.slot if block.tag is None else f"slot:{block.slot}"
            parent.entries.append([key, ["array", [value]], block.start, block.open_end])
        elif block.earlier:
            block.earlier[3] = value
        elif block.tag not in _SILENT_TAGS:
            parent.children.append(value)

    def _rendered(self, block: _Block, end: int) -> Expression:
        tag, entries = block.tag, block.entries
        if tag is None or tag in _WRAPPERS or tag in known.FRAGMENTS:
            return _group(block.children)
        if tag == "slot":
            chosen = _take(entries, "name") or ["text", "default"]
            if chosen[0] != "text":
                return UNKNOWN
            slot = "children" if chosen[1] == "default" else f"slot:{chosen[1]}"
            return ["??", get(name(PROPS), slot), _group(block.children)]
        self._summariser.elements += 1
        self._summariser.spreads += sum(entry[0] is None for entry in entries)
        if tag in _DYNAMIC_TAGS:
            kind = _take(entries, _DYNAMIC_TAGS[tag]) or UNKNOWN
        elif tag in ELEMENTS or (tag[0].islower() and any(b.tag == "svg" for b in self._stack)):
            kind = ["string", tag, block.start + 1]
        else:
            kind = self._summariser.reference(component_name(tag, self._language))
        if self._has_styles and any(entry[0] == "class" for entry in entries):
            span = block.start, block.open_end
            self._add(block, "style", UNKNOWN, span)
            if not self._hiding.isdisjoint(re.findall(r"[\w-]+", self._text[slice(*span)])):
                entries.append(["hidden", UNKNOWN, *span])
        return ["element", tag, kind, entries, block.children, block.start, block.open_end, end]


def _group(children: list[Expression]) -> Expression:
    return children[0] if len(children) == 1 else ["array", children]


def _take(entries: list[Expression], key: str) -> Expression | None:
    for entry in entries:
        if entry[0] == key:
            entries.remove(entry)
            return list(entry[1])
    return None
