"""Which files import a given one, from an index of every file's specifiers."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.cache import read_cached_text, write_cached_text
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
_MAX_UNSAVED = 24  # reading this many files again is quicker than rewriting the index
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
        found = {
            importer
            for name in self._names_of(path)
            for importer, reference in self._references_to(_last_name(name))
            if _may_name(importer, reference, path)
            and referenced_file(self._graph, importer, reference) == path
        }
        return sorted(found - {path})

    def _references_to(self, name: str) -> Iterator[tuple[str, str]]:
        """Each reference whose last name that is, after the path of the file that makes it."""
        stored, changed, fresh = self._records
        key = f"\t{name}\v"
        for text in (stored, fresh):
            end = 0
            while (start := text.find(key, end)) >= 0:
                end, record = text.find("\t", start + 1), text.rfind("\0", 0, start) + 1
                importer = text[record : text.find("\t", record)]
                if text is fresh or importer not in changed:
                    yield importer, text[start + len(key) : end]

    def _names_of(self, path: str) -> set[str]:
        """A reference to the file must end in one of these."""
        *folders, name = path.split("/")
        stem = name.partition(".")[0] or name
        names = {stem, stem.lstrip("_"), *self._graph.resolver.fixed_specifiers().get(path, ())}
        if stem.lstrip("_") == "index":
            names.add(folders[-1] if folders else "/")
        return {*filter(None, names), *self._graph.auto_import_names(path)}

    @cached_property
    def _records(self) -> tuple[str, set[str], str]:
        """The stored records, the files that have changed since, and the records of those."""
        index = self._graph.memo("import index", self._load)
        versions = self._snapshot.kept("versions", self._snapshot.versions)
        changed = {path for path, _ in versions.items() ^ index.versions.items()}
        present = sorted(path for path in changed if path in versions and is_shipped_ui(path))
        if len(changed) <= _MAX_UNSAVED:
            records = (_record(path, self._graph.fact(path, read_references)) for path in present)
            return index.records, changed, "".join(records)
        stored = index.records.split("\0")
        kept = (each for each in stored if each.partition("\t")[0] not in changed)
        fresh = (_record(path, read_references(path, self._text(path))) for path in present)
        index.records = "".join([*(f"{each}\0" for each in kept if each), *fresh])
        index.versions = versions
        if self._store:
            text = f"{json.dumps(versions)}\n{index.records}"
            write_cached_text(self._store, _CACHE_NAME, "index", text)
        return index.records, set(), ""

    def _load(self) -> _StoredIndex:
        text = read_cached_text(self._store, _CACHE_NAME, "index") if self._store else ""
        versions, _, records = text.partition("\n")
        return _StoredIndex(json.loads(versions or "{}"), records)

    def _text(self, path: str) -> str:
        with suppress(UnreadableError):
            return self._snapshot.text(path)
        return ""


class _StoredIndex:
    def __init__(self, versions: dict[str, str], records: str) -> None:
        self.versions = versions  # the content id of each file
        self.records = records


def _record(path: str, references: list[str] | None) -> str:
    """A file's path, then each reference after the name by which it is looked up."""
    if "\t" in path or not references:
        return ""
    fields = [f"{_last_name(_with_folder(path, each))}\v{each}" for each in references]
    return "\t".join([path, *fields, "\0"])


def _may_name(importer: str, reference: str, path: str) -> bool:
    """A quick test. Many files share a name, and most are imported from their own folder."""
    return (
        not reference.startswith("./")
        or ".." in reference
        or path.startswith(importer.rpartition("/")[0])
    )


def _last_name(reference: str) -> str:
    """Its last part, without an alias's mark, an extension or a query."""
    last = reference.partition("?")[0].rstrip("/").rpartition("/")[2].rpartition(" ")[2]
    return last.removeprefix("pkg:").lstrip("~@#$").partition(".")[0]


def _with_folder(importer: str, reference: str) -> str:
    """`..` names an index file without its folder's name."""
    is_folder = reference.rstrip("/").rpartition("/")[2] in (".", "..")
    return join(importer, "..", reference) if is_folder else reference
