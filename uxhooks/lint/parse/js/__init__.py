"""Parse JavaScript and TypeScript files, visiting only the parts that may hold UI."""

from __future__ import annotations

import re
from collections.abc import Mapping

from uxhooks.lint.model import ClassList, Document, class_tokens
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.js.syntax import Script
from uxhooks.lint.parse.nodes import script_text

# Only syntax that holds one of these is visited. Each is searched for by its leading literal,
# which is many times quicker than one alternation.
_JSX_MARKERS = (r"</", r"/>", r"<(?<=[\s(]<)[a-z]\w*\s")
# A key must be in the text for its pattern to be tried. "tyle" fits both style and Style.
_STYLE_MARKERS = {
    "styled": r"styled[.(]",
    "css": r"css(?<![\w.]css)[`(]",
    "keyframes": r"keyframes[`(]",
    "tyle": r"tyles?(?:(?<=GlobalStyle)`|(?<=[eS]Styles)\()",
    "injectGlobal": r"injectGlobal`",
    "cva(": r"cva\(",
    "tv(": r"tv\(",
    "cn(": r"cn\(",
    "clsx(": r"clsx\(",
    "CSSProperties": r"CSSProperties",
    "-gradient(": r"-gradient\(",
    "etadata": r"etadata(?::\s*\w+)?\s*=\s*\{",
    "viewport": r"viewport(?::\s*\w+)?\s*=\s*\{",
    "meta": r"meta(?::\s*\[|(?<=const meta)|(?<=function meta)\()",
}
_BEFORE_JSX = (*"(=,?:[{;&|", "=>", "return", "default", "*/")
_KEYED_STRING = r""":[ \t]*(?:\r?\n[ \t]*)?(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)')"""
_LINE_START_COMMENT = r"\n[ \t{]*(?://.*|/\*[\s\S]*?(?:\*/|\Z))"
_TEMPLATE = r"`[^`]*(?:(?<=\\)`[^`]*)*`"
_CLASS_KEY = r"(?i)class|colou?r|gradient|^bg"


def parse_script(document: Document, components: Mapping[str, str]) -> None:
    text = document.text
    markers = [pattern for literal, pattern in _STYLE_MARKERS.items() if literal in text]
    has_jsx = document.language != "ts"
    if has_jsx and (document.language != "js" or _may_hold_jsx(text)):
        markers += _JSX_MARKERS
    marks = sorted(match.start() for marker in markers for match in re.finditer(marker, text))
    script = Script(document.file, [(0, len(text))], has_jsx)
    document.comment_readers.append(script.comments)
    if marks:
        from uxhooks.lint.parse.js.jsx import ScriptWalker

        document.imports, document.script = script.imports(), script
        ScriptWalker(document, script, components, marks).run(script.programs[0])
        nodes.finish(document)
    read_unused_strings(document, script.ranges)


def _may_hold_jsx(text: str) -> bool:
    """Whether a tag opens where an expression can start, and not merely inside a string."""
    if "</" not in text and "/>" not in text:
        return False
    for tag in re.finditer(r"<[A-Za-z>]", text):
        before = text[max(0, tag.start() - 400) : tag.start()].rstrip()
        if not before or before.endswith(_BEFORE_JSX) or "//" in before.rpartition("\n")[2]:
            return True
    return False


def read_unused_strings(document: Document, code: list[tuple[int, int]]) -> None:
    """Collect `key: "words"` from data, in those spans, that another file may render."""
    text = document.text
    candidates = [
        match
        for span in code
        for match in re.compile(_KEYED_STRING).finditer(text, *span)
        if (raw := match[match.lastindex or 0]) and (" " in raw or "/" in raw or not raw.isascii())
    ]
    if not candidates:
        return
    used = _used_offsets(document)
    # Data inside a template literal is part of a code sample.
    skipped = [match.span() for match in re.finditer(_LINE_START_COMMENT, "\n" + text)]
    skipped += [
        match.span() for span in code for match in re.compile(_TEMPLATE).finditer(text, *span)
    ]
    skipped.sort(reverse=True)
    for match in candidates:
        start, end = match.span(match.lastindex or 0)
        while skipped and skipped[-1][1] <= start:
            skipped.pop()
        if start in used or (skipped and skipped[-1][0] < start):
            continue
        before = text[max(0, match.start() - 80) : match.start()]
        key = re.search(r"""[{,\n][ \t]*["']?([\w-]+)["']?\Z""", before)
        if key is None:  # the second arm of a ternary
            continue
        raw = text[start:end]
        line = text[max(0, start - 400) : start].rpartition("\n")[2]
        if ("//" in line or "/*" in line) and document.code[start:end] != raw:
            continue
        if re.search(_CLASS_KEY, key[1]) and "(" not in raw and raw.count("-") > raw.count(" "):
            document.class_lists.append(
                ClassList(document.file, class_tokens(document.file, raw, start), start, end)
            )
        else:
            document.strings.append((key[1], script_text(document.file, raw, start)))


def _used_offsets(document: Document) -> set[int]:
    used = {text.start for text in document.texts}
    used.update(text.start for _, text in document.metadata)
    for element in document.elements:
        for attribute in element.attributes.values():
            options = attribute.options
            if options and (attribute.value is None or options[0].start < attribute.start):
                used.update([option.start for option in options])
    used.update([token.start for element in document.elements for token in element.classes])
    used.update([found.value_start for element in document.elements for found in element.style])
    for rule in document.style_rules:
        used.update(declaration.value_start for declaration in rule.declarations)
    used.update(token.start for found in document.class_lists for token in found.classes)
    return used
