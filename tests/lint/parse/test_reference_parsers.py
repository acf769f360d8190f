"""Our parsers find what each language's own parser does."""

from pathlib import Path

from benchmarks.parsers import differences
from uxhooks.lint.parse import parse

SAMPLES = Path(__file__).with_name("samples")
COMPARED = [
    "Cards.tsx",
    "Menu.astro",
    "Menu.svelte",
    "Menu.tsx",
    "Menu.vue",
    "page.html",
    "theme.css",
    "theme.scss",
]


def test_samples_agree_with_the_reference_parsers(node_modules):
    paths = [SAMPLES / name for name in COMPARED]
    documents = [parse(path.name, path.read_text(encoding="utf-8")) for path in paths]
    found = differences(documents, node_modules)
    assert dict(zip(paths, found, strict=True)) == {path: [] for path in paths}


def test_the_comparison_notices_a_wrong_parse(node_modules):
    document = parse("a.html", "<p><b>Cod</b></p>")
    document.text = "<p><i>Cod</i></p>"
    assert differences([document], node_modules) == [["- element i in p", "+ element b in p"]]
