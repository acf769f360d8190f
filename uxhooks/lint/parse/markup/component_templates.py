"""Find the islands of Vue, Svelte and Astro, whose template code is JavaScript."""

from __future__ import annotations

import re

from uxhooks.lint.model import Element, Node
from uxhooks.lint.parse.languages import MAX_NESTING, ParseLimitError
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island
from uxhooks.lint.reference.html import VOID_ELEMENTS

# Braces mean nothing in these.
_RAW_TEXT = r"<!--[\s\S]*?(?:-->|\Z)|<(script|style)(?=[\s>])[\s\S]*?(?:</\1|\Z)"
_SCRIPT_STRING = r""""(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?"""
_SCRIPT_TOKEN = rf"[{{}}`]|{_SCRIPT_STRING}|//.*|/\*[\s\S]*?(?:\*/|\Z)|/|<(?=[A-Za-z>]|!--)"
_TEMPLATE_TEXT = r"(?:[^`\\$]+|\\[\s\S]?|\$(?!\{))*"
_REGEX_REST = r"(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*/?"
_TAG_COMMENT_START = r"""/(?<=[\s"'}]/)[/*]"""
_TAG_COMMENT = r"""(?<=[\s"'}])(?://.*|/\*[\s\S]*?(?:\*/|\Z))"""
_WRAPPER_TAG = r"(?:template|svelte:fragment|Fragment)\b"
_SLOT_WRAPPER = (
    rf"""(</{_WRAPPER_TAG}|\{{/snippet)|<{_WRAPPER_TAG}((?:"[^"]*"|[^>"])*)>"""
    r"|\{#snippet\s+([\w$]+)"
)
_SLOT_NAME = r"""\s(?:#|v-slot:|slot=["'])([^\s="'>]+)"""
_SVELTE_BLOCKS = {"#if": kinds.IF, "#await": kinds.IF, "#key": kinds.GROUP, "#snippet": kinds.MACRO}
_ASTRO_LOOP = r"\s*([^?&|]{1,4000}?)\s*\??\.map\(\s*(?:async\s*)?(?:\(([^()]*)\)|([\w$]+))\s*=>"


def children_by_slot(component: Element) -> dict[str, list[Node]]:
    """A use's children by the prop that carries them: `children`, `slot:NAME` or a snippet's name.

    The wrappers that name a slot leave no node, so they are found between the children.
    """
    text = component.file.text
    ranges: list[tuple[int, str]] = [(0, "children")]  # where each slot's content starts
    open_slots = ["children"]
    elements = component.child_elements()
    starts = (component.open_end, *(element.end for element in elements))
    for start, end in zip(starts, (*(e.start for e in elements), component.end), strict=True):
        for match in re.compile(_SLOT_WRAPPER).finditer(text, start, end):
            if match[1] and len(open_slots) > 1:
                open_slots.pop()
            elif not match[1] and not match[0].endswith("/>"):
                named = re.search(_SLOT_NAME, match[2] or "")
                open_slots.append(match[3] or (_slot_prop(named[1]) if named else open_slots[-1]))
            ranges.append((match.end(), open_slots[-1]))
    found: dict[str, list[Node]] = {}
    position = component.open_end
    for child in component.children:
        if component.open_end <= child.start < component.end:  # a constant is written elsewhere
            position = child.start
        slot = next(name for start, name in reversed(ranges) if start <= position)
        if isinstance(child, Element):
            slot, position = _slot_prop(child.get("slot")) if child.get("slot") else slot, child.end
        found.setdefault(slot, []).append(child)
    return found


def model_prop(directive: str) -> str:
    """The prop that `v-model` or `v-model:title.trim` binds."""
    return directive.partition(":")[2].partition(".")[0] or "modelValue"


def _slot_prop(name: str | None) -> str:
    """A name that is computed may be any slot's, so its content is taken for the default's."""
    return "children" if not name or name == "default" or name[0] == "[" else f"slot:{name}"


def vue_islands(text: str) -> list[Island]:
    pattern = rf"{_RAW_TEXT}|\{{\{{([\s\S]*?)(?:\}}\}}|\Z)"
    return [
        Island(kinds.EXPRESSION, *match.span(), match.span(2))
        for match in re.finditer(pattern, text)
        if match[2] is not None
    ]


