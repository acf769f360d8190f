"""`why`: a line's history, commit messages where the ledger has nothing, and deleted paths."""

import pytest

from tests.trail.workspace import Workspace, lines
from uxhooks.trail.query.why import explain_location, line_reasons

FORM = "<form>\n<input name=email>\n{}\n</form>\n"


def explain(work, location):
    return explain_location(*work.opened(), location)


def history(work, location):
    return [(past["source"], past["why"]) for past in explain(work, location)["history"]]


@pytest.mark.parametrize("name", ["form.html", 'a "quoted" café.html'])
def test_a_restyle_does_not_bury_the_reason_for_the_label(repo, name):
    repo.commit("Add a form\n\nPeople asked to pay by card.", {name: FORM.format("<button>Go")})
    work = Workspace(repo.path).start()
    work.change("label", "Go hid the price", {name: FORM.format("<button>Pay now")})
    work.git("mv", name, "pay.html"), work.commit("Rename")
    work.change("round", "brand", {"pay.html": "<h1>\n" + FORM.format("<button class=r>Pay now")})

    assert [row["why"] for row in explain(work, "pay.html:4")["rows"]] == ["brand"]
    earlier = [("ledger", "Go hid the price"), ("message", "People asked to pay by card.")]
    assert history(work, "pay.html:4") == earlier
    assert history(work, "pay.html:3") == earlier[1:]
    assert history(work, "pay.html:1") == []
    assert "from the commit message: People asked" in work.ux("why", "pay.html:3").stdout

    work.write("pay.html", "<h1>\n" + FORM.format("<button class=big>Pay now"))
    assert explain(work, "pay.html:4")["rows"] == []
    assert history(work, "pay.html:4") == [("ledger", "brand"), *earlier]


def test_neighbours_that_change_together_keep_their_own_histories(work):
    work.change("a", "why colour", {"a.css": "color: red;\n"})
    work.change("b", "why margin", {"a.css": "color: red;\nmargin: 4px;\n"})
    work.change("c", "why both", {"a.css": "color: blue;\nmargin-top: 9em;\nmargin: 8px;\n"})
    assert [history(work, f"a.css:{line}") for line in (1, 2, 3)] == [
        [("ledger", "why colour")],
        [],
        [("ledger", "why margin")],
    ]


def test_deleted_files_and_folders(work):
    work.change("a", "why a", {"old/a.txt": lines("a"), "old/b.txt": lines("b")})
    work.git("rm", "-r", "old"), work.commit("Drop it\n\nNobody came.")
    for location in ("old", "old/", "old/a.txt", "old/a.txt:3"):
        assert "why a" in [row["why"] for row in explain(work, location)["rows"]]
    assert history(work, "old") == [("message", "Nobody came.")]
    assert explain(work, "old")["notes"] == ["old was deleted."]


def test_each_part_of_a_squash_keeps_to_its_files_and_shows_its_id(work):
    work.change("a", "why a"), work.change("b", "why b"), work.change("c")
    work.git("reset", "--soft", "main"), work.commit("Together")
    [row] = explain(work, "b.txt")["rows"]
    assert (row["why"], history(work, "b.txt:1")) == ("why b", [])
    assert history(work, "c.txt") == [("message", None)]
    for form in ("text", "md", "tsv", "html"):
        assert row["id"] in work.ux("show-logic", "--format", form).stdout


def test_one_lines_reason_in_unsaved_text(work):
    work.change("a", "why a")
    found = [line_reasons(*work.opened(), "a.txt", n, "new\n" + lines("a")) for n in (1, 13, 99)]
    assert [[reason["why"] for reason in reasons] for reasons in found] == [[], ["why a"], []]
    assert line_reasons(*work.opened(), "untracked.txt", 1, "x\n") == []


def test_alternatives_and_constraints_are_shown_as_text(work):
    work.commit("Tabs\n\nRuled-out: a <b>wizard\nConstraint: no <i>\x1b[2J scroll", {"a.txt": "a"})
    formats = [("show-logic", "--format", form) for form in ("text", "md", "tsv", "html")]
    for command in (("why", "a.txt"), ("search", "wizard"), *formats):
        shown = work.ux(*command).stdout
        assert all(text in shown for text in ("Ruled out: a", "wizard", "Constraint: no", "scroll"))
        assert "\x1b" not in shown
        assert command[-1] not in ("md", "html") or "<b>" not in shown


def test_the_audit_marks_a_why_that_says_nothing(work):
    empty = [".", "fix", "Minor fixes!", "round the buttons", "rounded button", "n/a"]
    telling = ["legal", "WCAG 2.5.8", "square buttons looked disabled", "ブランドの指定", "#412"]
    rows = [{"kind": "decision", "branch": "topic", "why": why} for why in (*empty, *telling)]
    work.opened()[1].append_many(row | {"decision": "Round the buttons"} for row in rows)
    assert sorted(row["why"] for row in work.report()["audit"]["empty_whys"]) == sorted(empty)


def test_a_range_gives_the_reason_for_each_of_its_lines(work):
    work.change("a", "why size", {"a.css": "top: 0;\nwidth: 1px;\n"})
    work.change("b", "why colour", {"a.css": "top: 0;\nwidth: 1px;\ncolor: red;\n"})
    work.change("c", "why blue", {"a.css": "top: 0;\nwidth: 1px;\ncolor: blue;\n"})
    work.change("d", "why gap", {"a.css": "top: 0;\nwidth: 1px;\ncolor: blue;\ngap: 0;\n"})

    for place in ("a.css:2-3", "a.css#L2-L3"):
        assert [row["why"] for row in explain(work, place)["rows"]] == ["why blue", "why size"]
        assert history(work, place) == [("ledger", "why colour")]
    assert [row["why"] for row in explain(work, "a.css:2:4")["rows"]] == ["why size"]


def test_a_why_that_was_stored_with_its_next_line_is_one_decision(work):
    work.commit("Add a\n\nWhy: it was slow\nCloses #12", {"a.css": "a {}\n"})
    ledger = work.path / ".git/uxhooks/decisions.jsonl"
    ledger.write_text(ledger.read_text().replace("it was slow", "it was slow Closes #12"))

    assert [row["why"] for row in explain(work, "a.css")["rows"]] == ["it was slow Closes #12"]


@pytest.mark.parametrize("hooks", [True, False])
def test_a_line_of_a_squash_has_only_the_parts_that_wrote_it(work, hooks):
    work.change("a", "why top", {"a.css": "top: 0;\n"})
    work.change("b", "why red", {"a.css": "top: 0;\ncolor: red;\n"})
    work.change("c", "why blue", {"a.css": "top: 0;\ncolor: blue;\n"})
    if hooks:
        work.rebase([f"pick {work.head('HEAD~2')}", f"f {work.head('HEAD~')}", f"f {work.head()}"])
    else:
        work.git("switch", "main"), work.git("merge", "--squash", "topic")
        work.unseen_commit("Together (#1)", {})

    def whys(place):
        return {row["why"] for row in explain(work, place)["rows"]}

    assert (whys("a.css:1"), history(work, "a.css:1")) == ({"why top"}, [])
    assert whys("a.css:2") == {"why blue", "why red"}
    assert whys("a.css:1-2") == {"why top", "why red", "why blue"}
    assert [each["why"] for each in line_reasons(*work.opened(), "a.css", 1)] == ["why top"]
