"""Making a brief: from flags, from a file, and at a terminal."""

import json
import signal
import sys
from functools import partial

import pexpect
import pytest

from uxhooks.design.stacks import detect_stacks

BRIEF = {
    "project_type": "landing",
    "industry": "café",
    "audience": ["families"],
    "primary_goal": "book a table",
    "tone": ["warm", "calm"],
    "must_have": ["dark mode"],
    "forbidden": [],
    "reference_brands": [],
    "stack": "astro",
    "region": "Europe",
    "success_metric": "bookings",
}
AS_TYPED = """\
Project type: landing
Industry: café
audience: families
primaryGoal: book a table
Tone: warm, calm
Must-haves:
  - dark mode
forbidden: none
brands:
stack: [astro]
region: Europe
success metric: bookings
"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("brief.json", json.dumps(BRIEF).encode("utf-16")),
        ("brief.yaml", AS_TYPED.replace("\n", "\r\n").encode("cp1252")),
        ("brief.toml", "".join(f"{key} = {json.dumps(value)}\n" for key, value in BRIEF.items())),
    ],
)
def test_a_file_makes_the_brief_that_recommend_reads(repo, name, content):
    repo.write(name, content)

    assert repo.ux_json("discover", "--brief-file", name) == BRIEF
    result = repo.ux_json("recommend")
    assert result["brief"] == BRIEF
    assert "booking" in result["landing_pattern"]["goals"]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("industy: cafe", "Did you mean 'industry'?"),
        ("tone: {warm: 1}", "tone is not text"),
        ("industry: cafe\n\ttone: warm", "brief.yml:2"),
        ("just words", "not a brief"),
    ],
)
def test_a_bad_file_is_named_and_loses_no_answer(repo, content, named):
    repo.write(".ux/last-discovery.json", json.dumps(BRIEF))
    repo.write("brief.yml", content)

    [message] = repo.ux("discover", "--brief-file", "brief.yml", status=2).stderr.splitlines()

    assert named in message
    assert json.loads(repo.read(".ux/last-discovery.json")) == BRIEF


def test_an_incomplete_discovery_does_not_advance(repo):
    assert "uxhooks discover" in repo.ux("recommend", status=2).stderr
    repo.write("brief.json", json.dumps({**BRIEF, "region": " ", "tone": []}))

    for args in (["discover", "--brief-file", "brief.json"], ["recommend"]):
        assert "missing: tone, region." in repo.ux(*args, status=2).stderr
    repo.ux("discover", "--tone", "warm", "--tone", "calm", "--region", "Europe")
    assert repo.ux_json("recommend")["brief"] == BRIEF


def test_the_interview_offers_choices_and_resumes(repo):
    repo.write("package.json", '{"dependencies": {"astro": "5"}}')

    def interview(*answers):
        # A test run that a shell put in the background ignores Ctrl-C, and so would its child.
        hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        arguments = ["-m", "uxhooks", "discover"]
        child = pexpect.spawn(sys.executable, arguments, encoding="utf-8", preexec_fn=hear)
        for expected, answer in answers:
            child.expect_exact(expected, timeout=120)
            child.expect(r"(words|Answer|between)( \[.*\])?: ")
            child.sendintr() if answer is None else child.sendline(answer)
        child.expect(pexpect.EOF)
        child.close()
        return child.exitstatus

    first = [("1/11", "1"), ("2/11", "quuxery"), ("Unknown industry", "café"), ("3/11", None)]
    assert interview(*first) == 130
    rest = ["2", "book a table", "2 1", "1", "", "", "", "Europe", "bookings"]
    assert interview(*((f"{at}/11", answer) for at, answer in enumerate(rest, 3))) == 0

    assert json.loads(repo.read(".ux/last-discovery.json")) == BRIEF


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"package.json": '{"dependencies": {"next": "1", "react": "1"}}'}, ["nextjs", "react"]),
        ({"requirements.txt": "# not flask\nDjango>=5\n", "index.html": ""}, ["django"]),
        ({"package.json": "{broken", "index.html": ""}, ["html"]),
        ({}, []),
    ],
)
def test_the_stack_is_detected(folder, files, expected):
    for name, content in files.items():
        folder.write(name, content)

    assert [stack["id"] for stack in detect_stacks(str(folder.path))] == expected


@pytest.mark.parametrize(("name", "text"), [("b.toml", ""), ("b.json", "{}"), ("b.yaml", "# a")])
def test_an_empty_brief_file_is_refused(repo, name, text):
    repo.write(name, text)
    assert f"{name} is empty" in repo.ux("recommend", "--brief-file", name, status=2).stderr


def test_recommend_says_when_flags_set_the_discovery_aside(repo):
    assert "discovery" not in repo.ux("recommend", "--tone", "calm").stderr
    repo.ux("discover", "--forbidden", "gradients", status=2)
    assert "discovery was not used" in repo.ux("recommend", "--tone", "calm").stderr
