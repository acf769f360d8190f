"""The functions of React, Vue, Svelte and their companions that components are made with."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from uxhooks.lint.compose import classes
from uxhooks.lint.compose.interpreter import Function
from uxhooks.lint.compose.values import (
    THEME,
    UNKNOWN,
    Choice,
    Classes,
    ContextKey,
    Prop,
    Table,
    Use,
    Value,
    leaves,
    string_of,
)
from uxhooks.lint.model import Element, Text

if TYPE_CHECKING:
    from collections.abc import Callable

    from uxhooks.lint.compose.interpreter import Interpreter
    from uxhooks.lint.graph.exports import External

_MERGING_SLOTS = r"^$|radix|reka"  # Qwik and Expo have a Slot that does something else
_THEME_PACKAGES = ("@mui/", "@mantine/", "@ant-design/colors", "minimal-shared", "lodash")
_DEFAULT_EXPORTS = {"clsx": "clsx", "clsx/lite": "clsx", "classnames": "clsx"}


def built_in(target: External) -> Value:
    """The function that an export or a global name stands for, or None."""
    if target.name == THEME or target.module.startswith(_THEME_PACKAGES):
        from uxhooks.lint.compose.theme_functions import theme_function

        return theme_function(target)
    names = [name for name in (target.name, *target.members) if name not in ("default", "React")]
    if target.module == "@radix-ui/react-slot" and names == ["Root"]:
        names = ["Slot"]
    if target.module == "vue" and names in (["h"], ["defineComponent"]):
        return _h if names == ["h"] else _define_component
    if names[:1] in (["Slot"], ["Slottable"]):
        is_merging = re.search(_MERGING_SLOTS, target.module)
        return (_slottable if names[-1] == "Slottable" else _slot) if is_merging else None
    return _FUNCTIONS.get(".".join(names) or _DEFAULT_EXPORTS.get(target.module, ""))


def _first(run: Interpreter, arguments: list[Value]) -> Value:
    return arguments[0] if arguments else None


def _result(run: Interpreter, arguments: list[Value]) -> Value:
    return run.call(_first(run, arguments), [])


def _children(run: Interpreter, arguments: list[Value]) -> Value:
    return run.table(_first(run, arguments)).get("children")


def _slottable(run: Interpreter, arguments: list[Value]) -> Value:
    return _children(run, arguments)


def merge_props(run: Interpreter, arguments: list[Value]) -> Table:
    """Later props win, but classes and styles add up."""
    merged = Table()
    for table in map(run.table, arguments):
        earlier = dict(merged.entries)
        merged.update(table)
        if (prop := table.entries.get("class")) and "class" in earlier:
            both = classes.join(run, [earlier["class"], prop])
            both.tokens = list(dict.fromkeys(both.tokens))
            merged.set("class", prop.span, both)
        if (prop := table.entries.get("style")) and "style" in earlier:
            merged.set("style", prop.span, [earlier["style"], prop])
    return merged


def _with_props(run: Interpreter, value: Value, change: Callable[[Table], Table]) -> Value:
    """The element with other props. Several in a list are the arms of a condition."""
    value = run.force(value)
    if isinstance(value, Element):
        value = run.as_use(value)
    if isinstance(value, Use):
        return value.with_props(change(value.props))
    if isinstance(value, list):
        return [_with_props(run, item, change) for item in value]
    if isinstance(value, Choice):
        return run.each_arm(value, lambda arm: _with_props(run, arm, change))
    return value


def _slot(run: Interpreter, arguments: list[Value]) -> Value:
    """Radix's Slot renders its child, which gets the Slot's props under its own."""
    props = run.table(_first(run, arguments))
    children, own = run.force(props.get("children")), props.without(["children"])
    siblings = children if isinstance(children, list) else [children]
    for index, child in enumerate(siblings):
        if isinstance(child, Use) and run.force(child.kind) is _slottable:
            before, after, opening = siblings[:index], siblings[index + 1 :], child.opening

            def adopt(given: Table, before: Value = before, after: Value = after) -> Table:
                merged = merge_props(run, [own, given])
                merged.set("children", opening, [before, given.get("children"), after])  # noqa: B023
                return merged

            return _with_props(run, child.props.get("children"), adopt)
    if children is None:
        return UNKNOWN
    return _with_props(run, children, lambda given: merge_props(run, [own, given]))


def _render_child(run: Interpreter, arguments: list[Value]) -> Value:
    """Bits UI's `child` snippet. Its element gets the props that it spreads, and no others."""
    nodes, props = run.force(arguments[0]), run.table(arguments[1])

    def filled(node: Value) -> Value:
        spreads = isinstance(node, Element) and node.parent and _spreads(node)
        if not spreads or len(spreads) > 1 or not spreads[0][1]:
            return node
        before = node.file.text[node.parent.open_end : node.start]
        if not re.search(rf"#snippet child\(\s*\{{[^{{}}]*\b{spreads[0][1]}\s*[,}}]", before):
            return node
        use, at = run.as_use(node), node.start + spreads[0].start()
        own = Table(use.props.entries.values())
        if "style" not in node.attributes and not node.style:
            own.entries.pop("style", None)  # it was unknown only for the spread
        if (written := node.attributes.get("class")) and written.value is not None:
            own.entries["class"] = Prop("class", written, Classes(node.classes), written)
        earlier = [
            key for key, prop in own.entries.items() if prop.written and prop.span.start < at
        ]
        return use.with_props(Table().update(own).update(props).update(own.without(earlier)))

    return [*map(filled, nodes)] if isinstance(nodes, list) else UNKNOWN


