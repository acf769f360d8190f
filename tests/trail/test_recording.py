"""The stub that post-commit writes, and the rows that commands add."""

import sys

import pytest

from tests.support.sandbox import mirror_path
from uxhooks.base.validation import validate


def test_a_commit_appends_one_stub(work):
    sha = work.commit("fix(nav): wrap the tabs", {"a.txt": "a\n"})
    [row] = work.rows()
    validate(row, "ledger-row", "row")
    assert (row["decision"], row["why"], row["confidence"]) == (
        "fix(nav): wrap the tabs",
        None,
        "unknown",
    )
    assert (row["evidence"], row["actor"], row["branch"], row["phase"]) == (
        sha,
        "Test User",
        "topic",
        "nav",
    )
    assert work.git("status", "--porcelain") == ""
    assert not any(
        word in mirror_path().read_text() for word in (sha[:12], "tabs", "topic", "a.txt")
    )


def test_an_agents_commit_names_the_agent(work):
    work.commit("Add a", env={"GEMINI_CLI": "1"})
    assert work.rows()[0]["actor"] == "gemini-cli"


def test_hooks_that_are_wired_twice_write_once(work):
    for name in ("post-commit", "post-rewrite"):
        hook = work.path / ".git/hooks" / name
        again = f'"{sys.executable}" -m uxhooks.hook {name} "$@" </dev/null\nexec "'
        hook.write_text(hook.read_text().replace('exec "', again))
    work.change("a")
    work.git("commit", "--amend", "-m", "Reworded")
    work.advance_main({"m.txt": "m\n"})
    work.git("rebase", "main")
    assert [row["kind"] for row in work.rows()] == ["commit", "rewrite", "rewrite"]


def test_post_commit_stays_light_and_leaves_the_ledger_unread(work):
    work.unseen_commit("Add a", {"a.txt": "a\n"})
    imports = work.run(sys.executable, "-X", "importtime", "-m", "uxhooks.hook", "post-commit")
    loaded = {line.rpartition("|")[2].strip() for line in imports.stderr.splitlines()}
    assert len(work.rows()) == 1
    assert not loaded & {"sqlite3", "git", "typer", "rich", "jsonschema", "typing", "dataclasses"}


def test_a_broken_config_warns_and_loses_no_row(work):
    work.configure("[tracking\n")
    work.stage({"a.css": "a { top: 0 }\n"})
    [warning] = work.run("git", "commit", "-m", "Add a").stderr.splitlines()
    assert "config.toml" in warning
    work.git("commit", "--amend", "-m", "Reworded")
    stub, link = work.rows()
    assert (stub["lint_score"], link["supersedes"]) == (100, stub["id"])


@pytest.mark.parametrize(
    ("flags", "env"),
    [(["--no-log"], {}), ([], {"UXSKILL_NO_LOG": "1"}), (["--scope", "user"], {})],
)
def test_a_row_that_is_not_kept_is_said_to_be_and_not_echoed(work, flags, env):
    work.commit("Add a", env={"UXSKILL_NO_LOG": "1"})
    for command in (["enrich", "--why", "x"], ["track-logic", "No reason yet"]):
        done = work.ux(*command, *flags, env=env)
        [notice] = done.stderr.splitlines()
        assert ("nothing was" in notice, done.stdout) == (True, "")
    assert work.rows() == []


def test_enrich_appends_a_superseding_row(work):
    sha = work.change("a")
    [stub] = work.rows()
    [row] = work.ux_json("enrich", stub["id"][:8], "--why", "it\nwraps", "--confidence", "HIGH")[
        "rows"
    ]
    assert (row["sha"], row["why"], row["confidence"]) == (sha, "it wraps", "high")
    first, second = work.rows()
    assert (first, second["supersedes"]) == (stub, stub["id"])
    [row] = work.enrich("HEAD", result="passed")
    assert (row["why"], row["confidence"], row["result"]) == ("it wraps", "high", "passed")


def test_a_commit_that_no_hook_saw_is_enriched_by_the_id_it_is_shown_under(work):
    work.unseen_commit("Add a", {"a.txt": "a\n"})
    [shown] = work.report()["rows"]
    [row] = work.enrich(shown["id"], why="why a")
    assert (row["id"], row["state"]) == (shown["id"], "explained")


def test_a_sha_from_before_a_rebase_still_names_its_commit(work):
    old = work.change("a")
    work.advance_main({"m.txt": "m\n"})
    work.git("rebase", "main")
    assert work.enrich(old, why="why a")[0]["sha"] == work.head()


def test_skipping_a_range_keeps_the_whys_in_it(work):
    work.change("a", "why a"), work.change("b"), work.unseen_commit("Add c", {"c.txt": "c\n"})
    rows = work.ux_json("enrich", "main..HEAD", "--skip")["rows"]
    assert [row["state"] for row in rows] == ["explained", "skipped", "skipped"]
    work.ux("gate")


def test_track_logic_echoes_its_row_and_stores_no_absolute_path(work):
    evidence = f"{work.path}/base.txt:3"
    row = work.ux_json(
        "track-logic", "Tabs because a because b", "--evidence", evidence, "--actor", "QA"
    )
    assert (row["decision"], row["why"], row["confidence"]) == ("Tabs", "a because b", "unknown")
    assert (row["evidence"], row["actor"], row["sha"]) == ("base.txt:3", "QA", None)
    assert str(work.path) not in work.ledger_path.read_text()


def test_a_decision_without_a_why_is_pending_and_blocks_nothing(work):
    row = work.ux_json("track-logic", "Use tabs")
    assert row["state"] == "pending"
    work.ux("gate")
    assert f"uxhooks enrich {row['id']}" in work.ux("enrich").stdout
    assert work.enrich(row["id"], why="three views")[0]["state"] == "explained"


def test_a_correction_replaces_the_call_and_survives_an_amend(work):
    work.change("a", "why a")
    work.ux("track-logic", "Use a menu because tabs wrap", "--supersedes", "HEAD")
    work.git("commit", "--amend", "-m", "Reworded")
    [row] = work.report()["rows"]
    assert (row["decision"], row["why"], row["replaces"]) == ("Use a menu", "tabs wrap", ["Add a"])


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["enrich", "--why", "x", "--confidence", "hihg"], "Did you mean 'high'"),
        (["enrich", "nowhere", "--why", "x"], "unknown revision"),
        (["enrich", "--why", "  "], "nothing to add"),
        (["enrich", "", "--why", "x"], "is empty"),
        (["track-logic"], "no decision"),
        (["track-logic", "A because b", "--supersedes", "feedbeef"], "feedbeef"),
        (["show-logic", "nowhere"], "unknown revision"),
        (["gate", "--base", "--all"], "unknown revision"),
        (["why", "../elsewhere"], "outside"),
        (["why", "base.txt:99"], "12 lines"),
        (["toggle-track-logic", "of"], "not on, off"),
        (["sync"], "no remote"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(work, args, said):
    [line] = work.ux(*args, status=2).stderr.splitlines()
    assert said in line
    assert work.rows() == []
