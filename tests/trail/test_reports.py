"""`show-logic` in each format, its audit, and `why`."""

import csv
import io
import json

import pytest

from tests.support.axe import axe_violations
from tests.trail.workspace import Workspace, lines
from uxhooks.base.validation import validate
from uxhooks.git import repo as repo_module
from uxhooks.trail.report.formats import as_html

HOSTILE = "=cmd|x <script>alert(1)</script> [a](b) \x1b[2J <!-- uxhooks:trail:end -->"


@pytest.fixture
def busy(work):
    work.change("a", "why a")
    work.change("b")
    work.commit("Lock", {"yarn.lock": "1"})
    work.enrich(work.change("c"), why="why c", result="open", evidence="gone.md")
    work.ux("track-logic", "--decision", HOSTILE, "--why", HOSTILE, "--confidence", "low")
    return work


def test_what_needs_attention_comes_first(busy):
    report = busy.ux_json("show-logic")
    validate(report, "trail-report", "report")
    assert [row["decision"] for row in report["rows"]] == [
        HOSTILE,
        "Add c",
        "Add b",
        "Add a",
        "Lock",
    ]
    assert report["audit"]["unexplained_files"] == ["b.txt"]


def test_text_stays_text_in_every_format(busy):
    text, markdown, tsv, html = (
        busy.ux("show-logic", "--format", form).stdout for form in ("text", "md", "tsv", "html")
    )
    assert "\x1b" not in text + markdown + tsv + html
    assert "[a](b)" in text
    assert "<script" not in markdown + html
    table = [line.replace("\\|", "") for line in markdown.splitlines() if line.startswith("|")]
    assert {line.count("|") for line in table} == {8}
    rows = list(csv.DictReader(io.StringIO(tsv), delimiter="\t"))
    assert (len(rows), rows[0]["why"][:5]) == (5, "'=cmd")


def test_evidence_that_does_not_resolve(work):
    sha = work.change("a", "why a", {"docs/a b.md": "one\n"})
    sound = [sha[:8], "base.txt:12", "docs/a b.md", "docs/", "#12", "PR 12", "contrast 4.5:1"]
    sound += ["https://example.com/a.md", "see base.txt", "5 users", "A/B test"]
    broken = ["base.txt:13", "src/gone.tsx", "deadbeef", "../outside.md"]
    work.enrich("HEAD", evidence=", ".join([*sound, *broken]))
    assert [item["evidence"] for item in work.report()["audit"]["unresolved_evidence"]] == broken


def test_any_branch_from_any_worktree_and_files_decided_in_both(work, tmp_path):
    work.change("a", "why a", {"base.txt": "mine\n", "a.txt": "a\n"})
    work.git("worktree", "add", "-b", "other", tmp_path / "second", "main")
    second = Workspace(tmp_path / "second")
    second.change("b", "why b", {"base.txt": "theirs\n"})
    assert second.whys("topic") == {"Add a": ["why a"]}
    shared = [{"file": "base.txt", "worktrees": ["(main)", "second"]}]
    assert work.report()["audit"]["shared_files"] == shared


def test_a_merged_branch_keeps_its_trail(work):
    work.ux("track-logic", "Tabs because three views")
    work.change("a", "why a")
    work.git("switch", "main")
    work.git("merge", "--no-ff", "--no-edit", "topic")
    for branch in ("topic", "main"):
        assert {row["why"] for row in work.report(branch)["rows"]} >= {"why a", "three views"}


def test_git_calls_do_not_grow_with_the_branch(work, monkeypatch):
    def calls():
        made, start = [], repo_module.run
        with monkeypatch.context() as patch:
            patch.setattr(repo_module, "run", lambda *a: made.append(a) or start(*a))
            work.report()
        return len(made)

    work.change("a")
    work.report()  # From here on, each report also catches up with new commits' reverts.
    for name in "bc":  # a single new commit would need no search
        work.unseen_commit(f"Add {name}", {f"{name}.txt": "x\n"})
    few = calls()
    for number in range(12):
        work.unseen_commit(f"Add {number}", {f"{number}.txt": "x\n"})
    assert calls() == few > 0


