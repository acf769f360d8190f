"""Tracking, and the enrichment gate at pre-push and in CI."""

import os
import shlex
import sys

import pexpect
import pytest

from tests.trail.workspace import NO_HOOKS, Workspace
from uxhooks.trail.tracking import start_mark, tracking_state


def pending(work, *args, status=1):
    return [row["decision"] for row in work.ux_json("gate", *args, status=status)["rows"]]


def at_terminal(work, *command):
    return pexpect.spawn(
        command[0], list(command[1:]), cwd=work.path, encoding="utf-8", timeout=120
    )


def answer(terminal, *exchanges):
    for prompt, reply in exchanges:
        terminal.expect_exact(prompt)
        terminal.sendline(reply)
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.exitstatus


def test_the_printed_commands_clear_the_gate(work):
    work.change("a"), work.unseen_commit("Add b", {"b.txt": "b\n"})
    work.commit("Add c because it helps"), work.commit("Lock", {"yarn.lock": "1"})
    printed = work.ux("gate", status=1).stdout.replace("...", "a reason")
    commands = [shlex.split(line) for line in printed.splitlines() if line.startswith("  uxhooks")]
    assert len(commands) == 2
    for command in commands:
        work.ux(*command[1:])
    work.ux("gate")


def test_a_new_repository(repo):
    work = Workspace(repo.path).wire()
    work.ux("gate")
    assert "No decisions yet" in work.ux("show-logic").stdout
    work.change("a")
    assert pending(work) == ["Add a"]
    work.enrich("HEAD", why="why a")
    assert work.whys() == {"Add a": ["why a"]}


def test_history_from_before_tracking_is_reconstructed_and_never_stored(work):
    work.unseen_commit("Old work\n\nIt was slow.", {"old.txt": "old\n"})
    work.configure(f'[tracking]\nsince = "{start_mark(work.opened()[0].repo)}"\n')
    work.unseen_commit("New work", {"new.txt": "new\n"})
    assert pending(work) == ["New work"]
    [old] = work.report()["reconstructed"]
    assert (old["decision"], old["message"]) == ("Old work", "It was slow.")
    assert work.rows() == []


def test_old_commits_need_no_why_when_rebased_reverted_or_accepted(work):
    work.unseen_commit("Old work", {"old.txt": "old\n"})
    work.configure(f'[tracking]\nsince = "{start_mark(work.opened()[0].repo)}"\n')
    for number, hooks in enumerate([(), NO_HOOKS]):
        work.advance_main({f"{number}.txt": "m\n"})
        work.git(*hooks, "rebase", "main")
        work.ux("gate")
    work.ux("accept")
    work.git("revert", "--no-edit", "HEAD")
    assert pending(work) == ['Revert "Old work"']


def test_a_shallow_clone_of_one_branch_does_not_pass(work, origin, tmp_path):
    work.change("a")
    work.git("push", "--no-verify", "origin", "topic")
    ci = Workspace(tmp_path / "ci").clone_of(origin, "--depth=1", "--branch=topic")
    assert "too shallow" in ci.ux("gate", status=2).stderr


def test_where_tracking_is_off(work):
    assert "off for topic" in work.ux("toggle-track-logic").stdout
    work.change("a")
    assert work.rows() == []
    work.ux("gate")
    assert "toggle-track-logic on" in work.ux("track-logic", "A because b", status=2).stderr
    assert work.ux_json("toggle-track-logic", "on") == {"branch": "topic", "tracking": True}
    work.change("b")
    assert pending(work) == ["Add b"]


def test_toggling_keeps_the_rest_of_the_config(work):
    before = '# Ours\n[tracking]\nbranches = { "a" = true } # note\n\n[gate]\nmode = "warn"\n'
    work.configure(before)
    work.ux("toggle-track-logic", "off", "release/1.*")
    config = work.opened()[0].config
    assert (config.tracking_branches, config.gate_mode) == (
        {"a": True, "release/1.*": False},
        "warn",
    )
    assert all(comment in work.read(".ux/config.toml") for comment in ("# Ours", "# note"))


@pytest.mark.parametrize("reflog", [True, False])
def test_precedence_of_tracking_rules(work, reflog):
    rules = '"topic" = true\n"spike/*" = false\n"spike/keep" = true\n"ui/*" = true\n'
    work.configure(f"[tracking]\ndefault = false\n[tracking.branches]\n{rules}")
    work.change("a")
    for name in ("spike/x", "spike/keep", "child"):
        work.git("switch", "-c", name, "topic")
    work.git("switch", "-c", "grandchild")
    work.git("branch", "other", "main")
    if not reflog:
        work.run("rm", "-r", ".git/logs")
    project = work.opened()[0]
    names = ("spike/x", "spike/keep", "ui/a/b", "child", "grandchild", "other", "main")
    tracked = [name for name in names if tracking_state(project, name).enabled]
    assert tracked == ["spike/keep", "ui/a/b", "child", "grandchild"]


