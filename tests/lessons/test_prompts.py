"""The questions, under a pseudo-terminal."""

import sys

import pexpect

from uxhooks.workflows.promotion import CHECKS

ALL_YES = [*((check, "y") for check in CHECKS), ("Write this to", "y")]
PROMOTE = ("--to", "AGENTS.md", "--reason", "it recurs")


def converse(args, answers):
    child = pexpect.spawn(
        sys.executable, ["-P", "-m", "uxhooks", "lesson", *args], encoding="utf-8", timeout=120
    )
    for question, answer in answers:
        child.expect_exact(question)
        child.sendline(answer)
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_one_no_stops_a_promotion(repo, earned):
    assert (
        converse(["promote", earned, *PROMOTE], [("Keep text still.", "y"), (CHECKS[1], "")]) == 1
    )
    assert not (repo.path / "AGENTS.md").exists()
    assert converse(["promote", earned, *PROMOTE], ALL_YES) == 0
    assert "Keep text still." in repo.read("AGENTS.md")


def test_add_offers_to_merge(repo, lesson, earned):
    args = ["add", "No blinking text", "--lesson", "Text stays still."]
    assert converse(args, [("Merge it into that one?", "y")]) == 0
    assert [(each["id"], each["count"]) for each in lesson(repo, "list")] == [(earned, 2)]


def test_review_walks_the_pending_lessons(repo, lesson):
    for title in "ABCDE":
        lesson(repo, "add", title, "--lesson", f"Text {title}", "--verified")
    answers = [
        *[("(q)uit", "p"), ("To a file", "rule"), ("What to find", "element=blink")],
        *[("Reason", "it recurs"), *ALL_YES],
        *[("(q)uit", "r"), ("Reason", ""), ("reason is empty", "r"), ("Reason", "a one-off")],
        *[("Text C", "m"), ("Merge into", "D")],
        *[("seen 2 times", ""), ("Text E", "q")],
    ]
    assert converse(["review"], answers) == 0
    states = {each["title"]: (each["action"], each["count"]) for each in lesson(repo, "list")}
    assert states == {
        "A": ("promoted", 1),
        "B": ("rejected", 1),
        "D": ("pending", 2),
        "E": ("pending", 1),
    }
