"""Follow links, `@import`, `@use` and script imports to the stylesheets that a file brings in."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from uxhooks.lint.model import Document, Element
from uxhooks.lint.styles.sheet import Sheet, read_sheet
from uxhooks.lint.styles.theme import Theme, read_stylesheet

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph

MAX_SHEETS = 100  # for one file
_EXTENSION = r"\.(?:s?css|pcss|sass|less|styl)"
_SCRIPT_IMPORT = (
    r"""(?m)^(?:<script[^>\n]*>)?[ \t]*import\s+(?:(?:\*\s+as\s+)?(\w+)\s+from\s+)?"""
    rf"""["']([^"'\n]+{_EXTENSION})(?:\?url)?["']"""
)
# Sheets from elsewhere that colour nothing but their own widgets.
_HARMLESS = (
    r"(?i)font|icon|tailwind|^sass:|animat|\baos\b|swiper|slick|splide|leaflet|mapbox|lightbox|katex"
    r"|highlight|prism|normalize|toast|picker|nprogress|typekit|rsms\.me"
    r"|scrollbar|simplebar|carousel|calendar|cropper|quill|xyflow|reactflow|tippy|pickr|dropzone"
    r"|phone-?(?:number-)?input|multiselect|apexcharts|ag-grid|video-?js|plyr|maplibre|photoswipe"
    r"|vectormap|chart|editor|tiptap|codemirror|monaco|slider|tooltip|player|gallery|datatable|lenis"
    r"|resizable|grid-layout|loading|sonner|sweetalert|notyf|filepond|uppy|lazy-load|react-pdf|driver"
    r"|-(?:select|rating|progressbar|tabs|table|crop|zoom|timeline|flow)\b"
)
_GLOBAL_SELECTOR = r":global|:deep|v-deep|>>>|/deep/|^(?:html|body|:root)\S*$"


class Source(NamedTuple):
    specifier: str
    media: str
    offset: int


class FileStyles(TypedDict):
    """What a page or a component holds and brings in."""

    sources: list[Source]
    sheet: Sheet | None
    offset: int  # of its own rules, among the sources
    is_scoped: bool


class Loaded(NamedTuple):
    """A sheet, and how it was brought in."""

    path: str
    sheet: Sheet
    layer: str = ""
    media: tuple[str, ...] = ()
    is_scoped: bool = False  # to the elements of its own file

    @property
    def is_module(self) -> bool:
        return ".module." in self.path

    def reaches(self, element: Element, selector: str) -> bool:
        if not self.is_scoped or element.file.path == self.path:
            return True
        return bool(re.search(_GLOBAL_SELECTOR, selector))


class Stylesheets(NamedTuple):
    """Sheets in cascade order."""

    loaded: tuple[Loaded, ...] = ()
    has_unseen: bool = False  # one that may colour anything could not be read

    def then(self, later: Stylesheets) -> Stylesheets:
        known = {each.path for each in self.loaded}
        added = tuple(each for each in later.loaded if each.path not in known)
        return Stylesheets(self.loaded + added, self.has_unseen or later.has_unseen)


def is_stylesheet(path: str) -> bool:
    return bool(re.search(f"{_EXTENSION}$", path))


def script_imports(document: Document) -> list[tuple[str, str, int]]:
    """The local name, specifier and offset of each stylesheet that a script imports."""
    if not re.search(_EXTENSION, document.text):
        return []
    found = re.finditer(_SCRIPT_IMPORT, document.text)
    return [(each[1] or "", each[2], each.start()) for each in found]


def read_script_imports(path: str, text: str) -> list[tuple[str, str]]:
    """The local name and specifier of each, for a script that has not been parsed."""
    return re.findall(_SCRIPT_IMPORT, text) if re.search(_EXTENSION, text) else []


def file_styles(document: Document) -> FileStyles:
    sources = [Source(name, "", offset) for _, name, offset in script_imports(document)]
    for link in document.by_tag.get("link", ()):
        kinds = (link.get("rel") or "").lower().split()
        is_sheet = "stylesheet" in kinds or (link.get("as") == "style" and link.may_have("onload"))
        is_off = "alternate" in kinds or "disabled" in link.attributes
        if is_sheet and not is_off and link.file is document.file:
            media = "" if "onload" in link.attributes else link.get("media") or ""
            sources.append(Source(_linked_name(link), media, link.start))
    blocks = re.findall(r"<style\b([^>]*)>", document.text) if "<style" in document.text else []
    for block in blocks:
        sources += [Source(name, "", 0) for name in re.findall(r"""src=["']([^"']+)""", block)]
    if document.language == "vue":
        is_scoped = all("scoped" in block for block in blocks)
    else:
        is_scoped = document.language in ("svelte", "astro") and "global" not in "".join(blocks)
    own = [*document.style_rules[:1], *document.at_rules[:1], *document.variables[:1]]
    return FileStyles(
        sources=sorted(sources, key=lambda source: source.offset),
        sheet=read_sheet(document) if own else None,
        offset=own[0].start if own and document.is_page else len(document.text),
        is_scoped=is_scoped,
    )


def _linked_name(link: Element) -> str:
    """The address, or "…/css/site.css" for the file that a template's expression names."""
    if (href := link.get("href")) is not None:
        return href
    written = link.file.text[link.start : link.open_end]
    named = re.search(rf"(?<![\w./-])[\w./-]+{_EXTENSION}\b", written)
    return "…/" + named[0].lstrip("./") if named and "//" not in named[0] else written


class Loader:
    def __init__(self, graph: ProjectGraph, theme: Theme, described: str = "") -> None:
        """`described` matches a library's own sheets, for which its data stands in."""
        self._graph = graph
        self._described = described
        self._theme = theme

    def of_file(self, path: str, styles: FileStyles) -> Stylesheets:
        found: dict[str, Loaded | None] = {}
        sources = [Source(*source) for source in styles["sources"]]
        early = [source for source in sources if source.offset <= styles["offset"]]
        is_whole = self._follow(path, early, found)
        if sheet := styles["sheet"]:
            is_whole &= self._add(Loaded(path, sheet, is_scoped=styles["is_scoped"]), found)
        is_whole &= self._follow(path, sources[len(early) :], found)
        return Stylesheets(tuple(filter(None, found.values())), not is_whole)

    def of_script(self, path: str) -> Stylesheets:
        found: dict[str, Loaded | None] = {}
        imports = self._graph.fact(path, read_script_imports) or []
        is_whole = self._follow(path, (Source(name, "", 0) for _, name in imports), found)
        return Stylesheets(tuple(filter(None, found.values())), not is_whole)

    def with_imports(self, sheets: Iterable[Loaded]) -> tuple[Loaded, ...]:
        """The sheets, with what Tailwind's entry among them imports: its theme may be there."""
        found: dict[str, Loaded | None] = {}
        for each in sheets:
            if each.sheet["tailwind"] and each.path not in found:
                self._add(each, found)
            found.setdefault(each.path, each)
        return tuple(filter(None, found.values()))

    def modules_of(self, path: str) -> dict[str, str]:
        """The CSS modules that a file imports, by local name."""
        return {
            name: module
            for name, specifier in self._graph.fact(path, read_script_imports) or ()
            if ".module." in specifier and (module := self.find(path, specifier))
        }

    def is_accounted_for(self, specifier: str) -> bool:
        """Whether a sheet from outside the project colours nothing that we do not know of."""
        is_described = self._described and re.match(self._described, specifier)
        return bool(is_described or re.search(_HARMLESS, specifier))

    def _follow(
        self, path: str, sources: Iterable[Source], found: dict[str, Loaded | None]
    ) -> bool:
        results = [
            self._load(path, source.specifier, "", (source.media,) if source.media else (), found)
            for source in sources
        ]
        return all(results)

    def _load(
        self,
        importer: str,
        specifier: str,
        layer: str,
        media: tuple[str, ...],
        found: dict[str, Loaded | None],
    ) -> bool:
        """Add a sheet after those that it imports. False if one that matters cannot be read."""
        if specifier.startswith(("tailwindcss", "sass:")):
            return True
        path = self.find(importer, specifier)
        if path in found:
            return True
        sheet = None
        if path and len(found) < MAX_SHEETS:
            # Every cached result depends on the theme files, so they need no recorded read.
            sheet = self._theme.get(path) or self._graph.fact(path, read_stylesheet)
        if not path and self._described and re.match(self._described, specifier):
            return True
        if not path or not sheet or sheet["is_unread"]:
            is_ours = specifier.startswith((".", "@/", "~/")) and "font" not in specifier
            return not (is_ours and not path) and bool(re.search(_HARMLESS, specifier))
        return self._add(Loaded(path, sheet, layer, media), found)

    def _add(self, loaded: Loaded, found: dict[str, Loaded | None]) -> bool:
        found[loaded.path] = None  # what a cycle finds
        is_whole = True
        for specifier, layer, query, _ in loaded.sheet["paint"]["imports"]:
            inner = f"{loaded.layer}.{layer}".strip(".")
            media = (*loaded.media, query) if query else loaded.media
            is_whole &= self._load(loaded.path, specifier, inner, media, found)
        del found[loaded.path]
        found[loaded.path] = loaded
        return is_whole

    def find(self, importer: str, specifier: str) -> str | None:
        """An address on the site, or in a template, may also name a file by a unique ending."""
        path = None if specifier[:1] == "…" else self._graph.resolve_stylesheet(importer, specifier)
        if path or not re.match(r"…|/[^/]", specifier):
            return path
        ending = "/" + specifier.lstrip("…/").partition("?")[0]
        named = self._graph.matching(rf"/{re.escape(posixpath.basename(ending))}$")
        named = [each for each in named if f"/{each}".endswith(ending)]
        return named[0] if len(named) == 1 else None
