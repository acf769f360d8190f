"""Proposals and measured results, from rows that real commits wrote through real hooks."""

from tests.support.wiring import CLEAN, SLOP
from uxhooks.decisions import record

WAIVED = "<!-- uxhooks-ignore image-name: the feed gives no text -->\n" + SLOP


def commit_after_refusals(sandbox, name, refusals):
    for _ in range(refusals):
        sandbox.stage({name: SLOP})
        sandbox.run("git", "commit", "-m", "Try", status=1)
    sandbox.commit(f"Add {name}", {name: CLEAN})


def proposals(lesson, sandbox):
    return {each["triggers"][0]: each for each in lesson(sandbox, "review")["proposals"]}


def test_one_offs_and_retries_propose_nothing(hooked, lesson):
    commit_after_refusals(hooked, "ui/a.html", 3)
    hooked.commit("Add a feed because the client asked for it", {"ui/feed.html": WAIVED})
    hooked.git("revert", "--no-edit", "HEAD")
    assert lesson(hooked, "review")["pending"] == []


def test_a_blocking_rule_is_proposed_promoted_and_measured(hooked, lesson):
    commit_after_refusals(hooked, "a.html", 2)
    commit_after_refusals(hooked, "b.html", 1)
    found = proposals(lesson, hooked)["blocked: image-name"]
    assert (found["count"], found["confidence"], len(found["evidence"])) == (2, "medium", 2)
    rows = hooked.rows()
    listed = hooked.ux("lesson", "review").stdout
    assert found["id"] in listed and "image-name blocked the commit" in listed
    assert hooked.rows() == rows

    commit_after_refusals(hooked, "c.html", 1)
    assert proposals(lesson, hooked)["blocked: image-name"]["count"] == 3
    promoted = lesson(hooked, "promote", found["id"], "--to", "agents", "--reason", "r", "--yes")
    assert "too early" in promoted["result"]
    for number in range(5):
        commit_after_refusals(hooked, f"later{number}.html", number == 2)
    [measured] = lesson(hooked, "list")
    assert measured["effect"] == {
        "trigger": "blocked: image-name",
        "verdict": "fell",
        "before": {"occurrences": 3, "commits": 4, "per_commit": 0.75},
        "after": {"occurrences": 1, "commits": 5, "per_commit": 0.2},
    }
    assert proposals(lesson, hooked) == {}


def test_waivers_setbacks_and_whys_are_proposed_until_rejected(hooked, lesson):
    for number, why in enumerate(
        ("Safari clips menus", "safari clipping the menu.", "Safari clips a menu")
    ):
        hooked.commit(
            f"Change {number} because {why}",
            {f"src/nav/{number}.html": WAIVED + f"<p>{number}</p>"},
        )
    hooked.ux("reject", "HEAD~")
    hooked.git("revert", "--no-edit", "HEAD")
    counts = {trigger: each["count"] for trigger, each in proposals(lesson, hooked).items()}
    assert counts == {"waived: image-name": 3, "undone: src/nav/": 2, "why: clip menu safari": 3}

    lesson(hooked, "reject", "image-name keeps being waived", "--reason", "only the feed")
    hooked.commit("Add one more", {"more.html": WAIVED})
    assert "waived: image-name" not in proposals(lesson, hooked)
    assert len(lesson(hooked, "list")) == 3


def test_picks_that_keep_shipping_clean_are_proposed(hooked, lesson):
    style = hooked.ux_json("recommend", "--industry", "bakery")["style"]["id"]
    for number in range(3):
        assert proposals(lesson, hooked) == {}
        hooked.commit(f"Add page {number}", {f"{number}.html": CLEAN})
    [found] = proposals(lesson, hooked).values()
    assert style in found["lesson"] and found["count"] == 3


def test_a_lesson_without_recent_evidence_is_stale(repo, lesson):
    event = {"type": "observe", "lesson_id": "0123abcd", "title": "Old", "lesson": "x"}
    record({"kind": "lesson", "ts": 1e9, "lesson_event": event})
    assert "No new evidence in 90 days" in repo.ux("lesson", "review").stdout
    assert lesson(repo, "add", "Old")["stale"] is False


def test_a_person_records_what_cannot_be_measured(repo, lesson, earned):
    promoted = lesson(repo, "promote", earned, "--to", "AGENTS.md", "--reason", "r", "--yes")
    assert (promoted["effect"], promoted["result"]) == (None, "")
    noted = lesson(repo, "review", earned, "--result", "No complaints", "--changelog", "1.2.0")
    assert (noted["result"], noted["changelog"], noted["count"]) == ("No complaints", "1.2.0", 1)
