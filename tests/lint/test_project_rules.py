"""A project's own rules, and the config that tunes them all."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.lint import findings, project_rule
from uxhooks.base.errors import UsageError
from uxhooks.lint import lint

RULE = {"id": "own", "why": "It hurts.", "fix": "Do otherwise.", "match": {"element": "b"}}


def marked(match, source, name="a.html"):
    return [each.text for each in findings(source, name, "own", project_rule("own", match))]


@pytest.mark.parametrize(
    ("match", "source", "expected"),
    [
        ({"element": "b"}, "<B>x</B><i>y</i>", ["<B>"]),
        ({"attribute": "target"}, "<a target=_blank></a><a></a>", ["target=_blank"]),
        (
            {"attribute": "href", "value": "^http:"},
            "<a href=HTTP:a></a><a href=/b>",
            ["href=HTTP:a"],
        ),
        ({"element": "a", "without": "rel"}, "<a></a><a rel=me></a>", ["<a>"]),
        ({"class": r"text-red-\d+"}, "<p class='md:text-red-5 x-text-red-5'>", ["md:text-red-5"]),
        ({"element": "p", "class": "x"}, "<p class=x></p><i class=x></i>", ["x"]),
        ({"text": "log ?in now"}, "<p>Login\n   now</p><code>login now</code>", ["Login\n   now"]),
        ({"element": "h1", "text": "hi"}, "<h1><b>Hi</b></h1><p>hi</p>", ["Hi"]),
        ({"declaration": "color", "value": "red"}, "<p style='color:red;top:0'>", ["color:red"]),
        ({"declaration": "z-index"}, "<p class='flex items-center z-50 md:px-4'>", ["z-50"]),
        ({"regex": r"TODO\b"}, "<p>TODO</p><!-- TODO --><p>todo</p>", ["TODO"]),
    ],
)
def test_each_way_to_match(match, source, expected):
    assert marked(match, source) == expected


def test_components_spreads_and_comments_in_scripts():
    source = "// <Old />\nconst a = <><Old /><Old {...rest} />{/* <Old /> */}</>"
    assert marked({"element": "Old", "without": "size"}, source, "a.tsx") == ["<Old />"]
    assert len(marked({"regex": "<Old"}, source, "a.tsx")) == 2


@pytest.mark.parametrize("content", [RULE, [RULE], {"rules": [RULE]}])
def test_each_shape_of_file(content):
    (found,) = findings("<b>x</b>", files={".ux/rules/a.json": "\ufeff" + json.dumps(content)})
    assert (found.rule_id, found.severity, found.message) == ("own", "medium", "It hurts.")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"severity": "hihg"}, "Did you mean 'high'"),
        ({"match": {"elemnt": "b"}}, "Did you mean 'element'"),
        ({"match": {"text": "("}}, "not a valid regular expression"),
        ({"match": {"value": "x"}}, "needs 'attribute' or 'declaration'"),
        ({"id": "image-name"}, "taken by a built-in rule"),
    ],
)
def test_a_faulty_rule_is_refused_by_name(changes, message):
    with pytest.raises(UsageError, match=rf"^\.ux/rules/a\.json.*{message}"):
        findings("", files={".ux/rules/a.json": json.dumps(RULE | changes)})


@pytest.mark.parametrize("in_thread", [False, True])
def test_a_runaway_pattern_is_refused(folder, monkeypatch, in_thread):
    monkeypatch.setattr("uxhooks.lint.engine.runner.PROJECT_RULE_SECONDS", 0.1)
    folder.write(*project_rule("own", {"regex": "(a+)+$"}).popitem())
    folder.write("a.html", "a" * 80 + "!")
    with pytest.raises(UsageError, match=r"own runs away on a\.html"), ThreadPoolExecutor() as pool:
        pool.submit(lint).result() if in_thread else lint()


def test_severities_overrides_thresholds_and_excludes(folder):
    config = """\
[lint]
exclude = ["mail/"]
rules = { own = "high" }
[[lint.overrides]]
paths = ["admin/**"]
rules = { own = "off" }
[[lint.overrides]]
paths = ["legacy/"]
threshold = "critical"
"""
    folder.write(".ux/config.toml", config)
    folder.write(".ux/rules/a.json", json.dumps(RULE))
    for name in ("a.html", "admin/a.html", "legacy/a.html", "mail/a.html"):
        folder.write(name, "<b>x</b>")
    assert [(f.file, f.blocking) for f in lint().findings] == [
        ("a.html", True),
        ("legacy/a.html", False),
    ]
    assert len(lint(".", "high").blocking) == 2


def test_a_brand_colour_must_be_a_colour():
    with pytest.raises(UsageError, match="'7c3aed' is not a colour"):
        findings("", files={".ux/config.toml": '[brand]\ncolors = ["7c3aed"]'})


def test_a_no_break_space_in_a_pattern_is_named(repo):
    def lint(pattern):
        repo.stage(project_rule("no-click", {"text": pattern}) | {"a.html": "<p>Click\xa0here</p>"})
        return repo.ux("lint")

    assert "rule no-click has a no-break space" in lint("click\xa0here").stderr
    meant = lint(r"click\xa0here")
    assert (meant.stderr, "no-click" in meant.stdout) == ("", True)
