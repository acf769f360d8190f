"""Imports point down, and features do not import each other."""

import ast

from tests.support.sandbox import CHECKOUT

DOORS = ("__main__", "cli", "hook", "mcp")
FEATURES = ("design", "install", "lessons", "lint", "stats", "trail")
# Every other package and module is base.
LEVELS = dict.fromkeys(DOORS, 3) | {"workflows": 2} | dict.fromkeys(FEATURES, 1)


def imports_between_packages():
    for path in (CHECKOUT / "uxhooks").rglob("*.py"):
        source = path.relative_to(CHECKOUT).parts[1].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for top, target, *_ in (f"{prefix}{name.name}.".split(".") for name in node.names):
                    if top == "uxhooks" and target != source:
                        yield path.name, source, target


def test_imports_point_down():
    imports = list(imports_between_packages())
    wrong = [
        (name, source, target)
        for name, source, target in imports
        if LEVELS.get(target, 0) > LEVELS.get(source, 0) or {source, target} <= set(FEATURES)
    ]

    assert ("recommending.py", "workflows", "design") in imports
    assert wrong == []
