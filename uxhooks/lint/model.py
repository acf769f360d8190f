"""The language-neutral document that parsers build and rules read.

Every node is a Span: `start` and `end` are character offsets into the text of its own `file`,
end exclusive.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from uxhooks.lint.compose.parts import Part
    from uxhooks.lint.parse.js.imported import ImportedConstants
    from uxhooks.lint.parse.js.syntax import Script

# Placeholder for a part of a string that is known only at run time: "/users/\ufffc".
HOLE = "\ufffc"

# The conditions a thing depends on, outermost first, each as (choice, arm). Empty means always.
# A choice is named by its offset. The arms of an if/else or a ternary share one, and so do the
# values that the items of a mapped literal array supply.
Branch = tuple[tuple[int, int], ...]


MODE = -(1 << 40)  # the choice between a library's light and dark mode, which are arms 0 and 1


def within(branch: Branch, choice: int, arm: int = 0) -> Branch:
    """`branch` with one more condition. Past any realistic depth, it replaces the innermost."""
    return (*branch[:63], (choice, arm))


def exclusive(first: Branch, second: Branch) -> bool:
    """Whether two branches can never apply together."""
    if not first or not second:
        return False
    arms = dict(first)
    return any(arms.get(choice, arm) != arm for choice, arm in second)


class SourceFile:
    """One version of a file. Compared by identity, since a path may have several versions."""

    __slots__ = ("path", "text")
    is_library = False  # it describes a component library, and is no file of the project

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text


class Span:
    """A range of characters in a file."""

    __slots__ = ("end", "file", "start")

    def __init__(self, file: SourceFile, start: int, end: int) -> None:
        self.file = file
        self.start = start
        self.end = end

    @property
    def source(self) -> str:
        """The characters in the range, as written."""
        return self.file.text[self.start : self.end]


class Comment(Span):
    """A comment in any syntax. `text` has no delimiters; the span includes them."""

    __slots__ = ("text",)

    def __init__(self, file: SourceFile, text: str, start: int, end: int) -> None:
        self.text = text
        self.file = file
        self.start = start
        self.end = end


class ClassToken(Span):
    """One class as written, variants included: `md:hover:bg-red-500`. Never holds a HOLE.

    Its branch, like a Declaration's, leaves out the conditions of the element itself.
    """

    __slots__ = ("branch", "name")

    def __init__(
        self, file: SourceFile, name: str, start: int, end: int, branch: Branch = ()
    ) -> None:
        self.name = name
        self.file = file
        self.start = start
        self.end = end
        self.branch = branch


def class_tokens(file: SourceFile, raw: str, start: int, branch: Branch = ()) -> list[ClassToken]:
    """The classes in `raw`, less those that are only partly known."""
    tokens, end = [], 0
    for word in raw.split():
        at = raw.find(word, end)
        end = at + len(word)
        if HOLE not in word:
            tokens.append(ClassToken(file, word, start + at, start + end, branch))
    return tokens


class Declaration(Span):
    """`name: value`, from a stylesheet, a style attribute or a style object.

    `name` is hyphenated and lower case (`--custom` and `$scss` names keep their case). `value`
    has no `!important`, has `px` where a style object implies it, and may hold a HOLE.
    """

    __slots__ = ("branch", "important", "name", "value", "value_start")

    def __init__(
        self,
        file: SourceFile,
        name: str,
        value: str,
        start: int,
        end: int,
        value_start: int,
        important: bool = False,
        branch: Branch = (),
    ) -> None:
        self.name = name
        self.value = value
        self.file = file
        self.start = start
        self.end = end
        self.value_start = value_start
        self.important = important
        self.branch = branch


class AtRule(Span):
    """`@name params`, with or without a block. The span covers the prelude only.

    `declarations` are the block's own, for @font-face, @theme, @property and the like. Inside
    @media, @supports, @layer, @keyframes, @mixin or @utility they belong to a StyleRule.
    """

    __slots__ = ("context", "declarations", "name", "params")

    def __init__(
        self,
        file: SourceFile,
        name: str,
        params: str,
        start: int,
        end: int,
        context: tuple[AtRule, ...] = (),
    ) -> None:
        self.name = name
        self.params = params
        self.file = file
        self.start = start
        self.end = end
        self.context = context
        self.declarations: list[Declaration] = []


class StyleRule(Span):
    """A selector and its own declarations. The span covers the selector as written.

    `selectors` is the comma-separated list with nesting resolved. It is `("&",)` at the top of a
    styled component or a mixin, and `("from",)` or `("50%",)` inside @keyframes. `context` holds
    the enclosing at-rules, outermost first.
    """

    __slots__ = (
        "block_end",
        "classes",
        "context",
        "declarations",
        "has_unknown",
        "parent",
        "resolved",
        "selectors",
        "tag",
    )

    def __init__(
        self,
        file: SourceFile,
        selectors: tuple[str, ...],
        start: int,
        end: int,
        context: tuple[AtRule, ...] = (),
        parent: StyleRule | None = None,
    ) -> None:
        self.selectors = selectors
        self.file = file
        self.start = start
        self.end = end
        self.block_end = end
        self.context = context
        self.parent = parent
        self.declarations: list[Declaration] = []
        self.classes: list[ClassToken] = []  # from @apply
        self.has_unknown = False  # an @include, @extend, spread or interpolation adds more
        self.tag: str | None = None  # "button" for styled.button
        self.resolved: object = None  # cache for style resolution

    @property
    def selector(self) -> str:
        return ", ".join(self.selectors)


class ClassList(Span):
    """Classes that no element in the file takes, such as a `cva` base or one of its variants."""

    __slots__ = ("classes", "resolved")

    def __init__(self, file: SourceFile, classes: list[ClassToken], start: int, end: int) -> None:
        self.classes = classes
        self.file = file
        self.start = start
        self.end = end
        self.resolved: object = None  # cache for style resolution


class Text(Span):
    """A string with character references and escapes resolved, and white space as written."""

    __slots__ = ("anchors", "branch", "in_code", "parent", "value")

    def __init__(
        self,
        file: SourceFile,
        value: str,
        start: int,
        end: int,
        anchors: list[tuple[int, int]] | None = None,
    ) -> None:
        self.value = value
        self.file = file
        self.start = start
        self.end = end
        self.anchors = anchors  # (index in value, offset from start) after each escape or hole
        self.parent: Element | None = None
        self.branch: Branch = ()
        self.in_code = False  # inside <code>, <pre>, <kbd>, <samp> or a code-block component

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The source span of `value[start:end]`: `text.span(*match.span())`."""
        return self._offset(start), self._offset(end)

    def _offset(self, index: int) -> int:
        if self.anchors and (count := bisect_right(self.anchors, index, key=lambda a: a[0])):
            anchor, offset = self.anchors[count - 1]
            index += offset - anchor
        return min(self.start + index, self.end)


