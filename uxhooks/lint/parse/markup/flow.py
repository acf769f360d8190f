"""Track the conditions, loops and names in force in a template, and evaluate its expressions."""

from __future__ import annotations

import re
from functools import cached_property

from uxhooks.lint.model import Attribute, Branch, Comment, Document, Element, Text, within
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.components import imported_icons
from uxhooks.lint.parse.js.scope import NAME, Scope
from uxhooks.lint.parse.js.syntax import Script
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES, MAX_NESTING, ParseLimitError
from uxhooks.lint.parse.markup import islands as kinds
from uxhooks.lint.parse.markup.islands import Island
from uxhooks.lint.reference.frameworks import STYLING_PROPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tree_sitter import Node

    from uxhooks.lint.parse.js.evaluator import Evaluator

_LITERAL_CONSTANT = (
    rf"(?:const|let)\s+({NAME})\s*(?::[^=\n]{{1,200}})?=\s*"
    r"""(?:[\[{"'`\d]|ref\b|reactive\b|\$state\(\[)"""
)
_FUNCTION = (
    rf"function\s+({NAME})|(?:const|let)\s+({NAME})\s*=\s*(?:\(|computed\b|\$derived|{NAME}\s*=>)"
    rf"|\$:\s*({NAME})\s*="
)
_LITERAL = r"""["'`{]|^\s*(?:\[|-?\d|(?:true|false|null|undefined)\s*$)|Array"""
_CALL = r"\s*[\w$]+\("


class EmbeddedScript:
    """The scripts of a Vue, Svelte or Astro file, and the expressions in its template."""

    def __init__(self, document: Document, script: Script) -> None:
        self.document = document
        self.scope = Scope(None)
        self._script = script
        self._is_javascript = document.language in FRAMEWORK_LANGUAGES
        self.template_code: list[tuple[int, int]] = []  # only searched for comments
        # The names that may lead to a literal.
        self._known = {
            name
            for start, end in script.ranges
            for name in re.findall(_LITERAL_CONSTANT, document.text[start:end])
        }
        self._known.update(document.imports if document.constants else ())

    def comments(self) -> list[Comment]:
        """Those in the scripts and in the template's expressions."""
        text = self.document.text
        ranges = [span for span in self.template_code if re.search("/[/*]", text[slice(*span)])]
        in_template = Script(self.document.file, sorted(ranges) if self._is_javascript else [])
        return self._script.comments() + in_template.comments()

    @cached_property
    def _evaluator(self) -> Evaluator:
        from uxhooks.lint.parse.js.evaluator import Evaluator

        self.scope.unread += self._script.programs
        return Evaluator(self.document, self._script)

    @cached_property
    def _functions(self) -> set[str]:
        """The names of the scripts' functions and computed values."""
        scripts = (self.document.text[start:end] for start, end in self._script.ranges)
        return {"".join(names) for text in scripts for names in re.findall(_FUNCTION, text)}

    def _parse(self, span: tuple[int, int] | None, calls_matter: bool = False) -> Node | None:
        if span is None or not self._is_javascript:
            return None
        code = self.document.text[span[0] : span[1]]
        if not calls_matter and re.match(_CALL, code):  # such as t("key")
            return None
        known = self._known | self._functions if calls_matter else self._known
        if re.search(_LITERAL, code) or (known and known.intersection(re.findall(NAME, code))):
            return self._script.expression(*span)
        return None

    def texts(self, code: tuple[int, int] | None, scope: Scope) -> tuple[list[Text], bool]:
        """The text that an expression may show, and whether it can show nothing else."""
        node = self._parse(code)
        if node is None:
            return [], False
        evaluator = self._evaluator
        return evaluator.texts(evaluator.resolve(node, scope))

    def bind(
        self,
        element: Element,
        name: str,
        span: tuple[int, int],
        code: tuple[int, int] | None,
        scope: Scope,
    ) -> None:
        is_unread = name.startswith("on") or name in ("key", "is", "this")
        is_styling = name in ("class", "style") or name in STYLING_PROPS
        node = None if is_unread else self._parse(code, calls_matter=is_styling)
        if node is not None:
            from uxhooks.lint.parse.js.attributes import bind_attribute

            bind_attribute(self._evaluator, element, name, span, node, scope)
            return
        nodes.set_attribute(element, Attribute(element.file, name, None, *span))
        element.has_unknown_classes |= name in ("class", "ngclass")
        element.has_unknown_style |= name in ("style", "ngstyle")

    def loop(self, island: Island, scope: Scope) -> tuple[Scope, int | None]:
        """The scope of a loop's body, and how many times it runs."""
        node = self._parse(island.code, calls_matter=True)
        if node is None:
            return Scope(scope).shadow(island.pattern), None
        evaluator = self._evaluator
        items, count = evaluator.items(node, scope)
        if (size := evaluator.source(node)[1:-1].strip()).isdecimal() and len(size) < 7:
            count = int(size)  # v-for="star in 5"
        self._known.update(re.findall(NAME, island.pattern))
        return Scope(scope).bind(island.pattern, items), count

    def declare(self, island: Island, scope: Scope) -> None:
        """Svelte's `{@const name = value}`. Any other template's variable is unknown."""
        scope.shadow(island.pattern)
        is_constant = self.document.text.startswith("{@const", island.start)
        code = island.start + len(f"{{@const{island.pattern}="), island.end - 1
        if is_constant and (node := self._parse(code, calls_matter=True)):
            self._known.update(re.findall(NAME, island.pattern))
            scope.bind(island.pattern.strip(), self._evaluator.resolve(node, scope))

    def icons(self, element: Element, scope: Scope) -> tuple[str, ...]:
        """The icons that `<item.icon>` or `<component :is="item.icon">` may draw."""
        path, node = element.name, None
        if chooser := element.attributes.get("is") or element.attributes.get("this"):
            written = self.document.text[chooser.start : chooser.end]
            path = written.partition("=")[2].strip("\"'{} ")
            if "[" in path:  # `icons[item.kind]`
                start = chooser.start + written.rindex(path)
                node = self._parse((start, start + len(path)))
        if node is None and path.partition(".")[0] not in self._known:
            return ()
        evaluator = self._evaluator
        values = evaluator.resolve(node, scope) if node else evaluator.resolve_path(path, scope)
        return imported_icons(self.document, evaluator.drawn(values))


