"""The files that a framework puts around a page."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from uxhooks.lint.graph.exports import Definition
from uxhooks.lint.graph.resolver import parents
from uxhooks.lint.reference import word_set

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph

LAYOUT_FILES = (
    r"/(?:(?:layout|template|_app|_document|__root|[aA]pp|(?<=src/)(?:index|main)|nuxt\.config)\.[jt]sx?"
    r"|\+layout(?:@[^/]*)?\.svelte|App\.svelte|[aA]pp\.vue|layouts/[\w-]+\.vue"
    r"|route\.[jt]sx|app\.html|index\.html|package\.json)$"
)
# It starts with a literal, which makes a search of every path many times quicker.
OUTLET_FILES = r"ayout(?<=[lL]ayout)(?:[^/]*(?:/index)?|s/[^/]+)\.(?:[jt]sx|vue)$"
_SCRIPTS = (".tsx", ".jsx", ".js", ".ts")
_NEXT_ROUTE_FILES = word_set("page layout template not-found error loading")
_NEXT_ROOTS = [
    f"{top}/{folder}layout" for folder in ("", "[locale]/", "[lang]/") for top in ("app", "src/app")
]
# These paint the page from JavaScript, or from a sheet that no import names.
_PAINTING_PACKAGES = (
    r'"(@mui/(?:material|joy)|@mantine/core|@chakra-ui/react|antd|vuetify|@nuxt/ui|daisyui|quasar'
    r"|primevue|naive-ui|@(?:heroui|nextui-org)/[\w-]+|@radix-ui/themes|@skeletonlabs/[\w-]+"
    r'|styled-components|@ionic/\w+|@astrojs/starlight|nextra|fumadocs-ui)"\s*:'
)


class Layouts(NamedTuple):
    paths: tuple[str, ...] = ()  # innermost first
    is_route: bool = False  # whether the file is put straight into the first of them
    config: str | None = None  # a file that adds global stylesheets


def layouts_of(graph: ProjectGraph, path: str, text: str = "") -> Layouts:
    """For a component, the layouts that every page of its package has."""
    file = _File(graph, path, text)
    if not file.first("package.json") or path.endswith(".html"):
        return Layouts()
    frameworks = (_svelte_kit, _nuxt, _next_app_router, _next_pages_router, _tanstack_router)
    return next(filter(None, (find(file) for find in (*frameworks, _single_page_app))), Layouts())


def route_component(graph: ProjectGraph, path: str) -> str | None:
    """The file that draws one of TanStack Router's routes. Empty if unknown, None if none does."""
    named = re.search(r"\bcomponent:\s*(?:(\w+)\s*[,}\n])?", graph.text(path) or "")
    if named is None or named[1] == "Outlet":
        return None
    found = graph.definition(path, named[1]) if named[1] else Definition(path, "")
    return found.path if isinstance(found, Definition) else ""


class _File:
    """A file, and the others of its package. Names are relative to the package."""

    def __init__(self, graph: ProjectGraph, path: str, text: str) -> None:
        self.graph = graph
        self.path = path
        self.text = text
        self.known = graph.memo("layout files", lambda: frozenset(graph.matching(LAYOUT_FILES)))
        package = posixpath.dirname(path)
        while package and f"{package}/package.json" not in self.known:
            package = posixpath.dirname(package)
        self.prefix = posixpath.join(package, "")
        self.name = path.removeprefix(self.prefix)
        self.stem = posixpath.basename(path).partition(".")[0]
        self.folders = [*filter(None, parents(posixpath.dirname(self.name)))]  # nearest first

    def first(self, *names: str, endings: Sequence[str] = ("",)) -> list[str]:
        paths = (self.prefix + name + ending for name in names for ending in endings)
        return [each for each in paths if each in self.known][:1]

    def above(self, *names: str, top: str, endings: Sequence[str] = ("",)) -> list[str]:
        """The files with those names in its folder and the ones above, up to `top`."""
        stems = (f"{at}/{name}" for at in self.folders if re.match(top, at) for name in names)
        return self.outside([each for stem in stems for each in self.first(stem, endings=endings)])

    def outside(self, layouts: list[str]) -> list[str]:
        """If the file is one of the layouts, only those around it."""
        return layouts[layouts.index(self.path) + 1 :] if self.path in layouts else layouts


