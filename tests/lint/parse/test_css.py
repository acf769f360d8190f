"""Stylesheets, style attributes and CSS-in-JS."""

import pytest

from uxhooks.lint.model import HOLE
from uxhooks.lint.parse import parse


def rules(name, source):
    return [
        (
            " ".join([*(f"@{at.name}" for at in rule.context), rule.selector]),
            {found.name: found.value for found in rule.declarations},
        )
        for rule in parse(name, source).style_rules
        if rule.declarations
    ]


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        (
            "a.scss",
            "a, b { &:hover, i { top: 0 } }",
            [("a:hover, a i, b:hover, b i", {"top": "0"})],
        ),
        ("a.css", ":is(a, b) { i { top: 0 } }", [(":is(a, b) i", {"top": "0"})]),
        ("a.scss", "a { @media print { top: 0 } }", [("@media a", {"top": "0"})]),
        ("a.scss", "a { font: { size: 1px } }", [("a", {"font-size": "1px"})]),
        ("a.scss", "a { @keyframes k { to { top: 0 } } }", [("@keyframes to", {"top": "0"})]),
        ("a.css", "} a { TOP: 0 ! important; left", [("a", {"top": "0"})]),
        ("a.html", "<style>a { top: {{ y }}px }</style>", [("a", {"top": f"{HOLE}px"})]),
        (
            "a.ts",
            "const gap = '4px'; styled.a`\n${reset}\ntop: ${gap};"
            " left: ${(p) => p.x};\n&:hover { top: 0 }`",
            [("&", {"top": "4px", "left": HOLE}), ("&:hover", {"top": "0"})],
        ),
        (
            "a.js",
            "css({ fontSize: 12, zIndex: 3, ':hover': { top: 0 } })",
            [("&", {"font-size": "12px", "z-index": "3"}), ("&:hover", {"top": "0"})],
        ),
        ("a.ts", "createGlobalStyle`body { top: 0 }`", [("body", {"top": "0"})]),
        ("a.ts", "keyframes`to { top: 0 }`", [("@keyframes to", {"top": "0"})]),
        ("a.ts", "const s: React.CSSProperties = { top: 1 }", [("&", {"top": "1px"})]),
        ("a.jsx", "<style jsx>{`p { top: 0 }`}</style>", [("p", {"top": "0"})]),
        ("a.tsx", "<Box sx={{ top: 2, color: 'red' }} />", [("&", {"top": HOLE, "color": "red"})]),
    ],
)
def test_rules(name, source, expected):
    assert rules(name, source) == expected


def test_descriptors_variables_and_apply_are_kept_apart():
    source = "$gap: 4px !default; @theme { --ink: #222 } a { @apply px-4 md:flex; @include b; }"
    document = parse("a.scss", source)
    (rule,) = document.style_rules
    assert [(found.name, found.value) for found in document.variables] == [("$gap", "4px")]
    assert [found.name for found in document.at_rules[0].declarations] == ["--ink"]
    assert [source[token.start : token.end] for token in rule.classes] == ["px-4", "md:flex"]
    assert rule.has_unknown


@pytest.mark.parametrize(
    ("name", "source", "written"),
    [
        ("a.html", '<p style="font-family: &quot;A&quot;; top: 1px">', "top: 1px"),
        ("a.tsx", "const s = { top: 1 }; <p style={{ ...s }} />", "top: 1"),
        ("a.vue", """<p :style="{ top: '1px' }">""", "top: '1px'"),
        ("a.svelte", "<p style={`top: 1px`}>", "top: 1px"),
    ],
)
def test_inline_styles(name, source, written):
    found = parse(name, source).elements[0].style[-1]
    assert (found.name, found.value, source[found.start : found.end]) == ("top", "1px", written)
