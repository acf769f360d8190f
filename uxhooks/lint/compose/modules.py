"""The summaries of a project's files and of known libraries, and the names that link them."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, TypedDict

from uxhooks.lint.graph.exports import Definition, External
from uxhooks.lint.model import Document, Import, SourceFile
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES, SCRIPT_LANGUAGES, language_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.parse.js.summary import Expression, Summariser


_NEVER_IN_A_PROJECT = ("class-variance-authority", "clsx", "react", "tailwind-merge", "vue")


class Summary(TypedDict):
    imports: dict[str, list[str]]  # local name: [module, exported name]
    values: dict[str, Expression]  # by top-level name


def summarise(path: str, text: str) -> Summary | None:
    """None for a file that is nested too deeply to read."""
    from uxhooks.lint.parse.js.summary import Summariser
    from uxhooks.lint.parse.js.syntax import script_of

    script = script_of(path, text)
    summariser = Summariser(script)
    try:
        if language_of(path) in FRAMEWORK_LANGUAGES:
            from uxhooks.lint.parse.markup.summary import summarise_component

            values = summarise_component(summariser, script)
        else:
            summariser.used.update(summariser.top_level)
            values = summariser.needed(summariser.top_level, (0, len(text)))
    except RecursionError:
        return None
    imports = {name: list(source) for name, source in script.imports().items()}
    return {"imports": imports, "values": values}


class ComponentFile(SourceFile):
    """The file of a node that a component renders. Its text is read only if a rule asks."""

    def __init__(self, path: str, read: Callable[[], str | None], is_library: bool = False) -> None:
        self.path = path
        self.is_library = is_library
        self._read = read

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return self._read() or ""


class Module:
    def __init__(
        self,
        file: ComponentFile,
        imports: dict[str, Import],
        expression: Callable[[str], Expression | None],
    ) -> None:
        self.file = file
        self.imports = imports
        self.expression = expression  # of a top-level name
        self.language = language_of(file.path) or "jsx"

    @cached_property
    def outline(self) -> Document:
        """A document with nothing but the imports, by which known tags and icons are told."""
        document = Document(SourceFile(self.file.path, ""), self.language)
        document.imports = self.imports
        return document


Location = tuple[Module, list[str]]  # a top-level name, and the members to take from its value


class Modules:
    """The modules that one document's composition reads."""

    def __init__(self, document: Document, graph: ProjectGraph) -> None:
        self._document = document
        self._graph = graph
        # A second file object tells a component's rendered copies from its definition.
        file = ComponentFile(document.path, lambda: document.text)
        self.own = Module(file, document.imports, self._own_expression)
        self._by_path: dict[str, Module | None] = {}

    def find(self, module: Module, name: str) -> Location | External | None:
        """Where a dotted name that the module does not define leads. A global has no module."""
        first, *members = name.split(".")
        target: Definition | External | None = External("", first, tuple(members))
        if source := module.imports.get(first):
            target = External(source.module, source.name, tuple(members))
            may_be_own = source.module not in _NEVER_IN_A_PROJECT and ".svg" not in source.module
            if may_be_own and not module.file.is_library:
                target = self._graph.imported(module.file.path, source, tuple(members))
        elif module.language == "vue" and first[0].isupper():
            found = self._graph.definition(module.file.path, name)
            if found and not (isinstance(found, Definition) and found.path == module.file.path):
                target = found
        if isinstance(target, Definition):
            found_in = self._project_module(target.path)
            return (found_in, [target.name, *target.members]) if found_in else None
        if target and target.name == "*" and target.members:
            target = External(target.module, target.members[0], target.members[1:])
        return target and (self._in_library(module, target) or target)

    def _project_module(self, path: str) -> Module | None:
        if path not in self._by_path:
            graph = self._graph
            is_script = language_of(path) in (*SCRIPT_LANGUAGES, *FRAMEWORK_LANGUAGES)
            summary = graph.fact(path, summarise) if is_script else None
            self._by_path[path] = _module(ComponentFile(path, lambda: graph.text(path)), summary)
        return self._by_path[path]

    def _in_library(self, user: Module, target: External) -> Location | None:
        from uxhooks.lint.graph.libraries import library_entry

        if not target.module and user.language != "vue":
            return None
        if (
            entry := library_entry(self._graph, user.file.path, target.module, target.name)
        ) is None:
            return None
        path, name = entry
        if path not in self._by_path:
            file = ComponentFile(path, lambda: _read_library(path), is_library=True)
            key = f"library:{path}:{len(file.text)}"
            summary = self._graph.stored(key, lambda: summarise(path, file.text))
            self._by_path[path] = _module(file, summary)
        module = self._by_path[path]
        return (module, [*name.split("."), *target.members]) if module else None

    @cached_property
    def _own_summariser(self) -> Summariser | None:
        from uxhooks.lint.parse.js.summary import Summariser

        script = self._document.script
        return Summariser(script) if script else None

    def _own_expression(self, name: str) -> Expression | None:
        """The linted file is already parsed, and only what it uses of itself is summarised."""
        if name in self._document.imports or not (summariser := self._own_summariser):
            return None
        syntax = summariser.top_level.get(name)
        return summariser.declared(name, syntax, (0, len(summariser.text))) if syntax else None


def _read_library(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def _module(file: ComponentFile, summary: Summary | None) -> Module | None:
    if summary is None:
        return None
    imports = {name: Import(*source) for name, source in summary["imports"].items()}
    return Module(file, imports, summary["values"].get)