def svelte_islands(text: str) -> list[Island]:
    tag = "|<(?=[A-Za-z])" if re.search(_TAG_COMMENT_START, text) else ""
    opener = re.compile(rf"{_RAW_TEXT}|\{{(/[a-z]+\s*\}}|[#:@][a-z]+)?{tag}")
    found: list[Island] = []
    position = 0
    while match := opener.search(text, position):
        position = _svelte_tag(text, match.end(), found) if match[0] == "<" else match.end()
        if match[0][0] != "{":
            continue
        keyword = match[2] or ""
        if keyword.startswith("/"):
            found.append(Island(kinds.END, *match.span()))
            continue
        position = _skip_script(text, position, ["{"], stop_at_markup=False)
        found.append(_svelte_island(text, keyword, match.start(), match.end(), position))
    return found


def _svelte_tag(text: str, position: int, found: list[Island]) -> int:
    """Read a start tag that may hold comments, and give the offset of its end."""
    between = re.compile(rf"""[{{"'>]|{_TAG_COMMENT}""")
    token = between
    while (part := token.search(text, position)) and part[0] != ">":
        position = part.end()
        if part[0] == "{":
            position = _skip_script(text, position, ["{"], stop_at_markup=False)
            found.append(_expression(text, part.start(), position))
        elif part[0][0] == "/":
            found.append(_tag_comment(part))
        else:
            token = re.compile(f"[{{{part[0]}]") if token is between else between
    return part.end() if part else len(text)


def _tag_comment(match: re.Match[str]) -> Island:
    closer = 2 * (match[0].startswith("/*") and match[0].endswith("*/"))
    return Island(kinds.COMMENT, *match.span(), (match.start() + 2, match.end() - closer))


def _svelte_island(text: str, keyword: str, start: int, inside: int, end: int) -> Island:
    if not keyword:
        return _expression(text, start, end)
    code = text[inside : end - 1]
    if keyword == "#each":
        items, *pattern = re.split(r"\sas\s(?!const\b)", code, maxsplit=1)
        return Island(kinds.LOOP, start, end, (inside, inside + len(items)), "".join(pattern))
    if keyword in _SVELTE_BLOCKS:
        binds = code if keyword == "#snippet" else code.partition(" then ")[2]
        return Island(_SVELTE_BLOCKS[keyword], start, end, None, binds)
    if keyword[0] == ":":
        return Island(kinds.ELSE, start, end, None, "" if keyword == ":else" else code)
    if keyword in ("@const", "@debug"):
        return Island(kinds.SILENT, start, end, None, code.partition("=")[0])
    return Island(kinds.SLOT if keyword == "@render" else kinds.EXPRESSION, start, end)


def _expression(text: str, start: int, end: int) -> Island:
    code = text[start + 1 : end - 1].strip()
    is_block_comment = code.startswith("/*") and code.find("*/") == len(code) - 2
    if is_block_comment or (code.startswith("//") and "\n" not in code):
        inside = text.index(code[:2], start) + 2
        return Island(
            kinds.COMMENT, start, end, (inside, inside + len(code) - 2 - 2 * is_block_comment)
        )
    return Island(kinds.EXPRESSION, start, end, (start + 1, max(start + 1, end - 1)))


class _AstroExpression:
    """An expression that is open while the markup inside it is read."""

    __slots__ = ("nesting", "open_tags")

    def __init__(self) -> None:
        self.nesting = ["{"]
        self.open_tags = 0


def astro_islands(text: str, position: int) -> list[Island]:
    """An expression with markup in it becomes a block: one island for each stretch of code."""
    token = re.compile(rf"{_RAW_TEXT}|\{{|<(/?)([A-Za-z][^\s/>{{]*|(?=>))")
    found: list[Island] = []
    pending: list[_AstroExpression] = []
    while match := token.search(text, position):
        position = match.end()
        if match[0] == "{":
            if len(pending) > MAX_NESTING:
                raise ParseLimitError
            pending.append(_AstroExpression())
            position = _astro_code(text, match.start(), pending, found, is_first=True)
            continue
        if match[0][1:2] != "!":
            position, opened = _astro_tag(text, match, found)
            if pending:
                pending[-1].open_tags += opened
        if pending and pending[-1].open_tags <= 0:
            position = _astro_code(text, position, pending, found, is_first=False)
    return found


