"""Find a library's component in data/libraries/, where each library is described in JSX."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from uxhooks.base.resources import resource_path
from uxhooks.lint.graph.exports import pascal_case

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph

# Each package, and the files that describe it. The first that has the component wins.
_FILES = {
    "@base-ui-components/react": ("base-ui",),
    "@base-ui/react": ("base-ui",),
    "@chakra-ui/react": ("chakra",),
    "@chakra-ui/react@2": ("chakra-2", "chakra"),
    "@headlessui/react": ("headless-ui",),
    "@headlessui/vue": ("headless-ui",),
    "@mantine/core": ("mantine",),
    "@mantine/nprogress": ("mantine",),
    "@mui/lab": ("mui",),
    "@mui/material": ("mui",),
    "@nuxt/ui": ("nuxt-ui",),
    "antd": ("antd",),
    "bits-ui": ("bits-ui",),
    "radix-ui": ("radix",),
    "radix-vue": ("reka-ui", "radix"),
    "react-aria-components": ("react-aria",),
    "react-chartjs-2": ("chartjs",),
    "react-hook-form": ("react-hook-form",),
    "reka-ui": ("reka-ui", "radix"),
    "vue-chartjs": ("chartjs",),
    "vue-flatpickr-component": ("flatpickr",),
    "vuetify": ("vuetify",),
    "vuetify@2": ("vuetify-2", "vuetify"),
}
# By package and component: the release that changed what it renders, and its entry before that.
_EARLIER = {("vuetify", "VList"): ((3, 10), "VListbox")}
_RADIX_SCOPE = "@radix-ui/react-"
_VUETIFY_PACKAGES = ("vuetify", "vuetify-nuxt-module")
_VUETIFY_SET_UP = r"(?:^|/)(?:vuetify[^/]*(?:/index)?|main)\.[jt]s$"


def library_entry(
    graph: ProjectGraph, importer: str, module: str, name: str
) -> tuple[str, str] | None:
    """The file that describes an export, and its dotted name there. `module` is "" for a global."""
    if module.partition("?")[0].endswith(".svg"):
        return _svg_entry(graph, importer, module)
    if not module:
        module, name = _global_component(graph, importer, name)
    package = module.partition("/")[0]
    if (earlier := _EARLIER.get((package, name))) and _is_held_below(
        graph, importer, package, earlier[0]
    ):
        name = earlier[1]
    if f"{module}@2" in _FILES and re.match(r"[\^~=]?2\.", _wanted(graph, importer, module)):
        module += "@2"
    return _package_entry(module, name)


def _wanted(graph: ProjectGraph, path: str, package: str) -> str:
    """The versions that the nearest package.json allows."""
    root = graph.resolver.package_folder(path.rpartition("/")[0])
    return str(graph.resolver.manifest(root).get("dependencies", {}).get(package, ""))


def _is_held_below(graph: ProjectGraph, path: str, package: str, release: tuple[int, int]) -> bool:
    """Whether package.json rules that release out, as `3.7.5` and `~3.7` do and `^3.7` does not."""
    held = re.fullmatch(r"[~=]?(\d{1,4})\.(\d{1,4})(?:\.\w+)?", _wanted(graph, path, package))
    return held is not None and int(held[1]) == release[0] and int(held[2]) < release[1]


@lru_cache(maxsize=1024)
def _package_entry(module: str, name: str) -> tuple[str, str] | None:
    if module.startswith(_RADIX_SCOPE):  # @radix-ui/react-dialog has Content and DialogContent
        family = pascal_case(module.removeprefix(_RADIX_SCOPE))
        module, name = "radix-ui", family + name.removeprefix(family)
        name += "Root" * (name == family)
    parts = module.split("/")
    package = "/".join(parts[: 2 if module.startswith("@") else 1])
    if name == "default":  # @mui/material/Button, antd/es/input-number, or a whole package
        name = pascal_case(parts[-1]) if package != module else "Default"
    for library in _FILES.get(package, ()):
        path = resource_path("data", "libraries", f"{library}.jsx")
        exports = _exports(path)
        if library == "radix" or (library == "mantine" and name.partition(".")[0] not in exports):
            name = _dotted(name, package, exports)
        if name.partition(".")[0] in exports:
            return path, name
    return None


@cache
def _exports(path: str) -> frozenset[str]:
    with open(path, encoding="utf-8") as file:
        return frozenset(re.findall(r"(?m)^export const (\w+)", file.read()))


def _dotted(name: str, package: str, families: frozenset[str]) -> str:
    """`Dialog.Title` for DialogTitle. A bare name is a namespace in Radix, a part in Reka."""
    family = max((each for each in families if name.startswith(each)), key=len, default=name)
    part = name.removeprefix(family) or ("" if package == "radix-ui" else "Root")
    return f"{family}.{part}" if part else family


def _svg_entry(graph: ProjectGraph, importer: str, module: str) -> tuple[str, str] | None:
    """An SVG file used as a component. One that may hold a name stays unknown."""
    path = graph.resolve(importer, module)
    text = path and graph.text(path)
    if not text or re.search(r"<(?:title|text|use|foreignObject)\b|aria-label", text):
        return None
    return resource_path("data", "libraries", "svg.jsx"), "Drawing"


def _global_component(graph: ProjectGraph, importer: str, name: str) -> tuple[str, str]:
    """The package behind a Vue tag that has no import, if the project depends on that package."""
    root = graph.resolver.package_folder(importer.rpartition("/")[0])
    dependencies = graph.resolver.manifest(root).get("dependencies", {})
    if any(package in dependencies for package in _VUETIFY_PACKAGES):
        name = _vuetify_aliases(graph, root).get(name, name)
        if name.startswith("V"):
            return "vuetify", name
    return ("@nuxt/ui" if "@nuxt/ui" in dependencies else ""), name


def _vuetify_aliases(graph: ProjectGraph, root: str) -> dict[str, str]:
    def find() -> dict[str, str]:
        aliases: dict[str, str] = {}
        for path in graph.matching(_VUETIFY_SET_UP):
            if graph.resolver.package_folder(path.rpartition("/")[0]) == root:
                aliases |= graph.fact(path, read_vuetify_aliases) or {}
        return aliases

    return graph.memo(("vuetify aliases", root), find)


def read_vuetify_aliases(path: str, text: str) -> dict[str, str]:
    """From `createVuetify({ aliases: { IconBtn: VBtn } })`."""
    blocks = "".join(re.findall(r"\baliases\s*:\s*\{([^{}]*)\}", text))
    return dict(re.findall(r"""(\w+)["']?\s*:\s*["']?(V[A-Z]\w*)""", blocks))
