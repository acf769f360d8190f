"""A tokenizer for CSS, SCSS, Sass and Less, wherever they are written."""

from __future__ import annotations

import re
from collections.abc import Iterator

from uxhooks.color.parse import split_outside_brackets
from uxhooks.lint.model import (
    HOLE,
    AtRule,
    Declaration,
    Document,
    SourceFile,
    StyleRule,
    class_tokens,
)
from uxhooks.lint.parse.languages import MAX_NESTING, ParseLimitError
from uxhooks.lint.reference import word_set

# No pattern can fail after it has consumed input: closers are optional. That keeps them linear.
_STRING = r""""(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?"""
_INTERPOLATION = r"#\{(?:[^{}]|\{[^{}]*\})*\}?"
_URL = rf"""\((?<=[uU][rR][lL]\()(?!\s*["'])(?:{_INTERPOLATION}|[^)\n])*"""
_PIECE = rf"""[^{{}};"'\\(#]+|{_STRING}|{_URL}|{_INTERPOLATION}|\\[\s\S]|[(#\\]"""
_STATEMENT = rf"\s*((?>(?:{_PIECE})*))([{{}};]?)"
_PROPERTY = rf"([-\w$*.{HOLE}]+|[-\w]*#\{{[^}}]*\}}[-\w#{{}}$]*)\s*:\s*"
_BLOCK_COMMENT = r"/\*[\s\S]*?(?:\*/|\Z)"
_UP_TO_COMMENT = rf"""(?>(?:[^"'\\(/]+|{_STRING}|{_URL}|\\[\s\S]|[(\\]|/(?![%s]))*)(%s)?"""
_CSS_COMMENT = _UP_TO_COMMENT % ("*", _BLOCK_COMMENT)
_SCSS_COMMENT = _UP_TO_COMMENT % ("*/", _BLOCK_COMMENT + r"|//[^\r\n]*")
# In indented Sass, a comment that starts a line takes in the lines indented under it.
_SASS_COMMENT = r"(?m)^([ \t]*+)(/[/*].*(?:\s*\n\1[ \t]+\S.*)*)"
_SASS_LINE = rf"(?:[^\n\"'(,]++|{_STRING}|\((?:[^()]++|\([^()]*+\)?)*+\)?|,\s*)++"
_LESS_MIXIN = r"(?<=[\w-])[ \t]?\((?:[^(){}]++|\([^(){}]*+\))*+\)"
_LESS_VARIABLE = (
    r"@(?=[\w-]++:|(?!(?:-\w+-)?(?:media|import|supports|keyframes|font-[\w-]+|charset|namespace"
    r"|page|layer|container|property|plugin|scope|starting-style|counter-style|viewport|document"
    r"|view-transition|apply|tailwind)(?![\w-]))[\w-])(?<!\w@)"
)

# At-rules whose declarations describe the at-rule, and style no element.
_DESCRIPTORS = word_set("""
    font-face theme property page counter-style font-palette-values view-transition plugin function
""")
# `& &` doubles a selector at every level, so what nesting may produce is bounded.
_MAX_SELECTORS = 64
_MAX_SELECTOR_LENGTH = 1000


def parse_stylesheet(
    document: Document, source: str, offset: int, syntax: str = "css", media: str = ""
) -> None:
    """Add the rules of `source`, which stands at `offset` and may have code masked by HOLEs."""
    context = (AtRule(document.file, "media", media, offset, offset),) if media else ()
    _Parser(document, offset, _Block((), None, context)).run(source, syntax)


def parse_rule_body(document: Document, source: str, offset: int, rule: StyleRule) -> None:
    """Fill `rule` from a styled component's template, and add the rules nested in it."""
    _Parser(document, offset, _Block(rule.selectors, rule, rule.context)).run(source, "scss")


def parse_inline_style(
    file: SourceFile, source: str, offset: int
) -> tuple[list[Declaration], bool]:
    """A style attribute's declarations, and whether masked code may add to them."""
    rule = StyleRule(file, ("&",), offset, offset)
    # A quote's reference ends in a semicolon, which must not end the declaration.
    source = source.replace("&quot;", '"     ').replace("&#39;", "'    ")
    _Parser(Document(file, "css"), offset, _Block(("&",), rule, ())).run(source, "css")
    return rule.declarations, rule.has_unknown


