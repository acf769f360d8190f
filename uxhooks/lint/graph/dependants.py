"""Which untouched files a change can affect. The aim is to name few, and miss none."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.graph import configs
from uxhooks.lint.graph.inheritance import inherited, is_around_pages, is_nested_layout
from uxhooks.lint.graph.resolver import parents
from uxhooks.lint.parse import ParseLimitError, parse
from uxhooks.lint.parse.languages import SCRIPT_LANGUAGES, STYLE_LANGUAGES, language_of
from uxhooks.lint.selection import is_config, is_shipped_ui
from uxhooks.lint.themes.theme import theme_of

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from uxhooks.git.changes import Change
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.model import StyleRule

    _Versions = tuple[tuple[ProjectGraph, str], tuple[ProjectGraph, str]]  # old and new

_SELECTOR_NAME = r"[.#](-?[A-Za-z_][\w-]*)"
# These matter only through the style rules in or around them.
_PLAIN_AT_RULES = ("media", "supports", "container", "keyframes", "font-face", "apply", "utility")


class Reach(NamedTuple):
    """Whom a changed file affects: its importers, and perhaps the files in some folders."""

    folders: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # if there are any, only the files there that hold one


def reach_of(change: Change, old: ProjectGraph, new: ProjectGraph) -> Reach | None:
    """None if no other file can tell the two versions apart."""
    path = change.path
    folder, _, name = path.rpartition("/")
    if is_config(path):
        if name.startswith("tailwind.") or _declared(old, change.old_path) != _declared(new, path):
            return Reach((folder,))
        return None
    if language_of(path) in STYLE_LANGUAGES:
        return _stylesheet_reach(change, old, new)
    versions = (old, change.old_path), (new, path)
    if language_of(path) in SCRIPT_LANGUAGES and _differ(_library_theme, versions):
        return Reach(_packages(new, [path]))
    if is_around_pages(new, path) and any(_differ(by, versions) for by in (inherited, _backdrops)):
        return Reach((folder,) if is_nested_layout(path) else _packages(new, [path]))
    if change.blob is None or change.old_blob is None:
        return None  # its uses were unknown before, or are unknown now
    return Reach() if _differ(_outline, versions) else None


def _library_theme(graph: ProjectGraph, path: str) -> object:
    theme = theme_of(graph, path)
    return theme and theme.values()


def _backdrops(graph: ProjectGraph, path: str) -> object:
    """What may paint the elements around a layout's outlets."""
    from uxhooks.lint.styles.painted_outlets import outlets_in

    return [outlet["frames"] for outlet in outlets_in(graph, path)]


def _differ(read: Callable[[ProjectGraph, str], object], versions: _Versions) -> bool:
    return read(*versions[0]) != read(*versions[1])


def _outline(graph: ProjectGraph, path: str) -> object:
    """What importers can see of a file. Comments, layout, handlers and effects are no part."""
    if (outline_id := graph.outline_id(path)) is None:
        return graph.text(path)
    if language_of(path) in SCRIPT_LANGUAGES:
        return outline_id
    return outline_id, (graph.text(path) or "").partition("<style")[2], inherited(graph, path)


def files_in(graph: ProjectGraph, reach: Reach) -> Iterator[str]:
    """The UI files in the folders that a change reaches."""
    prefixes = tuple(f"{folder}/" if folder else "" for folder in reach.folders)
    for path in graph.matching("") if prefixes else ():
        if path.startswith(prefixes) and is_shipped_ui(path):
            text = (graph.text(path) or "") if reach.words else ""
            if not reach.words or any(word in text for word in reach.words):
                yield path


def passes_on(graph: ProjectGraph, path: str) -> bool:
    """Whether a file hands what it imports to its own importers, as a barrel does."""
    bindings = graph.bindings(path)
    if bindings is None:
        return language_of(path) in STYLE_LANGUAGES
    borrowed = {*bindings["imports"], *(name.partition(".")[0] for name in bindings["aliases"])}
    return bool(bindings["stars"]) or not borrowed.isdisjoint(bindings["exports"].values())


