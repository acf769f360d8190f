"""The summaries of a project's files and of known libraries, and the names that link them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property, partial
from typing import TYPE_CHECKING

from uxhooks.lint.compose.values import LAZY, Reference
from uxhooks.lint.graph.exports import Definition, External
from uxhooks.lint.graph.summaries import Large, Summary, summarise
from uxhooks.lint.model import Document, Import, SourceFile
from uxhooks.lint.parse.languages import language_of
from uxhooks.lint.reference.frameworks import ICON_MODULES

if TYPE_CHECKING:
    from collections.abc import Callable

    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.parse.js.expressions import Expression
    from uxhooks.lint.parse.js.summary import Summariser


_REAL = "@real "  # no script can use such a name
_NEVER_IN_A_PROJECT = ("class-variance-authority", "clsx", "react", "tailwind-merge", "vue")


class ComponentFile(SourceFile):
    """The file of a node that a component renders. Its text is read only if a rule asks."""

    def __init__(self, path: str, read: Callable[[], str | None], is_library: bool = False) -> None:
        self.path = path
        self.is_library = is_library
        self._read = read

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return self._read() or ""


class Module(ABC):
    def __init__(self, file: ComponentFile) -> None:
        self.file = file
        self.language = language_of(file.path) or "jsx"

    @property
    @abstractmethod
    def imports(self) -> dict[str, Import]: ...

    @abstractmethod
    def expression(self, name: str) -> Expression | None:
        """The value of a top-level name."""

    def is_icon_set(self, name: str) -> bool:
        """Whether the name is all the icons of a package, as in `import * as icons`."""
        source = self.imports.get(name)
        is_whole = source is not None and source.name in ("*", "icons")
        return is_whole and self.imports[name].module.startswith(ICON_MODULES)

    @cached_property
    def outline(self) -> Document:
        """A document with nothing but the imports, by which known tags and icons are told."""
        document = Document(SourceFile(self.file.path, ""), self.language)
        document.imports = self.imports
        return document


class _Summarised(Module):
    """Another file. Its summary is loaded only when more than its large components is asked for."""

    def __init__(
        self, file: ComponentFile, load: Callable[[], Summary | None], large: Large | None = None
    ) -> None:
        super().__init__(file)
        self._load = load
        self._large = large or {}

    @cached_property
    def _summary(self) -> Summary:
        return self._load() or {"imports": {}, "values": {}}

    @cached_property
    def imports(self) -> dict[str, Import]:
        return {name: Import(*source) for name, source in self._summary["imports"].items()}

    def expression(self, name: str) -> Expression | None:
        if name in self._large:  # `(...args) => Real(...args)`
            body = ["call", ["name", _REAL + name], [["spread", ["name", "..."]]]]
            return ["function", ["..."], body, *self._large[name]]
        return self._summary["values"].get(name.removeprefix(_REAL))


class _Linted(Module):
    """The linted file is already parsed, and only what it uses of itself is summarised."""

    def __init__(self, document: Document) -> None:
        # A second file object tells a component's rendered copies from its definition.
        super().__init__(ComponentFile(document.path, lambda: document.text))
        self._document = document

    @property
    def imports(self) -> dict[str, Import]:
        return self._document.imports

    @cached_property
    def _summariser(self) -> Summariser | None:
        from uxhooks.lint.parse.js.summary import Summariser

        script = self._document.script
        return Summariser(script) if script else None

    def expression(self, name: str) -> Expression | None:
        if name in self.imports or not (summariser := self._summariser):
            return None
        syntax = summariser.top_level.get(name)
        return summariser.declared(name, syntax, (0, len(summariser.text))) if syntax else None


Location = tuple[Module, list[str]]  # a top-level name, and the members to take from its value


class Modules:
    """The modules that one document's composition reads."""

    def __init__(self, document: Document, graph: ProjectGraph) -> None:
        self._graph = graph
        self.own: Module = _Linted(document)
        self._by_path: dict[str, Module | None] = {}

    def find(self, module: Module, name: str) -> Location | External | None:
        """Where a dotted name that the module does not define leads. A global has no module."""
        first, *members = name.split(".")
        target: Definition | External | None = External("", first, tuple(members))
        source = module.imports.get(first)
        if not source and module.language == "vue":  # <flat-pickr> may be flatPickr too
            source = module.imports.get(first[:1].lower() + first[1:])
        if source:
            target = External(source.module, source.name, tuple(members))
            may_be_own = source.module not in _NEVER_IN_A_PROJECT and ".svg" not in source.module
            if may_be_own and not module.file.is_library:
                target = self._graph.imported(module.file.path, source, tuple(members))
        elif first.startswith(LAZY) or (module.language == "vue" and first[0].isupper()):
            found = self._graph.definition(module.file.path, name.removeprefix(LAZY))
            if found and not (isinstance(found, Definition) and found.path == module.file.path):
                target = found
        if isinstance(target, Definition):
            found_in = self._project_module(target.path)
            return (found_in, [target.name, *target.members]) if found_in else None
        if target and target.name == "*" and target.members:
            target = External(target.module, target.members[0], target.members[1:])
        return target and (self._in_library(module, target) or target)

    def outline_for(self, reference: Reference, name: str) -> Document:
        """A document that imports as `name` what the reference leads to, through any re-exports."""
        document = Document(SourceFile(reference.module.file.path, ""), reference.module.language)
        target = self.find(reference.module, reference.name)
        if isinstance(target, External) and target.module:
            exported = target.members[-1] if target.members else target.name
            document.imports = {name: Import(target.module, exported)}
        return document

    def _project_module(self, path: str) -> Module | None:
        if path not in self._by_path:
            graph, self._by_path[path] = self._graph, None
            if (interface := graph.interface(path)) and (interface["large"] or graph.summary(path)):
                file = ComponentFile(path, lambda: graph.text(path))
                load = partial(graph.summary, path)
                self._by_path[path] = _Summarised(file, load, interface["large"])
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
            summary = self._graph.stored(f"library:{path}", lambda: summarise(path, file.text))
            self._by_path[path] = _Summarised(file, lambda: summary)
        module = self._by_path[path]
        return (module, [*name.split("."), *target.members]) if module else None


def _read_library(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()