def resolve_selectors(written: str, parents: tuple[str, ...]) -> tuple[str, ...]:
    """Split a selector list and nest it under `parents`."""
    written = " ".join(written.split())
    own = split_outside_brackets(written, ",") if "," in written else [written]
    if not parents:
        return tuple(own)
    nested = [
        _nest(selector, parent) for parent in parents[:_MAX_SELECTORS] for selector in own[:256]
    ]
    return tuple(nested[: max(_MAX_SELECTORS, len(own))])


def _nest(selector: str, parent: str) -> str:
    if len(parent) > _MAX_SELECTOR_LENGTH:
        parent = HOLE
    return selector.replace("&", parent, 8) if "&" in selector else f"{parent} {selector}"


class _Block:
    """An open pair of braces."""

    __slots__ = ("context", "outer_rule", "prefix", "rule", "selectors")

    def __init__(
        self, selectors: tuple[str, ...], rule: StyleRule | None, context: tuple[AtRule, ...]
    ) -> None:
        self.selectors = selectors
        self.rule = rule  # in an at-rule's block, made when a declaration first needs it
        self.context = context
        self.outer_rule: StyleRule | None = None
        self.prefix = ""  # "font-" inside SCSS's `font: { ... }`


class _Parser:
    def __init__(self, document: Document, offset: int, top: _Block) -> None:
        self.document = document
        self.file = document.file
        self.offset = offset
        self.blocks = [top]
        self.short_forms: dict[str, str] = {}  # signs that stand for at-rules
        self.match_property = re.compile(_PROPERTY).match

    def run(self, source: str, syntax: str) -> None:
        scss = syntax != "css"
        if syntax == "sass":
            self.short_forms = {"=": "mixin", "+": "include"}
            source = re.sub(_SASS_COMMENT, self._blank_comment, source)
        if "/*" in source or (scss and "//" in source):
            source = re.sub(_SCSS_COMMENT if scss else _CSS_COMMENT, self._blank_comment, source)
        masked = HOLE in source
        if syntax == "less":
            source = _less_as_scss(source)
        statements = _indented_statements(source) if syntax == "sass" else _statements(source)
        for statement, closer, start, end in statements:
            start += self.offset
            if masked and statement.startswith(HOLE):
                statement, start = self._skip_mixins(statement, start)
            statement = statement.rstrip()
            if closer == "{":
                self._open(statement, start)
            elif statement.startswith("@"):
                self._at_rule(statement, start, has_block=False)
            elif statement:
                self._declaration(statement, start)
            if closer == "}" and len(self.blocks) > 1:
                self._close(self.offset + end)
        while len(self.blocks) > 1:
            self._close(self.offset + len(source))

    def _blank_comment(self, match: re.Match[str]) -> str:
        group = match.lastindex or 1
        written = match[group]
        if not written:
            return match[0]
        text = written[2:].removesuffix("*/").strip()
        start = self.offset + match.start(group)
        self.document.add_comment(text, start, start + len(written))
        return match[0][: -len(written)] + " " * len(written)

    def _skip_mixins(self, statement: str, start: int) -> tuple[str, int]:
        """Step over `${mixin}` lines, which need no semicolon."""
        mixins = re.match(rf"(?:{HOLE}+[ \t]*(?:[\r\n]\s*|\Z))+", statement)
        if not mixins:
            return statement, start
        self._mark_unknown()
        return statement[mixins.end() :], start + mixins.end()

    def _open(self, prelude: str, start: int) -> None:
        if len(self.blocks) > MAX_NESTING:
            raise ParseLimitError
        outer = self.blocks[-1]
        short_form = self.short_forms.get(prelude[:1]) if prelude[1:2].strip() else None
        if short_form or prelude.startswith("@"):
            at_rule = self._at_rule(prelude, start, has_block=True)
            if short_form:
                at_rule.name, at_rule.params = short_form, prelude[1:]
            detached = at_rule.name.endswith("keyframes")
            block = _Block(() if detached else outer.selectors, None, (*outer.context, at_rule))
            block.outer_rule = None if detached else outer.rule or outer.outer_rule
        elif prelude.endswith(":"):
            block = _Block(outer.selectors, self._rule(), outer.context)
            block.prefix = prelude[:-1].strip() + "-"
        else:
            selectors = resolve_selectors(_collapse(prelude), outer.selectors)
            parent = outer.rule or outer.outer_rule
            rule = StyleRule(
                self.file, selectors, start, start + len(prelude), outer.context, parent
            )
            self.document.style_rules.append(rule)
            block = _Block(selectors, rule, outer.context)
        self.blocks.append(block)

    def _close(self, end: int) -> None:
        if rule := self.blocks.pop().rule:
            rule.block_end = end

    def _rule(self) -> StyleRule | None:
        """The rule that a declaration written here belongs to."""
        block = self.blocks[-1]
        if block.rule is None and block.context:
            at_rule = block.context[-1]
            selectors = block.selectors or ("&",)
            block.rule = StyleRule(
                self.file, selectors, at_rule.start, at_rule.end, block.context, block.outer_rule
            )
            self.document.style_rules.append(block.rule)
        return block.rule

    def _mark_unknown(self) -> None:
        if rule := self._rule():
            rule.has_unknown = True

    def _at_rule(self, statement: str, start: int, has_block: bool) -> AtRule:
        rest = statement[1:]
        params = re.sub(r"^[-\w]*", "", rest)
        name = rest[: len(rest) - len(params)].lower()
        end = start + len(statement)
        at_rule = AtRule(
            self.file, name, " ".join(params.split()), start, end, self.blocks[-1].context
        )
        self.document.at_rules.append(at_rule)
        if name == "apply" and (rule := self._rule()):
            tokens = class_tokens(self.file, params, end - len(params))
            rule.classes += [token for token in tokens if "!important" not in token.name]
        elif name in ("include", "extend", "content") and not has_block:
            self._mark_unknown()
        return at_rule

    def _declaration(self, statement: str, start: int) -> None:
        match = self.match_property(statement)
        if not match or HOLE in match[1]:
            self._mark_unknown()
            return
        name, value = match[1], _collapse(statement[match.end() :])
        important = "!" in value and value.lower().endswith("important")
        if important:
            value = value[: value.rindex("!")].rstrip()
        block = self.blocks[-1]
        if not name.startswith(("--", "$")):
            name = block.prefix + name.lower()
        end = start + len(statement)
        declaration = Declaration(
            self.file, name, value, start, end, start + match.end(), important
        )
        if name[0] == "$":
            declaration.value = value.removesuffix("!global").removesuffix("!default").rstrip()
            self.document.variables.append(declaration)
        elif block.rule is None and block.context and block.context[-1].name in _DESCRIPTORS:
            block.context[-1].declarations.append(declaration)
        elif rule := block.rule or self._rule():
            rule.declarations.append(declaration)


