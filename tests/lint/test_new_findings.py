"""Which findings a change introduces."""

import pytest

from tests.support.lint import new_findings, project_rule
from uxhooks.base.errors import UsageError
from uxhooks.lint.options import LintOptions
from uxhooks.project import find_project
from uxhooks.workflows.commit_lint import commit_lint_columns
from uxhooks.workflows.linting import lint_edit, lint_since, lint_source, lint_staged

MAP = '<img src="map.png" class="wide framed" width="4" height="3">\n'
PIER = MAP.replace("map", "pier")
NAMED = MAP.replace(">", ' alt="Map of the harbour">')
TEXT = "<p>Ferries leave on the hour.</p>\n"
TELLS = {
    name: text
    for word in ("one", "two", "three", "four")
    for name, text in project_rule(f"tell-{word}", {"class": word}, kind="tell").items()
}


def change(repo, before, after):
    repo.commit("Before", before)
    for name in before.keys() - after.keys():
        if not name.startswith(".ux/"):
            repo.git("rm", "-q", name)
    repo.stage(after)
    return lint_staged(find_project())


@pytest.mark.parametrize(
    "after",
    [
        pytest.param({"a.html": TEXT * 9 + MAP}, id="moved down"),
        pytest.param({"a.html": MAP.replace("\n", "\r\n")}, id="line ends"),
        pytest.param({"a.html": MAP.encode("utf-16")}, id="encoding"),
        pytest.param(
            {"a.html": "<IMG\n  height=3 width=4\n  class='framed wide'\n  src='map.png'\n/>"},
            id="reformatted",
        ),
        pytest.param({"a.html": MAP.replace("wide framed", "narrow plain x")}, id="edited"),
        pytest.param({"a.html": TEXT + MAP.replace(">", ' loading="eager">')}, id="moved, edited"),
        pytest.param({"a.html": MAP.replace("map.png", "/img/map.webp")}, id="converted"),
        pytest.param({"docs/b.html": MAP}, id="renamed"),
        pytest.param({"a.html": TEXT, "b.html": TEXT * 9 + MAP}, id="moved to another file"),
        pytest.param({"B.jsx": f"const B = () => {MAP[:-2].replace('class', 'className')} />"}),
    ],
)
def test_an_old_finding_stays_old(repo, after):
    report = change(repo, {"a.html": MAP}, after)
    assert report.summary["high"] == 1
    assert new_findings(report) == []


@pytest.mark.parametrize(
    ("after", "place"),
    [
        pytest.param({"a.html": TEXT + MAP + PIER}, ("a.html", 3), id="another"),
        pytest.param({"a.html": MAP + "<hr>" * 5 + "\n" + TEXT + MAP}, ("a.html", 1), id="a twin"),
        pytest.param({"a.html": TEXT + NAMED + PIER}, ("a.html", 3), id="one fixed, one added"),
        pytest.param({"a.html": TEXT + PIER}, ("a.html", 2), id="swapped"),
        pytest.param({"a.html": TEXT + MAP + TEXT, "b.html": MAP}, ("b.html", 1), id="copied"),
    ],
)
def test_a_new_finding_is_told_from_the_old(repo, after, place):
    assert new_findings(change(repo, {"a.html": TEXT + MAP}, after)) == [("image-name", *place)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            '<a class="social" id="twitter" href="//twitter.com/ferry"><i class="bird"></i></a>',
            '<a class="social" id="x" href="//x.com/ferry"><i class="cross"></i></a>',
        ),
        ('<button class="x"><i class="bin"></i></button>', '<a href="/a"><i class="bin"></i></a>'),
        ('<input name="port">', '<p>Pier</p><input name="port" id="a" class="b c d"><p>Dock</p>'),
        ('<input name="port" id="port">', '<input name="harbour" id="harbour">'),
        ('<img src="{{ user.photo }}">', '<img src="{{ avatar(user) }}">'),
    ],
)
def test_an_element_stays_old_when_its_address_or_id_is_edited(repo, old, new):
    page = "<form><p>Ferries</p>{}<hr></form>"
    report = change(repo, {"a.html": page.format(old)}, {"a.html": page.format(new)})
    assert (report.summary["high"], new_findings(report)) == (1, [])


def paragraphs(*classes):
    return {"a.html": "".join(f'<p class="{name}">Hi</p>\n' for name in classes)}


@pytest.mark.parametrize(
    ("before", "after", "blocked_at"),
    [
        (["one"], ["one", "two", "two"], None),
        (["one", "two"], ["three", "one", "two"], 1),
        (["one", "two", "three"], ["plain", "three", "two", "one"], None),
        (["one", "two", "three"], ["one", "two", "three", "four"], 4),
        (["one", "two", "three"], ["one", "two", "three", "one"], 4),
        (["one", "two", "three", "four"], ["two", "three", "four"], None),
    ],
)
def test_a_cluster_blocks_at_the_tell_that_is_added(repo, before, after, blocked_at):
    report = change(repo, TELLS | paragraphs(*before), paragraphs(*after))
    expected = [("slop-cluster", blocked_at)] if blocked_at else []
    assert [(each.rule_id, each.line) for each in report.blocking] == expected