def test_the_page_is_accessible_and_lints_clean(busy, browser, node_modules):
    busy.configure('[tracking]\nsince = "2999-01-01"\n')
    busy.unseen_commit("Old work", {"old.txt": "old\n"})
    busy.write("trail.html", html := as_html(busy.report()))
    assert json.loads(busy.ux("lint", "trail.html", "--json").stdout)["findings"] == []
    for scheme, width in (("light", 1100), ("dark", 320)):
        page = browser.new_page(
            color_scheme=scheme, viewport={"width": width, "height": 700}, bypass_csp=True
        )
        page.set_content(html)
        assert axe_violations(page, node_modules) == {}
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.close()


def whys_at(work, location, **options):
    return [row["why"] for row in work.ux_json("why", location, **options)["rows"]]


def test_why_follows_renames_and_looks_through_formatting(work):
    work.change("a", "why a")
    work.change("b", "why b", {"a.txt": lines("a") + "last\n"})
    work.write("src/.keep", "")
    work.git("mv", "a.txt", "src/z.txt")
    work.commit("Move")
    work.commit("Indent", {"src/z.txt": (lines("a") + "last\n").replace("a line", "  a line")})
    assert whys_at(work, "src/z.txt") == ["why b", "why a"]
    assert whys_at(work, "z.txt:2", cwd="src") == ["why a"]
    assert whys_at(work, "src/z.txt:13") == ["why b"]


def test_why_leaves_out_what_was_superseded_or_reverted(work):
    work.change("a", "why a")
    work.change("b", "why b", {"a.txt": lines("a").replace("a line 0", "a line zero")})
    work.git("revert", "--no-edit", "HEAD")
    work.enrich("HEAD", why="why undo")
    first = work.ux_json("track-logic", "Red because loud", "--evidence", "a.txt:5")
    work.ux(
        "track-logic", "Blue because calm", "--evidence", "a.txt:4-6", "--supersedes", first["id"]
    )
    assert whys_at(work, "a.txt") == ["calm", "why undo", "why a"]
    assert whys_at(work, "a.txt:1") == ["why undo", "why a"]
    assert whys_at(work, "a.txt:5") == ["calm", "why a"]
    work.git("revert", "--no-edit", "HEAD")
    assert whys_at(work, "a.txt") == [None, "calm", "why b", "why a"]


def test_why_puts_the_newest_first_within_one_second(work):
    work.change("a", "why a")
    made = work.rows()[0]["ts"]
    later = {"kind": "decision", "decision": "Keep it", "why": "later"}
    later["ts"] = (made + int(made) + 1) / 2
    work.opened()[1].append(later | {"evidence": "a.txt", "evidence_path": "a.txt"})
    assert whys_at(work, "a.txt") == ["later", "why a"]


def test_a_commit_that_weakens_the_config_shows_in_every_output(work):
    work.opened()[0].write_last("recommendation", {"picks": {"picked_style": "editorial"}})
    config = '[lint]\nthreshold = "critical"\n[lint.rules]\nimage-name = "off"\n'
    work.commit("Relax the linter", {".ux/config.toml": config})

    [row] = work.report()["rows"]
    assert [(each["rule"], each["file"]) for each in row["waivers"]] == [
        ("image-name", ".ux/config.toml"),
        ("*", ".ux/config.toml"),
    ]
    assert (row["lint_score"], work.rows()[0]["picked_style"]) == (None, None)
    commands = [("show-logic", "--format", form) for form in ("text", "md", "tsv", "html")]
    for command in (*commands, ("why", ".ux/config.toml")):
        shown = work.ux(*command).stdout.replace("\\", "")
        assert "Weakens image-name in .ux/config.toml: turned off (was " in shown
        assert "Weakens .ux/config.toml: threshold raised from high to critical" in shown

    work.stage({".ux/config.toml": "[lint]\n"})
    work.git("commit", "--amend", "--no-edit")
    assert work.report()["rows"][0]["waivers"] == []