class Unknown(Span):
    """Content that is known only at run time. `kind` is "expression", "slot" or "include"."""

    __slots__ = ("branch", "kind", "parent")

    def __init__(self, file: SourceFile, kind: str, start: int, end: int) -> None:
        self.kind = kind
        self.file = file
        self.start = start
        self.end = end
        self.parent: Element | None = None
        self.branch: Branch = ()


class Attribute(Span):
    """An attribute under its HTML name (`class`, `for`, `tabindex`), whatever the syntax.

    Handlers are named `onclick` and so on. `value` is None unless it is one static string; a
    bare attribute has "". `options` holds every string it is known to take, each with its own
    span: the one static value, the arms of a ternary, the items of a mapped array, or a partly
    known string with a HOLE in it. A boolean expression reads "true" or "false"; an HTML boolean
    attribute that is bound to false, and any bound to null or undefined, is left out.
    """

    __slots__ = ("is_listed", "name", "options", "value")

    def __init__(
        self,
        file: SourceFile,
        name: str,
        value: str | None,
        start: int,
        end: int,
        options: tuple[Text, ...] = (),
    ) -> None:
        self.name = name
        self.value = value
        self.file = file
        self.start = start
        self.end = end
        self.options = options
        self.is_listed = False  # it takes no value but its options


