"""What an expression in a summary comes to, once a component's props are known.

Besides the classes here, a value may be None, a bool, a list, a `Text`, a `Declaration`, or a node
that is written in the linted file.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import repeat
from typing import TYPE_CHECKING, Any

from uxhooks.lint.model import HOLE, Attribute, Branch, ClassToken, Element, Span, Text, Unknown

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from uxhooks.lint.compose.modules import Module

Value = Any


class Marker:
    """A value that is compared by identity."""


UNKNOWN = Marker()
PRESENT = Marker()  # unknown, but taken not to be empty, like `title={t("save")}`
NO_RETURN = Marker()
THROWS = Marker()
THEME = "@theme"  # the name of the Reference that stands for a library's theme object
LAZY = "@lazy "  # starts the name of a Reference to a component that is imported on demand

_HTML_NAMES = {"classname": "class", "htmlfor": "for", "httpequiv": "http-equiv"}


@lru_cache(maxsize=1024)
def html_name(prop: str) -> str:
    lower = prop.lower()
    return _HTML_NAMES.get(lower, lower)


@lru_cache(maxsize=1024)
def key_of(prop: str) -> str:
    """The same for every spelling of a prop: `asChild` and `as-child`, `className` and `class`."""
    return html_name(prop).replace("-", "")


class Number(Text):
    __slots__ = ()


class Choice:
    """One of several values, each under its own condition."""

    def __init__(self, arms: list[tuple[Branch, Value]]) -> None:
        self.arms = arms


class Joined:
    """A template literal or a concatenation."""

    def __init__(self, parts: list[Value]) -> None:
        self.parts = parts


class Loop:
    """What `items.map(...)` gives for each item."""

    def __init__(self, body: Value) -> None:
        self.body = body


class Classes:
    def __init__(self, tokens: list[ClassToken], has_unknown: bool = False) -> None:
        self.tokens = tokens
        self.has_unknown = has_unknown
        self.is_merged = False


class Deferred:
    """A value that is worked out only if something depends on it."""

    def __init__(self, compute: Callable[[], Value]) -> None:
        self._compute: Callable[[], Value] | None = compute
        self._value: Value = UNKNOWN

    def get(self) -> Value:
        if compute := self._compute:
            self._compute = None
            self._value = compute()
        return self._value


class Data(Deferred):
    """A prop such as `rows={rows}`, which brings no markup, style or name."""


class Prop:
    """A prop or an object's entry. `written` is the linted file's attribute that it comes from."""

    __slots__ = ("name", "span", "value", "written")

    def __init__(
        self, name: str, span: Span, value: Value, written: Attribute | None = None
    ) -> None:
        self.name = name
        self.span = span
        if isinstance(value, Prop):
            value, written = value.value, value.written
        self.value: Value = value
        self.written: Attribute | None = written


class Table:
    """An object. An open one may have further entries, except those in `absent`."""

    __slots__ = ("absent", "entries", "function", "is_open")

    def __init__(self, props: Iterable[Prop] = (), is_open: bool = False) -> None:
        self.entries = {key_of(prop.name): prop for prop in props} if props else {}
        self.is_open = is_open
        self.absent: frozenset[str] = frozenset()
        self.function: Value = None  # a component with parts, such as `Card.Title`, is both

    def get(self, name: str) -> Value:
        key = key_of(name)
        if prop := self.entries.get(key):
            return prop if prop.written else prop.value
        return UNKNOWN if self.is_open and key not in self.absent else None

    def may_hide(self, key: str) -> bool:
        return self.is_open and key not in self.absent

    def set(self, name: str, span: Span, value: Value) -> None:
        self.entries[key_of(name)] = Prop(name, span, value)

    def update(self, other: Table) -> Table:
        self.entries.update(other.entries)
        if other.is_open:
            self.absent = self.absent & other.absent if self.is_open else other.absent
            self.is_open = True
        return self

    def without(self, names: Iterable[str]) -> Table:
        rest = Table().update(self)
        keys = {*map(key_of, names)}
        for key in keys:
            rest.entries.pop(key, None)
        rest.absent |= keys
        return rest


class Reference:
    """A name that a module does not define, such as an import. It is followed when needed."""

    def __init__(self, module: Module, name: str) -> None:
        self.module = module
        self.name = name  # may be dotted


class ContextKey:
    """What `createContext` gives. As an element's type, it provides its `value`."""


class Use:
    """An element that is yet to be rendered. `written` is its node in the linted file, if any."""

    __slots__ = (
        "end",
        "has_input",
        "kind",
        "name",
        "opening",
        "passes_on",
        "props",
        "within",
        "written",
    )

    def __init__(self, kind: Value, name: str, props: Table, opening: Span, end: int) -> None:
        self.kind = kind
        self.name = name
        self.props = props
        self.opening = opening
        self.end = end
        self.written: Element | None = None
        self.has_input = has_input(props)
        self.within: Use | None = None  # the use of the component in which this one is written
        self.passes_on = False  # it is written with a spread

    def with_props(self, props: Table, kind: Value = None) -> Use:
        use = Use(self.kind if kind is None else kind, self.name, props, self.opening, self.end)
        use.written, use.within, use.passes_on = self.written, self.within, self.passes_on
        return use

    @property
    def place(self) -> tuple[str, int]:
        return self.opening.file.path, self.opening.start

    def trail(self) -> list[Use]:
        """The uses that lead to this one from that in the linted file, outermost first."""
        trail, use = [], self
        while use.within:
            trail.append(use)
            use = use.within
        return trail[::-1]


def has_input(value: Value, depth: int = 0) -> bool:
    """Whether it holds markup, styles or words that the linted file passed in."""
    kind = type(value)
    if kind is Prop:
        if value.written:
            return not isinstance(value.value, Data)
        value = value.value
        kind = type(value)
    if kind is Use:
        return bool(value.has_input or value.written is not None)
    if kind is Text or kind is Number:
        return value.parent is not None
    if kind is Table and depth < 4:
        items, depth = value.entries.values(), depth + 1
    elif kind is list or kind is Choice:
        items = value if kind is list else [arm for _, arm in value.arms]
    else:
        return kind is Element or kind is Unknown
    return any(map(has_input, items, repeat(depth)))


def leaves(value: Value) -> Iterator[Value]:
    """The items of nested lists, and the arms of choices."""
    if isinstance(value, Choice):
        value = [arm for _, arm in value.arms]
    if isinstance(value, list):
        for item in value:
            yield from leaves(item)
    else:
        yield value


def string_of(value: Value) -> str | None:
    """The one string that it is, as an object's key or in a comparison."""
    if isinstance(value, Text):
        return None if HOLE in value.value else value.value
    if isinstance(value, Joined):
        parts = [string_of(part) for part in value.parts]
        return None if None in parts else "".join(filter(None, parts))
    return str(value).lower() if isinstance(value, bool) else None
