"""The components that a Vue template may use without an import."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from uxhooks.lint.graph.exports import pascal_case
from uxhooks.lint.graph.resolver import join
from uxhooks.lint.selection import is_unshipped

if TYPE_CHECKING:
    from collections.abc import Iterator

    from uxhooks.lint.graph.project import ProjectGraph

_DECLARED = r"""(\w+)["']?:\s*typeof import\(["'](\.[^"']+)["']\)\[["']default"""
_NUXT_FOLDERS = r"(?:layers/[^/]+/)?(?:app/|src/)?components/(?:global/|islands/)?"
_WORD = r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+"


def auto_imports(graph: ProjectGraph, root: str) -> dict[str, str]:
    """The file for each tag name in the package at `root`. A name that two files claim has none."""
    names = graph.resolver.configs().get(root, ())
    config = next((join(root, name) for name in names if name.startswith("nuxt.")), None)
    dependencies = graph.resolver.manifest(root).get("dependencies", {})
    if config or "nuxt" in dependencies:
        found = list(_nuxt(graph, root, (config and graph.fact(config, read_folders)) or []))
    elif "unplugin-vue-components" in dependencies:
        found = list(_declared(graph, root)) or list(_by_file_name(graph, root))
    else:
        found = []
    files: dict[str, set[str]] = {}
    for name, path in (*found, *_registered(graph, root)):
        files.setdefault(name, set()).add(path)
    return {name: paths.pop() for name, paths in files.items() if len(paths) == 1}


def read_folders(path: str, text: str) -> list[dict[str, Any]]:
    """The entries of `components` in a Nuxt config, and the folder of its shadcn module."""
    code = re.sub(r"(?m)^\s*//.*", "", text)
    listed = re.search(
        r"\bcomponents\s*:\s*(?:\{\s*dirs\s*:\s*)?\[((?:[^\[\]]|\[[^\[\]]*\])*)\]", code
    )
    entries = re.findall(r"""\{[^{}]*\}|["'][^"']*["']""", listed[1]) if listed else []
    folders = [
        {
            "path": _option(entry, "path") if entry[0] == "{" else entry[1:-1],
            "prefix": _option(entry, "prefix") or "",
            "pathPrefix": not re.search(r"pathPrefix\s*:\s*false", entry),
        }
        for entry in entries
    ]
    if "shadcn-nuxt" in code:
        options = "".join(re.findall(r"\bshadcn\s*:\s*\{[^{}]*\}", code))
        prefix = _option(options, "prefix")
        folder = _option(options, "componentDir") or "components/ui"
        folders.insert(
            0, {"path": folder, "prefix": "Ui" if prefix is None else prefix, "pathPrefix": False}
        )
    return [folder for folder in folders if folder["path"]]


def _option(code: str, name: str) -> str | None:
    match = re.search(rf"""\b{name}\s*:\s*(?:\w+\()?["']([^"']*)["']""", code)
    return match[1] if match else None


def _nuxt(
    graph: ProjectGraph, root: str, folders: list[dict[str, Any]]
) -> Iterator[tuple[str, str]]:
    for path, inner in _components(graph, root):
        for folder in folders:
            name = re.escape(re.sub(r"^[~@.]*/", "", folder["path"]).rstrip("/"))
            if match := re.match(f"(?:app/|src/)?{name}/", inner):
                rest = inner[match.end() :]
                yield _nuxt_name(rest, folder["prefix"], folder["pathPrefix"]), path
                break
        else:
            if match := re.match(_NUXT_FOLDERS, inner):
                yield _nuxt_name(inner[match.end() :], "", True), path


def _nuxt_name(path: str, prefix: str, has_path_prefix: bool) -> str:
    """Folders, then the file's name, without repeating: base/BaseButton.vue is BaseButton."""
    *folders, stem = re.sub(r"(?:\.(?:client|server|global|island))*\.vue$", "", path).split("/")
    if stem.lower() == "index":
        stem = "" if has_path_prefix or not folders else folders[-1]
    folders = [name for name in folders if has_path_prefix and not name.startswith("(")]
    before = [pascal_case(word) for word in re.findall(_WORD, "/".join([prefix, *folders]))]
    words = [pascal_case(word) for word in re.findall(_WORD, stem)]
    for index in range(len(before)):
        if before[index:] == words[: len(before) - index]:
            return "".join(before[:index] + words)
    return "".join(before + words)


def read_registered(path: str, text: str) -> list[list[str]]:
    """The tag and the specifier of each `app.component("Tag", Imported)`."""
    imports = dict(re.findall(r"""\bimport (\w+) from ["']([^"']+\.vue)["']""", text))
    code = re.sub(r"(?m)^\s*//.*", "", text)
    calls = re.findall(r"""\.component\(\s*["']([\w-]+)["'],\s*(\w+)\s*\)""", code)
    return [[pascal_case(tag), imports[name]] for tag, name in calls if name in imports]


def _registered(graph: ProjectGraph, root: str) -> Iterator[tuple[str, str]]:
    for entry in (join(root, "src/main.js"), join(root, "src/main.ts")):
        for tag, specifier in graph.fact(entry, read_registered) or ():
            if path := graph.resolve(entry, specifier):
                yield tag, path


def _declared(graph: ProjectGraph, root: str) -> Iterator[tuple[str, str]]:
    """The plugin writes what it found to components.d.ts, which most projects commit."""
    for path in graph.matching(r"/components\.d\.ts$"):
        if graph.resolver.package_folder(path.rpartition("/")[0]) == root:
            for name, specifier in re.findall(_DECLARED, graph.text(path) or ""):
                yield name, join(path, "..", specifier)


def _by_file_name(graph: ProjectGraph, root: str) -> Iterator[tuple[str, str]]:
    for path, inner in _components(graph, root):
        if inner.startswith("src/components/"):
            stem = inner.removesuffix(".vue").removesuffix("/index").rpartition("/")[2]
            yield pascal_case(stem), path


def _components(graph: ProjectGraph, root: str) -> Iterator[tuple[str, str]]:
    """Each Vue file in the package, and its path from there."""
    prefix = f"{root}/" if root else ""
    for path in graph.matching(r"\.vue$"):
        if path.startswith(prefix) and not is_unshipped(path):
            yield path, path.removeprefix(prefix)
