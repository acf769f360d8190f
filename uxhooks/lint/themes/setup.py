"""Find where a package sets its library up, and evaluate the options that it passes."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from uxhooks.lint.compose.interpreter import Environment
from uxhooks.lint.compose.parts import ARMS, UNKNOWN_LEAF, Plain, plain
from uxhooks.lint.compose.values import THEME, Reference
from uxhooks.lint.model import HOLE, MODE, Document, Span
from uxhooks.lint.parse import ParseLimitError
from uxhooks.lint.parse.js.expressions import Expression
from uxhooks.lint.parse.js.summary import Summariser
from uxhooks.lint.parse.js.syntax import arguments, script_of
from uxhooks.lint.parse.languages import language_of
from uxhooks.lint.selection import is_unshipped
from uxhooks.lint.themes.data import library_data
from uxhooks.lint.themes.evaluation import ThemeInterpreter

if TYPE_CHECKING:
    from tree_sitter import Node

    from uxhooks.lint.graph.project import ProjectGraph
    from uxhooks.lint.themes.theme import Setup

MAX_FILES = 60
_SETUP_FILES = (
    r"(?i)(?:(?:theme|vuetify|mantine|mui|provider|registry|context)[^/]*(?:/[^/]+)?"
    r"|/(?:main|_?app|_*root)|(?:^|/(?:src|app|\[\w+\]))/(?:index|layout))"
    r"(?<!\.d)\.[jt]sx?$"
)
_SASS_FILES = r"(?:vuetify|settings|variables)[^/]*\.s[ac]ss$"
_SASS_SETTING = (
    r"(?m)\$([\w-]+-(?:color|background|opacity|font-size)):\s*(.+?)(?:\s*!default)?,?\s*$"
)


def read_setup(graph: ProjectGraph, package: str, library: str) -> Setup:
    texts = _setup_texts(graph, package)
    code = "\n".join(texts.values())
    data = library_data(library)
    setup: Setup = {
        "places": [],
        "options": [],
        "settings": _sass_settings(graph, package) if library == "vuetify" else {},
        "flags": [flag for flag, sign in data["flags"].items() if re.search(sign, code)],
    }
    for path, text in texts.items():
        if not re.search(data["setup"], text):
            continue
        try:
            script = script_of(path, text)
            document = Document(script.file, language_of(path) or "tsx")
            document.script, document.imports = script, script.imports()
            for name, node in _calls(document, data["setup"], data["scope"]):
                setup["places"].append([path, name.start, name.end])
                for options in _options(graph, document, node, code):
                    setup["options"] += [options] * (options not in setup["options"])
        except (ParseLimitError, RecursionError):
            setup["options"].append(UNKNOWN_LEAF)
    return setup


def _setup_texts(graph: ProjectGraph, package: str) -> dict[str, str]:
    paths = [
        path
        for path in graph.matching(_SETUP_FILES)
        if path.startswith(posixpath.join(package, "")) and not is_unshipped(path)
        if graph.resolver.package_folder(posixpath.dirname(path)) == package
    ]
    paths.sort(key=lambda path: (not re.search("(?i)theme|vuetify", path), path.count("/")))
    paths.sort(key=lambda path: not re.search(r"(?i)(?:^|/)(?:main|_?app|layout)\.", path))
    return {path: graph.text(path) or "" for path in paths[:MAX_FILES]}


def _sass_settings(graph: ProjectGraph, package: str) -> dict[str, Plain]:
    """What `@use "vuetify/settings" with (...)` sets, directly or through a `@forward`."""
    found = {}
    prefix = posixpath.join(package, "")
    for path in [each for each in graph.matching(_SASS_FILES) if each.startswith(prefix)][
        :MAX_FILES
    ]:
        text = re.sub(r"(?m)^\s*//.*", "", graph.text(path) or "")
        listed = re.search(r"""vuetify[^"'\n]*["']\s+with\s*\(([\s\S]*)""", text)
        for name, value in re.findall(_SASS_SETTING, listed[1]) if listed else ():
            found[name] = [HOLE if "$" in value else value, "", 0, 0]
    return found


def _calls(document: Document, exported: str, scope: str) -> Iterator[tuple[Span, Node]]:
    """Each use of the library's provider, or call of its factory, and the name in it."""
    for local, source in document.imports.items():
        if not re.match(scope, source.module) or not re.search(exported, " ".join(source)):
            continue
        for use in re.finditer(rf"(?<=<){local}\b|\b{local}(?=\()", document.text):
            node = document.script and document.script.node_at(use.start())
            if node and node.type == "identifier" and node.parent:
                yield Span(document.file, *use.span()), node.parent


def _options(graph: ProjectGraph, document: Document, node: Node, code: str) -> Iterator[Plain]:
    """What the provider's props or the factory's argument come to, in each mode."""
    assert document.script
    for is_dark in (False, True):
        scope = _Scope(graph, document, code, is_dark)
        if node.type == "call_expression":
            given = arguments(node)
            options = scope.value(given[0]) if given else {}
        else:
            options = scope.value(node)
            # `theme.components = overrides(theme)`
            for late in re.finditer(r"\b(\w+)\.(components|palette|typography) = ", document.text):
                target = document.script.node_at(late.start())
                whole = target and target.parent and target.parent.parent
                value = whole and whole.child_by_field_name("right")
                if isinstance(options.get("theme"), dict) and value:
                    finished = late[1] if late[2] == "components" else ""
                    options["theme"][late[2]] = scope.value(value, finished)
        theme = options.get("theme") if isinstance(options, dict) else None
        if isinstance(theme, dict) and ARMS in theme:
            yield from (_settled(options | {"theme": arm}) for _, arm in theme[ARMS])
        else:
            yield _settled(options)


def _settled(value: Plain) -> Plain:
    """What is left to a condition is unknown, as is a default that the options read."""
    if isinstance(value, dict) and ARMS in value:
        is_by_mode = all(choice == MODE for when, _ in value[ARMS] for choice, _ in when)
        arms = [[[*map(list, when)], arm and _settled(arm)] for when, arm in value[ARMS]]
        return {ARMS: arms} if is_by_mode else UNKNOWN_LEAF
    if isinstance(value, dict):
        return {key: _settled(each) for key, each in value.items() if key != "children"}
    return value if isinstance(value, list) else UNKNOWN_LEAF


class _Scope:
    """Evaluates syntax with the local variables around it."""

    def __init__(self, graph: ProjectGraph, document: Document, code: str, is_dark: bool) -> None:
        assert document.script
        self._run = ThemeInterpreter(graph, document, is_dark)
        self._summariser = Summariser(document.script)
        self._nowhere = Span(document.file, 0, 0)
        # A component's prop is absent, unless a file near the root passes one of its name.
        self._passed = set(re.findall(r"""\s(\w+)=[{"']""", code))

    def value(self, node: Node, theme: str = "") -> Plain:
        """`theme` names a variable that holds the finished theme, with the library's defaults."""
        run, summariser = self._run, self._summariser
        if node.type.startswith("jsx_") and node.type.endswith("_element"):
            entries = filter(None, map(summariser.attribute, node.named_children))
            expression: Expression = ["object", [*entries]]
        else:
            expression = summariser.expression(node)
        environment = run.top(run.modules.own)
        for names in reversed(list(summariser.scopes_around(node, self._passed))):
            environment = Environment(run.modules.own, environment, names)
        if theme:
            environment = Environment(run.modules.own, environment)
            environment.values[theme] = Reference(run.modules.own, THEME)
        return plain(run, run.evaluate(expression, environment), self._nowhere)