class Element(Span):
    """A native element or a component. `start` to `open_end` is the opening tag.

    Fragments, `<template v-if>` and the like leave no element: their children join the parent.
    """

    __slots__ = (
        "_class_names",
        "attributes",
        "branch",
        "call",
        "children",
        "classes",
        "has_spread",
        "has_unknown_classes",
        "has_unknown_style",
        "icons",
        "in_code",
        "in_prop",
        "is_variable",
        "merges_classes",
        "module",
        "name",
        "open_end",
        "parent",
        "part",
        "repeat",
        "resolved",
        "style",
        "tag",
        "tree",
    )

    def __init__(
        self, file: SourceFile, tag: str | None, name: str, start: int, open_end: int
    ) -> None:
        # Lower case; None for a component. `motion.div`, next/image, `Link` and the components
        # that the config maps get the tag they render, and keep their own `name`.
        self.tag = tag
        self.name = name
        self.file = file
        self.start = start
        self.open_end = open_end
        self.end = open_end
        self.module: str | None = None  # where the component is imported from
        self.is_variable = False  # its name is a parameter or a local variable
        # The use in the linted file that rendered it; None if it is written there. A component's
        # root element bears the name of the use.
        self.call: Element | None = None
        self.icons: tuple[str, ...] = ()  # "arrow-right"; several when mapped from an array
        self.attributes: dict[str, Attribute] = {}
        self.has_spread = False  # it may have attributes beyond those listed
        self.classes: list[ClassToken] = []
        self._class_names: set[str] | None = None
        self.has_unknown_classes = False
        self.merges_classes = False  # as tailwind-merge does: of two rivals, the later one wins
        self.style: list[Declaration] = []
        self.has_unknown_style = False
        self.parent: Element | None = None
        self.children: list[Node] = []  # white space between tags is left out
        self.repeat: int | None = 1  # on the top of a loop body: the count, or None if unknown
        self.branch: Branch = ()  # includes the conditions of its ancestors
        self.tree = 0  # the same for elements that render together: one JSX expression or macro
        self.in_code = False
        self.in_prop = False  # passed as `icon={<X />}`: has a parent, is not among its children
        self.part: Part | None = None  # if a library gives it styles, which are then not listed
        self.resolved: object = None  # cache for style resolution

    @property
    def origin(self) -> tuple[str, int]:
        """Where the project writes it. For a library's element, that is its component's use."""
        return self.part.origin if self.part else (self.file.path, self.start)

    @property
    def icon(self) -> str | None:
        """The icon's name without its package's prefix or suffix, if this is a known icon."""
        return self.icons[0] if self.icons else None

    @property
    def class_names(self) -> set[str]:
        """Cached, so read it only after parsing."""
        if self._class_names is None:
            self._class_names = {token.name for token in self.classes}
        return self._class_names

    @property
    def is_native(self) -> bool:
        """Whether it was written as the HTML tag itself, so that nothing adds attributes."""
        is_rendered = self.call is not None and self.tag is not None
        return (is_rendered or self.tag == self.name.lower()) and self.module is None

    def get(self, name: str) -> str | None:
        """The attribute's static value; None when it is absent or unknown."""
        attribute = self.attributes.get(name)
        return attribute.value if attribute else None

    def may_have(self, name: str) -> bool:
        return self.has_spread or name in self.attributes

    def child_elements(self) -> list[Element]:
        return [child for child in self.children if isinstance(child, Element)]

    def ancestors(self) -> Iterator[Element]:
        """Nearest first."""
        element = self.parent
        while element is not None:
            yield element
            element = element.parent

    def descendants(self) -> Iterator[Node]:
        """Every node inside, in source order."""
        pending = self.children[::-1]
        while pending:
            node = pending.pop()
            yield node
            if isinstance(node, Element):
                pending.extend(node.children[::-1])

    def text(self) -> str:
        """The text inside with white space collapsed, and a HOLE for each unknown part."""
        parts = (
            node.value if isinstance(node, Text) else HOLE
            for node in self.descendants()
            if not isinstance(node, Element)
        )
        return " ".join(" ".join(parts).split())


Node = Element | Text | Unknown
Styled = Element | StyleRule | ClassList


