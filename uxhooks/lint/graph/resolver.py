"""From an import's specifier to the project file that it names."""

from __future__ import annotations

import posixpath
import re
from functools import partial
from typing import TYPE_CHECKING, Any

from uxhooks.lint.graph import configs
from uxhooks.lint.selection import IMPORT_CONFIGS, is_unshipped

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping

    from uxhooks.lint.graph.reader import ProjectReader

Aliases = dict[str, list[str]]  # the paths that a specifier may mean; `*` is any text

MAX_EXTENDS = 8
_SOURCE_FOLDERS = ("src", "app", "", "resources/js", "app/javascript", "app/frontend", "client/src")
_BUILD_FOLDER = r"^(?:\./)?(?:dist|build|lib|out)/(?:(?:esm?|cjs)/)?"


class Resolver:
    def __init__(self, reader: ProjectReader) -> None:
        self._reader = reader

    def script(self, importer: str, specifier: str) -> str | None:
        """None for a package outside the project, and for a file that is not there."""
        folder = posixpath.dirname(importer)
        find = partial(self._reader.files.ask, "find_module")
        return self._reader.memo(
            ("script", folder, specifier),
            lambda: _first(find, self._candidates(folder, specifier.partition("?")[0])),
        )

    def stylesheet(self, importer: str, specifier: str) -> str | None:
        """For `@import`, `@use` and `<link>`, where a bare name is relative too."""
        folder = posixpath.dirname(importer)
        specifier = re.sub(r"(?<=.)[?#].*|^~(?!/)|^pkg:", "", specifier)
        if not specifier or re.match(r"//|[a-z]+:", specifier):
            return None

        def candidates() -> Iterator[str]:
            if not specifier.startswith("/"):
                yield join(folder, specifier)
            yield from self._candidates(folder, specifier)

        find = partial(self._reader.files.ask, "find_stylesheet")
        return self._reader.memo(("sheet", folder, specifier), lambda: _first(find, candidates()))

    def package_folder(self, folder: str) -> str:
        """The nearest folder with a package.json, or the root."""
        found = self.configs()
        return next((each for each in parents(folder) if "package.json" in found.get(each, ())), "")

    def manifest(self, folder: str) -> dict[str, Any]:
        return self._reader.fact(join(folder, "package.json"), configs.read_manifest) or {}

    def configs(self) -> dict[str, list[str]]:
        """The names of the config files in each folder."""

        def by_folder() -> dict[str, list[str]]:
            found: dict[str, list[str]] = {}
            for path in self._reader.matching(IMPORT_CONFIGS):
                folder, _, name = path.rpartition("/")
                found.setdefault(folder, []).append(name)
            return found

        return self._reader.memo("configs", by_folder)

    def fixed_specifiers(self) -> dict[str, list[str]]:
        """By file, the aliases and package entry points that name it, perhaps by another name."""

        def read() -> dict[str, list[str]]:
            found: dict[str, list[str]] = {}
            for folder in self.configs():
                names = [name for aliases in self._aliases(folder) for name in aliases]
                if package := self.manifest(folder).get("name"):
                    names += [package + key[1:] for key in (".", *self.manifest(folder)["exports"])]
                for name in dict.fromkeys(names):
                    if "*" not in name and (path := self.script(join(folder, "_"), name)):
                        found.setdefault(path, []).append(name)
            return found

        return self._reader.stored("fixed-specifiers", read)

    def _candidates(self, folder: str, specifier: str) -> Iterator[str]:
        """The paths that it may mean, without extensions, in the order in which tools try them."""
        if specifier.partition("/")[0] in (".", ".."):
            yield join(folder, specifier)
        elif specifier.startswith("/"):  # from the root of the site
            for root in parents(folder):
                yield from (
                    join(root, served, specifier[1:]) for served in ("", "public", "static")
                )
        else:
            is_configured = False
            for parent in parents(folder):
                for aliases in self._aliases(parent) if parent in self.configs() else ():
                    pattern, targets = _expand(aliases, specifier)
                    is_configured |= pattern not in ("", "*")
                    yield from targets
                if is_configured:
                    break
            else:
                yield from self._by_convention(folder, specifier)
            yield from self._in_workspace(folder, specifier)

    def _aliases(self, folder: str) -> list[Aliases]:
        """What each config in a folder declares."""

        def read() -> list[Aliases]:
            found = []
            for name in sorted(self.configs()[folder], reverse=True):
                path = join(folder, name)
                if name in ("tsconfig.json", "jsconfig.json"):
                    found += self._tsconfig_aliases(path)
                elif name == "package.json":
                    found.append(_placed(folder, self.manifest(folder).get("imports", {})))
                elif not name.endswith(".json"):
                    declared = self._reader.fact(path, configs.read_bundler_aliases)
                    found.append(_placed(folder, declared or {}))
            return [aliases for aliases in found if aliases]

        return self._reader.stored(f"aliases:{folder}", read)

    def _tsconfig_aliases(self, path: str) -> list[Aliases]:
        """A reference to a config beside it splits one package; any other is another package."""
        folder = posixpath.dirname(path)
        config = self._reader.fact(path, configs.read_tsconfig) or {}
        references = [join(folder, each) for each in config.get("references", ())]
        found = []
        for each in (path, *(ref for ref in references if posixpath.dirname(ref) == folder)):
            options = self._compiler_options(each, folder, set())
            base = options.get("baseUrl", options.get("folder", folder))
            found.append(
                {
                    pattern: [_configured_path(base, target, folder) for target in targets]
                    for pattern, targets in options.get("paths", {}).items()
                }
            )
            if "baseUrl" in options:
                found.append({"*": [join(base, "*")]})
        return found

    def _compiler_options(self, path: str, top: str, seen: set[str]) -> dict[str, Any]:
        """`baseUrl` and `paths` after `extends`, and the folder of the config that set `paths`."""
        config = self._reader.fact(path, configs.read_tsconfig)
        if config is None or path in seen or len(seen) > MAX_EXTENDS:
            return {}
        seen.add(path)
        folder = posixpath.dirname(path)
        options: dict[str, Any] = {}
        for name in config["extends"]:
            stems = [join(folder, name)] if name[:1] == "." else self._in_workspace(folder, name)
            paths = (stem + ending for stem in stems for ending in ("", ".json", "/tsconfig.json"))
            if base := next(filter(self._reader.exists, paths), None):
                options |= self._compiler_options(base, top, seen)
        if config["baseUrl"] is not None:
            options["baseUrl"] = _configured_path(folder, config["baseUrl"], top)
        if config["paths"] is not None:
            options |= {"paths": config["paths"], "folder": folder}
        return options

    def _by_convention(self, folder: str, specifier: str) -> Iterator[str]:
        """Frameworks keep these aliases in generated configs, which are seldom committed."""
        prefix, _, rest = specifier.partition("/")
        root = self.package_folder(folder)
        roots = [each for each in reversed(list(parents(folder))) if len(each) >= len(root)]
        if prefix == "$lib":
            yield from (join(each, "src/lib", rest) for each in roots)
        elif prefix in ("~~", "@@"):
            yield join(root, rest)
        elif prefix in ("@", "~") or prefix in self._kit_prefixes(root):
            sources = [join(root, source) for source in _SOURCE_FOLDERS]
            # The folder that holds the importer is the likeliest one.
            sources.sort(key=lambda source: source == root or not f"{folder}/".startswith(source))
            yield from (join(source, rest) for source in (*sources, *roots[1:]))

    def _kit_prefixes(self, root: str) -> set[str]:
        if "components.json" not in self.configs().get(root, ()):
            return set()
        aliases = self._reader.fact(join(root, "components.json"), configs.read_kit_config) or {}
        prefixes = {alias.partition("/")[0] for alias in aliases.values()}
        return {prefix for prefix in prefixes if not re.match(r"@\w", prefix)}  # not an npm scope

    def _in_workspace(self, importer_folder: str, specifier: str) -> Iterator[str]:
        parts = specifier.split("/")
        count = 2 if specifier.startswith("@") else 1
        name, rest = "/".join(parts[:count]), "/".join(parts[count:])
        folders = self._packages().get(name)
        if not folders:
            return
        wanted = self.manifest(self.package_folder(importer_folder)).get("dependencies", {})
        if len(folders) > 1 or (folders == [""] and name in wanted):
            return  # ambiguous; or an app that has the name of a package that it uses
        manifest = self.manifest(folders[0])
        targets = _expand(manifest["exports"], f"./{rest}" if rest else ".")[1]
        targets += [rest] if rest else [*manifest["entries"], *manifest["style"], "."]
        targets += [f"src/{rest}"]
        for target in targets:
            if re.match(_BUILD_FOLDER, target):  # look for what it is built from
                source = re.sub(r"\.[cm]?js$", "", re.sub(_BUILD_FOLDER, "", target))
                yield from (join(folders[0], top, source) for top in ("src", "src/lib"))
            yield join(folders[0], target)

    def _packages(self) -> dict[str, list[str]]:
        """The folders of the project's own packages, by name."""

        def read() -> dict[str, list[str]]:
            found: dict[str, list[str]] = {}
            for folder, names in self.configs().items():
                is_package = "package.json" in names and not is_unshipped(f"{folder}/")
                if is_package and (name := self.manifest(folder).get("name")):
                    found.setdefault(name, []).append(folder)
            return found

        return self._reader.stored("packages", read)


