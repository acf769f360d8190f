"""Compose a file of a small project, and show the result as one line."""

import tempfile

from uxhooks.lint.compose import compose
from uxhooks.lint.model import Element, Text
from uxhooks.lint.parse import parse
from uxhooks.lint.session import Session
from uxhooks.project import Project


def composed(name, source, files=None, mapping=None):
    with tempfile.TemporaryDirectory() as root:
        session = Session(Project(root), use_cache=False)
        graph = session.graph(session.work_tree.with_texts({**(files or {}), name: source}))
        document = parse(name, source, mapping)
        compose(document, graph, mapping or {})
    return document


def rendered(name, source, files=None, mapping=None):
    """`a.btn.on?[href=/ id=? ...]('Go' ?)`: `?` is unknown or conditional, `...` is a spread."""
    return " ".join(map(show, composed(name, source, files, mapping).roots))


def show(node):
    if isinstance(node, Text):
        return repr(node.value.strip())
    if not isinstance(node, Element):
        return "?"
    classes = "".join(f".{token.name}{'?' * bool(token.branch)}" for token in node.classes)
    attributes = [
        name if found.value == "" else f"{name}={'?' if found.value is None else found.value}"
        for name, found in sorted(node.attributes.items())
        if name not in ("class", "style")
    ]
    attributes += [f"{found.name}:{found.value}" for found in node.style]
    attributes += ["..."] * node.has_spread
    return "".join(
        (
            node.tag or node.icon or node.name,
            classes,
            f"[{' '.join(attributes)}]" if attributes else "",
            "" if node.repeat == 1 else f"*{node.repeat or ''}",
            f"({' '.join(map(show, node.children))})" if node.children else "",
        )
    )
