"""Each version of a commit keeps its own why, when a rewrite is undone or made on one branch."""

import pytest

from tests.trail.workspace import NO_HOOKS, lines


def explain(work, how, why):
    if how == "enrich":
        work.enrich("HEAD", why=why)
    elif how == "correction":
        work.ux("track-logic", f"Add it because {why}", "--supersedes", "HEAD")


@pytest.fixture(params=["trailer", "enrich", "correction"])
def forked(work, request):
    """`topic` has the first version. `other` has an amended one, with another change and why."""
    by_trailer = request.param == "trailer"
    first = work.commit("Add a" + "\n\nWhy: first" * by_trailer, {"a.txt": lines("a")})
    if not by_trailer:
        work.enrich(first, why="first")
    work.git("switch", "-c", "other")
    work.stage({"a.txt": lines("b")})
    work.git("commit", "--amend", "-m", "Add b" + "\n\nWhy: second" * by_trailer)
    explain(work, request.param, "second")
    return first


def test_an_amend_on_one_branch_leaves_the_others_why(work, forked):
    assert work.whys("other") == {"Add b": ["second"]}
    assert work.whys("topic") == {"Add a": ["first"]}


def test_an_undone_amend_takes_its_why_with_it(work, forked):
    work.git("reset", "--hard", forked)
    assert work.whys() == {"Add a": ["first"]}
    work.stage({"c.txt": lines("c")})
    work.git("commit", "--amend", "--no-edit")
    assert work.whys() == {"Add a": ["first"]}
    assert [row["why"] for row in work.ux_json("why", "a.txt:1")["rows"]] == ["first"]
    found = work.ux_json("search")["rows"]
    assert [row["why"] for row in found if row["in_force"]] == ["first"]


def test_a_new_why_for_the_earlier_version_leaves_the_later_ones(work, forked):
    work.git("switch", "topic")
    work.enrich("HEAD", why="third")
    assert work.whys("topic") == {"Add a": ["third"]}
    assert work.whys("other") == {"Add b": ["second"]}


@pytest.mark.parametrize("how", ["enrich", "correction"])
@pytest.mark.parametrize("rewrite", ["unseen amend", "soft reset"])
def test_a_new_why_for_a_changed_commit_leaves_its_sources(work, rewrite, how):
    first = work.change("a", "first")
    work.stage({"b.txt": lines("b")})
    if rewrite == "soft reset":
        work.git("reset", "--soft", "HEAD~")
        work.commit("Add a")
    else:
        work.git(*NO_HOOKS, "commit", "--amend", "--no-edit")
    assert work.whys() == {"Add a": ["first"]}
    explain(work, how, "second")
    assert work.whys() == {"Add a": ["second"]}
    work.git("reset", "--hard", first)
    assert work.whys() == {"Add a": ["first"]}


@pytest.mark.parametrize("how", ["enrich", "correction"])
def test_a_new_why_for_a_backport_leaves_the_merged_originals(work, how):
    first = work.change("a", "first")
    work.git("switch", "main")
    work.git("merge", "topic")
    work.git("branch", "-d", "topic")
    work.git("switch", "-c", "release", "HEAD~")
    work.change("b", "other")
    work.git("cherry-pick", first)
    explain(work, how, "backport")
    assert work.whys()["Add a"] == ["backport"]
    assert work.whys("main")["Add a"] == ["first"]


def test_a_late_why_for_the_earlier_version_fills_in_for_a_later_one(work):
    work.change("a")
    work.git("switch", "-c", "other")
    work.stage({"b.txt": lines("b")})
    work.git("commit", "--amend", "--no-edit")
    work.git("switch", "topic")
    work.enrich("HEAD", why="late")
    assert work.whys("other") == {"Add a": ["late"]}


def test_versions_that_make_the_same_change_share_a_why(work):
    work.change("a", "first")
    work.advance_main({"m.txt": "m\n"})
    work.git("switch", "-c", "other")
    work.git("rebase", "main")
    work.enrich("HEAD", why="better")
    assert work.whys("topic") == {"Add a": ["better"]}


def test_an_undone_amend_brings_back_the_waiver_that_it_removed(work):
    first = work.commit("Relax it", {".ux/config.toml": '[lint.rules]\nimage-name = "off"\n'})
    [waiver] = work.report()["rows"][0]["waivers"]
    work.stage({".ux/config.toml": "[lint]\n"})
    work.git("commit", "--amend", "--no-edit")
    assert work.report()["rows"][0]["waivers"] == []
    work.git("reset", "--hard", first)
    assert work.report()["rows"][0]["waivers"] == [waiver]


@pytest.mark.parametrize("command", ["amend", "rebase"])
def test_rewrites_that_keep_making_the_same_commit(work, one_second, command):
    made = {"Add a\n\nWhy: first": work.commit("Add a\n\nWhy: first", {"a.txt": lines("a")})}
    for why in ("second", "first", "second", "first"):
        message = f"Add a\n\nWhy: {why}"
        if command == "amend":
            work.git("commit", "--amend", "-m", message)
        else:
            editor = f"cp '{work.write('.git/message', message)}'"
            work.rebase([f"reword {work.head()}"], env={"GIT_EDITOR": editor})
        assert made.setdefault(message, work.head()) == work.head()
        assert work.whys() == {"Add a": [why]}
        assert [row["why"] for row in work.ux_json("search")["rows"]] == [why]