def _statements(source: str) -> Iterator[tuple[str, str, int, int]]:
    """Each statement, the brace or semicolon after it, and the offsets of its start and end."""
    for match in re.finditer(_STATEMENT, source):
        yield match[1], match[2], match.start(1), match.end()


def _indented_statements(source: str) -> Iterator[tuple[str, str, int, int]]:
    """As `_statements`, with the braces that the indentation implies."""
    lines = [
        (len(line[0]) - len(line[0].lstrip()), line)
        for line in re.finditer(_SASS_LINE, source)
        if not line[0].isspace()
    ]
    open_indents: list[int] = []
    for index, (indent, line) in enumerate(lines, 1):
        following = lines[index][0] if index < len(lines) else 0
        statement, start = line[0].strip().removesuffix(";"), line.start() + indent
        end = start + len(statement)
        yield statement, "{" if following > indent else ";", start, end
        if following > indent:
            open_indents.append(indent)
        while open_indents and open_indents[-1] >= following:
            open_indents.pop()
            yield "", "}", end, end


def _less_as_scss(source: str) -> str:
    """The same offsets, with SCSS's signs for variables, and commas between a mixin's arguments."""
    source = re.sub(_LESS_VARIABLE, "$", source.replace("@{", "#{"))
    return re.sub(_LESS_MIXIN, lambda call: call[0].replace(";", ","), source)


def _collapse(text: str) -> str:
    return re.sub(f"{HOLE}+", HOLE, text) if HOLE in text else text