def test_a_push_is_refused_until_its_own_commits_are_explained(work, origin):
    sha = work.change("a")
    work.commit("Theirs", {"t.txt": "t\n"}, "--author=Other <other@example.com>")
    work.git("switch", "-c", "fine", "main")
    work.change("b", "why b")
    refused = work.run("git", "push", "origin", "fine", "topic", status=1).stderr
    assert (sha[:10] in refused, "Theirs" in refused) == (True, False)
    work.enrich(sha, why="why a")
    work.git("push", "origin", "fine", "topic")
    work.change("c")
    work.git("push", "origin", ":topic")
    work.git("push", "origin", "HEAD:elsewhere", status=1)


@pytest.mark.parametrize(("mode", "says"), [("warn", True), ("off", False)])
def test_other_gate_modes_let_a_push_through(work, origin, mode, says):
    work.configure(f'[gate]\nmode = "{mode}"\n')
    work.change("a")
    assert ("uxhooks enrich" in work.run("git", "push", "origin", "topic").stderr) == says
    work.ux("gate")


def test_refs_from_the_pre_commit_frameworks_environment(work, origin):
    sha = work.change("a")
    work.git("switch", "main")
    env = {"PRE_COMMIT_TO_REF": sha, "PRE_COMMIT_LOCAL_BRANCH": "refs/heads/topic"}
    done = work.run(sys.executable, "-m", "uxhooks.hook", "pre-push", env=env, status=1)
    assert sha[:10] in done.stderr


def test_ci_needs_the_history_and_the_synced_rows(work, origin, tmp_path):
    work.change("a", "why a"), work.change("b", "why b")
    work.git("push", "origin", "topic")
    work.ux("sync")
    ci = Workspace(tmp_path / "ci").clone_of(
        origin, "--depth=1", "--branch=topic", "--no-single-branch"
    )
    for args in ([], ["--base", "origin/main"]):
        assert "--unshallow" in ci.ux("gate", *args, status=2).stderr
    ci.git("fetch", "--unshallow")
    ci.git("switch", "--detach")
    assert pending(ci, "--base", "origin/main") == ["Add a", "Add b"]
    ci.ux("sync", "--fetch-only")
    ci.ux("gate", "--base", "origin/main")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
class TestAtATerminal:
    def test_a_push_asks_and_then_goes_on(self, work, origin):
        work.change("a")
        terminal = at_terminal(work, "git", "push", "origin", "topic")
        assert answer(terminal, ("Why?", "it wraps"), ("Confidence?", "m")) == 0
        assert origin.git("rev-parse", "topic") == work.head()
        [row] = work.report()["rows"]
        assert (row["why"], row["confidence"]) == ("it wraps", "medium")

    def test_quitting_refuses_the_push(self, work, origin):
        work.change("a")
        assert answer(at_terminal(work, "git", "push", "origin", "topic"), ("Why?", "q")) == 1

    def test_bare_enrich_offers_the_body_a_skip_and_a_verdict(self, work):
        work.commit("Add a\n\nIt was slow.", {"a.txt": "a\n"})
        work.change("b"), work.change("c")
        work.stage({"page.css": "a { color: teal }\n"})
        work.git(*NO_HOOKS, "commit", "-m", "Style links")
        terminal = at_terminal(work, sys.executable, "-m", "uxhooks", "enrich")
        exchanges = [("a.txt | 1 +", ""), ("Confidence?", ""), ("Add b", "s"), ("Add c", "")]
        exchanges += [("Style links", "on brand"), ("Confidence?", "h"), ("Accept", "y")]
        assert answer(terminal, *exchanges) == 0
        rows = {row["decision"]: row for row in work.report()["rows"]}
        assert (rows["Add a"]["why"], rows["Add a"]["confidence"]) == ("It was slow.", "unknown")
        assert (rows["Add b"]["state"], rows["Add c"]["state"]) == ("skipped", "pending")
        assert (rows["Style links"]["user_accepted"], rows["Add a"]["user_accepted"]) == (
            True,
            None,
        )


