"""Between elements and props: what a use in the linted file passes, and what an element gets."""

from __future__ import annotations

import re
from functools import cached_property, partial
from typing import TYPE_CHECKING

from uxhooks.lint.compose import classes
from uxhooks.lint.compose.interpreter import MAX_ARMS, Environment, Function, Interpreter
from uxhooks.lint.compose.parts import Part
from uxhooks.lint.compose.values import (
    LAZY,
    PRESENT,
    UNKNOWN,
    Choice,
    Classes,
    Data,
    Deferred,
    Joined,
    Number,
    Prop,
    Reference,
    Table,
    Use,
    Value,
    html_name,
    key_of,
    string_of,
)
from uxhooks.lint.model import HOLE, Attribute, Branch, Declaration, Document, Element, Span, Text
from uxhooks.lint.parse.components import component_name
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES
from uxhooks.lint.reference.frameworks import STYLING_PROPS
from uxhooks.lint.reference.html import BOOLEAN_ATTRIBUTES
from uxhooks.lint.reference.markers import PART, ROOT_STYLES, STYLED

if TYPE_CHECKING:
    from uxhooks.lint.parse.js.expressions import Expression
    from uxhooks.lint.parse.js.summary import Summariser
    from uxhooks.lint.parse.js.syntax import Script

# Whatever is bound to one of these is taken not to be empty.
_NEVER_EMPTY = (
    r"^on|^(?:to|render|image)$"
    r"|(?:label|title|alt|text|name|id|href|src|holder|tip|heading|tion|icon)$"
)
_PART_KEYS = (key_of(PART), key_of(STYLED))
_NOT_ATTRIBUTES = ("children", "key", key_of(ROOT_STYLES), *_PART_KEYS)
_DEFINITION = r"\bfunction NAME\(|\bconst NAME\b[^=\n]*=\s*\("
_BOOLEANS = ("true", "false")
_BOUND_CODE = r"""[^=]*=\s*["'{]"""