def _spreads(element: Element) -> list[re.Match[str]]:
    opening = element.file.text[element.start : element.open_end]
    return list(re.finditer(r"\{\s*\.\.\.(\w*)\s*\}|\{\s*\.\.\.|\suse:", opening))


def _clone(run: Interpreter, arguments: list[Value]) -> Value:
    element, added, *children = arguments + [None] * (2 - len(arguments))

    def change(given: Table) -> Table:
        props = Table().update(given).update(run.table(added))
        if children and (span := next((prop.span for prop in props.entries.values()), None)):
            props.set("children", span, children)
        return props

    return _with_props(run, element, change)


def _map_children(run: Interpreter, arguments: list[Value]) -> Value:
    """A child can be shown only once, so one whose treatment depends on a condition is unknown."""
    children, change, *_ = *map(run.force, arguments), None, None
    found = [
        run.call(change, [child, UNKNOWN]) if isinstance(child, (Element, Use, Text)) else UNKNOWN
        for child in (children if isinstance(children, list) else [children])
        if child is not None
    ]
    return [UNKNOWN if isinstance(each, Choice) else each for each in found]


def _inherit(run: Interpreter, arguments: list[Value]) -> Value:
    """Vue gives the attributes that are not props to a component's only root element."""
    root, attributes = arguments
    if run.judges_root and run.caller and run.caller.within is None:
        attributes = None  # as in the check of its own file, which reports a nameless root

    def to_root(arm: Value) -> Value:
        if isinstance(arm, Use):
            arm = arm.with_props(merge_props(run, [arm.props, attributes]))
            arm.passes_on = True
        return arm

    return run.each_arm(root, to_root)


def _attributes(run: Interpreter, arguments: list[Value]) -> Table:
    """The props without the slots, which a template language does not pass on with them."""
    props = run.table(_first(run, arguments))
    return props.without(["children", *(key for key in props.entries if key.startswith("slot:"))])


def _slots(run: Interpreter, arguments: list[Value]) -> Table:
    props = run.table(_first(run, arguments))
    slots = Table(is_open=props.may_hide("children"))
    for key, prop in props.entries.items():
        if key == "children" or key.startswith("slot:"):
            slots.set(
                key.removeprefix("slot:") if key != "children" else "default", prop.span, prop
            )
    return slots


def _define_component(run: Interpreter, arguments: list[Value]) -> Value:
    """A Vue component whose `setup` returns a render function, or that has a `render` method."""
    options = run.table(_first(run, arguments))
    declared = run.force(options.get("props"))
    listed = [string_of(each) for each in declared] if isinstance(declared, list) else None
    names = [*run.table(declared).entries] if listed is None else [*filter(None, listed)]
    is_open = listed is None and run.table(declared).is_open
    if options.is_open or is_open or {"mixins", "extends"} & options.entries.keys():
        return UNKNOWN

    def render(_: Interpreter, given: list[Value]) -> Value:
        span = next(iter(options.entries.values())).span
        attributes = _attributes(run, given).without(names)
        context = Table([Prop("slots", span, _slots(run, given)), Prop("attrs", span, attributes)])
        props = Table(is_open=True).update(_attributes(run, given))  # defaults are not read
        outer, run.is_in_vue_render = run.is_in_vue_render, True
        function = options.get("render") or run.call(options.get("setup"), [props, context])
        root = run.call(function, [UNKNOWN]) if isinstance(function, Function) else UNKNOWN
        run.is_in_vue_render = outer
        return root if options.get("inheritAttrs") is False else _inherit(run, [root, attributes])

    return render if options.entries else UNKNOWN


