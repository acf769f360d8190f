"""A comment never satisfies or triggers a rule."""

import re

import pytest

from tests.lint.rules.test_examples import TABLES, examples_in
from tests.support.lint import findings, fired, project_rule
from tests.support.marks import unmarked
from uxhooks.lint.engine.dispatch import registered_checks

# What the rules search the source for, beyond their `needs`.
SEARCHED = """
prefers-reduced-motion :focus (hover: hover) mso-hide cellpadding=0 react-email react-native
testimonial pricing $9/month rating: 4 stopPropagation Infinity whileHover y: [0] opacity: 0,
logo heart icon hidden fade return @include display=swap <html bootstrap color-scheme stylesheet
padStart(2, '0') i + 1 Inter( Poppins( lorem ipsum dolor ||
"""
NEEDS = sorted({word for check in registered_checks() for word in check.needs})
WORDS = " ".join([*SEARCHED.split(), *NEEDS])
# For each kind of file: a comment, and the places inside the code where one may stand.
CSS = ("/* {} */", r"(?<=[{;])(?=\s)|(?<=: )")
SCRIPT = ("/* {} */", r"(?<=\w=\{)|(?<=\|\| )|(?<==> )")
MARKUP = ("<!-- {} -->", r"(?<!title>)(?<=[\w\"/]>)(?=<(?!/(?:script|style|textarea|title)))")
SYNTAX = {
    **dict.fromkeys(("css", "scss"), CSS),
    **dict.fromkeys(("js", "jsx", "ts", "tsx"), SCRIPT),
    **dict.fromkeys(("html", "vue", "svelte", "astro", "php", "njk"), MARKUP),
}
EXAMPLES = {rule: table for tables in TABLES.values() for rule, table in tables.items()}


def reported(source, name, files):
    return [(each.rule_id, each.message) for each in findings(source, name, files=files)]


@pytest.mark.parametrize("rule_id", EXAMPLES)
def test_comments_change_no_examples_findings(rule_id):
    for marked_source, name, files in examples_in(EXAMPLES[rule_id]):
        source = unmarked(marked_source)
        if "uxhooks" in source or re.search(r"<!--|/\*", source):
            continue
        template, places = SYNTAX[name.rpartition(".")[2]]
        comment = template.format(WORDS)
        expected = reported(source, name, files)
        assert reported(f"{source}\n{comment}", name, files) == expected
        if not source.startswith("---"):  # front matter must come first
            assert reported(f"{comment}\n{source}", name, files) == expected
        assert reported(comment.join(re.split(places, source)), name, files) == expected, source


MOTION = (
    ".ship { animation: drift 3s infinite }\n"
    "@keyframes drift { to { transform: translateX(40px) } }\n"
)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.css", "/* NOTE */ STYLES"),
        ("a.scss", "// NOTE\nSTYLES"),
        ("a.html", "<style>/* NOTE */ STYLES</style>"),
        ("a.html", "<script>// NOTE\n</script><style>STYLES</style>"),
        ("a.html", '<p style="/* NOTE */ margin: 0">Hi</p><style>STYLES</style>'),
        ("a.html", "{# NOTE #}{% block a %}<style>STYLES</style>{% endblock %}"),
        ("a.html", "{% comment %} NOTE {% endcomment %}<style>STYLES</style>"),
        ("a.html", "{{/* NOTE */}}<style>STYLES</style>"),
        ("a.blade.php", "{{-- NOTE --}}<style>STYLES</style>"),
        ("a.tsx", "const a = 1; // NOTE\nconst A = styled.div`STYLES`"),
        ("a.tsx", "const A = styled.div`/* NOTE */ STYLES`"),
        ("a.tsx", "const A = () => <p>{/* NOTE */}<style jsx>{`STYLES`}</style></p>"),
        ("a.vue", "<script setup>// NOTE\n</script><style>STYLES</style>"),
        ("a.vue", '<template><p :id="a /* NOTE */">Hi</p></template><style>STYLES</style>'),
        ("a.svelte", "<p>{a /* NOTE */}</p><style>STYLES</style>"),
        ("a.astro", "---\n// NOTE\n---\n<style>STYLES</style>"),
        ("a.astro", "<p>{/* NOTE */}</p><style>STYLES</style>"),
    ],
)
def test_a_note_on_reduced_motion_is_no_media_query(name, source):
    source = source.replace("STYLES", MOTION).replace("NOTE", "TODO: add a reduced-motion query")
    assert "reduced-motion" in fired(source, name)


@pytest.mark.parametrize(
    ("pattern", "source", "fires"),
    [
        (r"alert\(", "run();// alert(1)", False),
        (r"alert\(", 'open("a //b"); alert(1)', True),
        (r"open\((?!.*noopener)", "open(url) // TODO noopener", True),
        (r" +$", "run();/* note */", False),
        (r" +$", "run(); ", True),
    ],
)
def test_a_projects_pattern_sees_only_code(pattern, source, fires):
    assert ("ours" in fired(source, "a.js", project_rule("ours", {"regex": pattern}))) == fires


def test_outlooks_conditional_comment_is_markup():
    assert "obsolete-markup" not in fired("<!--[if mso]><table><![endif]--><center>Hi</center>")
