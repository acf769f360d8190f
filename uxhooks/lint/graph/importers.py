"""Which files import a given one, from an index of every file's specifiers."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.cache import read_cached, write_cached
from uxhooks.lint.graph.exports import pascal_case
from uxhooks.lint.graph.resolver import join
from uxhooks.lint.parse.languages import SCRIPT_LANGUAGES, language_of
from uxhooks.lint.selection import is_shipped_ui
from uxhooks.lint.snapshot import UnreadableError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.snapshot import Snapshot
    from uxhooks.project import Project

# A reference is a script's specifier, or else starts with one of these.
_STYLESHEET, _TAG = "@ ", "< "

_CACHE_NAME = "imports"
_MAX_UNSAVED = 12  # reading this many files again is quicker than rewriting the index
_QUOTED = r"""["'`]([^"'`\s]+)["'`]"""
_REFERENCE = (
    r"(?m)^[ \t]*(?://.*|/\*[\s\S]*?\*/|<!--[\s\S]*?-->|(?:im|ex)port\s+type\b[^\"';=]*['\"])"
    rf"""|@(?:import|use|forward|reference)\s*(?:url\(\s*)?["']?([^"'\s);]+)"""
    rf"|\b(?:from|import|require)\s*(?:\(\s*(?:/\*.*?\*/\s*)?)?{_QUOTED}"
    r"""|<(?:link|style)\s[^<>]*?\b(?:href|src)\s*=\s*["']?([^"'\s>]+)"""
    r"""|<script\s[^<>]*?\bsrc\s*=\s*["']?([^"'\s>]+)"""
)
_COMPONENT_TAG = r"<([A-Z]\w*|[a-z]\w*-[\w-]+)"


def read_references(path: str, text: str) -> list[str]:
    """What a file refers to, in order. A search is many times quicker than parsing every file."""
    found = []
    is_script = language_of(path) in SCRIPT_LANGUAGES
    for at_rule, module, link, script in re.findall(_REFERENCE, text):
        if at_rule or link:
            found.append(_STYLESHEET + (at_rule or link))
        elif module:
            found.append(module)
        elif script and not is_script:
            found.append(script if script.startswith(("/", ".")) else f"./{script}")
    if path.endswith(".vue"):
        found += (_TAG + pascal_case(tag) for tag in re.findall(_COMPONENT_TAG, text))
    return list(dict.fromkeys(found))


def referenced_file(graph: ProjectGraph, path: str, reference: str) -> str | None:
    if reference.startswith(_STYLESHEET):
        return graph.resolve_stylesheet(path, reference.removeprefix(_STYLESHEET))
    if reference.startswith(_TAG):
        return graph.auto_imported(path, reference.removeprefix(_TAG))
    return graph.resolve(path, reference)


class ImportIndex:
    """Specifiers are kept by content id, and resolved only when they may name the file asked for.

    So adding a file or changing an alias leaves the index valid.
    """

    def __init__(self, graph: ProjectGraph, snapshot: Snapshot, store: Project | None) -> None:
        self._graph = graph
        self._snapshot = snapshot
        self._store = store

    def importers(self, path: str) -> list[str]:
        found = set()
        for name in self._names_of(path):
            for importer, references in self._records_with(name):
                if name in references and any(
                    referenced_file(self._graph, importer, _as_written(each)) == path
                    for each in references.split("\t")
                    if _ends_in(each, name)
                ):
                    found.add(importer)
        return sorted(found - {path})

    def _records_with(self, word: str) -> Iterator[list[str]]:
        """The path and the references of each file in whose record the word stands."""
        text, position = self._text, 0
        while (position := text.find(word, position)) >= 0:
            start, position = text.rfind("\0", 0, position) + 1, text.find("\0", position)
            yield text[start:position].split("\t", 2)[1:]

    def _names_of(self, path: str) -> set[str]:
        """A reference to the file must end in one of these."""
        *folders, name = path.split("/")
        stem = name.partition(".")[0] or name
        names = {stem, stem.lstrip("_"), *self._graph.resolver.fixed_specifiers().get(path, ())}
        if stem.lstrip("_") == "index":
            names.add(folders[-1] if folders else "/")
        return {*filter(None, names), *self._graph.auto_import_names(path)}

    @cached_property
    def _text(self) -> str:
        """A record for each file: its content id, its path and its references, ended by tabs."""
        stored = (self._store and read_cached(self._store, _CACHE_NAME, "index")) or {}
        records, unsaved = {}, 0
        for path, content_id in self._snapshot.versions().items():
            record = stored.get(path)
            if record is None or (record and not record.startswith(content_id)):
                record = self._record(path, content_id)
                unsaved += 1
            records[path] = record
        if self._store and unsaved > _MAX_UNSAVED:
            write_cached(self._store, _CACHE_NAME, "index", records)
        return "".join(records.values())

    def _record(self, path: str, content_id: str) -> str:
        """Empty for a file that is never linted, whatever it holds."""
        if not is_shipped_ui(path) or "\t" in path:
            return ""
        references = []
        with suppress(UnreadableError):
            references = read_references(path, self._snapshot.text(path))
        return "\t".join(
            [content_id, path, *(_searchable(path, each) for each in references), "\0"]
        )


def _ends_in(reference: str, name: str) -> bool:
    """Whether the name is its last part, but for an extension or a query."""
    last = reference.partition("?")[0].rpartition("/")[2].rpartition(" ")[2]
    return last.partition(".")[0] == name or reference.endswith(name)


def _searchable(importer: str, reference: str) -> str:
    """`..` names an index file without its folder's name, so that is added after a space."""
    if reference.rstrip("/").rpartition("/")[2] in (".", ".."):
        return f"{reference} /{join(importer, '..', reference)}"
    return reference.removesuffix("/")


def _as_written(reference: str) -> str:
    return reference.partition(" /")[0] if reference.startswith(".") else reference
