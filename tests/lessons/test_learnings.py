"""LEARNINGS.md: read as people type it, and written without loss."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from uxhooks.base.errors import UsageError
from uxhooks.lessons.learnings import LEARNINGS, render_entry
from uxhooks.lessons.model import HEADINGS, REQUIRED_HEADINGS, tidy
from uxhooks.lessons.parser import read_entry, sections_of

TYPED = (Path(__file__).parent / "typed.md").read_text(encoding="utf-8")
PIECES = (
    *("\n", "\n", "\n\n", " ", "  ", "a", "## ", "### Action", "#", "```", "~~~", "`", "\\", "- "),
    *("<b>", "<!--", "-->", "![", "](javascript:x)", "]:", "---", "===", "@", "|", "> ", "1. "),
    *("Scope: x", "* ", "<!-- id: 0123abcd -->"),
)
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).map(tidy)


@pytest.mark.parametrize(
    "saved",
    [TYPED.encode(), TYPED.replace("\n", "\r\n").encode("utf-16"), TYPED.encode("cp1252")],
    ids=["utf-8", "utf-16", "cp1252"],
)
def test_a_typed_file_is_read_and_its_samples_skipped(repo, lesson, saved):
    repo.write(LEARNINGS, saved)
    assert len(lesson(repo, "import")["skipped"]) == 3
    buttons, copy = lesson(repo, "list")
    expected = {
        "date": "2026-03-04",
        "title": "Buttons say what they do",
        "observed_in": "Checkout",
        "evidence": ["PR 12", "A support ticket\non two lines"],
        "lesson": "Use a verb.",
        "scope": "project-specific",
        "confidence": "high",
        "count": 3,
        "action": "revisit",
    }
    assert {name: buttons[name] for name in expected} == expected
    assert {"Owner: The checkout team", "Confidence: High, we measured it"} < set(buttons["notes"])
    assert [copy[name] for name in ("date", "lesson", "evidence", "action")] == [
        *("2026-03-05", "No filler.", ["the pricing page"], "rejected")
    ]
    rows = repo.rows()
    assert len(lesson(repo, "import")["unchanged"]) == 2
    assert repo.rows() == rows


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("Seen 3 times", 3),
        ("1,200", 1200),
        ("On one page, 4 times", 4),
        ("Twice (2026-01-02, 2026-02-03)", 2),
        ("Twice, in PR 412 and PR 415", 2),
        ("Since 4 March 2026: 3", 3),
        ("On 2026-01-02, and again in #412", None),
    ],
)
def test_a_date_or_a_reference_is_not_taken_for_the_count(typed, count):
    [_, entry] = sections_of(f"## 2026-03-04 — Verbs\n### Repetition count\n{typed}")
    assert read_entry(entry).get("count") == count


@pytest.mark.parametrize("typed", ["Sept 3, 2026", "3 Sept 2026", "September 3, 2026"])
def test_september_is_read_however_it_is_shortened(typed):
    [_, entry] = sections_of(f"## {typed} — Verbs\nUse a verb.")
    assert read_entry(entry)["date"] == "2026-09-03"


def test_export_keeps_what_was_typed_and_then_settles(repo, lesson, earned):
    repo.write(LEARNINGS, TYPED)
    assert lesson(repo, "export")["lessons"] == 3
    text = repo.read(LEARNINGS)
    for kept in ("Our own introduction.", "In a fence", "The checkout team", "A closing note."):
        assert kept in text
    rows = repo.rows()
    lesson(repo, "export")
    assert (repo.read(LEARNINGS), repo.rows()) == (text, rows)


def test_a_round_trip_loses_nothing_and_sync_does_not_count_twice(repo, clone, lesson, earned):
    lesson(repo, "add", "Example: <b>", "--lesson", "One.\n## Two", "--evidence", "```\n# x\n```")
    lesson(repo, "add", "Still text", "--lesson", "Other words.", "--observed-in", "Home")
    lesson(repo, "merge", earned, "Still text")
    lesson(repo, "reject", "Example: <b>", "--reason", "n/a")
    to = ("--to", "severity", "--rule", "marquee", "--severity", "high", "--changelog", "1.2")
    lesson(repo, "promote", earned, *to, "--reason", "twice", "--yes")
    lesson(repo, "export")
    other = clone()
    lesson(other, "import")
    assert lesson(other, "list") == lesson(repo, "list")
    lesson(other, "export")
    assert other.git("status", "--porcelain") == ""

    repo.ux("sync")
    other.ux("sync")
    assert lesson(other, "list") == lesson(repo, "list")


def test_an_old_export_rolls_nothing_back_but_an_edit_counts(repo, lesson, earned):
    lesson(repo, "export")
    lesson(repo, "reject", earned, "--reason", "no")
    repo.write(LEARNINGS, repo.read(LEARNINGS).replace("No blinking", "Nothing blinks"))
    assert lesson(repo, "import")["updated"] == [earned]
    [found] = lesson(repo, "list")
    assert (found["title"], found["action"]) == ("Nothing blinks", "rejected")


def test_a_lesson_typed_twice_counts_twice(repo, lesson):
    repo.write(LEARNINGS, "## 2026-01-01 — A\nOne.\n## 2026-02-01 — a\nTwo.\n")
    lesson(repo, "import")
    lesson(repo, "import")
    [found] = lesson(repo, "list")
    assert (found["count"], found["lesson"]) == (2, "One.")
    assert "Lesson: Two." in found["notes"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("## 01/02/2026 — B\nText.\n", "LEARNINGS.md:3: '01/02/2026' is not a clear date"),
        ("## 2026-02-30 — B\nText.\n", "not a clear date"),
        ("```\n## 2026-02-03 — B\n", "never closed"),
    ],
)
def test_an_unclear_file_is_refused_whole(repo, lesson, text, message):
    repo.write(LEARNINGS, f"## 2026-01-01 — A\nText.\n{text}")
    for command in ("import", "export"):
        with pytest.raises(UsageError, match=message):
            lesson(repo, command)
    assert repo.rows() == []


@settings(max_examples=300)
@given(text=awkward.filter(bool), items=st.lists(awkward.filter(bool), min_size=1, max_size=3))
def test_any_text_comes_back_the_same_and_renders_as_text(text, items):
    fields = {"date": "2026-01-01", "title": "T", "lesson": text, "evidence": items}
    entry = render_entry(dict.fromkeys(HEADINGS, "") | fields | {"id": "0123abcd"})
    _, section = sections_of(entry)
    assert read_entry(section) == fields

    html = MarkdownIt().enable("table").render(entry)
    assert [html.count(tag) for tag in ("<h1", "<h2", "<h3", "<!--")] == [
        0,
        1,
        len(REQUIRED_HEADINGS),
        1,
    ]
    assert "<b>" not in html and "<img" not in html and "<a " not in html


@pytest.mark.parametrize(
    "title", ["Scope", "Dates are YYYY-MM-DD", "- No <b> ```", "日本語の見出し"]
)
def test_an_awkward_title_is_still_an_entry(repo, lesson, title):
    repo.write(LEARNINGS, f"## 2026-01-01 — First\nOne.\n\n## 2026-01-02 — {title}\nTwo.\n")
    for _ in range(2):
        lesson(repo, "export")
        assert [each["title"] for each in lesson(repo, "list")] == ["First", title]
