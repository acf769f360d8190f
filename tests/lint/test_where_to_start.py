"""What a run says beyond its findings: which rules to start with, and how to correct one."""

import re

from tests.support.wiring import init
from uxhooks.base.validation import validate

NO_ALT = '<img src="{}.jpg" width="4" height="4">\n'
SLIDES = ".slide { transition: all 1s }\n"
PAGES = {f"p{n}.html": NO_ALT.format(n) for n in range(6)}


def test_a_rules_gain_is_what_the_score_rises_by_without_it(repo):
    repo.commit("Start", {**PAGES, "site.css": SLIDES})
    report = repo.ux_json("lint", "--statistics", status=1)
    validate(report, "lint-report", "the report")
    first, second = report["statistics"]
    assert (first["rule_id"], first["findings"], first["files"]) == ("image-name", 6, 6)
    assert (second["rule_id"], second["fixable"]) == ("transition-all", 0)
    for name, text in PAGES.items():
        repo.write(name, text.replace("<img", '<img alt="A rye loaf"'))
    assert repo.ux_json("lint")["score"] == report["score"] + first["gain"]


def test_a_full_run_ends_with_the_costliest_rules(repo):
    repo.commit("Start", {**PAGES, "site.css": SLIDES})
    ending = repo.ux("lint", status=1).stdout.partition("Where to start")[2]
    assert re.findall(r"^  ([a-z-]+) ", ending, re.M) == ["image-name", "transition-all"]
    assert "already committed never block" in ending
    table = repo.ux("lint", "--statistics", status=1).stdout
    assert table.startswith("Rule ")
    assert "p0.html" not in table
    assert "Where to start" not in repo.ux("lint", "p0.html", status=1).stdout
    assert "no sarif form" in repo.ux("lint", "--statistics", "--format=sarif", status=2).stderr


def test_the_hook_lists_what_does_not_block_worst_first(repo):
    init(repo)
    repo.stage({"a.css": SLIDES, "b.html": '<p>Hours</p>\n<a href="#">Privacy policy</a>'})
    printed = repo.run("git", "commit", "-m", "Add hours").stderr
    listed = re.findall(r"^(\S+) ([a-z-]+) \[(\w+)\]", printed, re.M)
    assert [(place.split(":")[:2], rule, severity) for place, rule, severity in listed] == [
        (["b.html", "2"], "dead-link", "medium"),
        (["a.css", "1"], "transition-all", "low"),
    ]


def test_a_layout_tell_comes_with_other_layouts(repo):
    printed = repo.ux("rules", "three-card-grid").stdout
    assert printed.index("Before:") < printed.index("After:") < printed.index("Other layouts:")
    (rule,) = repo.ux_json("rules", "three-card-grid")
    assert len(rule["alternatives"]) == printed.count("\n  - ") == 3


def test_no_file_name_starts_a_line_as_a_ci_command(repo):
    repo.write("::error::x.html", NO_ALT.format(1))
    repo.write(" ::stop-commands::y.html", b"\0\1\2" * 400)
    lines = repo.ux("lint", status=1).stdout.splitlines()
    assert lines[0].startswith("./::error::x.html:1:1:")
    assert not [line for line in lines if line.lstrip().startswith("::")]
