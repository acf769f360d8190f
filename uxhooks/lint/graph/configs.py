"""Reads the files that say how imports resolve, without running them."""

from __future__ import annotations

import json
import posixpath
import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterator

    from tree_sitter import Node

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_COMMENT = r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
_MANIFEST_ENTRIES = ("source", "svelte", "module", "main")


def read_json(text: str) -> dict[str, Any]:
    """JSON with comments and trailing commas. Anything but a valid object reads as empty."""
    for extra in (_COMMENT, r",(?=\s*[\]}])"):
        text = re.sub(f"({_STRING})|{extra}", r"\1", text)
    try:
        return table(json.loads(text))
    except (ValueError, RecursionError):
        return {}


def table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def strings(value: object) -> list[str]:
    """A string, or the strings of a list."""
    return [each for each in (value if isinstance(value, list) else [value]) if type(each) is str]


def read_tsconfig(path: str, text: str) -> dict[str, Any]:
    config = read_json(text)
    options = table(config.get("compilerOptions"))
    listed = config.get("references")
    references = [table(each).get("path") for each in listed] if isinstance(listed, list) else []
    paths = {key: strings(targets) for key, targets in table(options.get("paths")).items()}
    return {
        "extends": strings(config.get("extends")),
        "references": strings(references),
        "baseUrl": next(iter(strings(options.get("baseUrl"))), None),
        "paths": paths if "paths" in options else None,
    }


def read_manifest(path: str, text: str) -> dict[str, Any]:
    """What a package.json says about the package's name, its entry points and its needs."""
    manifest = read_json(text)
    exports = manifest.get("exports")
    if not any(key.startswith(".") for key in table(exports)):
        exports = {".": exports} if exports else {}
    return {
        "name": next(iter(strings(manifest.get("name"))), ""),
        "entries": strings([manifest.get(key) for key in _MANIFEST_ENTRIES]),
        "style": strings([manifest.get("style"), manifest.get("sass")]),
        "exports": {key: _targets(value) for key, value in table(exports).items()},
        "imports": {key: _targets(value) for key, value in table(manifest.get("imports")).items()},
        "dependencies": {
            name: str(version)
            for group in ("peerDependencies", "devDependencies", "dependencies")
            for name, version in table(manifest.get(group)).items()
        },
    }


def _targets(value: object, depth: int = 0) -> list[str]:
    """The files under every condition of an `exports` entry. Any of them may be the source."""
    if isinstance(value, dict | list) and depth < 8:
        choices = value.values() if isinstance(value, dict) else value
        return [target for choice in choices for target in _targets(choice, depth + 1)]
    return [target for target in strings(value) if not re.search(r"\.d\.[cm]?ts$", target)]


def read_kit_config(path: str, text: str) -> dict[str, str]:
    """The aliases in shadcn's components.json, such as `ui`: `@/components/ui`."""
    aliases = table(read_json(text).get("aliases"))
    return {name: alias for name, alias in aliases.items() if isinstance(alias, str)}


def read_bundler_aliases(path: str, text: str) -> dict[str, list[str]]:
    """Each `alias` in a Vite, Svelte, Astro, Nuxt or webpack config, as tsconfig would write it."""
    aliases: dict[str, list[str]] = {}
    for name, value in _alias_entries(path, text):
        # path.resolve(__dirname, "src"), new URL("./src", import.meta.url), `${root}/src`, "/src"
        written = re.sub(r"\$\{[^}]*\}", "", text[value.start_byte : value.end_byte])
        parts = [part.strip("/") for part in re.findall(r"""["'`]([^"'`]*)["'`]""", written)]
        if parts or "__dirname" in written:
            name = re.sub(r"/?(?:\*|\(\.[*+]\))?\$?$", "", name)
            target = re.sub(r"/?(?:\*|\$1)?$", "", posixpath.join(".", *parts))
            aliases |= {name: [target], f"{name}/*": [f"{target}/*"]}
    return aliases


def _alias_entries(path: str, text: str) -> Iterator[tuple[str, Node]]:
    from uxhooks.lint.parse.js.syntax import script_of

    def pairs(literal: Node) -> dict[str, Node]:
        return {
            text[key.start_byte : key.end_byte].strip("\"'"): value
            for entry in literal.named_children
            if (key := entry.child_by_field_name("key"))
            and (value := entry.child_by_field_name("value"))
        }

    script = script_of(path, text)
    for match in re.finditer(r"""\balias["']?\s*[:=]\s*[\[{]""", text):
        bracket = script.node_at(match.end() - 1)
        if bracket is None or bracket.is_named or bracket.parent is None:  # a comment or a string
            continue
        yield from pairs(bracket.parent).items()
        for entry in map(pairs, bracket.parent.named_children if bracket.type == "[" else ()):
            if "find" in entry and "replacement" in entry:
                written = text[entry["find"].start_byte : entry["find"].end_byte]
                yield re.sub(r"^/\^|\\|/$", "", written).strip("\"'"), entry["replacement"]
