"""The small expressions, as plain data, to which a script is summarised.

An expression is a list whose first item names its kind. Whatever is not listed becomes UNKNOWN.

    ["string", raw, start]   ["number", raw, start]   ["text", raw, start]   ["constant", value]
    ["template", parts]      ["array", items]         ["object", entries]    ["spread", value]
    ["name", name]           ["get", owner, key]      ["omit", owner, keys]  ["call", callee, args]
    ["if", test, yes, no]    ["and" | "or" | "??" | "equals" | "in", a, b]   ["not" | "typeof", a]
    ["function", parameters, body, number of elements, of spreads]  ["let", {name: value}, body]
    ["then", statement, rest]         ["written", start]     ["item", array, choice]
    ["state", first value]            ["push", array, items] ["lazy", top-level name]
    ["element", name, type, entries, children, start, open_end, end]
    ["styled", type, props, styles]

An entry is [key, value, start, end], and its key is None for a spread.
"""

from typing import Any

Expression = list[Any]

UNKNOWN: Expression = ["unknown"]
NOTHING: Expression = ["constant", None]
NO_RETURN: Expression = ["no-return"]  # a statement that lets the next one run
THROWS: Expression = ["throws"]
# `(key, value, object) => ({ ...object, [key]: value })`. Only a theme's interpreter has it.
WITH_ENTRY = "@with-entry"


def name(identifier: str) -> Expression:
    return ["name", identifier]


def get(owner: Expression, key: str) -> Expression:
    return ["get", owner, ["string", key, 0]]
