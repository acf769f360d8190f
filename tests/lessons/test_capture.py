"""Adding, merging and rejecting lessons, in one clone and across two."""

import pytest

from tests.support.sandbox import mirror_path, read_rows
from uxhooks.base.errors import UsageError
from uxhooks.base.validation import validate
from uxhooks.decisions import record

ALT = ("Images need alt text", "--lesson", "Write alt text for every image.")
FOCUS = ("Keep the focus ring", "--lesson", "Never remove an outline.")


def sync(*clones):
    for each in (*clones, clones[0]):
        each.ux("sync")


def test_repeats_raise_count_and_confidence_and_gather_evidence(repo, lesson):
    steps = [
        lesson(repo, "add", *ALT, "--evidence", "one"),
        lesson(repo, "add", " images  need ALT text.", "--evidence", "two"),
        lesson(repo, "add", "Another title", *ALT[1:], "--evidence", "two"),
    ]
    assert [(s["count"], s["confidence"]) for s in steps] == [
        (1, "low"),
        (2, "medium"),
        (3, "high"),
    ]
    [found] = repo.ux_json("lesson", "list")
    validate(found, "lesson", "list")
    assert (found["title"], found["evidence"]) == (ALT[0], ["one", "two"])
    assert (found["scope"], found["action"]) == ("project-specific", "pending")
    for row in repo.rows():
        validate(row, "ledger-row", "row")
    assert read_rows(mirror_path()) == []


@pytest.mark.parametrize(
    ("flags", "field", "value"),
    [
        (["--correction"], "confidence", "high"),
        (["--confidence", "Medium"], "confidence", "medium"),
        (["--scope", "global"], "scope", "global agent"),
        (["--scope", "project"], "scope", "project-specific"),
        (["--destination", "skills/ui/SKILL.md"], "scope", "skill-specific"),
        (["--rule", "image-name"], "triggers", ["blocked: image-name"]),
    ],
)
def test_options(repo, lesson, flags, field, value):
    assert lesson(repo, "add", *ALT, *flags)[field] == value


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([" ", "--lesson", "x"], "title is empty"),
        (["New"], "needs its text"),
        ([*ALT, "--confidence", "hihg"], "Did you mean 'high'"),
        ([*ALT, "--scope", "galaxy"], "not a lesson scope"),
        ([*ALT, "--scope", "user"], "project's ledger only"),
        ([*ALT, "--rule", "image-nam"], "Did you mean 'image-name'"),
        ([*ALT, "--evidence", "x" * 30_000], "Point to the evidence"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(repo, lesson, args, message):
    with pytest.raises(UsageError, match=message):
        lesson(repo, "add", *args)
    assert repo.rows() == []


def test_no_log_writes_nothing_and_says_so(repo):
    assert "logging is off" in repo.ux("lesson", "add", *ALT, "--no-log").stderr
    assert repo.rows() == []


def test_rows_hold_no_local_path(repo, lesson):
    added = lesson(repo, "add", *ALT, "--evidence", f"see {repo.path}/src/a.tsx:3")
    assert added["evidence"] == ["see src/a.tsx:3"]


def test_a_new_wording_keeps_the_old_one(repo, lesson):
    lesson(repo, "add", *ALT)
    again = lesson(repo, "add", ALT[0], "--lesson", "Describe the picture.")
    assert (again["lesson"], again["notes"]) == (
        "Describe the picture.",
        [f"Earlier wording: {ALT[2]}"],
    )


def test_a_similar_lesson_is_offered_and_merging_keeps_everything(repo, lesson):
    first = lesson(repo, "add", *ALT, "--evidence", "one")
    assert lesson(repo, "add", *FOCUS)["similar"] == []
    near = ("Alt text missing on images", "--lesson", "Describe pictures.")
    second = lesson(repo, "add", *near, "--evidence", "two")
    assert [each["id"] for each in second["similar"]] == [first["id"]]

    merged = lesson(repo, "merge", first["id"], second["id"][:5])
    assert (merged["count"], merged["evidence"]) == (2, ["one", "two"])
    assert "Describe pictures." in merged["notes"][0]
    assert lesson(repo, "add", near[0])["id"] == first["id"]
    assert len(lesson(repo, "list")) == 2


def test_rejecting_needs_a_reason_and_outlasts_repeats(repo, lesson):
    lesson_id = lesson(repo, "add", *ALT)["id"]
    with pytest.raises(UsageError, match="reason is empty"):
        lesson(repo, "reject", lesson_id, "--reason", " ")
    lesson(repo, "reject", lesson_id, "--reason", "the linter covers it")
    again = lesson(repo, "add", *ALT)
    assert (again["action"], again["rejection_reason"]) == ("rejected", "the linter covers it")
    assert lesson(repo, "revisit", lesson_id)["action"] == "revisit"


def test_two_clones_that_learn_one_lesson_agree_after_sync(repo, clone, lesson):
    other = clone()
    lesson(repo, "add", *ALT, "--evidence", "here")
    lesson(other, "add", *ALT, "--evidence", "there")
    lesson(other, "add", ALT[0], "--evidence", "there again")
    sync(repo, other)
    [found] = lesson(repo, "list")
    assert (found["count"], found["evidence"]) == (3, ["here", "there", "there again"])
    assert lesson(other, "list") == [found]


def test_opposite_merges_and_a_late_sighting_lose_nothing(repo, clone, lesson):
    other = clone()
    ids = [lesson(repo, "add", *each, "--evidence", each[0])["id"] for each in (ALT, FOCUS)]
    sync(repo, other)
    lesson(repo, "merge", *ids)
    lesson(other, "add", *FOCUS, "--evidence", "late")
    lesson(other, "merge", *reversed(ids))
    sync(repo, other)
    [found] = lesson(repo, "list")
    assert (found["title"], found["count"]) == (ALT[0], 3)
    assert found["evidence"] == [ALT[0], FOCUS[0], "late"]
    assert lesson(other, "list") == [found]


def test_malformed_events_are_skipped_and_control_codes_stay_text(repo):
    good = {"type": "observe", "lesson_id": "0123abcd", "title": "Bell\x07\x1b[2J"}
    for event in (
        None,
        good | {"date": "0000-13-40"},
        good | {"count": "9"},
        good | {"lesson_id": "../x"},
        good,
    ):
        record({"kind": "lesson", "lesson_event": event})
    listed = repo.ux("lesson", "list")
    assert r"Bell\x07\x1b[2J" in listed.stdout
    assert listed.stderr.count("skipped lesson rows") == 1
