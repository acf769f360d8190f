"""`search`: ranking, filters, marks, and any text as a query."""

import re

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from uxhooks.base.errors import UsageError
from uxhooks.decisions import Ledger, index
from uxhooks.project import find_project
from uxhooks.trail.query.search import search

DECISIONS = {
    "Use one page": {"why": "fewer steps", "ruled_out": ["a wizard because people gave up"]},
    "Shorten the form": {
        "confidence": "low",
        "files": ["src/checkout/AddressForm.tsx"],
        "constraints": ["fits 320px"],
    },
    "Checkout buttons are rounded": {"confidence": "high", "actor": "Zoë Müller", "ts": 1e9},
    "Hide the café banner": {
        "confidence": "low",
        "files": ["src/checkouts.txt"],
        "sha": "4f1c09ab2e" * 4,
    },
    "決済画面を一枚にする": {"why": "ウィザードは離脱が多い"},
}


def find(repo, text="", **filters):
    project = find_project(str(repo.path))
    return search(project, Ledger(project), text, limit=20, **filters)["rows"]


@pytest.fixture
def seeded(repo):
    rows = ({"kind": "decision", "decision": text, **row} for text, row in DECISIONS.items())
    Ledger(find_project(str(repo.path))).append_many(rows)
    return repo


def test_questions_and_filters(seeded):
    for text, filters, expected in [
        ("was a wizard tried?", {}, "Use"),
        ("rounding button", {}, "Checkout"),
        ("which low-confidence decisions touch the address?", {}, "Shorten"),
        ("checkout form", {}, "Shorten Checkout Hide"),
        ("CAFE", {}, "Hide"),
        ("ウィザードを試しましたか？", {}, "決済画面を一枚にする"),
        ("決済", {}, "決済画面を一枚にする"),
        ('"page* NEAR(', {}, "Use"),
        ("???", {}, ""),
        ("", {"path": "./src/checkout/"}, "Shorten"),
        ("", {"path": str(seeded.path / "src/checkout")}, "Shorten"),
        ("", {"actor": "MÜLLER"}, "Checkout"),
        ("", {"confidence": "Low"}, "Hide Shorten"),
        ("rounded", {"since": "2002-01-01"}, ""),
        ("page", {"since": "2 weeks ago"}, "Use"),
        ("page rounded", {"since": "Yesterday"}, "Use"),
        ("page rounded", {"since": "last week"}, "Use"),
        ("what did Zoe decide?", {}, "Checkout"),
        ("what did we rule out?", {}, "Use"),
        ("did we reject a banner?", {}, "Hide"),
        ("constraints", {}, "Shorten"),
        ("4f1c09ab2e", {}, "Hide"),
    ]:
        found = [row["decision"].split()[0] for row in find(seeded, text, **filters)]
        assert " ".join(found) == expected, text
    assert [(row["in_force"], row["marks"]) for row in find(seeded, "wizards")] == [
        (True, ["ruled this out"])
    ]


@given(st.text(st.characters() | st.sampled_from('"*:^()-\0\udcff')))
@example("AND OR NOT")
@example("\u0301")
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
def test_any_text_is_a_query(seeded, text):
    assert "Use one page" in [row["decision"] for row in find(seeded, f"page {text}", actor="")]


@pytest.mark.parametrize(
    "filters", [{"since": "soon"}, {"confidence": "lwo"}, {"path": "src/*.tsx"}]
)
def test_a_bad_filter_is_named(seeded, filters):
    with pytest.raises(UsageError, match=re.escape(*filters.values())):
        find(seeded, **filters)


def test_what_no_longer_holds_is_marked(work, monkeypatch):
    monkeypatch.setattr(index, "SAVE_ABOVE_BYTES", 0)

    def marks():
        return {row["why"]: (row["in_force"], *row["marks"]) for row in find(work, "idea")}

    work.change("a", "idea a")
    assert marks() == {"idea a": (True,)}
    work.ux("track-logic", "Tabs because idea b", "--supersedes", "HEAD")
    work.change("c", "idea c"), work.git("revert", "--no-edit", "HEAD")
    work.change("d", "idea d"), work.git("reset", "--hard", "HEAD~")
    work.git("switch", "-c", "spike"), work.change("e", "idea e"), work.git("switch", "topic")
    assert marks() == {
        "idea a": (False, "superseded"),
        "idea b": (True,),
        "idea c": (False, "reverted"),
        "idea d": (False, "dropped"),
        "idea e": (True,),
    }
    work.git("revert", "--no-edit", "HEAD")
    assert marks()["idea c"] == (True,)


def test_a_squash_merged_branch_is_still_in_force(work):
    work.change("a", "idea a"), work.change("b", "idea b")
    work.git("switch", "main"), work.git("merge", "--squash", "topic")
    work.git("commit", "--no-edit"), work.git("branch", "-D", "topic")
    assert [row["in_force"] for row in find(work, "idea")] == [True, True]


def test_redacted_text_leaves_the_search_index(seeded, monkeypatch):
    monkeypatch.setattr(index, "SAVE_ABOVE_BYTES", 0)
    assert find(seeded, "wizard")
    seeded.ledger_path.write_bytes(seeded.ledger_path.read_bytes().replace(b"wizard", b"******"))
    assert not find(seeded, "wizard")
    assert b"wizard" not in (seeded.ledger_path.parent / "cache/ledger.sqlite").read_bytes()


def test_a_mechanical_commit_is_not_shown_as_pending(work):
    work.commit("Update the lock file", {"package-lock.json": "{}\n"})

    assert [row["state"] for row in find(work, "lock")] == ["skipped"]
