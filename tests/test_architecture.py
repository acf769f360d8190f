"""Imports point down, features do not import each other, and no modules import in a cycle."""

import ast
from functools import cache
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.support.sandbox import CHECKOUT

ENTRY_POINTS = ("__main__", "cli", "hook", "lsp", "mcp")
FEATURES = ("audit", "design", "install", "lessons", "lint", "stats", "trail")
# The one exception: audit runs the linter's rules, and reports in its formats.
ALLOWED = {("audit", "lint")}
# Every other package is at level 0.
LEVELS = dict.fromkeys(ENTRY_POINTS, 3) | {"workflows": 2} | dict.fromkeys(FEATURES, 1)


@cache
def source_trees():
    return {
        ".".join(path.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__"): (
            ast.parse(path.read_bytes())
        )
        for path in (CHECKOUT / "uxhooks").rglob("*.py")
    }


def imported_names(node, *, typing):
    """The dotted names imported anywhere in `node`; under `if TYPE_CHECKING` only with `typing`."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, f"line {node.lineno}: write `{ast.unparse(node)}` as absolute"
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    else:
        guarded = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        for child in node.orelse if guarded and not typing else ast.iter_child_nodes(node):
            yield from imported_names(child, typing=typing)


def import_graph(trees, *, typing):
    """For each module, the other modules of `trees` that it imports."""
    graph = {}
    for module, tree in trees.items():
        names = imported_names(tree, typing=typing)
        targets = {name if name in trees else name.rpartition(".")[0] for name in names}
        graph[module] = (targets & trees.keys()) - {module}
    return graph


def find_cycle(trees):
    try:
        TopologicalSorter(import_graph(trees, typing=False)).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def package_of(module):
    return f"{module}.".split(".")[1]


def test_imports_point_down():
    graph = import_graph(source_trees(), typing=True)
    imports = [
        (module, package_of(module), package_of(target))
        for module, targets in graph.items()
        for target in targets
        if package_of(module) != package_of(target)
    ]
    wrong = [
        (module, target)
        for module, source, target in imports
        if LEVELS.get(target, 0) > LEVELS.get(source, 0) or {source, target} <= set(FEATURES)
        if (source, target) not in ALLOWED
    ]

    assert ("workflows", "design") in {(source, target) for _, source, target in imports}
    assert wrong == []


def test_no_modules_import_in_a_cycle():
    assert " -> ".join(find_cycle(source_trees())) == ""


@pytest.mark.parametrize(
    ("source", "cycle"),
    [
        ("import app.a", {"app.a", "app.b"}),
        ("from app import a", {"app.a", "app.b"}),
        ("def later():\n    from app.a import name", {"app.a", "app.b"}),
        ("if TYPE_CHECKING:\n    pass\nelse:\n    import app.a", {"app.a", "app.b"}),
        ("if TYPE_CHECKING:\n    import app.a", set()),
    ],
)
def test_a_lazy_import_closes_a_cycle_and_a_typing_import_does_not(source, cycle):
    sources = {"app": "", "app.a": "from app.b import name", "app.b": source}

    assert set(find_cycle({name: ast.parse(text) for name, text in sources.items()})) == cycle