def _astro_tag(text: str, match: re.Match[str], found: list[Island]) -> tuple[int, int]:
    """Read to the end of a tag. Gives that offset, and how the tag changes the depth."""
    position = match.end()
    if match[1]:  # a whole <script> or <style>, unless the tag closes itself
        tag_end = text.find(">", match.start(), position) + 1
        if tag_end and text[tag_end - 2] == "/":
            return tag_end, 0
        return text.find(">", position) + 1 or len(text), 0
    token = re.compile(rf""""[^"]*"?|'[^']*'?|[{{`>]|{_TAG_COMMENT}""")
    while (part := token.search(text, position)) and part[0] != ">":
        position = part.end()
        if part[0] in "{`":
            position = _skip_script(text, position, [part[0]], stop_at_markup=False)
            found.append(_attribute_code(text, part.start(), position))
        elif part[0][0] == "/":
            found.append(_tag_comment(part))
    if part is None:
        return len(text), 0
    if match[2]:
        return part.end(), -1
    if "is:raw" in text[match.end() : part.start()] and text[part.start() - 1] != "/":
        close = text.find(f"</{match[3]}", part.end())
        return (close if close >= 0 else len(text)), 1
    return part.end(), int(text[part.start() - 1] != "/" and match[3] not in VOID_ELEMENTS)


def _attribute_code(text: str, start: int, end: int) -> Island:
    if text[start] == "`":
        return Island(kinds.EXPRESSION, start, end, (start, end))
    return _expression(text, start, end)


def _astro_code(
    text: str, start: int, pending: list[_AstroExpression], found: list[Island], is_first: bool
) -> int:
    """Read code up to the next markup or the end of the expression, and give that offset."""
    expression = pending[-1]
    expression.open_tags = 0
    end = _skip_script(text, start + is_first, expression.nesting, stop_at_markup=True)
    code = text[start + is_first : end]
    if not expression.nesting or end == len(text):
        pending.pop()
        if is_first:
            found.append(_expression(text, start, end))
        elif end > start:
            # In `ok ? <b /> : label`, the last arm prints something too.
            if end - start > 1 and re.search(r"[\w'\"`]", code):
                found.append(Island(kinds.EXPRESSION, start, end - 1))
                start = end - 1
            found.append(Island(kinds.END, start, end))
    elif is_first:
        found.append(_astro_opener(code, start, end))
    elif code.strip():
        prints = _prints(re.sub(r"^[\s)]*(?::|\|\||\?\?)", "", code))
        found.append(Island(kinds.ELSE, start, end, (start, start) if prints else None))
    return end


def _astro_opener(code: str, start: int, end: int) -> Island:
    if ".map(" not in code:
        return Island(kinds.IF, start, end, (start, start) if _prints(code) else None)
    if loop := re.match(_ASTRO_LOOP, code):
        items = (start + 1 + loop.start(1), start + 1 + loop.end(1))
        return Island(kinds.LOOP, start, end, items, loop[2] or loop[3] or "")
    return Island(kinds.LOOP, start, end, None, code.partition(".map(")[2])


def _prints(code: str) -> bool:
    """Whether the code before some markup may be shown in its place.

    It may in `label || busy && <b />` and `ok ? label : <b />`, but not in `(a || b) && <b />`.
    """
    code = re.sub(rf"{_SCRIPT_STRING}|\?\.", "", code[-2000:])
    removed = 1
    while removed:
        code, removed = re.subn(r"[(\[{][^()\[\]{}]*[)\]}]", "", code)
    return bool(re.search(r":|(?:\|\||\?\?)[^?]*(?:\(|\Z)", code))


def _skip_script(text: str, position: int, nesting: list[str], stop_at_markup: bool) -> int:
    """The offset just past the closer of `nesting`, a stack of open braces and backticks."""
    token = re.compile(_SCRIPT_TOKEN)
    start = position
    while nesting:
        if nesting[-1] == "`":
            position = _skip_template_text(text, position, nesting)
            continue
        match = token.search(text, position)
        if not match:
            return len(text)
        found, position = match[0], match.end()
        if found in ("{", "`"):
            nesting.append(found)
        elif found == "}":
            nesting.pop()
        elif found in ("/", "<") and _starts_operand(text, start, match.start()):
            if found == "/":
                position = _match_end(_REGEX_REST, text, position)
            elif stop_at_markup:
                return match.start()
    return position


def _skip_template_text(text: str, position: int, nesting: list[str]) -> int:
    position = _match_end(_TEMPLATE_TEXT, text, position)
    if text.startswith("${", position):
        nesting.append("{")
        return position + 2
    nesting.pop()
    return min(position + 1, len(text))


def _starts_operand(text: str, start: int, position: int) -> bool:
    """Whether `/` or `<` here begins a regex or a tag, where elsewhere it divides or compares."""
    before = text[max(start, position - 200) : position]
    code = before.rstrip()
    on_own_line = "\n" in before[len(code) :]
    return not code or on_own_line or code[-1] in "(,?:&|>{[=;!" or code.endswith("return")


def _match_end(pattern: str, text: str, position: int) -> int:
    match = re.compile(pattern).match(text, position)
    return match.end() if match else position
