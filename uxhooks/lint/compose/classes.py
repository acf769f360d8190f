"""Class names from values, as clsx joins them and as `cva` and `tv` choose them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.lint.compose.values import (
    UNKNOWN,
    Choice,
    Classes,
    Joined,
    Prop,
    Table,
    Value,
    string_of,
)
from uxhooks.lint.model import HOLE, Branch, ClassToken, Text, class_tokens

if TYPE_CHECKING:
    from uxhooks.lint.compose.interpreter import Interpreter


def join(run: Interpreter, value: Value) -> Classes:
    found = Classes([])
    _collect(run, value, (), found)
    return found


def merge(run: Interpreter, value: Value) -> Classes:
    from uxhooks.lint.compose.tailwind_merge import merged

    found = join(run, value)
    found.tokens, found.is_merged = merged(found.tokens), True
    return found


def _collect(run: Interpreter, value: Value, branch: Branch, found: Classes) -> None:
    value = run.force(value)
    run.steps += 1
    if len(found.tokens) > 1000 or run.is_exhausted:
        found.has_unknown = True
    elif isinstance(value, Text):
        found.tokens += class_tokens(value.file, value.value, value.start, branch)
        found.has_unknown |= HOLE in value.value
    elif isinstance(value, Classes):
        found.tokens += (
            [_under(branch, token) for token in value.tokens] if branch else value.tokens
        )
        found.has_unknown |= value.has_unknown
    elif isinstance(value, list):
        for item in value:
            _collect(run, item, branch, found)
    elif isinstance(value, Choice):
        for when, arm in value.arms:
            _collect(run, arm, branch + when, found)
    elif isinstance(value, Table):
        _collect_keys(run, value, branch, found)
    elif isinstance(value, Joined):
        _collect(run, _words(value), branch, found)
    elif value is not None and not isinstance(value, bool):
        found.has_unknown = True


def _collect_keys(run: Interpreter, value: Table, branch: Branch, found: Classes) -> None:
    """Read `{ active: isActive }`."""
    found.has_unknown |= value.is_open
    for prop in value.entries.values():
        if (truth := run.truth(prop)) is not False:
            when = branch if truth else (*branch, (-run.serial(), 0))
            found.tokens += class_tokens(prop.span.file, prop.name, prop.span.start, when)


def _under(branch: Branch, token: ClassToken) -> ClassToken:
    return ClassToken(token.file, token.name, token.start, token.end, branch + token.branch)


def _words(template: Joined) -> list[Value]:
    """The parts of a template, with those that touch, as in `btn-${size}`, joined into one."""
    parts: list[Value] = []
    for part in template.parts:
        if isinstance(part, Text) and not part.value:
            continue
        last = parts[-1] if parts else None
        is_apart = last is None or part is None or _edge(last, -1) or _edge(part, 0)
        if is_apart or not (isinstance(last, Text) or isinstance(part, Text)):
            parts.append(part)
            continue
        first = last if isinstance(last, Text) else part
        text = "".join(each.value if isinstance(each, Text) else HOLE for each in (last, part))
        parts[-1] = Text(first.file, text, first.start - (first is part), first.end)
    return parts


def _edge(part: Value, index: int) -> bool:
    """Whether it has white space at that end, or is empty, whatever it comes to."""
    if isinstance(part, Choice):
        return all(arm is None or _edge(arm, index) for _, arm in part.arms)
    return isinstance(part, Text) and (not part.value or part.value[index].isspace())


def cva(run: Interpreter, arguments: list[Value]) -> Value:
    """`cva(base, config)`, or `cva(config)` with a `base`."""
    base, config, *_ = *arguments, None, None
    if isinstance(run.force(base), Table):
        base, config = run.member(base, "base"), base
    return lambda _, given: join(
        run, _chosen(run, base, run.table(config), run.table(_first(given)))
    )


def tv(run: Interpreter, arguments: list[Value]) -> Value:
    """tailwind-variants, which also merges, and gives a function for each of its `slots`."""
    config = run.table(_first(arguments))

    def classes(_: Interpreter, given: list[Value]) -> Value:
        props, slots = run.table(_first(given)), run.table(config.get("slots"))
        if config.get("extend") is not None or config.get("compoundSlots") is not None:
            return UNKNOWN
        if not slots.entries:
            return merge(run, _chosen(run, config.get("base"), config, props))

        def of_slot(name: str) -> Value:
            base = [config.get("base") if name == "base" else None, slots.get(name)]

            def slot(_: Interpreter, further: list[Value]) -> Value:
                both = props.without(["class"]).update(run.table(_first(further)))
                return merge(run, _chosen(run, base, config, both, name))

            return slot

        span = next(iter(slots.entries.values())).span
        return Table(Prop(name, span, of_slot(name)) for name in ("base", *slots.entries))

    return classes


def _first(arguments: list[Value]) -> Value:
    return arguments[0] if arguments else None


def _chosen(
    run: Interpreter, base: Value, config: Table, props: Table, slot: str | None = None
) -> list[Value]:
    """The base, each variant's classes, the compound variants that match, and the caller's."""
    defaults, variants = run.table(config.get("defaultVariants")), run.table(config.get("variants"))

    def setting(name: str) -> Value:
        return run.default(run.force(props.get(name)), lambda: defaults.get(name))

    def in_slot(value: Value) -> Value:
        value = run.force(value)
        if isinstance(value, Table):
            return value.get(slot) if slot else UNKNOWN
        return value if slot in (None, "base") or value is UNKNOWN else None

    found = [base, UNKNOWN if variants.is_open or config.is_open else None]
    for name, options in variants.entries.items():
        found.append(run.each_arm(run.index(options, setting(name)), in_slot))
    compounds = run.force(config.get("compoundVariants"))
    for entry in compounds if isinstance(compounds, list) else [compounds]:
        compound = run.table(entry)
        matches = {
            _matches(run, setting(name), run.force(wanted))
            for name, wanted in compound.without(["class"]).entries.items()
        }
        if False not in matches:
            added = in_slot(compound.get("class"))
            found.append(run.choice(added, None) if None in matches else added)
    return [*found, props.get("class")]


def _matches(run: Interpreter, value: Value, wanted: Value) -> bool | None:
    if value is None:
        return False
    if (given := string_of(run.force(value))) is None:
        return None
    return given in map(string_of, wanted if isinstance(wanted, list) else [wanted])