def _h(run: Interpreter, arguments: list[Value]) -> Value:
    """`h(tag, props?, children?)`. A functional component's slots are not modelled."""
    tag, *rest = [run.force(each) for each in arguments] or [None]
    if not run.is_in_vue_render or len(rest) > 2:
        return UNKNOWN
    if len(rest) == 1 and isinstance(rest[0], (list, Text, Use)):
        rest.insert(0, None)
    return _create_element(run, [tag, *rest])


def _create_element(run: Interpreter, arguments: list[Value]) -> Value:
    """React's, for a native tag."""
    tag, given, *children = [run.force(each) for each in arguments] + [None] * (2 - len(arguments))
    if not isinstance(tag, Text):
        return UNKNOWN
    props = Table().update(run.table(given))
    if children:
        props.set("children", tag, children[0] if len(children) == 1 else children)
    use = Use(tag, tag.value, props, tag, tag.end)
    use.within = run.caller
    return use


def with_defaults(run: Interpreter, arguments: list[Value]) -> Table:
    props, defaults, *_ = *map(run.table, arguments), Table(), Table()
    applying = defaults.without(key for key in defaults.entries if props.get(key) is not None)
    return Table().update(props).update(applying)


def _omit(run: Interpreter, arguments: list[Value]) -> Value:
    names = [string_of(run.force(name)) for name in leaves(arguments[1:])]
    return (
        UNKNOWN if None in names else run.table(_first(run, arguments)).without(filter(None, names))
    )


def _assign(run: Interpreter, arguments: list[Value]) -> Value:
    target = run.force(_first(run, arguments))
    table = Table()
    table.function = target.function if isinstance(target, Table) else target
    for part in arguments[not isinstance(target, Table) :]:
        table.update(run.table(part))
    return table


def _new_id(run: Interpreter, arguments: list[Value]) -> Text:
    return Text(run.modules.own.file, f":id{run.serial()}:", 0, 0)


def _context(run: Interpreter, arguments: list[Value]) -> Value:
    """With no provider in sight, one may still be further up."""
    key = run.force(_first(run, arguments))
    return run.contexts.get(key, UNKNOWN) if isinstance(key, ContextKey) else UNKNOWN


def _is_array(run: Interpreter, arguments: list[Value]) -> Value:
    found = run.force(_first(run, arguments))
    return False if found is None or isinstance(found, (Table, Text, Function)) else UNKNOWN


def _is_element(run: Interpreter, arguments: list[Value]) -> Value:
    found = list(leaves(run.force(_first(run, arguments))))
    if all(isinstance(item, (Use, Element)) for item in found):
        return len(found) == 1 or UNKNOWN
    return False if all(item is None or isinstance(item, Text) for item in found) else UNKNOWN


_FUNCTIONS: dict[str, Callable[[Interpreter, list[Value]], Value]] = {
    **dict.fromkeys(("forwardRef", "memo", "observer", "useCallback", "Children.only"), _first),
    **dict.fromkeys(("useForwardProps", "useForwardPropsEmits", "toRefs", "unref"), _first),
    **dict.fromkeys(("$derived", "$bindable", "Object.freeze", "Children.toArray"), _first),
    **dict.fromkeys(("motion", "motion.create", "m.create", "markRaw"), _first),
    **dict.fromkeys(("useMemo", "computed", "reactiveComputed", "$derived.by"), _result),
    **dict.fromkeys(("Fragment", "StrictMode"), _children),
    **dict.fromkeys(
        ("clsx", "cx", "classNames", "classnames", "twJoin", "mergeClasses"), classes.join
    ),
    **dict.fromkeys(("cn", "twMerge"), classes.merge),
    **dict.fromkeys(("useContext", "use"), _context),
    **dict.fromkeys(("omit", "reactiveOmit"), _omit),
    "Array.isArray": _is_array,
    "cva": classes.cva,
    "tv": classes.tv,
    "Children.map": _map_children,
    "cloneElement": _clone,
    "createElement": _create_element,
    "createContext": lambda run, arguments: ContextKey(),
    "isValidElement": _is_element,
    "mergeProps": merge_props,
    "Object.assign": _assign,
    "renderChild": _render_child,
    "useId": _new_id,
    "withDefaults": with_defaults,
    # What the summaries of single-file components call. No script can use these names.
    "@attributes": _attributes,
    "@inherit": _inherit,
    "@slots": _slots,
}