def _declared(graph: ProjectGraph, path: str) -> object:
    """What a config says that bears on other files. Most edits change none of it."""
    name = path.rpartition("/")[2]
    if name == "package.json":
        manifest = dict(graph.fact(path, configs.read_manifest) or configs.read_manifest(path, ""))
        needs = manifest.pop("dependencies")
        styling = (name for name in needs if re.search("tailwind|unocss|unplugin|^nuxt$", name))
        return manifest, {name: re.findall(r"\d+", needs[name])[:1] for name in styling}
    if name == "components.json":
        return graph.fact(path, configs.read_kit_config) or {}
    if name.endswith(".json"):
        return graph.fact(path, configs.read_tsconfig) or configs.read_tsconfig(path, "")
    # Nuxt's config lists the app's stylesheets.
    sheets = re.findall(r"[^\s\"']+\.s?css\b", graph.text(path) or "")
    return graph.fact(path, configs.read_bundler_aliases) or {}, sheets


def _stylesheet_reach(change: Change, old: ProjectGraph, new: ProjectGraph) -> Reach | None:
    """A rule for a class reaches the files that name the class. Any other may reach all."""
    old_rules, new_rules = _rules(old, change.old_path), _rules(new, change.path)
    if old_rules == new_rules and change.path == change.old_path:
        return None
    if ".module." in change.path:
        return Reach()
    users = [*_loaders(new, change.path), *_loaders(old, change.old_path)]
    # When only the order or the path has changed, any rule may apply differently.
    changed = set(old_rules).symmetric_difference(new_rules) or {*new_rules}
    words = {word for needed, _ in changed for word in needed}
    return Reach(_packages(new, users), () if "" in words else tuple(sorted(words)))


def _rules(graph: ProjectGraph, path: str) -> list[tuple[tuple[str, ...], str]]:
    """Each rule, with the words of which a file needs one to be affected. "" stands for any."""
    rules: list[tuple[tuple[str, ...], str]] = []
    with suppress(ParseLimitError):
        sheet = parse(path, graph.text(path) or "")
        for rule in sheet.style_rules:
            values = [(each.name, each.value, each.important) for each in rule.declarations]
            where = [(each.name, each.params) for each in rule.context], rule.selectors
            applied = sorted(token.name for token in rule.classes)
            rules.append((_words_of(rule), repr((where, values, applied, rule.has_unknown))))
            rules += [(("",), repr((where, each))) for each in values if each[0].startswith("--")]
        for at_rule in sheet.at_rules:
            values = [(each.name, each.value, each.important) for each in at_rule.declarations]
            if at_rule.name not in _PLAIN_AT_RULES:
                rules.append((("",), repr((at_rule.name, at_rule.params, values))))
        rules += [(("",), f"{each.name}: {each.value}") for each in sheet.variables]
    return rules


def _words_of(rule: StyleRule) -> tuple[str, ...]:
    """The last name in each selector: `.dark .card p` concerns the files that write `card`."""
    outer = next((f".{each.params}" for each in rule.context if each.name == "utility"), "")
    selectors = (re.sub(r"\(.*\)|\[.*\]", "", f"{outer} {each}") for each in rule.selectors)
    return tuple(("", *re.findall(_SELECTOR_NAME, selector))[-1] for selector in selectors)


def _loaders(graph: ProjectGraph, stylesheet: str) -> list[str]:
    """A stylesheet, and the files that load it, directly or through other stylesheets."""
    found = [stylesheet]
    for path in found:
        if language_of(path) in STYLE_LANGUAGES:
            found += [each for each in graph.importers(path) if each not in found]
    return found


def _packages(graph: ProjectGraph, paths: Iterable[str]) -> tuple[str, ...]:
    folders = {graph.resolver.package_folder(path.rpartition("/")[0]) for path in paths}
    return tuple(sorted(each for each in folders if folders.isdisjoint([*parents(each)][1:])))
