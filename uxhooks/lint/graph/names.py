"""The classes, custom properties and ids that a project may define anywhere, from an index.

A name keeps its sign: `.card`, `--brand`, `#pricing`, `$ink`. One that is partly computed ends in
`*`. The search is by pattern and generous, since its use is to show that nothing defines a name.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.cache import digest, read_cached, write_cached
from uxhooks.lint.parse.languages import STYLE_LANGUAGES, language_of, unread_format
from uxhooks.lint.selection import is_unshipped
from uxhooks.lint.snapshot import UnreadableError

if TYPE_CHECKING:
    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.snapshot import Snapshot
    from uxhooks.project import Project

SHEET = "@"  # the sign of a stylesheet or a Tailwind plugin that a file brings in
# What a file has if it gives the whole page a background, by a rule or from code.
PAGE_RULE, PAGE_SCRIPT = "%rule", "%script"

_CACHE_NAME = "names"
_MAX_UNSAVED = 12
# Each pattern starts with a literal where it can, which makes a search many times quicker.
_COMMENTS = (r"\n[ \t{]*(?://.*|/\*[\s\S]*?\*/)", r"/\*\s[\s\S]*?\*/", r"<!--[\s\S]*?-->")
_COMPUTED = r"""(\$\{|[#@]\{|\{[{%]|<[%?]|["']\s*\+)?"""
_VARIABLE = rf"--(?<![\w-]--)((?:\w[\w-]*)?){_COMPUTED}(\s*:)?"
_CLASS = rf"\.((?:[a-z0-9-]+\\:)*-?[a-z]+-(?:[\w-]|\\[./])*){_COMPUTED}"
# A class of one word, which only a selector's place tells from a member in a script.
_SIMPLE_CLASS = r"\.([A-Za-z_]\w*)(?![\w(-])"
_STYLE_BLOCK = r"<style\b[^>]*>([^<]*)|[\"'](\.\w+)[\"']\s*:"
_NESTED_CLASS = r"\.([a-z][\w-]*)\s*\{(?=[^}]*&-)|@utility\s+([\w*-]+)"
_ID_KEYS = ("id", "Id", "ID", r"name(?<!\wname)", "nchor", "lug(?<=[sS]lug)", "ash(?<=[hH]ash)")
_ID_VALUE = r"""["']?\s*[:=,]\s*\{?\s*["'`]{0,2}([^\s"'`<>{}$,;()]+)""" + _COMPUTED
_BOUND_ID = r"""id(?:(?<=\sid)=\{|(?<=:id)="|(?<=[\[.]id)\]="|(?<=\.id)\s*=[^=])([^\n>]{0,120})"""
# Ids that code makes from titles, and fragments that a script reads for itself.
_ANY_ID = ("hashchange", "rehype-slug", "markdown-it-anchor", "useHash(")
_MADE_FROM_TEXT = r"""^[^"'`}]*(?:toLowerCase|[sS]lug\w*\(|[kK]ebab|\.replace)"""
_SHEET = (
    r"""@(?:import|use|plugin)\b\s*(?:url\(\s*["']?|["'])([^"'\s);]+)"""
    r"""|["']([^"'\s*]+\.(?:s?css|sass|less))(?:\?[^"'\s]*)?["']|\bimport\s+["'](\S+/css\S*)["']"""
)
_SASS_VARIABLE = r"(\$[\w-]+)\s*:(?![^;\n]*!default)"
_PAINTS = r"(?:background|\bbg-)"
_PAGE_RULE = r"(?<![\w.-])(?:body|html|#root|#app)\)?\s*(?:,[^{}]{0,200})?\{[^{}]{0,999}" + _PAINTS
_PAGE_WORDS = ("body", "<Body", "htmlAttrs", "documentElement")
_PAGE_SCRIPT = (
    r"""(?:(?:body|documentElement)["')!?]*\.(?:style|css|class\w+|addClass)\b[^;\n]{0,60}"""
    r"|(?:(?:body|html)Attrs\b|<Body\s|<Helmet\b[\s\S]{0,999}<body\s)[^>}]{0,200})" + _PAINTS
)
_CONTENT = r"(?:^|/)(?:content|pages|src|app|_posts)/.*(?<!README)\.md$"


def may_define(path: str) -> bool:
    """A built or vendored stylesheet is not linted, but its names reach the page."""
    if language_of(path) in STYLE_LANGUAGES:
        return "node_modules/" not in path
    is_source = language_of(path) or unread_format(path) or re.search(_CONTENT, path)
    return bool(is_source) and not is_unshipped(path)


def without_comments(text: str) -> str:
    """Roughly, for a search in any language. Offsets are not kept."""
    text = f"\n{text}"
    for comment in _COMMENTS:
        text = re.sub(comment, "", text)
    return text


def read_names(path: str, text: str) -> set[str]:
    text = without_comments(text)
    names = {*_variables(text), *_classes(text)}
    is_sheet = language_of(path) in STYLE_LANGUAGES
    has_rules = is_sheet or "<style" in text or "tailwind" in path
    for css in [text] if is_sheet else map("".join, re.findall(_STYLE_BLOCK, text * has_rules)):
        names.update(f".{name}" for name in re.findall(_SIMPLE_CLASS, css))
    if ".module." in path and ":global" not in text:  # the build renames its classes
        names = {name for name in names if name[0] != "."}
    if any(word in text for word in ("css", ".sass", ".less", "@import", "@use", "@plugin")):
        names.update(SHEET + "".join(found) for found in re.findall(_SHEET, text))
    if path.endswith((".scss", ".sass")):
        names.update(re.findall(_SASS_VARIABLE, text))
    if has_rules and re.search(_PAGE_RULE, text):
        names.add(PAGE_RULE)
    if any(word in text for word in _PAGE_WORDS) and re.search(_PAGE_SCRIPT, text):
        names.add(PAGE_SCRIPT)
    if not is_sheet:
        names.update(f"#{name}" for name in _ids(path, text))
    return names


def _variables(text: str) -> Iterator[str]:
    for found in re.finditer(_VARIABLE, text):
        name, computed, colon = found.groups()
        is_use = (
            not colon and text[max(0, found.start() - 40) : found.start()].rstrip()[-1:] in "(["
        )
        if (name or computed) and not is_use:
            yield f"--{name}{'*' * bool(computed)}"
    for passed in re.findall(r"define:vars=\{\{([^}]*)", text):  # Astro's
        yield from (f"--{name}" for name in re.findall(r"[\w-]+", passed))


def _classes(text: str) -> Iterator[str]:
    for name, computed in re.findall(_CLASS, text):
        yield "." + name.rpartition("\\:")[2].replace("\\", "") + "*" * bool(computed)
    if "&-" in text or "@utility" in text:
        for block, utility in re.findall(_NESTED_CLASS, text):
            yield f".{utility}" if utility else f".{block}-*"


def _ids(path: str, text: str) -> Iterator[str]:
    for key in _ID_KEYS:
        for name, computed in re.findall(key + _ID_VALUE, text):
            yield name + "*" * bool(computed)
    yield from re.findall(r"\[href=\W{1,2}#([\w-]+)", text)  # a selector for the link
    bound = re.findall(_BOUND_ID, text)
    if bound or ".hash" in text:  # it may be any word that the file holds
        yield from re.findall(r"""(?:["'`]|(?:==|case) ["']#)([\w-]+)["'`]""", text)
    if any(map(text.__contains__, _ANY_ID)) or any(
        re.search(_MADE_FROM_TEXT, code) for code in bound
    ):
        yield "*"
    if path.endswith((".md", ".mdx")):
        for title in re.findall(r"(?m)^#+ +(.+)", text):
            yield "-".join(re.sub(r"[^\w\s-]", "", title.lower()).split())


class NameIndex:
    """Each file's names are kept by its content id."""

    def __init__(self, graph: ProjectGraph, snapshot: Snapshot, store: Project | None) -> None:
        self._graph = graph
        self._snapshot = snapshot
        self._store = store
        self._digests: dict[str, str] = {}

    def definer(self, name: str) -> str | None:
        """A file that may define it."""
        forms = (name, *(f"{name[:length]}*" for length in range(len(name), 0, -1)))
        return next((self._files[form] for form in forms if form in self._files), None)

    def names(self, sign: str) -> list[str]:
        if sign == SHEET:
            return self._outside_sheets
        if sign in (PAGE_RULE, PAGE_SCRIPT):  # the files that have it
            return [path for path, (_, names) in self._records.items() if sign in names]
        return sorted(name for name in self._files if name.startswith(sign))

    def digest(self, sign: str) -> str:
        if sign not in self._digests:
            self._digests[sign] = digest(self.names(sign))
        return self._digests[sign]

    @cached_property
    def _outside_sheets(self) -> list[str]:
        """Those that are no file of the project. A path counts as one if any file has its name."""
        sheets = [path for path in self._records if language_of(path) in STYLE_LANGUAGES]
        own, listing = set(map(_stem, sheets)), "".join(f"/{path}\n" for path in sheets)
        outside = set()
        for path, (_, names) in self._records.items():
            for address in re.findall(rf"(?<!\S){SHEET}(\S+)", names):
                is_path = re.match(r"[.~$]|@?/(?!/)|[^/]+$|(?:src|css|assets|static)/", address)
                if is_path and _stem(address) in own and "node_modules" not in address:
                    continue
                if f"/{address}\n" not in listing and not self._graph.resolve_stylesheet(
                    path, address
                ):
                    outside.add(address)
        return sorted(outside)

    @cached_property
    def _files(self) -> dict[str, str]:
        return {name: path for path, (_, names) in self._records.items() for name in names.split()}

    @cached_property
    def _records(self) -> dict[str, tuple[str | None, str]]:
        snapshot = self._snapshot
        stored = self._graph.memo("name index", self._load)
        versions, records, unsaved = snapshot.kept("versions", snapshot.versions), {}, 0
        for path in snapshot.select(may_define):
            content_id, names = stored.get(path, (None, ""))
            if content_id != (current := versions.get(path) or snapshot.importable_id(path)):
                names, unsaved = "", unsaved + 1
                with suppress(UnreadableError):
                    names = " ".join(read_names(path, snapshot.text(path))) if current else ""
            records[path] = current, names
        if unsaved > _MAX_UNSAVED:
            stored.update(records)
            if self._store:
                write_cached(self._store, _CACHE_NAME, "index", records)
        return records

    def _load(self) -> dict[str, tuple[str | None, str]]:
        return (self._store and read_cached(self._store, _CACHE_NAME, "index")) or {}


def _stem(path: str) -> str:
    return path.rpartition("/")[2].lstrip("_").partition(".")[0]
