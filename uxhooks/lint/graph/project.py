"""What a file's check can ask about the rest of the project."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from uxhooks.lint.cache import digest
from uxhooks.lint.graph.exports import Bindings, Definition, External, pascal_case
from uxhooks.lint.graph.reader import ProjectReader
from uxhooks.lint.graph.summaries import Interface, Summary, read_interface, summarise
from uxhooks.lint.parse.languages import FRAMEWORK_LANGUAGES, SCRIPT_LANGUAGES, language_of

if TYPE_CHECKING:
    from uxhooks.lint.graph.importers import ImportIndex
    from uxhooks.lint.graph.names import NameIndex
    from uxhooks.lint.graph.resolver import Resolver
    from uxhooks.lint.model import Import, Span
    from uxhooks.lint.snapshot import Answers
    from uxhooks.lint.styles.painted_outlets import PaintedOutlet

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
            first = pascal_case(first) if "-" in first else first
            found = _Search(self).local(path, (first, *members))
            if found == (path, first, ()) and (component := self.auto_imported(path, first)):
                return Definition(component, "default")
            return found

        return self.memo(("definition", path, name), find)

    def imported(self, importer: str, source: Import, members: tuple[str, ...] = ()) -> Target:
        """Where an imported name, or a member of it, is defined."""
        return self.memo(
            ("imported", importer.rpartition("/")[0], source, members),
            lambda: _Search(self).imported(importer, source.module, (source.name, *members)),
        )

    def constant(self, path: str, name: str | Import) -> Span | None:
        """Where the literal is written that an import in that file, or a name at its top, means."""
        found = self.definition(path, name) if isinstance(name, str) else self.imported(path, name)
        if not isinstance(found, Definition) or found.members:
            return None
        from uxhooks.lint.graph.constants import find_literal

        return find_literal(self, found)

    def imports(self, path: str) -> list[str]:
        """The project files that a file imports, links or auto-imports, in order."""

        def find() -> list[str]:
            from uxhooks.lint.graph.importers import read_references, referenced_file

            references = read_references(path, self.text(path) or "")
            found = (referenced_file(self, path, each) for each in references)
            return list(dict.fromkeys(filter(None, found)))

        return self.stored(f"imports:{path}", find)

    def importers(self, path: str) -> list[str]:
        """The shipped files that import a file, sorted. The first call reads a large index."""
        return list(self.files.ask("importers", path))

    def may_define(self, name: str) -> bool:
        """Whether any file may define a `.class`, a `--property` or an `#id`.

        A yes depends on one such file alone, so later checks need no index for it.
        """

        def find() -> bool:
            if path := self._name_index.definer(name):
                self.files.ask("importable_id", path)
            else:
                self.files.ask("names", "--" if name[0] == "-" else name[0])
            return path is not None

        return self.stored(f"defines:{name}", find)

    def names(self, sign: str) -> list[str]:
        """Every name of that kind: see `names`. The first call reads a large index."""
        self.files.ask("names", sign)
        return self._name_index.names(sign)

    @cached_property
    def _name_index(self) -> NameIndex:
        from uxhooks.lint.graph.names import NameIndex

        return NameIndex(self._unrecorded, self._snapshot, self._facts.store)

    def painted_outlets(self, package: str) -> list[PaintedOutlet]:
        self.files.ask("outlets", package)
        return self._outlets(package)

    def _outlets(self, package: str) -> list[PaintedOutlet]:
        def find() -> list[PaintedOutlet]:
            from uxhooks.lint.styles.painted_outlets import painted_outlets

            return painted_outlets(self._unrecorded, package)

        return self._unrecorded.stored(f"outlets in:{package}", find)

    def answer(self, question: str) -> Any:
        """A result depends on what an index says, and not on all that was read to make it."""
        kind, _, argument = question.partition(" ")
        if kind == "names":
            return self._snapshot.kept(question, lambda: self._name_index.digest(argument))
        if kind == "outlets":
            return self._snapshot.kept(question, lambda: digest(self._outlets(argument)))
        if kind == "importers":
            return self._snapshot.kept(question, lambda: self._index.importers(argument))
        return super().answer(question)

    @cached_property
    def _unrecorded(self) -> ProjectGraph:
        return ProjectGraph(self._snapshot, self._facts, self._earlier)

    @cached_property
    def _index(self) -> ImportIndex:
        from uxhooks.lint.graph.importers import ImportIndex

        return ImportIndex(self._unrecorded, self._snapshot, self._facts.store)

    def auto_imported(self, path: str, name: str) -> str | None:
        """The file of a component that a Vue template uses without importing it."""
        if not path.endswith(".vue"):
            return None
        files = self._auto_imports(path)
        found = files.get(name) or files.get(name.removeprefix("Lazy"))
        return found if found and self.exists(found) else None

    def auto_import_names(self, path: str) -> list[str]:
        """The tags that stand for a Vue file."""
        files = self._auto_imports(path) if path.endswith(".vue") else {}
        return [lazy + name for name in files if files[name] == path for lazy in ("", "Lazy")]

    def _auto_imports(self, path: str) -> dict[str, str]:
        root = self.resolver.package_folder(path.rpartition("/")[0])

        def find() -> dict[str, str]:
            from uxhooks.lint.graph.auto_imports import auto_imports

            return auto_imports(self, root)

        return self.stored(f"auto-imports:{root}", find)

    def bindings(self, path: str) -> Bindings | None:
        interface = self.interface(path)
        return interface["bindings"] if interface else None

    def summary(self, path: str) -> Summary | None:
        return self.fact(path, summarise)

    def interface(self, path: str) -> Interface | None:
        """A result that reads no more of a file than this outlasts most edits to it."""

        def read() -> Interface | None:
            interface, reads = self._interface(path)
            if interface and interface["large"]:
                versions = [reads.get(f"importable_id {path}"), interface["id"]]
                reads = {f"interface {path}": versions}
            self.files.replay(reads)
            return interface

        if language_of(path) not in (*SCRIPT_LANGUAGES, *FRAMEWORK_LANGUAGES):
            return None
        return self.memo(("interface", path), read)

    def prepare(self, path: str) -> None:
        """Store what the commit hook will ask about a file, while its syntax tree is at hand."""
        from uxhooks.lint.graph.importers import read_references

        self.interface(path)
        self.fact(path, read_references)

    def outline_id(self, path: str) -> str | None:
        """An id that changes with all that an importer can render of a script or a component."""
        is_script = language_of(path) in (*SCRIPT_LANGUAGES, *FRAMEWORK_LANGUAGES)
        interface = self._interface(path)[0] if is_script else None
        return interface["outline_id"] if interface else None

    def _interface(self, path: str) -> tuple[Interface | None, Answers]:
        with self.files.recording(is_separate=True) as reads:
            return self.fact(path, read_interface), reads

    def _gives(self, question: str, answer: Any) -> bool:
        kind, _, path = question.partition(" ")
        if kind != "interface":
            return super()._gives(question, answer)
        if self._snapshot.importable_id(path) == answer[0]:
            return True
        interface = self._interface(path)[0]
        return interface is not None and interface["id"] == answer[1]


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
        wanted, stems = name[0].lower(), _stems(tuple(modules))
        alike = [module for module, stem in stems.items() if stem in wanted]
        packages: list[Target] = []
        for module in chain(alike, (each for each in stems if stems[each] not in wanted)):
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


@lru_cache(maxsize=16)
def _stems(modules: tuple[str, ...]) -> dict[str, str]:
    return {each: each.rpartition("/")[2].replace("-", "").lower() for each in modules}
