"""Adding to commits: squashes, message bodies, what was ruled out, and scores after a rewrite."""

from io import StringIO

import pytest

from tests.trail.workspace import NO_HOOKS, lines
from uxhooks.decisions import Ledger, Scope
from uxhooks.trail.context import Trail
from uxhooks.trail.identity.targets import find_target
from uxhooks.workflows.interview import Interview

PAGE = '<!doctype html><html lang="en"><title>Home</title><main><h1>Home</h1></main></html>\n'


@pytest.fixture(params=["rebase", "merge"])
def squash(work, request):
    first, second = work.change("a", "why a"), work.change("b", "why b")
    if request.param == "rebase":
        work.rebase([f"pick {first}", f"fixup {second}"])
    else:
        work.git("switch", "main")
        work.git("merge", "--squash", "topic")
        work.git(*NO_HOOKS, "commit", "-m", "Land")
    return {row["why"]: row["id"] for row in work.report()["rows"]}


def folded(work, column):
    return [decision.row.get(column) for decision in work.opened()[1].find("sha", [work.head()])]


def test_a_squash_is_an_ambiguous_target_and_its_parts_are_not(work, squash):
    before = work.rows()
    for command in (
        ("enrich", "HEAD", "--confidence", "low"),
        ("track-logic", "X because Y", "--supersedes", "HEAD"),
    ):
        error = work.ux(*command, status=2).stderr
        assert all(row_id in error for row_id in squash.values())
    assert work.rows() == before
    work.enrich(squash["why b"], why="better")
    assert list(work.whys().values()) == [["better", "why a"]]


def test_each_part_of_a_squash_keeps_to_its_files(work, squash):
    work.stage({"b.txt": "more\n"})
    work.git("commit", "--amend", "--no-edit")
    entry = find_target(Trail(*work.opened()), "HEAD")
    for name in "ab":
        about = [d.row["why"] for d in entry.explaining if entry.touches(d, [f"{name}.txt"])]
        assert about == [f"why {name}"]


def test_from_body_takes_the_prose_of_pending_commits(work):
    body = "People missed\nthe menu.\n\nConstraint: fits\n  on a phone\nSigned-off-by: A <a@b.c>"
    work.commit(f"Use tabs\n\n{body}", {"a.txt": "a\n"})
    work.enrich(work.commit("Add b\n\nA body.", {"b.txt": "b\n"}), why="its own")
    work.unseen_commit("Add c\n\nMade elsewhere.", {"c.txt": "c\n"})
    work.commit("No body", {"d.txt": "d\n"})
    assert "1 left pending" in work.ux("enrich", "main..", "--from-body").stderr
    assert work.whys() == {
        "Use tabs": ["People missed the menu."],
        "Add b": ["its own"],
        "Add c": ["Made elsewhere."],
        "No body": [],
    }
    assert "has no message body" in work.ux("enrich", "--from-body", status=2).stderr
    assert "one or the other" in work.ux("enrich", "--from-body", "--why", "x", status=2).stderr


def test_alternatives_and_constraints_add_up_and_survive_an_amend(work):
    trailers = "Ruled-out: a wizard because it is slow\nrejected: a modal\nConstraint: no scripts"
    work.commit(f"Use tabs\n\n{trailers}", {"a.txt": "a\n"})
    work.ux("enrich", "--ruled-out", "a modal", "--ruled-out", "a menu", "--constraint", "320px")
    work.git("commit", "--amend", "-m", f"Use three tabs\n\n{trailers}")
    assert folded(work, "ruled_out") == [["a wizard because it is slow", "a modal", "a menu"]]
    assert folded(work, "constraints") == [["no scripts", "320px"]]
    work.ux(
        "track-logic",
        "Use a list because it is plain",
        "--supersedes",
        "HEAD",
        "--constraint",
        "AA",
    )
    assert (folded(work, "ruled_out"), folded(work, "constraints")) == ([None], [["AA"]])


@pytest.mark.parametrize("hooks", [(), NO_HOOKS], ids=["seen", "unseen"])
@pytest.mark.parametrize("last_subject", ["Add a page", "Add it back"], ids=["same-sha", "new-sha"])
def test_a_commit_that_loses_its_ui_cannot_win(work, one_second, hooks, last_subject):
    def wins():
        return [Ledger(work.opened()[0], scope).stats()["wins"] for scope in Scope]

    work.commit("Add a page", {"page.html": PAGE, "notes.txt": lines("notes")})
    assert folded(work, "lint_score")[0] >= 80
    work.git("rm", "page.html")
    work.git(*hooks, "commit", "--amend", "--no-edit")
    work.ux("accept")
    assert wins() == [0, 0, 0]
    work.stage({"page.html": PAGE})
    work.git("commit", "--amend", "-m", last_subject)
    if not hooks:
        assert wins() == [1, 1, 1]


def test_the_interview_offers_the_likely_source(work):
    work.change("a", "why a")
    work.git("reset", "--hard", "main")
    work.commit("Again", {"a.txt": lines("a")})
    trail, screen = Trail(*work.opened()), StringIO()
    assert Interview(trail, StringIO("1\n"), screen).walk([find_target(trail, "HEAD")]) == []
    assert "1. It may come from: Add a (Test User), because why a" in screen.getvalue()
    assert work.whys() == {"Again": ["why a"]}