def parents(folder: str) -> Iterator[str]:
    """The folder and each one above it, up to the root, which is ""."""
    yield folder
    while folder:
        folder = folder.rpartition("/")[0]
        yield folder


def join(*parts: str) -> str:
    """A normalised path. One that leaves the project starts with `..` or `/`, and is no file."""
    path = posixpath.normpath(posixpath.join(*parts))
    return "" if path == "." else path


def _first(find: Callable[[str], str | None], candidates: Iterator[str]) -> str | None:
    return next(filter(None, map(find, candidates)), None)


def _placed(folder: str, aliases: Mapping[str, list[str]]) -> Aliases:
    return {key: [join(folder, target) for target in targets] for key, targets in aliases.items()}


def _configured_path(base: str, path: str, config_folder: str) -> str:
    if path.startswith("${configDir}"):
        return join(config_folder, "." + path.removeprefix("${configDir}"))
    return join(base, path)


def _expand(aliases: Mapping[str, list[str]], specifier: str) -> tuple[str, list[str]]:
    """The pattern that fits best, exactly or by the longest prefix, and the paths that it gives."""
    if specifier in aliases:
        return specifier, list(aliases[specifier])
    for pattern in sorted(aliases, key=lambda pattern: -pattern.find("*")):
        prefix, star, suffix = pattern.partition("*")
        if star and specifier.startswith(prefix) and specifier[len(prefix) :].endswith(suffix):
            middle = specifier[len(prefix) : len(specifier) - len(suffix)]
            return pattern, [join(target.replace("*", middle)) for target in aliases[pattern]]
    return "", []