def _svelte_kit(file: _File) -> Layouts | None:
    if not (page := file.first("src/app.html")):
        return None
    around = file.above("+layout.svelte", top="src/routes")
    # `+layout@.svelte` takes its pages out of the layouts above it.
    resets = tuple(f"{file.prefix}{folder}/+layout@" for folder in file.folders)
    is_route = file.stem in ("+page", "+layout", "+error")
    if is_route and not any(path.startswith(resets) for path in file.known):
        return Layouts((*around, *page), is_route=True)
    return Layouts((*(around or file.first("src/routes/+layout.svelte")), *page))


def _nuxt(file: _File) -> Layouts | None:
    if not (config := file.first("nuxt.config", endings=_SCRIPTS)):
        return None
    chosen = re.search(r"""definePageMeta\([^)]*\blayout:\s*["']?([\w-]+)""", file.text)
    layout = f"layouts/{chosen[1] if chosen else 'default'}.vue"
    app = file.first("app.vue", "app/app.vue")
    around = file.outside([*file.first(layout, f"app/{layout}"), *app])
    if not re.match(r"(?:app/)?(?:pages/|app\.vue)", file.name) or "<NuxtLayout" in file.text:
        return Layouts(tuple(around), False, config[0])
    is_named_by_app = app and re.search(r"<NuxtLayout[^>]*\bname=", file.graph.text(app[0]) or "")
    # `pages/shop.vue` shows the pages of `pages/shop/`.
    outer = (f"{file.prefix}{folder}.vue" for folder in file.folders if "pages/" in folder)
    return Layouts((*filter(file.graph.exists, outer), *around), not is_named_by_app, config[0])


def _next_app_router(file: _File) -> Layouts | None:
    if around := file.above("template", "layout", top=r"(?:src/)?app(?:/|$)", endings=_SCRIPTS):
        # A page under `@side/` goes to the layout's prop of that name.
        return Layouts(tuple(around), file.stem in _NEXT_ROUTE_FILES and "/@" not in file.name)
    root = file.first(*_NEXT_ROOTS, endings=_SCRIPTS)
    is_other_router = re.match(r"(?:src/)?pages/", file.name)
    return Layouts(tuple(file.outside(root))) if root and not is_other_router else None


def _next_pages_router(file: _File) -> Layouts | None:
    if not (app := file.first("pages/_app", "src/pages/_app", endings=_SCRIPTS)):
        return None
    page = file.first("pages/_document", "src/pages/_document", endings=_SCRIPTS)
    is_route = re.match(r"(?:src/)?pages/[^_]", file.name) and ".getLayout" not in file.text
    return Layouts((*app, *page), bool(is_route))


def _tanstack_router(file: _File) -> Layouts | None:
    """A route lies inside each one whose name starts its own: `shop.tsx` around `shop/cart.tsx`."""
    if not (root := file.first("src/routes/__root", "app/routes/__root", endings=_SCRIPTS)):
        return None
    graph, top, page = file.graph, posixpath.dirname(root[0]) + "/", file.first("index.html")
    if not page and "<html" not in (graph.text(root[0]) or ""):
        return None
    around = file.outside([*root, *page])
    if not (file.path.startswith(top) and "FileRoute(" in file.text):
        return Layouts(tuple(around), file.path == root[0])

    def name_of(path: str) -> str:
        name = path.removeprefix(top).rpartition(".")[0].replace(".", "/")
        return name.removesuffix("/lazy").removesuffix("/route") + "/"

    own, routes = name_of(file.path), graph.matching(rf"^/{re.escape(top)}.*\.[jt]sx$")
    outer = [path for path in routes if name_of(path) != own and own.startswith(name_of(path))]
    drawn = (route_component(graph, path) for path in sorted(outer, key=name_of, reverse=True))
    return Layouts((*(path for path in drawn if path is not None), *around), is_route=True)


def _single_page_app(file: _File) -> Layouts | None:
    endings = (*_SCRIPTS, ".vue", ".svelte")
    app = file.first("src/App", "src/app", "client/src/App", "App", endings=endings)
    page, entry = file.first("index.html", "src/index.html", "client/index.html"), None
    if not page:  # a bundler adds the script to this one
        page = file.first("public/index.html")
        entry = next(iter(file.first("src/index", "src/main", endings=_SCRIPTS)), None)
    # Without an `App`, the entry script mounts a router. A plain script may be for any page.
    if not (page and (app or file.path.endswith(("sx", ".vue", ".svelte")))):
        return None
    return Layouts(tuple(file.outside(app + page)), app == [file.path], entry)


def painting_packages(path: str, text: str) -> list[str]:
    """Reads a package.json."""
    return re.findall(_PAINTING_PACKAGES, text)