_NO_LOOP = -1


class Flow:
    """Blocks are kept apart from elements, because a template may interleave the two."""

    def __init__(self, script: EmbeddedScript) -> None:
        self.script = script
        self.branch: Branch = ()
        self.scope = script.scope
        self.tree = 0
        self.count: int | None = None  # of the innermost loop
        self._loop_depth = _NO_LOOP  # the element depth at which that loop's body starts
        self._outer: list[tuple[int, Branch, Scope, int, int | None, int]] = []
        self._last_if: dict[int, int] = {}  # element depth: the choice that a v-else continues

    @property
    def open_blocks(self) -> int:
        return len(self._outer)

    def repeats_at(self, depth: int) -> bool:
        return self._loop_depth == depth

    def pass_loop_inwards(self) -> None:
        """The loop's body is a wrapper that leaves no element, so its children repeat."""
        self._loop_depth += 1

    def follow(self, island: Island, depth: int) -> None:
        """Apply an island that outputs nothing."""
        if island.kind in kinds.OPENERS:
            self._open(island, island.start, depth)
        elif island.kind == kinds.END:
            self.leave(len(self._outer) - 1)
        elif island.kind == kinds.ELSE and self._outer:
            choice = self._outer[-1][0]
            self.leave(len(self._outer) - 1)
            self._open(island, choice, depth)
        elif island.pattern:
            self.script.declare(island, self.scope)

    def enter(self, directives: list[Island], start: int, depth: int) -> int:
        """Open the blocks that a tag's attributes ask for. Gives what to pass to `leave`."""
        before = len(self._outer)
        for directive in directives:
            choice = directive.start
            if directive.kind == kinds.IF:
                self._last_if[depth] = choice
            elif directive.kind == kinds.ELSE:
                choice = self._last_if.setdefault(depth, start)
            self._open(directive, choice, depth)
        return before

    def leave(self, blocks: int) -> None:
        """Close blocks until that many are left."""
        if 0 <= blocks < len(self._outer):
            state = self._outer[blocks]
            _, self.branch, self.scope, self.tree, self.count, self._loop_depth = state
            del self._outer[blocks:]

    def _open(self, island: Island, choice: int, depth: int) -> None:
        if len(self._outer) > MAX_NESTING:
            raise ParseLimitError
        self._outer.append(
            (choice, self.branch, self.scope, self.tree, self.count, self._loop_depth)
        )
        if island.kind == kinds.LOOP:
            self.scope, self.count = self.script.loop(island, self.scope)
            self._loop_depth = depth
            return
        if island.pattern and island.kind != kinds.HELPER:
            self.scope = Scope(self.scope).shadow(island.pattern)
        if island.kind == kinds.MACRO:
            self.tree = island.start + 1
        elif island.kind != kinds.GROUP:
            self.branch = within(self.branch, choice, island.start - choice)
