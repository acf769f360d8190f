"""invalid-nesting reports a pair of elements exactly when an HTML parser rewrites it."""

from itertools import product

import html5lib

from tests.support.lint import findings

# Each with what it must stand in. A control inside a control is for nested-interactive.
AROUND = {
    **dict.fromkeys(["p", "div", "span", "h2", "form", "label", "ul", "section"], ()),
    "li": ("ul",),
    "table": (),
    "tbody": ("table",),
    "tr": ("table", "tbody"),
    "td": ("table", "tbody", "tr"),
}
INNER = [*AROUND, "h3", "pre", "blockquote", "figure", "details", "dl", "nav", "b", "a", "button"]
THROUGH = [("p", each, "div") for each in ("b", "a", "button", "object")]
THROUGH += [("ul", "li", each, "li") for each in ("div", "span", "ul", "section")]
THROUGH += [("form", "div", "form"), ("h2", "span", "h3")]


def markup(tags):
    return "".join([*(f"<{tag}>" for tag in tags), *(f"</{tag}>" for tag in reversed(tags))])


def is_rewritten(tags):
    """A form in a table stays in place but loses its content, so the innermost gets some."""
    content = {"table": ("tbody", "tr", "td"), "tbody": ("tr", "td"), "tr": ("td",)}
    tags += content.get(tags[-1], ("br",) * (tags[-1] == "form"))
    page = f"<!doctype html>{markup(tags)}".replace("</br>", "")
    node = html5lib.parse(page, namespaceHTMLElements=False)[1]
    parsed = []
    while len(node) == 1:
        node = node[0]
        parsed.append(node.tag)
    return tuple(parsed) != tags


def test_it_agrees_with_html5lib():
    cases = [(*AROUND[outer], outer, inner) for outer, inner in product(AROUND, INNER)] + THROUGH
    source = "\n".join(f"const a{n} = {markup(tags)};" for n, tags in enumerate(cases))
    lines = {found.line for found in findings(source, "a.jsx", "invalid-nesting")}
    assert {cases[line - 1] for line in lines} == set(filter(is_rewritten, cases))
