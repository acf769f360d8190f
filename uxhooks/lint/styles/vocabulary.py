"""Which classes a project's Tailwind can compile, and what its outside stylesheets may add."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from uxhooks.lint.model import HOLE, SourceFile
from uxhooks.lint.reference.tailwind import COLOR_KEYWORDS
from uxhooks.lint.reference.tailwind_values import (
    EXTRA_BREAKPOINTS,
    FAMILIES,
    OPACITIES,
    WITH_OPACITY,
)
from uxhooks.lint.styles.loading import is_stylesheet
from uxhooks.lint.styles.variables import default_tokens

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.parse.js.evaluator import Data
    from uxhooks.lint.styles.resolver import Styles

_CLASS = r"((?:\S+:)?!?-?)([a-z][a-z0-9.-]*[a-z0-9](?:/[\w.]+)?)!?"
_MODULE = r"""(?:\bfrom\s*|\brequire\(\s*|\bimport\s*\(?\s*)["']([^"']+)"""
# A preset, an inline plugin, or keys that only running the config would give.
_UNREADABLE = r"\bpresets\b|\bseparator\b|\b(?:add|match)(?:Utilities|Components|Variant)\b|\]\s*:"
_MIN_MISTYPED_LENGTH = 5  # a slip in a shorter prefix is too often another word


class Doubt(NamedTuple):
    """A class that Tailwind's default theme does not give."""

    base: str  # without variants, sign or `!`
    keys: tuple[str, ...]  # the theme keys of which any would give it, as `colors-brand`
    breakpoint: str = ""  # the variant, if that is what is missing
    meant: str = ""  # the class, if only its prefix is mistyped


class Config(TypedDict):
    keys: list[str]  # one that ends in `*` stands for keys that can't be read
    modules: list[str]


@lru_cache(maxsize=8192)
def doubts(class_name: str, version: int) -> tuple[Doubt, ...]:
    """Empty for a class that Tailwind has, and for one that is not shaped like its own."""
    if not (parts := re.fullmatch(_CLASS, class_name)):
        return ()
    base = parts[2]
    found = [
        Doubt(base, (f"screens-{word}", f"breakpoint-{word}"), word)
        for word in parts[1].split(":")
        if word in EXTRA_BREAKPOINTS
    ]
    name, _, modifier = base.partition("/")
    keys: list[str] = []
    for prefix, rest in readings(name):
        family = FAMILIES[prefix]
        value = base[len(prefix) + 1 :] if family.is_numeric or rest.isdigit() else rest
        if prefix in WITH_OPACITY and rest.startswith("opacity-"):
            if version == 4:
                return (*found, Doubt(base, (f"color-{rest}",)))
            return tuple(found)
        if _is_built_in(prefix, value, version):
            keys.clear()
            break
        keys += (f"{section}-{value}" for section in family.theme.split() or [prefix])
    if keys:
        found.append(Doubt(base, tuple(keys)))
    elif meant := _with_prefix_mended(name, version):
        found.append(Doubt(base, (), meant=base.replace(name, meant)))
    is_faded = version == 3 and modifier.isdigit() and modifier not in OPACITIES.split()
    if is_faded and any(_takes_opacity(*reading) for reading in readings(name)):
        found.append(Doubt(base, (f"opacity-{modifier}",)))
    return tuple(found)


def readings(name: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a class into a family's prefix and a value, longest prefix first."""
    words = name.split("-", 2)
    for count in (2, 1):
        if len(words) >= count and (prefix := "-".join(words[:count])) in FAMILIES:
            yield prefix, "-".join(words[count:])


def _with_prefix_mended(name: str, version: int) -> str:
    """`items-center` for `item-center`. Empty unless the rest is one of that family's values."""
    words = name.split("-", 2)
    for count in () if any(readings(name)) else (2, 1):
        prefix, value = _mistyped_prefixes().get("-".join(words[:count])), "-".join(words[count:])
        if prefix and value in built_in_values(prefix, version)[0]:
            return f"{prefix}-{value}"
    return ""


@cache
def _mistyped_prefixes() -> dict[str, str]:
    """Each longer prefix, by what it is with a letter left out or two swapped."""
    return {
        typo: prefix
        for prefix in FAMILIES
        if len(prefix) >= _MIN_MISTYPED_LENGTH and prefix[-2] != "-"
        for at in range(1, len(prefix))
        for typo in (
            prefix[:at] + prefix[at + 1 :],
            prefix[: at - 1] + prefix[at] + prefix[at - 1] + prefix[at + 1 :],
        )
    }


def _takes_opacity(prefix: str, value: str) -> bool:
    """In `text-sm/6`, the number is a line height."""
    is_size = prefix == "text" and not re.search(r"^(?:white|black)$|-\d+$|ground$", value)
    return "colors" in FAMILIES[prefix].theme and not is_size


def _is_built_in(prefix: str, value: str, version: int) -> bool:
    family = FAMILIES[prefix]
    if re.fullmatch(r"[\d./]+", value):
        if version == 4 and (family.numbers or prefix in ("from", "via", "to")):
            return True
    elif family.is_numeric or not value:
        return True
    values, openings = built_in_values(prefix, version)
    return value in values or value.startswith(openings)


@cache
def built_in_values(prefix: str, version: int) -> tuple[frozenset[str], tuple[str, ...]]:
    """What may follow the prefix, and the openings of further values."""
    family = FAMILIES[prefix]
    written = (word.removesuffix(f"@{version}") for word in family.words.split())
    words = [word for word in written if "@" not in word]
    values = {*family.numbers.split(), *(word for word in words if word[-1] != "*")}
    for section in family.theme.split():
        values |= _default_values(section, version)
    return frozenset(values), tuple(word[:-1] for word in words if word[-1] == "*")


@cache
def _default_values(section: str, version: int) -> frozenset[str]:
    opening = f"--{section}-"
    found = (name[len(opening) :] for name in default_tokens(version) if name.startswith(opening))
    values = {name for name in found if "--" not in name and not name.startswith("weight-")}
    return frozenset(values.union(COLOR_KEYWORDS) if section == "color" else values)


def read_config_keys(path: str, text: str) -> Config | None:
    """The keys of a tailwind.config's theme. None if it may add classes that can't be listed."""
    from uxhooks.lint.parse.js.evaluator import as_table
    from uxhooks.lint.styles.tailwind_config import exported_config, is_open

    config = exported_config(SourceFile(path, text))
    theme = config.get("theme", {})
    extension = as_table(theme).get("extend", {})
    if any(map(is_open, (config, theme, extension))) or re.search(_UNREADABLE, text):
        return None
    keys = [
        key
        for sections in (as_table(theme), as_table(extension))
        for section, value in sections.items()
        if section not in ("extend", "keyframes", "container", "typography")
        for key in _keys(re.sub("[A-Z]", r"-\g<0>", section).lower(), value)
    ]
    code = re.sub(r"(?m)^\s*//.*", "", text)
    return Config(keys=keys, modules=re.findall(_MODULE, code))


def _keys(name: str, value: Data) -> Iterator[str]:
    if isinstance(value, dict) and not name.startswith("screens-"):
        for key, inner in value.items():
            yield from _keys(name if key in ("DEFAULT", HOLE) else f"{name}-{key}", inner)
    else:
        yield f"{name}*" if value == HOLE else name


class Vocabulary(NamedTuple):
    """What one package's theme adds to Tailwind."""

    version: int
    keys: frozenset[str]
    openings: tuple[str, ...]  # of the keys that can't be read
    plugins: tuple[str, ...]

    def gives(self, doubt: Doubt) -> bool:
        return any(key in self.keys or key.startswith(self.openings) for key in doubt.keys)

    def values(self, prefix: str) -> set[str]:
        """The theme's own values for a family."""
        openings = [f"{section}-" for section in FAMILIES[prefix].theme.split()]
        return {key[len(each) :] for each in openings for key in self.keys if key.startswith(each)}


def vocabulary_of(styles: Styles, graph: ProjectGraph) -> Vocabulary | None:
    """None unless the file is known to be compiled by Tailwind 3 or 4, with a readable theme."""
    document, tokens = styles.document, styles.variables.tokens
    sheets = styles.sheets_by_name
    paths = [each.path for each in sheets if "tailwind.config." in each.path]
    configs = [graph.fact(path, read_config_keys) for path in paths]
    sources = [script.get("src") or "" for script in document.by_tag.get("script", ())]
    if browser_build := next((source for source in sources if "tailwindcss" in source), None):
        version = 4 if "@tailwindcss/browser" in browser_build else 3
        _, is_configured, rest = document.code.partition("tailwind.config")
        script = is_configured + rest.partition("</script")[0]
        configs = [read_config_keys("config.js", script)] if is_configured else []
        if not is_configured and any("config" in source for source in sources):
            return None
    else:
        version = _installed_version(graph, document.path)
        if version != styles.variables.tailwind or (version == 3 and not configs):
            return None
        read = (each for each in (*sheets, *styles.stylesheets.loaded) if is_stylesheet(each.path))
        if version == 4 and not any(each.sheet["tailwind"] == 4 for each in read):
            return None  # its theme is in a sheet that we have not found
    if "prefix" in tokens or None in configs:
        return None
    known = [config for config in configs if config]
    keys = {key for config in known for key in config["keys"]}
    keys.update(name[2:] for name in tokens if name[:2] == "--" and name[-1] != "*")
    openings = tuple(key[:-1] for key in keys if key[-1] == "*")
    plugins = tuple(module for config in known for module in config["modules"])
    return Vocabulary(version, frozenset(keys), openings, plugins)


def _installed_version(graph: ProjectGraph, path: str) -> int:
    """0 if it is neither 3 nor 4, or if another engine reads the same classes."""
    needs = dependencies(graph, path)
    if any(re.search("unocss|windicss|nativewind|^@nuxt/ui", name) for name in needs):
        return 0
    major = re.match(r"[\^~>=v ]*([34])\b", needs.get("tailwindcss", ""))
    return int(major[1]) if major else 0


def dependencies(graph: ProjectGraph, path: str) -> dict[str, str]:
    package = graph.resolver.package_folder(posixpath.dirname(path))
    return dict(graph.resolver.manifest(package).get("dependencies", {}))


def may_come_from(addresses: tuple[str, ...] | list[str], name: str) -> bool:
    """Whether one of those stylesheets or plugins may define a `.class` or a `--property`."""
    patterns = map(_names_in_sheet, addresses)
    return any(pattern is None or (pattern and re.match(pattern, name)) for pattern in patterns)


@lru_cache(maxsize=256)
def _names_in_sheet(address: str) -> str | None:
    from uxhooks.lint.reference.outside_styles import KNOWN_SHEETS

    return next((names for each, names in KNOWN_SHEETS.items() if re.match(each, address)), None)
