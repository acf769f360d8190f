"""Rewrite a document in place, so that each resolved use gives way to what it renders.

The nodes written in the linted file are moved, never copied. A component's own nodes are new, keep
the span where they are written, and name the use that made them in `Element.call`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.lint.compose.built_ins import built_in, with_defaults
from uxhooks.lint.compose.interpreter import Function, Interpreter
from uxhooks.lint.compose.modules import Modules
from uxhooks.lint.compose.props import WrittenProps, apply_props
from uxhooks.lint.compose.values import (
    THROWS,
    UNKNOWN,
    Choice,
    Classes,
    ContextKey,
    Joined,
    Loop,
    Prop,
    Reference,
    Table,
    Use,
    Value,
    has_input,
    string_of,
)
from uxhooks.lint.graph.summaries import MAX_SIZE, MAX_SIZE_WITH_PROPS
from uxhooks.lint.model import (
    Branch,
    ClassList,
    ClassToken,
    Document,
    Element,
    Node,
    Span,
    Text,
    Unknown,
)
from uxhooks.lint.parse import nodes
from uxhooks.lint.parse.components import identify, render_as
from uxhooks.lint.reference.frameworks import CODE_COMPONENTS, CONTENT_PROPS, FRAGMENTS
from uxhooks.lint.reference.markers import PORTAL

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from uxhooks.lint.graph.project import ProjectGraph

MAX_DEPTH = 24  # components inside components
MAX_OWN_ELEMENTS = 16  # for one use; after these, only what leads to the caller's input
MAX_ELEMENTS = 20_000  # for one file


class _Place:
    """Where a value is rendered."""

    __slots__ = (
        *("branch", "call", "callers", "contexts", "in_code", "in_prop", "name", "parent"),
        *("repeat", "span", "tree"),
    )

    def __init__(self, span: Span, outer: _Place | None = None) -> None:
        self.span = span  # of the nearest element or use
        self.parent: Element | None = outer.parent if outer else None
        self.branch: Branch = outer.branch if outer else ()
        self.tree: int | None = outer.tree if outer else None
        self.repeat: int | None = outer.repeat if outer else 1
        self.in_prop: bool = outer.in_prop if outer else False
        self.in_code: bool = outer.in_code if outer else False
        self.contexts: dict[ContextKey, Value] = outer.contexts if outer else {}
        self.call: Element | None = outer.call if outer else None
        self.callers: tuple[Value, ...] = outer.callers if outer else ()
        self.name: str | None = outer.name if outer else None  # of the use whose root this is

    def under(self, branch: Branch) -> _Place:
        place = _Place(self.span, self)
        if branch[: len(self.branch)] == self.branch:
            place.branch = branch
        else:
            place.branch = tuple(dict.fromkeys(self.branch + branch))
        return place


class Composer:
    """Composes one document. With `every_use`, none of its uses is passed over for its size."""

    def __init__(
        self,
        document: Document,
        graph: ProjectGraph,
        mapping: Mapping[str, str],
        every_use: bool = False,
    ) -> None:
        self._source = self._document = document
        self._mapping = mapping
        self._every_use = every_use
        self._wanted: set[tuple[str, int]] | None = None  # the uses that `alone` must render
        written = {element.start: element for element in document.elements}
        self._props = WrittenProps(document, written)
        self._run = Interpreter(Modules(document, graph), built_in, self._as_use, written)
        self.rendered_by: dict[Element, Use] = {}  # for each element that a component renders
        self._uses: dict[Element, Use] = {}
        self._in_props: dict[Element | None, list[Element]] = {}
        for element in document.elements:
            if element.in_prop:
                self._in_props.setdefault(element.parent, []).append(element)
        self._snippets = {
            element
            for element in document.elements
            if element.parent and element.tree != element.parent.tree and not element.in_prop
        }
        self._placed: set[Node] = set()
        self._made: dict[Element | None, int] = {}
        self._pending: list[tuple[Callable[[Value, _Place], None], Value, _Place]] = []

    def compose(self) -> None:
        document, run = self._document, self._run
        uses = document.by_tag.get(None, ())
        kinds = {use: run.force(self._props.kind(run, use)) for use in uses}
        for use, kind in kinds.items():
            if isinstance(kind, Reference):
                self._identify_renamed(use, kind)
        if not any(map(_is_component, kinds.values())):
            nodes.index(document)
            return
        roots, document.roots = document.roots, []
        document.written_elements, document.elements = document.elements, []
        self._render_all([*roots, *self._in_props.get(None, ())], self._leftover)
        _keep_unused_classes(document)
        nodes.index(document)

    def _identify_renamed(self, element: Element, kind: Reference) -> None:
        """An icon or a router's link is one under any name, such as `Icons.spinner`."""
        outline = self._run.modules.outline_for(kind, "Known")
        known = Element(element.file, None, "Known", 0, 0)
        identify(outline, known, {})
        if known.tag:
            render_as(element, known.tag)
        if known.tag or known.icons:
            element.icons, element.module = known.icons, known.module

    def alone(
        self, call: Element, element: Element, keep_settings: bool, among_text: bool
    ) -> Document:
        """What the use's component renders, down to that element, for an unknown caller.

        With `keep_settings`, the props that are written out, such as a variant, still apply.
        With `among_text`, it stands in a section of a page, where no label is around it.
        """
        use = self._uses[call]
        props = Table(is_open=True).without(["class", "style"])
        for prop in use.props.entries.values() if keep_settings else ():
            if string_of(prop.value) is not None:
                props.set(prop.name, prop.span, prop.value)
        if keep_settings and call.classes:  # only what a caller adds a class to is judged
            harmless = ClassToken(call.file, "isolate", call.start, call.start)
            props.set("class", use.opening, Classes([harmless], False))
        props.set("children", use.opening, UNKNOWN)
        document = self._document = Document(self._source.file, self._source.language)
        document.imports = self._source.imports
        around = (each for each in (element, *element.ancestors()) if each.call is call)
        trails = [step for each in around for step in self.rendered_by[each].trail()]
        self._wanted = {each.place for each in (use, *trails)}
        self._run.steps, self._run.judges_root = 0, not among_text
        shown = Use(use.kind, use.name, props, use.opening, use.end)
        if among_text:
            word = Text(document.file, "section", 0, 0)
            shown = Use(word, "section", Table([Prop("children", word, [word, shown])]), word, 0)
        self._render_all([shown], self._render, call)
        nodes.index(document)
        return document

    def discard(self) -> None:
        """Break reference cycles, so that it is freed without the garbage collector."""
        self._run.discard()
        vars(self).clear()

    def _render_all(
        self,
        values: list[Value],
        visit: Callable[[Value, _Place], None],
        call: Element | None = None,
    ) -> None:
        pending, top = self._pending, _Place(Span(self._document.file, 0, 0))
        top.call = call
        pending += [(visit, value, top) for value in reversed(values)]
        while pending:
            visit, value, place = pending.pop()
            visit(value, place)

    def _as_use(self, element: Element) -> Use:
        if element not in self._uses:
            self._uses[element] = self._props.use(self._run, element)
        return self._uses[element]

    def _render(self, value: Value, place: _Place) -> None:
        pending = self._pending
        if isinstance(value, Prop) and value.written:
            place = _Place(value.written, place)  # its name tells whether an unknown value is text
            if value.written.options:
                self._prop_text(value, place)
                return
        value = self._run.force(value)
        self._run.steps += 1
        if isinstance(value, (Element, Unknown)) or (isinstance(value, Text) and value.parent):
            self._written(value, place)
        elif isinstance(value, Use):
            self._use(value, place)
        elif isinstance(value, Text):
            self._text(value, place)
        elif value is None or isinstance(value, bool) or value is THROWS:
            return
        elif self._run.is_exhausted and not has_input(value):
            self._unknown(place)
        elif isinstance(value, (list, Joined)):
            items = value if isinstance(value, list) else value.parts
            if len(items) > 1 and place.name:
                place = _Place(place.span, place)
                place.name = None
            pending += [(self._render, item, place) for item in reversed(items)]
        elif isinstance(value, Choice):
            pending += [(self._render, arm, place.under(when)) for when, arm in value.arms[::-1]]
        elif isinstance(value, Loop):
            place = _Place(place.span, place)
            place.repeat = place.name = None
            pending.append((self._render, value.body, place))
        else:
            self._unknown(place)

    def _unknown(self, place: _Place, kind: str = "expression") -> None:
        span = place.span
        unknown = Unknown(span.file, kind, span.start, span.end)
        nodes.attach(self._document, unknown, place.parent, place.branch)

    def _text(self, text: Text, place: _Place) -> None:
        if text.value.strip(nodes.WHITE_SPACE):
            copy = Text(text.file, text.value, text.start, text.end, text.anchors)
            copy.in_code = place.in_code
            nodes.attach(self._document, copy, place.parent, place.under(text.branch).branch)
            if self._document is not self._source or self._document.is_own(copy):
                self._document.texts.append(copy)

    def _prop_text(self, prop: Prop, place: _Place) -> None:
        """An attribute of the use that is shown as text."""
        attribute = prop.written
        if attribute is None or isinstance(prop.value, bool):
            return
        for option in attribute.options:
            self._text(option, place)
        if attribute.value is None:
            self._unknown(place)

    def _leftover(self, node: Node, place: _Place) -> None:
        if node not in self._placed:
            place = _Place(place.span, place)
            place.in_prop = isinstance(node, Element) and node.in_prop
            if (
                isinstance(node, Element)
                and node.in_prop
                and not (node.children or self._every_use)
            ):
                self._add(node, [], self._enter(node, place))  # unknown code may fill it in
                return
            self._written(node, place)

    def _written(self, node: Node, place: _Place) -> None:
        """Move a node of the linted file. Where it is shown a second time, it is unknown."""
        if isinstance(node, Element) and node.tag is None and not node.icons:
            self._use(self._as_use(node), place)
        elif node in self._placed:
            self._unknown(place, "slot")
        elif isinstance(node, Element):
            self._add(node, list(node.children), self._enter(node, place))
        else:
            self._placed.add(node)
            nodes.attach(self._document, node, place.parent, place.under(node.branch).branch)
            if isinstance(node, Text):
                node.in_code |= place.in_code

    def _enter(self, element: Element, place: _Place) -> _Place:
        """The place of a written element. Those in its props follow, unless they get rendered."""
        self._placed.add(element)
        place = place.under(element.branch)
        place.call, place.callers, place.name = None, (), None
        if element.repeat != 1:
            place.repeat = element.repeat
        if place.tree is None or (place.in_prop and element.in_prop) or element in self._snippets:
            place.tree = element.tree
        if element in self._in_props:
            self._follow_with(self._in_props[element], element, place)
        return place

    def _follow_with(self, rest: list[Value], parent: Element, place: _Place) -> None:
        inside = _Place(parent, place)
        inside.parent, inside.repeat, inside.tree = parent, 1, None
        self._pending += [(self._leftover, node, inside) for node in reversed(rest)]

    def _use(self, use: Use, place: _Place) -> None:
        run, written = self._run, use.written
        if written in self._placed:
            self._unknown(place, "slot")
            return
        if written:
            place = self._enter(written, place)
        elif self._is_spent(place) and not use.has_input:
            self._unknown(place, "include")
            return
        kind = _as_reference(use.kind) if self._is_known_tag(use) else run.force(use.kind)
        if isinstance(kind, Choice) and not written:
            arms = [(when, use.with_props(use.props, arm or UNKNOWN)) for when, arm in kind.arms]
            self._render(Choice(arms), place)
            return
        inner = _Place(use.opening, place)
        inner.name = place.name or use.name
        inner.in_code |= use.name in CODE_COMPONENTS
        rendered = UNKNOWN
        if isinstance(kind, ContextKey):
            inner.contexts = {**place.contexts, kind: use.props.get("value")}
            rendered = use.props.get("children")
        elif use.name in FRAGMENTS:
            rendered = use.props.get("children")
        elif _is_component(kind) and self._may_call(kind, use, place):
            inner.callers = (*place.callers, kind.function if isinstance(kind, Table) else kind)
            run.caller, run.contexts = use, place.contexts
            defaults = kind.entries.get("defaultprops") if isinstance(kind, Table) else None
            props = with_defaults(run, [use.props, defaults]) if defaults else use.props
            rendered = run.call(kind, [props, use.props.get("ref")])
        if rendered is UNKNOWN or rendered is THROWS:
            self._element(use, kind, place)
            return
        if written:
            inner.call = written
            self._replace(written, use, place)
        self._pending.append((self._render, rendered, inner))

    def _is_spent(self, place: _Place) -> bool:
        is_full = len(self._document.elements) > MAX_ELEMENTS or self._run.is_exhausted
        return is_full or (not self._wanted and self._made.get(place.call, 0) >= MAX_OWN_ELEMENTS)

    def _may_call(self, kind: Value, use: Use, place: _Place) -> bool:
        """A library's parts may nest, as a Slot does in a Slot. A project's cycle is unknown."""
        if len(place.callers) >= MAX_DEPTH:
            return False
        kind = kind.function if isinstance(kind, Table) else kind
        if not isinstance(kind, Function) or kind.environment.module.file.is_library:
            return True
        if place.callers.count(kind) > use.has_input:
            return False
        if kind.size <= MAX_SIZE or use.place in (self._wanted or ()) or _may_name(place.parent):
            return True
        if use.written and (self._every_use or use.written in self._in_props):
            return True
        has_content = any(map(has_input, self._children(use)))
        is_affected = use.has_input or (kind.has_spread and use.written is not None)
        return has_content or (is_affected and kind.size <= MAX_SIZE_WITH_PROPS)

    def _is_known_tag(self, use: Use) -> bool:
        """Whether the config maps it, or it is an icon or a router's link."""
        if use.written:
            return False
        if not isinstance(use.kind, Reference):
            return use.name in self._mapping
        bare = Element(use.opening.file, None, use.kind.name, 0, 0)
        identify(use.kind.module.outline, bare, self._mapping)
        return bool(bare.tag or bare.icons)

    def _replace(self, call: Element, use: Use, place: _Place) -> None:
        """Take a use out of the tree. Children that it does not render stay under it."""
        self._document.calls.append(call)
        self._uses[call] = use
        call.has_spread &= use.props.is_open
        children, call.children = call.children, []
        call.parent, call.branch = place.parent, place.branch
        self._follow_with(list(children), call, place)

    def _element(self, use: Use, kind: Value, place: _Place) -> None:
        """Render a native element, or a component that stays unknown."""
        element, children = use.written, self._children(use)
        if element is None:
            element = self._new_element(use, kind, place)
        elif use is self._uses.get(element):
            children = list(element.children)
        else:  # a Slot or cloneElement has changed its props
            apply_props(self._run, element, use.props)
        self._add(element, children, place)

    def _children(self, use: Use) -> list[Value]:
        entries = use.props.entries
        found = [prop for key, prop in entries.items() if key == "children" or "slot:" in key]
        is_filled = any(key in entries and entries[key].value is not None for key in CONTENT_PROPS)
        return [*found, UNKNOWN] if is_filled and not found else [*found]

    def _new_element(self, use: Use, kind: Value, place: _Place) -> Element:
        tag, opening = string_of(kind), use.opening
        name = kind.name if isinstance(kind, Reference) else tag or use.name
        is_native = tag and tag[:1].islower() and tag.isalnum()
        element = Element(
            opening.file, name.lower() if is_native else None, name, opening.start, opening.end
        )
        element.end, element.call = use.end, place.call
        apply_props(self._run, element, use.props)
        module = kind.module if isinstance(kind, Reference) else self._run.modules.own
        element.name = use.name if use.name in self._mapping else name
        if is_native or isinstance(kind, Reference) or use.name in self._mapping:
            identify(module.outline, element, self._mapping)
        if isinstance(kind, Reference) and not (element.tag or element.icons):
            self._identify_renamed(element, kind)
        element.name = place.name or element.name
        self.rendered_by[element] = written = use
        while element.part and written.opening.file.is_library and written.within:
            written = written.within
            element.part.origin = written.place
        self._made[place.call] = self._made.get(place.call, 0) + 1
        return element

    def _add(self, element: Element, children: list[Value], place: _Place) -> None:
        element.children = []
        is_apart = PORTAL in element.attributes  # it is shown at another time or place
        element.tree = -self._run.serial() if is_apart else place.tree or 0
        element.in_prop, element.repeat = place.in_prop, place.repeat
        nodes.add_element(self._document, element, place.parent, place.branch)
        element.in_code |= place.in_code
        inner = _Place(Span(element.file, element.start, element.open_end), place)
        inner.parent, inner.repeat, inner.name = element, 1, None
        inner.in_prop, inner.in_code, inner.tree = False, element.in_code, element.tree
        self._pending += [(self._render, child, inner) for child in reversed(children)]


def _may_name(parent: Element | None) -> bool:
    """Whether what is rendered there may be all that names a control, as a logo does."""
    return parent is not None and parent.tag in ("a", "button")


def _is_component(kind: Value) -> bool:
    if isinstance(kind, Table):
        return kind.function is not None
    return isinstance(kind, (Function, ContextKey)) or callable(kind)


def _as_reference(kind: Value) -> Value:
    return kind if isinstance(kind, Reference) else UNKNOWN


def _keep_unused_classes(document: Document) -> None:
    """Classes that were not seen to reach an element may still do so, through unknown code."""
    file = document.file
    used = {t.start for element in document.elements for t in element.classes if t.file is file}
    for call in document.calls:
        if call.classes and used.isdisjoint(token.start for token in call.classes):
            document.class_lists.append(ClassList(file, call.classes, call.start, call.open_end))