class Import(NamedTuple):
    """What an imported name refers to."""

    module: str  # as written: "next/image", "./Button"
    name: str  # the exported name, "default", or "*" for a namespace


class Document:
    """One parsed file. `language` is html, css, scss, jsx, tsx, js, ts, vue, svelte, astro,
    blade or template (Jinja, Django, Nunjucks, Go)."""

    __slots__ = (
        "_code",
        "_comments",
        "at_rules",
        "by_tag",
        "cache",
        "calls",
        "class_lists",
        "comment_readers",
        "conditions",
        "constants",
        "elements",
        "file",
        "imports",
        "is_page",
        "language",
        "metadata",
        "path",
        "roots",
        "script",
        "strings",
        "style_rules",
        "text",
        "texts",
        "variables",
        "written_elements",
    )

    def __init__(self, file: SourceFile, language: str) -> None:
        self.file = file
        self.path = file.path
        self.text = file.text
        self.language = language
        self.is_page = False  # has an <html> element
        self.elements: list[Element] = []  # in source order; once composed, in tree order
        self.written_elements = self.elements  # as parsed, even once composed
        self.calls: list[Element] = []  # the uses that composition replaced with what they render
        self.script: Script | None = None  # the syntax of a JavaScript or TypeScript file
        self.by_tag: dict[str | None, list[Element]] = {}  # components are under None
        self.roots: list[Node] = []  # the nodes without a parent
        self.texts: list[Text] = []  # page text, including what constants and arrays supply
        # Values in a script's arrays and objects that no markup in the file was seen to use,
        # each with its key: ("title", Text). They may or may not reach a page.
        self.strings: list[tuple[str, Text]] = []
        self.style_rules: list[StyleRule] = []
        self.at_rules: list[AtRule] = []
        self.variables: list[Declaration] = []  # SCSS `$name: value`, at any depth
        self.class_lists: list[ClassList] = []
        self._comments: list[Comment] = []
        # Listing a script's comments may mean parsing it, so that waits until they are needed.
        self.comment_readers: list[Callable[[], list[Comment]]] = []
        self._code: str | None = None
        # From Next.js `metadata` and TanStack or Remix `head`/`meta`: ("title", Text),
        # ("description", Text), ("generator", Text), ("og:image", Text), ("viewport", Text)...
        self.metadata: list[tuple[str, Text]] = []
        self.imports: dict[str, Import] = {}  # by local name; empty for a script with no UI
        # The source of what decides a choice: a test, a computed key or a call. Not for a loop.
        self.conditions: dict[int, str] = {}
        self.constants: ImportedConstants | None = None  # set where other files can be read
        self.cache: dict[str, object] = {}  # for what several rules derive from the document

    @property
    def comments(self) -> list[Comment]:
        """Every comment, in any syntax, in source order."""
        while self.comment_readers:
            self._comments += self.comment_readers.pop()()
        self._comments.sort(key=lambda comment: comment.start)
        return self._comments

    def add_comment(self, text: str, start: int, end: int) -> None:
        self._comments.append(Comment(self.file, text, start, end))

    @property
    def code(self) -> str:
        """`text` with comments replaced by spaces. Offsets and line breaks are unchanged."""
        if self._code is None:
            parts: list[str] = []
            position = 0
            for comment in self.comments:
                if comment.start >= position:  # a template comment may lie inside an HTML one
                    blank = re.sub(r"[^\r\n]+", lambda line: " " * len(line[0]), comment.source)
                    parts += (self.text[position : comment.start], blank)
                    position = comment.end
            self._code = "".join(parts) + self.text[position:]
        return self._code

    def is_own(self, span: Span) -> bool:
        """Whether it is written in this file or in a constant that it imports, not a component."""
        return span.file is self.file or bool(self.constants and self.constants.use_of(span))

    def mentions(self, word: str) -> bool:
        """Whether `word` is written anywhere outside a comment."""
        return word in self.text and word in self.code

    def discard(self) -> None:
        """Break reference cycles, so that it is freed without the garbage collector."""
        self.comment_readers.clear()
        self.constants = None
        self.cache.clear()
        for element in (*self.elements, *self.calls):
            element.children.clear()