def test_no_log_lets_a_push_through_but_not_the_gate_command(work, origin):
    work.change("a")
    no_log = {"UXSKILL_NO_LOG": "1"}
    work.git("push", "origin", "topic", env=no_log)
    assert "Unset UXSKILL_NO_LOG" in work.ux("gate", status=1, env=no_log).stderr


LONG_AGO = "2020-01-01T00:00:00Z"


def test_a_backdated_commit_does_not_slip_past_a_fresh_clone(work, origin, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_AUTHOR_DATE", LONG_AGO)
    monkeypatch.setenv("GIT_COMMITTER_DATE", LONG_AGO)
    work.unseen_commit("wip", {"old.txt": "old\n"})
    config = f'[tracking]\nsince = "{start_mark(work.opened()[0].repo)}"\n'
    new = work.unseen_commit("wip", {".ux/config.toml": config, "new.txt": "new\n"})
    work.git("push", "--no-verify", "origin", "topic")
    ci = Workspace(tmp_path / "ci").clone_of(origin, "--branch=topic")
    [row] = ci.ux_json("gate", "--base", "origin/main", status=1)["rows"]
    assert row["sha"] == new


def test_an_old_author_date_does_not_excuse_a_commit_made_here(work, monkeypatch):
    work.configure('[tracking]\nsince = "2021-01-01"\n')
    monkeypatch.setenv("GIT_AUTHOR_DATE", LONG_AGO)
    work.unseen_commit("New work", {"new.txt": "new\n"})
    assert pending(work) == ["New work"]


def test_commits_made_while_off_need_no_why_in_a_fork(work, monkeypatch):
    monkeypatch.setenv("GIT_AUTHOR_DATE", "2099-01-01T00:00:00Z")  # Only the SHA can tell.
    work.change("a", "why a")
    work.ux("toggle-track-logic", "off")
    work.change("b")
    work.git("switch", "main")
    work.ux("toggle-track-logic", "on", "topic")
    work.git("switch", "-c", "fork", "topic")
    work.change("c")
    assert pending(work) == ["Add c"]


@pytest.mark.parametrize(("since", "status"), [("2020-01-01", 1), ("2099-01-01T00:00:00Z", 0)])
def test_the_start_may_be_an_unquoted_date(work, since, status):
    work.unseen_commit("Add a", {"a.txt": "a\n"})
    work.configure(f"[tracking]\nsince = {since}\n")
    work.ux("gate", status=status)


def test_a_bare_repository_is_told_to_lack_a_work_tree(origin):
    assert "work tree" in origin.ux("gate", status=2).stderr


@pytest.mark.parametrize("flags", [[], ["-m", "Release"]], ids=["lightweight", "annotated"])
def test_a_tag_cannot_publish_a_commit_without_a_why(work, origin, flags):
    work.git("tag", *flags, "old", "main")
    work.git("tag", *flags, "key", "main:base.txt")
    work.git("push", "origin", "old", "key")
    sha = work.change("a")
    work.git("tag", *flags, "v1")
    assert sha[:10] in work.run("git", "push", "origin", "v1", status=1).stderr
    work.enrich(sha, why="why a")
    work.git("push", "origin", "v1")
    work.git("push", "origin", ":v1")


def test_a_clone_without_blobs_fetches_them_all_at_once(work, origin, tmp_path):
    origin.git("config", "uploadpack.allowFilter", "true")
    for number in range(6):
        work.unseen_commit(f"Step {number}", {"a.txt": f"{number}\n"})
    work.git("push", "--no-verify", "origin", "topic")
    clone = Workspace(tmp_path / "clone").clone_of(origin, "--filter=blob:none", "-b", "topic")
    for fetches in (1, 0):
        trace = tmp_path / f"trace{fetches}"
        found = clone.ux_json("gate", "--base", "main", status=1, env={"GIT_TRACE": str(trace)})
        assert len(found["rows"]) == 6
        assert trace.read_text().count("built-in: git upload-pack") == fetches


def test_a_teammate_is_sent_to_sync_and_not_asked_for_other_peoples_whys(work, origin, tmp_path):
    work.change("a", "why a")
    work.git("push", "origin", "topic")
    work.ux("sync")
    clone = Workspace(tmp_path / "clone").clone_of(origin, "-b", "topic")
    clone.git("config", "user.email", "bob@example.com")
    said = clone.ux("gate", "--base", "main", status=1).stdout
    assert ("uxhooks sync" in said, "Add a" in said, "enrich" in said) == (True, True, False)
    clone.ux("sync")
    clone.ux("gate", "--base", "main")
