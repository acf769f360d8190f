"""Damaged and extreme files give a document or a clear refusal, never a crash."""

import random
from pathlib import Path

import pytest

from tests.support.damage import ROUNDS, damaged
from tests.support.lint import findings
from uxhooks.lint.parse import ParseLimitError, parse
from uxhooks.lint.parse.languages import MAX_NESTING

SAMPLES = sorted(Path(__file__).with_name("samples").iterdir())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_damaged_files_parse_with_spans_inside_the_text(sample):
    chance, original = random.Random(sample.name), sample.read_text(encoding="utf-8")
    for round_number in range(ROUNDS):
        text = damaged(original, chance)
        document = parse(sample.name, text)
        spans = [*document.elements, *document.texts, *document.comments, *document.style_rules]
        for element in document.elements:
            spans += [*element.attributes.values(), *element.classes, *element.style]
        assert all(0 <= span.start <= span.end <= len(text) for span in spans), text
        assert all(span.file is document.file for span in spans)
        if round_number % 10 == 0:
            findings(text.replace("\0", ""), sample.name)  # fails if a rule crashes


@pytest.mark.parametrize(
    ("name", "opener", "closer"),
    [
        ("a.html", "<div>", "</div>"),
        ("a.njk", "{% if a %}", "{% endif %}"),
        ("a.astro", "{a && <b>", "</b>}"),
        ("a.erb", "<%= a do %>", "<% end %>"),
        ("a.razor", "@if (a) {<b>", "</b>}"),
        ("a.component.html", "@if (a) {", "}"),
        ("a.scss", "& & {", "}"),
        ("a.tsx", "<b>", "</b>"),
    ],
)
def test_nesting_has_a_limit(name, opener, closer):
    parse(name, opener * (MAX_NESTING - 1) + closer * (MAX_NESTING - 1))
    with pytest.raises(ParseLimitError, match="more than 256 levels"):
        parse(name, opener * 5000 + closer * 5000)


def test_a_script_that_tree_sitter_would_reread_endlessly_is_refused():
    with pytest.raises(ParseLimitError, match="too many syntax errors"):
        parse("a.tsx", "<a />;" + "\n/*" * 20_000)


def test_constants_that_multiply_run_out_as_unknown():
    doubling = "".join(f"const c{n + 1} = [c{n}, c{n}, c{n}, c{n}];" for n in range(20))
    (element,) = parse("a.tsx", f"const c0 = 'a';{doubling} <p className={{c20}} />").elements
    assert element.has_unknown_classes


def test_aliases_that_never_end_make_a_value_unknown():
    aliases = "".join(f"const c{n + 1} = c{n};" for n in range(5000))
    source = f"const c0 = {{ a: 'b' }};{aliases} c5000.a = f(); <p className={{c0.a}} />"
    (element,) = parse("a.tsx", source).elements
    assert (element.classes, element.has_unknown_classes) == ([], True)