def test_each_side_is_judged_under_its_own_staged_theme(repo):
    rule = project_rule("no-red", {"declaration": "color", "value": "red"})
    before = {"globals.css": ":root { --ink: navy }", "a.css": "a { color: var(--ink) }"}
    after = {"globals.css": ":root { --ink: red }", "a.css": "a { color: var(--ink) }\n"}
    change(repo, rule | before, after)
    repo.write("globals.css", before["globals.css"])
    assert new_findings(lint_staged(find_project())) == [("no-red", "a.css", 1)]


def test_a_kit_is_skipped_when_added_and_judged_when_edited(repo):
    repo.stage({"src/components/ui/card/Card.vue": f"<template>{MAP}</template>"})
    assert lint_staged(find_project()).files_scanned == 0
    report = change(
        repo, {}, {"src/components/ui/card/Card.vue": f"<template>{MAP}{PIER}</template>"}
    )
    assert new_findings(report) == [("image-name", "src/components/ui/card/Card.vue", 2)]


def test_ignored_files_links_and_tests_are_not_judged(repo):
    repo.write(".gitignore", "/site")
    repo.write("site/a.html", MAP)
    repo.write("a.test.html", MAP)
    (repo.path / "link.html").symlink_to("site/a.html")
    repo.git("add", "-f", ".")
    assert lint_staged(find_project()).results == []


def test_a_minimum_score_spares_a_change_that_adds_nothing(repo):
    change(repo, {"a.html": MAP}, {"a.html": MAP + TEXT})
    options = LintOptions("critical", min_score=95)
    assert lint_staged(find_project(), options).exit_code == 0
    repo.stage({"a.html": MAP + PIER})
    assert lint_staged(find_project(), options).exit_code == 1


def test_since_starts_at_the_merge_base_and_covers_the_work_tree(repo):
    repo.commit("Legacy", {"a.html": MAP})
    repo.git("branch", "work")
    repo.commit("Fix on main", {"a.html": NAMED})
    repo.git("switch", "-q", "work")
    repo.commit("Add", {"a.html": MAP + PIER})
    repo.write("b.html", MAP)
    places = [found[1:] for found in new_findings(lint_since(find_project(), "main"))]
    assert places == [("a.html", 2), ("b.html", 1)]
    assert len(repo.ux_json("lint", "--since", "main", "b.html", status=1)["findings"]) == 1


def test_since_names_the_remedy_for_missing_history(repo):
    repo.commit("One")
    repo.git("switch", "-q", "--orphan", "apart")
    repo.commit("Two")
    with pytest.raises(UsageError, match="--unshallow"):
        lint_since(find_project(), "main")


def test_one_edit_and_one_source(repo):
    repo.commit("Legacy", {"a.html": MAP})
    repo.write("a.html", PIER + MAP)
    assert new_findings(lint_edit(find_project(), "a.html")) == [("image-name", "a.html", 1)]
    assert new_findings(lint_source(find_project(), "a.html", MAP)) == [("image-name", "a.html", 1)]


class TestCommitColumns:
    WAIVED = f"<!-- uxhooks-ignore image-name: the CMS adds it -->\n{MAP}"

    def test_they_are_the_same_with_and_without_the_gate(self, repo, monkeypatch):
        change(repo, {"a.html": PIER}, {"a.html": PIER + self.WAIVED})
        sha = repo.commit("After")
        with monkeypatch.context() as patch:
            patch.delattr("uxhooks.lint.baseline.check_change")
            remembered = commit_lint_columns(find_project(), sha)
        (repo.path / ".git/uxhooks/cache/lint-staged").unlink()
        assert remembered == commit_lint_columns(find_project(), sha)
        assert remembered["lint_rules"] == {"image-name": 1}
        assert remembered["waivers"] == [
            {"rule": "image-name", "file": "a.html", "reason": "the CMS adds it"}
        ]

    def test_other_content_is_not_mistaken_for_what_was_linted(self, repo):
        change(repo, {"a.html": self.WAIVED}, {"a.html": self.WAIVED + TEXT})
        columns = commit_lint_columns(
            find_project(), repo.commit("No", {"a.html": self.WAIVED + PIER})
        )
        assert columns["lint_high"] == 1
        assert "waivers" not in columns

    def test_a_commit_without_an_interface_has_none(self, repo):
        sha = repo.commit("Code", {"sum.ts": "export const sum = 1 + 2", "README.md": "Hi"})
        assert commit_lint_columns(find_project(), sha) == {}
