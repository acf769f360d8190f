"""An accepted, clean commit is one win, however it is rewritten, until it is reverted."""

import pytest

from tests.trail.workspace import NO_HOOKS
from uxhooks.decisions import Ledger, Scope

PICKS = {"industry": "bakery", "ui_type": "landing", "picked_style": "editorial"}
CLEAN = "a { text-decoration: underline }\n"


@pytest.fixture
def page(work):
    work.opened()[0].write_last("recommendation", {"picks": PICKS})
    return work.commit("Style links", {"page.css": CLEAN})


def wins(work):
    """The count, which the project's ledger, the mirror and both together must agree on."""
    project = work.opened()[0]
    [count] = {Ledger(project, scope).stats()["wins"] for scope in Scope}
    return count


def test_only_a_ui_commit_gets_a_score_and_picks(work, page):
    work.change("a")
    scored, plain = work.rows()
    assert scored.items() >= {**PICKS, "lint_score": 100, "user_accepted": None}.items()
    assert (plain["industry"], plain["lint_score"]) == (None, None)


def test_a_decision_counts_once(work, page):
    work.enrich("HEAD", why="they were hard to spot")
    assert wins(work) == 0
    work.ux("accept")
    work.git("commit", "--amend", "-m", "Reworded")
    work.advance_main({"m.txt": "m\n"})
    work.git("rebase", "main")
    work.ux("accept")
    work.git("switch", "-c", "release", "main~1")
    work.git("cherry-pick", "topic")
    work.ux("accept")
    assert wins(work) == 1
    work.ux("reject")
    assert wins(work) == 0


def test_accepting_a_squash_is_one_win(work, page):
    second = work.commit("More", {"more.css": CLEAN})
    work.rebase([f"pick {page}", f"fixup {second}"])
    work.ux("accept"), work.ux("accept")
    assert wins(work) == 1


def test_a_revert_withdraws_the_win(work, page):
    work.ux("accept")
    work.git("commit", "--amend", "-m", "Reworded")
    work.git("revert", "--no-edit", "HEAD")
    assert wins(work) == 0


@pytest.mark.parametrize("command", [["sync"], ["recommend", "--industry", "bakery"]])
@pytest.mark.parametrize("branch", ["main", "topic"])
def test_the_revert_of_a_squash_merge_is_found_later(work, origin, page, command, branch):
    work.change("a")
    work.ux("accept", page)
    work.git("switch", "main")
    work.git("merge", "--squash", "topic")
    work.git(*NO_HOOKS, "commit", "-m", "Land it")
    work.git(*NO_HOOKS, "revert", "--no-edit", "HEAD")
    work.git("switch", branch)
    work.ux(*command)
    assert wins(work) == 0


@pytest.mark.parametrize("hooks", [(), NO_HOOKS], ids=["seen", "unseen"])
def test_the_revert_of_a_merge_reverts_what_it_brought_in(work, page, hooks):
    work.ux("accept")
    work.git("switch", "main")
    work.change("kept")
    work.git("merge", "--no-ff", "-m", "Merge topic", "topic")
    work.git(*hooks, "revert", "--no-edit", "-m", "1", "HEAD")
    reverted = {row["decision"] for row in work.report()["rows"] if row["result"] == "reverted"}
    assert reverted == {"Style links", "Merge topic"}
    if hooks:
        work.ux("recommend", "--industry", "bakery")
    assert wins(work) == 0


def test_a_commit_that_no_hook_saw_is_scored_when_accepted(work, page):
    work.unseen_commit("More", {"more.css": CLEAN})
    work.ux("accept", "--no-log")
    assert wins(work) == 0
    work.ux("accept")
    assert wins(work) == 1


def test_a_new_waiver_shows_in_the_trail(work):
    waived = '<!-- uxhooks-ignore image-name: the caption describes it -->\n<img src="a.png">\n'
    work.commit("Add a photo", {"page.html": waived})
    assert "in page.html: the caption describes it" in work.ux("show-logic").stdout