class WrittenProps:
    """Reads the props of the elements in the linted file."""

    def __init__(self, document: Document, written: dict[int, Element]) -> None:
        self._document = document
        self._written = written
        self._locals: dict[Element, Value] = {}

    def use(self, run: Interpreter, element: Element) -> Use:
        props = Table(is_open=element.has_spread)
        opening = Span(element.file, element.start, element.open_end)
        for name, attribute in element.attributes.items():
            if name not in ("class", "style", "key"):
                prop = Prop(name, attribute, self._value(run, attribute), attribute)
                props.entries[key_of(name)] = prop
        attributes = element.attributes
        if element.classes or "class" in attributes:
            given = Classes(element.classes, element.has_unknown_classes)
            given.is_merged = element.merges_classes
            props.update(Table([Prop("class", opening, given, attributes.get("class"))]))
        is_sx_alone = "sx" in attributes and attributes.keys().isdisjoint(("style", "css"))
        if (element.style or element.has_unknown_style) and not is_sx_alone:
            style = Table(
                (
                    Prop(f"written {index}", found, found)
                    for index, found in enumerate(element.style)
                ),
                element.has_unknown_style,
            )
            props.update(Table([Prop("style", opening, style, attributes.get("style"))]))
        if self._document.language == "vue" and element.tag is None:
            from uxhooks.lint.parse.markup.component_templates import model_prop

            for directive in re.findall(r"\sv-model[^\s=]*", opening.source):
                props.set(model_prop(directive), opening, UNKNOWN)
        for name, nodes in self._slots(element).items():
            props.set(name, opening, nodes)
        use = Use(self.kind(run, element), element.name, props, opening, element.end)
        use.written = element
        return use

    def kind(self, run: Interpreter, element: Element) -> Value:
        """What the element's name refers to."""
        if element.tag or element.icons:
            return UNKNOWN
        if element.is_variable:
            return self._local_component(run, element)
        first, *members = component_name(element.name, self._document.language).split(".")
        value = run.lookup(run.top(run.modules.own), first)
        for member in members:
            value = run.member(value, member)
        # A router may list a hundred such pages. Each is given nothing, and judged in its own file.
        is_lazy = isinstance(value, Reference) and value.name.startswith(LAZY)
        return UNKNOWN if is_lazy and not (element.attributes or element.children) else value

    def _local_component(self, run: Interpreter, element: Element) -> Value:
        """A component that is defined inside another, whose own props are then unknown."""
        if element not in self._locals:
            self._locals[element] = self._find_local(run, element)
        return self._locals[element]

    def _find_local(self, run: Interpreter, element: Element) -> Value:
        script, name = self._document.script, element.name
        if not script or not re.search(
            _DEFINITION.replace("NAME", re.escape(name)), self._document.text
        ):
            return UNKNOWN
        from uxhooks.lint.parse.js.summary import Summariser

        summariser, node = Summariser(script), script.node_at(element.start)
        summariser.used.add(name)
        environment = run.top(run.modules.own)
        for names in reversed(list(summariser.scopes_around(node))) if node else ():
            environment = Environment(run.modules.own, environment, names)
        found = run.lookup(environment, name)
        return found if isinstance(found, Function) else UNKNOWN

    def _slots(self, element: Element) -> dict[str, list[Value]]:
        if self._document.language in FRAMEWORK_LANGUAGES and element.tag is None:
            from uxhooks.lint.parse.markup.component_templates import children_by_slot

            return dict(children_by_slot(element))
        return {"children": list(element.children)} if element.children else {}

    def _value(self, run: Interpreter, attribute: Attribute) -> Value:
        if attribute.value is None:
            if attribute.is_listed and 1 < len(attribute.options) <= MAX_ARMS:
                return Choice([(text.branch, text) for text in attribute.options])
            name = attribute.name
            is_name = re.search(_NEVER_EMPTY, name) and not name.startswith("on")
            is_input = attribute.options or is_name or "<" in attribute.source
            return (Deferred if is_input else Data)(partial(self._bound, run, attribute))
        source, text = attribute.source, attribute.options[0]
        if "=" not in source and source[0] != "{":
            return True
        is_quoted = text.file.text[text.start - 1] in "\"'`" and source[0] != ":"
        return attribute.value == "true" if attribute.value in _BOOLEANS and not is_quoted else text

    def _bound(self, run: Interpreter, attribute: Attribute) -> Value:
        """Literals, markup and components count. A local name is followed only for a colour."""
        own = run.modules.own
        environment = Environment(own, run.top(own))
        environment.file = self._document.file
        self._summariser.used.clear()
        expression = self._expression(attribute)
        is_styling = attribute.name in ("sx", "backgroundcolor") or attribute.name in STYLING_PROPS
        script = self._document.script
        if is_styling and script and self._summariser.used:
            node = script.node_at(attribute.start)
            for names in reversed(list(self._summariser.scopes_around(node))) if node else ():
                environment = Environment(own, environment, names)
            return run.evaluate(expression, environment)
        for name in self._summariser.used:
            if not name[0].isupper() or (name not in own.imports and not own.expression(name)):
                environment.values[name] = UNKNOWN
        value = run.evaluate(expression, environment)
        is_present = value is UNKNOWN and re.search(_NEVER_EMPTY, attribute.name)
        return PRESENT if is_present else value

    def _expression(self, attribute: Attribute) -> Expression:
        script, summariser = self._script, self._summariser
        if attribute.name.startswith("on"):
            return ["unknown"]
        if script is self._document.script:
            node = script.programs[0].descendant_for_byte_range(attribute.start, attribute.end)
            entry = node and summariser.attribute(node)
            return list(entry[1]) if entry else ["unknown"]
        opener = re.match(_BOUND_CODE, attribute.source)
        is_code = opener and (opener[0][-1] == "{" or self._document.language == "vue")
        start = attribute.start + (opener.end() if opener else 0)
        return summariser.expression(
            script.expression(start, attribute.end - 1) if is_code else None
        )

    @cached_property
    def _script(self) -> Script:
        from uxhooks.lint.parse.js.syntax import Script

        return self._document.script or Script(self._document.file, [])

    @cached_property
    def _summariser(self) -> Summariser:
        from uxhooks.lint.parse.js.summary import Summariser

        return Summariser(self._script, self._written)


