"""What a file's check can ask about the rest of the project."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from uxhooks.lint.graph.exports import Bindings, Definition, External, read_bindings
from uxhooks.lint.graph.reader import ProjectReader
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES, SCRIPT_LANGUAGES, language_of

if TYPE_CHECKING:
    from uxhooks.lint.graph.resolver import Resolver
    from uxhooks.lint.model import Import

Target = Definition | External | None

MAX_STEPS = 200  # the imports, aliases and `export *` lines that are tried for one name


class ProjectGraph(ProjectReader):
    """Whatever cannot be followed, such as a cycle or a missing file, comes back as None."""

    @cached_property
    def resolver(self) -> Resolver:
        from uxhooks.lint.graph.resolver import Resolver

        return Resolver(self)

    def resolve(self, importer: str, specifier: str) -> str | None:
        """The project file that a script imports. None for an outside package too."""
        return self.resolver.script(importer, specifier)

    def resolve_stylesheet(self, importer: str, specifier: str) -> str | None:
        return self.resolver.stylesheet(importer, specifier)

    def definition(self, path: str, name: str) -> Target:
        """Where a name such as `Dialog.Title`, as that file uses it, is defined."""

        def find() -> Target:
            first, *members = name.split(".")
            if "-" in first:  # Vue lets <ArrowRight> be written <arrow-right>
                first = "".join(word[:1].upper() + word[1:] for word in first.split("-"))
            return _Search(self).local(path, (first, *members))

        return self.memo(("definition", path, name), find)

    def imported(self, importer: str, source: Import, members: tuple[str, ...] = ()) -> Target:
        """Where an imported name, or a member of it, is defined."""
        return self.memo(
            ("imported", importer.rpartition("/")[0], source, members),
            lambda: _Search(self).imported(importer, source.module, (source.name, *members)),
        )

    def bindings(self, path: str) -> Bindings | None:
        is_script = language_of(path) in (*SCRIPT_LANGUAGES, *FRAMEWORK_LANGUAGES)
        return self.fact(path, read_bindings) if is_script else None


class _Search:
    """Follows one name from file to file. A name is a tuple: `("Dialog", "Title")`."""

    def __init__(self, graph: ProjectGraph) -> None:
        self._graph = graph
        self._seen: set[object] = set()

    def imported(self, importer: str, module: str, name: tuple[str, ...]) -> Target:
        if name[0] == "*" and name[1:]:
            name = name[1:]
        if path := self._graph.resolve(importer, module):
            return self._exported(path, name)
        is_missing = module.startswith((".", "/", "@/", "~/", "$lib"))
        return None if is_missing else External(module, name[0], name[1:])

    def local(self, path: str, name: tuple[str, ...]) -> Target:
        bindings = self._graph.bindings(path)
        if bindings is None or not self._is_first_visit("local", path, name):
            return None
        for length in range(len(name), 0, -1):
            if other := bindings["aliases"].get(".".join(name[:length])):
                return self.local(path, (*other.split("."), *name[length:]))
        if source := bindings["imports"].get(name[0]):
            return self.imported(path, source[0], (source[1], *name[1:]))
        return Definition(path, name[0], name[1:])

    def _exported(self, path: str, name: tuple[str, ...]) -> Target:
        if name[0] == "default" and language_of(path) in FRAMEWORK_LANGUAGES:
            return Definition(path, "default", name[1:])
        bindings = self._graph.bindings(path)
        if bindings is None or not self._is_first_visit("export", path, name):
            return None
        if local := bindings["exports"].get(name[0]):
            return self.local(path, (local, *name[1:]))
        return None if name[0] in ("default", "*") else self._starred(path, bindings["stars"], name)

    def _starred(self, path: str, modules: list[str], name: tuple[str, ...]) -> Target:
        """Modules named like the export go first, so that little of a large barrel is read."""
        wanted = name[0].lower()

        def is_unlike(module: str) -> bool:
            return module.rpartition("/")[2].replace("-", "").lower() not in wanted

        packages: list[Target] = []
        for module in sorted(modules, key=is_unlike):
            found = self.imported(path, module, name)
            if isinstance(found, External) and found.module == module:
                packages.append(found)  # it may not have that export
            elif found:
                return found
        return packages[0] if len(packages) == 1 else None

    def _is_first_visit(self, *step: str | tuple[str, ...]) -> bool:
        if step in self._seen or len(self._seen) >= MAX_STEPS:
            return False
        self._seen.add(step)
        return True
