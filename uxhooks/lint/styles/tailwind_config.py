"""Read a tailwind.config without running it: literals, local constants and the default palette."""

from __future__ import annotations

import re
from functools import cache

from uxhooks.lint.model import HOLE, Document, Import, SourceFile
from uxhooks.lint.parse import ParseLimitError
from uxhooks.lint.parse.js.evaluator import Data, Evaluator, as_table
from uxhooks.lint.parse.js.scope import Scope
from uxhooks.lint.parse.js.syntax import Script, arguments
from uxhooks.lint.reference.tailwind import CONFIG_NAMESPACES
from uxhooks.lint.styles.sheet import DARK_CLASS, OPEN_PALETTE, Sheet, empty_sheet
from uxhooks.lint.styles.variables import default_tokens

_MAX_WRAPPERS = 8
_MAX_TOKENS = 5000


def read_config(file: SourceFile) -> Sheet:
    sheet = empty_sheet()
    sheet["tailwind"] = 3
    try:
        config = exported_config(file)
    except ParseLimitError:
        return sheet
    if isinstance(prefix := config.get("prefix"), str) and prefix not in ("", HOLE):
        sheet["tokens"]["prefix"] = prefix
    if selector := _dark_selector(config.get("darkMode", HOLE if "presets" in config else "media")):
        sheet["tokens"]["dark-variant"] = selector
    if _may_change_palette(config):
        sheet["tokens"][OPEN_PALETTE] = HOLE
    theme = as_table(config.get("theme"))
    for sections in (theme, as_table(theme.get("extend"))):
        for section, namespace in CONFIG_NAMESPACES.items():
            # A section outside `extend` replaces Tailwind's own.
            if sections is theme and section in theme:
                sheet["tokens"][f"{namespace}-*"] = "initial"
            _flatten(namespace, as_table(sections.get(section)), sheet["tokens"])
        for name, steps in as_table(sections.get("keyframes")).items():
            sheet["keyframes"][name] = [
                (re.sub("[A-Z]", r"-\g<0>", changed).lower(), value)
                for step in as_table(steps).values()
                for changed, value in as_table(step).items()
                if isinstance(value, str)
            ]
    return sheet


def _may_change_palette(config: dict[str, Data]) -> bool:
    if "presets" in config:
        return True
    theme = config.get("theme", {})
    extension = as_table(theme).get("extend", {})
    colors = [as_table(sections).get("colors", {}) for sections in (theme, extension)]
    families = [
        value for each in colors for key, value in as_table(each).items() if key in _palette()
    ]
    return any(map(is_open, (config, theme, extension, *colors, *families)))


def is_open(table: Data) -> bool:
    """Whether it may have keys that can't be read."""
    return table == HOLE or HOLE in as_table(table)


def _dark_selector(mode: Data) -> str:
    """What `dark:` asks of an element. A mode that can't be read is taken to need a class."""
    kind, *rest = mode if isinstance(mode, list) and mode else [mode]
    if kind == "media":
        return ""
    custom = rest[0] if rest and isinstance(rest[0], str) else ""
    if "&" in custom:
        return custom.replace("&", "*")
    if custom[:1] in (".", "[") or kind == "selector":
        return f":where({custom or '.dark'}, {custom or '.dark'} *)"
    return DARK_CLASS


def exported_config(file: SourceFile) -> dict[str, Data]:
    """The last object given to `export default`, `module.exports =` or `tailwind.config =`."""
    document, script = Document(file, "ts"), Script(file, [(0, len(file.text))])
    document.imports = script.imports()
    evaluator = Evaluator(document, script, follow_variables=True)
    (program,) = script.programs
    scope = Scope(None, program)
    for statement in reversed(program.named_children):
        node = statement.child_by_field_name("value")
        if statement.type == "expression_statement":
            assignment = statement.named_children[0]
            if re.search(r"(?:exports|default|config)$", evaluator.field(assignment, "left")):
                node = assignment.child_by_field_name("right")
        for _ in range(_MAX_WRAPPERS):  # such as withUt({ theme })
            call = evaluator.resolve(node, scope)[0][0]
            if call is None or call.type != "call_expression":
                break
            node = next(iter(arguments(call)), None)
        if isinstance(config := evaluator.data(node, scope, _imported), dict):
            return config
    return {HOLE: HOLE}


def _imported(source: Import) -> Data:
    if source.module.removesuffix(".js") != "tailwindcss/colors":
        return HOLE
    return _palette() if source.name in ("default", "*") else _palette().get(source.name, HOLE)


def _flatten(name: str, value: Data, tokens: dict[str, str]) -> None:
    if isinstance(value, dict):
        for key, inner in value.items():
            if len(tokens) < _MAX_TOKENS and key != HOLE:
                _flatten(name if key == "DEFAULT" else f"{name}-{key}", inner, tokens)
    elif isinstance(value, str):
        tokens[name] = value
    elif name.startswith("--text-") and value:  # ["1rem", {lineHeight: "1.5rem"}]
        _flatten(name, value[0], tokens)
        for extra in value[1:2]:
            _flatten(f"{name}--line-height", as_table(extra).get("lineHeight", extra), tokens)
    else:
        tokens[name] = ", ".join(item for item in value if isinstance(item, str))


@cache
def _palette() -> dict[str, Data]:
    """What `tailwindcss/colors` exports."""
    palette: dict[str, Data] = {}
    for name, value in default_tokens(3).items():
        if name.startswith("--color-"):
            family, _, shade = name.removeprefix("--color-").partition("-")
            palette[family] = {**as_table(palette.get(family)), shade: value} if shade else value
    return palette
