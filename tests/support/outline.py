"""Show a parsed document as one line, so that a test can compare a whole tree."""

from uxhooks.lint.model import Element, Text
from uxhooks.lint.parse import parse


def outline(name, source):
    """`ul(li*3('Cod' ?))`: `*3` repeats three times, `*` an unknown number, `?` is unknown."""
    return _nodes(parse(name, source).roots)


def _nodes(nodes):
    return " ".join(map(_node, nodes))


def _node(node):
    if isinstance(node, Text):
        return repr(node.value.strip())
    if not isinstance(node, Element):
        return "?"
    repeat = "" if node.repeat == 1 else f"*{node.repeat or ''}"
    return f"{node.tag or node.name}{repeat}" + (
        f"({_nodes(node.children)})" if node.children else ""
    )


def classes(element):
    """Conditional ones end in `?`."""
    return " ".join(sorted(token.name + "?" * bool(token.branch) for token in element.classes))