def apply_props(run: Interpreter, element: Element, props: Table) -> None:
    """Give the element the attributes, classes and style that the props come to."""
    element.attributes, element.classes, element.style = {}, [], []
    element.has_spread = props.is_open
    element.has_unknown_classes = props.may_hide("class")
    element.has_unknown_style = props.may_hide("style")
    for key, prop in props.entries.items():
        if key in _NOT_ATTRIBUTES or key.startswith("slot:") or prop.value is None:
            continue
        name = html_name(prop.name)
        if key == "class":
            found = classes.join(run, prop)
            element.classes = found.tokens
            element.has_unknown_classes |= found.has_unknown
            element.merges_classes = (
                isinstance(given := run.force(prop), Classes) and given.is_merged
            )
        elif key == "style":
            _add_style(run, element, prop, ())
        if attribute := _attribute(run, name, prop):
            element.attributes[name] = attribute
    if not props.entries.keys().isdisjoint(_PART_KEYS):
        element.part = Part(run, element, props)
        element.has_unknown_classes = element.has_unknown_style = True


def _attribute(run: Interpreter, name: str, prop: Prop) -> Attribute | None:
    span, is_flag = prop.span, name in BOOLEAN_ATTRIBUTES
    if prop.value is False and is_flag:
        return None
    if given := prop.written:
        return Attribute(given.file, name, given.value, given.start, given.end, given.options)
    if name in ("class", "style", "sx"):
        return Attribute(span.file, name, None, span.start, span.end)
    value = run.force(prop)
    if value is UNKNOWN:
        return Attribute(span.file, name, None, span.start, span.end)
    arms = value.arms if isinstance(value, Choice) else [((), value)]
    arms = [(when, run.force(arm)) for when, arm in arms]
    if all(arm is None or (arm is False and is_flag) for _, arm in arms):
        return None
    options = tuple(text for when, arm in arms if (text := _text(arm, span, when, is_flag)))
    static = string_of(options[0]) if len(arms) == len(options) == 1 else None
    return Attribute(span.file, name, static, span.start, span.end, options)


def _text(value: Value, span: Span, branch: Branch, is_flag: bool = False) -> Text | None:
    if isinstance(value, Text):
        text = Text(value.file, value.value, value.start, value.end, value.anchors)
    elif isinstance(value, Joined):
        parts = (HOLE if (known := string_of(part)) is None else known for part in value.parts)
        text = Text(span.file, "".join(parts), span.start, span.end)
    elif isinstance(value, bool) and (value or not is_flag):
        text = Text(span.file, "" if is_flag else str(value).lower(), span.start, span.end)
    else:
        return None
    text.branch = branch
    return text


def _add_style(run: Interpreter, element: Element, value: Value, branch: Branch) -> None:
    value = run.force(value)
    if isinstance(value, (Choice, list)):
        for when, arm in value.arms if isinstance(value, Choice) else [((), v) for v in value]:
            _add_style(run, element, arm, branch + when)
    elif isinstance(value, Table):
        element.has_unknown_style |= value.is_open
        for prop in value.entries.values():
            element.style += _declarations(run, prop, branch)
    elif isinstance(value, Text):
        from uxhooks.lint.parse.css import parse_inline_style

        declarations, has_unknown = parse_inline_style(value.file, value.value, value.start)
        for found in declarations:
            found.branch = branch
        element.style += declarations
        element.has_unknown_style |= has_unknown
    elif run.truth(value) is not False:
        element.has_unknown_style = True


def _declarations(run: Interpreter, prop: Prop, branch: Branch) -> list[Declaration]:
    from uxhooks.lint.parse.js.attributes import css_name, with_unit

    value, span, name = run.force(prop), prop.span, css_name(prop.name)
    if isinstance(value, Declaration):
        return [value]
    found = []
    for when, arm in value.arms if isinstance(value, Choice) else [((), value)]:
        if (arm := run.force(arm)) is not None and not isinstance(arm, bool):
            text = _text(arm, span, ())
            css = text.value.strip() if text else HOLE
            css = with_unit(name, css) if isinstance(arm, Number) else css
            is_inside = text and text.file is span.file and span.start <= text.start < span.end
            start = text.start if text and is_inside else span.start
            found.append(
                Declaration(span.file, name, css, span.start, span.end, start, False, branch + when)
            )
    return found
